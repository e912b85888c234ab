//! Checks that each variable of a match means the same in the replacement, and that the
//! replacement's own variables do not collide with those of the file.

use std::iter::successors;

use phront_php::ast::flat::FunctionLike;
use phront_php::ast::{AstNode, FlatNodeExt, Stmt};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_semantic::SemanticModel;
use phront_semantic::bindings::{
    Access, BindingKind, DynamicReason, Occurrence, Role, Scope, ScopeKind,
};
use phront_semantic::names::RelativeClass;
use phront_syntax::{Element, Node, Token};
use smol_str::SmolStr;

use super::variable_index::is_modification;
use super::{Templates, VariableIndex, list_nodes};
use crate::search::template::Template;
use crate::search::variables::find_name_token;
use crate::search::{Capture, Match, SkipReason};

/// A variable that the replacement has and the pattern does not.
#[derive(Clone, Debug)]
struct NewVariable {
    /// With `$`.
    name: Box<[u8]>,
    /// Whether it belongs to the scope around the match.
    is_free: bool,
    /// Whether the replacement gives it a value regardless of its previous one.
    is_assigned: bool,
    is_parameter: bool,
    is_modified: bool,
    /// Whether the replacement changes its whole value, as `$a .= 1` and `$a++` do.
    is_updated: bool,
}

/// A capture that is inside a function of the pattern or of the replacement.
#[derive(Clone, Debug)]
struct Move {
    name: SmolStr,
    /// The node indices of its dummy in the pattern, and of one in the replacement.
    dummies: [usize; 2],
}

#[derive(Clone, Debug)]
pub(super) struct HygieneCheck {
    new_variables: Vec<NewVariable>,
    moves: Vec<Move>,
    /// The captures that have another number of loops and `switch` statements around them.
    loop_changes: Vec<SmolStr>,
    /// The captures that only the replacement passes by reference.
    reference_arguments: Vec<SmolStr>,
    /// Whether a capture ends up in a function that does not capture variables implicitly.
    isolates_capture: bool,
    /// Whether a capture ends up in a function that has no `$this`.
    pub hides_this: bool,
}

/// How code in a function of a template reaches a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Resolution {
    /// The variable of the scope around the match, with no function in between.
    Outer,
    ByValue,
    ByReference,
    Parameter,
    Local,
}

impl HygieneCheck {
    pub(super) fn new(Templates { pattern, replacement }: Templates<'_>) -> Self {
        let known = list_variables(&pattern.template);
        let mut new_variables = list_variables(replacement);
        new_variables.retain(|variable| known.iter().all(|it| it.name != variable.name));
        // A read of a variable that the replacement assigns needs no value from outside.
        let assigned = Vec::from_iter(
            new_variables
                .iter()
                .filter(|it| it.is_assigned && it.is_free)
                .map(|it| it.name.clone()),
        );
        new_variables.retain(|it| it.is_assigned || !it.is_free || !assigned.contains(&it.name));
        let (mut moves, mut isolates_capture, mut hides_this) = (Vec::new(), false, false);
        let (mut loop_changes, mut reference_arguments) = (Vec::new(), Vec::new());
        let [pattern_model, model] =
            [&pattern.template, replacement].map(|it| SemanticModel::new(&it.snippet.parse));
        for name in pattern.captures.iter().map(|capture| &capture.name) {
            let Some(before) = list_dummies(&pattern.template, name).next() else { continue };
            for after in list_dummies(replacement, name) {
                let [old, new] =
                    [list_functions(&pattern.template, before), list_functions(replacement, after)];
                let count_isolating = |all: &[FunctionLike<'_>]| {
                    all.iter().filter(|it| it.syntax().kind() != K::ArrowFunctionExpr).count()
                };
                loop_changes
                    .extend((count_loops(before) != count_loops(after)).then(|| name.clone()));
                let occurrence = model.bindings().occurrence_at(after);
                let was_read = pattern_model
                    .bindings()
                    .occurrence_at(before)
                    .is_some_and(|it| !is_modification(it));
                if was_read
                    && occurrence.is_some_and(|it| {
                        (it.access(), it.role()) == (Access::Reference, Role::Argument)
                    })
                {
                    reference_arguments.push(name.clone());
                }
                isolates_capture |= count_isolating(&new) > count_isolating(&old);
                hides_this |= new.iter().any(lacks_this) && !old.iter().any(lacks_this);
                if !old.is_empty() || !new.is_empty() {
                    moves.push(Move {
                        name: name.clone(),
                        dummies: [before.index(), after.index()],
                    });
                }
            }
        }
        Self {
            new_variables,
            moves,
            loop_changes,
            reference_arguments,
            isolates_capture,
            hides_this,
        }
    }

    pub(super) fn check_match<'p>(
        &self,
        templates: Templates<'_>,
        found: &Match<'p>,
        variables: &VariableIndex<'_, 'p>,
    ) -> Result<(), SkipReason> {
        for variable in self.new_variables.iter().filter(|it| it.is_free) {
            check_free_variable(variable, variables.find_scope(found.node), variables)?;
        }
        for variable in self.new_variables.iter().filter(|it| it.is_free && it.is_modified) {
            let mut occurrences = variables.list_occurrences(found.subtree());
            if occurrences.any(|it| {
                *it.binding().name() == *variable.name
                    && it.scope() == variables.find_scope(found.node)
            }) {
                return Err(SkipReason::OverwritesVariable {
                    name: to_reported_name(&variable.name),
                });
            }
        }
        for name in &self.loop_changes {
            let is_jump = |it: FlatNode<'_>| matches!(it.kind(), K::BreakStmt | K::ContinueStmt);
            let roots = found.find_capture(name).into_iter().flat_map(list_nodes);
            if roots
                .filter(|it| Stmt::cast(*it).is_some())
                .any(|it| is_jump(it) || it.descendants_in_scope().any(is_jump))
            {
                return Err(SkipReason::ChangesScope { name: name.clone() });
            }
        }
        let mut arguments =
            self.reference_arguments.iter().filter_map(|name| found.find_capture(name));
        let is_reference = |capture: &Capture<'p>| {
            let first = variables.list_occurrences(capture.subtree()).next();
            first.is_some_and(|it| it.access() == Access::Reference)
        };
        if !arguments.all(is_reference) {
            return Err(SkipReason::BecomesReference);
        }
        for Move { name, dummies } in &self.moves {
            let Some(capture) = found.find_capture(name) else { continue };
            let contexts =
                [(&templates.pattern.template, dummies[0]), (templates.replacement, dummies[1])]
                    .map(|(template, dummy)| {
                        let functions =
                            list_functions(template, template.snippet.parse.tree().node(dummy));
                        Context { template, functions, found }
                    });
            if is_bound_to_scope(capture, &contexts, variables) {
                return Err(SkipReason::ChangesScope { name: name.clone() });
            }
            let Some(scope) = list_nodes(capture).next().map(|it| variables.find_scope(it)) else {
                continue;
            };
            for occurrence in
                variables.list_occurrences(capture.subtree()).filter(|it| it.scope() == scope)
            {
                self.check_occurrence(occurrence, &contexts, variables)?;
            }
        }
        Ok(())
    }

    /// Checks one variable of a capture that moves from `before` to `after`.
    fn check_occurrence(
        &self,
        occurrence: Occurrence<'_>,
        [before, after]: &[Context<'_, '_>; 2],
        variables: &VariableIndex<'_, '_>,
    ) -> Result<(), SkipReason> {
        use Resolution::*;
        let variable = occurrence.binding().name();
        match occurrence.binding().kind() {
            BindingKind::This if after.hides_this() && !before.hides_this() => {
                return Err(SkipReason::MissingClassContext { keyword: "$this" });
            }
            BindingKind::This | BindingKind::Superglobal => return Ok(()),
            _ => {}
        }
        let name = || to_reported_name(variable);
        let mut new_variables = self.new_variables.iter().filter(|it| *it.name == *variable);
        let is_outer = || variables.has_variable(variables.find_scope(before.found.node), variable);
        match (before.resolve(variable), after.resolve(variable)) {
            (_, Parameter) if new_variables.clone().any(|it| it.is_parameter) => {
                Err(SkipReason::CapturesVariable { name: name() })
            }
            (Parameter | Local, Outer | ByValue | ByReference) if is_outer() => {
                Err(SkipReason::CapturesVariable { name: name() })
            }
            (Outer | ByValue | ByReference | Parameter, Local) | (ByReference, ByValue) => {
                Err(SkipReason::NotImported { name: name() })
            }
            (Outer, ByValue) if is_modification(occurrence) => {
                Err(SkipReason::NotImported { name: name() })
            }
            (ByValue, Outer | ByReference) if is_modification(occurrence) => {
                Err(SkipReason::OverwritesVariable { name: name() })
            }
            (_, Local | Parameter) if new_variables.any(|it| it.is_assigned && !it.is_free) => {
                Err(SkipReason::OverwritesVariable { name: name() })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check_nesting(&self, outer: &Self) -> Result<(), SkipReason> {
        for variable in self.new_variables.iter().filter(|it| it.is_free) {
            let name = to_reported_name(&variable.name);
            if outer.new_variables.iter().any(|it| it.is_assigned && it.name == variable.name) {
                return Err(SkipReason::CapturesVariable { name });
            } else if outer.isolates_capture && !variable.is_assigned {
                return Err(SkipReason::NotImported { name });
            }
        }
        Ok(())
    }
}

/// Checks a `variable` that the replacement uses directly in `scope`.
fn check_free_variable(
    variable: &NewVariable,
    scope: Scope<'_>,
    variables: &VariableIndex<'_, '_>,
) -> Result<(), SkipReason> {
    let name = || to_reported_name(&variable.name);
    let has_variable = |scope: &Scope<'_>| variables.has_variable(*scope, &variable.name);
    if variable.is_assigned {
        let is_dynamic = scope.dynamic_accesses().any(|it| it.reason != DynamicReason::FuncGetArgs);
        let is_free = !is_dynamic && !has_variable(&scope);
        return if is_free { Ok(()) } else { Err(SkipReason::OverwritesVariable { name: name() }) };
    }
    if variable.is_updated && has_variable(&scope) {
        return Err(SkipReason::OverwritesVariable { name: name() });
    }
    // The nearest scope that has the variable must be reachable through arrow functions.
    let is_anonymous =
        |it: &Scope<'_>| matches!(it.kind(), ScopeKind::Closure | ScopeKind::ArrowFunction);
    let scopes = successors(Some(scope), |it| it.parent().filter(|_| is_anonymous(it)));
    let mut inner_scopes = scopes.clone().take_while(|it| !has_variable(it));
    if inner_scopes.any(|it| it.kind() == ScopeKind::Closure)
        && scopes.clone().any(|it| has_variable(&it))
    {
        return Err(SkipReason::NotImported { name: name() });
    }
    Ok(())
}

/// Whether `capture` has code such as `yield` or `compact()`, and gets another enclosing function.
fn is_bound_to_scope(
    capture: &Capture<'_>,
    contexts: &[Context<'_, '_>; 2],
    variables: &VariableIndex<'_, '_>,
) -> bool {
    let [old, new] =
        [0, 1].map(|it| Vec::from_iter(contexts[it].functions.iter().map(|it| it.syntax().kind())));
    let Some(first) = list_nodes(capture).next().filter(|_| old != new) else { return false };
    let (scope, nodes) = (variables.find_scope(first), capture.subtree());
    let uses_function = |node: FlatNode<'_>| match node.kind() {
        K::MagicConstantExpr => ["__function__", "__method__"]
            .iter()
            .any(|it| node.bytes().eq_ignore_ascii_case(it.as_bytes())),
        kind => matches!(
            kind,
            K::YieldExpr | K::YieldFromExpr | K::ReturnStmt | K::StaticStmt | K::GlobalStmt
        ),
    };
    let uses_class = |node: FlatNode<'_>| {
        node.bytes() == b"$this"
            || (node.kind() == K::Name && RelativeClass::named(node.bytes()).is_some())
    };
    let [old_methods, new_methods] =
        [&old, &new].map(|it| it.iter().filter(|&&it| it == K::MethodDecl).count());
    if old_methods != new_methods
        && list_nodes(capture).flat_map(|it| it.descendants()).any(uses_class)
    {
        return true;
    }
    let mut roots = list_nodes(capture).filter(|root| !root.starts_scope());
    scope
        .dynamic_accesses()
        .any(|it| it.reason != DynamicReason::Globals && nodes.contains(&it.node.index()))
        || variables
            .list_occurrences(nodes)
            .any(|it| it.role() == Role::Compact && it.scope() == scope)
        || (old.len() != new.len()
            && roots.any(|it| uses_function(it) || it.descendants_in_scope().any(uses_function)))
}

/// The position of a capture in a template.
struct Context<'a, 'p> {
    template: &'a Template,
    /// Innermost first.
    functions: Vec<FunctionLike<'a>>,
    found: &'a Match<'p>,
}

impl Context<'_, '_> {
    fn resolve(&self, variable: &[u8]) -> Resolution {
        let mut resolution = Resolution::Outer;
        for function in &self.functions {
            let parameters = function.parameter_list().map(|it| *it.syntax());
            if self.find_declaration(parameters, variable).is_some() {
                return Resolution::Parameter;
            }
            let is_reference = match function {
                FunctionLike::ArrowFunctionExpr(_) => Some(false),
                FunctionLike::ClosureExpr(closure) => {
                    self.find_declaration(closure.capture_list().map(|it| *it.syntax()), variable)
                }
                _ => None,
            };
            resolution = match is_reference {
                None => return Resolution::Local,
                Some(true) if resolution != Resolution::ByValue => Resolution::ByReference,
                Some(_) => Resolution::ByValue,
            };
        }
        resolution
    }

    /// If a parameter or `use` list declares `variable`, returns whether it does so by reference.
    fn find_declaration(&self, list: Option<FlatNode<'_>>, variable: &[u8]) -> Option<bool> {
        let is_reference =
            |it: FlatNode<'_>| it.fields().any(|(label, _)| label == Some("by_reference"));
        list?.children().find_map(|item| {
            let token = find_name_token(item)?;
            let Some(metavariable) = self.template.metavariable_at(token.text_range()) else {
                return (token.bytes() == variable).then(|| is_reference(item));
            };
            self.found.find_capture(&metavariable.key())?.elements.iter().find_map(|element| {
                let (name, is_captured_reference) = match *element {
                    Element::Node(node) => (
                        find_name_token(node).map_or(node.bytes(), |it| it.bytes()),
                        is_reference(node),
                    ),
                    Element::Token(token) => (token.bytes(), false),
                };
                (name == variable).then(|| is_captured_reference || is_reference(item))
            })
        })
    }

    fn hides_this(&self) -> bool {
        self.functions.iter().any(lacks_this)
    }
}

fn lacks_this(function: &FunctionLike<'_>) -> bool {
    match function {
        FunctionLike::ClosureExpr(closure) => closure.static_keyword().is_some(),
        FunctionLike::ArrowFunctionExpr(arrow) => arrow.static_keyword().is_some(),
        FunctionLike::MethodDecl(method) => method.modifier_set().is_static,
        FunctionLike::FunctionDecl(_) => true,
        FunctionLike::PropertyHook(_) => false,
    }
}

/// The occurrences of PHP variables in `template`, apart from `$this` and the superglobals.
fn list_variables(template: &Template) -> Vec<NewVariable> {
    let model = SemanticModel::new(&template.snippet.parse);
    let occurrences = model.bindings().occurrences().filter(|it| {
        !it.is_implicit()
            && !template.is_in_metavariable(it.text_range())
            && !matches!(it.binding().kind(), BindingKind::This | BindingKind::Superglobal)
    });
    let variables = occurrences.map(|it| NewVariable {
        name: it.binding().name().into(),
        is_free: it.scope().parent().is_none()
            || (it.binding().kind() == BindingKind::Capture && it.role() != Role::Capture),
        is_assigned: matches!(it.access(), Access::Write | Access::Reference | Access::Unset)
            && !it.is_partial()
            && it.role() != Role::Capture,
        is_modified: is_modification(it),
        is_updated: it.access() == Access::ReadWrite && !it.is_partial(),
        is_parameter: it.role() == Role::Parameter,
    });
    variables.collect()
}

/// The dummies of the metavariable `name` that are code, as opposed to declarations of variables.
fn list_dummies<'t>(template: &'t Template, name: &'t str) -> impl Iterator<Item = FlatNode<'t>> {
    let metavariables = template.metavariables.iter().filter(move |it| it.key() == name);
    let dummies = metavariables.filter_map(|it| template.find_dummy(it)?.into_node());
    dummies.filter(|dummy| !matches!(dummy.kind(), K::Parameter | K::Capture))
}

fn count_loops(node: FlatNode<'_>) -> usize {
    let is_loop = |it: &FlatNode<'_>| {
        matches!(
            it.kind(),
            K::ForStmt | K::ForeachStmt | K::WhileStmt | K::DoWhileStmt | K::SwitchStmt
        )
    };
    node.ancestors().filter(is_loop).count()
}

/// The functions of `template` around `node`, innermost first.
fn list_functions<'t>(template: &Template, node: FlatNode<'t>) -> Vec<FunctionLike<'t>> {
    let ancestors = node.ancestors().skip(1);
    let inside = ancestors.filter(|it| template.snippet.range.contains_range(it.text_range()));
    inside.filter_map(FunctionLike::cast).collect()
}

pub(super) fn to_reported_name(variable: &[u8]) -> SmolStr {
    String::from_utf8_lossy(&variable[1..]).into()
}
