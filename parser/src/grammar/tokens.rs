//! Assigns kinds to token names and literals, in the order that ANTLR numbers them.

use phront_syntax::RawKind;
use phront_syntax::lines::LINE_BREAK_CHARS;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::model::{Atom, Element, Name, Repeat, Rule, Span, literal_text};
use super::{GrammarError, GrammarErrorKind, Vocabulary};

/// The kind of ANTLR's token type `number`. Its types count from 1.
pub(super) fn kind_of_type(number: u16) -> Option<RawKind> {
    let kind = RawKind(number.checked_sub(1)?.checked_add(RawKind::FIRST_FREE.0)?);
    (kind <= RawKind::MAX).then_some(kind)
}

#[derive(Clone, Debug, Default)]
pub(super) struct TokenTable {
    /// The name of each kind from [`RawKind::FIRST_FREE`] on.
    pub names: Vec<SmolStr>,
    kinds: FxHashMap<SmolStr, RawKind>,
    /// The token of each literal; none if rules of several modes define it.
    pub literals: FxHashMap<Vec<u32>, Option<RawKind>>,
}

impl TokenTable {
    pub fn named(&self, name: &str) -> Option<RawKind> {
        if name == "EOF" { Some(RawKind::EOF) } else { self.kinds.get(name).copied() }
    }

    /// Returns the kind of `atom`, if it is a token name or a literal.
    pub fn find_atom(&self, atom: &Atom) -> Option<RawKind> {
        match atom {
            Atom::Token(name) => self.named(name),
            Atom::Literal(literal) => *self.literals.get(literal)?,
            _ => None,
        }
    }

    pub fn has(&self, kind: RawKind) -> bool {
        usize::from(kind.0 - RawKind::FIRST_FREE.0) < self.names.len()
    }

    /// The kind of `name`, which is the next free one unless it has one already.
    pub fn define(&mut self, name: &Name) -> Result<RawKind, GrammarError> {
        if let Some(kind) = self.named(&name.text) {
            return Ok(kind);
        }
        let kind = u16::try_from(self.names.len() + 1).ok().and_then(kind_of_type);
        let kind =
            kind.ok_or(GrammarError { kind: GrammarErrorKind::TooManyKinds, span: name.span })?;
        self.names.push(name.text.clone());
        self.kinds.insert(name.text.clone(), kind);
        Ok(kind)
    }

    /// Defines the tokens of lexer rules, and their literal aliases.
    pub fn define_rules(&mut self, rules: &[Rule]) -> Result<(), GrammarError> {
        for rule in rules.iter().filter(|rule| !rule.fragment) {
            let mut commands = rule.alternatives.iter().flat_map(|a| &a.commands);
            // With commands on only some alternatives, the others still make the rule's own token.
            if rule.alternatives.len() > 1
                || !commands.any(|c| matches!(&*c.name.text, "type" | "more"))
            {
                self.define(&rule.name)?;
            }
        }
        let mut modes = FxHashMap::default();
        for (rule, literal) in rules.iter().filter_map(|rule| Some((rule, sole_literal(rule)?))) {
            let mode = rule.mode.as_ref().map(|mode| &mode.text);
            // Within one mode only the first rule can match it.
            let same_mode = *modes.entry(literal).or_insert(mode) == mode;
            match self.literals.get_mut(literal) {
                Some(_) if same_mode => {}
                Some(claimed) => *claimed = None,
                None => {
                    let kind = self.define(&rule.name)?;
                    self.literals.insert(literal.to_vec(), Some(kind));
                }
            }
        }
        Ok(())
    }

    /// The same tokens, as parser rules see them.
    pub fn vocabulary(&self) -> Vocabulary {
        let literals: FxHashMap<RawKind, &[u32]> =
            self.literals.iter().filter_map(|(text, kind)| Some(((*kind)?, &text[..]))).collect();
        let mut vocabulary = Vocabulary::default();
        for (name, kind) in self.names.iter().zip(RawKind::FIRST_FREE.0..) {
            vocabulary
                .add(name, literals.get(&RawKind(kind)).map(|&text| literal_text(text)).as_deref());
        }
        vocabulary
    }

    /// Reads a `.tokens` file, which has lines such as `PLUS=1` and `'+'=1`.
    pub fn from_listing(text: &str, file: u32) -> Result<Self, GrammarError> {
        let mut table = Self::default();
        let mut offset = 0;
        for line in text.split_inclusive(LINE_BREAK_CHARS) {
            let entry = line.trim_start_matches('\u{feff}').trim();
            if !entry.is_empty() && table.add_listed(entry).is_none() {
                let span = Span::new(file, offset..offset + line.trim_end().len());
                let expected = "`NAME=number` or `'literal'=number`";
                let kind = GrammarErrorKind::Unexpected { expected, found: entry.into() };
                return Err(GrammarError { kind, span });
            }
            offset += line.len();
        }
        Ok(table)
    }

    fn add_listed(&mut self, entry: &str) -> Option<()> {
        let (key, number) = entry.rsplit_once('=')?;
        let (key, number) = (key.trim(), number.trim().parse().ok()?);
        let kind = kind_of_type(number)?;
        let unnamed = self.names.len()..usize::from(number);
        self.names.extend(unnamed.map(|index| smol_str::format_smolstr!("T__{index}")));
        if key.len() > 1 && key.starts_with('\'') && key.ends_with('\'') {
            self.literals.insert(super::read::literal(key).ok()?, Some(kind));
        } else if key.starts_with(char::is_alphabetic)
            && key.chars().all(|c| c.is_alphanumeric() || c == '_')
        {
            self.names[usize::from(number) - 1] = key.into();
            self.kinds.insert(key.into(), kind);
        } else {
            return None;
        }
        Some(())
    }
}

/// The literal that parser rules may write for this lexer rule's token.
///
/// The limits on what may follow the literal are ANTLR's. They decide whether a literal in a
/// combined grammar means this token or a new one.
pub(super) fn sole_literal(rule: &Rule) -> Option<&[u32]> {
    let [alternative] = &rule.alternatives[..] else { return None };
    let (Element { atom: Atom::Literal(literal), repeat: Repeat::Once, .. }, rest) =
        alternative.elements.split_first()?
    else {
        return None;
    };
    let commands = &alternative.commands;
    let plain = match rest {
        [] => commands.len() <= 2 && commands.iter().filter(|c| c.argument.is_some()).count() <= 1,
        [Element { atom: Atom::Action(_) | Atom::Predicate(_), .. }] => commands.is_empty(),
        _ => false,
    };
    (plain && !rule.fragment && rule.options.is_empty()).then_some(literal)
}
