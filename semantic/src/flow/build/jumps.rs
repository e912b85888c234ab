//! Jumps and exceptions, and the `finally` clauses that they pass through.

use std::ops::Range;

use phront_php::ast::{AstNode, Expr, GotoStmt, LabelStmt, Name, ReturnStmt, TryStmt};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Task::{self, Finish, Fork, Goto, Leave, SetHandler, Start, Visit};
use super::{BlockId, Builder, EdgeKind};
use crate::bindings::get_own_nodes;
use crate::names::SymbolKind;

/// The most copies of any node. A `finally` clause inside other `finally` clauses shares one copy
/// between several continuations to stay below it, which adds paths but keeps reachability exact.
const MAX_COPY_COUNT: usize = 32;
/// The most nodes that the copies of `finally` clauses may add to a graph. Later clauses have one
/// shared copy, so that a huge function costs about as much as one without `finally`.
const MAX_COPIED_NODES: usize = 1 << 20;
/// How many times each `try` statement and each jump may forward a jump to a `finally` clause, on
/// average. Further jumps bypass the clauses, since thousands of distinct labels outside thousands
/// of nested clauses would need a quadratic number of edges.
const FORWARDING_ALLOWANCE: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Jump {
    target: BlockId,
    kind: EdgeKind,
    /// The index of the node that it jumps to, which tells which `try` statements it leaves.
    target_index: usize,
}

/// A `try` statement with `finally`, while its body and `catch` clauses are built.
struct FinallyFrame {
    node_indices: Range<usize>,
    /// Each way to leave the statement, with the block that leads to the clause for it.
    continuations: Vec<(BlockId, Jump)>,
    entries_by_target: FxHashMap<BlockId, BlockId>,
}

#[derive(Default)]
pub(super) struct Jumps<'p> {
    /// The node index, `break` target and `continue` target of each open loop.
    pub loops: Vec<(usize, BlockId, BlockId)>,
    /// The blocks that an exception edge leads to.
    pub used_handlers: FxHashSet<BlockId>,
    pub copy_count: usize,
    pub copy_id: u32,
    frames: Vec<FinallyFrame>,
    forwarding_budget: usize,
    copied_node_count: usize,
    /// The node index of each label of the scope, from the first `goto` or label on.
    label_indices: Option<FxHashMap<&'p [u8], usize>>,
    /// The key is a copy's identifier and a label's node index.
    label_blocks: FxHashMap<(u32, usize), BlockId>,
}

impl Jumps<'_> {
    pub(super) fn new() -> Self {
        Self { copy_count: 1, forwarding_budget: 1 << 16, ..Self::default() }
    }
}

impl<'p> Builder<'_, 'p> {
    pub(super) fn expand_return(&mut self, statement: ReturnStmt<FlatNode<'p>>) {
        self.visit_all(statement.value());
        // The check of the return type can throw.
        self.tasks.extend(self.has_return_type.then_some(Task::MayThrow));
        let jump =
            Jump { target: BlockId::RETURN, kind: EdgeKind::Return, target_index: usize::MAX };
        self.add_jump(*statement.syntax(), Some(jump));
    }

    /// Expands `break` or `continue`. PHP 5 allows computed `levels`, which count as 1.
    pub(super) fn expand_loop_exit(
        &mut self,
        node: FlatNode<'p>,
        levels: Option<Expr<FlatNode<'p>>>,
    ) {
        self.visit_all(levels);
        let levels = match levels.map(|levels| levels.unparenthesized()) {
            Some(Expr::IntegerLiteral(literal)) => literal.value().max(1).try_into(),
            _ => Ok(1),
        };
        let target =
            levels.ok().and_then(|levels: usize| self.jumps.loops.iter().nth_back(levels - 1));
        let jump = target.map(|&(target_index, on_break, on_continue)| {
            let target = if node.kind() == K::BreakStmt { on_break } else { on_continue };
            Jump { target, kind: EdgeKind::Jump, target_index }
        });
        self.add_jump(node, jump);
    }

    pub(super) fn expand_goto(&mut self, statement: GotoStmt<FlatNode<'p>>) {
        let target_index = statement.label().and_then(|name| self.find_label(name.bytes()));
        let jump = target_index.map(|target_index| Jump {
            target: self.get_label_block(target_index),
            kind: EdgeKind::Jump,
            target_index,
        });
        self.add_jump(*statement.syntax(), jump);
    }

    pub(super) fn expand_label(&mut self, statement: LabelStmt<FlatNode<'p>>) {
        let node = *statement.syntax();
        let block = self.get_label_block(node.index());
        self.tasks.extend([Start(block), Task::Enter(node), Finish(node)]);
    }

    /// A `jump` without a target is a fatal error.
    fn add_jump(&mut self, statement: FlatNode<'p>, jump: Option<Jump>) {
        self.jumps.forwarding_budget += FORWARDING_ALLOWANCE;
        self.tasks.extend([Finish(statement), jump.map_or(Task::Exit, Leave)]);
    }

    fn find_label(&mut self, name: &[u8]) -> Option<usize> {
        let root = self.root;
        let labels = self.jumps.label_indices.get_or_insert_with(|| {
            let labels = get_own_nodes(root).filter_map(LabelStmt::cast);
            labels.filter_map(|it| Some((it.name()?.bytes(), it.syntax().index()))).collect()
        });
        labels.get(name).copied()
    }

    /// PHP rejects a `goto` into or out of `finally`, so a label is in the same copy as its uses.
    fn get_label_block(&mut self, node_index: usize) -> BlockId {
        let key = (self.jumps.copy_id, node_index);
        let block = self.jumps.label_blocks.get(&key).copied().unwrap_or_else(|| self.new_block());
        self.jumps.label_blocks.insert(key, block);
        block
    }

    pub(super) fn leave(&mut self, jump: Jump) {
        let mut target = jump.target;
        if self.current.is_some()
            && self.jumps.forwarding_budget > 0
            && let Some(mut frame) =
                self.jumps.frames.pop_if(|frame| !frame.node_indices.contains(&jump.target_index))
        {
            target = *frame.entries_by_target.entry(jump.target).or_insert_with(|| {
                let entry = self.new_block();
                self.jumps.forwarding_budget -= 1;
                frame.continuations.push((entry, jump));
                entry
            });
            self.jumps.frames.push(frame);
        }
        self.end_block(target, jump.kind);
    }

    pub(super) fn expand_try(&mut self, statement: TryStmt<FlatNode<'p>>) {
        let (node, outer_handler, end) = (*statement.syntax(), self.handler, self.new_block());
        let (mut on_completion, mut on_uncaught) = (end, outer_handler);
        let finally = statement.finally_clause();
        if finally.is_some() {
            let [normal, exceptional] = self.new_blocks();
            let jump_to = |target, kind| Jump { target, kind, target_index: node.index() };
            let rethrow = jump_to(outer_handler.unwrap_or(BlockId::ABORT), EdgeKind::Exception);
            self.jumps.forwarding_budget += FORWARDING_ALLOWANCE;
            self.jumps.frames.push(FinallyFrame {
                node_indices: node.subtree(),
                continuations: vec![
                    (normal, jump_to(end, EdgeKind::Normal)),
                    (exceptional, rethrow),
                ],
                entries_by_target: FxHashMap::default(),
            });
            (on_completion, on_uncaught) = (normal, Some(exceptional));
        }
        let [body, dispatch] = self.new_blocks();
        self.tasks.extend([Start(body), SetHandler(Some(dispatch))]);
        self.visit_all(statement.body());
        // An error handler or a destructor can throw anywhere, so `catch` is reachable even if no
        // operation in the body is known to throw.
        let source = self.current.filter(|_| statement.catch_clauses().next().is_some());
        self.tasks.extend([Goto(on_completion), Task::EnsureHandled(source, dispatch)]);
        self.tasks.extend([SetHandler(on_uncaught), Start(dispatch)]);
        for clause in statement.catch_clauses() {
            let [body, next] = self.new_blocks();
            let catches_all = clause.types().any(|name| self.is_throwable(name));
            self.tasks.push(if catches_all { Goto(body) } else { Fork(body, next) });
            self.tasks.extend([
                Start(body),
                Visit(*clause.syntax()),
                Goto(on_completion),
                Start(next),
            ]);
        }
        self.tasks.extend([Task::Throw, SetHandler(outer_handler)]);
        self.tasks.extend(finally.map(|clause| Task::Finally(*clause.syntax())));
        self.tasks.push(Start(end));
    }

    fn is_throwable(&self, name: Name<FlatNode<'p>>) -> bool {
        let (kind, offset) = (SymbolKind::Class, name.text_range().start());
        self.names.resolve_at(&name.text(), kind, offset).may_be("Throwable")
    }

    pub(super) fn expand_finally(&mut self, clause: FlatNode<'p>) {
        let Some(FinallyFrame { continuations, .. }) = self.jumps.frames.pop() else { return };
        let Jumps { copy_count: outer_count, copy_id: outer_id, .. } = self.jumps;
        let node_count = clause.subtree().len();
        let affordable_count = 1 + (MAX_COPIED_NODES - self.jumps.copied_node_count) / node_count;
        let copy_count =
            continuations.len().min(MAX_COPY_COUNT / outer_count).min(affordable_count);
        self.jumps.copied_node_count += (copy_count - 1) * node_count;
        let (separate, shared) = continuations.split_at(copy_count - 1);
        for group in separate.chunks(1).chain([shared]) {
            let (enter, exit) = (
                Task::SetCopy(outer_count * copy_count, group[0].0.0),
                Task::SetCopy(outer_count, outer_id),
            );
            if let [(entry, jump)] = *group {
                self.tasks.extend([enter, Start(entry), Visit(clause), exit, Leave(jump)]);
                continue;
            }
            let [start, end] = self.new_blocks();
            self.tasks.extend(group.iter().flat_map(|&(entry, _)| [Start(entry), Goto(start)]));
            self.tasks.extend([enter, Start(start), Visit(clause), Start(end), exit]);
            for &(entry, jump) in group {
                let next = self.new_block();
                self.tasks.extend([Task::Resume(end, next, entry), Leave(jump)]);
            }
        }
    }
}
