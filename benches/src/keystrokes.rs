//! What the reparsing benchmarks type into a file.

use phront::SyntaxKind::{self, *};
use phront::{Node, TextRange};

use crate::Corpus;

/// Smaller files are left out.
pub const MIN_FILE_LEN: usize = 100_000;

/// How many positions in a file get a single keystroke.
const POSITION_COUNT: usize = 20;

/// It is typed from left to right, with no help from the editor, so nearly every state is broken.
const METHOD: &str = "function totalFor(array $items, int $limit = 10)
    {
        $total = 0;
        foreach ($items as $key => $item) {
            if ($item->isActive() && $total < $limit) {
                $total += $item->price($key, 'net');
            }
        }
        return $total;
    }

    ";

/// One byte, put in at an offset of the text that the keystrokes before it have left.
#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    /// The offset.
    pub at: usize,
    /// The byte.
    pub byte: u8,
}

/// A letter in variables and strings all over `source`. The kinds of the tokens stay as they are.
pub fn letters(source: &str) -> Vec<Keystroke> {
    let key = |range: &TextRange| Keystroke { at: usize::from(range.start()) + 1, byte: b'x' };
    spread(&ranges(source, [VariableExpr, StringLiteral])).map(key).collect()
}

/// An `@` before calls and strings all over `source`, which changes the shape of the tree.
pub fn operators(source: &str) -> Vec<Keystroke> {
    let key = |range: &TextRange| Keystroke { at: range.start().into(), byte: b'@' };
    spread(&ranges(source, [CallExpr, StringLiteral])).map(key).collect()
}

/// A whole method or function, before the middle one of `source`. Without one, nothing.
pub fn method(source: &str) -> Vec<Keystroke> {
    let positions = ranges(source, [MethodDecl, FunctionDecl]);
    let Some(position) = positions.get(positions.len() / 2) else { return Vec::new() };
    (position.start().into()..)
        .zip(METHOD.bytes())
        .map(|(at, byte)| Keystroke { at, byte })
        .collect()
}

/// Returns the smallest source of `corpus` that [`method`] has keystrokes for, with those.
pub fn select_session(corpus: &Corpus) -> Option<(&str, Vec<Keystroke>)> {
    let scripts = corpus.sources.iter().map(|source| (&**source, method(source)));
    scripts.filter(|(_, keys)| !keys.is_empty()).min_by_key(|(source, _)| source.len())
}

/// The row and the byte column of the end of `before`.
pub fn find_point(before: &[u8]) -> tree_sitter::Point {
    // A sum of bytes is vectorised, and that of 128 cannot overflow.
    let count_lines = |chunk: &[u8]| chunk.iter().map(|&it| u8::from(it == b'\n')).sum::<u8>();
    let row = before.chunks(128).map(|chunk| usize::from(count_lines(chunk))).sum();
    tree_sitter::Point::new(row, before.iter().rev().take_while(|&&byte| byte != b'\n').count())
}

fn ranges(source: &str, kinds: [SyntaxKind; 2]) -> Vec<TextRange> {
    let parse = phront::parse(source.as_bytes());
    let nodes = parse.root().descendants().filter(|node| kinds.contains(&node.kind()));
    nodes.map(|node| node.text_range()).collect()
}

/// Backwards, so that no keystroke moves the position of a later one.
fn spread(ranges: &[TextRange]) -> impl Iterator<Item = &TextRange> {
    ranges.iter().rev().step_by(ranges.len().div_ceil(POSITION_COUNT).max(1))
}
