// PHP mode: the editor with its problems and fixes.

import type { Finding, ParseOptions, PhpVersion, TextEdit } from "../../lib/php-types.js";
import {
  createBox,
  createButton,
  createElement,
  createField,
  createSelect,
  createSpan,
  setOptions,
} from "../dom.js";
import type { States } from "../state.js";
import { colorByKind } from "../widgets/decorations.js";
import { Editor } from "../widgets/editor.js";
import type { Problem } from "../widgets/editor.js";
import { ProblemList } from "../widgets/problems.js";
import { Workspace } from "../widgets/workspace.js";
import type { Host } from "../widgets/workspace.js";
import { WorkerClient } from "../worker/client.js";
import type { PhpContext } from "./context.js";
import example from "./example.php";
import { createFlowView } from "./flow-view.js";
import { createFormatView } from "./format-view.js";
import { createScopesView } from "./scopes-view.js";
import { createSearchView } from "./search-view.js";
import { createTokensView } from "./tokens-view.js";
import { createTreeView } from "./tree-view.js";
import type { PhpApi } from "./worker.js";

const TIMEOUT_MS = 20_000;

export function createPhpMode(state: States["php"], host: Host): Workspace {
  const client = new WorkerClient<PhpApi>("php-worker.js", TIMEOUT_MS);
  const editor = new Editor({
    label: "PHP source",
    text: state.source,
    onChange(text) {
      state.source = text;
      workspace.updateAll();
    },
    onSelect: (selection) => workspace.activeView.onSelect?.(selection),
    onHover: (offset) => workspace.activeView.onHover?.(offset),
  });
  const versionSelect = createSelect((version) => {
    state.version = version;
    workspace.updateAll();
  });
  const fixAllButton = createButton(
    "Apply safe fixes",
    () => void applyFix(editor.text, computeAllFixes),
    {
      class: "small",
      disabled: "",
    },
  );
  const problemList = new ProblemList(fixAllButton);

  function getOptions(): ParseOptions {
    return state.version ? { version: state.version as PhpVersion } : {};
  }

  async function computeAllFixes(signal: AbortSignal): Promise<TextEdit[]> {
    const text = await client.call(signal, "fixText", editor.text, getOptions());
    return [{ start: 0, end: editor.text.length, text }];
  }

  /** Applies the edits that `compute` returns for `source`, unless the user has typed meanwhile. */
  async function applyFix(
    source: string,
    compute: (signal: AbortSignal) => Promise<TextEdit[] | null>,
  ): Promise<void> {
    try {
      const edits = await compute(new AbortController().signal);
      if (!edits)
        return host.showBanner("The fix was not applied: its result would have an error.");
      if (editor.text !== source) return;
      editor.applyEdits(edits);
      editor.focus();
    } catch (error) {
      host.showBanner(`The fix was not applied: ${(error as Error).message}`);
    }
  }

  function toProblem(
    finding: Finding,
    index: number,
    source: string,
    options: ParseOptions,
  ): Problem {
    if (!finding.fix) return finding;
    const apply = (): void =>
      void applyFix(source, (signal) =>
        client.call(signal, "computeQuickFix", source, index, options),
      );
    return {
      ...finding,
      quickFix: { label: finding.fix === "safe" ? "Fix" : "Fix (unsafe)", apply },
    };
  }

  async function analyze(signal: AbortSignal): Promise<void> {
    if (versionSelect.length === 0) {
      const { versions } = await client.call(signal, "listOptionValues");
      setOptions(versionSelect, versions.toReversed(), state.version || versions.at(-1)!);
    }
    const [source, options] = [editor.text, getOptions()];
    editor.setHighlighting(colorByKind(await client.call(signal, "highlight", source, options)));
    const findings = await client.call(signal, "lint", source, options);
    const problems = findings.map((finding, index) => toProblem(finding, index, source, options));
    problemList.show([{ editor, problems }]);
    fixAllButton.disabled = !findings.some((finding) => finding.fix === "safe");
  }

  const context: PhpContext = {
    state,
    editor,
    client,
    getOptions,
    updateView: () => workspace.updateView(),
  };
  const toolbar = createBox(
    "toolbar",
    createElement("h2", {}, "Source"),
    createSpan("spacer"),
    createField("PHP version", versionSelect),
    createButton("Load example", () => editor.setText(example)),
  );
  const viewFactories = [
    createTreeView,
    createTokensView,
    createScopesView,
    createFlowView,
    createFormatView,
    createSearchView,
  ];
  const workspace: Workspace = new Workspace({
    name: "php",
    state,
    host,
    client,
    editorPane: [toolbar, editor.element, problemList.element],
    views: viewFactories.map((createView) => createView(context)),
    analyze,
    clearMarks: () => editor.clearMarks(),
  });
  return workspace;
}
