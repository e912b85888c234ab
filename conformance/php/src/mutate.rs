//! The `mutate` command: compares mutated copies of real files with `php -l`.
//!
//! A random token mostly causes a parse error. Many mutations therefore replace a token or node
//! with one of the same category, which still parses and so tests the compile-time checks.

use std::ops::Range;

use anyhow::{Result, ensure};
use fastrand::Rng;
use phront::ast::{AstNode, Expr, Member, Stmt, Type};
use phront::lexer::TokenKind;
use phront::{FlatNode, Node, Parse, SyntaxKind as K, Token};

use crate::inputs::{Input, Paths};
use crate::lint::Comparison;
use crate::ours;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    comparison: Comparison,
    /// How many mutants to make
    #[arg(long)]
    count: std::num::NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Replace whole expressions, statements, members and types with others, instead of tokens
    #[arg(long)]
    nodes: bool,
    #[command(flatten)]
    paths: Paths,
}

const NAMES: &str = r"self parent static int string bool float void never null false true mixed iterable object array
    callable class __construct __destruct __get __toString __clone get set A \A A\B namespace\A Override Attribute";
const VARIABLES: &str = "$this $GLOBALS $_GET $a $a[] $a?->b f() $$a";
const MODIFIERS: &str =
    "public protected private static abstract final readonly var private(set) protected(set)";
const VALUES: &str = r#"0 1 2 1.5 'a' "$a" [] null true A"#;

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let options = ours::options(&args.comparison.reference)?;
    let inputs = args.paths.read()?;
    let originals: Vec<_> = inputs
        .iter()
        .map(|input| (input, phront::parse_with(&input.source, &options)))
        .filter(|(_, parse)| parse.tree().tokens().len() > 2 && (args.nodes || !parse.has_errors()))
        .collect();
    ensure!(!originals.is_empty(), "no source is valid code");
    let mut rng = Rng::with_seed(args.seed);
    let mut mutants = Vec::new();
    for number in 1..=args.count.get() {
        let (input, range, replacement) = loop {
            let (input, parse) = &originals[rng.usize(..originals.len())];
            let donor = &originals[rng.usize(..originals.len())].1;
            let change = if args.nodes {
                change_node(parse, donor, &mut rng)
            } else {
                Some(change_token(parse, &mut rng))
            };
            if let Some((range, replacement)) = change {
                break (input, range, replacement);
            }
        };
        let source =
            [&input.source[..range.start], &replacement, &input.source[range.end..]].concat();
        mutants.push(Input { name: format!("{}~{number}", input.name), source });
        if mutants.len() == 4000 || number == args.count.get() {
            args.comparison.run(&std::mem::take(&mut mutants), summary)?;
        }
    }
    Ok(())
}

type Change = (Range<usize>, Vec<u8>);

fn change_token(parse: &Parse, rng: &mut Rng) -> Change {
    let tree = parse.tree();
    let count = tree.tokens().len() - 1;
    let token = tree.token(rng.usize(..count));
    let range = Range::<usize>::from(token.text_range());
    let (other, next) = (tree.token(rng.usize(..count)), tree.token(token.index() + 1));
    let literals: Vec<_> = TokenKind::ALL.iter().filter_map(|kind| kind.literal()).collect();
    let any = literals[rng.usize(..literals.len())].as_bytes();
    let words: &[&[u8]] = match rng.u8(..10) {
        0 | 1 => &[],
        2 => &[token.bytes(), token.bytes()],
        3 => {
            return (
                range.start..next.text_range().end().into(),
                [next.bytes(), token.bytes()].join(&b' '),
            );
        }
        4 => &[other.bytes()],
        5 => &[any],
        6 => &[any, token.bytes()],
        _ => {
            let mut pick = |words: &'static str| {
                rng.choice(words.split_whitespace().collect::<Vec<_>>())
                    .unwrap_or_default()
                    .as_bytes()
            };
            match token.kind() {
                K::Variable => &[pick(VARIABLES)],
                K::Identifier | K::QualifiedName | K::FullyQualifiedName => &[pick(NAMES)],
                K::PublicKw
                | K::ProtectedKw
                | K::PrivateKw
                | K::StaticKw
                | K::FinalKw
                | K::AbstractKw => &[pick(MODIFIERS)],
                K::FunctionKw | K::ConstKw | K::ClassKw => &[pick(MODIFIERS), token.bytes()],
                K::Integer | K::Float | K::ConstantString => &[pick(VALUES)],
                _ => &[other.bytes(), token.bytes()],
            }
        }
    };
    (range, words.join(&b' '))
}

/// Nodes of one category are syntactically interchangeable.
#[derive(PartialEq)]
enum Category {
    Expression,
    Statement,
    Member,
    Type,
    Other(K),
}

fn categorize_node(node: FlatNode<'_>) -> Category {
    if Expr::cast(node).is_some() {
        Category::Expression
    } else if Stmt::cast(node).is_some() {
        Category::Statement
    } else if Member::cast(node).is_some() {
        Category::Member
    } else if Type::cast(node).is_some() {
        Category::Type
    } else {
        Category::Other(node.kind())
    }
}

fn change_node(parse: &Parse, donor: &Parse, rng: &mut Rng) -> Option<Change> {
    let node = rng.choice(parse.root().descendants().skip(1).collect::<Vec<_>>())?;
    let others: Vec<_> = donor
        .root()
        .descendants()
        .filter(|other| categorize_node(*other) == categorize_node(node))
        .collect();
    let other = rng.choice(others)?;
    let inserts =
        matches!(categorize_node(node), Category::Statement | Category::Member) && rng.bool();
    Some((
        node.text_range().into(),
        [other.bytes(), if inserts { node.bytes() } else { b"" }].concat(),
    ))
}
