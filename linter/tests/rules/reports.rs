//! Baselines, and the formats that are one document.

use phront_linter::{
    Baseline, DocumentFormat, DocumentWriter, FileBaseline, FileEntries, builtin_rules,
};
use phront_semantic::parse;
use serde_json::Value;

use crate::support::create_linter;

#[test]
fn a_baseline_survives_moved_lines_and_counts_equal_ones() {
    let linter = create_linter(&["eval"]);
    let old = parse(b"<?php\neval($a);\neval($b);\n");
    let mut baseline = Baseline::default();
    baseline.insert("a.php", FileBaseline::new(old.source(), &linter.lint(&old)));
    let baseline = Baseline::from_json(baseline.to_json().as_bytes()).unwrap();

    let new =
        parse(b"<?php\r\nif ($c) {\r\n    eval( $b );\r\n}\r\neval($a);\r\neval($a);\r\neval($c);");
    let mut findings = linter.lint(&new);
    assert_eq!(baseline.remove_accepted("b.php", new.source(), &mut findings), 0);
    assert_eq!(baseline.remove_accepted("a.php", new.source(), &mut findings), 2);
    assert_eq!(Vec::from_iter(findings.iter().map(|it| u32::from(it.range.start()))), [49, 60]);
    assert!(Baseline::from_json(br#"{"version": 2, "files": {}}"#).is_err());
}

fn render(format: DocumentFormat, paths: &[&str]) -> String {
    let parse = parse(b"<?php\n$a = ['<\"&\x01' => 1,\n'<\"&\x01' => 2,\n'<\"&\x01' => 2,\n];");
    let findings = create_linter(&["duplicate-array-key"]).lint(&parse);
    let (mut writer, mut output) = (DocumentWriter::new(format, &builtin_rules()), Vec::new());
    for path in paths {
        writer
            .append(&mut output, &FileEntries::new(format, path, parse.source(), &findings))
            .unwrap();
    }
    writer.finish(&mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn json_documents_are_valid_with_any_number_of_files() {
    for paths in [&[][..], &["a b.php", "c.php"]] {
        let sarif: Value = serde_json::from_str(&render(DocumentFormat::Sarif, paths)).unwrap();
        let gitlab: Vec<Value> =
            serde_json::from_str(&render(DocumentFormat::Gitlab, paths)).unwrap();
        let results = sarif["runs"][0]["results"].as_array().unwrap();
        let fingerprints = std::collections::HashSet::<_>::from_iter(
            gitlab.iter().map(|it| it["fingerprint"].as_str()),
        );
        assert_eq!((results.len(), fingerprints.len()), (2 * paths.len(), 2 * paths.len()));
        if let Some(first) = results.first() {
            let location = &first["locations"][0]["physicalLocation"];
            assert_eq!(location["artifactLocation"]["uri"], "a%20b.php");
            assert_eq!(location["region"]["startLine"], gitlab[0]["location"]["lines"]["begin"]);
        }
    }
}

#[test]
fn checkstyle_escapes_names_and_messages() {
    let document = render(DocumentFormat::Checkstyle, &["\"><a.php"]);
    assert!(
        document.contains("<file name=\"&quot;&gt;&lt;a.php\">\n  <error line=\"3\" column=\"1\""),
        "{document}"
    );
    assert!(document.contains("`'&lt;&quot;&amp;") && !document.contains('\x01'), "{document}");
    assert!(document.ends_with("</file>\n</checkstyle>\n"));
}
