//! The keywords of declarations, which built-in and declared symbols share.

use phront_php::ast::{Modifiers, Visibility};

/// The keyword that declares a class-like symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum ClassKind {
    /// `class`
    Class,
    /// `interface`
    Interface,
    /// `trait`
    Trait,
    /// `enum`
    Enum,
}

/// Converts [`Modifiers`] to and from keywords.
pub trait ModifiersExt {
    /// Their keywords, in the conventional order.
    fn keywords(self) -> impl Iterator<Item = &'static str>;

    /// Adds the modifier with the lower-case `keyword`. Returns whether there is one.
    fn insert_keyword(&mut self, keyword: &str) -> bool;
}

const VISIBILITIES: [(Visibility, &str, &str); 3] = [
    (Visibility::Public, "public", "public(set)"),
    (Visibility::Protected, "protected", "protected(set)"),
    (Visibility::Private, "private", "private(set)"),
];

impl ModifiersExt for Modifiers {
    fn keywords(self) -> impl Iterator<Item = &'static str> {
        let find_row = |visibility| VISIBILITIES.iter().find(|row| Some(row.0) == visibility);
        let keywords = [
            self.is_abstract.then_some("abstract"),
            self.is_final.then_some("final"),
            find_row(self.visibility).map(|row| row.1),
            find_row(self.set_visibility).map(|row| row.2),
            self.is_static.then_some("static"),
            self.is_readonly.then_some("readonly"),
        ];
        keywords.into_iter().flatten()
    }

    fn insert_keyword(&mut self, keyword: &str) -> bool {
        match keyword {
            "abstract" => self.is_abstract = true,
            "final" => self.is_final = true,
            "static" => self.is_static = true,
            "readonly" => self.is_readonly = true,
            _ => match VISIBILITIES.iter().find(|row| keyword == row.1 || keyword == row.2) {
                Some(row) if keyword == row.1 => self.visibility = Some(row.0),
                Some(row) => self.set_visibility = Some(row.0),
                None => return false,
            },
        }
        true
    }
}
