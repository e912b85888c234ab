//! Structural search and rewrite.

mod categories;
mod constraints;
mod matching;
mod meaning;
mod migrations;
mod names;
mod nullsafe;
mod regressions;
mod replacing;
mod rule_files;
mod safety;
mod validation;
mod variables;
mod versions;

use phront::ParseOptions;
use phront::search::{
    Pattern, PatternError, RewriteError, RewriteOptions, Rewritten, Rule, SkipReason,
};

fn compile_pattern(text: &str) -> Result<Pattern, PatternError> {
    Pattern::new(text, &ParseOptions::default())
}

fn find_matches(text: &str, code: &str) -> Vec<String> {
    list_matches(&compile_pattern(text).unwrap_or_else(|error| panic!("{text}: {error}")), code)
}

fn list_matches(pattern: &Pattern, code: &str) -> Vec<String> {
    let source = format!("<?php {code}");
    let parse = phront::parse(source.as_bytes());
    let matches: Vec<_> = pattern.find(&parse).map(|it| source[it.text_range()].into()).collect();
    assert!(matches.is_empty() || pattern.may_match(parse.source()), "{code}");
    matches
}

fn compile_rule(from: &str, to: &str) -> Rule {
    let rule = compile_pattern(from).and_then(|pattern| Rule::new(pattern, to));
    rule.unwrap_or_else(|error| panic!("{from} to {to}: {error}"))
}

fn try_rewrite(from: &str, to: &str, code: &str) -> Result<Rewritten, RewriteError> {
    compile_rule(from, to).rewrite(&phront::parse(format!("<?php {code}").as_bytes()))
}

#[track_caller]
fn rewrite(from: &str, to: &str, code: &str) -> String {
    rewrite_with_options(RewriteOptions::default(), from, to, code)
}

/// For tests of syntax, whose rules need not preserve behavior.
#[track_caller]
fn rewrite_unsafe(from: &str, to: &str, code: &str) -> String {
    rewrite_with_options(
        RewriteOptions { allow_unsafe: true, ..Default::default() },
        from,
        to,
        code,
    )
}

#[track_caller]
fn rewrite_with_options(options: RewriteOptions, from: &str, to: &str, code: &str) -> String {
    let parse = phront::parse(format!("<?php {code}").as_bytes());
    let rewritten = compile_rule(from, to).rewrite_with(&parse, options);
    let rewritten = rewritten.unwrap_or_else(|error| panic!("{code}: {error}"));
    assert_eq!(rewritten.skipped, [], "{from} to {to} in {code}");
    assert_eq!(
        phront::edit::apply_edits(parse.source(), &rewritten.edits).unwrap(),
        rewritten.text
    );
    String::from_utf8(rewritten.text).unwrap()["<?php ".len()..].into()
}

/// Returns the new code and the reasons of the skipped matches.
fn rewrite_with(
    options: &ParseOptions,
    from: &str,
    to: &str,
    code: &str,
) -> (String, Vec<SkipReason>) {
    let rule = Pattern::new(from, options).and_then(|pattern| Rule::new(pattern, to));
    let rule = rule.unwrap_or_else(|error| panic!("{from} to {to}: {error}"));
    let parse = phront::parse_with(format!("<?php {code}").as_bytes(), options);
    let rewritten = rule.rewrite(&parse).unwrap_or_else(|error| panic!("{code}: {error}"));
    let text = String::from_utf8(rewritten.text).unwrap()["<?php ".len()..].into();
    (text, rewritten.skipped.into_iter().map(|skipped| skipped.reason).collect())
}

fn rewrite_or_skip(from: &str, to: &str, code: &str) -> (String, Vec<SkipReason>) {
    rewrite_with(&ParseOptions::default(), from, to, code)
}
