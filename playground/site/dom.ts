// Creates elements. A string child always becomes a text node, so users' text is never markup.

export type Child = Node | string | false;
type Attributes = Record<string, string | number | boolean>;

function fillElement<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false));
  return element;
}

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fillElement(document.createElement(tag), attributes, children);
}

export function createSvg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fillElement(element, attributes, children);
}

export function createBox(className: string, ...children: Child[]): HTMLDivElement {
  return createElement("div", { class: className }, ...children);
}

export function createSpan(className: string, ...children: Child[]): HTMLSpanElement {
  return createElement("span", { class: className }, ...children);
}

export function createButton(
  content: string,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const button = createElement("button", { type: "button", ...attributes }, content);
  button.addEventListener("click", onClick);
  return button;
}

/** Creates a diagram that shrinks a little to fit its container, and scrolls if that is not enough. */
export function createDiagram(
  width: number,
  height: number,
  attributes: Attributes,
): SVGSVGElement {
  const diagram = createSvg("svg", { ...attributes, viewBox: `0 0 ${width} ${height}` });
  diagram.style.width = `clamp(${0.75 * width}px, 100%, ${width}px)`;
  return diagram;
}

/** Shows the parts of `message` that are between backticks as code. */
export function renderMessage(message: string): Child[] {
  const parts = message.split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 === 0 ? part : createElement("code", {}, part)));
}

/** Returns `control` with a visible `label`. */
export function createField(label: string, control: HTMLElement): HTMLLabelElement {
  control.ariaLabel = label;
  return createElement("label", { class: "field" }, createSpan("", label), control);
}

export function createCheckbox(
  label: string,
  isChecked: boolean,
  onChange: (isChecked: boolean) => void,
): HTMLLabelElement {
  const input = createElement("input", { type: "checkbox" });
  input.checked = isChecked;
  input.addEventListener("change", () => onChange(input.checked));
  return createElement("label", { class: "field" }, input, label);
}

export function createSelect(onChange: (value: string) => void): HTMLSelectElement {
  const select = createElement("select");
  select.addEventListener("change", () => onChange(select.value));
  return select;
}

/** Sets the options of `select`. Without `values`, each label is its own value. */
export function setOptions(
  select: HTMLSelectElement,
  labels: string[],
  selectedValue: string,
  values: string[] = labels,
): void {
  const options = document.createDocumentFragment();
  labels.forEach((label, index) => options.append(new Option(label, values[index])));
  select.replaceChildren(options);
  select.value = selectedValue;
}

/** Calls `onHover` when the pointer enters and leaves `element`, and when the focus does. */
export function observeHover(element: Element, onHover: (isHovered: boolean) => void): void {
  for (const type of ["pointerenter", "focusin"])
    element.addEventListener(type, () => onHover(true));
  for (const type of ["pointerleave", "focusout"])
    element.addEventListener(type, () => onHover(false));
}
