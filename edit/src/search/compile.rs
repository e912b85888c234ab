//! Compiles a pattern's tree to steps for the matcher, one for each of its nodes and tokens.

use phront_php::ast::{self, AstNode, Expr};
use phront_php::{FlatNode, FlatToken, SyntaxKind};
use phront_semantic::names::FullName;
use phront_syntax::{Element, Node, Token};
use smol_str::SmolStr;

use super::class_pattern::ClassPattern;
use super::classify::classify_kind;
use super::equality::{has_fixed_text, split_words, to_full_name};
use super::items::{Item, items, select_items, strip_parentheses};
use super::metavariable::Metavariable;
use super::parameter::select_children;
use super::template::Template;
use super::variables::variable_name;
use super::{Constraint, PatternError};
use crate::edit::position::{is_string, takes_name};
use crate::edit::snippet::Category;

/// Each step but `Many` consumes one child of the node that was entered last.
#[derive(Clone, Debug)]
pub(super) enum Step {
    /// Enters a node of either kind.
    Enter { kinds: [SyntaxKind; 2], children: Children },
    /// Leaves a node that has no children left.
    Leave,
    /// The token of the pattern that has this index.
    Token(usize),
    /// The PHP variable whose token in the pattern has this index.
    Variable(usize),
    /// The string or integer whose node in the pattern has this index.
    Literal(usize),
    /// A name. One that `is_rooted` starts with a backslash, and is compared after name resolution.
    Name { name: FullName, is_rooted: bool },
    /// `$A`.
    One { accepts: Accepts, binding: Binding },
    /// `$$$A`: any number of children with this label.
    Many { label: Option<&'static str>, binding: Binding },
}

/// The children of an entered node that the next steps consume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Children {
    All,
    /// All, with the named arguments sorted by name.
    Unordered,
    /// The items of an array, so that `array()` equals `[]`.
    Items,
    /// Those of a parameter, without the parts that the pattern lacks.
    Parameter {
        ignores_attributes: bool,
        ignores_reference: bool,
    },
}

/// What `$A` can match.
#[derive(Clone, Copy, Debug)]
pub(super) enum Accepts {
    /// A value or a name, but not `name: $a`, `...$a`, `&$a` or `$key => $a`.
    Expression,
    /// The same, for `($A)`: parentheses are optional, and not captured.
    Parenthesized,
    /// An interpolated part of a string.
    Interpolation,
    /// Any node, or else any token, with this label.
    Labelled(Option<&'static str>, bool),
}

/// What a step does with the code that it consumes. The index is that of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Set(usize),
    Compare(usize),
}

/// A metavariable of the pattern.
#[derive(Clone, Debug)]
pub(super) struct CaptureInfo {
    pub name: SmolStr,
    pub is_variadic: bool,
    /// The step that sets it.
    pub first_step: usize,
    /// The last step that compares it, or else `first_step`.
    pub last_step: usize,
    /// Whether a constraint or a message uses it.
    pub is_inspected: bool,
}

/// What a program is matched against.
#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// One node.
    Node,
    /// Adjacent statements or members. The steps before this index match the first one.
    Sequence { second_step: usize },
    /// A reference to a class.
    Class(ClassPattern),
    /// Any node of [`Program::kinds`].
    Kind,
}

/// A pattern, compiled as one category of code.
#[derive(Clone, Debug)]
pub(super) struct Program {
    pub template: Template,
    /// The node indices of the code to match in `template`.
    root_indices: Vec<usize>,
    pub category: Category,
    pub shape: Shape,
    /// The kinds of node at which a match can start.
    pub kinds: Vec<SyntaxKind>,
    pub steps: Vec<Step>,
    pub captures: Vec<CaptureInfo>,
    /// Each applies to the named capture, or else to the match.
    pub constraints: Vec<(Option<SmolStr>, Constraint)>,
    /// The words that every match contains, in lower case, longest first.
    pub words: Vec<Vec<u8>>,
    /// Whether parentheses and quotes are significant.
    pub is_exact: bool,
}

impl Program {
    /// Compiles the node of `template` that has the index `selected`, or else all of it.
    pub(super) fn new(
        template: Template,
        selected: Option<usize>,
        is_exact: bool,
    ) -> Result<Self, PatternError> {
        let snippet = &template.snippet;
        let selected = selected.map(|index| snippet.parse.tree().node(index));
        let roots = selected.map_or_else(|| snippet.roots(), |node| vec![node]);
        let category = selected.map_or(snippet.category, |node| classify_kind(node.kind()));
        let &first = roots.first().ok_or(PatternError::NotSingleNode)?;
        let (mut steps, mut captures, mut root_steps) = (Vec::new(), Vec::new(), Vec::new());
        for &root in &roots {
            root_steps.push(steps.len());
            compile_root(&template, root, is_exact, &mut steps, &mut captures)?;
        }
        if let Step::Enter { kinds: [SyntaxKind::Parameter, _], children } = &mut steps[0]
            && !is_exact
        {
            *children = select_children(&template, first);
        }
        // A final `$$$` takes the rest of the list.
        if matches!(steps.last(), Some(Step::Many { .. })) {
            steps.push(Step::Leave);
        }
        let class =
            (category == Category::Type).then(|| ClassPattern::from_node(first, &snippet.parse));
        let shape = match (class.flatten(), root_steps.get(1)) {
            (Some(class), _) if template.metavariables.is_empty() => Shape::Class(class),
            (_, Some(&second_step)) => Shape::Sequence { second_step },
            _ => Shape::Node,
        };
        let (kinds, words) = (list_root_kinds(&steps[0], category), list_words(&template, &steps));
        let (root_indices, constraints) = (roots.iter().map(|it| it.index()).collect(), Vec::new());
        Ok(Self {
            template,
            root_indices,
            category,
            shape,
            kinds,
            steps,
            captures,
            constraints,
            words,
            is_exact,
        })
    }

    /// `template` is any code without metavariables.
    pub(super) fn from_kind(template: Template, kind: SyntaxKind, category: Category) -> Self {
        let root_indices = template.snippet.roots().iter().map(|it| it.index()).collect();
        let (shape, kinds, is_exact) = (Shape::Kind, vec![kind], false);
        let (steps, captures, constraints, words) = Default::default();
        Self {
            template,
            root_indices,
            category,
            shape,
            kinds,
            steps,
            captures,
            constraints,
            words,
            is_exact,
        }
    }

    pub(super) fn roots(&self) -> Vec<FlatNode<'_>> {
        self.root_indices
            .iter()
            .map(|&index| self.template.snippet.parse.tree().node(index))
            .collect()
    }

    pub(super) fn add_constraint(&mut self, name: Option<&str>, constraint: Constraint) {
        for capture in &mut self.captures {
            capture.is_inspected |=
                name == Some(&capture.name) || constraint.capture_names.contains(&capture.name);
        }
        self.constraints.push((name.map(SmolStr::new), constraint));
    }

    /// The variable, if the whole pattern is one PHP variable.
    pub(super) fn root_variable(&self) -> Option<FlatToken<'_>> {
        match *self.steps.first()? {
            Step::Variable(index) => Some(self.template.snippet.parse.tree().token(index)),
            _ => None,
        }
    }
}

fn compile_root(
    template: &Template,
    root: FlatNode<'_>,
    is_exact: bool,
    steps: &mut Vec<Step>,
    captures: &mut Vec<CaptureInfo>,
) -> Result<(), PatternError> {
    let label = root.field_name().filter(|_| Expr::cast(root).is_none());
    // `None` is the end of a node.
    let mut pending = vec![Some(Item { label, element: Element::Node(root) })];
    while let Some(next) = pending.pop() {
        let Some(Item { label, element: written }) = next else {
            steps.push(Step::Leave);
            continue;
        };
        // In `($f)()` and `new ($c)`, the parentheses exclude a name.
        let element = match written {
            Element::Node(node) if !is_exact && node != root && !takes_name(&node) => {
                Element::Node(strip_parentheses(node))
            }
            _ => written.clone(),
        };
        let is_parenthesized = element.text_range() != written.text_range();
        let step = match (template.metavariable_at(element.text_range()), element) {
            (Some(metavariable), _) if metavariable.is_variadic && steps.is_empty() => {
                return Err(PatternError::NotSingleNode);
            }
            (Some(metavariable), element) => {
                let binding = bind_capture(captures, metavariable, steps.len())?;
                match metavariable.is_variadic {
                    true => Step::Many { label, binding },
                    false if is_parenthesized => {
                        Step::One { accepts: Accepts::Parenthesized, binding }
                    }
                    false => Step::One { accepts: classify_dummy(label, &element), binding },
                }
            }
            (None, Element::Token(token)) => Step::Token(token.index()),
            (None, Element::Node(node)) if node.kind() == SyntaxKind::VariableExpr => {
                Step::Variable(node.token_indices().start)
            }
            (None, Element::Node(node)) if is_literal(node) => Step::Literal(node.index()),
            (None, Element::Node(node)) => match ast::Name::cast(node) {
                Some(name) => {
                    let text = name.text();
                    Step::Name {
                        name: to_full_name(node, &text),
                        is_rooted: text.starts_with(b"\\"),
                    }
                }
                None => {
                    // A pattern that is `array(...)` as a whole is about that syntax.
                    let is_long_array = node == root && !node.bytes().starts_with(b"[");
                    compile_node(template, node, !is_exact && !is_long_array, &mut pending)
                }
            },
        };
        steps.push(step);
    }
    Ok(())
}

fn list_root_kinds(first_step: &Step, category: Category) -> Vec<SyntaxKind> {
    use SyntaxKind::*;
    match *first_step {
        Step::Enter { kinds: [IndexExpr, _], .. } => vec![IndexExpr, DollarInterpolation],
        Step::Enter { kinds: [kind, other], .. } if kind == other => vec![kind],
        Step::Enter { kinds, .. } => kinds.into(),
        Step::Variable(_) => {
            vec![VariableExpr, Parameter, Capture, StaticVariable, DollarInterpolation]
        }
        Step::Name { .. } => vec![Name],
        _ => SyntaxKind::ALL.iter().copied().filter(|&it| classify_kind(it) == category).collect(),
    }
}

/// The words that every match contains, in lower case. The longest come first, since they are the
/// most likely to reject a file.
fn list_words(template: &Template, steps: &[Step]) -> Vec<Vec<u8>> {
    let (tree, mut words) = (template.snippet.parse.tree(), Vec::new());
    for step in steps {
        match *step {
            Step::Name { ref name, .. } => words.push(name.short_name()),
            Step::Token(index) => words.extend(
                Some(tree.token(index)).filter(|&it| has_fixed_text(it)).map(|it| it.bytes()),
            ),
            // In a string, `${a}` has no `$` before the name, and `$a[key]` has no quotes.
            Step::Variable(index) => words.push(variable_name(tree.token(index))),
            Step::Literal(index) => words.extend(split_words(tree.node(index).bytes())),
            _ => {}
        }
    }
    let mut words: Vec<_> = words.into_iter().map(<[u8]>::to_ascii_lowercase).collect();
    words.sort_by(|a, b| b.len().cmp(&a.len()).then_with(|| a.cmp(b)));
    words.dedup();
    words
}

/// Whether `node` is a string or an integer, which can also be the bare key of `"$a[key]"`.
fn is_literal(node: FlatNode<'_>) -> bool {
    let is_integer = |node: FlatNode<'_>| node.kind() == SyntaxKind::IntegerLiteral;
    match node.kind() {
        SyntaxKind::UnaryExpr => {
            node.start_token().is_some_and(|sign| sign.kind() == SyntaxKind::Minus)
                && node.children().all(is_integer)
        }
        kind => kind == SyntaxKind::StringLiteral || is_integer(node),
    }
}

fn compile_node<'p>(
    template: &Template,
    node: FlatNode<'p>,
    ignores_brackets: bool,
    pending: &mut Vec<Option<Item<'p>>>,
) -> Step {
    let children: Vec<_> = items(node).collect();
    let metavariable = |item: &Item<'_>| template.metavariable_at(item.element.text_range());
    let has_unknown_name = |item: &Item<'_>| match item.element {
        Element::Node(named) if named.kind() == SyntaxKind::NamedArgument => {
            items(named).next().is_some_and(|name| metavariable(&name).is_some())
        }
        _ => metavariable(item).is_some_and(|metavariable| metavariable.is_variadic),
    };
    let is_named = |item: &Item<'_>| item.element.kind() == SyntaxKind::NamedArgument;
    let selection = match node.kind() {
        SyntaxKind::ArrayExpr if ignores_brackets => Children::Items,
        _ if children.iter().any(is_named) && !children.iter().any(has_unknown_name) => {
            Children::Unordered
        }
        _ => Children::All,
    };
    let children = select_items(node, selection);
    // `$CLASS::$NAME` parses as a static property, but `$NAME` can be a constant's too.
    let other_kind = match node.kind() {
        SyntaxKind::StaticPropertyExpr if children.last().and_then(metavariable).is_some() => {
            SyntaxKind::ClassConstantExpr
        }
        kind => kind,
    };
    pending.push(None);
    pending.extend(children.into_iter().rev().map(Some));
    Step::Enter { kinds: [node.kind(), other_kind], children: selection }
}

fn classify_dummy(label: Option<&'static str>, dummy: &Element<FlatNode<'_>>) -> Accepts {
    let &Element::Node(node) = dummy else { return Accepts::Labelled(label, false) };
    match node.parent().map(|parent| parent.kind()) {
        Some(kind) if is_string(kind) => Accepts::Interpolation,
        Some(SyntaxKind::ForeachStmt) => Accepts::Labelled(label, true),
        _ if Expr::cast(node).is_some() => Accepts::Expression,
        _ => Accepts::Labelled(label, true),
    }
}

fn bind_capture(
    captures: &mut Vec<CaptureInfo>,
    metavariable: &Metavariable,
    step: usize,
) -> Result<Binding, PatternError> {
    let (name, is_variadic) = (metavariable.key(), metavariable.is_variadic);
    match captures.iter().position(|known| known.name == name) {
        Some(known) if captures[known].is_variadic != is_variadic => {
            Err(PatternError::MixedArity { name })
        }
        Some(known) => {
            captures[known].last_step = step;
            Ok(Binding::Compare(known))
        }
        None => {
            let (first_step, last_step, is_inspected) = (step, step, false);
            captures.push(CaptureInfo { name, is_variadic, first_step, last_step, is_inspected });
            Ok(Binding::Set(captures.len() - 1))
        }
    }
}
