//! The rule files in `examples/migrations`.

use phront::ParseOptions;
use phront::search::RuleSet;

#[test]
fn every_rule_passes_its_examples() {
    for yaml in [
        include_str!("../../../examples/migrations/php8.yml"),
        include_str!("../../../examples/migrations/phpunit.yml"),
    ] {
        for rule in RuleSet::from_yaml(yaml, &ParseOptions::default()).unwrap().rules() {
            let results = Vec::from_iter(rule.run_examples());
            assert!(
                !results.is_empty() && results.iter().all(Result::is_ok),
                "{}: {results:?}",
                rule.id()
            );
        }
    }
}
