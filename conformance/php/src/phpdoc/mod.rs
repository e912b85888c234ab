//! The `phpdoc` command: compares each tag with the result of phpstan/phpdoc-parser.

mod describe;
mod known;

use std::collections::BTreeSet;

use anyhow::Result;
use phront::phpdoc::ast::{AstNode, Tag};
use phront::phpdoc::{DocNode, PhpDoc};
use phront::{Node, SyntaxKind, Token};
use rayon::prelude::*;

use self::describe::{Describe, strip_whitespace};
use crate::inputs::Paths;
use crate::library::Library;
use crate::reference_php::{Script, records};
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    library: Library,
    /// The library is version 1.16, so allow it to reject newer type syntax
    #[arg(long)]
    old: bool,
    /// Also print the known differences
    #[arg(long)]
    verbose: bool,
    #[command(flatten)]
    paths: Paths,
}

const PHPDOC: Script =
    Script { code: include_str!("../../scripts/phpdoc.php"), extension: "tokenizer" };

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let comments: BTreeSet<_> =
        inputs.par_iter().flat_map_iter(|input| extract_comments(&input.source)).collect();
    let comments = Vec::from_iter(comments);
    let run_batch = |batch: &[Vec<u8>]| args.library.ask(&PHPDOC, &[&records(batch)], batch.len());
    let batches: Result<Vec<_>> = comments.par_chunks(5000).map(run_batch).collect();
    for (comment, expected) in comments.iter().zip(batches?.into_iter().flatten()) {
        compare_comment(comment, &expected, args, summary);
    }
    Ok(())
}

fn extract_comments(source: &[u8]) -> Vec<Vec<u8>> {
    let parse = phront::parse(source);
    let comments = parse.root().leaves().filter(|leaf| leaf.kind() == SyntaxKind::DocComment);
    comments.map(|comment| comment.bytes().to_vec()).collect()
}

fn compare_comment(comment: &[u8], expected: &str, args: &Args, summary: &mut Summary) {
    let doc = PhpDoc::parse(comment, 0.into());
    let format_comment = || format!("{}: expected: {expected}", comment.escape_ascii());
    let record_known = |summary: &mut Summary, outcome, detail: String| {
        if args.verbose { summary.note(outcome, detail) } else { summary.count(outcome) }
    };
    if Vec::from_iter(doc.root().leaves().flat_map(|leaf| leaf.bytes().to_vec())) != comment {
        return summary.fail("the tree is not lossless", format_comment());
    }
    let fail =
        |summary: &mut Summary, outcome| match known::explain_tag_boundaries(comment, args.old) {
            Some(outcome) => record_known(summary, outcome, format_comment()),
            None => summary.fail(outcome, format_comment()),
        };
    let mut fields = expected.split('\t');
    let expected_text = fields.next().unwrap_or_default();
    let (mut expected, mut actual): (Vec<_>, Vec<_>) = (fields.collect(), doc.tags().collect());
    let actual_text = doc.root().children().filter(|child| Tag::cast(*child).is_none());
    if actual_text.map(|text| strip_whitespace(&text.bytes())).collect::<String>() != expected_text
    {
        return fail(summary, "different description");
    }
    let has_same_names = |actual: &[Tag<_>], expected: &[&str]| {
        actual
            .iter()
            .map(get_name)
            .eq(expected.iter().map(|tag| tag.split(' ').next().unwrap_or_default()))
    };
    if !has_same_names(&actual, &expected) {
        // Tags can nest in an annotation, or share a line.
        actual.retain(|tag| !matches!(tag, Tag::OtherTag(_)));
        expected.retain(|tag| get_content(tag) != "other" && !is_annotation(tag));
        if !has_same_names(&actual, &expected) {
            return fail(summary, "different tags");
        }
        record_known(summary, "phpdoc-parser splits untyped tags differently", format_comment());
    }
    for (tag, expected) in actual.iter().zip(expected) {
        let text = tag.description().map(|text| strip_whitespace(&text.text())).unwrap_or_default();
        let actual = format!("{} {} {text}", get_name(tag), tag.describe());
        let detail =
            || format!("{}: expected: {expected}; actual: {actual}", tag.bytes().escape_ascii());
        match (get_content(&actual), get_content(expected)) {
            ("malformed", "malformed") => summary.count("both reject the tag"),
            _ if actual == expected => summary.count("same tag"),
            (_, expected) => match known::explain_difference(tag, expected, args.old) {
                Some(outcome) => record_known(summary, outcome, detail()),
                None => summary.fail("different content", detail()),
            },
        }
    }
}

fn get_name(tag: &Tag<DocNode<'_>>) -> String {
    tag.syntax().start_token().describe()
}

/// `other`, `malformed`, or the start of a typed tag's content.
fn get_content(tag: &str) -> &str {
    tag.split(' ').nth(1).unwrap_or_default()
}

fn is_annotation(tag: &str) -> bool {
    tag[1..].starts_with(|first: char| first.is_uppercase() || first == '\\')
}
