// The formatter's output.

import type { Preset } from "../../lib/php-types.js";
import {
  createBox,
  createButton,
  createField,
  createSelect,
  createSpan,
  setOptions,
} from "../dom.js";
import { colorByKind } from "../widgets/decorations.js";
import { Editor } from "../widgets/editor.js";
import type { View } from "../widgets/workspace.js";
import type { PhpContext } from "./context.js";

export function createFormatView({
  state,
  editor,
  client,
  getOptions,
  updateView,
}: PhpContext): View {
  /** The text that `output` is the result of. */
  let source: string | undefined;

  const output = new Editor({ label: "Formatted source", text: "" });
  const applyButton = createButton("Apply", () => {
    if (source === editor.text) editor.setText(output.text);
  });
  const presetSelect = createSelect((preset) => {
    state.preset = preset;
    updateView();
  });

  async function update(signal: AbortSignal): Promise<void> {
    applyButton.disabled = true;
    if (presetSelect.length === 0) {
      setOptions(
        presetSelect,
        (await client.call(signal, "listOptionValues")).presets,
        state.preset,
      );
    }
    const options = { ...getOptions(), preset: state.preset as Preset };
    const { text, tokens } = await client.call(signal, "formatAndHighlight", editor.text, options);
    source = editor.text;
    output.setText(text);
    output.setHighlighting(colorByKind(tokens));
    applyButton.disabled = text === source;
  }

  const toolbar = createBox(
    "toolbar",
    createField("Preset", presetSelect),
    createSpan("spacer"),
    applyButton,
  );
  return {
    id: "format",
    label: "Format",
    element: createBox("view", toolbar, output.element),
    update,
  };
}
