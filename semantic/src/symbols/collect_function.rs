//! Collects functions, methods and hooks.

use std::collections::HashMap;

use phront_php::ast::flat::{self, FunctionLike, HookList};
use phront_php::ast::{AstNode, Modifiers};
use phront_php::phpdoc::ast::{MethodTag, Tag};
use phront_php::phpdoc::{DocNode, PhpDoc};
use phront_syntax::{TextRange, Token};

use super::collector::{
    Collector, DocTag, create_expression, get_description, get_variable, parse_doc, select_tags,
};
use super::{Declaration, DeclaredType, Method, Parameter, Property, PropertyOrigin, Signature};
use crate::types::{Template, Text, Variance};

type TagsByVariable<'d> = HashMap<Option<Text>, DocTag<'d>>;

impl<'p> Collector<'_, 'p> {
    /// Collects a named function, a method or a hook. Appends its promoted parameters to `properties`.
    pub fn collect_method(
        &mut self,
        node: FunctionLike<'p>,
        properties: &mut Vec<Property>,
    ) -> Option<Method> {
        let (name, doc) = (node.name()?, parse_doc(node.syntax()));
        let doc = doc.as_ref();
        let checkpoint = self.types.checkpoint();
        let templates = self.declare_templates(doc);
        let index_tags = |matches: fn(&DocTag) -> bool| -> TagsByVariable {
            let tags = select_tags(doc, |tag| matches(tag).then(|| get_variable(tag)));
            tags.into_iter().map(|tag| (get_variable(&tag), tag)).collect()
        };
        let tags = index_tags(|tag| matches!(tag, Tag::ParamTag(_)));
        // The preferred tag often leaves the description to the plain one.
        let described_tags =
            index_tags(|tag| matches!(tag, Tag::ParamTag(_)) && tag.description().is_some());
        let out_tags = index_tags(|tag| matches!(tag, Tag::ParamOutTag(_)));
        // Only a method can promote parameters. This also keeps nested hooks from recursing.
        let is_method = matches!(node, FunctionLike::MethodDecl(_));
        let parameters = node.parameters().filter_map(|node| {
            let mut parameter = self.collect_parameter(node, &tags, &described_tags, &out_tags)?;
            parameter.is_promoted = is_method && node.is_promoted();
            if parameter.is_promoted {
                properties.push(Property {
                    name: parameter.name.clone(),
                    origin: PropertyOrigin::Promoted,
                    modifiers: node.modifier_set(),
                    declared_type: parameter.declared_type.clone(),
                    default: None,
                    hooks: self.collect_hooks(node.hook_list()),
                    declaration: parameter.declaration.clone(),
                });
            }
            Some(parameter)
        });
        let parameters = parameters.collect();
        let return_tag =
            select_tags(doc, |tag| matches!(tag, Tag::ReturnTag(_)).then_some(())).pop();
        let return_type = DeclaredType {
            native: self.resolve_native_type(node.return_type()),
            doc: self.resolve_doc_type(return_tag.and_then(|tag| tag.type_hint())),
        };
        let throws_tags =
            doc.into_iter().flat_map(PhpDoc::tags).filter(|tag| matches!(tag, Tag::ThrowsTag(_)));
        let throws = throws_tags.filter_map(|tag| self.resolve_doc_type(tag.type_hint())).collect();
        self.types.rewind(checkpoint);
        Some(Method {
            name: Text::new(name.bytes()),
            modifiers: node.modifier_set(),
            signature: Signature {
                templates,
                parameters,
                return_type,
                returns_reference: node.returns_reference(),
                throws,
            },
            has_body: node.block().is_some() || node.expression().is_some(),
            is_tag: false,
            declaration: self.collect_declaration(node.syntax(), name.text_range(), doc),
        })
    }

    pub fn collect_hooks(&mut self, list: Option<HookList<'p>>) -> Vec<Method> {
        let hooks = list.into_iter().flat_map(|list| list.hooks());
        hooks.filter_map(|hook| self.collect_method(hook.into(), &mut Vec::new())).collect()
    }

    /// Brings the local types of `doc` into scope, and returns its `@template` tags.
    pub fn declare_templates(&mut self, doc: Option<&PhpDoc>) -> Vec<Template> {
        doc.iter().for_each(|doc| self.types.declare_local_types(doc));
        let get_parameter = |tag: &DocTag<'_>| match tag {
            Tag::TemplateTag(tag) => Some(Text::new(tag.parameter()?.name()?.bytes())),
            _ => None,
        };
        let templates = select_tags(doc, get_parameter).into_iter().filter_map(|tag| {
            let variance = match &*tag.bare_name() {
                b"template-covariant" => Variance::Covariant,
                b"template-contravariant" => Variance::Contravariant,
                _ => Variance::Invariant,
            };
            let Tag::TemplateTag(tag) = tag else { return None };
            self.types.resolve_template(&tag.parameter()?, variance).ok()
        });
        templates.collect()
    }

    fn collect_parameter(
        &mut self,
        node: flat::Parameter<'p>,
        tags: &TagsByVariable,
        described_tags: &TagsByVariable,
        out_tags: &TagsByVariable,
    ) -> Option<Parameter> {
        let token = node.name()?;
        let key = Some(Text::from_variable(token.bytes()));
        let (tag, own_doc) = (tags.get(&key), parse_doc(node.syntax()));
        let mut declaration =
            self.collect_declaration(node.syntax(), token.text_range(), own_doc.as_ref());
        declaration.summary =
            declaration.summary.or_else(|| get_description(described_tags.get(&key)?));
        let mut own_types = self.collect_var_types(own_doc.as_ref());
        let own_type = own_types.remove(&key).or_else(|| own_types.remove(&None));
        Some(Parameter {
            declared_type: DeclaredType {
                native: self.resolve_native_type(node.type_hint()),
                doc: own_type.or_else(|| self.resolve_doc_type(tag?.type_hint())),
            },
            out_type: self.resolve_doc_type(out_tags.get(&key).and_then(Tag::type_hint)),
            name: key?,
            default: self.collect_expression(node.default()),
            is_by_reference: node.by_reference().is_some(),
            is_variadic: node.variadic().is_some(),
            is_promoted: false,
            declaration,
        })
    }

    pub fn collect_method_tag(&mut self, tag: MethodTag<DocNode<'_>>) -> Option<Method> {
        let name = tag.method()?;
        let checkpoint = self.types.checkpoint();
        let templates = self.types.declare_templates(tag.type_parameters()).unwrap_or_default();
        let parameters = tag.parameters().filter_map(|parameter| {
            let variable = parameter.variable()?;
            Some(Parameter {
                name: Text::from_variable(&variable.bytes()),
                declared_type: DeclaredType {
                    native: None,
                    doc: self.resolve_doc_type(parameter.type_hint()),
                },
                out_type: None,
                default: parameter.default().map(|default| create_expression(&default, None)),
                is_by_reference: parameter.by_reference().is_some(),
                is_variadic: parameter.variadic().is_some(),
                is_promoted: false,
                declaration: create_tag_declaration(
                    parameter.text_range(),
                    variable.text_range(),
                    None,
                ),
            })
        });
        let parameters = parameters.collect();
        let return_type =
            DeclaredType { native: None, doc: self.resolve_doc_type(tag.return_type()) };
        self.types.rewind(checkpoint);
        let mut modifiers = Modifiers::default();
        modifiers.is_static = tag.static_keyword().is_some();
        Some(Method {
            name: Text::new(name.bytes()),
            modifiers,
            signature: Signature { templates, parameters, return_type, ..Signature::default() },
            has_body: false,
            is_tag: true,
            declaration: create_tag_declaration(
                tag.text_range(),
                name.text_range(),
                get_description(&tag.into()),
            ),
        })
    }
}

pub(super) fn create_tag_declaration(
    range: TextRange,
    name_range: TextRange,
    summary: Option<Text>,
) -> Declaration {
    Declaration { range, name_range, attributes: Default::default(), summary, deprecation: None }
}
