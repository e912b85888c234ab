//! Finds and reads the files that make up a grammar, and merges its imports.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::diagnostic::Source;
use crate::grammar::model::{FileKind, GrammarFile, Name};
use crate::grammar::tokens::TokenTable;
use crate::grammar::{GrammarError, GrammarErrorKind, read};

/// Every file read so far. A span's `file` is an index of `sources`.
#[derive(Default)]
pub(super) struct Files {
    pub sources: Vec<Arc<Source>>,
    grammars: Vec<GrammarFile>,
}

impl Files {
    pub fn add(&mut self, source: Source) -> Result<(), GrammarError> {
        let file = self.sources.len();
        self.sources.push(Arc::new(source));
        self.grammars.push(read(&self.sources[file].text, file as u32)?);
        Ok(())
    }

    /// Returns the parser grammar and the lexer grammar that no other added file imports or names
    /// as its `tokenVocab`.
    pub fn roots(&self) -> Result<[Option<Name>; 2], GrammarError> {
        let needed = |name: &Name| {
            let mut others = self.grammars.iter().filter(|other| other.name != *name);
            others.any(|other| {
                other.imports.iter().chain(&vocabulary_of(other)).any(|need| need.text == name.text)
            })
        };
        let mut roots: [Option<Name>; 2] = [None, None];
        for GrammarFile { kind, name, .. } in self.grammars.iter().filter(|g| !needed(&g.name)) {
            if let Some(first) = roots[usize::from(*kind == FileKind::Lexer)].replace(name.clone())
            {
                let kind = GrammarErrorKind::UnrelatedGrammars {
                    first: first.text,
                    second: name.text.clone(),
                };
                return Err(GrammarError { kind, span: name.span });
            }
        }
        Ok(roots)
    }

    /// The grammar `name` with all that it imports. The first rule of each name wins.
    pub fn merged(&mut self, name: &Name) -> Result<GrammarFile, GrammarError> {
        let mut root = self.require(name)?;
        let mut seen = FxHashSet::from_iter([name.text.clone()]);
        let mut defined: FxHashSet<SmolStr> =
            root.rules.iter().map(|r| r.name.text.clone()).collect();
        let mut pending: Vec<Name> = root.imports.iter().rev().cloned().collect();
        while let Some(name) = pending.pop() {
            if !seen.insert(name.text.clone()) {
                continue;
            }
            let import = self.require(&name)?;
            pending.extend(import.imports.into_iter().rev());
            root.tokens.extend(import.tokens);
            root.channels.extend(import.channels);
            root.actions.extend(import.actions);
            let known = root.rules.len();
            root.rules.extend(import.rules.into_iter().filter(|r| !defined.contains(&r.name.text)));
            defined.extend(root.rules[known..].iter().map(|rule| rule.name.text.clone()));
        }
        if seen.len() > 1 {
            // An imported rule joins the end of its mode, which decides its token's number.
            let mut modes = indexmap::IndexSet::from([None]);
            root.rules.sort_by_cached_key(|r| {
                modes.insert_full(r.mode.as_ref().map(|m| m.text.clone())).0
            });
        }
        Ok(root)
    }

    fn require(&mut self, name: &Name) -> Result<GrammarFile, GrammarError> {
        self.find(name)?.cloned().ok_or_else(|| not_found(name))
    }

    /// The grammar `name`: one that was added, or else `name.g4` in the directory of the file that
    /// refers to it.
    pub fn find(&mut self, name: &Name) -> Result<Option<&GrammarFile>, GrammarError> {
        let mut index = self.grammars.iter().position(|grammar| grammar.name.text == name.text);
        if index.is_none()
            && let Some(source) = self.read_sibling_file(name, "g4")?
        {
            index = Some(self.grammars.len());
            self.add(source)?;
        }
        Ok(index.map(|index| &self.grammars[index]))
    }

    /// The tokens in the file `name.tokens`.
    pub fn listing(&mut self, name: &Name) -> Result<TokenTable, GrammarError> {
        let source =
            Arc::new(self.read_sibling_file(name, "tokens")?.ok_or_else(|| not_found(name))?);
        self.sources.push(source.clone());
        TokenTable::from_listing(&source.text, self.sources.len() as u32 - 1)
    }

    fn read_sibling_file(
        &self,
        name: &Name,
        extension: &str,
    ) -> Result<Option<Source>, GrammarError> {
        let from = &self.sources[name.span.file as usize];
        if !from.on_disk {
            return Ok(None);
        }
        match open(&from.path.with_file_name(format!("{}.{extension}", name.text))) {
            Ok(source) => Ok(Some(source)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => {
                let kind =
                    GrammarErrorKind::Unreadable { name: name.text.clone(), cause: error.kind() };
                Err(GrammarError { kind, span: name.span })
            }
        }
    }
}

/// The name in `options { tokenVocab = name; }`.
pub(super) fn vocabulary_of(grammar: &GrammarFile) -> Option<Name> {
    let option = grammar.options.iter().rfind(|option| option.key.text == "tokenVocab")?;
    Some(Name { text: option.value.clone(), span: option.key.span })
}

/// Reads a file as UTF-8, with each byte that is not valid there taken as Latin-1.
pub(super) fn open(path: &Path) -> io::Result<Source> {
    let mut text = String::new();
    for chunk in fs::read(path)?.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    Ok(Source::new(path.into(), text, true))
}

fn not_found(name: &Name) -> GrammarError {
    GrammarError {
        kind: GrammarErrorKind::GrammarNotFound { name: name.text.clone() },
        span: name.span,
    }
}
