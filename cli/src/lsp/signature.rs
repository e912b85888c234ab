//! The signatures and the documentation of symbols, as PHP text.

use phront::ast::flat::{FunctionLike, Parameter};
use phront::ast::{AstNode, FlatNodeExt, Modifiers, SymbolKind, doc_comment};
use phront::names::FullName;
use phront::phpdoc::PhpDoc;
use phront::semantic::builtins::{self, ConstantValue, PassingMode, Signature};
use phront::semantic::symbols::Declaration;
use phront::semantic::types::{ClassKind, ModifiersExt};
use phront::{FlatNode, Node, PhpVersion, SyntaxKind as K, TextRange, Token};

use super::index::{Definition, FileIndex, Member};

/// A longer signature is cut. It usually has a large array as a value.
const MAX_SIGNATURE_LEN: usize = 1000;

pub struct Description {
    pub signature: String,
    pub documentation: Option<String>,
}

impl From<String> for Description {
    fn from(signature: String) -> Self {
        Self { signature, documentation: None }
    }
}

pub fn describe_member(index: &FileIndex<'_>, member: &Member<'_>) -> Option<Description> {
    let version = index.model.parse().options().version;
    let text = match member.definition {
        Definition::Declared(declaration) => return describe_declaration(index, declaration),
        Definition::Method(it) => format_function(it.name(), it.signature(version)),
        Definition::Property(it) => {
            format!("{}${}", format_prefix(it.type_text(version)), it.name())
        }
        Definition::Constant(it) => format_constant(it.name(), it.value(version)),
    };
    Some((format_modifiers(member.modifiers) + &text).into())
}

/// Returns `None` if `version` has no built-in symbol called `name`.
pub fn format_builtin(name: &FullName, version: PhpVersion) -> Option<String> {
    Some(match name.kind() {
        SymbolKind::Function => {
            let function =
                builtins::find_function(name.as_bytes()).filter(|it| it.is_in(version))?;
            format_function(function.name(), function.signature(version))
        }
        SymbolKind::Constant => {
            let constant =
                builtins::find_constant(name.as_bytes()).filter(|it| it.is_in(version))?;
            format_constant(constant.name(), constant.value(version))
        }
        SymbolKind::Class => {
            let class = builtins::find_class(name.as_bytes())?;
            let keyword = match class.kind(version)? {
                ClassKind::Class => "class",
                ClassKind::Interface => "interface",
                ClassKind::Trait => "trait",
                ClassKind::Enum => "enum",
            };
            let parent = class.parent(version).map(|it| format!(" extends {}", it.name()));
            let modifiers = format_modifiers(class.modifiers(version));
            format!("{modifiers}{keyword} {}{}", class.name(), parent.unwrap_or_default())
        }
    })
}

fn format_prefix(word: Option<&str>) -> String {
    word.map(|it| format!("{it} ")).unwrap_or_default()
}

fn format_modifiers(modifiers: Modifiers) -> String {
    modifiers.keywords().map(|it| format_prefix(Some(it))).collect()
}

fn format_function(name: &str, signature: Option<Signature>) -> String {
    let Some(signature) = signature else { return format!("function {name}(...)") };
    let parameters = Vec::from_iter(signature.parameters().map(|it| {
        let reference = if it.passing_mode == PassingMode::Reference { "&" } else { "" };
        let ellipsis = if it.is_variadic { "..." } else { "" };
        let default = it.default_text.or((it.is_optional && !it.is_variadic).then_some("?"));
        let default = default.map(|it| format!(" = {it}")).unwrap_or_default();
        format!("{}{reference}{ellipsis}${}{default}", format_prefix(it.type_text), it.name)
    }));
    let return_type = signature.return_type_text().map(|it| format!(": {it}")).unwrap_or_default();
    format!("function {name}({}){return_type}", parameters.join(", "))
}

fn format_constant(name: &str, value: Option<ConstantValue>) -> String {
    let value = match value {
        None => return format!("const {name}"),
        Some(ConstantValue::Null) => "null".into(),
        Some(ConstantValue::Bool(value)) => value.to_string(),
        Some(ConstantValue::Int(value)) => value.to_string(),
        Some(ConstantValue::Float(value)) => format!("{value:?}"),
        Some(ConstantValue::String(value)) => format!("\"{}\"", value.escape_ascii()),
    };
    format!("const {name} = {value}")
}

pub fn describe_declaration(
    index: &FileIndex<'_>,
    declaration: &Declaration,
) -> Option<Description> {
    let name = index.root().leaf_at(declaration.name_range.start())?;
    if !matches!(name.kind(), K::Identifier | K::Variable) {
        // A call of `define`, or a `@property` or `@method` tag.
        let signature = format_source(index, declaration.range);
        return Some(Description {
            signature,
            documentation: declaration.summary.as_ref().map(ToString::to_string),
        });
    }
    Some(describe_node(index, name.parent_node()))
}

/// The signature is the source of the declaration `node`, without attributes and without a body.
pub fn describe_node(index: &FileIndex<'_>, node: FlatNode<'_>) -> Description {
    let mut signature = format_head(index, node, &[K::Block, K::ClassBody, K::HookList]);
    let group = node.parent().filter(|_| matches!(node.kind(), K::Property | K::Constant));
    if let Some(group) = group {
        signature = format!("{} {signature}", format_head(index, group, &[node.kind()]));
    }
    let comment = doc_comment(&node).map(|it| strip_comment(&it.text_lossy()));
    let documentation = comment.or_else(|| find_parameter_tag(node)).filter(|it| !it.is_empty());
    Description { signature, documentation }
}

/// Formats the children of `node` before the first one of the `end_kinds`.
fn format_head(index: &FileIndex<'_>, node: FlatNode<'_>, end_kinds: &[K]) -> String {
    let children = node.elements().take_while(|it| !end_kinds.contains(&it.kind()));
    let children =
        children.filter(|it| !matches!(it.kind(), K::AttributeGroup | K::Semicolon | K::CloseTag));
    let range = children.map(|it| it.text_range()).reduce(TextRange::cover);
    range.map(|range| format_source(index, range)).unwrap_or_default()
}

/// Returns the source in `range`, without the indentation that its later lines share.
fn format_source(index: &FileIndex<'_>, range: TextRange) -> String {
    let source = index.get_source(range);
    let text = String::from_utf8_lossy(&source[..source.len().min(MAX_SIGNATURE_LEN)]);
    let continued = text.lines().skip(1).filter(|line| !line.trim().is_empty());
    let indent = continued
        .map(|line| &line[..line.len() - line.trim_start().len()])
        .min_by_key(|it| it.len());
    let lines =
        text.lines().map(|line| line.strip_prefix(indent.unwrap_or_default()).unwrap_or(line));
    Vec::from_iter(lines).join("\n") + if source.len() > MAX_SIGNATURE_LEN { "…" } else { "" }
}

/// Returns the text of a doc comment or of a tag, without the delimiters and the leading asterisks.
fn strip_comment(comment: &str) -> String {
    let text = comment.strip_prefix("/**").unwrap_or(comment);
    let lines = text.strip_suffix("*/").unwrap_or(text).lines().map(|line| {
        let line = line.trim();
        line.strip_prefix('*').map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest))
    });
    Vec::from_iter(lines).join("\n").trim().into()
}

/// Returns the `@param` tag of `node`, if that is a parameter.
fn find_parameter_tag(node: FlatNode<'_>) -> Option<String> {
    let name = Parameter::cast(node)?.name()?;
    let function = FunctionLike::cast(node.find_parent()?.find_parent()?)?;
    let doc = PhpDoc::of(&function.doc_comment()?);
    let tag =
        doc.tags().find(|tag| tag.variable().is_some_and(|it| *it.bytes() == *name.bytes()))?;
    Some(strip_comment(&tag.text_lossy()))
}
