// The scopes, with their variables and the accesses to each.

import type { Binding, Occurrence, Scope } from "../../lib/php-types.js";
import type { Span } from "../../lib/types.js";
import { createBox, createSpan } from "../dom.js";
import { formatCount, formatVariant } from "../text.js";
import { VirtualList } from "../widgets/virtual-list.js";
import type { View } from "../widgets/workspace.js";
import type { PhpContext } from "./context.js";
import { describeScope } from "./scope-names.js";

const INDENT_WIDTH = 16;
const MAX_INDENT_DEPTH = 32;

interface Row {
  depth: number;
  scope: Scope;
  binding?: Binding;
  occurrence?: Occurrence;
}

function listRows(scopes: Scope[]): Row[] {
  const [rows, depths]: [Row[], number[]] = [[], []];
  for (const scope of scopes) {
    const depth = scope.parentIndex === null ? 0 : depths[scope.parentIndex]! + 1;
    depths.push(depth);
    rows.push({ depth, scope });
    for (const binding of scope.bindings) {
      rows.push({ depth: depth + 1, scope, binding });
      for (const occurrence of binding.occurrences)
        rows.push({ depth: depth + 2, scope, binding, occurrence });
    }
  }
  return rows;
}

function listSpans({ scope, binding, occurrence }: Row): Span[] {
  return occurrence ? [occurrence] : (binding?.occurrences ?? [scope]);
}

export function createScopesView({ editor, client, getOptions }: PhpContext): View {
  let rows: Row[] = [];

  function renderRow(index: number, element: HTMLElement): void {
    const { depth, scope, binding, occurrence } = rows[index]!;
    element.style.paddingLeft = `${12 + INDENT_WIDTH * Math.min(depth, MAX_INDENT_DEPTH)}px`;
    if (occurrence) {
      const { access, definedness, start } = occurrence;
      element.append(formatVariant(access), createSpan("range", ` line ${editor.getLine(start)}`));
      if (definedness === null) {
        element.append(createSpan("badge", "unreachable"));
      } else if (definedness !== "Defined" && access !== "Write") {
        const isSuspect = definedness !== "Unknown" && access === "Read";
        element.append(
          createSpan(isSuspect ? "badge warning" : "badge", formatVariant(definedness)),
        );
      }
    } else if (binding) {
      element.append(
        createSpan("token-variable", binding.name),
        createSpan("badge", formatVariant(binding.kind)),
      );
      if (!binding.mayBeUsed) element.append(createSpan("badge warning", "never read"));
    } else {
      const count = formatCount(scope.bindings.length, "variable");
      element.append(
        createSpan("kind node", describeScope(scope)),
        createSpan("range", ` ${count}`),
      );
      if (scope.isDynamic) element.append(createSpan("badge", "dynamic"));
    }
  }

  function markBinding(index: number | undefined): void {
    editor.setMarks("match", (index !== undefined && rows[index]?.binding?.occurrences) || []);
  }

  const list = new VirtualList({
    label: "Scopes and variables",
    renderRow,
    onSelect(index) {
      editor.select(listSpans(rows[index]!)[0] ?? rows[index]!.scope);
      markBinding(index);
    },
    onHover: (index) =>
      editor.setMarks("hover", index === undefined ? [] : listSpans(rows[index]!)),
  });

  /** Of the implicit capture at an arrow function and a variable in it, this finds the variable. */
  function findOccurrence(offset: number): number | undefined {
    const index = rows.findLastIndex(
      ({ occurrence: it }) => it && it.start <= offset && offset <= it.end,
    );
    return index < 0 ? undefined : index;
  }

  function onSelect({ start }: Span): void {
    const index = findOccurrence(start);
    list.select(index);
    markBinding(index);
  }

  async function update(signal: AbortSignal): Promise<void> {
    rows = listRows(await client.call(signal, "listScopes", editor.text, getOptions()));
    list.setRowCount(rows.length);
    onSelect(editor.selection);
  }

  return {
    id: "scopes",
    label: "Scopes",
    element: createBox("view", list.element),
    update,
    onSelect,
  };
}
