//! The macro that defines a kind of diagnostic from a table.

/// A row is: variant, code, first version that reports it, compile phases that detect it, message.
macro_rules! diagnostic_table {
    (
        $(#[$attribute:meta])* $name:ident: $severity:ident;
        $(
            $variant:ident $(($payload:ty))? $({ $($field:ident: $type:ty),* })?
            $code:literal $since:ident $phases:ident $message:literal;
        )*
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum $name {
            $(
                #[doc = concat!("`", $code, "`: ", $message)]
                #[error($message)]
                $variant $(($payload))? $({ $(
                    #[doc = concat!("The `{", stringify!($field), "}` of the message.")]
                    $field: $type
                ),* })?,
            )*
        }

        impl phront_syntax::diagnostic::DiagnosticInfo for $name {
            fn code(&self) -> &'static str {
                match self { $(Self::$variant { .. } => $code,)* }
            }

            fn default_severity(&self) -> phront_syntax::diagnostic::Severity {
                phront_syntax::diagnostic::Severity::$severity
            }
        }

        impl $name {
            /// The code of each variant.
            pub const CODES: &[&str] = &[$($code),*];

            pub(crate) fn since(&self) -> phront_php::PhpVersion {
                match self { $(Self::$variant { .. } => phront_php::PhpVersion::$since,)* }
            }

            pub(crate) fn phases(&self) -> phront_php::version::CompilePhases {
                match self {
                    $(Self::$variant { .. } => phront_php::version::CompilePhases::$phases,)*
                }
            }
        }
    };
}

pub(super) use diagnostic_table;
