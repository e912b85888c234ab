//! Any bytes as PHP, through the parser, the checks and the analyses. The last byte picks the options.

#![no_main]

use phront::ast::Expr;
use phront::names::Names;
use phront::phpdoc::PhpDoc;
use phront::template::Template;
use phront::{Node, ParseOptions, PhpVersion, SyntaxKind, Token};

use phront_test_support::invariants;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, source)) = data.split_last() else { return };
    let version = PhpVersion::ALL.get(usize::from(choice & 31)).copied().unwrap_or_default();
    let (asp_tags, start_in_code) = (choice & 32 != 0, choice & 64 != 0);
    let options = ParseOptions { version, asp_tags, start_in_code, ..ParseOptions::default() };
    let parse = invariants::check(source, &options);

    parse.lowest_version();
    phront::comments::attach(&parse.root());
    Names::new(&parse.file(), version).references().for_each(drop);
    assert_eq!(Template::new(&parse).html().len(), source.len());
    for expr in parse.root().descendants().filter_map(Node::cast::<Expr<_>>) {
        expr.literal(version);
    }
    for comment in parse.root().leaves().filter(|leaf| leaf.kind() == SyntaxKind::DocComment) {
        PhpDoc::of(&comment).mentions().into_iter().for_each(drop);
    }

    // The same source, reached by typing its middle third.
    let (start, end) = (source.len() / 3, 2 * source.len() / 3);
    let before = phront::parse_with(&[&source[..start], &source[end..]].concat(), &options);
    before.syntax();
    let after = before.reparse(start..start, &source[start..end]).unwrap();
    assert!(after.tree() == parse.tree() && after.green() == parse.green(), "a reparse differs");
    assert_eq!(after.diagnostics(), parse.diagnostics());
});
