//! The pass over the tree, and the table of checks by node kind.
//!
//! Few nodes can have an error, so two filters precede the checks. A branch-free prefilter selects
//! nodes by their kind and that of their first child. A [guard](super::guards) then skips the
//! common valid forms of a selected node.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};
use phront_php::version::{FeatureDetector, Trigger};
use phront_php::{FlatNode, PhpVersion, SyntaxKind as K};
use phront_syntax::{Node, Tree};

use super::Checker;
use super::guards::is_temporary;

/// Per-node flags. A node is selected if it has a flag in the trigger mask of its kind.
type NodeFlags = u8;

const ALWAYS: NodeFlags = 1;
const BEFORE_PHP_8: NodeFlags = 1 << 1;
const PHP_7_4: NodeFlags = 1 << 2;
const BINARY_FIRST: NodeFlags = 1 << 3;
const TERNARY_FIRST: NodeFlags = 1 << 4;
const TEMPORARY_FIRST: NodeFlags = 1 << 5;
/// These two select a node for its version detector: see [`Trigger`].
const DETECT_ALWAYS: NodeFlags = 1 << 6;
const DETECT_OPERAND: NodeFlags = 1 << 7;
const DETECT: NodeFlags = DETECT_ALWAYS | DETECT_OPERAND;

/// The flags of a node whose first child has `kind`.
const fn compute_flags(kind: K, version: PhpVersion) -> NodeFlags {
    const fn select(flag: NodeFlags, is_set: bool) -> NodeFlags {
        if is_set { flag } else { 0 }
    }
    ALWAYS
        | DETECT_ALWAYS
        | select(BEFORE_PHP_8, (version as u8) < PhpVersion::V8_0 as u8)
        | select(PHP_7_4, matches!(version, PhpVersion::V7_4))
        | select(BINARY_FIRST, matches!(kind, K::BinaryExpr))
        | select(TERNARY_FIRST, matches!(kind, K::TernaryExpr))
        | select(TEMPORARY_FIRST, is_temporary(kind))
        | select(DETECT_OPERAND, !Trigger::is_plain_operand(kind))
}

/// Each row has node kinds, optionally their trigger mask and their guard, and their check.
macro_rules! checks {
    ($($($kind:ident)|+ $(if $flags:expr)? $(, when $guard:ident)? => $check:ident,)*) => {
        const fn get_trigger_mask(kind: K) -> NodeFlags {
            match kind {
                $($(K::$kind)|+ => [$($flags,)? ALWAYS][0],)*
                _ => 0,
            }
        }

        impl<'t> Checker<'t> {
            #[inline(always)]
            fn check_node(&mut self, node: FlatNode<'t>) {
                match node.kind() {
                    $($(K::$kind)|+ => {
                        $(if !self.$guard(node) { return; })?
                        self.run_check(node, |this, node| _ = node.cast().map(|it| this.$check(it)));
                    })*
                    _ => {}
                }
            }
        }
    };
}

checks! {
    NamespaceDecl => check_namespace,
    UseDecl => check_imports,
    ConstDecl => check_global_constants,
    DeclareStmt => check_declare,
    HaltCompilerStmt => check_halt_compiler,

    ClassDecl | InterfaceDecl | TraitDecl | EnumDecl | AnonymousClass => check_class,
    MethodDecl => check_method,
    ClassConstDecl => check_class_constants,
    EnumCase => check_enum_case,
    TraitUse => check_trait_use,
    PropertyDecl => check_properties,
    HookList => check_hook_list,
    PropertyHook => check_hook,

    FunctionDecl => check_function,
    ClosureExpr => check_closure,
    ArrowFunctionExpr => check_arrow_function,
    StaticVariable => check_static_variable,
    GlobalStmt => check_global_variables,
    ReturnStmt => check_return,
    YieldExpr | YieldFromExpr => check_yield,

    WhileStmt | DoWhileStmt => enter_loop,
    ForStmt => check_for,
    ForeachStmt => check_foreach,
    SwitchStmt => check_switch,
    MatchExpr => check_match,
    TryStmt => check_try,
    CatchClause => check_catch,
    FinallyClause => enter_finally,
    BreakStmt => check_break,
    ContinueStmt => check_continue,
    GotoStmt => record_goto,
    LabelStmt => check_label,

    AssignExpr, when may_have_invalid_target => check_assignment,
    AssignRefExpr => check_reference_assignment,
    PrefixExpr, when may_have_invalid_target => check_prefix_update,
    PostfixExpr, when may_have_invalid_target => check_postfix_update,
    UnsetStmt => check_unset,
    IndexExpr, when may_be_invalid_element => check_element,
    PropertyExpr if TEMPORARY_FIRST => check_append_or_temporary,
    ArrayExpr, when may_have_invalid_item => check_array,
    ListExpr => check_list,

    CallExpr, when may_be_invalid_call => check_call,
    MethodCallExpr if BEFORE_PHP_8, when may_call_reference_method => check_method_call,
    ReferenceExpr if BEFORE_PHP_8 => check_call_time_reference,
    NamedArgument => check_named_argument,
    Spread => check_spread_argument,
    Placeholder | VariadicPlaceholder => check_placeholder,

    BinaryExpr if BINARY_FIRST | PHP_7_4, when may_be_misgrouped => check_binary_operation,
    TernaryExpr if TERNARY_FIRST => check_nested_ternary,
    IssetExpr => check_isset,
    Interpolation => check_interpolation,
    MagicConstantExpr => check_magic_constant,
    ConstantExpr, when may_be_special_constant => check_constant_access,
    StaticCallExpr, when may_be_invalid_static_call => check_static_call,
    StaticPropertyExpr, when may_have_invalid_class => check_static_property,
    ClassConstantExpr, when may_be_special_class_constant => check_class_constant_access,
    NewExpr, when may_be_invalid_new => check_new,
    InstanceofExpr => check_instanceof,
    BracedName => check_braced_name,
    DynamicVariableExpr => warn_array_as_variable_name,

    CastExpr => warn_deprecated_cast,
    ShellExpr => warn_backticks,
    DollarInterpolation => warn_dollar_interpolation,
}

/// For a kind, its trigger mask in the low byte, and in the high byte the flags of a node whose
/// first child has that kind. It is indexed by the kind's low byte, which identifies a node kind.
type FilterTable = [u16; 256];

/// Indexed by target version, and by whether the tokens may be those of another version.
static FILTER_TABLES: [[FilterTable; 2]; PhpVersion::ALL.len()] = {
    let mut tables = [[[0; _]; _]; PhpVersion::ALL.len()];
    let mut index = 0;
    while index < tables.len() * 2 {
        let (version, has_foreign_tokens) = (PhpVersion::ALL[index / 2], index % 2 == 1);
        tables[index / 2][index % 2] = build_filter_table(version, has_foreign_tokens);
        index += 1;
    }
    tables
};

const fn build_filter_table(version: PhpVersion, has_foreign_tokens: bool) -> FilterTable {
    let mut table: FilterTable = [(compute_flags(K::Error, version) as u16) << 8; _];
    // The node kinds follow the token kinds, and the first is the grammar's start rule.
    let mut kinds = K::ALL.split_at(K::SourceFile as usize).1;
    assert!(kinds.len() <= table.len(), "two node kinds have the same low byte");
    while let [kind, rest @ ..] = kinds {
        let mask = get_trigger_mask(*kind)
            | match Trigger::find(*kind, version, has_foreign_tokens) {
                Trigger::Never => 0,
                Trigger::Operand => DETECT_OPERAND,
                Trigger::Always => DETECT_ALWAYS,
            };
        table[*kind as u8 as usize] = u16::from_le_bytes([mask, compute_flags(*kind, version)]);
        kinds = rest;
    }
    table
}

const BATCH_SIZE: usize = u64::BITS as usize;

/// The table entries of a batch of nodes, and of the node after them.
type Batch = [u16; BATCH_SIZE + 1];

impl<'t> Checker<'t> {
    #[inline(never)]
    pub(super) fn scan_tree(&mut self, features: &mut FeatureDetector) {
        let (tree, count) = (self.tree, self.tree.node_count());
        let table =
            &FILTER_TABLES[self.version as usize][usize::from(features.has_foreign_tokens())];
        let mut batch = [0; _];
        for start in (0..count).step_by(BATCH_SIZE) {
            let [mut detected, mut checked] = filter_batch(tree, start, table, &mut batch);
            while detected != 0 {
                features.visit(tree.node(start + detected.trailing_zeros() as usize));
                detected &= detected - 1;
            }
            while checked != 0 {
                self.check_node(tree.node(start + checked.trailing_zeros() as usize));
                checked &= checked - 1;
            }
        }
        self.exit_scopes_before(count);
    }

    /// Keeps `check` out of the loop of the pass, which would otherwise spill its registers.
    #[inline(never)]
    fn run_check(&mut self, node: FlatNode<'t>, check: impl FnOnce(&mut Self, FlatNode<'t>)) {
        self.exit_scopes_before(node.index());
        check(self, node);
    }
}

/// Returns a bit for each node from `start` on that needs its detector, and for each that needs its
/// check. In preorder, the first child of a node is the next node. `batch` is scratch space.
#[inline(never)]
fn filter_batch(tree: &Tree<K>, start: usize, table: &FilterTable, batch: &mut Batch) -> [u64; 2] {
    let get_entry = |node: FlatNode<'_>| table[usize::from(node.raw_kind().0 as u8)];
    let (end, count) = (start + batch.len(), tree.node_count());
    if end <= count {
        // With constant lengths, these loops are unrolled.
        for (offset, chunk) in (start..).step_by(16).zip(batch.as_chunks_mut::<16>().0) {
            tree.nodes(offset..offset + 16)
                .zip(chunk)
                .for_each(|(it, entry)| *entry = get_entry(it));
        }
        batch[BATCH_SIZE] = get_entry(tree.node(end - 1));
    } else {
        batch.fill(table[K::Error as usize] & 0xFF00);
        tree.nodes(start..count).zip(&mut *batch).for_each(|(it, entry)| *entry = get_entry(it));
    }
    dispatch!(Level::baseline(), simd => {
        let mut skipped = [0; 2];
        for offset in [0, 32] {
            let masks = u16x32::from_slice(simd, &batch[offset..offset + 32]);
            let triggers = masks & (u16x32::from_slice(simd, &batch[offset + 1..offset + 33]) >> 8);
            skipped[0] |= (triggers & u16::from(DETECT)).simd_eq(0).to_bitmask() << offset;
            skipped[1] |= (triggers & u16::from(!DETECT)).simd_eq(0).to_bitmask() << offset;
        }
        [!skipped[0], !skipped[1]]
    })
}
