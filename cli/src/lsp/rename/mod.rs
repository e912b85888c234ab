//! Rename. It is rejected unless the file shows that the program's behavior stays the same.
//!
//! The other modules look for code that depends on the name. The renamed source is then parsed, to
//! verify that every name and variable in it still denotes the same thing.

mod member;
mod parameter;
mod rejection;
mod variable;
mod verify;

use phront::ast::{AstNode, is_name_byte};
use phront::edit::{TextEdit, apply_edits};
use phront::names::Import;
use phront::semantic::SemanticModel;
use phront::{FlatNode, Node, SyntaxKind as K, TextRange, TextSize, Token};
use serde::Deserialize;
use serde_json::{Value, json};

use self::rejection::{Reason, Rejection, Risk};
use super::edits::build_workspace_edit;
use super::index::{FileIndex, ReferenceKind, Symbol};
use super::protocol::{ErrorCode, ResponseError};
use super::request::{Request, Response};

/// The safety checks of one rename.
struct Checker<'i, 'a> {
    index: &'i FileIndex<'a>,
    /// Without `$`. It is `None` for `prepareRename`.
    new_name: Option<&'i [u8]>,
    allow_unsafe: bool,
}

type CheckResult = Result<(), Rejection>;

impl<'a> Checker<'_, 'a> {
    fn check_symbol(&self, symbol: &Symbol<'a>) -> CheckResult {
        if let Some(error) =
            self.index.model.parse().syntax_diagnostics().iter().find(|it| it.is_error())
        {
            return Reason::SyntaxError.reject_at(error.range);
        }
        match symbol {
            Symbol::Variable(binding) => self.check_variable(*binding),
            Symbol::Member(member) => self.check_member(*member),
            Symbol::Import(_) => Ok(()),
            Symbol::Global(_) => Reason::NotLocal.reject(),
        }
    }

    /// Rejects the rename because of code that is not in this file, unless `--unsafe` is set.
    fn check_risk(&self, risk: Risk) -> CheckResult {
        if self.allow_unsafe { Ok(()) } else { Reason::OtherFiles(risk).reject() }
    }
}

pub fn prepare_rename(request: Request<'_>) -> Response {
    let model = SemanticModel::new(&request.document.parse);
    let index = FileIndex::new(&model);
    let Some((symbol, range)) = index.find_symbol(request.parse_offset()?) else {
        return Ok(Value::Null);
    };
    let checker = Checker { index: &index, new_name: None, allow_unsafe: request.allow_unsafe };
    checker.check_symbol(&symbol).map_err(|it| convert_rejection(request, it))?;
    let range = strip_sigil(&index, range);
    let placeholder = String::from_utf8_lossy(index.get_source(range));
    Ok(json!({ "range": request.document.to_range(range), "placeholder": placeholder }))
}

pub fn rename_symbol(request: Request<'_>) -> Response {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Params {
        new_name: String,
    }
    let Params { new_name } = request.message.parse_params()?;
    let model = SemanticModel::new(&request.document.parse);
    let edits = compute_rename(
        &FileIndex::new(&model),
        request.parse_offset()?,
        &new_name,
        request.allow_unsafe,
    );
    build_workspace_edit(request, &edits.map_err(|it| convert_rejection(request, it))?)
}

fn convert_rejection(
    request: Request<'_>,
    Rejection { reason, range }: Rejection,
) -> ResponseError {
    let line = range.map(|it| format!(" (line {})", request.document.lines.line(it.start()) + 1));
    ErrorCode::RequestFailed.with(format!("cannot rename: {reason}{}", line.unwrap_or_default()))
}

fn compute_rename(
    index: &FileIndex<'_>,
    offset: TextSize,
    input: &str,
    allow_unsafe: bool,
) -> Result<Vec<TextEdit>, Rejection> {
    let (symbol, _) = index.find_symbol(offset).ok_or(Reason::NoSymbol)?;
    let new_name = input.strip_prefix('$').unwrap_or(input).as_bytes();
    if new_name.first().is_none_or(u8::is_ascii_digit)
        || !new_name.iter().all(|&it| is_name_byte(it))
    {
        return Err(Reason::InvalidName(input.into()).into());
    }
    let references = index.find_references(&symbol);
    let mut edits = Vec::from_iter(references.iter().map(|it| match symbol {
        Symbol::Import(import) if it.kind == ReferenceKind::Declaration => {
            rename_alias(import, new_name)
        }
        _ => TextEdit::replace(strip_sigil(index, it.range), new_name),
    }));
    edits.retain(|it| index.get_source(it.range) != it.text);
    if !edits.is_empty() {
        Checker { index, new_name: Some(new_name), allow_unsafe }.check_symbol(&symbol)?;
        let source =
            apply_edits(index.model.parse().source(), &edits).map_err(|_| Reason::ChangedSyntax)?;
        verify::verify_result(index, &source)?;
    }
    Ok(edits)
}

/// Replaces, adds or removes the `as` part of an import.
fn rename_alias(import: &Import<FlatNode<'_>>, new_name: &[u8]) -> TextEdit {
    let clause = import.clause();
    let end = clause.text_range().end();
    let has_comment =
        clause.syntax().leaves().any(|it| matches!(it.kind(), K::Comment | K::DocComment));
    match (clause.alias(), clause.name()) {
        (_, Some(name)) if *name.last_part() == *new_name && !has_comment => {
            TextEdit::delete(TextRange::new(name.text_range().end(), end))
        }
        (Some(alias), _) => TextEdit::replace(alias.text_range(), new_name),
        (None, _) => TextEdit::insert(end, [b" as ", new_name].concat()),
    }
}

fn strip_sigil(index: &FileIndex<'_>, range: TextRange) -> TextRange {
    let sigil_len = TextSize::new(index.get_source(range).starts_with(b"$").into());
    TextRange::new(range.start() + sigil_len, range.end())
}
