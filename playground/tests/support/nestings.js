/** Recursive PHP constructs, as `[before, open, middle, close, after]`. */
export const NESTINGS = [
  ["$a = ", "[", "1", "]", ";"],
  ["$a = ", "array('k' => ", "1", ")", ";"],
  ["", "list(", "$a", ")", " = $b;"],
  ["echo ", "(", "1", ")", ";"],
  ["echo ", "!", "$a", "", ";"],
  ["echo ", '"{$a[', "1", ']}"', ";"],
  ["", "$a = ", "1", "", ";"],
  ["", "$", "a", "", ";"],
  ["", "f(", "1", ")", ";"],
  ["", "$a->b(", "1", ")", ";"],
  ["", "$a ? (", "1", ") : 2", ";"],
  ["", "fn () => ", "1", "", ";"],
  ["", "match ($a) { 1 => ", "1", " }", ";"],
  ["", "{", "", "}", ""],
  ["", "if ($a) ", "f();", "", ""],
  ["", "if ($a) {} else ", "{}", "", ""],
  ["", "if ($a): ", "", "endif;", ""],
  ["", "try { ", "", "} catch (E) {}", ""],
  ["", "switch ($a) { case 1: ", "", "}", ""],
  ["", "f(function () { ", "", "});", ""],
  ["", "new class { function f() { ", "", "} };", ""],
  ["const A = ", "1 + (", "1", ")", ";"],
  ["$a", "", "", " . $b", ";"],
  ["$a", "", "", " ?? $b", ";"],
  ["$a", "", "", "->b()[0]", ";"],
  ["/** @var ", "array<", "int", ">", " $a */ $a = 1;"],
];

export function buildNestedSource([before, open, middle, close, after], depth) {
  return `<?php ${before}${open.repeat(depth)}${middle}${close.repeat(depth)}${after}`;
}
