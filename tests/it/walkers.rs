//! Listeners and visitors, on both trees.

use phront::ast::*;
use phront::syntax::WalkEvent;
use phront::visit::{Listener, Visitor, dispatch};
use phront::{Node, SyntaxKind as K, Token};
use phront_test_support::samples;

/// Records every event, and stays out of nodes of one kind.
struct Recorder<N: Node>(K, Vec<WalkEvent<N>>);

impl<N: PhpNode> Listener<N> for Recorder<N> {
    fn enter_node(&mut self, node: &N) {
        self.1.push(WalkEvent::Enter(node.clone()));
    }

    fn descends_into(&mut self, node: &N) -> bool {
        node.kind() != self.0
    }

    fn token(&mut self, token: N::Token) {
        self.1.push(WalkEvent::Token(token));
    }

    fn exit_node(&mut self, node: &N) {
        self.1.push(WalkEvent::Exit(node.clone()));
    }
}

#[test]
fn a_listener_hears_what_a_walk_finds() {
    fn check<N: PhpNode>(start: &N) {
        let mut recorder = Recorder(K::ArgumentList, Vec::new());
        recorder.walk(start);
        let heard = |node: Option<N>| {
            node.is_none_or(|it| it.ancestors().all(|it| it.kind() != recorder.0))
        };
        let expected = start.walk().filter(|event| match event {
            WalkEvent::Token(token) => !token.is_trivia() && heard(Some(token.parent_node())),
            WalkEvent::Enter(node) | WalkEvent::Exit(node) => heard(node.parent()),
        });
        assert_eq!(recorder.1, expected.collect::<Vec<_>>());
    }
    for sample in samples::all() {
        let parse = phront::parse(&sample.source);
        check(&parse.root());
        check(&parse.syntax());
        parse.root().children().for_each(|statement| check(&statement));
    }
}

/// Writes sums in postfix, between marks for every node.
#[derive(Default)]
struct Postfix(String);

impl<N: PhpNode> Listener<N> for Postfix {
    fn enter_node(&mut self, _: &N) {
        self.0.push('(');
    }

    fn enter_integer_literal(&mut self, number: IntegerLiteral<N>) {
        self.0.push(number.bytes()[0].into());
    }

    fn exit_binary_expr(&mut self, sum: BinaryExpr<N>) {
        self.0.push(sum.operator().unwrap().bytes()[0].into());
    }

    fn exit_node(&mut self, _: &N) {
        self.0.push(')');
    }
}

struct Calculator;

impl<N: PhpNode> Visitor<N> for Calculator {
    type Output = Option<i64>;

    fn visit_integer_literal(&mut self, number: IntegerLiteral<N>) -> Option<i64> {
        str::from_utf8(&number.bytes()).ok()?.parse().ok()
    }

    fn visit_binary_expr(&mut self, sum: BinaryExpr<N>) -> Option<i64> {
        let (left, right) = (self.visit(sum.left()?.syntax())?, self.visit(sum.right()?.syntax())?);
        Some(if sum.operator()?.kind() == K::Star { left * right } else { left + right })
    }
}

#[test]
fn typed_methods_are_called_in_order_and_give_values() {
    let parse = phront::parse(b"<?php (1 + 2) * 3;");
    let mut postfix = Postfix::default();
    let listener: &mut dyn Listener<_> = &mut postfix;
    listener.walk(&parse.root());
    assert_eq!(postfix.0, "((((((1)(2)+))(3)*)))");
    assert_eq!(
        (Calculator.visit(&parse.root()), Calculator.visit(&parse.syntax())),
        (Some(9), Some(9))
    );
}

/// Looks for `yield` outside closures, and counts the nodes that it sees on the way.
struct FindYield(usize);

impl<N: PhpNode> Visitor<N> for FindYield {
    type Output = bool;

    fn visit_node(&mut self, node: &N) -> bool {
        self.0 += 1;
        dispatch(self, node)
    }

    fn is_done(&mut self, found: &bool) -> bool {
        *found
    }

    fn visit_yield_expr(&mut self, _: YieldExpr<N>) -> bool {
        true
    }

    fn visit_closure_expr(&mut self, _: ClosureExpr<N>) -> bool {
        false
    }
}

#[test]
fn a_visitor_skips_and_stops() {
    for (source, expected) in
        [("<?php function () { yield; };", (false, 3)), ("<?php yield; 1; 2;", (true, 3))]
    {
        let mut finder = FindYield(0);
        assert_eq!((finder.visit(&phront::parse(source.as_bytes()).root()), finder.0), expected);
    }
}

#[test]
fn no_tree_is_too_deep_for_a_small_stack() {
    const DEPTH: usize = 50_000;
    fn check<N: PhpNode>(root: &N) {
        let mut postfix = Postfix::default();
        postfix.walk(root);
        assert_eq!(postfix.0.matches('+').count(), DEPTH);
        assert_eq!(Calculator.visit(root), Some(DEPTH as i64));
        assert!(!FindYield(0).visit(root));
        let first = root.start_token().unwrap();
        assert_eq!(root.node_at(first.text_range().start()).unwrap().kind(), K::IntegerLiteral);
        assert_eq!(phront::comments::attach(root).all().len(), 1);
    }
    let work = || {
        let parse = phront::parse(format!("<?php 0 /* */{};", "+1".repeat(DEPTH)).as_bytes());
        check(&parse.root());
        check(&parse.syntax());
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap();
}
