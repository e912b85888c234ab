use phront_semantic::builtins;
use phront_semantic::names::{FullName, SymbolKind};
use rustc_hash::FxHashMap;

use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "unreachable-catch",
    summary: "A `catch` type that an earlier clause already catches",
    details: "Supertypes are known for the built-in classes and for those that the file declares.",
    category: Category::Flow,
    examples: &[
        Example::reported("try { load(); } catch (Exception $e) {} catch (RuntimeException $e) {}"),
        Example::accepted("try { load(); } catch (Exception $e) {} catch (TypeError $e) {}"),
    ],
    is_local: true,
    kinds: &[K::TryStmt],
    check,
    ..Rule::DEFAULT
};

/// The maximum number of supertypes that are searched, which also ends a cycle.
const MAX_SUPERTYPE_COUNT: usize = 64;

/// The direct supertypes of each class of the file. A name that is declared twice has none.
struct Supertypes(FxHashMap<FullName, Vec<FullName>>);

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let statement = TryStmt::cast(node)?;
    statement.catch_clauses().nth(1)?;
    let mut caught = FxHashMap::<FullName, Name<'p>>::default();
    for clause in statement.catch_clauses() {
        let types = clause.types().filter_map(|name| Some((resolve_class(context, name)?, name)));
        let types = Vec::from_iter(types);
        for (class, name) in types.iter().filter(|_| !caught.is_empty()) {
            // PHP 5 has no `Throwable`, so code for both versions also catches `Exception`.
            if class.is("Exception")
                && !caught.contains_key(class)
                && !context.supports(PhpVersion::V7_0)
            {
                continue;
            }
            if let Some(earlier) =
                collect_supertypes(context, class).iter().find_map(|it| caught.get(it))
            {
                context
                    .report(name.text_range(), format!("`{name}` is already caught as `{earlier}`"))
                    .with_label(earlier.text_range(), "the earlier clause");
            }
        }
        caught.extend(types);
    }
    Some(())
}

fn resolve_class<'p>(context: &Context<'p>, name: Name<'p>) -> Option<FullName> {
    context.model().names().resolve(&name)?.symbol().cloned()
}

/// Returns `class` and its known supertypes.
fn collect_supertypes(context: &Context<'_>, class: &FullName) -> Vec<FullName> {
    let declared = context.get_or_compute(|| index_supertypes(context));
    let (mut types, version) =
        (vec![class.clone()], context.oldest_version().unwrap_or(context.newest_version()));
    types.extend(
        (version >= PhpVersion::V7_0).then(|| FullName::new(SymbolKind::Class, "Throwable")),
    );
    for index in 0..MAX_SUPERTYPE_COUNT {
        let Some(class) = types.get(index).cloned() else { break };
        if let Some(parents) = declared.0.get(&class) {
            types.extend(parents.iter().take(MAX_SUPERTYPE_COUNT).cloned());
        } else if let Some(builtin) = builtins::find_class(class.as_bytes()) {
            let ancestors = builtin.ancestors(version);
            let others = ancestors.filter(|it| !class.is(it.name()));
            types.extend(others.map(|it| FullName::new(SymbolKind::Class, it.name())));
        }
    }
    types
}

fn index_supertypes(context: &Context<'_>) -> Supertypes {
    let mut supertypes = FxHashMap::default();
    for class in context.parse().root().descendants_of::<ClassLike>() {
        if let Some(name) = context.model().names().declared(class.syntax()) {
            let parents = class.extends().chain(class.implements());
            let parents = parents.filter_map(|parent| resolve_class(context, parent));
            supertypes.entry(name).and_modify(Vec::clear).or_insert_with(|| parents.collect());
        }
    }
    Supertypes(supertypes)
}
