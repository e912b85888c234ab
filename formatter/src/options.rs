//! The settings that a user chooses.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

/// A name that is not one of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown value `{name}`; expected `{}`", expected.join("`, `"))]
pub struct UnknownName {
    /// The name that was given.
    pub name: String,
    /// The names of the option's values.
    pub expected: &'static [&'static str],
}

/// Defines an enum whose variants have names in configuration files.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$meta:meta])* $variant:ident $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$meta])* $variant,)*
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            /// The name of each value, as `FromStr` reads it and `Display` writes it.
            pub const NAMES: &[&str] = &[$($text),*];
        }

        impl FromStr for $name {
            type Err = UnknownName;

            fn from_str(name: &str) -> Result<Self, UnknownName> {
                match name {
                    $($text => Ok(Self::$variant),)*
                    _ => Err(UnknownName { name: name.into(), expected: Self::NAMES }),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }
    };
}

named_enum! {
    /// A coding standard.
    Preset {
        /// PHP-FIG's PER Coding Style.
        #[default]
        PerCs "per-cs",
        /// PSR-12, as PHP_CodeSniffer checks it.
        Psr12 "psr-12",
        /// The style of the Laravel framework.
        Laravel "laravel",
        /// The WordPress coding standards.
        WordPress "wordpress",
    }
}

named_enum! {
    /// The character that indents lines.
    IndentStyle {
        /// Spaces.
        #[default]
        Space "space",
        /// One tab for each level.
        Tab "tab",
    }
}

named_enum! {
    /// The line ending of code and comments. Those in strings and HTML never change.
    LineEnding {
        /// The first one in the file's code, or `\n` if it has none.
        #[default]
        Auto "auto",
        /// `\n`
        Lf "lf",
        /// `\r\n`
        Crlf "crlf",
    }
}

named_enum! {
    /// The quotes of a one-line string whose content means the same in both kinds.
    Quotes {
        /// As written.
        #[default]
        Preserve "preserve",
        /// `'a'`
        Single "single",
        /// `"a"`
        Double "double",
    }
}

named_enum! {
    /// Which lists get a comma after their last item when their closing bracket starts a line. Such a
    /// list loses that comma when it is on one line. Other lists keep what the author wrote.
    TrailingCommas {
        /// All lists for which the project's oldest PHP allows it.
        #[default]
        Multiline "multiline",
        /// Arrays and `match`.
        Arrays "arrays",
        /// No list.
        Preserve "preserve",
        /// No list, and existing trailing commas are removed.
        Never "never",
    }
}

/// How to format. Start from a [`Preset`], and end a literal with `..`, since fields may be added.
///
/// ```
/// use phront::format::{FormatOptions, Preset};
///
/// let options = FormatOptions { line_width: Some(100), ..Preset::Laravel.into() };
/// assert_eq!(options.indent_width.get(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FormatOptions {
    /// The standard that decides everything for which there is no other field.
    pub preset: Preset,
    /// The number of columns at which code is broken, or `None` for no limit.
    pub line_width: Option<u16>,
    /// Spaces or tabs.
    pub indent_style: IndentStyle,
    /// The number of columns of one level of indentation, and of a tab.
    pub indent_width: NonZero<u8>,
    /// The line ending.
    pub line_ending: LineEnding,
    /// The quotes of simple strings.
    pub quotes: Quotes,
    /// Where trailing commas are added.
    pub trailing_commas: TrailingCommas,
}

impl From<Preset> for FormatOptions {
    fn from(preset: Preset) -> Self {
        let defaults = Self {
            preset,
            line_width: Some(120),
            indent_style: IndentStyle::Space,
            indent_width: const { NonZero::new(4).unwrap() },
            line_ending: LineEnding::Auto,
            quotes: Quotes::Preserve,
            trailing_commas: TrailingCommas::Multiline,
        };
        let framework =
            Self { quotes: Quotes::Single, trailing_commas: TrailingCommas::Arrays, ..defaults };
        match preset {
            Preset::PerCs => defaults,
            Preset::Psr12 => Self { trailing_commas: TrailingCommas::Preserve, ..defaults },
            Preset::Laravel => framework,
            Preset::WordPress => {
                Self { line_width: None, indent_style: IndentStyle::Tab, ..framework }
            }
        }
    }
}

impl Default for FormatOptions {
    fn default() -> Self {
        Preset::default().into()
    }
}
