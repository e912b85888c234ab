// The control-flow graph of the function at the cursor.

import type { Span } from "../../lib/types.js";
import {
  createBox,
  createDiagram,
  createElement,
  createField,
  createSelect,
  createSpan,
  createSvg,
  observeHover,
  setOptions,
} from "../dom.js";
import { formatCount } from "../text.js";
import type { Editor } from "../widgets/editor.js";
import type { View } from "../widgets/workspace.js";
import type { PhpContext } from "./context.js";
import type { FlowLayout, PositionedBlock, PositionedEdge } from "./flow-layout.js";

/** The list has the scopes around the current one. The cursor selects any other. */
const MAX_OPTION_COUNT = 400;

function drawBlock(block: PositionedBlock, editor: Editor): SVGElement {
  const { x, y, width, height, lines, role, isReachable, code } = block;
  const group = createSvg(
    "g",
    {
      class: `block ${role ?? ""} ${isReachable ? "" : "unreachable"}`,
      transform: `translate(${x} ${y})`,
    },
    !isReachable && createSvg("title", {}, "Unreachable"),
    createSvg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 6 }),
    ...lines.map((line) => createSvg("text", { x: 12 - width / 2, y: line.y }, line.text)),
  );
  const [first] = code;
  if (first) {
    group.tabIndex = 0;
    observeHover(group, (isHovered) => editor.setMarks("hover", isHovered ? code : []));
    group.addEventListener("click", () => editor.select(first));
    group.addEventListener("keydown", ({ key }) => key === "Enter" && editor.select(first));
  }
  return group;
}

/** The path passes through the first and last of `points`, and is rounded at the others. */
function drawEdge({ label, points, x = 0, y = 0 }: PositionedEdge): SVGElement {
  const commands = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${point.x} ${point.y}`;
    const previous = points[index - 1]!;
    const entry = `${(previous.x + point.x) / 2} ${(previous.y + point.y) / 2}`;
    return `L${entry} Q${point.x} ${point.y} ${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
  });
  return createSvg(
    "g",
    { class: `edge ${label}` },
    createSvg("path", { d: commands.join(" "), "marker-end": "url(#arrowhead)" }),
    label !== "" && createSvg("text", { x, y }, label),
  );
}

function drawGraph({ width, height, blocks, edges }: FlowLayout, editor: Editor): SVGElement {
  const arrowhead = createSvg(
    "marker",
    {
      id: "arrowhead",
      viewBox: "0 0 8 8",
      refX: 8,
      refY: 4,
      markerWidth: 6,
      markerHeight: 6,
      orient: "auto",
    },
    createSvg("path", { d: "M0 0 8 4 0 8z" }),
  );
  const attributes = { class: "graph", role: "group", "aria-label": "Control-flow graph" };
  const diagram = createDiagram(width, height, attributes);
  diagram.append(arrowhead, ...edges.map(drawEdge), ...blocks.map((it) => drawBlock(it, editor)));
  return diagram;
}

export function createFlowView({ editor, client, getOptions, updateView }: PhpContext): View {
  let flow: FlowLayout | undefined;
  let requestedIndex: number | undefined;

  const note = createSpan("muted");
  const canvas = createElement("div", { class: "canvas", tabindex: 0 });
  const scopeSelect = createSelect((value) => {
    requestedIndex = Number(value);
    updateView();
  });

  function onSelect({ start, end }: Span): void {
    const index =
      flow?.scopes.findLastIndex((scope) => scope.start <= start && end <= scope.end) ?? -1;
    if (index < 0 || index === flow?.scopeIndex) return;
    requestedIndex = index;
    updateView();
  }

  async function update(signal: AbortSignal): Promise<void> {
    flow = await client.call(
      signal,
      "layOutControlFlow",
      editor.text,
      requestedIndex,
      getOptions(),
    );
    const first = Math.max(0, flow.scopeIndex - MAX_OPTION_COUNT / 2);
    const scopes = flow.scopes.slice(first, first + MAX_OPTION_COUNT);
    const labels = scopes.map(({ name, start }) => `${name}, line ${editor.getLine(start)}`);
    const values = scopes.map((_, index) => String(first + index));
    setOptions(scopeSelect, labels, String(flow.scopeIndex), values);
    const omitted = flow.omittedBlockCount;
    note.textContent = omitted > 0 ? `${formatCount(omitted, "later block")} not drawn` : "";
    canvas.replaceChildren(drawGraph(flow, editor));
  }

  const element = createBox(
    "view",
    createBox("toolbar", createField("Scope", scopeSelect), note),
    canvas,
  );
  return { id: "flow", label: "Control flow", element, update, onSelect };
}
