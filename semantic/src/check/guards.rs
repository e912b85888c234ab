//! Guards: cheap tests that recognize the common valid forms of a node, so that its check is skipped.
//!
//! A guard reads only the kinds and the extents of nodes and tokens. It never reports an error, and
//! returns `true` for any other form. The scopes that end before its node may still be open.

use phront_syntax::Kind;

use super::prelude::*;

/// Whether a node of `kind` is a value whose elements and properties may not be writable.
pub(super) const fn is_temporary(kind: K) -> bool {
    use K::*;
    matches!(kind, ArrayExpr | StringLiteral | InterpolatedString | ParenExpr | NewExpr | CallExpr)
        || matches!(kind, ConstantExpr | ClassConstantExpr | MagicConstantExpr)
}

/// Whether an expression of `kind` can fold to an array.
pub(super) fn may_fold_to_array(kind: K) -> bool {
    use K::*;
    matches!(
        kind,
        ArrayExpr | ParenExpr | TernaryExpr | CastExpr | BinaryExpr | IndexExpr | ClassConstantExpr
    )
}

/// Whether writing to `variable`, a `VariableExpr`, can be an error.
#[inline(always)]
pub(super) fn is_special_variable(variable: FlatNode<'_>) -> bool {
    matches!(variable.first_token().bytes(), b"$this" | b"$GLOBALS")
}

#[inline(always)]
fn get_first_child(node: FlatNode<'_>) -> Option<FlatNode<'_>> {
    (node.subtree().len() > 1).then(|| node.tree().node(node.index() + 1))
}

/// Whether `child`, the first child of `node`, is its only one.
#[inline(always)]
fn is_only_child(node: FlatNode<'_>, child: FlatNode<'_>) -> bool {
    node.subtree().len() == child.subtree().len() + 1
}

impl<'t> Checker<'t> {
    #[inline(always)]
    fn is_token(&self, index: usize, kind: K) -> bool {
        self.tree.tokens().kind(index) == kind.raw()
    }

    /// For an assignment or an increment. It skips a chain such as `$a->b[0]` or `A::$b[0]`.
    #[inline(always)]
    pub(super) fn may_have_invalid_target(&self, node: FlatNode<'t>) -> bool {
        // In preorder, each link of the chain is followed by its base.
        let mut nodes = node.descendants();
        let Some(mut link) = nodes.nth(1) else { return true };
        if link.kind() == K::VariableExpr {
            return is_special_variable(link);
        }
        for base in nodes {
            match link.kind() {
                K::IndexExpr if !is_only_child(link, base) => {}
                K::PropertyExpr if self.is_token(base.token_indices().end, K::Arrow) => {}
                K::StaticPropertyExpr => return base.kind() != K::Name,
                _ => return true,
            }
            if base.kind() == K::VariableExpr {
                return false;
            }
            link = base;
        }
        true
    }

    /// It skips an `IndexExpr` that has an index in brackets, and whose base is not temporary.
    #[inline(always)]
    pub(super) fn may_be_invalid_element(&self, node: FlatNode<'t>) -> bool {
        get_first_child(node).is_none_or(|base| {
            is_only_child(node, base)
                | is_temporary(base.kind())
                | (self.version == V7_4 && self.is_token(base.token_indices().end, K::LBrace))
        })
    }

    /// It skips an array without an empty item, a spread, a reference or a key that is an array.
    #[inline(always)]
    pub(super) fn may_have_invalid_item(&self, array: FlatNode<'t>) -> bool {
        let tokens = array.token_indices();
        // The opener or the comma before the next item.
        let mut separator = tokens.start + usize::from(self.is_token(tokens.start, K::ArrayKw));
        for item in array.children() {
            let is_valid = match (item.kind(), get_first_child(item)) {
                (K::Spread | K::ReferenceExpr, _) => false,
                (K::KeyedItem, Some(key)) => {
                    let is_scalar_key = match key.kind() {
                        K::ClassConstantExpr => !self.file.has_array_constants,
                        kind => !may_fold_to_array(kind),
                    };
                    is_scalar_key && item.children().all(|it| it.kind() != K::ReferenceExpr)
                }
                _ => true,
            };
            if !is_valid || item.token_indices().start != separator + 1 {
                return true;
            }
            separator = item.token_indices().end;
        }
        // Only the closer may follow.
        tokens.end > separator + 2
    }

    /// It skips a `BinaryExpr` that neither compares nor has a precedence that changed in PHP 8.0.
    #[inline(always)]
    pub(super) fn may_be_misgrouped(&self, node: FlatNode<'t>) -> bool {
        use K::*;
        get_first_child(node).is_none_or(|left| match left.token_after().kind() {
            Dot | DoubleAmpersand | DoublePipe | Pipe | Star | Coalesce => false,
            ShiftLeft | ShiftRight => true,
            _ => left.kind() == BinaryExpr,
        })
    }

    /// It skips a constant that is not `static`, `NAN`, `INF` or possibly an alias of those two.
    #[inline(always)]
    pub(super) fn may_be_special_constant(&self, constant: FlatNode<'t>) -> bool {
        self.starts_with_static(constant)
            || self.file.imports_constants
            || matches!(constant.first_token().bytes(), b"NAN" | b"INF" | b"\\NAN" | b"\\INF")
    }

    #[inline(always)]
    pub(super) fn may_be_special_class_constant(&mut self, access: FlatNode<'t>) -> bool {
        self.file.has_non_finite_constants || self.may_have_invalid_class(access)
    }

    /// For a constant or a call.
    #[inline(always)]
    pub(super) fn starts_with_static(&self, node: FlatNode<'t>) -> bool {
        self.is_token(node.token_indices().start, K::StaticKw)
    }

    /// Before PHP 8.0, it also accepts a call that has an argument other than a variable or a call.
    #[inline(always)]
    pub(super) fn may_be_invalid_call(&self, call: FlatNode<'t>) -> bool {
        use K::*;
        let may_be_value = |argument: FlatNode<'t>| {
            !matches!(
                argument.kind(),
                VariableExpr
                    | IndexExpr
                    | PropertyExpr
                    | CallExpr
                    | MethodCallExpr
                    | StaticCallExpr
            )
        };
        self.starts_with_static(call)
            || (self.version < V8_0
                && call.children().last().is_some_and(|list| list.children().any(may_be_value)))
    }

    #[inline(always)]
    pub(super) fn may_call_reference_method(&self, _: FlatNode<'t>) -> bool {
        self.has_reference_parameters && self.version < V8_0
    }

    /// For `::` and `new`. It skips a named class, and `self` or `static` inside a class.
    #[inline(always)]
    pub(super) fn may_have_invalid_class(&mut self, node: FlatNode<'t>) -> bool {
        match classify_class_name(node) {
            Some(None) => false,
            Some(Some(RelativeClass::Own | RelativeClass::Static)) => {
                self.exit_scopes_before(node.index());
                self.scope.class.is_none()
            }
            Some(Some(RelativeClass::Parent)) | None => true,
        }
    }

    #[inline(always)]
    pub(super) fn may_be_invalid_static_call(&mut self, call: FlatNode<'t>) -> bool {
        self.may_call_reference_method(call) || self.may_have_invalid_class(call)
    }

    /// `new` without arguments needs parentheses in some positions.
    #[inline(always)]
    pub(super) fn may_be_invalid_new(&mut self, node: FlatNode<'t>) -> bool {
        get_first_child(node).is_none_or(|class| is_only_child(node, class))
            || self.may_have_invalid_class(node)
    }
}

/// Whether `access`, a `ClassConstantExpr`, has a class that no constant expression allows.
#[inline]
pub(super) fn may_have_late_bound_class(access: FlatNode<'_>) -> bool {
    !matches!(classify_class_name(access), Some(None | Some(RelativeClass::Own)))
}

/// Returns the relative class that the first child of `node` names, or `Some(None)` if that child
/// names an ordinary class. Returns `None` for a child that needs a closer look.
#[inline(always)]
fn classify_class_name(node: FlatNode<'_>) -> Option<Option<RelativeClass>> {
    let name = get_first_child(node)?;
    if name.kind() != K::Name || name.token_indices().len() != 1 {
        return None;
    }
    let token = name.first_token();
    match token.kind() {
        K::FullyQualifiedName | K::RelativeName => None,
        _ if !matches!(u32::from(token.text_range().len()), 4 | 6) => Some(None),
        _ => Some(RelativeClass::named(token.bytes())),
    }
}
