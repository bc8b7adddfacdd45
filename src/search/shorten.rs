//! Shortens a sequence of turns without changing what it does.

use std::collections::{HashMap, hash_map::Entry};

use crate::model::{Metric, Playable, Turn};

/// The lengths of the windows, in turns. Short ones are solved optimally. Long ones are for a part
/// that turns few faces, or that wanders a few dozen moves from where it began.
const WINDOWS: [usize; 6] = [6, 9, 13, 20, 30, 45];
/// How many windows of one length cover each turn.
const OVERLAP: usize = 4;

/// The same turns merged, and without any run of them that does nothing.
pub fn cancelled<P: Playable>(puzzle: &P, turns: &[Turn]) -> Vec<Turn> {
    let turns = puzzle.merged(turns.to_vec());
    let mut states = vec![puzzle.solved()];
    for &turn in &turns {
        states.push(puzzle.play(&states[states.len() - 1], &[turn]));
    }
    let last_visits: HashMap<&P::State, usize> = states.iter().zip(0..).collect();
    let (mut kept, mut at) = (Vec::new(), last_visits[&states[0]]);
    while let Some(&turn) = turns.get(at) {
        kept.push(turn);
        at = last_visits[&states[at + 1]];
    }
    puzzle.merged(kept)
}

/// Slides windows over the turns, and replaces each by what `solve` makes of it if the whole is then
/// shorter, until none is. What it has gained before a failure stays.
pub fn shorten_windows<P: Playable, E>(
    puzzle: &P,
    metric: Metric,
    turns: &mut Vec<Turn>,
    mut solve: impl FnMut(P::State) -> Result<Option<Vec<Turn>>, E>,
) -> Result<(), E> {
    let length = |turns: &[Turn]| puzzle.length(turns, metric);
    // Most windows come round again unchanged.
    let mut tried = HashMap::new();
    loop {
        let before = length(turns);
        for size in WINDOWS {
            let mut start = 0;
            while size < turns.len() && start < turns.len() - size + size / OVERLAP {
                let window = start.min(turns.len() - size)..turns.len().min(start + size);
                // What solves the window's inverse does what the window does.
                let undone =
                    puzzle.play(&puzzle.solved(), &puzzle.undo(turns[window.clone()].to_vec()));
                let known = match tried.entry(undone.clone()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(unknown) => unknown.insert(solve(undone)?),
                };
                if let Some(other) = known {
                    let spliced = cancelled(
                        puzzle,
                        &[&turns[..window.start], &other[..], &turns[window.end..]].concat(),
                    );
                    if length(&spliced) < length(turns) {
                        *turns = spliced;
                    }
                }
                start += size / OVERLAP;
            }
        }
        if length(turns) == before {
            return Ok(());
        }
    }
}
