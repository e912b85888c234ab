//! The entry point of constant evaluation, with its options and caches.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::path::Path;

use phront_php::ast::AstNode;
use phront_php::ast::flat::Expr;
use phront_php::{FlatNode, PhpVersion, SyntaxParse};
use phront_syntax::{LineIndex, TextSize};
use rustc_hash::FxHashMap;

use super::declarations::Declarations;
use super::interpreter::Interpreter;
use super::{EvalError, EvalErrorKind, Value, Warning};
use crate::names::Names;

/// How deeply a callback may nest its calls of [`Evaluator::evaluate`].
pub const MAX_CALLBACK_DEPTH: usize = 32;

/// The number of bytes that an evaluation may copy or scan, as a multiple of the size limit.
const BUDGET_FACTOR: usize = 8;

/// The result of evaluating an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation<'p> {
    /// Its value.
    pub value: Value,
    /// The warnings and deprecations that PHP emits, in order. Each use of a constant repeats the
    /// first warning of each kind from its initializer.
    pub warnings: Vec<Warning<'p>>,
}

type Callback<'a, 'p> =
    dyn Fn(&Evaluator<'_, 'p>, Expr<'p>) -> Result<Option<Value>, EvalError<'p>> + 'a;

/// Evaluates the expressions of one file. The initializer of each constant is evaluated once.
pub struct Evaluator<'a, 'p> {
    pub(super) parse: &'p SyntaxParse,
    pub(super) names: &'a Names<FlatNode<'p>>,
    pub(super) path: Option<&'a Path>,
    pub(super) callback: Option<Box<Callback<'a, 'p>>>,
    pub(crate) size_limit: usize,
    /// A cache for the default options, which takes the place of `own_cache`.
    shared_cache: Option<&'a Cache<'p>>,
    own_cache: Cache<'p>,
    /// The number of active calls of `evaluate`.
    depth: Cell<usize>,
    /// The warnings of the active calls of `evaluate`.
    pub(super) warnings: RefCell<Vec<Warning<'p>>>,
    /// What the outermost active call may still spend, other than on initializers.
    pub(super) budget: Cell<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Cache<'p> {
    declarations: OnceCell<Declarations<'p>>,
    lines: OnceCell<LineIndex>,
    /// By declaration. `None` while its initializer is being evaluated.
    pub(super) constants:
        RefCell<FxHashMap<FlatNode<'p>, Option<Result<Evaluation<'p>, EvalError<'p>>>>>,
    /// What all initializers together have spent. Limiting it bounds the memory of `constants`.
    pub(super) initializer_cost: Cell<usize>,
}

impl<'a, 'p> Evaluator<'a, 'p> {
    /// Creates an evaluator for `parse`, whose names are `names`.
    pub fn new(parse: &'p SyntaxParse, names: &'a Names<FlatNode<'p>>) -> Self {
        Self {
            parse,
            names,
            path: None,
            callback: None,
            size_limit: parse.source().len().saturating_mul(16).saturating_add(1 << 20),
            shared_cache: None,
            own_cache: Cache::default(),
            depth: Cell::new(0),
            warnings: RefCell::default(),
            budget: Cell::new(0),
        }
    }

    pub(crate) fn with_cache(self, cache: &'a Cache<'p>) -> Self {
        Self { shared_cache: Some(cache), ..self }
    }

    /// Sets the absolute path of the file, for `__FILE__`, `__DIR__` and the names of closures.
    pub fn with_path(self, path: &'a Path) -> Self {
        Self { path: Some(path), ..self.clear_cache() }
    }

    /// Sets the maximum [`Value::size`] of a computed value. An evaluation may copy or scan eight
    /// times as many bytes in total, and so may the initializers of all constants together.
    ///
    /// The default is 1 MiB plus 16 times the length of the source, so every literal fits.
    pub fn with_size_limit(self, size_limit: usize) -> Self {
        Self { size_limit, ..self.clear_cache() }
    }

    /// Sets the function that supplies the values of other expressions: calls, variables, constants
    /// from other files, and so on. It returns `Ok(None)` for an expression that is not constant.
    ///
    /// It can evaluate operands with its first argument, whose warnings join the outer evaluation.
    pub fn with_callback(
        self,
        callback: impl Fn(&Evaluator<'_, 'p>, Expr<'p>) -> Result<Option<Value>, EvalError<'p>> + 'a,
    ) -> Self {
        Self { callback: Some(Box::new(callback)), ..self.clear_cache() }
    }

    /// Computes the value of `expr`, which must be in this evaluator's file.
    pub fn evaluate(&self, expr: Expr<'p>) -> Result<Evaluation<'p>, EvalError<'p>> {
        let depth = self.depth.get();
        if depth > MAX_CALLBACK_DEPTH {
            return Err(EvalError { kind: EvalErrorKind::TooDeep, node: *expr.syntax() });
        }
        if depth == 0 {
            self.budget.set(self.total_budget());
        }
        let first_warning = self.warnings.borrow().len();
        self.depth.set(depth + 1);
        let result = Interpreter::new(self).run(expr);
        self.depth.set(depth);
        let mut active_warnings = self.warnings.borrow_mut();
        let warnings = active_warnings[first_warning..].to_vec();
        if depth == 0 || result.is_err() {
            active_warnings.truncate(first_warning);
        }
        result.map(|value| Evaluation { value, warnings })
    }

    /// The names of the file.
    pub fn names(&self) -> &'a Names<FlatNode<'p>> {
        self.names
    }

    fn clear_cache(self) -> Self {
        Self { shared_cache: None, own_cache: Cache::default(), ..self }
    }

    pub(super) fn cache(&self) -> &Cache<'p> {
        self.shared_cache.unwrap_or(&self.own_cache)
    }

    pub(super) fn version(&self) -> PhpVersion {
        self.parse.options().version
    }

    pub(super) fn total_budget(&self) -> usize {
        self.size_limit.saturating_mul(BUDGET_FACTOR)
    }

    pub(super) fn declarations(&self) -> &Declarations<'p> {
        self.cache().declarations.get_or_init(|| Declarations::new(self.parse, self.names))
    }

    /// The line of `offset`, from 1.
    pub(super) fn get_line(&self, offset: TextSize) -> i64 {
        let lines = self.cache().lines.get_or_init(|| LineIndex::new(self.parse.source()));
        i64::from(lines.line(offset)) + 1
    }
}

impl fmt::Debug for Evaluator<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Evaluator"))
            .field("path", &self.path)
            .field("size_limit", &self.size_limit)
            .finish_non_exhaustive()
    }
}
