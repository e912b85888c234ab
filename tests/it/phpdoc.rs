//! Doc comments: their trees, offsets, errors and names.

use phront::names::SymbolKind;
use phront::phpdoc::ast::{AstNode, Tag, Type};
use phront::phpdoc::{DocErrorKind, DocKind, PhpDoc, Vendor};
use phront::syntax::WalkEvent;
use phront::{Node, TextRange, TextSize, Token};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn parse(text: impl AsRef<[u8]>) -> PhpDoc {
    let (text, origin) = (text.as_ref(), TextSize::new(100));
    let doc = PhpDoc::parse(text, origin);
    assert_eq!(doc.root().text_range(), TextRange::at(origin, (text.len() as u32).into()));
    let assert_lossless = |leaf: &dyn Fn() -> Vec<Vec<u8>>| assert_eq!(leaf().concat(), text);
    assert_lossless(&|| doc.root().leaves().map(|leaf| leaf.bytes().to_vec()).collect());
    assert_lossless(&|| doc.syntax().leaves().map(|leaf| leaf.bytes().to_vec()).collect());
    assert_eq!(
        doc.tags().filter(|tag| matches!(tag, Tag::MalformedTag(_))).count(),
        doc.errors().len()
    );
    doc
}

/// Formats a tree on one line. Names and literals appear as their text, and free text in curly quotes.
fn format_tree<N: Node<Kind = DocKind>>(root: &N) -> String {
    use DocKind::*;
    let mut text = String::new();
    for event in root.walk() {
        match event {
            WalkEvent::Enter(node) | WalkEvent::Exit(node)
                if matches!(
                    node.kind(),
                    DocComment | Name | Literal | PlainKey | TypeArgument | Description
                ) => {}
            WalkEvent::Enter(node) => text += &format!(" {:?}‹", node.kind()),
            WalkEvent::Exit(_) => text += "›",
            WalkEvent::Token(token) => match token.kind() {
                Margin | Comment | Open | Close => {}
                TextLine => text += &format!(" “{}”", String::from_utf8_lossy(&token.bytes())),
                _ => text += &format!(" {}", String::from_utf8_lossy(&token.bytes())),
            },
        }
    }
    text.trim().replace("‹ ", "‹")
}

const LINE_BREAKS: [&str; 3] = ["\n", "\r\n", "\r"];

fn format_comment(lines: &str, line_break: &str) -> String {
    format!("/**\n * {}\n */", lines.replace('\n', "\n * ")).replace('\n', line_break)
}

/// Formats the tags in `lines`, and asserts that the line break and the tree type have no effect.
#[track_caller]
fn format_tags(lines: &str) -> String {
    let [lf, crlf, cr] = LINE_BREAKS.map(|line_break| {
        let doc = parse(format_comment(lines, line_break));
        assert_eq!(format_tree(&doc.root()), format_tree(&doc.syntax()));
        format_tree(&doc.root())
    });
    assert_eq!([&lf, &lf], [&crlf, &cr]);
    lf
}

#[track_caller]
fn check_tags(cases: &[(&str, &str)]) {
    for (lines, expected) in cases {
        assert_eq!(format_tags(lines), *expected);
    }
}

#[track_caller]
fn check_types(cases: &[(&str, &str)]) {
    for (hint, expected) in cases {
        assert_eq!(
            format_tags(&format!("@var {hint} Text")),
            format!("VarTag‹@var {expected} “Text”›")
        );
    }
}

#[test]
fn operators_and_their_precedence() {
    check_types(&[
        (
            r"A | \B\C&D[]|?E[]",
            r"UnionType‹A | IntersectionType‹\B\C & ArrayType‹D [ ]›› | NullableType‹? ArrayType‹E [ ]›››",
        ),
        ("(A|$this) []", "ArrayType‹ParenType‹( UnionType‹A | ThisType‹$this›› )› [ ]›"),
        ("T['a b'][K]", "OffsetType‹OffsetType‹T [ 'a b' ]› [ K ]›"),
        ("-1|1.5e3|0x1F|A::B_*", "UnionType‹-1 | 1.5e3 | 0x1F | ClassConstant‹A :: B_*››"),
    ]);
}

#[test]
fn generics_shapes_and_callables() {
    check_types(&[
        (
            "int-mask<covariant A<*>, 1,>",
            "GenericType‹int-mask < covariant GenericType‹A < * >› , 1 , >›",
        ),
        ("array <int>", "GenericType‹array < int >›"),
        (
            "array{of?: A, 0: ?B, C, ...<K, V>}",
            "ShapeType‹array { ShapeItem‹of ? : A› , ShapeItem‹0 : NullableType‹? B›› , ShapeItem‹C› , ShapeRest‹... < K , V >› }›",
        ),
        (
            "callable (A &...$a, B=): C[]|D",
            "UnionType‹CallableType‹callable ( CallableParameter‹A & ... $a› , CallableParameter‹B =› ) : ArrayType‹C [ ]›› | D›",
        ),
        (
            "Closure<T of A>(T)",
            "CallableType‹Closure < TypeParameter‹T of A› > ( CallableParameter‹T› )›",
        ),
        (
            "($a is not A ? B : T is ?C ? D : E)",
            "ParenType‹( ConditionalType‹$a is not A ? B : ConditionalType‹T is NullableType‹? C› ? D : E›› )›",
        ),
    ]);
}

#[test]
fn types_over_several_lines() {
    check_types(&[
        ("list{\n  A, // one\n\n  B,\n}", "ShapeType‹list { ShapeItem‹A› , ShapeItem‹B› , }›"),
        ("A|\n  B\n  |C", "UnionType‹A | B | C›"),
    ]);
    check_tags(&[
        ("@param A\n  $a Text", "ParamTag‹@param A $a “Text”›"),
        ("@var A\n$a is prose", "VarTag‹@var A “$a is prose”›"),
        ("@return A\n| a | b |", "ReturnTag‹@return A “| a | b |”›"),
    ]);
}

#[test]
fn start_of_the_description() {
    check_tags(&[
        (
            "@return array {\n@type int $a\n}",
            "ReturnTag‹@return array “{”› OtherTag‹@type “int $a” “}”›",
        ),
        ("@return int <p>A</p>", "ReturnTag‹@return int “<p>A</p>”›"),
        ("@return callable (or not)", "ReturnTag‹@return callable “(or not)”›"),
        ("@return A [optional]", "ReturnTag‹@return A “[optional]”›"),
        ("@return $this $a", "ReturnTag‹@return ThisType‹$this› “$a”›"),
        ("@param A & ...$a, it's", "ParamTag‹@param A & ... $a “, it's”›"),
        ("@param $a A", "ParamTag‹@param $a “A”›"),
        ("@param A of it", "ParamTag‹@param A “of it”›"),
        ("@var A $this", "VarTag‹@var A $this›"),
        ("@Template(A)\n@todo: b @var c", "OtherTag‹@Template “(A)”› OtherTag‹@todo “: b @var c”›"),
    ]);
}

#[test]
fn methods() {
    check_tags(&[
        ("@method f() Text", "MethodTag‹@method f ( ) “Text”›"),
        (
            "@method static (A) f(): Text",
            "MethodTag‹@method static ParenType‹( A )› f ( ) “: Text”›",
        ),
        (
            "@method f($a = [1, 2])",
            "MethodTag‹@method f ( MethodParameter‹$a = ArrayValue‹[ ArrayItem‹1› , ArrayItem‹2› ]›› )›",
        ),
        ("@method static f(): A Text", "MethodTag‹@method static f ( ) : A “Text”›"),
        (
            "@method Closure(): A from<T>()",
            "MethodTag‹@method CallableType‹Closure ( ) : A› from < TypeParameter‹T› > ( )›",
        ),
        (
            "@method A f($a = [1 => null])",
            "MethodTag‹@method A f ( MethodParameter‹$a = ArrayValue‹[ ArrayItem‹1 => GlobalConstant‹null›› ]›› )›",
        ),
    ]);
    for (text, is_static, return_type) in [
        ("static f()", false, "static"),
        ("static static f()", true, "static"),
        ("static|A f()", false, "static|A"),
        ("static f(): A", true, "A"),
        ("static ?A f()", true, "?A"),
    ] {
        let doc = parse(format!("@method {text}"));
        let Some(Tag::MethodTag(tag)) = doc.tags().next() else { panic!("{doc:?}") };
        assert_eq!(tag.static_keyword().is_some(), is_static);
        assert_eq!(*tag.return_type().unwrap().bytes(), *return_type.as_bytes());
        assert_eq!(*tag.method().unwrap().bytes(), *b"f");
    }
}

#[test]
fn static_analyzer_tags() {
    check_tags(&[
        (
            "@template-covariant T as A super B = C",
            "TemplateTag‹@template-covariant TypeParameter‹T as A super B = C››",
        ),
        ("@template T The type", "TemplateTag‹@template TypeParameter‹T› “The type”›"),
        ("@phpstan-extends A<B>", "ExtendsTag‹@phpstan-extends GenericType‹A < B >››"),
        ("@psalm-type A =\n B", "TypeAliasTag‹@psalm-type A = B›"),
        ("@phpstan-type A (B)", "TypeAliasTag‹@phpstan-type A ParenType‹( B )››"),
        ("@phpstan-import-type A from B as C", "TypeImportTag‹@phpstan-import-type A from B as C›"),
        (
            "@psalm-assert-if-true !=A $this->b() Text",
            "AssertTag‹@psalm-assert-if-true ! = A $this MemberAccess‹-> b ( )› “Text”›",
        ),
        ("@property-read A $a", "PropertyTag‹@property-read A $a›"),
    ]);
    let doc = parse("/** @psalm-param-out A $a Text **/");
    let tag = doc.tags().next().unwrap();
    assert_eq!((tag.vendor(), &*tag.bare_name()), (Some(Vendor::Psalm), b"param-out".as_slice()));
    assert!(matches!(tag.type_hint(), Some(Type::Name(_))));
    assert_eq!(tag.variable().unwrap().text_range(), TextRange::new(123.into(), 125.into()));
    assert_eq!(tag.description().unwrap().text(), b"Text");
}

#[test]
fn type_parameter_declarations() {
    check_types(&[
        (
            "class-string-map<T of A, T>",
            "GenericType‹class-string-map < BoundedType‹T of A› , T >›",
        ),
        (
            "array<K as key-of<C>, C[K]>",
            "GenericType‹array < BoundedType‹K as GenericType‹key-of < C >›› , OffsetType‹C [ K ]› >›",
        ),
        (
            "array{...<K of A, B>}",
            "ShapeType‹array { ShapeRest‹... < BoundedType‹K of A› , B >› }›",
        ),
        ("A<invariant B, covariant>", "GenericType‹A < invariant B , covariant >›"),
    ]);
    check_tags(&[
        (
            "@phpstan-type Page<T> array{rows: list<T>}",
            "TypeAliasTag‹@phpstan-type Page < TypeParameter‹T› > ShapeType‹array { ShapeItem‹rows : GenericType‹list < T >›› }››",
        ),
        (
            "@psalm-type A<T = B,>\n = C Text",
            "TypeAliasTag‹@psalm-type A < TypeParameter‹T = B› , > = C “Text”›",
        ),
        (
            "@phpstan-type A<T> (B)",
            "TypeAliasTag‹@phpstan-type A < TypeParameter‹T› > ParenType‹( B )››",
        ),
        ("@template T super A of B", "TemplateTag‹@template TypeParameter‹T super A of B››"),
    ]);
}

#[test]
fn psalm_extensions() {
    check_types(&[
        ("Closure[pure]<T>(): A", "CallableType‹Closure [ pure ] < TypeParameter‹T› > ( ) : A›"),
        ("A[pure, io]<B>", "GenericType‹A [ pure , io ] < B >›"),
        (
            "A_*|*_B|$this::C",
            "UnionType‹WildcardConstantType‹A_*› | WildcardConstantType‹*_B› | ClassConstant‹$this :: C››",
        ),
        (
            "callable(&$a, A= $b, ...B, ...,)",
            "CallableType‹callable ( CallableParameter‹& $a› , CallableParameter‹A = $b› , CallableParameter‹... B› , CallableParameter‹...› , )›",
        ),
        ("A<T is B ? $a : C>", "GenericType‹A < ConditionalType‹T is B ? VariableType‹$a› : C› >›"),
        (
            "(func_num_args() > 1 ? A : B)",
            "ParenType‹( ConditionalType‹CallableType‹func_num_args ( )› > 1 ? A : B› )›",
        ),
    ]);
    check_tags(&[
        ("@extends A[pure]", "ExtendsTag‹@extends GenericType‹A [ pure ]››"),
        ("@psalm-assert !null self::$a Text", "AssertTag‹@psalm-assert ! null self :: $a “Text”›"),
        ("@psalm-assert 'cli' PHP_SAPI OK", "AssertTag‹@psalm-assert 'cli' PHP_SAPI “OK”›"),
        ("@psalm-assert A text", "MalformedTag‹@psalm-assert “A text”›"),
        ("@param-out A &...$a", "ParamOutTag‹@param-out A & ... $a›"),
        ("@pure-unless-parameter-passed $a", "ParamFlagTag‹@pure-unless-parameter-passed $a›"),
    ]);
}

#[test]
fn html_adjacent_to_a_type_starts_the_description() {
    for html in ["<b>yes</b>", "<H1><i>a</i></h1>", "<br>a", "<br/>", "<a href=\"b\">c</a>"] {
        assert_eq!(
            format_tags(&format!("@return bool{html}")),
            format!("ReturnTag‹@return bool “{html}”›")
        );
    }
    check_tags(&[
        ("@return list<b>", "ReturnTag‹@return GenericType‹list < b >››"),
        ("@return list<b><b>a</b>", "ReturnTag‹@return GenericType‹list < b >› “<b>a</b>”›"),
    ]);
}

#[test]
fn summary_and_description() {
    let extract_text = |text: &[u8]| {
        let doc = parse(text);
        let comment = doc.comment();
        let parts =
            [comment.summary().map(|it| it.text()), comment.description().map(|it| it.text())];
        parts.map(|part| part.unwrap_or_default().escape_ascii().to_string())
    };
    assert_eq!(
        extract_text(b"/**\n *\n * a\n * b. \n * c\r\n *\r *   * d\n * @e\n */"),
        [r"a\nb.", r"c\n\n  * d"]
    );
    assert_eq!(extract_text(b"/** caf\xe9\n\n   b*/"), [r"caf\xe9", "b"]);
    assert_eq!(extract_text(b"/**/"), ["", ""]);
}

#[test]
fn a_malformed_tag_does_not_affect_other_tags() {
    let text =
        "/**\n * @param array{a: $x\n * @var A|\n * @return B ok\n * @throws\n * C\n * @var (D */";
    let doc = parse(text);
    let kinds: Vec<_> = doc.tags().map(|tag| tag.syntax().kind() == DocKind::ReturnTag).collect();
    assert_eq!(kinds, [false, false, true, false, false]);
    let errors = doc.errors().iter().map(|it| (it.kind, &text[it.range - TextSize::new(100)]));
    use DocErrorKind::*;
    let expected =
        [(Unexpected, "$x"), (Incomplete, "|"), (Incomplete, "@throws"), (Incomplete, "D")];
    assert_eq!(errors.collect::<Vec<_>>(), expected);
}

#[test]
fn constructs_that_share_a_prefix_nest() {
    for (prefix, open, close, suffix) in [
        ("@method ", "callable(", "): A", " f()"),
        ("@method static f(", "callable(", ")", " $a): A"),
        ("@var ", "A<T of ", ">", ""),
        ("@var ", "A<T of ", ">(): B", ""),
        ("@var ", "A[", "]<B>", ""),
        ("@var ", "A<covariant (", ")>", ""),
        ("@var ", "(A is not (", ") ? B : C)", ""),
    ] {
        let unclosed = format!("{prefix}{}A", open.repeat(2000));
        assert_eq!(parse(format!("{unclosed}{}{suffix}", close.repeat(2000))).errors(), []);
        assert_eq!(parse(unclosed).errors()[0].kind, DocErrorKind::Incomplete);
    }
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    for (open, close) in
        [("A<", ">"), ("(", ")"), ("?", ""), ("array{a:", "}"), ("callable():", ""), ("", "[]")]
    {
        let nested =
            |depth| format!("@var {}A{}\n@return B", open.repeat(depth), close.repeat(depth));
        assert_eq!(parse(nested(2000)).errors(), []);
        let doc = PhpDoc::parse(nested(50_000).as_bytes(), 0.into());
        assert!(doc.errors().iter().all(|error| error.kind == DocErrorKind::TooDeep));
        assert!(matches!(doc.tags().nth(1), Some(Tag::ReturnTag(_))));
    }
}

/// Lists the mentions of `text`. A function has the suffix `()`, and a constant the suffix `!`.
fn format_mentions(text: &str) -> String {
    let format_mention = |mention: &phront::phpdoc::Mention<'_>| {
        assert_eq!(mention.text, text[mention.range - TextSize::new(100)].as_bytes());
        let suffixes = [(SymbolKind::Function, "()"), (SymbolKind::Constant, "!")];
        let suffix = suffixes.iter().find(|(kind, _)| *kind == mention.kind).map_or("", |it| it.1);
        format!("{}{suffix}", String::from_utf8_lossy(mention.text))
    };
    parse(text).mentions().iter().map(format_mention).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check_mentions(cases: &[(&str, &str)]) {
    for (lines, expected) in cases {
        for line_break in LINE_BREAKS {
            assert_eq!(format_mentions(&format_comment(lines, line_break)), *expected, "{lines}");
        }
    }
}

#[test]
fn mentions() {
    let text = r#"/**
        * Not {@link A::b() Not} or {@see c()}, {@link https://not.example}.
        * @param array{not: D<E\F>, G::NOT} $not Not
        * @method H not($not = I)
        * @see J::$not Not
        * @author Not
        * @K\L(not=M::NOT, not={@N()})
        * @var $not O */"#;
    assert_eq!(format_mentions(text), r"A c() array D E\F G H I! J K\L M N O");
}

#[test]
fn mentions_in_bounds_defaults_and_subjects() {
    check_mentions(&[
        ("@template T of A super B = C", "A B C"),
        ("@phpstan-type Page<T of A = B> array{rows: list<C>}", "A B array list C"),
        ("@var class-string-map<T of A, T>", "class-string-map A T"),
        ("@method f($a = new A(B::C), $b = D | E::F)", "A B D! E"),
        ("@psalm-assert A B::$c", "A B"),
        ("@psalm-assert A $a[B::C] Not", "A B"),
        (r"@param int-mask<MAX|A\B_*> $a", r"int-mask MAX MAX! A\B_"),
        ("@var list{\n A, // {@see B} Not\n}", "list A B"),
    ]);
}

#[test]
fn mentions_of_types_in_nonstandard_positions() {
    check_mentions(&[
        ("@param $item Item Not", "Item"),
        ("@param &$a array<A, B> | C Not", "array A B C"),
        ("@param $a, $b A Not", "A"),
        ("@param $a callable(A): B Not", "callable A B"),
        ("@property-read $a ?A[] Not", "A"),
        ("@var $this A Not", "A"),
        ("@global $a A Not", "A"),
        ("@throws A or B, C Not", "A B C"),
        ("@template T extends A Not", "A"),
        ("@method static A f(): B Not", "A B"),
        ("@return array {a: A} Not", "array a A"),
        ("@return array {\n Not\n@type array<A, B> $a Not\n}", "array array A B"),
        ("@param A $a, Not", "A"),
        ("@var $a Closure(A): B", "Closure A B"),
    ]);
}

#[test]
fn mentions_in_unparsed_tags() {
    check_mentions(&[
        ("@param A $a @param B $b Not @return C", "A B C"),
        ("Not @var A Not", "A"),
        ("@var A @Inject(B::C)", "A Inject B"),
        ("@test @covers A::b @covers ::not", "A"),
        ("@inject(A::class)", "inject A"),
        ("@Return A Not", "Return A"),
        ("@see A, B Not", "A B"),
        ("@see map\n@uses reduce($a, $b) Not", "map map() reduce()"),
        ("@psalm-check-type-exact $a = A|B\nNot", "A B"),
        ("@psalm-overload (A $a): B", "A B"),
        ("@psalm-if-this-is A<B, C> Not", "A B C"),
        ("@inheritors A|B\n@inherits C<D>", "A B C D"),
        ("@author Not <not@Not.example>\n@psalm-suppress Not", ""),
    ]);
    assert_eq!(format_mentions("// @var A $a"), "A");
}

const FRAGMENTS: &[&str] = &[
    "\n * @param ",
    "\n@method ",
    "\r@template ",
    "\n@psalm-assert ",
    "\n@psalm-type ",
    "\n@var ",
    "\n@A",
    "{@see ",
    "/**",
    "*/",
    "*",
    "\n",
    " ",
    " ",
    "A",
    "A",
    "\\",
    "static",
    "callable",
    " is ",
    " of ",
    "$a",
    "$this",
    "$",
    "é",
    "(",
    ")",
    "<",
    ">",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "::",
    "|",
    "&",
    "?",
    "=",
    "...",
    "->",
    "-",
    "1",
    ".",
    "'",
    "//",
    "\n@see ",
    "@",
    "A_*",
    "<b>",
    "</b>",
    "func_num_args() ",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn arbitrary_text_is_lossless_and_preserves_the_next_tag(fragments in prop::collection::vec(prop::sample::select(FRAGMENTS), 0..14)) {
        parse(fragments.concat()).mentions();
        let doc = parse(format!("/**\n{}\n * @throws Last */", fragments.concat()));
        prop_assert!(matches!(doc.tags().last(), Some(Tag::ThrowsTag(_))));
    }
}
