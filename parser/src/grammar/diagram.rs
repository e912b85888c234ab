//! Draws parser rules as railroad diagrams.

use railroad::{
    Choice, Comment, Diagram, Empty, LabeledBox, Node, NonTerminal, Optional, Sequence, SimpleEnd,
    SimpleStart, Terminal, VerticalGrid,
};

use super::model::{Alternative, Atom, Element, Repeat, Rule};
use super::notation::format_atom;

type Shape = Box<dyn Node>;

/// Returns an SVG document with one diagram for each of `rules`.
pub(super) fn draw_rules<'a>(rules: impl Iterator<Item = &'a Rule>) -> String {
    let diagrams = rules.map(|rule| {
        let parts: Vec<Shape> =
            vec![Box::new(SimpleStart), draw_choice(&rule.alternatives), Box::new(SimpleEnd)];
        LabeledBox::new(Sequence::new(parts), Comment::new(rule.name.text.to_string()))
    });
    Diagram::with_default_css(VerticalGrid::new(diagrams.collect())).to_string()
}

fn draw_choice(alternatives: &[Alternative]) -> Shape {
    let sequences = alternatives
        .iter()
        .map(|alternative| Sequence::new(alternative.elements.iter().map(draw_element).collect()));
    Box::new(Choice::new(sequences.collect()))
}

fn draw_element(element: &Element) -> Shape {
    let atom: Shape = match &element.atom {
        Atom::Block(alternatives) => draw_choice(alternatives),
        Atom::Action(_) => Box::new(Empty),
        atom @ Atom::Rule { .. } => Box::new(NonTerminal::new(format_atom(atom))),
        atom @ Atom::Predicate(_) => Box::new(Comment::new(format_atom(atom))),
        atom => Box::new(Terminal::new(format_atom(atom))),
    };
    match element.repeat {
        Repeat::Once => atom,
        Repeat::Optional => Box::new(Optional::new(atom)),
        Repeat::OneOrMore => Box::new(railroad::Repeat::new(atom, Empty)),
        Repeat::ZeroOrMore => Box::new(Optional::new(railroad::Repeat::new(atom, Empty))),
    }
}
