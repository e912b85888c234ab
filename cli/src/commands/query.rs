//! The flags that say what `search` and `rewrite` look for: a pattern with constraints, or rule files.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use phront::ParseOptions;
use phront::search::{Constraint, Pattern, PatternError, PatternOptions, parse_kinds};

use crate::discover::FileArgs;
use crate::input::Input;
use crate::status::Error;

/// Turns the constraint on a related node into one on the match.
type RelateFn = fn(Constraint) -> Constraint;

#[derive(Args)]
#[command(
    next_help_heading = "Matching",
    after_help = "A CONDITION is a pattern, or one of: kind=KIND, regex=REGEX, value=PHP, constant, pure."
)]
pub struct QueryArgs {
    /// A YAML rule file, instead of the pattern and the replacement. Can be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all =
        ["exact", "selector", "captures", "excluded_captures", "inside", "not_inside", "has", "not_has"])]
    pub rules: Vec<PathBuf>,
    /// Do not ignore redundant parentheses, the style of quotes, and array() versus []
    #[arg(long)]
    exact: bool,
    /// Match only the pattern's first node of this kind; the rest is context
    #[arg(long, value_name = "KIND")]
    selector: Option<String>,
    /// The capture NAME must satisfy CONDITION, as in A:kind=StringLiteral
    #[arg(long = "where", value_name = "NAME:CONDITION")]
    captures: Vec<String>,
    /// The capture NAME must not satisfy CONDITION
    #[arg(long = "where-not", value_name = "NAME:CONDITION")]
    excluded_captures: Vec<String>,
    /// Some node around the match must satisfy CONDITION
    #[arg(long, value_name = "CONDITION")]
    inside: Vec<String>,
    /// No node around the match may satisfy CONDITION
    #[arg(long, value_name = "CONDITION")]
    not_inside: Vec<String>,
    /// Some node in the match must satisfy CONDITION
    #[arg(long, value_name = "CONDITION")]
    has: Vec<String>,
    /// No node in the match may satisfy CONDITION
    #[arg(long, value_name = "CONDITION")]
    not_has: Vec<String>,
}

impl QueryArgs {
    /// With `--rules`, moves the `positionals` that precede the paths to the paths.
    pub fn resolve_paths<const N: usize>(
        &self,
        positionals: [&mut Option<OsString>; N],
        files: &mut FileArgs,
    ) -> Result<(), Error> {
        if !self.rules.is_empty() {
            files
                .paths
                .splice(..0, positionals.into_iter().filter_map(Option::take).map(Input::from));
        }
        match files.paths.is_empty() {
            true => {
                Err(Error::Usage("the argument <PATH> is required; `-` is standard input".into()))
            }
            false => Ok(()),
        }
    }

    /// Compiles `text` with the constraints of the flags.
    pub fn compile_pattern(&self, text: &OsStr, options: &ParseOptions) -> Result<Pattern, Error> {
        let text = text.as_encoded_bytes();
        let selector = self.selector.as_deref().map(parse_selector).transpose()?;
        let mut pattern =
            Pattern::with_options(text, options, PatternOptions { exact: self.exact, selector })
                .map_err(|cause| Error::from_pattern("pattern", text, cause))?;
        for (arguments, is_negated) in [(&self.captures, false), (&self.excluded_captures, true)] {
            for argument in arguments {
                let (name, condition) = argument.split_once(':').ok_or_else(|| {
                    Error::Usage(format!(
                        "expected NAME:CONDITION, as in A:kind=StringLiteral; found `{argument}`"
                    ))
                })?;
                let constraint = parse_condition(condition, options)?;
                let constraint = if is_negated { !constraint } else { constraint };
                pattern = (pattern
                    .with_capture_constraint(name.trim_start_matches('$'), constraint))
                .map_err(|cause| Error::from_pattern("constraint", argument.as_bytes(), cause))?;
            }
        }
        let relations: [(_, RelateFn); 4] = [
            (&self.inside, Constraint::inside),
            (&self.not_inside, |it| !Constraint::inside(it)),
            (&self.has, Constraint::has),
            (&self.not_has, |it| !Constraint::has(it)),
        ];
        for (conditions, relate) in relations {
            for condition in conditions {
                pattern = pattern.with_constraint(relate(parse_condition(condition, options)?));
            }
        }
        Ok(pattern)
    }
}

fn parse_selector(name: &str) -> Result<phront::SyntaxKind, Error> {
    let kind = parse_kinds(name).and_then(|kinds| match kinds[..] {
        [kind] => Ok(kind),
        _ => Err(PatternError::UnknownKind { name: name.into() }),
    });
    kind.map_err(|cause| Error::from_pattern("selector", name.as_bytes(), cause))
}

fn parse_condition(text: &str, options: &ParseOptions) -> Result<Constraint, Error> {
    let constraint = match (text, text.split_once('=')) {
        ("constant", _) => Ok(Constraint::constant()),
        ("pure", _) => Ok(Constraint::side_effect_free()),
        (_, Some(("kind", name))) => parse_kinds(name).map(Constraint::kinds),
        (_, Some(("regex", regex))) => Constraint::regex(regex),
        (_, Some(("value", code))) => Constraint::value_of(code, options),
        (_, Some((key, _)))
            if key != "pattern"
                && !key.is_empty()
                && key.bytes().all(|it| it.is_ascii_lowercase())
                && !text[key.len()..].starts_with("==") =>
        {
            return Err(Error::Usage(format!(
                "unknown condition `{key}=`; expected kind=, regex=, value= or pattern="
            )));
        }
        (_, Some(("pattern", code))) | (code, _) => {
            Pattern::new(code, options).map(Constraint::pattern)
        }
    };
    constraint.map_err(|cause| Error::from_pattern("condition", text.as_bytes(), cause))
}
