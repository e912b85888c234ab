//! A language in the manner of PeopleCode. A listener lists the [`references`] that markers on a
//! hidden channel declare, and a visitor [`interpret`]s the program.
//!
//! ```text
//! cargo run -p phront-example-peoplecode -- examples/peoplecode/sample.pc
//! ```

mod interpret;
mod references;
mod people {
    include!(concat!(env!("OUT_DIR"), "/people.rs"));
}

use std::error::Error;
use std::process::ExitCode;

use people::{Rule, SyntaxKind};
use phront_parser::syntax::{FlatNode, FlatToken, LineIndex, TextRange};

type Node<'t> = FlatNode<'t, SyntaxKind>;

const WHOLE: &str = "a tree without errors has every required child";

fn main() -> ExitCode {
    let print = || -> Result<(), Box<dyn Error>> {
        let path = std::env::args_os().nth(1).ok_or("name a program")?;
        let (references, output) = run(&std::fs::read(path)?)?;
        references.iter().chain(&output).for_each(|line| println!("{line}"));
        Ok(())
    };
    print()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// The program's references, and the lines that it prints.
fn run(source: &[u8]) -> Result<(Vec<String>, Vec<String>), String> {
    let (parse, lines) = (people::parse(Rule::Program, source), LineIndex::new(source));
    let at = |range: TextRange, what: &dyn std::fmt::Display| {
        format!("line {}: {what}", lines.line(range.start()) + 1)
    };
    if let Some(error) = parse.diagnostics().first() {
        return Err(at(error.range, error));
    }
    let root = parse.tree().root();
    let output = interpret::run(root).map_err(|(range, error)| at(range, &error))?;
    Ok((references::find(root).iter().map(|found| at(found.range, found)).collect(), output))
}

/// The text of a name, in which case does not count.
fn name(token: Option<FlatToken<'_, SyntaxKind>>) -> String {
    String::from_utf8_lossy(token.expect(WHOLE).bytes()).to_ascii_uppercase()
}

/// `RECORD.COLUMN`
fn field_name(field: &people::ast::Field<Node<'_>>) -> String {
    format!("{}.{}", name(field.record()), name(field.column()))
}

#[cfg(test)]
mod tests {
    use super::run;

    fn output(source: &str) -> Result<String, String> {
        Ok(run(source.as_bytes())?.1.join(" "))
    }

    #[test]
    fn the_sample_runs_and_lists_its_references() {
        let (references, output) = run(include_bytes!("../sample.pc")).unwrap();
        assert_eq!(output, ["Senior, on 1300"]);
        let expected = [
            "line 2: reference 1 writes JOB.SALARY",
            "line 5: reference 1 writes JOB.SALARY",
            "line 5: reference 1 reads JOB.SALARY",
            "line 10: reference 2 writes JOB.SENIOR",
            "line 11: reference 2 reads JOB.SENIOR",
            "line 12: reference 1 reads JOB.SALARY",
        ];
        assert_eq!(references, expected);
    }

    #[test]
    fn equals_assigns_only_at_the_head_of_a_statement() {
        let source = "&a = 1; (&a = 2); Print(&a); Print(&a = 1); &b = &a = 2; PRINT(&B);
                      If &a = 3 Then &a = 4; Else Print(&a); End-If;";
        assert_eq!(output(source).unwrap(), "1 true false 1");
    }

    #[test]
    fn a_field_without_a_marker_is_no_reference() {
        let (references, _) = run(b"#ref{1} /* far */ A.B = 1; A.C = 2;").unwrap();
        assert_eq!(references, ["line 1: reference 1 writes A.B"]);
    }

    #[test]
    fn an_error_ends_the_program() {
        assert_eq!(
            output("\nWhile 1 = 1 &a = &b; End-While;"),
            Err("line 2: &B has no value".into())
        );
        assert_eq!(output("&a = 1 + \"x\";"), Err("line 1: this needs numbers".into()));
        assert_eq!(
            output("&a = 9223372036854775807 + 1;"),
            Err("line 1: the number is too large".into())
        );
    }

    #[test]
    fn a_long_chain_needs_no_large_stack() {
        assert_eq!(output(&format!("Print(0{});", "+1".repeat(50_000))).unwrap(), "50000");
    }
}
