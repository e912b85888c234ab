// Structural search and rewriting: the matches, the skipped ones with their reasons, and a diff.

import type { DiffHunk, Match, SkippedMatch } from "../../lib/php-types.js";
import { PhrontError } from "../../lib/types.js";
import {
  createBox,
  createButton,
  createCheckbox,
  createElement,
  createField,
  createSpan,
  observeHover,
  renderMessage,
} from "../dom.js";
import { excerptCode, formatCount, truncateText } from "../text.js";
import type { Editor } from "../widgets/editor.js";
import { VirtualList } from "../widgets/virtual-list.js";
import type { View } from "../widgets/workspace.js";
import type { PhpContext } from "./context.js";

const MAX_SKIPPED_COUNT = 200;
const MAX_DIFF_LINE_LENGTH = 2000;
const DIFF_SIGNS = { unchanged: " ", removed: "-", added: "+" };

interface DiffRow {
  className: string;
  text: string;
}

function listDiffRows(hunks: DiffHunk[]): DiffRow[] {
  return hunks.flatMap(({ oldLine, lines }) => [
    { className: "hunk", text: `@@ line ${oldLine}` },
    ...lines.map(({ change, text }) => ({
      className: change,
      text: `${DIFF_SIGNS[change]} ${truncateText(text.replace(/\n$/, ""), MAX_DIFF_LINE_LENGTH)}`,
    })),
  ]);
}

function createSkippedRow(skipped: SkippedMatch, editor: Editor): HTMLElement {
  const link = createButton("", () => editor.select(skipped), { class: "link" });
  link.append(
    createSpan("position", `line ${editor.getLine(skipped.start)}`),
    createSpan(
      "message",
      createElement("code", {}, excerptCode(editor.text, skipped, 40)),
      ": ",
      ...renderMessage(skipped.reason),
    ),
  );
  observeHover(link, (isHovered) => editor.markHovered(isHovered ? skipped : null));
  return createElement("li", {}, link);
}

export function createSearchView({
  state,
  editor,
  client,
  getOptions,
  updateView,
}: PhpContext): View {
  let source = "";
  let rewrittenText = "";
  let matches: Match[] = [];
  let diffRows: DiffRow[] = [];

  const errorMessage = createElement("p", { class: "inline-error", role: "alert" });
  const [matchesTitle, skippedTitle, diffTitle] = [
    createElement("h3"),
    createElement("h3"),
    createElement("h3"),
  ];
  const skippedList = createElement("ul");
  const matchList = new VirtualList({
    label: "Matches",
    renderRow(index, row) {
      const match = matches[index]!;
      row.append(
        createSpan("range", `line ${editor.getLine(match.start)} `),
        excerptCode(source, match, 60),
      );
      for (const [name, span] of Object.entries(match.captures)) {
        row.append(createSpan("badge", `$${name} = ${excerptCode(source, span, 30)}`));
      }
    },
    onSelect: (index) => editor.select(matches[index]!),
    onHover: (index) => editor.markHovered(index === undefined ? null : matches[index]),
  });
  const diffList = new VirtualList({
    label: "Diff",
    renderRow(index, row) {
      row.classList.add(diffRows[index]!.className);
      row.append(diffRows[index]!.text);
    },
  });
  const applyButton = createButton("Apply", () => {
    if (source === editor.text) editor.setText(rewrittenText);
  });
  const skippedSection = createElement("section", { class: "skipped" }, skippedTitle, skippedList);
  const diffSection = createElement("section", { class: "diff" }, diffTitle, diffList.element);

  function createInput(property: "pattern" | "replacement", placeholder: string): HTMLInputElement {
    const input = createElement("input", {
      type: "text",
      placeholder,
      spellcheck: false,
      autocapitalize: "off",
    });
    input.value = state[property];
    input.addEventListener("input", () => {
      state[property] = input.value;
      updateView();
    });
    return input;
  }

  function showMatches(found: Match[]): void {
    [matches, source] = [found, editor.text];
    matchesTitle.textContent = formatCount(found.length, "match", "matches");
    matchList.setRowCount(found.length);
    editor.setMarks("match", found);
  }

  async function showRewrite(signal: AbortSignal): Promise<void> {
    const options = { ...getOptions(), allowUnsafe: state.allowUnsafe };
    const { pattern, replacement } = state;
    const result = await client.call(
      signal,
      "rewriteAndDiff",
      source,
      pattern,
      replacement,
      options,
    );
    const skipped = result.skipped.slice(0, MAX_SKIPPED_COUNT);
    [rewrittenText, diffRows] = [result.text, listDiffRows(result.hunks)];
    skippedTitle.textContent = formatCount(
      result.skipped.length,
      "skipped match",
      "skipped matches",
    );
    skippedList.replaceChildren(...skipped.map((it) => createSkippedRow(it, editor)));
    diffTitle.textContent = formatCount(result.replacedCount, "replacement");
    diffList.setRowCount(diffRows.length);
    [skippedSection.hidden, diffSection.hidden] = [skipped.length === 0, false];
    applyButton.disabled = rewrittenText === source;
  }

  async function update(signal: AbortSignal): Promise<void> {
    let [isSearched, isRewritten, message] = [false, false, ""];
    applyButton.disabled = true;
    try {
      if (state.pattern.trim()) {
        const result = await client.call(
          signal,
          "search",
          editor.text,
          state.pattern,
          getOptions(),
        );
        showMatches(result.matches);
        isSearched = true;
      }
      if (isSearched && state.replacement) {
        await showRewrite(signal);
        isRewritten = true;
      }
    } catch (error) {
      if (!(error instanceof PhrontError)) throw error;
      message = error.message;
    }
    if (!isSearched) showMatches([]);
    if (!isRewritten) skippedSection.hidden = diffSection.hidden = true;
    errorMessage.replaceChildren(message && createSpan("", ...renderMessage(message)));
  }

  const unsafeCheckbox = createCheckbox(
    "Allow changes of behavior",
    state.allowUnsafe,
    (isChecked) => {
      state.allowUnsafe = isChecked;
      updateView();
    },
  );
  const form = createBox(
    "query",
    createField("Pattern", createInput("pattern", "$A matches any node, and $$$A any list items")),
    createField("Replacement", createInput("replacement", "Empty to search only")),
    createBox("actions", unsafeCheckbox, createSpan("spacer"), applyButton),
    errorMessage,
  );
  const matchesSection = createElement(
    "section",
    { class: "matches" },
    matchesTitle,
    matchList.element,
  );
  const element = createBox("view search", form, matchesSection, skippedSection, diffSection);
  return { id: "search", label: "Search and rewrite", element, update };
}
