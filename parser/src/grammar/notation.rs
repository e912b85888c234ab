//! Formats parser rules in ANTLR's notation, without their actions and options.

use itertools::Itertools;

use super::model::{Alternative, Atom, Element, Repeat, literal_text};

/// Formats `alternative` on one line, with its label.
pub(super) fn format_alternative(alternative: &Alternative) -> String {
    let elements = alternative.elements.iter().filter(|it| !matches!(it.atom, Atom::Action(_)));
    let label = alternative.label.iter().map(|label| format!("# {}", label.text));
    elements.map(format_element).chain(label).join(" ")
}

fn format_element(element: &Element) -> String {
    let operator = if element.list_label { "+=" } else { "=" };
    let label =
        element.label.as_ref().map_or_else(String::new, |it| format!("{}{operator}", it.text));
    let suffix = match element.repeat {
        Repeat::Once => "",
        Repeat::Optional => "?",
        Repeat::ZeroOrMore => "*",
        Repeat::OneOrMore => "+",
    };
    format!(
        "{label}{}{suffix}{}",
        format_atom(&element.atom),
        if element.greedy { "" } else { "?" }
    )
}

/// Formats `atom` on one line, with control characters escaped.
pub(super) fn format_atom(atom: &Atom) -> String {
    let escape = |text: &str| text.escape_debug().to_string().replace("\\\"", "\"");
    match atom {
        Atom::Rule { name, .. } | Atom::Token(name) => name.to_string(),
        Atom::Literal(points) => format!("'{}'", escape(&literal_text(points))),
        Atom::Wildcard => ".".into(),
        Atom::Not(members) if members.len() == 1 => format!("~{}", format_element(&members[0])),
        Atom::Not(members) => format!("~({})", members.iter().map(format_element).join(" | ")),
        Atom::Block(alternatives) => {
            format!("({})", alternatives.iter().map(format_alternative).join(" | "))
        }
        Atom::Predicate(code) => format!("{{{}}}?", escape(code)),
        // Only a lexer rule has a set of characters.
        Atom::Action(_) | Atom::CharSet(_) => String::new(),
    }
}
