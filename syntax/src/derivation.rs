//! The leftmost derivation of a tree.

use std::fmt::{self, Display, Write};

use crate::lines::LINE_BREAK_CHARS;
use crate::print::token_text;
use crate::{Element, Node};

/// The leftmost derivation of a tree. Step 0 is the root, and each later step replaces the leftmost
/// node by its children. It prints one step a line:
///
/// ```text
/// <program>
/// => <variable> EOF
/// => int i ; EOF
/// ```
///
/// One step takes time linear in the tree. Every step repeats the tokens so far, so the whole text
/// is quadratic.
#[derive(Clone, Debug)]
pub struct Derivation<N, F> {
    root: N,
    name: F,
}

/// The first step at which a [`Derivation`] differs from a recorded one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the derivations differ at step {step}\nrecorded: {}\n     now: {}",
    recorded.as_deref().unwrap_or(NO_STEP),
    actual.as_deref().unwrap_or(NO_STEP)
)]
pub struct Divergence {
    /// The number of the step, from 0.
    pub step: usize,
    /// Its line in the record, unless that ends before it.
    pub recorded: Option<String>,
    /// Its line now, unless the derivation ends before it.
    pub actual: Option<String>,
}

const ARROW: &str = "=>";
const NO_STEP: &str = "(no such step)";

impl<N: Node, S: Display, F: Fn(N::Kind) -> S> Derivation<N, F> {
    /// Creates the derivation of `root`. `name` formats a node kind.
    pub fn new(root: N, name: F) -> Self {
        Self { root, name }
    }

    /// The number of the last step, which is the number of nodes.
    pub fn last_step(&self) -> usize {
        self.root.descendants().count()
    }

    /// The line of step `number`, unless that is past the last.
    pub fn step(&self, number: usize) -> Option<String> {
        self.derive_form(number).map(|form| form.line())
    }

    /// The symbols of step `number` in three parts: those before its leftmost node, that node, which
    /// the next step expands, and those after it. In the last step, the second and third are empty.
    pub fn split_step(&self, number: usize) -> Option<[String; 3]> {
        let form = self.derive_form(number)?;
        let derived = form.derived.strip_prefix(ARROW).unwrap_or_default();
        let mut parts = [derived.strip_prefix(' ').unwrap_or(derived), "", ""].map(String::from);
        for element in form.pending.iter().rev() {
            let index = if parts[1].is_empty() {
                usize::from(matches!(element, Element::Node(_)))
            } else {
                2
            };
            append(&mut parts[index], element, &self.name);
        }
        Some(parts)
    }

    fn derive_form(&self, number: usize) -> Option<Form<'_, N, F>> {
        let mut form = Form::new(self);
        (0..number).all(|_| form.advance()).then_some(form)
    }

    /// The line of every step.
    pub fn steps(&self) -> impl Iterator<Item = String> {
        let mut form = Form::new(self);
        let first = form.line();
        std::iter::once(first)
            .chain(std::iter::from_fn(move || form.advance().then(|| form.line())))
    }

    /// Compares it with the text that it printed on an earlier run. Changes that editors make to a file
    /// are ignored: its line breaks, a byte order mark, and spaces at the end of a line or of the file.
    pub fn verify(&self, recorded: &str) -> Result<(), Divergence> {
        let lines = recorded.trim_start_matches('\u{feff}').split(LINE_BREAK_CHARS);
        let mut recorded = lines.map(str::trim_end).filter(|line| !line.is_empty());
        let (mut steps, mut step) = (self.steps(), 0);
        loop {
            let (recorded, actual) = (recorded.next(), steps.next());
            if recorded != actual.as_deref().map(str::trim_end) {
                return Err(Divergence { step, recorded: recorded.map(String::from), actual });
            } else if actual.is_none() {
                return Ok(());
            }
            step += 1;
        }
    }
}

impl<N: Node, S: Display, F: Fn(N::Kind) -> S> Display for Derivation<N, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// One sentential form.
struct Form<'d, N: Node, F> {
    name: &'d F,
    /// The text before the leftmost node.
    derived: String,
    /// The rest, last first.
    pending: Vec<Element<N>>,
}

impl<'d, N: Node, S: Display, F: Fn(N::Kind) -> S> Form<'d, N, F> {
    fn new(derivation: &'d Derivation<N, F>) -> Self {
        let pending = vec![Element::Node(derivation.root.clone())];
        Self { name: &derivation.name, derived: String::new(), pending }
    }

    /// Expands the leftmost node, if there is one.
    fn advance(&mut self) -> bool {
        if self.derived.is_empty() {
            self.derived.push_str(ARROW);
        }
        loop {
            match self.pending.pop() {
                Some(Element::Node(node)) => {
                    let first = self.pending.len();
                    self.pending.extend(node.elements());
                    self.pending[first..].reverse();
                    return true;
                }
                Some(token) => append(&mut self.derived, &token, self.name),
                None => return false,
            }
        }
    }

    fn line(&self) -> String {
        let mut line = self.derived.clone();
        self.pending.iter().rev().for_each(|element| append(&mut line, element, self.name));
        line
    }
}

fn append<N: Node, S: Display>(line: &mut String, next: &Element<N>, name: impl Fn(N::Kind) -> S) {
    let space = if line.is_empty() { "" } else { " " };
    match next {
        Element::Node(node) => write!(line, "{space}<{}>", name(node.kind())),
        Element::Token(token) => write!(line, "{space}{}", token_text(token, "EOF")),
    }
    .expect("writing to a string cannot fail");
}
