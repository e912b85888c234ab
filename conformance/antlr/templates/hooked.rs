/// Checks that a generated parser with the hooks of `$language` agrees with its grammar in memory
/// on the files in `$inputs`, and prints their number.
macro_rules! compare_hooked {
    ($module:ident, $language:expr, $grammar:expr, $rule:expr, $inputs:expr) => {{
        let directory = std::path::Path::new($grammar).parent().unwrap();
        let create_binder = || bindings::create_binder($language, directory).unwrap();
        let loader = phront_parser::grammar::Grammar::loader().file($grammar);
        let grammar = loader.hooks(create_binder()).load().unwrap();
        let parser = $module::with_hooks(create_binder()).unwrap();
        let rule = $module::Rule::from_id(grammar.rule($rule).unwrap());
        let paths = std::fs::read_to_string($inputs).unwrap();
        for path in paths.lines() {
            let source = std::fs::read(path).unwrap();
            let generated = parser.parse(rule, &source).unwrap();
            let in_memory = grammar.parse($rule, &source).unwrap();
            assert!(list_nodes(&generated) == list_nodes(&in_memory), "trees: {path}");
            assert!(generated.tree().tokens() == in_memory.tree().tokens(), "tokens: {path}");
            assert!(generated.diagnostics() == in_memory.diagnostics(), "errors: {path}");
        }
        let count = paths.lines().count();
        println!("{}: the generated parser agrees on all {count} examples.", $language);
    }};
}

/// Lists the kind, range and label of each node in preorder, with `None` at its end.
fn list_nodes<K: phront_syntax::Kind>(
    parse: &phront_parser::Parse<'_, K>,
) -> Vec<Option<(phront_syntax::RawKind, phront_syntax::TextRange, Option<&'static str>)>> {
    use phront_syntax::{Node, WalkEvent};

    let events = parse.tree().root().walk().filter_map(|event| match event {
        WalkEvent::Enter(node) => {
            Some(Some((node.kind().raw(), node.text_range(), node.field_name())))
        }
        WalkEvent::Exit(_) => Some(None),
        WalkEvent::Token(_) => None,
    });
    events.collect()
}
