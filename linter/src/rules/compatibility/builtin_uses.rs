//! Finds the uses of built-in symbols that a supported version lacks or deprecates, for three rules.

use phront_semantic::builtins::{self, Availability, BuiltinClass};
use phront_semantic::names::{FullName, SymbolKind, Target};
use rustc_hash::FxHashSet;

use crate::rules::prelude::*;
use crate::rules::word_index::split_words;

pub const ALLOW: RuleOption = RuleOption {
    name: "allow",
    default: OptionDefault::Strings(&[]),
    description: "Names that are not reported, such as those that a polyfill provides",
};

pub const GUARD_DETAILS: &str = "A symbol is not reported if the file declares it or tests for it, as with `function_exists`, or \
    if the enclosing function tests the PHP version or another built-in symbol. Extensions that moved to PECL, such as OCI8, do not count as removed. A class is reported only where PHP loads it. The constants and static methods of a built-in class are checked where the code names that class.";

/// The maximum number of ancestors that are searched for an attribute.
const MAX_ATTRIBUTE_DISTANCE: usize = 32;

/// The maximum number of ancestors that are searched for functions.
const MAX_SCOPE_DISTANCE: usize = 256;

#[rustfmt::skip]
const GUARD_FUNCTIONS: &[&str] = &[
    "phpversion", "extension_loaded", "function_exists", "class_exists", "interface_exists",
    "enum_exists", "method_exists", "is_callable", "defined", "define",
];

pub struct BuiltinUse {
    pub range: TextRange,
    /// The full name. That of a member starts with its class and `::`.
    pub name: String,
    pub noun: &'static str,
    pub availability: Availability,
    pub is_deprecated: bool,
    pub extension: &'static str,
}

struct BuiltinUses(Vec<BuiltinUse>);

/// Reports each unguarded use for which `describe` returns the predicate of a message.
pub fn report_builtin_uses(
    context: &Context<'_>,
    describe: impl Fn(&BuiltinUse) -> Option<String>,
) -> Option<()> {
    let uses = context.get_or_compute(|| collect_uses(context));
    for found in &uses.0 {
        let is_allowed = context
            .strings_option(ALLOW.name)?
            .iter()
            .any(|it| it.eq_ignore_ascii_case(&found.name));
        if let Some(problem) = describe(found).filter(|_| !is_allowed) {
            context.report(found.range, format!("the {} `{}` {problem}", found.noun, found.name));
        }
    }
    Some(())
}

/// Returns the [`BuiltinUse`] for `$symbol`, or `None` if it is in every supported version and is not
/// deprecated. The types of symbol have these methods in common, but no trait.
macro_rules! describe {
    ($context:expr, $symbol:expr, $noun:literal, $range:expr, $extension:expr) => {{
        let newest = $context.newest_version();
        let is_in_oldest = || $context.oldest_version().is_none_or(|it| $symbol.is_in(it));
        let is_deprecated = $symbol.is_deprecated_in(newest);
        (is_deprecated || !$symbol.is_in(newest) || !is_in_oldest()).then(|| BuiltinUse {
            range: $range,
            name: $symbol.name().into(),
            noun: $noun,
            availability: $symbol.availability(),
            is_deprecated,
            extension: $extension.name(),
        })
    }};
}

fn collect_uses<'p>(context: &Context<'p>) -> BuiltinUses {
    let mut uses = Vec::new();
    let mut add = |node: FlatNode<'p>, found: BuiltinUse| {
        // Only reflection evaluates the arguments of an attribute.
        let mut ancestors = node.ancestors().take(MAX_ATTRIBUTE_DISTANCE);
        let short_name = to_short_name(found.name.as_bytes());
        if !ancestors.any(|it| it.kind() == K::Attribute)
            && !context.query_file(node, move |file, node| is_guarded(file, node, &short_name))
        {
            uses.push(found);
        }
    };
    for kind in [K::CallExpr, K::ConstantExpr] {
        for node in context.nodes_of_kind(kind) {
            find_global_use(context, node).into_iter().for_each(|found| add(node, found));
        }
    }
    for kind in [K::NewExpr, K::StaticCallExpr, K::StaticPropertyExpr, K::ClassConstantExpr] {
        for node in context.nodes_of_kind(kind) {
            let found = get_loaded_class(node).and_then(|name| find_class_use(context, name, node));
            found.into_iter().for_each(|found| add(node, found));
        }
    }
    for kind in [K::ExtendsClause, K::ImplementsClause] {
        for node in context.nodes_of_kind(kind) {
            let names = node.children().filter_map(Name::cast);
            names
                .filter_map(|name| find_class_use(context, name, node))
                .for_each(|it| add(node, it));
        }
    }
    BuiltinUses(uses)
}

/// The full name that PHP tries last for `name`. Only that can be built in.
fn resolve_name<'p>(context: &Context<'p>, name: Name<'p>, kind: SymbolKind) -> Option<FullName> {
    match context.model().names().resolve_at(&name.text(), kind, name.text_range().start()).target {
        Target::Symbol(name) | Target::Fallback { global: name, .. } => Some(name),
        _ => None,
    }
}

/// Examines the function of a call, or a constant.
fn find_global_use<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<BuiltinUse> {
    let (name, kind, found) = if let Some(call) = CallExpr::cast(node) {
        let name = call.name()?;
        let function = builtins::find_function(&name.last_part())?;
        let found =
            describe!(context, function, "function", name.text_range(), function.extension());
        (name, SymbolKind::Function, found?)
    } else {
        (!matches!(node.bytes(), b"true" | b"false" | b"null")).then_some(())?;
        let name = ConstantExpr::cast(node)?.name()?;
        let constant = builtins::find_constant(&name.last_part())?;
        let found =
            describe!(context, constant, "constant", name.text_range(), constant.extension());
        (name, SymbolKind::Constant, found?)
    };
    resolve_name(context, name, kind)?.is(&found.name).then_some(found)
}

/// The name of the class that PHP loads to evaluate `node`.
fn get_loaded_class(node: FlatNode<'_>) -> Option<Name<'_>> {
    let class = match Expr::cast(node)? {
        Expr::NewExpr(it) => it.class(),
        Expr::StaticCallExpr(it) => it.class(),
        Expr::StaticPropertyExpr(it) => it.class(),
        Expr::ClassConstantExpr(it) if !it.is_class_name() => it.class(),
        _ => None,
    };
    class?.name()
}

/// Examines the class `name`, and then the member that its `parent` node accesses.
fn find_class_use<'p>(
    context: &Context<'p>,
    name: Name<'p>,
    parent: FlatNode<'p>,
) -> Option<BuiltinUse> {
    let class = builtins::find_class(resolve_name(context, name, SymbolKind::Class)?.as_bytes())?;
    describe!(context, class, "class", name.text_range(), class.extension())
        .or_else(|| find_member_use(context, class, parent))
}

fn find_member_use(
    context: &Context<'_>,
    class: BuiltinClass,
    access: FlatNode<'_>,
) -> Option<BuiltinUse> {
    let newest = context.newest_version();
    let oldest = context.oldest_version().unwrap_or(newest);
    let (mut found, is_in_oldest) = if let Some(call) = StaticCallExpr::cast(access) {
        let name = call.name()?.token()?;
        let find = |version| Some(class.find_method(name.bytes(), version)?.1);
        let method = find(newest).or_else(|| find(oldest))?;
        let found = describe!(context, method, "method", name.text_range(), class.extension());
        (found?, find(oldest).is_some())
    } else {
        let name = ClassConstantExpr::cast(access)?.name()?.token()?;
        let find = |version| Some(class.find_constant(name.bytes(), version)?.1);
        let constant = find(newest).or_else(|| find(oldest))?;
        let found = describe!(context, constant, "constant", name.text_range(), class.extension());
        (found?, find(oldest).is_some())
    };
    // A member that has moved to a supertype is new only there.
    found.availability.added.take_if(|_| is_in_oldest);
    Some(BuiltinUse { name: format!("{}::{}", class.name(), found.name), ..found })
}

#[derive(Default)]
struct Guards {
    /// The short names, in lowercase, that the file declares or tests for.
    names: FxHashSet<Vec<u8>>,
    /// The node indices of the functions, and of the root, that test the version or a built-in symbol.
    scopes: FxHashSet<usize>,
}

fn is_guarded(context: &Context<'_>, node: FlatNode<'_>, short_name: &[u8]) -> bool {
    let guards = context.get_or_compute(|| collect_guards(context));
    // Finding a distant ancestor builds the table of all parents.
    guards.names.contains(short_name)
        || !guards.scopes.is_empty() && get_scopes(node).any(|it| guards.scopes.contains(&it))
}

/// The node indices of the functions around `node`, from the innermost, and then that of the root.
fn get_scopes(node: FlatNode<'_>) -> impl Iterator<Item = usize> {
    let ancestors = node.ancestors().take(MAX_SCOPE_DISTANCE);
    ancestors.filter(|it| FunctionLike::can_cast(it.kind())).map(FlatNode::index).chain([0])
}

/// An editor repeats this after each edit, so it does not use the variables of the file.
fn collect_guards(context: &Context<'_>) -> Guards {
    let mut guards = Guards::default();
    // Only an import can rename a function, so few calls need to be resolved.
    let has_function_import =
        context.model().names().imports().iter().any(|it| it.kind() == SymbolKind::Function);
    #[rustfmt::skip]
    let kinds = [
        K::ConstantExpr, K::CallExpr, K::Constant, K::FunctionDecl,
        K::ClassDecl, K::InterfaceDecl, K::TraitDecl, K::EnumDecl,
    ];
    for node in kinds.into_iter().flat_map(|kind| context.nodes_of_kind(kind)) {
        let is_test = match node.kind() {
            K::ConstantExpr => matches!(
                node.bytes().strip_prefix(b"\\").unwrap_or(node.bytes()),
                b"PHP_VERSION" | b"PHP_VERSION_ID" | b"PHP_MAJOR_VERSION" | b"PHP_MINOR_VERSION"
            ),
            K::CallExpr => {
                (has_function_import || has_guard_name(node))
                    && add_tested_name(context, node, &mut guards.names) == Some(true)
            }
            _ => {
                let name = context.model().names().declared(&node);
                guards.names.extend(name.map(|it| to_short_name(it.as_bytes())));
                false
            }
        };
        if is_test {
            guards.scopes.extend(get_scopes(node).next());
        }
    }
    guards
}

/// Whether the callee of `call` ends with a token that is one of [`GUARD_FUNCTIONS`].
fn has_guard_name(call: FlatNode<'_>) -> bool {
    let word = call.children().next().map_or(&[][..], |callee| callee.last_token().bytes());
    let word = word.strip_prefix(b"\\").unwrap_or(word);
    GUARD_FUNCTIONS.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(word))
}

/// Adds the name that the call at `node` tests for or defines to `names`. Returns whether it tests the
/// version or a built-in symbol.
fn add_tested_name<'p>(
    context: &Context<'p>,
    node: FlatNode<'p>,
    names: &mut FxHashSet<Vec<u8>>,
) -> Option<bool> {
    let call = CallExpr::cast(node)?;
    let resolved = resolve_name(context, call.name()?, SymbolKind::Function)?;
    let function = *GUARD_FUNCTIONS.iter().find(|it| resolved.is(it))?;
    let get_argument = |index| CallLike::from(call).arguments().nth(index).map(get_bytes);
    Some(match function {
        "phpversion" | "extension_loaded" => true,
        "method_exists" => {
            names.insert(to_short_name(get_argument(1)?));
            false
        }
        _ => {
            let argument = get_argument(0)?;
            let argument = argument.strip_suffix(b"::class").unwrap_or(argument);
            names.insert(to_short_name(argument));
            split_words(argument).next_back().is_some_and(is_builtin)
        }
    })
}

fn to_short_name(text: &[u8]) -> Vec<u8> {
    split_words(text).next_back().unwrap_or_default().to_ascii_lowercase()
}

fn is_builtin(name: &[u8]) -> bool {
    builtins::find_function(name).is_some()
        || builtins::find_class(name).is_some()
        || builtins::find_constant(name).is_some()
}
