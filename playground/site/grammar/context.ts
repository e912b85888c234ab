import type { Editor } from "../widgets/editor.js";
import type { WorkerClient } from "../worker/client.js";
import type { GrammarApi, Job } from "./worker.js";

/** What the views of grammar mode share. */
export interface GrammarContext {
  grammarEditor: Editor;
  inputEditor: Editor;
  client: WorkerClient<GrammarApi>;
  getJob: () => Job;
  updateView: () => void;
}
