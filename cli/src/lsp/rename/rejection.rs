//! Why a rename is rejected.

use phront::{FlatNode, Node, TextRange};

pub struct Rejection {
    pub reason: Reason,
    /// The code that causes it.
    pub range: Option<TextRange>,
}

#[derive(Debug, thiserror::Error)]
pub enum Reason {
    #[error("there is no variable, private member or import at this position")]
    NoSymbol,
    #[error("only variables, private members and imports have all their references in one file")]
    NotLocal,
    #[error("the file has a syntax error")]
    SyntaxError,
    #[error("`{0}` is not a valid name")]
    InvalidName(String),
    #[error("PHP gives the name `{0}` a special meaning")]
    SpecialName(String),
    #[error("the new name is already in use")]
    Collision,
    #[error("the result has an error: {0}")]
    NewError(String),
    #[error("the new name would be parsed as other syntax")]
    ChangedSyntax,
    #[error("`global` binds a variable by its name")]
    Global,
    #[error("`compact` uses the name as an array key")]
    Compact,
    #[error("a string has the old or the new name")]
    NameInString,
    #[error("`{0}` may use the name at run time")]
    DynamicAccess(String),
    #[error("the class of the receiver in `{0}` is unknown")]
    UnknownReceiver(String),
    #[error("the call `{0}` may pass the parameter as a named argument")]
    NamedArgument(String),
    #[error("a trait shares private members with the class that uses it")]
    Trait,
    #[error("{0}; `phront lsp --unsafe` allows this")]
    OtherFiles(Risk),
}

/// How code in another file can depend on the name.
#[derive(Debug, thiserror::Error)]
pub enum Risk {
    #[error("other files can access a top-level variable")]
    TopLevelVariable,
    #[error("other files can pass the parameter as a named argument")]
    NamedArgument,
    #[error("`{0}` is in another file, and may use the old or the new name")]
    UnknownAncestor(String),
    #[error("a subclass can redeclare a member that is accessed with late static binding")]
    LateStaticBinding,
    #[error("the reader of an attribute or annotation can use the name by reflection")]
    Reflection,
}

impl Reason {
    pub fn reject(self) -> Result<(), Rejection> {
        Err(self.into())
    }

    pub fn reject_at(self, range: TextRange) -> Result<(), Rejection> {
        Err(Rejection { reason: self, range: Some(range) })
    }
}

impl From<Reason> for Rejection {
    fn from(reason: Reason) -> Self {
        Self { reason, range: None }
    }
}

/// Rejects with the `reason` that quotes the start of `node`.
pub fn reject_node(reason: fn(String) -> Reason, node: FlatNode<'_>) -> Result<(), Rejection> {
    const MAX_QUOTE_LEN: usize = 60;
    let text = node.text_lossy();
    let quoted =
        String::from_iter(text.chars().take_while(|it| !it.is_control()).take(MAX_QUOTE_LEN));
    let ellipsis = if quoted.len() < text.len() { "…" } else { "" };
    reason(quoted + ellipsis).reject_at(node.text_range())
}
