// Writes the site to `dist`. `playground/build` runs it once the package is in `lib`.

import { copyFileSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

await build({
  entryPoints: {
    index: "site/index.html",
    icon: "site/icon.svg",
    style: "site/style.css",
    main: "site/main.ts",
    "link-worker": "site/link-worker.ts",
    "php-worker": "site/php/worker.ts",
    "grammar-worker": "site/grammar/worker.ts",
  },
  outdir: "dist",
  loader: { ".html": "copy", ".svg": "copy", ".g4": "text", ".php": "text" },
  bundle: true,
  format: "esm",
  minify: true,
  target: "es2022",
  logLevel: "warning",
});

// The package finds its modules relative to its own URL, which is now that of a worker.
mkdirSync("dist/wasm", { recursive: true });
for (const name of ["php_bg.wasm", "grammar_bg.wasm"]) {
  copyFileSync(`lib/wasm/${name}`, `dist/wasm/${name}`);
}
