//! Collects classes, interfaces, traits and enums.

use phront_php::ast::flat::{self, ClassLike, Member, TraitUse};
use phront_php::ast::{AstNode, ModifierFlags, Modifiers};
use phront_php::phpdoc::ast::Tag;
use phront_syntax::{Node, Token};

use super::collect_function::create_tag_declaration;
use super::collector::{
    Collector, DocTag, get_description, get_variable, parse_adjacent_doc, parse_doc, select_tags,
};
use super::{
    ClassConstant, ClassSymbol, DeclaredType, EnumCase, Property, PropertyOrigin, TraitAdaptation,
    TypeAlias,
};
use crate::types::{ClassKind, Text};

impl<'p> Collector<'_, 'p> {
    pub fn collect_class(
        &mut self,
        node: ClassLike<'p>,
        is_conditional: bool,
    ) -> Option<ClassSymbol> {
        let (kind, backing_type) = match node {
            ClassLike::ClassDecl(_) | ClassLike::AnonymousClass(_) => (ClassKind::Class, None),
            ClassLike::InterfaceDecl(_) => (ClassKind::Interface, None),
            ClassLike::TraitDecl(_) => (ClassKind::Trait, None),
            ClassLike::EnumDecl(node) => (ClassKind::Enum, node.backing_type()),
        };
        let name_token = match node {
            ClassLike::AnonymousClass(_) => node.syntax().start_token(),
            _ => node.name(),
        }?;
        let mut extended = node.extends().filter_map(|name| self.resolve_class(name));
        let parent = if kind == ClassKind::Class { extended.next() } else { None };
        let implemented = node.implements().filter_map(|name| self.resolve_class(name));
        let interfaces =
            extended.filter(|_| kind == ClassKind::Interface).chain(implemented).collect();
        let (doc, checkpoint) = (parse_doc(node.syntax()), self.types.checkpoint());
        let mut class = ClassSymbol {
            name: self.get_declared_name(node.syntax()),
            kind,
            modifiers: node.modifier_set(),
            is_conditional,
            parent,
            interfaces,
            backing_type: self.resolve_native_type(backing_type),
            traits: Vec::new(),
            trait_adaptations: Vec::new(),
            templates: self.declare_templates(doc.as_ref()),
            type_aliases: Vec::new(),
            doc_supertypes: Vec::new(),
            mixins: Vec::new(),
            constants: Vec::new(),
            cases: Vec::new(),
            properties: Vec::new(),
            methods: Vec::new(),
            declaration: self.collect_declaration(
                node.syntax(),
                name_token.text_range(),
                doc.as_ref(),
            ),
        };
        for member in node.members() {
            self.collect_member(member, &mut class);
        }
        for tag in select_tags(doc.as_ref(), get_class_tag_key) {
            self.collect_class_tag(tag, &mut class);
        }
        self.types.rewind(checkpoint);
        Some(class)
    }

    fn collect_member(&mut self, member: Member<'p>, class: &mut ClassSymbol) -> Option<()> {
        match member {
            Member::MethodDecl(node) => {
                class.methods.extend(self.collect_method(node.into(), &mut class.properties))
            }
            Member::ClassConstDecl(node) => {
                let (list, modifiers) =
                    (self.collect_item_list(node.syntax()), node.modifier_set());
                let native = self.resolve_native_type(node.type_hint());
                class.constants.extend(node.constants().filter_map(|constant| {
                    let name = constant.name()?;
                    let (declaration, doc) = self.collect_item(&list, constant.syntax(), name);
                    let declared_type = DeclaredType { native: native.clone(), doc };
                    let value = self.collect_expression(constant.value());
                    Some(ClassConstant {
                        name: Text::new(name.bytes()),
                        modifiers,
                        declared_type,
                        value,
                        declaration,
                    })
                }));
            }
            Member::PropertyDecl(node) => {
                let (list, modifiers) =
                    (self.collect_item_list(node.syntax()), node.modifier_set());
                let native = self.resolve_native_type(node.type_hint());
                let mut hook_list = node.hook_list();
                class.properties.extend(node.properties().filter_map(|property| {
                    let name = property.name()?;
                    let (declaration, doc) = self.collect_item(&list, property.syntax(), name);
                    Some(Property {
                        name: Text::from_variable(name.bytes()),
                        origin: PropertyOrigin::Declared,
                        modifiers,
                        declared_type: DeclaredType { native: native.clone(), doc },
                        default: self.collect_expression(property.default()),
                        hooks: self.collect_hooks(hook_list.take()),
                        declaration,
                    })
                }));
            }
            Member::EnumCase(node) => {
                let (name, doc) = (node.name()?, parse_doc(node.syntax()));
                let declaration =
                    self.collect_declaration(node.syntax(), name.text_range(), doc.as_ref());
                let value = self.collect_expression(node.value());
                class.cases.push(EnumCase { name: Text::new(name.bytes()), value, declaration });
            }
            Member::TraitUse(node) => self.collect_trait_use(node, class),
        }
        Some(())
    }

    fn collect_trait_use(&mut self, node: TraitUse<'p>, class: &mut ClassSymbol) {
        class.traits.extend(node.traits().filter_map(|name| self.resolve_class(name)));
        class
            .trait_adaptations
            .extend(node.adaptations().filter_map(|rule| self.collect_adaptation(rule)));
        let doc = parse_adjacent_doc(node.syntax());
        for tag in select_tags(doc.as_ref(), |tag| {
            get_class_tag_key(tag).filter(|_| matches!(tag, Tag::UseTag(_)))
        }) {
            self.collect_class_tag(tag, class);
        }
    }

    fn collect_adaptation(&self, node: flat::TraitAdaptation<'p>) -> Option<TraitAdaptation> {
        Some(match node {
            flat::TraitAdaptation::TraitPrecedence(node) => TraitAdaptation::Precedence {
                trait_name: self.resolve_class(node.trait_name()?)?,
                method: Text::new(node.method()?.bytes()),
                excluded: node.excluded().filter_map(|name| self.resolve_class(name)).collect(),
            },
            flat::TraitAdaptation::TraitAlias(node) => TraitAdaptation::Alias {
                trait_name: node.trait_name().and_then(|name| self.resolve_class(name)),
                method: Text::new(node.method()?.bytes()),
                modifiers: node
                    .modifier()
                    .map(|token| ModifierFlags::from(token.kind()))
                    .unwrap_or_default()
                    .into(),
                alias: node.alias().map(|alias| Text::new(alias.bytes())),
            },
        })
    }

    fn collect_class_tag(&mut self, tag: DocTag<'_>, class: &mut ClassSymbol) -> Option<()> {
        match tag {
            Tag::MethodTag(tag) => class.methods.push(self.collect_method_tag(tag)?),
            Tag::MixinTag(tag) => class.mixins.push(self.resolve_doc_type(tag.type_hint())?),
            Tag::PropertyTag(_) => class.properties.push(Property {
                name: get_variable(&tag)?,
                origin: get_property_origin(&tag),
                modifiers: Modifiers::default(),
                declared_type: DeclaredType {
                    native: None,
                    doc: self.resolve_doc_type(tag.type_hint()),
                },
                default: None,
                hooks: Vec::new(),
                declaration: create_tag_declaration(
                    tag.text_range(),
                    tag.variable()?.text_range(),
                    get_description(&tag),
                ),
            }),
            Tag::TypeAliasTag(tag) => {
                let checkpoint = self.types.checkpoint();
                let templates =
                    self.types.declare_templates(tag.type_parameters()).unwrap_or_default();
                let value = self.resolve_doc_type(tag.type_hint());
                self.types.rewind(checkpoint);
                class.type_aliases.push(TypeAlias::Definition {
                    name: Text::new(tag.alias()?.bytes()),
                    templates,
                    value: value?,
                });
            }
            Tag::TypeImportTag(tag) => class.type_aliases.push(TypeAlias::Import {
                name: Text::new(tag.alias().or(tag.imported())?.bytes()),
                original_name: Text::new(tag.imported()?.bytes()),
                class: self.resolve_doc_type(Some(tag.class()?.into()))?,
            }),
            _ => class.doc_supertypes.push(self.resolve_doc_type(tag.type_hint())?),
        }
        Some(())
    }
}

fn get_property_origin(tag: &DocTag<'_>) -> PropertyOrigin {
    match &*tag.bare_name() {
        b"property-read" => PropertyOrigin::ReadTag,
        b"property-write" => PropertyOrigin::WriteTag,
        _ => PropertyOrigin::Tag,
    }
}

/// Identifies what a tag of a class declares. Tags with the same key are alternatives for different tools.
fn get_class_tag_key(tag: &DocTag<'_>) -> Option<(&'static str, Option<PropertyOrigin>, Text)> {
    let (category, name) = match tag {
        Tag::PropertyTag(_) => {
            return Some(("property", Some(get_property_origin(tag)), get_variable(tag)?));
        }
        Tag::MethodTag(tag) => ("method", tag.method()?),
        Tag::TypeAliasTag(tag) => ("alias", tag.alias()?),
        Tag::TypeImportTag(tag) => ("alias", tag.alias().or(tag.imported())?),
        Tag::MixinTag(tag) => ("mixin", tag.type_hint()?.syntax().start_token()?),
        Tag::ExtendsTag(_) | Tag::ImplementsTag(_) | Tag::UseTag(_) => {
            ("supertype", tag.type_hint()?.syntax().start_token()?)
        }
        _ => return None,
    };
    Some((category, None, Text::new(name.bytes())))
}
