//! Hooks for `javascript/javascript`.

use phront_parser::Input;
use phront_parser::hooks::{HookError, Hooks, LexerHooks, Names};
use phront_syntax::{RawKind, TokenBuffer};

use super::find_tokens;

/// After one of these tokens, `/` is a division.
const OPERAND_ENDS: [&str; 12] = [
    "Identifier",
    "This",
    "NullLiteral",
    "BooleanLiteral",
    "StringLiteral",
    "DecimalLiteral",
    "HexIntegerLiteral",
    "OctalIntegerLiteral",
    "')'",
    "']'",
    "'++'",
    "'--'",
];

#[derive(Default)]
struct Braces {
    open: Vec<Brace>,
    is_file_strict: bool,
    /// As in the reference, a scope's strict mode lasts until the first brace after its end.
    is_strict: bool,
}

struct Brace {
    is_template: bool,
    is_strict: bool,
}

impl Braces {
    /// Opens a scope, and returns whether it inherits strict mode.
    fn open_scope(&mut self, is_template: bool) -> bool {
        let is_strict = self.open.last().map_or(self.is_file_strict, |outer| outer.is_strict);
        self.open.push(Brace { is_template, is_strict });
        is_strict
    }
}

pub fn bind_hooks(names: &Names<'_>) -> Result<Hooks, HookError> {
    let operand_ends = find_tokens(names, OPERAND_ENDS)?;
    let [open_brace, close_brace, function, space, line_break, block_comment] = find_tokens(
        names,
        [
            "OpenBrace",
            "CloseBrace",
            "Function_",
            "WhiteSpaces",
            "LineTerminator",
            "MultiLineComment",
        ],
    )?;
    let lexer = LexerHooks::new(Braces::default)
        .predicate("this.IsStartOfFile()", |_, context| context.tokens.is_empty())
        .predicate("this.IsStrictMode()", |braces, _| braces.is_strict)
        .predicate("this.IsInTemplateString()", |braces, _| {
            braces.open.last().is_some_and(|brace| brace.is_template)
        })
        .predicate("this.IsRegexPossible()", move |_, context| {
            get_last_kind(context.tokens).is_none_or(|kind| !operand_ends.contains(&kind))
        })
        .action("this.ProcessOpenBrace()", |braces, _| braces.is_strict = braces.open_scope(false))
        .action("this.ProcessCloseBrace()", |braces, _| {
            braces.is_strict = braces.open.pop().is_some_and(|brace| brace.is_strict)
        })
        .action("this.ProcessTemplateOpenBrace()", |braces, _| _ = braces.open_scope(true))
        .action("this.ProcessTemplateCloseBrace()", |braces, _| _ = braces.open.pop())
        .action("this.ProcessStringLiteral()", move |braces, token| {
            if let [_, content @ .., _] = token.text()
                && content == b"use strict"
                && get_last_kind(token.tokens()).is_none_or(|kind| kind == open_brace)
            {
                *braces
                    .open
                    .last_mut()
                    .map_or(&mut braces.is_file_strict, |it| &mut it.is_strict) = true;
                braces.is_strict = true;
            }
        });

    let follows_line_break = move |input: Input<'_>| {
        let nearest = input.tokens.hidden_left(input.at).filter(|token| token.kind != space).last();
        nearest.is_some_and(|token| {
            let text = &input.source[std::ops::Range::from(token.range)];
            token.kind == line_break
                || token.kind == block_comment && phront_syntax::lines::has_line_break(text)
        })
    };
    let mut hooks = Hooks::new()
        .lexer(lexer)
        .predicate("this.lineTerminatorAhead()", follows_line_break)
        .predicate("!this.notLineTerminator()", follows_line_break)
        .predicate("this.closeBrace()", move |input| input.kind(0) == close_brace)
        .predicate("this.notOpenBraceAndNotFunction()", move |input| {
            ![open_brace, function].contains(&input.kind(0))
        });
    for word in ["static", "get", "set"] {
        hooks =
            hooks.predicate(&format!("this.n({word:?})"), |input| input.text(0) == word.as_bytes());
    }
    Ok(hooks)
}

fn get_last_kind(tokens: &TokenBuffer) -> Option<RawKind> {
    tokens.len().checked_sub(1).map(|last| tokens.kind(last))
}
