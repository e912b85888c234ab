//! Replaces one node with a template, through the same steps as a rule's match.

use phront_php::FlatNode;
use phront_php::ast::PhpNode;
use phront_syntax::edit::Fix;
use phront_syntax::{Element, Node};
use smol_str::SmolStr;

use super::classify::classify_kind;
use super::plan::plan_replacement;
use super::segment::TemplateContext;
use super::site::Site;
use super::template::Template;
use super::{Capture, Match, PatternError, SkipReason};
use crate::edit::list::Separator;
use crate::edit::position::Position;
use crate::edit::snippet::Category;
use crate::edit::writer::Writer;
use crate::edit::{CodeError, Editor, Fit, Indentation, NodeEditError, code_range};

impl<'p> Editor<'p> {
    /// Replaces `node` with `template`, in which each metavariable is replaced with the nodes that
    /// have its name in `captures`. `node` is of a category that a [`Pattern`](super::Pattern) can
    /// be, such as an expression, a statement, a member, a parameter or a type.
    ///
    /// The template has the syntax of a [`Rule`](super::Rule)'s replacement, and the result has the
    /// same parentheses, comments and layout. `$NAME` takes one node. `$$$NAME` takes any number of
    /// consecutive items of one list, each with its own entry. The captures may be anywhere in the
    /// file. Unlike a rule, this method does not check that the result behaves as `node` did.
    ///
    /// ```
    /// use phront::ast::{AstNode, flat::CallExpr};
    /// use phront::{Node, edit::Editor};
    ///
    /// let parse = phront::parse(b"<?php echo is_null($a ?? $b /* default */);");
    /// let call = parse.root().descendants_of::<CallExpr>().next().unwrap();
    /// let argument = call.argument_list().unwrap().arguments().next().unwrap();
    /// let captures = [("A", *argument.syntax())];
    /// let fix = Editor::new(&parse).replace_with_template(call.syntax(), "$A === null", &captures)?;
    /// assert_eq!(fix.apply(parse.source())?, b"<?php echo ($a ?? $b) /* default */ === null;");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replace_with_template<N: PhpNode>(
        &self,
        node: &N,
        template: impl AsRef<[u8]>,
        captures: &[(&str, N)],
    ) -> Result<Fix, NodeEditError> {
        let node = self.find_node(node)?;
        let (category, options) = (classify_kind(node.kind()), self.layout.parse.options());
        if category == Category::Tokens {
            return Err(CodeError::WrongKind.into());
        }
        let template =
            Template::parse(template.as_ref(), category, options).map_err(convert_pattern_error)?;
        // An empty item would leave its separator.
        let can_be_empty = matches!(category, Category::Statements | Category::Members);
        if !can_be_empty && template.snippet.roots().is_empty() {
            return Err(CodeError::WrongKind.into());
        }
        let captures = self.bind_captures(&template, captures)?;
        let found = Match::new(node, category, captures);
        let code = self.render_template(&template, &found)?;
        let ranges = found.captures().map(|(_, capture)| capture.text_range());
        let external = ranges.filter(|&it| !it.is_empty() && !node.text_range().contains_range(it));
        Ok(external.fold(self.replace_node(node, &code, Indentation::Absolute)?, Fix::claiming))
    }

    /// Returns one capture for each name in `template`.
    fn bind_captures(
        &self,
        template: &Template,
        nodes: &[(&str, impl PhpNode)],
    ) -> Result<Vec<(SmolStr, Capture<'p>)>, NodeEditError> {
        let is_used = |name: &str| template.metavariables.iter().any(|it| it.name == name);
        if let Some(&(name, _)) = nodes.iter().find(|(name, _)| !is_used(name)) {
            return Err(NodeEditError::UnusedCapture { name: name.into() });
        }
        let mut captures = Vec::new();
        for metavariable in &template.metavariables {
            let name = metavariable.name.clone();
            let nodes = nodes.iter().filter(|(other, _)| *other == name);
            let nodes: Vec<_> =
                nodes.map(|(_, node)| self.find_node(node)).collect::<Result<_, _>>()?;
            let is_sequence = nodes.windows(2).all(|pair| are_consecutive(pair[0], pair[1]));
            match (metavariable.is_variadic, nodes.len()) {
                (false, 0) => return Err(NodeEditError::MissingCapture { name }),
                (false, 1) => {}
                (true, _) if is_sequence => {}
                _ => return Err(NodeEditError::InvalidCapture { name }),
            }
            let tokens = nodes.first().zip(nodes.last()).map_or(0..0, |(first, last)| {
                first.token_indices().start..last.token_indices().end
            });
            let elements = nodes.into_iter().map(Element::Node).collect();
            captures.push((name, Capture { parse: self.layout.parse, elements, tokens }));
        }
        Ok(captures)
    }

    /// Returns the new code for `found`, indented for its position.
    fn render_template(
        &self,
        template: &Template,
        found: &Match<'p>,
    ) -> Result<Vec<u8>, NodeEditError> {
        let layout = &self.layout;
        // `replace_node` adds the brackets around the whole replacement.
        let position = Position::with_options(&found.node, None, layout.parse.options());
        let range = code_range(found.node).ok_or(NodeEditError::CrossesTag)?;
        let site = Site {
            range,
            position: position.inside(Fit::Braces),
            prefix: b"",
            template_range: template.snippet.range,
        };
        let segments =
            plan_replacement(layout, template, found, &site).map_err(convert_skip_reason)?;
        let mut writer = Writer::new(layout, range);
        let context = TemplateContext::new(template, layout, range, &writer);
        for segment in segments {
            let mut next = Some(segment);
            while let Some(pending) = next.and_then(|it| it.write(layout, &context, &mut writer)) {
                writer.code(layout.parse, pending.range, &pending.shift);
                next = pending.close;
            }
        }
        Ok(writer.written().to_vec())
    }
}

fn are_consecutive(first: FlatNode<'_>, second: FlatNode<'_>) -> bool {
    let separator = Separator::of_item(first);
    first.next_sibling() == Some(second)
        && separator.is_some()
        && separator == Separator::of_item(second)
}

fn convert_pattern_error(error: PatternError) -> NodeEditError {
    match error {
        PatternError::Code(error) => error.into(),
        PatternError::NotInList { name } => NodeEditError::InvalidCapture { name },
        _ => CodeError::WrongKind.into(),
    }
}

fn convert_skip_reason(reason: SkipReason) -> NodeEditError {
    match reason {
        SkipReason::DropsComment => NodeEditError::DropsComment,
        SkipReason::CrossesTag => NodeEditError::CrossesTag,
        SkipReason::ChangesCategory { name } => NodeEditError::InvalidCapture { name },
        _ => NodeEditError::DoesNotFit,
    }
}
