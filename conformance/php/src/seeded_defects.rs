//! The `seeded-defects` command: the share of defects, seeded into real methods, that the linter finds.

use anyhow::Result;
use phront::ast::{AstNode, flat::Stmt};
use phront::edit::{TextEdit, apply_edits};
use phront::lint::{Linter, builtin_rules};
use phront::semantic::SemanticModel;
use phront::semantic::bindings::{Access, BindingKind, ScopeKind};
use phront::{Node, Parse, SyntaxKind, TextSize};

use crate::inputs::Paths;
use crate::summary::Summary;

const MIN_RECALL_PERCENT: f64 = 97.0;

/// An edit that causes a finding, which starts this many bytes after the start of the edit.
type Mutation = (TextEdit, usize);

/// A rule's code, and the function that lists the mutations for it.
type Seeder = (&'static str, fn(&Parse) -> Vec<Mutation>);

const RULES: [Seeder; 3] = [
    ("undefined-variable", misspell_reads),
    ("unused-variable", |parse| insert_statements(parse, "$seeded = seeded(); ", 0)),
    ("unreachable-code", |parse| {
        insert_statements(parse, "throw new Seeded; ", "throw new Seeded; ".len())
    }),
];

pub fn run(paths: &Paths, summary: &mut Summary) -> Result<()> {
    let parses = Vec::from_iter(paths.read()?.iter().map(|input| phront::parse(&input.source)));
    for (code, list_mutations) in RULES {
        let mut rules = builtin_rules();
        rules.select_only(&[code])?;
        let (linter, mut random) = (Linter::new(&rules), fastrand::Rng::with_seed(1));
        let (mut seeded_count, mut found_count) = (0, 0);
        for parse in parses.iter().filter(|parse| !parse.has_errors()) {
            let Some((edit, offset)) = random.choice(list_mutations(parse)) else { continue };
            let expected = edit.range.start() + TextSize::try_from(offset)?;
            let findings = linter.lint(&phront::parse(&apply_edits(parse.source(), [&edit])?));
            seeded_count += 1;
            found_count += u32::from(
                findings.iter().any(|it| it.code() == code && it.range.contains(expected)),
            );
        }
        let percent = 100.0 * f64::from(found_count) / f64::from(seeded_count);
        println!("{code}: {found_count} of {seeded_count} found ({percent:.1}%)");
        if percent >= MIN_RECALL_PERCENT {
            summary.count("rules with enough recall");
        } else {
            summary.fail("rules with too little recall", code);
        }
    }
    Ok(())
}

/// Renames a variable that a method reads. An argument of an unknown callee is left out: it may be
/// an output parameter, so its new name would not be a defect that the file proves.
fn misspell_reads(parse: &Parse) -> Vec<Mutation> {
    let model = SemanticModel::new(parse);
    let reads = model.bindings().occurrences().filter(|it| {
        it.access() == Access::Read
            && !it.may_be_reference()
            && it.node().kind() == SyntaxKind::VariableExpr
            && it.scope().kind() == ScopeKind::Method
            && it.binding().kind() != BindingKind::This
    });
    reads.map(|read| (TextEdit::replace(read.text_range(), "$seeded"), 0)).collect()
}

/// Inserts `code` before a statement in a block of a method.
fn insert_statements(parse: &Parse, code: &str, offset: usize) -> Vec<Mutation> {
    let model = SemanticModel::new(parse);
    let statements = parse.root().descendants_of::<Stmt>().filter(|it| {
        it.syntax().parent().is_some_and(|parent| parent.kind() == SyntaxKind::Block)
            && model.bindings().enclosing_scope(*it.syntax()).kind() == ScopeKind::Method
    });
    statements.map(|it| (TextEdit::insert(it.text_range().start(), code), offset)).collect()
}
