//! Checks that the `$this`, `self`, `static` and `parent` of a replacement exist at the match, and
//! that the replacement does not call the function around it.

use phront_php::ast::flat::{CallLike, ClassLike, FunctionLike};
use phront_php::ast::{self, AstNode};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_semantic::SemanticModel;
use phront_semantic::bindings::{BindingKind, ScopeKind, ThisAvailability};
use phront_semantic::names::{FullName, RelativeClass, SymbolKind, Target};
use phront_syntax::Node;
use smol_str::SmolStr;

use super::{Templates, VariableIndex};
use crate::search::analysis::Analysis;
use crate::search::names::is_builtin;
use crate::search::template::Template;
use crate::search::{Match, SkipReason};

const THIS: &str = "$this";

#[derive(Clone, Debug)]
pub(super) struct ContextCheck {
    /// The keywords that only the replacement has, and that refer to the class around the match.
    keywords: Vec<&'static str>,
    /// Whether the replacement has `$this` in a static closure of its own.
    has_unbound_this: bool,
    /// The calls that only the replacement has.
    calls: Vec<Call>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Call {
    receiver: Receiver,
    /// As written for a function, and in lower case for a method.
    name: Box<[u8]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Receiver {
    /// The call is of a function.
    None,
    /// A class name as written, `self`, `static` or `$this`.
    Written(Box<[u8]>),
    Capture(SmolStr),
}

impl ContextCheck {
    pub(super) fn new(Templates { pattern, replacement }: Templates<'_>) -> Self {
        let (known_keywords, known_calls) =
            (list_keywords(&pattern.template), list_calls(&pattern.template));
        let (mut keywords, mut calls) = (list_keywords(replacement), list_calls(replacement));
        // Any keyword of the pattern shows that there is a class.
        let is_implied = |it: &str| matches!(it, "self" | "static") && !known_keywords.is_empty();
        keywords.retain(|it| !known_keywords.contains(it) && !is_implied(it));
        calls.retain(|it| !known_calls.contains(it));
        Self { keywords, has_unbound_this: has_unbound_this(replacement), calls }
    }

    /// Whether the replacement adds a call of anything but a built-in function.
    pub(super) fn has_unknown_call(&self) -> bool {
        self.calls.iter().any(|call| {
            call.receiver != Receiver::None
                || !is_builtin(&FullName::new(SymbolKind::Function, &call.name))
        })
    }

    /// Fails if the replacement adds `$this`.
    pub(super) fn check_static_context(&self) -> Result<(), SkipReason> {
        match self.keywords.contains(&THIS) {
            true => Err(SkipReason::MissingClassContext { keyword: THIS }),
            false => Ok(()),
        }
    }

    pub(super) fn check_match<'p>(
        &self,
        found: &Match<'p>,
        variables: &VariableIndex<'_, 'p>,
    ) -> Result<(), SkipReason> {
        if self.has_unbound_this {
            return Err(SkipReason::MissingClassContext { keyword: THIS });
        }
        if let Some(&keyword) =
            self.keywords.iter().find(|it| !is_available(it, found.node, variables))
        {
            return Err(SkipReason::MissingClassContext { keyword });
        }
        match self.calls.iter().find(|call| call.is_recursive(found, variables.analysis)) {
            Some(call) => {
                Err(SkipReason::SelfReference { name: String::from_utf8_lossy(&call.name).into() })
            }
            None => Ok(()),
        }
    }
}

fn is_available<'p>(keyword: &str, node: FlatNode<'p>, variables: &VariableIndex<'_, 'p>) -> bool {
    if keyword == THIS {
        let scope = variables.find_scope(node);
        return match scope.this_availability() {
            ThisAvailability::Always => true,
            // A template, or a closure that is bound later, shows it by using `$this`.
            ThisAvailability::Maybe => {
                let mut scopes = std::iter::successors(Some(scope), |it| {
                    it.parent().filter(|_| it.kind() == ScopeKind::ArrowFunction)
                });
                scopes.any(|it| variables.has_variable(it, THIS.as_bytes()))
            }
            ThisAvailability::Never => false,
        };
    }
    find_class(node, variables.analysis).is_some_and(|class| match class {
        ClassLike::TraitDecl(_) => true,
        _ => keyword != RelativeClass::Parent.as_str() || class.extends().next().is_some(),
    })
}

fn has_unbound_this(template: &Template) -> bool {
    use ast::{Declaration, ModifierFlags};
    let is_this =
        |node: &FlatNode<'_>| node.kind() == K::VariableExpr && node.bytes() == THIS.as_bytes();
    template.snippet.parse.root().descendants().filter(is_this).any(|node| {
        let ancestors = node.ancestors().take_while(|it| it.kind() != K::MethodDecl);
        ancestors
            .filter_map(FunctionLike::cast)
            .any(|it| it.modifier_flags().contains(ModifierFlags::STATIC))
    })
}

fn find_class<'p>(node: FlatNode<'p>, analysis: &Analysis<'p>) -> Option<ClassLike<'p>> {
    let declaration = analysis.find_enclosing_declaration(node)?;
    let body =
        if declaration.kind() == K::MethodDecl { declaration.parent()? } else { declaration };
    body.parent().filter(|_| body.kind() == K::ClassBody)?.cast()
}

impl Call {
    /// Whether the call that replaces `found` would run the function or method around it.
    fn is_recursive<'p>(&self, found: &Match<'p>, analysis: &Analysis<'p>) -> bool {
        let Some(function) = analysis.find_enclosing_declaration(found.node) else { return false };
        let (names, offset) = (analysis.model.names(), found.range.start());
        let refers_to = |name: &[u8], declaration: FlatNode<'p>| {
            names.declared(&declaration).is_some_and(|declared| {
                let global = FullName::new(declared.kind(), name);
                let target = match is_builtin(&global) {
                    true => Target::Symbol(global),
                    false => names.resolve_at(name, declared.kind(), offset).target,
                };
                analysis.resolves_to(&target, declared.as_bytes())
            })
        };
        let receiver = match &self.receiver {
            Receiver::None => {
                return function.kind() == K::FunctionDecl && refers_to(&self.name, function);
            }
            Receiver::Written(text) => text,
            Receiver::Capture(name) => found.find_capture(name).map_or(&b""[..], |it| it.bytes()),
        };
        let name = function.cast::<ast::MethodDecl<_>>().and_then(|method| method.name());
        name.is_some_and(|name| name.bytes().eq_ignore_ascii_case(&self.name))
            && (receiver == THIS.as_bytes()
                || RelativeClass::named(receiver).is_some_and(|it| it != RelativeClass::Parent)
                || find_class(found.node, analysis)
                    .is_some_and(|it| refers_to(receiver, *it.syntax())))
    }
}

/// Whether `node` is inside a class or a named function that `template` itself declares.
fn is_in_own_declaration(template: &Template, node: FlatNode<'_>, kinds: &[K]) -> bool {
    node.ancestors().any(|it| {
        kinds.contains(&it.kind()) && template.snippet.range.contains_range(it.text_range())
    })
}

fn list_keywords(template: &Template) -> Vec<&'static str> {
    let model = SemanticModel::new(&template.snippet.parse);
    let has_this = model.bindings().iter().any(|binding| {
        binding.kind() == BindingKind::This
            && binding.scope().this_availability() == ThisAvailability::Maybe
    });
    let classes = model.names().references().filter_map(|(name, resolved)| match resolved.target {
        Target::Relative(class)
            if !is_in_own_declaration(template, *name.syntax(), &[K::ClassBody]) =>
        {
            Some(class.as_str())
        }
        _ => None,
    });
    classes.chain(has_this.then_some(THIS)).collect()
}

fn list_calls(template: &Template) -> Vec<Call> {
    let get_literal = |node: FlatNode<'_>| {
        (!template.is_in_metavariable(node.text_range())).then(|| node.bytes().to_vec())
    };
    let describe = |call: CallLike<'_>| {
        let (receiver, name) = match call {
            CallLike::CallExpr(call) => {
                return Some(Call {
                    receiver: Receiver::None,
                    name: get_literal(*call.name()?.syntax())?.into(),
                });
            }
            CallLike::MethodCallExpr(call) => {
                (*call.object()?.syntax(), get_literal(*call.name()?.syntax())?)
            }
            CallLike::StaticCallExpr(call) => {
                (*call.class()?.syntax(), get_literal(*call.name()?.syntax())?)
            }
            CallLike::NewExpr(new) => (*new.class()?.syntax(), b"__construct".to_vec()),
        };
        let receiver = match template.metavariable_at(receiver.text_range()) {
            Some(metavariable) => Receiver::Capture(metavariable.key()),
            None => Receiver::Written(receiver.bytes().into()),
        };
        Some(Call { receiver, name: name.to_ascii_lowercase().into() })
    };
    let is_direct = |call: &CallLike<'_>| {
        let function = call.syntax().enclosing::<FunctionLike<'_>>().map(|it| *it.syntax());
        function.is_none_or(|it| {
            !is_in_own_declaration(template, it, &[K::FunctionDecl, K::MethodDecl])
        })
    };
    let calls = template.snippet.parse.root().descendants_of::<CallLike<'_>>();
    calls.filter(is_direct).filter_map(describe).collect()
}
