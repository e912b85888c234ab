// The spans of the input that have several trees, and those trees.

import type { Ambiguity } from "../../lib/grammar-types.js";
import {
  createBox,
  createElement,
  createField,
  createSelect,
  createSpan,
  setOptions,
} from "../dom.js";
import { excerptCode, formatCount } from "../text.js";
import type { View } from "../widgets/workspace.js";
import type { GrammarContext } from "./context.js";
import { TreePicture } from "./tree-picture.js";

const MAX_AMBIGUITY_COUNT = 500;
const MAX_TREE_COUNT = 8;

export function createAmbiguitiesView(context: GrammarContext): View {
  const { grammarEditor, inputEditor, client, getJob, updateView } = context;
  let selectedIndex = 0;

  const summary = createSpan("muted");
  const select = createSelect((value) => {
    selectedIndex = Number(value);
    updateView();
  });
  const selectField = createField("Show", select);
  const figures = createBox("figures");

  function describeAmbiguity(ambiguity: Ambiguity): string {
    const excerpt = excerptCode(inputEditor.text, ambiguity, 24);
    return `line ${inputEditor.getLine(ambiguity.start)}, in ${ambiguity.decision.rule}: ${excerpt}`;
  }

  async function showTrees(
    signal: AbortSignal,
    { decision, alternatives }: Ambiguity,
  ): Promise<void> {
    const forest = await client.call(signal, "parseAmbiguity", getJob(), selectedIndex);
    figures.replaceChildren();
    let root = 0;
    const pictures = alternatives.slice(0, MAX_TREE_COUNT).map((alternative, index) => {
      const picture = new TreePicture(forest, root, inputEditor);
      root = forest.subtreeEnds[root]!;
      const caption = createElement(
        "figcaption",
        {},
        createElement("strong", {}, `Alternative ${alternative + 1}`),
        index === 0 && createSpan("badge", "taken"),
        createElement("code", {}, decision.alternatives[alternative]!),
      );
      figures.append(createElement("figure", {}, caption, picture.element));
      return picture;
    });
    for (const picture of pictures) picture.revealRoot();
  }

  async function update(signal: AbortSignal): Promise<void> {
    const { ambiguities, totalCount } = await client.call(
      signal,
      "findAmbiguities",
      getJob(),
      MAX_AMBIGUITY_COUNT,
    );
    if (selectedIndex >= ambiguities.length) selectedIndex = 0;
    const ambiguity = ambiguities[selectedIndex];
    summary.textContent = formatCount(totalCount, "ambiguity", "ambiguities");
    selectField.hidden = !ambiguity;
    setOptions(
      select,
      ambiguities.map(describeAmbiguity),
      String(selectedIndex),
      [...ambiguities.keys()].map(String),
    );
    inputEditor.setMarks("match", ambiguity ? [ambiguity] : []);
    grammarEditor.setMarks("match", ambiguity ? [ambiguity.decision] : []);
    if (ambiguity) await showTrees(signal, ambiguity);
    else
      figures.replaceChildren(
        createElement("p", { class: "empty" }, "This input has only one parse tree."),
      );
  }

  const element = createBox(
    "view",
    createBox("toolbar", summary, createSpan("spacer"), selectField),
    figures,
  );
  return { id: "ambiguities", label: "Ambiguities", element, update };
}
