//! Patterns that are a single PHP variable. Replacing only some occurrences of a variable would
//! split it in two, so the occurrences in one scope are skipped together.

use std::collections::{HashMap, HashSet};

use phront_php::SyntaxKind::*;
use phront_php::ast::{self, AstNode};
use phront_php::{FlatNode, FlatToken};
use phront_semantic::SemanticModel;
use phront_semantic::bindings::{Binding, Role};
use phront_syntax::{Element, Node};
use smol_str::SmolStr;

use super::analysis::Analysis;
use super::compile::Program;
use super::finder::{Query, find_matches};
use super::grouping::count_indices;
use super::interpolation::braced_variable_name;
use super::name_uses::NameUses;
use super::{Match, SkipReason};

/// The token that names a variable in `node`, if that is not a `VariableExpr`: a parameter, an item
/// of a `use` list, a static variable, or `${name}` in a string.
pub(super) fn find_name_token(node: FlatNode<'_>) -> Option<FlatToken<'_>> {
    match node.kind() {
        Parameter | Capture | StaticVariable => {
            node.elements().find(|it| it.kind() == Variable).and_then(Element::into_token)
        }
        _ => braced_variable_name(node),
    }
}

/// The name in a `Variable` or `StringVarName` token, without `$`.
pub(super) fn variable_name(token: FlatToken<'_>) -> &[u8] {
    token.bytes().strip_prefix(b"$").unwrap_or(token.bytes())
}

/// A scope's identifier: the index of its node. That of the file is 0.
type ScopeId = usize;

/// The scopes of one variable name in a file. A closure that captures the variable shares the
/// enclosing scope, and a function that declares it `global` shares that of the file.
pub(super) struct VariableScopes {
    /// By node index.
    innermost: Vec<ScopeId>,
    global_scopes: HashSet<ScopeId>,
    /// The scopes in which no occurrence is replaced.
    blocked: HashMap<ScopeId, SkipReason>,
    /// Whether the replacement is a plain variable.
    is_rename: bool,
}

impl VariableScopes {
    /// `new_name` is that of the replacement, if it is a plain variable. Both names are without `$`.
    pub(super) fn new(model: &SemanticModel<'_>, name: &[u8], new_name: Option<&[u8]>) -> Self {
        let (parse, is_rename) = (model.parse(), new_name.is_some());
        let (innermost, global_scopes, blocked) = Default::default();
        let mut scopes = Self { innermost, global_scopes, blocked, is_rename };
        let mut open = Vec::<FlatNode<'_>>::new();
        for node in parse.root().descendants() {
            while open.pop_if(|scope| scope.subtree().end <= node.index()).is_some() {}
            if opens_scope(node, name) {
                open.push(node);
            }
            let scope = open.last().map_or(0, |scope| scope.index());
            scopes.innermost.push(scope);
            if node.kind() == GlobalStmt && has_variable_child(node, name) {
                scopes.global_scopes.insert(scope);
            }
        }
        let uses = NameUses::new(model, name);
        let accesses = uses.find_accesses();
        // `global ${'name'}` also binds the variable of the file.
        for node in &accesses {
            if node.parent().is_some_and(|parent| parent.kind() == GlobalStmt) {
                scopes.global_scopes.insert(scopes.innermost[node.index()]);
            }
        }
        let has_named_argument = uses.has_named_argument();
        for node in parse.root().descendants().filter(|&node| declares(node, name)) {
            scopes.check_declaration(node, name, has_named_argument);
        }
        for node in accesses {
            let reason = || SkipReason::NameInUse { name: String::from_utf8_lossy(name).into() };
            scopes.blocked.entry(scopes.scope_of(node)).or_insert_with(reason);
        }
        if let Some(new_name) = new_name.filter(|&new_name| new_name != name) {
            scopes.block_collisions(model, name, new_name);
        }
        scopes
    }

    /// Blocks each scope in which `new_name` already is a variable.
    fn block_collisions(&mut self, model: &SemanticModel<'_>, name: &[u8], new_name: &[u8]) {
        let has_name = |binding: Binding<'_>, name| binding.name().strip_prefix(b"$") == Some(name);
        let occurrences = || model.bindings().occurrences();
        let renamed = occurrences().filter(|it| has_name(it.binding(), name));
        let renamed: Vec<_> = renamed.map(|it| it.node().index()).collect();
        // A function that does not use the old name keeps its own variable of the new name.
        let collisions =
            occurrences().filter(|it| has_name(it.binding(), new_name)).flat_map(|it| {
                let is_shared = count_indices(&renamed, it.scope().node().subtree()) > 0;
                let global = (it.role() == Role::Global).then(|| model.parse().root());
                is_shared.then(|| it.node()).into_iter().chain(global)
            });
        for node in collisions.chain(NameUses::new(model, new_name).find_accesses()) {
            let reason =
                || SkipReason::CapturesVariable { name: String::from_utf8_lossy(new_name).into() };
            self.blocked.entry(self.scope_of(node)).or_insert_with(reason);
        }
    }

    /// Blocks each scope in which the constraints of `program`, a variable, exclude an occurrence.
    /// `matched_indices` are those of the nodes that its rule matches.
    pub(super) fn block_partial_renames(
        &mut self,
        analysis: &Analysis<'_>,
        program: &Program,
        matched_indices: &HashSet<usize>,
    ) {
        let Some(variable) = program.root_variable() else { return };
        let name = SmolStr::from(String::from_utf8_lossy(variable_name(variable)));
        let mut unconstrained = program.clone();
        unconstrained.constraints.clear();
        let query =
            Query { pattern_index: 0, program_index: 0, program: &unconstrained, anchors: None };
        for found in find_matches(analysis, vec![query]) {
            if !matched_indices.contains(&found.node.index()) {
                let reason = || SkipReason::SplitsVariable { name: name.clone() };
                self.blocked.entry(self.scope_of(found.node)).or_insert_with(reason);
            }
        }
    }

    /// Why the scope of `found` cannot be rewritten.
    pub(super) fn skip_reason(&self, found: &Match<'_>) -> Option<&SkipReason> {
        self.blocked.get(&self.scope_of(found.node))
    }

    pub(super) fn scope_of(&self, node: FlatNode<'_>) -> ScopeId {
        let scope = self.innermost[node.index()];
        if self.global_scopes.contains(&scope) { 0 } else { scope }
    }

    /// Blocks the scope of `node`, which declares `name`, if the declaration cannot be rewritten.
    fn check_declaration(&mut self, node: FlatNode<'_>, name: &[u8], has_named_argument: bool) {
        let name = String::from_utf8_lossy(name).into();
        let reason = match ast::Parameter::cast(node) {
            _ if !self.is_rename => SkipReason::DeclaredVariable { name },
            Some(parameter) if parameter.is_promoted() => SkipReason::PromotedParameter { name },
            Some(_) if has_named_argument => SkipReason::NamedArgument { name },
            _ => return,
        };
        self.blocked.entry(self.scope_of(node)).or_insert(reason);
    }
}

/// Whether `name` inside `node` is another variable than outside.
fn opens_scope(node: FlatNode<'_>, name: &[u8]) -> bool {
    let is_declared_in = |kind| {
        let list = node.children().find(|child| child.kind() == kind);
        list.is_some_and(|list| list.children().any(|item| declares(item, name)))
    };
    match node.kind() {
        FunctionDecl | MethodDecl | PropertyHook => true,
        ClosureExpr => !is_declared_in(CaptureList),
        ArrowFunctionExpr => is_declared_in(ParameterList),
        _ => false,
    }
}

fn declares(node: FlatNode<'_>, name: &[u8]) -> bool {
    match node.kind() {
        Parameter | Capture | StaticVariable => {
            find_name_token(node).is_some_and(|token| variable_name(token) == name)
        }
        GlobalStmt | CatchClause => has_variable_child(node, name),
        _ => false,
    }
}

fn has_variable_child(node: FlatNode<'_>, name: &[u8]) -> bool {
    node.children().any(|child| child.kind() == VariableExpr && &child.bytes()[1..] == name)
}
