//! The lexer's DFA: built as input needs it, shared between threads, and bounded in size.
//!
//! Its table is read without a lock. A missing edge is computed under a lock. A table that grows is
//! copied, and a thread switches to the copy at its next missing edge. A DFA that reaches its bound
//! is replaced with an empty one, and is freed when the last thread leaves it.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::alphabet::Alphabet;
use super::nfa::{Frontier, Halt, Input, Nfa};
use super::skip::Stops;
use super::tables::Tables;

/// A cell of the table: a tag in the top bits, and a number. A row's id is the index of its first
/// cell.
pub(super) mod edge {
    /// Masks the number.
    pub const NUMBER: u32 = END - 1;
    /// The token ended before this character, and the number is its action. A cell below this value
    /// is the id of the next row.
    pub const END: u32 = 1 << 28;
    /// The token ends after this character, and the number is its action.
    pub const LAST: u32 = 2 << 28;
    /// Stay in this row, and skip to one of its stops.
    pub const SKIP: u32 = 3 << 28;
    /// Stay in this row.
    pub const STAY: u32 = SKIP + 1;
    /// Evaluate the predicate of that row, and follow its `NO` or `YES`.
    pub const ASK: u32 = 4 << 28;
    /// No rule accepts this character, and none ends before it.
    pub const DEAD: u32 = 5 << 28;
    /// The byte starts a character that must be decoded.
    pub const DECODE: u32 = 6 << 28;
    pub const TOO_COMPLEX: u32 = 7 << 28;
    pub const UNKNOWN: u32 = u32::MAX;
}

/// The column indices of a row.
pub(super) mod column {
    /// The action for a token that ends in this row, or `UNKNOWN`.
    pub const ACCEPT: usize = 0;
    /// The `Stops` for `SKIP`.
    pub const STOPS: usize = 1;
    /// Always `DECODE`: every byte above ASCII leads here.
    pub const NOT_ASCII: usize = 2;
    pub const EOF: usize = 3;
    pub const FIRST_CLASS: usize = 4;

    /// A row that evaluates a predicate has only these three.
    pub const PREDICATE: usize = 0;
    pub const NO: usize = 1;
    pub const YES: usize = 2;
}

/// The table starts with one cell for each mode, which leads to its first row.
pub(super) type Table = Arc<[AtomicU32]>;

pub(super) struct Dfa {
    pub tables: Tables,
    alphabet: Alphabet,
    /// The column of each byte.
    pub columns: [u8; 256],
    max_bytes: usize,
    current: Mutex<Arc<Mutex<Builder>>>,
}

impl Dfa {
    pub fn new(tables: Tables, max_bytes: usize) -> Self {
        let alphabet = Alphabet::new(&tables);
        // Classes are numbered by their first character, so those of ASCII are below 128.
        let columns = std::array::from_fn(|byte| match byte {
            0..0x80 => (column::FIRST_CLASS + alphabet.class(byte as u32)) as u8,
            _ => column::NOT_ASCII as u8,
        });
        let current = Mutex::new(Builder::new(&tables));
        Self { tables, alphabet, columns, max_bytes, current }
    }

    #[inline]
    pub fn column(&self, input: Input) -> usize {
        match input {
            Input::Start(mode) => mode as usize,
            Input::Char(point @ 0..0x80) => self.columns[point as usize].into(),
            Input::Char(point) => column::FIRST_CLASS + self.alphabet.class(point),
            Input::Eof => column::EOF,
        }
    }

    pub fn view(&self) -> View<'_> {
        let builder = lock(&self.current).clone();
        let table = lock(&builder).table.clone();
        View { dfa: self, builder, table, generation: 0 }
    }
}

/// Locks `mutex`, ignoring poisoning: no user code runs under these locks.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One thread's handle to the DFA.
pub(super) struct View<'a> {
    pub dfa: &'a Dfa,
    builder: Arc<Mutex<Builder>>,
    pub table: Table,
    /// Incremented whenever the view switches to another DFA, whose rows are numbered differently.
    pub generation: u32,
}

impl View<'_> {
    #[inline]
    pub fn cell(&self, index: usize) -> u32 {
        self.table[index].load(Ordering::Acquire)
    }

    /// The edge from `row` on `input`, never `UNKNOWN` or `ASK`. A start has row 0.
    /// If the view moves to another DFA, `row` is renumbered.
    #[inline]
    pub fn follow(
        &mut self,
        row: &mut u32,
        input: Input,
        ask: &mut impl FnMut(u32) -> bool,
    ) -> u32 {
        match self.cell(*row as usize + self.dfa.column(input)) {
            edge::ASK..edge::DEAD | edge::UNKNOWN => self.resolve(row, input, ask),
            edge => edge,
        }
    }

    fn resolve(&mut self, row: &mut u32, input: Input, ask: &mut dyn FnMut(u32) -> bool) -> u32 {
        let column = self.dfa.column(input);
        let mut cell = *row as usize + column;
        let mut known = SmallVec::<[_; 4]>::new();
        let mut has_room = false;
        loop {
            let mut edge = self.cell(cell);
            if edge == edge::UNKNOWN {
                if !std::mem::replace(&mut has_room, true) && self.leave_if_full(row) {
                    cell = *row as usize + column;
                    known.clear();
                    continue;
                }
                let mut builder = lock(&self.builder);
                edge = builder.fill(self.dfa, cell, *row, input, &known);
                self.table = builder.table.clone();
            }
            if edge & !edge::NUMBER != edge::ASK {
                return edge;
            }
            let test = (edge & edge::NUMBER) as usize;
            let predicate = self.cell(test + column::PREDICATE);
            let holds = ask(predicate);
            known.push((predicate, holds));
            cell = test + if holds { column::YES } else { column::NO };
        }
    }

    /// If the DFA exceeds `max_bytes`, switches to its replacement, renumbers `row` for that one,
    /// and returns true.
    fn leave_if_full(&mut self, row: &mut u32) -> bool {
        let old = lock(&self.builder);
        if old.bytes() <= self.dfa.max_bytes {
            return false;
        }
        let frontier = old.frontiers.get(row).map(|frontier| old.nfa.export(frontier));
        drop(old);
        let mut current = lock(&self.dfa.current);
        if Arc::ptr_eq(&current, &self.builder) {
            *current = Builder::new(&self.dfa.tables);
        }
        self.builder = current.clone();
        drop(current);
        let mut new = lock(&self.builder);
        if let Some(frontier) = frontier {
            let frontier = new.nfa.import(frontier);
            *row = new.row(self.dfa, frontier);
        }
        self.table = new.table.clone();
        self.generation += 1;
        true
    }
}

struct Builder {
    nfa: Nfa,
    table: Table,
    /// The number of cells in use.
    used: usize,
    /// The number of NFA threads in all frontiers.
    thread_count: usize,
    rows: FxHashMap<Arc<Frontier>, u32>,
    frontiers: FxHashMap<u32, Arc<Frontier>>,
}

impl Builder {
    fn new(tables: &Tables) -> Arc<Mutex<Self>> {
        let mut builder = Self {
            nfa: Nfa::default(),
            table: Table::default(),
            used: 0,
            thread_count: 0,
            rows: FxHashMap::default(),
            frontiers: FxHashMap::default(),
        };
        builder.allocate(tables.modes.len());
        Arc::new(Mutex::new(builder))
    }

    fn bytes(&self) -> usize {
        self.used * 4 + self.thread_count * 20 + self.rows.len() * 96 + self.nfa.bytes()
    }

    fn allocate(&mut self, cells: usize) -> usize {
        self.used += cells;
        if self.used > self.table.len() {
            let old =
                |index| self.table.get(index).map(|cell: &AtomicU32| cell.load(Ordering::Relaxed));
            let cells = 0..self.used.next_power_of_two().max(1024);
            self.table = cells.map(|index| old(index).unwrap_or(edge::UNKNOWN).into()).collect();
        }
        self.used - cells
    }

    fn set(&self, cell: usize, value: u32) {
        self.table[cell].store(value, Ordering::Release);
    }

    fn row(&mut self, dfa: &Dfa, frontier: Frontier) -> u32 {
        if let Some(&row) = self.rows.get(&frontier) {
            return row;
        }
        let row = self.allocate(column::FIRST_CLASS + dfa.alphabet.samples().len());
        self.set(row + column::ACCEPT, frontier.accept.unwrap_or(edge::UNKNOWN));
        self.set(row + column::NOT_ASCII, edge::DECODE);
        self.thread_count += frontier.thread_count();
        let frontier = Arc::new(frontier);
        self.rows.insert(frontier.clone(), row as u32);
        self.frontiers.insert(row as u32, frontier);
        row as u32
    }

    /// Computes `cell`, the edge from `row` on `input` after the `known` predicates.
    fn fill(
        &mut self,
        dfa: &Dfa,
        cell: usize,
        row: u32,
        input: Input,
        known: &[(u32, bool)],
    ) -> u32 {
        let filled = self.table[cell].load(Ordering::Relaxed);
        if filled != edge::UNKNOWN {
            return filled;
        }
        let from = self.frontiers.get(&row).cloned().unwrap_or_default();
        let edge = match self.nfa.step(&dfa.tables, &from, input, known) {
            Err(Halt::TooComplex) => edge::TOO_COMPLEX,
            Err(Halt::NeedsPredicate(predicate)) => {
                let test = self.allocate(3);
                self.set(test + column::PREDICATE, predicate);
                edge::ASK | test as u32
            }
            Ok(to) if matches!(input, Input::Start(_)) => self.row(dfa, to),
            Ok(to) if to.thread_count() == 0 || input == Input::Eof => {
                match (to.accept, from.accept) {
                    (Some(action), _) => edge::LAST | action,
                    (None, Some(action)) => edge::END | action,
                    (None, None) => edge::DEAD,
                }
            }
            Ok(to) if to == *from && known.is_empty() => {
                return self.fill_loop(dfa, cell, row, &from);
            }
            Ok(to) => self.row(dfa, to),
        };
        self.set(cell, edge);
        edge
    }

    /// Fills every edge from `row` to itself, of which `cell` is one.
    fn fill_loop(&mut self, dfa: &Dfa, cell: usize, row: u32, from: &Frontier) -> u32 {
        let samples = dfa.alphabet.samples();
        let mut step = |&point| self.nfa.step(&dfa.tables, from, Input::Char(point), &[]);
        let stays: Vec<bool> =
            samples.iter().map(|p| step(p).is_ok_and(|to| to == *from)).collect();
        let ascii = (0..0x80).filter(|&byte| !stays[dfa.alphabet.class(u32::from(byte))]);
        let above_ascii = samples.iter().zip(&stays).any(|(&point, stays)| point > 0x7f && !stays);
        let edge = Stops::new(ascii, above_ascii).map_or(edge::STAY, |stops| {
            self.set(row as usize + column::STOPS, stops.0);
            edge::SKIP
        });
        for class in (0..samples.len()).filter(|&class| stays[class]) {
            self.set(row as usize + column::FIRST_CLASS + class, edge);
        }
        self.table[cell].load(Ordering::Relaxed)
    }
}
