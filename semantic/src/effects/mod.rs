//! Side effects of expressions.
//!
//! The analysis is conservative and knows no types: any variable may hold an object with magic
//! methods, and any function that is not a known pure built-in may do anything.
//!
//! ```
//! use phront::Node;
//! use phront::ast::Expr;
//! use phront::semantic::SemanticModel;
//! use phront::semantic::effects::Effects;
//!
//! let parse = phront::parse(b"<?php $a === 1 ? $b->c : null;");
//! let expr = parse.root().descendants_of::<Expr<_>>().next().unwrap();
//! let effects = SemanticModel::new(&parse).effects(expr);
//! assert_eq!(effects, Effects::READ | Effects::IMPLICIT_CALL | Effects::ERROR);
//! assert!(effects.may_have_side_effects() && !effects.has_explicit_side_effects());
//! ```

mod operations;

use phront_php::FlatNode;
use phront_php::ast::{AstNode, CallLike, FunctionLike};
use phront_syntax::Node;

pub(crate) use self::operations::get_own_effects;
use crate::bindings::{Access, Bindings, Callee};
use crate::names::Names;

bitflags::bitflags! {
    /// What evaluating an expression may do. The empty set is a constant.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Effects: u8 {
        /// Reads a variable, a property or a constant, so a side effect elsewhere can change its
        /// value. Whether the variable is defined is a question for the data flow.
        const READ = 1;
        /// Assigns, or makes a reference to, a variable, element or property.
        const WRITE = 1 << 1;
        /// Runs arbitrary code: a call, `new`, `clone`, `include`, `eval`, `|>` or backticks.
        const CALL = 1 << 2;
        /// `print`
        const OUTPUT = 1 << 3;
        /// Leaves or suspends the function: `throw`, `exit` or `yield`.
        const CONTROL = 1 << 4;
        /// Runs user code if an operand is an object: `__get`, `__isset`, `__toString`, a property
        /// hook, `ArrayAccess`, `Countable`, an iterator or a destructor.
        const IMPLICIT_CALL = 1 << 5;
        /// PHP may warn or throw an `Error`, as for a division by zero or an undefined key, or may
        /// autoload a class.
        const ERROR = 1 << 6;
        /// Creates an object, so two evaluations have different results.
        const NEW_OBJECT = 1 << 7;
    }
}

impl Effects {
    /// Whether other code may be able to tell that the expression was evaluated, unless PHP reports
    /// an error for it. This includes magic methods.
    pub fn may_have_side_effects(self) -> bool {
        self.has_explicit_side_effects() || self.contains(Self::IMPLICIT_CALL)
    }

    /// Like [`Effects::may_have_side_effects`], but assumes that magic methods have none.
    pub fn has_explicit_side_effects(self) -> bool {
        self.intersects(Self::WRITE | Self::CALL | Self::OUTPUT | Self::CONTROL)
    }
}

/// The effects of the nodes that were asked for and of their descendants, by node index.
#[derive(Debug, Default)]
pub(crate) struct EffectsTable(Vec<Option<Effects>>);

impl EffectsTable {
    /// Returns the effects of `root`, those of its operands included.
    pub(crate) fn get_or_compute<'p>(
        &mut self,
        root: FlatNode<'p>,
        bindings: &Bindings<'p>,
        names: &Names<FlatNode<'p>>,
    ) -> Effects {
        self.0.resize(root.tree().node_count(), None);
        let (mut pending, mut indices) = (Vec::new(), root.subtree());
        while let Some(node) = indices.next().map(|index| root.tree().node(index)) {
            match self.0[node.index()] {
                Some(_) => indices.start = node.subtree().end,
                None => pending.push(node),
            }
        }
        for node in pending.into_iter().rev() {
            self.0[node.index()] = Some(self.combine_effects(node, bindings, names));
        }
        self.get(root)
    }

    fn get(&self, node: FlatNode<'_>) -> Effects {
        self.0[node.index()].unwrap_or_default()
    }

    /// The table must have the children of `node`.
    fn combine_effects<'p>(
        &self,
        node: FlatNode<'p>,
        bindings: &Bindings<'p>,
        names: &Names<FlatNode<'p>>,
    ) -> Effects {
        let mut effects = get_own_effects(node);
        if let Some(call) = CallLike::cast(node) {
            if call.argument_list().is_some_and(|list| list.has_placeholder()) {
                effects = Effects::NEW_OBJECT | Effects::ERROR;
            } else if let Some(Callee::Builtin(function)) = bindings.resolve_callee(call, names) {
                effects = operations::get_pure_function_effects(function.name()).unwrap_or(effects);
            }
        }
        let operands = match FunctionLike::cast(node) {
            Some(FunctionLike::ClosureExpr(closure)) => {
                closure.capture_list().map_or(Effects::empty(), |it| self.get(*it.syntax()))
            }
            Some(_) => Effects::empty(),
            None => node.children().fold(Effects::empty(), |all, it| all | self.get(it)),
        };
        if !(effects | operands).intersects(Effects::READ | Effects::CALL | Effects::NEW_OBJECT) {
            // No operand can be an object.
            effects -= Effects::IMPLICIT_CALL;
        }
        if bindings.occurrences_at(node).any(|it| it.access() == Access::Reference) {
            effects |= Effects::WRITE;
        }
        effects | operands
    }
}
