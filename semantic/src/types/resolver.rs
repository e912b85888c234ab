//! Converts the types in PHP's tree and in a doc comment's tree to [`Type`].

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use phront_php::ast::{self, AstNode, SymbolKind};
use phront_php::literal::decode_quoted_string;
use phront_php::phpdoc::ast::{self as doc, Tag};
use phront_php::phpdoc::{DocErrorKind, DocKind, DocNode, PhpDoc};
use phront_php::{FlatNode, ParseOptions, PhpVersion, SyntaxParse};
use phront_syntax::{Node, TextSize, Token};

use super::{
    CallableParameter, CallableType, ConditionalType, ShapeItem, Template, Text, Type,
    TypeArgument, Variance,
};
use crate::names::{BuiltinType, Names, Target};

/// The maximum nesting of a [`Type`] that is parsed or resolved, so that code may recurse on it.
pub const MAX_TYPE_DEPTH: usize = 64;

/// Why text or a tree is not a [`Type`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TypeError {
    /// The type is incomplete, or has an unexpected token.
    #[error("invalid type syntax at offset {offset}")]
    Syntax {
        /// The byte offset in the parsed text, or in the file.
        offset: usize,
    },
    /// The type is nested too deeply.
    #[error("the type is nested more than {MAX_TYPE_DEPTH} levels deep")]
    TooDeep,
}

type DocType<'d> = doc::Type<DocNode<'d>>;
type DocTemplate<'d> = doc::TypeParameter<DocNode<'d>>;
type Result<T, E = TypeError> = std::result::Result<T, E>;

/// Resolves types with the imports of a file, and with the templates and aliases that are in scope.
#[derive(Clone, Debug)]
pub struct TypeResolver<'a, 'p> {
    names: &'a Names<FlatNode<'p>>,
    /// The [`Type::Template`] or [`Type::Alias`] for each name in scope.
    local_types: HashMap<Text, Type>,
    /// Each declared name with what it shadows, to restore that.
    undo_log: Vec<(Text, Option<Type>)>,
    depth: usize,
    /// The offset whose namespace applies, if the type is not in the file.
    offset: Option<TextSize>,
}

/// The local types that were in scope at some point.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint(usize);

impl<'a, 'p> TypeResolver<'a, 'p> {
    /// Creates a resolver with no template or alias in scope.
    pub fn new(names: &'a Names<FlatNode<'p>>) -> Self {
        Self { names, local_types: HashMap::new(), undo_log: Vec::new(), depth: 0, offset: None }
    }

    /// Brings the templates and type aliases that `doc` declares into scope.
    pub fn declare_local_types(&mut self, doc: &PhpDoc) {
        for tag in doc.tags() {
            match tag {
                Tag::TemplateTag(tag) => {
                    self.declare(tag.parameter().and_then(|it| it.name()), Type::Template)
                }
                Tag::TypeAliasTag(tag) => self.declare(tag.alias(), Type::Alias),
                Tag::TypeImportTag(tag) => {
                    self.declare(tag.alias().or(tag.imported()), Type::Alias)
                }
                _ => {}
            }
        }
    }

    /// Resolves a type in PHP code. Returns `None` if it is incomplete.
    pub fn resolve_native(&self, native: ast::flat::Type<'p>) -> Option<Type> {
        let resolve_name = |name| convert_target(self.names.resolve(&name)?.target);
        Some(match native {
            ast::Type::Name(name) => resolve_name(name)?,
            ast::Type::NullableType(nullable) => {
                Type::Nullable(resolve_name(nullable.name()?)?.into())
            }
            ast::Type::ParenType(paren) => self.resolve_native(paren.inner()?.into())?,
            ast::Type::IntersectionType(intersection) => {
                join_members(intersection.members().map(resolve_name), Type::Intersection)?
            }
            // A member is never a union, so the recursion is bounded.
            ast::Type::UnionType(union) => {
                join_members(union.members().map(|it| self.resolve_native(it)), Type::Union)?
            }
        })
    }

    /// Resolves a type in a doc comment of the file.
    pub fn resolve_doc(&mut self, mut node: DocType<'_>) -> Result<Type> {
        while let doc::Type::ParenType(paren) = &node {
            node = require(paren.inner(), paren)?;
        }
        if self.depth == MAX_TYPE_DEPTH {
            return Err(TypeError::TooDeep);
        }
        let checkpoint = self.checkpoint();
        self.depth += 1;
        let result = self.convert(&node);
        self.depth -= 1;
        // A bounded type declares its name for the type arguments after it.
        if !matches!(node, doc::Type::BoundedType(_)) {
            self.rewind(checkpoint);
        }
        result
    }

    /// Parses `text` as one PHPDoc type, and resolves it as if it were at `offset` in the file.
    pub fn parse(&mut self, text: &[u8], offset: TextSize) -> Result<Type> {
        const PREFIX: &[u8] = b"@return ";
        let trimmed = text.trim_ascii();
        let indent = text.len() - text.trim_ascii_start().len();
        let create_error = |offset: TextSize| TypeError::Syntax {
            offset: indent + usize::from(offset).saturating_sub(PREFIX.len()),
        };
        if u32::try_from(trimmed.len() + PREFIX.len()).is_err() {
            return Err(create_error(u32::MAX.into()));
        }
        let doc = PhpDoc::parse(&[PREFIX, trimmed].concat(), TextSize::default());
        let Some(node) = doc.tags().next().and_then(|tag| tag.type_hint()) else {
            return Err(match doc.errors().first() {
                Some(error) if error.kind == DocErrorKind::TooDeep => TypeError::TooDeep,
                Some(error) if error.kind == DocErrorKind::Unexpected => {
                    create_error(error.range.start())
                }
                error => create_error(error.map(|error| error.range.end()).unwrap_or_default()),
            });
        };
        if node.text_range().end() != doc.root().text_range().end() {
            return Err(create_error(node.text_range().end()));
        }
        self.offset = Some(offset);
        let result = self.resolve_doc(node);
        self.offset = None;
        result
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.undo_log.len())
    }

    /// Removes the local types that were declared after `checkpoint` from the scope.
    pub(crate) fn rewind(&mut self, checkpoint: Checkpoint) {
        for (name, shadowed) in self.undo_log.drain(checkpoint.0..).rev() {
            match shadowed {
                Some(shadowed) => self.local_types.insert(name, shadowed),
                None => self.local_types.remove(&name),
            };
        }
    }

    /// Brings the type parameters of a callable, a `@method` or an alias into scope, and resolves them.
    pub(crate) fn declare_templates<'d>(
        &mut self,
        nodes: impl Iterator<Item = DocTemplate<'d>>,
    ) -> Result<Vec<Template>> {
        let nodes: Vec<_> = nodes.collect();
        nodes.iter().for_each(|node| self.declare(node.name(), Type::Template));
        nodes.iter().map(|node| self.resolve_template(node, Variance::Invariant)).collect()
    }

    pub(crate) fn resolve_template(
        &mut self,
        node: &DocTemplate<'_>,
        variance: Variance,
    ) -> Result<Template> {
        Ok(Template {
            name: Text::new(require(node.name(), node)?.bytes()),
            variance,
            upper_bound: self.resolve_optional(node.upper_bound())?,
            lower_bound: self.resolve_optional(node.lower_bound())?,
            default: self.resolve_optional(node.default())?,
        })
    }

    fn declare(&mut self, name: Option<impl Token>, create_type: fn(Text) -> Type) {
        let Some(name) = name.map(|name| Text::new(name.bytes())) else { return };
        let shadowed = self.local_types.insert(name.clone(), create_type(name.clone()));
        self.undo_log.push((name, shadowed));
    }

    fn resolve_optional(&mut self, node: Option<DocType<'_>>) -> Result<Option<Type>> {
        node.map(|node| self.resolve_doc(node)).transpose()
    }

    fn resolve_all<'d, C: FromIterator<Type>>(
        &mut self,
        nodes: impl Iterator<Item = DocType<'d>>,
    ) -> Result<C> {
        nodes.map(|node| self.resolve_doc(node)).collect()
    }

    /// Resolves `node`, unless it is a name for which `is_keyword` holds.
    fn resolve_or_keyword(
        &mut self,
        node: DocType<'_>,
        is_keyword: impl Fn(&[u8]) -> bool,
    ) -> Result<Type> {
        match node {
            doc::Type::Name(name) if is_keyword(&name.bytes()) => {
                Ok(Type::Pseudo(Text::new(name.bytes())))
            }
            _ => self.resolve_doc(node),
        }
    }

    fn resolve_purity<'d, C: FromIterator<Type>>(
        &mut self,
        nodes: impl Iterator<Item = DocType<'d>>,
    ) -> Result<C> {
        nodes
            .map(|node| {
                self.resolve_or_keyword(node, |name| name.iter().all(u8::is_ascii_lowercase))
            })
            .collect()
    }

    fn convert(&mut self, node: &DocType<'_>) -> Result<Type> {
        let mut resolve = |child: Option<DocType<'_>>| self.resolve_doc(require(child, node)?);
        Ok(match node {
            doc::Type::Name(name) => self.resolve_name(name),
            doc::Type::ThisType(_) => Type::This,
            doc::Type::VariableType(variable) => {
                Type::Parameter(Text::from_variable(&variable.bytes()))
            }
            doc::Type::Literal(literal) => convert_literal(&require(literal.token(), node)?),
            doc::Type::WildcardConstantType(pattern) => {
                Type::Constant { class: None, pattern: Text::new(pattern.bytes()) }
            }
            doc::Type::ClassConstant(constant) => Type::Constant {
                class: Some(
                    constant.class().map_or(Type::This, |name| self.resolve_name(&name)).into(),
                ),
                pattern: Text::new(require(constant.constant(), node)?.bytes()),
            },
            doc::Type::ParenType(paren) => resolve(paren.inner())?,
            doc::Type::NullableType(nullable) => Type::Nullable(resolve(nullable.inner())?.into()),
            doc::Type::ArrayType(array) => Type::Array(resolve(array.element())?.into()),
            doc::Type::OffsetType(access) => Type::Offset {
                base: resolve(access.base())?.into(),
                offset: resolve(access.offset())?.into(),
            },
            doc::Type::UnionType(union) => Type::Union(self.resolve_all(union.members())?),
            doc::Type::IntersectionType(intersection) => {
                Type::Intersection(self.resolve_all(intersection.members())?)
            }
            doc::Type::GenericType(generic) => self.convert_generic(generic)?,
            doc::Type::ShapeType(shape) => self.convert_shape(shape)?,
            doc::Type::CallableType(callable) => {
                Type::Callable(self.convert_callable(callable)?.into())
            }
            doc::Type::ConditionalType(conditional) => {
                Type::Conditional(Arc::new(ConditionalType {
                    subject: match conditional.variable() {
                        Some(variable) => Type::Parameter(Text::from_variable(&variable.bytes())),
                        None => resolve(conditional.subject())?,
                    },
                    operator: match conditional.comparison() {
                        Some(comparison) => Text::new(comparison.bytes()),
                        None => Text::new(if conditional.negation().is_some() {
                            "is not"
                        } else {
                            "is"
                        }),
                    },
                    target: resolve(conditional.target())?,
                    then: resolve(conditional.then())?,
                    otherwise: resolve(conditional.otherwise())?,
                }))
            }
            doc::Type::BoundedType(bounded) => {
                let upper_bound = Some(resolve(bounded.upper_bound())?);
                self.declare(bounded.name(), Type::Template);
                let name = Text::new(require(bounded.name(), node)?.bytes());
                let variance = Variance::Invariant;
                Type::Bounded(Arc::new(Template {
                    name,
                    variance,
                    upper_bound,
                    lower_bound: None,
                    default: None,
                }))
            }
        })
    }

    fn resolve_name(&self, name: &doc::Name<DocNode<'_>>) -> Type {
        let text = name.bytes();
        if let Some(local) = self.local_types.get(&*text) {
            return local.clone();
        }
        let offset = self.offset.unwrap_or(name.text_range().start());
        let target = self.names.resolve_in_doc(&text, SymbolKind::Class, offset).target;
        convert_target(target).unwrap_or_else(|| Type::Pseudo(Text::new(text)))
    }

    fn convert_generic(&mut self, node: &doc::GenericType<DocNode<'_>>) -> Result<Type> {
        let base = self.resolve_name(&require(node.name(), node)?);
        let is_bound = |name: &[u8]| {
            base == Type::Builtin(BuiltinType::Int) && matches!(name, b"min" | b"max")
        };
        let purity = self.resolve_purity(node.purity_arguments())?;
        let arguments = node.arguments().map(|argument| {
            let variance = argument.variance().map(|keyword| match keyword.kind() {
                DocKind::CovariantKw => Variance::Covariant,
                DocKind::ContravariantKw => Variance::Contravariant,
                _ => Variance::Invariant,
            });
            let value = argument
                .type_hint()
                .map(|node| self.resolve_or_keyword(node, is_bound))
                .transpose()?;
            Ok(TypeArgument { variance, value })
        });
        Ok(Type::Generic {
            arguments: arguments.collect::<Result<_>>()?,
            base: base.into(),
            purity,
        })
    }

    fn convert_shape(&mut self, node: &doc::ShapeType<DocNode<'_>>) -> Result<Type> {
        let base = self.resolve_name(&require(node.name(), node)?).into();
        let items = node.items().map(|item| {
            let key = match item.key() {
                Some(doc::ShapeKey::PlainKey(key)) => Some(Type::String(Text::new(key.bytes()))),
                Some(doc::ShapeKey::Literal(key)) => Some(self.resolve_doc(key.into())?),
                Some(doc::ShapeKey::ClassConstant(key)) => Some(self.resolve_doc(key.into())?),
                None => None,
            };
            let value = self.resolve_doc(require(item.type_hint(), &item)?)?;
            Ok(ShapeItem { key, is_optional: item.optional().is_some(), value })
        });
        let items = items.collect::<Result<_>>()?;
        let rest =
            node.rest().map(|rest| self.resolve_all(rest.key().into_iter().chain(rest.value())));
        Ok(Type::Shape { base, items, rest: rest.transpose()? })
    }

    fn convert_callable(&mut self, node: &doc::CallableType<DocNode<'_>>) -> Result<CallableType> {
        let base = self.resolve_or_keyword(require(node.name(), node)?.into(), |name| {
            name == b"func_num_args"
        })?;
        let purity = self.resolve_purity(node.purity_arguments())?;
        let templates = self.declare_templates(node.type_parameters())?;
        let parameters = node.parameters().map(|parameter| {
            Ok(CallableParameter {
                name: parameter.variable().map(|variable| Text::from_variable(&variable.bytes())),
                type_hint: self.resolve_optional(parameter.type_hint())?,
                is_by_reference: parameter.by_reference().is_some(),
                is_variadic: parameter.variadic().is_some(),
                is_optional: parameter.optional().is_some(),
            })
        });
        let parameters = parameters.collect::<Result<_>>()?;
        Ok(CallableType {
            base,
            purity,
            templates,
            parameters,
            return_type: self.resolve_optional(node.return_type())?,
        })
    }
}

impl Type {
    /// Parses one PHPDoc type on its own, in the global namespace. `FromStr` does the same.
    pub fn parse(text: &[u8]) -> Result<Self> {
        let empty_file = SyntaxParse::new(b"", &ParseOptions::default());
        let names = Names::new(&empty_file.file(), PhpVersion::NEWEST);
        TypeResolver::new(&names).parse(text, TextSize::default())
    }
}

impl FromStr for Type {
    type Err = TypeError;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text.as_bytes())
    }
}

fn require<T>(child: Option<T>, parent: &impl AstNode) -> Result<T> {
    child.ok_or_else(|| TypeError::Syntax { offset: parent.text_range().end().into() })
}

/// Returns `None` for a pseudo-type.
fn convert_target(target: Target) -> Option<Type> {
    match target {
        Target::Symbol(name) if name.kind() == SymbolKind::Constant => {
            Some(Type::Constant { class: None, pattern: Text::new(name.as_bytes()) })
        }
        Target::Symbol(name) => Some(Type::Class(name)),
        Target::Relative(class) => Some(Type::Relative(class)),
        Target::Builtin(builtin) => Some(Type::Builtin(builtin)),
        _ => None,
    }
}

/// Returns `None` if a member is incomplete or missing.
fn join_members(
    members: impl Iterator<Item = Option<Type>>,
    join: fn(Arc<[Type]>) -> Type,
) -> Option<Type> {
    members.collect::<Option<Arc<[_]>>>().filter(|members| members.len() > 1).map(join)
}

fn convert_literal(token: &impl Token<Kind = DocKind>) -> Type {
    if token.kind() == DocKind::QuotedString {
        return Type::String(Text::new(decode_quoted_string(token.bytes(), PhpVersion::NEWEST)));
    }
    let text = token.text_lossy().to_ascii_lowercase().replace('_', "");
    let prefixes = [("0x", 16), ("0o", 8), ("0b", 2)];
    let (prefix, radix) =
        prefixes.into_iter().find(|(prefix, _)| text.contains(prefix)).unwrap_or(("", 10));
    i64::from_str_radix(&text.replacen(prefix, "", 1), radix)
        .map_or_else(|_| Type::Float(Text::new(token.bytes())), Type::Int)
}
