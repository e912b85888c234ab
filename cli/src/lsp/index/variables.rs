//! Variables. A variable and its captures in closures are one symbol.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::iter;

use phront::ast::flat::{CallLike, DollarInterpolation, DynamicVariableExpr, Parameter};
use phront::ast::{AstNode, doc_comment, is_name_byte};
use phront::semantic::bindings::{
    Access, Binding, BindingId, BindingKind, Bindings, Callee, DynamicAccess, DynamicReason,
    Occurrence, Role, Scope,
};
use phront::syntax::{Kind, to_text_range};
use phront::{FlatNode, Node, SyntaxKind as K, TextRange, TextSize, Token};

use super::{FileIndex, Receiver, Reference, ReferenceKind};

pub struct Variables<'a> {
    bindings: &'a Bindings<'a>,
    /// For each binding, the outermost one that it captures, or else itself.
    origins: Vec<BindingId>,
    by_origin: HashMap<BindingId, Vec<BindingId>>,
    /// The cache of `resolve_variable_class`, by origin.
    pub(super) classes: RefCell<HashMap<BindingId, Option<Receiver>>>,
}

impl<'a> Variables<'a> {
    pub fn new(bindings: &'a Bindings<'a>) -> Self {
        let mut origins = Vec::from_iter(bindings.iter().map(Binding::id));
        let mut by_origin = HashMap::<_, Vec<_>>::new();
        // The source of a capture is in an earlier scope.
        for binding in bindings.scopes().flat_map(Scope::bindings) {
            let source = binding.capture_source().map_or(binding, Occurrence::binding);
            let origin = origins[source.id().index()];
            origins[binding.id().index()] = origin;
            by_origin.entry(origin).or_default().push(binding.id());
        }
        Self { bindings, origins, by_origin, classes: RefCell::default() }
    }

    pub fn get_origin(&self, binding: Binding<'_>) -> Binding<'a> {
        self.bindings.binding(self.origins[binding.id().index()])
    }

    /// The bindings that have the same origin as `binding`.
    fn list_bindings(&self, binding: Binding<'_>) -> impl Iterator<Item = Binding<'a>> {
        self.by_origin[&self.get_origin(binding).id()].iter().map(|&id| self.bindings.binding(id))
    }

    /// The explicit occurrences of all bindings with the same origin as `binding`.
    pub fn list_occurrences(&self, binding: Binding<'_>) -> impl Iterator<Item = Occurrence<'a>> {
        self.list_bindings(binding).flat_map(Binding::occurrences).filter(|it| !it.is_implicit())
    }

    /// Finds code that may access the variable by a computed name.
    pub fn find_dynamic_access(&self, binding: Binding<'_>) -> Option<DynamicAccess<'a>> {
        let mut visited = HashSet::new();
        let scopes = self.list_bindings(binding).flat_map(|binding| {
            // An arrow function also has the variables that its inner arrow functions capture.
            let source = binding.capture_source().map(Occurrence::scope);
            let outer = iter::successors(binding.scope().parent(), |it| it.parent());
            iter::once(binding.scope())
                .chain(outer.take_while(move |&it| source.is_some_and(|source| source != it)))
        });
        let mut accesses =
            scopes.filter(|it| visited.insert(it.id())).flat_map(Scope::dynamic_accesses);
        accesses.find(|it| it.reason != DynamicReason::FuncGetArgs)
    }

    pub fn find_definition(&self, binding: Binding<'_>) -> Option<TextRange> {
        let definition = self
            .list_occurrences(binding)
            .find(|it| it.is_definition() && it.role() != Role::Capture);
        get_name_range(definition?)
    }
}

/// Returns the range that spells the name of `occurrence`, with or without `$`. There is none if it
/// is implicit, or a string with an escape sequence.
pub fn get_name_range(occurrence: Occurrence<'_>) -> Option<TextRange> {
    let node = occurrence.node();
    let (quoted_name, token) =
        match (DollarInterpolation::cast(node), DynamicVariableExpr::cast(node)) {
            _ if occurrence.is_implicit() => return None,
            (Some(interpolation), _) => {
                (interpolation.inner().map(|it| *it.syntax()), interpolation.name())
            }
            (_, Some(variable)) => (variable.name().map(|it| *it.syntax()), None),
            _ if occurrence.role() == Role::Compact => (Some(node), None),
            _ => return Some(occurrence.text_range()),
        };
    token.map(|it| it.text_range()).or_else(|| {
        let (literal, quote_len) = (quoted_name?, TextSize::new(1));
        let [b'\'' | b'"', text @ .., _] = literal.bytes() else { return None };
        let range = TextRange::at(
            literal.text_range().start() + quote_len,
            TextSize::new(text.len() as u32),
        );
        (*text == occurrence.binding().name()[1..]).then_some(range)
    })
}

/// A variadic parameter collects an argument with its name as it does any other.
pub fn accepts_named_argument(binding: Binding<'_>) -> bool {
    matches!(binding.kind(), BindingKind::Parameter | BindingKind::PromotedParameter)
        && (binding.occurrences().find_map(|it| Parameter::cast(it.node())))
            .is_some_and(|it| it.variadic().is_none())
}

impl<'a> FileIndex<'a> {
    /// Returns the scope of the function in this file that `call` runs.
    pub fn resolve_declared_callee(&self, call: CallLike<'a>) -> Option<Scope<'a>> {
        let Callee::Declared(function) = self.model.resolve_callee(call)? else { return None };
        self.model.bindings().function_scope(function)
    }

    pub(super) fn find_variable_references(&self, binding: Binding<'a>) -> Vec<Reference> {
        let origin = self.variables.get_origin(binding);
        let definition = self.variables.find_definition(origin);
        let convert = |occurrence: Occurrence<'_>| {
            let range = get_name_range(occurrence)?;
            let kind = match (occurrence.role(), occurrence.access()) {
                _ if definition == Some(range) => ReferenceKind::Declaration,
                (Role::Parameter | Role::Static | Role::Global, _) => ReferenceKind::Declaration,
                (Role::Capture, _) | (_, Access::Read | Access::Isset) => ReferenceKind::Read,
                _ => ReferenceKind::Write,
            };
            Some(Reference { range, kind })
        };
        let mut references =
            Vec::from_iter(self.variables.list_occurrences(origin).filter_map(convert));
        if accepts_named_argument(origin) {
            for call in self.root().descendants_of::<CallLike<'_>>() {
                let mut labels = call.arguments().filter_map(|it| it.name());
                if let Some(label) = labels.find(|it| *it.bytes() == origin.name()[1..])
                    && self.resolve_declared_callee(call) == Some(origin.scope())
                {
                    references
                        .push(Reference { range: label.text_range(), kind: ReferenceKind::Read });
                }
            }
        }
        let comments = self.list_doc_comments(origin).into_iter();
        references.extend(comments.flat_map(|it| self.find_comment_references(it, origin.name())));
        references
    }

    /// Finds the variable `name`, which has its `$`, in `comment`.
    pub(super) fn find_comment_references(
        &self,
        comment: TextRange,
        name: &[u8],
    ) -> Vec<Reference> {
        let (start, text) = (usize::from(comment.start()), self.get_source(comment));
        let is_name_at = |&offset: &usize| {
            let rest = text[offset..].strip_prefix(name);
            rest.is_some_and(|it| !it.first().is_some_and(|&it| is_name_byte(it)))
                && !text[..offset].ends_with(b"::")
        };
        let convert = |offset| Reference {
            range: to_text_range(start + offset..start + offset + name.len()),
            kind: ReferenceKind::Comment,
        };
        (0..text.len()).filter(is_name_at).map(convert).collect()
    }

    /// The doc comments in which the name of `origin` denotes it: that of its function if it is a
    /// parameter, and those in the scopes that have the variable.
    fn list_doc_comments(&self, origin: Binding<'a>) -> Vec<TextRange> {
        let (bindings, tokens) = (self.model.bindings(), self.root().tree().tokens());
        let scopes =
            HashSet::<_>::from_iter(self.variables.list_bindings(origin).map(|it| it.scope().id()));
        let range = origin.scope().node().text_range();
        let inner_functions = bindings.scopes().filter(|it| {
            range.contains_range(it.node().text_range()) && !scopes.contains(&it.id())
        });
        // PHP also gives a closure the `@var` comment of an earlier statement.
        let foreign_comments = inner_functions.filter_map(|it| doc_comment(&it.node()));
        let foreign_comments = foreign_comments.filter(|it| it.text_lossy().contains("param"));
        let foreign_comments = HashSet::<_>::from_iter(foreign_comments.map(|it| it.text_range()));
        let is_own = |comment: &TextRange| {
            let is_in_scope = |node: FlatNode<'_>| {
                let scope = node.cast().and_then(|it| bindings.function_scope(it));
                node.kind() != K::ClassBody
                    && scopes.contains(&scope.unwrap_or(bindings.enclosing_scope(node)).id())
            };
            range.contains_range(*comment)
                && !foreign_comments.contains(comment)
                && self.root().node_at(comment.start()).is_some_and(is_in_scope)
        };
        let comments =
            tokens.stored_hidden().iter().filter(|it| K::from_raw(it.kind) == K::DocComment);
        let mut comments = Vec::from_iter(comments.map(|it| it.range).filter(is_own));
        if origin.occurrences().any(|it| it.role() == Role::Parameter) {
            comments.extend(doc_comment(&origin.scope().node()).map(|it| it.text_range()));
        }
        comments
    }
}
