//! The PHP releases that can be targeted.

use std::fmt;
use std::str::FromStr;

macro_rules! versions {
    ($($variant:ident $text:literal)*) => {
        /// A PHP release, by major and minor number. Older ones compare less.
        ///
        /// ```
        /// # use phront_lexer::PhpVersion;
        /// let version: PhpVersion = "7.4".parse()?;
        /// assert!(version < PhpVersion::V8_0);
        /// assert_eq!(version.to_string(), "7.4");
        /// # Ok::<(), phront_lexer::UnknownVersion>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum PhpVersion {
            $(#[doc = concat!("PHP ", $text, ".")] $variant,)*
        }

        impl PhpVersion {
            /// Every version, oldest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The version as it is written, such as `"8.1"`.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

versions! {
    V5_2 "5.2"  V5_3 "5.3"  V5_4 "5.4"  V5_5 "5.5"  V5_6 "5.6"
    V7_0 "7.0"  V7_1 "7.1"  V7_2 "7.2"  V7_3 "7.3"  V7_4 "7.4"
    V8_0 "8.0"  V8_1 "8.1"  V8_2 "8.2"  V8_3 "8.3"  V8_4 "8.4"  V8_5 "8.5"  V8_6 "8.6"
}

impl PhpVersion {
    /// The oldest supported version.
    pub const OLDEST: Self = Self::ALL[0];
    /// The newest supported version, which is the default.
    pub const NEWEST: Self = Self::ALL[Self::ALL.len() - 1];
}

impl Default for PhpVersion {
    fn default() -> Self {
        Self::NEWEST
    }
}

impl fmt::Display for PhpVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl FromStr for PhpVersion {
    type Err = UnknownVersion;

    fn from_str(text: &str) -> Result<Self, UnknownVersion> {
        let known = Self::ALL.iter().copied().find(|version| version.as_str() == text);
        known.ok_or_else(|| UnknownVersion { text: text.to_owned() })
    }
}

/// Text that names no [`PhpVersion`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown PHP version {text:?}: expected a major and a minor number, from {} to {}",
    PhpVersion::OLDEST,
    PhpVersion::NEWEST
)]
pub struct UnknownVersion {
    /// The text that was parsed.
    pub text: String,
}
