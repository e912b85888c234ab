// The layout and the update cycle of a mode: editors on one side, and tabs of views on the other.

import type { Span } from "../../lib/types.js";
import { createBox, createButton, createElement, createSpan } from "../dom.js";
import { TimeoutError } from "../worker/client.js";

const EDIT_DELAY_MS = 40;
const LONG_TIMEOUT_MS = 60_000;

/** What a mode needs from the page. */
export interface Host {
  onStateChange: () => void;
  showBanner: (message: string) => void;
}

/** The contents of one tab. Only the active view is updated. */
export interface View {
  id: string;
  label: string;
  element: HTMLElement;
  /** Shows the current text. Every call to the worker gets `signal`, which aborts at the next edit. */
  update(signal: AbortSignal): Promise<void>;
  onSelect?(selection: Span): void;
  onHover?(offset: number | undefined): void;
}

export interface WorkspaceOptions {
  name: string;
  state: { view: string };
  host: Host;
  client: { timeoutMs: number; terminate(): void };
  editorPane: HTMLElement[];
  views: View[];
  /** Updates the highlighting and the problems. If it throws, no view can be updated. */
  analyze: (signal: AbortSignal) => Promise<void>;
  /** Removes the marks that a view has set in the editors. */
  clearMarks: () => void;
}

export class Workspace {
  readonly element: HTMLElement;
  activeView: View;
  readonly #tabs: HTMLElement[];
  readonly #panel = createElement("div", { class: "panel", role: "tabpanel" });
  readonly #notice = createElement("div", { class: "notice", role: "alert" });
  readonly #defaultTimeoutMs: number;
  #controller = new AbortController();
  #timer: number | undefined;
  #isAnalyzed = false;

  constructor(private readonly options: WorkspaceOptions) {
    const { name, views, editorPane, client } = options;
    this.#defaultTimeoutMs = client.timeoutMs;
    this.#tabs = views.map((view) =>
      createButton(view.label, () => this.selectView(view.id), {
        role: "tab",
        id: `${name}-${view.id}`,
      }),
    );
    const attributes = { class: "tabs", role: "tablist", "aria-label": "Views" };
    const tabList = createElement("div", attributes, ...this.#tabs);
    tabList.addEventListener("keydown", (event) => this.#handleTabKey(event));
    this.element = createBox(
      `workspace ${name}`,
      createBox("pane editors", ...editorPane),
      createBox("pane views", tabList, this.#notice, this.#panel),
    );
    this.activeView = this.#showActiveView();
    this.#scheduleUpdate(0);
  }

  /** Updates everything, after a change of the text or of an option. */
  updateAll(): void {
    this.#isAnalyzed = false;
    this.options.host.onStateChange();
    this.#scheduleUpdate(EDIT_DELAY_MS);
  }

  /** Updates the active view, after a change of one of its controls. */
  updateView(): void {
    this.options.host.onStateChange();
    this.#scheduleUpdate(0);
  }

  selectView(id: string): void {
    this.options.state.view = id;
    this.options.clearMarks();
    this.activeView = this.#showActiveView();
    this.updateView();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#controller.abort();
    this.options.client.terminate();
    this.element.remove();
  }

  #scheduleUpdate(delayMs: number, timeoutMs = this.#defaultTimeoutMs): void {
    clearTimeout(this.#timer);
    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    this.options.client.timeoutMs = timeoutMs;
    this.element.ariaBusy = "true";
    this.#timer = setTimeout(() => void this.#runUpdate(signal), delayMs);
  }

  async #runUpdate(signal: AbortSignal): Promise<void> {
    try {
      if (!this.#isAnalyzed) await this.options.analyze(signal);
      signal.throwIfAborted();
      this.#isAnalyzed = true;
      await this.activeView.update(signal);
      this.#notice.replaceChildren();
    } catch (error) {
      if (!signal.aborted) this.#showError(error as Error);
    }
    if (!signal.aborted) this.element.ariaBusy = "false";
  }

  #showError(error: Error): void {
    this.options.clearMarks();
    this.#notice.replaceChildren(createSpan("", error.message));
    if (error instanceof TimeoutError && this.options.client.timeoutMs < LONG_TIMEOUT_MS) {
      const retry = (): void => {
        this.#notice.replaceChildren();
        this.#scheduleUpdate(0, LONG_TIMEOUT_MS);
      };
      this.#notice.append(createButton(`Run for up to ${LONG_TIMEOUT_MS / 1000} seconds`, retry));
    }
  }

  /** Shows and returns the view that the state names. */
  #showActiveView(): View {
    const { views, state } = this.options;
    const activeView = views.find((view) => view.id === state.view) ?? views[0]!;
    this.#tabs.forEach((tab, index) => {
      const isActive = views[index] === activeView;
      tab.ariaSelected = String(isActive);
      tab.tabIndex = isActive ? 0 : -1;
      if (isActive) this.#panel.setAttribute("aria-labelledby", tab.id);
    });
    this.#panel.replaceChildren(activeView.element);
    return activeView;
  }

  #handleTabKey(event: KeyboardEvent): void {
    const index = this.options.views.indexOf(this.activeView);
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const tab = this.#tabs.at(target % this.#tabs.length)!;
    tab.focus();
    tab.click();
  }
}
