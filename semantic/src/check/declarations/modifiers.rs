//! Which modifiers a declaration can have, and which of them conflict.

use crate::check::prelude::*;

/// A declaration on the flat tree.
pub(crate) trait FlatDeclaration<'t>: FlatAst<'t> + Declaration<FlatNode<'t>> {}

impl<'t, D: FlatAst<'t> + Declaration<FlatNode<'t>>> FlatDeclaration<'t> for D {}

impl<'t> Checker<'t> {
    /// Checks that `declaration` has only `allowed` modifiers, without conflicts. Returns them all.
    #[inline]
    pub(super) fn check_modifiers(
        &mut self,
        declaration: impl FlatDeclaration<'t>,
        allowed: M,
    ) -> M {
        let (mut modifiers, mut count) = (M::empty(), 0);
        for token in declaration.modifier_tokens() {
            (modifiers, count) = (modifiers | token.kind().into(), count + 1);
        }
        // Fast path for one modifier, and for a visibility with `static`.
        let is_simple = count <= 1
            || (count == 2 && modifiers.contains(M::STATIC) && modifiers.intersects(M::VISIBILITY));
        if !is_simple || !allowed.contains(modifiers) {
            self.check_each_modifier(declaration, allowed);
        }
        modifiers
    }

    #[inline(never)]
    fn check_each_modifier(&mut self, declaration: impl FlatDeclaration<'t>, allowed: M) {
        let mut accepted = smallvec::SmallVec::<[(M, TextRange); 8]>::new();
        for token in declaration.modifier_tokens() {
            let modifier = M::from(token.kind());
            let groups = [M::VISIBILITY, M::SET_VISIBILITY, M::ABSTRACT | M::FINAL];
            let group = groups.into_iter().find(|it| it.contains(modifier)).unwrap_or(modifier);
            if !allowed.contains(modifier) {
                // From PHP 8.3 the parser rejects it, also in dead code.
                let is_parse_error = self.version >= V8_3;
                let finding = self.report_token(E::MisplacedModifier, declaration, token);
                if is_parse_error {
                    finding.in_phases(CompilePhases::PARSED);
                }
            } else if let Some(&(first, range)) = accepted.iter().find(|it| group.contains(it.0)) {
                let error =
                    if first == modifier { E::DuplicateModifier } else { E::ConflictingModifier };
                let finding = self.report_token(error, declaration, token);
                finding.with_label(range, "specified here").in_phases(CompilePhases::PARSED);
                if declaration.node().kind() == K::ClassDecl {
                    // PHP 5's grammar allows at most one modifier on a class.
                    finding.since = PhpVersion::OLDEST;
                }
            } else {
                accepted.push((modifier, token.text_range()));
            }
        }
    }

    /// Rejects the `forbidden` modifiers, which PHP's grammar accepts here but its compiler does not.
    pub(super) fn forbid_modifiers(&mut self, declaration: impl FlatDeclaration<'t>, forbidden: M) {
        if let Some(token) = declaration.find_modifier(forbidden) {
            self.report_token(E::MisplacedModifier, declaration, token);
        }
    }

    /// Rejects a modifier in `rejected` if `declaration` also has one in `other`.
    pub(super) fn forbid_combination(
        &mut self,
        declaration: impl FlatDeclaration<'t>,
        rejected: M,
        other: M,
    ) {
        if let Some(token) = declaration.find_modifier(rejected)
            && let Some(other) = declaration.find_modifier(other)
        {
            self.report_token(E::ConflictingModifier, declaration, token)
                .with_label(other.text_range(), "specified here");
        }
    }

    /// Requires `feature` if `declaration` has one of `modifiers`.
    pub(super) fn require_modifier_feature(
        &mut self,
        declaration: impl FlatDeclaration<'t>,
        modifiers: M,
        feature: Feature,
    ) -> Option<&mut Finding> {
        let token = declaration.find_modifier(modifiers)?;
        Some(self.require_feature(feature, declaration)?.at(token.text_range()))
    }
}
