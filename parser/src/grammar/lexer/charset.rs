//! Sets of code points, with ANTLR's case folding and its names for Unicode properties.

use regex_syntax::hir::{Class, HirKind};

const MAX: u32 = char::MAX as u32;

/// Sorted ranges that neither overlap nor touch. Each includes both ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct CharSet(pub Vec<(u32, u32)>);

impl CharSet {
    pub fn new(mut ranges: Vec<(u32, u32)>) -> Self {
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1 + 1;
            if joins {
                kept.1 = kept.1.max(next.1);
            }
            joins
        });
        Self(ranges)
    }

    pub fn any() -> Self {
        Self(vec![(0, MAX)])
    }

    pub fn complement(&self) -> Self {
        let starts = std::iter::once(0).chain(self.0.iter().map(|range| range.1 + 1));
        let ends = self.0.iter().map(|range| range.0).chain([MAX + 1]);
        Self(starts.zip(ends).filter(|(start, end)| start < end).map(|(s, e)| (s, e - 1)).collect())
    }

    /// The set that `\p{name}` denotes.
    pub fn property(name: &str) -> Option<Self> {
        let loose = loosen(name);
        let (key, value) = loose.split_once('=').unwrap_or(("", &loose));
        const KEYCAPS: &str = r"[\p{Regional_Indicator}*#0-9©®™〰〽]";
        match (key, value) {
            ("emojipresentation", "emojidefault") => class(r"[\p{Emoji}&&\p{Emoji_Presentation}]"),
            ("emojipresentation", "textdefault") => class(r"[\p{Emoji}--\p{Emoji_Presentation}]"),
            ("emojipresentation", "text") => class(r"\P{Emoji}"),
            ("", "emojirk") => class(KEYCAPS),
            ("", "emojinrk") => class(&format!(r"[\p{{Emoji}}--{KEYCAPS}]")),
            ("", "ep") => class(r"\p{Extended_Pictographic}"),
            // ANTLR defines this name more broadly than Unicode does.
            ("", "control") => class(r"\p{C}"),
            // The POSIX names, as Unicode's standard for regular expressions defines them.
            ("", "alnum") => class(r"[\p{Alphabetic}\p{Nd}]"),
            ("", "blank") => class(r"[\p{Zs}\t]"),
            ("", "graph") => class(r"[^\p{White_Space}\p{Cc}\p{Cn}]"),
            ("", "print") => class(r"[\p{Zs}[^\p{White_Space}\p{Cc}\p{Cn}]]"),
            ("", "xdigit") => class(r"[\p{Nd}\p{Hex_Digit}]"),
            ("" | "gc" | "generalcategory", "cs" | "surrogate") => {
                Some(Self(vec![(0xd800, 0xdfff)]))
            }
            ("blk" | "block", name) => block(name),
            _ => class(&format!(r"\p{{{loose}}}")).or_else(|| block(loose.strip_prefix("in")?)),
        }
    }
}

/// Property names are compared without case, spaces, dashes and underscores.
fn loosen(name: &str) -> String {
    name.replace([' ', '-', '_'], "").to_lowercase()
}

fn class(pattern: &str) -> Option<CharSet> {
    match regex_syntax::parse(pattern).ok()?.into_kind() {
        HirKind::Class(Class::Unicode(class)) => {
            Some(CharSet::new(class.iter().map(|r| (r.start().into(), r.end().into())).collect()))
        }
        HirKind::Literal(one) => {
            let point = str::from_utf8(&one.0).ok()?.chars().next()?.into();
            Some(CharSet(vec![(point, point)]))
        }
        _ => None,
    }
}

fn block(name: &str) -> Option<CharSet> {
    // Blocks start at multiples of 16.
    let starts = (0..=MAX).step_by(16).filter_map(char::from_u32);
    let mut blocks: Vec<_> = starts.filter_map(unicode_blocks::find_unicode_block).collect();
    blocks.dedup();
    let block = blocks.into_iter().find(|block| loosen(block.name()) == name)?;
    Some(CharSet(vec![(block.start(), block.end())]))
}

/// The range in both cases. As in ANTLR, only its endpoints are converted: the range is unchanged
/// unless both have the same case, and the converted range has the same length.
pub(super) fn both_cases(first: u32, last: u32) -> [(u32, u32); 2] {
    let lower = (convert(first, char::to_lowercase), convert(last, char::to_lowercase));
    let upper = (convert(first, char::to_uppercase), convert(last, char::to_uppercase));
    let same_case = (lower.0 == first) == (lower.1 == last);
    let width = |range: (u32, u32)| range.1.checked_sub(range.0);
    if same_case && width(lower).is_some() && width(lower) == width(upper) {
        [lower, upper]
    } else {
        [(first, last); 2]
    }
}

/// Unicode's simple case mapping, which maps one character to one character.
fn convert<I: ExactSizeIterator<Item = char>>(point: u32, case: fn(char) -> I) -> u32 {
    let converted = char::from_u32(point).map(case).filter(|chars| chars.len() == 1);
    converted.and_then(|mut chars| chars.next()).map_or(point, u32::from)
}
