//! One token buffer and two rewrite programs produce a C header and an instrumented source.
//!
//! ```text
//! cargo run -p phront-example-tiny-c -- examples/tiny-c/sample.c
//! ```
//!
//! Neither program prints a tree. Each queues a few changes, and every other byte stays as it was.

mod tiny_c {
    include!(concat!(env!("OUT_DIR"), "/tiny_c.rs"));
}

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use phront_parser::syntax::ast::AstNode;
use phront_parser::syntax::edit::{Program, Rewriter};
use phront_parser::syntax::{FlatNode, LineIndex, TextRange};
use tiny_c::visit::Listener;
use tiny_c::{Rule, SyntaxKind, ast};

type Node<'t> = FlatNode<'t, SyntaxKind>;

const WHOLE: &str = "a tree without errors has every required child";

fn main() -> ExitCode {
    let run = || -> Result<(), Box<dyn Error>> {
        let path = std::env::args_os().nth(1).ok_or("name a C file")?;
        let [header, traced] = translate(&std::fs::read(path)?)?;
        let parts = [b"/* The header. */\n", &*header, b"\n/* The source. */\n", &*traced];
        Ok(std::io::stdout().write_all(&parts.concat())?)
    };
    run()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// The header for `source`, and `source` with calls that trace its functions.
fn translate(source: &[u8]) -> Result<[Vec<u8>; 2], Box<dyn Error>> {
    let parse = tiny_c::parse(Rule::Program, source);
    if let Some(error) = parse.diagnostics().first() {
        let line = LineIndex::new(source).line(error.range.start()) + 1;
        return Err(format!("line {line}: {error}").into());
    }
    let root = parse.tree().root();
    let mut rewriter = Rewriter::of(parse.tree());
    Header(rewriter.program("header")).walk(&root);
    Tracer { program: rewriter.program("traced"), function: None }.walk(&root);
    Ok([rewriter.program("header").text()?, rewriter.program("traced").text()?])
}

/// Turns definitions into declarations, and drops those that are private to the file.
struct Header<'p, 's>(&'p mut Program<'s>);

impl<'t> Listener<Node<'t>> for Header<'_, '_> {
    /// Only top-level definitions are declared.
    fn descends_into(&mut self, node: &Node<'t>) -> bool {
        node.index() == 0
    }

    fn enter_variable(&mut self, variable: ast::Variable<Node<'t>>) {
        if variable.storage().is_some() {
            self.0.delete(variable.text_range());
            return;
        }
        self.0.insert_before(variable.text_range(), "extern ");
        if let Some(initializer) = variable.initializer() {
            self.0.delete(with_space_before(initializer.syntax()));
        }
    }

    fn enter_function(&mut self, function: ast::Function<Node<'t>>) {
        match function.storage() {
            Some(_) => self.0.delete(function.text_range()),
            None => self.0.replace(with_space_before(function.body().expect(WHOLE).syntax()), ";"),
        };
    }
}

/// The bytes of `node`, and all between it and the token before.
fn with_space_before(node: &Node<'_>) -> TextRange {
    let (tokens, own) = (node.tree().tokens(), node.token_indices());
    TextRange::new(tokens.end(own.start - 1).into(), tokens.end(own.end - 1).into())
}

/// Calls `trace_enter` at the start of each function, and `trace_exit` on each way out of it.
struct Tracer<'p, 's> {
    program: &'p mut Program<'s>,
    /// The name and the return type of the function that the walk is in.
    function: Option<[String; 2]>,
}

impl<'t> Listener<Node<'t>> for Tracer<'_, '_> {
    fn enter_function(&mut self, function: ast::Function<Node<'t>>) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let name = text(function.name().expect(WHOLE).bytes());
        let body = function.body().expect(WHOLE);
        self.program
            .insert_after(body.open().expect(WHOLE), format!(" trace_enter(\"{name}\");"))
            .insert_before(body.close().expect(WHOLE), format!("trace_exit(\"{name}\"); "));
        self.function = Some([name, text(&function.type_().expect(WHOLE).bytes())]);
    }

    fn enter_return_statement(&mut self, statement: ast::ReturnStatement<Node<'t>>) {
        let [name, result] = self.function.as_ref().expect("statements stand only in functions");
        let (keyword, end) = (statement.keyword().expect(WHOLE), statement.end().expect(WHOLE));
        // The value comes first, since it may call other functions.
        if statement.value().is_some() {
            self.program
                .replace(keyword, format!("{{ {result} trace_result ="))
                .insert_after(end, format!(" trace_exit(\"{name}\"); return trace_result; }}"));
        } else {
            self.program
                .insert_before(keyword, format!("{{ trace_exit(\"{name}\"); "))
                .insert_after(end, " }");
        }
    }
}

#[cfg(test)]
mod tests {
    fn translate(source: &str) -> [String; 2] {
        super::translate(source.as_bytes()).unwrap().map(|text| String::from_utf8(text).unwrap())
    }

    #[test]
    fn the_sample_yields_a_header_and_a_traced_source() {
        let [header, traced] = translate(include_str!("../sample.c"));
        let expected = "\
/* Counts the calls. */
extern int calls;


void count();

// The product of 1 to n.
int factorial(int n);
";
        assert_eq!(header, expected);
        let expected = r#"/* Counts the calls. */
int calls = 0;
static int limit = 10;

void count() { trace_enter("count");
    calls = calls + 1;
trace_exit("count"); }

// The product of 1 to n.
int factorial(int n) { trace_enter("factorial");
    int one = 1;
    count();
    if (n < 2) { int trace_result = one; trace_exit("factorial"); return trace_result; }
    { int trace_result = n * factorial(n - 1); trace_exit("factorial"); return trace_result; }
trace_exit("factorial"); }
"#;
        assert_eq!(traced, expected);
    }

    #[test]
    fn changes_at_one_offset_keep_their_order() {
        let [header, traced] = translate("static void f(){return;}");
        let expected =
            r#"static void f(){ trace_enter("f");{ trace_exit("f"); return; }trace_exit("f"); }"#;
        assert_eq!([&*header, &*traced], ["", expected]);
    }

    #[test]
    fn an_error_is_reported_with_its_line() {
        assert!(
            super::translate(b"int a;\nint = 1;").unwrap_err().to_string().starts_with("line 2")
        );
    }
}
