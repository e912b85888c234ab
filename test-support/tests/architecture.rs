//! The top-level modules of each crate depend on each other in one direction only, and no
//! unit test is in a library that is not tested.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use phront_test_support::get_repository_path;
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

const CRATES: &[&str] =
    &["cli", "edit", "files", "lexer", "linter", "parser", "php-grammar", "semantic", "syntax"];

/// For each module, the modules that it uses, each with one file that does so.
type Graph = BTreeMap<String, BTreeMap<String, String>>;

#[test]
fn no_crate_has_a_cycle_between_its_top_level_modules() {
    let mut cycles = Vec::new();
    for name in CRATES {
        let graph = build_graph(&get_repository_path(name).join("src"));
        assert!(graph.values().any(|uses| !uses.is_empty()), "no dependency was found in {name}");
        cycles.extend(find_cyclic_edges(&graph).iter().map(|edge| format!("{name}: {edge}")));
    }
    assert!(cycles.is_empty(), "these dependencies are part of a cycle:\n{}", cycles.join("\n"));
}

#[test]
fn a_library_with_unit_tests_is_tested() {
    let mut untested_count = 0;
    for name in CRATES.iter().chain(&["parser/example"]) {
        let directory = get_repository_path(name);
        let manifest = fs::read_to_string(directory.join("Cargo.toml")).unwrap();
        let mut table =
            manifest.lines().skip_while(|&line| line != "[lib]").take_while(|it| !it.is_empty());
        if !table.any(|line| line == "test = false") {
            continue;
        }
        untested_count += 1;
        for entry in WalkDir::new(directory.join("src")) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                assert!(
                    !fs::read_to_string(&path).unwrap().contains("#[test]"),
                    "the tests in {} do not run: remove `test = false` from {name}/Cargo.toml",
                    path.display()
                );
            }
        }
    }
    assert!(untested_count > 0, "no manifest has `test = false` in `[lib]`");
}

#[test]
fn a_cycle_is_found() {
    let build_edge = |from: &str, to: &str| (from.into(), [(to.into(), "file".into())].into());
    let graph = Graph::from([build_edge("a", "b"), build_edge("b", "a"), build_edge("c", "a")]);
    assert_eq!(find_cyclic_edges(&graph), ["a -> b (file)", "b -> a (file)"]);
}

fn build_graph(source_directory: &Path) -> Graph {
    let (mut owners, mut files) = (BTreeMap::new(), Vec::new());
    for entry in WalkDir::new(source_directory).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let tokens: TokenStream = fs::read_to_string(&path).unwrap().parse().unwrap();
        let relative_path = path.strip_prefix(source_directory).unwrap().to_owned();
        let module = relative_path.with_extension("").iter().next().unwrap().display().to_string();
        if module == "lib" || module == "main" {
            collect_reexports(tokens, &mut owners);
        } else {
            owners.insert(module.clone(), module.clone());
            files.push((module, relative_path, tokens));
        }
    }
    let mut graph = Graph::new();
    for (module, path, tokens) in files {
        let is_top_level = path.iter().count() == 1 + usize::from(path.ends_with("mod.rs"));
        let mut names = BTreeSet::new();
        collect_root_names(
            tokens,
            if is_top_level { &["crate", "super"] } else { &["crate"] },
            &mut names,
        );
        let used = names.iter().filter_map(|name| owners.get(name)).filter(|&used| *used != module);
        let edges: Vec<_> = used.map(|used| (used.clone(), path.display().to_string())).collect();
        graph.entry(module).or_default().extend(edges);
    }
    graph
}

/// Maps each name that a `use` of the crate root imports to the first segment of its path.
fn collect_reexports(tokens: TokenStream, owners: &mut BTreeMap<String, String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for item in tokens.split(|token| token.to_string() == ";") {
        let path = item.iter().skip_while(|token| token.to_string() != "use").skip(1);
        let text = TokenStream::from_iter(path.cloned()).to_string();
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let mut words = words.filter(|word| !["", "self", "crate"].contains(word));
        if let Some(module) = words.next() {
            owners.extend(words.map(|name| (name.to_owned(), module.to_owned())));
        }
    }
}

/// Collects the segment after each `root::`, also inside braces.
fn collect_root_names(tokens: TokenStream, roots: &[&str], names: &mut BTreeSet<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        match (token, &tokens[index + 1..]) {
            (TokenTree::Group(group), _) => collect_root_names(group.stream(), &roots[..1], names),
            (TokenTree::Ident(root), [TokenTree::Punct(_), TokenTree::Punct(_), next, ..])
                if roots.iter().any(|name| root == name) =>
            {
                let paths: Vec<_> = match next {
                    TokenTree::Group(group) => group.stream().into_iter().collect(),
                    name => vec![name.clone()],
                };
                let paths = paths.split(|token| token.to_string() == ",");
                names.extend(paths.filter_map(|path| path.first().map(ToString::to_string)));
            }
            _ => {}
        }
    }
}

fn find_cyclic_edges(graph: &Graph) -> Vec<String> {
    let has_path = |from: &String, to: &String| {
        let (mut visited, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(module) = pending.pop() {
            if visited.insert(module) {
                pending.extend(graph.get(module).into_iter().flat_map(BTreeMap::keys));
            }
        }
        visited.contains(to)
    };
    let edges = graph.iter().flat_map(|(from, uses)| uses.iter().map(move |edge| (from, edge)));
    let cyclic = edges.filter(|(from, (to, _))| has_path(to, from));
    cyclic.map(|(from, (to, file))| format!("{from} -> {to} ({file})")).collect()
}
