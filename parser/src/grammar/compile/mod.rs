//! From parser rules to the ATN.

mod build;
pub(crate) mod check;
mod fields;
#[cfg_attr(not(feature = "generate"), allow(dead_code, reason = "parts are for the generator"))]
pub(crate) mod ir;
mod lower;
mod operators;
#[cfg_attr(not(feature = "generate"), allow(dead_code, reason = "parts are for the generator"))]
pub(crate) mod shape;
mod simplify;
#[cfg_attr(not(feature = "generate"), allow(dead_code, reason = "parts are for the generator"))]
pub(crate) mod types;

use phront_syntax::RawKind;
use smol_str::SmolStr;

use super::GrammarError;
use super::error::GrammarErrorKind;
use super::model::{self, Setting, Span};
use crate::atn::{Atn, DecisionId, KindName};

/// The tokens that parser rules can name, whichever lexer makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    kinds: Vec<KindName>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        let mut vocabulary = Self { kinds: Vec::new() };
        for name in ["EOF", "Error", "InvalidByte"] {
            vocabulary.add(name, None);
        }
        vocabulary
    }
}

impl Vocabulary {
    /// Adds the next kind, counting from [`RawKind::FIRST_FREE`]. Rules can refer to it by `name`
    /// or, in quotes, by `literal`.
    pub fn add(&mut self, name: &str, literal: Option<&str>) -> RawKind {
        self.kinds.push(KindName {
            name: name.into(),
            literal: literal.map(SmolStr::new),
            rule: None,
        });
        RawKind(self.kinds.len() as u16 - 1)
    }
}

/// Parser rules, compiled.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// What the interpreter runs.
    pub atn: Atn,
    pub(crate) rules: Vec<ir::Rule>,
    /// The doc comment of each node kind.
    #[cfg_attr(not(feature = "generate"), expect(dead_code))]
    pub(crate) node_docs: Vec<Option<String>>,
    decision_spans: Vec<Span>,
}

impl Compiled {
    /// The location of `decision` in the grammar.
    pub(crate) fn decision_span(&self, decision: DecisionId) -> Span {
        self.decision_spans[usize::from(decision)]
    }
}

/// Compiles the parser rules among `rules`, under the grammar's `options`.
///
/// # Errors
/// The errors in the rules, in the order that they were found.
pub fn compile(
    rules: &[model::Rule],
    options: &[Setting],
    vocabulary: &Vocabulary,
) -> Result<Compiled, Vec<GrammarError>> {
    check_option_values(rules, options)?;
    let shaped = setting(options, "tree").is_some();
    let lower::Lowered { mut rules, mut atn, node_docs } = lower::lower(rules, vocabulary, shaped)?;
    operators::rank_precedences(&mut rules);
    for rule in &mut rules {
        simplify::simplify(&mut rule.body, shaped);
    }
    let decision_spans = build::build(&mut atn, &mut rules);
    check::check(&atn, &rules)?;
    Ok(Compiled { atn, rules, node_docs, decision_spans })
}

/// Rejects a misspelt value of `tree` or `greedy`, which would silently change the tree.
fn check_option_values(
    rules: &[model::Rule],
    options: &[Setting],
) -> Result<(), Vec<GrammarError>> {
    let tree = setting(options, "tree").filter(|tree| tree.value != "shaped");
    let greedy = (rules.iter().filter_map(|rule| setting(&rule.options, "greedy")))
        .filter(|greedy| greedy.value.parse::<bool>().is_err());
    let errors = Vec::from_iter(
        (tree.map(|tree| (tree, "`shaped`")).into_iter())
            .chain(greedy.map(|greedy| (greedy, "`true` or `false`")))
            .map(|(Setting { key, value }, expected)| GrammarError {
                kind: GrammarErrorKind::Unexpected { expected, found: value.clone() },
                span: key.span,
            }),
    );
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

fn setting<'a>(settings: &'a [Setting], key: &str) -> Option<&'a Setting> {
    settings.iter().find(|setting| setting.key.text == key)
}
