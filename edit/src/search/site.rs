//! Determines which source range a match replaces, and with which range of the replacement.
//!
//! Usually these are the matched node and the whole replacement. They differ where the source has
//! another syntax than the pattern: `<?=` for `echo`, `"${a}"`, `"$a[key]"`, and a declared variable.

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_syntax::{Node, TextRange, TextSize, Token};

use super::interpolation::{find_bare_key, is_braced_index};
use super::template::Template;
use super::{Match, SkipReason};
use crate::edit::position::Position;
use crate::edit::{Fit, can_write, code_range, layout};

pub(super) struct Site {
    /// The range of the source to replace.
    pub range: TextRange,
    /// The position of the replacement.
    pub position: Position,
    /// Text to write before the replacement.
    pub prefix: &'static [u8],
    /// The range of the replacement to write.
    pub template_range: TextRange,
}

impl Site {
    /// `position` is that of the node of `found`.
    pub(super) fn new(
        found: &Match<'_>,
        template: &Template,
        position: Position,
    ) -> Result<Self, SkipReason> {
        let (node, template_range) = (found.node, template.snippet.range);
        let site = Self { range: found.text_range(), position, prefix: b"", template_range };
        match (node.kind(), found.name_token) {
            (DollarInterpolation, Some(_)) if template.plain_variable().is_some() => {
                let name_start = template_range.start() + TextSize::of('$');
                let template_range = TextRange::new(name_start, template_range.end());
                Ok(Self { template_range, position: position.inside(Fit::Braces), ..site })
            }
            (DollarInterpolation, _) => site.convert_braced_variable(found),
            (BareIndex, _) => Ok(site.convert_to_bare_key(template)),
            (_, Some(_)) => template.plain_variable().map(|_| site).ok_or(SkipReason::DoesNotFit),
            (Parameter, None) => Ok(site),
            _ if found.last_node != node => {
                let (first, last) = code_range(node)
                    .zip(code_range(found.last_node))
                    .ok_or(SkipReason::CrossesTag)?;
                Ok(Self { range: first.cover(last), ..site })
            }
            _ if node.start_token().is_some_and(|first| first.kind() == EchoTag) => {
                site.convert_echo_tag(node, template).ok_or(SkipReason::CrossesTag)
            }
            _ => Ok(Self { range: code_range(node).ok_or(SkipReason::CrossesTag)?, ..site }),
        }
    }

    /// Drops the quotes of a replacement for the key of `"$a[key]"`, if it is a literal.
    fn convert_to_bare_key(self, template: &Template) -> Self {
        let root = template.snippet.roots().first().copied();
        let root = root.filter(|root| root.text_range() == self.template_range);
        match root.and_then(find_bare_key) {
            Some(template_range) => {
                Self { template_range, position: self.position.inside(Fit::Braces), ..self }
            }
            None => self,
        }
    }

    /// Turns `${a...}` into `{replacement...}`, which can hold any chain. The `}` stays.
    fn convert_braced_variable(self, found: &Match<'_>) -> Result<Self, SkipReason> {
        if !can_write(found.node, Fit::Braces) {
            return Err(SkipReason::DoesNotFit);
        }
        let (whole, inside) = (found.node.text_range(), self.position.inside(Fit::Braces));
        let (end, position) = match found.name_token {
            Some(name) if is_braced_index(found.node) => {
                (name.text_range().end(), inside.index_base())
            }
            _ => (whole.end() - TextSize::of('}'), inside),
        };
        Ok(Self { range: TextRange::new(whole.start(), end), position, prefix: b"{", ..self })
    }

    /// Keeps the `<?=` of `statement` if the replacement starts with `echo`, and otherwise turns it
    /// into `<?php`. A final `?>` stays.
    fn convert_echo_tag(self, statement: FlatNode<'_>, template: &Template) -> Option<Self> {
        let (tag, terminator) = (statement.start_token()?, statement.end_token()?);
        let is_closed = terminator.kind() == CloseTag;
        let last = if is_closed { terminator.previous_significant()? } else { terminator };
        let end = last.text_range().end();
        let roots = template.snippet.roots();
        let first = roots.first().and_then(|root| root.start_token());
        let is_echo = |it: &phront_php::FlatToken<'_>| {
            it.kind() == EchoKw && it.text_range().start() == self.template_range.start()
        };
        let Some(keyword) = first.filter(is_echo) else {
            let next_byte = statement.tree().source().get(usize::from(end));
            let is_separated = next_byte.is_some_and(u8::is_ascii_whitespace);
            let prefix: &[u8] =
                if self.template_range.is_empty() && is_separated { b"<?php" } else { b"<?php " };
            return Some(Self {
                range: TextRange::new(tag.text_range().start(), end),
                prefix,
                ..self
            });
        };
        let mut template_end = self.template_range.end();
        let rest = TextRange::new(keyword.text_range().end(), template_end);
        let rest = layout::text(&template.snippet.parse, rest).trim_ascii_start();
        let template_start = template_end - layout::size(rest.len());
        if is_closed && roots.len() == 1 && roots[0].text_range().end() == template_end {
            template_end = roots[0].end_token()?.text_range().start();
        }
        Some(Self {
            range: TextRange::new(tag.next_significant()?.text_range().start(), end),
            template_range: TextRange::new(template_start, template_end),
            ..self
        })
    }
}
