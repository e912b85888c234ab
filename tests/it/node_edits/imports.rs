//! Adding and removing imports.

use phront::PhpVersion;
use phront::edit::{CodeError, EditError, Editor, Fix, NodeEditError, apply_fixes};
use phront::names::{FullName, Names, SymbolKind};

use super::Call::*;
use super::{apply_joined, assert_joined, create_fix, edit, transform_code};

#[test]
fn apply_fixes_removes_all_imports_in_one_pass() {
    let source = b"<?php\n\nuse A\\{\n  B,\n  /* b */ C,\n  function d,\n};\nuse E, F as G;\nuse H;\n\nf();\n";
    let parse = phront::parse(source);
    let (editor, names) = (Editor::new(&parse), Names::new(&parse.file(), PhpVersion::NEWEST));
    let fixes = names.imports().iter().map(|import| editor.remove_import(import).unwrap());
    let fixed = apply_fixes(source, &fixes.collect::<Vec<_>>()).unwrap();
    assert_eq!((fixed.applied, fixed.deferred), (6, 0));
    assert_eq!(String::from_utf8(fixed.text).unwrap(), "<?php\n\nf();\n");
}

#[test]
fn add_import() {
    use SymbolKind::*;
    let import = |code, kind, name| {
        edit(code, "f();", |editor, node| editor.add_import(node, &FullName::new(kind, name), None))
    };
    for (code, kind, name, expected) in [
        ("f();", Class, "A\\B", "use A\\B;\n\nf();"),
        ("// Licence\n\nf();", Class, "A\\B", "// Licence\n\nuse A\\B;\n\nf();"),
        (
            "declare(ticks=1);\n\nf();",
            Constant,
            "A\\B",
            "declare(ticks=1);\n\nuse const A\\B;\n\nf();",
        ),
        ("namespace N;\n\nf();", Function, "\\g", "namespace N;\n\nuse function g;\n\nf();"),
        ("namespace N {\n  f();\n}", Class, "B", "namespace N {\n  use B;\n\n  f();\n}"),
        ("use A\\A;\nuse A\\C;\nf();", Class, "A\\B", "use A\\A;\nuse A\\B;\nuse A\\C;\nf();"),
        ("use function A\\a;\nf();", Class, "A\\B", "use A\\B;\nuse function A\\a;\nf();"),
        ("use A\\{A, C};\nf();", Class, "A\\B", "use A\\{A, B, C};\nf();"),
        ("use A\\{A, C};\nf();", Function, "A\\b", "use A\\{A, C, function b};\nf();"),
        ("use a\\b;\nf();", Class, "A\\B", "use a\\b;\nf();"),
        (
            "namespace M;\nuse X\\B;\nnamespace N;\nf();",
            Class,
            "A\\B",
            "namespace M;\nuse X\\B;\nnamespace N;\n\nuse A\\B;\n\nf();",
        ),
    ] {
        assert_eq!(import(code, kind, name).unwrap(), expected);
    }
    for code in ["use X\\B;\nf();", "class b {}\nf();", "new B;\nf();", "B\\g();\nf();"] {
        let expected = NodeEditError::NameTaken { name: b"B"[..].into() };
        assert_eq!(import(code, Class, "A\\B"), Err(expected), "{code}");
    }
    assert_eq!(import("f();", Class, "A; g()"), Err(CodeError::WrongKind.into()));

    let page = phront::parse(b"\n<p><?= f() ?>");
    let fix =
        Editor::new(&page).add_import(&page.root(), &FullName::new(Class, "A\\B"), Some(b"C"));
    let expected = b"<?php use A\\B as C; ?>\n\n<p><?= f() ?>";
    assert_eq!(fix.unwrap().apply(page.source()).unwrap(), expected);
}

#[test]
fn add_import_rejects_a_name_that_a_doc_comment_uses() {
    let import = |code: &str, kind, name| {
        let symbol = FullName::new(kind, name);
        edit(&format!("{code}\nf();"), "f();", |editor, node| {
            editor.add_import(node, &symbol, None)
        })
    };
    for (code, kind, name) in [
        ("/** @Route(\"/\") */", SymbolKind::Class, "Lib\\Route"),
        ("/** @return list<route> */", SymbolKind::Class, "Lib\\Route"),
        ("/** @see Route::get() */", SymbolKind::Class, "Lib\\Route"),
        ("/** Calls {@link Route}. */", SymbolKind::Class, "Lib\\Route"),
        ("/** @Route\\Get */", SymbolKind::Class, "Lib\\Route"),
        ("/* @var Route $a */", SymbolKind::Class, "Lib\\Route"),
        ("namespace N;\n/** @var Route */", SymbolKind::Class, "Lib\\Route"),
        ("/** @var resource */", SymbolKind::Class, "Lib\\resource"),
        ("/** @see route() */", SymbolKind::Function, "Lib\\route"),
        ("/** @see LIMIT */", SymbolKind::Constant, "Lib\\LIMIT"),
        ("", SymbolKind::Class, "Lib\\Int"),
    ] {
        assert!(matches!(import(code, kind, name), Err(NodeEditError::NameTaken { .. })), "{code}");
    }
    for code in [
        "/** A Route in prose. */",
        "// @Route",
        "/** @var \\Route|Other\\Route */",
        "/** @see route() */",
        "namespace Lib;\n/** @var Route|Route\\Get */",
        "namespace M;\n/** @var Route */\ng();\nnamespace N;",
    ] {
        assert!(import(code, SymbolKind::Class, "Lib\\Route").unwrap().contains("use Lib\\Route;"));
    }
}

#[test]
fn joined_imports_are_deduplicated_and_sorted() {
    let calls = [Import("A\\D"), Import("A\\B"), Import("a\\d"), Import("A\\C")];
    for (code, expected) in [
        ("f();", "use A\\B;\nuse A\\C;\nuse A\\D;\n\nf();"),
        ("namespace N;\n\nf();", "namespace N;\n\nuse A\\B;\nuse A\\C;\nuse A\\D;\n\nf();"),
        ("namespace N {}", "namespace N {\n    use A\\B;\n    use A\\C;\n    use A\\D;\n}"),
        ("use A\\C;\nf();", "use A\\B;\nuse A\\C;\nuse A\\D;\nf();"),
        ("use A\\{A, E};", "use A\\{A, B, C, D, E};"),
        ("use A\\{\n  A\n};", "use A\\{\n  A,\n  B,\n  C,\n  D\n};"),
    ] {
        assert_joined(code, &calls, expected);
    }
    assert_joined("f();", &[Before("f();", "g();"), Import("A\\B")], "use A\\B;\n\ng();\nf();");
}

#[test]
fn joined_imports_of_one_name_conflict() {
    let (name, first, second) = ("b".into(), "A\\B".into(), "C\\b".into());
    let result = apply_joined("f();", &[Import("A\\B"), Import("C\\b")]);
    assert_eq!(result, Err(EditError::NameConflict { name, first, second }));
}

#[test]
fn imports_combine_with_removals() {
    assert_joined("use A\\B;\n\nf();", &[Remove("A\\B"), Import("A\\C")], "use A\\C;\n\nf();");
    assert_joined("use A\\{B, D};", &[Import("A\\C"), Remove("B"), Remove("D")], "use A\\{C};");
    assert_joined("use A\\{B};", &[Remove("use A\\{B};"), Import("A\\C")], "use A\\{C};");
    assert_joined("use A\\B;", &[Remove("A\\B"), Import("A\\B")], "use A\\B;");
    assert_joined("use A\\B, C\\D;", &[Import("A\\B"), Remove("use A\\B, C\\D;")], "use A\\B;");
    assert_joined("f();\ng();", &[Remove("f();"), Import("A\\B")], "use A\\B;\n\ng();");
}

#[test]
fn apply_fixes_adds_many_imports_in_one_pass() {
    let parse = phront::parse(b"<?php\nf(1);\nf(2);\nf(3);\nf(4);\n");
    let editor = Editor::new(&parse);
    let fixes =
        [("1", "A\\C"), ("2", "A\\B"), ("3", "X\\B"), ("4", "A\\C")].map(|(target, class)| {
            let code = format!("new {}", &class[2..]);
            let [first, second] = [Replace(target, &code), Import(class)]
                .map(|call| create_fix(&editor, parse.root(), call));
            Fix::and(first, second)
        });
    let fixed = apply_fixes(parse.source(), &fixes).unwrap();
    assert_eq!((fixed.applied, fixed.deferred), (3, 1));
    let expected = "<?php\nuse A\\B;\nuse A\\C;\n\nf(new C);\nf(new B);\nf(3);\nf(new C);\n";
    assert_eq!(String::from_utf8(fixed.text).unwrap(), expected);
}

#[test]
fn set_import_target_keeps_the_declared_name() {
    for (code, target, expected) in [
        (r"use \A\B;", r"C\B", r"use \C\B;"),
        (r"use A\B, D;", r"C\E", r"use C\E as B, D;"),
        (r"use A\B as E;", r"C\E", r"use C\E;"),
        (r"use A\{function b, C};", r"a\D\b", r"use A\{function D\b, C};"),
        ("use A\\{B, C};\nf();", r"AB\B", "use A\\{C};\nuse AB\\B;\nf();"),
        (r"use const A\{B};", r"C\D", r"use const C\D as B;"),
    ] {
        let result = transform_code(code, |parse| {
            let names = Names::new(&parse.file(), parse.options().version);
            let import = &names.imports()[0];
            let symbol = FullName::new(import.target().kind(), target);
            let fix = Editor::new(parse).set_import_target(import, &symbol);
            fix.map(|fix| fix.apply(parse.source()).unwrap())
        });
        assert_eq!(result.as_deref(), Ok(expected));
    }
    let parse = phront::parse(br"<?php use A\B;");
    let (editor, names) = (Editor::new(&parse), Names::new(&parse.file(), PhpVersion::NEWEST));
    let fix = editor.set_import_target(&names.imports()[0], &FullName::new(SymbolKind::Class, "C"));
    let fix = fix.unwrap().and(create_fix(&editor, parse.root(), Import(r"A\B")));
    assert!(matches!(fix.try_edits(), Err(EditError::NameConflict { .. })));
}

#[test]
fn a_byte_order_mark_stays_at_the_start() {
    for source in ["<?php\nf();", "<?php\n/*\n*/\nuse B;", "<p>", "<?= 1 ?>"] {
        let [plain, marked] = ["", "\u{feff}"].map(|mark| {
            let parse = phront::parse(format!("{mark}{source}").as_bytes());
            let fix = create_fix(&Editor::new(&parse), parse.root(), Import("A"));
            String::from_utf8(fix.apply(parse.source()).unwrap()).unwrap()
        });
        assert_eq!(marked, format!("\u{feff}{plain}"));
    }
}
