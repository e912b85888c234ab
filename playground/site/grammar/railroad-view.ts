// A railroad diagram for each parser rule.

import { createBox, createButton, createElement } from "../dom.js";
import { formatCount } from "../text.js";
import type { View } from "../widgets/workspace.js";
import type { GrammarContext } from "./context.js";

const PAGE_SIZE = 40;

/** The library has escaped the grammar's text. Its style sheet is replaced by the page's, which has themes. */
function importDiagram({ rule, svg }: { rule: string; svg: string }): Element {
  const diagram = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg")!;
  diagram.querySelector("style")?.remove();
  diagram.setAttribute("width", String(diagram.viewBox.baseVal.width));
  diagram.setAttribute("role", "img");
  diagram.setAttribute("aria-label", `Railroad diagram of ${rule}`);
  return diagram;
}

export function createRailroadView({ client, getJob, updateView }: GrammarContext): View {
  let maxCount = PAGE_SIZE;
  const canvas = createElement("div", { class: "canvas diagrams", tabindex: 0 });

  function showMoreRules(): void {
    maxCount += PAGE_SIZE;
    updateView();
  }

  async function update(signal: AbortSignal): Promise<void> {
    const { diagrams, totalCount } = await client.call(signal, "drawRailroads", getJob(), maxCount);
    canvas.replaceChildren(...diagrams.map(importDiagram));
    const nextCount = Math.min(totalCount - diagrams.length, PAGE_SIZE);
    if (nextCount > 0)
      canvas.append(createButton(`Show ${formatCount(nextCount, "more rule")}`, showMoreRules));
  }

  return { id: "railroad", label: "Railroad", element: createBox("view", canvas), update };
}
