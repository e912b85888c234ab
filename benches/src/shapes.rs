//! Sorts files by their shape, since a parser that is quick on one shape may be slow on another.

use std::fmt::Write;
use std::ops::Range;

use fastrand::Rng;
use phront::{Node, SyntaxKind};

use crate::Corpus;

/// Files up to this size are small.
const SMALL_LEN: usize = 500;
/// A file with this many stretches of HTML is a template.
const TEMPLATE_PARTS: usize = 5;

/// One column for each shape among the valid files of `directories`, and two synthetic ones of about
/// `limit` bytes.
pub(crate) fn columns(directories: Vec<Corpus>, limit: usize) -> Vec<Corpus> {
    let [mut small, mut classes, mut templates, mut scripts] = [const { Vec::new() }; 4];
    for source in directories.into_iter().flat_map(|corpus| corpus.sources) {
        let parse = phront::parse(source.as_bytes());
        let count = |kind| parse.root().descendants().filter(|node| node.kind() == kind).count();
        let shape = if parse.has_errors() {
            continue;
        } else if source.len() <= SMALL_LEN {
            &mut small
        } else if count(SyntaxKind::InlineHtmlStmt) >= TEMPLATE_PARTS {
            &mut templates
        } else if count(SyntaxKind::ClassBody) > 0 {
            &mut classes
        } else {
            &mut scripts
        };
        shape.push(source);
    }
    let mut broken = Corpus::new("broken", [&classes[..], &templates, &scripts].concat());
    broken.thin_to(limit);
    let mut rng = Rng::with_seed(1);
    broken.sources = broken.sources.iter().filter_map(|it| without_a_token(it, &mut rng)).collect();
    vec![
        Corpus::new("small", small),
        Corpus::new("class", classes),
        Corpus::new("template", templates),
        Corpus::new("script", scripts),
        Corpus::new("huge array", vec![exported_array(limit, &mut rng)]),
        broken,
    ]
}

/// `source` with spaces instead of one random token among those that it needs.
fn without_a_token(source: &str, rng: &mut Rng) -> Option<String> {
    const TRIES: usize = 20;
    let parse = phront::parse(source.as_bytes());
    let tokens = parse.tree().tokens();
    let blanked = std::iter::repeat_with(|| {
        let (mut text, range) = (source.to_owned(), tokens.range(rng.usize(..tokens.len())));
        text.replace_range(Range::<usize>::from(range), &" ".repeat(range.len().into()));
        text
    });
    blanked.take(TRIES).find(|text| phront::parse(text.as_bytes()).has_errors())
}

/// A cache of records, as `var_export` writes one.
fn exported_array(len: usize, rng: &mut Rng) -> String {
    let word = |rng: &mut Rng| String::from_iter((0..rng.usize(3..12)).map(|_| rng.lowercase()));
    let mut source = String::from("<?php return array (\n");
    while source.len() < len {
        let [vendor, name] = [word(rng), word(rng)];
        let (id, price, is_active) = (rng.u32(..100_000), rng.u32(..10_000), rng.bool());
        let tags: String =
            (0..rng.usize(..4)).map(|at| format!("      {at} => '{}',\n", word(rng))).collect();
        let _infallible = write!(
            source,
            "  '{vendor}\\\\{name}' => \n  array (\n    'id' => {id},\n    \
             'path' => '/src/{vendor}/{name}.php',\n    'price' => {price}.5,\n    \
             'active' => {is_active},\n    'tags' => \n    array (\n{tags}    ),\n  ),\n"
        );
    }
    source + ");\n"
}
