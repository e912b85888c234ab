//! Brackets, and the comma-separated lists in them.

use std::iter::Peekable;

use phront_php::{Feature, FlatNode, SyntaxKind as K};
use phront_syntax::Node;

use super::Formatter;
use super::style::Alignment;
use crate::TrailingCommas;
use crate::document::{Fit, GroupId, Indent, Line};

/// The size of an array with two keyed items.
const MIN_HUGGED_NODE_COUNT: usize = 7;

/// Whether the closing bracket of a list starts a line.
#[derive(Clone, Copy)]
pub(super) enum CloserPosition {
    SameLine,
    OwnLine,
    /// On its own line if the group breaks.
    InGroup(GroupId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CommaPolicy {
    Keep,
    Remove,
    /// Present exactly if the closing bracket starts a line.
    Multiline,
}

/// The layout of one list.
#[derive(Clone, Copy)]
struct ListLayout {
    /// The index of the closing bracket.
    close: usize,
    closer: CloserPosition,
    /// Whether the author broke the list.
    is_broken: bool,
    is_open_broken: bool,
    has_item_per_line: bool,
    is_padded: bool,
}

impl<'a> Formatter<'a> {
    /// Formats the next token and its closing bracket, around `content`.
    #[inline]
    pub(super) fn format_brackets(
        &mut self,
        is_open_broken: bool,
        is_close_broken: bool,
        content: impl FnOnce(&mut Self),
    ) {
        let layout = ListLayout {
            close: 0,
            closer: if is_close_broken {
                CloserPosition::OwnLine
            } else {
                CloserPosition::SameLine
            },
            is_broken: is_open_broken || is_close_broken,
            is_open_broken,
            has_item_per_line: false,
            is_padded: self.style.pads_brackets,
        };
        self.copy_token();
        self.begin_list(layout);
        content(self);
        self.end_list(layout);
        self.copy_token();
    }

    /// Formats the list of `node` from the next token, its opening bracket, to the one at `close`.
    pub(super) fn format_list(&mut self, node: FlatNode<'a>, close: usize) {
        let (kind, open) = (node.kind(), self.cursor);
        let hugging_group = self.hugging_group.take();
        let is_shortened = kind == K::ArrayExpr && self.is_at(K::ArrayKw) && self.shorten_array();
        if !is_shortened {
            if self.is_at(K::ArrayKw) {
                self.write_token();
            }
            self.copy_token();
        }
        if self.cursor == close && !self.has_trivia() {
            self.last_closer = CloserPosition::SameLine;
        } else {
            if let Some(group) = hugging_group {
                self.document.measure_up_to_here(group);
            }
            let items = || node.children().skip_while(move |it| it.token_indices().start < open);
            let layout = self.choose_layout(node, items(), close);
            self.begin_list(layout);
            self.format_list_items(node, items().peekable(), layout);
            self.end_list(layout);
            self.last_closer = layout.closer;
        }
        if is_shortened { self.replace_token(b"]") } else { self.copy_token() }
    }

    /// Writes the next two tokens, `array(`, as `[` if the style and the PHP version allow it.
    fn shorten_array(&mut self) -> bool {
        let is_shortened = self.style.shortens_arrays
            && !self.has_comment_before(self.cursor + 1)
            && self.supports(Feature::ShortArray);
        if is_shortened {
            self.replace_token(b"[");
            self.advance();
        }
        is_shortened
    }

    /// Decides the layout of the list whose opening bracket was just written, and begins its group.
    #[inline]
    fn choose_layout(
        &mut self,
        node: FlatNode<'a>,
        mut items: impl Iterator<Item = FlatNode<'a>>,
        close: usize,
    ) -> ListLayout {
        let kind = node.kind();
        let is_array = matches!(kind, K::ArrayExpr | K::ListExpr);
        let is_match = kind == K::MatchExpr;
        let (is_open_broken, is_close_broken) =
            (self.is_broken_before(self.cursor), self.is_broken_before(close));
        let is_broken = !self.is_single_line
            && (is_match
                || self.is_broken_between_items(self.cursor)
                || items.any(|item| self.is_broken_between_items(item.token_indices().end)));
        let is_expanded = is_broken && (self.style.expands_lists || is_match);
        let fit = match kind {
            K::ParameterList => Fit::AllLines,
            K::ArrayExpr | K::ArgumentList => self.style.list_fit,
            _ => Fit::FirstLine,
        };
        let can_break = self.can_wrap() || fit == Fit::AllLines && !self.is_single_line;
        let closer = if is_expanded || is_broken && is_close_broken {
            CloserPosition::OwnLine
        } else if !is_broken && can_break && self.cursor < close && kind != K::AttributeGroup {
            let indent = Indent::FromLine(self.indent_width);
            CloserPosition::InGroup(self.document.begin_group(fit, indent))
        } else {
            CloserPosition::SameLine
        };
        ListLayout {
            close,
            closer,
            is_broken,
            is_open_broken: is_expanded || is_broken && is_open_broken,
            has_item_per_line: match is_array {
                true => self.style.expands_arrays,
                false => is_expanded && kind != K::UseDecl,
            },
            is_padded: is_match || self.style.pads_brackets && kind != K::AttributeGroup,
        }
    }

    /// Whether the author broke the line before the token at `index`, or after any commas from there on.
    #[inline]
    fn is_broken_between_items(&self, mut index: usize) -> bool {
        while !self.is_broken_before(index) {
            if self.get_kind(index) != K::Comma {
                return false;
            }
            index += 1;
        }
        true
    }

    /// Writes what follows the opening bracket.
    #[inline]
    fn begin_list(&mut self, layout: ListLayout) {
        if layout.is_broken {
            let columns = if layout.is_open_broken { self.indent_width } else { 0 };
            self.document.begin_indent(Indent::FromLine(columns));
        }
        match layout.closer {
            CloserPosition::InGroup(_) => self.line(layout.get_edge_line(), 0),
            _ if layout.is_open_broken && self.cursor != layout.close => self.break_edge_line(),
            _ => self.space_if(layout.is_padded),
        }
    }

    /// Writes what precedes the closing bracket.
    #[inline]
    fn end_list(&mut self, layout: ListLayout) {
        let item_offset = layout.get_item_offset(self.level());
        self.write_comments(Some(item_offset), None);
        match layout.closer {
            CloserPosition::SameLine => self.space_if(layout.is_padded),
            CloserPosition::OwnLine => self.line(Line::Hard(0), item_offset - self.level()),
            CloserPosition::InGroup(_) => {
                self.line(layout.get_edge_line(), -self.level());
                self.document.end_group();
            }
        }
        if layout.is_broken {
            self.document.end_indent();
        }
    }

    #[inline]
    fn format_list_items(
        &mut self,
        node: FlatNode<'a>,
        mut items: Peekable<impl Iterator<Item = FlatNode<'a>>>,
        layout: ListLayout,
    ) {
        let (kind, offset) = (node.kind(), layout.get_item_offset(self.level()));
        let group = match layout.closer {
            CloserPosition::InGroup(group) => Some(group),
            _ => None,
        };
        let is_number =
            |item: FlatNode<'_>| matches!(item.kind(), K::IntegerLiteral | K::FloatLiteral);
        let is_filled = self.can_wrap()
            && !layout.has_item_per_line
            && (layout.is_broken || kind == K::ArrayExpr && node.children().all(is_number));
        let (alignment_start, mut is_aligned) = (self.aligned_operators.len(), true);
        let (mut starts_line, mut is_in_fill_item) = (layout.is_open_broken, false);
        while self.cursor < layout.close {
            // An item that destructuring skips has no node.
            let item = items.next_if(|item| item.token_indices().start == self.cursor);
            if let Some(item) = item {
                let is_last = item.token_indices().end + 1 >= layout.close;
                if starts_line || group.is_some() && self.style.alignment == Alignment::Always {
                    self.set_alignment_target(item, group);
                } else {
                    is_aligned = false;
                }
                if is_last && kind == K::ArgumentList && self.can_hug(node, item) {
                    self.hugging_group = group;
                }
                self.format_child(node, item);
            }
            if std::mem::take(&mut is_in_fill_item) {
                self.document.end_group();
            }
            if let Some(last) = item.filter(|_| self.cursor + 1 >= layout.close) {
                self.format_trailing_comma(node, last, layout);
                break;
            }

            let is_broken = item.is_some() && self.is_broken_before(self.cursor)
                || self.is_broken_before(self.cursor + 1);
            let is_comma_first = self.write_comma(layout.is_broken);
            starts_line =
                !is_comma_first && (is_broken || layout.is_broken && layout.has_item_per_line);
            if self.cursor == layout.close {
                break;
            } else if starts_line {
                self.break_line(0, self.style.max_blank_lines, offset);
            } else if is_filled && !is_comma_first {
                self.begin_fill_item(Line::SoftOrSpace, offset);
                is_in_fill_item = true;
            } else if group.is_some() {
                self.line(Line::SoftOrSpace, 0);
            } else {
                self.space();
            }
        }
        if is_aligned {
            self.align_operators(alignment_start, true);
        }
        self.aligned_operators.truncate(alignment_start);
    }

    /// Whether the brackets of `argument`, the last of `list`, break before those of the list. A short array
    /// among other arguments stays on one line instead.
    #[inline]
    fn can_hug(&self, list: FlatNode<'_>, argument: FlatNode<'_>) -> bool {
        let is_only_argument = argument.index() == list.index() + 1;
        let min_node_count = if is_only_argument { 2 } else { MIN_HUGGED_NODE_COUNT };
        self.style.list_fit == Fit::FirstLine
            && argument.kind() == K::ArrayExpr
            && argument.subtree().len() >= min_node_count
    }

    /// Writes the next token, a comma. Returns whether it starts the line of the next item, as it must
    /// after a heredoc in old versions of PHP.
    #[inline]
    fn write_comma(&mut self, is_list_broken: bool) -> bool {
        if !is_list_broken || self.get_gap(self.cursor).is_empty() {
            self.copy_token();
            return false;
        }
        if !self.has_trivia() && self.keeps_line_break && self.supports(Feature::FlexibleHeredoc) {
            self.keeps_line_break = false;
        }
        let starts_line = self.keeps_line_break
            && self.get_kind(self.cursor - 1) == K::HeredocEnd
            && self.is_broken_before(self.cursor);
        self.write_token_before_comments();
        starts_line && !self.is_broken_before(self.cursor)
    }

    /// Adds, keeps or removes the comma after the `last` item of `list`.
    #[inline]
    fn format_trailing_comma(
        &mut self,
        list: FlatNode<'_>,
        last: FlatNode<'_>,
        layout: ListLayout,
    ) {
        let has_comma = self.cursor < layout.close;
        if !has_comma && matches!(layout.closer, CloserPosition::SameLine) {
            return;
        }
        let policy = self.choose_comma_policy(list, last);
        if has_comma {
            let is_kept = policy == CommaPolicy::Keep
                || policy == CommaPolicy::Multiline
                    && matches!(layout.closer, CloserPosition::OwnLine)
                || self.keeps_line_break && self.is_broken_before(self.cursor)
                || self.has_trivia();
            if is_kept {
                let ends_line = matches!(layout.closer, CloserPosition::OwnLine);
                self.write_comma(ends_line && policy != CommaPolicy::Remove);
                return;
            }
            self.advance();
        }
        match layout.closer {
            _ if policy != CommaPolicy::Multiline => {}
            CloserPosition::SameLine => {}
            CloserPosition::OwnLine => self.insert(b","),
            CloserPosition::InGroup(group) => self.document.if_broken(group, |it| it.text(b",")),
        }
    }

    #[inline]
    fn choose_comma_policy(&self, list: FlatNode<'_>, last: FlatNode<'_>) -> CommaPolicy {
        let previous = self.get_kind(list.token_indices().start.saturating_sub(1));
        let feature = match list.kind() {
            // A comma changes what `exit` and `clone` are, and none can follow `...`.
            K::ArgumentList if matches!(previous, K::ExitKw | K::CloneKw) => {
                return CommaPolicy::Keep;
            }
            _ if last.kind() == K::VariadicPlaceholder => return CommaPolicy::Keep,
            // Without its comma, `f(string,)` is a cast.
            _ if last.kind() == K::ConstantExpr
                && self.is_at(K::Comma)
                && list.subtree().len() == 3 =>
            {
                return CommaPolicy::Keep;
            }
            K::ArrayExpr | K::MatchExpr => None,
            K::ArgumentList | K::IssetExpr | K::UnsetStmt => {
                Some(Feature::TrailingCommaInArguments)
            }
            K::ParameterList => Some(Feature::TrailingCommaInParameters),
            K::CaptureList => Some(Feature::TrailingCommaInCaptures),
            K::UseDecl => Some(Feature::TrailingCommaInImports),
            _ => return CommaPolicy::Keep,
        };
        let is_supported = || {
            let is_after_heredoc = self.get_kind(self.cursor - 1) == K::HeredocEnd;
            let mut features =
                feature.into_iter().chain(is_after_heredoc.then_some(Feature::FlexibleHeredoc));
            features.all(|feature| self.supports(feature))
        };
        match self.options.trailing_commas {
            TrailingCommas::Never => CommaPolicy::Remove,
            TrailingCommas::Multiline if is_supported() => CommaPolicy::Multiline,
            TrailingCommas::Arrays if feature.is_none() && is_supported() => CommaPolicy::Multiline,
            _ => CommaPolicy::Keep,
        }
    }
}

impl ListLayout {
    /// The line directly inside each bracket of a list that is a group.
    #[inline]
    fn get_edge_line(self) -> Line {
        if self.is_padded { Line::SoftOrSpace } else { Line::Soft }
    }

    /// The offset of a line that starts with an item. `level` is the width of one level.
    #[inline]
    fn get_item_offset(self, level: i16) -> i16 {
        if self.is_broken && !self.is_open_broken { level } else { 0 }
    }
}
