// The page's entry point: the header, the banner and the two modes.

import { createButton, createSpan } from "./dom.js";
import { createGrammarMode } from "./grammar/mode.js";
import { createPhpMode } from "./php/mode.js";
import type { Mode } from "./state.js";
import { Store } from "./store.js";
import type { Host, Workspace } from "./widgets/workspace.js";

const MODES: Mode[] = ["php", "grammar"];
const THEME_KEY = "phront-theme";
const CONFIRMATION_MS = 1500;

const store = new Store();
const workspaces: Partial<Record<Mode, Workspace>> = {};
const host: Host = { onStateChange: () => store.scheduleSave(), showBanner };

function getElement(id: string): HTMLElement {
  return document.getElementById(id)!;
}

function showBanner(message: string): void {
  const banner = getElement("banner");
  banner.replaceChildren(
    createSpan("", message),
    createButton("Dismiss", () => banner.replaceChildren()),
  );
}

/** A mode is created on first use, so a visitor downloads only that mode's WebAssembly. */
function showMode(): void {
  const { mode, states } = store;
  if (!workspaces[mode]) {
    workspaces[mode] =
      mode === "php" ? createPhpMode(states.php, host) : createGrammarMode(states.grammar, host);
    document.querySelector("main")!.append(workspaces[mode].element);
  }
  for (const it of MODES) {
    getElement(`mode-${it}`).ariaPressed = String(it === mode);
    workspaces[it]?.element.toggleAttribute("hidden", it !== mode);
  }
}

/** Shows the state that `reading` puts in the store. */
async function showLinkedState(reading: Promise<void>): Promise<void> {
  try {
    await reading;
    getElement("banner").replaceChildren();
    workspaces[store.mode]?.dispose();
    workspaces[store.mode] = undefined;
  } catch {
    showBanner("This link is damaged or incomplete, so its contents could not be loaded.");
  }
  showMode();
}

async function copyLink(): Promise<void> {
  if (!(await store.save())) return showBanner("The text is too large for a link.");
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    return showBanner("The browser denied access to the clipboard. The address bar has the link.");
  }
  getElement("share").textContent = "Copied";
  setTimeout(() => (getElement("share").textContent = "Copy link"), CONFIRMATION_MS);
}

function setUpTheme(): void {
  const systemTheme = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const isDark = (): boolean => (dataset.theme ? dataset.theme === "dark" : systemTheme.matches);
  const updateButton = (): void => void (getElement("theme").ariaPressed = String(isDark()));
  systemTheme.addEventListener("change", updateButton);
  getElement("theme").addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    updateButton();
    localStorage.setItem(THEME_KEY, dataset.theme);
  });
  dataset.theme = localStorage.getItem(THEME_KEY) ?? "";
  updateButton();
}

for (const mode of MODES) {
  getElement(`mode-${mode}`).addEventListener("click", () => {
    store.mode = mode;
    showMode();
    store.scheduleSave();
  });
}
getElement("share").addEventListener("click", () => void copyLink());
addEventListener("hashchange", () => void showLinkedState(store.readLink()));
void showLinkedState(store.restore());
setUpTheme();
