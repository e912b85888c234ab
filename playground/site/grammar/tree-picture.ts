// A parse tree as a picture, in which nodes can be expanded and collapsed.

import type { FlatTree, Span } from "../../lib/types.js";
import { createDiagram, createElement, createSvg } from "../dom.js";
import { findPath, getSpan } from "../flat-tree.js";
import type { Editor } from "../widgets/editor.js";
import { CHILD_PAGE_SIZE, layOutTree } from "./tree-layout.js";
import type { Item } from "./tree-layout.js";

/** The number of the kind of skipped text, in every grammar. */
const ERROR_KIND = 1;
const LEVEL_HEIGHT = 58;
const MARGIN = 28;

function getY(item: Item): number {
  return MARGIN + item.depth * LEVEL_HEIGHT;
}

function getHalfHeight(item: Item): number {
  return item.type === "node" && item.caption ? 17 : 12;
}

function drawLink(item: Item, parent: Item): SVGElement {
  const [top, bottom] = [getY(parent) + getHalfHeight(parent), getY(item) - getHalfHeight(item)];
  const middle = (top + bottom) / 2;
  const path = `M${parent.x} ${top}C${parent.x} ${middle} ${item.x} ${middle} ${item.x} ${bottom}`;
  return createSvg("path", { class: "link", d: path });
}

export class TreePicture {
  readonly element = createElement("div", { class: "canvas" });
  readonly #childLimits = new Map<number, number>();
  readonly #source: string;
  #shapes = new Map<Item, SVGGElement>();
  #current: Item | undefined;

  /** Draws the subtree at the row `root` of `tree`, which is that of the text of `editor`. */
  constructor(
    private readonly tree: FlatTree,
    private readonly root: number,
    private readonly editor: Editor,
  ) {
    this.#source = editor.text;
    this.#draw();
  }

  /** Scrolls to the root. Call it once `element` is in the document. */
  revealRoot(): void {
    this.#reveal([...this.#shapes.keys()][0]!);
  }

  /** Highlights the innermost drawn item that covers `selection`. */
  showSelection(selection: Span): void {
    const path = new Set(findPath(this.tree, selection, false));
    const item = [...this.#shapes.keys()].findLast(
      (it) => it.type !== "placeholder" && path.has(it.row),
    );
    if (!item) return;
    this.#setCurrent(item);
    this.#shapes.get(item)!.ariaSelected = "true";
    this.#reveal(item);
  }

  #draw(): void {
    const { items, width, levelCount } = layOutTree(
      this.tree,
      this.root,
      this.#source,
      this.#childLimits,
    );
    const [fullWidth, height] = [
      width + 2 * MARGIN,
      (levelCount - 1) * LEVEL_HEIGHT + 2.5 * MARGIN,
    ];
    const attributes = { class: "picture", role: "tree", "aria-label": "Parse tree" };
    const picture = createDiagram(fullWidth, height, attributes);
    for (const item of items) item.x += MARGIN;
    this.#shapes = new Map(items.map((item) => [item, this.#drawItem(item)]));
    for (const item of items) if (item.parent) picture.append(drawLink(item, item.parent));
    for (const shape of this.#shapes.values()) picture.append(shape);
    this.element.replaceChildren(picture);
    this.#setCurrent(items[0]!);
  }

  #drawItem(item: Item): SVGGElement {
    const { type, label, caption, width, row } = item;
    const halfHeight = getHalfHeight(item);
    const isError = type !== "placeholder" && this.tree.kinds[row] === ERROR_KIND;
    const shape = createSvg(
      "g",
      {
        class: `item ${type} ${isError ? "error" : ""}`,
        transform: `translate(${item.x} ${getY(item)})`,
        role: "treeitem",
        "aria-level": item.depth + 1,
        tabindex: -1,
      },
      createSvg("rect", {
        x: -width / 2,
        y: -halfHeight,
        width,
        height: 2 * halfHeight,
        rx: type === "node" ? 6 : 12,
      }),
      createSvg("text", { y: halfHeight > 12 ? -6 : 0 }, label),
      caption !== "" &&
        createSvg("text", { class: "caption", y: type === "node" ? 8 : 22 }, caption),
    );
    shape.addEventListener("pointerenter", () => this.editor.markHovered(getSpan(this.tree, row)));
    shape.addEventListener("pointerleave", () => this.editor.markHovered(null));
    shape.addEventListener("click", () =>
      type === "placeholder" ? this.#toggleItem(item) : this.#selectItem(item),
    );
    shape.addEventListener("dblclick", () => this.#toggleItem(item));
    shape.addEventListener("keydown", (event) => this.#handleKey(event, item));
    return shape;
  }

  #handleKey(event: KeyboardEvent, item: Item): void {
    const level = [...this.#shapes.keys()].filter((other) => other.depth === item.depth);
    const targets: Record<string, Item | undefined> = {
      ArrowUp: item.parent,
      ArrowDown: item.children[0],
      ArrowLeft: level[level.indexOf(item) - 1],
      ArrowRight: level[level.indexOf(item) + 1],
    };
    if (event.key === "Enter" || event.key === " ") this.#toggleItem(item);
    else if (event.key in targets) this.#selectItem(targets[event.key] ?? item);
    else return;
    event.preventDefault();
  }

  /** Shows more children for a placeholder, and collapses or expands a node. */
  #toggleItem(item: Item): void {
    const node = item.type === "placeholder" ? item.parent! : item;
    if (node.type !== "node") return;
    const shownCount = node.children.filter((child) => child.type !== "placeholder").length;
    this.#childLimits.set(
      node.row,
      node === item && shownCount > 0 ? 0 : shownCount + CHILD_PAGE_SIZE,
    );
    // Its ancestors stay expanded, even if other nodes now use up the limit on items.
    for (let { parent } = node; parent; parent = parent.parent) {
      this.#childLimits.set(parent.row, this.#childLimits.get(parent.row) ?? CHILD_PAGE_SIZE);
    }
    this.#draw();
    const redrawn = [...this.#shapes.keys()].find((it) => it.row === node.row)!;
    this.#selectItem((node !== item && redrawn.children[shownCount]) || redrawn);
  }

  #selectItem(item: Item): void {
    this.#setCurrent(item);
    const shape = this.#shapes.get(item)!;
    shape.ariaSelected = "true";
    shape.focus();
    this.editor.select(getSpan(this.tree, item.row));
  }

  /** Makes `item` the picture's one tab stop. */
  #setCurrent(item: Item): void {
    const previous = this.#current && this.#shapes.get(this.#current);
    if (previous) [previous.tabIndex, previous.ariaSelected] = [-1, null];
    this.#current = item;
    this.#shapes.get(item)!.tabIndex = 0;
  }

  /** `scrollIntoView` would also scroll the page away from the editor, on a narrow screen. */
  #reveal(item: Item): void {
    const [box, view] = [this.#shapes.get(item)!, this.element].map((it) =>
      it.getBoundingClientRect(),
    ) as [DOMRect, DOMRect];
    if (box.left < view.left || box.right > view.right)
      this.element.scrollLeft += box.left - view.left - view.width / 2;
    if (box.top < view.top || box.bottom > view.bottom)
      this.element.scrollTop += box.top - view.top - view.height / 2;
  }
}
