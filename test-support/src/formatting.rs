//! The formatter's guarantees, and seeded mutants to check them on.

use fastrand::Rng;
use phront::format::{FormatOptions, Preset, TrailingCommas, format};
use phront::syntax::print::printable;
use phront::{Node, SyntaxKind as K, SyntaxParse, Token};

const INSERTIONS: [&str; 12] = [
    "\n",
    "\n\n",
    "\n      ",
    "  ",
    "/* a */",
    " /** b */ ",
    "// c\n",
    " # d\n\t",
    "\n// e\n",
    "\n    /* f */ ",
    " /* g\n   h */ ",
    "\n\n/**\n * i\n */\n",
];

/// Formats `parse`, which verifies the program and its comments, and checks that formatting the result
/// changes nothing. The error shows the lines that differ.
pub fn format_twice(parse: &SyntaxParse, options: &FormatOptions) -> Result<Vec<u8>, String> {
    let once = format(parse, options).map_err(|error| format!("{error}; {options:?}"))?;
    let twice = format(&SyntaxParse::new(&once, parse.options()), options);
    let twice = twice.map_err(|error| format!("second run: {error}; {options:?}"))?;
    if once == twice {
        return Ok(once);
    }
    let [old, new] = [&once, &twice].map(|text| text.split(|&byte| byte == b'\n'));
    let line_index = old.clone().zip(new.clone()).take_while(|(old, new)| old == new).count();
    let [old, new] = [old, new].map(|lines| {
        let lines = lines.skip(line_index.saturating_sub(3)).take(7);
        Vec::from_iter(lines.map(|line| printable(line).to_string())).join("\n")
    });
    let FormatOptions { preset, line_width, .. } = options;
    Err(format!("a second run ({preset}, width {line_width:?}) changes\n{old}\ninto\n{new}"))
}

/// Returns a preset, mostly with a narrow line width.
pub fn generate_options(rng: &mut Rng) -> FormatOptions {
    let options = FormatOptions::from(Preset::ALL[rng.usize(..Preset::ALL.len())]);
    if rng.u8(..3) == 0 {
        return options;
    }
    let trailing_commas = TrailingCommas::ALL[rng.usize(..TrailingCommas::ALL.len())];
    FormatOptions { line_width: Some(rng.u16(20..100)), trailing_commas, ..options }
}

/// Puts a comment or white space into gaps between the tokens of `parse`: into all of them, or into a
/// sample. Returns `None` if the result has a syntax error.
pub fn mutate_gaps(parse: &SyntaxParse, rng: &mut Rng) -> Option<SyntaxParse> {
    let (tree, source, period) = (parse.tree(), parse.source(), [1, 3, 10][rng.usize(..3)]);
    let (mut mutant, mut offset, mut string_end) = (Vec::new(), 0, 0);
    for token in (0..tree.tokens().len() - 1).map(|index| tree.token(index)) {
        let parent = token.parent_node();
        match parent.kind() {
            K::InterpolatedString | K::HeredocExpr | K::ShellExpr | K::HaltCompilerStmt => {
                string_end = string_end.max(parent.token_indices().end);
            }
            _ => {}
        }
        let is_in_code = token.index() + 1 >= string_end
            && !matches!(token.kind(), K::InlineHtml | K::CloseTag | K::HeredocEnd | K::HaltData);
        if is_in_code && rng.u8(..period) == 0 {
            let end = token.text_range().end().into();
            mutant.extend_from_slice(&source[std::mem::replace(&mut offset, end)..end]);
            mutant.extend_from_slice(INSERTIONS[rng.usize(..INSERTIONS.len())].as_bytes());
        }
    }
    mutant.extend_from_slice(&source[offset..]);
    Some(SyntaxParse::from_vec(mutant, parse.options()))
        .filter(|mutant| !mutant.has_syntax_errors())
}
