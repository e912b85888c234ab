//! Converts the code of a predicate or an action to the name of its hook.

/// Returns the name of the action `{code}`.
pub(crate) fn trim_action(code: &str) -> &str {
    code.trim().trim_end_matches(';').trim_end()
}

/// Returns `code`, trimmed and without the negations that apply to all of it, and whether their
/// count is even.
pub(crate) fn strip_negation(code: &str) -> (&str, bool) {
    let code = code.trim();
    let (mut rest, mut is_even) = (code, true);
    while let Some(operand) = strip_not_operator(rest) {
        (rest, is_even) = (operand.trim_start(), !is_even);
    }
    if is_single_operand(rest) { (rest, is_even) } else { (code, true) }
}

/// Returns `code` without its leading `!`, or the `not` of ANTLR's Python target.
fn strip_not_operator(code: &str) -> Option<&str> {
    let after_keyword =
        code.strip_prefix("not").filter(|rest| rest.starts_with(char::is_whitespace));
    code.strip_prefix('!').or(after_keyword)
}

pub(crate) fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Whether `code` has only names and member accesses outside its brackets.
fn is_single_operand(code: &str) -> bool {
    let (mut depth, mut characters) = (0_usize, code.chars().peekable());
    while let Some(character) = characters.next() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => depth -= 1,
            '"' | '\'' => {
                while let Some(inner) = characters.next().filter(|&inner| inner != character) {
                    characters.next_if(|_| inner == '\\');
                }
            }
            _ if depth > 0 || is_name_character(character) => {}
            '.' | '$' => {}
            '-' if characters.next_if_eq(&'>').is_some() => {}
            ':' if characters.next_if_eq(&':').is_some() => {}
            // Whitespace may precede an argument list or a member, but not another operand.
            _ if character.is_whitespace()
                && characters.peek().is_some_and(|next| !is_name_character(*next)) => {}
            _ => return false,
        }
    }
    depth == 0 && !code.is_empty()
}
