//! The symbols of one build of PHP, by reflection.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, bail};
use phront::PhpVersion;

use crate::reference_php::{ReferencePhp, Script};

const REFLECT: Script =
    Script { code: include_str!("../../scripts/builtins.php"), extension: "tokenizer" };

pub struct Build {
    pub version: PhpVersion,
    pub extensions: HashSet<String>,
    pub symbols: BTreeMap<Key, Observation>,
}

/// What a build reports about a symbol.
#[derive(Clone)]
pub struct Observation {
    /// The key as PHP spells it; for a member, from its `::` on.
    pub spelling: String,
    pub extension: String,
    pub is_deprecated: bool,
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Function,
    Class,
    Constant,
}

/// Identifies a symbol across versions, which may spell it in different cases. Sorts in table order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub kind: Kind,
    pub name: String,
    /// The member of the class, as in `count()`, `$name` or `NAME`.
    pub member: Option<String>,
}

impl Key {
    pub fn new(kind: Kind, name: &str) -> Self {
        let name = if kind == Kind::Constant { name.to_owned() } else { name.to_ascii_lowercase() };
        Self { kind, name, member: None }
    }

    /// Parses `function()`, `Class{}`, `CONSTANT` or `Class::MEMBER`.
    pub fn parse(text: &str) -> Self {
        if let Some((class, member)) = text.split_once("::") {
            let member =
                if member.ends_with(')') { member.to_ascii_lowercase() } else { member.into() };
            return Self { member: Some(member), ..Self::new(Kind::Class, class) };
        }
        match (text.strip_suffix("()"), text.strip_suffix("{}")) {
            (Some(name), _) => Self::new(Kind::Function, name),
            (_, Some(name)) => Self::new(Kind::Class, name),
            _ => Self::new(Kind::Constant, text),
        }
    }

    /// Whether it is a global constant or a class constant.
    pub fn is_constant(&self) -> bool {
        let is_class_constant = |member: &String| !member.contains(['$', '(']);
        self.kind == Kind::Constant || self.member.as_ref().is_some_and(is_class_constant)
    }
}

impl Build {
    pub fn new(version: PhpVersion) -> Self {
        Self { version, extensions: HashSet::new(), symbols: BTreeMap::new() }
    }

    pub fn reflect(reference: &ReferencePhp) -> Result<Self> {
        let output = reference.script(&REFLECT, &[])?;
        let mut build = Self::new(reference.version.parse()?);
        let lines = output.strip_suffix("end\n");
        for line in lines.with_context(|| format!("PHP {} did not finish", build.version))?.lines()
        {
            let [key, extension, deprecated, description] =
                line.split('\t').collect::<Vec<_>>()[..]
            else {
                bail!("PHP {} printed {line:?}, which does not have 4 fields", build.version);
            };
            build.insert(key, extension, deprecated == "1", description.into());
        }
        Ok(build)
    }

    pub fn insert(&mut self, key: &str, extension: &str, is_deprecated: bool, description: String) {
        let spelling = key[key.find("::").unwrap_or(0)..].to_owned();
        self.extensions.insert(extension.into());
        let observation =
            Observation { spelling, extension: extension.into(), is_deprecated, description };
        self.symbols.insert(Key::parse(key), observation);
    }
}
