//! Counts in messages and summaries.

/// Formats `number` with `noun` in the singular or plural: `1 file`, `2 files`.
pub fn format_count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Formats a summary's clause about ignored paths. It is empty if `path_count` is 0.
pub fn format_ignored_count(path_count: usize) -> String {
    match path_count {
        0 => String::new(),
        _ => format!("; ignored {}", format_count(path_count, "path")),
    }
}
