// Serves `dist`, on the port in the first argument if there is one.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveDirectory } from "./server.js";

const directory = fileURLToPath(new URL("../dist", import.meta.url));
if (!existsSync(directory)) {
  console.error(`${directory} does not exist; run playground/build first`);
  process.exit(1);
}
const { url } = await serveDirectory(
  directory,
  process.argv[2] ? Number(process.argv[2]) : undefined,
);
console.log(`The playground is at ${url}`);
