//! The number of columns that text occupies.

use unicode_width::UnicodeWidthStr;

/// The width of `text` in a terminal. A byte that is not UTF-8 counts as one column, as in Latin-1.
///
/// ```
/// use phront::format::document::display_width;
///
/// assert_eq!(display_width("é日本".as_bytes()), 5);
/// assert_eq!(display_width(b"caf\xe9"), 4);
/// ```
#[inline]
pub fn display_width(text: &[u8]) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    text.utf8_chunks().map(|chunk| chunk.valid().width() + chunk.invalid().len()).sum()
}

/// The width of the spaces and tabs that `line` starts with. Tab stops are `tab_width` apart.
///
/// ```
/// assert_eq!(phront::format::document::measure_indentation(b" \t  a", 4), 6);
/// ```
pub fn measure_indentation(line: &[u8], tab_width: usize) -> usize {
    let tab_width = tab_width.max(1);
    line.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).fold(0, |column, &byte| {
        if byte == b' ' { column + 1 } else { (column / tab_width + 1) * tab_width }
    })
}
