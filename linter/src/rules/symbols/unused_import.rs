use phront_php::phpdoc::PhpDoc;
use phront_semantic::names::Import;

use crate::rules::prelude::*;
use crate::rules::syntax::quote;
use crate::rules::word_index::{WordIndex, split_words};

pub const RULE: Rule = Rule {
    code: "unused-import",
    summary: "An import that neither the code nor a comment's tags use",
    details: "Types, references such as `@see`, and annotations such as `@ORM\\Id` count as uses.",
    category: Category::Symbols,
    examples: &[
        Example::fixed("use Lib\\{Cache, Clock};\nnew Clock;", "use Lib\\{Clock};\nnew Clock;"),
        Example::accepted("use Lib\\Item;\n/** @var list<Item> $items */"),
    ],
    needs_valid_syntax: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

/// The number of buckets in the filter of aliases.
const BUCKET_COUNT: usize = 128;

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    let imports = context.model().names().imports();
    let mut is_used = vec![false; imports.len()];
    if mark_uses_in_code(context, &mut is_used) > 0 {
        mark_uses_in_comments(context, &mut is_used);
    }
    for (import, _) in imports.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
        let message = format!("the import `{}` is never used", quote(import.alias()));
        context
            .report(import.clause().text_range(), message)
            .with_fix(|editor| editor.remove_import(import).ok());
    }
    Some(())
}

/// Sets the flag in `is_used` of `import`, and returns whether that changed it.
fn mark_used<N>(imports: &[Import<N>], is_used: &mut [bool], import: &Import<N>) -> bool {
    imports
        .element_offset(import)
        .is_some_and(|index| !std::mem::replace(&mut is_used[index], true))
}

/// Returns the number of imports that remain unused.
fn mark_uses_in_code(context: &Context<'_>, is_used: &mut [bool]) -> usize {
    // The two cases of an ASCII letter are equal modulo 32.
    let get_bucket = |word: &[u8]| {
        (word.len() * 32 + word.first().map_or(0, |&first| usize::from(first % 32))) % BUCKET_COUNT
    };
    let names = context.model().names();
    let (mut unused_count, mut unused_counts) = (is_used.len(), [0u32; BUCKET_COUNT]);
    names.imports().iter().for_each(|import| unused_counts[get_bucket(import.alias())] += 1);
    // The name of an import follows its clause, and refers to nothing.
    let is_reference = |it: &FlatNode<'_>| it.tree().node(it.index() - 1).kind() != K::UseClause;
    let mut candidates = context.nodes_of_kind(K::Name).filter(is_reference).filter_map(Name::cast);
    while unused_count > 0
        && let Some(name) = candidates.next()
    {
        let first = name.syntax().first_token();
        if (first.kind() == K::QualifiedName || unused_counts[get_bucket(first.bytes())] > 0)
            && let Some(import) = names.resolve_import(&name)
            && mark_used(names.imports(), is_used, import)
        {
            unused_counts[get_bucket(import.alias())] -= 1;
            unused_count -= 1;
        }
    }
    unused_count
}

/// Parses only the comments that have the alias of an unused import after an `@`.
fn mark_uses_in_comments(context: &Context<'_>, is_used: &mut [bool]) {
    let names = context.model().names();
    let remaining = names.imports().iter().zip(&*is_used).filter(|(_, is_used)| !**is_used);
    // Several namespaces can have the same alias.
    let mut unused = WordIndex::from_iter(remaining.map(|(import, _)| (import.alias(), ())));
    for comment in context.parse().tree().tokens().stored_hidden() {
        let text = context.source_at(comment.range);
        if !unused.is_empty()
            && let Some(tag_start) = memchr::memchr(b'@', text)
            && split_words(&text[tag_start..]).any(|word| unused.contains(word))
        {
            for it in PhpDoc::parse(text, comment.range.start()).mentions() {
                let import = names.resolve_in_doc(it.text, it.kind, it.range.start()).import;
                if let Some(import) = import.filter(|it| mark_used(names.imports(), is_used, it)) {
                    unused.remove_last(import.alias());
                }
            }
        }
    }
}
