use std::ops::Range;

use phront_php::ast::{Declaration, ModifierFlags};
use phront_semantic::members::{MemberKind, get_dynamic_kinds, has_annotation};

use crate::rules::prelude::*;
use crate::rules::syntax::{find_doc_comment, is_this, quote};
use crate::rules::word_index::{WordIndex, split_words};

pub const RULE: Rule = Rule {
    code: "unused-private-member",
    summary: "A private method, property or constant that its class never mentions",
    details: "A string with the member's name counts as a use. Traits, and classes that use one, are not checked, since they \
        share their private members. Neither is a member with an attribute or an annotation, nor a class that accesses that \
        kind of member dynamically, as with `$this->$name` or `get_object_vars`. Nor is a class whose scope other code seems to enter: \
        one in a file that binds a closure to a class, or a `final` one without a parent that has a `protected` property.",
    category: Category::Symbols,
    examples: &[
        Example::reported("class Cart { private function total() {} }"),
        Example::accepted(
            "class Cart {\n    function sort($a) { usort($a, [$this, 'compare']); }\n    private function compare() {}\n}",
        ),
    ],
    needs_valid_syntax: true,
    kinds: &[K::ClassDecl, K::AnonymousClass, K::EnumDecl],
    check,
    ..Rule::DEFAULT
};

struct PrivateMember<'p> {
    kind: MemberKind,
    name: FlatToken<'p>,
    declaration: FlatNode<'p>,
    /// The nodes in which a mention is not a use: those of a recursive method.
    own_nodes: Range<usize>,
}

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let class = ClassLike::cast(node)?;
    let members = collect_private_members(class)?;
    let mut unused =
        WordIndex::from_iter(members.into_iter().map(|it| (strip_dollar(it.name.bytes()), it)));
    for kind in [K::PlainMemberName, K::StaticPropertyExpr, K::StringLiteral] {
        (!unused.is_empty()).then_some(())?;
        for inner in context.descendants_of_kind(node, kind) {
            let Some(name) = find_mention(inner) else { continue };
            unused.remove_if(name, |it| {
                get_mentioned_kind(inner).is_none_or(|kind| kind == it.kind)
                    && !it.own_nodes.contains(&inner.index())
            });
            (!unused.is_empty()).then_some(())?;
        }
    }
    if unused.is_empty() || expects_bound_closures(class) || binds_closures(context) {
        return None;
    }
    let mut is_dynamic = [false; 3];
    for &kind in node.descendants().flat_map(|it| get_dynamic_kinds(it, is_this)) {
        is_dynamic[kind as usize] = true;
    }
    for member in unused.into_values() {
        if !is_dynamic[member.kind as usize] && !is_annotated(context, member.declaration) {
            let kind = member.kind.as_str();
            let message =
                format!("the private {kind} `{}` is never used", quote(member.name.bytes()));
            context.report(member.name.text_range(), message);
        }
    }
    Some(())
}

/// Whether `class` has a `protected` property, though it can have neither a subclass nor a parent.
/// That marks a property for closures that other classes bind to its scope.
fn expects_bound_closures(class: ClassLike<'_>) -> bool {
    let is_protected = |member: Member<'_>| matches!(member, Member::PropertyDecl(it) if it.modifier_flags().contains(ModifierFlags::PROTECTED));
    class.modifier_flags().contains(ModifierFlags::FINAL)
        && class.extends().next().is_none()
        && class.members().any(is_protected)
}

/// Whether the file may run a closure in the scope of another class.
fn binds_closures(context: &Context<'_>) -> bool {
    struct BindsClosures(bool);
    let is_named = |name: Option<MemberName<'_>>, expected: &str| {
        let token = name.and_then(|name| name.token());
        token.is_some_and(|it| it.bytes().eq_ignore_ascii_case(expected.as_bytes()))
    };
    let is_binding = |node: FlatNode<'_>| match CallLike::cast(node) {
        Some(CallLike::StaticCallExpr(call)) => {
            let class = call.class().and_then(|class| class.name());
            is_named(call.name(), "bind") && class.is_some_and(|class| class.is("Closure"))
        }
        Some(CallLike::MethodCallExpr(call)) => {
            let is_closure = |it: Expr<'_>| FunctionLike::can_cast(it.unparenthesized().kind());
            is_named(call.name(), "bindTo")
                || is_named(call.name(), "call") && call.object().is_some_and(is_closure)
        }
        _ => false,
    };
    let kinds = [K::StaticCallExpr, K::MethodCallExpr].into_iter();
    let search = || BindsClosures(kinds.flat_map(|it| context.nodes_of_kind(it)).any(is_binding));
    context.get_or_compute(search).0
}

/// Returns `None` if `class` uses a trait.
fn collect_private_members(class: ClassLike<'_>) -> Option<Vec<PrivateMember<'_>>> {
    fn is_private<'p>(mut modifiers: impl Iterator<Item = FlatToken<'p>>) -> bool {
        modifiers.any(|modifier| modifier.kind() == K::PrivateKw)
    }
    let mut members = Vec::new();
    let mut add = |kind, name: Option<_>, declaration, own_nodes| {
        members.extend(name.map(|name| PrivateMember { kind, name, declaration, own_nodes }));
    };
    for member in class.members() {
        let node = *member.syntax();
        match member {
            Member::TraitUse(_) => return None,
            Member::MethodDecl(method) if method.name()?.bytes().starts_with(b"__") => {
                let parameters = FunctionLike::from(method).parameters();
                for parameter in parameters.filter(|it| is_private(it.modifiers())) {
                    add(MemberKind::Property, parameter.name(), *parameter.syntax(), 0..0);
                }
            }
            Member::MethodDecl(method) if is_private(method.modifiers()) => {
                add(MemberKind::Method, method.name(), node, node.subtree());
            }
            Member::PropertyDecl(group) if is_private(group.modifiers()) => {
                group.properties().for_each(|it| add(MemberKind::Property, it.name(), node, 0..0));
            }
            Member::ClassConstDecl(group) if is_private(group.modifiers()) => {
                group.constants().for_each(|it| add(MemberKind::Constant, it.name(), node, 0..0));
            }
            _ => {}
        }
    }
    Some(members)
}

fn strip_dollar(name: &[u8]) -> &[u8] {
    name.strip_prefix(b"$").unwrap_or(name)
}

/// The member name that `node` mentions.
fn find_mention(node: FlatNode<'_>) -> Option<&[u8]> {
    match node.kind() {
        K::PlainMemberName => Some(node.bytes()),
        K::StaticPropertyExpr => {
            Some(strip_dollar(get_bytes(StaticPropertyExpr::cast(node)?.name()?)))
        }
        // Also `'self::name'` and the mangled `"\0Class\0name"`.
        K::StringLiteral => {
            let word = split_words(node.bytes()).next_back()?;
            Some(word.strip_prefix(b"0").unwrap_or(word))
        }
        _ => None,
    }
}

/// The kind of member that a `mention` names. A string can name one of any kind.
fn get_mentioned_kind(mention: FlatNode<'_>) -> Option<MemberKind> {
    Some(match (mention.kind(), mention.parent()?.kind()) {
        (K::StringLiteral, _) => return None,
        (K::PlainMemberName, K::MethodCallExpr | K::StaticCallExpr) => MemberKind::Method,
        (K::PlainMemberName, K::ClassConstantExpr) => MemberKind::Constant,
        _ => MemberKind::Property,
    })
}

/// Whether `declaration` has an attribute, or an annotation such as `@ORM\Id`, for reflection.
fn is_annotated<'p>(context: &Context<'p>, declaration: FlatNode<'p>) -> bool {
    let comment = find_doc_comment(context, declaration).map(|range| context.source_at(range));
    declaration.children().any(|child| child.kind() == K::AttributeGroup)
        || comment.is_some_and(has_annotation)
}
