//! Completion. The context comes from the tokens before the word, since the tree of an unfinished
//! statement is only a guess.

mod members;
mod names;
mod variables;

use phront::ast::is_name_byte;
use phront::semantic::SemanticModel;
use phront::syntax::to_text_range;
use phront::{FlatToken, Node, Parse, SyntaxKind as K, TextRange, TextSize, Token};
use serde_json::{Value, json};

use super::index::FileIndex;
use super::request::{Request, Response};

/// A longer list is marked incomplete, so that the client asks again with a longer prefix.
const MAX_ITEM_COUNT: usize = 200;

/// The values of `CompletionItemKind`.
#[derive(Clone, Copy)]
enum ItemKind {
    Method = 2,
    Function = 3,
    Variable = 6,
    Class = 7,
    Property = 10,
    Value = 12,
    Keyword = 14,
    Constant = 21,
}

struct Item {
    label: String,
    kind: ItemKind,
    detail: Option<String>,
    /// Whether the inserted text is `label` after a backslash.
    needs_backslash: bool,
}

impl Item {
    fn new(label: impl AsRef<[u8]>, kind: ItemKind) -> Self {
        let label = String::from_utf8_lossy(label.as_ref()).into();
        Self { label, kind, detail: None, needs_backslash: false }
    }
}

/// The part of a name or variable that is before the cursor. It can be empty.
struct Word<'a> {
    range: TextRange,
    text: &'a [u8],
    /// The token that contains the word, or else the last token before it that is not trivia.
    anchor: FlatToken<'a>,
    is_in_string: bool,
}

impl<'a> Word<'a> {
    /// Returns `None` in comments, in HTML, and in strings without interpolation.
    fn find(parse: &'a Parse, end: TextSize) -> Option<Self> {
        let before = &parse.source()[..end.into()];
        let leaf = parse.root().leaf_at(end.checked_sub(1.into())?)?;
        let is_inside = end < leaf.text_range().end();
        let is_in_string = match leaf.kind() {
            K::Comment | K::DocComment
                if !is_inside
                    && leaf.bytes().starts_with(b"/*")
                    && leaf.bytes().ends_with(b"*/") =>
            {
                false
            }
            // Before PHP 8.0, a line comment includes its line break.
            K::Comment if !is_inside && before.last().is_some_and(|it| b"\r\n".contains(it)) => {
                false
            }
            K::Comment | K::DocComment | K::InlineHtml | K::HaltData | K::CloseTag | K::Shebang => {
                return None;
            }
            K::OpenTag if is_inside || !before.last()?.is_ascii_whitespace() => return None,
            K::HeredocStart | K::HeredocEnd | K::Integer | K::Float => return None,
            K::ConstantString | K::StringText | K::Error if !is_interpolating(leaf) => return None,
            K::ConstantString | K::StringText | K::Error | K::DoubleQuote | K::Backtick => true,
            _ => leaf
                .previous_leaf()
                .is_some_and(|it| matches!(it.kind(), K::StringText | K::DoubleQuote)),
        };
        let is_word_byte = |byte: u8| is_name_byte(byte) || byte == b'\\' && !is_in_string;
        let mut start = before.iter().rposition(|&it| !is_word_byte(it)).map_or(0, |it| it + 1);
        start -= usize::from(before[..start].ends_with(b"$"));
        let anchor =
            if leaf.is_trivia() { leaf.previous_significant().unwrap_or(leaf) } else { leaf };
        Some(Self {
            range: to_text_range(start..before.len()),
            text: &before[start..],
            anchor,
            is_in_string,
        })
    }

    /// Whether the word is a prefix of `label`, in any case.
    fn matches(&self, label: impl AsRef<[u8]>) -> bool {
        let prefix = self.text.strip_prefix(b"\\").unwrap_or(self.text);
        label.as_ref().get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix))
    }
}

/// Whether a `$` in `text` would start a variable. An unclosed string is an `Error` token.
fn is_interpolating(text: FlatToken<'_>) -> bool {
    let is_nowdoc = |it: FlatToken<'_>| it.kind() == K::HeredocStart && it.bytes().contains(&b'\'');
    match text.kind() {
        K::StringText => !text.previous_leaf().is_some_and(is_nowdoc),
        _ => matches!(text.bytes(), [b'"', ..] | [b'b' | b'B', b'"', ..]),
    }
}

pub fn list_completions(request: Request<'_>) -> Response {
    let Request { document, client, .. } = request;
    let word = Word::find(&document.parse, request.parse_offset()?);
    let Some(word) = word else { return Ok(json!({ "isIncomplete": false, "items": [] })) };
    // `>` and `:` are trigger characters only as parts of `->` and `::`.
    let is_triggered = request.message.parse_params::<Value>()?["context"]["triggerKind"] == 2;
    let model = SemanticModel::new(&document.parse);
    let index = FileIndex::new(&model);
    let mut items = match members::list_members(&index, &word) {
        Some(members) => members,
        None if word.text.starts_with(b"$") => variables::list_variables(&index, &word),
        None if word.is_in_string || is_triggered => Vec::new(),
        None => {
            let mut items = variables::list_variables(&index, &word);
            items.extend(names::list_names(&index, &word));
            items
        }
    };
    let is_incomplete = items.len() > MAX_ITEM_COUNT;
    items.truncate(MAX_ITEM_COUNT);

    let range = document.to_range(word.range);
    let convert = |Item { label, kind, detail, needs_backslash }| {
        let path = "textDocument/completion/completionItemKind/valueSet";
        let kind = client.select_kind(path, kind as u8, ItemKind::Value as u8);
        let text = if needs_backslash { format!("\\{label}") } else { label.clone() };
        let mut item = json!({ "label": label, "kind": kind, "textEdit": { "range": range, "newText": text } });
        if word.text.starts_with(b"\\") {
            item["filterText"] = text.into();
        }
        detail.into_iter().for_each(|detail| item["detail"] = detail.into());
        item
    };
    Ok(
        json!({ "isIncomplete": is_incomplete, "items": Value::from_iter(items.into_iter().map(convert)) }),
    )
}
