# Replaces idioms of PHP 7 and earlier with those of PHP 8.0. On PHP 8, each result has the same value and
# the same side effects; only the text of an error message can differ.
#
#     phront rewrite --php 8.0 --rules examples/migrations/php8.yml src --write

id: str-contains
message: Use str_contains()
rule:
  any:
    - pattern: \strpos($A, $B) !== false
    - pattern: false !== \strpos($A, $B)
fix: str_contains($A, $B)
valid:
  - strpos($a, 'b', 1) !== false;
  - strpos($a, 'b') != false;
invalid:
  - code: f(strpos($a, 'b') !== false);
    fixed: f(str_contains($a, 'b'));
---
id: str-starts-with
message: Use str_starts_with()
rule:
  any:
    - pattern: \strpos($A, $B) === 0
    - pattern: 0 === \strpos($A, $B)
    - pattern: \strncmp($A, $B, \strlen($B)) === 0
    - pattern: 0 === \strncmp($A, $B, \strlen($B))
fix: str_starts_with($A, $B)
invalid:
  - code: f(0 === strpos($a, $b));
    fixed: f(str_starts_with($a, $b));
  - code: f(strncmp($a, $b, strlen($b)) === 0);
    fixed: f(str_starts_with($a, $b));
---
# The comparison equals the call only if $B is a string of one byte.
id: first-byte
message: Use str_starts_with()
rule:
  any:
    - pattern: \substr($A, 0, 1) === $B
    - pattern: $B === \substr($A, 0, 1)
constraints:
  B: { kind: StringLiteral, regex: '^.[ -~].$' }
fix: str_starts_with($A, $B)
valid:
  - substr($a, 0, 1) === '';
  - substr($a, 0, 1) === $b;
invalid:
  - code: f(substr($a, 0, 1) === '/');
    fixed: f(str_starts_with($a, '/'));
---
id: last-byte
message: Use str_ends_with()
rule:
  any:
    - pattern: \substr($A, -1) === $B
    - pattern: $B === \substr($A, -1)
constraints:
  B: { kind: StringLiteral, regex: '^.[ -~].$' }
fix: str_ends_with($A, $B)
valid:
  - substr($a, -1) === '';
  - substr($a, -1) === $b;
invalid:
  - code: f(substr($a, -1) === '/');
    fixed: f(str_ends_with($a, '/'));
---
id: not-str-contains
message: Use !str_contains()
rule:
  any:
    - pattern: \strpos($A, $B) === false
    - pattern: false === \strpos($A, $B)
fix: '!str_contains($A, $B)'
valid:
  - strpos($a, 'b', 1) === false;
  - strpos($a, 'b') == false;
invalid:
  - code: f(strpos($a, 'b') === false);
    fixed: f(!str_contains($a, 'b'));
---
id: not-str-starts-with
message: Use !str_starts_with()
rule:
  any:
    - pattern: \strpos($A, $B) !== 0
    - pattern: 0 !== \strpos($A, $B)
    - pattern: \strncmp($A, $B, \strlen($B)) !== 0
    - pattern: 0 !== \strncmp($A, $B, \strlen($B))
fix: '!str_starts_with($A, $B)'
invalid:
  - code: f(0 !== strpos($a, $b));
    fixed: f(!str_starts_with($a, $b));
  - code: f(strncmp($a, $b, strlen($b)) !== 0);
    fixed: f(!str_starts_with($a, $b));
---
id: not-first-byte
message: Use !str_starts_with()
rule:
  any:
    - pattern: \substr($A, 0, 1) !== $B
    - pattern: $B !== \substr($A, 0, 1)
constraints:
  B: { kind: StringLiteral, regex: '^.[ -~].$' }
fix: '!str_starts_with($A, $B)'
valid:
  - substr($a, 0, 1) !== '';
  - substr($a, 0, 1) !== $b;
invalid:
  - code: f(substr($a, 0, 1) !== '/');
    fixed: f(!str_starts_with($a, '/'));
---
id: not-last-byte
message: Use !str_ends_with()
rule:
  any:
    - pattern: \substr($A, -1) !== $B
    - pattern: $B !== \substr($A, -1)
constraints:
  B: { kind: StringLiteral, regex: '^.[ -~].$' }
fix: '!str_ends_with($A, $B)'
valid:
  - substr($a, -1) !== '';
  - substr($a, -1) !== $b;
invalid:
  - code: f(substr($a, -1) !== '/');
    fixed: f(!str_ends_with($a, '/'));
---
id: object-class
message: Use $A::class
rule:
  pattern: \get_class($A)
constraints:
  A: { kind: VariableExpr }
fix: $A::class
valid:
  - get_class();
invalid:
  - code: f(get_class($a));
    fixed: f($a::class);
---
id: nullsafe-call
message: Use ?->
rule:
  any:
    - pattern: '$A === null ? null : $A->$M($$$ARGS)'
    - pattern: 'null === $A ? null : $A->$M($$$ARGS)'
    - pattern: '$A !== null ? $A->$M($$$ARGS) : null'
    - pattern: 'null !== $A ? $A->$M($$$ARGS) : null'
constraints:
  A: { kind: VariableExpr }
fix: $A?->$M($$$ARGS)
valid:
  - '$a ? $a->f(1) : null;'
invalid:
  - code: 'return $a === null ? null : $a->f(1);'
    fixed: return $a?->f(1);
---
id: nullsafe-property
message: Use ?->
rule:
  any:
    - pattern: '$A === null ? null : $A->$P'
    - pattern: 'null === $A ? null : $A->$P'
    - pattern: '$A !== null ? $A->$P : null'
    - pattern: 'null !== $A ? $A->$P : null'
constraints:
  A: { kind: VariableExpr }
fix: $A?->$P
valid:
  - '$a ? $a->p : null;'
invalid:
  - code: 'return $a === null ? null : $a->p;'
    fixed: return $a?->p;
---
# For an object with `offsetExists` or `__isset`, `isset` can be true although the value is null.
id: null-coalescing
message: Use ??
rule:
  any:
    - pattern: 'isset($A) ? $A : $B'
    - pattern: '!isset($A) ? $B : $A'
constraints:
  A: { any: [{ kind: VariableExpr }, { kind: IndexExpr, regex: '^\$_(GET|POST|REQUEST|COOKIE|SERVER|ENV)\[[^\[]*$' }] }
fix: $A ?? $B
valid:
  - 'isset($a[''b'']) ? $a[''b''] : 1;'
invalid:
  - code: 'f(isset($_GET[''a'']) ? $_GET[''a''] : 1);'
    fixed: f($_GET['a'] ?? 1);
---
# For a property or an element, `??=` would no longer call `__set` or `offsetSet`.
id: null-coalescing-assignment
message: Use ??=
rule:
  any:
    - pattern: $A = $A ?? $B
    - pattern: '$A = isset($A) ? $A : $B'
constraints:
  A: { kind: VariableExpr }
fix: $A ??= $B
valid:
  - $a->b = $a->b ?? 1;
invalid:
  - code: $a = $a ?? f();
    fixed: $a ??= f();
---
id: is-iterable
message: Use is_iterable()
rule:
  any:
    - pattern: \is_array($A) || $A instanceof \Traversable
    - pattern: $A instanceof \Traversable || \is_array($A)
constraints:
  A: { kind: VariableExpr }
fix: is_iterable($A)
valid:
  - namespace N; is_array($a) || $a instanceof Traversable;
invalid:
  - code: f(is_array($a) || $a instanceof Traversable);
    fixed: f(is_iterable($a));
---
id: dir-constant
message: Use __DIR__
rule:
  pattern: \dirname(__FILE__)
fix: __DIR__
invalid:
  - code: require dirname(__FILE__) . '/a.php';
    fixed: require __DIR__ . '/a.php';
---
id: short-list
message: Use [] for destructuring
rule:
  pattern: list($$$ITEMS)
fix: '[$$$ITEMS]'
invalid:
  - code: list($a, , list($b)) = $c;
    fixed: '[$a, , [$b]] = $c;'
