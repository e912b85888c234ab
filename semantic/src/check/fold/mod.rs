//! Constant folding: the part of constant evaluation that PHP's compiler performs.
//!
//! The compiler folds fewer constructs than [`eval`] evaluates, and leaves an operation that would
//! warn or throw to run time. Each result is cached, so folding is linear in the size of the file.

mod constants;

use std::cell::RefCell;

use phront_php::ast::AstNode;
use phront_php::ast::flat::{
    ArrayExpr, ArrayItem, BinaryExpr, BracedName, CallExpr, Expr, KeyedItem, UnaryExpr,
};
use phront_php::{FlatNode, PhpVersion, SyntaxKind as K};
use phront_syntax::{Node, Token};
use rustc_hash::FxHashMap;

use super::Checker;
use super::type_set::TypeSet;
use super::value::Folded::{self, Dynamic, Exact, Truthy, Typed, Unknown};
use crate::eval::{
    self, ArrayBuilder, EvalErrorKind, FetchMode, Runtime, RuntimeError, WarningKind,
    short_circuits_on,
};

/// The number of bytes that folding may copy or scan for each byte of the source.
const BUDGET_PER_BYTE: usize = 64;

/// The longest concatenation that is computed. The cache holds every prefix of a chain.
const MAX_CONCATENATION_LEN: usize = 256;

/// The context in which PHP folds an expression.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Folding {
    /// Ordinary code, in which `?:`, `??` and indexing are left to run time.
    Code,
    /// A constant expression, or the inside of an array.
    Constant,
}

#[derive(Default)]
pub(super) struct FoldCache<'t> {
    state: RefCell<FoldState<'t>>,
}

#[derive(Default)]
struct FoldState<'t> {
    results: FxHashMap<(Expr<'t>, Folding), Folded>,
    /// What remains of the file's budget, once folding has started.
    budget: Option<usize>,
}

impl<'t> Checker<'t> {
    pub(super) fn fold(&self, node: FlatNode<'t>, folding: Folding) -> Folded {
        let expr = BracedName::cast(node).map_or_else(|| Expr::cast(node), |name| name.inner());
        let Some(expr) = expr else { return Dynamic };
        let FoldState { results, budget } = &mut *self.rare.fold_cache.state.borrow_mut();
        if let Expr::ArrayExpr(array) = expr
            && !results.contains_key(&(expr, folding))
            && let Some(value) = fold_literal_array(array)
        {
            return value;
        }
        let total_budget = || (self.tree.source().len() + 1024).saturating_mul(BUDGET_PER_BYTE);
        let runtime = Runtime::new(self.version, usize::MAX, budget.unwrap_or_else(total_budget));
        let mut constant_folder =
            ConstantFolder { checker: self, root: node, results, runtime, pending: Vec::new() };
        let folded = constant_folder.run(expr, folding);
        folded.charge(budget.insert(constant_folder.runtime.budget))
    }

    /// Whether `key` is deprecated as a key, so that its array is left to run time.
    pub(super) fn stops_folding(&self, key: &Folded) -> bool {
        match key {
            Exact(eval::Value::Float(number)) => {
                number.fract() != 0.0 && self.version >= PhpVersion::V8_1
            }
            Exact(eval::Value::Null) => self.version >= PhpVersion::V8_5,
            _ => false,
        }
    }

    /// Whether PHP's parser already reduces `node` to a value.
    pub(super) fn is_literal(&self, node: FlatNode<'t>) -> bool {
        node.descendants().all(|part| match part.kind() {
            K::IntegerLiteral | K::FloatLiteral | K::StringLiteral => true,
            K::HeredocExpr | K::TextPart | K::ParenExpr => true,
            _ => {
                let operator = BinaryExpr::cast(part).and_then(|binary| binary.operator());
                self.version >= PhpVersion::V8_2 && operator.is_some_and(|it| it.kind() == K::Dot)
            }
        })
    }
}

struct ConstantFolder<'c, 't> {
    checker: &'c Checker<'t>,
    /// The expression whose value was requested. The checker's scope is its scope.
    root: FlatNode<'t>,
    results: &'c mut FxHashMap<(Expr<'t>, Folding), Folded>,
    runtime: Runtime,
    /// The expressions to fold, each below the operands that it waits for.
    pending: Vec<(Expr<'t>, Folding)>,
}

impl<'t> ConstantFolder<'_, 't> {
    /// Folds `root` without recursion. An expression is retried once its operands are cached.
    fn run(&mut self, root: Expr<'t>, folding: Folding) -> Folded {
        let mut current = (root, folding);
        loop {
            let waiting_count = self.pending.len();
            let cached = self.results.get(&current).cloned();
            let folded = cached.or_else(|| self.fold_expr(current.0, current.1)).unwrap_or(Dynamic);
            if self.pending.len() > waiting_count {
                self.pending.insert(waiting_count, current);
            } else if waiting_count > 0 || !self.results.is_empty() {
                self.results.insert(current, folded.clone());
            }
            match self.pending.pop() {
                Some(next) => current = next,
                None => return folded,
            }
        }
    }

    /// Returns the cached result. Without one, it schedules `operand`, and the caller is retried.
    fn get_operand(&mut self, operand: Option<Expr<'t>>, folding: Folding) -> Folded {
        let Some(operand) = operand else { return Dynamic };
        self.results.get(&(operand, folding)).cloned().unwrap_or_else(|| {
            self.pending.push((operand, folding));
            Unknown
        })
    }

    /// `None` is short for [`Dynamic`].
    fn fold_expr(&mut self, expr: Expr<'t>, folding: Folding) -> Option<Folded> {
        let (version, is_code) = (self.runtime.version, folding == Folding::Code);
        Some(match expr {
            Expr::ConstantExpr(it) => self.fold_constant(expr, it.name()?),
            Expr::MagicConstantExpr(it) => match it.token()?.kind() {
                K::MagicLineKw => Truthy(TypeSet::INT),
                K::MagicFileKw | K::MagicDirKw => Truthy(TypeSet::STRING),
                K::MagicClassKw if !self.checker.scope.is_class_known() => Unknown,
                _ => Typed(TypeSet::STRING),
            },
            Expr::ClassConstantExpr(it) => self.fold_class_constant(it)?,
            Expr::ParenExpr(it) => self.get_operand(it.inner(), folding),
            Expr::ArrayExpr(it) => self.fold_array(it),
            Expr::PrintExpr(_) if is_code => Exact(eval::Value::Int(1)),
            // These never complete, and compile to a constant result until `exit` became a function.
            Expr::ExitExpr(_) if is_code && version < PhpVersion::V7_0 => Unknown,
            Expr::ExitExpr(_) if is_code && version < PhpVersion::V8_4 => Exact(true.into()),
            Expr::ThrowExpr(_) if is_code => Exact(true.into()),
            Expr::MatchExpr(it) if is_code && it.arms().next().is_none() => {
                Exact(eval::Value::Null)
            }
            Expr::UnaryExpr(it) => {
                match (it.operator()?.kind(), self.get_operand(it.operand(), folding)) {
                    (K::At, operand) => is_code.then_some(operand)?,
                    // The float could be NAN, for which PHP 8.5 warns.
                    (K::Bang, Exact(eval::Value::Float(_))) if version >= PhpVersion::V8_5 => {
                        Dynamic
                    }
                    (operator, operand) => self.fold_unary(operator, operand),
                }
            }
            Expr::CastExpr(it) if !is_code && version >= PhpVersion::V8_5 => {
                let operand = self.get_operand(it.operand(), folding);
                self.fold_unary(it.operator()?.kind(), operand)
            }
            Expr::EmptyExpr(it) if is_code => self.get_operand(it.operand(), folding).to_bool(true),
            Expr::InstanceofExpr(it) if is_code => {
                let operand = self.get_operand(it.operand(), folding);
                operand.type_set().map_or(operand, |_| Exact(false.into()))
            }
            Expr::IndexExpr(it) if !is_code => {
                let base = self.get_operand(it.base(), folding);
                let offset = self.get_operand(it.index(), folding);
                self.fold_offset(base, offset)
            }
            Expr::TernaryExpr(it) if !is_code => {
                let condition = self.get_operand(it.condition(), folding);
                match (condition.truth(), it.then()) {
                    (None, _) => (condition != Dynamic).then_some(Unknown)?,
                    (Some(true), None) => condition,
                    (Some(true), then) => self.get_operand(then, folding),
                    (Some(false), _) => self.get_operand(it.otherwise(), folding),
                }
            }
            Expr::BinaryExpr(it) => self.fold_binary(it, folding)?,
            Expr::CallExpr(it) if is_code => self.fold_call(it)?,
            _ => Exact(expr.literal(version)?.into()),
        })
    }

    /// Classifies the `result` of an operation, together with the warnings that it emitted.
    fn finish_operation(&mut self, result: Result<eval::Value, EvalErrorKind>) -> Folded {
        use WarningKind::*;
        let warnings = std::mem::take(&mut self.runtime.warnings);
        // Some versions emit these while they fold.
        let may_fold = |it: &_| matches!(it, NanConversion | NegativePowerOfZero | FloatOutOfRange);
        match result {
            Ok(value) if warnings.is_empty() => Exact(value),
            Ok(_) if !warnings.iter().all(may_fold) => Dynamic,
            Err(EvalErrorKind::Throws(_)) => Dynamic,
            _ => Unknown,
        }
    }

    fn fold_unary(&mut self, operator: K, operand: Folded) -> Folded {
        use eval::Value::{Array, Float};
        match (operator, operand) {
            (_, Dynamic) | (K::ObjectCast | K::UnsetCast, _) => Dynamic,
            (K::BoolCast, Exact(Float(number))) if number.is_nan() => Unknown,
            (K::Bang | K::BoolCast, operand) => operand.to_bool(operator == K::Bang),
            (K::StringCast, Exact(Float(_) | Array(_))) | (K::IntCast, Exact(Float(_))) => Unknown,
            (_, Exact(operand)) => {
                let result = self.runtime.apply_unary(operator, operand);
                self.finish_operation(result)
            }
            (K::ArrayCast, operand) => operand.map_type(TypeSet::ARRAY),
            _ => Unknown,
        }
    }

    fn fold_binary(&mut self, expr: BinaryExpr<'t>, folding: Folding) -> Option<Folded> {
        let operator = expr.operator()?.kind();
        if operator == K::PipeArrow || (operator == K::Coalesce && folding == Folding::Code) {
            return None;
        }
        let left = Some(self.get_operand(expr.left(), folding)).filter(|left| *left != Dynamic)?;
        let right = self.get_operand(expr.right(), folding);
        if let Some(result) = short_circuits_on(operator) {
            let decisive = left.truth().map(|truth| if truth == result { left } else { right });
            return Some(decisive.map_or(Unknown, |operand| operand.to_bool(false)));
        }
        Some(match (operator, &left, &right) {
            (K::Coalesce, Exact(eval::Value::Null), _) => right,
            (K::Coalesce, ..) => left,
            (_, Exact(left), Exact(right))
                if operator != K::Dot || left.size() + right.size() <= MAX_CONCATENATION_LEN =>
            {
                let result = self.runtime.apply_binary(operator, left.clone(), right.clone());
                self.finish_operation(result)
            }
            _ => left.infer_binary(operator, &right),
        })
    }

    fn fold_offset(&mut self, base: Folded, offset: Folded) -> Folded {
        use eval::Value::{Array, Int, String};
        match (base, offset) {
            (Dynamic, _) | (_, Dynamic) | (Exact(String(_)), Exact(Int(..0))) => Dynamic,
            (Exact(base @ Array(_)), Exact(offset @ String(_)))
            | (Exact(base @ (Array(_) | String(_))), Exact(offset @ Int(_))) => {
                let result = self.runtime.fetch_offset(&base, offset, FetchMode::Read);
                self.finish_operation(result)
            }
            (Exact(base @ String(_)), Exact(String(digits)))
                if digits.iter().all(u8::is_ascii_digit) =>
            {
                let result = self.runtime.fetch_offset(&base, String(digits), FetchMode::Read);
                self.finish_operation(result)
            }
            (Exact(base), _) if !matches!(base, Array(_) | String(_)) => Dynamic,
            _ => Unknown,
        }
    }

    fn fold_array(&mut self, array: ArrayExpr<'t>) -> Folded {
        let mut get_operand = |operand| self.get_operand(operand, Folding::Constant);
        let items: Vec<_> = (array.items())
            .map(|item| {
                (item, item.key().map(|key| get_operand(Some(key))), get_operand(item.value()))
            })
            .collect();
        let operands = || items.iter().flat_map(|(_, key, value)| key.iter().chain([value]));
        if let Some(result) =
            [Dynamic, Unknown].into_iter().find(|result| operands().any(|it| it == result))
        {
            return result;
        }
        let (mut builder, mut is_exact) = (ArrayBuilder::default(), true);
        for (item, key, value) in items {
            let (key, value) = match (key, value) {
                (Some(Exact(key)), Exact(value)) => (Some(key), value),
                (None, Exact(value)) => (None, value),
                // The key, or the next index, can still prevent folding.
                (key, _) => {
                    is_exact = false;
                    match key {
                        Some(Exact(key)) => (Some(key), eval::Value::Null),
                        None if matches!(item, ArrayItem::Expr(_)) => (None, eval::Value::Null),
                        _ => continue,
                    }
                }
            };
            let result = match item {
                ArrayItem::Spread(_) => self.runtime.add_spread(&mut builder, &value),
                _ => self.runtime.add_item(&mut builder, key, value),
            };
            match (result, self.runtime.warnings.drain(..).next()) {
                (Ok(()), None) => {}
                (Err(EvalErrorKind::Throws(RuntimeError::NextIndexOverflow)), _) => return Unknown,
                // The checks report an invalid key or spread. The other errors are our limits.
                (Err(_), _) | (_, Some(WarningKind::IllegalOffset)) => is_exact = false,
                (_, Some(warning)) => {
                    return if warning.is_deprecation() { Dynamic } else { Unknown };
                }
            }
        }
        if is_exact { Exact(builder.array.into()) } else { Typed(TypeSet::ARRAY) }
    }

    /// The compiler evaluates a few built-in functions itself.
    fn fold_call(&mut self, call: CallExpr<'t>) -> Option<Folded> {
        let (callee, argument) = (call.name()?, call.argument_list()?.arguments().next()?);
        let is_any =
            |names: &[&[u8]]| names.iter().any(|it| callee.last_part().eq_ignore_ascii_case(it));
        let argument = Expr::cast(*argument.syntax());
        let may_fold = if is_any(&[b"strlen", b"chr", b"ord", b"sprintf"]) {
            let operand = self.get_operand(argument, Folding::Code);
            let expected = if is_any(&[b"chr"]) { TypeSet::INT } else { TypeSet::STRING };
            operand != Dynamic && !operand.is_constant_outside(expected)
        } else {
            is_any(&[b"defined"])
                && matches!(self.get_operand(argument, Folding::Code), Exact(eval::Value::String(name))
                    if self.fold_global_constant(&name) != Dynamic)
        };
        may_fold.then_some(Unknown)
    }
}

/// Folds an array of literals without building it, unless it is spread, for which its keys matter.
fn fold_literal_array<'t>(array: ArrayExpr<'t>) -> Option<Folded> {
    let node = *array.syntax();
    let is_literal = |part: FlatNode<'t>| match part.kind() {
        K::ArrayExpr | K::IntegerLiteral | K::FloatLiteral | K::StringLiteral | K::Name => true,
        K::KeyedItem => matches!(
            KeyedItem::cast(part).and_then(|item| item.key()),
            Some(Expr::IntegerLiteral(_) | Expr::StringLiteral(_))
        ),
        K::UnaryExpr => UnaryExpr::cast(part).is_some_and(|unary| {
            unary.operator().is_some_and(|operator| operator.kind() == K::Minus)
                && matches!(unary.operand(), Some(Expr::IntegerLiteral(_) | Expr::FloatLiteral(_)))
        }),
        _ => Expr::cast(part).is_some_and(|it| it.is_null() || it.as_bool().is_some()),
    };
    if array.items().next().is_none() {
        return Some(Exact(eval::Array::default().into()));
    }
    let is_spread = node.start_token()?.previous_significant()?.kind() == K::Ellipsis;
    (!is_spread && node.descendants().all(is_literal)).then_some(Truthy(TypeSet::ARRAY))
}
