//! Turns the commands after `->` into the action of a token rule.

use phront_syntax::{Channel, RawKind};

use super::Names;
use crate::grammar::model::{Command, Name};
use crate::grammar::tokens::kind_of_type;
use crate::grammar::{GrammarError, GrammarErrorKind};
use crate::lex::tables::{Action, HookCall, ModeChange};

/// The action of a rule whose own token is `kind`. Of `skip`, `more` and `type`, the last counts.
pub(super) fn action(
    kind: RawKind,
    commands: &[Command],
    names: &Names,
) -> Result<Action, GrammarError> {
    let mut action = Action {
        kind,
        channel: None,
        more: false,
        modes: Vec::new().into(),
        hooks: HookCall::NoHook,
    };
    let mut skip = false;
    for Command { name, argument } in commands {
        // ANTLR takes a command's first letter in either case.
        let mut command = name.text.to_string();
        command.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        match (command.as_str(), argument) {
            ("skip", None) => (skip, action.more) = (true, false),
            ("more", None) => (skip, action.more) = (false, true),
            ("type", Some(token)) => {
                (skip, action.more) = (false, false);
                let numbered = |number| kind_of_type(number).filter(|&kind| names.tokens.has(kind));
                let kind = token.text.parse().map_or(names.tokens.named(&token.text), numbered);
                action.kind = kind.ok_or_else(|| unknown("token", token))?;
            }
            ("channel", Some(channel)) => action.channel = Some(names.channel(channel)?),
            ("mode", Some(mode)) => action.modes.to_mut().push(ModeChange::Set(names.mode(mode)?)),
            ("pushMode", Some(mode)) => {
                action.modes.to_mut().push(ModeChange::Push(names.mode(mode)?))
            }
            ("popMode", None) => action.modes.to_mut().push(ModeChange::Pop),
            _ => {
                let kind = GrammarErrorKind::InvalidCommand { name: name.text.clone() };
                return Err(GrammarError { kind, span: name.span });
            }
        }
    }
    if skip {
        action.channel = Some(Channel::SKIPPED);
    }
    Ok(action)
}

impl Names<'_> {
    fn channel(&self, name: &Name) -> Result<Channel, GrammarError> {
        let number = self.channels.iter().position(|own| *own == name.text);
        let number = number.or(name.text.parse().ok()).and_then(|number| number.try_into().ok());
        let channel = number.map(Channel).filter(|&channel| channel != Channel::SKIPPED);
        channel.ok_or_else(|| unknown("channel", name))
    }

    fn mode(&self, name: &Name) -> Result<u32, GrammarError> {
        let numbered = name.text.parse().ok().filter(|&number| number < self.modes.len());
        let number = self.modes.get_index_of(&name.text).or(numbered);
        number.map(|number| number as u32).ok_or_else(|| unknown("mode", name))
    }
}

fn unknown(what: &'static str, name: &Name) -> GrammarError {
    let kind = GrammarErrorKind::UnknownArgument { what, name: name.text.clone() };
    GrammarError { kind, span: name.span }
}
