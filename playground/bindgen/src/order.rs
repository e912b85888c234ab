//! Orders byte strings so that gzip, which sees only the last 32 KiB, finds their shared parts.

/// The length of the substrings by which similarity is measured.
const GRAM_LEN: usize = 6;
/// A little less than gzip's window, since the next string needs some of that.
const WINDOW_LEN: usize = 28_000;
/// A substring that more strings have is in almost every window anyway.
const MAX_OWNER_COUNT: usize = 200;

/// Returns the indices of `strings`. Each next one shares the most, per byte, with those just before it.
pub fn order_by_similarity(strings: &[&[u8]]) -> Vec<usize> {
    let owners_by_gram = list_shared_grams(strings);
    let mut grams_by_string = vec![Vec::new(); strings.len()];
    for (gram, owners) in owners_by_gram.iter().enumerate() {
        owners.iter().for_each(|&owner| grams_by_string[owner].push(gram));
    }

    // For each gram, the number of strings in the window that have it.
    let mut window_counts = vec![0_i32; owners_by_gram.len()];
    let mut update_scores = |scores: &mut [f64], string: usize, change: i32| {
        for &gram in &grams_by_string[string] {
            let was_absent = window_counts[gram] == 0;
            window_counts[gram] += change;
            if was_absent || window_counts[gram] == 0 {
                let owners = &owners_by_gram[gram];
                let weight = f64::from(change) / (owners.len() as f64).sqrt();
                for &owner in owners {
                    scores[owner] += weight / (strings[owner].len() + 2 * GRAM_LEN) as f64;
                }
            }
        }
    };

    let (mut scores, mut remaining) =
        (vec![0.0_f64; strings.len()], Vec::from_iter(0..strings.len()));
    let (mut order, mut window_start, mut window_len) = (Vec::new(), 0, 0);
    while let Some(best) =
        (0..remaining.len()).max_by(|&a, &b| scores[remaining[a]].total_cmp(&scores[remaining[b]]))
    {
        let next = remaining.swap_remove(best);
        order.push(next);
        update_scores(&mut scores, next, 1);
        window_len += strings[next].len();
        while window_len > WINDOW_LEN && window_start + 1 < order.len() {
            update_scores(&mut scores, order[window_start], -1);
            window_len -= strings[order[window_start]].len();
            window_start += 1;
        }
    }
    order
}

/// Returns, for each substring that some but not too many of `strings` have, the indices of those.
fn list_shared_grams(strings: &[&[u8]]) -> Vec<Vec<usize>> {
    let mut occurrences = Vec::new();
    for (index, string) in strings.iter().enumerate() {
        let pack_bytes =
            |gram: &[u8]| gram.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let grams = string.windows(GRAM_LEN).map(pack_bytes);
        occurrences.extend(grams.map(|gram| (gram, index)));
    }
    occurrences.sort_unstable();
    occurrences.dedup();
    (occurrences.chunk_by(|a, b| a.0 == b.0))
        .filter(|group| (2..=MAX_OWNER_COUNT).contains(&group.len()))
        .map(|group| group.iter().map(|&(_, index)| index).collect())
        .collect()
}
