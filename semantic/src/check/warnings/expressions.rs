//! Deprecated operators and interpolation.

use crate::check::guards::may_fold_to_array;
use crate::check::prelude::*;

impl<'t> Checker<'t> {
    pub(crate) fn warn_dollar_interpolation(&mut self, node: DollarInterpolation<'t>) {
        self.warn(W::DollarBraceInterpolation, node);
    }

    pub(crate) fn warn_array_as_variable_name(
        &mut self,
        node: DynamicVariableExpr<'t>,
    ) -> Option<()> {
        let name = node.name().filter(|name| may_fold_to_array(name.kind()))?;
        if self.fold(name.node(), Folding::Code).type_set() == Some(T::ARRAY) {
            self.warn(W::ArrayAsName, name);
        }
        Some(())
    }

    pub(crate) fn warn_backticks(&mut self, node: ShellExpr<'t>) {
        self.warn(W::BacktickOperator, node);
    }

    pub(crate) fn warn_deprecated_cast(&mut self, node: CastExpr<'t>) -> Option<()> {
        let operator = node.operator()?;
        let word = operator.bytes().strip_prefix(b"(")?.strip_suffix(b")")?.trim_ascii();
        let warning = match LowercaseName::new(word).as_bytes() {
            b"unset" if self.version < V8_0 => W::DeprecatedUnsetCast,
            b"real" if self.version < V8_0 => W::NonCanonicalCast("float"),
            _ if self.version < V8_5 => return None,
            b"integer" => W::NonCanonicalCast("int"),
            b"double" => W::NonCanonicalCast("float"),
            b"boolean" => W::NonCanonicalCast("bool"),
            b"binary" => W::NonCanonicalCast("string"),
            _ => return None,
        };
        self.warn(warning, node).at(operator.text_range());
        Some(())
    }

    /// Warns about `$a{0}` in PHP 7.4.
    pub(crate) fn warn_brace_offset(&mut self, node: IndexExpr<'t>) -> Option<()> {
        let open = node.open().filter(|open| open.kind() == K::LBrace)?;
        let braces = open.text_range().cover_offset(node.text_range().end());
        self.warn(W::DeprecatedBraceOffset, node).at(braces);
        Some(())
    }

    /// Warns in PHP 7.4 if PHP 8.0 groups `node` differently.
    pub(crate) fn warn_concatenation_precedence(&mut self, node: BinaryExpr<'t>) -> Option<()> {
        let operator = node.operator()?;
        let operands = match operator.kind() {
            K::Plus | K::Minus => [node.left(), None],
            K::ShiftLeft | K::ShiftRight => [node.left(), node.right()],
            _ => return None,
        };
        let concatenations = operands.into_iter().filter_map(|operand| {
            let Expr::BinaryExpr(operand) = operand? else { return None };
            let dot = operand.operator().filter(|it| it.kind() == K::Dot)?;
            Some((dot, self.fold(operand.node(), Folding::Constant) != Folded::Dynamic))
        });
        let (dot, is_constant) = concatenations.min_by_key(|&(_, is_constant)| is_constant)?;
        let finding = self.warn(W::ConcatenationPrecedence(to_text(operator.bytes())), node);
        finding.at(operator.text_range()).with_label(dot.text_range(), "the concatenation");
        // In an array item, folding replaces the concatenation before `node` is compiled.
        finding.suppressing_phases.set(CompilePhases::FOLDED, is_constant);
        Some(())
    }
}
