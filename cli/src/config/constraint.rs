//! Composer's version constraints, evaluated on PHP's minor versions.

use std::ops::RangeInclusive;

use phront::PhpVersion;

/// Major, minor, patch and build number. Omitted components are 0.
type Version = [u64; 4];

/// The value that Composer assigns to the `x` of a branch version such as `8.1.x-dev`.
const BRANCH_COMPONENT: u64 = 9_999_999;

/// Longer operators precede their prefixes.
const OPERATORS: [&str; 10] = [">=", "<=", "<>", "!=", "==", ">", "<", "=", "^", "~"];

const PRERELEASE_NAMES: [&str; 6] = ["dev", "alpha", "a", "beta", "b", "rc"];
const RELEASE_NAMES: [&str; 4] = ["stable", "patch", "pl", "p"];

/// Why a constraint yields no version range.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConstraintError {
    #[error(
        "`{constraint}` is not a version or a Composer constraint, such as `8.2` or `^7.4 || ^8.0`"
    )]
    Syntax { constraint: String },
    #[error(
        "no supported PHP version ({} to {}) satisfies `{constraint}`",
        PhpVersion::OLDEST,
        PhpVersion::NEWEST
    )]
    Unsatisfiable { constraint: String },
}

/// Returns the oldest and the newest minor version that has a release satisfying `constraint`.
pub fn resolve_constraint(constraint: &str) -> Result<RangeInclusive<PhpVersion>, ConstraintError> {
    let text = constraint.to_ascii_lowercase().replace("||", "|");
    let alternatives: Option<Vec<_>> = text.split('|').map(parse_conjunction).collect();
    let alternatives =
        alternatives.ok_or_else(|| ConstraintError::Syntax { constraint: constraint.into() })?;
    let mut versions = (PhpVersion::ALL.iter().copied())
        .filter(|&version| alternatives.iter().any(|set| set.contains_release_of(version)));
    let oldest = versions
        .next()
        .ok_or_else(|| ConstraintError::Unsatisfiable { constraint: constraint.into() })?;
    Ok(oldest..=versions.next_back().unwrap_or(oldest))
}

/// The versions in `start..end` that are not in `excluded`.
struct VersionSet {
    start: Version,
    end: Version,
    /// Sorted, once parsing is complete.
    excluded: Vec<Version>,
}

impl VersionSet {
    fn restrict_start(&mut self, start: Version) {
        self.start = self.start.max(start);
    }

    fn restrict_end(&mut self, end: Version) {
        self.end = self.end.min(end);
    }

    fn contains_release_of(&self, php_version: PhpVersion) -> bool {
        let minor = parse_version(php_version.as_str()).expect("it has the form X.Y").components;
        let mut release = minor.max(self.start);
        if release[3] > 0 {
            release = increment(release, 2);
        }
        while self.excluded.binary_search(&release).is_ok() {
            release = increment(release, 2);
        }
        release < self.end.min(increment(minor, 1))
    }

    /// Intersects the set with one term. Returns `None` for a syntax error.
    fn apply_term(&mut self, operator: &str, operand: &str) -> Option<()> {
        // A branch is no release.
        if operand.starts_with("dev-") {
            self.restrict_end([0; 4]);
            return Some(());
        }
        let ParsedVersion { components: version, len, has_wildcard, is_prerelease } =
            parse_version(operand)?;
        if has_wildcard {
            if let Some(last_index) = len.checked_sub(1) {
                self.restrict_start(version);
                self.restrict_end(increment(version, last_index));
            }
            return operator.is_empty().then_some(());
        }
        // The first release after a pre-release of `version` is `version` itself.
        let successor = if is_prerelease { version } else { increment(version, 3) };
        match operator {
            ">=" => self.restrict_start(version),
            ">" => self.restrict_start(successor),
            "<=" => self.restrict_end(successor),
            "<" => self.restrict_end(version),
            "!=" | "<>" => self.excluded.extend((!is_prerelease).then_some(version)),
            _ => {
                // A caret also fixes the minor version of 0.x, which no PHP version matches.
                let last_fixed_index = match operator {
                    "^" => 0,
                    "~" => len.saturating_sub(2),
                    _ => 3,
                };
                self.restrict_start(version);
                self.restrict_end(increment(version, last_fixed_index));
            }
        }
        Some(())
    }

    /// Intersects the set with `first - last`. If `last` has no patch number, it is a wildcard.
    fn apply_hyphen_range(&mut self, first: &str, last: &str) -> Option<()> {
        self.apply_term(">=", first)?;
        match parse_version(last)? {
            ParsedVersion { components, len: len @ (1 | 2), has_wildcard: false, .. } => {
                self.restrict_end(increment(components, len - 1));
                Some(())
            }
            _ => self.apply_term("<=", last),
        }
    }
}

/// Parses terms that are separated by commas or whitespace, and intersects them.
fn parse_conjunction(text: &str) -> Option<VersionSet> {
    let mut set = VersionSet { start: [0; 4], end: [u64::MAX; 4], excluded: Vec::new() };
    for group in text.split(',') {
        let mut words = group.split_whitespace().peekable();
        words.peek()?;
        while let Some(word) = words.next() {
            let operator = OPERATORS.into_iter().find(|it| word.starts_with(it)).unwrap_or("");
            let operand = if word == operator { words.next()? } else { &word[operator.len()..] };
            if operator.is_empty() && words.next_if_eq(&"-").is_some() {
                set.apply_hyphen_range(operand, words.next()?)?;
            } else {
                set.apply_term(operator, operand)?;
            }
            // An inline alias does not change which version is installed.
            if words.next_if_eq(&"as").is_some() {
                words.next()?;
            }
        }
    }
    set.excluded.sort_unstable();
    Some(set)
}

struct ParsedVersion {
    components: Version,
    /// The number of numeric components in the text.
    len: usize,
    has_wildcard: bool,
    is_prerelease: bool,
}

/// Parses a lower-case version such as `v8.1`, `8.*`, `8.1.0-rc2+build` or `8.1@dev`.
fn parse_version(text: &str) -> Option<ParsedVersion> {
    let text = match text.split_once('@') {
        None => text,
        Some((_, flag)) if !["stable", "rc", "beta", "alpha", "dev"].contains(&flag) => {
            return None;
        }
        Some(("", _)) => "*",
        Some((text, _)) => text,
    };
    let text = text.split_once('+').map_or(text, |(text, _build_metadata)| text);
    let text = text.strip_prefix('v').unwrap_or(text);
    let numeric =
        &text[..text.find(|c| !matches!(c, '0'..='9' | '.' | '*' | 'x')).unwrap_or(text.len())];
    let suffix = &text[numeric.len()..];
    let numeric = if suffix.is_empty() { numeric } else { numeric.trim_end_matches('.') };

    let (mut components, mut len, mut has_wildcard) = ([0; 4], 0, false);
    for part in numeric.split('.') {
        match part {
            "*" | "x" => has_wildcard = true,
            _ if has_wildcard => return None,
            _ => {
                *components.get_mut(len)? = part.parse::<u32>().ok()?.into();
                len += 1;
            }
        }
    }
    let is_prerelease = parse_stability_suffix(suffix)?;
    if has_wildcard && !suffix.is_empty() {
        (suffix == "-dev" && (1..3).contains(&len)).then_some(())?;
        components[len..3].fill(BRANCH_COMPONENT);
        (len, has_wildcard) = (len + 1, false);
    }
    Some(ParsedVersion { components, len, has_wildcard, is_prerelease })
}

/// Returns whether `suffix`, such as `-beta.2` or `p1`, denotes a pre-release.
fn parse_stability_suffix(suffix: &str) -> Option<bool> {
    if suffix.is_empty() {
        return Some(false);
    }
    let mut names = suffix.split(|c: char| c.is_ascii_digit() || ".-_".contains(c));
    let name = names.find(|name| !name.is_empty())?;
    let is_prerelease = PRERELEASE_NAMES.contains(&name);
    let is_valid = (is_prerelease || RELEASE_NAMES.contains(&name))
        && names.all(|name| matches!(name, "" | "dev"));
    is_valid.then_some(is_prerelease)
}

/// Adds 1 to the component at `index`, and sets the following components to 0.
fn increment(mut version: Version, index: usize) -> Version {
    version[index] += 1;
    version[index + 1..].fill(0);
    version
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constraints_resolve_to_their_oldest_and_newest_version() {
        let newest = PhpVersion::NEWEST.as_str();
        for (constraint, oldest, newest) in [
            ("7.4", "7.4", "7.4"),
            ("8", "8.0", "8.0"),
            ("==V7.4.33", "7.4", "7.4"),
            ("=7.4.3.0", "7.4", "7.4"),
            ("^7.3", "7.3", "7.4"),
            ("^5.3.9", "5.3", "5.6"),
            ("^7", "7.0", "7.4"),
            ("~7", "7.0", "7.4"),
            ("~7.1", "7.1", "7.4"),
            ("~7.1.3", "7.1", "7.1"),
            ("~8.1.0 || ~8.2.0", "8.1", "8.2"),
            ("^5.6|^7.0", "5.6", "7.4"),
            ("^7.4 || ^9.0", "7.4", "7.4"),
            ("*", "5.2", newest),
            ("v*.*", "5.2", newest),
            ("@stable", "5.2", newest),
            ("7.*", "7.0", "7.4"),
            ("7.X.x", "7.0", "7.4"),
            ("7.2.*@dev", "7.2", "7.2"),
            (">=4.3", "5.2", newest),
            (">=7.3", "7.3", newest),
            (">7.3", "7.3", newest),
            (">= 7.1.3, < 8", "7.1", "7.4"),
            (" >=7.1\t<8.1.0 ", "7.1", "8.0"),
            (">=7.1,<8.1.1", "7.1", "8.1"),
            (">=7.1 <=8.1", "7.1", "8.1"),
            (">7.3.5 <7.3.6 || 8.0.*", "8.0", "8.0"),
            ("7.1 - 8.1", "7.1", "8.1"),
            ("5.6 - 7", "5.6", "7.4"),
            ("7.1.3 - 8.0.0, !=7.2.0", "7.1", "8.0"),
            ("7.1.3 - 8.0.0 != 8.0.0", "7.1", "7.4"),
            ("^7.4 <>7.4.0 !=7.4.1", "7.4", "7.4"),
            ("^7.4@RC", "7.4", "7.4"),
            (">=7.4.0-dev <8.1-dev", "7.4", "8.0"),
            (">=7.4 <=8.0.0-beta.2", "7.4", "7.4"),
            ("8.1.0RC1", "8.1", "8.1"),
            ("7.4.3-p1+ubuntu", "7.4", "7.4"),
            ("8.1.x-dev", "8.1", "8.1"),
            ("dev-master || 7.4.0 as 8.0.0", "7.4", "7.4"),
        ] {
            let expected = oldest.parse().unwrap()..=newest.parse().unwrap();
            assert_eq!(resolve_constraint(constraint), Ok(expected), "{constraint}");
        }
    }

    #[test]
    fn malformed_constraints_are_errors() {
        let constraints = "; ;^;>=;7.;.7;7..4;7.4.0.0.0;seven;^7.4 ||;|| ^7.4;7.4,;~>7.4;>=7.*;\
            7.*.1;7.4 -;7.1-7.4;7.4@new;7.4-final;7.4é;99999999999999999999;^7 && ^8";
        for constraint in constraints.split(';') {
            let expected = ConstraintError::Syntax { constraint: constraint.into() };
            assert_eq!(resolve_constraint(constraint), Err(expected));
        }
    }

    #[test]
    fn constraints_without_a_supported_version_are_errors() {
        for constraint in ["^99", "<5.2", "6.*", "7.5", "^7 ^8", "7.4.1 !=7.4.1", "dev-main"] {
            let expected = ConstraintError::Unsatisfiable { constraint: constraint.into() };
            assert_eq!(resolve_constraint(constraint), Err(expected));
        }
    }
}
