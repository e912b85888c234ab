//! Builds a control-flow graph. Each node expands to a sequence of tasks on an explicit stack.

mod expressions;
mod jumps;
mod statements;

use phront_php::ast::{AstNode, Expr, FunctionLike, Stmt};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;

use self::jumps::{Jump, Jumps};
use super::graph::{Block, BlockId, ControlFlowGraph, Edge, EdgeKind, Event};
use crate::bindings::{Access, Bindings, Groups, Scope};
use crate::effects::{Effects, get_own_effects};
use crate::names::Names;

#[derive(Clone, Copy)]
enum Task<'p> {
    /// Evaluates a node.
    Visit(FlatNode<'p>),
    /// Evaluates the receiver in a chain that `?->` can skip to the end of.
    VisitLink(FlatNode<'p>),
    /// Evaluates a condition, and continues at the first block if it is true.
    Branch(Expr<FlatNode<'p>>, BlockId, BlockId),
    /// Records that the evaluation of a node starts here.
    Enter(FlatNode<'p>),
    /// Performs the operation of a node whose operands have been evaluated.
    Finish(FlatNode<'p>),
    /// Records that a statement ends here.
    Complete(FlatNode<'p>),
    /// Records that the variable at the base of an expression is set.
    Guard(Expr<FlatNode<'p>>),

    /// Starts a block, with an edge from the current one if control falls through.
    Start(BlockId),
    Goto(BlockId),
    Fork(BlockId, BlockId),
    MayThrow,
    Throw,
    Exit,
    /// Jumps through the `finally` clauses on the way.
    Leave(Jump),
    /// Skips to the end of the current chain if the receiver is null.
    ShortCircuit,
    EndChain,

    /// Sets the targets of `break` and `continue`, for the statement with this node index.
    BeginLoop(usize, BlockId, BlockId),
    EndLoop,
    SetHandler(Option<BlockId>),
    /// Adds an exception edge to the second block from the first, unless it has one.
    EnsureHandled(Option<BlockId>, BlockId),
    /// Builds the copies of the innermost `finally` clause.
    Finally(FlatNode<'p>),
    /// Sets the number of copies of the current code, and the identifier of this one.
    SetCopy(usize, u32),
    /// Adds an edge from the first block to the second, and starts that, if the third is reachable.
    Resume(BlockId, BlockId, BlockId),
}

struct Builder<'a, 'p> {
    graph: ControlFlowGraph<'p>,
    root: FlatNode<'p>,
    scope: Scope<'a>,
    is_dynamic: bool,
    has_return_type: bool,
    bindings: &'a Bindings<'p>,
    names: &'a Names<FlatNode<'p>>,
    /// The last runs first, except that the running task appends in order of execution.
    tasks: Vec<Task<'p>>,
    /// `None` after a jump.
    current: Option<BlockId>,
    /// The block that receives exceptions, inside `try`.
    handler: Option<BlockId>,
    /// For each open chain of calls and accesses, its end if it has `?->`.
    chain_ends: Vec<Option<BlockId>>,
    jumps: Jumps<'p>,
    /// For each edge, a block that must be reachable for the edge to exist, or its source.
    edge_conditions: Vec<BlockId>,
    started: Vec<(u32, Option<BlockId>)>,
    completed: Vec<(u32, BlockId)>,
}

impl<'p> ControlFlowGraph<'p> {
    /// Builds the graph of `scope`, whose node is `root`.
    pub(crate) fn new(
        root: FlatNode<'p>,
        scope: Scope<'_>,
        bindings: &Bindings<'p>,
        names: &Names<FlatNode<'p>>,
    ) -> Self {
        // Nested functions are part of the subtree, but not of this graph.
        let capacity = root.subtree().len().min(512);
        let mut builder = Builder {
            graph: Self {
                blocks: vec![Block::default(); BlockId::ABORT.index() + 1],
                nodes: Vec::with_capacity(capacity),
                events: Vec::with_capacity(capacity / 2),
                ..Self::default()
            },
            root,
            scope,
            is_dynamic: scope.is_dynamic(),
            has_return_type: FunctionLike::cast(root).is_some_and(|it| it.return_type().is_some()),
            bindings,
            names,
            tasks: Vec::with_capacity(64),
            current: Some(BlockId::ENTRY),
            handler: None,
            chain_ends: Vec::new(),
            jumps: Jumps::new(),
            edge_conditions: Vec::new(),
            started: Vec::with_capacity(capacity),
            completed: Vec::new(),
        };
        builder.expand_root();
        builder.tasks.reverse();
        while let Some(task) = builder.tasks.pop() {
            let start = builder.tasks.len();
            builder.run(task);
            builder.tasks[start..].reverse();
        }
        builder.finish_graph()
    }
}

impl<'p> Builder<'_, 'p> {
    fn expand_root(&mut self) {
        self.enter(self.root);
        match FunctionLike::cast(self.root) {
            Some(function) => {
                self.add_events(self.root);
                let parameters = function.parameters().map(|it| *it.syntax());
                self.tasks.extend(parameters.chain(get_captures(self.root)).map(Task::Finish));
                self.visit_all(function.block());
                self.visit_all(function.expression());
            }
            None => {
                self.enter_hoisted_declarations();
                self.tasks.extend(self.root.children().map(Task::Visit));
            }
        }
        self.tasks.push(Task::Goto(BlockId::RETURN));
    }

    fn run(&mut self, task: Task<'p>) {
        match task {
            Task::Visit(node) => {
                self.enter(node);
                match Stmt::cast(node) {
                    Some(statement) => self.expand_statement(statement),
                    None => self.expand_expression(node),
                }
            }
            Task::VisitLink(node) => self.expand_link(node),
            Task::Branch(condition, if_true, if_false) => {
                self.expand_condition(condition, if_true, if_false);
            }
            Task::Enter(node) => self.enter(node),
            Task::Finish(node) => self.finish(node),
            Task::Complete(node) => {
                self.completed.extend(self.current.map(|block| (node.index() as u32, block)));
            }
            Task::Guard(expr) => self.add_guard(expr),
            Task::Start(block) => self.start(block),
            Task::Goto(target) => self.end_block(target, EdgeKind::Normal),
            Task::Fork(if_true, if_false) => {
                self.add_edge(if_true, EdgeKind::True);
                self.end_block(if_false, EdgeKind::False);
            }
            Task::MayThrow => self.add_throw_point(),
            Task::Throw => {
                self.end_block(self.handler.unwrap_or(BlockId::ABORT), EdgeKind::Exception)
            }
            Task::Exit => self.end_block(BlockId::ABORT, EdgeKind::Exit),
            Task::Leave(jump) => self.leave(jump),
            Task::ShortCircuit => {
                let end = self.chain_ends.pop().flatten().unwrap_or_else(|| self.new_block());
                self.chain_ends.push(Some(end));
                let next = self.new_block();
                self.tasks.extend([Task::Fork(next, end), Task::Start(next)]);
            }
            Task::EndChain => self.tasks.extend(self.chain_ends.pop().flatten().map(Task::Start)),
            Task::BeginLoop(index, on_break, on_continue) => {
                self.jumps.loops.push((index, on_break, on_continue));
            }
            Task::EndLoop => _ = self.jumps.loops.pop(),
            Task::SetHandler(handler) => self.handler = handler,
            Task::EnsureHandled(source, handler) => {
                if let Some(source) = source
                    && !self.jumps.used_handlers.contains(&handler)
                {
                    self.push_edge(source, handler, EdgeKind::Exception, source);
                }
            }
            Task::Finally(clause) => self.expand_finally(clause),
            Task::SetCopy(count, id) => (self.jumps.copy_count, self.jumps.copy_id) = (count, id),
            Task::Resume(source, target, condition) => {
                self.push_edge(source, target, EdgeKind::Normal, condition);
                self.current = None;
                self.start(target);
            }
        }
    }

    fn visit_all<T: AstNode<Node = FlatNode<'p>>>(&mut self, nodes: impl IntoIterator<Item = T>) {
        self.tasks.extend(nodes.into_iter().map(|node| Task::Visit(*node.syntax())));
    }

    /// A missing `condition` can be true or false.
    fn branch(
        &mut self,
        condition: Option<Expr<FlatNode<'p>>>,
        if_true: BlockId,
        if_false: BlockId,
    ) {
        let fork = Task::Fork(if_true, if_false);
        self.tasks.push(condition.map_or(fork, |it| Task::Branch(it, if_true, if_false)));
    }

    fn new_block(&mut self) -> BlockId {
        self.graph.blocks.push(Block::default());
        BlockId(self.graph.blocks.len() as u32 - 1)
    }

    fn new_blocks<const COUNT: usize>(&mut self) -> [BlockId; COUNT] {
        std::array::from_fn(|_| self.new_block())
    }

    fn start(&mut self, block: BlockId) {
        self.end_block(block, EdgeKind::Normal);
        let (node, event) = (self.graph.nodes.len() as u32, self.graph.events.len() as u32);
        self.graph.blocks[block.index()] =
            Block { nodes: node..node, events: event..event, is_reachable: false };
        self.current = Some(block);
    }

    /// Starts a block that follows the current one.
    fn split_block(&mut self) -> BlockId {
        let block = self.new_block();
        self.start(block);
        block
    }

    fn push_edge(&mut self, source: BlockId, target: BlockId, kind: EdgeKind, condition: BlockId) {
        if kind == EdgeKind::Exception && target != BlockId::ABORT {
            self.jumps.used_handlers.insert(target);
        }
        self.graph.edges.push(Edge { source, target, kind });
        self.edge_conditions.push(condition);
    }

    fn add_edge(&mut self, target: BlockId, kind: EdgeKind) {
        if let Some(source) = self.current {
            self.push_edge(source, target, kind, source);
        }
    }

    fn end_block(&mut self, target: BlockId, kind: EdgeKind) {
        self.add_edge(target, kind);
        if let Some(block) = self.current.take() {
            let block = &mut self.graph.blocks[block.index()];
            block.nodes.end = self.graph.nodes.len() as u32;
            block.events.end = self.graph.events.len() as u32;
        }
    }

    fn enter(&mut self, node: FlatNode<'p>) {
        self.started.push((node.index() as u32, self.current));
    }

    fn add_throw_point(&mut self) {
        if let Some(handler) = self.handler {
            self.add_edge(handler, EdgeKind::Exception);
            self.split_block();
        }
    }

    fn finish(&mut self, node: FlatNode<'p>) {
        let block = self.current.unwrap_or_else(|| self.split_block());
        self.graph.nodes.push(node);
        if matches!(
            node.kind(),
            K::VariableExpr
                | K::DynamicVariableExpr
                | K::DollarInterpolation
                | K::StringLiteral
                | K::HeredocExpr
                | K::StaticVariable
                | K::Parameter
                | K::Capture
                | K::ArrowFunctionExpr
        ) {
            self.add_events(node);
        }
        if self.is_dynamic
            && let Some(access) = self.bindings.find_dynamic_access(self.scope.id(), node)
        {
            let next = self.split_block();
            self.graph.dynamic_accesses.push((access, block, next));
        }
        if self.handler.is_some()
            && get_own_effects(node)
                .intersects(Effects::CALL | Effects::IMPLICIT_CALL | Effects::ERROR)
        {
            self.add_throw_point();
        }
    }

    fn add_events(&mut self, node: FlatNode<'p>) {
        let occurrences = self.bindings.occurrences_at(node);
        for own in occurrences.filter(|it| it.scope().id() == self.scope.id()) {
            self.graph.events.push(Event { occurrence: own.id(), is_guard: false });
            if own.creates_object() {
                self.graph.events.push(Event { occurrence: own.id(), is_guard: true });
            }
        }
    }

    fn add_guard(&mut self, mut expr: Expr<FlatNode<'p>>) {
        while let Some(base) = match expr {
            Expr::IndexExpr(index) => index.base(),
            Expr::PropertyExpr(property) => property.object(),
            Expr::ParenExpr(parenthesized) => parenthesized.inner(),
            _ => None,
        } {
            expr = base;
        }
        let occurrence = self.bindings.occurrence_at(*expr.syntax());
        if let Some(occurrence) = occurrence.filter(|it| it.access() == Access::Isset) {
            self.graph.events.push(Event { occurrence: occurrence.id(), is_guard: true });
        }
    }

    fn finish_graph(self) -> ControlFlowGraph<'p> {
        let Self { mut graph, edge_conditions, started, completed, .. } = self;
        let block_count = graph.blocks.len();
        let by_source = Groups::new(block_count, &graph.edges, |edge| edge.source.0);
        let by_condition = Groups::new(block_count, &edge_conditions, |block| block.0);
        graph.blocks[BlockId::ENTRY.index()].is_reachable = true;
        let mut pending = vec![BlockId::ENTRY];
        while let Some(block) = pending.pop() {
            for &index in by_source.get(block.0).iter().chain(by_condition.get(block.0)) {
                let Edge { source, target, .. } = graph.edges[index as usize];
                if graph.is_block_reachable(source)
                    && graph.is_block_reachable(edge_conditions[index as usize])
                    && !std::mem::replace(&mut graph.blocks[target.index()].is_reachable, true)
                {
                    pending.push(target);
                }
            }
        }
        let (blocks, mut conditions) = (&graph.blocks, edge_conditions.iter());
        let is_reachable = |block: BlockId| blocks[block.index()].is_reachable;
        graph.edges.retain(|edge| {
            conditions.next().is_some_and(|&it| is_reachable(it) || !is_reachable(edge.source))
        });
        graph.edges_by_source = match graph.edges.len() == edge_conditions.len() {
            true => by_source,
            false => Groups::new(block_count, &graph.edges, |edge| edge.source.0),
        };
        graph.edges_by_target = Groups::new(block_count, &graph.edges, |edge| edge.target.0);

        let started =
            started.into_iter().map(|(node, block)| (node, block.is_some_and(is_reachable)));
        graph.started_nodes = started.collect();
        let completed = completed.into_iter().filter(|&(_, block)| is_reachable(block));
        graph.completed_statements = completed.map(|(node, _)| node).collect();
        graph.completed_statements.sort_unstable();
        graph
    }
}

/// The items of the `use` list of `node`, if it is a closure.
fn get_captures(node: FlatNode<'_>) -> impl Iterator<Item = FlatNode<'_>> {
    let list = phront_php::ast::ClosureExpr::cast(node).and_then(|closure| closure.capture_list());
    list.into_iter().flat_map(|list| list.captures()).map(|capture| *capture.syntax())
}
