//! Checks the names and positions of options.

use super::Report;
use crate::grammar::model::{Atom, GrammarFile, Setting};
use crate::grammar::{GrammarError, GrammarErrorKind};

const GRAMMAR_OPTIONS: &[&str] = &[
    "TokenLabelType",
    "accessLevel",
    "caseInsensitive",
    "contextSuperClass",
    "exportMacro",
    "language",
    "superClass",
    "tokenVocab",
    "tree",
];
const LEXER_RULE_OPTIONS: &[&str] = &["caseInsensitive"];
const PARSER_RULE_OPTIONS: &[&str] = &["greedy", "relabel", "type"];
const OPERATOR_OPTIONS: &[&str] = &["assoc"];

pub(super) fn check_options(grammar: &GrammarFile, report: &mut Report<'_>) {
    check_names(&grammar.options, GRAMMAR_OPTIONS, report);
    for rule in &grammar.rules {
        let is_lexer_rule = rule.is_lexer_rule();
        check_names(
            &rule.options,
            if is_lexer_rule { LEXER_RULE_OPTIONS } else { PARSER_RULE_OPTIONS },
            report,
        );
        for alternative in &rule.alternatives {
            check_names(
                &alternative.options,
                if is_lexer_rule { &[] } else { OPERATOR_OPTIONS },
                report,
            );
            for Setting { key, value } in &alternative.options {
                if key.text == "assoc" && !matches!(&**value, "left" | "right") {
                    let kind = GrammarErrorKind::Unexpected {
                        expected: "`left` or `right`",
                        found: value.clone(),
                    };
                    report.errors.push(GrammarError { kind, span: key.span });
                }
            }
        }
        for element in rule.elements() {
            let allowed: &[&str] = match &element.atom {
                Atom::Rule { .. } => &["prec"],
                Atom::Predicate(_) => &["fail"],
                Atom::Block(alternatives) => {
                    alternatives.iter().for_each(|inner| check_names(&inner.options, &[], report));
                    &[]
                }
                _ => &[],
            };
            check_names(&element.options, allowed, report);
        }
    }
}

fn check_names(options: &[Setting], allowed: &'static [&'static str], report: &mut Report<'_>) {
    for Setting { key, .. } in options.iter().filter(|option| !allowed.contains(&&*option.key.text))
    {
        let kind = match &*key.text {
            "assoc" => GrammarErrorKind::MisplacedAssociativity,
            _ => GrammarErrorKind::UnknownOption { name: key.text.clone(), allowed },
        };
        report.warn(kind, key.span);
    }
}
