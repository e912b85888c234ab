//! Registration, options, and files with errors.

use phront_linter::{Level, Linter, OptionValue, Rule, RuleSetError, builtin_rules};

use crate::support::{create_linter, describe_findings};

#[test]
fn invalid_settings_are_errors_with_suggestions() {
    let mut rules = builtin_rules();
    let option_error = rules.set_option("complexity", "maxx", OptionValue::Integer(1)).unwrap_err();
    assert_eq!(
        option_error.to_string(),
        "the rule `complexity` has no option `maxx`; did you mean `max`?"
    );
    let type_error = rules.set_option("complexity", "max", OptionValue::Bool(true)).unwrap_err();
    assert_eq!(type_error.to_string(), "the option `max` must be a non-negative integer");
    assert_eq!(rules.select_only(&["zzz"]).unwrap_err().to_string(), "unknown rule `zzz`");
    assert_eq!(
        rules.register(Rule { code: "eval", ..Rule::DEFAULT }),
        Err(RuleSetError::DuplicateRule("eval"))
    );
    assert_eq!(
        rules.register(Rule { code: "A b", ..Rule::DEFAULT }),
        Err(RuleSetError::InvalidCode("A b"))
    );
}

#[test]
fn levels_and_options_change_the_findings() {
    let code =
        "function f($a): int { if ($a) { $b = 1; } if ($a) { return $b; } eval($a); abort(); }";
    let mut rules = builtin_rules();
    assert_eq!(describe_findings(&Linter::new(&rules), code), [""; 0]);

    let code = code.replace("eval($a);", "");
    rules.set_level("complexity", Level::Error).unwrap();
    rules.set_option("complexity", "max", OptionValue::Integer(2)).unwrap();
    rules.set_option("missing-return", "assume-calls-return", OptionValue::Bool(true)).unwrap();
    rules.set_option("possibly-undefined-variable", "all-paths", OptionValue::Bool(true)).unwrap();
    let expected = ["complexity:f", "missing-return:int", "possibly-undefined-variable:$b"];
    assert_eq!(describe_findings(&Linter::new(&rules), &code), expected);
}

#[test]
fn recovered_code_has_only_its_syntax_error() {
    let linter = create_linter(&["undefined-variable", "unused-variable", "unused-import"]);
    for broken in
        ["$a = ; return $b;", "$a = f(1; return $b;", "$a = 1 return $b;", "return $b; $a = 1 +"]
    {
        let code = format!(
            "use X\\Y;\nclass A {{\n  function f() {{ {broken} }}\n\n  function g() {{ return $c; }}\n}}"
        );
        let findings = describe_findings(&linter, &code);
        assert!(
            findings.len() == 2 && findings[1] == "undefined-variable:$c",
            "{broken}: {findings:?}"
        );
    }
}

#[test]
fn compile_errors_are_findings_that_no_comment_suppresses() {
    let findings = describe_findings(&create_linter(&["eval"]), "// phront-ignore-file\nbreak;");
    assert!(
        matches!(&findings[..], [finding] if finding.starts_with("jump-outside-loop:")),
        "{findings:?}"
    );
}
