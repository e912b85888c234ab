//! Reads the text of a `.g4` file into its [model](super::model).

mod rule;
#[cfg(test)]
mod tests;
mod text;
mod token;

use phront_syntax::MAX_SOURCE_LEN;
use smol_str::{SmolStr, format_smolstr};

pub(super) use self::text::literal;
use self::token::{Cursor, Token};
use super::model::{FileKind, GrammarFile, Name, Setting, Span, TargetCode, literal_text};
use super::{GrammarError, GrammarErrorKind};

type Result<T> = std::result::Result<T, GrammarError>;

/// Reads one grammar file, and stops at the first error in its notation.
///
/// `file` is the number that its spans will carry. No name is resolved yet.
pub fn read(text: &str, file: u32) -> std::result::Result<GrammarFile, GrammarError> {
    if text.len() > MAX_SOURCE_LEN {
        let kind = GrammarErrorKind::FileTooLarge { limit: MAX_SOURCE_LEN };
        return Err(GrammarError { kind, span: Span { file, ..Span::default() } });
    }
    let cursor = &mut Cursor::new(text, file)?;
    let mut grammar = header(cursor)?;
    while prequel(cursor, &mut grammar)? {}
    let mut mode = None;
    while cursor.token != Token::End {
        if cursor.at_word("mode") && cursor.peek() == Token::Name {
            cursor.advance()?;
            mode = Some(cursor.name()?).filter(|name| name.text != "DEFAULT_MODE");
            cursor.expect(Token::Semicolon, "`;`")?;
        } else {
            grammar.rules.push(rule::rule(cursor, mode.clone())?);
        }
    }
    Ok(grammar)
}

fn header(cursor: &mut Cursor) -> Result<GrammarFile> {
    let kind = if cursor.eat_word("lexer")? {
        FileKind::Lexer
    } else if cursor.eat_word("parser")? {
        FileKind::Parser
    } else {
        FileKind::Combined
    };
    if !cursor.eat_word("grammar")? {
        return Err(cursor.unexpected("`grammar`"));
    }
    let name = cursor.name()?;
    cursor.expect(Token::Semicolon, "`;`")?;
    Ok(GrammarFile {
        kind,
        name,
        options: Vec::new(),
        imports: Vec::new(),
        tokens: Vec::new(),
        channels: Vec::new(),
        actions: Vec::new(),
        rules: Vec::new(),
    })
}

/// Reads one of the sections that come before the rules, if there is one.
fn prequel(cursor: &mut Cursor, grammar: &mut GrammarFile) -> Result<bool> {
    if cursor.eat_section("options")? {
        options(cursor, &mut grammar.options)?;
    } else if cursor.eat_section("tokens")? {
        names(cursor, &mut grammar.tokens)?;
    } else if cursor.eat_section("channels")? {
        names(cursor, &mut grammar.channels)?;
    } else if cursor.token == Token::At {
        grammar.actions.push(named_action(cursor)?);
    } else if cursor.at_word("import") && cursor.peek() == Token::Name {
        cursor.advance()?;
        loop {
            let name = cursor.name()?;
            // In `import Alias = Grammar;` the alias has no effect.
            grammar.imports.push(if cursor.eat(Token::Assign)? { cursor.name()? } else { name });
            if !cursor.eat(Token::Comma)? {
                break;
            }
        }
        cursor.expect(Token::Semicolon, "`,` or `;`")?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// The rest of `tokens {` or `channels {`.
fn names(cursor: &mut Cursor, names: &mut Vec<Name>) -> Result<()> {
    while cursor.token == Token::Name {
        names.push(cursor.name()?);
        if !cursor.eat(Token::Comma)? {
            break;
        }
    }
    cursor.expect(Token::RightBrace, "`,` or `}`").map(drop)
}

/// The rest of `options {`.
fn options(cursor: &mut Cursor, options: &mut Vec<Setting>) -> Result<()> {
    while !cursor.eat(Token::RightBrace)? {
        let key = cursor.expect(Token::Name, "an option or `}`")?;
        cursor.expect(Token::Assign, "`=`")?;
        options.push(Setting { key, value: option_value(cursor)? });
        cursor.expect(Token::Semicolon, "`;`")?;
    }
    Ok(())
}

fn option_value(cursor: &mut Cursor) -> Result<SmolStr> {
    match cursor.token {
        Token::Name => Ok(dotted_name(cursor)?.text),
        Token::LeftBrace => Ok(code(cursor)?.into()),
        Token::Literal => {
            let points = text::literal(cursor.text()).or_else(|kind| match kind {
                GrammarErrorKind::EmptyLiteral => Ok(Vec::new()),
                _ => Err(cursor.error(kind)),
            })?;
            cursor.advance()?;
            Ok(literal_text(&points))
        }
        _ => Ok(cursor.expect(Token::Number, "the option's value")?.text),
    }
}

fn dotted_name(cursor: &mut Cursor) -> Result<Name> {
    let start = cursor.start();
    let mut text = cursor.name()?.text.to_string();
    while cursor.eat(Token::Dot)? {
        text.extend([".", &cursor.name()?.text]);
    }
    Ok(Name { text: text.into(), span: cursor.span_from(start) })
}

/// `@name { }` or `@scope::name { }`.
fn named_action(cursor: &mut Cursor) -> Result<TargetCode> {
    let start = cursor.start();
    cursor.advance()?;
    let mut text = cursor.name()?.text;
    if cursor.eat(Token::ColonColon)? {
        text = format_smolstr!("{text}::{}", cursor.name()?.text);
    }
    let role = Name { text, span: cursor.span_from(start) };
    Ok(TargetCode { role, code: code(cursor)? })
}

/// `{ code }`
fn code(cursor: &mut Cursor) -> Result<String> {
    if cursor.token != Token::LeftBrace {
        return Err(cursor.unexpected("`{`"));
    }
    cursor.enclosed("`{`", "}", |rest| text::find_code_end(rest, b'{', b'}')).map(tidy_code)
}

/// `[ code ]`
fn arguments(cursor: &mut Cursor) -> Result<String> {
    if cursor.token != Token::LeftBracket {
        return Err(cursor.unexpected("`[`"));
    }
    cursor.enclosed("`[`", "]", |rest| text::find_code_end(rest, b'[', b']')).map(tidy_code)
}

/// Code is bound by its text, which must not depend on the file's line ends.
fn tidy_code(code: &str) -> String {
    code.trim().replace("\r\n", "\n").replace('\r', "\n")
}
