//! The accesses of members, and the classes of their receivers.

use std::collections::HashMap;

use phront::ast::flat::{AssignExpr, ClassReference, Expr, Name, Parameter, Type};
use phront::ast::{AstNode, FlatNodeExt, doc_comment};
use phront::names::{RelativeClass, Resolved, Target};
use phront::semantic::bindings::{Access, Binding, BindingKind, Occurrence, Role};
use phront::semantic::members::MemberKind;
use phront::{FlatNode, FlatToken, Node, SyntaxKind as K, TextSize, Token};

use super::{Class, FileIndex, Member, Reference, ReferenceKind};

/// An expression that names a member with an identifier.
pub struct MemberAccess<'a> {
    pub node: FlatNode<'a>,
    pub kind: MemberKind,
    pub receiver: ClassReference<'a>,
    pub name: FlatToken<'a>,
}

impl<'a> MemberAccess<'a> {
    pub fn cast(node: FlatNode<'a>) -> Option<Self> {
        use MemberKind::{Constant, Method, Property};
        let (kind, receiver, name) = match Expr::cast(node)? {
            Expr::PropertyExpr(it) => {
                (Property, ClassReference::Expr(it.object()?), it.name()?.token()?)
            }
            Expr::MethodCallExpr(it) => {
                (Method, ClassReference::Expr(it.object()?), it.name()?.token()?)
            }
            Expr::StaticCallExpr(it) => (Method, it.class()?, it.name()?.token()?),
            Expr::ClassConstantExpr(it) => (Constant, it.class()?, it.name()?.token()?),
            Expr::StaticPropertyExpr(it) => {
                let Expr::VariableExpr(variable) = it.name()? else { return None };
                (Property, it.class()?, variable.name()?)
            }
            _ => return None,
        };
        Some(Self { node, kind, receiver, name })
    }

    /// Whether it has the kind of `member`, and a name that would denote it.
    pub fn matches(&self, member: &Member<'_>) -> bool {
        member.has_name(self.kind, self.get_name())
    }

    /// Whether the operator is `::`.
    pub fn is_static(&self) -> bool {
        !matches!(self.node.kind(), K::PropertyExpr | K::MethodCallExpr)
    }

    fn get_name(&self) -> &'a [u8] {
        self.name.bytes().strip_prefix(b"$").unwrap_or(self.name.bytes())
    }

    fn is_write(&self) -> bool {
        let parent = self.node.find_parent().and_then(Expr::cast);
        let target = parent.and_then(|parent| match parent {
            Expr::AssignExpr(it) => it.target(),
            Expr::AssignRefExpr(it) => it.target(),
            Expr::PrefixExpr(it) => it.target(),
            Expr::PostfixExpr(it) => it.target(),
            _ => None,
        });
        target.is_some_and(|it| *it.syntax() == self.node)
    }
}

/// What is known about the operand before `->` or `::`.
#[derive(Clone, Copy)]
pub struct Receiver {
    pub class: Class,
    /// If not, it can be a subclass.
    pub is_exact: bool,
    /// If not, a callee or a dynamic access may have assigned another value to the variable.
    pub is_certain: bool,
}

impl<'a> FileIndex<'a> {
    pub fn resolve_receiver(&self, receiver: ClassReference<'a>) -> Option<Receiver> {
        let expr = match receiver {
            ClassReference::Name(name) => return self.resolve_class_name(name),
            ClassReference::Expr(expr) => expr.unparenthesized(),
        };
        match expr {
            Expr::VariableExpr(_) => {
                let binding = self.model.bindings().occurrence_at(*expr.syntax())?.binding();
                self.resolve_variable_class(binding, expr.text_range().start())
            }
            _ => self.resolve_new_object(expr),
        }
    }

    fn resolve_class_name(&self, name: Name<'a>) -> Option<Receiver> {
        self.resolve_class(&self.model.names().resolve(&name)?, name.text_range().start())
    }

    /// Returns the class that a name at `offset` denotes.
    pub fn resolve_class(
        &self,
        name: &Resolved<'_, FlatNode<'a>>,
        offset: TextSize,
    ) -> Option<Receiver> {
        let classes = &self.classes;
        let class = match &name.target {
            Target::Symbol(name) => classes.find_by_name(name)?,
            Target::Relative(RelativeClass::Parent) => classes.find_by_name(
                classes.get_symbol(classes.find_enclosing(offset)?)?.parent.as_ref()?,
            )?,
            Target::Relative(_) => classes.find_enclosing(offset)?,
            _ => return None,
        };
        let is_exact = name.target != Target::Relative(RelativeClass::Static);
        Some(Receiver { class, is_exact, is_certain: true })
    }

    /// Resolves `new A` and `clone $this`.
    fn resolve_new_object(&self, expr: Expr<'a>) -> Option<Receiver> {
        match expr.unparenthesized() {
            Expr::NewExpr(new) => self.resolve_class_name(new.class()?.name()?),
            Expr::CloneExpr(clone) if *clone.operand()?.unparenthesized().bytes() == *b"$this" => {
                self.resolve_this(expr.text_range().start())
            }
            _ => None,
        }
    }

    pub fn resolve_this(&self, offset: TextSize) -> Option<Receiver> {
        Some(Receiver {
            class: self.classes.find_enclosing(offset)?,
            is_exact: false,
            is_certain: true,
        })
    }

    /// Returns the class of the variable at `offset`, if all its definitions have the same one.
    pub fn resolve_variable_class(
        &self,
        binding: Binding<'a>,
        offset: TextSize,
    ) -> Option<Receiver> {
        if binding.kind() == BindingKind::This {
            return self.resolve_this(offset);
        }
        let infer_class = || {
            let occurrences = Vec::from_iter(self.variables.list_occurrences(binding));
            let is_capture =
                |it: &Occurrence<'_>| matches!(it.role(), Role::Capture | Role::CaptureSource);
            let writes = occurrences.iter().filter(|it| it.is_definition() && !is_capture(it));
            let mut classes = writes.map(|&it| Some(self.resolve_assigned_class(it)?.class));
            let class = classes.next()??;
            let is_certain = !occurrences.iter().any(|it| it.may_be_reference())
                && self.variables.find_dynamic_access(binding).is_none();
            classes.all(|it| it == Some(class)).then_some(Receiver {
                class,
                is_exact: false,
                is_certain,
            })
        };
        let origin = self.variables.get_origin(binding).id();
        *self.variables.classes.borrow_mut().entry(origin).or_insert_with(infer_class)
    }

    fn resolve_assigned_class(&self, occurrence: Occurrence<'a>) -> Option<Receiver> {
        let node = Some(occurrence.node()).filter(|_| occurrence.access() == Access::Write)?;
        match Parameter::cast(node) {
            Some(parameter) if parameter.variadic().is_some() => None,
            Some(parameter) => match parameter.type_hint()? {
                Type::Name(name) => self.resolve_class_name(name),
                Type::NullableType(nullable) => self.resolve_class_name(nullable.name()?),
                _ => None,
            },
            None => self.resolve_new_object(AssignExpr::cast(node.find_parent()?)?.value()?),
        }
    }

    pub fn resolve_access(&self, access: &MemberAccess<'a>) -> Option<Member<'a>> {
        let (class, context) = self.find_lookup_classes(access)?;
        self.classes.list_visible_members(class, context).into_iter().find(|it| access.matches(it))
    }

    /// Returns the class of the receiver, and the class that contains `access`.
    fn find_lookup_classes(&self, access: &MemberAccess<'a>) -> Option<(Class, Option<Class>)> {
        let context = self.classes.find_enclosing(access.name.text_range().start());
        Some((self.resolve_receiver(access.receiver)?.class, context))
    }

    /// The accesses that have the kind and the name of `member`, whatever their receiver.
    pub fn list_accesses(
        &self,
        member: Member<'a>,
    ) -> impl Iterator<Item = MemberAccess<'a>> + use<'a> {
        self.root()
            .descendants()
            .filter_map(MemberAccess::cast)
            .filter(move |it| it.matches(&member))
    }

    pub fn find_doc_comment(&self, member: &Member<'a>) -> Option<FlatToken<'a>> {
        let name = self.root().leaf_at(member.declaration()?.name_range.start())?;
        doc_comment(&Some(name).filter(|it| !it.is_trivia())?.parent_node())
    }

    pub(super) fn find_member_references(&self, member: &Member<'a>) -> Vec<Reference> {
        let mut is_reference_by_classes = HashMap::new();
        let accesses = self.list_accesses(*member).filter(|access| {
            let entry = is_reference_by_classes.entry(self.find_lookup_classes(access));
            *entry.or_insert_with(|| {
                self.resolve_access(access).is_some_and(|it| it.class == member.class)
            })
        });
        let mut references = Vec::from_iter(accesses.map(|access| Reference {
            range: access.name.text_range(),
            kind: if access.is_write() { ReferenceKind::Write } else { ReferenceKind::Read },
        }));
        if let Some(declaration) = member.declaration() {
            references.push(Reference {
                range: declaration.name_range,
                kind: ReferenceKind::Declaration,
            });
        }
        if let Some(comment) =
            self.find_doc_comment(member).filter(|_| member.kind == MemberKind::Property)
        {
            let name = [b"$", member.name].concat();
            references.extend(self.find_comment_references(comment.text_range(), &name));
        }
        references
    }
}
