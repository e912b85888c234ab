//! Reads the `*.stub.php` files from which PHP 8 generates its registrations.
//!
//! They describe the versions and extensions of which there is no build.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, ensure};
use phront::ast::{self, Modifiers, Visibility};
use phront::names::FullName;
use phront::semantic::SemanticModel;
use phront::semantic::symbols::{ClassSymbol, Declaration, DeclaredType, Expression, Signature};
use phront::semantic::types::{ClassKind, ModifiersExt, Type};
use phront::{Node, Parse, PhpVersion, Token};

use super::build::Build;
use super::php_src::{get_directory, get_path_directory, run_git};

const PATHSPECS: &str =
    "Zend/*.stub.php main/*.stub.php ext/*.stub.php :!ext/*_test/* :!ext/skeleton/* :!*/tests/*";

/// Makes the declarations of the functions that are named after keywords valid syntax.
const KEYWORD_PREFIX: &str = "keyword__";

/// The order in which reflection prints the members of a union, after class names.
const TYPE_ORDER: &str =
    "static callable iterable object array string int float bool false true void never null";

/// Reads the stubs of `version`, and names extensions as `builds` do.
pub fn read_stubs(repository: &Path, version: PhpVersion, builds: &[Build]) -> Result<Build> {
    let branch = format!("PHP-{version}");
    let grep = ["grep", "--heading", "-e", "", &branch, "--"];
    let output = run_git(repository, grep.into_iter().chain(PATHSPECS.split(' ')))?;
    let mut files = Vec::new();
    for file in format!("\n{output}").split(&format!("\n{branch}:")).skip(1) {
        let (path, source) = file.split_once('\n').unwrap_or_default();
        let directory = get_path_directory(path);
        let mut names = builds.iter().flat_map(|build| &build.extensions);
        let extension =
            names.find(|name| get_directory(name) == directory).map_or(directory, String::as_str);
        let source = ["clone", "die", "exit"].iter().fold(source.to_owned(), |source, keyword| {
            source.replace(
                &format!("\nfunction {keyword}("),
                &format!("\nfunction {KEYWORD_PREFIX}{keyword}("),
            )
        });
        let parse = phront::parse(source.as_bytes());
        ensure!(!parse.has_syntax_errors(), "{branch}:{path} has a syntax error");
        let symbols = SemanticModel::new(&parse).symbols().clone();
        files.push((extension.to_owned(), parse, symbols));
    }
    ensure!(!files.is_empty(), "{branch} has no stubs");
    let classes = files.iter().flat_map(|(_, _, symbols)| &symbols.classes);
    let classes = classes.filter_map(|class| Some((class.name.as_ref()?, class))).collect();
    let mut build = Build::new(version);
    for (extension, parse, symbols) in &files {
        let mut file = StubFile { parse, extension, build: &mut build };
        for function in &symbols.functions {
            let description = file.describe_signature(&function.signature, &function.declaration);
            file.insert(
                format!("{}()", function.name).replace(KEYWORD_PREFIX, ""),
                &function.declaration,
                description,
            );
        }
        for constant in &symbols.constants {
            let description =
                describe_constant(constant.doc_type.as_ref(), constant.value.as_ref());
            file.insert(constant.name.to_string(), &constant.declaration, description);
        }
        symbols.classes.iter().for_each(|class| file.insert_class(class, &classes));
    }
    Ok(build)
}

struct StubFile<'a> {
    parse: &'a Parse,
    extension: &'a str,
    build: &'a mut Build,
}

impl StubFile<'_> {
    fn insert(&mut self, key: String, declaration: &Declaration, description: String) {
        self.build.insert(
            &key,
            self.extension,
            declaration.deprecation.is_some(),
            description.trim_end().into(),
        );
    }

    fn insert_class(&mut self, class: &ClassSymbol, classes: &HashMap<&FullName, &ClassSymbol>) {
        let Some(name) = &class.name else { return };
        let mut header =
            class.modifiers.keywords().map(|keyword| format!("{keyword} ")).collect::<String>();
        header += &format!("{:?}", class.kind).to_lowercase();
        header.extend(class.parent.as_ref().map(|parent| format!(" extends {parent}")));
        let mut interfaces = BTreeSet::new();
        collect_interfaces(class, classes, &mut interfaces);
        interfaces.remove(&name.to_string());
        for (index, interface) in interfaces.iter().enumerate() {
            header.extend([if index == 0 { " implements " } else { " " }, interface]);
        }
        self.build.insert(&format!("{name}{{}}"), self.extension, false, header);

        for method in &class.methods {
            let mut modifiers = method.modifiers;
            modifiers.is_abstract |= class.kind == ClassKind::Interface;
            let description = format_modifiers(modifiers)
                + &self.describe_signature(&method.signature, &method.declaration);
            self.insert(format!("{name}::{}()", method.name), &method.declaration, description);
        }
        for property in &class.properties {
            let mut modifiers = property.modifiers;
            modifiers.is_readonly |= class.modifiers.is_readonly;
            modifiers.is_final |= modifiers.set_visibility == Some(Visibility::Private);
            let is_public = modifiers.is_public();
            if modifiers.is_readonly && is_public && self.build.version >= PhpVersion::V8_4 {
                modifiers.set_visibility.get_or_insert(Visibility::Protected);
            }
            let description =
                format_modifiers(modifiers) + &format_native_type(&property.declared_type);
            self.insert(format!("{name}::${}", property.name), &property.declaration, description);
        }
        for constant in &class.constants {
            let DeclaredType { native, doc } = &constant.declared_type;
            let typed = if native.is_some() { "typed " } else { "" };
            let value =
                describe_constant(native.as_ref().or(doc.as_ref()), constant.value.as_ref());
            let description = format!("{}{typed}{value}", format_modifiers(constant.modifiers));
            self.insert(format!("{name}::{}", constant.name), &constant.declaration, description);
        }
        for case in &class.cases {
            self.insert(
                format!("{name}::{}", case.name),
                &case.declaration,
                format!("public {name}"),
            );
        }
        if class.kind == ClassKind::Enum {
            self.insert_enum_members(name, class);
        }
    }

    /// Inserts the members that the engine adds to each enum.
    fn insert_enum_members(&mut self, name: &FullName, class: &ClassSymbol) {
        let set_visibility =
            if self.build.version >= PhpVersion::V8_4 { "protected(set) " } else { "" };
        let mut members = vec![
            ("$name", format!("public {set_visibility}readonly string")),
            ("cases()", "public static (): array".into()),
        ];
        if let Some(backing_type) = &class.backing_type {
            members.push(("$value", format!("public {set_visibility}readonly {backing_type}")));
            members.push(("from()", "public static (string|int $value): static".into()));
            members.push(("tryFrom()", "public static (string|int $value): ?static".into()));
        }
        for (member, description) in members {
            self.build.insert(&format!("{name}::{member}"), self.extension, false, description);
        }
    }

    fn describe_signature(&self, signature: &Signature, declaration: &Declaration) -> String {
        let node = self.parse.root().covering_node(declaration.name_range);
        let comment = node.and_then(|node| ast::doc_comment(&node));
        let comment = comment.as_ref().map(Token::text_lossy).unwrap_or_default();
        let words: Vec<_> = comment.split_whitespace().collect();
        let parameters = signature.parameters.iter().map(|parameter| {
            let variable = format!("${}", parameter.name);
            let reference = match parameter.is_by_reference {
                _ if words.windows(2).any(|pair| pair == ["@prefer-ref", &variable]) => "*",
                true => "&",
                false => "",
            };
            let variadic = if parameter.is_variadic { "..." } else { "" };
            let default = parameter.default.as_ref().map(|default| match &default.text {
                Some(text) if *text != "UNKNOWN" => format!(" = {text}").replace(';', r"\x3b"),
                _ => " = ?".into(),
            });
            let type_text = format_native_type(&parameter.declared_type);
            format!("{type_text} {reference}{variadic}{variable}{}", default.unwrap_or_default())
                .trim_start()
                .to_owned()
        });
        let separator = match signature.return_type.native {
            None => "",
            Some(_) if words.contains(&"@tentative-return-type") => ": tentative ",
            Some(_) => ": ",
        };
        let reference = if signature.returns_reference { "&" } else { "" };
        let parameters = parameters.collect::<Vec<_>>().join("; ");
        format!(
            "{reference}({parameters}){separator}{}",
            format_native_type(&signature.return_type)
        )
    }
}

fn collect_interfaces(
    class: &ClassSymbol,
    classes: &HashMap<&FullName, &ClassSymbol>,
    output: &mut BTreeSet<String>,
) {
    let implicit = [
        ("Stringable", class.find_method("__toString").is_some()),
        ("UnitEnum", class.kind == ClassKind::Enum),
        ("BackedEnum", class.backing_type.is_some()),
    ];
    output
        .extend(implicit.into_iter().filter(|&(_, applies)| applies).map(|(name, _)| name.into()));
    output.extend(class.interfaces.iter().map(FullName::to_string));
    for supertype in
        class.parent.iter().chain(&class.interfaces).filter_map(|name| classes.get(name))
    {
        collect_interfaces(supertype, classes, output);
    }
}

fn format_modifiers(mut modifiers: Modifiers) -> String {
    modifiers.visibility.get_or_insert(Visibility::Public);
    modifiers.keywords().map(|keyword| format!("{keyword} ")).collect()
}

/// Prints the native type as reflection does.
fn format_native_type(declared: &DeclaredType) -> String {
    let text = declared.native.as_ref().map(Type::to_string).unwrap_or_default();
    let text = text.replace('?', "null|");
    let mut members: Vec<_> =
        text.split('|').map(|member| member.trim_start_matches('\\')).collect();
    members.sort_by_key(|member| TYPE_ORDER.split(' ').position(|name| name == *member));
    match members[..] {
        [inner, "null"] => format!("?{inner}"),
        _ => members.join("|"),
    }
}

/// The type of a constant, with its value if that is an integer in the stub. Most values are in C.
fn describe_constant(declared_type: Option<&Type>, expression: Option<&Expression>) -> String {
    match expression.and_then(|expression| expression.value.as_ref()) {
        Some(value) if value.as_int().is_some() => format!("int = {value}"),
        Some(value) => value.value_type().to_string(),
        None => declared_type.map_or("mixed".into(), Type::to_string),
    }
}
