// Keeps the state in the URL. A draft in `sessionStorage` has what the URL lacks: the other mode, and
// edits that are newer than it.

import type { LinkApi } from "./link-worker.js";
import { DEFAULT_STATES, decodeLink, validateState } from "./state.js";
import type { Mode, States } from "./state.js";
import { WorkerClient } from "./worker/client.js";

const DRAFT_KEY = "phront-draft";
const SAVE_DELAY_MS = 250;
const ENCODING_TIMEOUT_MS = 60_000;
/** Chromium's limit for a URL is 2 MiB. */
const MAX_LINK_LENGTH = 2_000_000;

interface Draft extends States {
  /** The fragment of the URL when the draft was written. */
  fragment: string;
  mode: Mode;
}

export class Store {
  mode: Mode = "php";
  readonly states: States = structuredClone(DEFAULT_STATES);
  readonly #client = new WorkerClient<LinkApi>("link-worker.js", ENCODING_TIMEOUT_MS);
  #timer: number | undefined;
  #revision = 0;

  constructor() {
    addEventListener("pagehide", () => this.#writeDraft());
    addEventListener("beforeunload", (event) => {
      // The browser asks for confirmation, since leaving would lose the text.
      if (!this.#writeDraft() && this.#timer !== undefined) event.preventDefault();
    });
  }

  /** Restores the state when the page loads. Throws if the link is damaged. */
  async restore(): Promise<void> {
    const draft = readDraft();
    if (draft) {
      this.mode = draft.mode;
      Object.assign(this.states, { php: draft.php, grammar: draft.grammar });
    }
    if (draft?.fragment !== location.hash) await this.readLink();
    else if (location.hash) await decodeLink(location.hash);
  }

  /** Takes the mode and its state from the URL. Throws, and changes nothing, if that is damaged. */
  async readLink(): Promise<void> {
    clearTimeout(this.#timer);
    this.#revision += 1;
    if (!location.hash) return;
    const { mode, state } = await decodeLink(location.hash);
    this.mode = mode;
    if (state) Object.assign(this.states, { [mode]: state });
  }

  scheduleSave(): void {
    clearTimeout(this.#timer);
    this.#revision += 1;
    this.#timer = setTimeout(() => void this.save(), SAVE_DELAY_MS);
  }

  /** Writes the URL. Returns false if the state is too large for one. */
  async save(): Promise<boolean> {
    const revision = this.#revision;
    const { signal } = new AbortController();
    const link = await this.#client.call(signal, "encodeLink", this.mode, this.states[this.mode]);
    const fits = link.length <= MAX_LINK_LENGTH;
    if (revision === this.#revision) {
      history.replaceState(null, "", fits ? link : `#${this.mode}`);
      if (fits) this.#timer = undefined;
      else this.#writeDraft();
    }
    return fits;
  }

  /** Returns false if storage is disabled or full. */
  #writeDraft(): boolean {
    const draft: Draft = { fragment: location.hash, mode: this.mode, ...this.states };
    try {
      // An outdated draft must not remain if the new one is over the quota.
      sessionStorage.removeItem(DRAFT_KEY);
      sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft));
      return true;
    } catch {
      return false;
    }
  }
}

function readDraft(): Draft | undefined {
  try {
    const draft = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "") as Draft;
    const [php, grammar] = [
      validateState("php", draft.php),
      validateState("grammar", draft.grammar),
    ];
    return { ...draft, php, grammar };
  } catch {
    // There is none, or storage is disabled.
    return undefined;
  }
}
