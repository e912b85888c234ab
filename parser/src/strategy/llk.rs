//! Plain LL(k): prediction tables that are computed ahead of time.

use std::num::NonZero;

use itertools::Itertools;
use phront_syntax::RawKind;
use rustc_hash::FxHashMap;

use super::{Choice, Halt, Strategy};
use crate::atn::{Analysis, Atn, DecisionId, PredicateId};
use crate::predict::context::EMPTY;
use crate::predict::simulator::{Config, Simulator, StartState, StepResult};
use crate::{Alt, Runtime};

/// Chooses by at most `k` tokens and the predicates before them, whatever the caller of the rule:
/// strong LL(k). If several alternatives match those tokens, and a predicate guards the first, it
/// selects that one.
///
/// A `&LlK` is the [`Strategy`], and is valid only for the grammar that it was built from.
///
/// ```
/// use phront_parser::{grammar::Grammar, strategy::LlK};
///
/// let grammar = Grammar::from_text("grammar G; s : 'a' 'b' | 'a' 'c' ;")?;
/// assert_eq!(LlK::new(grammar.runtime(), 1.try_into()?).undecidable().len(), 1);
/// assert!(LlK::new(grammar.runtime(), 2.try_into()?).undecidable().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LlK {
    token_count: usize,
    /// For each decision, where its rows start in `cells`. It has one for each precedence.
    starts: Vec<u32>,
    cells: Vec<Cell>,
    undecidable: Vec<Undecidable>,
}

/// A decision that `k` tokens do not always resolve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undecidable {
    /// The decision.
    pub decision: DecisionId,
    /// An example of lookahead that does not resolve it. There are fewer than `k` if more would not
    /// help.
    pub lookahead: Vec<RawKind>,
    /// The alternatives that match `lookahead`.
    pub alternatives: Vec<Alt>,
}

#[derive(Clone, Copy, Debug)]
enum Cell {
    Take(Alt),
    NoViableAlt,
    Undecided,
    /// Look up the next token in the row that starts at this index.
    Read(u32),
    /// Continue at the cell with this index if the predicate is false, and at the next cell if it
    /// is true.
    Test(PredicateId, u32),
}

impl LlK {
    /// Makes the tables. Time and size can grow exponentially with `k`.
    pub fn new(runtime: &Runtime, k: NonZero<u8>) -> Self {
        let grammar = runtime.grammar();
        let mut builder = Builder {
            grammar,
            k: k.get().into(),
            simulator: Simulator::default(),
            cells: Vec::new(),
            rows: FxHashMap::default(),
            lookahead: Vec::new(),
            unguarded: Vec::new(),
            example: None,
        };
        let (mut starts, mut undecidable) = (Vec::new(), Vec::new());
        for decision in DecisionId::range(grammar.0.decisions.len()) {
            starts.push(builder.cells.len() as u32);
            undecidable.extend(builder.decision(decision));
        }
        let token_count = grammar.0.token_count.into();
        Self { token_count, starts, cells: builder.cells, undecidable }
    }

    /// The decisions that `k` tokens do not always resolve. A parse that reaches one continues only
    /// if the first token resolves it, and otherwise ends with [`Halt::Undecided`].
    pub fn undecidable(&self) -> &[Undecidable] {
        &self.undecidable
    }

    #[inline(always)]
    fn cell(&self, row: usize, token: RawKind) -> Cell {
        let token = usize::from(token.0);
        if token < self.token_count { self.cells[row + token] } else { Cell::NoViableAlt }
    }

    #[inline(never)]
    fn look_further(&self, mut cell: Cell, choice: &mut Choice<'_, '_>) -> Result<Alt, Halt> {
        let mut depth = 0;
        loop {
            cell = match cell {
                Cell::Take(alt) => return Ok(alt),
                Cell::NoViableAlt => return Err(Halt::Unexpected { at: choice.at() + depth }),
                Cell::Undecided => return Err(choice.undecided()),
                Cell::Read(row) => {
                    depth += 1;
                    self.cell(row as usize, choice.kind(depth))
                }
                Cell::Test(predicate, pair) => {
                    self.cells[pair as usize + usize::from(choice.test(predicate)?)]
                }
            };
        }
    }
}

impl Strategy for &LlK {
    #[inline(always)]
    fn choose(&mut self, choice: &mut Choice<'_, '_>) -> Result<Alt, Halt> {
        let first_row = self.starts[usize::from(choice.decision())] as usize;
        let row = first_row + usize::from(choice.precedence()) * self.token_count;
        match self.cell(row, choice.kind(0)) {
            Cell::Take(alt) => Ok(alt),
            cell => self.look_further(cell, choice),
        }
    }
}

struct Builder<'g> {
    grammar: (&'g Atn, &'g Analysis),
    k: usize,
    simulator: Simulator,
    cells: Vec<Cell>,
    /// The rows of the current decision, by all that their cells depend on.
    rows: FxHashMap<(Vec<Config>, usize, Vec<Alt>), u32>,
    /// The tokens that lead to the cell being filled.
    lookahead: Vec<RawKind>,
    /// The alternatives that consume `lookahead[0]` without a predicate.
    unguarded: Vec<Alt>,
    /// The first lookahead that does not resolve the current decision, and its viable alternatives.
    example: Option<(Vec<RawKind>, Vec<Alt>)>,
}

impl Builder<'_> {
    /// Adds the rows of `decision`.
    fn decision(&mut self, decision: DecisionId) -> Option<Undecidable> {
        let atn = self.grammar.0;
        let (start, width) = (self.cells.len(), usize::from(atn.token_count));
        let precedences = atn[decision].precedences.max(1);
        self.cells.resize(start + usize::from(precedences) * width, Cell::NoViableAlt);
        self.rows.clear();
        self.simulator.contexts.set_budget(crate::MAX_PREDICTION_BYTES);
        for (cell, (precedence, token)) in
            (start..).zip((0..precedences).flat_map(|p| atn.token_kinds().map(move |t| (p, t))))
        {
            self.lookahead = vec![token];
            let start_state = StartState { decision, precedence, predicate_values: Vec::new() };
            self.unguarded = self.unguarded(&start_state);
            self.cells[cell] = self.open(start_state);
        }
        let (lookahead, alternatives) = self.example.take()?;
        // The search ended at the example, so the deeper rows are not complete.
        for cell in self.cells[start..].iter_mut().filter(|cell| matches!(cell, Cell::Read(_))) {
            *cell = Cell::Undecided;
        }
        Some(Undecidable { decision, lookahead, alternatives })
    }

    /// The cell for the first token.
    fn open(&mut self, start_state: StartState) -> Cell {
        self.simulator.saw_ambiguity = false;
        let step = self.simulator.start(self.grammar, &start_state, EMPTY, self.lookahead[0]);
        let StepResult::NeedsPredicate(predicate) = step else { return self.cell(step) };
        let outcomes = outcomes(&start_state, predicate).map(|start_state| self.open(start_state));
        self.cells.extend(outcomes);
        Cell::Test(predicate, self.cells.len() as u32 - 2)
    }

    /// The cell for the step that the simulator has just taken.
    fn cell(&mut self, step: StepResult) -> Cell {
        let ambiguous = self.simulator.saw_ambiguity;
        match step {
            StepResult::NoViableAlt => Cell::NoViableAlt,
            StepResult::Unique(alt) if !ambiguous => Cell::Take(alt),
            StepResult::Undecided(configs) if !ambiguous && self.lookahead.len() < self.k => {
                if self.example.is_some() { Cell::Undecided } else { Cell::Read(self.row(configs)) }
            }
            _ => {
                let alternatives = self.reached_alternatives();
                // Where the lookahead is exhausted, a predicate that holds resolves it for its alternative.
                if let Some(&first) = alternatives.first()
                    && !self.unguarded.contains(&first)
                {
                    return Cell::Take(first);
                }
                self.example.get_or_insert((self.lookahead.clone(), alternatives));
                Cell::Undecided
            }
        }
    }

    /// The alternatives that take the first token whatever the values of the predicates.
    fn unguarded(&mut self, start_state: &StartState) -> Vec<Alt> {
        let step = self.simulator.start(self.grammar, start_state, EMPTY, self.lookahead[0]);
        let StepResult::NeedsPredicate(predicate) = step else {
            return self.reached_alternatives();
        };
        let [no, yes] =
            outcomes(start_state, predicate).map(|start_state| self.unguarded(&start_state));
        no.into_iter().filter(|alt| yes.contains(alt)).collect()
    }

    fn reached_alternatives(&self) -> Vec<Alt> {
        self.simulator.reached_alternatives().sorted().dedup().collect()
    }

    /// The row for the next token. The recursion is at most `k` deep.
    fn row(&mut self, configs: Vec<Config>) -> u32 {
        let key = (configs, self.lookahead.len(), self.unguarded.clone());
        if let Some(&row) = self.rows.get(&key) {
            return row;
        }
        let (atn, row) = (self.grammar.0, self.cells.len());
        self.cells.resize(row + usize::from(atn.token_count), Cell::Undecided);
        for (cell, token) in (row..).zip(atn.token_kinds()) {
            if self.example.is_some() {
                break;
            }
            self.lookahead.push(token);
            self.simulator.saw_ambiguity = false;
            let step = self.simulator.advance(self.grammar, &key.0, token);
            self.cells[cell] = self.cell(step);
            self.lookahead.pop();
        }
        self.rows.insert(key, row as u32);
        row as u32
    }
}

/// Returns `start_state` with `predicate` set to false, and with it set to true.
fn outcomes(start_state: &StartState, predicate: PredicateId) -> [StartState; 2] {
    [false, true].map(|value| {
        let mut start_state = start_state.clone();
        start_state.predicate_values.push((predicate, value));
        start_state
    })
}
