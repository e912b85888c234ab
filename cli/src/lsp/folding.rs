//! Folding ranges. They consist of whole lines, and leave the line of a closing token visible.

use std::cmp::Reverse;

use phront::ast::FlatNodeExt;
use phront::syntax::lines::is_line_break;
use phront::syntax::{Kind, LineIndex};
use phront::{FlatNode, Node, Parse, SyntaxKind as K, TextRange, TextSize, Token};
use serde_json::json;

use super::request::{Request, Response};

#[derive(Clone, Copy, PartialEq)]
struct Fold {
    start_line: u32,
    end_line: u32,
    kind: Option<&'static str>,
}

pub fn list_folding_ranges(request: Request<'_>) -> Response {
    let (parse, lines) = (&request.document.parse, &request.document.lines);
    let mut folds =
        Vec::from_iter(parse.root().descendants().filter_map(|it| fold_node(it, lines)));
    folds.extend(fold_imports(parse, lines));
    folds.extend(fold_comments(parse, lines));
    folds.retain(|fold| fold.start_line < fold.end_line);

    let limit = request.client.get("textDocument/foldingRange/rangeLimit").as_u64();
    let sort_by_line =
        |folds: &mut [Fold]| folds.sort_by_key(|it| (it.start_line, Reverse(it.end_line)));
    sort_by_line(&mut folds);
    folds.dedup();
    if let Some(limit) = limit.filter(|&limit| limit < folds.len() as u64) {
        folds.sort_by_key(|fold| Reverse(fold.end_line - fold.start_line));
        folds.truncate(limit as usize);
        sort_by_line(&mut folds);
    }
    let convert = |Fold { start_line, end_line, kind }| {
        let mut range = json!({ "startLine": start_line, "endLine": end_line });
        kind.into_iter().for_each(|kind| range["kind"] = kind.into());
        range
    };
    Ok(folds.into_iter().map(convert).collect())
}

/// The line of the last byte of `range`, which can be a line break.
fn get_last_line(range: TextRange, lines: &LineIndex) -> u32 {
    lines.line(range.end().checked_sub(TextSize::new(1)).unwrap_or_default())
}

fn fold_node(node: FlatNode<'_>, lines: &LineIndex) -> Option<Fold> {
    let get_line_before = |range: TextRange| lines.line(range.start()).checked_sub(1);
    let end_line = match node.kind() {
        // The `else` or `endif` that ends a block in the alternative syntax is not a part of it.
        K::Block if node.first_token().kind() == K::Colon => {
            get_line_before(node.token_after().text_range())?
        }
        K::SwitchCase => {
            let last_line = get_last_line(node.text_range(), lines);
            last_line.min(get_line_before(node.token_after().text_range())?)
        }
        K::ArgumentList
        | K::ArrayExpr
        | K::AttributeGroup
        | K::Block
        | K::CaptureList
        | K::ClassBody
        | K::HeredocExpr
        | K::HookList
        | K::ListExpr
        | K::MatchExpr
        | K::ParameterList
        | K::SwitchStmt
        | K::TraitUse => get_line_before(node.last_token().text_range())?,
        _ => return None,
    };
    Some(Fold { start_line: lines.line(node.text_range().start()), end_line, kind: None })
}

/// One fold for each run of `use` declarations.
fn fold_imports(parse: &Parse, lines: &LineIndex) -> Vec<Fold> {
    let imports = Vec::from_iter(parse.root().descendants().filter(|it| it.kind() == K::UseDecl));
    let runs = imports.chunk_by(|it, next| it.token_indices().end == next.token_indices().start);
    let fold_run = |run: &[FlatNode<'_>]| Fold {
        start_line: lines.line(run[0].text_range().start()),
        end_line: get_last_line(run[run.len() - 1].text_range(), lines),
        kind: Some("imports"),
    };
    runs.map(fold_run).collect()
}

/// One fold for each block comment, and for each run of lines that have only a line comment.
fn fold_comments(parse: &Parse, lines: &LineIndex) -> Vec<Fold> {
    let (source, mut folds, mut is_run) = (parse.source(), Vec::<Fold>::new(), false);
    let hidden = parse.tree().tokens().stored_hidden().iter();
    for comment in hidden.filter(|it| matches!(K::from_raw(it.kind), K::Comment | K::DocComment)) {
        let (start, start_line) = (comment.range.start().into(), lines.line(comment.range.start()));
        let is_comment_line = !source[start..].starts_with(b"/*")
            && source[..start]
                .iter()
                .rfind(|it| !b" \t".contains(it))
                .is_some_and(|&it| is_line_break(it));
        let end_line = get_last_line(comment.range, lines);
        match folds.last_mut() {
            Some(run) if is_run && is_comment_line && run.end_line + 1 == start_line => {
                run.end_line = end_line;
            }
            _ => folds.push(Fold { start_line, end_line, kind: Some("comment") }),
        }
        is_run = is_comment_line;
    }
    folds
}
