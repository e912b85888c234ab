//! A type for each kind of node.
//!
//! Generated from the grammar; do not edit.

#![allow(dead_code, unused_imports, non_camel_case_types, non_snake_case, clippy::all)]
use ::phront_parser::__private as private;
use ::phront_parser::syntax::{self as rt, ast::AstNode as _, Token as _};
use super::kinds::SyntaxKind as K;
/// A statement or a declaration.
///
/// ```text
/// stmt : {!lookahead(expressionHead_)}? declaration
///   | simpleStmt
///   | namespaceDecl
///   | useDecl
///   | haltCompilerStmt
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Stmt<N> {
    /// See [`NamespaceDecl`].
    NamespaceDecl(NamespaceDecl<N>) = K::NamespaceDecl as u16,
    /// See [`UseDecl`].
    UseDecl(UseDecl<N>) = K::UseDecl as u16,
    /// See [`HaltCompilerStmt`].
    HaltCompilerStmt(HaltCompilerStmt<N>) = K::HaltCompilerStmt as u16,
    /// See [`FunctionDecl`].
    FunctionDecl(FunctionDecl<N>) = K::FunctionDecl as u16,
    /// See [`ClassDecl`].
    ClassDecl(ClassDecl<N>) = K::ClassDecl as u16,
    /// See [`InterfaceDecl`].
    InterfaceDecl(InterfaceDecl<N>) = K::InterfaceDecl as u16,
    /// See [`TraitDecl`].
    TraitDecl(TraitDecl<N>) = K::TraitDecl as u16,
    /// See [`EnumDecl`].
    EnumDecl(EnumDecl<N>) = K::EnumDecl as u16,
    /// See [`ConstDecl`].
    ConstDecl(ConstDecl<N>) = K::ConstDecl as u16,
    /// See [`ExprStmt`].
    ExprStmt(ExprStmt<N>) = K::ExprStmt as u16,
    /// See [`Block`].
    Block(Block<N>) = K::Block as u16,
    /// See [`IfStmt`].
    IfStmt(IfStmt<N>) = K::IfStmt as u16,
    /// See [`ReturnStmt`].
    ReturnStmt(ReturnStmt<N>) = K::ReturnStmt as u16,
    /// See [`EchoStmt`].
    EchoStmt(EchoStmt<N>) = K::EchoStmt as u16,
    /// See [`InlineHtmlStmt`].
    InlineHtmlStmt(InlineHtmlStmt<N>) = K::InlineHtmlStmt as u16,
    /// See [`EmptyStmt`].
    EmptyStmt(EmptyStmt<N>) = K::EmptyStmt as u16,
    /// See [`WhileStmt`].
    WhileStmt(WhileStmt<N>) = K::WhileStmt as u16,
    /// See [`DoWhileStmt`].
    DoWhileStmt(DoWhileStmt<N>) = K::DoWhileStmt as u16,
    /// See [`ForStmt`].
    ForStmt(ForStmt<N>) = K::ForStmt as u16,
    /// See [`ForeachStmt`].
    ForeachStmt(ForeachStmt<N>) = K::ForeachStmt as u16,
    /// See [`SwitchStmt`].
    SwitchStmt(SwitchStmt<N>) = K::SwitchStmt as u16,
    /// See [`BreakStmt`].
    BreakStmt(BreakStmt<N>) = K::BreakStmt as u16,
    /// See [`ContinueStmt`].
    ContinueStmt(ContinueStmt<N>) = K::ContinueStmt as u16,
    /// See [`TryStmt`].
    TryStmt(TryStmt<N>) = K::TryStmt as u16,
    /// See [`GlobalStmt`].
    GlobalStmt(GlobalStmt<N>) = K::GlobalStmt as u16,
    /// See [`StaticStmt`].
    StaticStmt(StaticStmt<N>) = K::StaticStmt as u16,
    /// See [`UnsetStmt`].
    UnsetStmt(UnsetStmt<N>) = K::UnsetStmt as u16,
    /// See [`DeclareStmt`].
    DeclareStmt(DeclareStmt<N>) = K::DeclareStmt as u16,
    /// See [`GotoStmt`].
    GotoStmt(GotoStmt<N>) = K::GotoStmt as u16,
    /// See [`LabelStmt`].
    LabelStmt(LabelStmt<N>) = K::LabelStmt as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for Stmt<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_stmt(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::NamespaceDecl => Some(Self::NamespaceDecl(NamespaceDecl(node))),
            K::UseDecl => Some(Self::UseDecl(UseDecl(node))),
            K::HaltCompilerStmt => Some(Self::HaltCompilerStmt(HaltCompilerStmt(node))),
            K::FunctionDecl => Some(Self::FunctionDecl(FunctionDecl(node))),
            K::ClassDecl => Some(Self::ClassDecl(ClassDecl(node))),
            K::InterfaceDecl => Some(Self::InterfaceDecl(InterfaceDecl(node))),
            K::TraitDecl => Some(Self::TraitDecl(TraitDecl(node))),
            K::EnumDecl => Some(Self::EnumDecl(EnumDecl(node))),
            K::ConstDecl => Some(Self::ConstDecl(ConstDecl(node))),
            K::ExprStmt => Some(Self::ExprStmt(ExprStmt(node))),
            K::Block => Some(Self::Block(Block(node))),
            K::IfStmt => Some(Self::IfStmt(IfStmt(node))),
            K::ReturnStmt => Some(Self::ReturnStmt(ReturnStmt(node))),
            K::EchoStmt => Some(Self::EchoStmt(EchoStmt(node))),
            K::InlineHtmlStmt => Some(Self::InlineHtmlStmt(InlineHtmlStmt(node))),
            K::EmptyStmt => Some(Self::EmptyStmt(EmptyStmt(node))),
            K::WhileStmt => Some(Self::WhileStmt(WhileStmt(node))),
            K::DoWhileStmt => Some(Self::DoWhileStmt(DoWhileStmt(node))),
            K::ForStmt => Some(Self::ForStmt(ForStmt(node))),
            K::ForeachStmt => Some(Self::ForeachStmt(ForeachStmt(node))),
            K::SwitchStmt => Some(Self::SwitchStmt(SwitchStmt(node))),
            K::BreakStmt => Some(Self::BreakStmt(BreakStmt(node))),
            K::ContinueStmt => Some(Self::ContinueStmt(ContinueStmt(node))),
            K::TryStmt => Some(Self::TryStmt(TryStmt(node))),
            K::GlobalStmt => Some(Self::GlobalStmt(GlobalStmt(node))),
            K::StaticStmt => Some(Self::StaticStmt(StaticStmt(node))),
            K::UnsetStmt => Some(Self::UnsetStmt(UnsetStmt(node))),
            K::DeclareStmt => Some(Self::DeclareStmt(DeclareStmt(node))),
            K::GotoStmt => Some(Self::GotoStmt(GotoStmt(node))),
            K::LabelStmt => Some(Self::LabelStmt(LabelStmt(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::NamespaceDecl(node) => node.syntax(),
            Self::UseDecl(node) => node.syntax(),
            Self::HaltCompilerStmt(node) => node.syntax(),
            Self::FunctionDecl(node) => node.syntax(),
            Self::ClassDecl(node) => node.syntax(),
            Self::InterfaceDecl(node) => node.syntax(),
            Self::TraitDecl(node) => node.syntax(),
            Self::EnumDecl(node) => node.syntax(),
            Self::ConstDecl(node) => node.syntax(),
            Self::ExprStmt(node) => node.syntax(),
            Self::Block(node) => node.syntax(),
            Self::IfStmt(node) => node.syntax(),
            Self::ReturnStmt(node) => node.syntax(),
            Self::EchoStmt(node) => node.syntax(),
            Self::InlineHtmlStmt(node) => node.syntax(),
            Self::EmptyStmt(node) => node.syntax(),
            Self::WhileStmt(node) => node.syntax(),
            Self::DoWhileStmt(node) => node.syntax(),
            Self::ForStmt(node) => node.syntax(),
            Self::ForeachStmt(node) => node.syntax(),
            Self::SwitchStmt(node) => node.syntax(),
            Self::BreakStmt(node) => node.syntax(),
            Self::ContinueStmt(node) => node.syntax(),
            Self::TryStmt(node) => node.syntax(),
            Self::GlobalStmt(node) => node.syntax(),
            Self::StaticStmt(node) => node.syntax(),
            Self::UnsetStmt(node) => node.syntax(),
            Self::DeclareStmt(node) => node.syntax(),
            Self::GotoStmt(node) => node.syntax(),
            Self::LabelStmt(node) => node.syntax(),
        }
    }
}
impl<N> From<NamespaceDecl<N>> for Stmt<N> {
    fn from(node: NamespaceDecl<N>) -> Self {
        Self::NamespaceDecl(node)
    }
}
impl<N> From<UseDecl<N>> for Stmt<N> {
    fn from(node: UseDecl<N>) -> Self {
        Self::UseDecl(node)
    }
}
impl<N> From<HaltCompilerStmt<N>> for Stmt<N> {
    fn from(node: HaltCompilerStmt<N>) -> Self {
        Self::HaltCompilerStmt(node)
    }
}
impl<N> From<FunctionDecl<N>> for Stmt<N> {
    fn from(node: FunctionDecl<N>) -> Self {
        Self::FunctionDecl(node)
    }
}
impl<N> From<ClassDecl<N>> for Stmt<N> {
    fn from(node: ClassDecl<N>) -> Self {
        Self::ClassDecl(node)
    }
}
impl<N> From<InterfaceDecl<N>> for Stmt<N> {
    fn from(node: InterfaceDecl<N>) -> Self {
        Self::InterfaceDecl(node)
    }
}
impl<N> From<TraitDecl<N>> for Stmt<N> {
    fn from(node: TraitDecl<N>) -> Self {
        Self::TraitDecl(node)
    }
}
impl<N> From<EnumDecl<N>> for Stmt<N> {
    fn from(node: EnumDecl<N>) -> Self {
        Self::EnumDecl(node)
    }
}
impl<N> From<ConstDecl<N>> for Stmt<N> {
    fn from(node: ConstDecl<N>) -> Self {
        Self::ConstDecl(node)
    }
}
impl<N> From<ExprStmt<N>> for Stmt<N> {
    fn from(node: ExprStmt<N>) -> Self {
        Self::ExprStmt(node)
    }
}
impl<N> From<Block<N>> for Stmt<N> {
    fn from(node: Block<N>) -> Self {
        Self::Block(node)
    }
}
impl<N> From<IfStmt<N>> for Stmt<N> {
    fn from(node: IfStmt<N>) -> Self {
        Self::IfStmt(node)
    }
}
impl<N> From<ReturnStmt<N>> for Stmt<N> {
    fn from(node: ReturnStmt<N>) -> Self {
        Self::ReturnStmt(node)
    }
}
impl<N> From<EchoStmt<N>> for Stmt<N> {
    fn from(node: EchoStmt<N>) -> Self {
        Self::EchoStmt(node)
    }
}
impl<N> From<InlineHtmlStmt<N>> for Stmt<N> {
    fn from(node: InlineHtmlStmt<N>) -> Self {
        Self::InlineHtmlStmt(node)
    }
}
impl<N> From<EmptyStmt<N>> for Stmt<N> {
    fn from(node: EmptyStmt<N>) -> Self {
        Self::EmptyStmt(node)
    }
}
impl<N> From<WhileStmt<N>> for Stmt<N> {
    fn from(node: WhileStmt<N>) -> Self {
        Self::WhileStmt(node)
    }
}
impl<N> From<DoWhileStmt<N>> for Stmt<N> {
    fn from(node: DoWhileStmt<N>) -> Self {
        Self::DoWhileStmt(node)
    }
}
impl<N> From<ForStmt<N>> for Stmt<N> {
    fn from(node: ForStmt<N>) -> Self {
        Self::ForStmt(node)
    }
}
impl<N> From<ForeachStmt<N>> for Stmt<N> {
    fn from(node: ForeachStmt<N>) -> Self {
        Self::ForeachStmt(node)
    }
}
impl<N> From<SwitchStmt<N>> for Stmt<N> {
    fn from(node: SwitchStmt<N>) -> Self {
        Self::SwitchStmt(node)
    }
}
impl<N> From<BreakStmt<N>> for Stmt<N> {
    fn from(node: BreakStmt<N>) -> Self {
        Self::BreakStmt(node)
    }
}
impl<N> From<ContinueStmt<N>> for Stmt<N> {
    fn from(node: ContinueStmt<N>) -> Self {
        Self::ContinueStmt(node)
    }
}
impl<N> From<TryStmt<N>> for Stmt<N> {
    fn from(node: TryStmt<N>) -> Self {
        Self::TryStmt(node)
    }
}
impl<N> From<GlobalStmt<N>> for Stmt<N> {
    fn from(node: GlobalStmt<N>) -> Self {
        Self::GlobalStmt(node)
    }
}
impl<N> From<StaticStmt<N>> for Stmt<N> {
    fn from(node: StaticStmt<N>) -> Self {
        Self::StaticStmt(node)
    }
}
impl<N> From<UnsetStmt<N>> for Stmt<N> {
    fn from(node: UnsetStmt<N>) -> Self {
        Self::UnsetStmt(node)
    }
}
impl<N> From<DeclareStmt<N>> for Stmt<N> {
    fn from(node: DeclareStmt<N>) -> Self {
        Self::DeclareStmt(node)
    }
}
impl<N> From<GotoStmt<N>> for Stmt<N> {
    fn from(node: GotoStmt<N>) -> Self {
        Self::GotoStmt(node)
    }
}
impl<N> From<LabelStmt<N>> for Stmt<N> {
    fn from(node: LabelStmt<N>) -> Self {
        Self::LabelStmt(node)
    }
}
::phront_parser::__impl_display!(Stmt);
/// A member of a class, interface, trait or enum.
///
/// ```text
/// member : attributes+=attributeGroup* modifiers_ method_ # MethodDecl
///   | attributes+=attributeGroup* modifiers_ classConstants_ # ClassConstDecl
///   | attributes+=attributeGroup* modifiers_ properties_ # PropertyDecl
///   | attributes+=attributeGroup* method_ # MethodDecl
///   | attributes+=attributeGroup* classConstants_ # ClassConstDecl
///   | attributes+=attributeGroup* modifiers+='var' properties_ # PropertyDecl
///   | attributes+=attributeGroup* 'case' name=identifier_ ('=' value=expr)? terminator_ # EnumCase
///   | 'use' traits+=name (',' traits+=name)* (terminator_ | '{' adaptations+=traitAdaptation* '}') # TraitUse
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Member<N> {
    /// See [`MethodDecl`].
    MethodDecl(MethodDecl<N>) = K::MethodDecl as u16,
    /// See [`ClassConstDecl`].
    ClassConstDecl(ClassConstDecl<N>) = K::ClassConstDecl as u16,
    /// See [`PropertyDecl`].
    PropertyDecl(PropertyDecl<N>) = K::PropertyDecl as u16,
    /// See [`EnumCase`].
    EnumCase(EnumCase<N>) = K::EnumCase as u16,
    /// See [`TraitUse`].
    TraitUse(TraitUse<N>) = K::TraitUse as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for Member<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_member(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::MethodDecl => Some(Self::MethodDecl(MethodDecl(node))),
            K::ClassConstDecl => Some(Self::ClassConstDecl(ClassConstDecl(node))),
            K::PropertyDecl => Some(Self::PropertyDecl(PropertyDecl(node))),
            K::EnumCase => Some(Self::EnumCase(EnumCase(node))),
            K::TraitUse => Some(Self::TraitUse(TraitUse(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::MethodDecl(node) => node.syntax(),
            Self::ClassConstDecl(node) => node.syntax(),
            Self::PropertyDecl(node) => node.syntax(),
            Self::EnumCase(node) => node.syntax(),
            Self::TraitUse(node) => node.syntax(),
        }
    }
}
impl<N> From<MethodDecl<N>> for Member<N> {
    fn from(node: MethodDecl<N>) -> Self {
        Self::MethodDecl(node)
    }
}
impl<N> From<ClassConstDecl<N>> for Member<N> {
    fn from(node: ClassConstDecl<N>) -> Self {
        Self::ClassConstDecl(node)
    }
}
impl<N> From<PropertyDecl<N>> for Member<N> {
    fn from(node: PropertyDecl<N>) -> Self {
        Self::PropertyDecl(node)
    }
}
impl<N> From<EnumCase<N>> for Member<N> {
    fn from(node: EnumCase<N>) -> Self {
        Self::EnumCase(node)
    }
}
impl<N> From<TraitUse<N>> for Member<N> {
    fn from(node: TraitUse<N>) -> Self {
        Self::TraitUse(node)
    }
}
::phront_parser::__impl_display!(Member);
/// A rule in the braces of a trait `use`.
///
/// ```text
/// traitAdaptation : traitName=name '::' method=identifier_ 'insteadof' excluded+=name (',' excluded+=name)* terminator_ # TraitPrecedence
///   | traitName=name '::' method=identifier_ traitAlias_ # TraitAlias
///   | method=identifier_ traitAlias_ # TraitAlias
///   | {echoTagIsAName}? method='<?=' traitAlias_ # TraitAlias
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum TraitAdaptation<N> {
    /// See [`TraitPrecedence`].
    TraitPrecedence(TraitPrecedence<N>) = K::TraitPrecedence as u16,
    /// See [`TraitAlias`].
    TraitAlias(TraitAlias<N>) = K::TraitAlias as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for TraitAdaptation<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_trait_adaptation(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::TraitPrecedence => Some(Self::TraitPrecedence(TraitPrecedence(node))),
            K::TraitAlias => Some(Self::TraitAlias(TraitAlias(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::TraitPrecedence(node) => node.syntax(),
            Self::TraitAlias(node) => node.syntax(),
        }
    }
}
impl<N> From<TraitPrecedence<N>> for TraitAdaptation<N> {
    fn from(node: TraitPrecedence<N>) -> Self {
        Self::TraitPrecedence(node)
    }
}
impl<N> From<TraitAlias<N>> for TraitAdaptation<N> {
    fn from(node: TraitAlias<N>) -> Self {
        Self::TraitAlias(node)
    }
}
::phront_parser::__impl_display!(TraitAdaptation);
/// The type of a parameter, property, constant or return value.
///
/// ```text
/// type : members+=typeName ('|' members+=unionMember)+ # UnionType
///   | members+=typeName ('&' members+=typeName)+ # IntersectionType
///   | typeName # SingleType
///   | members+=parenType ('|' members+=unionMember)+ # UnionType
///   | '?' name=typeName # NullableType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Type<N> {
    /// See [`UnionType`].
    UnionType(UnionType<N>) = K::UnionType as u16,
    /// See [`IntersectionType`].
    IntersectionType(IntersectionType<N>) = K::IntersectionType as u16,
    /// See [`Name`].
    Name(Name<N>) = K::Name as u16,
    /// See [`NullableType`].
    NullableType(NullableType<N>) = K::NullableType as u16,
    /// See [`ParenType`].
    ParenType(ParenType<N>) = K::ParenType as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for Type<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_type_(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::UnionType => Some(Self::UnionType(UnionType(node))),
            K::IntersectionType => Some(Self::IntersectionType(IntersectionType(node))),
            K::Name => Some(Self::Name(Name(node))),
            K::NullableType => Some(Self::NullableType(NullableType(node))),
            K::ParenType => Some(Self::ParenType(ParenType(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::UnionType(node) => node.syntax(),
            Self::IntersectionType(node) => node.syntax(),
            Self::Name(node) => node.syntax(),
            Self::NullableType(node) => node.syntax(),
            Self::ParenType(node) => node.syntax(),
        }
    }
}
impl<N> From<UnionType<N>> for Type<N> {
    fn from(node: UnionType<N>) -> Self {
        Self::UnionType(node)
    }
}
impl<N> From<IntersectionType<N>> for Type<N> {
    fn from(node: IntersectionType<N>) -> Self {
        Self::IntersectionType(node)
    }
}
impl<N> From<Name<N>> for Type<N> {
    fn from(node: Name<N>) -> Self {
        Self::Name(node)
    }
}
impl<N> From<NullableType<N>> for Type<N> {
    fn from(node: NullableType<N>) -> Self {
        Self::NullableType(node)
    }
}
impl<N> From<ParenType<N>> for Type<N> {
    fn from(node: ParenType<N>) -> Self {
        Self::ParenType(node)
    }
}
::phront_parser::__impl_display!(Type);
/// An expression.
///
/// ```text
/// expr : target=chain operator='=' value=expr # AssignExpr
///   | target=chain '=' ampersand_ value=chain # AssignRefExpr
///   | target=chain operator=compoundAssignment_ value=expr # AssignExpr
///   | target=chain operator=('++' | '--') # PostfixExpr
///   | chain # Chain
///   | operator=('++' | '--') target=chain # PrefixExpr
///   | token=Integer # IntegerLiteral
///   | token=Float # FloatLiteral
///   | {varNameStartsExpression}? varNameConstant # VarNameConstant
///   | closure # Closure
///   | construct # Construct
///   | 'exit' argumentList? # ExitExpr
///   | {lookahead(cloneCallHead_)}? 'clone' argumentList # CloneExpr
///   | {yieldEndsBeforeSign}? 'yield' # YieldExpr
///   | {!yieldEndsBeforeSign}? {yieldTakesAll}? 'yield' (key=expr '=>' value=expr | value=expr)? # YieldExpr
///   | 'clone' operand=expr # CloneExpr
///   | left=expr operator='**' right=expr # BinaryExpr
///   | operator=('+' | '-' | '~' | '@') operand=expr # UnaryExpr
///   | operator=cast_ operand=expr # CastExpr
///   | operand=expr 'instanceof' class=classReference # InstanceofExpr
///   | operator='!' operand=expr # UnaryExpr
///   | left=expr operator=('*' | '/' | '%') right=expr # BinaryExpr
///   | left=expr operator=('+' | '-' | {concatBindsLikeSum}? '.') right=expr # BinaryExpr
///   | left=expr operator=('<<' | '>>') right=expr # BinaryExpr
///   | left=expr {!concatBindsLikeSum}? operator='.' right=expr # BinaryExpr
///   | left=expr operator='|>' right=expr # BinaryExpr
///   | left=expr operator=('<' | '<=' | '>' | '>=') right=expr # BinaryExpr
///   | left=expr operator=('==' | '!=' | '===' | '!==' | '<=>') right=expr # BinaryExpr
///   | left=expr operator=bitwiseAnd_ right=expr # BinaryExpr
///   | left=expr operator='^' right=expr # BinaryExpr
///   | left=expr operator='|' right=expr # BinaryExpr
///   | left=expr operator='&&' right=expr # BinaryExpr
///   | left=expr operator='||' right=expr # BinaryExpr
///   | left=expr operator='??' right=expr # BinaryExpr
///   | condition=expr '?' then=expr? ':' otherwise=expr # TernaryExpr
///   | 'yield from' operand=expr # YieldFromExpr
///   | {!yieldEndsBeforeSign}? {!yieldTakesAll}? 'yield' (key=expr '=>' value=expr | value=expr)? # YieldExpr
///   | 'print' operand=expr # PrintExpr
///   | left=expr operator='and' right=expr # BinaryExpr
///   | left=expr operator='xor' right=expr # BinaryExpr
///   | ...
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Expr<N> {
    /// See [`AssignExpr`].
    AssignExpr(AssignExpr<N>) = K::AssignExpr as u16,
    /// See [`AssignRefExpr`].
    AssignRefExpr(AssignRefExpr<N>) = K::AssignRefExpr as u16,
    /// See [`PostfixExpr`].
    PostfixExpr(PostfixExpr<N>) = K::PostfixExpr as u16,
    /// See [`PrefixExpr`].
    PrefixExpr(PrefixExpr<N>) = K::PrefixExpr as u16,
    /// See [`IntegerLiteral`].
    IntegerLiteral(IntegerLiteral<N>) = K::IntegerLiteral as u16,
    /// See [`FloatLiteral`].
    FloatLiteral(FloatLiteral<N>) = K::FloatLiteral as u16,
    /// See [`ExitExpr`].
    ExitExpr(ExitExpr<N>) = K::ExitExpr as u16,
    /// See [`CloneExpr`].
    CloneExpr(CloneExpr<N>) = K::CloneExpr as u16,
    /// See [`YieldExpr`].
    YieldExpr(YieldExpr<N>) = K::YieldExpr as u16,
    /// See [`BinaryExpr`].
    BinaryExpr(BinaryExpr<N>) = K::BinaryExpr as u16,
    /// See [`UnaryExpr`].
    UnaryExpr(UnaryExpr<N>) = K::UnaryExpr as u16,
    /// See [`CastExpr`].
    CastExpr(CastExpr<N>) = K::CastExpr as u16,
    /// See [`InstanceofExpr`].
    InstanceofExpr(InstanceofExpr<N>) = K::InstanceofExpr as u16,
    /// See [`TernaryExpr`].
    TernaryExpr(TernaryExpr<N>) = K::TernaryExpr as u16,
    /// See [`YieldFromExpr`].
    YieldFromExpr(YieldFromExpr<N>) = K::YieldFromExpr as u16,
    /// See [`PrintExpr`].
    PrintExpr(PrintExpr<N>) = K::PrintExpr as u16,
    /// See [`IncludeExpr`].
    IncludeExpr(IncludeExpr<N>) = K::IncludeExpr as u16,
    /// See [`ThrowExpr`].
    ThrowExpr(ThrowExpr<N>) = K::ThrowExpr as u16,
    /// See [`BareIndex`].
    BareIndex(BareIndex<N>) = K::BareIndex as u16,
    /// See [`VariableExpr`].
    VariableExpr(VariableExpr<N>) = K::VariableExpr as u16,
    /// See [`IndexExpr`].
    IndexExpr(IndexExpr<N>) = K::IndexExpr as u16,
    /// See [`PropertyExpr`].
    PropertyExpr(PropertyExpr<N>) = K::PropertyExpr as u16,
    /// See [`ConstantExpr`].
    ConstantExpr(ConstantExpr<N>) = K::ConstantExpr as u16,
    /// See [`StaticPropertyExpr`].
    StaticPropertyExpr(StaticPropertyExpr<N>) = K::StaticPropertyExpr as u16,
    /// See [`DynamicVariableExpr`].
    DynamicVariableExpr(DynamicVariableExpr<N>) = K::DynamicVariableExpr as u16,
    /// See [`StringLiteral`].
    StringLiteral(StringLiteral<N>) = K::StringLiteral as u16,
    /// See [`CallExpr`].
    CallExpr(CallExpr<N>) = K::CallExpr as u16,
    /// See [`StaticCallExpr`].
    StaticCallExpr(StaticCallExpr<N>) = K::StaticCallExpr as u16,
    /// See [`ClassConstantExpr`].
    ClassConstantExpr(ClassConstantExpr<N>) = K::ClassConstantExpr as u16,
    /// See [`MagicConstantExpr`].
    MagicConstantExpr(MagicConstantExpr<N>) = K::MagicConstantExpr as u16,
    /// See [`ParenExpr`].
    ParenExpr(ParenExpr<N>) = K::ParenExpr as u16,
    /// See [`ArrayExpr`].
    ArrayExpr(ArrayExpr<N>) = K::ArrayExpr as u16,
    /// See [`ListExpr`].
    ListExpr(ListExpr<N>) = K::ListExpr as u16,
    /// See [`InterpolatedString`].
    InterpolatedString(InterpolatedString<N>) = K::InterpolatedString as u16,
    /// See [`NewExpr`].
    NewExpr(NewExpr<N>) = K::NewExpr as u16,
    /// See [`MethodCallExpr`].
    MethodCallExpr(MethodCallExpr<N>) = K::MethodCallExpr as u16,
    /// See [`ClosureExpr`].
    ClosureExpr(ClosureExpr<N>) = K::ClosureExpr as u16,
    /// See [`ArrowFunctionExpr`].
    ArrowFunctionExpr(ArrowFunctionExpr<N>) = K::ArrowFunctionExpr as u16,
    /// See [`IssetExpr`].
    IssetExpr(IssetExpr<N>) = K::IssetExpr as u16,
    /// See [`EmptyExpr`].
    EmptyExpr(EmptyExpr<N>) = K::EmptyExpr as u16,
    /// See [`EvalExpr`].
    EvalExpr(EvalExpr<N>) = K::EvalExpr as u16,
    /// See [`MatchExpr`].
    MatchExpr(MatchExpr<N>) = K::MatchExpr as u16,
    /// See [`HeredocExpr`].
    HeredocExpr(HeredocExpr<N>) = K::HeredocExpr as u16,
    /// See [`ShellExpr`].
    ShellExpr(ShellExpr<N>) = K::ShellExpr as u16,
    /// See [`ReferenceExpr`].
    ReferenceExpr(ReferenceExpr<N>) = K::ReferenceExpr as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for Expr<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_expr(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::AssignExpr => Some(Self::AssignExpr(AssignExpr(node))),
            K::AssignRefExpr => Some(Self::AssignRefExpr(AssignRefExpr(node))),
            K::PostfixExpr => Some(Self::PostfixExpr(PostfixExpr(node))),
            K::PrefixExpr => Some(Self::PrefixExpr(PrefixExpr(node))),
            K::IntegerLiteral => Some(Self::IntegerLiteral(IntegerLiteral(node))),
            K::FloatLiteral => Some(Self::FloatLiteral(FloatLiteral(node))),
            K::ExitExpr => Some(Self::ExitExpr(ExitExpr(node))),
            K::CloneExpr => Some(Self::CloneExpr(CloneExpr(node))),
            K::YieldExpr => Some(Self::YieldExpr(YieldExpr(node))),
            K::BinaryExpr => Some(Self::BinaryExpr(BinaryExpr(node))),
            K::UnaryExpr => Some(Self::UnaryExpr(UnaryExpr(node))),
            K::CastExpr => Some(Self::CastExpr(CastExpr(node))),
            K::InstanceofExpr => Some(Self::InstanceofExpr(InstanceofExpr(node))),
            K::TernaryExpr => Some(Self::TernaryExpr(TernaryExpr(node))),
            K::YieldFromExpr => Some(Self::YieldFromExpr(YieldFromExpr(node))),
            K::PrintExpr => Some(Self::PrintExpr(PrintExpr(node))),
            K::IncludeExpr => Some(Self::IncludeExpr(IncludeExpr(node))),
            K::ThrowExpr => Some(Self::ThrowExpr(ThrowExpr(node))),
            K::BareIndex => Some(Self::BareIndex(BareIndex(node))),
            K::VariableExpr => Some(Self::VariableExpr(VariableExpr(node))),
            K::IndexExpr => Some(Self::IndexExpr(IndexExpr(node))),
            K::PropertyExpr => Some(Self::PropertyExpr(PropertyExpr(node))),
            K::ConstantExpr => Some(Self::ConstantExpr(ConstantExpr(node))),
            K::StaticPropertyExpr => {
                Some(Self::StaticPropertyExpr(StaticPropertyExpr(node)))
            }
            K::DynamicVariableExpr => {
                Some(Self::DynamicVariableExpr(DynamicVariableExpr(node)))
            }
            K::StringLiteral => Some(Self::StringLiteral(StringLiteral(node))),
            K::CallExpr => Some(Self::CallExpr(CallExpr(node))),
            K::StaticCallExpr => Some(Self::StaticCallExpr(StaticCallExpr(node))),
            K::ClassConstantExpr => {
                Some(Self::ClassConstantExpr(ClassConstantExpr(node)))
            }
            K::MagicConstantExpr => {
                Some(Self::MagicConstantExpr(MagicConstantExpr(node)))
            }
            K::ParenExpr => Some(Self::ParenExpr(ParenExpr(node))),
            K::ArrayExpr => Some(Self::ArrayExpr(ArrayExpr(node))),
            K::ListExpr => Some(Self::ListExpr(ListExpr(node))),
            K::InterpolatedString => {
                Some(Self::InterpolatedString(InterpolatedString(node)))
            }
            K::NewExpr => Some(Self::NewExpr(NewExpr(node))),
            K::MethodCallExpr => Some(Self::MethodCallExpr(MethodCallExpr(node))),
            K::ClosureExpr => Some(Self::ClosureExpr(ClosureExpr(node))),
            K::ArrowFunctionExpr => {
                Some(Self::ArrowFunctionExpr(ArrowFunctionExpr(node)))
            }
            K::IssetExpr => Some(Self::IssetExpr(IssetExpr(node))),
            K::EmptyExpr => Some(Self::EmptyExpr(EmptyExpr(node))),
            K::EvalExpr => Some(Self::EvalExpr(EvalExpr(node))),
            K::MatchExpr => Some(Self::MatchExpr(MatchExpr(node))),
            K::HeredocExpr => Some(Self::HeredocExpr(HeredocExpr(node))),
            K::ShellExpr => Some(Self::ShellExpr(ShellExpr(node))),
            K::ReferenceExpr => Some(Self::ReferenceExpr(ReferenceExpr(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::AssignExpr(node) => node.syntax(),
            Self::AssignRefExpr(node) => node.syntax(),
            Self::PostfixExpr(node) => node.syntax(),
            Self::PrefixExpr(node) => node.syntax(),
            Self::IntegerLiteral(node) => node.syntax(),
            Self::FloatLiteral(node) => node.syntax(),
            Self::ExitExpr(node) => node.syntax(),
            Self::CloneExpr(node) => node.syntax(),
            Self::YieldExpr(node) => node.syntax(),
            Self::BinaryExpr(node) => node.syntax(),
            Self::UnaryExpr(node) => node.syntax(),
            Self::CastExpr(node) => node.syntax(),
            Self::InstanceofExpr(node) => node.syntax(),
            Self::TernaryExpr(node) => node.syntax(),
            Self::YieldFromExpr(node) => node.syntax(),
            Self::PrintExpr(node) => node.syntax(),
            Self::IncludeExpr(node) => node.syntax(),
            Self::ThrowExpr(node) => node.syntax(),
            Self::BareIndex(node) => node.syntax(),
            Self::VariableExpr(node) => node.syntax(),
            Self::IndexExpr(node) => node.syntax(),
            Self::PropertyExpr(node) => node.syntax(),
            Self::ConstantExpr(node) => node.syntax(),
            Self::StaticPropertyExpr(node) => node.syntax(),
            Self::DynamicVariableExpr(node) => node.syntax(),
            Self::StringLiteral(node) => node.syntax(),
            Self::CallExpr(node) => node.syntax(),
            Self::StaticCallExpr(node) => node.syntax(),
            Self::ClassConstantExpr(node) => node.syntax(),
            Self::MagicConstantExpr(node) => node.syntax(),
            Self::ParenExpr(node) => node.syntax(),
            Self::ArrayExpr(node) => node.syntax(),
            Self::ListExpr(node) => node.syntax(),
            Self::InterpolatedString(node) => node.syntax(),
            Self::NewExpr(node) => node.syntax(),
            Self::MethodCallExpr(node) => node.syntax(),
            Self::ClosureExpr(node) => node.syntax(),
            Self::ArrowFunctionExpr(node) => node.syntax(),
            Self::IssetExpr(node) => node.syntax(),
            Self::EmptyExpr(node) => node.syntax(),
            Self::EvalExpr(node) => node.syntax(),
            Self::MatchExpr(node) => node.syntax(),
            Self::HeredocExpr(node) => node.syntax(),
            Self::ShellExpr(node) => node.syntax(),
            Self::ReferenceExpr(node) => node.syntax(),
        }
    }
}
impl<N> From<AssignExpr<N>> for Expr<N> {
    fn from(node: AssignExpr<N>) -> Self {
        Self::AssignExpr(node)
    }
}
impl<N> From<AssignRefExpr<N>> for Expr<N> {
    fn from(node: AssignRefExpr<N>) -> Self {
        Self::AssignRefExpr(node)
    }
}
impl<N> From<PostfixExpr<N>> for Expr<N> {
    fn from(node: PostfixExpr<N>) -> Self {
        Self::PostfixExpr(node)
    }
}
impl<N> From<PrefixExpr<N>> for Expr<N> {
    fn from(node: PrefixExpr<N>) -> Self {
        Self::PrefixExpr(node)
    }
}
impl<N> From<IntegerLiteral<N>> for Expr<N> {
    fn from(node: IntegerLiteral<N>) -> Self {
        Self::IntegerLiteral(node)
    }
}
impl<N> From<FloatLiteral<N>> for Expr<N> {
    fn from(node: FloatLiteral<N>) -> Self {
        Self::FloatLiteral(node)
    }
}
impl<N> From<ExitExpr<N>> for Expr<N> {
    fn from(node: ExitExpr<N>) -> Self {
        Self::ExitExpr(node)
    }
}
impl<N> From<CloneExpr<N>> for Expr<N> {
    fn from(node: CloneExpr<N>) -> Self {
        Self::CloneExpr(node)
    }
}
impl<N> From<YieldExpr<N>> for Expr<N> {
    fn from(node: YieldExpr<N>) -> Self {
        Self::YieldExpr(node)
    }
}
impl<N> From<BinaryExpr<N>> for Expr<N> {
    fn from(node: BinaryExpr<N>) -> Self {
        Self::BinaryExpr(node)
    }
}
impl<N> From<UnaryExpr<N>> for Expr<N> {
    fn from(node: UnaryExpr<N>) -> Self {
        Self::UnaryExpr(node)
    }
}
impl<N> From<CastExpr<N>> for Expr<N> {
    fn from(node: CastExpr<N>) -> Self {
        Self::CastExpr(node)
    }
}
impl<N> From<InstanceofExpr<N>> for Expr<N> {
    fn from(node: InstanceofExpr<N>) -> Self {
        Self::InstanceofExpr(node)
    }
}
impl<N> From<TernaryExpr<N>> for Expr<N> {
    fn from(node: TernaryExpr<N>) -> Self {
        Self::TernaryExpr(node)
    }
}
impl<N> From<YieldFromExpr<N>> for Expr<N> {
    fn from(node: YieldFromExpr<N>) -> Self {
        Self::YieldFromExpr(node)
    }
}
impl<N> From<PrintExpr<N>> for Expr<N> {
    fn from(node: PrintExpr<N>) -> Self {
        Self::PrintExpr(node)
    }
}
impl<N> From<IncludeExpr<N>> for Expr<N> {
    fn from(node: IncludeExpr<N>) -> Self {
        Self::IncludeExpr(node)
    }
}
impl<N> From<ThrowExpr<N>> for Expr<N> {
    fn from(node: ThrowExpr<N>) -> Self {
        Self::ThrowExpr(node)
    }
}
impl<N> From<BareIndex<N>> for Expr<N> {
    fn from(node: BareIndex<N>) -> Self {
        Self::BareIndex(node)
    }
}
impl<N> From<VariableExpr<N>> for Expr<N> {
    fn from(node: VariableExpr<N>) -> Self {
        Self::VariableExpr(node)
    }
}
impl<N> From<IndexExpr<N>> for Expr<N> {
    fn from(node: IndexExpr<N>) -> Self {
        Self::IndexExpr(node)
    }
}
impl<N> From<PropertyExpr<N>> for Expr<N> {
    fn from(node: PropertyExpr<N>) -> Self {
        Self::PropertyExpr(node)
    }
}
impl<N> From<ConstantExpr<N>> for Expr<N> {
    fn from(node: ConstantExpr<N>) -> Self {
        Self::ConstantExpr(node)
    }
}
impl<N> From<StaticPropertyExpr<N>> for Expr<N> {
    fn from(node: StaticPropertyExpr<N>) -> Self {
        Self::StaticPropertyExpr(node)
    }
}
impl<N> From<DynamicVariableExpr<N>> for Expr<N> {
    fn from(node: DynamicVariableExpr<N>) -> Self {
        Self::DynamicVariableExpr(node)
    }
}
impl<N> From<StringLiteral<N>> for Expr<N> {
    fn from(node: StringLiteral<N>) -> Self {
        Self::StringLiteral(node)
    }
}
impl<N> From<CallExpr<N>> for Expr<N> {
    fn from(node: CallExpr<N>) -> Self {
        Self::CallExpr(node)
    }
}
impl<N> From<StaticCallExpr<N>> for Expr<N> {
    fn from(node: StaticCallExpr<N>) -> Self {
        Self::StaticCallExpr(node)
    }
}
impl<N> From<ClassConstantExpr<N>> for Expr<N> {
    fn from(node: ClassConstantExpr<N>) -> Self {
        Self::ClassConstantExpr(node)
    }
}
impl<N> From<MagicConstantExpr<N>> for Expr<N> {
    fn from(node: MagicConstantExpr<N>) -> Self {
        Self::MagicConstantExpr(node)
    }
}
impl<N> From<ParenExpr<N>> for Expr<N> {
    fn from(node: ParenExpr<N>) -> Self {
        Self::ParenExpr(node)
    }
}
impl<N> From<ArrayExpr<N>> for Expr<N> {
    fn from(node: ArrayExpr<N>) -> Self {
        Self::ArrayExpr(node)
    }
}
impl<N> From<ListExpr<N>> for Expr<N> {
    fn from(node: ListExpr<N>) -> Self {
        Self::ListExpr(node)
    }
}
impl<N> From<InterpolatedString<N>> for Expr<N> {
    fn from(node: InterpolatedString<N>) -> Self {
        Self::InterpolatedString(node)
    }
}
impl<N> From<NewExpr<N>> for Expr<N> {
    fn from(node: NewExpr<N>) -> Self {
        Self::NewExpr(node)
    }
}
impl<N> From<MethodCallExpr<N>> for Expr<N> {
    fn from(node: MethodCallExpr<N>) -> Self {
        Self::MethodCallExpr(node)
    }
}
impl<N> From<ClosureExpr<N>> for Expr<N> {
    fn from(node: ClosureExpr<N>) -> Self {
        Self::ClosureExpr(node)
    }
}
impl<N> From<ArrowFunctionExpr<N>> for Expr<N> {
    fn from(node: ArrowFunctionExpr<N>) -> Self {
        Self::ArrowFunctionExpr(node)
    }
}
impl<N> From<IssetExpr<N>> for Expr<N> {
    fn from(node: IssetExpr<N>) -> Self {
        Self::IssetExpr(node)
    }
}
impl<N> From<EmptyExpr<N>> for Expr<N> {
    fn from(node: EmptyExpr<N>) -> Self {
        Self::EmptyExpr(node)
    }
}
impl<N> From<EvalExpr<N>> for Expr<N> {
    fn from(node: EvalExpr<N>) -> Self {
        Self::EvalExpr(node)
    }
}
impl<N> From<MatchExpr<N>> for Expr<N> {
    fn from(node: MatchExpr<N>) -> Self {
        Self::MatchExpr(node)
    }
}
impl<N> From<HeredocExpr<N>> for Expr<N> {
    fn from(node: HeredocExpr<N>) -> Self {
        Self::HeredocExpr(node)
    }
}
impl<N> From<ShellExpr<N>> for Expr<N> {
    fn from(node: ShellExpr<N>) -> Self {
        Self::ShellExpr(node)
    }
}
impl<N> From<ReferenceExpr<N>> for Expr<N> {
    fn from(node: ReferenceExpr<N>) -> Self {
        Self::ReferenceExpr(node)
    }
}
::phront_parser::__impl_display!(Expr);
/// The member name after `->` or `::`.
///
/// ```text
/// memberName : plainMemberName
///   | bracedName
///   | innerVariable
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemberName<N> {
    /// See [`PlainMemberName`].
    PlainMemberName(PlainMemberName<N>),
    /// See [`BracedName`].
    BracedName(BracedName<N>),
    /// See [`Expr`].
    Expr(Expr<N>),
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for MemberName<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_member_name(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::PlainMemberName => Some(Self::PlainMemberName(PlainMemberName(node))),
            K::BracedName => Some(Self::BracedName(BracedName(node))),
            kind if is_expr(kind) => Expr::cast(node).map(Self::Expr),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::PlainMemberName(node) => node.syntax(),
            Self::BracedName(node) => node.syntax(),
            Self::Expr(node) => node.syntax(),
        }
    }
}
impl<N> From<PlainMemberName<N>> for MemberName<N> {
    fn from(node: PlainMemberName<N>) -> Self {
        Self::PlainMemberName(node)
    }
}
impl<N> From<BracedName<N>> for MemberName<N> {
    fn from(node: BracedName<N>) -> Self {
        Self::BracedName(node)
    }
}
impl<N> From<Expr<N>> for MemberName<N> {
    fn from(node: Expr<N>) -> Self {
        Self::Expr(node)
    }
}
::phront_parser::__impl_display!(MemberName);
/// A name or an expression: the class of `new`, `instanceof` or `::`, or a callee.
///
/// ```text
/// classReference : {lookahead(classVariableHead_)}? classVariable
///   | name
///   | parenExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClassReference<N> {
    /// See [`Expr`].
    Expr(Expr<N>),
    /// See [`Name`].
    Name(Name<N>),
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for ClassReference<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_class_reference(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::Name => Some(Self::Name(Name(node))),
            kind if is_expr(kind) => Expr::cast(node).map(Self::Expr),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::Expr(node) => node.syntax(),
            Self::Name(node) => node.syntax(),
        }
    }
}
impl<N> From<Expr<N>> for ClassReference<N> {
    fn from(node: Expr<N>) -> Self {
        Self::Expr(node)
    }
}
impl<N> From<Name<N>> for ClassReference<N> {
    fn from(node: Name<N>) -> Self {
        Self::Name(node)
    }
}
::phront_parser::__impl_display!(ClassReference);
/// One argument of a call.
///
/// ```text
/// argument : expr # Positional
///   | referenceExpr # Reference
///   | name=identifier_ ':' value=expr # NamedArgument
///   | name=identifier_ ':' '?' # Placeholder
///   | '?' # Placeholder
///   | '...' value=expr # Spread
///   | '...' # VariadicPlaceholder
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Argument<N> {
    /// See [`Expr`].
    Expr(Expr<N>),
    /// See [`NamedArgument`].
    NamedArgument(NamedArgument<N>),
    /// See [`Placeholder`].
    Placeholder(Placeholder<N>),
    /// See [`Spread`].
    Spread(Spread<N>),
    /// See [`VariadicPlaceholder`].
    VariadicPlaceholder(VariadicPlaceholder<N>),
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for Argument<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_argument(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::NamedArgument => Some(Self::NamedArgument(NamedArgument(node))),
            K::Placeholder => Some(Self::Placeholder(Placeholder(node))),
            K::Spread => Some(Self::Spread(Spread(node))),
            K::VariadicPlaceholder => {
                Some(Self::VariadicPlaceholder(VariadicPlaceholder(node)))
            }
            kind if is_expr(kind) => Expr::cast(node).map(Self::Expr),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::Expr(node) => node.syntax(),
            Self::NamedArgument(node) => node.syntax(),
            Self::Placeholder(node) => node.syntax(),
            Self::Spread(node) => node.syntax(),
            Self::VariadicPlaceholder(node) => node.syntax(),
        }
    }
}
impl<N> From<Expr<N>> for Argument<N> {
    fn from(node: Expr<N>) -> Self {
        Self::Expr(node)
    }
}
impl<N> From<NamedArgument<N>> for Argument<N> {
    fn from(node: NamedArgument<N>) -> Self {
        Self::NamedArgument(node)
    }
}
impl<N> From<Placeholder<N>> for Argument<N> {
    fn from(node: Placeholder<N>) -> Self {
        Self::Placeholder(node)
    }
}
impl<N> From<Spread<N>> for Argument<N> {
    fn from(node: Spread<N>) -> Self {
        Self::Spread(node)
    }
}
impl<N> From<VariadicPlaceholder<N>> for Argument<N> {
    fn from(node: VariadicPlaceholder<N>) -> Self {
        Self::VariadicPlaceholder(node)
    }
}
::phront_parser::__impl_display!(Argument);
/// One item of an array.
///
/// ```text
/// arrayItem : key=expr '=>' (value=expr | value=referenceExpr) # KeyedItem
///   | expr # Value
///   | referenceExpr # Reference
///   | '...' value=expr # Spread
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrayItem<N> {
    /// See [`KeyedItem`].
    KeyedItem(KeyedItem<N>),
    /// See [`Expr`].
    Expr(Expr<N>),
    /// See [`Spread`].
    Spread(Spread<N>),
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for ArrayItem<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_array_item(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::KeyedItem => Some(Self::KeyedItem(KeyedItem(node))),
            K::Spread => Some(Self::Spread(Spread(node))),
            kind if is_expr(kind) => Expr::cast(node).map(Self::Expr),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::KeyedItem(node) => node.syntax(),
            Self::Expr(node) => node.syntax(),
            Self::Spread(node) => node.syntax(),
        }
    }
}
impl<N> From<KeyedItem<N>> for ArrayItem<N> {
    fn from(node: KeyedItem<N>) -> Self {
        Self::KeyedItem(node)
    }
}
impl<N> From<Expr<N>> for ArrayItem<N> {
    fn from(node: Expr<N>) -> Self {
        Self::Expr(node)
    }
}
impl<N> From<Spread<N>> for ArrayItem<N> {
    fn from(node: Spread<N>) -> Self {
        Self::Spread(node)
    }
}
::phront_parser::__impl_display!(ArrayItem);
/// One part of an interpolated string, heredoc or command.
///
/// ```text
/// stringPart : token=StringText # TextPart
///   | simpleInterpolation # Simple
///   | CurlyOpen inner=chain '}' # Interpolation
///   | '${' (name=StringVarName ('[' index=expr ']')? | inner=expr) '}' # DollarInterpolation
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StringPart<N> {
    /// See [`TextPart`].
    TextPart(TextPart<N>),
    /// See [`Expr`].
    Expr(Expr<N>),
    /// See [`Interpolation`].
    Interpolation(Interpolation<N>),
    /// See [`DollarInterpolation`].
    DollarInterpolation(DollarInterpolation<N>),
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for StringPart<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_string_part(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::TextPart => Some(Self::TextPart(TextPart(node))),
            K::Interpolation => Some(Self::Interpolation(Interpolation(node))),
            K::DollarInterpolation => {
                Some(Self::DollarInterpolation(DollarInterpolation(node)))
            }
            kind if is_expr(kind) => Expr::cast(node).map(Self::Expr),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::TextPart(node) => node.syntax(),
            Self::Expr(node) => node.syntax(),
            Self::Interpolation(node) => node.syntax(),
            Self::DollarInterpolation(node) => node.syntax(),
        }
    }
}
impl<N> From<TextPart<N>> for StringPart<N> {
    fn from(node: TextPart<N>) -> Self {
        Self::TextPart(node)
    }
}
impl<N> From<Expr<N>> for StringPart<N> {
    fn from(node: Expr<N>) -> Self {
        Self::Expr(node)
    }
}
impl<N> From<Interpolation<N>> for StringPart<N> {
    fn from(node: Interpolation<N>) -> Self {
        Self::Interpolation(node)
    }
}
impl<N> From<DollarInterpolation<N>> for StringPart<N> {
    fn from(node: DollarInterpolation<N>) -> Self {
        Self::DollarInterpolation(node)
    }
}
::phront_parser::__impl_display!(StringPart);
/// A whole file.
///
/// ```text
/// sourceFile : statements+=stmt* EOF
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceFile<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> SourceFile<N> {
    /// The children labelled `statements`, in order.
    #[inline]
    pub fn statements(&self) -> impl Iterator<Item = Stmt<N>> + use<N> {
        self.0.children().filter_map(Stmt::cast)
    }
}
/// `f();`
///
/// ```text
/// exprStmt : expr=discardedExpr terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExprStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ExprStmt<N> {
    /// The child labelled `expr`.
    #[inline]
    pub fn expr(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `{ ... }`, or `: ...` in the alternative syntax.
///
/// ```text
/// block : open='{' statements+=stmt* close='}'
/// colonBlock : open=':' statements+=stmt* # Block
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Block<N> {
    /// The child labelled `open`.
    #[inline]
    pub fn open(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::LBrace | K::Colon)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::LBrace | K::Colon)
                    })
                    .next()
            },
        )
    }
    /// The children labelled `statements`, in order.
    #[inline]
    pub fn statements(&self) -> impl Iterator<Item = Stmt<N>> + use<N> {
        self.0.children().filter_map(Stmt::cast)
    }
    /// The child labelled `close`.
    #[inline]
    pub fn close(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::RBrace
            })
            .next()
    }
}
/// `if ($a) ... elseif ($b) ... else ...`, in either syntax.
///
/// ```text
/// ifStmt : 'if' '(' condition=expr ')' (body=simpleStmt elseIfClauses+=elseIfClause* elseClause? | body=colonBlock elseIfClauses+=colonElseIfClause* elseClause=colonElseClause? 'endif' terminator_)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IfStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> IfStmt<N> {
    /// The child labelled `condition`.
    #[inline]
    pub fn condition(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_stmt(kind) || kind == K::Block
            })
            .filter_map(Stmt::cast)
            .next()
    }
    /// The children labelled `else_if_clauses`, in order.
    #[inline]
    pub fn else_if_clauses(&self) -> impl Iterator<Item = ElseIfClause<N>> + use<N> {
        self.0.children().filter_map(ElseIfClause::cast)
    }
    /// The child labelled `else_clause`.
    #[inline]
    pub fn else_clause(&self) -> Option<ElseClause<N>> {
        self.0.children().filter_map(ElseClause::cast).next()
    }
}
/// `elseif ($a) ...`
///
/// ```text
/// elseIfClause : 'elseif' '(' condition=expr ')' body=simpleStmt
/// colonElseIfClause : 'elseif' '(' condition=expr ')' body=colonBlock # ElseIfClause
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElseIfClause<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ElseIfClause<N> {
    /// The child labelled `condition`.
    #[inline]
    pub fn condition(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_stmt(kind) || kind == K::Block
            })
            .filter_map(Stmt::cast)
            .next()
    }
}
/// `else ...`. In `else if`, the body is another `if`.
///
/// ```text
/// elseClause : 'else' body=simpleStmt
/// colonElseClause : 'else' body=colonBlock # ElseClause
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElseClause<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ElseClause<N> {
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_stmt(kind) || kind == K::Block
            })
            .filter_map(Stmt::cast)
            .next()
    }
}
/// `while ($a) ...`
///
/// ```text
/// whileStmt : 'while' '(' condition=expr ')' (body=simpleStmt | body=colonBlock 'endwhile' terminator_)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WhileStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> WhileStmt<N> {
    /// The child labelled `condition`.
    #[inline]
    pub fn condition(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_stmt(kind) || kind == K::Block
            })
            .filter_map(Stmt::cast)
            .next()
    }
}
/// `do ... while ($a);`
///
/// ```text
/// doWhileStmt : 'do' body=simpleStmt 'while' '(' condition=expr ')' terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DoWhileStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> DoWhileStmt<N> {
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0.children().filter_map(Stmt::cast).next()
    }
    /// The child labelled `condition`.
    #[inline]
    pub fn condition(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `for ($i = 0; $i < 9; $i++) ...`
///
/// ```text
/// forStmt : 'for' '(' (initializers+=discardedExpr (',' initializers+=discardedExpr)*)? terminator_ (conditions+=discardedExpr (',' conditions+=discardedExpr)*)? terminator_ (steps+=discardedExpr (',' steps+=discardedExpr)*)? ')' (body=simpleStmt | body=colonBlock 'endfor' terminator_)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ForStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ForStmt<N> {
    /// The children labelled `initializers`, in order.
    #[inline]
    pub fn initializers(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        private::filter_by_field(&self.0, Some("initializers"))
            .filter_map(rt::Element::into_node)
            .filter_map(Expr::cast)
    }
    /// The children labelled `conditions`, in order.
    #[inline]
    pub fn conditions(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        private::filter_by_field(&self.0, Some("conditions"))
            .filter_map(rt::Element::into_node)
            .filter_map(Expr::cast)
    }
    /// The children labelled `steps`, in order.
    #[inline]
    pub fn steps(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        private::filter_by_field(&self.0, Some("steps"))
            .filter_map(rt::Element::into_node)
            .filter_map(Expr::cast)
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_stmt(kind) || kind == K::Block
            })
            .filter_map(Stmt::cast)
            .next()
    }
}
/// `foreach ($a as $key => $value) ...`
///
/// ```text
/// foreachStmt : 'foreach' '(' subject=expr 'as' (key=foreachTarget '=>' value=foreachTarget | value=foreachTarget) ')' (body=simpleStmt | body=colonBlock 'endforeach' terminator_)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ForeachStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ForeachStmt<N> {
    /// The child labelled `subject`.
    #[inline]
    pub fn subject(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("subject"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `key`.
    #[inline]
    pub fn key(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeBefore(rt::RawKind(57)),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("key"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeBefore(rt::RawKind(27)),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_stmt(kind) || kind == K::Block
            })
            .filter_map(Stmt::cast)
            .next()
    }
}
/// `switch ($a) { ... }`
///
/// ```text
/// switchStmt : 'switch' '(' subject=expr ')' ('{' terminator_? cases+=switchCase* '}' | ':' terminator_? cases+=switchCase* 'endswitch' terminator_)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SwitchStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> SwitchStmt<N> {
    /// The child labelled `subject`.
    #[inline]
    pub fn subject(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The children labelled `cases`, in order.
    #[inline]
    pub fn cases(&self) -> impl Iterator<Item = SwitchCase<N>> + use<N> {
        self.0.children().filter_map(SwitchCase::cast)
    }
}
/// `case 1: ...`, or `default: ...`, which has no value.
///
/// ```text
/// switchCase : ('case' value=expr | default='default') (':' | terminator_) statements+=stmt*
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SwitchCase<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> SwitchCase<N> {
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The child labelled `default`.
    #[inline]
    pub fn default(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::DefaultKw
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::DefaultKw
                    })
                    .next()
            },
        )
    }
    /// The children labelled `statements`, in order.
    #[inline]
    pub fn statements(&self) -> impl Iterator<Item = Stmt<N>> + use<N> {
        self.0.children().filter_map(Stmt::cast)
    }
}
/// `break;` or `break 2;`
///
/// ```text
/// breakStmt : 'break' levels=expr? terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BreakStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> BreakStmt<N> {
    /// The child labelled `levels`.
    #[inline]
    pub fn levels(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `continue;` or `continue 2;`
///
/// ```text
/// continueStmt : 'continue' levels=expr? terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ContinueStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ContinueStmt<N> {
    /// The child labelled `levels`.
    #[inline]
    pub fn levels(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `return $a;`
///
/// ```text
/// returnStmt : 'return' value=expr? terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReturnStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ReturnStmt<N> {
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `try { ... } catch (E $e) { ... } finally { ... }`
///
/// ```text
/// tryStmt : 'try' body=block catchClauses+=catchClause* finallyClause?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TryStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TryStmt<N> {
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
    /// The children labelled `catch_clauses`, in order.
    #[inline]
    pub fn catch_clauses(&self) -> impl Iterator<Item = CatchClause<N>> + use<N> {
        self.0.children().filter_map(CatchClause::cast)
    }
    /// The child labelled `finally_clause`.
    #[inline]
    pub fn finally_clause(&self) -> Option<FinallyClause<N>> {
        self.0.children().filter_map(FinallyClause::cast).next()
    }
}
/// `catch (A | B $e) { ... }`
///
/// ```text
/// catchClause : 'catch' '(' types+=name ('|' types+=name)* variable=plainVariable? ')' body=block
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CatchClause<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> CatchClause<N> {
    /// The children labelled `types`, in order.
    #[inline]
    pub fn types(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        self.0.children().filter_map(Name::cast)
    }
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<VariableExpr<N>> {
        self.0.children().filter_map(VariableExpr::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
}
/// `finally { ... }`
///
/// ```text
/// finallyClause : 'finally' body=block
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FinallyClause<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> FinallyClause<N> {
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
}
/// `echo $a, $b;` or `<?= $a, $b ?>`
///
/// ```text
/// echoStmt : keyword=('echo' | '<?=') values+=expr (',' values+=expr)* terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EchoStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> EchoStmt<N> {
    /// The child labelled `keyword`.
    #[inline]
    pub fn keyword(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::EchoTag | K::EchoKw)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::EchoTag | K::EchoKw)
                    })
                    .next()
            },
        )
    }
    /// The children labelled `values`, in order.
    #[inline]
    pub fn values(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        self.0.children().filter_map(Expr::cast)
    }
}
/// Text outside the PHP tags.
///
/// ```text
/// inlineHtmlStmt : text=InlineHtml
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InlineHtmlStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> InlineHtmlStmt<N> {
    /// The child labelled `text`.
    #[inline]
    pub fn text(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::InlineHtml
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::InlineHtml
                    })
                    .next()
            },
        )
    }
}
/// A single `;` or `?>`.
///
/// ```text
/// emptyStmt : terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EmptyStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> EmptyStmt<N> {}
/// `global $a, $b;`
///
/// ```text
/// globalStmt : 'global' variables+=globalVariable (',' variables+=globalVariable)* terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlobalStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> GlobalStmt<N> {
    /// The children labelled `variables`, in order.
    #[inline]
    pub fn variables(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        self.0.children().filter_map(Expr::cast)
    }
}
/// `$$a` or `${'a'}`
///
/// ```text
/// globalVariable : {lookahead(globalChainHead_)}? '$' name=chain # DynamicVariableExpr
/// variable : '$' (name=innerVariable | open='{' name=expr '}') # DynamicVariableExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DynamicVariableExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> DynamicVariableExpr<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The child labelled `open`.
    #[inline]
    pub fn open(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 0,
                offset: 1,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::LBrace
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::LBrace
                    })
                    .next()
            },
        )
    }
}
/// `static $a = 1, $b;`
///
/// ```text
/// staticStmt : 'static' variables+=staticVariable (',' variables+=staticVariable)* terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StaticStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> StaticStmt<N> {
    /// The children labelled `variables`, in order.
    #[inline]
    pub fn variables(&self) -> impl Iterator<Item = StaticVariable<N>> + use<N> {
        self.0.children().filter_map(StaticVariable::cast)
    }
}
/// `$a = 1` after `static`.
///
/// ```text
/// staticVariable : name=Variable ('=' default=expr)?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StaticVariable<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> StaticVariable<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
                    .next()
            },
        )
    }
    /// The child labelled `default`.
    #[inline]
    pub fn default(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `unset($a, $b);`
///
/// ```text
/// unsetStmt : 'unset' '(' targets+=chain (',' targets+=chain)* ','? ')' terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnsetStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> UnsetStmt<N> {
    /// The children labelled `targets`, in order.
    #[inline]
    pub fn targets(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        self.0.children().filter_map(Expr::cast)
    }
}
/// `declare(ticks=1) ...`. The body of `declare(strict_types=1);` is an empty statement.
///
/// ```text
/// declareStmt : 'declare' '(' directives+=constant (',' directives+=constant)* ')' (body=simpleStmt | body=colonBlock 'enddeclare' terminator_)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeclareStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> DeclareStmt<N> {
    /// The children labelled `directives`, in order.
    #[inline]
    pub fn directives(&self) -> impl Iterator<Item = Constant<N>> + use<N> {
        self.0.children().filter_map(Constant::cast)
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Stmt<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_stmt(kind) || kind == K::Block
            })
            .filter_map(Stmt::cast)
            .next()
    }
}
/// `goto end;`
///
/// ```text
/// gotoStmt : 'goto' label=Identifier terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GotoStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> GotoStmt<N> {
    /// The child labelled `label`.
    #[inline]
    pub fn label(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(1),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
}
/// `end:`
///
/// ```text
/// labelStmt : name=Identifier ':'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LabelStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> LabelStmt<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
}
/// `__halt_compiler();`, with the rest of the file.
///
/// ```text
/// haltCompilerStmt : '__halt_compiler' '(' ')' terminator_ data=HaltData?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HaltCompilerStmt<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> HaltCompilerStmt<N> {
    /// The child labelled `data`.
    #[inline]
    pub fn data(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(4),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::HaltData
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::HaltData
                    })
                    .next()
            },
        )
    }
}
/// `namespace A;` or `namespace A { ... }`
///
/// ```text
/// namespaceDecl : 'namespace' (name=namespaceName (terminator_ | body=block) | body=block)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamespaceDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> NamespaceDecl<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
}
/// The name of a class, function, constant or namespace; also `static`, `array` or `callable`.
/// Before PHP 8.0, a name with backslashes is several tokens.
///
/// ```text
/// namespaceName : (identifier_ segment_* | QualifiedName) # Name
/// importName : ((Identifier | segment_) segment_* | QualifiedName | FullyQualifiedName) # Name
/// groupedName : (Identifier segment_* | QualifiedName) # Name
/// name : Identifier segment_*
///   | QualifiedName
///   | FullyQualifiedName
///   | RelativeName
///   | 'static'
///   | 'namespace'? segment_+
/// readonlyName : 'readonly' # Name
/// typeName : ('array' | 'callable') # Name
/// varName : StringVarName # Name
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Name<N> {}
/// `use A, B as C;` or, with a prefix, `use A\{B, C};`
///
/// ```text
/// useDecl : 'use' kind=importKind_? (clauses+=useClause (',' clauses+=useClause)* | prefix=importName '\\' '{' clauses+=groupedUseClause (',' clauses+=groupedUseClause)* ','? '}') terminator_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UseDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> UseDecl<N> {
    /// The child labelled `kind`.
    #[inline]
    pub fn kind(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 0,
                offset: 1,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::ConstKw | K::FunctionKw)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::ConstKw | K::FunctionKw)
                    })
                    .next()
            },
        )
    }
    /// The children labelled `clauses`, in order.
    #[inline]
    pub fn clauses(&self) -> impl Iterator<Item = UseClause<N>> + use<N> {
        self.0.children().filter_map(UseClause::cast)
    }
    /// The child labelled `prefix`.
    #[inline]
    pub fn prefix(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
}
/// `A as B` in an import. Only a clause in a group can have its own `function` or `const`.
///
/// ```text
/// useClause : name=importName ('as' alias=Identifier)?
/// groupedUseClause : kind=importKind_? name=groupedName ('as' alias=Identifier)? # UseClause
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UseClause<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> UseClause<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
    /// The child labelled `alias`.
    #[inline]
    pub fn alias(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 1,
                offset: 1,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
    /// The child labelled `kind`.
    #[inline]
    pub fn kind(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 0,
                offset: 0,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::ConstKw | K::FunctionKw)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::ConstKw | K::FunctionKw)
                    })
                    .next()
            },
        )
    }
}
/// A `FunctionDecl` node.
///
/// ```text
/// declaration : attributes+=attributeGroup* 'function' byReference=ampersand_? name=functionName_ signature_ body=block # FunctionDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> FunctionDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::AmpersandBeforeVariable | K::Ampersand)
            })
            .next()
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `parameter_list`.
    #[inline]
    pub fn parameter_list(&self) -> Option<ParameterList<N>> {
        self.0.children().filter_map(ParameterList::cast).next()
    }
    /// The child labelled `return_type`.
    #[inline]
    pub fn return_type(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
}
/// `final class A extends B implements C { ... }`
///
/// ```text
/// declaration : attributes+=attributeGroup* modifiers+=classModifier_* 'class' name=Identifier extendsClause? implementsClause? body=classBody # ClassDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ClassDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `modifiers`, in order.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::AbstractKw | K::FinalKw | K::ReadonlyKw)
            })
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `extends_clause`.
    #[inline]
    pub fn extends_clause(&self) -> Option<ExtendsClause<N>> {
        self.0.children().filter_map(ExtendsClause::cast).next()
    }
    /// The child labelled `implements_clause`.
    #[inline]
    pub fn implements_clause(&self) -> Option<ImplementsClause<N>> {
        self.0.children().filter_map(ImplementsClause::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<ClassBody<N>> {
        self.0.children().filter_map(ClassBody::cast).next()
    }
}
/// `interface A extends B, C { ... }`
///
/// ```text
/// declaration : attributes+=attributeGroup* 'interface' name=Identifier extendsClause=interfaceExtendsClause? body=classBody # InterfaceDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InterfaceDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> InterfaceDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `extends_clause`.
    #[inline]
    pub fn extends_clause(&self) -> Option<ExtendsClause<N>> {
        self.0.children().filter_map(ExtendsClause::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<ClassBody<N>> {
        self.0.children().filter_map(ClassBody::cast).next()
    }
}
/// `trait A { ... }`
///
/// ```text
/// declaration : attributes+=attributeGroup* 'trait' name=Identifier body=classBody # TraitDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraitDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TraitDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<ClassBody<N>> {
        self.0.children().filter_map(ClassBody::cast).next()
    }
}
/// `enum A: int implements B { ... }`
///
/// ```text
/// declaration : attributes+=attributeGroup* 'enum' name=Identifier (':' backingType=type)? implementsClause? body=classBody # EnumDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EnumDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> EnumDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `backing_type`.
    #[inline]
    pub fn backing_type(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `implements_clause`.
    #[inline]
    pub fn implements_clause(&self) -> Option<ImplementsClause<N>> {
        self.0.children().filter_map(ImplementsClause::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<ClassBody<N>> {
        self.0.children().filter_map(ClassBody::cast).next()
    }
}
/// `const A = 1, B = 2;` outside a class.
///
/// ```text
/// declaration : attributes+=attributeGroup* 'const' constants+=constant (',' constants+=constant)* terminator_ # ConstDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConstDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ConstDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `constants`, in order.
    #[inline]
    pub fn constants(&self) -> impl Iterator<Item = Constant<N>> + use<N> {
        self.0.children().filter_map(Constant::cast)
    }
}
/// `A = 1` after `const` or in `declare`.
///
/// ```text
/// constant : name=Identifier '=' value=expr
/// classConstant : name=identifier_ '=' value=expr # Constant
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constant<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Constant<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `extends A`. An interface may list several.
///
/// ```text
/// extendsClause : 'extends' names+=name
/// interfaceExtendsClause : 'extends' names+=name (',' names+=name)* # ExtendsClause
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExtendsClause<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ExtendsClause<N> {
    /// The children labelled `names`, in order.
    #[inline]
    pub fn names(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        self.0.children().filter_map(Name::cast)
    }
}
/// `implements A, B`
///
/// ```text
/// implementsClause : 'implements' names+=name (',' names+=name)*
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImplementsClause<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ImplementsClause<N> {
    /// The children labelled `names`, in order.
    #[inline]
    pub fn names(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        self.0.children().filter_map(Name::cast)
    }
}
/// `#[A, B(1)]`
///
/// ```text
/// attributeGroup : '#[' attributes+=attribute (',' attributes+=attribute)* ','? ']'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttributeGroup<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> AttributeGroup<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<N>> + use<N> {
        self.0.children().filter_map(Attribute::cast)
    }
}
/// `B(1)` in an attribute group.
///
/// ```text
/// attribute : name argumentList?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Attribute<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
}
/// `($a, $b)` in a declaration.
///
/// ```text
/// parameterList : '(' (parameters+=parameter (',' parameters+=parameter)* ','?)? ')'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParameterList<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParameterList<N> {
    /// The children labelled `parameters`, in order.
    #[inline]
    pub fn parameters(&self) -> impl Iterator<Item = Parameter<N>> + use<N> {
        self.0.children().filter_map(Parameter::cast)
    }
}
/// `private T &...$a = 1`
///
/// ```text
/// parameter : attributes+=attributeGroup* modifiers_? typeHint=type? byReference=AmpersandBeforeVariable? variadic='...'? name=Variable ('=' default=expr)? hookList?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parameter<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Parameter<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `modifiers`, in order.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(
                    kind, K::AbstractKw | K::FinalKw | K::PrivateKw | K::ProtectedKw |
                    K::PublicKw | K::ReadonlyKw | K::StaticKw | K::PrivateSetKw |
                    K::ProtectedSetKw | K::PublicSetKw
                )
            })
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::AmpersandBeforeVariable
            })
            .next()
    }
    /// The child labelled `variadic`.
    #[inline]
    pub fn variadic(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Ellipsis
            })
            .next()
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Variable
            })
            .next()
    }
    /// The child labelled `default`.
    #[inline]
    pub fn default(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The child labelled `hook_list`.
    #[inline]
    pub fn hook_list(&self) -> Option<HookList<N>> {
        self.0.children().filter_map(HookList::cast).next()
    }
}
/// The braces and members of a class, interface, trait or enum.
///
/// ```text
/// classBody : '{' members+=member* '}'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassBody<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ClassBody<N> {
    /// The children labelled `members`, in order.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Member<N>> + use<N> {
        self.0.children().filter_map(Member::cast)
    }
}
/// A `MethodDecl` node.
///
/// ```text
/// member : attributes+=attributeGroup* modifiers_ method_ # MethodDecl
///   | attributes+=attributeGroup* method_ # MethodDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MethodDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `modifiers`, in order.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(
                    kind, K::AbstractKw | K::FinalKw | K::PrivateKw | K::ProtectedKw |
                    K::PublicKw | K::ReadonlyKw | K::StaticKw | K::PrivateSetKw |
                    K::ProtectedSetKw | K::PublicSetKw
                )
            })
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::AmpersandBeforeVariable | K::Ampersand)
            })
            .next()
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `parameter_list`.
    #[inline]
    pub fn parameter_list(&self) -> Option<ParameterList<N>> {
        self.0.children().filter_map(ParameterList::cast).next()
    }
    /// The child labelled `return_type`.
    #[inline]
    pub fn return_type(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
}
/// `public const T A = 1, B = 2;`
///
/// ```text
/// member : attributes+=attributeGroup* modifiers_ classConstants_ # ClassConstDecl
///   | attributes+=attributeGroup* classConstants_ # ClassConstDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassConstDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ClassConstDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `modifiers`, in order.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(
                    kind, K::AbstractKw | K::FinalKw | K::PrivateKw | K::ProtectedKw |
                    K::PublicKw | K::ReadonlyKw | K::StaticKw | K::PrivateSetKw |
                    K::ProtectedSetKw | K::PublicSetKw
                )
            })
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The children labelled `constants`, in order.
    #[inline]
    pub fn constants(&self) -> impl Iterator<Item = Constant<N>> + use<N> {
        self.0.children().filter_map(Constant::cast)
    }
}
/// `public T $a = 1, $b;` or `public T $a { get => 1; }`
///
/// ```text
/// member : attributes+=attributeGroup* modifiers_ properties_ # PropertyDecl
///   | attributes+=attributeGroup* modifiers+='var' properties_ # PropertyDecl
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PropertyDecl<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PropertyDecl<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `modifiers`, in order.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(
                    kind, K::AbstractKw | K::FinalKw | K::PrivateKw | K::ProtectedKw |
                    K::PublicKw | K::ReadonlyKw | K::StaticKw | K::VarKw |
                    K::PrivateSetKw | K::ProtectedSetKw | K::PublicSetKw
                )
            })
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The children labelled `properties`, in order.
    #[inline]
    pub fn properties(&self) -> impl Iterator<Item = Property<N>> + use<N> {
        self.0.children().filter_map(Property::cast)
    }
    /// The child labelled `hook_list`.
    #[inline]
    pub fn hook_list(&self) -> Option<HookList<N>> {
        self.0.children().filter_map(HookList::cast).next()
    }
}
/// `case A = 1;`
///
/// ```text
/// member : attributes+=attributeGroup* 'case' name=identifier_ ('=' value=expr)? terminator_ # EnumCase
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EnumCase<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> EnumCase<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `use A, B { A::f insteadof B; }`
///
/// ```text
/// member : 'use' traits+=name (',' traits+=name)* (terminator_ | '{' adaptations+=traitAdaptation* '}') # TraitUse
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraitUse<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TraitUse<N> {
    /// The children labelled `traits`, in order.
    #[inline]
    pub fn traits(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        self.0.children().filter_map(Name::cast)
    }
    /// The children labelled `adaptations`, in order.
    #[inline]
    pub fn adaptations(&self) -> impl Iterator<Item = TraitAdaptation<N>> + use<N> {
        self.0.children().filter_map(TraitAdaptation::cast)
    }
}
/// `$a = 1` in a property declaration.
///
/// ```text
/// property : name=Variable ('=' default=expr)?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Property<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Property<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
                    .next()
            },
        )
    }
    /// The child labelled `default`.
    #[inline]
    pub fn default(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `{ get => 1; set { ... } }`
///
/// ```text
/// hookList : '{' hooks+=propertyHook* '}'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HookList<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> HookList<N> {
    /// The children labelled `hooks`, in order.
    #[inline]
    pub fn hooks(&self) -> impl Iterator<Item = PropertyHook<N>> + use<N> {
        self.0.children().filter_map(PropertyHook::cast)
    }
}
/// `get => 1;`, `set($a) { ... }` or, in an abstract property, `get;`
///
/// ```text
/// propertyHook : attributes+=attributeGroup* modifiers_? byReference=ampersand_? name=Identifier parameterList? (body=block | ('=>' value=expr)? terminator_)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PropertyHook<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PropertyHook<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `modifiers`, in order.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(
                    kind, K::AbstractKw | K::FinalKw | K::PrivateKw | K::ProtectedKw |
                    K::PublicKw | K::ReadonlyKw | K::StaticKw | K::PrivateSetKw |
                    K::ProtectedSetKw | K::PublicSetKw
                )
            })
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::AmpersandBeforeVariable | K::Ampersand)
            })
            .next()
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The child labelled `parameter_list`.
    #[inline]
    pub fn parameter_list(&self) -> Option<ParameterList<N>> {
        self.0.children().filter_map(ParameterList::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// A `TraitPrecedence` node.
///
/// ```text
/// traitAdaptation : traitName=name '::' method=identifier_ 'insteadof' excluded+=name (',' excluded+=name)* terminator_ # TraitPrecedence
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraitPrecedence<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TraitPrecedence<N> {
    /// The child labelled `trait_name`.
    #[inline]
    pub fn trait_name(&self) -> Option<Name<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Name::cast),
            |node| {
                private::filter_by_field(&node, Some("trait_name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Name::cast)
                    .next()
            },
        )
    }
    /// The child labelled `method`.
    #[inline]
    pub fn method(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 1,
                offset: 1,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
    /// The children labelled `excluded`, in order.
    #[inline]
    pub fn excluded(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        private::filter_by_field(&self.0, Some("excluded"))
            .filter_map(rt::Element::into_node)
            .filter_map(Name::cast)
    }
}
/// `A::f as private g;`
///
/// ```text
/// traitAdaptation : traitName=name '::' method=identifier_ traitAlias_ # TraitAlias
///   | method=identifier_ traitAlias_ # TraitAlias
///   | {echoTagIsAName}? method='<?=' traitAlias_ # TraitAlias
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraitAlias<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TraitAlias<N> {
    /// The child labelled `trait_name`.
    #[inline]
    pub fn trait_name(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
    /// The child labelled `method`.
    #[inline]
    pub fn method(&self) -> Option<N::Token> {
        private::filter_by_field(&self.0, Some("method"))
            .filter_map(rt::Element::into_token)
            .next()
    }
    /// The child labelled `modifier`.
    #[inline]
    pub fn modifier(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(
                    kind, K::AbstractKw | K::FinalKw | K::PrivateKw | K::ProtectedKw |
                    K::PublicKw | K::ReadonlyKw | K::StaticKw | K::PrivateSetKw |
                    K::ProtectedSetKw | K::PublicSetKw
                )
            })
            .next()
    }
    /// The child labelled `alias`.
    #[inline]
    pub fn alias(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastToken(1),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                private::filter_by_field(&node, Some("alias"))
                    .filter_map(rt::Element::into_token)
                    .next()
            },
        )
    }
}
/// A `UnionType` node.
///
/// ```text
/// type : members+=typeName ('|' members+=unionMember)+ # UnionType
///   | members+=parenType ('|' members+=unionMember)+ # UnionType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnionType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> UnionType<N> {
    /// The children labelled `members`, in order.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Type<N>> + use<N> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_type_(kind) || matches!(kind, K::Name | K::ParenType)
            })
            .filter_map(Type::cast)
    }
}
/// `A&B`
///
/// ```text
/// type : members+=typeName ('&' members+=typeName)+ # IntersectionType
/// intersectionType : members+=typeName ('&' members+=typeName)+
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntersectionType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> IntersectionType<N> {
    /// The children labelled `members`, in order.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        self.0.children().filter_map(Name::cast)
    }
}
/// `?A`
///
/// ```text
/// type : '?' name=typeName # NullableType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NullableType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> NullableType<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
}
/// `(A&B)` in a union.
///
/// ```text
/// parenType : '(' inner=intersectionType ')'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParenType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParenType<N> {
    /// The child labelled `inner`.
    #[inline]
    pub fn inner(&self) -> Option<IntersectionType<N>> {
        self.0.children().filter_map(IntersectionType::cast).next()
    }
}
/// A `AssignExpr` node.
///
/// ```text
/// expr : target=chain operator='=' value=expr # AssignExpr
///   | target=chain operator=compoundAssignment_ value=expr # AssignExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AssignExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> AssignExpr<N> {
    /// The child labelled `target`.
    #[inline]
    pub fn target(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("target"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 1,
                offset: 0,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::Equal | K::PlusEqual | K::MinusEqual | K::StarEqual
                            | K::SlashEqual | K::PercentEqual | K::DotEqual |
                            K::PowerEqual | K::AmpersandEqual | K::PipeEqual |
                            K::CaretEqual | K::ShiftLeftEqual | K::ShiftRightEqual |
                            K::CoalesceEqual
                        )
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::Equal | K::PlusEqual | K::MinusEqual | K::StarEqual
                            | K::SlashEqual | K::PercentEqual | K::DotEqual |
                            K::PowerEqual | K::AmpersandEqual | K::PipeEqual |
                            K::CaretEqual | K::ShiftLeftEqual | K::ShiftRightEqual |
                            K::CoalesceEqual
                        )
                    })
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// `$a = &$b`
///
/// ```text
/// expr : target=chain '=' ampersand_ value=chain # AssignRefExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AssignRefExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> AssignRefExpr<N> {
    /// The child labelled `target`.
    #[inline]
    pub fn target(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("target"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// `$a++` or `$a--`
///
/// ```text
/// expr : target=chain operator=('++' | '--') # PostfixExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PostfixExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PostfixExpr<N> {
    /// The child labelled `target`.
    #[inline]
    pub fn target(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Increment | K::Decrement)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Increment | K::Decrement)
                    })
                    .next()
            },
        )
    }
}
/// `++$a` or `--$a`
///
/// ```text
/// expr : operator=('++' | '--') target=chain # PrefixExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PrefixExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PrefixExpr<N> {
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Increment | K::Decrement)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Increment | K::Decrement)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `target`.
    #[inline]
    pub fn target(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `42`
///
/// ```text
/// expr : token=Integer # IntegerLiteral
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntegerLiteral<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> IntegerLiteral<N> {
    /// The child labelled `token`.
    #[inline]
    pub fn token(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Integer
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Integer
                    })
                    .next()
            },
        )
    }
}
/// `1.5`, or an integer too large for 64 bits.
///
/// ```text
/// expr : token=Float # FloatLiteral
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatLiteral<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> FloatLiteral<N> {
    /// The child labelled `token`.
    #[inline]
    pub fn token(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Float
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Float
                    })
                    .next()
            },
        )
    }
}
/// `exit`, `die` or `exit(1)`
///
/// ```text
/// expr : 'exit' argumentList? # ExitExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExitExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ExitExpr<N> {
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
}
/// `clone $a` or, with arguments and no operand, `clone($a, ['b' => 1])`.
///
/// ```text
/// expr : {lookahead(cloneCallHead_)}? 'clone' argumentList # CloneExpr
///   | 'clone' operand=expr # CloneExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CloneExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> CloneExpr<N> {
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `yield`, `yield $value` or `yield $key => $value`
///
/// ```text
/// expr : {yieldEndsBeforeSign}? 'yield' # YieldExpr
///   | {!yieldEndsBeforeSign}? {yieldTakesAll}? 'yield' (key=expr '=>' value=expr | value=expr)? # YieldExpr
///   | {!yieldEndsBeforeSign}? {!yieldTakesAll}? 'yield' (key=expr '=>' value=expr | value=expr)? # YieldExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct YieldExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> YieldExpr<N> {
    /// The child labelled `key`.
    #[inline]
    pub fn key(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeBefore(rt::RawKind(57)),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("key"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastNode,
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// `$a + $b`, and every other operator with an expression on each side.
///
/// ```text
/// expr : left=expr operator='**' right=expr # BinaryExpr
///   | left=expr operator=('*' | '/' | '%') right=expr # BinaryExpr
///   | left=expr operator=('+' | '-' | {concatBindsLikeSum}? '.') right=expr # BinaryExpr
///   | left=expr operator=('<<' | '>>') right=expr # BinaryExpr
///   | left=expr {!concatBindsLikeSum}? operator='.' right=expr # BinaryExpr
///   | left=expr operator='|>' right=expr # BinaryExpr
///   | left=expr operator=('<' | '<=' | '>' | '>=') right=expr # BinaryExpr
///   | left=expr operator=('==' | '!=' | '===' | '!==' | '<=>') right=expr # BinaryExpr
///   | left=expr operator=bitwiseAnd_ right=expr # BinaryExpr
///   | left=expr operator='^' right=expr # BinaryExpr
///   | left=expr operator='|' right=expr # BinaryExpr
///   | left=expr operator='&&' right=expr # BinaryExpr
///   | left=expr operator='||' right=expr # BinaryExpr
///   | left=expr operator='??' right=expr # BinaryExpr
///   | left=expr operator='and' right=expr # BinaryExpr
///   | left=expr operator='xor' right=expr # BinaryExpr
///   | left=expr operator='or' right=expr # BinaryExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BinaryExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> BinaryExpr<N> {
    /// The child labelled `left`.
    #[inline]
    pub fn left(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("left"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 1,
                offset: 0,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::Dot | K::Plus | K::Minus | K::Star | K::Slash |
                            K::Percent | K::Less | K::Greater | K::Caret | K::Pipe |
                            K::Ampersand | K::Power | K::ShiftLeft | K::ShiftRight |
                            K::DoubleEqual | K::NotEqual | K::Identical | K::NotIdentical
                            | K::LessEqual | K::GreaterEqual | K::Spaceship |
                            K::DoubleAmpersand | K::DoublePipe | K::Coalesce |
                            K::PipeArrow | K::AndKw | K::OrKw | K::XorKw
                        )
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::Dot | K::Plus | K::Minus | K::Star | K::Slash |
                            K::Percent | K::Less | K::Greater | K::Caret | K::Pipe |
                            K::Ampersand | K::Power | K::ShiftLeft | K::ShiftRight |
                            K::DoubleEqual | K::NotEqual | K::Identical | K::NotIdentical
                            | K::LessEqual | K::GreaterEqual | K::Spaceship |
                            K::DoubleAmpersand | K::DoublePipe | K::Coalesce |
                            K::PipeArrow | K::AndKw | K::OrKw | K::XorKw
                        )
                    })
                    .next()
            },
        )
    }
    /// The child labelled `right`.
    #[inline]
    pub fn right(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("right"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// `-$a`, `+$a`, `~$a`, `@$a` or `!$a`
///
/// ```text
/// expr : operator=('+' | '-' | '~' | '@') operand=expr # UnaryExpr
///   | operator='!' operand=expr # UnaryExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnaryExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> UnaryExpr<N> {
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Plus | K::Minus | K::Bang | K::Tilde | K::At)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Plus | K::Minus | K::Bang | K::Tilde | K::At)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `(int) $a`
///
/// ```text
/// expr : operator=cast_ operand=expr # CastExpr
/// discardedExpr : operator='(void)' operand=expr # CastExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CastExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> CastExpr<N> {
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::IntCast | K::FloatCast | K::StringCast |
                            K::ArrayCast | K::ObjectCast | K::BoolCast | K::UnsetCast |
                            K::VoidCast
                        )
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::IntCast | K::FloatCast | K::StringCast |
                            K::ArrayCast | K::ObjectCast | K::BoolCast | K::UnsetCast |
                            K::VoidCast
                        )
                    })
                    .next()
            },
        )
    }
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `$a instanceof B`
///
/// ```text
/// expr : operand=expr 'instanceof' class=classReference # InstanceofExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InstanceofExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> InstanceofExpr<N> {
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("operand"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<ClassReference<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(ClassReference::cast),
            |node| {
                private::filter_by_field(&node, Some("class"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(ClassReference::cast)
                    .next()
            },
        )
    }
}
/// `$a ? $b : $c` or `$a ?: $c`
///
/// ```text
/// expr : condition=expr '?' then=expr? ':' otherwise=expr # TernaryExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TernaryExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TernaryExpr<N> {
    /// The child labelled `condition`.
    #[inline]
    pub fn condition(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("condition"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `then`.
    #[inline]
    pub fn then(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(35)),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("then"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `otherwise`.
    #[inline]
    pub fn otherwise(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastNode,
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("otherwise"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// `yield from $a`
///
/// ```text
/// expr : 'yield from' operand=expr # YieldFromExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct YieldFromExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> YieldFromExpr<N> {
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `print $a`
///
/// ```text
/// expr : 'print' operand=expr # PrintExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PrintExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PrintExpr<N> {
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `include $a`, `include_once $a`, `require $a` or `require_once $a`.
///
/// ```text
/// expr : keyword=include_ operand=expr # IncludeExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IncludeExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> IncludeExpr<N> {
    /// The child labelled `keyword`.
    #[inline]
    pub fn keyword(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::IncludeKw | K::IncludeOnceKw | K::RequireKw |
                            K::RequireOnceKw
                        )
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::IncludeKw | K::IncludeOnceKw | K::RequireKw |
                            K::RequireOnceKw
                        )
                    })
                    .next()
            },
        )
    }
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `throw $a`, also where it is a whole statement.
///
/// ```text
/// expr : 'throw' operand=expr # ThrowExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThrowExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ThrowExpr<N> {
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `&$a` in an array, in `foreach` or, before PHP 5.4, as an argument.
///
/// ```text
/// referenceExpr : ampersand_ target=chain
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReferenceExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ReferenceExpr<N> {
    /// The child labelled `target`.
    #[inline]
    pub fn target(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// A `IssetExpr` node.
///
/// ```text
/// construct : 'isset' '(' operands+=expr (',' operands+=expr)* ','? ')' # IssetExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IssetExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> IssetExpr<N> {
    /// The children labelled `operands`, in order.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        self.0.children().filter_map(Expr::cast)
    }
}
/// `empty($a)`
///
/// ```text
/// construct : 'empty' '(' operand=expr ')' # EmptyExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EmptyExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> EmptyExpr<N> {
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `eval($a)`
///
/// ```text
/// construct : 'eval' '(' operand=expr ')' # EvalExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EvalExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> EvalExpr<N> {
    /// The child labelled `operand`.
    #[inline]
    pub fn operand(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `match ($a) { 1, 2 => 'few', default => 'many' }`
///
/// ```text
/// construct : 'match' '(' subject=expr ')' '{' (arms+=matchArm (',' arms+=matchArm)* ','?)? '}' # MatchExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MatchExpr<N> {
    /// The child labelled `subject`.
    #[inline]
    pub fn subject(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
    /// The children labelled `arms`, in order.
    #[inline]
    pub fn arms(&self) -> impl Iterator<Item = MatchArm<N>> + use<N> {
        self.0.children().filter_map(MatchArm::cast)
    }
}
/// A heredoc or nowdoc.
///
/// ```text
/// construct : start=HeredocStart parts+=stringPart* end=HeredocEnd # HeredocExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeredocExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> HeredocExpr<N> {
    /// The child labelled `start`.
    #[inline]
    pub fn start(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::HeredocStart
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::HeredocStart
                    })
                    .next()
            },
        )
    }
    /// The children labelled `parts`, in order.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = StringPart<N>> + use<N> {
        self.0.children().filter_map(StringPart::cast)
    }
    /// The child labelled `end`.
    #[inline]
    pub fn end(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::HeredocEnd
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::HeredocEnd
                    })
                    .next()
            },
        )
    }
}
/// A command in backticks.
///
/// ```text
/// construct : '`' parts+=stringPart* '`' # ShellExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShellExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ShellExpr<N> {
    /// The children labelled `parts`, in order.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = StringPart<N>> + use<N> {
        self.0.children().filter_map(StringPart::cast)
    }
}
/// `1, 2 => $a`, or `default => $a`, which has no conditions.
///
/// ```text
/// matchArm : (conditions+=expr (',' conditions+=expr)* | default='default') ','? '=>' value=expr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchArm<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MatchArm<N> {
    /// The children labelled `conditions`, in order.
    #[inline]
    pub fn conditions(&self) -> impl Iterator<Item = Expr<N>> + use<N> {
        private::filter_by_field(&self.0, Some("conditions"))
            .filter_map(rt::Element::into_node)
            .filter_map(Expr::cast)
    }
    /// The child labelled `default`.
    #[inline]
    pub fn default(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 0,
                offset: 0,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::DefaultKw
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::DefaultKw
                    })
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastNode,
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// A `ClosureExpr` node.
///
/// ```text
/// closure : attributes+=attributeGroup* staticKeyword='static'? 'function' byReference=ampersand_? parameterList captureList? (':' returnType=type)? body=block # ClosureExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClosureExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ClosureExpr<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The child labelled `static_keyword`.
    #[inline]
    pub fn static_keyword(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::StaticKw
            })
            .next()
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::AmpersandBeforeVariable | K::Ampersand)
            })
            .next()
    }
    /// The child labelled `parameter_list`.
    #[inline]
    pub fn parameter_list(&self) -> Option<ParameterList<N>> {
        self.0.children().filter_map(ParameterList::cast).next()
    }
    /// The child labelled `capture_list`.
    #[inline]
    pub fn capture_list(&self) -> Option<CaptureList<N>> {
        self.0.children().filter_map(CaptureList::cast).next()
    }
    /// The child labelled `return_type`.
    #[inline]
    pub fn return_type(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Block<N>> {
        self.0.children().filter_map(Block::cast).next()
    }
}
/// `fn ($a) => $a + 1`
///
/// ```text
/// closure : attributes+=attributeGroup* staticKeyword='static'? 'fn' byReference=ampersand_? signature_ '=>' body=expr # ArrowFunctionExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrowFunctionExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ArrowFunctionExpr<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The child labelled `static_keyword`.
    #[inline]
    pub fn static_keyword(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::StaticKw
            })
            .next()
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::AmpersandBeforeVariable | K::Ampersand)
            })
            .next()
    }
    /// The child labelled `parameter_list`.
    #[inline]
    pub fn parameter_list(&self) -> Option<ParameterList<N>> {
        self.0.children().filter_map(ParameterList::cast).next()
    }
    /// The child labelled `return_type`.
    #[inline]
    pub fn return_type(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `use ($a, &$b)`
///
/// ```text
/// captureList : 'use' '(' captures+=capture (',' captures+=capture)* ','? ')'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CaptureList<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> CaptureList<N> {
    /// The children labelled `captures`, in order.
    #[inline]
    pub fn captures(&self) -> impl Iterator<Item = Capture<N>> + use<N> {
        self.0.children().filter_map(Capture::cast)
    }
}
/// `&$b` after a closure's `use`.
///
/// ```text
/// capture : byReference=ampersand_? name=Variable
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capture<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Capture<N> {
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::AmpersandBeforeVariable | K::Ampersand)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::AmpersandBeforeVariable | K::Ampersand)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
                    .next()
            },
        )
    }
}
/// A quoted string without interpolation.
///
/// ```text
/// chain : token=ConstantString # StringLiteral
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StringLiteral<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> StringLiteral<N> {
    /// The child labelled `token`.
    #[inline]
    pub fn token(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ConstantString
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ConstantString
                    })
                    .next()
            },
        )
    }
}
/// `f($a)` or `$f($a)`
///
/// ```text
/// chain : callee=name argumentList # CallExpr
///   | callee=readonlyName argumentList # CallExpr
///   | callee=chain argumentList # CallExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> CallExpr<N> {
    /// The child labelled `callee`.
    #[inline]
    pub fn callee(&self) -> Option<ClassReference<N>> {
        self.0
            .children()
            .filter(|child| {
                let kind = child.kind();
                is_expr(kind) || kind == K::Name
            })
            .filter_map(ClassReference::cast)
            .next()
    }
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
}
/// `A::f($a)`
///
/// ```text
/// chain : class=name '::' name=staticName argumentList # StaticCallExpr
///   | class=name '::' name=php5StaticMethod argumentList # StaticCallExpr
///   | class=name '::' name=variable argumentList # StaticCallExpr
///   | class=chain '::' name=staticName argumentList # StaticCallExpr
///   | class=chain '::' name=php5StaticMethod argumentList # StaticCallExpr
///   | class=chain '::' name=variable argumentList # StaticCallExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StaticCallExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> StaticCallExpr<N> {
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<ClassReference<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_expr(kind) || kind == K::Name
                    })
                    .and_then(ClassReference::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("class"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(ClassReference::cast)
                    .next()
            },
        )
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<MemberName<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_member_name(kind) || is_expr(kind)
                    })
                    .and_then(MemberName::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(MemberName::cast)
                    .next()
            },
        )
    }
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
}
/// `A::B`, `A::class` or `A::{$b}`
///
/// ```text
/// chain : class=name '::' name=staticName # ClassConstantExpr
///   | class=chain '::' name=staticName # ClassConstantExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassConstantExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ClassConstantExpr<N> {
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<ClassReference<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_expr(kind) || kind == K::Name
                    })
                    .and_then(ClassReference::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("class"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(ClassReference::cast)
                    .next()
            },
        )
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<MemberName<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(MemberName::cast),
            |node| {
                private::filter_by_field(&node, Some("name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(MemberName::cast)
                    .next()
            },
        )
    }
}
/// `A::$b`
///
/// ```text
/// chain : class=name '::' name=variable # StaticPropertyExpr
///   | class=chain '::' name=variable # StaticPropertyExpr
/// classVariable : class=name '::' name=variable # StaticPropertyExpr
///   | class=classVariable '::' name=variable # StaticPropertyExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StaticPropertyExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> StaticPropertyExpr<N> {
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<ClassReference<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_expr(kind) || kind == K::Name
                    })
                    .and_then(ClassReference::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("class"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(ClassReference::cast)
                    .next()
            },
        )
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// A constant, including `true`, `false` and `null`.
///
/// ```text
/// chain : name=name # ConstantExpr
/// varNameConstant : name=varName # ConstantExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConstantExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ConstantExpr<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
}
/// A magic constant, such as `__LINE__`.
///
/// ```text
/// chain : token=magicConstant_ # MagicConstantExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MagicConstantExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MagicConstantExpr<N> {
    /// The child labelled `token`.
    #[inline]
    pub fn token(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::MagicClassKw | K::MagicDirKw | K::MagicFileKw |
                            K::MagicFunctionKw | K::MagicLineKw | K::MagicMethodKw |
                            K::MagicNamespaceKw | K::MagicPropertyKw | K::MagicTraitKw
                        )
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(
                            kind, K::MagicClassKw | K::MagicDirKw | K::MagicFileKw |
                            K::MagicFunctionKw | K::MagicLineKw | K::MagicMethodKw |
                            K::MagicNamespaceKw | K::MagicPropertyKw | K::MagicTraitKw
                        )
                    })
                    .next()
            },
        )
    }
}
/// `new A($b)` or `new class { ... }`
///
/// ```text
/// chain : 'new' (class=classReference argumentList? {newCanEnd}? | anonymousClass) # NewExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NewExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> NewExpr<N> {
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<ClassReference<N>> {
        self.0.children().filter_map(ClassReference::cast).next()
    }
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
    /// The child labelled `anonymous_class`.
    #[inline]
    pub fn anonymous_class(&self) -> Option<AnonymousClass<N>> {
        self.0.children().filter_map(AnonymousClass::cast).next()
    }
}
/// `$a->f($b)` or `$a?->f($b)`
///
/// ```text
/// chain : object=chain operator=arrow_ name=memberName argumentList # MethodCallExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodCallExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MethodCallExpr<N> {
    /// The child labelled `object`.
    #[inline]
    pub fn object(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("object"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 1,
                offset: 0,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Arrow | K::NullsafeArrow)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Arrow | K::NullsafeArrow)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<MemberName<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(MemberName::cast),
            |node| {
                private::filter_by_field(&node, Some("name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(MemberName::cast)
                    .next()
            },
        )
    }
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
}
/// `$a->b` or `$a?->b`
///
/// ```text
/// chain : object=chain operator=arrow_ name=memberName # PropertyExpr
/// classVariable : object=classVariable operator=arrow_ name=memberName # PropertyExpr
/// simpleInterpolation : object=plainVariable operator=arrow_ name=plainMemberName # PropertyExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PropertyExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PropertyExpr<N> {
    /// The child labelled `object`.
    #[inline]
    pub fn object(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_expr(kind) || kind == K::VariableExpr
                    })
                    .and_then(Expr::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("object"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `operator`.
    #[inline]
    pub fn operator(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 1,
                offset: 0,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Arrow | K::NullsafeArrow)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Arrow | K::NullsafeArrow)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<MemberName<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_member_name(kind) || kind == K::PlainMemberName
                    })
                    .and_then(MemberName::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(MemberName::cast)
                    .next()
            },
        )
    }
}
/// `$a[0]`, `$a[]` or, before PHP 8.0, `$a{0}`.
///
/// ```text
/// chain : base=chain index_ # IndexExpr
/// indexedVariable : base=indexedVariable index_ # IndexExpr
/// classVariable : base=classVariable index_ # IndexExpr
/// simpleInterpolation : base=plainVariable open='[' index=simpleIndex ']' # IndexExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IndexExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> IndexExpr<N> {
    /// The child labelled `base`.
    #[inline]
    pub fn base(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_expr(kind) || kind == K::VariableExpr
                    })
                    .and_then(Expr::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("base"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `open`.
    #[inline]
    pub fn open(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 1,
                offset: 0,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::LBracket | K::LBrace)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::LBracket | K::LBrace)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `index`.
    #[inline]
    pub fn index(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("index"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// `($a)`
///
/// ```text
/// parenExpr : '(' inner=expr ')'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParenExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParenExpr<N> {
    /// The child labelled `inner`.
    #[inline]
    pub fn inner(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// A `VariableExpr` node.
///
/// ```text
/// plainVariable : name=Variable # VariableExpr
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> VariableExpr<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Variable
                    })
                    .next()
            },
        )
    }
}
/// A member's name that is an identifier.
///
/// ```text
/// staticName : token=identifier_ # PlainMemberName
/// plainMemberName : token=Identifier
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlainMemberName<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PlainMemberName<N> {
    /// The child labelled `token`.
    #[inline]
    pub fn token(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
}
/// `{$a}` as a member's name.
///
/// ```text
/// bracedName : '{' inner=expr '}'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BracedName<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> BracedName<N> {
    /// The child labelled `inner`.
    #[inline]
    pub fn inner(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `class($a) extends B { ... }` after `new`.
///
/// ```text
/// anonymousClass : attributes+=attributeGroup* modifiers+=classModifier_* 'class' argumentList? extendsClause? implementsClause? body=classBody
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnonymousClass<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> AnonymousClass<N> {
    /// The children labelled `attributes`, in order.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = AttributeGroup<N>> + use<N> {
        self.0.children().filter_map(AttributeGroup::cast)
    }
    /// The children labelled `modifiers`, in order.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::AbstractKw | K::FinalKw | K::ReadonlyKw)
            })
    }
    /// The child labelled `argument_list`.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        self.0.children().filter_map(ArgumentList::cast).next()
    }
    /// The child labelled `extends_clause`.
    #[inline]
    pub fn extends_clause(&self) -> Option<ExtendsClause<N>> {
        self.0.children().filter_map(ExtendsClause::cast).next()
    }
    /// The child labelled `implements_clause`.
    #[inline]
    pub fn implements_clause(&self) -> Option<ImplementsClause<N>> {
        self.0.children().filter_map(ImplementsClause::cast).next()
    }
    /// The child labelled `body`.
    #[inline]
    pub fn body(&self) -> Option<ClassBody<N>> {
        self.0.children().filter_map(ClassBody::cast).next()
    }
}
/// `($a, $b)` in a call.
///
/// ```text
/// argumentList : '(' (arguments+=argument (',' arguments+=argument)* ','?)? ')'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArgumentList<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ArgumentList<N> {
    /// The children labelled `arguments`, in order.
    #[inline]
    pub fn arguments(&self) -> impl Iterator<Item = Argument<N>> + use<N> {
        self.0.children().filter_map(Argument::cast)
    }
}
/// `name: $a`
///
/// ```text
/// argument : name=identifier_ ':' value=expr # NamedArgument
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedArgument<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> NamedArgument<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `?` or `name: ?`, in a partial application.
///
/// ```text
/// argument : name=identifier_ ':' '?' # Placeholder
///   | '?' # Placeholder
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placeholder<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Placeholder<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Identifier
                    })
                    .next()
            },
        )
    }
}
/// `...$a`, in a call or an array.
///
/// ```text
/// argument : '...' value=expr # Spread
/// arrayItem : '...' value=expr # Spread
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spread<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Spread<N> {
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `...` without an operand, which creates a closure instead of calling.
///
/// ```text
/// argument : '...' # VariadicPlaceholder
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariadicPlaceholder<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> VariadicPlaceholder<N> {}
/// `[1, 2]` or `array(1, 2)`. An item that destructuring skips has no node.
///
/// ```text
/// arrayExpr : open='[' arrayItems_ ']'
///   | keyword='array' open='(' arrayItems_ ')'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrayExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ArrayExpr<N> {
    /// The child labelled `open`.
    #[inline]
    pub fn open(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::LParen | K::LBracket)
            })
            .next()
    }
    /// The children labelled `items`, in order.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = ArrayItem<N>> + use<N> {
        self.0.children().filter_map(ArrayItem::cast)
    }
    /// The child labelled `keyword`.
    #[inline]
    pub fn keyword(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ArrayKw
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ArrayKw
                    })
                    .next()
            },
        )
    }
}
/// `list($a, , $b)`
///
/// ```text
/// listExpr : 'list' '(' arrayItems_ ')'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListExpr<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ListExpr<N> {
    /// The children labelled `items`, in order.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = ArrayItem<N>> + use<N> {
        self.0.children().filter_map(ArrayItem::cast)
    }
}
/// A `KeyedItem` node.
///
/// ```text
/// arrayItem : key=expr '=>' (value=expr | value=referenceExpr) # KeyedItem
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeyedItem<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> KeyedItem<N> {
    /// The child labelled `key`.
    #[inline]
    pub fn key(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("key"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| {
                rt::Element::into_node(child)
                    .filter(|child| {
                        let kind = child.kind();
                        is_expr(kind) || kind == K::ReferenceExpr
                    })
                    .and_then(Expr::cast)
            },
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// `"a $b"`
///
/// ```text
/// interpolatedString : '"' parts+=stringPart+ '"'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InterpolatedString<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> InterpolatedString<N> {
    /// The children labelled `parts`, in order.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = StringPart<N>> + use<N> {
        self.0.children().filter_map(StringPart::cast)
    }
}
/// A `TextPart` node.
///
/// ```text
/// stringPart : token=StringText # TextPart
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextPart<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TextPart<N> {
    /// The child labelled `token`.
    #[inline]
    pub fn token(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::StringText
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::StringText
                    })
                    .next()
            },
        )
    }
}
/// `{$a}`
///
/// ```text
/// stringPart : CurlyOpen inner=chain '}' # Interpolation
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interpolation<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Interpolation<N> {
    /// The child labelled `inner`.
    #[inline]
    pub fn inner(&self) -> Option<Expr<N>> {
        self.0.children().filter_map(Expr::cast).next()
    }
}
/// `${a}` or `${a[0]}`, which have a name, or else `${$a}`.
///
/// ```text
/// stringPart : '${' (name=StringVarName ('[' index=expr ']')? | inner=expr) '}' # DollarInterpolation
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DollarInterpolation<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> DollarInterpolation<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::Token {
                node_count: 0,
                offset: 1,
            },
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::StringVarName
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::StringVarName
                    })
                    .next()
            },
        )
    }
    /// The child labelled `index`.
    #[inline]
    pub fn index(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(28)),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("index"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
    /// The child labelled `inner`.
    #[inline]
    pub fn inner(&self) -> Option<Expr<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(61)),
            |child| rt::Element::into_node(child).and_then(Expr::cast),
            |node| {
                private::filter_by_field(&node, Some("inner"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Expr::cast)
                    .next()
            },
        )
    }
}
/// A `BareIndex` node.
///
/// ```text
/// simpleIndex : (token=Identifier | minus='-'? token=StringOffsetNumber) # BareIndex
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BareIndex<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> BareIndex<N> {
    /// The child labelled `token`.
    #[inline]
    pub fn token(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Identifier | K::StringOffsetNumber)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Identifier | K::StringOffsetNumber)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `minus`.
    #[inline]
    pub fn minus(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Minus
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Minus
                    })
                    .next()
            },
        )
    }
}
#[inline]
fn is_stmt(kind: K) -> bool {
    matches!(
        kind, K::ExprStmt | K::Block | K::IfStmt | K::WhileStmt | K::DoWhileStmt |
        K::ForStmt | K::ForeachStmt | K::SwitchStmt | K::BreakStmt | K::ContinueStmt |
        K::ReturnStmt | K::TryStmt | K::EchoStmt | K::InlineHtmlStmt | K::EmptyStmt |
        K::GlobalStmt | K::StaticStmt | K::UnsetStmt | K::DeclareStmt | K::GotoStmt |
        K::LabelStmt | K::HaltCompilerStmt | K::NamespaceDecl | K::UseDecl |
        K::FunctionDecl | K::ClassDecl | K::InterfaceDecl | K::TraitDecl | K::EnumDecl |
        K::ConstDecl
    )
}
#[inline]
fn is_member(kind: K) -> bool {
    matches!(
        kind, K::MethodDecl | K::ClassConstDecl | K::PropertyDecl | K::EnumCase |
        K::TraitUse
    )
}
#[inline]
fn is_trait_adaptation(kind: K) -> bool {
    matches!(kind, K::TraitPrecedence | K::TraitAlias)
}
#[inline]
fn is_type_(kind: K) -> bool {
    matches!(
        kind, K::Name | K::UnionType | K::IntersectionType | K::NullableType |
        K::ParenType
    )
}
#[inline]
fn is_expr(kind: K) -> bool {
    matches!(
        kind, K::DynamicVariableExpr | K::AssignExpr | K::AssignRefExpr | K::PostfixExpr
        | K::PrefixExpr | K::IntegerLiteral | K::FloatLiteral | K::ExitExpr |
        K::CloneExpr | K::YieldExpr | K::BinaryExpr | K::UnaryExpr | K::CastExpr |
        K::InstanceofExpr | K::TernaryExpr | K::YieldFromExpr | K::PrintExpr |
        K::IncludeExpr | K::ThrowExpr | K::ReferenceExpr | K::IssetExpr | K::EmptyExpr |
        K::EvalExpr | K::MatchExpr | K::HeredocExpr | K::ShellExpr | K::ClosureExpr |
        K::ArrowFunctionExpr | K::StringLiteral | K::CallExpr | K::StaticCallExpr |
        K::ClassConstantExpr | K::StaticPropertyExpr | K::ConstantExpr |
        K::MagicConstantExpr | K::NewExpr | K::MethodCallExpr | K::PropertyExpr |
        K::IndexExpr | K::ParenExpr | K::VariableExpr | K::ArrayExpr | K::ListExpr |
        K::InterpolatedString | K::BareIndex
    )
}
#[inline]
fn is_member_name(kind: K) -> bool {
    matches!(
        kind, K::DynamicVariableExpr | K::AssignExpr | K::AssignRefExpr | K::PostfixExpr
        | K::PrefixExpr | K::IntegerLiteral | K::FloatLiteral | K::ExitExpr |
        K::CloneExpr | K::YieldExpr | K::BinaryExpr | K::UnaryExpr | K::CastExpr |
        K::InstanceofExpr | K::TernaryExpr | K::YieldFromExpr | K::PrintExpr |
        K::IncludeExpr | K::ThrowExpr | K::ReferenceExpr | K::IssetExpr | K::EmptyExpr |
        K::EvalExpr | K::MatchExpr | K::HeredocExpr | K::ShellExpr | K::ClosureExpr |
        K::ArrowFunctionExpr | K::StringLiteral | K::CallExpr | K::StaticCallExpr |
        K::ClassConstantExpr | K::StaticPropertyExpr | K::ConstantExpr |
        K::MagicConstantExpr | K::NewExpr | K::MethodCallExpr | K::PropertyExpr |
        K::IndexExpr | K::ParenExpr | K::VariableExpr | K::PlainMemberName |
        K::BracedName | K::ArrayExpr | K::ListExpr | K::InterpolatedString | K::BareIndex
    )
}
#[inline]
fn is_class_reference(kind: K) -> bool {
    matches!(
        kind, K::DynamicVariableExpr | K::Name | K::AssignExpr | K::AssignRefExpr |
        K::PostfixExpr | K::PrefixExpr | K::IntegerLiteral | K::FloatLiteral |
        K::ExitExpr | K::CloneExpr | K::YieldExpr | K::BinaryExpr | K::UnaryExpr |
        K::CastExpr | K::InstanceofExpr | K::TernaryExpr | K::YieldFromExpr |
        K::PrintExpr | K::IncludeExpr | K::ThrowExpr | K::ReferenceExpr | K::IssetExpr |
        K::EmptyExpr | K::EvalExpr | K::MatchExpr | K::HeredocExpr | K::ShellExpr |
        K::ClosureExpr | K::ArrowFunctionExpr | K::StringLiteral | K::CallExpr |
        K::StaticCallExpr | K::ClassConstantExpr | K::StaticPropertyExpr |
        K::ConstantExpr | K::MagicConstantExpr | K::NewExpr | K::MethodCallExpr |
        K::PropertyExpr | K::IndexExpr | K::ParenExpr | K::VariableExpr | K::ArrayExpr |
        K::ListExpr | K::InterpolatedString | K::BareIndex
    )
}
#[inline]
fn is_argument(kind: K) -> bool {
    matches!(
        kind, K::DynamicVariableExpr | K::AssignExpr | K::AssignRefExpr | K::PostfixExpr
        | K::PrefixExpr | K::IntegerLiteral | K::FloatLiteral | K::ExitExpr |
        K::CloneExpr | K::YieldExpr | K::BinaryExpr | K::UnaryExpr | K::CastExpr |
        K::InstanceofExpr | K::TernaryExpr | K::YieldFromExpr | K::PrintExpr |
        K::IncludeExpr | K::ThrowExpr | K::ReferenceExpr | K::IssetExpr | K::EmptyExpr |
        K::EvalExpr | K::MatchExpr | K::HeredocExpr | K::ShellExpr | K::ClosureExpr |
        K::ArrowFunctionExpr | K::StringLiteral | K::CallExpr | K::StaticCallExpr |
        K::ClassConstantExpr | K::StaticPropertyExpr | K::ConstantExpr |
        K::MagicConstantExpr | K::NewExpr | K::MethodCallExpr | K::PropertyExpr |
        K::IndexExpr | K::ParenExpr | K::VariableExpr | K::NamedArgument | K::Placeholder
        | K::Spread | K::VariadicPlaceholder | K::ArrayExpr | K::ListExpr |
        K::InterpolatedString | K::BareIndex
    )
}
#[inline]
fn is_array_item(kind: K) -> bool {
    matches!(
        kind, K::DynamicVariableExpr | K::AssignExpr | K::AssignRefExpr | K::PostfixExpr
        | K::PrefixExpr | K::IntegerLiteral | K::FloatLiteral | K::ExitExpr |
        K::CloneExpr | K::YieldExpr | K::BinaryExpr | K::UnaryExpr | K::CastExpr |
        K::InstanceofExpr | K::TernaryExpr | K::YieldFromExpr | K::PrintExpr |
        K::IncludeExpr | K::ThrowExpr | K::ReferenceExpr | K::IssetExpr | K::EmptyExpr |
        K::EvalExpr | K::MatchExpr | K::HeredocExpr | K::ShellExpr | K::ClosureExpr |
        K::ArrowFunctionExpr | K::StringLiteral | K::CallExpr | K::StaticCallExpr |
        K::ClassConstantExpr | K::StaticPropertyExpr | K::ConstantExpr |
        K::MagicConstantExpr | K::NewExpr | K::MethodCallExpr | K::PropertyExpr |
        K::IndexExpr | K::ParenExpr | K::VariableExpr | K::Spread | K::ArrayExpr |
        K::ListExpr | K::KeyedItem | K::InterpolatedString | K::BareIndex
    )
}
#[inline]
fn is_string_part(kind: K) -> bool {
    matches!(
        kind, K::DynamicVariableExpr | K::AssignExpr | K::AssignRefExpr | K::PostfixExpr
        | K::PrefixExpr | K::IntegerLiteral | K::FloatLiteral | K::ExitExpr |
        K::CloneExpr | K::YieldExpr | K::BinaryExpr | K::UnaryExpr | K::CastExpr |
        K::InstanceofExpr | K::TernaryExpr | K::YieldFromExpr | K::PrintExpr |
        K::IncludeExpr | K::ThrowExpr | K::ReferenceExpr | K::IssetExpr | K::EmptyExpr |
        K::EvalExpr | K::MatchExpr | K::HeredocExpr | K::ShellExpr | K::ClosureExpr |
        K::ArrowFunctionExpr | K::StringLiteral | K::CallExpr | K::StaticCallExpr |
        K::ClassConstantExpr | K::StaticPropertyExpr | K::ConstantExpr |
        K::MagicConstantExpr | K::NewExpr | K::MethodCallExpr | K::PropertyExpr |
        K::IndexExpr | K::ParenExpr | K::VariableExpr | K::ArrayExpr | K::ListExpr |
        K::InterpolatedString | K::TextPart | K::Interpolation | K::DollarInterpolation |
        K::BareIndex
    )
}
/// The same types on the flat tree, with a lifetime instead of the type parameter.
pub mod flat {
    /// [`super::Stmt`] on the flat tree.
    pub type Stmt<'t> = super::Stmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Member`] on the flat tree.
    pub type Member<'t> = super::Member<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TraitAdaptation`] on the flat tree.
    pub type TraitAdaptation<'t> = super::TraitAdaptation<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::Type`] on the flat tree.
    pub type Type<'t> = super::Type<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Expr`] on the flat tree.
    pub type Expr<'t> = super::Expr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MemberName`] on the flat tree.
    pub type MemberName<'t> = super::MemberName<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ClassReference`] on the flat tree.
    pub type ClassReference<'t> = super::ClassReference<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::Argument`] on the flat tree.
    pub type Argument<'t> = super::Argument<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ArrayItem`] on the flat tree.
    pub type ArrayItem<'t> = super::ArrayItem<super::rt::FlatNode<'t, super::K>>;
    /// [`super::StringPart`] on the flat tree.
    pub type StringPart<'t> = super::StringPart<super::rt::FlatNode<'t, super::K>>;
    /// [`super::SourceFile`] on the flat tree.
    pub type SourceFile<'t> = super::SourceFile<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ExprStmt`] on the flat tree.
    pub type ExprStmt<'t> = super::ExprStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Block`] on the flat tree.
    pub type Block<'t> = super::Block<super::rt::FlatNode<'t, super::K>>;
    /// [`super::IfStmt`] on the flat tree.
    pub type IfStmt<'t> = super::IfStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ElseIfClause`] on the flat tree.
    pub type ElseIfClause<'t> = super::ElseIfClause<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ElseClause`] on the flat tree.
    pub type ElseClause<'t> = super::ElseClause<super::rt::FlatNode<'t, super::K>>;
    /// [`super::WhileStmt`] on the flat tree.
    pub type WhileStmt<'t> = super::WhileStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::DoWhileStmt`] on the flat tree.
    pub type DoWhileStmt<'t> = super::DoWhileStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ForStmt`] on the flat tree.
    pub type ForStmt<'t> = super::ForStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ForeachStmt`] on the flat tree.
    pub type ForeachStmt<'t> = super::ForeachStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::SwitchStmt`] on the flat tree.
    pub type SwitchStmt<'t> = super::SwitchStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::SwitchCase`] on the flat tree.
    pub type SwitchCase<'t> = super::SwitchCase<super::rt::FlatNode<'t, super::K>>;
    /// [`super::BreakStmt`] on the flat tree.
    pub type BreakStmt<'t> = super::BreakStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ContinueStmt`] on the flat tree.
    pub type ContinueStmt<'t> = super::ContinueStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ReturnStmt`] on the flat tree.
    pub type ReturnStmt<'t> = super::ReturnStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TryStmt`] on the flat tree.
    pub type TryStmt<'t> = super::TryStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::CatchClause`] on the flat tree.
    pub type CatchClause<'t> = super::CatchClause<super::rt::FlatNode<'t, super::K>>;
    /// [`super::FinallyClause`] on the flat tree.
    pub type FinallyClause<'t> = super::FinallyClause<super::rt::FlatNode<'t, super::K>>;
    /// [`super::EchoStmt`] on the flat tree.
    pub type EchoStmt<'t> = super::EchoStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::InlineHtmlStmt`] on the flat tree.
    pub type InlineHtmlStmt<'t> = super::InlineHtmlStmt<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::EmptyStmt`] on the flat tree.
    pub type EmptyStmt<'t> = super::EmptyStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::GlobalStmt`] on the flat tree.
    pub type GlobalStmt<'t> = super::GlobalStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::DynamicVariableExpr`] on the flat tree.
    pub type DynamicVariableExpr<'t> = super::DynamicVariableExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::StaticStmt`] on the flat tree.
    pub type StaticStmt<'t> = super::StaticStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::StaticVariable`] on the flat tree.
    pub type StaticVariable<'t> = super::StaticVariable<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::UnsetStmt`] on the flat tree.
    pub type UnsetStmt<'t> = super::UnsetStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::DeclareStmt`] on the flat tree.
    pub type DeclareStmt<'t> = super::DeclareStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::GotoStmt`] on the flat tree.
    pub type GotoStmt<'t> = super::GotoStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::LabelStmt`] on the flat tree.
    pub type LabelStmt<'t> = super::LabelStmt<super::rt::FlatNode<'t, super::K>>;
    /// [`super::HaltCompilerStmt`] on the flat tree.
    pub type HaltCompilerStmt<'t> = super::HaltCompilerStmt<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::NamespaceDecl`] on the flat tree.
    pub type NamespaceDecl<'t> = super::NamespaceDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Name`] on the flat tree.
    pub type Name<'t> = super::Name<super::rt::FlatNode<'t, super::K>>;
    /// [`super::UseDecl`] on the flat tree.
    pub type UseDecl<'t> = super::UseDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::UseClause`] on the flat tree.
    pub type UseClause<'t> = super::UseClause<super::rt::FlatNode<'t, super::K>>;
    /// [`super::FunctionDecl`] on the flat tree.
    pub type FunctionDecl<'t> = super::FunctionDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ClassDecl`] on the flat tree.
    pub type ClassDecl<'t> = super::ClassDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::InterfaceDecl`] on the flat tree.
    pub type InterfaceDecl<'t> = super::InterfaceDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TraitDecl`] on the flat tree.
    pub type TraitDecl<'t> = super::TraitDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::EnumDecl`] on the flat tree.
    pub type EnumDecl<'t> = super::EnumDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ConstDecl`] on the flat tree.
    pub type ConstDecl<'t> = super::ConstDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Constant`] on the flat tree.
    pub type Constant<'t> = super::Constant<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ExtendsClause`] on the flat tree.
    pub type ExtendsClause<'t> = super::ExtendsClause<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ImplementsClause`] on the flat tree.
    pub type ImplementsClause<'t> = super::ImplementsClause<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::AttributeGroup`] on the flat tree.
    pub type AttributeGroup<'t> = super::AttributeGroup<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::Attribute`] on the flat tree.
    pub type Attribute<'t> = super::Attribute<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ParameterList`] on the flat tree.
    pub type ParameterList<'t> = super::ParameterList<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Parameter`] on the flat tree.
    pub type Parameter<'t> = super::Parameter<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ClassBody`] on the flat tree.
    pub type ClassBody<'t> = super::ClassBody<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MethodDecl`] on the flat tree.
    pub type MethodDecl<'t> = super::MethodDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ClassConstDecl`] on the flat tree.
    pub type ClassConstDecl<'t> = super::ClassConstDecl<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::PropertyDecl`] on the flat tree.
    pub type PropertyDecl<'t> = super::PropertyDecl<super::rt::FlatNode<'t, super::K>>;
    /// [`super::EnumCase`] on the flat tree.
    pub type EnumCase<'t> = super::EnumCase<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TraitUse`] on the flat tree.
    pub type TraitUse<'t> = super::TraitUse<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Property`] on the flat tree.
    pub type Property<'t> = super::Property<super::rt::FlatNode<'t, super::K>>;
    /// [`super::HookList`] on the flat tree.
    pub type HookList<'t> = super::HookList<super::rt::FlatNode<'t, super::K>>;
    /// [`super::PropertyHook`] on the flat tree.
    pub type PropertyHook<'t> = super::PropertyHook<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TraitPrecedence`] on the flat tree.
    pub type TraitPrecedence<'t> = super::TraitPrecedence<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::TraitAlias`] on the flat tree.
    pub type TraitAlias<'t> = super::TraitAlias<super::rt::FlatNode<'t, super::K>>;
    /// [`super::UnionType`] on the flat tree.
    pub type UnionType<'t> = super::UnionType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::IntersectionType`] on the flat tree.
    pub type IntersectionType<'t> = super::IntersectionType<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::NullableType`] on the flat tree.
    pub type NullableType<'t> = super::NullableType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ParenType`] on the flat tree.
    pub type ParenType<'t> = super::ParenType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::AssignExpr`] on the flat tree.
    pub type AssignExpr<'t> = super::AssignExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::AssignRefExpr`] on the flat tree.
    pub type AssignRefExpr<'t> = super::AssignRefExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::PostfixExpr`] on the flat tree.
    pub type PostfixExpr<'t> = super::PostfixExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::PrefixExpr`] on the flat tree.
    pub type PrefixExpr<'t> = super::PrefixExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::IntegerLiteral`] on the flat tree.
    pub type IntegerLiteral<'t> = super::IntegerLiteral<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::FloatLiteral`] on the flat tree.
    pub type FloatLiteral<'t> = super::FloatLiteral<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ExitExpr`] on the flat tree.
    pub type ExitExpr<'t> = super::ExitExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::CloneExpr`] on the flat tree.
    pub type CloneExpr<'t> = super::CloneExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::YieldExpr`] on the flat tree.
    pub type YieldExpr<'t> = super::YieldExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::BinaryExpr`] on the flat tree.
    pub type BinaryExpr<'t> = super::BinaryExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::UnaryExpr`] on the flat tree.
    pub type UnaryExpr<'t> = super::UnaryExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::CastExpr`] on the flat tree.
    pub type CastExpr<'t> = super::CastExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::InstanceofExpr`] on the flat tree.
    pub type InstanceofExpr<'t> = super::InstanceofExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::TernaryExpr`] on the flat tree.
    pub type TernaryExpr<'t> = super::TernaryExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::YieldFromExpr`] on the flat tree.
    pub type YieldFromExpr<'t> = super::YieldFromExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::PrintExpr`] on the flat tree.
    pub type PrintExpr<'t> = super::PrintExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::IncludeExpr`] on the flat tree.
    pub type IncludeExpr<'t> = super::IncludeExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ThrowExpr`] on the flat tree.
    pub type ThrowExpr<'t> = super::ThrowExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ReferenceExpr`] on the flat tree.
    pub type ReferenceExpr<'t> = super::ReferenceExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::IssetExpr`] on the flat tree.
    pub type IssetExpr<'t> = super::IssetExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::EmptyExpr`] on the flat tree.
    pub type EmptyExpr<'t> = super::EmptyExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::EvalExpr`] on the flat tree.
    pub type EvalExpr<'t> = super::EvalExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MatchExpr`] on the flat tree.
    pub type MatchExpr<'t> = super::MatchExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::HeredocExpr`] on the flat tree.
    pub type HeredocExpr<'t> = super::HeredocExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ShellExpr`] on the flat tree.
    pub type ShellExpr<'t> = super::ShellExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MatchArm`] on the flat tree.
    pub type MatchArm<'t> = super::MatchArm<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ClosureExpr`] on the flat tree.
    pub type ClosureExpr<'t> = super::ClosureExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ArrowFunctionExpr`] on the flat tree.
    pub type ArrowFunctionExpr<'t> = super::ArrowFunctionExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::CaptureList`] on the flat tree.
    pub type CaptureList<'t> = super::CaptureList<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Capture`] on the flat tree.
    pub type Capture<'t> = super::Capture<super::rt::FlatNode<'t, super::K>>;
    /// [`super::StringLiteral`] on the flat tree.
    pub type StringLiteral<'t> = super::StringLiteral<super::rt::FlatNode<'t, super::K>>;
    /// [`super::CallExpr`] on the flat tree.
    pub type CallExpr<'t> = super::CallExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::StaticCallExpr`] on the flat tree.
    pub type StaticCallExpr<'t> = super::StaticCallExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ClassConstantExpr`] on the flat tree.
    pub type ClassConstantExpr<'t> = super::ClassConstantExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::StaticPropertyExpr`] on the flat tree.
    pub type StaticPropertyExpr<'t> = super::StaticPropertyExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ConstantExpr`] on the flat tree.
    pub type ConstantExpr<'t> = super::ConstantExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MagicConstantExpr`] on the flat tree.
    pub type MagicConstantExpr<'t> = super::MagicConstantExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::NewExpr`] on the flat tree.
    pub type NewExpr<'t> = super::NewExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MethodCallExpr`] on the flat tree.
    pub type MethodCallExpr<'t> = super::MethodCallExpr<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::PropertyExpr`] on the flat tree.
    pub type PropertyExpr<'t> = super::PropertyExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::IndexExpr`] on the flat tree.
    pub type IndexExpr<'t> = super::IndexExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ParenExpr`] on the flat tree.
    pub type ParenExpr<'t> = super::ParenExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::VariableExpr`] on the flat tree.
    pub type VariableExpr<'t> = super::VariableExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::PlainMemberName`] on the flat tree.
    pub type PlainMemberName<'t> = super::PlainMemberName<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::BracedName`] on the flat tree.
    pub type BracedName<'t> = super::BracedName<super::rt::FlatNode<'t, super::K>>;
    /// [`super::AnonymousClass`] on the flat tree.
    pub type AnonymousClass<'t> = super::AnonymousClass<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ArgumentList`] on the flat tree.
    pub type ArgumentList<'t> = super::ArgumentList<super::rt::FlatNode<'t, super::K>>;
    /// [`super::NamedArgument`] on the flat tree.
    pub type NamedArgument<'t> = super::NamedArgument<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Placeholder`] on the flat tree.
    pub type Placeholder<'t> = super::Placeholder<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Spread`] on the flat tree.
    pub type Spread<'t> = super::Spread<super::rt::FlatNode<'t, super::K>>;
    /// [`super::VariadicPlaceholder`] on the flat tree.
    pub type VariadicPlaceholder<'t> = super::VariadicPlaceholder<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ArrayExpr`] on the flat tree.
    pub type ArrayExpr<'t> = super::ArrayExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ListExpr`] on the flat tree.
    pub type ListExpr<'t> = super::ListExpr<super::rt::FlatNode<'t, super::K>>;
    /// [`super::KeyedItem`] on the flat tree.
    pub type KeyedItem<'t> = super::KeyedItem<super::rt::FlatNode<'t, super::K>>;
    /// [`super::InterpolatedString`] on the flat tree.
    pub type InterpolatedString<'t> = super::InterpolatedString<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::TextPart`] on the flat tree.
    pub type TextPart<'t> = super::TextPart<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Interpolation`] on the flat tree.
    pub type Interpolation<'t> = super::Interpolation<super::rt::FlatNode<'t, super::K>>;
    /// [`super::DollarInterpolation`] on the flat tree.
    pub type DollarInterpolation<'t> = super::DollarInterpolation<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::BareIndex`] on the flat tree.
    pub type BareIndex<'t> = super::BareIndex<super::rt::FlatNode<'t, super::K>>;
}
::phront_parser::__impl_nodes! {
    SourceFile SourceFile, ExprStmt ExprStmt, Block Block, IfStmt IfStmt, ElseIfClause ElseIfClause,
    ElseClause ElseClause, WhileStmt WhileStmt, DoWhileStmt DoWhileStmt, ForStmt ForStmt,
    ForeachStmt ForeachStmt, SwitchStmt SwitchStmt, SwitchCase SwitchCase, BreakStmt BreakStmt,
    ContinueStmt ContinueStmt, ReturnStmt ReturnStmt, TryStmt TryStmt, CatchClause CatchClause,
    FinallyClause FinallyClause, EchoStmt EchoStmt, InlineHtmlStmt InlineHtmlStmt,
    EmptyStmt EmptyStmt, GlobalStmt GlobalStmt, DynamicVariableExpr DynamicVariableExpr,
    StaticStmt StaticStmt, StaticVariable StaticVariable, UnsetStmt UnsetStmt,
    DeclareStmt DeclareStmt, GotoStmt GotoStmt, LabelStmt LabelStmt,
    HaltCompilerStmt HaltCompilerStmt, NamespaceDecl NamespaceDecl, Name Name, UseDecl UseDecl,
    UseClause UseClause, FunctionDecl FunctionDecl, ClassDecl ClassDecl,
    InterfaceDecl InterfaceDecl, TraitDecl TraitDecl, EnumDecl EnumDecl, ConstDecl ConstDecl,
    Constant Constant, ExtendsClause ExtendsClause, ImplementsClause ImplementsClause,
    AttributeGroup AttributeGroup, Attribute Attribute, ParameterList ParameterList,
    Parameter Parameter, ClassBody ClassBody, MethodDecl MethodDecl, ClassConstDecl ClassConstDecl,
    PropertyDecl PropertyDecl, EnumCase EnumCase, TraitUse TraitUse, Property Property,
    HookList HookList, PropertyHook PropertyHook, TraitPrecedence TraitPrecedence,
    TraitAlias TraitAlias, UnionType UnionType, IntersectionType IntersectionType,
    NullableType NullableType, ParenType ParenType, AssignExpr AssignExpr,
    AssignRefExpr AssignRefExpr, PostfixExpr PostfixExpr, PrefixExpr PrefixExpr,
    IntegerLiteral IntegerLiteral, FloatLiteral FloatLiteral, ExitExpr ExitExpr,
    CloneExpr CloneExpr, YieldExpr YieldExpr, BinaryExpr BinaryExpr, UnaryExpr UnaryExpr,
    CastExpr CastExpr, InstanceofExpr InstanceofExpr, TernaryExpr TernaryExpr,
    YieldFromExpr YieldFromExpr, PrintExpr PrintExpr, IncludeExpr IncludeExpr, ThrowExpr ThrowExpr,
    ReferenceExpr ReferenceExpr, IssetExpr IssetExpr, EmptyExpr EmptyExpr, EvalExpr EvalExpr,
    MatchExpr MatchExpr, HeredocExpr HeredocExpr, ShellExpr ShellExpr, MatchArm MatchArm,
    ClosureExpr ClosureExpr, ArrowFunctionExpr ArrowFunctionExpr, CaptureList CaptureList,
    Capture Capture, StringLiteral StringLiteral, CallExpr CallExpr, StaticCallExpr StaticCallExpr,
    ClassConstantExpr ClassConstantExpr, StaticPropertyExpr StaticPropertyExpr,
    ConstantExpr ConstantExpr, MagicConstantExpr MagicConstantExpr, NewExpr NewExpr,
    MethodCallExpr MethodCallExpr, PropertyExpr PropertyExpr, IndexExpr IndexExpr,
    ParenExpr ParenExpr, VariableExpr VariableExpr, PlainMemberName PlainMemberName,
    BracedName BracedName, AnonymousClass AnonymousClass, ArgumentList ArgumentList,
    NamedArgument NamedArgument, Placeholder Placeholder, Spread Spread,
    VariadicPlaceholder VariadicPlaceholder, ArrayExpr ArrayExpr, ListExpr ListExpr,
    KeyedItem KeyedItem, InterpolatedString InterpolatedString, TextPart TextPart,
    Interpolation Interpolation, DollarInterpolation DollarInterpolation, BareIndex BareIndex,
}
