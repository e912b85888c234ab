//! The symbol at an offset, with its definition and its references in the same file.

mod classes;
mod members;
mod names;
mod variables;

use phront::ast::AstNode;
use phront::ast::flat::{CallLike, Name, UseClause};
use phront::names::{FullName, Import};
use phront::semantic::SemanticModel;
use phront::semantic::bindings::{Binding, BindingKind};
use phront::semantic::members::MemberKind;
use phront::semantic::symbols::Declaration;
use phront::{FlatNode, FlatToken, Node, SyntaxKind as K, TextRange, TextSize, Token};

pub use self::classes::{Class, Classes, Definition, Member};
pub use self::members::{MemberAccess, Receiver};
pub use self::variables::{Variables, get_name_range};

pub enum Symbol<'a> {
    Variable(Binding<'a>),
    Member(Member<'a>),
    Import(&'a Import<FlatNode<'a>>),
    /// A class, function or constant.
    Global(FullName),
}

#[derive(Clone, Copy)]
pub struct Reference {
    /// The range of the name, with its `$` if it has one.
    pub range: TextRange,
    pub kind: ReferenceKind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReferenceKind {
    Declaration,
    Write,
    Read,
    Comment,
}

pub struct FileIndex<'a> {
    pub model: &'a SemanticModel<'a>,
    pub classes: Classes<'a>,
    pub variables: Variables<'a>,
}

impl<'a> FileIndex<'a> {
    pub fn new(model: &'a SemanticModel<'a>) -> Self {
        Self { model, classes: Classes::new(model), variables: Variables::new(model.bindings()) }
    }

    pub fn root(&self) -> FlatNode<'a> {
        self.model.parse().root()
    }

    pub fn get_source(&self, range: TextRange) -> &'a [u8] {
        &self.model.parse().source()[std::ops::Range::from(range)]
    }

    /// Returns the symbol whose name contains `offset` or ends there, and the range of that name.
    pub fn find_symbol(&self, offset: TextSize) -> Option<(Symbol<'a>, TextRange)> {
        let mut offsets = [Some(offset), offset.checked_sub(1.into())].into_iter().flatten();
        offsets.find_map(|offset| self.resolve_token(self.root().leaf_at(offset)?, offset))
    }

    fn resolve_token(
        &self,
        token: FlatToken<'a>,
        offset: TextSize,
    ) -> Option<(Symbol<'a>, TextRange)> {
        if matches!(token.kind(), K::Comment | K::DocComment) {
            return self.resolve_mention(token, offset);
        }
        let (node, range) = (token.parent_node(), token.text_range());
        if let Some(name) = Name::cast(node) {
            return self.resolve_name(name, offset);
        }
        if !matches!(
            token.kind(),
            K::Identifier | K::Variable | K::StringVarName | K::ConstantString
        ) {
            return None;
        }
        if let Some(symbol) = self.find_declared_symbol(range) {
            return Some((symbol, range));
        }
        if let Some(clause) = UseClause::cast(node) {
            return self.resolve_clause(clause);
        }
        if node.kind() == K::NamedArgument {
            return Some((self.resolve_binding(self.find_named_parameter(node)?), range));
        }
        // The string of `${'a'}` is a child of the occurrence.
        let parent = node.parent()?;
        let is_quoted_name =
            node.kind() == K::StringLiteral && parent.kind() != K::ArrowFunctionExpr;
        let bindings = self.model.bindings();
        let occurrence = bindings.occurrence_at(node);
        match occurrence.or_else(|| bindings.occurrence_at(parent).filter(|_| is_quoted_name)) {
            Some(it) if get_name_range(it).is_some_and(|name| range.contains_range(name)) => {
                Some((self.resolve_binding(it.binding()), get_name_range(it)?))
            }
            _ => {
                let access = MemberAccess::cast(parent).filter(|it| it.name == token)?;
                Some((Symbol::Member(self.resolve_access(&access)?), range))
            }
        }
    }

    /// A promoted parameter and its property are one symbol.
    fn resolve_binding(&self, binding: Binding<'a>) -> Symbol<'a> {
        let origin = self.variables.get_origin(binding);
        let declaration = origin.occurrences().next();
        let declaration = declaration.filter(|_| origin.kind() == BindingKind::PromotedParameter);
        let property = declaration.and_then(|it| self.find_declared_symbol(it.text_range()));
        property.unwrap_or(Symbol::Variable(origin))
    }

    /// Returns the promoted parameter that declares `member`.
    pub fn find_promoted_binding(&self, member: &Member<'a>) -> Option<Binding<'a>> {
        let name_range = member.declaration()?.name_range;
        let node = self.root().node_at(name_range.start())?;
        let is_promoted = member.kind == MemberKind::Property && node.kind() == K::Parameter;
        Some(self.model.bindings().occurrence_at(node).filter(|_| is_promoted)?.binding())
    }

    /// Returns the parameter that a `NamedArgument` is passed to.
    fn find_named_parameter(&self, argument: FlatNode<'a>) -> Option<Binding<'a>> {
        let list = argument.parent()?;
        let call = list.ancestors().skip(1).take(2).find_map(CallLike::cast)?;
        let name = [b"$", argument.start_token()?.bytes()].concat();
        let scope = self
            .resolve_declared_callee(call)
            .filter(|_| call.argument_list().is_some_and(|it| *it.syntax() == list))?;
        scope.find_binding(name).filter(|&it| variables::accepts_named_argument(it))
    }

    fn find_declared_symbol(&self, name_range: TextRange) -> Option<Symbol<'a>> {
        let global = self.list_globals().find(|(_, it)| it.name_range == name_range);
        global.map(|(name, _)| Symbol::Global(name.clone())).or_else(|| {
            let members =
                self.classes.list_members(self.classes.find_enclosing(name_range.start())?);
            let is_declared =
                |it: &Member<'_>| it.declaration().is_some_and(|it| it.name_range == name_range);
            members.into_iter().find(is_declared).map(Symbol::Member)
        })
    }

    /// The named classes, the functions and the constants that the file declares.
    pub fn list_globals(&self) -> impl Iterator<Item = (&'a FullName, &'a Declaration)> + use<'a> {
        let symbols = self.model.symbols();
        (symbols.classes.iter().filter_map(|it| Some((it.name.as_ref()?, &it.declaration))))
            .chain(symbols.functions.iter().map(|it| (&it.name, &it.declaration)))
            .chain(symbols.constants.iter().map(|it| (&it.name, &it.declaration)))
    }

    pub fn find_global(&self, name: &FullName) -> Option<&'a Declaration> {
        self.list_globals().find(|it| it.0 == name).map(|it| it.1)
    }

    /// A variable is defined at its first write, and an import at its target if the file has that.
    pub fn find_definition(&self, symbol: &Symbol<'a>) -> Option<TextRange> {
        match symbol {
            Symbol::Variable(binding) => self.variables.find_definition(*binding),
            Symbol::Member(member) => Some(member.declaration()?.name_range),
            Symbol::Import(import) => match self.find_global(import.target()) {
                Some(declaration) => Some(declaration.name_range),
                None => names::get_alias_range(*import.clause()),
            },
            Symbol::Global(name) => Some(self.find_global(name)?.name_range),
        }
    }

    /// The result is in source order.
    pub fn find_references(&self, symbol: &Symbol<'a>) -> Vec<Reference> {
        let mut references = match symbol {
            Symbol::Variable(binding) => self.find_variable_references(*binding),
            Symbol::Member(member) => {
                let mut references = self.find_member_references(member);
                let parameter = self.find_promoted_binding(member);
                references
                    .extend(parameter.into_iter().flat_map(|it| self.find_variable_references(it)));
                references
            }
            Symbol::Import(import) => self.find_import_references(import),
            Symbol::Global(name) => self.find_global_references(name),
        };
        references.sort_by_key(|it| (it.range.start(), it.kind));
        references.dedup_by_key(|it| it.range);
        references
    }
}
