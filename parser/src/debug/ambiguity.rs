//! Finds the positions where the input has more than one tree.
//!
//! Full-context prediction reports a conflict when two alternatives reach the same state with the
//! same stack. That does not prove an ambiguity, so each other alternative is then run in lockstep
//! with the selected one. If the two interpreter states become equal, both accept the remaining
//! input, and so both produce a tree.

use phront_syntax::{FlatNode, Kind, Node, TextRange, Token, Tree};

use crate::atn::{DecisionId, Precedence, RuleId};
use crate::interpret::{InterpreterState, NullSink};
use crate::strategy::{Choice, Halt, Strategy, StrategySink};
use crate::{Alt, Parser, PredictionResult};

/// A decision at which several alternatives each lead to a whole parse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    /// The decision.
    pub decision: DecisionId,
    /// Those alternatives. The parser takes the first.
    pub alternatives: Vec<Alt>,
    /// From the decision's first token to the last one that the alternatives parse differently.
    pub range: TextRange,
    rule: RuleId,
    at: usize,
    /// How many decisions the parse makes before this one.
    turn: usize,
}

/// The ambiguities of a parse from `rule`, in the order that it meets them. The input must be valid.
///
/// A choice that precedence, a syntactic predicate or a greedy rule resolves is not an ambiguity.
/// Ambiguities inside an alternative that the parser does not select are not reported.
pub fn ambiguities(parser: Parser<'_>, rule: RuleId) -> Result<Vec<Ambiguity>, Halt> {
    let mut finder = Finder { rule, turn: 0, found: Vec::new() };
    parser.with_strategy(rule, &mut finder)?;
    Ok(finder.found)
}

/// One of the trees of an [`Ambiguity`].
#[derive(Clone, Debug)]
pub struct AlternativeParse<K: Kind> {
    /// The alternative that produces it.
    pub alternative: Alt,
    /// The tree of the whole input.
    pub tree: Tree<K>,
    node: usize,
}

impl<K: Kind> AlternativeParse<K> {
    /// The smallest node outside which all the parses agree.
    pub fn node(&self) -> FlatNode<'_, K> {
        self.tree.node(self.node)
    }
}

impl Ambiguity {
    /// Returns the tree of each alternative, by one more parse each. `parser` must be the one that
    /// found this ambiguity. Two trees can be equal, since a tree does not record its alternatives.
    pub fn parse_alternatives<K: Kind>(
        &self,
        parser: Parser<'_>,
    ) -> Result<Vec<AlternativeParse<K>>, Halt> {
        let read = |&alternative: &Alt| {
            let mut forced = Forced { turns_left: Some(self.turn), alternative, repeat: None };
            let output = parser.with_strategy(self.rule, &mut forced)?;
            let (tree, _) = output.finish(parser.input.source.into(), parser.input.tokens.clone());
            Ok(AlternativeParse { alternative, tree, node: 0 })
        };
        let mut parses = self.alternatives.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let Some((first, others)) = parses.split_first() else { return Ok(parses) };
        let differences = others.iter().filter_map(|other| difference(&first.tree, &other.tree));
        let around = || first.tree.token(self.at).parent_node().index();
        // Of two nodes that contain the decision, the outer one has the lower preorder index.
        let node = differences.min().unwrap_or_else(around);
        parses.iter_mut().for_each(|parse| parse.node = node);
        Ok(parses)
    }
}

/// Returns the index of the smallest node that contains every difference between `a` and `b`. That
/// index is the same in both trees.
fn difference<K: Kind>(a: &Tree<K>, b: &Tree<K>) -> Option<usize> {
    let same = |x, y| {
        let (x, y) = (a.node(x), b.node(y));
        (x.kind(), x.token_indices()) == (y.kind(), y.token_indices())
    };
    let (in_a, in_b) = (a.node_count(), b.node_count());
    let before = (0..in_a.min(in_b)).take_while(|&index| same(index, index)).count();
    let after = (1..=in_a.min(in_b) - before).take_while(|n| same(in_a - n, in_b - n)).count();
    // If the first differing node differs only in its kind, it can itself be the result.
    let has_same_tokens =
        before < in_a.min(in_b) && a.node(before).token_indices() == b.node(before).token_indices();
    let shared = before + usize::from(has_same_tokens);
    let around = |tree: &Tree<K>| {
        let last = (before..tree.node_count() - after).last()?;
        Some(tree.node(last).ancestors().map(FlatNode::index).find(|&up| up < shared).unwrap_or(0))
    };
    [a, b].into_iter().filter_map(around).min()
}

/// A strategy that predicts with ALL(*), and records each ambiguous decision.
struct Finder {
    rule: RuleId,
    turn: usize,
    found: Vec<Ambiguity>,
}

impl Strategy for Finder {
    fn choose(&mut self, choice: &mut Choice<'_, '_>) -> Result<Alt, Halt> {
        let (taken, turn) = (choice.adaptive()?, self.turn);
        self.turn += 1;
        if !has_conflict(choice)? {
            return Ok(taken);
        }
        let (decision, at) = (choice.decision(), choice.at());
        let (mut alternatives, mut end) = (vec![taken], at);
        for (other, data) in (0..).map(Alt).zip(choice.atn().alternatives_of(decision)) {
            if other != taken
                && data.precedence >= choice.precedence()
                && let Some(last) = find_convergence(choice, [taken, other])
            {
                alternatives.push(other);
                end = end.max(last);
            }
        }
        if alternatives.len() > 1 {
            let range = |at: usize| choice.tokens.range(at.min(choice.tokens.len() - 1));
            let range = range(at).cover(range(end));
            self.found.push(Ambiguity { decision, alternatives, range, rule: self.rule, at, turn });
        }
        Ok(taken)
    }
}

fn has_conflict(choice: &mut Choice<'_, '_>) -> Result<bool, Halt> {
    let (decision, precedence, at) = (choice.decision(), choice.precedence(), choice.at());
    loop {
        let session = &mut *choice.session;
        let stack = choice.interpreter.context(session);
        session.predictor.simulator.saw_ambiguity = false;
        let prediction = {
            let ahead =
                &mut session.evaluator.lookahead(choice.tokens, at, &choice.interpreter.stack);
            session.predictor.simulate(decision, precedence, stack, ahead)
        };
        match prediction.result {
            PredictionResult::NeedsPredicate(predicate) => choice.test(predicate)?,
            PredictionResult::Conflict(_) => return Ok(true),
            PredictionResult::TooComplex => return Err(Halt::TooDeep),
            _ => return Ok(session.predictor.simulator.saw_ambiguity),
        };
    }
}

/// Runs two alternatives token by token. If their states converge, returns the last token that
/// they parse differently.
fn find_convergence(choice: &mut Choice<'_, '_>, alternatives: [Alt; 2]) -> Option<usize> {
    let (at, tokens) = (choice.at(), choice.tokens);
    let mut forks = alternatives.map(|alternative| {
        let mut forced = Forced { turns_left: None, alternative, repeat: None };
        forced.begin(choice);
        let mut interpreter = choice.interpreter.clone();
        let state = choice.atn().alternatives_of(choice.decision())[usize::from(alternative)].start;
        (interpreter.state, interpreter.at) = (state, at);
        (interpreter, forced)
    });
    for next in at.. {
        let ended = forks.each_mut().map(|(interpreter, forced)| {
            StrategySink::new(NullSink, forced, tokens).run(choice.session, interpreter, next + 1)
        });
        match ended {
            [Ok(false), Ok(false)] if !are_equal(&forks[0].0, &forks[1].0) => {}
            [Ok(a), Ok(b)] if a == b => return Some(next.saturating_sub(1).max(at)),
            _ => break,
        }
    }
    None
}

fn are_equal(a: &InterpreterState, b: &InterpreterState) -> bool {
    let mut frames = a.stack.iter().rev().zip(b.stack.iter().rev());
    (a.state, a.stack.len()) == (b.state, b.stack.len())
        && frames.all(|(a, b)| (a.return_to, a.precedence) == (b.return_to, b.precedence))
}

/// A strategy that predicts with ALL(*), except that one decision takes `alternative`.
struct Forced {
    turns_left: Option<usize>,
    alternative: Alt,
    /// Set if the forced alternative exits an operator loop: its decision, token and precedence.
    repeat: Option<(DecisionId, usize, Precedence)>,
}

impl Forced {
    fn begin(&mut self, choice: &Choice<'_, '_>) {
        let (atn, decision) = (choice.atn(), choice.decision());
        let data = atn[decision];
        let leaves =
            atn.alternatives_of(decision)[usize::from(self.alternative)].start == data.exit;
        if leaves && data.precedences > 0 {
            self.repeat = Some((decision, choice.at(), choice.precedence()));
        }
    }
}

impl Strategy for Forced {
    fn choose(&mut self, choice: &mut Choice<'_, '_>) -> Result<Alt, Halt> {
        let is_turn = self.turns_left == Some(0);
        self.turns_left = self.turns_left.and_then(|left| left.checked_sub(1));
        if is_turn {
            self.begin(choice);
            return Ok(self.alternative);
        }
        let alt = choice.adaptive()?;
        // After a forced exit from an operator loop, an enclosing loop must not consume the same
        // operator, since that would violate precedence.
        let declined = self.repeat.is_some_and(|(decision, at, lowest)| {
            (decision, at) == (choice.decision(), choice.at())
                && choice.atn().alternatives_of(decision)[usize::from(alt)].precedence >= lowest
        });
        Ok(if declined { self.alternative } else { alt })
    }
}
