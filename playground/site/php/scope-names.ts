import type { Scope } from "../../lib/php-types.js";
import { formatVariant } from "../text.js";

/** Returns a name such as `method run` or `arrow function`. */
export function describeScope({ kind, name }: Scope): string {
  return name === null ? formatVariant(kind) : `${formatVariant(kind)} ${name}`;
}
