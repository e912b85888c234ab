//! The phases in which PHP's compiler processes a node.

bitflags::bitflags! {
    /// A set of phases of PHP's compiler. It skips code behind a constant condition, so an error
    /// counts only if the phase that detects it processes the node.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct CompilePhases: u8 {
        /// The parser, which processes every node that is not near a syntax error.
        const PARSED = 1;
        /// Constant folding.
        const FOLDED = 1 << 1;
        /// Compilation to opcodes.
        const COMPILED = 1 << 2;
        /// Validation of what remains of a constant expression after folding.
        const CONSTANT = 1 << 3;
        /// Set on every node, also near a syntax error.
        const RECOVERED = 1 << 4;

        /// Folded or compiled to opcodes.
        const EVALUATED = Self::FOLDED.bits() | Self::COMPILED.bits();
        /// Not removed by folding.
        const SURVIVES = Self::COMPILED.bits() | Self::CONSTANT.bits();
    }
}
