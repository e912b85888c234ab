//! Name resolution, on both trees.

use std::collections::HashSet;

use phront::ast::{PhpNode, SourceFile};
use phront::names::{FullName, Names, Resolved, SymbolKind, Target};
use phront::{Node, ParseOptions, PhpVersion, TextSize};

/// A target, with `+` if it came through an import.
fn format_target<N>(resolved: &Resolved<'_, N>) -> String {
    let target = match &resolved.target {
        Target::Symbol(symbol) => symbol.to_string(),
        Target::Fallback { namespaced, global } => format!("{namespaced}|{global}"),
        Target::Relative(class) => format!("<{}>", class.as_str()),
        Target::Builtin(builtin) => format!("<{}>", builtin.as_str()),
        Target::PseudoType => "<pseudo>".to_owned(),
    };
    target + if resolved.import.is_some() { "+" } else { "" }
}

#[track_caller]
fn resolve_all_in(version: PhpVersion, code: &str) -> String {
    fn resolve_tree<N: PhpNode>(root: N, version: PhpVersion) -> String {
        let names = Names::new(&root.cast::<SourceFile<N>>().unwrap(), version);
        names
            .references()
            .map(|(_, resolved)| format_target(&resolved))
            .collect::<Vec<_>>()
            .join(" ")
    }
    let options = ParseOptions { version, ..Default::default() };
    let parse = phront::parse_with(format!("<?php {code}").as_bytes(), &options);
    assert_eq!(resolve_tree(parse.root(), version), resolve_tree(parse.syntax(), version));
    resolve_tree(parse.root(), version)
}

/// The same in PHP 7, where a qualified name is several tokens.
#[track_caller]
fn resolve_all(code: &str) -> String {
    assert_eq!(resolve_all_in(PhpVersion::V7_4, code), resolve_all_in(PhpVersion::NEWEST, code));
    resolve_all_in(PhpVersion::NEWEST, code)
}

#[test]
fn the_four_forms_of_a_name() {
    let uses = r"new A; new A\B; new \A\B; new NameSpace\A;";
    assert_eq!(resolve_all(uses), r"A A\B A\B A");
    assert_eq!(resolve_all(&format!(r"namespace N\M; {uses}")), r"N\M\A N\M\A\B A\B N\M\A");
    assert_eq!(resolve_all(&format!(r"namespace N; use \X\A; {uses}")), r"X\A+ X\A\B+ A\B N\A");
    assert_eq!(resolve_all_in(PhpVersion::V7_4, r"use X \ A; new A /**/ \ B;"), r"X\A\B+");
}

#[test]
fn each_kind_has_its_own_imports() {
    let code = r"namespace N; use C\a; use function F\a; use const K\a; new a; a(); a; a\b(); a\b;";
    assert_eq!(resolve_all(code), r"C\a+ F\a+ K\a+ C\a\b+ C\a\b+");
    assert_eq!(resolve_all(r"use function F\a; use const K\a; new a; a\b();"), r"a a\b");
}

#[test]
fn groups() {
    let code =
        r"use \P\{A, B\C as D, function f, const K}; use function Q\{g}; new A(D::X, f(), K, g());";
    assert_eq!(resolve_all(code), r"P\A+ P\B\C+ P\f+ P\K+ Q\g+");
}

#[test]
fn only_constants_are_case_sensitive() {
    let code = r"use X\Ab; use function X\fn1; use const X\Ab; new aB; FN1(); AB; Ab; AB\c;";
    assert_eq!(resolve_all(code), r"X\Ab+ X\fn1+ AB X\Ab+ X\Ab\c+");
    assert_eq!(resolve_all(r"use X\É; new é;"), "é");

    let constant = |name| FullName::new(SymbolKind::Constant, name);
    let constants = [r"\A\B", r"a\B", r"A\b", "NULL", "null", r"A\NULL", r"A\null"].map(constant);
    assert_eq!(HashSet::from(constants).len(), 5);
    assert_eq!(FullName::new(SymbolKind::Class, r"A\B"), FullName::new(SymbolKind::Class, r"a\b"));
    assert_ne!(FullName::new(SymbolKind::Class, "A"), constant("A"));
}

#[test]
fn functions_and_constants_fall_back() {
    assert_eq!(
        resolve_all(r"namespace N; f(K, TRUE, null, a\f());"),
        r"N\f|f N\K|K TRUE null N\a\f"
    );
    assert_eq!(resolve_all("f(K);"), "f K");
}

#[test]
fn unconditional_declarations_of_the_file_do_not_fall_back() {
    let code = "namespace N; F(K, k, g(), h(), i()); function f() { function g() {} } const K = 1;
        if (1) { function h() {} } { function i() {} } namespace M; f(); namespace n; f();";
    assert_eq!(resolve_all(code), r"N\F N\K N\k|k N\g|g N\h|h N\i M\f|f n\f");
}

#[test]
fn a_word_in_a_doc_comment_uses_a_constant_import_of_any_spelling() {
    let source = br"<?php use const X\{lower, Mixed1, K, Both}; use X\Both; /** */";
    let names = Names::new(&phront::parse(source).syntax().cast().unwrap(), PhpVersion::NEWEST);
    let find_kind = |text: &str| {
        let resolved = names.resolve_in_doc(text.as_bytes(), SymbolKind::Class, TextSize::new(60));
        resolved.import.map(|import| import.kind())
    };
    assert_eq!(["lower", "Mixed1", "K"].map(find_kind), [Some(SymbolKind::Constant); 3]);
    assert_eq!(["Both", "LOWER"].map(find_kind), [Some(SymbolKind::Class), None]);
}

#[test]
fn an_import_applies_from_its_position_to_the_end_of_its_namespace() {
    assert_eq!(
        resolve_all(r"namespace N; new A; use X\A; new A; namespace N; new A;"),
        r"N\A X\A+ N\A"
    );
    assert_eq!(resolve_all(r"namespace N { use X\A; new A; }namespace { new A; }"), r"X\A+ A");
}

#[test]
fn reserved_words_by_version() {
    let code =
        "namespace N; function f(INT $a, callable $b, ?object $c, mixed $d): never { new int; }";
    assert_eq!(
        resolve_all_in(PhpVersion::V5_3, code),
        r"N\INT N\callable N\object N\mixed N\never N\int"
    );
    assert_eq!(
        resolve_all_in(PhpVersion::V7_2, code),
        r"<int> <callable> <object> N\mixed N\never N\int"
    );
    assert_eq!(
        resolve_all_in(PhpVersion::V8_1, code),
        r"<int> <callable> <object> <mixed> <never> N\int"
    );
    let code = "namespace N; class A { function f(SELF $a) { parent::f(new static, self()); } }";
    assert_eq!(resolve_all(code), r"<self> <parent> <static> N\self|self");
}

#[test]
fn every_position_of_a_class_name() {
    let code = "namespace N; #[A] enum E: int implements B { use C { C::f insteadof D; } const F|(G&H) X = 1; }
        try {} catch (I) { $a instanceof J; K::$a; fn (): L => 1; }";
    let expected = r"N\A <int> N\B N\C N\C N\D N\F N\G N\H N\I N\J N\K N\L";
    assert_eq!(resolve_all_in(PhpVersion::NEWEST, code), expected);
}

#[test]
fn declarations_have_full_names() {
    let parse = phront::parse(
        b"<?php namespace N; const A = 1, B = 2; class C { const D = 1; function m() {} }
        function f() { trait T\xe9 {} new class {}; } declare(ticks=1); namespace M; enum E {}",
    );
    let names = Names::new(&parse.file(), PhpVersion::NEWEST);
    let declared = parse.root().descendants().filter_map(|node| names.declared(&node));
    let declared: Vec<_> = declared.map(|name| name.as_bytes().to_vec()).collect();
    assert_eq!(declared.join(&b' '), b"N\\A N\\B N\\C N\\f N\\T\xe9 M\\E");
}

#[test]
fn names_in_doc_comments() {
    let source = r"<?php namespace N; /** here */ use X\{A, Scalar}; use function X\f; namespace M; use X\B;";
    let parse = phront::parse(source.as_bytes());
    let names = Names::new(&parse.file(), PhpVersion::V5_6);
    let offset = TextSize::new(source.find("here").unwrap() as u32);
    let resolve =
        |text: &str, kind| format_target(&names.resolve_in_doc(text.as_bytes(), kind, offset));
    let classes = r"a\C B mixed static scalar resource Resource class-string".split(' ');
    let classes: Vec<_> = classes.map(|text| resolve(text, SymbolKind::Class)).collect();
    assert_eq!(
        classes.join(" "),
        r"X\A\C+ N\B <mixed> <static> X\Scalar+ <pseudo> N\Resource <pseudo>"
    );
    assert_eq!(resolve("f", SymbolKind::Function), r"X\f+");
}

#[test]
fn aliases_of_any_length_differ_in_each_byte_and_ignore_case() {
    for length in 1..=50 {
        let create_alias =
            |index: usize| format!("{}b{}", "a".repeat(index), "a".repeat(length - index - 1));
        let aliases = Vec::from_iter((0..length).map(create_alias));
        let imports =
            String::from_iter(aliases.iter().map(|alias| format!(r"use X\{alias}\{alias};")));
        let uses =
            String::from_iter(aliases.iter().map(|alias| format!("new {};", alias.to_uppercase())));
        let expected = Vec::from_iter(aliases.iter().map(|alias| format!(r"X\{alias}\{alias}+")));
        assert_eq!(resolve_all(&(imports + &uses)), expected.join(" "));
    }
}
