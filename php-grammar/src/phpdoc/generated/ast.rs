//! A type for each kind of node.
//!
//! Generated from the grammar; do not edit.

#![allow(dead_code, unused_imports, non_camel_case_types, non_snake_case, clippy::all)]
use ::phront_parser::__private as private;
use ::phront_parser::syntax::{self as rt, ast::AstNode as _, Token as _};
use super::kinds::SyntaxKind as K;
/// A tag, which starts a line and extends to the next tag.
///
/// ```text
/// tag : name=AtParam (typeHint=type parameterName_? | parameterName_) description? # ParamTag
///   | name=AtParamOut typeHint=type parameterName_ description? # ParamOutTag
///   | name=AtParamClosureThis typeHint=type parameterName_ description? # ParamClosureThisTag
///   | name=AtParamFlag variable=Variable description? # ParamFlagTag
///   | name=AtVar typeHint=type variable=(Variable | '$this')? description? # VarTag
///   | name=AtReturn typeHint=type description? # ReturnTag
///   | name=AtThrows typeHint=type description? # ThrowsTag
///   | name=AtProperty typeHint=type? variable=Variable description? # PropertyTag
///   | name=AtMethod method_ description? # MethodTag
///   | name=AtTemplate parameter=typeParameter description? # TemplateTag
///   | name=AtExtends typeHint=ancestor description? # ExtendsTag
///   | name=AtImplements typeHint=ancestor description? # ImplementsTag
///   | name=AtUse typeHint=ancestor description? # UseTag
///   | name=AtMixin typeHint=type description? # MixinTag
///   | name=AtRequireExtends typeHint=type description? # RequireExtendsTag
///   | name=AtRequireImplements typeHint=type description? # RequireImplementsTag
///   | name=AtSealed typeHint=type description? # SealedTag
///   | name=AtType alias=word_ (typeParameters_ | '<' typeParameterList_)? '='? typeHint=type description? # TypeAliasTag
///   | name=AtImportType imported=word_ 'from' class=name ('as' alias=word_)? description? # TypeImportTag
///   | name=AtAssert negation='!'? equality='='? typeHint=type (variable=(Variable | '$this') | class=name '::' variable=Variable | constant=name) members+=memberAccess* description? # AssertTag
///   | name=AtSelfOut typeHint=type description? # SelfOutTag
///   | name=AtDeprecated description? # DeprecatedTag
///   | name=AtOther description? # OtherTag
///   | name=AtMalformed description? # MalformedTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Tag<N> {
    /// See [`ParamTag`].
    ParamTag(ParamTag<N>) = K::ParamTag as u16,
    /// See [`ParamOutTag`].
    ParamOutTag(ParamOutTag<N>) = K::ParamOutTag as u16,
    /// See [`ParamClosureThisTag`].
    ParamClosureThisTag(ParamClosureThisTag<N>) = K::ParamClosureThisTag as u16,
    /// See [`ParamFlagTag`].
    ParamFlagTag(ParamFlagTag<N>) = K::ParamFlagTag as u16,
    /// See [`VarTag`].
    VarTag(VarTag<N>) = K::VarTag as u16,
    /// See [`ReturnTag`].
    ReturnTag(ReturnTag<N>) = K::ReturnTag as u16,
    /// See [`ThrowsTag`].
    ThrowsTag(ThrowsTag<N>) = K::ThrowsTag as u16,
    /// See [`PropertyTag`].
    PropertyTag(PropertyTag<N>) = K::PropertyTag as u16,
    /// See [`MethodTag`].
    MethodTag(MethodTag<N>) = K::MethodTag as u16,
    /// See [`TemplateTag`].
    TemplateTag(TemplateTag<N>) = K::TemplateTag as u16,
    /// See [`ExtendsTag`].
    ExtendsTag(ExtendsTag<N>) = K::ExtendsTag as u16,
    /// See [`ImplementsTag`].
    ImplementsTag(ImplementsTag<N>) = K::ImplementsTag as u16,
    /// See [`UseTag`].
    UseTag(UseTag<N>) = K::UseTag as u16,
    /// See [`MixinTag`].
    MixinTag(MixinTag<N>) = K::MixinTag as u16,
    /// See [`RequireExtendsTag`].
    RequireExtendsTag(RequireExtendsTag<N>) = K::RequireExtendsTag as u16,
    /// See [`RequireImplementsTag`].
    RequireImplementsTag(RequireImplementsTag<N>) = K::RequireImplementsTag as u16,
    /// See [`SealedTag`].
    SealedTag(SealedTag<N>) = K::SealedTag as u16,
    /// See [`TypeAliasTag`].
    TypeAliasTag(TypeAliasTag<N>) = K::TypeAliasTag as u16,
    /// See [`TypeImportTag`].
    TypeImportTag(TypeImportTag<N>) = K::TypeImportTag as u16,
    /// See [`AssertTag`].
    AssertTag(AssertTag<N>) = K::AssertTag as u16,
    /// See [`SelfOutTag`].
    SelfOutTag(SelfOutTag<N>) = K::SelfOutTag as u16,
    /// See [`DeprecatedTag`].
    DeprecatedTag(DeprecatedTag<N>) = K::DeprecatedTag as u16,
    /// See [`OtherTag`].
    OtherTag(OtherTag<N>) = K::OtherTag as u16,
    /// See [`MalformedTag`].
    MalformedTag(MalformedTag<N>) = K::MalformedTag as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for Tag<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_tag(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::ParamTag => Some(Self::ParamTag(ParamTag(node))),
            K::ParamOutTag => Some(Self::ParamOutTag(ParamOutTag(node))),
            K::ParamClosureThisTag => {
                Some(Self::ParamClosureThisTag(ParamClosureThisTag(node)))
            }
            K::ParamFlagTag => Some(Self::ParamFlagTag(ParamFlagTag(node))),
            K::VarTag => Some(Self::VarTag(VarTag(node))),
            K::ReturnTag => Some(Self::ReturnTag(ReturnTag(node))),
            K::ThrowsTag => Some(Self::ThrowsTag(ThrowsTag(node))),
            K::PropertyTag => Some(Self::PropertyTag(PropertyTag(node))),
            K::MethodTag => Some(Self::MethodTag(MethodTag(node))),
            K::TemplateTag => Some(Self::TemplateTag(TemplateTag(node))),
            K::ExtendsTag => Some(Self::ExtendsTag(ExtendsTag(node))),
            K::ImplementsTag => Some(Self::ImplementsTag(ImplementsTag(node))),
            K::UseTag => Some(Self::UseTag(UseTag(node))),
            K::MixinTag => Some(Self::MixinTag(MixinTag(node))),
            K::RequireExtendsTag => {
                Some(Self::RequireExtendsTag(RequireExtendsTag(node)))
            }
            K::RequireImplementsTag => {
                Some(Self::RequireImplementsTag(RequireImplementsTag(node)))
            }
            K::SealedTag => Some(Self::SealedTag(SealedTag(node))),
            K::TypeAliasTag => Some(Self::TypeAliasTag(TypeAliasTag(node))),
            K::TypeImportTag => Some(Self::TypeImportTag(TypeImportTag(node))),
            K::AssertTag => Some(Self::AssertTag(AssertTag(node))),
            K::SelfOutTag => Some(Self::SelfOutTag(SelfOutTag(node))),
            K::DeprecatedTag => Some(Self::DeprecatedTag(DeprecatedTag(node))),
            K::OtherTag => Some(Self::OtherTag(OtherTag(node))),
            K::MalformedTag => Some(Self::MalformedTag(MalformedTag(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::ParamTag(node) => node.syntax(),
            Self::ParamOutTag(node) => node.syntax(),
            Self::ParamClosureThisTag(node) => node.syntax(),
            Self::ParamFlagTag(node) => node.syntax(),
            Self::VarTag(node) => node.syntax(),
            Self::ReturnTag(node) => node.syntax(),
            Self::ThrowsTag(node) => node.syntax(),
            Self::PropertyTag(node) => node.syntax(),
            Self::MethodTag(node) => node.syntax(),
            Self::TemplateTag(node) => node.syntax(),
            Self::ExtendsTag(node) => node.syntax(),
            Self::ImplementsTag(node) => node.syntax(),
            Self::UseTag(node) => node.syntax(),
            Self::MixinTag(node) => node.syntax(),
            Self::RequireExtendsTag(node) => node.syntax(),
            Self::RequireImplementsTag(node) => node.syntax(),
            Self::SealedTag(node) => node.syntax(),
            Self::TypeAliasTag(node) => node.syntax(),
            Self::TypeImportTag(node) => node.syntax(),
            Self::AssertTag(node) => node.syntax(),
            Self::SelfOutTag(node) => node.syntax(),
            Self::DeprecatedTag(node) => node.syntax(),
            Self::OtherTag(node) => node.syntax(),
            Self::MalformedTag(node) => node.syntax(),
        }
    }
}
impl<N> From<ParamTag<N>> for Tag<N> {
    fn from(node: ParamTag<N>) -> Self {
        Self::ParamTag(node)
    }
}
impl<N> From<ParamOutTag<N>> for Tag<N> {
    fn from(node: ParamOutTag<N>) -> Self {
        Self::ParamOutTag(node)
    }
}
impl<N> From<ParamClosureThisTag<N>> for Tag<N> {
    fn from(node: ParamClosureThisTag<N>) -> Self {
        Self::ParamClosureThisTag(node)
    }
}
impl<N> From<ParamFlagTag<N>> for Tag<N> {
    fn from(node: ParamFlagTag<N>) -> Self {
        Self::ParamFlagTag(node)
    }
}
impl<N> From<VarTag<N>> for Tag<N> {
    fn from(node: VarTag<N>) -> Self {
        Self::VarTag(node)
    }
}
impl<N> From<ReturnTag<N>> for Tag<N> {
    fn from(node: ReturnTag<N>) -> Self {
        Self::ReturnTag(node)
    }
}
impl<N> From<ThrowsTag<N>> for Tag<N> {
    fn from(node: ThrowsTag<N>) -> Self {
        Self::ThrowsTag(node)
    }
}
impl<N> From<PropertyTag<N>> for Tag<N> {
    fn from(node: PropertyTag<N>) -> Self {
        Self::PropertyTag(node)
    }
}
impl<N> From<MethodTag<N>> for Tag<N> {
    fn from(node: MethodTag<N>) -> Self {
        Self::MethodTag(node)
    }
}
impl<N> From<TemplateTag<N>> for Tag<N> {
    fn from(node: TemplateTag<N>) -> Self {
        Self::TemplateTag(node)
    }
}
impl<N> From<ExtendsTag<N>> for Tag<N> {
    fn from(node: ExtendsTag<N>) -> Self {
        Self::ExtendsTag(node)
    }
}
impl<N> From<ImplementsTag<N>> for Tag<N> {
    fn from(node: ImplementsTag<N>) -> Self {
        Self::ImplementsTag(node)
    }
}
impl<N> From<UseTag<N>> for Tag<N> {
    fn from(node: UseTag<N>) -> Self {
        Self::UseTag(node)
    }
}
impl<N> From<MixinTag<N>> for Tag<N> {
    fn from(node: MixinTag<N>) -> Self {
        Self::MixinTag(node)
    }
}
impl<N> From<RequireExtendsTag<N>> for Tag<N> {
    fn from(node: RequireExtendsTag<N>) -> Self {
        Self::RequireExtendsTag(node)
    }
}
impl<N> From<RequireImplementsTag<N>> for Tag<N> {
    fn from(node: RequireImplementsTag<N>) -> Self {
        Self::RequireImplementsTag(node)
    }
}
impl<N> From<SealedTag<N>> for Tag<N> {
    fn from(node: SealedTag<N>) -> Self {
        Self::SealedTag(node)
    }
}
impl<N> From<TypeAliasTag<N>> for Tag<N> {
    fn from(node: TypeAliasTag<N>) -> Self {
        Self::TypeAliasTag(node)
    }
}
impl<N> From<TypeImportTag<N>> for Tag<N> {
    fn from(node: TypeImportTag<N>) -> Self {
        Self::TypeImportTag(node)
    }
}
impl<N> From<AssertTag<N>> for Tag<N> {
    fn from(node: AssertTag<N>) -> Self {
        Self::AssertTag(node)
    }
}
impl<N> From<SelfOutTag<N>> for Tag<N> {
    fn from(node: SelfOutTag<N>) -> Self {
        Self::SelfOutTag(node)
    }
}
impl<N> From<DeprecatedTag<N>> for Tag<N> {
    fn from(node: DeprecatedTag<N>) -> Self {
        Self::DeprecatedTag(node)
    }
}
impl<N> From<OtherTag<N>> for Tag<N> {
    fn from(node: OtherTag<N>) -> Self {
        Self::OtherTag(node)
    }
}
impl<N> From<MalformedTag<N>> for Tag<N> {
    fn from(node: MalformedTag<N>) -> Self {
        Self::MalformedTag(node)
    }
}
::phront_parser::__impl_display!(Tag);
/// A parameter's default value.
///
/// ```text
/// value : operands+=valueOperand ('|' operands+=valueOperand)+ # BitwiseOrValue
///   | valueOperand # Single
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Value<N> {
    /// See [`BitwiseOrValue`].
    BitwiseOrValue(BitwiseOrValue<N>) = K::BitwiseOrValue as u16,
    /// See [`Literal`].
    Literal(Literal<N>) = K::Literal as u16,
    /// See [`ClassConstant`].
    ClassConstant(ClassConstant<N>) = K::ClassConstant as u16,
    /// See [`GlobalConstant`].
    GlobalConstant(GlobalConstant<N>) = K::GlobalConstant as u16,
    /// See [`ArrayValue`].
    ArrayValue(ArrayValue<N>) = K::ArrayValue as u16,
    /// See [`NewValue`].
    NewValue(NewValue<N>) = K::NewValue as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for Value<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_value(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::BitwiseOrValue => Some(Self::BitwiseOrValue(BitwiseOrValue(node))),
            K::Literal => Some(Self::Literal(Literal(node))),
            K::ClassConstant => Some(Self::ClassConstant(ClassConstant(node))),
            K::GlobalConstant => Some(Self::GlobalConstant(GlobalConstant(node))),
            K::ArrayValue => Some(Self::ArrayValue(ArrayValue(node))),
            K::NewValue => Some(Self::NewValue(NewValue(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::BitwiseOrValue(node) => node.syntax(),
            Self::Literal(node) => node.syntax(),
            Self::ClassConstant(node) => node.syntax(),
            Self::GlobalConstant(node) => node.syntax(),
            Self::ArrayValue(node) => node.syntax(),
            Self::NewValue(node) => node.syntax(),
        }
    }
}
impl<N> From<BitwiseOrValue<N>> for Value<N> {
    fn from(node: BitwiseOrValue<N>) -> Self {
        Self::BitwiseOrValue(node)
    }
}
impl<N> From<Literal<N>> for Value<N> {
    fn from(node: Literal<N>) -> Self {
        Self::Literal(node)
    }
}
impl<N> From<ClassConstant<N>> for Value<N> {
    fn from(node: ClassConstant<N>) -> Self {
        Self::ClassConstant(node)
    }
}
impl<N> From<GlobalConstant<N>> for Value<N> {
    fn from(node: GlobalConstant<N>) -> Self {
        Self::GlobalConstant(node)
    }
}
impl<N> From<ArrayValue<N>> for Value<N> {
    fn from(node: ArrayValue<N>) -> Self {
        Self::ArrayValue(node)
    }
}
impl<N> From<NewValue<N>> for Value<N> {
    fn from(node: NewValue<N>) -> Self {
        Self::NewValue(node)
    }
}
::phront_parser::__impl_display!(Value);
/// A type.
///
/// ```text
/// type : members+=unionMember ('|' members+=unionMember)+ # UnionType
///   | unionMember # Single
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Type<N> {
    /// See [`UnionType`].
    UnionType(UnionType<N>) = K::UnionType as u16,
    /// See [`BoundedType`].
    BoundedType(BoundedType<N>) = K::BoundedType as u16,
    /// See [`ConditionalType`].
    ConditionalType(ConditionalType<N>) = K::ConditionalType as u16,
    /// See [`VariableType`].
    VariableType(VariableType<N>) = K::VariableType as u16,
    /// See [`CallableType`].
    CallableType(CallableType<N>) = K::CallableType as u16,
    /// See [`GenericType`].
    GenericType(GenericType<N>) = K::GenericType as u16,
    /// See [`ShapeType`].
    ShapeType(ShapeType<N>) = K::ShapeType as u16,
    /// See [`Name`].
    Name(Name<N>) = K::Name as u16,
    /// See [`ClassConstant`].
    ClassConstant(ClassConstant<N>) = K::ClassConstant as u16,
    /// See [`Literal`].
    Literal(Literal<N>) = K::Literal as u16,
    /// See [`WildcardConstantType`].
    WildcardConstantType(WildcardConstantType<N>) = K::WildcardConstantType as u16,
    /// See [`ThisType`].
    ThisType(ThisType<N>) = K::ThisType as u16,
    /// See [`ParenType`].
    ParenType(ParenType<N>) = K::ParenType as u16,
    /// See [`ArrayType`].
    ArrayType(ArrayType<N>) = K::ArrayType as u16,
    /// See [`OffsetType`].
    OffsetType(OffsetType<N>) = K::OffsetType as u16,
    /// See [`NullableType`].
    NullableType(NullableType<N>) = K::NullableType as u16,
    /// See [`IntersectionType`].
    IntersectionType(IntersectionType<N>) = K::IntersectionType as u16,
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
            K::BoundedType => Some(Self::BoundedType(BoundedType(node))),
            K::ConditionalType => Some(Self::ConditionalType(ConditionalType(node))),
            K::VariableType => Some(Self::VariableType(VariableType(node))),
            K::CallableType => Some(Self::CallableType(CallableType(node))),
            K::GenericType => Some(Self::GenericType(GenericType(node))),
            K::ShapeType => Some(Self::ShapeType(ShapeType(node))),
            K::Name => Some(Self::Name(Name(node))),
            K::ClassConstant => Some(Self::ClassConstant(ClassConstant(node))),
            K::Literal => Some(Self::Literal(Literal(node))),
            K::WildcardConstantType => {
                Some(Self::WildcardConstantType(WildcardConstantType(node)))
            }
            K::ThisType => Some(Self::ThisType(ThisType(node))),
            K::ParenType => Some(Self::ParenType(ParenType(node))),
            K::ArrayType => Some(Self::ArrayType(ArrayType(node))),
            K::OffsetType => Some(Self::OffsetType(OffsetType(node))),
            K::NullableType => Some(Self::NullableType(NullableType(node))),
            K::IntersectionType => Some(Self::IntersectionType(IntersectionType(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::UnionType(node) => node.syntax(),
            Self::BoundedType(node) => node.syntax(),
            Self::ConditionalType(node) => node.syntax(),
            Self::VariableType(node) => node.syntax(),
            Self::CallableType(node) => node.syntax(),
            Self::GenericType(node) => node.syntax(),
            Self::ShapeType(node) => node.syntax(),
            Self::Name(node) => node.syntax(),
            Self::ClassConstant(node) => node.syntax(),
            Self::Literal(node) => node.syntax(),
            Self::WildcardConstantType(node) => node.syntax(),
            Self::ThisType(node) => node.syntax(),
            Self::ParenType(node) => node.syntax(),
            Self::ArrayType(node) => node.syntax(),
            Self::OffsetType(node) => node.syntax(),
            Self::NullableType(node) => node.syntax(),
            Self::IntersectionType(node) => node.syntax(),
        }
    }
}
impl<N> From<UnionType<N>> for Type<N> {
    fn from(node: UnionType<N>) -> Self {
        Self::UnionType(node)
    }
}
impl<N> From<BoundedType<N>> for Type<N> {
    fn from(node: BoundedType<N>) -> Self {
        Self::BoundedType(node)
    }
}
impl<N> From<ConditionalType<N>> for Type<N> {
    fn from(node: ConditionalType<N>) -> Self {
        Self::ConditionalType(node)
    }
}
impl<N> From<VariableType<N>> for Type<N> {
    fn from(node: VariableType<N>) -> Self {
        Self::VariableType(node)
    }
}
impl<N> From<CallableType<N>> for Type<N> {
    fn from(node: CallableType<N>) -> Self {
        Self::CallableType(node)
    }
}
impl<N> From<GenericType<N>> for Type<N> {
    fn from(node: GenericType<N>) -> Self {
        Self::GenericType(node)
    }
}
impl<N> From<ShapeType<N>> for Type<N> {
    fn from(node: ShapeType<N>) -> Self {
        Self::ShapeType(node)
    }
}
impl<N> From<Name<N>> for Type<N> {
    fn from(node: Name<N>) -> Self {
        Self::Name(node)
    }
}
impl<N> From<ClassConstant<N>> for Type<N> {
    fn from(node: ClassConstant<N>) -> Self {
        Self::ClassConstant(node)
    }
}
impl<N> From<Literal<N>> for Type<N> {
    fn from(node: Literal<N>) -> Self {
        Self::Literal(node)
    }
}
impl<N> From<WildcardConstantType<N>> for Type<N> {
    fn from(node: WildcardConstantType<N>) -> Self {
        Self::WildcardConstantType(node)
    }
}
impl<N> From<ThisType<N>> for Type<N> {
    fn from(node: ThisType<N>) -> Self {
        Self::ThisType(node)
    }
}
impl<N> From<ParenType<N>> for Type<N> {
    fn from(node: ParenType<N>) -> Self {
        Self::ParenType(node)
    }
}
impl<N> From<ArrayType<N>> for Type<N> {
    fn from(node: ArrayType<N>) -> Self {
        Self::ArrayType(node)
    }
}
impl<N> From<OffsetType<N>> for Type<N> {
    fn from(node: OffsetType<N>) -> Self {
        Self::OffsetType(node)
    }
}
impl<N> From<NullableType<N>> for Type<N> {
    fn from(node: NullableType<N>) -> Self {
        Self::NullableType(node)
    }
}
impl<N> From<IntersectionType<N>> for Type<N> {
    fn from(node: IntersectionType<N>) -> Self {
        Self::IntersectionType(node)
    }
}
::phront_parser::__impl_display!(Type);
/// The key before the `:` in a shape.
///
/// ```text
/// shapeKey : token=word_ # PlainKey
///   | token=(Variable | ConstantPattern) # PlainKey
///   | literal # Literal
///   | classConstant # Constant
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum ShapeKey<N> {
    /// See [`PlainKey`].
    PlainKey(PlainKey<N>) = K::PlainKey as u16,
    /// See [`Literal`].
    Literal(Literal<N>) = K::Literal as u16,
    /// See [`ClassConstant`].
    ClassConstant(ClassConstant<N>) = K::ClassConstant as u16,
}
impl<N: rt::Node<Kind = K>> rt::ast::AstNode for ShapeKey<N> {
    type Node = N;
    #[inline]
    fn can_cast(kind: K) -> bool {
        is_shape_key(kind)
    }
    #[inline]
    fn cast(node: N) -> Option<Self> {
        match node.kind() {
            K::PlainKey => Some(Self::PlainKey(PlainKey(node))),
            K::Literal => Some(Self::Literal(Literal(node))),
            K::ClassConstant => Some(Self::ClassConstant(ClassConstant(node))),
            _ => None,
        }
    }
    #[inline]
    fn syntax(&self) -> &N {
        match self {
            Self::PlainKey(node) => node.syntax(),
            Self::Literal(node) => node.syntax(),
            Self::ClassConstant(node) => node.syntax(),
        }
    }
}
impl<N> From<PlainKey<N>> for ShapeKey<N> {
    fn from(node: PlainKey<N>) -> Self {
        Self::PlainKey(node)
    }
}
impl<N> From<Literal<N>> for ShapeKey<N> {
    fn from(node: Literal<N>) -> Self {
        Self::Literal(node)
    }
}
impl<N> From<ClassConstant<N>> for ShapeKey<N> {
    fn from(node: ClassConstant<N>) -> Self {
        Self::ClassConstant(node)
    }
}
::phront_parser::__impl_display!(ShapeKey);
/// A whole doc comment.
///
/// ```text
/// docComment : Open? summary? description? tags+=tag* Close? EOF
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocComment<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> DocComment<N> {
    /// The child labelled `summary`.
    #[inline]
    pub fn summary(&self) -> Option<Summary<N>> {
        self.0.children().filter_map(Summary::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
    /// The children labelled `tags`, in order.
    #[inline]
    pub fn tags(&self) -> impl Iterator<Item = Tag<N>> + use<N> {
        self.0.children().filter_map(Tag::cast)
    }
}
/// The leading free text, up to a blank line or to a period that ends a line.
///
/// ```text
/// summary : lines+=SummaryLine+
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Summary<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Summary<N> {
    /// The children labelled `lines`, in order.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::SummaryLine
            })
    }
}
/// The free text after the summary, or at the end of a tag.
///
/// ```text
/// description : lines+=TextLine+
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Description<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Description<N> {
    /// The children labelled `lines`, in order.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = N::Token> + use<N> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::TextLine
            })
    }
}
/// A `SingleTag` node.
///
/// ```text
/// singleTag : tag EOF
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SingleTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> SingleTag<N> {
    /// The child labelled `tag`.
    #[inline]
    pub fn tag(&self) -> Option<Tag<N>> {
        self.0.children().filter_map(Tag::cast).next()
    }
}
/// A `ParamTag` node.
///
/// ```text
/// tag : name=AtParam (typeHint=type parameterName_? | parameterName_) description? # ParamTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParamTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParamTag<N> {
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
                        kind == K::AtParam
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtParam
                    })
                    .next()
            },
        )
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
                kind == K::Reference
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
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Variable
            })
            .next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@param-out T $a`
///
/// ```text
/// tag : name=AtParamOut typeHint=type parameterName_ description? # ParamOutTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParamOutTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParamOutTag<N> {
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
                        kind == K::AtParamOut
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtParamOut
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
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
                        kind == K::Reference
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Reference
                    })
                    .next()
            },
        )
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
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Variable
            })
            .next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@param-closure-this T $a`
///
/// ```text
/// tag : name=AtParamClosureThis typeHint=type parameterName_ description? # ParamClosureThisTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParamClosureThisTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParamClosureThisTag<N> {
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
                        kind == K::AtParamClosureThis
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtParamClosureThis
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `by_reference`.
    #[inline]
    pub fn by_reference(&self) -> Option<N::Token> {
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
                        kind == K::Reference
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Reference
                    })
                    .next()
            },
        )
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
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Variable
            })
            .next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@param-later-invoked-callable $a`, and the other tags that only name a parameter.
///
/// ```text
/// tag : name=AtParamFlag variable=Variable description? # ParamFlagTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParamFlagTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParamFlagTag<N> {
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
                        kind == K::AtParamFlag
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtParamFlag
                    })
                    .next()
            },
        )
    }
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(1),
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
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@var T` or `@var T $a`
///
/// ```text
/// tag : name=AtVar typeHint=type variable=(Variable | '$this')? description? # VarTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VarTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> VarTag<N> {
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
                        kind == K::AtVar
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtVar
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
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
                        matches!(kind, K::Variable | K::This)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Variable | K::This)
                    })
                    .next()
            },
        )
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@return T`
///
/// ```text
/// tag : name=AtReturn typeHint=type description? # ReturnTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReturnTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ReturnTag<N> {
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
                        kind == K::AtReturn
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtReturn
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@throws T`
///
/// ```text
/// tag : name=AtThrows typeHint=type description? # ThrowsTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThrowsTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ThrowsTag<N> {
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
                        kind == K::AtThrows
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtThrows
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@property T $a`, `@property-read` or `@property-write`. The type may be omitted.
///
/// ```text
/// tag : name=AtProperty typeHint=type? variable=Variable description? # PropertyTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PropertyTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PropertyTag<N> {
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
                        kind == K::AtProperty
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtProperty
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Variable
            })
            .next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@method static T f<U>(U $a = 1)` or `@method f(): T`
///
/// ```text
/// tag : name=AtMethod method_ description? # MethodTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MethodTag<N> {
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
                        kind == K::AtMethod
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtMethod
                    })
                    .next()
            },
        )
    }
    /// The child labelled `static_keyword`.
    #[inline]
    pub fn static_keyword(&self) -> Option<N::Token> {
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
                        kind == K::StaticKw
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::StaticKw
                    })
                    .next()
            },
        )
    }
    /// The child labelled `return_type`.
    #[inline]
    pub fn return_type(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `method`.
    #[inline]
    pub fn method(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Identifier
            })
            .next()
    }
    /// The children labelled `type_parameters`, in order.
    #[inline]
    pub fn type_parameters(&self) -> impl Iterator<Item = TypeParameter<N>> + use<N> {
        self.0.children().filter_map(TypeParameter::cast)
    }
    /// The children labelled `parameters`, in order.
    #[inline]
    pub fn parameters(&self) -> impl Iterator<Item = MethodParameter<N>> + use<N> {
        self.0.children().filter_map(MethodParameter::cast)
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@template T of U`, `@template-covariant` or `@template-contravariant`
///
/// ```text
/// tag : name=AtTemplate parameter=typeParameter description? # TemplateTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TemplateTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TemplateTag<N> {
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
                        kind == K::AtTemplate
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtTemplate
                    })
                    .next()
            },
        )
    }
    /// The child labelled `parameter`.
    #[inline]
    pub fn parameter(&self) -> Option<TypeParameter<N>> {
        self.0.children().filter_map(TypeParameter::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@extends A<T>` or `@template-extends`
///
/// ```text
/// tag : name=AtExtends typeHint=ancestor description? # ExtendsTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExtendsTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ExtendsTag<N> {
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
                        kind == K::AtExtends
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtExtends
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@implements A<T>` or `@template-implements`
///
/// ```text
/// tag : name=AtImplements typeHint=ancestor description? # ImplementsTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImplementsTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ImplementsTag<N> {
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
                        kind == K::AtImplements
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtImplements
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@use A<T>` or `@template-use`
///
/// ```text
/// tag : name=AtUse typeHint=ancestor description? # UseTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UseTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> UseTag<N> {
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
                        kind == K::AtUse
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtUse
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@mixin T`
///
/// ```text
/// tag : name=AtMixin typeHint=type description? # MixinTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MixinTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MixinTag<N> {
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
                        kind == K::AtMixin
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtMixin
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@phpstan-require-extends T`
///
/// ```text
/// tag : name=AtRequireExtends typeHint=type description? # RequireExtendsTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RequireExtendsTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> RequireExtendsTag<N> {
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
                        kind == K::AtRequireExtends
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtRequireExtends
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@phpstan-require-implements T`
///
/// ```text
/// tag : name=AtRequireImplements typeHint=type description? # RequireImplementsTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RequireImplementsTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> RequireImplementsTag<N> {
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
                        kind == K::AtRequireImplements
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtRequireImplements
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@phpstan-sealed A|B` or `@psalm-inheritors A|B`
///
/// ```text
/// tag : name=AtSealed typeHint=type description? # SealedTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SealedTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> SealedTag<N> {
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
                        kind == K::AtSealed
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtSealed
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@phpstan-type A<U> = T`. The type parameters and the `=` are optional.
///
/// ```text
/// tag : name=AtType alias=word_ (typeParameters_ | '<' typeParameterList_)? '='? typeHint=type description? # TypeAliasTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeAliasTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TypeAliasTag<N> {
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
                        kind == K::AtType
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtType
                    })
                    .next()
            },
        )
    }
    /// The child labelled `alias`.
    #[inline]
    pub fn alias(&self) -> Option<N::Token> {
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
    /// The children labelled `type_parameters`, in order.
    #[inline]
    pub fn type_parameters(&self) -> impl Iterator<Item = TypeParameter<N>> + use<N> {
        self.0.children().filter_map(TypeParameter::cast)
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@phpstan-import-type A from B as C`
///
/// ```text
/// tag : name=AtImportType imported=word_ 'from' class=name ('as' alias=word_)? description? # TypeImportTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeImportTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TypeImportTag<N> {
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
                        kind == K::AtImportType
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtImportType
                    })
                    .next()
            },
        )
    }
    /// The child labelled `imported`.
    #[inline]
    pub fn imported(&self) -> Option<N::Token> {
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
                private::filter_by_field(&node, Some("imported"))
                    .filter_map(rt::Element::into_token)
                    .next()
            },
        )
    }
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<Name<N>> {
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
                private::filter_by_field(&node, Some("alias"))
                    .filter_map(rt::Element::into_token)
                    .next()
            },
        )
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@phpstan-assert !=T $a->b()`, also with `-if-true` or `-if-false`. The subject can be `A::$b` or a constant.
///
/// ```text
/// tag : name=AtAssert negation='!'? equality='='? typeHint=type (variable=(Variable | '$this') | class=name '::' variable=Variable | constant=name) members+=memberAccess* description? # AssertTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AssertTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> AssertTag<N> {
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
                        kind == K::AtAssert
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtAssert
                    })
                    .next()
            },
        )
    }
    /// The child labelled `negation`.
    #[inline]
    pub fn negation(&self) -> Option<N::Token> {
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
                        kind == K::Bang
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Bang
                    })
                    .next()
            },
        )
    }
    /// The child labelled `equality`.
    #[inline]
    pub fn equality(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Equals
            })
            .next()
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("type_hint"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                matches!(kind, K::Variable | K::This)
            })
            .next()
    }
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<Name<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeBefore(rt::RawKind(51)),
            |child| rt::Element::into_node(child).and_then(Name::cast),
            |node| {
                private::filter_by_field(&node, Some("class"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Name::cast)
                    .next()
            },
        )
    }
    /// The child labelled `constant`.
    #[inline]
    pub fn constant(&self) -> Option<Name<N>> {
        private::filter_by_field(&self.0, Some("constant"))
            .filter_map(rt::Element::into_node)
            .filter_map(Name::cast)
            .next()
    }
    /// The children labelled `members`, in order.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = MemberAccess<N>> + use<N> {
        self.0.children().filter_map(MemberAccess::cast)
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@phpstan-self-out T` or `@phpstan-this-out T`
///
/// ```text
/// tag : name=AtSelfOut typeHint=type description? # SelfOutTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SelfOutTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> SelfOutTag<N> {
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
                        kind == K::AtSelfOut
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtSelfOut
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `@deprecated`
///
/// ```text
/// tag : name=AtDeprecated description? # DeprecatedTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeprecatedTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> DeprecatedTag<N> {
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
                        kind == K::AtDeprecated
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtDeprecated
                    })
                    .next()
            },
        )
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// Any other tag, such as `@see` or the annotation `@ORM\Column(...)`. Its content is free text.
///
/// ```text
/// tag : name=AtOther description? # OtherTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OtherTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> OtherTag<N> {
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
                        kind == K::AtOther
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtOther
                    })
                    .next()
            },
        )
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// A tag with a syntax error. Its content is free text.
///
/// ```text
/// tag : name=AtMalformed description? # MalformedTag
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MalformedTag<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MalformedTag<N> {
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
                        kind == K::AtMalformed
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::AtMalformed
                    })
                    .next()
            },
        )
    }
    /// The child labelled `description`.
    #[inline]
    pub fn description(&self) -> Option<Description<N>> {
        self.0.children().filter_map(Description::cast).next()
    }
}
/// `A<B, covariant C, *>` or `A[pure]<B>`
///
/// ```text
/// ancestor : name typeArguments_ # GenericType
///   | name (purity_ | '[' purityList_) typeArguments_? # GenericType
/// operand : name purity_ typeArguments_? # GenericType
///   | name typeArguments_ # GenericType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GenericType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> GenericType<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Name::cast),
            |node| {
                private::filter_by_field(&node, Some("name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Name::cast)
                    .next()
            },
        )
    }
    /// The children labelled `arguments`, in order.
    #[inline]
    pub fn arguments(&self) -> impl Iterator<Item = TypeArgument<N>> + use<N> {
        self.0.children().filter_map(TypeArgument::cast)
    }
    /// The children labelled `purity_arguments`, in order.
    #[inline]
    pub fn purity_arguments(&self) -> impl Iterator<Item = Type<N>> + use<N> {
        private::filter_by_field(&self.0, Some("purity_arguments"))
            .filter_map(rt::Element::into_node)
            .filter_map(Type::cast)
    }
}
/// `->b` or `->b()` in an assertion.
///
/// ```text
/// memberAccess : '->' name=word_ (call='(' ')')?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemberAccess<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MemberAccess<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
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
    /// The child labelled `call`.
    #[inline]
    pub fn call(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(2),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::LParen
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::LParen
                    })
                    .next()
            },
        )
    }
}
/// `T &...$a = 1` in a `@method`.
///
/// ```text
/// methodParameter : typeHint=type? parameterName_ ('=' default=value)?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodParameter<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> MethodParameter<N> {
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        private::filter_by_field(&self.0, Some("type_hint"))
            .filter_map(rt::Element::into_node)
            .filter_map(Type::cast)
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
                kind == K::Reference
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
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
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
    pub fn default(&self) -> Option<Value<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(53)),
            |child| rt::Element::into_node(child).and_then(Value::cast),
            |node| {
                private::filter_by_field(&node, Some("default"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Value::cast)
                    .next()
            },
        )
    }
}
/// A `BitwiseOrValue` node.
///
/// ```text
/// value : operands+=valueOperand ('|' operands+=valueOperand)+ # BitwiseOrValue
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitwiseOrValue<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> BitwiseOrValue<N> {
    /// The children labelled `operands`, in order.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = Value<N>> + use<N> {
        self.0.children().filter_map(Value::cast)
    }
}
/// A global constant, including `true`, `false` and `null`.
///
/// ```text
/// valueOperand : name=word_ # GlobalConstant
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlobalConstant<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> GlobalConstant<N> {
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
/// `[1, 'a' => 2]` or `array(1)`
///
/// ```text
/// valueOperand : (keyword=Identifier '(' items_ ')' | '[' items_ ']') # ArrayValue
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrayValue<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ArrayValue<N> {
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
    /// The children labelled `items`, in order.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = ArrayItem<N>> + use<N> {
        self.0.children().filter_map(ArrayItem::cast)
    }
}
/// `new A` or `new A(1)`
///
/// ```text
/// valueOperand : 'new' class=name ('(' (arguments+=value (',' arguments+=value)* ','?)? ')')? # NewValue
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NewValue<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> NewValue<N> {
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
    /// The children labelled `arguments`, in order.
    #[inline]
    pub fn arguments(&self) -> impl Iterator<Item = Value<N>> + use<N> {
        self.0.children().filter_map(Value::cast)
    }
}
/// `1` or `'a' => 2` in an array.
///
/// ```text
/// arrayItem : key=value '=>' value=value
///   | value=value
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrayItem<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ArrayItem<N> {
    /// The child labelled `key`.
    #[inline]
    pub fn key(&self) -> Option<Value<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeBefore(rt::RawKind(50)),
            |child| rt::Element::into_node(child).and_then(Value::cast),
            |node| {
                private::filter_by_field(&node, Some("key"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Value::cast)
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Value<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastNode,
            |child| rt::Element::into_node(child).and_then(Value::cast),
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Value::cast)
                    .next()
            },
        )
    }
}
/// `T of A super B = C`, with the bounds in either order. `as` is a synonym of `of`.
///
/// ```text
/// typeParameter : name=word_ (upperBound_ lowerBound_? | lowerBound_ upperBound_?)? ('=' default=type)?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeParameter<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TypeParameter<N> {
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
    /// The child labelled `upper_bound`.
    #[inline]
    pub fn upper_bound(&self) -> Option<Type<N>> {
        private::filter_by_field(&self.0, Some("upper_bound"))
            .filter_map(rt::Element::into_node)
            .filter_map(Type::cast)
            .next()
    }
    /// The child labelled `lower_bound`.
    #[inline]
    pub fn lower_bound(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(71)),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("lower_bound"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
    /// The child labelled `default`.
    #[inline]
    pub fn default(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(53)),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("default"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
}
/// A `UnionType` node.
///
/// ```text
/// type : members+=unionMember ('|' members+=unionMember)+ # UnionType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnionType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> UnionType<N> {
    /// The children labelled `members`, in order.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Type<N>> + use<N> {
        self.0.children().filter_map(Type::cast)
    }
}
/// A `IntersectionType` node.
///
/// ```text
/// unionMember : members+=operand ('&' members+=operand)+ # IntersectionType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntersectionType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> IntersectionType<N> {
    /// The children labelled `members`, in order.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Type<N>> + use<N> {
        self.0.children().filter_map(Type::cast)
    }
}
/// A `CallableType` node.
///
/// ```text
/// operand : name purity_ typeParameters_? callableSignature_ # CallableType
///   | name typeParameters_? callableSignature_ # CallableType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallableType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> CallableType<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Name::cast),
            |node| {
                private::filter_by_field(&node, Some("name"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Name::cast)
                    .next()
            },
        )
    }
    /// The children labelled `purity_arguments`, in order.
    #[inline]
    pub fn purity_arguments(&self) -> impl Iterator<Item = Type<N>> + use<N> {
        private::filter_by_field(&self.0, Some("purity_arguments"))
            .filter_map(rt::Element::into_node)
            .filter_map(Type::cast)
    }
    /// The children labelled `type_parameters`, in order.
    #[inline]
    pub fn type_parameters(&self) -> impl Iterator<Item = TypeParameter<N>> + use<N> {
        self.0.children().filter_map(TypeParameter::cast)
    }
    /// The children labelled `parameters`, in order.
    #[inline]
    pub fn parameters(&self) -> impl Iterator<Item = CallableParameter<N>> + use<N> {
        self.0.children().filter_map(CallableParameter::cast)
    }
    /// The child labelled `return_type`.
    #[inline]
    pub fn return_type(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(48)),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("return_type"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
}
/// `array{a: A, b?: B, ...<K, V>}`, `list{A, B}` or `object{a: A}`
///
/// ```text
/// operand : name '{' shapeItems_? '}' # ShapeType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShapeType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ShapeType<N> {
    /// The child labelled `name`.
    #[inline]
    pub fn name(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
    /// The children labelled `items`, in order.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = ShapeItem<N>> + use<N> {
        self.0.children().filter_map(ShapeItem::cast)
    }
    /// The child labelled `rest`.
    #[inline]
    pub fn rest(&self) -> Option<ShapeRest<N>> {
        self.0.children().filter_map(ShapeRest::cast).next()
    }
}
/// `PHP_URL_*`: all global constants that match the pattern.
///
/// ```text
/// operand : pattern=ConstantPattern # WildcardConstantType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WildcardConstantType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> WildcardConstantType<N> {
    /// The child labelled `pattern`.
    #[inline]
    pub fn pattern(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::FirstToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ConstantPattern
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ConstantPattern
                    })
                    .next()
            },
        )
    }
}
/// `$this`
///
/// ```text
/// operand : '$this' # ThisType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThisType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ThisType<N> {}
/// `(A|B)`
///
/// ```text
/// operand : '(' inner=innerType ')' # ParenType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParenType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ParenType<N> {
    /// The child labelled `inner`.
    #[inline]
    pub fn inner(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
}
/// `A[]`
///
/// ```text
/// operand : element=operand '[' ']' # ArrayType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrayType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ArrayType<N> {
    /// The child labelled `element`.
    #[inline]
    pub fn element(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
}
/// `A['b']`
///
/// ```text
/// operand : base=operand '[' offset=type ']' # OffsetType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OffsetType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> OffsetType<N> {
    /// The child labelled `base`.
    #[inline]
    pub fn base(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(0),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("base"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
    /// The child labelled `offset`.
    #[inline]
    pub fn offset(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::Node(1),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("offset"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
}
/// `?A`
///
/// ```text
/// operand : '?' inner=operand # NullableType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NullableType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> NullableType<N> {
    /// The child labelled `inner`.
    #[inline]
    pub fn inner(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
}
/// A `ConditionalType` node.
///
/// ```text
/// innerType : subject=type condition_ # ConditionalType
///   | variable=Variable condition_ # ConditionalType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConditionalType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ConditionalType<N> {
    /// The child labelled `subject`.
    #[inline]
    pub fn subject(&self) -> Option<Type<N>> {
        private::filter_by_field(&self.0, Some("subject"))
            .filter_map(rt::Element::into_node)
            .filter_map(Type::cast)
            .next()
    }
    /// The child labelled `negation`.
    #[inline]
    pub fn negation(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::NotKw
            })
            .next()
    }
    /// The child labelled `comparison`.
    #[inline]
    pub fn comparison(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Comparison
            })
            .next()
    }
    /// The child labelled `target`.
    #[inline]
    pub fn target(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeBefore(rt::RawKind(55)),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("target"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
    /// The child labelled `then`.
    #[inline]
    pub fn then(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeAfter(rt::RawKind(55)),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("then"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
    /// The child labelled `otherwise`.
    #[inline]
    pub fn otherwise(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastNode,
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("otherwise"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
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
/// `$a`: the type of that parameter.
///
/// ```text
/// innerType : variable=Variable # VariableType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> VariableType<N> {
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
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
/// A `BoundedType` node.
///
/// ```text
/// argumentType : name=Identifier upperBound_ # BoundedType
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoundedType<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> BoundedType<N> {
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
    /// The child labelled `upper_bound`.
    #[inline]
    pub fn upper_bound(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
}
/// The name of a class, a built-in type, a type parameter or an alias.
///
/// ```text
/// name : token=word_
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Name<N> {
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
/// `A::B`, `A::class`, `A::B_*` or `$this::B`
///
/// ```text
/// classConstant : (class=name | '$this') '::' constant=ConstantPattern
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassConstant<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ClassConstant<N> {
    /// The child labelled `class`.
    #[inline]
    pub fn class(&self) -> Option<Name<N>> {
        self.0.children().filter_map(Name::cast).next()
    }
    /// The child labelled `constant`.
    #[inline]
    pub fn constant(&self) -> Option<N::Token> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastToken(0),
            |child| {
                rt::Element::into_token(child)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ConstantPattern
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::ConstantPattern
                    })
                    .next()
            },
        )
    }
}
/// `1`, `-1.5` or `'a'`
///
/// ```text
/// literal : token=(Integer | Float | QuotedString)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Literal<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> Literal<N> {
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
                        matches!(kind, K::Integer | K::Float | K::QuotedString)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Integer | K::Float | K::QuotedString)
                    })
                    .next()
            },
        )
    }
}
/// `A`, `covariant A` or `*` between angle brackets.
///
/// ```text
/// typeArgument : variance=('covariant' | 'contravariant' | 'invariant')? typeHint=argumentType
///   | wildcard='*'
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeArgument<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> TypeArgument<N> {
    /// The child labelled `variance`.
    #[inline]
    pub fn variance(&self) -> Option<N::Token> {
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
                        matches!(
                            kind, K::ContravariantKw | K::CovariantKw | K::InvariantKw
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
                            kind, K::ContravariantKw | K::CovariantKw | K::InvariantKw
                        )
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        self.0.children().filter_map(Type::cast).next()
    }
    /// The child labelled `wildcard`.
    #[inline]
    pub fn wildcard(&self) -> Option<N::Token> {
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
                        kind == K::Star
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Star
                    })
                    .next()
            },
        )
    }
}
/// `A &...$a=` in a callable. Psalm also accepts `A= $a`, `...A`, `$a` and `...`.
///
/// ```text
/// callableParameter : typeHint=type byReference=Reference? variadic='...'? (variable=Variable optional='='? | optional='=' variable=Variable?)?
///   | variadic='...' (typeHint=type byReference=Reference? variable=Variable?)?
///   | parameterName_ optional='='?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallableParameter<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> CallableParameter<N> {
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
                kind == K::Reference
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
    /// The child labelled `variable`.
    #[inline]
    pub fn variable(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Variable
            })
            .next()
    }
    /// The child labelled `optional`.
    #[inline]
    pub fn optional(&self) -> Option<N::Token> {
        self.0
            .elements()
            .filter_map(rt::Element::into_token)
            .filter(|child| {
                let kind = child.kind();
                kind == K::Equals
            })
            .next()
    }
}
/// `a?: A`, or `A` without a key.
///
/// ```text
/// shapeItem : key=shapeKey optional='?'? ':' typeHint=type
///   | typeHint=type
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShapeItem<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ShapeItem<N> {
    /// The child labelled `key`.
    #[inline]
    pub fn key(&self) -> Option<ShapeKey<N>> {
        private::filter_by_field(&self.0, Some("key"))
            .filter_map(rt::Element::into_node)
            .filter_map(ShapeKey::cast)
            .next()
    }
    /// The child labelled `optional`.
    #[inline]
    pub fn optional(&self) -> Option<N::Token> {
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
                        kind == K::Question
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        kind == K::Question
                    })
                    .next()
            },
        )
    }
    /// The child labelled `type_hint`.
    #[inline]
    pub fn type_hint(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastNode,
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("type_hint"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
}
/// A `PlainKey` node.
///
/// ```text
/// shapeKey : token=word_ # PlainKey
///   | token=(Variable | ConstantPattern) # PlainKey
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlainKey<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> PlainKey<N> {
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
                        matches!(kind, K::Identifier | K::Variable | K::ConstantPattern)
                    })
            },
            |node| {
                node
                    .elements()
                    .filter_map(rt::Element::into_token)
                    .filter(|child| {
                        let kind = child.kind();
                        matches!(kind, K::Identifier | K::Variable | K::ConstantPattern)
                    })
                    .next()
            },
        )
    }
}
/// `...`, `...<V>` or `...<K, V>`, which allows additional items in a shape.
///
/// ```text
/// shapeRest : '...' ('<' (key=argumentType ',' value=argumentType | value=argumentType) '>')?
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShapeRest<N>(pub(super) N);
impl<N: rt::Node<Kind = K>> ShapeRest<N> {
    /// The child labelled `key`.
    #[inline]
    pub fn key(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::NodeBefore(rt::RawKind(49)),
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("key"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
    /// The child labelled `value`.
    #[inline]
    pub fn value(&self) -> Option<Type<N>> {
        private::find_child(
            &self.0,
            private::ChildPosition::LastNode,
            |child| rt::Element::into_node(child).and_then(Type::cast),
            |node| {
                private::filter_by_field(&node, Some("value"))
                    .filter_map(rt::Element::into_node)
                    .filter_map(Type::cast)
                    .next()
            },
        )
    }
}
#[inline]
fn is_tag(kind: K) -> bool {
    matches!(
        kind, K::ParamTag | K::ParamOutTag | K::ParamClosureThisTag | K::ParamFlagTag |
        K::VarTag | K::ReturnTag | K::ThrowsTag | K::PropertyTag | K::MethodTag |
        K::TemplateTag | K::ExtendsTag | K::ImplementsTag | K::UseTag | K::MixinTag |
        K::RequireExtendsTag | K::RequireImplementsTag | K::SealedTag | K::TypeAliasTag |
        K::TypeImportTag | K::AssertTag | K::SelfOutTag | K::DeprecatedTag | K::OtherTag
        | K::MalformedTag
    )
}
#[inline]
fn is_value(kind: K) -> bool {
    matches!(
        kind, K::BitwiseOrValue | K::GlobalConstant | K::ArrayValue | K::NewValue |
        K::ClassConstant | K::Literal
    )
}
#[inline]
fn is_type_(kind: K) -> bool {
    matches!(
        kind, K::GenericType | K::UnionType | K::IntersectionType | K::CallableType |
        K::ShapeType | K::WildcardConstantType | K::ThisType | K::ParenType |
        K::ArrayType | K::OffsetType | K::NullableType | K::ConditionalType |
        K::VariableType | K::BoundedType | K::Name | K::ClassConstant | K::Literal
    )
}
#[inline]
fn is_shape_key(kind: K) -> bool {
    matches!(kind, K::ClassConstant | K::Literal | K::PlainKey)
}
/// The same types on the flat tree, with a lifetime instead of the type parameter.
pub mod flat {
    /// [`super::Tag`] on the flat tree.
    pub type Tag<'t> = super::Tag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Value`] on the flat tree.
    pub type Value<'t> = super::Value<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Type`] on the flat tree.
    pub type Type<'t> = super::Type<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ShapeKey`] on the flat tree.
    pub type ShapeKey<'t> = super::ShapeKey<super::rt::FlatNode<'t, super::K>>;
    /// [`super::DocComment`] on the flat tree.
    pub type DocComment<'t> = super::DocComment<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Summary`] on the flat tree.
    pub type Summary<'t> = super::Summary<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Description`] on the flat tree.
    pub type Description<'t> = super::Description<super::rt::FlatNode<'t, super::K>>;
    /// [`super::SingleTag`] on the flat tree.
    pub type SingleTag<'t> = super::SingleTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ParamTag`] on the flat tree.
    pub type ParamTag<'t> = super::ParamTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ParamOutTag`] on the flat tree.
    pub type ParamOutTag<'t> = super::ParamOutTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ParamClosureThisTag`] on the flat tree.
    pub type ParamClosureThisTag<'t> = super::ParamClosureThisTag<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ParamFlagTag`] on the flat tree.
    pub type ParamFlagTag<'t> = super::ParamFlagTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::VarTag`] on the flat tree.
    pub type VarTag<'t> = super::VarTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ReturnTag`] on the flat tree.
    pub type ReturnTag<'t> = super::ReturnTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ThrowsTag`] on the flat tree.
    pub type ThrowsTag<'t> = super::ThrowsTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::PropertyTag`] on the flat tree.
    pub type PropertyTag<'t> = super::PropertyTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MethodTag`] on the flat tree.
    pub type MethodTag<'t> = super::MethodTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TemplateTag`] on the flat tree.
    pub type TemplateTag<'t> = super::TemplateTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ExtendsTag`] on the flat tree.
    pub type ExtendsTag<'t> = super::ExtendsTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ImplementsTag`] on the flat tree.
    pub type ImplementsTag<'t> = super::ImplementsTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::UseTag`] on the flat tree.
    pub type UseTag<'t> = super::UseTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MixinTag`] on the flat tree.
    pub type MixinTag<'t> = super::MixinTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::RequireExtendsTag`] on the flat tree.
    pub type RequireExtendsTag<'t> = super::RequireExtendsTag<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::RequireImplementsTag`] on the flat tree.
    pub type RequireImplementsTag<'t> = super::RequireImplementsTag<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::SealedTag`] on the flat tree.
    pub type SealedTag<'t> = super::SealedTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TypeAliasTag`] on the flat tree.
    pub type TypeAliasTag<'t> = super::TypeAliasTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TypeImportTag`] on the flat tree.
    pub type TypeImportTag<'t> = super::TypeImportTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::AssertTag`] on the flat tree.
    pub type AssertTag<'t> = super::AssertTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::SelfOutTag`] on the flat tree.
    pub type SelfOutTag<'t> = super::SelfOutTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::DeprecatedTag`] on the flat tree.
    pub type DeprecatedTag<'t> = super::DeprecatedTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::OtherTag`] on the flat tree.
    pub type OtherTag<'t> = super::OtherTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MalformedTag`] on the flat tree.
    pub type MalformedTag<'t> = super::MalformedTag<super::rt::FlatNode<'t, super::K>>;
    /// [`super::GenericType`] on the flat tree.
    pub type GenericType<'t> = super::GenericType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MemberAccess`] on the flat tree.
    pub type MemberAccess<'t> = super::MemberAccess<super::rt::FlatNode<'t, super::K>>;
    /// [`super::MethodParameter`] on the flat tree.
    pub type MethodParameter<'t> = super::MethodParameter<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::BitwiseOrValue`] on the flat tree.
    pub type BitwiseOrValue<'t> = super::BitwiseOrValue<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::GlobalConstant`] on the flat tree.
    pub type GlobalConstant<'t> = super::GlobalConstant<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ArrayValue`] on the flat tree.
    pub type ArrayValue<'t> = super::ArrayValue<super::rt::FlatNode<'t, super::K>>;
    /// [`super::NewValue`] on the flat tree.
    pub type NewValue<'t> = super::NewValue<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ArrayItem`] on the flat tree.
    pub type ArrayItem<'t> = super::ArrayItem<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TypeParameter`] on the flat tree.
    pub type TypeParameter<'t> = super::TypeParameter<super::rt::FlatNode<'t, super::K>>;
    /// [`super::UnionType`] on the flat tree.
    pub type UnionType<'t> = super::UnionType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::IntersectionType`] on the flat tree.
    pub type IntersectionType<'t> = super::IntersectionType<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::CallableType`] on the flat tree.
    pub type CallableType<'t> = super::CallableType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ShapeType`] on the flat tree.
    pub type ShapeType<'t> = super::ShapeType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::WildcardConstantType`] on the flat tree.
    pub type WildcardConstantType<'t> = super::WildcardConstantType<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ThisType`] on the flat tree.
    pub type ThisType<'t> = super::ThisType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ParenType`] on the flat tree.
    pub type ParenType<'t> = super::ParenType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ArrayType`] on the flat tree.
    pub type ArrayType<'t> = super::ArrayType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::OffsetType`] on the flat tree.
    pub type OffsetType<'t> = super::OffsetType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::NullableType`] on the flat tree.
    pub type NullableType<'t> = super::NullableType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ConditionalType`] on the flat tree.
    pub type ConditionalType<'t> = super::ConditionalType<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::VariableType`] on the flat tree.
    pub type VariableType<'t> = super::VariableType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::BoundedType`] on the flat tree.
    pub type BoundedType<'t> = super::BoundedType<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Name`] on the flat tree.
    pub type Name<'t> = super::Name<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ClassConstant`] on the flat tree.
    pub type ClassConstant<'t> = super::ClassConstant<super::rt::FlatNode<'t, super::K>>;
    /// [`super::Literal`] on the flat tree.
    pub type Literal<'t> = super::Literal<super::rt::FlatNode<'t, super::K>>;
    /// [`super::TypeArgument`] on the flat tree.
    pub type TypeArgument<'t> = super::TypeArgument<super::rt::FlatNode<'t, super::K>>;
    /// [`super::CallableParameter`] on the flat tree.
    pub type CallableParameter<'t> = super::CallableParameter<
        super::rt::FlatNode<'t, super::K>,
    >;
    /// [`super::ShapeItem`] on the flat tree.
    pub type ShapeItem<'t> = super::ShapeItem<super::rt::FlatNode<'t, super::K>>;
    /// [`super::PlainKey`] on the flat tree.
    pub type PlainKey<'t> = super::PlainKey<super::rt::FlatNode<'t, super::K>>;
    /// [`super::ShapeRest`] on the flat tree.
    pub type ShapeRest<'t> = super::ShapeRest<super::rt::FlatNode<'t, super::K>>;
}
::phront_parser::__impl_nodes! {
    DocComment DocComment, Summary Summary, Description Description, SingleTag SingleTag,
    ParamTag ParamTag, ParamOutTag ParamOutTag, ParamClosureThisTag ParamClosureThisTag,
    ParamFlagTag ParamFlagTag, VarTag VarTag, ReturnTag ReturnTag, ThrowsTag ThrowsTag,
    PropertyTag PropertyTag, MethodTag MethodTag, TemplateTag TemplateTag, ExtendsTag ExtendsTag,
    ImplementsTag ImplementsTag, UseTag UseTag, MixinTag MixinTag,
    RequireExtendsTag RequireExtendsTag, RequireImplementsTag RequireImplementsTag,
    SealedTag SealedTag, TypeAliasTag TypeAliasTag, TypeImportTag TypeImportTag,
    AssertTag AssertTag, SelfOutTag SelfOutTag, DeprecatedTag DeprecatedTag, OtherTag OtherTag,
    MalformedTag MalformedTag, GenericType GenericType, MemberAccess MemberAccess,
    MethodParameter MethodParameter, BitwiseOrValue BitwiseOrValue, GlobalConstant GlobalConstant,
    ArrayValue ArrayValue, NewValue NewValue, ArrayItem ArrayItem, TypeParameter TypeParameter,
    UnionType UnionType, IntersectionType IntersectionType, CallableType CallableType,
    ShapeType ShapeType, WildcardConstantType WildcardConstantType, ThisType ThisType,
    ParenType ParenType, ArrayType ArrayType, OffsetType OffsetType, NullableType NullableType,
    ConditionalType ConditionalType, VariableType VariableType, BoundedType BoundedType, Name Name,
    ClassConstant ClassConstant, Literal Literal, TypeArgument TypeArgument,
    CallableParameter CallableParameter, ShapeItem ShapeItem, PlainKey PlainKey,
    ShapeRest ShapeRest,
}
