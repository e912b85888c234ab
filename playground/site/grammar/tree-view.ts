// The parse tree of the input.

import { createBox } from "../dom.js";
import type { View } from "../widgets/workspace.js";
import type { GrammarContext } from "./context.js";
import { TreePicture } from "./tree-picture.js";

export function createTreeView({ inputEditor, client, getJob }: GrammarContext): View {
  let picture: TreePicture | undefined;
  const element = createBox("view");

  async function update(signal: AbortSignal): Promise<void> {
    picture = new TreePicture(await client.call(signal, "parseInput", getJob()), 0, inputEditor);
    element.replaceChildren(picture.element);
    picture.revealRoot();
  }

  return {
    id: "tree",
    label: "Tree",
    element,
    update,
    onSelect: (it) => picture?.showSelection(it),
  };
}
