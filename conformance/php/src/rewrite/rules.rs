//! Generates rules whose two sides compute the same value from the same values.
//!
//! Most rules inline a function, or do the reverse. The function's body is the other side.

use fastrand::Rng;

use super::choose;

pub struct GeneratedRule {
    pub pattern: String,
    pub replacement: String,
    /// The functions that the rule calls. They are declared outside the rewritten program.
    pub definition: String,
    /// Code that matches `pattern`, with `$A`, `$B` and `$C` for any expressions.
    pub instance: String,
}

/// Expressions without variables or names of their own. Each `_` is an operand.
const OPERATORS: &[&str] = &[
    "_ + _",
    "_ - _",
    "_ * _",
    "_ & _",
    "_ | _",
    "_ <=> _",
    "_ < _",
    "_ === _",
    "_ && _",
    "_ || _",
    "_ and _",
    "_ xor _",
    "_ ?: _",
    "_ ?? _",
    "_ ? _ : _",
    "-_",
    "!_",
    "_ ** 2",
    "(int) (_ . _)",
    "[_, _][1]",
    "match (_) { 1, 2 => _, default => _ }",
];

/// Expressions that depend on their position, each with its equivalent in the function's body.
const CONTEXTUAL: &[(&str, &str)] = &[
    ("abs(_)", "abs(_)"),
    ("max(_, _)", "max(_, _)"),
    ("($b = _) + _ + $b", "($b = _) + _ + $b"),
    ("($temporary = _) * $temporary", "($temporary = _) * $temporary"),
    ("(fn($a) => $a - _)(_)", "(fn($a) => $a - _)(_)"),
    ("(fn() => _)()", "_"),
    ("(static fn() => _)()", "_"),
    ("(function () { return _; })()", "_"),
    ("array_sum(array_map(fn($item) => $item * _, [1, 2]))", "3 * _"),
    ("$this->identity(_)", "_"),
    ("self::identity(_)", "_"),
    ("static::identity(_)", "_"),
];

/// Patterns and replacements, and the bodies of `op` for those that call it.
const FIXED: &[(&str, &str, &str)] = &[
    ("op($A);", "echo $A; echo ',';", "echo $A, ',';"),
    ("op($A, $B);", "if ($A) echo $B;", "if ($A) echo $B;"),
    ("op($A);", "for ($c = 0; $c < 2; $c++) echo $A;", "echo $A, $A;"),
    ("op($A, $B);", "foreach ([$A, 1] as $item) echo $B, $item;", "echo $B, $A, $B, 1;"),
    ("op($A, $B);", "$temporary = $B; echo $A, $temporary;", "echo $A, $B;"),
    ("op($A)", "double($A)", "return 2 * $A;"),
    ("if ($A) { echo $B; } else { echo $C; }", "if (!$A) { echo $C; } else { echo $B; }", ""),
    ("if ($A) { echo $B; } else { echo $C; }", "echo $A ? $B : $C;", ""),
    ("$A ? $A : $B", "$A ?: $B", ""),
    ("$A ?: $B", "$A ? $A : $B", ""),
    ("$A > $B", "$B < $A", ""),
    ("!($A && $B)", "!$A || !$B", ""),
    ("$list[$A] = $list[$A] + $B", "$list[$A] += $B", ""),
    ("$a", "$renamed", ""),
    ("$a", "$b", ""),
];

/// Generates a rule that may declare a function called `name`.
pub fn generate_rule(rng: &mut Rng, name: &str) -> GeneratedRule {
    let kind = rng.usize(..10);
    let (pattern, replacement, body) = if kind < 3 {
        let (pattern, replacement, body) = choose(rng, FIXED);
        (pattern.replace("op(", &format!("{name}(")), replacement.to_owned(), body.to_owned())
    } else {
        let is_inlined = kind < 8;
        let (code, value) = generate_expression(rng, 2, is_inlined);
        let mut captures =
            Vec::from_iter(["$A", "$B", "$C"].into_iter().filter(|it| code.contains(it)));
        if rng.usize(..4) == 0 {
            rng.shuffle(&mut captures);
        }
        let (call, body) = (format!("{name}({})", captures.join(", ")), format!("return {value};"));
        if is_inlined { (call, code, body) } else { (code, call, body) }
    };
    let call = [&pattern, &replacement].into_iter().find(|side| side.starts_with(name));
    let definition =
        call.map(|call| format!("function {} {{ {body} }}", call.trim_end_matches(';')));
    // A pattern's parentheses must not depend on those that an instance needs around a capture.
    let instance = match pattern.starts_with(name) {
        true => pattern.clone(),
        false => ["$A", "$B", "$C"]
            .iter()
            .fold(pattern.clone(), |text, it| text.replace(it, &format!("({it})"))),
    };
    GeneratedRule { pattern, replacement, definition: definition.unwrap_or_default(), instance }
}

/// Returns an expression over the captures, and its equivalent in the body of the function.
fn generate_expression(rng: &mut Rng, depth: usize, allows_context: bool) -> (String, String) {
    let (mut code, mut value) = if allows_context && rng.usize(..3) == 0 {
        let (code, value) = choose(rng, CONTEXTUAL);
        (code.to_owned(), value.to_owned())
    } else {
        let operator = choose(rng, OPERATORS);
        (operator.to_owned(), operator.to_owned())
    };
    let mut captures = ["$A", "$B", "$C"].into_iter().cycle();
    while let Some(offset) = find_operand(&code) {
        let (operand, equivalent) = if depth > 1 && rng.usize(..4) == 0 {
            let (operand, equivalent) = generate_expression(rng, depth - 1, allows_context);
            (format!("({operand})"), format!("({equivalent})"))
        } else {
            let skipped_count = if rng.usize(..6) == 0 { rng.usize(..3) } else { 0 };
            let capture = captures.nth(skipped_count).unwrap_or_default();
            (capture.to_owned(), capture.to_owned())
        };
        code.replace_range(offset..=offset, &operand);
        if let Some(offset) = find_operand(&value) {
            value.replace_range(offset..=offset, &equivalent);
        }
    }
    (code, value)
}

/// Returns the offset of the first `_` that is not part of a name.
pub fn find_operand(code: &str) -> Option<usize> {
    let mut offsets = code.match_indices('_').map(|(offset, _)| offset);
    offsets.find(|&offset| !code[..offset].ends_with(char::is_alphabetic))
}
