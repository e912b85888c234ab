//! Resolves calls to the file's own functions and methods, and to built-in functions.

use std::sync::OnceLock;

use phront_php::ast::{
    AstNode, CallLike, ClassLike, ClassReference, Expr, FunctionDecl, FunctionLike, MethodDecl,
    ModifierFlags as M, Name, TraitUse,
};
use phront_php::{FlatNode, PhpVersion, SyntaxKind as K};
use phront_syntax::Node;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::caseless::Caseless;
use super::nodes::{KindSet, find_method_head};
use super::passing::{Callee, Resolution};
use super::summary::{Summary, has_never_type};
use crate::builtins::{self, BuiltinClass};
use crate::names::{FullName, Names, RelativeClass, SymbolKind, Target};

type Class<'p> = ClassLike<FlatNode<'p>>;
type Function<'p> = FunctionLike<FlatNode<'p>>;

#[rustfmt::skip]
pub(super) static DECLARATION_KINDS: KindSet = KindSet::new(&[
    K::FunctionDecl, K::MethodDecl, K::ClosureExpr, K::ArrowFunctionExpr,
    K::ClassDecl, K::AnonymousClass, K::InterfaceDecl, K::TraitDecl, K::EnumDecl,
]);

/// A method lookup gives up after this many classes, which also ends a cycle of parents.
const MAX_SEARCHED_CLASSES: usize = 32;

#[derive(Clone, Copy, Debug)]
enum Receiver {
    /// By node index. A lifetime in a `OnceLock` would make `Bindings` invariant.
    Declared(u32),
    Builtin(BuiltinClass),
}

impl From<Class<'_>> for Receiver {
    fn from(class: Class<'_>) -> Self {
        Self::Declared(class.syntax().index() as u32)
    }
}

#[derive(Debug)]
struct Supertypes {
    parent: Option<Receiver>,
    /// The parent and then the traits. `None` is one whose methods are unknown.
    all: SmallVec<[Option<Receiver>; 2]>,
}

/// The file's declarations. A name that is declared twice maps to `None`.
#[derive(Debug)]
pub(super) struct Callees<'p> {
    root: FlatNode<'p>,
    functions: FxHashMap<FullName, Option<Function<'p>>>,
    /// The key has the node index of the class.
    methods: FxHashMap<(u32, Caseless<'p>), MethodDecl<FlatNode<'p>>>,
    /// The node index of each function and class, in ascending order, and its lazy summary.
    summaries: Vec<(u32, OnceLock<Summary>)>,
    /// The node index of each class, in ascending order, and its lazy supertypes.
    classes: SmallVec<[(u32, OnceLock<Supertypes>); 1]>,
    classes_by_name: OnceLock<FxHashMap<FullName, Option<Receiver>>>,
    has_never_function: OnceLock<bool>,
    version: PhpVersion,
}

impl<'p> Callees<'p> {
    /// `indices` must include all functions and classes below `root`.
    pub(super) fn new(
        root: FlatNode<'p>,
        indices: &[u32],
        names: &Names<FlatNode<'p>>,
        version: PhpVersion,
    ) -> Self {
        // Few nodes are declarations, so this branch is predictable.
        let is_declaration =
            |index: &u32| DECLARATION_KINDS.contains(root.tree().node(*index as usize));
        let mut summaries = Vec::with_capacity(indices.len() / 8 + 4);
        summaries
            .extend(indices.iter().copied().filter(is_declaration).map(|it| (it, OnceLock::new())));
        let (functions, methods, classes, classes_by_name, has_never_function) = Default::default();
        let mut this = Self {
            root,
            functions,
            methods,
            summaries,
            classes,
            classes_by_name,
            has_never_function,
            version,
        };
        for &(index, _) in &this.summaries {
            let node = this.get_node(index);
            if let Some(class) = Class::cast(node) {
                if this.classes.is_empty() {
                    this.methods.reserve(this.summaries.len() - 1);
                }
                this.classes.push((index, OnceLock::new()));
                let members = class.body().into_iter().flat_map(|body| body.syntax().children());
                for method in members.filter_map(MethodDecl::cast) {
                    let (Some(name), _) = find_method_head(method) else { continue };
                    this.methods.insert((index, Caseless(name.bytes())), method);
                }
            } else if let Some(function) = FunctionDecl::cast(node)
                && let Some(name) = names.declared(&node)
            {
                insert_unique(&mut this.functions, name, function.into());
            }
        }
        this
    }

    fn get_node(&self, index: u32) -> FlatNode<'p> {
        self.root.tree().node(index as usize)
    }

    /// Whether a function of the file has the return type `never`.
    pub(super) fn has_never_function(&self) -> bool {
        *self.has_never_function.get_or_init(|| {
            let nodes = self.summaries.iter().map(|it| self.get_node(it.0));
            nodes.filter_map(Function::cast).any(|it| has_never_type(it, self.version))
        })
    }

    /// Returns the supertypes of the class whose node has `index`.
    fn get_supertypes(&self, index: u32, names: &Names<FlatNode<'p>>) -> Option<&Supertypes> {
        let position = self.classes.binary_search_by_key(&index, |it| it.0).ok()?;
        let class = Class::cast(self.get_node(index))?;
        Some(self.classes[position].1.get_or_init(|| {
            let resolve = |name| self.resolve_class_name(name, names);
            let mut all: SmallVec<_> = class.extends().take(1).map(resolve).collect();
            let parent = all.first().copied().flatten();
            let members = class.body().into_iter().flat_map(|body| body.syntax().children());
            for traits in members.filter_map(TraitUse::cast) {
                all.extend(traits.traits().map(resolve));
                all.extend(traits.adaptations().next().map(|_| None));
            }
            Supertypes {
                parent,
                all: if all.len() > MAX_SEARCHED_CLASSES { smallvec![None] } else { all },
            }
        }))
    }

    /// Returns the summary of the function or class `node`, or `None` if it is in another file.
    pub(super) fn get_summary(&self, node: FlatNode<'_>) -> Option<&Summary> {
        let position =
            self.summaries.binary_search_by_key(&node.index(), |it| it.0 as usize).ok()?;
        Some(self.summaries[position].1.get_or_init(|| Summary::new(node, self.version)))
    }

    /// Resolves `call`, which is in a method of `class` if there is one.
    pub(super) fn resolve(
        &self,
        call: CallLike<FlatNode<'p>>,
        class: Option<Class<'p>>,
        names: &Names<FlatNode<'p>>,
    ) -> Option<Resolution<'p>> {
        let receiver = match call {
            CallLike::CallExpr(call) => return self.resolve_function(call.callee()?, names),
            CallLike::MethodCallExpr(call) => ClassReference::Expr(call.object()?),
            CallLike::StaticCallExpr(call) => call.class()?,
            CallLike::NewExpr(new) => ClassReference::Expr(Expr::NewExpr(new)),
        };
        let (class, is_late_bound) = self.resolve_class(receiver, class, names)?;
        let name = match call {
            CallLike::MethodCallExpr(call) => call.name()?.token()?.bytes(),
            CallLike::StaticCallExpr(call) => call.name()?.token()?.bytes(),
            _ => b"__construct",
        };
        let (callee, is_overridable) = self.find_method(class, name, names)?;
        let is_virtual = is_late_bound
            && is_overridable
            && !matches!(class, Receiver::Declared(class) if self.get_summary(self.get_node(class))?.modifiers.contains(M::FINAL));
        // PHP does not require a constructor to be compatible with its parent's.
        (!(is_virtual && name.eq_ignore_ascii_case(b"__construct")))
            .then_some(Resolution::new(callee, is_virtual))
    }

    fn resolve_function(
        &self,
        callee: ClassReference<FlatNode<'p>>,
        names: &Names<FlatNode<'p>>,
    ) -> Option<Resolution<'p>> {
        let to_resolution = |function| Resolution::new(Callee::Declared(function), false);
        let name = match callee {
            ClassReference::Name(name) => name,
            ClassReference::Expr(callee) => {
                return Function::cast(*callee.unparenthesized().syntax()).map(to_resolution);
            }
        };
        let text = name.text();
        let lookup = names.look_up(&text, SymbolKind::Function, name.text_range().start());
        let find_declared = |prefix| {
            let name = || FullName::join(SymbolKind::Function, prefix, lookup.rest);
            (!self.functions.is_empty()).then(|| self.functions.get(&name())).flatten()
        };
        if lookup.has_fallback
            && let Some(function) = find_declared(lookup.prefix)
        {
            return function.map(to_resolution);
        }
        let builtin = Resolution::find_builtin(&lookup.last_candidate(), self.version);
        // If every build has the function, a declaration with its name is a polyfill that never runs.
        let is_guaranteed = |it: Resolution<'_>| matches!(it.callee, Callee::Builtin(function) if function.is_guaranteed_in(self.version));
        match find_declared(if lookup.has_fallback { b"" } else { lookup.prefix }) {
            Some(function) if !builtin.is_some_and(is_guaranteed) => function.map(to_resolution),
            _ => builtin,
        }
    }

    /// The class that `receiver` names or is an instance of, and whether it can be a subclass.
    fn resolve_class(
        &self,
        mut receiver: ClassReference<FlatNode<'p>>,
        current: Option<Class<'p>>,
        names: &Names<FlatNode<'p>>,
    ) -> Option<(Receiver, bool)> {
        // The class that uses a trait can replace its methods with incompatible ones.
        let current = current.filter(|class| !matches!(class, ClassLike::TraitDecl(_)));
        if let ClassReference::Expr(object) = receiver {
            match object.unparenthesized() {
                Expr::VariableExpr(variable) if *variable.bytes() == *b"$this" => {
                    return Some((current?.into(), true));
                }
                Expr::NewExpr(new) => match new.anonymous_class() {
                    Some(class) => return Some((Class::from(class).into(), false)),
                    None => receiver = new.class()?,
                },
                _ => return None,
            }
        }
        match resolve_name(receiver.name()?, names) {
            Target::Symbol(name) => Some((self.find_class(&name, names)?, false)),
            Target::Relative(RelativeClass::Parent) => {
                Some((self.get_supertypes(current?.syntax().index() as u32, names)?.parent?, false))
            }
            Target::Relative(class) => Some((current?.into(), class == RelativeClass::Static)),
            _ => None,
        }
    }

    fn resolve_class_name(
        &self,
        name: Name<FlatNode<'p>>,
        names: &Names<FlatNode<'p>>,
    ) -> Option<Receiver> {
        match resolve_name(name, names) {
            Target::Symbol(name) => self.find_class(&name, names),
            _ => None,
        }
    }

    fn find_class(&self, name: &FullName, names: &Names<FlatNode<'p>>) -> Option<Receiver> {
        let classes = self.classes_by_name.get_or_init(|| {
            let mut classes = FxHashMap::default();
            for &(index, _) in &self.classes {
                let Some(name) = names.declared(&self.get_node(index)) else { continue };
                insert_unique(&mut classes, name, Receiver::Declared(index));
            }
            classes
        });
        match classes.get(name) {
            Some(&declared) => declared,
            None => builtins::find_class(name.as_bytes()).map(Receiver::Builtin),
        }
    }

    /// Searches `receiver`, then its traits, then its parent. It fails at one that is in another
    /// file. Also returns whether a subclass can override the method.
    fn find_method(
        &self,
        mut receiver: Receiver,
        name: &'p [u8],
        names: &Names<FlatNode<'p>>,
    ) -> Option<(Callee<'p>, bool)> {
        let mut pending: SmallVec<[_; 8]> = smallvec![];
        for _ in 0..MAX_SEARCHED_CLASSES {
            let index = match receiver {
                Receiver::Declared(index) => index,
                Receiver::Builtin(class) => {
                    let (_, method) = class.find_method(name, self.version)?;
                    let is_final = method.modifiers(self.version).is_final;
                    return Some((Callee::BuiltinMethod(method), !is_final));
                }
            };
            if let Some(&method) = self.methods.get(&(index, Caseless(name))) {
                let is_final_or_private =
                    self.get_summary(*method.syntax())?.modifiers.intersects(M::FINAL | M::PRIVATE);
                return Some((Callee::Declared(method.into()), !is_final_or_private));
            }
            pending.extend_from_slice(&self.get_supertypes(index, names)?.all);
            receiver = pending.pop()??;
        }
        None
    }
}

/// Unlike [`Names::resolve`], this does not need the parent of `name`.
fn resolve_name(name: Name<FlatNode<'_>>, names: &Names<FlatNode<'_>>) -> Target {
    names.resolve_at(&name.text(), SymbolKind::Class, name.text_range().start()).target
}

fn insert_unique<T>(map: &mut FxHashMap<FullName, Option<T>>, name: FullName, value: T) {
    map.entry(name).and_modify(|previous| *previous = None).or_insert(Some(value));
}
