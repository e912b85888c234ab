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
    /// The token `Margin`.
    Margin,
    /// The token `Comment`.
    Comment,
    /// The token `Open`.
    Open,
    /// The token `Close`.
    Close,
    /// The token `SummaryLine`.
    SummaryLine,
    /// The token `TextLine`.
    TextLine,
    /// The token `Identifier`.
    Identifier,
    /// The token `Variable`.
    Variable,
    /// The token `Reference`.
    Reference,
    /// The token `ConstantPattern`.
    ConstantPattern,
    /// The token `Integer`.
    Integer,
    /// The token `Float`.
    Float,
    /// The token `QuotedString`.
    QuotedString,
    /// The token `Comparison`.
    Comparison,
    /// The token `TypeParametersOpen`.
    TypeParametersOpen,
    /// The token `PurityOpen`.
    PurityOpen,
    /// The token `MethodName`.
    MethodName,
    /// The token `StaticModifier`.
    StaticModifier,
    /// The token `AtParam`.
    AtParam,
    /// The token `AtParamOut`.
    AtParamOut,
    /// The token `AtParamClosureThis`.
    AtParamClosureThis,
    /// The token `AtParamFlag`.
    AtParamFlag,
    /// The token `AtVar`.
    AtVar,
    /// The token `AtReturn`.
    AtReturn,
    /// The token `AtThrows`.
    AtThrows,
    /// The token `AtProperty`.
    AtProperty,
    /// The token `AtMethod`.
    AtMethod,
    /// The token `AtTemplate`.
    AtTemplate,
    /// The token `AtExtends`.
    AtExtends,
    /// The token `AtImplements`.
    AtImplements,
    /// The token `AtUse`.
    AtUse,
    /// The token `AtMixin`.
    AtMixin,
    /// The token `AtRequireExtends`.
    AtRequireExtends,
    /// The token `AtRequireImplements`.
    AtRequireImplements,
    /// The token `AtSealed`.
    AtSealed,
    /// The token `AtType`.
    AtType,
    /// The token `AtImportType`.
    AtImportType,
    /// The token `AtAssert`.
    AtAssert,
    /// The token `AtSelfOut`.
    AtSelfOut,
    /// The token `AtDeprecated`.
    AtDeprecated,
    /// The token `AtOther`.
    AtOther,
    /// The token `AtMalformed`.
    AtMalformed,
    /// The token `` & ``.
    Ampersand,
    /// The token `` -> ``.
    Arrow,
    /// The token `` ! ``.
    Bang,
    /// The token `` : ``.
    Colon,
    /// The token `` , ``.
    Comma,
    /// The token `` => ``.
    DoubleArrow,
    /// The token `` :: ``.
    DoubleColon,
    /// The token `` ... ``.
    Ellipsis,
    /// The token `` = ``.
    Equals,
    /// The token `` | ``.
    Pipe,
    /// The token `` ? ``.
    Question,
    /// The token `` * ``.
    Star,
    /// The token `` < ``.
    LAngle,
    /// The token `` { ``.
    LBrace,
    /// The token `` [ ``.
    LBracket,
    /// The token `` ( ``.
    LParen,
    /// The token `` > ``.
    RAngle,
    /// The token `` } ``.
    RBrace,
    /// The token `` ] ``.
    RBracket,
    /// The token `` ) ``.
    RParen,
    /// The token `` as ``.
    AsKw,
    /// The token `` from ``.
    FromKw,
    /// The token `` is ``.
    IsKw,
    /// The token `` not ``.
    NotKw,
    /// The token `` of ``.
    OfKw,
    /// The token `` static ``.
    StaticKw,
    /// The token `` super ``.
    SuperKw,
    /// The token `` $this ``.
    This,
    /// The token `` contravariant ``.
    ContravariantKw,
    /// The token `` covariant ``.
    CovariantKw,
    /// The token `` invariant ``.
    InvariantKw,
    /// The token `` new ``.
    NewKw,
    /// The node `DocComment`.
    DocComment,
    /// The node `Summary`.
    Summary,
    /// The node `Description`.
    Description,
    /// The node `SingleTag`.
    SingleTag,
    /// The node `ParamTag`.
    ParamTag,
    /// The node `ParamOutTag`.
    ParamOutTag,
    /// The node `ParamClosureThisTag`.
    ParamClosureThisTag,
    /// The node `ParamFlagTag`.
    ParamFlagTag,
    /// The node `VarTag`.
    VarTag,
    /// The node `ReturnTag`.
    ReturnTag,
    /// The node `ThrowsTag`.
    ThrowsTag,
    /// The node `PropertyTag`.
    PropertyTag,
    /// The node `MethodTag`.
    MethodTag,
    /// The node `TemplateTag`.
    TemplateTag,
    /// The node `ExtendsTag`.
    ExtendsTag,
    /// The node `ImplementsTag`.
    ImplementsTag,
    /// The node `UseTag`.
    UseTag,
    /// The node `MixinTag`.
    MixinTag,
    /// The node `RequireExtendsTag`.
    RequireExtendsTag,
    /// The node `RequireImplementsTag`.
    RequireImplementsTag,
    /// The node `SealedTag`.
    SealedTag,
    /// The node `TypeAliasTag`.
    TypeAliasTag,
    /// The node `TypeImportTag`.
    TypeImportTag,
    /// The node `AssertTag`.
    AssertTag,
    /// The node `SelfOutTag`.
    SelfOutTag,
    /// The node `DeprecatedTag`.
    DeprecatedTag,
    /// The node `OtherTag`.
    OtherTag,
    /// The node `MalformedTag`.
    MalformedTag,
    /// The node `GenericType`.
    GenericType,
    /// The node `MemberAccess`.
    MemberAccess,
    /// The node `MethodParameter`.
    MethodParameter,
    /// The node `BitwiseOrValue`.
    BitwiseOrValue,
    /// The node `GlobalConstant`.
    GlobalConstant,
    /// The node `ArrayValue`.
    ArrayValue,
    /// The node `NewValue`.
    NewValue,
    /// The node `ArrayItem`.
    ArrayItem,
    /// The node `TypeParameter`.
    TypeParameter,
    /// The node `UnionType`.
    UnionType,
    /// The node `IntersectionType`.
    IntersectionType,
    /// The node `CallableType`.
    CallableType,
    /// The node `ShapeType`.
    ShapeType,
    /// The node `WildcardConstantType`.
    WildcardConstantType,
    /// The node `ThisType`.
    ThisType,
    /// The node `ParenType`.
    ParenType,
    /// The node `ArrayType`.
    ArrayType,
    /// The node `OffsetType`.
    OffsetType,
    /// The node `NullableType`.
    NullableType,
    /// The node `ConditionalType`.
    ConditionalType,
    /// The node `VariableType`.
    VariableType,
    /// The node `BoundedType`.
    BoundedType,
    /// The node `Name`.
    Name,
    /// The node `ClassConstant`.
    ClassConstant,
    /// The node `Literal`.
    Literal,
    /// The node `TypeArgument`.
    TypeArgument,
    /// The node `CallableParameter`.
    CallableParameter,
    /// The node `ShapeItem`.
    ShapeItem,
    /// The node `PlainKey`.
    PlainKey,
    /// The node `ShapeRest`.
    ShapeRest,
}
impl SyntaxKind {
    /// Every kind, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::Eof,
        Self::Error,
        Self::InvalidByte,
        Self::Margin,
        Self::Comment,
        Self::Open,
        Self::Close,
        Self::SummaryLine,
        Self::TextLine,
        Self::Identifier,
        Self::Variable,
        Self::Reference,
        Self::ConstantPattern,
        Self::Integer,
        Self::Float,
        Self::QuotedString,
        Self::Comparison,
        Self::TypeParametersOpen,
        Self::PurityOpen,
        Self::MethodName,
        Self::StaticModifier,
        Self::AtParam,
        Self::AtParamOut,
        Self::AtParamClosureThis,
        Self::AtParamFlag,
        Self::AtVar,
        Self::AtReturn,
        Self::AtThrows,
        Self::AtProperty,
        Self::AtMethod,
        Self::AtTemplate,
        Self::AtExtends,
        Self::AtImplements,
        Self::AtUse,
        Self::AtMixin,
        Self::AtRequireExtends,
        Self::AtRequireImplements,
        Self::AtSealed,
        Self::AtType,
        Self::AtImportType,
        Self::AtAssert,
        Self::AtSelfOut,
        Self::AtDeprecated,
        Self::AtOther,
        Self::AtMalformed,
        Self::Ampersand,
        Self::Arrow,
        Self::Bang,
        Self::Colon,
        Self::Comma,
        Self::DoubleArrow,
        Self::DoubleColon,
        Self::Ellipsis,
        Self::Equals,
        Self::Pipe,
        Self::Question,
        Self::Star,
        Self::LAngle,
        Self::LBrace,
        Self::LBracket,
        Self::LParen,
        Self::RAngle,
        Self::RBrace,
        Self::RBracket,
        Self::RParen,
        Self::AsKw,
        Self::FromKw,
        Self::IsKw,
        Self::NotKw,
        Self::OfKw,
        Self::StaticKw,
        Self::SuperKw,
        Self::This,
        Self::ContravariantKw,
        Self::CovariantKw,
        Self::InvariantKw,
        Self::NewKw,
        Self::DocComment,
        Self::Summary,
        Self::Description,
        Self::SingleTag,
        Self::ParamTag,
        Self::ParamOutTag,
        Self::ParamClosureThisTag,
        Self::ParamFlagTag,
        Self::VarTag,
        Self::ReturnTag,
        Self::ThrowsTag,
        Self::PropertyTag,
        Self::MethodTag,
        Self::TemplateTag,
        Self::ExtendsTag,
        Self::ImplementsTag,
        Self::UseTag,
        Self::MixinTag,
        Self::RequireExtendsTag,
        Self::RequireImplementsTag,
        Self::SealedTag,
        Self::TypeAliasTag,
        Self::TypeImportTag,
        Self::AssertTag,
        Self::SelfOutTag,
        Self::DeprecatedTag,
        Self::OtherTag,
        Self::MalformedTag,
        Self::GenericType,
        Self::MemberAccess,
        Self::MethodParameter,
        Self::BitwiseOrValue,
        Self::GlobalConstant,
        Self::ArrayValue,
        Self::NewValue,
        Self::ArrayItem,
        Self::TypeParameter,
        Self::UnionType,
        Self::IntersectionType,
        Self::CallableType,
        Self::ShapeType,
        Self::WildcardConstantType,
        Self::ThisType,
        Self::ParenType,
        Self::ArrayType,
        Self::OffsetType,
        Self::NullableType,
        Self::ConditionalType,
        Self::VariableType,
        Self::BoundedType,
        Self::Name,
        Self::ClassConstant,
        Self::Literal,
        Self::TypeArgument,
        Self::CallableParameter,
        Self::ShapeItem,
        Self::PlainKey,
        Self::ShapeRest,
    ];
    /// Whether tokens have this kind. Only the error kind is also a node's.
    pub const fn is_token(self) -> bool {
        (self as u16) < 77
    }
}
impl Kind for SyntaxKind {
    #[inline(always)]
    fn from_raw(raw: RawKind) -> Self {
        match raw.0 {
            0 => Self::Eof,
            1 => Self::Error,
            2 => Self::InvalidByte,
            3 => Self::Margin,
            4 => Self::Comment,
            5 => Self::Open,
            6 => Self::Close,
            7 => Self::SummaryLine,
            8 => Self::TextLine,
            9 => Self::Identifier,
            10 => Self::Variable,
            11 => Self::Reference,
            12 => Self::ConstantPattern,
            13 => Self::Integer,
            14 => Self::Float,
            15 => Self::QuotedString,
            16 => Self::Comparison,
            17 => Self::TypeParametersOpen,
            18 => Self::PurityOpen,
            19 => Self::MethodName,
            20 => Self::StaticModifier,
            21 => Self::AtParam,
            22 => Self::AtParamOut,
            23 => Self::AtParamClosureThis,
            24 => Self::AtParamFlag,
            25 => Self::AtVar,
            26 => Self::AtReturn,
            27 => Self::AtThrows,
            28 => Self::AtProperty,
            29 => Self::AtMethod,
            30 => Self::AtTemplate,
            31 => Self::AtExtends,
            32 => Self::AtImplements,
            33 => Self::AtUse,
            34 => Self::AtMixin,
            35 => Self::AtRequireExtends,
            36 => Self::AtRequireImplements,
            37 => Self::AtSealed,
            38 => Self::AtType,
            39 => Self::AtImportType,
            40 => Self::AtAssert,
            41 => Self::AtSelfOut,
            42 => Self::AtDeprecated,
            43 => Self::AtOther,
            44 => Self::AtMalformed,
            45 => Self::Ampersand,
            46 => Self::Arrow,
            47 => Self::Bang,
            48 => Self::Colon,
            49 => Self::Comma,
            50 => Self::DoubleArrow,
            51 => Self::DoubleColon,
            52 => Self::Ellipsis,
            53 => Self::Equals,
            54 => Self::Pipe,
            55 => Self::Question,
            56 => Self::Star,
            57 => Self::LAngle,
            58 => Self::LBrace,
            59 => Self::LBracket,
            60 => Self::LParen,
            61 => Self::RAngle,
            62 => Self::RBrace,
            63 => Self::RBracket,
            64 => Self::RParen,
            65 => Self::AsKw,
            66 => Self::FromKw,
            67 => Self::IsKw,
            68 => Self::NotKw,
            69 => Self::OfKw,
            70 => Self::StaticKw,
            71 => Self::SuperKw,
            72 => Self::This,
            73 => Self::ContravariantKw,
            74 => Self::CovariantKw,
            75 => Self::InvariantKw,
            76 => Self::NewKw,
            77 => Self::DocComment,
            78 => Self::Summary,
            79 => Self::Description,
            80 => Self::SingleTag,
            81 => Self::ParamTag,
            82 => Self::ParamOutTag,
            83 => Self::ParamClosureThisTag,
            84 => Self::ParamFlagTag,
            85 => Self::VarTag,
            86 => Self::ReturnTag,
            87 => Self::ThrowsTag,
            88 => Self::PropertyTag,
            89 => Self::MethodTag,
            90 => Self::TemplateTag,
            91 => Self::ExtendsTag,
            92 => Self::ImplementsTag,
            93 => Self::UseTag,
            94 => Self::MixinTag,
            95 => Self::RequireExtendsTag,
            96 => Self::RequireImplementsTag,
            97 => Self::SealedTag,
            98 => Self::TypeAliasTag,
            99 => Self::TypeImportTag,
            100 => Self::AssertTag,
            101 => Self::SelfOutTag,
            102 => Self::DeprecatedTag,
            103 => Self::OtherTag,
            104 => Self::MalformedTag,
            105 => Self::GenericType,
            106 => Self::MemberAccess,
            107 => Self::MethodParameter,
            108 => Self::BitwiseOrValue,
            109 => Self::GlobalConstant,
            110 => Self::ArrayValue,
            111 => Self::NewValue,
            112 => Self::ArrayItem,
            113 => Self::TypeParameter,
            114 => Self::UnionType,
            115 => Self::IntersectionType,
            116 => Self::CallableType,
            117 => Self::ShapeType,
            118 => Self::WildcardConstantType,
            119 => Self::ThisType,
            120 => Self::ParenType,
            121 => Self::ArrayType,
            122 => Self::OffsetType,
            123 => Self::NullableType,
            124 => Self::ConditionalType,
            125 => Self::VariableType,
            126 => Self::BoundedType,
            127 => Self::Name,
            128 => Self::ClassConstant,
            129 => Self::Literal,
            130 => Self::TypeArgument,
            131 => Self::CallableParameter,
            132 => Self::ShapeItem,
            133 => Self::PlainKey,
            134 => Self::ShapeRest,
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
