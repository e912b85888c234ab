//! The tokens of each mode in each version: those of `cases.txt`, recorded from real PHP, and those
//! that depend on settings or on versions whose tokenizer was not compared.

use phront_lexer::PhpVersion::{self, *};
use phront_lexer::{LexOptions, ShortTags, TokenKind};

use crate::{code, tokens};

/// The tokens in the notation of `cases.txt`.
fn format_tokens(source: &[u8], options: &LexOptions) -> String {
    let show = |(kind, text): (TokenKind, &[u8])| {
        let name = kind.php_name(options.version, text);
        let text = text.iter().map(|&byte| match byte {
            b' '..=b'~' => char::from(byte).to_string(),
            _ => byte.escape_ascii().to_string(),
        });
        let text: String = text.collect();
        if name == text { text } else { format!("{}«{text}»", name.trim_start_matches("T_")) }
    };
    let mut tokens = tokens(source, options);
    tokens.retain(|token| {
        !matches!(token, (TokenKind::Whitespace, b" ") | (TokenKind::OpenTag, b"<?php "))
    });
    tokens.into_iter().map(show).collect::<Vec<_>>().join(" ")
}

fn unescape(text: &str) -> Vec<u8> {
    let text = text.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
    let mut parts = text.split("\\x");
    let mut bytes = Vec::from(parts.next().unwrap());
    for (digits, rest) in parts.map(|part| part.split_at(2)) {
        bytes.push(u8::from_str_radix(digits, 16).unwrap());
        bytes.extend(rest.bytes());
    }
    bytes
}

#[test]
fn tokens_equal_those_of_real_php() {
    let mut source = Vec::new();
    for line in include_str!("cases.txt").lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(' ') {
            None => assert_eq!(line, ""),
            Some((">", text)) => source = unescape(text),
            Some((versions, expected)) => {
                let (first, last) = versions.split_once('-').unwrap();
                let versions = first.parse().unwrap()..=last.parse::<PhpVersion>().unwrap();
                for &version in PhpVersion::ALL.iter().filter(|it| versions.contains(it)) {
                    let options =
                        LexOptions { version, short_tags: ShortTags::On, ..LexOptions::default() };
                    assert_eq!(format_tokens(&source, &options), expected, "in {version}");
                }
            }
        }
    }
}

#[test]
fn syntax_is_lexed_from_the_version_that_introduced_it() {
    let cases: &[(&[u8], _, _, _)] = &[
        (b"<<<'A'\nA\n", V5_2, V5_3, TokenKind::HeredocStart),
        (b"<<<\"A\"\nA\n", V5_2, V5_3, TokenKind::HeredocStart),
        (b"namespace", V5_2, V5_3, TokenKind::NamespaceKw),
        (b"trait", V5_3, V5_4, TokenKind::TraitKw),
        (b"finally", V5_4, V5_5, TokenKind::FinallyKw),
        (b"**", V5_5, V5_6, TokenKind::Power),
        (b"</script>", V5_6, V7_0, TokenKind::Less),
        (b"\x7f", V7_0, V7_1, TokenKind::IgnoredCharacter),
        (b"<<<A\n A;", V7_2, V7_3, TokenKind::HeredocEnd),
    ];
    for &(source, before, since, kind) in cases {
        let has = |version| tokens(source, &code(version)).iter().any(|token| token.0 == kind);
        assert!(!has(before) && has(since), "{kind:?}");
    }
    assert_eq!(format_tokens(b"0b1", &code(V5_3)), "LNUMBER«0» STRING«b1»");
    assert_eq!(format_tokens(b"0b1", &code(V5_4)), "LNUMBER«0b1»");
}

#[test]
fn integers_have_64_bits() {
    let largest = format!("9223372036854775807 0x07fffffffffffffff 0b{}", "1".repeat(63));
    let kinds = tokens(largest.as_bytes(), &code(V8_6)).into_iter().step_by(2).map(|token| token.0);
    assert_eq!(kinds.collect::<Vec<_>>(), [TokenKind::Integer; 3]);
}

#[test]
fn short_tags_follow_the_setting() {
    let with = |version, short_tags, source: &str| {
        format_tokens(
            source.as_bytes(),
            &LexOptions { version, short_tags, ..LexOptions::default() },
        )
    };
    let (source, default) = ("<?XML ?><? a", ShortTags::default());
    assert_eq!(with(V8_6, default, source), "INLINE_HTML«<?XML ?>» OPEN_TAG«<?» STRING«a»");
    assert_eq!(with(V8_6, ShortTags::On, "<?xml"), "OPEN_TAG«<?» STRING«xml»");
    assert_eq!(with(V8_6, ShortTags::Off, "<? <?phpx"), "INLINE_HTML«<? <?phpx»");
    assert_eq!(with(V5_3, ShortTags::Off, "<?="), "INLINE_HTML«<?=»");
    assert_eq!(with(V5_4, ShortTags::Off, "<?="), "OPEN_TAG_WITH_ECHO«<?=»");
}

#[test]
fn asp_tags_need_the_setting_and_php_5() {
    let with = |version, asp_tags| {
        format_tokens(b"<% #%>\n<%= ?>", &LexOptions { version, asp_tags, ..LexOptions::default() })
    };
    let tags = r"OPEN_TAG«<%» COMMENT«#» CLOSE_TAG«%>\n» OPEN_TAG_WITH_ECHO«<%=» CLOSE_TAG«?>»";
    assert_eq!(with(V5_6, true), tags);
    assert_eq!([with(V5_6, false), with(V7_0, true)], [r"INLINE_HTML«<% #%>\n<%= ?>»"; 2]);
}

#[test]
fn a_shebang_hides_its_whole_line() {
    for &version in PhpVersion::ALL {
        let options = LexOptions { version, ..LexOptions::default() };
        for shebang in [&b"#!a <?php\n"[..], b"#!a\r\n", b"#!a\r"] {
            let source = [shebang, b"#!b"].concat();
            let expected = [(TokenKind::Shebang, shebang), (TokenKind::InlineHtml, b"#!b")];
            assert_eq!(tokens(&source, &options), expected);
        }
    }
}

#[test]
fn all_after_halt_compiler_and_three_tokens_is_data() {
    for &version in PhpVersion::ALL {
        for call in ["__halt_compiler();", "__HALT_COMPILER /**/ ( ) ?>\n"] {
            let data = b" \"\0\xff<?php /*";
            let source = [call.as_bytes(), data].concat();
            let last = tokens(&source, &code(version)).pop();
            assert_eq!(last, Some((TokenKind::HaltData, &data[..])));
        }
        let property = tokens(b"$a->__halt_compiler(); b", &code(version)).pop();
        assert_eq!(property, Some((TokenKind::Identifier, &b"b"[..])));
    }
}
