//! Finds the declarations of a file, and collects what all of them have.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use phront_php::ast::flat::{
    AttributeGroup, ClassLike, ConstDecl, Constant, Expr, FunctionDecl, FunctionLike, Name,
};
use phront_php::ast::{self, AstNode, SymbolKind};
use phront_php::phpdoc::ast::{self as doc, Tag};
use phront_php::phpdoc::{DocNode, PhpDoc, Vendor};
use phront_php::{FlatNode, FlatToken, SyntaxKind, SyntaxParse};
use phront_syntax::{Node, TextRange, TextSize, Token};

use super::{
    Attribute, AttributeArgument, ConstantSymbol, Declaration, Expression, FunctionSymbol,
    MAX_EXPRESSION_TEXT, Symbols,
};
use crate::eval::{DefineCall, EvalErrorKind, Evaluator, Value};
use crate::names::FullName;
use crate::types::{Checkpoint, Text, Type, TypeResolver};

pub(super) type DocTag<'d> = Tag<DocNode<'d>>;

pub(super) struct Collector<'a, 'p> {
    evaluator: &'a Evaluator<'a, 'p>,
    pub types: TypeResolver<'a, 'p>,
    /// The total size of the values that may still be computed. Many short expressions can each
    /// have a large value.
    value_budget: usize,
    /// What an evaluation that reaches the evaluator's limits costs.
    failure_cost: usize,
}

/// The classes and functions around a node, whose templates and aliases are in scope.
#[derive(Default)]
struct Enclosing<'p> {
    nodes: Vec<FlatNode<'p>>,
    /// One for each of the outermost `nodes` whose local types have been declared. Most functions
    /// contain no declaration, so that is done on demand.
    checkpoints: Vec<Checkpoint>,
}

impl<'p> Enclosing<'p> {
    fn leave_nodes_before(&mut self, offset: TextSize, types: &mut TypeResolver) {
        while self.nodes.pop_if(|node| node.text_range().end() <= offset).is_some() {}
        if let Some(&checkpoint) = self.checkpoints.get(self.nodes.len()) {
            types.rewind(checkpoint);
            self.checkpoints.truncate(self.nodes.len());
        }
    }

    fn declare_local_types(&mut self, types: &mut TypeResolver) {
        for node in &self.nodes[self.checkpoints.len()..] {
            self.checkpoints.push(types.checkpoint());
            parse_doc(node).iter().for_each(|doc| types.declare_local_types(doc));
        }
    }
}

impl Symbols {
    /// Collects the symbols of `parse` with an `evaluator` for it, which can supply the values of
    /// constants from other files. [`SemanticModel::symbols`](crate::SemanticModel::symbols) uses the default one.
    pub fn collect<'p>(parse: &'p SyntaxParse, evaluator: &Evaluator<'_, 'p>) -> Self {
        use SyntaxKind as K;
        let failure_cost = evaluator.size_limit;
        let types = TypeResolver::new(evaluator.names());
        let mut collector = Collector {
            evaluator,
            types,
            value_budget: failure_cost.saturating_mul(16),
            failure_cost,
        };
        let (mut symbols, mut enclosing) = (Self::default(), Enclosing::default());
        // The end of the outermost construct that may not execute its contents.
        let mut conditional_end = TextSize::default();
        for node in parse.root().descendants() {
            let (kind, range) = (node.kind(), node.text_range());
            let is_conditional = range.start() < conditional_end;
            if !is_conditional
                && !matches!(
                    kind,
                    K::SourceFile | K::NamespaceDecl | K::DeclareStmt | K::Block | K::ExprStmt
                )
            {
                conditional_end = range.end();
            }
            let class = ClassLike::cast(node);
            let define = DefineCall::new(node, evaluator.names());
            let is_declaration = class.is_some()
                || define.is_some()
                || matches!(kind, K::FunctionDecl | K::ConstDecl);
            let is_scope = class.is_some() || FunctionLike::cast(node).is_some();
            if is_declaration || is_scope {
                enclosing.leave_nodes_before(range.start(), &mut collector.types);
            }
            if is_declaration {
                enclosing.declare_local_types(&mut collector.types);
                symbols
                    .classes
                    .extend(class.and_then(|class| collector.collect_class(class, is_conditional)));
                symbols.functions.extend(
                    node.cast().and_then(|it| collector.collect_function(it, is_conditional)),
                );
                symbols
                    .constants
                    .extend(define.and_then(|call| collector.collect_define(call, is_conditional)));
                if let Some(statement) = node.cast() {
                    collector.collect_constants(statement, is_conditional, &mut symbols.constants);
                }
            }
            if is_scope {
                enclosing.nodes.push(node);
            }
        }
        symbols
    }
}

/// What the items of `const A = 1, B = 2;` or `public $a, $b;` share.
pub(super) struct ItemList {
    declaration: Declaration,
    /// The types in the `@var` tags of the statement, by variable.
    doc_types: HashMap<Option<Text>, Type>,
}

impl<'p> Collector<'_, 'p> {
    fn collect_function(
        &mut self,
        node: FunctionDecl<'p>,
        is_conditional: bool,
    ) -> Option<FunctionSymbol> {
        let name = self.get_declared_name(node.syntax())?;
        let method = self.collect_method(node.into(), &mut Vec::new())?;
        Some(FunctionSymbol {
            name,
            signature: method.signature,
            is_conditional,
            declaration: method.declaration,
        })
    }

    fn collect_constants(
        &mut self,
        statement: ConstDecl<'p>,
        is_conditional: bool,
        output: &mut Vec<ConstantSymbol>,
    ) {
        let list = self.collect_item_list(statement.syntax());
        output.extend(statement.constants().filter_map(|constant: Constant<'p>| {
            let (declaration, doc_type) =
                self.collect_item(&list, constant.syntax(), constant.name()?);
            let name = self.get_declared_name(constant.syntax())?;
            let value = self.collect_expression(constant.value());
            Some(ConstantSymbol {
                name,
                doc_type,
                value,
                is_define: false,
                is_conditional,
                declaration,
            })
        }));
    }

    fn collect_define(
        &mut self,
        call: DefineCall<'p>,
        is_conditional: bool,
    ) -> Option<ConstantSymbol> {
        let DefineCall { node, name: name_argument, value } = call;
        let name = FullName::new(SymbolKind::Constant, self.evaluate(name_argument)?.as_bytes()?);
        let doc = parse_adjacent_doc(&node);
        Some(ConstantSymbol {
            name,
            doc_type: self.collect_var_types(doc.as_ref()).remove(&None),
            value: self.collect_expression(Some(value)),
            is_define: true,
            is_conditional,
            declaration: self.collect_declaration(&node, name_argument.text_range(), doc.as_ref()),
        })
    }

    pub fn collect_item_list(&mut self, statement: &FlatNode<'p>) -> ItemList {
        let doc = parse_doc(statement);
        let declaration = self.collect_declaration(statement, TextRange::default(), doc.as_ref());
        ItemList { declaration, doc_types: self.collect_var_types(doc.as_ref()) }
    }

    /// Returns the declaration and the `@var` type of `item`. A doc comment on the statement
    /// applies to each item that has none of its own.
    pub fn collect_item(
        &mut self,
        list: &ItemList,
        item: &FlatNode<'p>,
        name: FlatToken<'p>,
    ) -> (Declaration, Option<Type>) {
        let mut declaration =
            Declaration { name_range: name.text_range(), ..list.declaration.clone() };
        let is_first = item
            .start_token()
            .and_then(|token| token.previous_significant())
            .is_none_or(|token| token.kind() != SyntaxKind::Comma);
        let own_doc = if is_first { None } else { parse_doc(item) };
        let own_types = own_doc.as_ref().map(|doc| {
            declaration.summary = get_summary(doc);
            declaration.deprecation = find_deprecation(&declaration.attributes, Some(doc));
            self.collect_var_types(Some(doc))
        });
        let types = own_types.as_ref().unwrap_or(&list.doc_types);
        (
            declaration,
            types.get(&Some(Text::from_variable(name.bytes()))).or(types.get(&None)).cloned(),
        )
    }

    pub fn collect_var_types(&mut self, doc: Option<&PhpDoc>) -> HashMap<Option<Text>, Type> {
        let tags = select_tags(doc, |tag| matches!(tag, Tag::VarTag(_)).then(|| get_variable(tag)));
        tags.iter()
            .filter_map(|tag| Some((get_variable(tag), self.resolve_doc_type(tag.type_hint())?)))
            .collect()
    }

    pub fn collect_declaration(
        &mut self,
        node: &FlatNode<'p>,
        name_range: TextRange,
        doc: Option<&PhpDoc>,
    ) -> Declaration {
        let attributes =
            node.children().filter_map(AttributeGroup::cast).flat_map(|group| group.attributes());
        let attributes: Vec<_> =
            attributes.filter_map(|attribute| self.collect_attribute(attribute)).collect();
        Declaration {
            range: node.text_range(),
            name_range,
            summary: doc.and_then(get_summary),
            deprecation: find_deprecation(&attributes, doc),
            attributes: if attributes.is_empty() { Arc::default() } else { attributes.into() },
        }
    }

    fn collect_attribute(&mut self, node: ast::flat::Attribute<'p>) -> Option<Attribute> {
        let arguments =
            node.argument_list().into_iter().flat_map(|list| list.arguments()).filter_map(
                |argument| {
                    let name = argument.name().map(|name| Text::new(name.bytes()));
                    Some(AttributeArgument {
                        name,
                        expression: self.collect_expression(argument.value())?,
                    })
                },
            );
        Some(Attribute {
            arguments: arguments.collect(),
            name: self.resolve_class(node.name()?)?,
            range: node.text_range(),
        })
    }

    pub fn collect_expression(&mut self, expr: Option<Expr<'p>>) -> Option<Expression> {
        expr.map(|expr| create_expression(&expr, self.evaluate(expr)))
    }

    fn evaluate(&mut self, expr: Expr<'p>) -> Option<Value> {
        let (value, cost) = match (self.value_budget > 0).then(|| self.evaluator.evaluate(expr))? {
            Ok(evaluation) => (Some(evaluation.value.clone()), evaluation.value.size()),
            Err(error) if matches!(error.kind, EvalErrorKind::TooLarge) => {
                (None, self.failure_cost)
            }
            Err(_) => (None, 0),
        };
        self.value_budget = self.value_budget.saturating_sub(cost);
        value
    }

    pub fn get_declared_name(&self, node: &FlatNode<'p>) -> Option<FullName> {
        self.evaluator.names().declared(node)
    }

    pub fn resolve_class(&self, name: Name<'p>) -> Option<FullName> {
        self.evaluator.names().resolve(&name)?.symbol().cloned()
    }

    pub fn resolve_native_type(&self, node: Option<ast::flat::Type<'p>>) -> Option<Type> {
        self.types.resolve_native(node?)
    }

    pub fn resolve_doc_type(&mut self, node: Option<doc::Type<DocNode<'_>>>) -> Option<Type> {
        self.types.resolve_doc(node?).ok()
    }
}

pub(super) fn parse_doc(node: &FlatNode<'_>) -> Option<PhpDoc> {
    ast::doc_comment(node).map(|comment| PhpDoc::of(&comment))
}

/// Parses the doc comment directly before `node`, for a construct to which PHP attaches none.
pub(super) fn parse_adjacent_doc(node: &FlatNode<'_>) -> Option<PhpDoc> {
    let leaves = std::iter::successors(node.start_token()?.previous_leaf(), Token::previous_leaf);
    let comment =
        leaves.take_while(Token::is_trivia).find(|token| token.kind() == SyntaxKind::DocComment)?;
    Some(PhpDoc::of(&comment))
}

/// The tags of `doc` for which `get_key` returns a key, in order of first occurrence. Of the tags with
/// the same key, it keeps the first one of the preferred vendor.
pub(super) fn select_tags<'d, K: Hash + Eq>(
    doc: Option<&'d PhpDoc>,
    get_key: impl Fn(&DocTag<'d>) -> Option<K>,
) -> Vec<DocTag<'d>> {
    let get_rank = |tag: &DocTag<'d>| {
        let vendors = [Vendor::PhpStan, Vendor::Psalm, Vendor::Phan];
        vendors.iter().position(|&vendor| tag.vendor() == Some(vendor)).map(Reverse)
    };
    let mut selected = indexmap::IndexMap::new();
    for tag in doc.into_iter().flat_map(PhpDoc::tags) {
        let Some(key) = get_key(&tag) else { continue };
        let best = selected.entry(key).or_insert(tag);
        if get_rank(&tag) > get_rank(best) {
            *best = tag;
        }
    }
    selected.into_values().collect()
}

pub(super) fn get_variable(tag: &DocTag<'_>) -> Option<Text> {
    tag.variable().map(|variable| Text::from_variable(&variable.bytes()))
}

pub(super) fn get_description(tag: &DocTag<'_>) -> Option<Text> {
    tag.description().map(|description| Text::new(description.text()))
}

pub(super) fn create_expression(node: &impl AstNode, value: Option<Value>) -> Expression {
    let range = node.text_range();
    let text = (usize::from(range.len()) <= MAX_EXPRESSION_TEXT).then(|| Text::new(node.bytes()));
    Expression { value, text, range }
}

fn get_summary(doc: &PhpDoc) -> Option<Text> {
    doc.comment().summary().map(|summary| Text::new(summary.text()))
}

fn find_deprecation(attributes: &[Attribute], doc: Option<&PhpDoc>) -> Option<Text> {
    let tag = doc.and_then(|doc| doc.tags().find(|tag| matches!(tag, Tag::DeprecatedTag(_))));
    let attribute = attributes.iter().find(|attribute| attribute.name.is("Deprecated"));
    let message = attribute
        .and_then(|attribute| attribute.find_argument(0, "message")?.value.as_ref()?.as_bytes());
    let message = message.map(Text::new).or_else(|| get_description(tag.as_ref()?));
    (tag.is_some() || attribute.is_some()).then(|| message.unwrap_or_default())
}
