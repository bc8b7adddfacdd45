//! Where a phase's searches begin.
//!
//! A position is held here as the spot of each sticker, which is what tokens are read from. Each result of
//! the phase before is seen in every view, and each view with the few choices of pieces that are nearest.

use super::phase::Phase;
use crate::{
    model::Arrangement,
    prune::projected::{DistanceTable, Token},
};

/// The work of reading one token, and of copying and viewing one position, in look-ups.
const TOKEN_WORK: u64 = 1;
const VIEW_WORK: u64 = 100;

/// A phase with its tables open.
#[derive(Clone, Copy)]
pub struct Opened<'a> {
    pub phase: &'a Phase,
    pub tables: &'a [DistanceTable],
}

/// Where a phase has brought one of its candidates.
pub struct Outcome {
    /// The candidate's index.
    pub parent: u32,
    pub path: Vec<u16>,
    /// Of all the phases so far.
    pub length: u8,
    pub spots: Arrangement,
}

/// An outcome of the phase before, in one view.
pub struct Candidate {
    pub outcome: Outcome,
    pub view: usize,
    /// Each choice to search from, after the least that it can cost.
    pub choices: Vec<(u8, u16)>,
}

impl Opened<'_> {
    /// None, if this phase cannot go on from the outcome. It adds to the `work`.
    pub fn candidates(self, outcome: &Outcome, may_turn: bool, work: &mut u64) -> Vec<Candidate> {
        let (phase, mut candidates, mut tokens) = (self.phase, Vec::new(), Vec::new());
        let tried = if phase.chooses_hold && !may_turn { 1 } else { phase.choices.len() };
        for (view, by) in phase.views.iter().enumerate() {
            let spots = by.images.then(&outcome.spots).then(&by.sources);
            let mut choices: Vec<(u8, u16)> = Vec::new();
            for choice in 0..tried as u16 {
                let to_beat = choices.get(phase.most_choices - 1).map_or(u8::MAX, |last| last.0);
                tokens.clear();
                if let Some(least) = self.least(&spots, choice, to_beat, &mut tokens) {
                    choices.insert(choices.partition_point(|it| it.0 <= least), (least, choice));
                    choices.truncate(phase.most_choices);
                }
                *work += TOKEN_WORK * tokens.len() as u64;
            }
            *work += VIEW_WORK;
            if !choices.is_empty() {
                let outcome = Outcome { path: outcome.path.clone(), spots, ..*outcome };
                candidates.push(Candidate { outcome, view, choices });
            }
        }
        candidates
    }

    /// The least that a start can cost, if that is below a limit. It reads as many tokens as that takes.
    #[inline(always)]
    fn least(
        self,
        spots: &Arrangement,
        choice: u16,
        limit: u8,
        tokens: &mut Vec<Token>,
    ) -> Option<u8> {
        let (choice, mut least) = (&self.phase.choices[usize::from(choice)], 0);
        let spot_of = |sticker: u16| spots.at(choice.at(sticker));
        for reading in &self.phase.readings {
            let projection = &reading.keys.projection;
            projection.read(&reading.sets, spot_of, tokens)?;
            let own =
                Some(&tokens[reading.span.clone()]).filter(|it| projection.may_reach_goal(it))?;
            least = self.tables[reading.table].distances().get(reading.keys.of(own)).max(least);
            if least >= limit {
                return None;
            }
        }
        if let Some(check) = &self.phase.check {
            check.read(check.sets(), spot_of, tokens)?;
        }
        Some(least)
    }

    /// Appends the tokens of one of a candidate's choices: those for the tables, and those for the check.
    #[inline(always)]
    pub fn read(self, spots: &Arrangement, choice: u16, tokens: &mut Vec<Token>) {
        let choice = &self.phase.choices[usize::from(choice)];
        let spot_of = |sticker: u16| spots.at(choice.at(sticker));
        let own = self.phase.readings.iter().map(|it| (&it.keys.projection, &it.sets[..]));
        for (projection, sets) in own.chain(self.phase.check.iter().map(|it| (it, it.sets()))) {
            projection.read(sets, spot_of, tokens).expect("a candidate has been read before");
        }
    }
}
