//! Rebuilds a doc comment whose tags are edited. All other text in it keeps its bytes.

use phront_php::FlatNode;
use phront_php::ast::{self, AstNode, FlatNodeExt};
use phront_php::phpdoc::PhpDoc;
use phront_php::phpdoc::ast::Tag;
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, TextRange, TextSize, Token, lines};

use super::Plan;
use super::output::Output;
use crate::edit::NodeEditError;
use crate::edit::action::DocEdit;
use crate::edit::doc_tags::{NewTag, TagKey, find_doc_comment, is_declaration};
use crate::edit::layout::{Layout, text};
use crate::edit::position::Position;
use crate::edit::snippet::starts_in_html;

const OPENING: &str = "/**";

/// The tags that have a conventional order.
const ORDERED_TAGS: [&[u8]; 4] = [b"@template", b"@param", b"@return", b"@throws"];

/// A tag, the summary or the description.
#[derive(Default)]
struct Entry {
    /// The whitespace and margins before it.
    separator: Vec<u8>,
    text: Vec<u8>,
    /// `None` for free text.
    key: Option<TagKey>,
    /// Its range in the source, unless it is new.
    range: Option<TextRange>,
    description: Option<TextRange>,
}

struct Comment {
    entries: Vec<Entry>,
    /// The text after the last entry.
    closing: Vec<u8>,
    /// A line ending, and the indentation of the comment.
    new_line: Vec<u8>,
    /// A line ending, and the text up to the content of the next line.
    margin: Vec<u8>,
}

impl<'p> Plan<'_, 'p> {
    pub(super) fn emit_doc_comment(
        &self,
        node: FlatNode<'p>,
        edits: &[DocEdit],
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        if edits.is_empty() {
            return Ok(());
        }
        let (layout, start) = (self.layout, node.text_range().start());
        let token = find_doc_comment(node);
        let range = token.map_or(TextRange::empty(start), |token| token.text_range());
        let mut comment = Comment::new(layout, range.start());
        if let Some(token) = token {
            comment.read_entries(layout, &PhpDoc::of(&token), range);
        } else if starts_in_html(node.first_token()) {
            return Err(NodeEditError::CrossesTag);
        } else if !Position::with_options(&node, None, layout.parse.options()).takes_comments() {
            return Err(NodeEditError::DoesNotFit);
        }
        let old_count = comment.entries.len();
        comment.apply_edits(layout, node, edits)?;
        if comment.entries.is_empty() {
            output.delete_with_whitespace(range);
            return Ok(());
        }
        let starts_line = layout.starts_line(range.start());
        let is_multiline = comment.entries.len() > old_count.max(1)
            || comment.entries.iter().any(|entry| lines::has_line_break(&entry.text))
            || (token.is_none() && starts_line && is_declaration(node));
        if is_multiline && !lines::has_line_break(text(layout.parse, range)) {
            comment.expand_to_lines();
        }
        let mut new_text = comment.to_text();
        if token.is_none() {
            new_text.extend(if starts_line { &comment.new_line[..] } else { b" " });
        }
        output.push_edit(TextEdit::replace(range, new_text));
        Ok(())
    }
}

impl Comment {
    /// Creates an empty comment for `offset`.
    fn new(layout: &Layout<'_>, offset: TextSize) -> Self {
        let new_line = [layout.line_end(offset), layout.indent(offset)].concat();
        let margin = [&new_line[..], b" * "].concat();
        Self { entries: Vec::new(), closing: b" */".into(), new_line, margin }
    }

    fn read_entries(&mut self, layout: &Layout<'_>, doc: &PhpDoc, range: TextRange) {
        let get_text = |start, end| text(layout.parse, TextRange::new(start, end)).to_vec();
        let mut offset = range.start() + TextSize::of(OPENING);
        for child in doc.root().children() {
            let (range, tag) = (child.text_range(), Tag::cast(child));
            self.entries.push(Entry {
                separator: get_text(offset, range.start()),
                text: get_text(range.start(), range.end()),
                key: tag.as_ref().map(TagKey::of),
                range: Some(range),
                description: tag.and_then(|tag| Some(tag.description()?.syntax().text_range())),
            });
            offset = range.end();
        }
        let closing = get_text(offset, range.end());
        if !self.entries.is_empty() {
            self.closing = closing;
        } else if lines::has_line_break(&closing) {
            self.closing = [&self.new_line[..], b" */"].concat();
        }
        let last_line = self.entries.iter().rev().find_map(|entry| {
            let line_break = lines::line_breaks(&entry.separator).last()?;
            Some(entry.separator[line_break.start..].to_vec())
        });
        if let Some(margin) = last_line {
            self.margin = margin;
        }
    }

    /// Removals come last, so that a tag that replaces a removed one takes its position.
    fn apply_edits(
        &mut self,
        layout: &Layout<'_>,
        node: FlatNode<'_>,
        edits: &[DocEdit],
    ) -> Result<(), NodeEditError> {
        let mut removed = Vec::new();
        for edit in edits {
            if let &DocEdit::Remove(range) = edit {
                if !self.entries.iter().any(|it| it.range == Some(range) && it.key.is_some()) {
                    return Err(NodeEditError::ForeignDocTag { range });
                }
                removed.push(range);
            }
        }
        let is_removed = |entry: &Entry| entry.range.is_some_and(|range| removed.contains(&range));
        for edit in edits {
            let (DocEdit::Add(tag) | DocEdit::Set(tag)) = edit else { continue };
            let new_text = self.add_margins(&tag.text);
            let is_set = matches!(edit, DocEdit::Set(_));
            let existing = self.entries.iter_mut().find(|entry| {
                let is_same_key = entry.key.as_ref().is_some_and(|key| key.matches(&tag.key));
                !is_removed(entry) && (entry.text == new_text || (is_set && is_same_key))
            });
            let Some(entry) = existing else {
                self.insert_tag(node, tag, new_text);
                continue;
            };
            entry.text = new_text;
            if let Some(description) = entry.description.filter(|_| !tag.has_description) {
                let before = layout.parse.source()[..description.start().into()].iter();
                let gap =
                    before.rev().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b'*');
                let start = description.start() - TextSize::new(gap.count() as u32);
                if start == description.start() {
                    entry.text.push(b' ');
                }
                entry.text.extend(text(layout.parse, TextRange::new(start, description.end())));
            }
        }
        self.remove_entries(is_removed);
        Ok(())
    }

    fn insert_tag(&mut self, node: FlatNode<'_>, tag: &NewTag, text: Vec<u8>) {
        let parameters = ast::FunctionLike::cast(node).into_iter().flat_map(|it| it.parameters());
        let names: Vec<_> = parameters.filter_map(|it| Some(it.name()?.bytes())).collect();
        let compute_rank = |key: &TagKey| {
            let index = names.iter().position(|&name| name == key.subject);
            Some((ORDERED_TAGS.iter().position(|&it| it == key.name)?, index.unwrap_or(usize::MAX)))
        };
        let (rank, keys) =
            (compute_rank(&tag.key), || self.entries.iter().map(|it| it.key.as_ref()));
        let previous = keys().rposition(|key| {
            key.is_some_and(|it| it.name == tag.key.name && compute_rank(it) <= rank)
        });
        let next = keys().position(|key| rank.is_some() && key.and_then(compute_rank) > rank);
        let index = previous.map(|index| index + 1).or(next).unwrap_or(self.entries.len());
        let mut separator = match self.entries[..index].last() {
            None if self.entries.is_empty() && !lines::has_line_break(&self.closing) => b" ".into(),
            Some(Entry { key: None, .. }) if index == self.entries.len() => {
                self.create_blank_line()
            }
            _ => self.margin.clone(),
        };
        if let Some(next) = self.entries.get_mut(index).filter(|_| previous.is_none()) {
            std::mem::swap(&mut separator, &mut next.separator);
        }
        let entry = Entry { separator, text, key: Some(tag.key.clone()), ..Entry::default() };
        self.entries.insert(index, entry);
    }

    /// Of the separators around removed entries, the one with the most lines stays.
    fn remove_entries(&mut self, is_removed: impl Fn(&Entry) -> bool) {
        let count_lines = |separator: &[u8]| lines::line_breaks(separator).count();
        let mut pending = None::<Vec<u8>>;
        for mut entry in std::mem::take(&mut self.entries) {
            if let Some(separator) = pending.take()
                && (self.entries.is_empty()
                    || count_lines(&separator) > count_lines(&entry.separator))
            {
                entry.separator = separator;
            }
            if is_removed(&entry) {
                pending = Some(entry.separator);
            } else {
                self.entries.push(entry);
            }
        }
    }

    /// Converts a comment of one line to one with a line for each entry and delimiter.
    fn expand_to_lines(&mut self) {
        for entry in self.entries.iter_mut().filter(|it| !lines::has_line_break(&it.separator)) {
            entry.separator.clone_from(&self.margin);
        }
        self.closing = [&self.new_line[..], b" */"].concat();
    }

    /// Returns a separator that has a line without content.
    fn create_blank_line(&self) -> Vec<u8> {
        [self.get_empty_margin(), &self.margin].concat()
    }

    fn get_empty_margin(&self) -> &[u8] {
        let blanks = self.margin.iter().rev().take_while(|byte| b" \t".contains(byte));
        &self.margin[..self.margin.len() - blanks.count()]
    }

    fn add_margins(&self, text: &[u8]) -> Vec<u8> {
        let mut lines = text.split(|&byte| byte == b'\n');
        let mut result = lines.next().unwrap_or_default().to_vec();
        for line in lines {
            result.extend(if line.is_empty() { self.get_empty_margin() } else { &self.margin[..] });
            result.extend(line);
        }
        result
    }

    fn to_text(&self) -> Vec<u8> {
        let entries = self.entries.iter().flat_map(|it| [&it.separator[..], &it.text[..]]);
        let mut text =
            Vec::from_iter([OPENING.as_bytes()].into_iter().chain(entries).flatten().copied());
        text.extend(&self.closing);
        text
    }
}
