//! What a rule can ask about the file, and how it reports.

use std::any::Any;
use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;

use phront_edit::edit::{Editor, Fix};
use phront_php::ast::AstNode;
use phront_php::ast::flat::{CallExpr, Expr};
use phront_php::{FlatNode, PhpVersion, SyntaxKind, VersionSupport};
use phront_semantic::bindings::Callee;
use phront_semantic::builtins::BuiltinFunction;
use phront_semantic::eval::{EvalErrorKind, Value};
use phront_semantic::{Parse, SemanticModel};
use phront_syntax::{Node, TextRange};

use super::kind_index::KindIndex;
use super::rule_set::Entry;
use super::{OptionValue, Rule};
use crate::finding::{Applicability, Finding, Violation};

/// The number of fixes that may enclose one that is computed. A fix that replaces a node copies its
/// text, so without a limit nested findings would take quadratic time.
const MAX_FIX_DEPTH: usize = 4;

/// The file that a [`Rule`] checks.
pub struct Context<'p> {
    parse: &'p Parse,
    model: SemanticModel<'p>,
    pub(super) entries: &'p [Entry],
    /// The index in `entries` of the running rule.
    pub(super) rule_index: Cell<usize>,
    /// Each finding with the index of its rule.
    pub(super) findings: RefCell<Vec<(usize, Finding)>>,
    /// `None` if the caller needs no fixes.
    editor: Option<OnceCell<Editor<'p>>>,
    /// The ranges that earlier fixes replace and that contain the last finding with a fix.
    enclosing_fixes: RefCell<Vec<TextRange>>,
    /// The node index of the last resolved call, and the result.
    last_call: Cell<Option<(usize, Option<BuiltinFunction>)>>,
    oldest_version: Option<PhpVersion>,
    pub(super) version_support: VersionSupport<'p>,
    shared_values: RefCell<Vec<Rc<dyn Any>>>,
    /// If `model` skips functions, the context of the whole file, which answers the queries.
    pub(super) whole_file: Option<Box<Self>>,
    /// The queries that `whole_file` has answered.
    pub(super) queries: RefCell<Vec<Query>>,
    /// The bit set of the arguments of [`Context::supports`].
    pub(super) queried_versions: Cell<u32>,
    /// Whether an evaluation exceeded the size limit, which all evaluations of a file share.
    pub(super) has_exceeded_limit: Cell<bool>,
}

type QueryCheck = dyn for<'p> Fn(&Context<'p>, FlatNode<'p>) -> bool + Send + Sync;

/// A call of [`Context::query_file`].
pub(super) struct Query {
    pub node_index: usize,
    pub rule_index: usize,
    /// Repeats the query, and compares its result with the recorded one.
    pub has_same_result: Box<QueryCheck>,
}

impl<'p> Context<'p> {
    pub(super) fn new(
        parse: &'p Parse,
        model: SemanticModel<'p>,
        entries: &'p [Entry],
        needs_fixes: bool,
    ) -> Self {
        Self {
            parse,
            model,
            entries,
            rule_index: Cell::default(),
            findings: RefCell::default(),
            editor: needs_fixes.then(OnceCell::new),
            enclosing_fixes: RefCell::default(),
            last_call: Cell::default(),
            oldest_version: parse.options().version_range().map(|range| *range.start()),
            version_support: parse.version_support(),
            shared_values: RefCell::default(),
            whole_file: None,
            queries: RefCell::default(),
            queried_versions: Cell::default(),
            has_exceeded_limit: Cell::default(),
        }
    }

    /// The parsed file.
    pub fn parse(&self) -> &'p Parse {
        self.parse
    }

    /// The bytes of the source in `range`.
    ///
    /// # Panics
    /// If `range` is not within the source.
    pub fn source_at(&self, range: TextRange) -> &'p [u8] {
        &self.parse.source()[std::ops::Range::from(range)]
    }

    /// The semantic model, which all rules share.
    pub fn model(&self) -> &SemanticModel<'p> {
        &self.model
    }

    /// The running rule.
    pub fn rule(&self) -> &'p Rule {
        &self.get_entry().rule
    }

    /// Reports a violation of the running rule.
    pub fn report(
        &self,
        range: TextRange,
        message: impl Into<Cow<'static, str>>,
    ) -> Report<'_, 'p> {
        let Entry { rule, level, .. } = self.get_entry();
        let finding = Finding::new(Violation::new(rule.code, message), range);
        let mut findings = self.findings.borrow_mut();
        findings.push((self.rule_index.get(), finding.with_severity(level.to_severity())));
        Report { context: self, index: findings.len() - 1 }
    }

    /// The newest PHP version that the project supports, which the file was parsed as.
    pub fn newest_version(&self) -> PhpVersion {
        self.parse.options().version
    }

    /// The oldest PHP version that the project supports, if a version is configured.
    pub fn oldest_version(&self) -> Option<PhpVersion> {
        self.oldest_version
    }

    /// Whether a fix may use what `version` introduced: the oldest supported version has it or, if
    /// no version is configured, the file already needs `version` or a later one.
    pub fn supports(&self, version: PhpVersion) -> bool {
        let file = self.whole_file.as_deref().unwrap_or(self);
        file.queried_versions.update(|versions| versions | 1 << version as u32);
        file.version_support.includes(version)
    }

    /// The value of `expr`, if it is constant.
    pub fn evaluate(&self, expr: Expr<'p>) -> Option<Value> {
        self.query_file(*expr.syntax(), |file, node| {
            let result = file.model.evaluate(Expr::cast(node)?);
            if result.as_ref().is_err_and(|error| error.kind == EvalErrorKind::TooLarge) {
                file.has_exceeded_limit.set(true);
            }
            Some(result.ok()?.value)
        })
    }

    /// Returns the result of `query` for the whole file and `node`, which is in the code being checked.
    ///
    /// This is how a [local](Rule::is_local) rule reads the rest of the file. After an edit, an
    /// [`IncrementalLinter`](crate::IncrementalLinter) repeats `query`, and checks the function around
    /// `node` again if the result differs. `query` must not report, nor capture an offset or an index.
    ///
    /// ```
    /// use phront::SyntaxKind::{EvalExpr, InlineHtmlStmt};
    /// use phront::Node;
    /// use phront::lint::{Example, Rule};
    ///
    /// const EVAL_IN_TEMPLATE: Rule = Rule {
    ///     code: "eval-in-template",
    ///     examples: &[Example::reported("eval($a); ?><br>"), Example::accepted("eval($a);")],
    ///     is_local: true,
    ///     kinds: &[EvalExpr],
    ///     check: |context, node| {
    ///         let is_template = context.query_file(node, |file, _| file.contains_kind(InlineHtmlStmt));
    ///         is_template.then(|| _ = context.report(node.text_range(), "`eval` in a template"))
    ///     },
    ///     ..Rule::DEFAULT
    /// };
    /// EVAL_IN_TEMPLATE.test_examples()?;
    /// # Ok::<(), phront::lint::ExampleError>(())
    /// ```
    pub fn query_file<T: Clone + PartialEq + Send + Sync + 'static>(
        &self,
        node: FlatNode<'p>,
        query: impl for<'q> Fn(&Context<'q>, FlatNode<'q>) -> T + Send + Sync + 'static,
    ) -> T {
        let (file, rule_index) =
            (self.whole_file.as_deref().unwrap_or(self), self.rule_index.get());
        file.rule_index.set(rule_index);
        let result = query(file, node);
        if self.whole_file.is_some() {
            let expected = result.clone();
            self.queries.borrow_mut().push(Query {
                node_index: node.index(),
                rule_index,
                has_same_result: Box::new(move |file, node| query(file, node) == expected),
            });
        }
        result
    }

    /// The file's nodes of this `kind`, in source order. All rules share one index of them.
    pub fn nodes_of_kind(&self, kind: SyntaxKind) -> impl Iterator<Item = FlatNode<'p>> + use<'p> {
        let kinds = self.get_kind_index();
        self.follow_links(kinds.find_first(kind), kinds)
    }

    /// Those of [`Context::nodes_of_kind`] that are in `root`, which must have no skipped function.
    pub(crate) fn descendants_of_kind(
        &self,
        root: FlatNode<'p>,
        kind: SyntaxKind,
    ) -> impl Iterator<Item = FlatNode<'p>> + use<'p> {
        let kinds = self.get_kind_index();
        // Skipping the earlier nodes of `kind` would take quadratic time for many roots.
        let first = kinds.find_first(kind).and_then(|first| match first < root.index() {
            true => root.descendants().find(|it| it.kind() == kind).map(FlatNode::index),
            false => Some(first),
        });
        self.follow_links(first, kinds).take_while(move |it| it.index() < root.subtree().end)
    }

    /// Whether the file has a node of this `kind`.
    pub fn contains_kind(&self, kind: SyntaxKind) -> bool {
        self.nodes_of_kind(kind).next().is_some()
    }

    /// The built-in function of the newest version that `call` runs. All rules share the lookup.
    pub fn resolve_builtin(&self, call: CallExpr<'p>) -> Option<BuiltinFunction> {
        let index = call.syntax().index();
        if let Some((_, function)) = self.last_call.get().filter(|last| last.0 == index) {
            return function;
        }
        let function = match self.model.resolve_callee(call.into()) {
            Some(Callee::Builtin(function)) => Some(function),
            _ => None,
        };
        self.last_call.set(Some((index, function)));
        function
    }

    /// Returns the file's value of type `T`, and calls `compute` if no rule has asked for it yet.
    pub fn get_or_compute<T: Any>(&self, compute: impl FnOnce() -> T) -> Rc<T> {
        let cached = self.shared_values.borrow().iter().find(|value| value.is::<T>()).cloned();
        cached.and_then(|value| value.downcast().ok()).unwrap_or_else(|| {
            let value = Rc::new(compute());
            self.shared_values.borrow_mut().push(value.clone());
            value
        })
    }

    /// The running rule's Boolean option `name`, or `None` if it declares none.
    pub fn bool_option(&self, name: &str) -> Option<bool> {
        if let OptionValue::Bool(value) = self.find_option(name)? { Some(*value) } else { None }
    }

    /// The running rule's integer option `name`, or `None` if it declares none.
    pub fn integer_option(&self, name: &str) -> Option<u64> {
        if let OptionValue::Integer(value) = self.find_option(name)? { Some(*value) } else { None }
    }

    /// The running rule's array option `name`, or `None` if it declares none.
    pub fn strings_option(&self, name: &str) -> Option<&'p [String]> {
        if let OptionValue::Strings(values) = self.find_option(name)? { Some(values) } else { None }
    }

    /// Whether the caller needs fixes.
    pub(super) fn needs_fixes(&self) -> bool {
        self.editor.is_some()
    }

    /// The indices of the nodes with one of these `kinds`, in ascending order.
    pub(super) fn collect_node_indices(
        &self,
        kinds: impl IntoIterator<Item = SyntaxKind>,
    ) -> Vec<usize> {
        let nodes = kinds.into_iter().flat_map(|kind| self.nodes_of_kind(kind));
        let mut indices = Vec::from_iter(nodes.map(FlatNode::index));
        indices.sort_unstable();
        indices
    }

    /// Sorts the findings by their start. The order does not depend on that in which the rules ran:
    /// PHP's errors are first, then longer ranges, then earlier rules.
    pub(super) fn sort_findings(&self) {
        self.findings.borrow_mut().sort_by_key(|(index, Finding { kind, range, .. })| {
            (range.start(), (!kind.is_php_error).then_some((Reverse(range.end()), *index)))
        });
    }

    fn get_kind_index(&self) -> Rc<KindIndex> {
        self.get_or_compute(|| KindIndex::new(self.parse.tree(), self.model.node_ranges()))
    }

    /// The node at the index `first`, and the later ones of its kind.
    fn follow_links(
        &self,
        first: Option<usize>,
        kinds: Rc<KindIndex>,
    ) -> impl Iterator<Item = FlatNode<'p>> + use<'p> {
        let tree = self.parse.tree();
        std::iter::successors(first, move |&index| kinds.find_next(index)).map(|it| tree.node(it))
    }

    fn find_option(&self, name: &str) -> Option<&'p OptionValue> {
        let Entry { rule, options, .. } = self.get_entry();
        options.get(rule.options.iter().position(|option| option.name == name)?)
    }

    fn get_entry(&self) -> &'p Entry {
        &self.entries[self.rule_index.get()]
    }
}

/// A finding that has been reported, to which a rule can add labels and a fix.
pub struct Report<'c, 'p> {
    context: &'c Context<'p>,
    index: usize,
}

impl<'p> Report<'_, 'p> {
    /// Adds a secondary range.
    pub fn with_label(self, range: TextRange, message: impl Into<Cow<'static, str>>) -> Self {
        let label = phront_syntax::diagnostic::Label { range, message: message.into() };
        self.context.findings.borrow_mut()[self.index].1.labels.push(label);
        self
    }

    /// Adds a safe fix. `create` may return none. It runs only if the caller needs fixes, and not
    /// deep inside code that other fixes replace; a later pass of [`Linter::fix`](crate::Linter::fix)
    /// reaches that.
    pub fn with_fix(self, create: impl FnOnce(&Editor<'p>) -> Option<Fix>) -> Self {
        self.with_fix_as(Applicability::Safe, create)
    }

    /// Like [`Report::with_fix`], for a fix that may be unsafe.
    pub fn with_fix_as(
        self,
        applicability: Applicability,
        create: impl FnOnce(&Editor<'p>) -> Option<Fix>,
    ) -> Self {
        let context = self.context;
        let Some(editor) = &context.editor else { return self };
        let range = context.findings.borrow()[self.index].1.range;
        context.enclosing_fixes.borrow_mut().retain(|outer| outer.contains_range(range));
        if context.enclosing_fixes.borrow().len() < MAX_FIX_DEPTH
            && let Some(fix) = create(editor.get_or_init(|| Editor::new(context.parse)))
        {
            let replaced = fix.claims().copied().find(|claim| claim.contains_range(range));
            context.enclosing_fixes.borrow_mut().extend(replaced);
            let finding = &mut context.findings.borrow_mut()[self.index].1;
            (finding.fix, finding.kind.applicability) = (Some(fix), applicability);
        }
        self
    }
}
