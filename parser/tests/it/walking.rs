//! The untyped walkers, navigation and comments, on a grammar that runs in memory. Its trees have
//! what PHP's lack: empty nodes, and a token for the end of file.

use phront_parser::grammar::Grammar;
use phront_parser::syntax::comments::{Comments, Placement};
use phront_parser::syntax::{Listener, Node, RawKind, Token, Visitor};

const GRAMMAR: &str = r"
grammar Lists;
file : sign item* EOF ;
item : sign (DIGIT | '(' item* ')') tail ;
sign : '-'? ;
tail : '!'? ;
DIGIT : [0-9] ;
COMMENT : '#' ~[\n]* '\n' -> channel(HIDDEN) ;
SPACE : [ \n]+ -> skip ;
";

struct Brackets(String);

impl<N: Node> Listener<N> for Brackets {
    fn enter(&mut self, _: &N) {
        self.0.push('[');
    }

    fn token(&mut self, token: N::Token) {
        self.0.push(token.bytes().first().map_or('$', |&byte| byte.into()));
    }

    fn exit(&mut self, _: &N) {
        self.0.push(']');
    }
}

struct Height;

impl<N: Node> Visitor<N> for Height {
    type Output = usize;

    fn visit_node(&mut self, node: &N) -> usize {
        1 + self.visit_children(node)
    }

    fn combine(&mut self, so_far: usize, next: usize) -> usize {
        so_far.max(next)
    }
}

fn check<N: Node<Kind = RawKind>>(root: &N, comment: RawKind) {
    let mut brackets = Brackets(String::new());
    root.listen(&mut brackets);
    assert_eq!(brackets.0, "[[][[]1[]][[]([[-]2[!]])[]]$]");
    assert_eq!(Height.visit(root), 4);

    let first = root.children().nth(1).unwrap();
    assert_eq!(*first.start_token().unwrap().bytes(), *b"1");
    assert_eq!(first.start_token(), first.end_token());
    assert_eq!(first.previous_sibling().unwrap().start_token(), None);
    assert_eq!(root.node_at(first.text_range().start()).as_ref(), Some(&first));

    let comments = Comments::attach(root, &|token: &N::Token| token.kind() == comment);
    let found = comments.all().iter().map(|it| (it.placement(), it.node().bytes().into_owned()));
    let expected = [
        (Placement::Leading, &b"1"[..]),
        (Placement::Trailing, b"1"),
        (Placement::Trailing, b"(-2!)"),
    ];
    assert_eq!(
        found.collect::<Vec<_>>(),
        expected.map(|(placement, text)| (placement, text.to_vec()))
    );
    assert_eq!(comments.blank_lines_before(&first), 1);
    assert_eq!(comments.blank_lines_after(&first), 2);
}

#[test]
fn both_trees_of_a_plain_grammar_are_walked_alike() {
    let grammar = Grammar::from_text(GRAMMAR).unwrap();
    let parse = grammar.parse("file", "\n# a\n1 # b\n\n\n(-2!)\n# c\n").unwrap();
    assert!(parse.is_valid());
    let comment = grammar.kind("COMMENT").unwrap();
    check(&parse.tree().root(), comment);
    check(&parse.tree().rowan(), comment);
}
