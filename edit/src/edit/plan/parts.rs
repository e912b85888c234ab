//! Adds the optional children of a node, and edits its modifiers.

use phront_php::SyntaxKind::{self, *};
use phront_php::ast::{self, AstNode, FlatNodeExt, ModifierFlags as M};
use phront_php::{FlatNode, FlatToken};
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, TextRange, Token};

use super::code::Code;
use super::output::Output;
use super::{Plan, PlanError, overlap_error};
use crate::edit::NodeEditError;
use crate::edit::action::{DocEdit, Part, Slot};
use crate::edit::snippet::Category;
use crate::edit::writer::Writer;

/// In the order of PER Coding Style.
const MODIFIER_KEYWORDS: [(M, &str); 10] = [
    (M::ABSTRACT, "abstract"),
    (M::FINAL, "final"),
    (M::PUBLIC, "public"),
    (M::PROTECTED, "protected"),
    (M::PRIVATE, "private"),
    (M::PUBLIC_SET, "public(set)"),
    (M::PROTECTED_SET, "protected(set)"),
    (M::PRIVATE_SET, "private(set)"),
    (M::STATIC, "static"),
    (M::READONLY, "readonly"),
];

/// All edits to the parts of one node.
#[derive(Default)]
pub(super) struct Parts {
    /// Sorted by slot.
    children: Vec<(Slot, Code)>,
    /// The modifiers to add and to remove.
    modifiers: Option<(M, M)>,
    doc_edits: Vec<DocEdit>,
}

impl<'p> Plan<'_, 'p> {
    pub(super) fn record_part(&mut self, node: FlatNode<'p>, part: &Part) -> Result<(), PlanError> {
        let options = self.layout.parse.options();
        let parts = self.change_mut(node).parts.get_or_insert_default();
        match part {
            Part::Child(slot, text) => {
                let mut others = parts.children.iter().filter(|(other, _)| other == slot);
                if others.clone().any(|(_, other)| other.text() == &**text) {
                    return Ok(());
                }
                if !slot.is_list() && others.next().is_some() {
                    return Err(overlap_error(node, node).into());
                }
                let code =
                    Code::parse(text, Category::Tokens, options).map_err(NodeEditError::from)?;
                let index = parts.children.partition_point(|(other, _)| other <= slot);
                parts.children.insert(index, (*slot, code));
            }
            Part::Modifiers { added, removed } => {
                let (all_added, all_removed) = parts.modifiers.unwrap_or_default();
                parts.modifiers = Some((all_added | *added, all_removed | *removed));
            }
            Part::Doc(edit) => parts.doc_edits.push(edit.clone()),
        }
        Ok(())
    }

    /// Writes the parts that precede the insertions of the children of `node` at the same offset.
    pub(super) fn emit_leading_parts(
        &self,
        node: FlatNode<'p>,
        parts: &Parts,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        self.emit_doc_comment(node, &parts.doc_edits, output)?;
        let header = Header::new(node);
        for (_, code) in parts.children.iter().filter(|(slot, _)| *slot == Slot::Attribute) {
            self.emit_attribute(node, header.first, code, output)?;
        }
        if let Some((added, removed)) = parts.modifiers {
            self.emit_modifiers(node, &header, added, removed, output)?;
        }
        for (slot, code) in &parts.children {
            let (next, suffix): (_, &[u8]) = match slot {
                Slot::Type if node.kind() == ClassConstDecl => {
                    (header.rest.next_significant(), b" ")
                }
                Slot::Type => (Some(header.rest), b" "),
                Slot::Key => {
                    let value = ast::ForeachStmt::cast(node).and_then(|it| it.value());
                    (value.and_then(|value| value.syntax().start_token()), b" => ")
                }
                _ => continue,
            };
            let offset = next.ok_or_else(|| NodeEditError::unsupported(node))?.text_range().start();
            let mut writer = Writer::new(self.layout, TextRange::empty(offset));
            code.write(&mut writer);
            writer.push(suffix);
            output.push_writer(writer);
        }
        Ok(())
    }

    /// Writes the parts that follow the insertions of the children of `node` at the same offset.
    pub(super) fn emit_trailing_parts(
        &self,
        node: FlatNode<'p>,
        parts: &Parts,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let find_first =
            |kinds: &[SyntaxKind]| node.children().find(|it| kinds.contains(&it.kind()));
        let find_last = |kinds: &[SyntaxKind]| {
            node.children().filter(|it| kinds.contains(&it.kind())).last().map(|it| it.last_token())
        };
        let find_before = |kinds: &[SyntaxKind]| find_first(kinds).map(|it| it.token_before());
        for group in parts.children.chunk_by(|first, second| first.0 == second.0) {
            let (previous, prefix) = match group[0].0 {
                Slot::Attribute | Slot::Type | Slot::Key => continue,
                Slot::BackingType => (find_before(&[ImplementsClause, ClassBody]), ": "),
                Slot::ReturnType => (find_last(&[ParameterList, CaptureList]), ": "),
                Slot::Variable => (find_last(&[Name]), " "),
                Slot::Interfaces if node.kind() != InterfaceDecl => {
                    (find_before(&[ClassBody]), " implements ")
                }
                Slot::Parent | Slot::Interfaces => {
                    (find_before(&[ImplementsClause, ClassBody]), " extends ")
                }
            };
            let offset =
                previous.ok_or_else(|| NodeEditError::unsupported(node))?.text_range().end();
            let mut writer = Writer::new(self.layout, TextRange::empty(offset));
            for (index, (_, code)) in group.iter().enumerate() {
                writer.push(if index == 0 { prefix } else { ", " }.as_bytes());
                code.write(&mut writer);
            }
            output.push_writer(writer);
        }
        Ok(())
    }

    fn emit_attribute(
        &self,
        node: FlatNode<'p>,
        next: FlatToken<'p>,
        code: &Code,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let offset = next.text_range().start();
        let is_comment = self.supports_versions_before_php_8();
        if is_comment && !code.is_valid_in_line_comment() {
            return Err(NodeEditError::DoesNotFit);
        }
        let is_inline_parameter = node.kind() == Parameter && next == node.first_token();
        let mut writer = Writer::new(self.layout, TextRange::empty(offset));
        writer.push(b"#[");
        code.write(&mut writer);
        writer.push(b"]");
        if is_comment || (self.layout.starts_line(offset) && !is_inline_parameter) {
            writer.line(self.layout.indent(offset));
        } else {
            writer.push(b" ");
        }
        output.push_writer(writer);
        Ok(())
    }

    fn emit_modifiers(
        &self,
        node: FlatNode<'p>,
        header: &Header<'p>,
        added: M,
        removed: M,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        let get_flag = |token: &FlatToken<'_>| M::from(token.kind());
        let old: M = header.modifiers.iter().map(get_flag).collect();
        let new = compute_modifiers(node, old, added, removed)?;
        let mut missing = new - old;
        let mut kept = Vec::new();
        for token in &header.modifiers {
            let flag = get_flag(token);
            let group = [M::VISIBILITY, M::SET_VISIBILITY].into_iter().find(|it| it.contains(flag));
            let flag_after = new & group.unwrap_or(flag);
            let Some(&(_, keyword)) = MODIFIER_KEYWORDS.iter().find(|it| it.0 == flag_after) else {
                output.delete_with_following_whitespace(token.text_range());
                continue;
            };
            if flag_after != flag || (token.kind() == VarKw && !added.is_empty()) {
                output.push_edit(TextEdit::replace(token.text_range(), keyword));
            }
            missing -= flag_after;
            kept.push((flag_after, *token));
        }
        for (index, &(flag, keyword)) in MODIFIER_KEYWORDS.iter().enumerate() {
            if missing.contains(flag) {
                let later: M = MODIFIER_KEYWORDS[index..].iter().map(|it| it.0).collect();
                let next =
                    kept.iter().find(|it| later.contains(it.0)).map_or(header.rest, |it| it.1);
                let mut writer =
                    Writer::new(self.layout, TextRange::empty(next.text_range().start()));
                writer.push(keyword.as_bytes());
                writer.push(b" ");
                output.push_writer(writer);
            }
        }
        Ok(())
    }
}

/// The tokens of a declaration after its attributes.
struct Header<'p> {
    first: FlatToken<'p>,
    modifiers: Vec<FlatToken<'p>>,
    /// The token after the modifiers.
    rest: FlatToken<'p>,
}

impl<'p> Header<'p> {
    fn new(node: FlatNode<'p>) -> Self {
        let last_group = node.children().take_while(|it| it.kind() == AttributeGroup).last();
        let first = last_group.map_or(node.first_token(), |group| group.token_after());
        let modifiers: Vec<_> = std::iter::successors(Some(first), Token::next_significant)
            .take_while(|token| !M::from(token.kind()).is_empty() && token.parent_node() == node)
            .collect();
        Self { first, rest: node.tree().token(first.index() + modifiers.len()), modifiers }
    }
}

/// Returns the modifiers of `node` after the edit, if its kind of declaration allows them.
fn compute_modifiers(node: FlatNode<'_>, old: M, added: M, removed: M) -> Result<M, NodeEditError> {
    let allowed = match node.kind() {
        ClassDecl => M::ABSTRACT | M::FINAL | M::READONLY,
        AnonymousClass => M::READONLY,
        MethodDecl => M::VISIBILITY | M::ABSTRACT | M::FINAL | M::STATIC,
        PropertyDecl => M::all(),
        ClassConstDecl => M::VISIBILITY | M::FINAL,
        Parameter => M::VISIBILITY | M::SET_VISIBILITY | M::FINAL | M::READONLY,
        PropertyHook => M::FINAL,
        ClosureExpr | ArrowFunctionExpr => M::STATIC,
        _ => return Err(NodeEditError::unsupported(node)),
    };
    let visibilities = [M::VISIBILITY, M::SET_VISIBILITY];
    let replaced: M = visibilities.into_iter().filter(|&group| added.intersects(group)).collect();
    let modifiers = (old - removed - replaced) | added;
    let has_conflict = (visibilities.into_iter())
        .chain([M::ABSTRACT | M::FINAL, M::STATIC | M::READONLY])
        .any(|group| (modifiers & group).bits().count_ones() > 1);
    if has_conflict
        || !allowed.contains(added)
        || added.intersects(removed)
        || (node.kind() == PropertyDecl && modifiers.is_empty())
    {
        return Err(NodeEditError::InvalidModifiers { kind: node.kind(), modifiers });
    }
    Ok(modifiers)
}
