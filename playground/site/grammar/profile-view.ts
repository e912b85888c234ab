// What each decision costs on the input.

import type { DecisionCost } from "../../lib/grammar-types.js";
import { createBox, createButton, createElement, createSpan, observeHover } from "../dom.js";
import { formatCount, truncateText } from "../text.js";
import type { View } from "../widgets/workspace.js";
import type { GrammarContext } from "./context.js";

const MAX_ROW_COUNT = 200;

const COLUMNS: {
  title: string;
  meaning: string;
  getValue: (cost: DecisionCost) => number | string;
}[] = [
  { title: "Calls", meaning: "How often the decision was made", getValue: (cost) => cost.calls },
  {
    title: "Mean k",
    meaning: "The mean number of tokens that a call read",
    getValue: (cost) => ((cost.lookahead + cost.fallbackLookahead) / cost.calls).toFixed(2),
  },
  {
    title: "Max k",
    meaning: "The most tokens that one prediction read",
    getValue: (cost) => cost.maxDepth,
  },
  {
    title: "Misses",
    meaning: "Steps that were not in the cache",
    getValue: (cost) => cost.cacheMisses,
  },
  {
    title: "Fallbacks",
    meaning: "Calls that needed the full context",
    getValue: (cost) => cost.fallbacks,
  },
  {
    title: "Speculated",
    meaning: "The tokens that syntactic predicates consumed",
    getValue: (cost) => cost.speculatedTokens,
  },
];

export function createProfileView({
  grammarEditor,
  inputEditor,
  client,
  getJob,
}: GrammarContext): View {
  const summary = createSpan("muted");
  const body = createElement("tbody");

  function createRow(cost: DecisionCost): HTMLElement {
    const { decision, maxDepthOffset: offset } = cost;
    const link = createButton("", () => grammarEditor.select(decision), { class: "link" });
    link.append(
      createSpan("kind node", decision.rule),
      createSpan(
        "range",
        `decision ${decision.number}, line ${grammarEditor.getLine(decision.start)}`,
      ),
    );
    const alternatives = createElement(
      "code",
      {},
      truncateText(decision.alternatives.join(" | "), 160),
    );
    const cells = COLUMNS.map(({ getValue }) =>
      createElement("td", {}, getValue(cost).toLocaleString("en")),
    );
    const row = createElement(
      "tr",
      {},
      createElement("th", { scope: "row" }, link, alternatives),
      ...cells,
    );
    observeHover(row, (isHovered) => {
      grammarEditor.markHovered(isHovered ? decision : null);
      inputEditor.markHovered(isHovered ? { start: offset, end: offset + 1 } : null);
    });
    return row;
  }

  async function update(signal: AbortSignal): Promise<void> {
    const { decisions, isComplete } = await client.call(signal, "profileInput", getJob());
    const callCount = decisions.reduce((sum, cost) => sum + cost.calls, 0);
    summary.textContent =
      `${formatCount(callCount, "prediction")} at ${formatCount(decisions.length, "decision")}` +
      (isComplete ? "" : ", up to the first error") +
      (decisions.length > MAX_ROW_COUNT ? `; the ${MAX_ROW_COUNT} costliest are shown` : "");
    body.replaceChildren(...decisions.slice(0, MAX_ROW_COUNT).map(createRow));
  }

  const titles = COLUMNS.map(({ title, meaning }) =>
    createElement("th", { title: meaning }, title),
  );
  const head = createElement(
    "thead",
    {},
    createElement("tr", {}, createElement("th", {}, "Decision"), ...titles),
  );
  const table = createBox("table", createElement("table", {}, head, body));
  const hint = createElement(
    "p",
    { class: "hint" },
    "k is the lookahead, in tokens. Point at a row to mark the decision, and the input where its k was largest.",
  );
  return {
    id: "profile",
    label: "Profile",
    element: createBox("view", createBox("toolbar", summary), table, hint),
    update,
  };
}
