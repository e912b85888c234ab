//! Scopes, variables and side effects.

use std::cell::{OnceCell, RefCell};

use phront_php::FlatNode;
use phront_php::ast::{AstNode, CallLike, Expr};

use super::SemanticModel;
use crate::bindings::{Bindings, Callee};
use crate::effects::{Effects, EffectsTable};

#[derive(Debug, Default)]
pub(super) struct Cache<'p> {
    bindings: OnceCell<Bindings<'p>>,
    effects: RefCell<EffectsTable>,
}

impl<'p> SemanticModel<'p> {
    /// The file's scopes and variables.
    #[inline]
    pub fn bindings(&self) -> &Bindings<'p> {
        self.bindings.bindings.get_or_init(|| {
            let version = self.parse.options().version;
            Bindings::from_ranges(self.parse.root(), &self.node_ranges, self.names(), version)
        })
    }

    /// The function that `call` runs, if it is a built-in function or the file declares it.
    ///
    /// A method is resolved on `$this`, `self`, `static`, `parent`, a class name and `new`. A name
    /// in a namespace falls back to the global function unless the file declares it there.
    pub fn resolve_callee(&self, call: CallLike<FlatNode<'_>>) -> Option<Callee<'p>> {
        let call = CallLike::cast(self.parse.tree().node(call.syntax().index()))?;
        self.bindings().resolve_callee(call, self.names())
    }

    /// Whether `call` passes its argument at `index` by reference. `None` if the callee is unknown
    /// or an override of it decides that.
    ///
    /// ```
    /// use phront::{Node, ast::flat::CallLike, semantic::SemanticModel};
    ///
    /// let parse = phront::parse(b"<?php preg_match(matches: $a, pattern: $b, subject: $c);");
    /// let call = parse.root().descendants_of::<CallLike>().next().unwrap();
    /// let model = SemanticModel::new(&parse);
    /// assert_eq!(model.is_reference_argument(call, 0), Some(true));
    /// assert_eq!(model.is_reference_argument(call, 2), Some(false));
    /// ```
    pub fn is_reference_argument(
        &self,
        call: CallLike<FlatNode<'p>>,
        index: usize,
    ) -> Option<bool> {
        let version = self.parse.options().version;
        self.bindings().is_reference_argument(call, index, self.names(), version)
    }

    /// Whether `call` runs a function of this file that has the return type `never`.
    pub fn is_never_call(&self, call: CallLike<FlatNode<'p>>) -> bool {
        self.bindings().is_never_call(call, self.names())
    }

    /// What evaluating `expr` may do. Each node is analysed once.
    pub fn effects(&self, expr: Expr<FlatNode<'_>>) -> Effects {
        let node = self.parse.tree().node(expr.syntax().index());
        self.bindings.effects.borrow_mut().get_or_compute(node, self.bindings(), self.names())
    }

    /// Short for [`Effects::may_have_side_effects`] of [`SemanticModel::effects`].
    pub fn may_have_side_effects(&self, expr: Expr<FlatNode<'_>>) -> bool {
        self.effects(expr).may_have_side_effects()
    }
}
