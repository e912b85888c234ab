//! Seeded editing sessions, in which each reparse is compared with a full parse. The tests and the
//! run on real files share them.

use std::ops::Range;

use fastrand::Rng;
use phront::{Parse, ParseOptions, PhpVersion};

/// Text that opens or closes something, changes how its neighbours are lexed, or is half a character.
#[rustfmt::skip]
const FRAGMENTS: &[&[u8]] = &[
    b"'", b"\"", b"`", b"/*", b"*/", b"/** ", b"//", b"#", b"#[", b"#!", b"?>", b"<?php ", b"<?=",
    b"<<<A\n", b"<<<'A'\n", b"\nA", b"\n  A;\n", b"{$", b"${", b"$a[", b"\\", b"\"{$a->b(1, 2)}\"",
    b"{", b"}", b"(", b")", b"[", b"]", b";", b",", b":", b"::", b"->", b"=>", b"=", b"&", b"...",
    b" ", b"\t", b"\n", b"\r", b"\r\n", b"a", b"$a", b"1", b"09", b".", b"int", b"(int)", b"b",
    b"if ($a) ", b" else ", b"else:", b"endif;", b"try {} ", b"catch (E) {}", b"function ", b"fn",
    b"static ", b"class A {", b"public function f() {", b"case 1:", b"new ", b"clone(", b"use ",
    b"enum ", b"yield ", b"from ", b"readonly", b"match", b"A::list", b"f();", b"__halt_compiler();",
    b"\xc3\xa9", b"\xc3", b"\xa9", b"\xf0\x9f\x98\x80", b"\x1a", b"\0",
];

/// Makes `count` edits to `source`, and reports the first reparse that differs from a full parse.
///
/// It undoes edits about as often as it makes them, so the code alternates between valid and invalid.
pub fn replay(source: &[u8], seed: u64, count: usize) -> Result<(), String> {
    let mut rng = Rng::with_seed(seed);
    let older = rng.choice(PhpVersion::ALL).filter(|_| rng.u8(..3) == 0);
    let version = older.copied().unwrap_or(PhpVersion::NEWEST);
    let options = ParseOptions { version, ..ParseOptions::default() };
    let (mut text, mut parse) = (source.to_vec(), phront::parse_with(source, &options));
    parse.green();
    let (mut undo, mut cursor) = (Vec::new(), 0);
    for step in 0..count {
        let takes_back = rng.usize(..4) < undo.len().min(3);
        let (range, new) = match undo.pop_if(|_| takes_back) {
            Some(edit) => edit,
            None => {
                let (range, new) = invent(&mut rng, &text, cursor);
                undo.push((range.start..range.start + new.len(), text[range.clone()].to_vec()));
                (range, new)
            }
        };
        cursor = range.start + new.len();
        text.splice(range.clone(), new.iter().copied());
        parse = parse.reparse(range.clone(), &new).map_err(|error| error.to_string())?;
        if let Some(part) = difference(&parse, &phront::parse_with(&text, &options)) {
            let new = new.escape_ascii();
            return Err(format!(
                "other {part} in PHP {version}, seed {seed}, edit {step}: {range:?} to \"{new}\""
            ));
        }
    }
    Ok(())
}

/// The first part in which two parses differ.
pub fn difference(ours: &Parse, full: &Parse) -> Option<&'static str> {
    let parts = [
        ("tokens", ours.tree().lexed_tokens() == full.tree().lexed_tokens()),
        ("flat tree", ours.tree() == full.tree()),
        ("rowan tree", ours.green() == full.green()),
        ("diagnostics", ours.diagnostics() == full.diagnostics()),
    ];
    parts.into_iter().find(|(_, same)| !same).map(|(part, _)| part)
}

fn invent(rng: &mut Rng, text: &[u8], cursor: usize) -> (Range<usize>, Vec<u8>) {
    let mut start = match rng.u8(..4) {
        0 => cursor,
        1 => (cursor + rng.usize(..80)).saturating_sub(40).min(text.len()),
        _ => rng.usize(..=text.len()),
    };
    if rng.bool() {
        // Most bytes of real files are in comments and names, where little happens.
        start += text[start..].iter().position(|byte| b";{}(),".contains(byte)).unwrap_or(0);
        start = (start + rng.usize(..2)).min(text.len());
    }
    let span = |start: usize, len: usize| start..text.len().min(start + len);
    let fragment = FRAGMENTS[rng.usize(..FRAGMENTS.len())].to_vec();
    match rng.u8(..10) {
        0..=4 => (start..start, fragment),
        5 | 6 => (span(start, 1), Vec::new()),
        7 => (span(start, rng.usize(..8)), fragment),
        8 => (span(start, rng.usize(..200)), Vec::new()),
        _ => (start..start, text[span(rng.usize(..=text.len()), rng.usize(..200))].to_vec()),
    }
}
