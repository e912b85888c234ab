// Grammar mode: the editors of a grammar and of its input, with their problems.

import { Decoration } from "@codemirror/view";
import type { FlatTokens } from "../../lib/types.js";
import {
  createBox,
  createCheckbox,
  createElement,
  createField,
  createSelect,
  createSpan,
  setOptions,
} from "../dom.js";
import type { States } from "../state.js";
import { colorByKind } from "../widgets/decorations.js";
import type { Highlighting } from "../widgets/decorations.js";
import { Editor } from "../widgets/editor.js";
import { ProblemList } from "../widgets/problems.js";
import type { ProblemGroup } from "../widgets/problems.js";
import { Workspace } from "../widgets/workspace.js";
import type { Host } from "../widgets/workspace.js";
import { WorkerClient } from "../worker/client.js";
import { createAmbiguitiesView } from "./ambiguities-view.js";
import type { GrammarContext } from "./context.js";
import { createDerivationView } from "./derivation-view.js";
import { EXAMPLES } from "./examples.js";
import { createProfileView } from "./profile-view.js";
import { createRailroadView } from "./railroad-view.js";
import { createTreeView } from "./tree-view.js";
import type { GrammarApi, Job } from "./worker.js";

const TIMEOUT_MS = 5000;
/** The number of `kind-N` classes in the style sheet. */
const COLOR_COUNT = 9;

/** `colorIndices` keeps the color of each kind constant while the user types. */
function colorInput(tokens: FlatTokens, colorIndices: Map<string, number>): Highlighting {
  const decorations: Decoration[] = [];
  function getDecoration(row: number): Decoration {
    const [kind, isHidden] = [tokens.kinds[row]!, tokens.contexts[row] !== 0];
    const name = tokens.kindNames[kind]!;
    if (!isHidden && !colorIndices.has(name))
      colorIndices.set(name, colorIndices.size % COLOR_COUNT);
    return (decorations[2 * kind + Number(isHidden)] ??= Decoration.mark({
      class: isHidden ? "token-comment" : `kind-${colorIndices.get(name)}`,
      attributes: { title: name },
    }));
  }
  return { tokens, getDecoration };
}

export function createGrammarMode(state: States["grammar"], host: Host): Workspace {
  const client = new WorkerClient<GrammarApi>("grammar-worker.js", TIMEOUT_MS);
  const colorIndices = new Map<string, number>();
  let rules: string[] = [];

  function changeState(changes: Partial<States["grammar"]>): void {
    Object.assign(state, changes);
    workspace.updateAll();
  }

  const grammarEditor = new Editor({
    label: "Grammar",
    text: state.grammar,
    onChange(grammar) {
      colorIndices.clear();
      showExampleTitle();
      changeState({ grammar });
    },
  });
  const inputEditor = new Editor({
    label: "Input",
    text: state.input,
    onChange: (input) => changeState({ input }),
    onSelect: (selection) => workspace.activeView.onSelect?.(selection),
  });
  const problemList = new ProblemList();
  const ruleSelect = createSelect((rule) => changeState({ rule }));
  const exampleSelect = createSelect((title) => {
    const example = EXAMPLES.find((it) => it.title === title);
    if (!example) return;
    grammarEditor.setText(example.grammar);
    inputEditor.setText(example.input);
    changeState({ rule: "" });
    workspace.selectView(example.view);
  });

  function showExampleTitle(): void {
    const titles = EXAMPLES.map(({ title }) => title);
    const current = EXAMPLES.find(({ grammar }) => grammar === grammarEditor.text)?.title;
    setOptions(exampleSelect, current ? titles : ["Choose…", ...titles], current ?? "Choose…");
  }

  /** The selected rule can be missing for a while, as the user edits the grammar. */
  function getJob(): Job {
    const options = rules.includes(state.rule) ? { rule: state.rule } : {};
    return {
      grammar: grammarEditor.text,
      ignoreActions: state.ignoreActions,
      input: inputEditor.text,
      options,
    };
  }

  async function analyze(signal: AbortSignal): Promise<void> {
    const grammarGroup: ProblemGroup = { name: "grammar", editor: grammarEditor, problems: [] };
    const inputGroup: ProblemGroup = { name: "input", editor: inputEditor, problems: [] };
    let isChecked = false;
    try {
      grammarEditor.setHighlighting(
        colorByKind(await client.call(signal, "highlightGrammar", grammarEditor.text)),
      );
      const compiled = await client.call(signal, "compileGrammar", getJob());
      grammarGroup.problems = compiled.diagnostics;
      if (!compiled.rules) {
        inputEditor.setHighlighting(undefined);
        throw new Error("the grammar has an error");
      }
      rules = compiled.rules;
      setOptions(ruleSelect, rules, getJob().options.rule ?? rules[0] ?? "");
      const tokens = await client.call(signal, "listTokens", getJob());
      inputEditor.setHighlighting(colorInput(tokens, colorIndices));
      inputGroup.problems = tokens.diagnostics;
      inputGroup.problems = await client.call(signal, "checkInput", getJob());
      isChecked = true;
    } finally {
      if (!signal.aborted) problemList.show([grammarGroup, inputGroup], isChecked);
    }
  }

  const context: GrammarContext = {
    grammarEditor,
    inputEditor,
    client,
    getJob,
    updateView: () => workspace.updateView(),
  };
  const grammarToolbar = createBox(
    "toolbar",
    createElement("h2", {}, "Grammar"),
    createSpan("spacer"),
    createCheckbox("Ignore actions", state.ignoreActions, (ignoreActions) =>
      changeState({ ignoreActions }),
    ),
    createField("Example", exampleSelect),
  );
  const inputToolbar = createBox(
    "toolbar",
    createElement("h2", {}, "Input"),
    createSpan("spacer"),
    createField("Start rule", ruleSelect),
  );
  const viewFactories = [
    createTreeView,
    createDerivationView,
    createRailroadView,
    createProfileView,
    createAmbiguitiesView,
  ];
  inputEditor.element.classList.add("input");
  showExampleTitle();
  const workspace: Workspace = new Workspace({
    name: "grammar",
    state,
    host,
    client,
    editorPane: [
      grammarToolbar,
      grammarEditor.element,
      inputToolbar,
      inputEditor.element,
      problemList.element,
    ],
    views: viewFactories.map((createView) => createView(context)),
    analyze,
    clearMarks() {
      grammarEditor.clearMarks();
      inputEditor.clearMarks();
    },
  });
  return workspace;
}
