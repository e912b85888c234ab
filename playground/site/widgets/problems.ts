// The list of diagnostics below the editors.

import { createBox, createButton, createElement, createSpan, renderMessage } from "../dom.js";
import { formatCount } from "../text.js";
import type { Editor, Problem } from "./editor.js";

const MAX_ROW_COUNT = 200;

export interface ProblemGroup {
  editor: Editor;
  problems: Problem[];
  /** Distinguishes the editors of a mode that has two. */
  name?: string;
}

export class ProblemList {
  readonly element: HTMLElement;
  readonly #summary = createElement("span", { class: "muted", role: "status" });
  readonly #list = createElement("ul");

  constructor(...actions: HTMLElement[]) {
    const title = createElement("h2", {}, "Problems");
    const header = createBox("toolbar", title, this.#summary, createSpan("spacer"), ...actions);
    const attributes = { class: "problems", "aria-label": "Problems" };
    this.element = createElement("section", attributes, header, this.#list);
  }

  /** Shows the problems of `groups` in the list and in their editors. */
  show(groups: ProblemGroup[], isComplete = true): void {
    const rows: HTMLElement[] = [];
    for (const group of groups) {
      group.editor.setProblems(group.problems);
      const shown = group.problems.slice(0, MAX_ROW_COUNT - rows.length);
      rows.push(...shown.map((problem) => createRow(problem, group)));
    }
    const all = groups.flatMap((group) => group.problems);
    if (all.length > rows.length) {
      const remainder = formatCount(all.length - rows.length, "more problem");
      rows.push(createElement("li", { class: "muted" }, `and ${remainder}`));
    }
    const errorCount = all.filter((problem) => problem.severity === "error").length;
    const counts = [
      formatCount(errorCount, "error"),
      formatCount(all.length - errorCount, "warning"),
    ];
    this.#summary.textContent =
      all.length > 0 ? counts.join(", ") : isComplete ? "none" : "not checked";
    this.#list.replaceChildren(...rows);
  }
}

function createRow(problem: Problem, { editor, name }: ProblemGroup): HTMLElement {
  const { severity, line, column, message, code, quickFix } = problem;
  const link = createButton("", () => {
    editor.select(problem);
    editor.focus();
  });
  link.className = "link";
  link.append(
    createElement("span", { class: `severity ${severity}`, role: "img", "aria-label": severity }),
    createSpan("position", `${name ? `${name} ` : ""}${line}:${column}`),
    createSpan("message", ...renderMessage(message), " ", !name && createSpan("rule-code", code)),
  );
  const fixButton = quickFix && createButton(quickFix.label, quickFix.apply, { class: "small" });
  return createElement("li", {}, link, fixButton ?? false);
}
