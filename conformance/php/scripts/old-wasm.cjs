#!/usr/bin/env node
// Acts as the `php` program of PHP 5.6, 7.0, 7.1 or 7.2, which only old releases of php-wasm have.
// Usage: npm install --prefix DIRECTORY @php-wasm/node@0.3.1
//        PHP_WASM=DIRECTORY PHP_VERSION=5.6 phront-conformance cases --reference PATH/old-wasm.cjs FILE...
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { resolve } = require('node:path');

const { NodePHP } = createRequire(resolve(process.env.PHP_WASM, 'package.json'))('@php-wasm/node');
const args = process.argv.slice(2);
// php-wasm takes PHP's exit status for a crash, and says so on the console.
console.log = console.error = console.group = console.groupEnd = () => {};
let output = '';
const print = (line) => (output += `${line}\n`);

NodePHP.load(process.env.PHP_VERSION, { emscriptenOptions: { print } }).then(async (php) => {
    php.chdir('/tmp');
    for (const file of args.filter((argument) => argument.endsWith('.php'))) {
        php.writeFile(`/tmp/${file}`, readFileSync(file));
    }
    // It throws when PHP rejects a file, and the output says why.
    await php.cli(['php', ...args]).catch(() => {});
    process.stdout.write(output, () => process.exit(0));
});
