//! Converts a rule object, the value of `rule` or of a constraint, to a pattern or a constraint.

use phront_php::{ParseOptions, SyntaxKind};
use phront_syntax::Kind;
use smol_str::SmolStr;

use super::yaml::{MAX_DEPTH, Mapping, YamlNode};
use super::{RuleFileError, RuleFileErrorKind as ErrorKind};
use crate::search::{
    Constraint, Direction, Pattern, PatternOptions, Relation, StopBy, parse_kinds,
};

/// The last two are allowed only in a relation.
const KEYS: &[&str] = &[
    "pattern",
    "kind",
    "regex",
    "constant",
    "value",
    "sideEffects",
    "inside",
    "has",
    "follows",
    "precedes",
    "all",
    "any",
    "not",
    "matches",
    "stopBy",
    "field",
];

/// The number of rule objects in one rule. Each use of a utility counts again.
const MAX_OBJECT_COUNT: usize = 10_000;

/// A rule object, in the form that says most about the nodes that it can match.
enum Condition {
    Pattern(Pattern),
    Kinds(Vec<SyntaxKind>),
    Constraint(Constraint),
}

impl From<Condition> for Constraint {
    fn from(condition: Condition) -> Self {
        match condition {
            Condition::Pattern(pattern) => Self::pattern(pattern),
            Condition::Kinds(kinds) => Self::kinds(kinds),
            Condition::Constraint(constraint) => constraint,
        }
    }
}

pub(super) struct RuleReader<'a> {
    options: &'a ParseOptions,
    utilities: Option<Mapping<'a>>,
    depth: usize,
    object_count: usize,
}

impl<'a> RuleReader<'a> {
    pub(super) fn new(options: &'a ParseOptions, utilities: Option<Mapping<'a>>) -> Self {
        Self { options, utilities, depth: 0, object_count: 0 }
    }

    pub(super) fn read_pattern(
        &mut self,
        node: &'a YamlNode<'a>,
    ) -> Result<Pattern, RuleFileError> {
        let condition = self.read_object(node, false)?;
        self.to_pattern(condition).ok_or_else(|| node.to_error(ErrorKind::NoPattern))
    }

    pub(super) fn read_constraint(
        &mut self,
        node: &'a YamlNode<'a>,
    ) -> Result<Constraint, RuleFileError> {
        self.read_object(node, false).map(Constraint::from)
    }

    fn read_object(
        &mut self,
        node: &'a YamlNode<'a>,
        is_relation: bool,
    ) -> Result<Condition, RuleFileError> {
        (self.depth, self.object_count) = (self.depth + 1, self.object_count + 1);
        if self.depth > MAX_DEPTH || self.object_count > MAX_OBJECT_COUNT {
            return Err(node.to_error(ErrorKind::TooComplex));
        }
        let condition_keys = &KEYS[..KEYS.len() - 2];
        let mapping = node.as_mapping(Some(if is_relation { KEYS } else { condition_keys }))?;
        let mut conditions = Vec::new();
        // In the order of `KEYS`, so that `pattern` provides the captures and cheap tests run first.
        for (key, value) in condition_keys.iter().filter_map(|&key| Some((key, mapping.get(key)?)))
        {
            conditions.push(self.read_entry(key, value)?);
        }
        self.depth -= 1;
        self.combine_all(conditions).ok_or_else(|| node.reject("at least one condition"))
    }

    fn read_entry(
        &mut self,
        key: &str,
        value: &'a YamlNode<'a>,
    ) -> Result<Condition, RuleFileError> {
        let negate_unless =
            |is_kept, constraint: Constraint| if is_kept { constraint } else { !constraint };
        Ok(Condition::Constraint(match key {
            "pattern" => return self.compile_pattern(value).map(Condition::Pattern),
            "kind" => return value.compile(parse_kinds).map(Condition::Kinds),
            "regex" => value.compile(Constraint::regex)?,
            "constant" => negate_unless(value.as_bool()?, Constraint::constant()),
            "value" => value.compile(|code| Constraint::value_of(code, self.options))?,
            "sideEffects" => negate_unless(!value.as_bool()?, Constraint::side_effect_free()),
            "inside" => self.read_relation(Direction::Inside, value)?,
            "has" => self.read_relation(Direction::Has, value)?,
            "follows" => self.read_relation(Direction::Follows, value)?,
            "precedes" => self.read_relation(Direction::Precedes, value)?,
            "not" => !self.read_constraint(value)?,
            "matches" => {
                let name = value.as_str()?;
                let utility = self.utilities.as_ref().and_then(|utilities| utilities.get(name));
                let unknown = || value.to_error(ErrorKind::UnknownUtility { name: name.into() });
                return self.read_object(utility.ok_or_else(unknown)?, false);
            }
            _ => {
                let items = value.as_sequence()?.iter().map(|item| self.read_object(item, false));
                let items = items.collect::<Result<_, _>>()?;
                let combined =
                    if key == "all" { self.combine_all(items) } else { self.combine_any(items) };
                return combined.ok_or_else(|| value.reject("at least one condition"));
            }
        }))
    }

    fn compile_pattern(&self, node: &YamlNode<'_>) -> Result<Pattern, RuleFileError> {
        if node.is_scalar() || node.as_mapping(None).is_err() {
            return node.compile(|text| Pattern::new(text, self.options));
        }
        let mapping = node.as_mapping(Some(&["context", "selector", "strictness"]))?;
        let exact = match mapping.get_str("strictness")? {
            Some("cst") => true,
            Some("smart") | None => false,
            Some(_) => return Err(mapping.require("strictness")?.reject("`smart` or `cst`")),
        };
        let selector = mapping.get("selector").map(|node| match node.compile(parse_kinds)?[..] {
            [kind] => Ok(kind),
            _ => Err(node.reject("one kind of node")),
        });
        let options = PatternOptions { exact, selector: selector.transpose()? };
        mapping
            .require("context")?
            .compile(|text| Pattern::with_options(text, self.options, options))
    }

    fn read_relation(
        &mut self,
        direction: Direction,
        node: &'a YamlNode<'a>,
    ) -> Result<Constraint, RuleFileError> {
        let (inner, mapping) = (self.read_object(node, true)?, node.as_mapping(None)?);
        let stop_by = match mapping.get("stopBy").map(|stop| (stop, stop.as_str())) {
            None | Some((_, Ok("neighbor"))) => StopBy::Neighbor,
            Some((_, Ok("end"))) => StopBy::End,
            Some((stop, Ok(_))) => return Err(stop.reject("`neighbor`, `end` or a rule")),
            Some((stop, Err(_))) => StopBy::Constraint(self.read_constraint(stop)?),
        };
        let field = mapping.get("field").map(read_field).transpose()?;
        if field.is_some() && matches!(direction, Direction::Follows | Direction::Precedes) {
            return Err(mapping
                .require("field")?
                .reject("no `field`: only `inside` and `has` have one"));
        }
        Ok(Constraint::related(Relation { direction, stop_by, field }, inner.into()))
    }

    fn to_pattern(&self, condition: Condition) -> Option<Pattern> {
        match condition {
            Condition::Pattern(pattern) => Some(pattern),
            Condition::Kinds(kinds) if has_only_nodes(&kinds) => {
                Some(Pattern::from_kinds(kinds, self.options))
            }
            _ => None,
        }
    }

    /// The first pattern, or else the first kind, is constrained by the other `conditions`.
    fn combine_all(&self, mut conditions: Vec<Condition>) -> Option<Condition> {
        if conditions.len() < 2 {
            return conditions.pop();
        }
        let has_captures = |it: &Condition| matches!(it, Condition::Pattern(it) if it.capture_names().next().is_some());
        let base = conditions
            .iter()
            .position(has_captures)
            .or_else(|| conditions.iter().position(is_positive));
        let pattern = base.and_then(|index| self.to_pattern(conditions.remove(index)));
        let constraints = conditions.into_iter().map(Constraint::from);
        Some(match pattern {
            Some(pattern) => {
                Condition::Pattern(constraints.fold(pattern, Pattern::with_constraint))
            }
            None => Condition::Constraint(Constraint::all(constraints)),
        })
    }

    fn combine_any(&self, conditions: Vec<Condition>) -> Option<Condition> {
        if conditions.iter().all(is_positive) {
            let patterns = conditions.into_iter().filter_map(|it| self.to_pattern(it));
            return patterns.reduce(Pattern::or).map(Condition::Pattern);
        }
        Some(Condition::Constraint(Constraint::any(conditions.into_iter().map(Constraint::from))))
    }
}

fn read_field(node: &YamlNode<'_>) -> Result<SmolStr, RuleFileError> {
    let name = node.as_str()?;
    match SyntaxKind::schema().is_some_and(|schema| schema.names.contains(&name)) {
        true => Ok(name.into()),
        false => Err(node.to_error(ErrorKind::UnknownField { name: name.into() })),
    }
}

/// Whether `condition` can start a search.
fn is_positive(condition: &Condition) -> bool {
    match condition {
        Condition::Pattern(_) => true,
        Condition::Kinds(kinds) => has_only_nodes(kinds),
        Condition::Constraint(_) => false,
    }
}

fn has_only_nodes(kinds: &[SyntaxKind]) -> bool {
    !kinds.iter().any(|kind| kind.is_token())
}
