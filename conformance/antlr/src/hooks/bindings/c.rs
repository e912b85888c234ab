//! Hooks for `c`, which distinguish typedef names from other identifiers.

use std::ops::Range;
use std::sync::Arc;

use phront_parser::atn::RuleId;
use phront_parser::hooks::{HookError, Hooks, Names, ParseContext, ParserHooks};
use phront_syntax::RawKind;
use rustc_hash::FxHashMap;

use super::find_tokens;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    BuiltinType,
    Qualifier,
    /// A storage class, or a function or alignment specifier.
    OtherSpecifier,
    Typedef,
    /// A variable or a function.
    Object,
}

pub type Scope = FxHashMap<Box<[u8]>, Meaning>;

/// Reads the predefined names from the reference's `SymbolTable.java`. They are its dialect of C:
/// for example, it treats most built-in functions as types.
pub fn read_builtins(java_source: &str) -> Scope {
    let definitions = java_source.split("define(createSymbol(\"").skip(1).filter_map(|rest| {
        let (name, rest) = rest.split_once("\", TypeClassification.")?;
        let meaning = match rest.split_once('_')?.0 {
            "TypeSpecifier" => Meaning::BuiltinType,
            "TypeQualifier" => Meaning::Qualifier,
            "Function" => Meaning::Object,
            _ => Meaning::OtherSpecifier,
        };
        Some((name.as_bytes().into(), meaning))
    });
    definitions.collect()
}

/// The constants of the grammar.
struct Language {
    builtins: Scope,
    identifier: RawKind,
    inline: RawKind,
    /// Each starts a type specifier.
    type_operators: [RawKind; 5],
    /// Each takes a type or an expression in parentheses.
    size_operators: [RawKind; 5],
    /// Each has arguments in parentheses, which declare nothing.
    annotations: [RawKind; 3],
    declaration: RuleId,
    specifiers: RuleId,
    init_declarator: RuleId,
    function_definition: RuleId,
}

struct Symbols {
    language: Arc<Language>,
    /// The file scope, and then each open block.
    scopes: Vec<Scope>,
}

pub fn bind_hooks(names: &Names<'_>, builtins: Scope) -> Result<Hooks, HookError> {
    let language = Arc::new(Language {
        builtins,
        identifier: names.token("Identifier")?,
        inline: names.token("Inline")?,
        type_operators: find_tokens(names, ["Struct", "Union", "Enum", "Typeof", "Typeof_unqual"])?,
        size_operators: find_tokens(names, ["Sizeof", "Alignof", "Countof", "Maxof", "Minof"])?,
        annotations: find_tokens(names, ["Attribute", "Alignas", "'__declspec'"])?,
        declaration: names.rule("declaration")?,
        specifiers: names.rule("declarationSpecifiers")?,
        init_declarator: names.rule("initDeclarator")?,
        function_definition: names.rule("functionDefinition")?,
    });
    let hooks = ParserHooks::new(move || Symbols {
        language: language.clone(),
        scopes: vec![Scope::default()],
    })
    .action("this.EnterScope()", |symbols, _| symbols.scopes.push(Scope::default()))
    .action("this.ExitScope()", |symbols, _| {
        symbols.scopes.truncate(1.max(symbols.scopes.len() - 1))
    })
    .action("this.EnterDeclaration()", Symbols::declare_name)
    // These two only print.
    .action("this.LookupSymbol()", |_, _| {})
    .action("this.OutputSymbolTable()", |_, _| {})
    .predicate("this.IsNullStructDeclarationListExtension()", |_, _| true)
    .predicate("this.IsTypedefName()", |symbols, context| symbols.is_specifier(context, 0))
    .predicate("this.IsTypeSpecifierQualifier()", |symbols, context| {
        symbols.is_specifier(context, 0)
    })
    .predicate("this.IsDeclarationSpecifier()", Symbols::continues_specifiers)
    .predicate("this.IsDeclaration()", Symbols::starts_declaration)
    .predicate("this.IsInitDeclaratorList()", Symbols::starts_declarator)
    .predicate("this.IsStatement()", |symbols, context| {
        context.kind(0) == symbols.language.identifier && context.text(1) == b":"
            || !symbols.starts_declaration(context)
    })
    .predicate("this.IsSomethingOfTypeName()", |symbols, context| {
        symbols.language.size_operators.contains(&context.kind(0))
            && context.text(1) == b"("
            && symbols.is_specifier(context, 2)
    })
    .predicate("this.IsCast()", |symbols, context| {
        context.text(0) == b"("
            && (context.kind(1) != symbols.language.identifier
                || matches!(
                    symbols.resolve_name(context.text(1)),
                    Some(Meaning::BuiltinType | Meaning::Typedef)
                ))
    });
    Ok(Hooks::new().parser(hooks))
}

impl Symbols {
    fn resolve_name(&self, name: &[u8]) -> Option<Meaning> {
        let mut scopes = self.scopes.iter().rev().chain([&self.language.builtins]);
        scopes.find_map(|scope| scope.get(name)).copied()
    }

    /// Whether the token at `offset` from the next one can start a declaration specifier.
    fn is_specifier(&self, context: &ParseContext<'_>, offset: isize) -> bool {
        self.language.type_operators.contains(&context.kind(offset))
            || self.resolve_name(context.text(offset)).is_some_and(|it| it != Meaning::Object)
    }

    /// In `unsigned T`, the typedef name `T` is declared again, and is no specifier.
    fn continues_specifiers(&self, context: &ParseContext<'_>) -> bool {
        self.is_specifier(context, 0)
            && !(self.resolve_name(context.text(0)) == Some(Meaning::Typedef)
                && self.has_type(context, self.language.specifiers))
    }

    fn starts_declaration(&self, context: &ParseContext<'_>) -> bool {
        matches!(context.text(0), b"[" | b"static_assert") || self.continues_specifiers(context)
    }

    fn starts_declarator(&self, context: &ParseContext<'_>) -> bool {
        match self.resolve_name(context.text(0)) {
            Some(Meaning::Qualifier) => false,
            Some(Meaning::BuiltinType | Meaning::Typedef) => {
                context.kind(0) == self.language.identifier
                    && self.has_type(context, self.language.declaration)
            }
            _ => true,
        }
    }

    /// Whether the innermost open rule is `rule`, and has matched a type specifier.
    fn has_type(&self, context: &ParseContext<'_>, rule: RuleId) -> bool {
        let Some(open) = context.rules().next().filter(|open| open.rule == rule) else {
            return false;
        };
        self.skip_annotations(context, open.start..context.at).any(|offset| {
            let (kind, text) = (context.kind(offset), context.text(offset));
            kind == self.language.identifier
                || self.language.type_operators.contains(&kind)
                || text == b"_Atomic" && context.text(offset + 1) == b"("
                || kind != self.language.inline
                    && self.resolve_name(text) == Some(Meaning::BuiltinType)
        })
    }

    /// At the end of a declarator, adds its name to the current scope. Parameters, members and the
    /// variables of a `for` loop are not added, as in the reference.
    fn declare_name(&mut self, context: &ParseContext<'_>) {
        let mut rules = context.rules();
        let (Some(declarator), Some(parent)) = (rules.next(), rules.next()) else { return };
        let meaning = match (rules.next(), rules.next()) {
            _ if parent.rule == self.language.function_definition => Meaning::Object,
            (Some(list), Some(outer))
                if parent.rule == self.language.init_declarator
                    && outer.rule == self.language.declaration =>
            {
                let mut specifiers = self.skip_annotations(context, outer.start..list.start);
                let is_typedef = specifiers.any(|offset| context.text(offset) == b"typedef");
                if is_typedef { Meaning::Typedef } else { Meaning::Object }
            }
            _ => return,
        };
        let name = (self.skip_annotations(context, declarator.start..context.at))
            .find(|&offset| context.kind(offset) == self.language.identifier)
            .map(|offset| context.text(offset))
            .filter(|&name| self.scopes.len() > 1 || !self.language.builtins.contains_key(name));
        if let (Some(name), Some(scope)) = (name, self.scopes.last_mut()) {
            scope.entry(name.into()).or_insert(meaning);
        }
    }

    /// Returns the offsets from the next token of the `tokens` that are not part of an annotation.
    fn skip_annotations(
        &self,
        context: &ParseContext<'_>,
        tokens: Range<usize>,
    ) -> impl Iterator<Item = isize> {
        let mut depth = 0_usize;
        tokens.map(|index| index as isize - context.at as isize).filter(move |&offset| {
            let is_inside =
                depth > 0 || self.language.annotations.contains(&context.kind(offset - 1));
            match context.text(offset) {
                b"(" if is_inside => depth += 1,
                b")" if is_inside => depth = depth.saturating_sub(1),
                _ => {}
            }
            !is_inside
        })
    }
}
