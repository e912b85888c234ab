//! The kinds of tokens and nodes.
//!
//! Generated from the grammar; do not edit.

use ::phront_parser::__private::schema::Schema;
use ::phront_parser::syntax::{Kind, RawKind};
/// The kind of a token or node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u16)]
#[allow(non_camel_case_types)]
#[non_exhaustive]
pub enum SyntaxKind {
    /// The token `EOF`.
    Eof,
    /// The token `Error`.
    Error,
    /// The token `InvalidByte`.
    InvalidByte,
    /// The token `Whitespace`.
    Whitespace,
    /// The token `Comment`.
    Comment,
    /// The token `DocComment`.
    DocComment,
    /// The token `OpenTag`.
    OpenTag,
    /// The token `Shebang`.
    Shebang,
    /// The token `IgnoredCharacter`.
    IgnoredCharacter,
    /// The token `InlineHtml`.
    InlineHtml,
    /// The token `HaltData`.
    HaltData,
    /// The token `Identifier`.
    Identifier,
    /// The token `QualifiedName`.
    QualifiedName,
    /// The token `FullyQualifiedName`.
    FullyQualifiedName,
    /// The token `RelativeName`.
    RelativeName,
    /// The token `Variable`.
    Variable,
    /// The token `Integer`.
    Integer,
    /// The token `Float`.
    Float,
    /// The token `ConstantString`.
    ConstantString,
    /// The token `StringText`.
    StringText,
    /// The token `StringVarName`.
    StringVarName,
    /// The token `StringOffsetNumber`.
    StringOffsetNumber,
    /// The token `CurlyOpen`.
    CurlyOpen,
    /// The token `HeredocStart`.
    HeredocStart,
    /// The token `HeredocEnd`.
    HeredocEnd,
    /// The token `AmpersandBeforeVariable`.
    AmpersandBeforeVariable,
    /// The token `` ( ``.
    LParen,
    /// The token `` ) ``.
    RParen,
    /// The token `` [ ``.
    LBracket,
    /// The token `` ] ``.
    RBracket,
    /// The token `` { ``.
    LBrace,
    /// The token `` } ``.
    RBrace,
    /// The token `` ; ``.
    Semicolon,
    /// The token `` , ``.
    Comma,
    /// The token `` : ``.
    Colon,
    /// The token `` ? ``.
    Question,
    /// The token `` . ``.
    Dot,
    /// The token `` + ``.
    Plus,
    /// The token `` - ``.
    Minus,
    /// The token `` * ``.
    Star,
    /// The token `` / ``.
    Slash,
    /// The token `` % ``.
    Percent,
    /// The token `` = ``.
    Equal,
    /// The token `` < ``.
    Less,
    /// The token `` > ``.
    Greater,
    /// The token `` ! ``.
    Bang,
    /// The token `` ~ ``.
    Tilde,
    /// The token `` ^ ``.
    Caret,
    /// The token `` | ``.
    Pipe,
    /// The token `` @ ``.
    At,
    /// The token `` $ ``.
    Dollar,
    /// The token `` " ``.
    DoubleQuote,
    /// The token `` ` ``.
    Backtick,
    /// The token `` & ``.
    Ampersand,
    /// The token `` \ ``.
    Backslash,
    /// The token `` -> ``.
    Arrow,
    /// The token `` ?-> ``.
    NullsafeArrow,
    /// The token `` => ``.
    DoubleArrow,
    /// The token `` :: ``.
    DoubleColon,
    /// The token `` ... ``.
    Ellipsis,
    /// The token `` #[ ``.
    AttributeOpen,
    /// The token `` ${ ``.
    DollarOpenCurly,
    /// The token `` <?= ``.
    EchoTag,
    /// The token `` ?> ``.
    CloseTag,
    /// The token `` ++ ``.
    Increment,
    /// The token `` -- ``.
    Decrement,
    /// The token `` ** ``.
    Power,
    /// The token `` << ``.
    ShiftLeft,
    /// The token `` >> ``.
    ShiftRight,
    /// The token `` == ``.
    DoubleEqual,
    /// The token `` != ``.
    NotEqual,
    /// The token `` === ``.
    Identical,
    /// The token `` !== ``.
    NotIdentical,
    /// The token `` <= ``.
    LessEqual,
    /// The token `` >= ``.
    GreaterEqual,
    /// The token `` <=> ``.
    Spaceship,
    /// The token `` && ``.
    DoubleAmpersand,
    /// The token `` || ``.
    DoublePipe,
    /// The token `` ?? ``.
    Coalesce,
    /// The token `` |> ``.
    PipeArrow,
    /// The token `` += ``.
    PlusEqual,
    /// The token `` -= ``.
    MinusEqual,
    /// The token `` *= ``.
    StarEqual,
    /// The token `` /= ``.
    SlashEqual,
    /// The token `` %= ``.
    PercentEqual,
    /// The token `` .= ``.
    DotEqual,
    /// The token `` **= ``.
    PowerEqual,
    /// The token `` &= ``.
    AmpersandEqual,
    /// The token `` |= ``.
    PipeEqual,
    /// The token `` ^= ``.
    CaretEqual,
    /// The token `` <<= ``.
    ShiftLeftEqual,
    /// The token `` >>= ``.
    ShiftRightEqual,
    /// The token `` ??= ``.
    CoalesceEqual,
    /// The token `` (int) ``.
    IntCast,
    /// The token `` (float) ``.
    FloatCast,
    /// The token `` (string) ``.
    StringCast,
    /// The token `` (array) ``.
    ArrayCast,
    /// The token `` (object) ``.
    ObjectCast,
    /// The token `` (bool) ``.
    BoolCast,
    /// The token `` (unset) ``.
    UnsetCast,
    /// The token `` (void) ``.
    VoidCast,
    /// The token `` abstract ``.
    AbstractKw,
    /// The token `` and ``.
    AndKw,
    /// The token `` array ``.
    ArrayKw,
    /// The token `` as ``.
    AsKw,
    /// The token `` break ``.
    BreakKw,
    /// The token `` callable ``.
    CallableKw,
    /// The token `` case ``.
    CaseKw,
    /// The token `` catch ``.
    CatchKw,
    /// The token `` class ``.
    ClassKw,
    /// The token `` clone ``.
    CloneKw,
    /// The token `` const ``.
    ConstKw,
    /// The token `` continue ``.
    ContinueKw,
    /// The token `` declare ``.
    DeclareKw,
    /// The token `` default ``.
    DefaultKw,
    /// The token `` do ``.
    DoKw,
    /// The token `` echo ``.
    EchoKw,
    /// The token `` else ``.
    ElseKw,
    /// The token `` elseif ``.
    ElseifKw,
    /// The token `` empty ``.
    EmptyKw,
    /// The token `` enddeclare ``.
    EnddeclareKw,
    /// The token `` endfor ``.
    EndforKw,
    /// The token `` endforeach ``.
    EndforeachKw,
    /// The token `` endif ``.
    EndifKw,
    /// The token `` endswitch ``.
    EndswitchKw,
    /// The token `` endwhile ``.
    EndwhileKw,
    /// The token `` enum ``.
    EnumKw,
    /// The token `` eval ``.
    EvalKw,
    /// The token `` exit ``.
    ExitKw,
    /// The token `` extends ``.
    ExtendsKw,
    /// The token `` final ``.
    FinalKw,
    /// The token `` finally ``.
    FinallyKw,
    /// The token `` fn ``.
    FnKw,
    /// The token `` for ``.
    ForKw,
    /// The token `` foreach ``.
    ForeachKw,
    /// The token `` function ``.
    FunctionKw,
    /// The token `` global ``.
    GlobalKw,
    /// The token `` goto ``.
    GotoKw,
    /// The token `` if ``.
    IfKw,
    /// The token `` implements ``.
    ImplementsKw,
    /// The token `` include ``.
    IncludeKw,
    /// The token `` include_once ``.
    IncludeOnceKw,
    /// The token `` instanceof ``.
    InstanceofKw,
    /// The token `` insteadof ``.
    InsteadofKw,
    /// The token `` interface ``.
    InterfaceKw,
    /// The token `` isset ``.
    IssetKw,
    /// The token `` list ``.
    ListKw,
    /// The token `` match ``.
    MatchKw,
    /// The token `` namespace ``.
    NamespaceKw,
    /// The token `` new ``.
    NewKw,
    /// The token `` or ``.
    OrKw,
    /// The token `` print ``.
    PrintKw,
    /// The token `` private ``.
    PrivateKw,
    /// The token `` protected ``.
    ProtectedKw,
    /// The token `` public ``.
    PublicKw,
    /// The token `` readonly ``.
    ReadonlyKw,
    /// The token `` require ``.
    RequireKw,
    /// The token `` require_once ``.
    RequireOnceKw,
    /// The token `` return ``.
    ReturnKw,
    /// The token `` static ``.
    StaticKw,
    /// The token `` switch ``.
    SwitchKw,
    /// The token `` throw ``.
    ThrowKw,
    /// The token `` trait ``.
    TraitKw,
    /// The token `` try ``.
    TryKw,
    /// The token `` unset ``.
    UnsetKw,
    /// The token `` use ``.
    UseKw,
    /// The token `` var ``.
    VarKw,
    /// The token `` while ``.
    WhileKw,
    /// The token `` xor ``.
    XorKw,
    /// The token `` yield ``.
    YieldKw,
    /// The token `` __halt_compiler ``.
    HaltCompilerKw,
    /// The token `` __class__ ``.
    MagicClassKw,
    /// The token `` __dir__ ``.
    MagicDirKw,
    /// The token `` __file__ ``.
    MagicFileKw,
    /// The token `` __function__ ``.
    MagicFunctionKw,
    /// The token `` __line__ ``.
    MagicLineKw,
    /// The token `` __method__ ``.
    MagicMethodKw,
    /// The token `` __namespace__ ``.
    MagicNamespaceKw,
    /// The token `` __property__ ``.
    MagicPropertyKw,
    /// The token `` __trait__ ``.
    MagicTraitKw,
    /// The token `` yield from ``.
    YieldFromKw,
    /// The token `` private(set) ``.
    PrivateSetKw,
    /// The token `` protected(set) ``.
    ProtectedSetKw,
    /// The token `` public(set) ``.
    PublicSetKw,
    /// The node `SourceFile`.
    SourceFile,
    /// The node `ExprStmt`.
    ExprStmt,
    /// The node `Block`.
    Block,
    /// The node `IfStmt`.
    IfStmt,
    /// The node `ElseIfClause`.
    ElseIfClause,
    /// The node `ElseClause`.
    ElseClause,
    /// The node `WhileStmt`.
    WhileStmt,
    /// The node `DoWhileStmt`.
    DoWhileStmt,
    /// The node `ForStmt`.
    ForStmt,
    /// The node `ForeachStmt`.
    ForeachStmt,
    /// The node `SwitchStmt`.
    SwitchStmt,
    /// The node `SwitchCase`.
    SwitchCase,
    /// The node `BreakStmt`.
    BreakStmt,
    /// The node `ContinueStmt`.
    ContinueStmt,
    /// The node `ReturnStmt`.
    ReturnStmt,
    /// The node `TryStmt`.
    TryStmt,
    /// The node `CatchClause`.
    CatchClause,
    /// The node `FinallyClause`.
    FinallyClause,
    /// The node `EchoStmt`.
    EchoStmt,
    /// The node `InlineHtmlStmt`.
    InlineHtmlStmt,
    /// The node `EmptyStmt`.
    EmptyStmt,
    /// The node `GlobalStmt`.
    GlobalStmt,
    /// The node `DynamicVariableExpr`.
    DynamicVariableExpr,
    /// The node `StaticStmt`.
    StaticStmt,
    /// The node `StaticVariable`.
    StaticVariable,
    /// The node `UnsetStmt`.
    UnsetStmt,
    /// The node `DeclareStmt`.
    DeclareStmt,
    /// The node `GotoStmt`.
    GotoStmt,
    /// The node `LabelStmt`.
    LabelStmt,
    /// The node `HaltCompilerStmt`.
    HaltCompilerStmt,
    /// The node `NamespaceDecl`.
    NamespaceDecl,
    /// The node `Name`.
    Name,
    /// The node `UseDecl`.
    UseDecl,
    /// The node `UseClause`.
    UseClause,
    /// The node `FunctionDecl`.
    FunctionDecl,
    /// The node `ClassDecl`.
    ClassDecl,
    /// The node `InterfaceDecl`.
    InterfaceDecl,
    /// The node `TraitDecl`.
    TraitDecl,
    /// The node `EnumDecl`.
    EnumDecl,
    /// The node `ConstDecl`.
    ConstDecl,
    /// The node `Constant`.
    Constant,
    /// The node `ExtendsClause`.
    ExtendsClause,
    /// The node `ImplementsClause`.
    ImplementsClause,
    /// The node `AttributeGroup`.
    AttributeGroup,
    /// The node `Attribute`.
    Attribute,
    /// The node `ParameterList`.
    ParameterList,
    /// The node `Parameter`.
    Parameter,
    /// The node `ClassBody`.
    ClassBody,
    /// The node `MethodDecl`.
    MethodDecl,
    /// The node `ClassConstDecl`.
    ClassConstDecl,
    /// The node `PropertyDecl`.
    PropertyDecl,
    /// The node `EnumCase`.
    EnumCase,
    /// The node `TraitUse`.
    TraitUse,
    /// The node `Property`.
    Property,
    /// The node `HookList`.
    HookList,
    /// The node `PropertyHook`.
    PropertyHook,
    /// The node `TraitPrecedence`.
    TraitPrecedence,
    /// The node `TraitAlias`.
    TraitAlias,
    /// The node `UnionType`.
    UnionType,
    /// The node `IntersectionType`.
    IntersectionType,
    /// The node `NullableType`.
    NullableType,
    /// The node `ParenType`.
    ParenType,
    /// The node `AssignExpr`.
    AssignExpr,
    /// The node `AssignRefExpr`.
    AssignRefExpr,
    /// The node `PostfixExpr`.
    PostfixExpr,
    /// The node `PrefixExpr`.
    PrefixExpr,
    /// The node `IntegerLiteral`.
    IntegerLiteral,
    /// The node `FloatLiteral`.
    FloatLiteral,
    /// The node `ExitExpr`.
    ExitExpr,
    /// The node `CloneExpr`.
    CloneExpr,
    /// The node `YieldExpr`.
    YieldExpr,
    /// The node `BinaryExpr`.
    BinaryExpr,
    /// The node `UnaryExpr`.
    UnaryExpr,
    /// The node `CastExpr`.
    CastExpr,
    /// The node `InstanceofExpr`.
    InstanceofExpr,
    /// The node `TernaryExpr`.
    TernaryExpr,
    /// The node `YieldFromExpr`.
    YieldFromExpr,
    /// The node `PrintExpr`.
    PrintExpr,
    /// The node `IncludeExpr`.
    IncludeExpr,
    /// The node `ThrowExpr`.
    ThrowExpr,
    /// The node `ReferenceExpr`.
    ReferenceExpr,
    /// The node `IssetExpr`.
    IssetExpr,
    /// The node `EmptyExpr`.
    EmptyExpr,
    /// The node `EvalExpr`.
    EvalExpr,
    /// The node `MatchExpr`.
    MatchExpr,
    /// The node `HeredocExpr`.
    HeredocExpr,
    /// The node `ShellExpr`.
    ShellExpr,
    /// The node `MatchArm`.
    MatchArm,
    /// The node `ClosureExpr`.
    ClosureExpr,
    /// The node `ArrowFunctionExpr`.
    ArrowFunctionExpr,
    /// The node `CaptureList`.
    CaptureList,
    /// The node `Capture`.
    Capture,
    /// The node `StringLiteral`.
    StringLiteral,
    /// The node `CallExpr`.
    CallExpr,
    /// The node `StaticCallExpr`.
    StaticCallExpr,
    /// The node `ClassConstantExpr`.
    ClassConstantExpr,
    /// The node `StaticPropertyExpr`.
    StaticPropertyExpr,
    /// The node `ConstantExpr`.
    ConstantExpr,
    /// The node `MagicConstantExpr`.
    MagicConstantExpr,
    /// The node `NewExpr`.
    NewExpr,
    /// The node `MethodCallExpr`.
    MethodCallExpr,
    /// The node `PropertyExpr`.
    PropertyExpr,
    /// The node `IndexExpr`.
    IndexExpr,
    /// The node `ParenExpr`.
    ParenExpr,
    /// The node `VariableExpr`.
    VariableExpr,
    /// The node `PlainMemberName`.
    PlainMemberName,
    /// The node `BracedName`.
    BracedName,
    /// The node `AnonymousClass`.
    AnonymousClass,
    /// The node `ArgumentList`.
    ArgumentList,
    /// The node `NamedArgument`.
    NamedArgument,
    /// The node `Placeholder`.
    Placeholder,
    /// The node `Spread`.
    Spread,
    /// The node `VariadicPlaceholder`.
    VariadicPlaceholder,
    /// The node `ArrayExpr`.
    ArrayExpr,
    /// The node `ListExpr`.
    ListExpr,
    /// The node `KeyedItem`.
    KeyedItem,
    /// The node `InterpolatedString`.
    InterpolatedString,
    /// The node `TextPart`.
    TextPart,
    /// The node `Interpolation`.
    Interpolation,
    /// The node `DollarInterpolation`.
    DollarInterpolation,
    /// The node `BareIndex`.
    BareIndex,
}
impl SyntaxKind {
    /// Every kind, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::Eof,
        Self::Error,
        Self::InvalidByte,
        Self::Whitespace,
        Self::Comment,
        Self::DocComment,
        Self::OpenTag,
        Self::Shebang,
        Self::IgnoredCharacter,
        Self::InlineHtml,
        Self::HaltData,
        Self::Identifier,
        Self::QualifiedName,
        Self::FullyQualifiedName,
        Self::RelativeName,
        Self::Variable,
        Self::Integer,
        Self::Float,
        Self::ConstantString,
        Self::StringText,
        Self::StringVarName,
        Self::StringOffsetNumber,
        Self::CurlyOpen,
        Self::HeredocStart,
        Self::HeredocEnd,
        Self::AmpersandBeforeVariable,
        Self::LParen,
        Self::RParen,
        Self::LBracket,
        Self::RBracket,
        Self::LBrace,
        Self::RBrace,
        Self::Semicolon,
        Self::Comma,
        Self::Colon,
        Self::Question,
        Self::Dot,
        Self::Plus,
        Self::Minus,
        Self::Star,
        Self::Slash,
        Self::Percent,
        Self::Equal,
        Self::Less,
        Self::Greater,
        Self::Bang,
        Self::Tilde,
        Self::Caret,
        Self::Pipe,
        Self::At,
        Self::Dollar,
        Self::DoubleQuote,
        Self::Backtick,
        Self::Ampersand,
        Self::Backslash,
        Self::Arrow,
        Self::NullsafeArrow,
        Self::DoubleArrow,
        Self::DoubleColon,
        Self::Ellipsis,
        Self::AttributeOpen,
        Self::DollarOpenCurly,
        Self::EchoTag,
        Self::CloseTag,
        Self::Increment,
        Self::Decrement,
        Self::Power,
        Self::ShiftLeft,
        Self::ShiftRight,
        Self::DoubleEqual,
        Self::NotEqual,
        Self::Identical,
        Self::NotIdentical,
        Self::LessEqual,
        Self::GreaterEqual,
        Self::Spaceship,
        Self::DoubleAmpersand,
        Self::DoublePipe,
        Self::Coalesce,
        Self::PipeArrow,
        Self::PlusEqual,
        Self::MinusEqual,
        Self::StarEqual,
        Self::SlashEqual,
        Self::PercentEqual,
        Self::DotEqual,
        Self::PowerEqual,
        Self::AmpersandEqual,
        Self::PipeEqual,
        Self::CaretEqual,
        Self::ShiftLeftEqual,
        Self::ShiftRightEqual,
        Self::CoalesceEqual,
        Self::IntCast,
        Self::FloatCast,
        Self::StringCast,
        Self::ArrayCast,
        Self::ObjectCast,
        Self::BoolCast,
        Self::UnsetCast,
        Self::VoidCast,
        Self::AbstractKw,
        Self::AndKw,
        Self::ArrayKw,
        Self::AsKw,
        Self::BreakKw,
        Self::CallableKw,
        Self::CaseKw,
        Self::CatchKw,
        Self::ClassKw,
        Self::CloneKw,
        Self::ConstKw,
        Self::ContinueKw,
        Self::DeclareKw,
        Self::DefaultKw,
        Self::DoKw,
        Self::EchoKw,
        Self::ElseKw,
        Self::ElseifKw,
        Self::EmptyKw,
        Self::EnddeclareKw,
        Self::EndforKw,
        Self::EndforeachKw,
        Self::EndifKw,
        Self::EndswitchKw,
        Self::EndwhileKw,
        Self::EnumKw,
        Self::EvalKw,
        Self::ExitKw,
        Self::ExtendsKw,
        Self::FinalKw,
        Self::FinallyKw,
        Self::FnKw,
        Self::ForKw,
        Self::ForeachKw,
        Self::FunctionKw,
        Self::GlobalKw,
        Self::GotoKw,
        Self::IfKw,
        Self::ImplementsKw,
        Self::IncludeKw,
        Self::IncludeOnceKw,
        Self::InstanceofKw,
        Self::InsteadofKw,
        Self::InterfaceKw,
        Self::IssetKw,
        Self::ListKw,
        Self::MatchKw,
        Self::NamespaceKw,
        Self::NewKw,
        Self::OrKw,
        Self::PrintKw,
        Self::PrivateKw,
        Self::ProtectedKw,
        Self::PublicKw,
        Self::ReadonlyKw,
        Self::RequireKw,
        Self::RequireOnceKw,
        Self::ReturnKw,
        Self::StaticKw,
        Self::SwitchKw,
        Self::ThrowKw,
        Self::TraitKw,
        Self::TryKw,
        Self::UnsetKw,
        Self::UseKw,
        Self::VarKw,
        Self::WhileKw,
        Self::XorKw,
        Self::YieldKw,
        Self::HaltCompilerKw,
        Self::MagicClassKw,
        Self::MagicDirKw,
        Self::MagicFileKw,
        Self::MagicFunctionKw,
        Self::MagicLineKw,
        Self::MagicMethodKw,
        Self::MagicNamespaceKw,
        Self::MagicPropertyKw,
        Self::MagicTraitKw,
        Self::YieldFromKw,
        Self::PrivateSetKw,
        Self::ProtectedSetKw,
        Self::PublicSetKw,
        Self::SourceFile,
        Self::ExprStmt,
        Self::Block,
        Self::IfStmt,
        Self::ElseIfClause,
        Self::ElseClause,
        Self::WhileStmt,
        Self::DoWhileStmt,
        Self::ForStmt,
        Self::ForeachStmt,
        Self::SwitchStmt,
        Self::SwitchCase,
        Self::BreakStmt,
        Self::ContinueStmt,
        Self::ReturnStmt,
        Self::TryStmt,
        Self::CatchClause,
        Self::FinallyClause,
        Self::EchoStmt,
        Self::InlineHtmlStmt,
        Self::EmptyStmt,
        Self::GlobalStmt,
        Self::DynamicVariableExpr,
        Self::StaticStmt,
        Self::StaticVariable,
        Self::UnsetStmt,
        Self::DeclareStmt,
        Self::GotoStmt,
        Self::LabelStmt,
        Self::HaltCompilerStmt,
        Self::NamespaceDecl,
        Self::Name,
        Self::UseDecl,
        Self::UseClause,
        Self::FunctionDecl,
        Self::ClassDecl,
        Self::InterfaceDecl,
        Self::TraitDecl,
        Self::EnumDecl,
        Self::ConstDecl,
        Self::Constant,
        Self::ExtendsClause,
        Self::ImplementsClause,
        Self::AttributeGroup,
        Self::Attribute,
        Self::ParameterList,
        Self::Parameter,
        Self::ClassBody,
        Self::MethodDecl,
        Self::ClassConstDecl,
        Self::PropertyDecl,
        Self::EnumCase,
        Self::TraitUse,
        Self::Property,
        Self::HookList,
        Self::PropertyHook,
        Self::TraitPrecedence,
        Self::TraitAlias,
        Self::UnionType,
        Self::IntersectionType,
        Self::NullableType,
        Self::ParenType,
        Self::AssignExpr,
        Self::AssignRefExpr,
        Self::PostfixExpr,
        Self::PrefixExpr,
        Self::IntegerLiteral,
        Self::FloatLiteral,
        Self::ExitExpr,
        Self::CloneExpr,
        Self::YieldExpr,
        Self::BinaryExpr,
        Self::UnaryExpr,
        Self::CastExpr,
        Self::InstanceofExpr,
        Self::TernaryExpr,
        Self::YieldFromExpr,
        Self::PrintExpr,
        Self::IncludeExpr,
        Self::ThrowExpr,
        Self::ReferenceExpr,
        Self::IssetExpr,
        Self::EmptyExpr,
        Self::EvalExpr,
        Self::MatchExpr,
        Self::HeredocExpr,
        Self::ShellExpr,
        Self::MatchArm,
        Self::ClosureExpr,
        Self::ArrowFunctionExpr,
        Self::CaptureList,
        Self::Capture,
        Self::StringLiteral,
        Self::CallExpr,
        Self::StaticCallExpr,
        Self::ClassConstantExpr,
        Self::StaticPropertyExpr,
        Self::ConstantExpr,
        Self::MagicConstantExpr,
        Self::NewExpr,
        Self::MethodCallExpr,
        Self::PropertyExpr,
        Self::IndexExpr,
        Self::ParenExpr,
        Self::VariableExpr,
        Self::PlainMemberName,
        Self::BracedName,
        Self::AnonymousClass,
        Self::ArgumentList,
        Self::NamedArgument,
        Self::Placeholder,
        Self::Spread,
        Self::VariadicPlaceholder,
        Self::ArrayExpr,
        Self::ListExpr,
        Self::KeyedItem,
        Self::InterpolatedString,
        Self::TextPart,
        Self::Interpolation,
        Self::DollarInterpolation,
        Self::BareIndex,
    ];
    /// Whether tokens have this kind. Only the error kind is also a node's.
    pub const fn is_token(self) -> bool {
        (self as u16) < 184
    }
}
impl Kind for SyntaxKind {
    #[inline(always)]
    fn from_raw(raw: RawKind) -> Self {
        match raw.0 {
            0 => Self::Eof,
            1 => Self::Error,
            2 => Self::InvalidByte,
            3 => Self::Whitespace,
            4 => Self::Comment,
            5 => Self::DocComment,
            6 => Self::OpenTag,
            7 => Self::Shebang,
            8 => Self::IgnoredCharacter,
            9 => Self::InlineHtml,
            10 => Self::HaltData,
            11 => Self::Identifier,
            12 => Self::QualifiedName,
            13 => Self::FullyQualifiedName,
            14 => Self::RelativeName,
            15 => Self::Variable,
            16 => Self::Integer,
            17 => Self::Float,
            18 => Self::ConstantString,
            19 => Self::StringText,
            20 => Self::StringVarName,
            21 => Self::StringOffsetNumber,
            22 => Self::CurlyOpen,
            23 => Self::HeredocStart,
            24 => Self::HeredocEnd,
            25 => Self::AmpersandBeforeVariable,
            26 => Self::LParen,
            27 => Self::RParen,
            28 => Self::LBracket,
            29 => Self::RBracket,
            30 => Self::LBrace,
            31 => Self::RBrace,
            32 => Self::Semicolon,
            33 => Self::Comma,
            34 => Self::Colon,
            35 => Self::Question,
            36 => Self::Dot,
            37 => Self::Plus,
            38 => Self::Minus,
            39 => Self::Star,
            40 => Self::Slash,
            41 => Self::Percent,
            42 => Self::Equal,
            43 => Self::Less,
            44 => Self::Greater,
            45 => Self::Bang,
            46 => Self::Tilde,
            47 => Self::Caret,
            48 => Self::Pipe,
            49 => Self::At,
            50 => Self::Dollar,
            51 => Self::DoubleQuote,
            52 => Self::Backtick,
            53 => Self::Ampersand,
            54 => Self::Backslash,
            55 => Self::Arrow,
            56 => Self::NullsafeArrow,
            57 => Self::DoubleArrow,
            58 => Self::DoubleColon,
            59 => Self::Ellipsis,
            60 => Self::AttributeOpen,
            61 => Self::DollarOpenCurly,
            62 => Self::EchoTag,
            63 => Self::CloseTag,
            64 => Self::Increment,
            65 => Self::Decrement,
            66 => Self::Power,
            67 => Self::ShiftLeft,
            68 => Self::ShiftRight,
            69 => Self::DoubleEqual,
            70 => Self::NotEqual,
            71 => Self::Identical,
            72 => Self::NotIdentical,
            73 => Self::LessEqual,
            74 => Self::GreaterEqual,
            75 => Self::Spaceship,
            76 => Self::DoubleAmpersand,
            77 => Self::DoublePipe,
            78 => Self::Coalesce,
            79 => Self::PipeArrow,
            80 => Self::PlusEqual,
            81 => Self::MinusEqual,
            82 => Self::StarEqual,
            83 => Self::SlashEqual,
            84 => Self::PercentEqual,
            85 => Self::DotEqual,
            86 => Self::PowerEqual,
            87 => Self::AmpersandEqual,
            88 => Self::PipeEqual,
            89 => Self::CaretEqual,
            90 => Self::ShiftLeftEqual,
            91 => Self::ShiftRightEqual,
            92 => Self::CoalesceEqual,
            93 => Self::IntCast,
            94 => Self::FloatCast,
            95 => Self::StringCast,
            96 => Self::ArrayCast,
            97 => Self::ObjectCast,
            98 => Self::BoolCast,
            99 => Self::UnsetCast,
            100 => Self::VoidCast,
            101 => Self::AbstractKw,
            102 => Self::AndKw,
            103 => Self::ArrayKw,
            104 => Self::AsKw,
            105 => Self::BreakKw,
            106 => Self::CallableKw,
            107 => Self::CaseKw,
            108 => Self::CatchKw,
            109 => Self::ClassKw,
            110 => Self::CloneKw,
            111 => Self::ConstKw,
            112 => Self::ContinueKw,
            113 => Self::DeclareKw,
            114 => Self::DefaultKw,
            115 => Self::DoKw,
            116 => Self::EchoKw,
            117 => Self::ElseKw,
            118 => Self::ElseifKw,
            119 => Self::EmptyKw,
            120 => Self::EnddeclareKw,
            121 => Self::EndforKw,
            122 => Self::EndforeachKw,
            123 => Self::EndifKw,
            124 => Self::EndswitchKw,
            125 => Self::EndwhileKw,
            126 => Self::EnumKw,
            127 => Self::EvalKw,
            128 => Self::ExitKw,
            129 => Self::ExtendsKw,
            130 => Self::FinalKw,
            131 => Self::FinallyKw,
            132 => Self::FnKw,
            133 => Self::ForKw,
            134 => Self::ForeachKw,
            135 => Self::FunctionKw,
            136 => Self::GlobalKw,
            137 => Self::GotoKw,
            138 => Self::IfKw,
            139 => Self::ImplementsKw,
            140 => Self::IncludeKw,
            141 => Self::IncludeOnceKw,
            142 => Self::InstanceofKw,
            143 => Self::InsteadofKw,
            144 => Self::InterfaceKw,
            145 => Self::IssetKw,
            146 => Self::ListKw,
            147 => Self::MatchKw,
            148 => Self::NamespaceKw,
            149 => Self::NewKw,
            150 => Self::OrKw,
            151 => Self::PrintKw,
            152 => Self::PrivateKw,
            153 => Self::ProtectedKw,
            154 => Self::PublicKw,
            155 => Self::ReadonlyKw,
            156 => Self::RequireKw,
            157 => Self::RequireOnceKw,
            158 => Self::ReturnKw,
            159 => Self::StaticKw,
            160 => Self::SwitchKw,
            161 => Self::ThrowKw,
            162 => Self::TraitKw,
            163 => Self::TryKw,
            164 => Self::UnsetKw,
            165 => Self::UseKw,
            166 => Self::VarKw,
            167 => Self::WhileKw,
            168 => Self::XorKw,
            169 => Self::YieldKw,
            170 => Self::HaltCompilerKw,
            171 => Self::MagicClassKw,
            172 => Self::MagicDirKw,
            173 => Self::MagicFileKw,
            174 => Self::MagicFunctionKw,
            175 => Self::MagicLineKw,
            176 => Self::MagicMethodKw,
            177 => Self::MagicNamespaceKw,
            178 => Self::MagicPropertyKw,
            179 => Self::MagicTraitKw,
            180 => Self::YieldFromKw,
            181 => Self::PrivateSetKw,
            182 => Self::ProtectedSetKw,
            183 => Self::PublicSetKw,
            184 => Self::SourceFile,
            185 => Self::ExprStmt,
            186 => Self::Block,
            187 => Self::IfStmt,
            188 => Self::ElseIfClause,
            189 => Self::ElseClause,
            190 => Self::WhileStmt,
            191 => Self::DoWhileStmt,
            192 => Self::ForStmt,
            193 => Self::ForeachStmt,
            194 => Self::SwitchStmt,
            195 => Self::SwitchCase,
            196 => Self::BreakStmt,
            197 => Self::ContinueStmt,
            198 => Self::ReturnStmt,
            199 => Self::TryStmt,
            200 => Self::CatchClause,
            201 => Self::FinallyClause,
            202 => Self::EchoStmt,
            203 => Self::InlineHtmlStmt,
            204 => Self::EmptyStmt,
            205 => Self::GlobalStmt,
            206 => Self::DynamicVariableExpr,
            207 => Self::StaticStmt,
            208 => Self::StaticVariable,
            209 => Self::UnsetStmt,
            210 => Self::DeclareStmt,
            211 => Self::GotoStmt,
            212 => Self::LabelStmt,
            213 => Self::HaltCompilerStmt,
            214 => Self::NamespaceDecl,
            215 => Self::Name,
            216 => Self::UseDecl,
            217 => Self::UseClause,
            218 => Self::FunctionDecl,
            219 => Self::ClassDecl,
            220 => Self::InterfaceDecl,
            221 => Self::TraitDecl,
            222 => Self::EnumDecl,
            223 => Self::ConstDecl,
            224 => Self::Constant,
            225 => Self::ExtendsClause,
            226 => Self::ImplementsClause,
            227 => Self::AttributeGroup,
            228 => Self::Attribute,
            229 => Self::ParameterList,
            230 => Self::Parameter,
            231 => Self::ClassBody,
            232 => Self::MethodDecl,
            233 => Self::ClassConstDecl,
            234 => Self::PropertyDecl,
            235 => Self::EnumCase,
            236 => Self::TraitUse,
            237 => Self::Property,
            238 => Self::HookList,
            239 => Self::PropertyHook,
            240 => Self::TraitPrecedence,
            241 => Self::TraitAlias,
            242 => Self::UnionType,
            243 => Self::IntersectionType,
            244 => Self::NullableType,
            245 => Self::ParenType,
            246 => Self::AssignExpr,
            247 => Self::AssignRefExpr,
            248 => Self::PostfixExpr,
            249 => Self::PrefixExpr,
            250 => Self::IntegerLiteral,
            251 => Self::FloatLiteral,
            252 => Self::ExitExpr,
            253 => Self::CloneExpr,
            254 => Self::YieldExpr,
            255 => Self::BinaryExpr,
            256 => Self::UnaryExpr,
            257 => Self::CastExpr,
            258 => Self::InstanceofExpr,
            259 => Self::TernaryExpr,
            260 => Self::YieldFromExpr,
            261 => Self::PrintExpr,
            262 => Self::IncludeExpr,
            263 => Self::ThrowExpr,
            264 => Self::ReferenceExpr,
            265 => Self::IssetExpr,
            266 => Self::EmptyExpr,
            267 => Self::EvalExpr,
            268 => Self::MatchExpr,
            269 => Self::HeredocExpr,
            270 => Self::ShellExpr,
            271 => Self::MatchArm,
            272 => Self::ClosureExpr,
            273 => Self::ArrowFunctionExpr,
            274 => Self::CaptureList,
            275 => Self::Capture,
            276 => Self::StringLiteral,
            277 => Self::CallExpr,
            278 => Self::StaticCallExpr,
            279 => Self::ClassConstantExpr,
            280 => Self::StaticPropertyExpr,
            281 => Self::ConstantExpr,
            282 => Self::MagicConstantExpr,
            283 => Self::NewExpr,
            284 => Self::MethodCallExpr,
            285 => Self::PropertyExpr,
            286 => Self::IndexExpr,
            287 => Self::ParenExpr,
            288 => Self::VariableExpr,
            289 => Self::PlainMemberName,
            290 => Self::BracedName,
            291 => Self::AnonymousClass,
            292 => Self::ArgumentList,
            293 => Self::NamedArgument,
            294 => Self::Placeholder,
            295 => Self::Spread,
            296 => Self::VariadicPlaceholder,
            297 => Self::ArrayExpr,
            298 => Self::ListExpr,
            299 => Self::KeyedItem,
            300 => Self::InterpolatedString,
            301 => Self::TextPart,
            302 => Self::Interpolation,
            303 => Self::DollarInterpolation,
            304 => Self::BareIndex,
            _ => Self::Error,
        }
    }
    #[inline(always)]
    fn raw(self) -> RawKind {
        RawKind(self as u16)
    }
    #[inline(always)]
    fn schema() -> Option<&'static Schema> {
        Some(&super::tables::schema::SCHEMA)
    }
}
