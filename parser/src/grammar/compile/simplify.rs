//! Rewrites rules so that their decisions are fewer and need less lookahead.

use itertools::Itertools;

use super::ir::{self, Block, Branch, Step};

/// Merges adjacent alternatives that differ only in their first token. If `factor` is set, also
/// left-factors adjacent alternatives with a common prefix, which defers their decision. That changes
/// the selected parse if the prefix is ambiguous, so plain grammars, which must produce ANTLR's
/// trees, are not factored.
pub(super) fn simplify(steps: &mut Vec<Step>, factor: bool) {
    for mut step in std::mem::take(steps) {
        if let Step::Choice(block) | Step::Loop(block, _) = &mut step {
            if factor {
                share_starts(block);
            }
            block.branches.iter_mut().for_each(|branch| simplify(&mut branch.steps, factor));
            block.branches.dedup_by(join_first_tokens);
            for branch in &mut block.branches {
                if let Some(Step::Match { kinds, .. }) = branch.steps.first_mut() {
                    kinds.sort_unstable();
                    kinds.dedup();
                }
            }
        }
        match step {
            Step::Choice(block) => steps.extend(ir::choice(block.branches, block.span.0)),
            step => steps.push(step),
        }
    }
}

fn share_starts(block: &mut Block) {
    let start = |branch: &Branch| (branch.precedence, branch.steps.first().cloned());
    for (_, group) in &std::mem::take(&mut block.branches).into_iter().chunk_by(start) {
        let mut group: Vec<_> = group.collect();
        let shares = |&at: &usize| {
            group
                .iter()
                .all(|branch| at < branch.steps.len() && branch.steps[at] == group[0].steps[at])
        };
        let shared = (0..).take_while(shares).count();
        if shared == 0 || group.len() == 1 {
            block.branches.append(&mut group);
            continue;
        }
        let mut joined = group[0].clone();
        joined.steps.truncate(shared);
        for branch in &mut group {
            branch.steps.drain(..shared);
            branch.precedence = 0;
        }
        joined.steps.extend(ir::choice(group, joined.span.0));
        block.branches.push(joined);
    }
}

/// Appends the first tokens of `next` to those of `kept`, unsorted, if the rest is the same.
fn join_first_tokens(next: &mut Branch, kept: &mut Branch) -> bool {
    let (
        [Step::Match { kinds, relabel, .. }, rest @ ..],
        [Step::Match { kinds: more, relabel: next_relabel, .. }, next_rest @ ..],
    ) = (&mut kept.steps[..], &next.steps[..])
    else {
        return false;
    };
    let same = kept.precedence == next.precedence && relabel == next_relabel && rest == next_rest;
    if same {
        kinds.extend(more);
    }
    same
}
