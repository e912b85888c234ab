//! Combines a grammar's files: one list of parser rules, one lexer, and one set of tokens.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use super::files::{Files, vocabulary_of};
use crate::grammar::condition::Condition;
use crate::grammar::lexer::{self, CompiledLexer};
use crate::grammar::model::{
    Alternative, Atom, Element, FileKind, GrammarFile, Name, Repeat, Rule, Setting, Span,
    TargetCode,
};
use crate::grammar::tokens::{TokenTable, sole_literal};
use crate::grammar::{GrammarError, GrammarErrorKind, lint};
use crate::hooks::NameKind;
use crate::hooks::code::trim_action;
use crate::lex::tables::HookCall;
use crate::suggest::find_similar_name;

const COMMANDS: [&str; 7] = ["channel", "mode", "more", "popMode", "pushMode", "skip", "type"];

/// A whole grammar, with its lexer compiled.
pub(super) struct Assembly {
    pub name: Name,
    pub options: Vec<Setting>,
    pub parser_rules: Vec<Rule>,
    pub tokens: TokenTable,
    /// The number of `tokens` that are defined, and not only used in a parser rule.
    declared_token_count: usize,
    /// None if the grammar has no lexer rule, in which case the caller supplies the tokens.
    pub lexer: Option<CompiledLexer>,
    pub findings: Findings,
}

impl Assembly {
    /// Returns the name that was probably meant, if `error` is about an unknown one.
    pub fn suggest_name(&self, error: &GrammarErrorKind) -> Option<SmolStr> {
        use GrammarErrorKind as E;
        let lexer = self.lexer.as_ref();
        let lexer_rules = lexer.into_iter().flat_map(|it| &it.action_rules).map(|name| &*name.text);
        let parser_rules = self.parser_rules.iter().map(|rule| &*rule.name.text);
        let tokens = self.tokens.names[..self.declared_token_count].iter().map(SmolStr::as_str);
        match error {
            E::UnknownRule { name } if name.starts_with(char::is_uppercase) => {
                find_similar_name(name, lexer_rules)
            }
            E::UnknownRule { name } => find_similar_name(name, parser_rules.chain(tokens)),
            E::ParserRuleInLexer { name } => find_similar_name(name, lexer_rules),
            E::UndefinedToken { name }
            | E::NoSuchToken { name }
            | E::UnknownArgument { what: "token", name } => {
                find_similar_name(name, tokens.chain(parser_rules))
            }
            E::UnknownArgument { what, name } => {
                let names = &lexer?.tables.names;
                let candidates = if *what == "mode" { &names.modes } else { &names.channels };
                find_similar_name(name, candidates.iter().map(SmolStr::as_str))
            }
            E::InvalidCommand { name } if !COMMANDS.contains(&&**name) => {
                find_similar_name(name, COMMANDS)
            }
            E::UnknownOption { name, allowed } => find_similar_name(name, allowed.iter().copied()),
            _ => None,
        }
    }

    /// Removes every action, so that none needs a hook.
    pub fn drop_actions(&mut self) {
        for rule in &mut self.parser_rules {
            rule.actions.clear();
            drop_inline_actions(&mut rule.alternatives);
        }
        if let Some(CompiledLexer { tables, .. }) = &mut self.lexer {
            tables.actions.to_mut().iter_mut().for_each(|action| action.hooks = HookCall::NoHook);
            tables.names.hooks.clear();
        }
    }
}

fn drop_inline_actions(alternatives: &mut [Alternative]) {
    for alternative in alternatives {
        alternative.elements.retain_mut(|element| {
            if let Atom::Block(inner) = &mut element.atom {
                drop_inline_actions(inner);
            }
            !matches!(element.atom, Atom::Action(_))
        });
    }
}

/// The errors and warnings of a grammar.
#[derive(Default)]
pub(super) struct Findings {
    pub errors: Vec<GrammarError>,
    pub warnings: Vec<GrammarError>,
    /// Every predicate and action that needs a hook.
    pub hooks: Vec<(NameKind, Name)>,
    /// Every `catch` and `finally`.
    pub exception_handlers: Vec<Name>,
}

impl Findings {
    fn error(&mut self, kind: GrammarErrorKind, span: Span) {
        self.errors.push(GrammarError { kind, span });
    }

    fn warn(&mut self, kind: GrammarErrorKind, span: Span) {
        self.warnings.push(GrammarError { kind, span });
    }

    fn require_hook(&mut self, kind: NameKind, name: &str, span: Span) {
        self.hooks.extend(
            (!name.is_empty()
                || matches!(kind, NameKind::LexerPredicate | NameKind::ParserPredicate))
            .then(|| (kind, Name { text: name.into(), span })),
        );
    }

    /// Records the target code in `grammar`, and the rules that are not allowed in it.
    fn inspect(&mut self, grammar: &GrammarFile) {
        lint::check_notation(grammar, &mut self.errors, &mut self.warnings);
        let mut defined = FxHashSet::default();
        for rule in &grammar.rules {
            let Name { text, span } = rule.name.clone();
            let misplaced = if rule.is_lexer_rule() { FileKind::Parser } else { FileKind::Lexer };
            if !defined.insert(&rule.name.text) || text == "EOF" {
                self.error(GrammarErrorKind::DuplicateRule { name: text }, span);
            } else if grammar.kind == misplaced {
                self.error(GrammarErrorKind::MisplacedRule { name: text }, span);
            }
            let (predicate, action) = match rule.is_lexer_rule() {
                true => (NameKind::LexerPredicate, NameKind::LexerAction),
                false => (NameKind::ParserPredicate, NameKind::ParserAction),
            };
            for Element { atom, span, .. } in rule.elements() {
                match atom {
                    Atom::Action(_) if rule.fragment && rule.is_lexer_rule() => {
                        self.warn(GrammarErrorKind::ActionInFragment, *span)
                    }
                    Atom::Action(code) => self.require_hook(action, trim_action(code), *span),
                    Atom::Predicate(code)
                        if let Condition::Named(name) = Condition::read(code).0 =>
                    {
                        self.require_hook(predicate, name, *span);
                    }
                    _ => {}
                }
            }
            for TargetCode { role, code } in &rule.actions {
                match &*role.text {
                    "init" | "after" if !rule.is_lexer_rule() => {
                        self.require_hook(action, trim_action(code), role.span)
                    }
                    "catch" | "finally" => {
                        self.exception_handlers.extend((!code.is_empty()).then(|| role.clone()))
                    }
                    _ => self
                        .warn(GrammarErrorKind::UnusedCode { role: role.text.clone() }, role.span),
                }
            }
        }
        for TargetCode { role, .. } in &grammar.actions {
            self.warn(GrammarErrorKind::UnusedCode { role: role.text.clone() }, role.span);
        }
        for Setting { key, .. } in &grammar.options {
            if matches!(&*key.text, "superClass" | "contextSuperClass" | "TokenLabelType") {
                self.warn(GrammarErrorKind::UnusedCode { role: key.text.clone() }, key.span);
            }
        }
    }
}

/// Assembles the grammar `root`. If it is a parser with no `tokenVocab`, it may use `default_lexer`.
pub(super) fn assemble(
    files: &mut Files,
    root: &Name,
    default_lexer: Option<Name>,
) -> Result<Assembly, GrammarError> {
    let mut findings = Findings::default();
    let mut grammar = files.merged(root)?;
    findings.inspect(&grammar);
    let has_lexer = grammar.rules.iter().any(Rule::is_lexer_rule);
    let vocabulary = vocabulary_of(&grammar);
    if let Some(default) = default_lexer.as_ref().filter(|_| has_lexer || vocabulary.is_some()) {
        let (first, second) = (root.text.clone(), default.text.clone());
        findings.error(GrammarErrorKind::UnrelatedGrammars { first, second }, default.span);
    }
    let (mut tokens, mut lexer) = (TokenTable::default(), None);
    if let Some(name) = vocabulary.or(default_lexer) {
        // A grammar with its own lexer rules imports only the token numbers.
        let unused = &mut Findings::default();
        let findings = if has_lexer { unused } else { &mut findings };
        (tokens, lexer) = import_lexer(files, &name, findings, 0)?;
    }
    if has_lexer || lexer.is_none() && grammar.kind == FileKind::Combined {
        lexer = own_lexer(&mut grammar, &mut tokens, &mut findings)?;
    }
    for name in &grammar.tokens {
        tokens.define(name)?;
    }
    let declared_token_count = tokens.names.len();
    for element in grammar.rules.iter().flat_map(Rule::elements) {
        if let Atom::Token(name) = &element.atom
            && tokens.named(name).is_none()
        {
            tokens.define(&Name { text: name.clone(), span: element.span })?;
            findings.warn(GrammarErrorKind::UndefinedToken { name: name.clone() }, element.span);
        }
    }
    let GrammarFile { name, options, rules, .. } = grammar;
    Ok(Assembly {
        name,
        options,
        parser_rules: rules,
        tokens,
        declared_token_count,
        lexer,
        findings,
    })
}

/// Returns the tokens of `tokenVocab = name`, and their lexer unless they are from a `.tokens`
/// file.
fn import_lexer(
    files: &mut Files,
    name: &Name,
    findings: &mut Findings,
    depth: usize,
) -> Result<(TokenTable, Option<CompiledLexer>), GrammarError> {
    const MAX_CHAIN: usize = 16;
    if depth == MAX_CHAIN {
        let kind = GrammarErrorKind::CircularVocabulary { name: name.text.clone() };
        return Err(GrammarError { kind, span: name.span });
    }
    let mut owner = name.clone();
    if files.find(name)?.is_none() {
        // The lexer of a combined grammar `X` is called `XLexer`.
        owner.text = name.text.strip_suffix("Lexer").unwrap_or(&name.text).into();
        if files.find(&owner)?.is_none_or(|grammar| grammar.kind != FileKind::Combined) {
            return Ok((files.listing(name)?, None));
        }
    }
    let mut grammar = files.merged(&owner)?;
    findings.inspect(&grammar);
    let mut tokens = match vocabulary_of(&grammar) {
        Some(next) => import_lexer(files, &next, &mut Findings::default(), depth + 1)?.0,
        None => TokenTable::default(),
    };
    let lexer = own_lexer(&mut grammar, &mut tokens, findings)?;
    Ok((tokens, lexer))
}

/// Takes the lexer rules out of `grammar`, defines their tokens and compiles them.
fn own_lexer(
    grammar: &mut GrammarFile,
    tokens: &mut TokenTable,
    findings: &mut Findings,
) -> Result<Option<CompiledLexer>, GrammarError> {
    let written: Vec<Rule> = grammar.rules.extract_if(.., |rule| rule.is_lexer_rule()).collect();
    let mut rules = implicit_rules(&grammar.rules, &written);
    rules.extend(written);
    // A `tokens` block is numbered before a lexer grammar's rules, and after a combined one's.
    if grammar.kind != FileKind::Lexer {
        tokens.define_rules(&rules)?;
    }
    for name in &grammar.tokens {
        tokens.define(name)?;
    }
    if grammar.kind == FileKind::Lexer {
        tokens.define_rules(&rules)?;
    }
    let compile = || {
        lexer::check::rules(&rules, &mut findings.errors, &mut findings.warnings);
        lexer::compile(&rules, &grammar.options, &grammar.channels, tokens, &mut findings.errors)
    };
    Ok((!rules.is_empty()).then(compile))
}

/// A rule `T__n : 'literal';` for each literal in a parser rule that no lexer rule defines.
fn implicit_rules(parser_rules: &[Rule], lexer_rules: &[Rule]) -> Vec<Rule> {
    let claimed: FxHashSet<&[u32]> = lexer_rules.iter().filter_map(sole_literal).collect();
    let mut literals = IndexMap::new();
    for element in parser_rules.iter().flat_map(Rule::elements) {
        if let Atom::Literal(literal) = &element.atom
            && !claimed.contains(&literal[..])
        {
            literals.entry(literal).or_insert(element);
        }
    }
    let rule = |(number, element): (usize, &Element)| {
        let span = element.span;
        let element = Element { label: None, repeat: Repeat::Once, ..element.clone() };
        Rule {
            name: Name { text: format_smolstr!("T__{number}"), span },
            doc: None,
            fragment: false,
            mode: None,
            options: Vec::new(),
            actions: Vec::new(),
            alternatives: vec![Alternative {
                doc: None,
                options: Vec::new(),
                elements: vec![element],
                label: None,
                commands: Vec::new(),
                span,
            }],
        }
    };
    literals.into_values().enumerate().map(rule).collect()
}
