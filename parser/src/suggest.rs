//! Suggests a name for a misspelt one.

use smol_str::SmolStr;

/// Returns the candidate that is most similar to `name`, if at most a third of `name` differs.
/// Letter case does not count.
pub(crate) fn find_similar_name<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<SmolStr> {
    const MAX_NAME_LENGTH: usize = 200;
    let (folded, max_distance) = (name.to_lowercase(), name.len() / 3);
    (candidates.into_iter())
        .filter(|&other| other != name && name.len() <= MAX_NAME_LENGTH)
        .filter(|other| other.len().abs_diff(name.len()) <= max_distance)
        .map(|other| (strsim::osa_distance(&folded, &other.to_lowercase()), other))
        .min()
        .filter(|&(distance, _)| distance <= max_distance)
        .map(|(_, other)| other.into())
}

/// Formats the end of a message about an unknown name.
#[cfg(feature = "lexer")]
pub(crate) fn format_suggestion(suggestion: Option<&str>) -> String {
    suggestion.map_or_else(String::new, |name| format!("; did you mean `{}`?", name.escape_debug()))
}
