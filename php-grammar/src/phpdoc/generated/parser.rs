//! The generated parser: a function for each rule.
//!
//! Generated from the grammar; do not edit.

#![allow(
    dead_code,
    unused_imports,
    unreachable_code,
    unreachable_patterns,
    unused_parens,
    unused_variables,
    unused_mut,
    non_snake_case,
    non_camel_case_types,
    clippy::all
)]
use ::phront_parser::atn::{DecisionId, PredicateId, RuleId, SetId};
use ::phront_parser::__private::{
    FieldEvent, FieldId, GeneratedParser, RuleFn, cases, leaves,
};
use ::phront_parser::Input;
/// A rule that a parse can start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// `docComment`
    DocComment,
    /// `summary`
    Summary,
    /// `description`
    Description,
    /// `singleTag`
    SingleTag,
    /// `tag`
    Tag,
    /// `parameterName_`
    ParameterName,
    /// `ancestor`
    Ancestor,
    /// `memberAccess`
    MemberAccess,
    /// `method_`
    Method,
    /// `staticModifier_`
    StaticModifier,
    /// `methodName_`
    MethodName,
    /// `signature_`
    Signature,
    /// `methodParameter`
    MethodParameter,
    /// `value`
    Value,
    /// `valueOperand`
    ValueOperand,
    /// `items_`
    Items,
    /// `arrayItem`
    ArrayItem,
    /// `typeParameters_`
    TypeParameters,
    /// `typeParametersOpen_`
    TypeParametersOpen,
    /// `typeParameterList_`
    TypeParameterList,
    /// `typeParameter`
    TypeParameter,
    /// `upperBound_`
    UpperBound,
    /// `lowerBound_`
    LowerBound,
    /// `type`
    Type,
    /// `unionMember`
    UnionMember,
    /// `operand`
    Operand,
    /// `innerType`
    InnerType,
    /// `condition_`
    Condition,
    /// `argumentType`
    ArgumentType,
    /// `purity_`
    Purity,
    /// `purityOpen_`
    PurityOpen,
    /// `purityList_`
    PurityList,
    /// `name`
    Name,
    /// `word_`
    Word,
    /// `classConstant`
    ClassConstant,
    /// `literal`
    Literal,
    /// `typeArguments_`
    TypeArguments,
    /// `typeArgument`
    TypeArgument,
    /// `callableSignature_`
    CallableSignature,
    /// `callableParameters_`
    CallableParameters,
    /// `callableParameter`
    CallableParameter,
    /// `shapeItems_`
    ShapeItems,
    /// `shapeItem`
    ShapeItem,
    /// `shapeKey`
    ShapeKey,
    /// `shapeRest`
    ShapeRest,
}
impl Rule {
    /// Every rule, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::DocComment,
        Self::Summary,
        Self::Description,
        Self::SingleTag,
        Self::Tag,
        Self::ParameterName,
        Self::Ancestor,
        Self::MemberAccess,
        Self::Method,
        Self::StaticModifier,
        Self::MethodName,
        Self::Signature,
        Self::MethodParameter,
        Self::Value,
        Self::ValueOperand,
        Self::Items,
        Self::ArrayItem,
        Self::TypeParameters,
        Self::TypeParametersOpen,
        Self::TypeParameterList,
        Self::TypeParameter,
        Self::UpperBound,
        Self::LowerBound,
        Self::Type,
        Self::UnionMember,
        Self::Operand,
        Self::InnerType,
        Self::Condition,
        Self::ArgumentType,
        Self::Purity,
        Self::PurityOpen,
        Self::PurityList,
        Self::Name,
        Self::Word,
        Self::ClassConstant,
        Self::Literal,
        Self::TypeArguments,
        Self::TypeArgument,
        Self::CallableSignature,
        Self::CallableParameters,
        Self::CallableParameter,
        Self::ShapeItems,
        Self::ShapeItem,
        Self::ShapeKey,
        Self::ShapeRest,
    ];
    /// Its number in the ATN.
    pub const fn id(self) -> RuleId {
        RuleId(self as u16)
    }
    /// The rule whose [`Rule::id`] is `id`. Panics if `id` belongs to another grammar.
    pub const fn from_id(id: RuleId) -> Self {
        Self::ALL[id.0 as usize]
    }
    pub(super) const FUNCTIONS: &[RuleFn] = &[
        |p, at| doc_comment(p, at),
        |p, at| summary(p, at),
        |p, at| description(p, at),
        |p, at| single_tag(p, at),
        |p, at| tag(p, at),
        |p, at| parameter_name(p, at),
        |p, at| ancestor(p, at),
        |p, at| member_access(p, at),
        |p, at| method(p, at),
        |p, at| static_modifier(p, at),
        |p, at| method_name(p, at),
        |p, at| signature(p, at),
        |p, at| method_parameter(p, at),
        |p, at| value(p, at),
        |p, at| value_operand(p, at),
        |p, at| items(p, at),
        |p, at| array_item(p, at),
        |p, at| type_parameters(p, at),
        |p, at| type_parameters_open(p, at),
        |p, at| type_parameter_list(p, at),
        |p, at| type_parameter(p, at),
        |p, at| upper_bound(p, at),
        |p, at| lower_bound(p, at),
        |p, at| type_(p, at),
        |p, at| union_member(p, at),
        |p, at| operand(p, at, 0),
        |p, at| inner_type(p, at),
        |p, at| condition(p, at),
        |p, at| argument_type(p, at),
        |p, at| purity(p, at),
        |p, at| purity_open(p, at),
        |p, at| purity_list(p, at),
        |p, at| name(p, at),
        |p, at| word(p, at),
        |p, at| class_constant(p, at),
        |p, at| literal(p, at),
        |p, at| type_arguments(p, at),
        |p, at| type_argument(p, at),
        |p, at| callable_signature(p, at),
        |p, at| callable_parameters(p, at),
        |p, at| callable_parameter(p, at),
        |p, at| shape_items(p, at),
        |p, at| shape_item(p, at),
        |p, at| shape_key(p, at),
        |p, at| shape_rest(p, at),
    ];
}
/// The grammar's semantic predicates. They must be pure.
pub trait Predicates {}
impl Predicates for () {}
/// `predicates` in the form that the runtime calls.
pub fn bind(predicates: &impl Predicates) -> impl Fn(PredicateId, Input<'_>) -> bool {
    move |predicate, input| match predicate {
        _ => unreachable!("not a semantic predicate"),
    }
}
mod lookahead {
    use super::{GeneratedParser, k};
}
fn doc_comment(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::OPEN => {
            at += 1;
        }
        _ => {}
    }
    match p.kind(at) {
        k::SUMMARY_LINE => {
            at = summary(p, at)?;
        }
        _ => {}
    }
    match p.kind(at) {
        k::TEXT_LINE => {
            at = description(p, at)?;
        }
        _ => {}
    }
    loop {
        match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::AT_PARAM,
                                k::AT_PARAM_OUT,
                                k::AT_PARAM_CLOSURE_THIS,
                                k::AT_PARAM_FLAG,
                                k::AT_VAR,
                                k::AT_RETURN,
                                k::AT_THROWS,
                                k::AT_PROPERTY,
                                k::AT_METHOD,
                                k::AT_TEMPLATE,
                                k::AT_EXTENDS,
                                k::AT_IMPLEMENTS,
                                k::AT_USE,
                                k::AT_MIXIN,
                                k::AT_REQUIRE_EXTENDS,
                                k::AT_REQUIRE_IMPLEMENTS,
                                k::AT_SEALED,
                                k::AT_TYPE,
                                k::AT_IMPORT_TYPE,
                                k::AT_ASSERT,
                                k::AT_SELF_OUT,
                                k::AT_DEPRECATED,
                                k::AT_OTHER,
                                k::AT_MALFORMED,
                            ],
                        ],
                    )
                },
            )
        {
            1 => {
                at = tag(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    match p.kind(at) {
        k::CLOSE => {
            at += 1;
        }
        _ => {}
    }
    let (k::EOF) = p.kind(at) else { return None };
    at = p.advance_or_end(at)?;
    p.close(start, k::DOC_COMMENT, at);
    Some(at)
}
#[inline(always)]
fn summary(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        at = p.expect(at, k::SUMMARY_LINE)?;
        match p.kind(at) {
            k::SUMMARY_LINE => {}
            _ => {
                break;
            }
        }
    }
    p.close(start, k::SUMMARY, at);
    Some(at)
}
#[inline(always)]
fn description(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    loop {
        at = p.expect(at, k::TEXT_LINE)?;
        match p.kind(at) {
            k::TEXT_LINE => {}
            _ => {
                break;
            }
        }
    }
    p.close(start, k::DESCRIPTION, at);
    Some(at)
}
#[inline(always)]
fn single_tag(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = tag(p, at)?;
    let (k::EOF) = p.kind(at) else { return None };
    at = p.advance_or_end(at)?;
    p.close(start, k::SINGLE_TAG, at);
    Some(at)
}
fn tag(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::AT_PARAM],
                        &[k::AT_PARAM_OUT],
                        &[k::AT_PARAM_CLOSURE_THIS],
                        &[k::AT_PARAM_FLAG],
                        &[k::AT_VAR],
                        &[k::AT_RETURN],
                        &[k::AT_THROWS],
                        &[k::AT_PROPERTY],
                        &[k::AT_METHOD],
                        &[k::AT_TEMPLATE],
                        &[k::AT_EXTENDS],
                        &[k::AT_IMPLEMENTS],
                        &[k::AT_USE],
                        &[k::AT_MIXIN],
                        &[k::AT_REQUIRE_EXTENDS],
                        &[k::AT_REQUIRE_IMPLEMENTS],
                        &[k::AT_SEALED],
                        &[k::AT_TYPE],
                        &[k::AT_IMPORT_TYPE],
                        &[k::AT_ASSERT],
                        &[k::AT_SELF_OUT],
                        &[k::AT_DEPRECATED],
                        &[k::AT_OTHER],
                        &[k::AT_MALFORMED],
                    ],
                )
            },
        )
    {
        1 => {
            at += 1;
            match p.kind(at) {
                k::VARIABLE | k::REFERENCE | k::ELLIPSIS => {
                    at = parameter_name(p, at)?;
                }
                _ => {
                    at = type_(p, at)?;
                    match p.kind(at) {
                        k::VARIABLE | k::REFERENCE | k::ELLIPSIS => {
                            at = parameter_name(p, at)?;
                        }
                        _ => {}
                    }
                }
            }
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::PARAM_TAG, at);
        }
        2 => {
            at += 1;
            at = type_(p, at)?;
            at = parameter_name(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::PARAM_OUT_TAG, at);
        }
        3 => {
            at += 1;
            at = type_(p, at)?;
            at = parameter_name(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::PARAM_CLOSURE_THIS_TAG, at);
        }
        4 => {
            at += 1;
            at = p.expect(at, k::VARIABLE)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::PARAM_FLAG_TAG, at);
        }
        5 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::VARIABLE | k::THIS => {
                    at += 1;
                }
                _ => {}
            }
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::VAR_TAG, at);
        }
        6 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::RETURN_TAG, at);
        }
        7 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::THROWS_TAG, at);
        }
        8 => {
            at += 1;
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::CONSTANT_PATTERN,
                                    k::INTEGER,
                                    k::FLOAT,
                                    k::QUOTED_STRING,
                                    k::QUESTION,
                                    k::L_PAREN,
                                    k::AS_KW,
                                    k::FROM_KW,
                                    k::IS_KW,
                                    k::NOT_KW,
                                    k::OF_KW,
                                    k::STATIC_KW,
                                    k::SUPER_KW,
                                    k::THIS,
                                    k::CONTRAVARIANT_KW,
                                    k::COVARIANT_KW,
                                    k::INVARIANT_KW,
                                    k::NEW_KW,
                                ],
                            ],
                        )
                    },
                )
            {
                1 => {
                    at = type_(p, at)?;
                }
                _ => {}
            }
            at = p.expect(at, k::VARIABLE)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::PROPERTY_TAG, at);
        }
        9 => {
            at += 1;
            at = method(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::METHOD_TAG, at);
        }
        10 => {
            at += 1;
            at = type_parameter(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::TEMPLATE_TAG, at);
        }
        11 => {
            at += 1;
            at = ancestor(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::EXTENDS_TAG, at);
        }
        12 => {
            at += 1;
            at = ancestor(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::IMPLEMENTS_TAG, at);
        }
        13 => {
            at += 1;
            at = ancestor(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::USE_TAG, at);
        }
        14 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::MIXIN_TAG, at);
        }
        15 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::REQUIRE_EXTENDS_TAG, at);
        }
        16 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::REQUIRE_IMPLEMENTS_TAG, at);
        }
        17 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::SEALED_TAG, at);
        }
        18 => {
            at += 1;
            let (1) = p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::AS_KW,
                                    k::FROM_KW,
                                    k::IS_KW,
                                    k::NOT_KW,
                                    k::OF_KW,
                                    k::STATIC_KW,
                                    k::SUPER_KW,
                                    k::CONTRAVARIANT_KW,
                                    k::COVARIANT_KW,
                                    k::INVARIANT_KW,
                                    k::NEW_KW,
                                ],
                            ],
                        )
                    },
                ) else { return None };
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            match p.kind(at) {
                k::TYPE_PARAMETERS_OPEN => {
                    at = type_parameters(p, at)?;
                }
                k::L_ANGLE => {
                    at += 1;
                    at = type_parameter_list(p, at)?;
                }
                _ => {}
            }
            match p.kind(at) {
                k::EQUALS => {
                    at += 1;
                }
                _ => {}
            }
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::TYPE_ALIAS_TAG, at);
        }
        19 => {
            at += 1;
            let (1) = p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::AS_KW,
                                    k::FROM_KW,
                                    k::IS_KW,
                                    k::NOT_KW,
                                    k::OF_KW,
                                    k::STATIC_KW,
                                    k::SUPER_KW,
                                    k::CONTRAVARIANT_KW,
                                    k::COVARIANT_KW,
                                    k::INVARIANT_KW,
                                    k::NEW_KW,
                                ],
                            ],
                        )
                    },
                ) else { return None };
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            at = p.expect(at, k::FROM_KW)?;
            at = name(p, at)?;
            match p.kind(at) {
                k::AS_KW => {
                    at += 1;
                    let (1) = p
                        .case(
                            at,
                            &const {
                                cases::<
                                    TOKENS,
                                >(
                                    &[
                                        &[
                                            k::IDENTIFIER,
                                            k::AS_KW,
                                            k::FROM_KW,
                                            k::IS_KW,
                                            k::NOT_KW,
                                            k::OF_KW,
                                            k::STATIC_KW,
                                            k::SUPER_KW,
                                            k::CONTRAVARIANT_KW,
                                            k::COVARIANT_KW,
                                            k::INVARIANT_KW,
                                            k::NEW_KW,
                                        ],
                                    ],
                                )
                            },
                        ) else { return None };
                    p.relabel(at, k::IDENTIFIER);
                    at += 1;
                }
                _ => {}
            }
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::TYPE_IMPORT_TAG, at);
        }
        20 => {
            at += 1;
            match p.kind(at) {
                k::BANG => {
                    at += 1;
                }
                _ => {}
            }
            match p.kind(at) {
                k::EQUALS => {
                    at += 1;
                }
                _ => {}
            }
            at = type_(p, at)?;
            match p.kind(at) {
                k::VARIABLE | k::THIS => {
                    at += 1;
                }
                _ => {
                    at = name(p, at)?;
                    match p.kind(at) {
                        k::DOUBLE_COLON => {
                            at += 1;
                            at = p.expect(at, k::VARIABLE)?;
                        }
                        _ => {}
                    }
                }
            }
            loop {
                match p.kind(at) {
                    k::ARROW => {
                        at = member_access(p, at)?;
                    }
                    _ => {
                        break;
                    }
                }
            }
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::ASSERT_TAG, at);
        }
        21 => {
            at += 1;
            at = type_(p, at)?;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::SELF_OUT_TAG, at);
        }
        22 => {
            at += 1;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::DEPRECATED_TAG, at);
        }
        23 => {
            at += 1;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::OTHER_TAG, at);
        }
        24 => {
            at += 1;
            match p.kind(at) {
                k::TEXT_LINE => {
                    at = description(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::MALFORMED_TAG, at);
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
#[inline(always)]
fn parameter_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::REFERENCE => {
            at += 1;
        }
        _ => {}
    }
    match p.kind(at) {
        k::ELLIPSIS => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::VARIABLE)?;
    Some(at)
}
fn ancestor(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = name(p, at)?;
    match p.kind(at) {
        k::PURITY_OPEN | k::L_BRACKET => {
            match p.kind(at) {
                k::L_BRACKET => {
                    at += 1;
                    at = purity_list(p, at)?;
                }
                _ => {
                    at = purity(p, at)?;
                }
            }
            match p.kind(at) {
                k::L_ANGLE => {
                    at = type_arguments(p, at)?;
                }
                _ => {}
            }
            p.close(start, k::GENERIC_TYPE, at);
        }
        k::L_ANGLE => {
            at = type_arguments(p, at)?;
            p.close(start, k::GENERIC_TYPE, at);
        }
        _ => {}
    }
    Some(at)
}
#[inline(always)]
fn member_access(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = p.expect(at, k::ARROW)?;
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    match p.kind(at) {
        k::L_PAREN => {
            at += 1;
            at = p.expect(at, k::R_PAREN)?;
        }
        _ => {}
    }
    p.close(start, k::MEMBER_ACCESS, at);
    Some(at)
}
fn method(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::STATIC_MODIFIER => {
            p.relabel(at, k::STATIC_KW);
            at += 1;
        }
        _ => {}
    }
    match p.kind(at) {
        k::METHOD_NAME => {
            at = signature(p, at)?;
            match p.kind(at) {
                k::COLON => {
                    at += 1;
                    at = type_(p, at)?;
                }
                _ => {}
            }
        }
        _ => {
            at = type_(p, at)?;
            at = signature(p, at)?;
        }
    }
    Some(at)
}
#[inline(always)]
fn static_modifier(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::STATIC_MODIFIER) = p.kind(at) else { return None };
    p.relabel(at, k::STATIC_KW);
    at += 1;
    Some(at)
}
#[inline(always)]
fn method_name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::METHOD_NAME) = p.kind(at) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    Some(at)
}
fn signature(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::METHOD_NAME) = p.kind(at) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    match p.kind(at) {
        k::TYPE_PARAMETERS_OPEN => {
            at = type_parameters(p, at)?;
        }
        _ => {}
    }
    at = p.expect(at, k::L_PAREN)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::VARIABLE,
                            k::REFERENCE,
                            k::CONSTANT_PATTERN,
                            k::INTEGER,
                            k::FLOAT,
                            k::QUOTED_STRING,
                            k::ELLIPSIS,
                            k::QUESTION,
                            k::L_PAREN,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::THIS,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = method_parameter(p, at)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::R_PAREN => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = method_parameter(p, at)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
            match p.kind(at) {
                k::COMMA => {
                    at += 1;
                }
                _ => {}
            }
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    Some(at)
}
fn method_parameter(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::CONSTANT_PATTERN,
                            k::INTEGER,
                            k::FLOAT,
                            k::QUOTED_STRING,
                            k::QUESTION,
                            k::L_PAREN,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::THIS,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = type_(p, at)?;
        }
        _ => {}
    }
    at = parameter_name(p, at)?;
    match p.kind(at) {
        k::EQUALS => {
            at += 1;
            at = value(p, at)?;
        }
        _ => {}
    }
    p.close(start, k::METHOD_PARAMETER, at);
    Some(at)
}
fn value(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let start = p.mark(at);
    at = value_operand(p, at)?;
    match p.kind(at) {
        k::PIPE => {
            loop {
                at = p.expect(at, k::PIPE)?;
                at = value_operand(p, at)?;
                match p.kind(at) {
                    k::PIPE => {}
                    _ => {
                        break;
                    }
                }
            }
            p.close(start, k::BITWISE_OR_VALUE, at);
        }
        _ => {}
    }
    Some(at)
}
fn value_operand(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[k::IDENTIFIER],
                        &[k::L_BRACKET],
                        &[
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                        ],
                        &[k::THIS],
                        &[k::NEW_KW],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::DOUBLE_COLON => 1,
                k::L_PAREN => 3,
                _ => 2,
            }
        }
        2 => 3,
        3 => {
            match p.kind(at + 1) {
                k::DOUBLE_COLON => 1,
                _ => 2,
            }
        }
        4 => 1,
        5 => {
            match p
                .case(
                    at + 1,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::EOF,
                                    k::COMMA,
                                    k::DOUBLE_ARROW,
                                    k::PIPE,
                                    k::R_BRACKET,
                                    k::R_PAREN,
                                ],
                                &[k::DOUBLE_COLON],
                            ],
                        )
                    },
                )
            {
                1 => 2,
                2 => 1,
                _ => 4,
            }
        }
        _ => 0,
    };
    match alternative {
        0 => {
            at = literal(p, at)?;
        }
        1 => {
            at = class_constant(p, at)?;
        }
        2 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            p.close(start, k::GLOBAL_CONSTANT, at);
        }
        3 => {
            match p.kind(at) {
                k::IDENTIFIER => {
                    at += 1;
                    at = p.expect(at, k::L_PAREN)?;
                    at = items(p, at)?;
                    at = p.expect(at, k::R_PAREN)?;
                }
                k::L_BRACKET => {
                    at += 1;
                    at = items(p, at)?;
                    at = p.expect(at, k::R_BRACKET)?;
                }
                _ => {
                    return None;
                }
            }
            p.close(start, k::ARRAY_VALUE, at);
        }
        4 => {
            at += 1;
            at = name(p, at)?;
            match p.kind(at) {
                k::L_PAREN => {
                    at += 1;
                    match p
                        .case(
                            at,
                            &const {
                                cases::<
                                    TOKENS,
                                >(
                                    &[
                                        &[
                                            k::IDENTIFIER,
                                            k::INTEGER,
                                            k::FLOAT,
                                            k::QUOTED_STRING,
                                            k::L_BRACKET,
                                            k::AS_KW,
                                            k::FROM_KW,
                                            k::IS_KW,
                                            k::NOT_KW,
                                            k::OF_KW,
                                            k::STATIC_KW,
                                            k::SUPER_KW,
                                            k::THIS,
                                            k::CONTRAVARIANT_KW,
                                            k::COVARIANT_KW,
                                            k::INVARIANT_KW,
                                            k::NEW_KW,
                                        ],
                                    ],
                                )
                            },
                        )
                    {
                        1 => {
                            at = value(p, at)?;
                            loop {
                                let alternative = match p.kind(at) {
                                    k::COMMA => {
                                        match p.kind(at + 1) {
                                            k::R_PAREN => 1,
                                            _ => 0,
                                        }
                                    }
                                    _ => 1,
                                };
                                match alternative {
                                    0 => {
                                        at += 1;
                                        at = value(p, at)?;
                                    }
                                    1 => {
                                        break;
                                    }
                                    _ => return None,
                                }
                            }
                            match p.kind(at) {
                                k::COMMA => {
                                    at += 1;
                                }
                                _ => {}
                            }
                        }
                        _ => {}
                    }
                    at = p.expect(at, k::R_PAREN)?;
                }
                _ => {}
            }
            p.close(start, k::NEW_VALUE, at);
        }
        _ => return None,
    }
    Some(at)
}
fn items(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::INTEGER,
                            k::FLOAT,
                            k::QUOTED_STRING,
                            k::L_BRACKET,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::THIS,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = array_item(p, at)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::EOF | k::R_BRACKET | k::R_PAREN => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = array_item(p, at)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
            match p.kind(at) {
                k::COMMA => {
                    at += 1;
                }
                _ => {}
            }
        }
        _ => {}
    }
    Some(at)
}
#[inline(always)]
fn array_item(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = value(p, at)?;
    match p.kind(at) {
        k::DOUBLE_ARROW => {
            at += 1;
            at = value(p, at)?;
            p.close(start, k::ARRAY_ITEM, at);
        }
        _ => {
            p.close(start, k::ARRAY_ITEM, at);
        }
    }
    Some(at)
}
#[inline(always)]
fn type_parameters(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::TYPE_PARAMETERS_OPEN) = p.kind(at) else { return None };
    p.relabel(at, k::L_ANGLE);
    at += 1;
    at = type_parameter_list(p, at)?;
    Some(at)
}
#[inline(always)]
fn type_parameters_open(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::TYPE_PARAMETERS_OPEN) = p.kind(at) else { return None };
    p.relabel(at, k::L_ANGLE);
    at += 1;
    Some(at)
}
fn type_parameter_list(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = type_parameter(p, at)?;
    loop {
        let alternative = match p.kind(at) {
            k::COMMA => {
                match p.kind(at + 1) {
                    k::R_ANGLE => 1,
                    _ => 0,
                }
            }
            _ => 1,
        };
        match alternative {
            0 => {
                at += 1;
                at = type_parameter(p, at)?;
            }
            1 => {
                break;
            }
            _ => return None,
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::R_ANGLE)?;
    Some(at)
}
fn type_parameter(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    match p.kind(at) {
        k::AS_KW | k::OF_KW => {
            at = upper_bound(p, at)?;
            match p.kind(at) {
                k::SUPER_KW => {
                    at = lower_bound(p, at)?;
                }
                _ => {}
            }
        }
        k::SUPER_KW => {
            at = lower_bound(p, at)?;
            match p.kind(at) {
                k::AS_KW | k::OF_KW => {
                    at = upper_bound(p, at)?;
                }
                _ => {}
            }
        }
        _ => {}
    }
    match p.kind(at) {
        k::EQUALS => {
            at += 1;
            at = type_(p, at)?;
        }
        _ => {}
    }
    p.close(start, k::TYPE_PARAMETER, at);
    Some(at)
}
#[inline(always)]
fn upper_bound(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::AS_KW | k::OF_KW) = p.kind(at) else { return None };
    at += 1;
    at = type_(p, at)?;
    Some(at)
}
#[inline(always)]
fn lower_bound(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::SUPER_KW)?;
    at = type_(p, at)?;
    Some(at)
}
fn type_(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let start = p.mark(at);
    at = union_member(p, at)?;
    match p.kind(at) {
        k::PIPE => {
            loop {
                at = p.expect(at, k::PIPE)?;
                at = union_member(p, at)?;
                match p.kind(at) {
                    k::PIPE => {}
                    _ => {
                        break;
                    }
                }
            }
            p.close(start, k::UNION_TYPE, at);
        }
        _ => {}
    }
    Some(at)
}
#[inline(always)]
fn union_member(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    at = operand(p, at, 0)?;
    match p.kind(at) {
        k::AMPERSAND => {
            loop {
                at = p.expect(at, k::AMPERSAND)?;
                at = operand(p, at, 0)?;
                match p.kind(at) {
                    k::AMPERSAND => {}
                    _ => {
                        break;
                    }
                }
            }
            p.close(start, k::INTERSECTION_TYPE, at);
        }
        _ => {}
    }
    Some(at)
}
#[inline(always)]
fn operand(
    p: &mut GeneratedParser<'_>,
    mut at: usize,
    precedence: u16,
) -> Option<usize> {
    fn in_full(
        p: &mut GeneratedParser<'_>,
        mut at: usize,
        precedence: u16,
    ) -> Option<usize> {
        p.check_depth()?;
        let start = p.mark(at);
        let alternative = match p
            .case(
                at,
                &const {
                    cases::<
                        TOKENS,
                    >(
                        &[
                            &[
                                k::IDENTIFIER,
                                k::AS_KW,
                                k::FROM_KW,
                                k::IS_KW,
                                k::NOT_KW,
                                k::OF_KW,
                                k::STATIC_KW,
                                k::SUPER_KW,
                                k::CONTRAVARIANT_KW,
                                k::COVARIANT_KW,
                                k::INVARIANT_KW,
                                k::NEW_KW,
                            ],
                            &[k::CONSTANT_PATTERN],
                            &[k::INTEGER, k::FLOAT, k::QUOTED_STRING],
                            &[k::QUESTION],
                            &[k::L_PAREN],
                            &[k::THIS],
                        ],
                    )
                },
            )
        {
            1 => {
                match p.kind(at + 1) {
                    k::DOUBLE_COLON => 1,
                    _ => 0,
                }
            }
            2 => 3,
            3 => 2,
            4 => 6,
            5 => 5,
            6 => {
                match p.kind(at + 1) {
                    k::DOUBLE_COLON => 1,
                    _ => 4,
                }
            }
            _ => 0,
        };
        match alternative {
            0 => {
                at = name(p, at)?;
                match p
                    .case(
                        at,
                        &const {
                            cases::<
                                TOKENS,
                            >(
                                &[
                                    &[k::TYPE_PARAMETERS_OPEN, k::L_PAREN],
                                    &[k::PURITY_OPEN],
                                    &[k::L_ANGLE],
                                    &[k::L_BRACE],
                                ],
                            )
                        },
                    )
                {
                    1 => {
                        match p.kind(at) {
                            k::TYPE_PARAMETERS_OPEN => {
                                at = type_parameters(p, at)?;
                            }
                            _ => {}
                        }
                        at = callable_signature(p, at)?;
                        p.close(start, k::CALLABLE_TYPE, at);
                    }
                    2 => {
                        at = purity(p, at)?;
                        match p
                            .case(
                                at,
                                &const {
                                    cases::<
                                        TOKENS,
                                    >(
                                        &[
                                            &[
                                                k::EOF,
                                                k::ERROR,
                                                k::INVALID_BYTE,
                                                k::MARGIN,
                                                k::COMMENT,
                                                k::OPEN,
                                                k::CLOSE,
                                                k::SUMMARY_LINE,
                                                k::TEXT_LINE,
                                                k::IDENTIFIER,
                                                k::VARIABLE,
                                                k::REFERENCE,
                                                k::CONSTANT_PATTERN,
                                                k::INTEGER,
                                                k::FLOAT,
                                                k::QUOTED_STRING,
                                                k::COMPARISON,
                                                k::PURITY_OPEN,
                                                k::METHOD_NAME,
                                                k::STATIC_MODIFIER,
                                                k::AT_PARAM,
                                                k::AT_PARAM_OUT,
                                                k::AT_PARAM_CLOSURE_THIS,
                                                k::AT_PARAM_FLAG,
                                                k::AT_VAR,
                                                k::AT_RETURN,
                                                k::AT_THROWS,
                                                k::AT_PROPERTY,
                                                k::AT_METHOD,
                                                k::AT_TEMPLATE,
                                                k::AT_EXTENDS,
                                                k::AT_IMPLEMENTS,
                                                k::AT_USE,
                                                k::AT_MIXIN,
                                                k::AT_REQUIRE_EXTENDS,
                                                k::AT_REQUIRE_IMPLEMENTS,
                                                k::AT_SEALED,
                                                k::AT_TYPE,
                                                k::AT_IMPORT_TYPE,
                                                k::AT_ASSERT,
                                                k::AT_SELF_OUT,
                                                k::AT_DEPRECATED,
                                                k::AT_OTHER,
                                                k::AT_MALFORMED,
                                                k::AMPERSAND,
                                                k::ARROW,
                                                k::BANG,
                                                k::COLON,
                                                k::COMMA,
                                                k::DOUBLE_ARROW,
                                                k::DOUBLE_COLON,
                                                k::ELLIPSIS,
                                                k::EQUALS,
                                                k::PIPE,
                                                k::QUESTION,
                                                k::STAR,
                                                k::L_ANGLE,
                                                k::L_BRACE,
                                                k::L_BRACKET,
                                                k::R_ANGLE,
                                                k::R_BRACE,
                                                k::R_BRACKET,
                                                k::R_PAREN,
                                                k::AS_KW,
                                                k::FROM_KW,
                                                k::IS_KW,
                                                k::NOT_KW,
                                                k::OF_KW,
                                                k::STATIC_KW,
                                                k::SUPER_KW,
                                                k::THIS,
                                                k::CONTRAVARIANT_KW,
                                                k::COVARIANT_KW,
                                                k::INVARIANT_KW,
                                                k::NEW_KW,
                                            ],
                                            &[k::TYPE_PARAMETERS_OPEN, k::L_PAREN],
                                        ],
                                    )
                                },
                            )
                        {
                            1 => {
                                match p.kind(at) {
                                    k::L_ANGLE => {
                                        at = type_arguments(p, at)?;
                                    }
                                    _ => {}
                                }
                                p.close(start, k::GENERIC_TYPE, at);
                            }
                            2 => {
                                match p.kind(at) {
                                    k::TYPE_PARAMETERS_OPEN => {
                                        at = type_parameters(p, at)?;
                                    }
                                    _ => {}
                                }
                                at = callable_signature(p, at)?;
                                p.close(start, k::CALLABLE_TYPE, at);
                            }
                            _ => {
                                return None;
                            }
                        }
                    }
                    3 => {
                        at = type_arguments(p, at)?;
                        p.close(start, k::GENERIC_TYPE, at);
                    }
                    4 => {
                        at += 1;
                        match p
                            .case(
                                at,
                                &const {
                                    cases::<
                                        TOKENS,
                                    >(
                                        &[
                                            &[
                                                k::IDENTIFIER,
                                                k::VARIABLE,
                                                k::CONSTANT_PATTERN,
                                                k::INTEGER,
                                                k::FLOAT,
                                                k::QUOTED_STRING,
                                                k::ELLIPSIS,
                                                k::QUESTION,
                                                k::L_PAREN,
                                                k::AS_KW,
                                                k::FROM_KW,
                                                k::IS_KW,
                                                k::NOT_KW,
                                                k::OF_KW,
                                                k::STATIC_KW,
                                                k::SUPER_KW,
                                                k::THIS,
                                                k::CONTRAVARIANT_KW,
                                                k::COVARIANT_KW,
                                                k::INVARIANT_KW,
                                                k::NEW_KW,
                                            ],
                                        ],
                                    )
                                },
                            )
                        {
                            1 => {
                                at = shape_items(p, at)?;
                            }
                            _ => {}
                        }
                        at = p.expect(at, k::R_BRACE)?;
                        p.close(start, k::SHAPE_TYPE, at);
                    }
                    _ => {}
                }
            }
            1 => {
                at = class_constant(p, at)?;
            }
            2 => {
                at = literal(p, at)?;
            }
            3 => {
                at += 1;
                p.close(start, k::WILDCARD_CONSTANT_TYPE, at);
            }
            4 => {
                at += 1;
                p.close(start, k::THIS_TYPE, at);
            }
            5 => {
                at += 1;
                at = inner_type(p, at)?;
                at = p.expect(at, k::R_PAREN)?;
                p.close(start, k::PAREN_TYPE, at);
            }
            6 => {
                at += 1;
                at = operand(p, at, 1)?;
                p.close(start, k::NULLABLE_TYPE, at);
            }
            _ => return None,
        }
        loop {
            match p.kind(at) {
                k::L_BRACKET => {
                    at += 1;
                    match p.kind(at) {
                        k::R_BRACKET => {
                            at += 1;
                            p.close(start, k::ARRAY_TYPE, at);
                        }
                        _ => {
                            at = type_(p, at)?;
                            at = p.expect(at, k::R_BRACKET)?;
                            p.close(start, k::OFFSET_TYPE, at);
                        }
                    }
                }
                _ => {
                    break;
                }
            }
        }
        Some(at)
    }
    if p
        .leaf(
            at,
            &const {
                leaves::<
                    TOKENS,
                >(
                    &[
                        (k::CONSTANT_PATTERN, k::WILDCARD_CONSTANT_TYPE),
                        (k::INTEGER, k::LITERAL),
                        (k::FLOAT, k::LITERAL),
                        (k::QUOTED_STRING, k::LITERAL),
                        (k::THIS, k::THIS_TYPE),
                    ],
                    &[k::EOF, k::DOUBLE_COLON, k::L_BRACKET],
                )
            },
        )
    {
        Some(at + 1)
    } else {
        in_full(p, at, precedence)
    }
}
fn inner_type(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    p.check_depth()?;
    let start = p.mark(at);
    match p.kind(at) {
        k::VARIABLE => {
            at += 1;
            match p.kind(at) {
                k::COMPARISON | k::IS_KW => {
                    at = condition(p, at)?;
                    p.close(start, k::CONDITIONAL_TYPE, at);
                }
                _ => {
                    p.close(start, k::VARIABLE_TYPE, at);
                }
            }
        }
        _ => {
            at = type_(p, at)?;
            match p.kind(at) {
                k::COMPARISON | k::IS_KW => {
                    at = condition(p, at)?;
                    p.close(start, k::CONDITIONAL_TYPE, at);
                }
                _ => {}
            }
        }
    }
    Some(at)
}
fn condition(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::COMPARISON => {
            at += 1;
        }
        k::IS_KW => {
            at += 1;
            match p.kind(at) {
                k::NOT_KW => {
                    at += 1;
                }
                _ => {}
            }
        }
        _ => {
            return None;
        }
    }
    at = type_(p, at)?;
    at = p.expect(at, k::QUESTION)?;
    at = inner_type(p, at)?;
    at = p.expect(at, k::COLON)?;
    at = inner_type(p, at)?;
    Some(at)
}
#[inline(always)]
fn argument_type(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p.kind(at) {
        k::IDENTIFIER => {
            match p.kind(at + 1) {
                k::AS_KW | k::OF_KW => 0,
                _ => 1,
            }
        }
        _ => 1,
    };
    match alternative {
        0 => {
            at += 1;
            at = upper_bound(p, at)?;
            p.close(start, k::BOUNDED_TYPE, at);
        }
        1 => {
            at = inner_type(p, at)?;
        }
        _ => return None,
    }
    Some(at)
}
#[inline(always)]
fn purity(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::PURITY_OPEN) = p.kind(at) else { return None };
    p.relabel(at, k::L_BRACKET);
    at += 1;
    at = purity_list(p, at)?;
    Some(at)
}
#[inline(always)]
fn purity_open(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (k::PURITY_OPEN) = p.kind(at) else { return None };
    p.relabel(at, k::L_BRACKET);
    at += 1;
    Some(at)
}
#[inline(always)]
fn purity_list(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = inner_type(p, at)?;
    loop {
        match p.kind(at) {
            k::COMMA => {
                at += 1;
                at = inner_type(p, at)?;
            }
            _ => {
                break;
            }
        }
    }
    at = p.expect(at, k::R_BRACKET)?;
    Some(at)
}
#[inline(always)]
fn name(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    p.close(start, k::NAME, at);
    Some(at)
}
#[inline(always)]
fn word(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let (1) = p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        ) else { return None };
    p.relabel(at, k::IDENTIFIER);
    at += 1;
    Some(at)
}
#[inline(always)]
fn class_constant(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p.kind(at) {
        k::THIS => {
            at += 1;
        }
        _ => {
            at = name(p, at)?;
        }
    }
    at = p.expect(at, k::DOUBLE_COLON)?;
    at = p.expect(at, k::CONSTANT_PATTERN)?;
    p.close(start, k::CLASS_CONSTANT, at);
    Some(at)
}
#[inline(always)]
fn literal(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let (k::INTEGER | k::FLOAT | k::QUOTED_STRING) = p.kind(at) else { return None };
    at += 1;
    p.close(start, k::LITERAL, at);
    Some(at)
}
fn type_arguments(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::L_ANGLE)?;
    at = type_argument(p, at)?;
    loop {
        let alternative = match p.kind(at) {
            k::COMMA => {
                match p.kind(at + 1) {
                    k::R_ANGLE => 1,
                    _ => 0,
                }
            }
            _ => 1,
        };
        match alternative {
            0 => {
                at += 1;
                at = type_argument(p, at)?;
            }
            1 => {
                break;
            }
            _ => return None,
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    at = p.expect(at, k::R_ANGLE)?;
    Some(at)
}
fn type_argument(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::VARIABLE,
                            k::CONSTANT_PATTERN,
                            k::INTEGER,
                            k::FLOAT,
                            k::QUOTED_STRING,
                            k::QUESTION,
                            k::L_PAREN,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::THIS,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                        &[k::STAR],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at) {
                k::CONTRAVARIANT_KW | k::COVARIANT_KW | k::INVARIANT_KW => {
                    at += 1;
                }
                _ => {}
            }
            at = argument_type(p, at)?;
            p.close(start, k::TYPE_ARGUMENT, at);
        }
        2 => {
            at += 1;
            p.close(start, k::TYPE_ARGUMENT, at);
        }
        _ => {
            return None;
        }
    }
    Some(at)
}
fn callable_signature(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = p.expect(at, k::L_PAREN)?;
    match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::VARIABLE,
                            k::REFERENCE,
                            k::CONSTANT_PATTERN,
                            k::INTEGER,
                            k::FLOAT,
                            k::QUOTED_STRING,
                            k::ELLIPSIS,
                            k::QUESTION,
                            k::L_PAREN,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::THIS,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                    ],
                )
            },
        )
    {
        1 => {
            at = callable_parameters(p, at)?;
        }
        _ => {}
    }
    at = p.expect(at, k::R_PAREN)?;
    match p.kind(at) {
        k::COLON => {
            at += 1;
            at = operand(p, at, 0)?;
        }
        _ => {}
    }
    Some(at)
}
#[inline(always)]
fn callable_parameters(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    at = callable_parameter(p, at)?;
    loop {
        let alternative = match p.kind(at) {
            k::COMMA => {
                match p.kind(at + 1) {
                    k::EOF | k::R_PAREN => 1,
                    _ => 0,
                }
            }
            _ => 1,
        };
        match alternative {
            0 => {
                at += 1;
                at = callable_parameter(p, at)?;
            }
            1 => {
                break;
            }
            _ => return None,
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    Some(at)
}
fn callable_parameter(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p.kind(at) {
        k::VARIABLE | k::REFERENCE => 2,
        k::ELLIPSIS => {
            match p.kind(at + 1) {
                k::VARIABLE => 2,
                _ => 1,
            }
        }
        _ => 0,
    };
    match alternative {
        0 => {
            at = type_(p, at)?;
            match p.kind(at) {
                k::REFERENCE => {
                    at += 1;
                }
                _ => {}
            }
            match p.kind(at) {
                k::ELLIPSIS => {
                    at += 1;
                }
                _ => {}
            }
            match p.kind(at) {
                k::VARIABLE => {
                    at += 1;
                    match p.kind(at) {
                        k::EQUALS => {
                            at += 1;
                        }
                        _ => {}
                    }
                }
                k::EQUALS => {
                    at += 1;
                    match p.kind(at) {
                        k::VARIABLE => {
                            at += 1;
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
            p.close(start, k::CALLABLE_PARAMETER, at);
        }
        1 => {
            at += 1;
            match p
                .case(
                    at,
                    &const {
                        cases::<
                            TOKENS,
                        >(
                            &[
                                &[
                                    k::IDENTIFIER,
                                    k::CONSTANT_PATTERN,
                                    k::INTEGER,
                                    k::FLOAT,
                                    k::QUOTED_STRING,
                                    k::QUESTION,
                                    k::L_PAREN,
                                    k::AS_KW,
                                    k::FROM_KW,
                                    k::IS_KW,
                                    k::NOT_KW,
                                    k::OF_KW,
                                    k::STATIC_KW,
                                    k::SUPER_KW,
                                    k::THIS,
                                    k::CONTRAVARIANT_KW,
                                    k::COVARIANT_KW,
                                    k::INVARIANT_KW,
                                    k::NEW_KW,
                                ],
                            ],
                        )
                    },
                )
            {
                1 => {
                    at = type_(p, at)?;
                    match p.kind(at) {
                        k::REFERENCE => {
                            at += 1;
                        }
                        _ => {}
                    }
                    match p.kind(at) {
                        k::VARIABLE => {
                            at += 1;
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
            p.close(start, k::CALLABLE_PARAMETER, at);
        }
        2 => {
            at = parameter_name(p, at)?;
            match p.kind(at) {
                k::EQUALS => {
                    at += 1;
                }
                _ => {}
            }
            p.close(start, k::CALLABLE_PARAMETER, at);
        }
        _ => return None,
    }
    Some(at)
}
fn shape_items(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    match p.kind(at) {
        k::ELLIPSIS => {
            at = shape_rest(p, at)?;
        }
        _ => {
            at = shape_item(p, at)?;
            loop {
                let alternative = match p.kind(at) {
                    k::COMMA => {
                        match p.kind(at + 1) {
                            k::EOF | k::ELLIPSIS | k::R_BRACE => 1,
                            _ => 0,
                        }
                    }
                    _ => 1,
                };
                match alternative {
                    0 => {
                        at += 1;
                        at = shape_item(p, at)?;
                    }
                    1 => {
                        break;
                    }
                    _ => return None,
                }
            }
            let alternative = match p.kind(at) {
                k::COMMA => {
                    match p.kind(at + 1) {
                        k::ELLIPSIS => 0,
                        _ => 1,
                    }
                }
                _ => 1,
            };
            match alternative {
                0 => {
                    at += 1;
                    at = shape_rest(p, at)?;
                }
                1 => {}
                _ => return None,
            }
        }
    }
    match p.kind(at) {
        k::COMMA => {
            at += 1;
        }
        _ => {}
    }
    Some(at)
}
fn shape_item(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                        &[k::CONSTANT_PATTERN, k::INTEGER, k::FLOAT, k::QUOTED_STRING],
                        &[k::QUESTION, k::L_PAREN],
                        &[k::THIS],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::COLON | k::QUESTION => 0,
                k::DOUBLE_COLON => p.predict(DecisionId(4), 0, at)?,
                _ => 1,
            }
        }
        2 => {
            match p.kind(at + 1) {
                k::COLON | k::QUESTION => 0,
                _ => 1,
            }
        }
        3 => 1,
        4 => {
            match p.kind(at + 1) {
                k::DOUBLE_COLON => p.predict(DecisionId(4), 0, at)?,
                _ => 1,
            }
        }
        _ => 0,
    };
    match alternative {
        0 => {
            at = shape_key(p, at)?;
            match p.kind(at) {
                k::QUESTION => {
                    at += 1;
                }
                _ => {}
            }
            at = p.expect(at, k::COLON)?;
            at = type_(p, at)?;
            p.close(start, k::SHAPE_ITEM, at);
        }
        1 => {
            at = type_(p, at)?;
            p.close(start, k::SHAPE_ITEM, at);
        }
        _ => return None,
    }
    Some(at)
}
fn shape_key(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    let start = p.mark(at);
    let alternative = match p
        .case(
            at,
            &const {
                cases::<
                    TOKENS,
                >(
                    &[
                        &[
                            k::IDENTIFIER,
                            k::AS_KW,
                            k::FROM_KW,
                            k::IS_KW,
                            k::NOT_KW,
                            k::OF_KW,
                            k::STATIC_KW,
                            k::SUPER_KW,
                            k::CONTRAVARIANT_KW,
                            k::COVARIANT_KW,
                            k::INVARIANT_KW,
                            k::NEW_KW,
                        ],
                        &[k::VARIABLE, k::CONSTANT_PATTERN],
                        &[k::THIS],
                    ],
                )
            },
        )
    {
        1 => {
            match p.kind(at + 1) {
                k::DOUBLE_COLON => 3,
                _ => 0,
            }
        }
        2 => 1,
        3 => 3,
        _ => 2,
    };
    match alternative {
        0 => {
            p.relabel(at, k::IDENTIFIER);
            at += 1;
            p.close(start, k::PLAIN_KEY, at);
        }
        1 => {
            at += 1;
            p.close(start, k::PLAIN_KEY, at);
        }
        2 => {
            at = literal(p, at)?;
        }
        3 => {
            at = class_constant(p, at)?;
        }
        _ => return None,
    }
    Some(at)
}
#[inline(always)]
fn shape_rest(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
    fn in_full(p: &mut GeneratedParser<'_>, mut at: usize) -> Option<usize> {
        let start = p.mark(at);
        at = p.expect(at, k::ELLIPSIS)?;
        match p.kind(at) {
            k::L_ANGLE => {
                at += 1;
                at = argument_type(p, at)?;
                match p.kind(at) {
                    k::COMMA => {
                        at += 1;
                        at = argument_type(p, at)?;
                    }
                    _ => {}
                }
                at = p.expect(at, k::R_ANGLE)?;
            }
            _ => {}
        }
        p.close(start, k::SHAPE_REST, at);
        Some(at)
    }
    if p
        .leaf(
            at,
            &const {
                leaves::<TOKENS>(&[(k::ELLIPSIS, k::SHAPE_REST)], &[k::EOF, k::L_ANGLE])
            },
        )
    {
        Some(at + 1)
    } else {
        in_full(p, at)
    }
}
const TOKENS: usize = 77;
mod k {
    use ::phront_parser::__private::RawKind;
    pub const EOF: RawKind = RawKind(0);
    pub const ERROR: RawKind = RawKind(1);
    pub const INVALID_BYTE: RawKind = RawKind(2);
    pub const MARGIN: RawKind = RawKind(3);
    pub const COMMENT: RawKind = RawKind(4);
    pub const OPEN: RawKind = RawKind(5);
    pub const CLOSE: RawKind = RawKind(6);
    pub const SUMMARY_LINE: RawKind = RawKind(7);
    pub const TEXT_LINE: RawKind = RawKind(8);
    pub const IDENTIFIER: RawKind = RawKind(9);
    pub const VARIABLE: RawKind = RawKind(10);
    pub const REFERENCE: RawKind = RawKind(11);
    pub const CONSTANT_PATTERN: RawKind = RawKind(12);
    pub const INTEGER: RawKind = RawKind(13);
    pub const FLOAT: RawKind = RawKind(14);
    pub const QUOTED_STRING: RawKind = RawKind(15);
    pub const COMPARISON: RawKind = RawKind(16);
    pub const TYPE_PARAMETERS_OPEN: RawKind = RawKind(17);
    pub const PURITY_OPEN: RawKind = RawKind(18);
    pub const METHOD_NAME: RawKind = RawKind(19);
    pub const STATIC_MODIFIER: RawKind = RawKind(20);
    pub const AT_PARAM: RawKind = RawKind(21);
    pub const AT_PARAM_OUT: RawKind = RawKind(22);
    pub const AT_PARAM_CLOSURE_THIS: RawKind = RawKind(23);
    pub const AT_PARAM_FLAG: RawKind = RawKind(24);
    pub const AT_VAR: RawKind = RawKind(25);
    pub const AT_RETURN: RawKind = RawKind(26);
    pub const AT_THROWS: RawKind = RawKind(27);
    pub const AT_PROPERTY: RawKind = RawKind(28);
    pub const AT_METHOD: RawKind = RawKind(29);
    pub const AT_TEMPLATE: RawKind = RawKind(30);
    pub const AT_EXTENDS: RawKind = RawKind(31);
    pub const AT_IMPLEMENTS: RawKind = RawKind(32);
    pub const AT_USE: RawKind = RawKind(33);
    pub const AT_MIXIN: RawKind = RawKind(34);
    pub const AT_REQUIRE_EXTENDS: RawKind = RawKind(35);
    pub const AT_REQUIRE_IMPLEMENTS: RawKind = RawKind(36);
    pub const AT_SEALED: RawKind = RawKind(37);
    pub const AT_TYPE: RawKind = RawKind(38);
    pub const AT_IMPORT_TYPE: RawKind = RawKind(39);
    pub const AT_ASSERT: RawKind = RawKind(40);
    pub const AT_SELF_OUT: RawKind = RawKind(41);
    pub const AT_DEPRECATED: RawKind = RawKind(42);
    pub const AT_OTHER: RawKind = RawKind(43);
    pub const AT_MALFORMED: RawKind = RawKind(44);
    pub const AMPERSAND: RawKind = RawKind(45);
    pub const ARROW: RawKind = RawKind(46);
    pub const BANG: RawKind = RawKind(47);
    pub const COLON: RawKind = RawKind(48);
    pub const COMMA: RawKind = RawKind(49);
    pub const DOUBLE_ARROW: RawKind = RawKind(50);
    pub const DOUBLE_COLON: RawKind = RawKind(51);
    pub const ELLIPSIS: RawKind = RawKind(52);
    pub const EQUALS: RawKind = RawKind(53);
    pub const PIPE: RawKind = RawKind(54);
    pub const QUESTION: RawKind = RawKind(55);
    pub const STAR: RawKind = RawKind(56);
    pub const L_ANGLE: RawKind = RawKind(57);
    pub const L_BRACE: RawKind = RawKind(58);
    pub const L_BRACKET: RawKind = RawKind(59);
    pub const L_PAREN: RawKind = RawKind(60);
    pub const R_ANGLE: RawKind = RawKind(61);
    pub const R_BRACE: RawKind = RawKind(62);
    pub const R_BRACKET: RawKind = RawKind(63);
    pub const R_PAREN: RawKind = RawKind(64);
    pub const AS_KW: RawKind = RawKind(65);
    pub const FROM_KW: RawKind = RawKind(66);
    pub const IS_KW: RawKind = RawKind(67);
    pub const NOT_KW: RawKind = RawKind(68);
    pub const OF_KW: RawKind = RawKind(69);
    pub const STATIC_KW: RawKind = RawKind(70);
    pub const SUPER_KW: RawKind = RawKind(71);
    pub const THIS: RawKind = RawKind(72);
    pub const CONTRAVARIANT_KW: RawKind = RawKind(73);
    pub const COVARIANT_KW: RawKind = RawKind(74);
    pub const INVARIANT_KW: RawKind = RawKind(75);
    pub const NEW_KW: RawKind = RawKind(76);
    pub const DOC_COMMENT: RawKind = RawKind(77);
    pub const SUMMARY: RawKind = RawKind(78);
    pub const DESCRIPTION: RawKind = RawKind(79);
    pub const SINGLE_TAG: RawKind = RawKind(80);
    pub const PARAM_TAG: RawKind = RawKind(81);
    pub const PARAM_OUT_TAG: RawKind = RawKind(82);
    pub const PARAM_CLOSURE_THIS_TAG: RawKind = RawKind(83);
    pub const PARAM_FLAG_TAG: RawKind = RawKind(84);
    pub const VAR_TAG: RawKind = RawKind(85);
    pub const RETURN_TAG: RawKind = RawKind(86);
    pub const THROWS_TAG: RawKind = RawKind(87);
    pub const PROPERTY_TAG: RawKind = RawKind(88);
    pub const METHOD_TAG: RawKind = RawKind(89);
    pub const TEMPLATE_TAG: RawKind = RawKind(90);
    pub const EXTENDS_TAG: RawKind = RawKind(91);
    pub const IMPLEMENTS_TAG: RawKind = RawKind(92);
    pub const USE_TAG: RawKind = RawKind(93);
    pub const MIXIN_TAG: RawKind = RawKind(94);
    pub const REQUIRE_EXTENDS_TAG: RawKind = RawKind(95);
    pub const REQUIRE_IMPLEMENTS_TAG: RawKind = RawKind(96);
    pub const SEALED_TAG: RawKind = RawKind(97);
    pub const TYPE_ALIAS_TAG: RawKind = RawKind(98);
    pub const TYPE_IMPORT_TAG: RawKind = RawKind(99);
    pub const ASSERT_TAG: RawKind = RawKind(100);
    pub const SELF_OUT_TAG: RawKind = RawKind(101);
    pub const DEPRECATED_TAG: RawKind = RawKind(102);
    pub const OTHER_TAG: RawKind = RawKind(103);
    pub const MALFORMED_TAG: RawKind = RawKind(104);
    pub const GENERIC_TYPE: RawKind = RawKind(105);
    pub const MEMBER_ACCESS: RawKind = RawKind(106);
    pub const METHOD_PARAMETER: RawKind = RawKind(107);
    pub const BITWISE_OR_VALUE: RawKind = RawKind(108);
    pub const GLOBAL_CONSTANT: RawKind = RawKind(109);
    pub const ARRAY_VALUE: RawKind = RawKind(110);
    pub const NEW_VALUE: RawKind = RawKind(111);
    pub const ARRAY_ITEM: RawKind = RawKind(112);
    pub const TYPE_PARAMETER: RawKind = RawKind(113);
    pub const UNION_TYPE: RawKind = RawKind(114);
    pub const INTERSECTION_TYPE: RawKind = RawKind(115);
    pub const CALLABLE_TYPE: RawKind = RawKind(116);
    pub const SHAPE_TYPE: RawKind = RawKind(117);
    pub const WILDCARD_CONSTANT_TYPE: RawKind = RawKind(118);
    pub const THIS_TYPE: RawKind = RawKind(119);
    pub const PAREN_TYPE: RawKind = RawKind(120);
    pub const ARRAY_TYPE: RawKind = RawKind(121);
    pub const OFFSET_TYPE: RawKind = RawKind(122);
    pub const NULLABLE_TYPE: RawKind = RawKind(123);
    pub const CONDITIONAL_TYPE: RawKind = RawKind(124);
    pub const VARIABLE_TYPE: RawKind = RawKind(125);
    pub const BOUNDED_TYPE: RawKind = RawKind(126);
    pub const NAME: RawKind = RawKind(127);
    pub const CLASS_CONSTANT: RawKind = RawKind(128);
    pub const LITERAL: RawKind = RawKind(129);
    pub const TYPE_ARGUMENT: RawKind = RawKind(130);
    pub const CALLABLE_PARAMETER: RawKind = RawKind(131);
    pub const SHAPE_ITEM: RawKind = RawKind(132);
    pub const PLAIN_KEY: RawKind = RawKind(133);
    pub const SHAPE_REST: RawKind = RawKind(134);
}
