// A list that has elements only for its visible rows.

import { createBox, createElement } from "../dom.js";

/** Equals the height of `.row` in the style sheet. */
const ROW_HEIGHT = 22;
/** Browsers limit the height of an element. A longer list scrolls by more than a pixel per pixel. */
const MAX_SCROLL_HEIGHT = 8_000_000;

export interface ListOptions {
  label: string;
  isTree?: boolean;
  renderRow: (index: number, row: HTMLElement) => void;
  /** Called when the user selects a row. */
  onSelect?: (index: number) => void;
  onHover?: (index: number | undefined) => void;
  /** Returns whether it handled the `key` for the selected row. */
  onKey?: (key: string, index: number) => boolean;
}

let listCount = 0;

export class VirtualList {
  readonly element: HTMLElement;
  readonly #rows = createBox("rows");
  readonly #spacer = createBox("scroll-range", this.#rows);
  readonly #id = `list-${listCount++}`;
  #rowCount = 0;
  #selectedIndex: number | undefined;
  #hoveredIndex: number | undefined;

  constructor(private readonly options: ListOptions) {
    const role = options.isTree ? "tree" : "listbox";
    const attributes = { class: "list", role, tabindex: 0, "aria-label": options.label };
    this.element = createElement("div", attributes, this.#spacer);
    this.element.addEventListener("scroll", () => this.#render());
    this.element.addEventListener("keydown", (event) => this.#handleKey(event));
    this.element.addEventListener("click", (event) => {
      const index = findRowIndex(event);
      if (index !== undefined) this.selectAsUser(index);
    });
    this.element.addEventListener("pointermove", (event) => options.onHover?.(findRowIndex(event)));
    this.element.addEventListener("pointerleave", () => options.onHover?.(undefined));
    new ResizeObserver(() => this.#render()).observe(this.element);
  }

  /** Replaces all rows, and keeps the scroll position. */
  setRowCount(rowCount: number): void {
    [this.#rowCount, this.#selectedIndex, this.#hoveredIndex] = [rowCount, undefined, undefined];
    this.#spacer.style.height = `${Math.min(rowCount * ROW_HEIGHT, MAX_SCROLL_HEIGHT)}px`;
    this.#render();
  }

  select(index: number | undefined): void {
    this.#selectedIndex = index;
    this.#revealRow(index);
  }

  selectAsUser(index: number): void {
    this.select(index);
    this.options.onSelect?.(index);
  }

  /** Highlights the row at `index`. With `undefined`, scrolls back to the selected row. */
  setHovered(index: number | undefined): void {
    if (index === this.#hoveredIndex) return;
    this.#hoveredIndex = index;
    this.#revealRow(index ?? this.#selectedIndex);
  }

  /** The number of pixels of rows for each pixel of the scroll position. */
  #computeScale(): number {
    const [viewHeight, fullHeight] = [this.element.clientHeight, this.#rowCount * ROW_HEIGHT];
    if (fullHeight <= MAX_SCROLL_HEIGHT) return 1;
    return (fullHeight - viewHeight) / (MAX_SCROLL_HEIGHT - viewHeight);
  }

  #revealRow(index: number | undefined): void {
    const [scale, { scrollTop, clientHeight }] = [this.#computeScale(), this.element];
    if (index !== undefined) {
      const top = index * ROW_HEIGHT - scrollTop * scale;
      const overflow = top < 0 ? top : Math.max(0, top + ROW_HEIGHT - clientHeight);
      // A neighboring row scrolls just into view, and a distant one to the middle.
      const distance = Math.abs(overflow) > 2 * ROW_HEIGHT ? top - clientHeight / 2 : overflow;
      this.element.scrollTop += distance / scale;
    }
    this.#render();
    // A deep row of a tree is indented beyond the right edge. `scrollIntoView` would scroll the page.
    const start = this.#rows.querySelector<HTMLElement>(`[data-index="${index}"] > *`)?.offsetLeft;
    const { scrollLeft, clientWidth } = this.element;
    if (start !== undefined && (start < scrollLeft || start > scrollLeft + (2 * clientWidth) / 3)) {
      this.element.scrollLeft = start - clientWidth / 3;
    }
  }

  #render(): void {
    const { scrollTop, clientHeight } = this.element;
    const offset = scrollTop * this.#computeScale();
    const first = Math.floor(offset / ROW_HEIGHT);
    const end = Math.min(this.#rowCount, Math.ceil((offset + clientHeight) / ROW_HEIGHT));
    const rows = Array.from({ length: Math.max(0, end - first) }, (_, it) =>
      this.#createRow(first + it),
    );
    this.#rows.style.top = `${scrollTop - (offset % ROW_HEIGHT)}px`;
    this.#rows.replaceChildren(...rows);
    const selected = rows.find((row) => row.ariaSelected === "true");
    this.element.setAttribute("aria-activedescendant", selected?.id ?? "");
  }

  #createRow(index: number): HTMLElement {
    const row = createElement("div", {
      id: `${this.#id}-${index}`,
      class: index === this.#hoveredIndex ? "row hovered" : "row",
      role: this.options.isTree ? "treeitem" : "option",
      "aria-selected": index === this.#selectedIndex,
      "data-index": index,
    });
    this.options.renderRow(index, row);
    return row;
  }

  #handleKey(event: KeyboardEvent): void {
    if (this.#rowCount === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const index = this.#selectedIndex ?? -1;
    const pageSize = Math.floor(this.element.clientHeight / ROW_HEIGHT);
    const targets: Record<string, number> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      PageUp: index - pageSize,
      PageDown: index + pageSize,
      Home: 0,
      End: Infinity,
    };
    const target = targets[event.key];
    if (target !== undefined) this.selectAsUser(Math.max(0, Math.min(target, this.#rowCount - 1)));
    else if (index < 0 || !this.options.onKey?.(event.key, index)) return;
    event.preventDefault();
  }
}

function findRowIndex({ target }: Event): number | undefined {
  const row = (target as Element).closest<HTMLElement>(".row");
  return row ? Number(row.dataset.index) : undefined;
}
