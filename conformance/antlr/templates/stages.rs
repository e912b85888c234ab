/// Checks that a generated parser agrees with its grammar in memory on the files in `$inputs`, and
/// prints how many of them the generated functions parsed without the interpreter's help.
macro_rules! compare_stages {
    ($module:ident, $grammar:expr, $rule:expr, $inputs:expr) => {{
        let grammar = phront_parser::grammar::Grammar::from_file($grammar).unwrap();
        let id = grammar.rule($rule).unwrap();
        let rule = $module::Rule::from_id(id);
        let mut by_generated_code = 0;
        for path in std::fs::read_to_string($inputs).unwrap().lines() {
            let source = std::fs::read(path).unwrap();
            let ours = $module::parse(rule, &source);
            let in_memory = grammar.parse($rule, &source).unwrap();
            assert!(ours.sexpr() == in_memory.sexpr(), "trees: {path}");
            assert!(ours.outline() == in_memory.outline(), "labels: {path}");
            assert!(ours.tree().tokens() == in_memory.tree().tokens(), "tokens: {path}");
            assert!(ours.diagnostics() == in_memory.diagnostics(), "errors: {path}");

            let tokens = $module::tokenize(&source).tokens;
            let runtime = &$module::tables::RUNTIME;
            let parser = phront_parser::Parser::new(runtime, &source, &tokens, &|_, _| true);
            by_generated_code += usize::from(parser.parse_sll(id).is_some());
        }
        println!("{by_generated_code}");
    }};
}
