//! The layout rules in which the presets differ.

use crate::Preset;
use crate::document::Fit;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// `f( $a )`
    pub pads_brackets: bool,
    /// `! $a`. `None` keeps what the author wrote.
    pub has_space_after_not: Option<bool>,
    /// `if ($a) :`
    pub has_space_before_colon: bool,
    /// `$a . $b`, as opposed to `$a.$b`
    pub has_spaced_concat: bool,
    /// `fn ($a)`. `None` keeps what the author wrote.
    pub has_space_after_fn: Option<bool>,
    /// Whether the `{` of a class or function starts a line.
    pub has_next_line_braces: bool,
    /// The same for an anonymous class.
    pub has_next_line_anonymous_braces: bool,
    /// `function f() {}`. `None` keeps what the author wrote.
    pub collapses_empty_bodies: Option<bool>,
    /// Whether a list that the author broke anywhere gets line breaks inside both brackets, and one
    /// after each argument or parameter.
    pub expands_lists: bool,
    /// Whether such an array gets one item on each line.
    pub expands_arrays: bool,
    /// `AllLines` if a multi-line item breaks the arguments or the array that it is in.
    pub list_fit: Fit,
    /// Whether a multi-line condition is on lines of its own, between its parentheses.
    pub expands_conditions: bool,
    /// Whether a chain that is too long also breaks before its first call.
    pub breaks_before_first_call: bool,
    /// Whether continuation lines keep their exact distance from the first line, instead of being
    /// indented by whole levels.
    pub keeps_continuation_columns: bool,
    pub alignment: Alignment,
    pub max_blank_lines: u8,
    /// Whether blank lines directly inside the braces of a block are kept.
    pub keeps_edge_blank_lines: bool,
    /// Whether blank lines separate the parts of the file header, trait imports and methods.
    pub inserts_blank_lines: bool,
    /// `[]` for `array()`
    pub shortens_arrays: bool,
    /// `new A()` for `new A`
    pub adds_new_parentheses: bool,
}

/// The alignment of `=` and `=>` on consecutive lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alignment {
    Never,
    /// Where the author aligned them.
    Preserve,
    Always,
}

impl From<Preset> for Style {
    fn from(preset: Preset) -> Self {
        const PER_CS: Style = Style {
            pads_brackets: false,
            has_space_after_not: Some(false),
            has_space_before_colon: false,
            has_spaced_concat: true,
            has_space_after_fn: Some(false),
            has_next_line_braces: true,
            has_next_line_anonymous_braces: false,
            collapses_empty_bodies: Some(true),
            expands_lists: true,
            expands_arrays: false,
            list_fit: Fit::FirstLine,
            expands_conditions: true,
            breaks_before_first_call: true,
            keeps_continuation_columns: false,
            alignment: Alignment::Preserve,
            max_blank_lines: 1,
            keeps_edge_blank_lines: false,
            inserts_blank_lines: true,
            shortens_arrays: true,
            adds_new_parentheses: true,
        };
        match preset {
            Preset::PerCs => PER_CS,
            Preset::Psr12 => Self {
                has_space_after_not: None,
                has_space_before_colon: true,
                has_space_after_fn: None,
                collapses_empty_bodies: Some(false),
                max_blank_lines: 2,
                shortens_arrays: false,
                ..PER_CS
            },
            Preset::Laravel => Self {
                has_space_after_not: Some(true),
                has_spaced_concat: false,
                has_space_after_fn: Some(true),
                has_next_line_anonymous_braces: true,
                collapses_empty_bodies: None,
                expands_lists: false,
                expands_conditions: false,
                breaks_before_first_call: false,
                keeps_continuation_columns: true,
                alignment: Alignment::Never,
                adds_new_parentheses: false,
                ..PER_CS
            },
            Preset::WordPress => Self {
                pads_brackets: true,
                has_space_before_colon: true,
                has_space_after_not: Some(true),
                has_space_after_fn: Some(true),
                has_next_line_braces: false,
                collapses_empty_bodies: None,
                expands_arrays: true,
                list_fit: Fit::AllLines,
                expands_conditions: false,
                keeps_continuation_columns: true,
                alignment: Alignment::Always,
                max_blank_lines: 2,
                keeps_edge_blank_lines: true,
                inserts_blank_lines: false,
                shortens_arrays: false,
                ..PER_CS
            },
        }
    }
}
