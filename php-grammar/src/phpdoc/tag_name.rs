//! Scans and classifies tag names.

use super::DocKind as K;

/// A tool that has its own tag prefix, and prefers a prefixed tag to the unprefixed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Vendor {
    /// `@phpstan-`
    PhpStan,
    /// `@psalm-`
    Psalm,
    /// `@phan-`
    Phan,
}

/// Returns the length of the tag name at the start of `text`, including the `@`.
pub(super) fn scan_name(text: &[u8]) -> Option<usize> {
    let starts_word = |byte: &u8| byte.is_ascii_alphabetic() || matches!(byte, b'_' | b'\\');
    let rest = text.strip_prefix(b"@").filter(|rest| rest.first().is_some_and(starts_word))?;
    let continues_name = |(index, byte): &(usize, &u8)| match byte {
        b'-' | b'0'..=b'9' | 0x80.. => true,
        b':' => rest.get(index + 1).is_some_and(starts_word),
        _ => starts_word(byte),
    };
    Some(1 + rest.iter().enumerate().take_while(continues_name).count())
}

/// Splits `name` into its vendor and the text after the `@` and the vendor prefix.
pub(super) fn split_vendor(name: &[u8]) -> (Option<Vendor>, &[u8]) {
    let name = name.strip_prefix(b"@").unwrap_or(name);
    let vendors =
        [("phpstan-", Vendor::PhpStan), ("psalm-", Vendor::Psalm), ("phan-", Vendor::Phan)];
    let strip_vendor =
        |(prefix, vendor): (&str, _)| Some((Some(vendor), name.strip_prefix(prefix.as_bytes())?));
    vendors.into_iter().find_map(strip_vendor).unwrap_or((None, name))
}

/// Returns the token kind of `name`. The match is case-sensitive, because `@Template` is an annotation.
pub(super) fn classify_name(name: &[u8]) -> K {
    let (vendor, bare_name) = split_vendor(name);
    classify_bare_name(bare_name, vendor.is_some())
}

/// Returns the token kind of a tag name without its `@` and its vendor prefix.
pub(super) fn classify_bare_name(bare_name: &[u8], has_vendor: bool) -> K {
    match bare_name {
        b"param" => K::AtParam,
        b"return" | b"real-return" => K::AtReturn,
        b"var" => K::AtVar,
        b"throws" => K::AtThrows,
        b"deprecated" => K::AtDeprecated,
        b"method" => K::AtMethod,
        b"mixin" => K::AtMixin,
        b"property" | b"property-read" | b"property-write" => K::AtProperty,
        b"template" | b"template-covariant" | b"template-contravariant" => K::AtTemplate,
        b"extends" | b"template-extends" => K::AtExtends,
        b"implements" | b"template-implements" => K::AtImplements,
        b"use" | b"template-use" => K::AtUse,
        b"param-out" => K::AtParamOut,
        b"param-closure-this" => K::AtParamClosureThis,
        b"param-immediately-invoked-callable"
        | b"param-later-invoked-callable"
        | b"pure-unless-callable-is-impure"
        | b"pure-unless-parameter-passed" => K::AtParamFlag,
        // The remaining names need a prefix: WordPress defines its own `@type`, and PHPUnit `@assert`.
        _ if !has_vendor => K::AtOther,
        b"var-force" => K::AtVar,
        b"type" => K::AtType,
        b"import-type" => K::AtImportType,
        b"assert" | b"assert-if-true" | b"assert-if-false" => K::AtAssert,
        b"self-out" | b"this-out" => K::AtSelfOut,
        b"require-extends" => K::AtRequireExtends,
        b"require-implements" => K::AtRequireImplements,
        b"sealed" | b"inheritors" => K::AtSealed,
        b"inherits" => K::AtExtends,
        _ => K::AtOther,
    }
}

/// Relies on the grammar declaring the tag name tokens consecutively.
pub(super) fn is_tag_name(kind: K) -> bool {
    (K::AtParam..=K::AtMalformed).contains(&kind)
}
