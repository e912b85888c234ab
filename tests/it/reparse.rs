//! A reparse equals a full parse, shares the unchanged green nodes, and reports the changed ranges.

use std::collections::HashSet;

use phront::{Parse, ParseOptions, PhpVersion, ReparseError, SyntaxKind, SyntaxNode};
use phront_test_support::edits;

const CLASS: &str = r#"<?php
namespace App;

/** Ünïcode 😀 */
final class Cart extends Base
{
    const list = ['a' => 1, 'b' => [2, 3], 'c' => self::class];

    public function add(Item $item, int $count = 1): static
    {
        if ($count < 1) {
            throw new Refusal("not {$item->name(1, 2)} x $count[0]");
        }
        $this->items[] = Item::new($item, function () use (&$count) { return $count; });
        return $this;
    }

    #[Pure]
    public function print()
    {
        switch (true) { case 1: yield from $a; default: break; }
        try { echo <<<TEXT
          total: {$this->total(fn () => (int) 1)};
          TEXT; } finally { ?><b><?= $b ?></b><?php }
    }
}
if ($a) f(); else g(); // ?> html <?php
static fn () => 1;
echo 'end';
"#;

/// Replaces the first `old` with `new`, and checks the result against a full parse.
fn apply_edit(parse: &Parse, old: &str, new: &str) -> Parse {
    let source = parse.source();
    let start = (0..source.len()).find(|&at| source[at..].starts_with(old.as_bytes())).unwrap();
    let next = parse.reparse(start..start + old.len(), new.as_bytes()).unwrap();
    assert_eq!(edits::difference(&next, &phront::parse_with(next.source(), parse.options())), None);
    next
}

fn parse_with_rowan(source: &str) -> Parse {
    let parse = phront::parse(source.as_bytes());
    parse.green();
    parse
}

/// The nodes of `new` whose green nodes `old` does not have.
fn list_rebuilt_kinds(old: &Parse, new: &Parse) -> Vec<SyntaxKind> {
    let address = |node: &SyntaxNode| std::ptr::from_ref(node.green()).addr();
    let known: HashSet<_> = old.syntax().descendants().map(|node| address(&node)).collect();
    let nodes = new.syntax().descendants().filter(|node| !known.contains(&address(node)));
    nodes.map(|node| node.kind()).collect()
}

#[test]
fn long_edit_sequences_on_a_class() {
    assert!(!phront::parse(CLASS.as_bytes()).has_errors());
    for seed in 0..4 {
        assert_eq!(edits::replay(CLASS.as_bytes(), seed, 100), Ok(()));
    }
}

#[test]
fn short_edit_sequences_on_every_fixture() {
    let paths: Vec<_> = glob::glob("tests/files/*/*.php").unwrap().map(Result::unwrap).collect();
    assert!(paths.len() > 200);
    for (seed, path) in (0..).zip(paths) {
        assert_eq!(edits::replay(&std::fs::read(&path).unwrap(), seed, 4), Ok(()), "{path:?}");
    }
}

#[test]
fn appending_a_file_byte_by_byte() {
    let mut parse = parse_with_rowan("");
    for (at, byte) in CLASS.bytes().enumerate() {
        parse = parse.reparse(at..at, &[byte]).unwrap();
        let full = phront::parse(&CLASS.as_bytes()[..=at]);
        assert_eq!(edits::difference(&parse, &full), None, "at byte {at}");
    }
}

#[test]
fn an_edit_invalidates_every_match_whose_lookahead_read_it() {
    let filler = "f(1, 2); ".repeat(20);
    let attributes = "#[A(1, 2)] ".repeat(20);
    for (version, source, old, new) in [
        (PhpVersion::NEWEST, "<?php if (1) f(); x g(); h();".to_owned(), "x", "else"),
        (PhpVersion::NEWEST, format!("<?php {attributes} function x() {{}} ; f();"), "x", ""),
        (PhpVersion::NEWEST, format!("<?php $a = & // ?><?php {filler}\n x;"), "x", "$b"),
        (PhpVersion::NEWEST, format!("<?php yield // ?><?php {filler}\n x;"), "x", "from"),
        (PhpVersion::NEWEST, format!("#!php\r<?php {filler} x;"), "x", "\n"),
        (
            PhpVersion::NEWEST,
            format!("<?php <<<A\n {{$a(function () {{ {filler} }})}}\n A; f();"),
            "\n A",
            "\n  A",
        ),
        (PhpVersion::NEWEST, format!("<?php \"$a[{filler} x]\";"), "x", "y"),
        (
            PhpVersion::NEWEST,
            "<?php __halt_compiler;                      ,                x y".to_owned(),
            "x",
            "'",
        ),
        (PhpVersion::V5_2, format!("<?php '{filler} x;"), "x", "'"),
        (PhpVersion::V5_6, "<?php f(); yield -1; g(); h();".to_owned(), ";", "+"),
    ] {
        let options = ParseOptions { version, ..ParseOptions::default() };
        apply_edit(&phront::parse_with(source.as_bytes(), &options), old, new);
    }
}

#[test]
fn recovery_is_identical_after_its_fuel_is_exhausted() {
    let function = format!("function f() {{\n{}}}\nif ($a {{\n", "    g($a, [1, 2]);\n".repeat(8));
    let source = format!("<?php\n{}\n{}", ") + class ( ;".repeat(300), function.repeat(8));
    let options = ParseOptions { version: PhpVersion::V7_4, ..ParseOptions::default() };
    let next = phront::parse_with(source.as_bytes(), &options).reparse(4557..4572, b"").unwrap();
    assert_eq!(edits::difference(&next, &phront::parse_with(next.source(), &options)), None);
}

#[test]
fn very_long_tokens_move_and_change() {
    let long = "x".repeat(70_000);
    let mut parse = parse_with_rowan(&format!("<?php f('{long}y'); g(); h('{long}z'); i();"));
    for (old, new) in [("g", "g2"), ("y", "Y"), ("z", "zz"), ("f(", "f(1, "), ("i()", "j()")] {
        parse = apply_edit(&parse, old, new);
    }
}

#[test]
fn only_the_ancestors_of_the_edit_are_rebuilt() {
    use SyntaxKind::*;
    let old = parse_with_rowan(CLASS);
    let ancestors = [SourceFile, ClassDecl, ClassBody, MethodDecl, Block, ReturnStmt];
    let once = apply_edit(&old, "return $this", "return $a_long_new_variable");
    assert_eq!(list_rebuilt_kinds(&old, &once), [&ancestors[..], &[VariableExpr]].concat());

    // The intermediate sources are invalid, and their rowan trees are never requested.
    let at = CLASS.find("return $this").unwrap() + 12;
    let typed = (at..)
        .zip(*b"->f()")
        .fold(old.clone(), |parse, (at, byte)| parse.reparse(at..at, &[byte]).unwrap());
    let rebuilt = list_rebuilt_kinds(&old, &typed);
    assert!(rebuilt.starts_with(&ancestors) && rebuilt.len() <= ancestors.len() + 4, "{rebuilt:?}");
}

#[test]
fn deep_trees_are_reparsed_and_dropped_on_a_small_stack() {
    let task = || {
        let chain = format!("<?php f(); $a{}; g();", "->b()".repeat(20_000));
        let nested = format!("<?php f(); {}$a;{} g();", "{".repeat(20_000), "}".repeat(20_000));
        for source in [chain, nested] {
            let mut parse = parse_with_rowan(&source);
            for (at, text) in [(source.len() - 4, "x"), (source.find("$a").unwrap(), "-"), (6, "y")]
            {
                parse = parse.reparse(at..at, text.as_bytes()).unwrap();
                let full = phront::parse(parse.source());
                assert!(parse.tree() == full.tree());
                let outline = |node: SyntaxNode| (node.kind(), node.text_range());
                let (actual, expected) =
                    (parse.syntax().descendants(), full.syntax().descendants());
                assert!(actual.map(outline).eq(expected.map(outline)));
            }
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(task).unwrap().join().unwrap();
}

#[test]
fn a_range_outside_the_source_is_rejected() {
    let parse = phront::parse(b"<?php f();");
    for (start, end) in [(0, 11), (11, 11), (5, 4), (0, usize::MAX)] {
        let expected = ReparseError::OutOfBounds { range: start..end, source_len: 10 };
        assert_eq!(parse.reparse(start..end, b"").unwrap_err(), expected);
    }
    assert_eq!(parse.reparse(0..10, b"").unwrap().source(), b"");
}

#[test]
fn changed_ranges_cover_new_text_tokens_and_grouping() {
    let changes = |source: &str, old: &str, new: &str| -> Vec<String> {
        let before = phront::parse(source.as_bytes());
        let after = apply_edit(&before, old, new);
        let text = |range: std::ops::Range<usize>| {
            str::from_utf8(after.source()).unwrap()[range].to_owned()
        };
        after.changed_ranges(&before).into_iter().map(Into::into).map(text).collect()
    };
    assert_eq!(changes("<?php f($a); g();", "$a", "$a"), [""; 0]);
    assert_eq!(changes("<?php f($a); g();", "$a", "$ab"), ["$ab"]);
    assert_eq!(changes("<?php f(); /* a */ g();", "a", "b"), ["/* b */"]);
    assert_eq!(changes("<?php f(); g(); h(); // */ i();", "g", "/*g"), ["/*g(); h(); // */ i();"]);
    assert_eq!(changes("<?php f(); 1 + 2 * 3; g();", "*", "-"), ["1 + 2 - 3"]);
    assert_eq!(changes("<?php f(); g(); h();", " g();", ""), [""]);
}
