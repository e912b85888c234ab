//! Finds the names of classes, functions and constants in a doc comment.
//!
//! A missed name makes a fix delete an import that is in use, so ambiguous cases count as mentions.

use std::ops::Range;

use memchr::{memchr_iter, memmem};
use phront_syntax::{FlatNode, Node, TextRange, TextSize, Token};

use super::ast::{AstNode, Tag, Type};
use super::lexer::{is_callable_name, is_constant_name, scan_name};
use super::{DocKind as K, PhpDoc, tag_name};
use crate::ast::SymbolKind;

/// A name in a doc comment, for `Names::resolve_in_doc`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mention<'a> {
    /// The name as written.
    pub text: &'a [u8],
    /// The kind of symbol. An ambiguous name has one mention per kind: `MAX` in a type can be a
    /// class or a constant, and `map` in `@see map` a class or a function.
    pub kind: SymbolKind,
    /// The byte range of the name in the file.
    pub range: TextRange,
}

impl PhpDoc {
    /// Returns every name that could need an import, in source order:
    ///
    /// - names in types, including built-in types, type parameters and aliases;
    /// - a type in a nonstandard position, as in `@param $a A` or `@throws A, B`;
    /// - the targets of `@see`, `@uses`, `@covers`, `{@link}` and similar tags;
    /// - annotations such as `@ORM\Column`, and each `@A` and `A::` in their arguments;
    /// - the same names in tags that do not start a line;
    /// - every word of a malformed tag.
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let (text, root) = (self.tree.source(), self.tree.root());
        let mut collector = MentionCollector { text, origin: self.origin, mentions: Vec::new() };
        for node in root.descendants() {
            let range = Range::from(node.text_range());
            match node.kind() {
                K::Name => collector.collect_class_or_constant(range),
                K::GlobalConstant => collector.push(range, SymbolKind::Constant),
                // The namespace of `A\B_*` can be an import.
                K::WildcardConstantType => collector.collect_words(range, WordFilter::All),
                K::OtherTag => collector.collect_unparsed_tags(range),
                K::Summary | K::Description => match node.parent().and_then(Tag::cast) {
                    Some(Tag::OtherTag(_)) => {}
                    Some(Tag::MalformedTag(_)) => collector.collect_words(range, WordFilter::All),
                    tag => {
                        if let Some(tag) = tag {
                            collector.collect_misplaced_types(&tag, range.clone());
                        }
                        collector.collect_unparsed_tags(range);
                    }
                },
                _ => {}
            }
        }
        if memmem::find(text, b"//").is_some() {
            for comment in root.leaves().filter(|leaf| leaf.kind() == K::Comment) {
                collector.collect_unparsed_tags(comment.text_range().into());
            }
        }
        let mut mentions = collector.mentions;
        mentions.sort_by_key(|mention| (mention.range.start(), mention.kind as u8));
        mentions.dedup_by_key(|mention| (mention.range.start(), mention.kind));
        mentions
    }
}

/// Where the names are in a tag that was lexed as free text.
enum TagContent {
    /// In the leading type.
    Type,
    /// In the leading reference to a class, member, function or constant.
    Symbol,
    /// Anywhere in the first line, or in brackets that open on it.
    Expression,
}

/// Classifies the tag `name`, ignoring case. Returns `None` for a tag that contains no names.
fn classify_tag(name: &[u8]) -> Option<TagContent> {
    let name = name.to_ascii_lowercase();
    Some(match tag_name::split_vendor(&name).1 {
        b"alias"
        | b"copydoc"
        | b"covers"
        | b"coversdefaultclass"
        | b"dataprovider"
        | b"depends"
        | b"link"
        | b"linkplain"
        | b"see"
        | b"used-by"
        | b"usedby"
        | b"uses"
        | b"usesdefaultclass"
        | b"variablesfrom" => TagContent::Symbol,
        b"closure-scope" | b"exception" | b"expectedexception" | b"global" | b"if-this-is"
        | b"returns" | b"scope-this" | b"staticvar" | b"throw" | b"yield" | b"yields" => {
            TagContent::Type
        }
        b"capabilities" | b"check-type" | b"check-type-exact" | b"flow" | b"overload"
        | b"taint-escape" | b"taint-unescape" => TagContent::Expression,
        // WordPress's `@type A $a`.
        b"type" if name == b"@type" => TagContent::Type,
        bare_name => match tag_name::classify_bare_name(bare_name, true) {
            K::AtOther | K::AtDeprecated | K::AtParamFlag => return None,
            K::AtMethod | K::AtTemplate | K::AtType | K::AtImportType => TagContent::Expression,
            _ => TagContent::Type,
        },
    })
}

/// Selects the names that [`MentionCollector::collect_words`] collects.
#[derive(Clone, Copy, PartialEq)]
enum WordFilter {
    All,
    /// All names, where a lower-case name without parentheses can also be a function.
    Symbols,
    /// Only the `A` of `A::B`.
    ClassQualifiers,
}

struct MentionCollector<'a> {
    text: &'a [u8],
    origin: TextSize,
    mentions: Vec<Mention<'a>>,
}

impl MentionCollector<'_> {
    /// Collects the types at the start of the `description` of `tag`.
    fn collect_misplaced_types(&mut self, tag: &Tag<FlatNode<'_, K>>, description: Range<usize>) {
        let text = &self.text[description.clone()];
        let (type_hint, has_variable) = (tag.type_hint(), tag.variable().is_some());
        let starts_with_type = match (tag, type_hint) {
            // `@param $a A`, `@property $a A` and `@var $this A`
            (Tag::ParamTag(_) | Tag::PropertyTag(_), None) => true,
            (Tag::VarTag(_), Some(Type::ThisType(_))) if !has_variable => true,
            // `@psalm-assert A $a[B::C]`
            (Tag::AssertTag(_), _) => matches!(text, [b'[' | b'(', ..]),
            // `@method A f(): B`
            (Tag::MethodTag(_), _) => text.starts_with(b":"),
            // `@return array {a: A}`. WordPress's `{` is alone on its line.
            _ if !has_variable && matches!(text, [b'{', b' ' | b'!'..=b'?' | b'A'.., ..]) => true,
            _ => false,
        };
        if starts_with_type {
            self.collect_type_list(description, WordFilter::All);
        } else if !has_variable && let Some(start) = self.skip_separator(description.clone()) {
            self.collect_type_list(start..description.end, WordFilter::All);
        }
    }

    /// Collects the names in the tags and annotations within the free text in `range`.
    fn collect_unparsed_tags(&mut self, range: Range<usize>) {
        let text = self.text;
        // The `@` of an email address follows a word.
        let starts_tag = |&offset: &usize| {
            !text[..offset].last().is_some_and(u8::is_ascii_alphanumeric)
                && tag_name::scan_name(&text[offset..range.end]).is_some()
        };
        let mut starts = memchr_iter(b'@', &text[range.clone()])
            .map(|offset| range.start + offset)
            .filter(starts_tag)
            .peekable();
        let mut follows_annotation = false;
        while let Some(start) = starts.next() {
            let end = starts.peek().copied().unwrap_or(range.end);
            let tag = &text[start..end];
            let (name, rest) = tag.split_at(tag_name::scan_name(tag).unwrap_or_default());
            let (body, content) = (end - rest.len()..end, classify_tag(name));
            let is_annotation = name.get(1).is_some_and(|first| !first.is_ascii_lowercase())
                || name.contains(&b'\\')
                || content.is_none() && rest.starts_with(b"(");
            if is_annotation {
                self.push(start + 1..start + 1 + scan_name(&tag[1..]), SymbolKind::Class);
            }
            follows_annotation |= is_annotation;
            if follows_annotation {
                self.collect_words(body.clone(), WordFilter::ClassQualifiers);
            }
            match content {
                _ if is_annotation && rest.starts_with(b"(") => {}
                Some(TagContent::Type) => self.collect_type_list(body, WordFilter::All),
                Some(TagContent::Symbol) => self.collect_type_list(body, WordFilter::Symbols),
                Some(TagContent::Expression) => {
                    let len = scan_balanced(rest, phront_syntax::lines::is_line_break);
                    self.collect_words(body.start..body.start + len, WordFilter::All);
                }
                None => {}
            }
        }
    }

    /// Collects the names in the type at the start of `range`, and in each further type after a
    /// separator. Variables before a type are skipped.
    fn collect_type_list(&mut self, mut range: Range<usize>, filter: WordFilter) {
        loop {
            let prefix =
                self.text[range.clone()].iter().take_while(|it| b" \t\r\n*:,".contains(it));
            let prefix = &self.text[range.start..range.start + prefix.count()];
            // Keep the `::` of `@covers ::method`.
            range.start += prefix.strip_suffix(b"::").unwrap_or(prefix).len();
            let text = &self.text[range.clone()];
            let is_variable =
                matches!(text, [b'$', ..] | [b'&', b'$', ..] | [b'.', b'.', b'.', b'$', ..]);
            let end = range.start + scan_balanced(text, |byte| byte.is_ascii_whitespace());
            let mut target = self.text[range.start..end].iter().take_while(|&&it| it != b'(');
            let is_url = text.starts_with(b"www.") || target.any(|&byte| byte == b'/');
            if end == range.start || is_url && filter == WordFilter::Symbols {
                return;
            }
            self.collect_words(range.start..end, filter);
            let ends_with_operator = b",|&:".contains(&self.text[end - 1]);
            range.start = match self.skip_separator(end..range.end) {
                Some(start) => start,
                None if ends_with_operator || is_variable && filter == WordFilter::All => end,
                None => return,
            };
        }
    }

    /// If `range` starts with a separator between types, returns the offset after it.
    fn skip_separator(&self, range: Range<usize>) -> Option<usize> {
        let text = self.text[range.clone()].trim_ascii_start();
        let separators = [",", "|", "& ", ": ", "or ", "extends "];
        let rest = separators.iter().find_map(|it| text.strip_prefix(it.as_bytes()))?;
        Some(range.end - rest.len())
    }

    /// Collects the names in `range` that `filter` selects, excluding variables and members.
    fn collect_words(&mut self, range: Range<usize>, filter: WordFilter) {
        let mut offset = range.start;
        while offset < range.end {
            let word = offset..offset + scan_name(&self.text[offset..range.end]);
            offset = word.end.max(offset + 1);
            let (before, after) = (&self.text[..word.start], &self.text[word.end..range.end]);
            if word.is_empty() || matches!(before, [.., b'$'] | [.., b':', b':'] | [.., b'-', b'>'])
            {
                continue;
            }
            let name = &self.text[word.clone()];
            let is_lowercase = name[0].is_ascii_lowercase();
            if after.starts_with(b"::") {
                self.push(word, SymbolKind::Class);
            } else if filter == WordFilter::ClassQualifiers {
                continue;
            } else if after.starts_with(b"(") && !before.ends_with(b"@") && !is_callable_name(name)
            {
                // `A()` can also be a constructor call.
                if !is_lowercase || before.ends_with(b"new ") {
                    self.push(word.clone(), SymbolKind::Class);
                }
                self.push(word, SymbolKind::Function);
            } else {
                if filter == WordFilter::Symbols && is_lowercase && !name.contains(&b'\\') {
                    self.push(word.clone(), SymbolKind::Function);
                }
                self.collect_class_or_constant(word);
            }
        }
    }

    /// Collects a name in a type. PHPStan and Psalm resolve it as a class, or else as a constant.
    fn collect_class_or_constant(&mut self, range: Range<usize>) {
        let name = &self.text[range.clone()];
        // A qualified name uses the same import for either kind. One letter is a type parameter.
        if name.len() > 1 && is_constant_name(name) && !name.contains(&b'\\') {
            self.push(range.clone(), SymbolKind::Constant);
        }
        self.push(range, SymbolKind::Class);
    }

    fn push(&mut self, bytes: Range<usize>, kind: SymbolKind) {
        let range = phront_syntax::to_text_range(bytes.clone());
        if !range.is_empty() {
            self.mentions.push(Mention {
                text: &self.text[bytes],
                kind,
                range: range + self.origin,
            });
        }
    }
}

/// Returns the length of `text` up to the first `is_delimiter` byte outside brackets, or up to the
/// unmatched `}` that closes an inline tag.
fn scan_balanced(text: &[u8], is_delimiter: impl Fn(u8) -> bool) -> usize {
    let (mut depth, mut previous) = (0_usize, 0);
    let is_end = |&byte: &u8| {
        let is_arrow =
            matches!(std::mem::replace(&mut previous, byte), b'-' | b'=') && byte == b'>';
        match byte {
            b'}' if depth == 0 => return true,
            b'<' | b'(' | b'[' | b'{' => depth += 1,
            b'>' | b')' | b']' | b'}' if !is_arrow => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && is_delimiter(byte)
    };
    text.iter().position(is_end).unwrap_or(text.len())
}
