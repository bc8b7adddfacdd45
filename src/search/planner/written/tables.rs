//! Which of a phase's sets share a table, and how large each table is.

use crate::search::{planner::forecast::rounded, projected::WrittenTable};

/// A table of sets with more digits than this sees too little of their way to the goal.
const MOST_DIGITS: f64 = 9.3;
/// Up to this a table is whole and plain, with so many bytes for each position.
const SMALL_DIGITS: f64 = 6.0;
const SMALL_BYTES: f64 = 2.0;
/// If no table has this part of a phase's digits, one more has all its sets, to see the last few moves.
const LEAST_PART: f64 = 0.55;

/// A set's index in the plan, and the digits of the ways in which it can lie.
type SetSize = (usize, f64);

/// The tables of each phase, given its sets. The large ones get equal parts of what the small ones leave.
pub fn shared(phases: &[Vec<SetSize>], most_bytes: u64) -> Vec<Vec<WrittenTable>> {
    let groups = Vec::from_iter(phases.iter().map(|sets| grouped(sets)));
    let small_bytes = |group: &[SetSize]| {
        let thousands = (SMALL_BYTES * 10_f64.powf(digits(group) - 3.0)).ceil() as u64;
        (rounded(digits(group)) <= rounded(SMALL_DIGITS))
            .then(|| 1000 * thousands.next_power_of_two())
    };
    let all = || groups.iter().flatten().map(|group| small_bytes(group));
    let large = all().filter(Option::is_none).count().max(1) as u64;
    let large_bytes =
        (most_bytes.saturating_sub(all().flatten().sum()) / large / 1000).max(1) * 1000;
    let table = |group: &Vec<SetSize>| WrittenTable {
        bytes: small_bytes(group).unwrap_or(large_bytes),
        is_symmetric: small_bytes(group).is_none(),
        readings: vec![group.iter().map(|&(index, _)| index).collect()],
    };
    groups.iter().map(|groups| groups.iter().map(table).collect()).collect()
}

/// Each set that is in no table yet begins one, which takes all others that fit, the unused ones first.
fn grouped(sets: &[SetSize]) -> Vec<Vec<SetSize>> {
    let (mut sets, mut groups) = (sets.to_vec(), Vec::<Vec<SetSize>>::new());
    sets.sort_by_key(|&(_, digits)| -rounded(digits));
    let is_used = |groups: &[Vec<SetSize>], set: &SetSize| groups.iter().any(|it| it.contains(set));
    while let Some(&first) = sets.iter().find(|set| !is_used(&groups, set)) {
        let (used, unused): (Vec<SetSize>, Vec<SetSize>) =
            sets.iter().partition(|set| is_used(&groups, set));
        let mut group = vec![first];
        for set in unused.into_iter().skip(1).chain(used) {
            group.extend((rounded(digits(&group) + set.1) <= rounded(MOST_DIGITS)).then_some(set));
        }
        groups.push(group);
    }
    if groups.iter().all(|group| rounded(digits(group)) < rounded(LEAST_PART * digits(&sets))) {
        groups.push(sets);
    }
    groups
}

fn digits(sets: &[SetSize]) -> f64 {
    sets.iter().map(|&(_, digits)| digits).sum()
}
