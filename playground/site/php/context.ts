import type { ParseOptions } from "../../lib/php-types.js";
import type { States } from "../state.js";
import type { Editor } from "../widgets/editor.js";
import type { WorkerClient } from "../worker/client.js";
import type { PhpApi } from "./worker.js";

/** What the views of PHP mode share. */
export interface PhpContext {
  state: States["php"];
  editor: Editor;
  client: WorkerClient<PhpApi>;
  getOptions: () => ParseOptions;
  updateView: () => void;
}
