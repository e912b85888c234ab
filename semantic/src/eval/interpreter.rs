//! Evaluates an expression with explicit stacks, so that the depth of the tree is not limited.

use phront_php::ast::AstNode;
use phront_php::ast::flat::{
    ArrayItem, ClassConstantExpr, Expr, MatchExpr, MemberName, StringPart,
};
use phront_php::literal::Piece;
use phront_php::{FlatNode, FlatToken, SyntaxKind as K};
use phront_syntax::{Node, Token};

use super::EvalErrorKind::NotConstant;
use super::constants::Definition;
use super::declarations::Constant;
use super::offsets::{ArrayBuilder, FetchMode};
use super::operators::short_circuits_on;
use super::runtime::{OperationResult, Runtime};
use super::{EvalError, Evaluation, Evaluator, RuntimeError, Value, Warning, WarningKind};

/// An operand, which broken code may lack.
type Operand<'p> = Option<Expr<'p>>;

/// One step. Its operands are at the top of the value stack, and its result replaces them.
enum Task<'p> {
    Evaluate(Operand<'p>, FetchMode),
    Push(Value),
    Unary(K),
    Binary(K),
    /// Evaluates the operand unless the truth value of the left one is this.
    ShortCircuit(bool, Operand<'p>),
    Coalesce(Operand<'p>),
    /// Evaluates one of two branches. Without the first, a true condition is the result.
    Select(Operand<'p>, Operand<'p>),
    FetchOffset(FetchMode),
    FetchClassConstant(ClassConstantExpr<'p>),
    /// Compares a condition with the subject below it. If they are identical, this discards the
    /// tasks from the given index and evaluates the operand.
    TestArm(usize, Operand<'p>),
    SelectDefaultArm(Operand<'p>),
    /// If the value is `null`, this discards the tasks from the given index and pushes `false`.
    TestIsset(usize),
    AddItem(ArrayItem<'p>),
    FinishArray,
    /// Ends `@`, by discarding the warnings from this index.
    DiscardWarnings(usize),
    /// Caches the value of a constant, with the warnings from this index.
    FinishConstant(Box<Constant<'p>>, usize),
    /// Asks the callback for the value.
    Delegate(Expr<'p>),
    /// Repeats the cached error of a constant.
    Fail(Box<EvalError<'p>>),
}

pub(super) struct Interpreter<'e, 'a, 'p> {
    evaluator: &'e Evaluator<'a, 'p>,
    runtime: Runtime,
    /// Each task, with the node to which its errors and warnings belong.
    tasks: Vec<(FlatNode<'p>, Task<'p>)>,
    values: Vec<Value>,
    arrays: Vec<ArrayBuilder>,
    /// The number of initializers that are being evaluated.
    initializer_depth: usize,
}

impl<'e, 'a, 'p> Interpreter<'e, 'a, 'p> {
    pub fn new(evaluator: &'e Evaluator<'a, 'p>) -> Self {
        let runtime = Runtime::new(evaluator.version(), evaluator.size_limit, 0);
        let (tasks, values, arrays) = Default::default();
        Self { evaluator, runtime, tasks, values, arrays, initializer_depth: 0 }
    }

    pub fn run(mut self, expr: Expr<'p>) -> Result<Value, EvalError<'p>> {
        self.tasks.push((*expr.syntax(), evaluate(Some(expr))));
        while let Some((node, task)) = self.tasks.pop() {
            if let Err(error) = self.step(node, task) {
                let mut constants = self.evaluator.cache().constants.borrow_mut();
                for (_, task) in &self.tasks {
                    if let Task::FinishConstant(constant, _) = task {
                        constants.insert(constant.node, Some(Err(error)));
                    }
                }
                return Err(error);
            }
        }
        Ok(self.pop())
    }

    /// Executes `task` within the applicable budget, and records its warnings.
    fn step(&mut self, node: FlatNode<'p>, task: Task<'p>) -> Result<(), EvalError<'p>> {
        let evaluator = self.evaluator;
        let node = if let Task::Evaluate(Some(expr), _) = task { *expr.syntax() } else { node };
        if let Task::Delegate(expr) = task {
            let value = evaluator.callback.as_ref().map_or(Ok(None), |it| it(evaluator, expr))?;
            self.values.push(value.ok_or(EvalError { kind: NotConstant, node })?);
            return Ok(());
        }
        if let Task::Fail(error) = task {
            return Err(*error);
        }
        let initializer_cost = &evaluator.cache().initializer_cost;
        let is_initializer = self.initializer_depth > 0;
        self.runtime.budget = match is_initializer {
            true => evaluator.total_budget() - initializer_cost.get(),
            false => evaluator.budget.get(),
        };
        let result = self.execute(node, task);
        match is_initializer {
            true => initializer_cost.set(evaluator.total_budget() - self.runtime.budget),
            false => evaluator.budget.set(self.runtime.budget),
        }
        let warnings = self.runtime.warnings.drain(..).map(|kind| Warning { kind, node });
        evaluator.warnings.borrow_mut().extend(warnings);
        result.map_err(|kind| EvalError { kind, node })
    }

    fn pop(&mut self) -> Value {
        self.values.pop().unwrap_or_default()
    }

    /// Schedules `tasks` to run next, in the given order.
    fn schedule(&mut self, node: FlatNode<'p>, tasks: impl IntoIterator<Item = Task<'p>>) {
        let start = self.tasks.len();
        self.tasks.extend(tasks.into_iter().map(|task| (node, task)));
        self.tasks[start..].reverse();
    }

    fn execute(&mut self, node: FlatNode<'p>, task: Task<'p>) -> OperationResult<()> {
        match task {
            Task::Evaluate(expr, mode) => self.expand(expr.ok_or(NotConstant)?, mode)?,
            Task::Push(value) => self.values.push(value),
            Task::Unary(operator) => {
                let operand = self.pop();
                self.values.push(self.runtime.apply_unary(operator, operand)?);
            }
            Task::Binary(operator) => {
                let (right, left) = (self.pop(), self.pop());
                self.values.push(self.runtime.apply_binary(operator, left, right)?);
            }
            Task::ShortCircuit(result, right) => {
                let left = self.pop();
                match self.runtime.convert_to_bool(&left) == result {
                    true => self.values.push(result.into()),
                    false => self.schedule(node, [evaluate(right), Task::Unary(K::BoolCast)]),
                }
            }
            Task::Coalesce(right) => match self.pop() {
                Value::Null => self.schedule(node, [evaluate(right)]),
                left => self.values.push(left),
            },
            Task::Select(then, otherwise) => {
                let condition = self.pop();
                match (self.runtime.convert_to_bool(&condition), then) {
                    (true, None) => self.values.push(condition),
                    (true, _) => self.schedule(node, [evaluate(then)]),
                    (false, _) => self.schedule(node, [evaluate(otherwise)]),
                }
            }
            Task::FetchOffset(mode) => {
                let (offset, base) = (self.pop(), self.pop());
                self.values.push(self.runtime.fetch_offset(&base, offset, mode)?);
            }
            Task::FetchClassConstant(expr) => {
                let name = self.pop();
                let error = RuntimeError::IllegalOffset(name.value_type());
                let name = name.as_bytes().ok_or(error)?;
                self.runtime.charge(name.len())?;
                let definition =
                    self.evaluator.find_class_constant(expr, name, &mut self.runtime)?;
                self.load(Expr::ClassConstantExpr(expr), definition)?;
            }
            Task::TestArm(first_task, value) => {
                let (condition, subject) = (self.pop(), self.pop());
                if self.runtime.is_identical(&subject, &condition)? {
                    self.tasks.truncate(first_task);
                    self.schedule(node, [evaluate(value)]);
                } else {
                    self.values.push(subject);
                }
            }
            Task::SelectDefaultArm(value) => {
                self.pop();
                self.schedule(node, [evaluate(Some(value.ok_or(RuntimeError::UnhandledMatch)?))]);
            }
            Task::TestIsset(first_task) => {
                if self.pop() == Value::Null {
                    self.tasks.truncate(first_task);
                    self.values.push(false.into());
                }
            }
            Task::AddItem(item) => {
                let value = self.pop();
                let key = matches!(item, ArrayItem::KeyedItem(_)).then(|| self.pop());
                let builder = self.arrays.last_mut().ok_or(NotConstant)?;
                match item {
                    ArrayItem::Spread(_) => self.runtime.add_spread(builder, &value)?,
                    _ => self.runtime.add_item(builder, key, value)?,
                }
            }
            Task::FinishArray => self.values.extend(self.arrays.pop().map(|it| it.array.into())),
            Task::DiscardWarnings(first) => self.evaluator.warnings.borrow_mut().truncate(first),
            Task::FinishConstant(constant, first_warning) => {
                self.finish_constant(&constant, first_warning)
            }
            Task::Delegate(_) | Task::Fail(_) => unreachable!("`step` executes these tasks"),
        }
        Ok(())
    }

    /// Schedules the tasks that compute the value of `expr`.
    fn expand(&mut self, expr: Expr<'p>, mode: FetchMode) -> OperationResult<()> {
        let (node, evaluator, version) = (*expr.syntax(), self.evaluator, self.runtime.version);
        if node.children().any(|child| child.is_error()) {
            return Err(NotConstant);
        }
        if let Some(literal) = expr.literal(version) {
            self.values.push(literal.into());
            return Ok(());
        }
        let get_kind = |token: Option<FlatToken<'p>>| token.map(|it| it.kind()).ok_or(NotConstant);
        match expr {
            Expr::ParenExpr(it) => self.schedule(node, [Task::Evaluate(it.inner(), mode)]),
            Expr::UnaryExpr(it) => {
                let task = match get_kind(it.operator())? {
                    K::At => Task::DiscardWarnings(evaluator.warnings.borrow().len()),
                    operator => Task::Unary(operator),
                };
                self.schedule(node, [evaluate(it.operand()), task]);
            }
            Expr::CastExpr(it) if get_kind(it.operator())? != K::ObjectCast => {
                self.schedule(
                    node,
                    [evaluate(it.operand()), Task::Unary(get_kind(it.operator())?)],
                );
            }
            Expr::BinaryExpr(it) => match get_kind(it.operator())? {
                K::PipeArrow => self.schedule(node, [Task::Delegate(expr)]),
                K::Coalesce => {
                    let left = Task::Evaluate(it.left(), FetchMode::Quiet);
                    self.schedule(node, [left, Task::Coalesce(it.right())]);
                }
                operator => {
                    match short_circuits_on(operator) {
                        Some(result) => {
                            self.schedule(node, [Task::ShortCircuit(result, it.right())])
                        }
                        None => self.schedule(node, [evaluate(it.right()), Task::Binary(operator)]),
                    }
                    self.schedule(node, [evaluate(it.left())]);
                }
            },
            Expr::TernaryExpr(it) => {
                self.schedule(
                    node,
                    [evaluate(it.condition()), Task::Select(it.then(), it.otherwise())],
                );
            }
            Expr::IndexExpr(it) => {
                let base_mode = if mode == FetchMode::Isset { FetchMode::Quiet } else { mode };
                let base = Task::Evaluate(it.base(), base_mode);
                self.schedule(node, [base, evaluate(it.index()), Task::FetchOffset(mode)]);
            }
            Expr::EmptyExpr(it) => {
                self.schedule(
                    node,
                    [Task::Evaluate(it.operand(), FetchMode::Isset), Task::Unary(K::Bang)],
                );
            }
            Expr::IssetExpr(it) => {
                let first_task = self.tasks.len();
                let tests = it.operands().flat_map(|operand| {
                    [Task::Evaluate(Some(operand), FetchMode::Isset), Task::TestIsset(first_task)]
                });
                let last = it.operands().next().map_or(evaluate(None), |_| Task::Push(true.into()));
                self.schedule(node, tests.chain([last]));
            }
            Expr::MatchExpr(it) => self.expand_match(it),
            Expr::ArrayExpr(it) => {
                self.arrays.push(ArrayBuilder::default());
                self.tasks.push((node, Task::FinishArray));
                let start = self.tasks.len();
                for item in it.items() {
                    let key = matches!(item, ArrayItem::KeyedItem(_)).then(|| evaluate(item.key()));
                    let tasks =
                        key.into_iter().chain([evaluate(item.value()), Task::AddItem(item)]);
                    self.tasks.extend(tasks.map(|task| (*item.syntax(), task)));
                }
                self.tasks[start..].reverse();
            }
            Expr::InterpolatedString(it) => self.expand_string(node, it.pieces(version)),
            Expr::HeredocExpr(it) => self.expand_string(node, it.pieces(version)),
            Expr::ConstantExpr(it) => self.load(expr, evaluator.find_constant(it))?,
            Expr::MagicConstantExpr(it) => {
                self.load(expr, evaluator.get_magic_constant(it).map(Definition::from))?;
            }
            Expr::PropertyExpr(it) => {
                let definition = evaluator.find_case_property(it, &mut self.runtime);
                self.load(expr, definition)?;
            }
            Expr::ClassConstantExpr(it) => {
                let name = match it.name() {
                    Some(MemberName::BracedName(name)) => evaluate(name.inner()),
                    name => Task::Push(
                        name.and_then(|it| it.token()).ok_or(NotConstant)?.bytes().into(),
                    ),
                };
                self.schedule(node, [name, Task::FetchClassConstant(it)]);
            }
            _ => self.schedule(node, [Task::Delegate(expr)]),
        }
        Ok(())
    }

    fn expand_match(&mut self, expr: MatchExpr<'p>) {
        let first_task = self.tasks.len();
        let tests = expr.arms().flat_map(|arm| {
            let value = arm.value();
            arm.conditions()
                .flat_map(move |it| [evaluate(Some(it)), Task::TestArm(first_task, value)])
        });
        let default = expr.arms().find(|arm| arm.default().is_some());
        let last = match default {
            Some(arm) if arm.value().is_none() => evaluate(None),
            _ => Task::SelectDefaultArm(default.and_then(|arm| arm.value())),
        };
        let tasks = [evaluate(expr.subject())].into_iter().chain(tests).chain([last]);
        self.schedule(*expr.syntax(), tasks);
    }

    fn expand_string(
        &mut self,
        node: FlatNode<'p>,
        pieces: impl Iterator<Item = Piece<FlatNode<'p>>>,
    ) {
        let parts = pieces.map(|piece| match piece {
            Piece::Text(_, text) => Task::Push(text.into()),
            Piece::Code(StringPart::Expr(expr)) => evaluate(Some(expr)),
            Piece::Code(StringPart::Interpolation(part)) => evaluate(part.inner()),
            Piece::Code(_) => evaluate(None),
        });
        self.values.push("".into());
        self.schedule(node, parts.flat_map(|part| [part, Task::Binary(K::Dot)]));
    }

    /// Pushes the value of the constant that `expr` refers to, or schedules its computation.
    fn load(&mut self, expr: Expr<'p>, definition: Option<Definition<'p>>) -> OperationResult<()> {
        let node = *expr.syntax();
        let is_deprecated = match definition {
            None => {
                self.schedule(node, [Task::Delegate(expr)]);
                false
            }
            Some(Definition::Value { value, is_deprecated }) => {
                self.runtime.charge(value.size())?;
                self.values.push(value);
                is_deprecated
            }
            Some(Definition::Declared(constant)) => {
                self.load_declared(node, constant)?;
                constant.is_deprecated
            }
        };
        self.runtime.warnings.extend(is_deprecated.then_some(WarningKind::DeprecatedConstant));
        Ok(())
    }

    fn load_declared(&mut self, node: FlatNode<'p>, constant: Constant<'p>) -> OperationResult<()> {
        let mut constants = self.evaluator.cache().constants.borrow_mut();
        let mut warnings = self.evaluator.warnings.borrow_mut();
        match constants.get(&constant.node) {
            Some(None) => return Err(RuntimeError::CyclicConstant.into()),
            Some(Some(Err(error))) => self.schedule(node, [Task::Fail(Box::new(*error))]),
            Some(Some(Ok(evaluation))) => {
                warnings.extend(&evaluation.warnings);
                self.values.push(evaluation.value.clone());
            }
            None => {
                constants.insert(constant.node, None);
                self.initializer_depth += 1;
                // The deprecation of the constant belongs to this use, and precedes the initializer.
                let first_warning = warnings.len() + usize::from(constant.is_deprecated);
                let finish = Task::FinishConstant(Box::new(constant), first_warning);
                self.schedule(constant.node, [evaluate(constant.value), finish]);
            }
        }
        Ok(())
    }

    fn finish_constant(&mut self, constant: &Constant<'p>, first_warning: usize) {
        let value = match self.pop() {
            Value::Int(value) if constant.coerces_to_float => Value::Float(value as f64),
            value => value,
        };
        // Without deduplication, the number of warnings could double with each constant.
        let mut active_warnings = self.evaluator.warnings.borrow_mut();
        let mut warnings = Vec::<Warning<'p>>::new();
        for warning in active_warnings.drain(first_warning..) {
            if warnings.iter().all(|earlier| earlier.kind != warning.kind) {
                warnings.push(warning);
            }
        }
        active_warnings.extend(&warnings);
        self.values.push(value.clone());
        self.initializer_depth -= 1;
        let evaluation = Some(Ok(Evaluation { value, warnings }));
        self.evaluator.cache().constants.borrow_mut().insert(constant.node, evaluation);
    }
}

fn evaluate(operand: Operand<'_>) -> Task<'_> {
    Task::Evaluate(operand, FetchMode::Read)
}
