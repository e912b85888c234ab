use phront_semantic::bindings::ThisAvailability;

use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "this-in-static",
    summary: "`$this` in a function, a static method or a static closure",
    details: "PHP throws an `Error`. Any other closure can be bound to an object, and a method can include a file.",
    category: Category::Symbols,
    level: Level::Error,
    examples: &[
        Example::reported("class A { static function f() { return $this->b; } }"),
        Example::accepted("function f() { return function () { return $this->b; }; }"),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    for binding in context.model().bindings().iter() {
        if binding.kind() == BindingKind::This
            && binding.scope().this_availability() == ThisAvailability::Never
        {
            for occurrence in
                binding.occurrences().filter(|it| it.access() != Access::Isset && !it.is_implicit())
            {
                context
                    .report(occurrence.text_range(), "`$this` does not exist in a static context");
            }
        }
    }
    Some(())
}
