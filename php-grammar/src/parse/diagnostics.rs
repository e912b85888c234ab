//! Converts the errors of the lexer and the parser to diagnostics.

use std::ops::Range;

use phront_lexer::{LexError, LexErrorKind, TokenKind};
use phront_parser::{SyntaxError, SyntaxErrorKind};
use phront_syntax::{Kind, TextRange, print};

use super::SyntaxParse;
use super::causes::{find_invisible_character, starts_type_arguments};
use super::relex::{InvalidSpan, SpanKind, is_explained, is_unclosed};
use crate::diagnostic::{Expected, Found, SyntaxProblem};
use crate::grammar::Rule;

type Diagnostic = phront_syntax::diagnostic::Diagnostic<SyntaxProblem>;

pub(super) fn collect_diagnostics(parse: &SyntaxParse) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let source = parse.source();
    if matches!(
        source,
        [0xff, 0xfe, _, 0, ..]
            | [0xfe, 0xff, 0, ..]
            | [b'<', 0, b'?', 0, ..]
            | [0, b'<', 0, b'?', ..]
    ) {
        diagnostics.push(Diagnostic::new(SyntaxProblem::Utf16, TextRange::up_to(2.into())));
    }
    if parse.has_syntax_errors() {
        convert_errors(parse, &mut diagnostics);
    }
    diagnostics
}

#[cold]
fn convert_errors(parse: &SyntaxParse, diagnostics: &mut Vec<Diagnostic>) {
    let mut errors: Vec<_> = parse.syntax_errors.iter().collect();
    errors.retain(|error| !is_explained(&parse.invalid_spans, error));
    convert_spans(&parse.invalid_spans, diagnostics);
    // PHP stops lexing at an unclosed comment, heredoc or string, so that is the last error.
    let unclosed = parse
        .lex_errors
        .iter()
        .filter(|error| is_unclosed(error))
        .min_by_key(|error| error.range.start());
    if let Some(&LexError { kind, range }) = unclosed {
        let inside =
            errors.split_off(errors.partition_point(|error| error.range.start() < range.start()));
        let error_range = inside
            .first()
            .filter(|_| kind != LexErrorKind::UnclosedComment)
            .map_or(range, |error| error.range);
        let diagnostic = Diagnostic::new(SyntaxProblem::Token(kind), error_range);
        diagnostics.push(if error_range.start() == range.start() {
            diagnostic
        } else {
            diagnostic.with_label(range, "it starts here")
        });
    }
    let malformed = parse.lex_errors.iter().filter(|error| !is_unclosed(error));
    let mut malformed: Vec<_> = malformed.map(|error| convert_lex_error(*error)).collect();
    malformed.sort_by_cached_key(|diagnostic| diagnostic.range.start());
    let is_reported =
        |at| malformed.binary_search_by_key(&at, |diagnostic| diagnostic.range.start()).is_ok();
    diagnostics.extend(
        errors
            .into_iter()
            .filter(|error| !is_reported(error.range.start()))
            .map(|error| convert_syntax_error(error, parse)),
    );
    diagnostics.extend(malformed);
    diagnostics.sort_by_cached_key(|diagnostic| diagnostic.range.start());
}

fn convert_lex_error(error: LexError) -> Diagnostic {
    match error.kind {
        LexErrorKind::SourceTooLong => Diagnostic::new(SyntaxProblem::TooLarge, error.range),
        kind => Diagnostic::new(SyntaxProblem::Token(kind), error.range),
    }
}

fn convert_spans(spans: &[InvalidSpan], diagnostics: &mut Vec<Diagnostic>) {
    for span in spans {
        let (problem, label) = match span.kind {
            SpanKind::String => (SyntaxProblem::MissingQuote, "this quote seems to be unmatched"),
            SpanKind::Heredoc => {
                (SyntaxProblem::Token(LexErrorKind::UnclosedHeredoc), "it starts here")
            }
            SpanKind::Comment => {
                (SyntaxProblem::Token(LexErrorKind::UnclosedComment), "it starts here")
            }
            SpanKind::MalformedHeredoc => (SyntaxProblem::MalformedHeredoc, "it starts here"),
            SpanKind::Html => (SyntaxProblem::MissingCloseTag, "it starts here"),
            SpanKind::UnclosedHtml => {
                (SyntaxProblem::MissingOpenTag, "`<?php` seems to be missing after this")
            }
            SpanKind::ConflictMarker => (SyntaxProblem::MergeConflict, "it starts here"),
            SpanKind::ConflictRest => {
                let marker = diagnostics.pop();
                diagnostics
                    .extend(marker.map(|it| it.with_label(span.range, "this side is not parsed")));
                continue;
            }
        };
        diagnostics.push(match span.error_range {
            range if range.start() == span.range.start() => Diagnostic::new(problem, range),
            // With several spans, PHP's position is often in a later one, and explains neither.
            _ if spans.len() > 1 => Diagnostic::new(problem, span.range),
            range => Diagnostic::new(problem, range).with_label(span.range, label),
        });
    }
}

fn convert_syntax_error(error: &SyntaxError, parse: &SyntaxParse) -> Diagnostic {
    let SyntaxErrorKind::Unexpected {
        expected,
        unclosed,
        missing,
        unfinished_line,
        misspelt_keyword,
        ..
    } = error.kind
    else {
        return Diagnostic::new(SyntaxProblem::TooDeep, error.range);
    };
    let (source, tokens) = (parse.source(), parse.tree().tokens());
    let index = tokens.index_from(error.range.start().into());
    if let Some((character, range)) = find_invisible_character(source, tokens, index) {
        return Diagnostic::new(SyntaxProblem::InvisibleCharacter(character), error.range)
            .with_label(range, "remove this character, or replace it with a space");
    }
    if starts_type_arguments(tokens, index) {
        return Diagnostic::new(SyntaxProblem::TypeArguments, error.range);
    }
    if let Some((keyword, range)) = misspelt_keyword {
        let word = print::excerpt(&source[Range::<usize>::from(range)]).into();
        let keyword = TokenKind::from_raw(keyword);
        return Diagnostic::new(SyntaxProblem::MisspeltKeyword { word, keyword }, error.range)
            .with_label(range, format!("replace this with {}", Expected::Token(keyword)));
    }

    let found = Found { kind: TokenKind::from_raw(error.found), text: error.found_text.clone() };
    let problem = match expected.map(Expected::new) {
        Some(expected) if expected != Expected::Token(found.kind) => {
            SyntaxProblem::Expected { expected, found }
        }
        _ => SyntaxProblem::Unexpected(found),
    };
    let mut diagnostic = Diagnostic::new(problem, error.range);
    if let Some(opener) = unclosed {
        diagnostic = diagnostic.with_label(opener, "this is not closed");
    } else if let Some((kind, at)) = missing {
        let token = Expected::Token(TokenKind::from_raw(kind));
        let message = format!("{token} may be missing here");
        diagnostic = diagnostic.with_label(TextRange::empty(at), message);
    }
    if let Some(line) = unfinished_line {
        let message = format!("this line is unfinished; expected {}", Expected::new(line.expected));
        diagnostic = diagnostic.with_label(line.last_token, message);
    }
    diagnostic
}

impl Expected {
    fn new(expected: phront_parser::Expected) -> Self {
        use Rule::*;
        let rule = match expected {
            phront_parser::Expected::Token(kind) => return Self::Token(TokenKind::from_raw(kind)),
            phront_parser::Expected::Rule(rule) => Rule::from_id(rule),
        };
        match rule {
            Stmt | SimpleStmt | ExprStmt | Declaration => Self::Statement,
            Block | ClassBody | HookList => Self::Token(TokenKind::LBrace),
            ColonBlock => Self::Token(TokenKind::Colon),
            ParameterList | ArgumentList | Signature => Self::Token(TokenKind::LParen),
            TraitAlias => Self::Token(TokenKind::AsKw),
            Variable | PlainVariable | InnerVariable | IndexedVariable | ClassVariable
            | StaticVariable | ForeachTarget | Parameter | Property | Properties | Capture => {
                Self::Variable
            }
            Name | NamespaceName | ImportName | GroupedName | UseClause | GroupedUseClause
            | Segment | Constant | ClassConstant | Attribute | ClassReference | PropertyHook
            | TraitAdaptation | SimpleIndex => Self::Name,
            MemberName | StaticName | PlainMemberName => Self::MemberName,
            Type | TypeName | UnionMember | IntersectionType | ParenType => Self::Type,
            Member | Method | ClassConstants | Modifiers => Self::Member,
            _ => Self::Expression,
        }
    }
}
