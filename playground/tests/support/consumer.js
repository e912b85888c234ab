import { fileURLToPath } from "node:url";

/** A project in which `install-package.js` has installed the result of `npm pack`. */
export const CONSUMER_DIRECTORY = fileURLToPath(new URL("../../target/consumer", import.meta.url));

/** Imports the installed package by its name, as its users do. */
export function importPackage() {
  return import(new URL("../../target/consumer/entry.js", import.meta.url));
}
