//! Compares random joined list edits with the same edits on a `Vec`.

use fastrand::Rng;
use phront::edit::{Editor, Fix};
use phront::{FlatNode, Node, Parse, SyntaxKind};

/// A kind of list. `@` is a placeholder for the items in `template`, and for a unique number in `item`.
struct ListForm {
    template: &'static str,
    kind: SyntaxKind,
    item: &'static str,
    separator: &'static str,
    allows_trailing_separator: bool,
    allows_empty: bool,
}

const fn form(
    (template, kind): (&'static str, SyntaxKind),
    (item, separator): (&'static str, &'static str),
    (allows_trailing_separator, allows_empty): (bool, bool),
) -> ListForm {
    ListForm { template, kind, item, separator, allows_trailing_separator, allows_empty }
}

const FORMS: [ListForm; 11] = {
    use SyntaxKind::*;
    [
        form(("f(@);", ArgumentList), ("$i@", ","), (true, true)),
        form(("function f(@) {}", ParameterList), ("$i@", ","), (true, true)),
        form(("$a = [@];", ArrayExpr), ("'i@' => 0", ","), (true, true)),
        form(("match (0) {@};", MatchExpr), ("I@ => 0", ","), (true, true)),
        form(("{@}", Block), ("i@();", ""), (false, true)),
        form(("class A {@}", ClassBody), ("function i@() {}", ""), (false, true)),
        form(("use A\\{@};", UseDecl), ("I@", ","), (true, false)),
        form(("const @;", ConstDecl), ("I@ = 0", ","), (false, false)),
        form(("class A { public @; }", PropertyDecl), ("$i@", ","), (false, false)),
        form(("echo @;", EchoStmt), ("I@", ","), (false, false)),
        form(("class A implements @ {}", ImplementsClause), ("I@", ","), (false, false)),
    ]
};

/// Returns the list node, if it exists, and its items. Only the items contain an `i` or `I`.
fn find_list<'p>(parse: &'p Parse, form: &ListForm) -> (Option<FlatNode<'p>>, Vec<FlatNode<'p>>) {
    let list = parse.root().descendants().find(|node| node.kind() == form.kind);
    let is_item = |node: &FlatNode<'_>| node.bytes().iter().any(|byte| b"iI".contains(byte));
    (list, list.iter().flat_map(Node::children).filter(is_item).collect())
}

fn generate_source(rng: &mut Rng, form: &ListForm, items: &[String]) -> String {
    let gaps = ["", " ", "\n  ", "\n\n  ", " /* c */ ", " // c\n  ", "\n  // c\n  "];
    let (uniform_gap, mut text) =
        (rng.choice([Some(" "), Some("\n  "), None]).unwrap(), String::new());
    for (index, item) in items.iter().enumerate() {
        text += uniform_gap.unwrap_or(gaps[rng.usize(..gaps.len())]);
        text += item;
        if index + 1 < items.len() || (form.allows_trailing_separator && rng.bool()) {
            text += if rng.u8(..5) == 0 { gaps[rng.usize(..gaps.len())] } else { "" };
            text += form.separator;
        }
    }
    text += gaps[rng.usize(..gaps.len())];
    let line_ending = if rng.bool() { "\n" } else { "\r\n" };
    format!("<?php\n{}\n", form.template.replace('@', &text)).replace('\n', line_ending)
}

#[test]
fn joined_list_edits_match_a_vec() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let form = &FORMS[rng.usize(..FORMS.len())];
        let mut new_items = (0..).map(|number: u32| form.item.replace('@', &number.to_string()));
        let item_count = rng.usize(usize::from(!form.allows_empty)..5);
        let old_items: Vec<_> = new_items.by_ref().take(item_count).collect();
        let source = generate_source(rng, form, &old_items);
        let parse = phront::parse(source.as_bytes());
        let (editor, (list, nodes)) = (Editor::new(&parse), find_list(&parse, form));

        // Each old item has three entries: the items before it, itself, and the items after it.
        let mut model =
            Vec::from_iter(old_items.iter().flat_map(|it| [vec![], vec![it.clone()], vec![]]));
        let (mut appended, mut fix) = (Vec::new(), Fix::default());
        for code in new_items.take(rng.usize(1..8)) {
            let index = rng.usize(..item_count.max(1));
            let is_unchanged = item_count > 0 && model[3 * index + 1] == old_items[index..=index];
            let (next, target) = match if item_count == 0 { 0 } else { rng.u8(..7) } {
                0 => (editor.append(&list.unwrap(), &code), &mut appended),
                1 => (editor.insert_before(&nodes[index], &code), &mut model[3 * index]),
                2 => (editor.insert_after(&nodes[index], &code), &mut model[3 * index + 2]),
                _ if !is_unchanged => continue,
                3 => {
                    model[3 * index + 1].clear();
                    (editor.replace(&nodes[index], &code), &mut model[3 * index + 1])
                }
                _ => {
                    model[3 * index + 1].clear();
                    (editor.remove(&nodes[index]), &mut Vec::new())
                }
            };
            target.push(code);
            fix = fix.and(next.unwrap());
        }

        let text = fix.apply(parse.source()).unwrap_or_else(|error| panic!("{source}{error}"));
        let result = phront::parse(&text);
        let text = String::from_utf8(text).unwrap();
        let context = format!("seed {seed}:\n{source}\n{text}");
        assert!(!result.has_errors(), "{context}");
        let (list, nodes) = find_list(&result, form);
        let actual = Vec::from_iter(
            nodes.iter().map(|it| String::from_utf8_lossy(&it.bytes()).into_owned()),
        );
        assert_eq!(actual, [model.concat(), appended].concat(), "{context}");
        if list.is_some() {
            assert_eq!(text.matches(" c").count(), source.matches(" c").count(), "{context}");
        }
    }
}
