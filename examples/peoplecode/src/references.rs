//! A listener that reads the markers, which the parser rules never see.

use std::fmt;

use phront_parser::syntax::ast::AstNode;
use phront_parser::syntax::{Node as _, TextRange, Token};

use crate::people::visit::Listener;
use crate::people::{SyntaxKind, ast};
use crate::{Node, WHOLE};

/// A use of a field that has a marker.
pub struct Reference {
    pub range: TextRange,
    number: String,
    field: String,
    is_written: bool,
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.is_written { "writes" } else { "reads" };
        write!(f, "reference {} {verb} {}", self.number, self.field)
    }
}

pub fn find(root: Node<'_>) -> Vec<Reference> {
    let mut finder = Finder(Vec::new());
    finder.walk(&root);
    finder.0
}

struct Finder(Vec<Reference>);

impl<'t> Listener<Node<'t>> for Finder {
    fn enter_field(&mut self, field: ast::Field<Node<'t>>) {
        let hidden = field.record().expect(WHOLE).leading_trivia();
        let Some(marker) = hidden.iter().rfind(|token| token.kind() == SyntaxKind::Marker) else {
            return;
        };
        let digits = (*marker).bytes().iter().filter(|byte| byte.is_ascii_digit());
        self.0.push(Reference {
            range: field.text_range(),
            number: digits.map(|&digit| char::from(digit)).collect(),
            field: crate::field_name(&field),
            is_written: field
                .syntax()
                .parent()
                .is_some_and(|up| up.kind() == SyntaxKind::Assignment),
        });
    }
}
