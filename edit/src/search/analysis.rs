//! The semantic model of the file that is searched, with the indexes that keep each query about a
//! match independent of the file's size.

use std::cell::{OnceCell, RefCell};

use phront_php::ast::{self, AstNode, Expr, Member, Stmt};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_semantic::bindings::Access;
use phront_semantic::effects::Effects;
use phront_semantic::names::{FullName, Target};
use phront_semantic::{Parse, SemanticModel};
use phront_syntax::{Node, TextRange, Token};
use rustc_hash::{FxHashMap, FxHashSet};

use super::grouping::count_indices;

/// The methods and the hook that PHP calls for a read, in lower case.
const IMPLICIT_READERS: [&str; 7] =
    ["__get", "__isset", "__tostring", "offsetget", "offsetexists", "count", "get"];

/// The results of relational constraints, by the constraint's address and a node index.
pub(super) type RelationCache = FxHashMap<(usize, usize), bool>;

pub(super) struct Analysis<'p> {
    pub parse: &'p Parse,
    pub model: SemanticModel<'p>,
    pub relation_cache: RefCell<RelationCache>,
    /// Includes conditional declarations, which name resolution ignores.
    declared_functions: OnceCell<FxHashSet<FullName>>,
    /// The lower-case short names of the symbols that are imported under another name.
    aliased_names: OnceCell<FxHashSet<Vec<u8>>>,
    declared_classes: OnceCell<FxHashMap<FullName, TextRange>>,
    has_impure_reader: OnceCell<bool>,
    /// The ascending node indices of each `...` whose operand may be an iterator.
    iterator_spreads: OnceCell<Vec<usize>>,
    /// By node index: the nearest ancestor that is a function, a method or a class body, or else 0.
    declaration_indices: OnceCell<Vec<u32>>,
}

impl<'p> Analysis<'p> {
    pub(super) fn new(parse: &'p Parse) -> Self {
        Self {
            parse,
            model: SemanticModel::new(parse),
            relation_cache: RefCell::default(),
            declared_functions: OnceCell::new(),
            aliased_names: OnceCell::new(),
            declared_classes: OnceCell::new(),
            has_impure_reader: OnceCell::new(),
            iterator_spreads: OnceCell::new(),
            declaration_indices: OnceCell::new(),
        }
    }

    /// Whether a name with this `target` can refer to `full_name`. A function that the file
    /// declares in the namespace hides the global one.
    pub(super) fn resolves_to(&self, target: &Target, full_name: &[u8]) -> bool {
        let collect_functions = || {
            let functions = self.parse.root().descendants_of::<ast::FunctionDecl<_>>();
            functions.filter_map(|it| self.model.names().declared(it.syntax())).collect()
        };
        match target {
            Target::Symbol(symbol) => symbol.is(full_name),
            Target::Fallback { namespaced, global } if global.is(full_name) => {
                !self.declared_functions.get_or_init(collect_functions).contains(namespaced)
            }
            Target::Fallback { namespaced, .. } => namespaced.is(full_name),
            _ => false,
        }
    }

    /// The classes, interfaces, traits and enums that the file declares, with the range of the name.
    pub(super) fn list_declared_classes(&self) -> &FxHashMap<FullName, TextRange> {
        self.declared_classes.get_or_init(|| {
            let classes = self.parse.root().descendants_of::<ast::flat::ClassLike<'_>>();
            let locate = |class: ast::flat::ClassLike<'p>| {
                Some((self.model.names().declared(class.syntax())?, class.name()?.text_range()))
            };
            classes.filter_map(locate).collect()
        })
    }

    /// Whether an import gives another name to a symbol whose last segment is `short_name`.
    pub(super) fn is_aliased(&self, short_name: &[u8]) -> bool {
        let aliased_names = self.aliased_names.get_or_init(|| {
            let imports = self.model.names().imports().iter();
            let aliases = imports.filter(|it| it.alias() != it.target().short_name());
            aliases.map(|it| it.target().short_name().to_ascii_lowercase()).collect()
        });
        !aliased_names.is_empty() && aliased_names.contains(&short_name.to_ascii_lowercase())
    }

    /// The nearest ancestor of `node` that is a named function, a method or a class body.
    pub(super) fn find_enclosing_declaration(&self, node: FlatNode<'_>) -> Option<FlatNode<'p>> {
        let indices = self.declaration_indices.get_or_init(|| {
            let mut indices = vec![0; self.parse.tree().node_count()];
            for parent in self.parse.root().descendants() {
                let index = match parent.kind() {
                    K::FunctionDecl | K::MethodDecl | K::ClassBody => parent.index() as u32,
                    _ => indices[parent.index()],
                };
                parent.children().for_each(|child| indices[child.index()] = index);
            }
            indices
        });
        let index = indices[node.index()] as usize;
        (index != 0).then(|| self.parse.tree().node(index))
    }

    /// Whether other code can tell how often `node` is evaluated. Magic methods count only if the
    /// file declares one that writes or prints. Unpacking an iterator advances it.
    pub(super) fn has_side_effects(&self, node: FlatNode<'_>) -> bool {
        let effects = self.compute_effects(node);
        let unpacks_iterator = || {
            let spreads = self.iterator_spreads.get_or_init(|| self.list_iterator_spreads());
            count_indices(spreads, node.subtree()) > 0
        };
        effects.has_explicit_side_effects()
            || (effects.contains(Effects::IMPLICIT_CALL)
                && (unpacks_iterator()
                    || *self.has_impure_reader.get_or_init(|| self.find_impure_reader())))
    }

    /// The effects of any node. The recursion ends at expressions, statements and declarations.
    pub(super) fn compute_effects(&self, node: FlatNode<'_>) -> Effects {
        match node.kind() {
            K::FunctionDecl | K::EmptyStmt | K::Parameter => Effects::empty(),
            K::Spread => {
                let operands = node.children().map(|child| self.compute_effects(child));
                operands.collect::<Effects>() | Effects::IMPLICIT_CALL
            }
            _ if Member::cast(node).is_some() => Effects::empty(),
            _ if Stmt::cast(node).is_some() => Effects::all(),
            _ => match Expr::cast(node) {
                Some(expr) => {
                    self.compute_reference_effects(expr).unwrap_or(self.model.effects(expr))
                }
                None => node.children().map(|child| self.compute_effects(child)).collect(),
            },
        }
    }

    /// The effects of `$a[...]` where it is passed by reference. That write belongs to the call.
    fn compute_reference_effects(&self, expr: Expr<FlatNode<'_>>) -> Option<Effects> {
        if !self.model.effects(expr).contains(Effects::WRITE) {
            return None;
        }
        let base = expr.write_chain().last().filter(|base| base.kind() == K::VariableExpr)?;
        let occurrence = self.model.bindings().occurrence_at(*base.syntax())?;
        let links = expr.write_chain().filter_map(|link| Some((link, link.write_base()?)));
        let link_effects = links.flat_map(|(link, base)| {
            let operands = link.syntax().children().filter(move |child| child != base.syntax());
            let operands = operands.flat_map(|operand| operand.descendants_of().next());
            operands.map(|it| self.model.effects(it)).chain([Effects::IMPLICIT_CALL])
        });
        (occurrence.access() == Access::Reference)
            .then(|| link_effects.collect::<Effects>() | Effects::READ)
    }

    fn list_iterator_spreads(&self) -> Vec<usize> {
        let array_reads = OnceCell::new();
        let is_array = |operand: FlatNode<'_>| match operand.kind() {
            K::ArrayExpr | K::ConstantExpr | K::ClassConstantExpr => true,
            K::CastExpr => operand.start_token().is_some_and(|it| it.kind() == K::ArrayCast),
            K::VariableExpr => {
                array_reads.get_or_init(|| self.list_array_reads()).contains(&operand.index())
            }
            _ => false,
        };
        let spreads = self.parse.root().descendants().filter(|it| it.kind() == K::Spread);
        spreads.filter(|it| !it.children().all(is_array)).map(|it| it.index()).collect()
    }

    /// The node indices of the reads of each variadic or `array` parameter that is never assigned.
    fn list_array_reads(&self) -> FxHashSet<usize> {
        let is_array_parameter = |node: FlatNode<'_>| {
            ast::Parameter::cast(node).is_some_and(|it| {
                it.variadic().is_some()
                    || it
                        .type_hint()
                        .is_some_and(|it| it.syntax().bytes().eq_ignore_ascii_case(b"array"))
            })
        };
        let bindings = self.model.bindings().iter().filter(|binding| {
            let mut occurrences = binding.occurrences();
            occurrences.next().is_some_and(|it| is_array_parameter(it.node()))
                && occurrences.all(|it| it.access() == Access::Read || it.is_partial())
        });
        bindings.flat_map(|it| it.occurrences()).map(|it| it.node().index()).collect()
    }

    fn find_impure_reader(&self) -> bool {
        let is_reader = |function: &ast::flat::FunctionLike<'_>| {
            let name = function.name().map(|it| it.bytes().to_ascii_lowercase());
            let is_hook = function.syntax().kind() == K::PropertyHook;
            IMPLICIT_READERS.iter().any(|&reader| {
                name.as_deref() == Some(reader.as_bytes()) && is_hook == (reader == "get")
            })
        };
        let is_impure = |node: FlatNode<'_>| match Expr::cast(node) {
            Some(Expr::AssignExpr(assignment)) => {
                assignment.target().is_some_and(|it| it.kind() != K::VariableExpr)
            }
            Some(Expr::PrefixExpr(_) | Expr::PostfixExpr(_) | Expr::PrintExpr(_)) => true,
            _ => matches!(node.kind(), K::EchoStmt | K::StaticStmt | K::GlobalStmt),
        };
        let mut readers = self.parse.root().descendants_of().filter(is_reader);
        readers.any(|reader| reader.syntax().descendants().any(is_impure))
    }
}
