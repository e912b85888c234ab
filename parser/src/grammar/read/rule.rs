//! Reads one rule, with its alternatives and elements.

use super::token::{Cursor, Token};
use super::{Result, arguments, code, dotted_name, named_action, option_value, options, text};
use crate::grammar::model::{
    Alternative, Atom, Command, Element, Name, Repeat, Rule, Setting, TargetCode,
};
use crate::grammar::{GrammarError, GrammarErrorKind};

/// How deep parentheses may nest. Every later pass recurses over them, and relies on this bound.
const MAX_DEPTH: usize = 64;

/// The context of an element in a grammar.
#[derive(Clone, Copy)]
struct Context {
    in_lexer_rule: bool,
    depth: usize,
}

pub(super) fn rule(cursor: &mut Cursor, mode: Option<Name>) -> Result<Rule> {
    let doc = cursor.doc();
    let mut fragment = false;
    while matches!(cursor.text(), "fragment" | "public" | "private" | "protected")
        && cursor.peek() == Token::Name
    {
        fragment |= cursor.name()?.text == "fragment";
    }
    let mut rule = Rule {
        name: cursor.expect(Token::Name, "a rule")?,
        doc,
        fragment,
        mode,
        options: Vec::new(),
        actions: Vec::new(),
        alternatives: Vec::new(),
    };
    signature(cursor, &mut rule)?;
    cursor.expect(Token::Colon, "`:`")?;
    let context = Context { in_lexer_rule: rule.is_lexer_rule(), depth: 0 };
    rule.alternatives = alternatives(cursor, context)?;
    cursor.expect(Token::Semicolon, "`|` or `;`")?;
    while cursor.at_word("catch") && cursor.peek() == Token::LeftBracket {
        let role = cursor.name()?;
        arguments(cursor)?;
        rule.actions.push(TargetCode { role, code: code(cursor)? });
    }
    if cursor.at_word("finally") && cursor.peek() == Token::LeftBrace {
        rule.actions.push(TargetCode { role: cursor.name()?, code: code(cursor)? });
    }
    Ok(rule)
}

/// Everything between a rule's name and its colon.
fn signature(cursor: &mut Cursor, rule: &mut Rule) -> Result<()> {
    if cursor.token == Token::LeftBracket {
        let start = cursor.start();
        let code = arguments(cursor)?;
        let role = Name { text: "arguments".into(), span: cursor.span_from(start) };
        rule.actions.push(TargetCode { role, code });
    }
    loop {
        if cursor.at_word("returns") || cursor.at_word("locals") {
            rule.actions.push(TargetCode { role: cursor.name()?, code: arguments(cursor)? });
        } else if cursor.at_word("throws") {
            let role = cursor.name()?;
            let mut code = dotted_name(cursor)?.text.to_string();
            while cursor.eat(Token::Comma)? {
                code.extend([", ", &dotted_name(cursor)?.text]);
            }
            rule.actions.push(TargetCode { role, code });
        } else if cursor.eat_section("options")? {
            options(cursor, &mut rule.options)?;
        } else if cursor.token == Token::At {
            rule.actions.push(named_action(cursor)?);
        } else {
            return Ok(());
        }
    }
}

fn alternatives(cursor: &mut Cursor, context: Context) -> Result<Vec<Alternative>> {
    let mut alternatives = vec![alternative(cursor, context, None)?];
    while cursor.token == Token::Bar {
        let doc = cursor.doc();
        cursor.advance()?;
        alternatives.push(alternative(cursor, context, doc)?);
    }
    Ok(alternatives)
}

fn alternative(cursor: &mut Cursor, context: Context, doc: Option<String>) -> Result<Alternative> {
    let start = cursor.start();
    // A comment before a `|` belongs to the alternative after it, even if this one is empty.
    let doc = cursor.doc().filter(|_| cursor.token != Token::Bar).or(doc);
    let options = element_options(cursor)?;
    let mut elements = Vec::new();
    while matches!(
        cursor.token,
        Token::Name
            | Token::Literal
            | Token::LeftBracket
            | Token::LeftBrace
            | Token::LeftParen
            | Token::Dot
            | Token::Tilde
    ) {
        elements.push(element(cursor, context)?);
    }
    let mut commands = Vec::new();
    if context.in_lexer_rule && cursor.eat(Token::Arrow)? {
        commands.push(command(cursor)?);
        while cursor.eat(Token::Comma)? {
            commands.push(command(cursor)?);
        }
    }
    let may_have_label = !context.in_lexer_rule && context.depth == 0;
    let label =
        if may_have_label && cursor.eat(Token::Hash)? { Some(cursor.name()?) } else { None };
    Ok(Alternative { doc, options, elements, label, commands, span: cursor.span_from(start) })
}

fn command(cursor: &mut Cursor) -> Result<Command> {
    let name = cursor.expect(Token::Name, "a lexer command")?;
    let mut argument = None;
    if cursor.eat(Token::LeftParen)? {
        let token = if cursor.token == Token::Number { Token::Number } else { Token::Name };
        argument = Some(cursor.expect(token, "a name or a number")?);
        cursor.expect(Token::RightParen, "`)`")?;
    }
    Ok(Command { name, argument })
}

fn element(cursor: &mut Cursor, context: Context) -> Result<Element> {
    let (mut label, mut list_label) = (None, false);
    if cursor.token == Token::Name && matches!(cursor.peek(), Token::Assign | Token::PlusAssign) {
        label = Some(cursor.name()?);
        list_label = cursor.token == Token::PlusAssign;
        cursor.advance()?;
    }
    let element = bare_element(cursor, context, atom)?;
    let repeat = match cursor.token {
        Token::Question => Repeat::Optional,
        Token::Star => Repeat::ZeroOrMore,
        Token::Plus => Repeat::OneOrMore,
        _ => Repeat::Once,
    };
    let mut greedy = true;
    if repeat != Repeat::Once {
        cursor.advance()?;
        greedy = !cursor.eat(Token::Question)?;
    }
    Ok(Element { label, list_label, repeat, greedy, ..element })
}

/// What `read_atom` reads, with its options.
fn bare_element(
    cursor: &mut Cursor,
    context: Context,
    read_atom: fn(&mut Cursor, Context) -> Result<Atom>,
) -> Result<Element> {
    let start = cursor.start();
    let atom = read_atom(cursor, context)?;
    let span = cursor.span_from(start);
    let options = element_options(cursor)?;
    let repeat = Repeat::Once;
    Ok(Element { label: None, list_label: false, atom, options, repeat, greedy: true, span })
}

fn atom(cursor: &mut Cursor, context: Context) -> Result<Atom> {
    Ok(match cursor.token {
        Token::LeftParen => block(cursor, context)?,
        Token::Dot => {
            cursor.advance()?;
            Atom::Wildcard
        }
        Token::LeftBrace => {
            let code = code(cursor)?;
            if cursor.eat(Token::Question)? {
                Atom::Predicate(code.into())
            } else {
                Atom::Action(code)
            }
        }
        Token::Tilde => {
            cursor.advance()?;
            let parenthesised = cursor.eat(Token::LeftParen)?;
            let mut members = vec![bare_element(cursor, context, terminal)?];
            if parenthesised {
                while cursor.eat(Token::Bar)? {
                    members.push(bare_element(cursor, context, terminal)?);
                }
                cursor.expect(Token::RightParen, "`|` or `)`")?;
            }
            Atom::Not(members)
        }
        Token::Name if !cursor.text().starts_with(char::is_uppercase) => {
            let name = cursor.name()?.text;
            let has_arguments = !context.in_lexer_rule && cursor.token == Token::LeftBracket;
            Atom::Rule { name, arguments: has_arguments.then(|| arguments(cursor)).transpose()? }
        }
        _ => terminal(cursor, context)?,
    })
}

fn block(cursor: &mut Cursor, context: Context) -> Result<Atom> {
    if context.depth == MAX_DEPTH {
        return Err(cursor.error(GrammarErrorKind::TooDeep { limit: MAX_DEPTH }));
    }
    cursor.advance()?;
    // ANTLR 4 still reads `( options { } : ... )`, but has no option for a block.
    if cursor.eat_section("options")? {
        options(cursor, &mut Vec::new())?;
        cursor.expect(Token::Colon, "`:`")?;
    } else {
        cursor.eat(Token::Colon)?;
    }
    let alternatives = alternatives(cursor, Context { depth: context.depth + 1, ..context })?;
    cursor.expect(Token::RightParen, "`|` or `)`")?;
    Ok(Atom::Block(alternatives))
}

/// A token name, a literal, a range or a set: whatever may follow `~`.
fn terminal(cursor: &mut Cursor, context: Context) -> Result<Atom> {
    let start = cursor.start();
    let atom = match cursor.token {
        Token::Name if cursor.text().starts_with(char::is_uppercase) => {
            Ok(Atom::Token(cursor.name()?.text))
        }
        Token::LeftBracket if context.in_lexer_rule => {
            let inside =
                cursor.enclosed("set", "]", |rest| text::find_on_line(rest.as_bytes(), b']'))?;
            text::char_set(inside).map(Atom::CharSet)
        }
        Token::Literal => {
            let first = literal(cursor)?;
            if context.in_lexer_rule && cursor.eat(Token::DotDot)? {
                text::range(&first, &literal(cursor)?).map(|range| Atom::CharSet(vec![range]))
            } else {
                Ok(Atom::Literal(first))
            }
        }
        _ if context.in_lexer_rule => return Err(cursor.unexpected("a literal or a set")),
        _ => return Err(cursor.unexpected("a token or a literal")),
    };
    atom.map_err(|kind| GrammarError { kind, span: cursor.span_from(start) })
}

fn literal(cursor: &mut Cursor) -> Result<Vec<u32>> {
    let Name { text, span } = cursor.expect(Token::Literal, "a literal")?;
    text::literal(&text).map_err(|kind| GrammarError { kind, span })
}

/// `<key, key = value>`, if it is there.
fn element_options(cursor: &mut Cursor) -> Result<Vec<Setting>> {
    let mut options = Vec::new();
    if cursor.eat(Token::Less)? {
        while cursor.token == Token::Name {
            let key = dotted_name(cursor)?;
            let value = if cursor.eat(Token::Assign)? { option_value(cursor)? } else { "".into() };
            options.push(Setting { key, value });
            if !cursor.eat(Token::Comma)? {
                break;
            }
        }
        cursor.expect(Token::Greater, "`,` or `>`")?;
    }
    Ok(options)
}
