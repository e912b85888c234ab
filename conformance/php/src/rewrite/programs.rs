//! Generates small programs that contain matches of a rule, and print their variables.

use fastrand::Rng;

use super::choose;
use super::rules::{GeneratedRule, find_operand};

/// Operands without side effects.
const READS: &[&str] =
    &["1", "2", "-3", "0", "$a", "$a", "$b", "$c", "$list[0]", "$box->value", "\\State::$counter"];

/// Operands with side effects. Each `_` is another operand.
const EFFECTS: &[&str] = &[
    "trace(_)",
    "$a++",
    "--$b",
    "($a = _)",
    "($c += _)",
    "increment($a)",
    "advance_counter()",
    "$box->advance()",
    "array_shift($list)",
    "($list[0] = _)",
    "($box->value = _)",
];

/// Operands that refer to variables in other ways.
const INDIRECT: &[&str] = &[
    "compact('a')['a']",
    "${'a'}",
    "$$name",
    "$alias",
    "$alias++",
    "(int) \"$a\"",
    "(fn() => $a)()",
    "(function () use (&$a) { return ++$a; })()",
    "count(get_defined_vars())",
];

/// Each is valid without parentheses around its operands, and as an operand itself.
const OPERATORS: &[&str] =
    &["_ + _", "_ - _", "_ * _", "_ | _", "_ && _", "_ ?? _", "- _", "!_", "_ ** 2", "(_ < _)"];

/// Each is valid only as a whole expression.
const LOOSE_OPERATORS: &[&str] = &["_ ? _ : _", "_ ?: _", "_ == _", "_ or _", "$c = _"];

/// The positions of an expression that matches.
const EXPRESSION_CONTEXTS: &[&str] = &[
    "echo @;",
    "echo @;",
    "echo _ * @;",
    "echo @ - _;",
    "echo - @;",
    "echo !@;",
    "$b = @;",
    "echo @ ? _ : _;",
    "echo _ && @;",
    "echo (fn() => @)();",
    "echo (static fn($b) => @)(7);",
    "echo (function ($a) use ($b, $c, $list, $box) { $name = 'a'; $alias = &$a; return @; })(6);",
];

/// The positions of a statement that matches.
const STATEMENT_CONTEXTS: &[&str] = &[
    "@",
    "if (_) @ else echo 'else';",
    "if (_) echo 'then'; else @",
    "foreach ([1, 2] as $item) { @ echo $item; }",
];

/// The scopes of the statements.
const SCOPES: &[&str] = &[
    "@",
    "function main() { @ } main();",
    "class Main { static function identity($value) { return $value; } function run() { @ } } (new Main)->run();",
    "class Main { static function identity($value) { return $value; } static function run() { @ } } Main::run();",
];

/// Declarations that hide a built-in function.
const SHADOWS: &[&str] =
    &["", "", "function abs($value) { return 99; } ", "use function min as max; "];

const SETUP: &str = "$a = 5; $b = 2; $c = 0; $list = [3, 1, 4]; $box = new \\Box;";
const REPORT: &str = "echo json_encode([$a, $b, $c, $list, $box, \\State::$counter]);";

pub fn generate_program(rng: &mut Rng, rule: &GeneratedRule) -> String {
    let mut generator = Generator { rng, rule };
    let statement_count = generator.rng.usize(1..=2);
    let statements =
        Vec::from_iter((0..statement_count).map(|_| generator.generate_statement())).join(" ");
    let declarations = [("$name", " $name = 'a';"), ("$alias", " $alias = &$a;")];
    let extra_setup = String::from_iter(
        declarations.iter().filter(|it| statements.contains(it.0)).map(|it| it.1),
    );
    let scope =
        choose(rng, SCOPES).replace('@', &format!("{SETUP}{extra_setup} {statements} {REPORT}"));
    // The replacement `double($A)` is correct everywhere but in the declaration of `double`.
    let polyfill = match rule.replacement.starts_with("double") {
        true => format!(
            "function double($value) {{ count_step(); return {}; }} ",
            rule.instance.replace("$A", "$value")
        ),
        false => String::new(),
    };
    format!("<?php namespace Sample; {}{polyfill}{scope}", choose(rng, SHADOWS))
}

struct Generator<'a> {
    rng: &'a mut Rng,
    rule: &'a GeneratedRule,
}

impl Generator<'_> {
    fn is_statement_rule(&self) -> bool {
        self.rule.instance.ends_with(';') || self.rule.instance.starts_with("if")
    }

    fn generate_statement(&mut self) -> String {
        let contexts =
            if self.is_statement_rule() { STATEMENT_CONTEXTS } else { EXPRESSION_CONTEXTS };
        let context = choose(self.rng, contexts);
        let instance = if self.is_statement_rule() {
            self.generate_instance(2)
        } else {
            self.generate_match(2)
        };
        self.fill_operands(context, 0).replace('@', &instance)
    }

    /// Generates an operand that matches the rule.
    fn generate_match(&mut self, depth: usize) -> String {
        let instance = self.generate_instance(depth);
        if instance.starts_with("op") { instance } else { format!("({instance})") }
    }

    fn generate_instance(&mut self, depth: usize) -> String {
        let instance = self.rule.instance.clone();
        ["$A", "$B", "$C"].into_iter().fold(instance, |instance, name| {
            let capture = if self.rng.usize(..8) == 0 {
                let operator = choose(self.rng, LOOSE_OPERATORS);
                self.fill_operands(operator, 0)
            } else {
                self.generate_operand(depth)
            };
            instance.replace(name, &capture)
        })
    }

    fn generate_operand(&mut self, depth: usize) -> String {
        let choices = match self.rng.usize(..20) {
            0 if depth > 0 && !self.is_statement_rule() => return self.generate_match(depth - 1),
            0..4 if depth > 0 => OPERATORS,
            4..9 => EFFECTS,
            9 => INDIRECT,
            _ => READS,
        };
        let choice = choose(self.rng, choices);
        self.fill_operands(choice, depth.saturating_sub(1))
    }

    fn fill_operands(&mut self, code: &str, depth: usize) -> String {
        let mut code = code.to_owned();
        while let Some(offset) = find_operand(&code) {
            code.replace_range(offset..=offset, &self.generate_operand(depth));
        }
        code
    }
}
