//! Hooks for `php`.

use phront_parser::hooks::{CurrentToken, HookError, Hooks, LexerHooks, Names};
use phront_parser::lex::LexContext;
use phront_syntax::Channel;

use super::find_tokens;

#[derive(Clone, Copy)]
enum RawTextElement {
    Script,
    Style,
}

#[derive(Default)]
struct Markup {
    /// The element whose start tag is open, if its content is not HTML.
    element: Option<RawTextElement>,
    is_language_attribute: bool,
    /// Inside `<script language="php">`.
    is_php_script: bool,
    /// Inside the `{$...}` of a string.
    is_interpolating: bool,
}

#[derive(Default)]
struct Heredoc {
    label: Vec<u8>,
}

pub fn bind_hooks(names: &Names<'_>) -> Result<Hooks, HookError> {
    Ok(Hooks::new()
        .lexer(create_markup_hooks(names)?)
        .lexer(create_statement_hooks(names)?)
        .lexer(create_heredoc_hooks(names)?))
}

/// Switches between HTML, PHP and the content of `<script>` and `<style>`.
fn create_markup_hooks(names: &Names<'_>) -> Result<LexerHooks<Markup>, HookError> {
    let [php, script, style, comment] =
        ["PHP", "SCRIPT", "STYLE", "SingleLineCommentMode"].map(|name| names.mode(name));
    let (php, script, style, comment) = (php?, script?, style?, comment?);
    let [close_tag, comment_close_tag, script_end, attribute, value] = find_tokens(
        names,
        [
            "PHPEnd",
            "PHPEndSingleLineComment",
            "HtmlScriptClose",
            "HtmlName",
            "HtmlDoubleQuoteString",
        ],
    )?;
    let skip_channel = names.channel("SkipChannel")?;
    Ok(LexerHooks::new(Markup::default)
        .predicate("this.HasAspTags()", |_, _| true)
        .predicate("this.HasPhpScriptTag()", |markup, _| markup.is_php_script)
        .predicate("this.IsCurlyDollar(1)", |_, context| get_next_byte(context) == Some(b'$'))
        .predicate("this.IsNewLineOrStart(-2)", |_, context| {
            matches!(context.source[..context.token.end - 1], [] | [.., b'\r' | b'\n'])
        })
        .action("this._scriptTag = true", |markup, _| markup.element = Some(RawTextElement::Script))
        .action("this._styleTag = true", |markup, _| markup.element = Some(RawTextElement::Style))
        .action("this.PushModeOnHtmlClose()", move |markup, token| match markup.element.take() {
            None => token.pop_mode(),
            Some(RawTextElement::Style) => token.set_mode(style),
            Some(RawTextElement::Script) => {
                token.set_mode(if markup.is_php_script { php } else { script })
            }
        })
        .action("this.SetInsideString()", |markup, _| markup.is_interpolating = true)
        .action("this.PopModeOnCurlyBracketClose()", move |markup, token| {
            if std::mem::take(&mut markup.is_interpolating) {
                token.channel = skip_channel;
                token.pop_mode();
            }
        })
        .on_token(move |markup, token| {
            if token.kind == attribute {
                markup.is_language_attribute = token.text() == b"language";
            } else if token.kind == value {
                markup.is_php_script |= markup.is_language_attribute && token.text() == b"php";
            } else if token.kind == close_tag || token.kind == comment_close_tag {
                (0..1 + usize::from(token.mode() == comment)).for_each(|_| token.pop_mode());
                markup.is_php_script &= token.text() != b"</script>";
                token.kind = if token.text() == b"</script>" { script_end } else { close_tag };
            }
        }))
}

/// Makes `?>` a semicolon, or hides it directly after a token that needs none.
fn create_statement_hooks(names: &Names<'_>) -> Result<LexerHooks<bool>, HookError> {
    let boundaries =
        find_tokens(names, ["SemiColon", "Colon", "OpenCurlyBracket", "CloseCurlyBracket"])?;
    let [close_tag, semicolon] = find_tokens(names, ["PHPEnd", "SemiColon"])?;
    let (php, skip_channel) = (names.mode("PHP")?, names.channel("SkipChannel")?);
    Ok(LexerHooks::new(|| false).on_token(move |follows_boundary, token| {
        if token.kind == close_tag && *follows_boundary {
            token.channel = skip_channel;
        } else if token.kind == close_tag {
            token.kind = semicolon;
        } else if token.mode() == php {
            *follows_boundary = boundaries.contains(&token.kind);
        }
    }))
}

/// Ends a heredoc at the line with its label. That line is a semicolon if it has one.
fn create_heredoc_hooks(names: &Names<'_>) -> Result<LexerHooks<Heredoc>, HookError> {
    let [heredoc_start, nowdoc_start, line, semicolon] =
        find_tokens(names, ["StartHereDoc", "StartNowDoc", "HereDocText", "SemiColon"])?;
    let process_token = move |heredoc: &mut Heredoc, token: &mut CurrentToken<'_>| {
        if token.kind == heredoc_start || token.kind == nowdoc_start {
            heredoc.label =
                token.text().iter().copied().filter(|byte| !b"< \t'".contains(byte)).collect();
        } else if token.kind == line {
            match token.text().trim_ascii().strip_prefix(&heredoc.label[..]) {
                Some(b";") => token.kind = semicolon,
                Some(b"") => token.channel = Channel::SKIPPED,
                _ => return,
            }
            token.pop_mode();
        }
    };
    Ok(LexerHooks::new(Heredoc::default)
        .predicate("this.ShouldPushHereDocMode(1)", |_, context| {
            matches!(get_next_byte(context), Some(b'\r' | b'\n'))
        })
        .on_token(process_token))
}

fn get_next_byte(context: &LexContext<'_>) -> Option<u8> {
    context.source.get(context.token.end).copied()
}
