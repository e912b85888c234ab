//! Compares the analyses with an interpreter that follows all paths of random programs, by recursion
//! on their structure and without a graph.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use phront::ast::{AstNode, Stmt};
use phront::semantic::SemanticModel;
use phront::semantic::flow::Definedness;
use phront::{Node, TextRange};

const VARIABLE_COUNT: u8 = 3;
const LABEL_COUNT: usize = 3;

/// A construct, with the offset of its text.
struct Code {
    offset: usize,
    kind: Kind,
    children: Vec<Code>,
}

#[derive(Clone, Copy)]
enum Kind {
    Read(u8),
    Assign(u8),
    Unset(u8),
    /// A value that can be true or false, and has no effect.
    Either,
    Constant(bool),
    Call,
    Not,
    And,
    Or,
    Ternary,
    Coalesce,
    Nullsafe,
    Match,
    Sequence,
    If,
    While,
    DoWhile,
    For,
    Switch,
    Try {
        has_catch: bool,
        has_finally: bool,
    },
    Leave(Outcome),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Break(usize),
    Continue(usize),
    Goto(usize),
    Return,
    Throw,
    Exit,
}

/// Each variable with the offset of each definition that it can have. It is empty if unreachable.
type State = BTreeSet<(u8, Option<usize>)>;

struct Generator {
    rng: Rng,
    source: String,
    loop_depth: usize,
    finally_depth: usize,
    has_nested_finally: bool,
}

impl Generator {
    /// Writes `template`, with an expression for `E`, a block for `B`, a loop body for `L`, a block
    /// that can throw for `T`, a `finally` body for `F` and a statement for `S`.
    fn expand(&mut self, kind: Kind, template: &str, depth: u32) -> Code {
        let (offset, mut children) = (self.source.len(), Vec::new());
        for character in template.chars() {
            let (loop_depth, finally_depth) = (self.loop_depth, self.finally_depth);
            match character {
                'E' => children.push(self.generate_expression(depth.min(3).saturating_sub(1))),
                'S' => children.push(self.generate_statement(depth.saturating_sub(1))),
                'C' => children.push(self.expand(Kind::Call, "g();", 0)),
                'T' => children.push(self.expand(Kind::Sequence, "{ C S S }", depth)),
                'B' | 'L' | 'F' => {
                    self.loop_depth = if character == 'F' {
                        0
                    } else {
                        loop_depth + usize::from(character == 'L')
                    };
                    self.finally_depth += usize::from(character == 'F');
                    self.has_nested_finally |= self.finally_depth > 1;
                    let template = if self.rng.bool() { "{ S }" } else { "{ S S }" };
                    children.push(self.expand(Kind::Sequence, template, depth));
                }
                _ => self.source.push(character),
            }
            (self.loop_depth, self.finally_depth) = (loop_depth, finally_depth);
        }
        Code { offset, kind, children }
    }

    fn generate_expression(&mut self, depth: u32) -> Code {
        let variable = self.rng.u8(..VARIABLE_COUNT);
        let (read, assign) = (format!("$v{variable}"), format!("($v{variable} = E)"));
        let (kind, template) = match self.rng.u8(..if depth == 0 { 7 } else { 18 }) {
            0..=2 => (Kind::Read(variable), &*read),
            3 | 4 => (Kind::Either, "$p"),
            5 => (Kind::Call, "g()"),
            6 if self.rng.bool() => (Kind::Constant(true), "true"),
            6 => (Kind::Constant(false), "0"),
            7 => (Kind::Not, "!E"),
            8 => (Kind::And, "(E && E)"),
            9 => (Kind::Or, "(E or E)"),
            10 => (Kind::Ternary, "(E ? E : E)"),
            11 => (Kind::Coalesce, "($p ?? E)"),
            12 => (Kind::Nullsafe, "$p?->m([E])"),
            13 => (Kind::Match, "match ($p) { 1 => E, 2 => E }"),
            _ => (Kind::Assign(variable), &*assign),
        };
        self.expand(kind, template, depth)
    }

    fn generate_statement(&mut self, depth: u32) -> Code {
        let (variable, label) = (self.rng.u8(..VARIABLE_COUNT), self.rng.usize(..LABEL_COUNT));
        let levels = self.rng.usize(1..=self.loop_depth.max(1));
        let try_with = |has_catch, has_finally| Kind::Try { has_catch, has_finally };
        let (kind, template) = match self.rng.u8(..if depth == 0 { 16 } else { 30 }) {
            0 if self.loop_depth > 0 => {
                (Kind::Leave(Outcome::Break(levels)), format!("break {levels};"))
            }
            1 if self.loop_depth > 0 => {
                (Kind::Leave(Outcome::Continue(levels)), format!("continue {levels};"))
            }
            2 if self.finally_depth == 0 => {
                (Kind::Leave(Outcome::Goto(label)), format!("goto l{label};"))
            }
            3 => match self.rng.u8(..4) {
                0 => (Kind::Leave(Outcome::Exit), "exit;".into()),
                1 => (Kind::Leave(Outcome::Throw), "throw $p;".into()),
                _ => (Kind::Leave(Outcome::Return), "return E;".into()),
            },
            4 => (Kind::Unset(variable), format!("unset($v{variable});")),
            0..=9 => (Kind::Assign(variable), format!("($v{variable} = E);")),
            10..=15 => (Kind::Sequence, "E;".into()),
            16..=20 => (Kind::If, "if (E) B else B".into()),
            21 | 22 => (Kind::While, "while (E) L".into()),
            23 => (Kind::DoWhile, "do L while (E);".into()),
            24 => (Kind::For, "for (E; E; E) L".into()),
            25 => (Kind::Switch, "switch ($p) { case E: L default: L case E: L }".into()),
            26 => (try_with(true, false), "try T catch (x) B".into()),
            27 => (try_with(true, true), "try T catch (x) B finally F".into()),
            _ => (try_with(false, true), "try T finally F".into()),
        };
        self.expand(kind, &template, depth)
    }
}

#[derive(Default)]
struct Interpreter {
    /// The states in which control has left the current construct abruptly.
    outcomes: BTreeMap<Outcome, State>,
    /// The definitions that reach the read at each offset.
    reads: BTreeMap<usize, BTreeSet<Option<usize>>>,
    /// The offset of each reachable block, and whether it can complete.
    blocks: BTreeMap<usize, bool>,
    stores: BTreeSet<usize>,
}

impl Interpreter {
    fn leave(&mut self, outcome: Outcome, state: &State) {
        self.outcomes.entry(outcome).or_default().extend(state);
    }

    /// Returns the states in which `code` is true and false.
    fn test(&mut self, code: &Code, state: State) -> (State, State) {
        match (code.kind, &code.children[..]) {
            (Kind::Constant(true), _) => (state, State::new()),
            (Kind::Constant(false), _) => (State::new(), state),
            (Kind::Not, [operand]) => {
                let (if_true, if_false) = self.test(operand, state);
                (if_false, if_true)
            }
            (Kind::And, [left, right]) => {
                let (if_true, skipped) = self.test(left, state);
                let (if_true, if_false) = self.test(right, if_true);
                (if_true, &skipped | &if_false)
            }
            (Kind::Or, [left, right]) => {
                let (skipped, if_false) = self.test(left, state);
                let (if_true, if_false) = self.test(right, if_false);
                (&skipped | &if_true, if_false)
            }
            _ => {
                let state = self.run(code, state);
                (state.clone(), state)
            }
        }
    }

    /// Returns the states at the end of `body`, at `continue`, and at `break`.
    fn run_loop_body(&mut self, body: &Code, state: State) -> [State; 3] {
        let outer = std::mem::take(&mut self.outcomes);
        let mut result = [self.run(body, state), State::new(), State::new()];
        for (outcome, state) in std::mem::replace(&mut self.outcomes, outer) {
            match outcome {
                Outcome::Continue(1) => result[1] = state,
                Outcome::Break(1) => result[2] = state,
                Outcome::Continue(levels) => self.leave(Outcome::Continue(levels - 1), &state),
                Outcome::Break(levels) => self.leave(Outcome::Break(levels - 1), &state),
                _ => self.leave(outcome, &state),
            }
        }
        result
    }

    /// `state` is the one at the start of `body`, and `after` the one that skips the loop.
    fn run_loop(
        &mut self,
        condition: &Code,
        body: &Code,
        step: Option<&Code>,
        (mut state, mut after): (State, State),
    ) -> State {
        loop {
            let [end, continued, broken] = self.run_loop_body(body, state.clone());
            let end = step.into_iter().fold(&end | &continued, |state, step| self.run(step, state));
            let (again, done) = self.test(condition, end);
            after.extend(broken.into_iter().chain(done));
            if again.is_subset(&state) {
                return after;
            }
            state.extend(again);
        }
    }

    fn run(&mut self, code: &Code, mut state: State) -> State {
        if state.is_empty() {
            return state;
        }
        match (code.kind, &code.children[..]) {
            (Kind::Read(variable), _) => {
                let definitions = state.iter().filter(|it| it.0 == variable).map(|it| it.1);
                self.reads.entry(code.offset).or_default().extend(definitions);
            }
            (Kind::Assign(variable) | Kind::Unset(variable), value) => {
                state = value.iter().fold(state, |state, value| self.run(value, state));
                if !state.is_empty() {
                    let definition = value.first().map(|_| code.offset + 1);
                    self.stores.extend(definition);
                    state.retain(|it| it.0 != variable);
                    state.insert((variable, definition));
                }
            }
            (Kind::Either | Kind::Constant(_), _) => {}
            (Kind::Call, _) => self.leave(Outcome::Throw, &state),
            (Kind::Not | Kind::And | Kind::Or, _) => {
                let (if_true, if_false) = self.test(code, state);
                state = &if_true | &if_false;
            }
            (Kind::Ternary | Kind::If, [condition, then, otherwise]) => {
                let (if_true, if_false) = self.test(condition, state);
                state = &self.run(then, if_true) | &self.run(otherwise, if_false);
            }
            (Kind::Coalesce, [right]) => state.extend(self.run(right, state.clone())),
            (Kind::Nullsafe, [argument]) => {
                let called = self.run(argument, state.clone());
                self.leave(Outcome::Throw, &called);
                state.extend(called);
            }
            (Kind::Match, [first, second]) => {
                self.leave(Outcome::Throw, &state);
                state = &self.run(first, state.clone()) | &self.run(second, state);
            }
            (Kind::Sequence, children) => {
                state = children.iter().fold(state, |state, child| self.run(child, state));
                *self.blocks.entry(code.offset).or_default() |= !state.is_empty();
            }
            (Kind::Leave(outcome), value) => {
                let end = value
                    .iter()
                    .fold(std::mem::take(&mut state), |state, value| self.run(value, state));
                self.leave(outcome, &end);
            }
            (Kind::While, [condition, body]) => {
                let start = self.test(condition, state);
                state = self.run_loop(condition, body, None, start);
            }
            (Kind::DoWhile, [body, condition]) => {
                state = self.run_loop(condition, body, None, (state, State::new()))
            }
            (Kind::For, [initializer, condition, step, body]) => {
                let initialized = self.run(initializer, state);
                let start = self.test(condition, initialized);
                state = self.run_loop(condition, body, Some(step), start);
            }
            (Kind::Switch, [first_value, first, default, last_value, last]) => {
                let first_tested = self.run(first_value, std::mem::take(&mut state));
                let tested = self.run(last_value, first_tested.clone());
                let mut fallthrough = State::new();
                for (body, start) in [(first, &first_tested), (default, &tested), (last, &tested)] {
                    let [end, continued, broken] = self.run_loop_body(body, start | &fallthrough);
                    state.extend(continued.into_iter().chain(broken));
                    fallthrough = end;
                }
                state.extend(fallthrough);
            }
            (Kind::Try { has_catch, has_finally }, clauses) => {
                let outer = std::mem::take(&mut self.outcomes);
                state = self.run(&clauses[0], state);
                if has_catch {
                    let thrown = self.outcomes.get(&Outcome::Throw).cloned().unwrap_or_default();
                    state.extend(self.run(&clauses[1], thrown));
                }
                let finally = clauses.last().filter(|_| has_finally);
                for (outcome, state) in std::mem::replace(&mut self.outcomes, outer) {
                    let finally = finally.filter(|_| outcome != Outcome::Exit);
                    let state =
                        finally.into_iter().fold(state, |state, body| self.run(body, state));
                    self.leave(outcome, &state);
                }
                state = finally.into_iter().fold(state, |state, body| self.run(body, state));
            }
            _ => unreachable!("the children match the template"),
        }
        state
    }

    /// Runs `sections`, each of which has a label, until the states at the labels are stable.
    fn run_function(sections: &[Code]) -> Self {
        let mut this = Self::default();
        loop {
            let previous = this.outcomes.clone();
            let mut state: State = (0..VARIABLE_COUNT).map(|variable| (variable, None)).collect();
            for (label, section) in sections.iter().enumerate() {
                state.extend(this.outcomes.get(&Outcome::Goto(label)).into_iter().flatten());
                state = this.run(section, state);
            }
            if previous == this.outcomes {
                return this;
            }
        }
    }
}

#[test]
fn random_programs_agree_with_the_interpreter() {
    let get_offset = |range: TextRange| usize::from(range.start());
    let mut outcomes = BTreeSet::new();
    for seed in 0..1000 {
        let source = "<?php function f($p) {".to_owned();
        let mut generator = Generator {
            rng: Rng::with_seed(seed),
            source,
            loop_depth: 0,
            finally_depth: 0,
            has_nested_finally: false,
        };
        let sections = Vec::from_iter((0..LABEL_COUNT).map(|label| {
            generator.source += &format!(" l{label}: ");
            generator.expand(Kind::Sequence, "{ S S }", 2 + seed as u32 % 3)
        }));
        let source = generator.source + "}";
        let expected = Interpreter::run_function(&sections);
        let parse = phront::parse(source.as_bytes());
        assert!(!parse.has_errors(), "{source}");
        let model = SemanticModel::new(&parse);

        let blocks =
            parse.root().descendants_of::<Stmt<_>>().filter(|it| matches!(it, Stmt::Block(_)));
        for block in blocks.skip(1) {
            let actual =
                model.is_reachable(*block.syntax()).then(|| model.can_complete_normally(block));
            assert_eq!(
                actual,
                expected.blocks.get(&get_offset(block.text_range())).copied(),
                "{block:?} in {source}"
            );
        }
        let used: BTreeSet<_> = expected.reads.values().flatten().flatten().collect();
        for occurrence in model.bindings().occurrences().filter(|it| it.binding().name() != b"$p") {
            let offset = get_offset(occurrence.text_range());
            let (actual, expected) = if occurrence.reads_value() {
                let definedness = model.definedness(occurrence);
                outcomes.insert(format!("{definedness:?}"));
                let definitions = model.reaching_definitions(occurrence);
                assert_eq!(
                    definitions.is_empty(),
                    matches!(definedness, None | Some(Definedness::Undefined))
                );
                let mut actual = BTreeSet::from_iter(
                    definitions.iter().map(|it| Some(get_offset(it.text_range()))),
                );
                actual.extend(definedness.filter(|it| *it != Definedness::Defined).map(|_| None));
                (actual, expected.reads.get(&offset).cloned().unwrap_or_default())
            } else {
                // A reachable store has `None`, and a live one also its offset.
                let describe = |is_reachable: bool, is_live: bool| {
                    BTreeSet::from_iter(
                        is_reachable
                            .then_some(None)
                            .into_iter()
                            .chain(is_live.then_some(Some(offset))),
                    )
                };
                let is_reachable = model.liveness(occurrence).is_some();
                let actual =
                    describe(is_reachable, is_reachable && !model.is_dead_store(occurrence));
                (actual, describe(expected.stores.contains(&offset), used.contains(&offset)))
            };
            // Continuations that share a copy of a nested `finally` add paths.
            let is_superset = generator.has_nested_finally
                && !expected.is_empty()
                && actual.is_superset(&expected);
            assert!(
                actual == expected || is_superset,
                "{occurrence:?}: {actual:?}, not {expected:?}, in {source}"
            );
        }
    }
    assert_eq!(outcomes.len(), 4, "{outcomes:?}");
}
