use super::*;

fn print(source: &[u8], width: usize, build: impl FnOnce(&mut Document<'_>)) -> String {
    let arena = Bump::new();
    let mut document = Document::new(&arena, source);
    build(&mut document);
    let options = PrintOptions { line_width: Some(width), ..Default::default() };
    String::from_utf8_lossy(&document.print(&options).text).into()
}

fn append_list(document: &mut Document<'_>, fit: Fit, content: impl FnOnce(&mut Document<'_>)) {
    document.text(b"[");
    document.begin_group(fit, Indent::FromLine(2));
    document.line(Line::Soft);
    content(document);
    document.offset_line(Line::Soft, -2);
    document.text(b"]");
    document.end_group();
}

#[test]
fn a_group_counts_the_text_up_to_the_next_break() {
    let build = |document: &mut Document<'_>| {
        append_list(document, Fit::AllLines, |document| document.text(b"abc"));
        document.text(b";");
        document.line(Line::Hard(0));
        document.source(0..9);
    };
    assert_eq!(print(b"next line", 6, build), "[abc];\nnext line");
    assert_eq!(print(b"next line", 5, build), "[\n  abc\n];\nnext line");
}

#[test]
fn a_hard_line_breaks_only_a_group_that_measures_all_lines() {
    let print_with = |fit| {
        print(b"a\nb", 80, |document| append_list(document, fit, |inner| inner.verbatim(0..3)))
    };
    assert_eq!(print_with(Fit::AllLines), "[\n  a\nb\n]");
    assert_eq!(print_with(Fit::FirstLine), "[a\nb]");
}

#[test]
fn width_is_display_width() {
    let source = "日本é".as_bytes();
    let build = |document: &mut Document<'_>| {
        append_list(document, Fit::AllLines, |document| document.source(0..source.len()));
    };
    assert_eq!(print(source, 7, build), "[日本é]");
    assert_eq!(print(source, 6, build), "[\n  日本é\n]");
}

#[test]
fn a_fill_is_aligned_at_its_column() {
    let text = print(b"", 10, |document| {
        document.text(b"x = ");
        document.begin_indent(Indent::Column);
        document.text(b"aa");
        for item in [b"bb", b"cc", b"dd", b"ee"] {
            document.begin_fill_item(Line::SoftOrSpace, 0);
            document.text(item);
            document.end_group();
        }
        document.end_indent();
    });
    assert_eq!(text, "x = aa bb\n    cc dd\n    ee");
}

#[test]
fn a_line_suffix_moves_to_the_end_of_its_line_and_has_no_width() {
    let text = print(b"", 4, |document| {
        append_list(document, Fit::AllLines, |document| {
            document.text(b"a");
            document.line_suffix(|document| document.text(b" // note"));
        });
        document.text(b";");
        document.line(Line::Hard(1));
        document.line(Line::Hard(0));
        document.text(b"b");
    });
    assert_eq!(text, "[a]; // note\n\nb");
}

#[test]
fn the_first_variant_that_fits_is_printed() {
    let build = |document: &mut Document<'_>| {
        let variants = ["longest", "short", "s"];
        document.best_fitting(3, |document, index| document.text(variants[index].as_bytes()));
        document.text(b";");
    };
    let texts = [8, 7, 5, 1].map(|width| print(b"", width, build));
    assert_eq!(texts, ["longest;", "short;", "s;", "s;"]);
}

#[test]
fn indentation_is_capped() {
    let text = print(b"", 80, |document| {
        document.begin_indent(Indent::By(u16::MAX));
        document.line(Line::Hard(0));
        document.text(b"a");
        document.end_indent();
    });
    assert_eq!(text.len(), MAX_INDENTATION + 2);
}
