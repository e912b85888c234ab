// Runs PHP's command line from php-wasm, on a copy of the files in the working directory.
// Usage: node wasm.mjs PACKAGES VERSION [--each] ARGUMENT...
// With --each, PHP runs once for every argument that names a .php file.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const [packages, version, ...rest] = process.argv.slice(2);
const require = createRequire(join(packages, 'package.json'));
const { PHP } = require('@php-wasm/universal');
const { loadNodeRuntime } = require('@php-wasm/node');

const isFile = (argument) => argument.endsWith('.php');
const options = rest.filter((argument) => !isFile(argument) && argument !== '--each');
const files = rest.filter(isFile);

// A runtime serves one command. Compiling its code is most of the cost, so that is done once.
const instantiate = WebAssembly.instantiate;
let compiled;
WebAssembly.instantiate = async (bytes, imports) => {
    if (bytes instanceof WebAssembly.Module) return instantiate(bytes, imports);
    compiled ??= await WebAssembly.compile(bytes);
    return { module: compiled, instance: await instantiate(compiled, imports) };
};

for (const group of rest.includes('--each') ? files.map((file) => [file]) : [files]) {
    const php = new PHP(await loadNodeRuntime(version, { emscriptenOptions: { processId: 1 } }));
    php.chdir('/tmp');
    for (const file of group) php.writeFile(`/tmp/${file}`, readFileSync(file));
    const response = await php.cli(['php', ...options, ...group]);
    const text = await response.stdoutText;
    await new Promise((done) => process.stdout.write(text, done));
}
process.exit(0);
