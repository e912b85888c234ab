// The leftmost derivation, step by step.

import type { DerivationStep } from "../../lib/grammar-types.js";
import { createBox, createButton, createElement, createSpan } from "../dom.js";
import type { View } from "../widgets/workspace.js";
import type { GrammarContext } from "./context.js";

/** The number of steps that are shown, up to the current one. Each is linear in the input. */
const SHOWN_STEP_COUNT = 16;

export function createDerivationView({
  inputEditor,
  client,
  getJob,
  updateView,
}: GrammarContext): View {
  let [currentStep, lastStep] = [SHOWN_STEP_COUNT - 1, Infinity];

  function goToStep(step: number): void {
    currentStep = Math.max(0, Math.min(step, lastStep));
    updateView();
  }

  function createStepRow({ number, before, leftmost, after }: DerivationStep): HTMLElement {
    const form = createSpan(
      "form",
      before && `${before} `,
      leftmost !== "" && createElement("mark", {}, leftmost),
      after && ` ${after}`,
    );
    const arrow = createSpan("muted", number === 0 ? " " : "⇒");
    const row = createElement(
      "li",
      { "aria-current": number === currentStep },
      createSpan("range", String(number)),
      arrow,
      form,
    );
    row.addEventListener("click", () => goToStep(number));
    return row;
  }

  const slider = createElement("input", { type: "range", min: 0, "aria-label": "Step" });
  slider.addEventListener("input", () => goToStep(slider.valueAsNumber));
  const status = createElement("span", { class: "muted", role: "status" });
  const list = createElement("ol", { class: "steps", tabindex: 0, "aria-label": "Steps" });

  async function update(signal: AbortSignal): Promise<void> {
    const firstStep = Math.max(0, currentStep + 1 - SHOWN_STEP_COUNT);
    const derivation = await client.call(
      signal,
      "deriveInput",
      getJob(),
      firstStep,
      currentStep + 1 - firstStep,
    );
    lastStep = derivation.lastStep;
    if (currentStep > lastStep) {
      currentStep = lastStep;
      return update(signal);
    }
    [slider.max, slider.value] = [String(lastStep), String(currentStep)];
    status.textContent = `Step ${currentStep} of ${lastStep}`;
    list.replaceChildren(...derivation.steps.map(createStepRow));
    list.scrollTop = list.scrollHeight;
    const span = derivation.steps.at(-1)?.span;
    inputEditor.setMarks("match", span ? [span] : []);
  }

  const toolbar = createBox(
    "toolbar",
    createButton("First", () => goToStep(0)),
    createButton("Previous", () => goToStep(currentStep - 1)),
    createButton("Next", () => goToStep(currentStep + 1)),
    createButton("Last", () => goToStep(lastStep)),
    slider,
    status,
  );
  const hint = createElement(
    "p",
    { class: "hint" },
    "Each step expands the highlighted rule. The editor marks the input that it derives.",
  );
  return {
    id: "derivation",
    label: "Derivation",
    element: createBox("view", toolbar, list, hint),
    update,
  };
}
