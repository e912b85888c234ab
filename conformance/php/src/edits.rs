//! The `edits` command: applies each kind of node edit to every possible node of real files.
//!
//! PHP must accept the result, and the inverse edits must restore the file byte for byte. That
//! shows that no comment, line ending or indentation was changed.

use anyhow::{Context, Result, ensure};
use phront::SyntaxKind::*;
use phront::ast::flat::{ArrayExpr, CatchClause, ForeachStmt, FunctionLike, Parameter};
use phront::ast::{AstNode, doc_comment};
use phront::edit::{Editor, Fix, NodeEditError, apply_fixes};
use phront::names::{FullName, SymbolKind};
use phront::phpdoc::PhpDoc;
use phront::search::{Pattern, Rule};
use phront::{FlatNode, Node, Parse, ParseOptions};
use rayon::prelude::*;

use crate::inputs::Paths;
use crate::ours;
use crate::reference_php::ReferencePhp;
use crate::summary::Summary;

/// Occurs in all new code, and in no input.
const MARKER: &str = "PhrontMarker";

#[derive(clap::Args)]
pub struct Args {
    /// PHP 8.0 or later; its version is our target
    #[arg(long)]
    reference: ReferencePhp,
    #[command(flatten)]
    paths: Paths,
}

type Edits = Vec<Result<Fix, NodeEditError>>;
type Pass = for<'p> fn(&Editor<'p>, FlatNode<'p>) -> Edits;

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let options = ours::options(&args.reference)?;
    let inputs = args.paths.read()?;
    let parses = inputs.par_iter().map(|it| (it, phront::parse_with(&it.source, &options)));
    let parses = parses.filter(|(_, parse)| !parse.has_errors());
    let results: Vec<_> = parses.map(|(input, parse)| (&input.name, edit_file(&parse))).collect();
    let mut outputs = Vec::new();
    for (name, result) in results {
        match result {
            Ok(texts) => outputs.extend(texts.into_iter().map(|text| (name, text))),
            Err(error) => summary.fail("wrong edit", format_args!("{name}: {error:#}")),
        }
    }
    let sources: Vec<_> = outputs.iter().map(|(_, text)| &text[..]).collect();
    for ((name, _), result) in outputs.iter().zip(args.reference.lint(&sources)?) {
        if result.is_accepted() {
            summary.count("accepted");
        } else {
            summary.fail("rejected", format_args!("{name}: {:?}", result.messages));
        }
    }
    Ok(())
}

/// Returns the edited texts of one file.
fn edit_file(parse: &Parse) -> Result<[Vec<u8>; 3]> {
    let (source, options) = (parse.source(), parse.options());
    let added = apply_pass(parse, add_parts).context("adding")?;
    let restored = apply_pass(&parse_valid(&added, options)?, remove_parts).context("removing")?;
    compare_texts(source, &restored, b"").context("parts")?;

    // A comment of one line is expanded when it gets a tag, and stays so.
    let tagged = apply_pass(parse, add_tag).context("adding tags")?;
    let restored =
        apply_pass(&parse_valid(&tagged, options)?, remove_tag).context("removing tags")?;
    compare_texts(source, &restored, b" \t\r\n*").context("tags")?;

    let rewrite = |parse: &Parse, from, to| -> Result<_> {
        Ok(Rule::new(Pattern::new(from, options)?, to)?.rewrite(parse)?.text)
    };
    let [call, extended] = ["$O->$M($A, $B)", "$O->$M('PhrontMarker', $A, $B)"];
    let rewritten = rewrite(parse, call, extended)?;
    let restored = rewrite(&parse_valid(&rewritten, options)?, extended, call)?;
    // A list with irregular line breaks gets regular ones.
    compare_texts(source, &restored, b" \t\r\n,").context("rule")?;
    Ok([added, tagged, rewritten])
}

/// Applies the edits that `pass` returns for each node, which must all be applicable at once.
fn apply_pass(parse: &Parse, pass: Pass) -> Result<Vec<u8>> {
    let editor = Editor::new(parse);
    let edits = parse.root().descendants().flat_map(|node| pass(&editor, node));
    let fixed = apply_fixes(parse.source(), &edits.collect::<Result<Vec<_>, _>>()?)?;
    ensure!(fixed.deferred == 0, "{} fixes are deferred", fixed.deferred);
    Ok(fixed.text)
}

fn add_parts<'p>(editor: &Editor<'p>, node: FlatNode<'p>) -> Edits {
    let (mut edits, variable) = (Edits::new(), format!("${MARKER}"));
    if is_documentable(node) {
        edits.push(editor.add_attribute(&node, MARKER));
    }
    if matches!(node.kind(), ClassDecl | AnonymousClass | InterfaceDecl | EnumDecl) {
        edits.push(editor.add_interface(&node, MARKER));
    }
    // The signature of a method or a hook must agree with other declarations.
    let is_member = matches!(node.kind(), MethodDecl | PropertyHook);
    if let Some(function) = FunctionLike::cast(node).filter(|_| !is_member) {
        // `return;` and `yield` restrict the return type.
        let is_restricted = node.descendants().any(|it| {
            matches!(it.kind(), YieldExpr | YieldFromExpr)
                || (it.kind() == ReturnStmt && it.children().next().is_none())
        });
        if function.return_type().is_none() && !is_restricted {
            edits.push(editor.set_return_type(&node, MARKER));
        }
        let is_plain = |it: &Parameter<'_>| it.type_hint().is_none() && it.default().is_none();
        edits.extend(
            function.parameters().filter(is_plain).map(|it| editor.set_type(it.syntax(), MARKER)),
        );
    }
    if ForeachStmt::cast(node).is_some_and(|it| it.key().is_none()) {
        edits.push(editor.set_foreach_key(&node, &variable));
    }
    if CatchClause::cast(node).is_some_and(|it| it.variable().is_none()) {
        edits.push(editor.set_catch_variable(&node, &variable));
    }
    if ArrayExpr::cast(node).is_some_and(|it| it.items().next().is_some()) {
        let edit = editor.set_array_item(&node, MARKER, &true.into());
        edits.extend(Some(edit).filter(|it| !matches!(it, Err(NodeEditError::Unsupported { .. }))));
    }
    if node.kind() == UseDecl && node.next_sibling().is_none_or(|it| it.kind() != UseDecl) {
        let symbols = ["A", "M", "Z"]
            .map(|it| FullName::new(SymbolKind::Class, format!("{it}\\{MARKER}{it}")));
        edits.extend(symbols.iter().map(|symbol| editor.add_import(&node, symbol, None)));
    }
    edits
}

fn remove_parts<'p>(editor: &Editor<'p>, node: FlatNode<'p>) -> Edits {
    let is_new = matches!(node.kind(), Name | VariableExpr | StringLiteral)
        && memchr::memmem::find(node.bytes(), MARKER.as_bytes()).is_some();
    let parent = node.parent().filter(|it| matches!(it.kind(), Attribute | UseClause | KeyedItem));
    Vec::from_iter(is_new.then(|| editor.remove(&parent.unwrap_or(node))))
}

fn add_tag<'p>(editor: &Editor<'p>, node: FlatNode<'p>) -> Edits {
    let is_empty = |doc: PhpDoc| doc.root().children().next().is_none();
    // An empty comment would be removed with the tag.
    let is_eligible =
        is_documentable(node) && !doc_comment(&node).is_some_and(|it| is_empty(PhpDoc::of(&it)));
    Vec::from_iter(is_eligible.then(|| editor.add_doc_tag(&node, format!("@throws {MARKER}"))))
}

fn remove_tag<'p>(editor: &Editor<'p>, node: FlatNode<'p>) -> Edits {
    let Some(comment) = doc_comment(&node).filter(|_| is_documentable(node)) else {
        return Edits::new();
    };
    let doc = PhpDoc::of(&comment);
    let tags = doc.tags().filter(|tag| tag.to_string().ends_with(MARKER));
    tags.map(|tag| editor.remove_doc_tag(&node, &tag)).collect()
}

fn is_documentable(node: FlatNode<'_>) -> bool {
    matches!(node.kind(), FunctionDecl | MethodDecl | ClassDecl | PropertyDecl | ClassConstDecl)
}

fn parse_valid(text: &[u8], options: &ParseOptions) -> Result<Parse> {
    let parse = phront::parse_with(text, options);
    let error = parse.first_error().map(ToString::to_string);
    error.map_or(Ok(parse), |error| Err(anyhow::anyhow!("the result is invalid: {error}")))
}

/// Checks that the texts are equal apart from the `ignored` bytes.
fn compare_texts(expected: &[u8], actual: &[u8], ignored: &[u8]) -> Result<()> {
    let [expected, actual] = [expected, actual]
        .map(|text| Vec::from_iter(text.iter().copied().filter(|byte| !ignored.contains(byte))));
    let offset = expected.iter().zip(&actual).take_while(|(first, second)| first == second).count();
    let quote = |text: &[u8]| {
        text[offset.saturating_sub(40)..text.len().min(offset + 40)].escape_ascii().to_string()
    };
    ensure!(expected == actual, "`{}` became `{}`", quote(&expected), quote(&actual));
    Ok(())
}
