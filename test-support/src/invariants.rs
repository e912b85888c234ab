//! Invariants of the parse of arbitrary bytes, for the property tests and the fuzzer.

use phront::grammar::{RUNTIME, Rule, predicates};
use phront::parser::Parser;
use phront::syntax::WalkEvent;
use phront::{Node, Parse, ParseOptions, SyntaxKind, TextRange, TextSize, Token};

/// Parses `source`, and panics if anything about the result is inconsistent.
pub fn check(source: &[u8], options: &ParseOptions) -> Parse {
    let parse = phront::parse_with(source, options);
    assert_eq!(
        build_outline(&parse.root(), source),
        build_outline(&parse.syntax(), source),
        "the trees differ"
    );

    let whole = TextRange::up_to(TextSize::new(source.len() as u32));
    for diagnostic in parse.diagnostics() {
        assert!(whole.contains_range(diagnostic.range), "{diagnostic:?}");
        assert!(
            diagnostic.labels.iter().all(|label| whole.contains_range(label.range)),
            "{diagnostic:?}"
        );
        assert!(!diagnostic.to_string().contains(char::is_control), "{diagnostic:?}");
    }
    assert!(parse.diagnostics().is_sorted_by_key(|diagnostic| diagnostic.range.start()));
    assert!(parse.has_errors() || !parse.root().descendants().any(|node| node.is_error()));

    let (tokens, predicates) =
        (phront::lexer::lex(source, options).tokens, predicates(&options.version));
    let parser = Parser::new(&RUNTIME, source, &tokens, &predicates);
    let (interpreted, errors) =
        parser.interpret(Rule::SourceFile.id()).finish::<SyntaxKind>(source.into(), tokens.clone());
    let output = parser.parse(Rule::SourceFile.id()).finish(source.into(), tokens.clone());
    assert!(output.0 == interpreted && output.1 == errors, "generated code changes the recovery");
    match parser.parse_sll(Rule::SourceFile.id()) {
        Some(sll_output) => assert!(
            errors.is_empty() && sll_output.finish(source.into(), tokens.clone()).0 == interpreted,
            "the SLL parse and the interpreter build different trees"
        ),
        // On valid code, generated code fails only if the nesting is deep.
        None => assert!(
            !errors.is_empty() || compute_depth(&interpreted.root()) > 16,
            "the SLL parse rejects valid code"
        ),
    }
    parse
}

/// Lists each node and token, and asserts that each starts where the previous one ends.
fn build_outline<N: Node<Kind = SyntaxKind>>(
    root: &N,
    source: &[u8],
) -> Vec<(SyntaxKind, TextRange, Option<bool>)> {
    let (mut outline, mut open) = (Vec::new(), Vec::new());
    let (mut offset, mut previous) = (TextSize::new(0), None::<N::Token>);
    for event in root.walk() {
        match event {
            WalkEvent::Enter(node) => {
                assert_eq!(node.text_range().start(), offset);
                assert_eq!(node.parent().as_ref(), open.last());
                assert!(node == *root || node.elements().next().is_some(), "{node:?} is empty");
                outline.push((node.kind(), node.text_range(), None));
                open.push(node);
            }
            WalkEvent::Token(token) => {
                assert_eq!(token.text_range().start(), offset);
                assert_eq!(
                    *token.bytes(),
                    source[std::ops::Range::<usize>::from(token.text_range())]
                );
                assert_eq!(Some(&token.parent_node()), open.last());
                assert_eq!(token.previous_leaf(), previous);
                assert!(
                    previous.is_none_or(|previous| previous.next_leaf().as_ref() == Some(&token))
                );
                outline.push((token.kind(), token.text_range(), Some(token.is_trivia())));
                (offset, previous) = (token.text_range().end(), Some(token));
            }
            WalkEvent::Exit(node) => {
                assert_eq!(node.text_range().end(), offset);
                open.pop();
            }
        }
    }
    assert_eq!(usize::from(offset), source.len());
    for node in root.descendants().take(8) {
        let walked = node.walk().filter_map(|event| match event {
            WalkEvent::Token(token) => Some(token),
            _ => None,
        });
        assert!(node.leaves().eq(walked), "{node:?} has different leaves in `walk` and `leaves`");
    }
    outline
}

fn compute_depth(root: &impl Node) -> usize {
    let depths = root.walk().scan(0, |depth, event| {
        *depth = match event {
            WalkEvent::Enter(_) => *depth + 1,
            WalkEvent::Token(_) => *depth,
            WalkEvent::Exit(_) => *depth - 1,
        };
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}
