//! Every source in `tests/files` and `tests/cases`, with the versions that real PHP accepts it in.

use std::fs;

use phront::ParseOptions;

use super::cases::CaseFile;

/// One source.
pub struct Sample {
    /// Where it comes from, for messages.
    pub name: String,
    /// The PHP file.
    pub source: Vec<u8>,
    /// Options for the oldest and the newest version that accept it.
    pub valid_in: Vec<ParseOptions>,
}

/// All of them.
pub fn all() -> Vec<Sample> {
    let root = crate::get_repository_path("tests");
    let mut samples = Vec::new();

    let table = fs::read_to_string(root.join("files/expected.tsv")).unwrap();
    let mut rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let versions = rows.next().unwrap();
    for row in rows {
        let accepting = versions.iter().zip(&row).filter(|(_, verdict)| **verdict == "ok");
        let source = fs::read(root.join("files").join(row[0])).unwrap();
        samples.push(sample(row[0].to_owned(), source, accepting.map(|(version, _)| *version)));
    }

    for entry in walkdir::WalkDir::new(root.join("cases")).min_depth(1).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|extension| extension != "cases") {
            continue;
        }
        let file = CaseFile::read(&fs::read_to_string(&path).unwrap()).unwrap();
        for case in &file.cases {
            let columns = file.versions.iter().zip(&case.verdicts);
            let accepting = columns.filter(|(_, verdict)| {
                verdict.as_ref().is_some_and(|verdict| verdict.error_line().is_none())
            });
            let name = format!("{}:{}", path.display(), case.line);
            samples.push(sample(name, case.source().into(), accepting.map(|(it, _)| it.as_str())));
        }
    }
    assert!(samples.iter().filter(|sample| !sample.valid_in.is_empty()).count() > 300);
    samples
}

fn sample<'a>(
    name: String,
    source: Vec<u8>,
    mut versions: impl Iterator<Item = &'a str>,
) -> Sample {
    let ends = versions.next().into_iter().chain(versions.last());
    let options =
        |version: &str| ParseOptions { version: version.parse().unwrap(), ..Default::default() };
    Sample { name, source, valid_in: ends.map(options).collect() }
}
