//! An index of the constants that a file declares, and of the context of each node.

use std::collections::HashMap;

use phront_php::ast::flat::{
    AnonymousClass, ArgumentList, AttributeGroup, ClassLike, Expr, FunctionLike, HookList, Member,
    Name, Parameter, Property, PropertyDecl, Stmt, Type,
};
use phront_php::ast::{AstNode, Modifiers};
use phront_php::literal::Value as Literal;
use phront_php::{FlatNode, FlatToken, PhpVersion, SyntaxKind as K, SyntaxParse};
use phront_syntax::{Node, TextSize};

use super::DefineCall;
use crate::bindings::KindSet;
use crate::names::{FullName, Names, SymbolKind};

/// The kinds that start a [`Context`], and that of a call of `define`.
#[rustfmt::skip]
static INDEXED_KINDS: KindSet = KindSet::new(&[
    K::ClassDecl, K::AnonymousClass, K::InterfaceDecl, K::TraitDecl, K::EnumDecl,
    K::FunctionDecl, K::MethodDecl, K::ClosureExpr, K::ArrowFunctionExpr, K::PropertyHook,
    K::Property, K::PropertyDecl, K::HookList, K::ArgumentList, K::CallExpr,
]);

/// The declarations that enclose a node. Classes and functions are indices into [`Declarations`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context<'p> {
    pub class: Option<usize>,
    pub function: Option<usize>,
    /// Whether the innermost declaration is `class` and not `function`.
    pub is_in_class_body: bool,
    /// The variable of the property whose default value or hook this is.
    pub property: Option<FlatToken<'p>>,
}

#[derive(Debug)]
pub(super) struct Class<'p> {
    pub node: ClassLike<'p>,
    pub name: Option<FullName>,
    pub parent: Option<FullName>,
    /// The parent, the interfaces and the traits.
    pub supertypes: Vec<FullName>,
    pub is_final: bool,
    pub constants: HashMap<&'p [u8], Constant<'p>>,
}

#[derive(Debug)]
pub(super) struct Function<'p> {
    pub node: FunctionLike<'p>,
    pub name: Option<FlatToken<'p>>,
    /// The offset of `function` or `fn`.
    pub keyword_offset: TextSize,
    pub outer: Context<'p>,
}

/// A global constant, a class constant or an enum case.
#[derive(Clone, Copy, Debug)]
pub(super) struct Constant<'p> {
    pub node: FlatNode<'p>,
    pub value: Option<Expr<'p>>,
    pub modifiers: Modifiers,
    /// Whether its declared type converts an integer to a float.
    pub coerces_to_float: bool,
    pub is_deprecated: bool,
}

#[derive(Debug, Default)]
pub(super) struct Declarations<'p> {
    pub classes: Vec<Class<'p>>,
    pub functions: Vec<Function<'p>>,
    /// The unconditional declarations. Of two with the same name, PHP keeps the first.
    pub constants: HashMap<FullName, Constant<'p>>,
    pub class_indices: HashMap<FullName, usize>,
    /// Each context, with the index of the node from which it applies. In source order.
    contexts: Vec<(usize, Context<'p>)>,
}

impl<'p> Declarations<'p> {
    pub fn new(parse: &'p SyntaxParse, names: &Names<FlatNode<'p>>) -> Self {
        let (mut this, version) = (Self::default(), parse.options().version);
        let mut context = Context::default();
        // The end of each open context, and the context to restore there.
        let mut open: Vec<(usize, Context<'p>)> = Vec::new();
        // The node index of the first `define` of each name outside functions, conditional or not.
        let mut first_defines = HashMap::new();
        for node in parse.root().filter_descendants(|it| INDEXED_KINDS.contains(it)) {
            while let Some((end, outer)) = open.pop_if(|(end, _)| *end <= node.index()) {
                context = outer;
                this.contexts.push((end, context));
            }
            // Most indexed nodes are calls in functions, which neither start a context nor count.
            let is_call = matches!(node.kind(), K::CallExpr | K::ArgumentList);
            if is_call && context.function.is_some() && !context.is_in_class_body {
                continue;
            }
            if context.function.is_none()
                && let Some((name, _)) = match_define(node, names, version)
            {
                first_defines.entry(name).or_insert(node.index());
            }
            let outer = open.last().map(|&(_, outer)| outer).unwrap_or_default();
            if let Some(inner) = this.enter(node, context, outer, names, version) {
                open.push((node.subtree().end, context));
                context = inner;
                this.contexts.push((node.index(), context));
            }
        }
        this.contexts.extend(open.into_iter().rev());
        let mut statements: Vec<_> = parse.file().statements().collect();
        statements.reverse();
        while let Some(statement) = statements.pop() {
            let block = match statement {
                Stmt::NamespaceDecl(namespace) => namespace.body(),
                Stmt::Block(block) => Some(block),
                _ => None,
            };
            let start = statements.len();
            statements.extend(block.into_iter().flat_map(|block| block.statements()));
            statements[start..].reverse();
            this.add_statement(statement, names, version);
        }
        this.constants.retain(|name, constant| {
            first_defines.get(name).is_none_or(|&first| first >= constant.node.index())
        });
        this
    }

    pub fn get_context(&self, node: FlatNode<'p>) -> Context<'p> {
        let count = self.contexts.partition_point(|&(start, _)| start <= node.index());
        self.contexts[..count].last().map(|&(_, context)| context).unwrap_or_default()
    }

    /// Returns the context inside `node`, if it differs. `outer` encloses the `current` one.
    fn enter(
        &mut self,
        node: FlatNode<'p>,
        current: Context<'p>,
        outer: Context<'p>,
        names: &Names<FlatNode<'p>>,
        version: PhpVersion,
    ) -> Option<Context<'p>> {
        if let Some(class) = ClassLike::cast(node) {
            self.classes.push(Class::new(class, names, version));
            let class = Some(self.classes.len() - 1);
            return Some(Context { class, is_in_class_body: true, property: None, ..current });
        }
        if let Some(function) = FunctionLike::cast(node) {
            let keyword = node.elements().find(|it| matches!(it.kind(), K::FunctionKw | K::FnKw));
            let keyword_offset = keyword.map_or(node.text_range(), |it| it.text_range()).start();
            self.functions.push(Function {
                node: function,
                name: function.name(),
                keyword_offset,
                outer: current,
            });
            return Some(Context {
                class: current.class.filter(|_| {
                    version < PhpVersion::V7_4 || !matches!(function, FunctionLike::FunctionDecl(_))
                }),
                function: Some(self.functions.len() - 1),
                is_in_class_body: false,
                property: current
                    .property
                    .filter(|_| matches!(function, FunctionLike::PropertyHook(_))),
            });
        }
        let property = if let Some(property) = Property::cast(node) {
            property.name()
        } else if let Some(declaration) = PropertyDecl::cast(node) {
            declaration.properties().next()?.name()
        } else if HookList::cast(node).is_some() {
            Parameter::cast(node.parent()?)?.name()
        } else {
            // The arguments of an anonymous class belong to the code around it.
            ArgumentList::cast(node).filter(|_| current.is_in_class_body)?;
            return AnonymousClass::cast(node.parent()?).map(|_| outer);
        };
        Some(Context { property, ..current })
    }

    /// Indexes a statement that is outside every function and condition.
    fn add_statement(
        &mut self,
        statement: Stmt<'p>,
        names: &Names<FlatNode<'p>>,
        version: PhpVersion,
    ) -> Option<()> {
        let node = *statement.syntax();
        match statement {
            Stmt::ConstDecl(declaration) => {
                let is_deprecated = is_deprecated(declaration.attributes(), names, version);
                for constant in declaration.constants() {
                    let name = names.declared(constant.syntax())?;
                    let constant = Constant::new(*constant.syntax(), constant.value());
                    self.constants.entry(name).or_insert(Constant { is_deprecated, ..constant });
                }
            }
            Stmt::ExprStmt(statement) => {
                let (name, value) = match_define(*statement.expr()?.syntax(), names, version)?;
                self.constants.entry(name).or_insert(Constant::new(node, Some(value)));
            }
            _ => {
                let class = self.get_context(node).class?;
                self.class_indices.entry(self.classes[class].name.clone()?).or_insert(class);
            }
        }
        Some(())
    }
}

/// Returns the name and the value, if `node` is a call of `define` with a literal name.
fn match_define<'p>(
    node: FlatNode<'p>,
    names: &Names<FlatNode<'p>>,
    version: PhpVersion,
) -> Option<(FullName, Expr<'p>)> {
    let DefineCall { name, value, .. } = DefineCall::new(node, names)?;
    let Literal::String(name) = name.literal(version)? else { return None };
    Some((FullName::new(SymbolKind::Constant, name), value))
}

impl<'p> Class<'p> {
    fn new(node: ClassLike<'p>, names: &Names<FlatNode<'p>>, version: PhpVersion) -> Self {
        let resolve = |name: Name<'_>| names.resolve(&name)?.symbol().cloned();
        let mut supertypes: Vec<_> =
            node.extends().chain(node.implements()).filter_map(resolve).collect();
        let mut constants = HashMap::new();
        let mut add_constant = |name: Option<FlatToken<'p>>, constant| {
            if let Some(name) = name {
                constants.entry(name.bytes()).or_insert(constant);
            }
        };
        for member in node.members() {
            match member {
                Member::ClassConstDecl(declaration) => {
                    let has_type = |word| has_type(declaration.type_hint(), word);
                    let template = Constant {
                        modifiers: declaration.modifier_set(),
                        coerces_to_float: has_type("float") && !has_type("int"),
                        is_deprecated: is_deprecated(declaration.attributes(), names, version),
                        ..Constant::new(*declaration.syntax(), None)
                    };
                    for constant in declaration.constants() {
                        let (node, value) = (*constant.syntax(), constant.value());
                        add_constant(constant.name(), Constant { node, value, ..template });
                    }
                }
                Member::EnumCase(case) => {
                    let is_deprecated = is_deprecated(case.attributes(), names, version);
                    let constant = Constant::new(*case.syntax(), case.value());
                    add_constant(case.name(), Constant { is_deprecated, ..constant });
                }
                Member::TraitUse(trait_use) => {
                    supertypes.extend(trait_use.traits().filter_map(resolve))
                }
                _ => {}
            }
        }
        let is_interface = matches!(node, ClassLike::InterfaceDecl(_));
        Self {
            node,
            name: names.declared(node.syntax()),
            parent: node.extends().next().filter(|_| !is_interface).and_then(resolve),
            supertypes,
            is_final: matches!(node, ClassLike::EnumDecl(_)) || node.modifier_set().is_final,
            constants,
        }
    }

    pub fn is_trait(&self) -> bool {
        matches!(self.node, ClassLike::TraitDecl(_))
    }
}

impl<'p> Constant<'p> {
    fn new(node: FlatNode<'p>, value: Option<Expr<'p>>) -> Self {
        let modifiers = Modifiers::default();
        Self { node, value, modifiers, coerces_to_float: false, is_deprecated: false }
    }
}

fn has_type(type_hint: Option<Type<'_>>, word: &str) -> bool {
    type_hint.is_some_and(|it| it.syntax().descendants_of::<Name<'_>>().any(|name| name.is(word)))
}

fn is_deprecated<'p>(
    groups: impl Iterator<Item = AttributeGroup<'p>>,
    names: &Names<FlatNode<'p>>,
    version: PhpVersion,
) -> bool {
    let mut classes =
        groups.flat_map(|it| it.attributes()).filter_map(|it| names.resolve(&it.name()?));
    version >= PhpVersion::V8_4 && classes.any(|class| class.may_be("Deprecated"))
}
