// Compresses the state for the URL, which would delay typing in a large file.

import { encodeLink } from "./state.js";
import { serveRequests } from "./worker/protocol.js";

const api = { encodeLink };
export type LinkApi = typeof api;

serveRequests(api, Promise.resolve());
