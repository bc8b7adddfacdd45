//! A block of starts, each known only by its tracker's word.
//!
//! Nine starts in ten are too far from the goal, so a position is made only for one that a table has
//! let pass. Each step of drafting is one short loop over the whole block, in which nothing waits.

use super::{
    candidates::Start,
    frontier::{Node, Route},
    phase::Phase,
    starts::Starts,
    twins::MOST_RENAMED,
    views::Sides,
};
use crate::{
    model::State,
    prune::hashed::Tracker,
    simd::{Kernel, Lanes, prefetch},
};

/// How many candidates stand for all, when their starts are counted.
const SAMPLE: usize = 4;

#[derive(Default)]
pub struct Drafts {
    /// For each sequence of premoves, view and member; and then for each of the `namings`. They are all
    /// 0 if the phase has no tracker.
    pub words: Vec<u64>,
    /// The draft that each renames, and one bit for each of the tracker's edges that it renames.
    namings: Vec<(u32, u8)>,
    own: Seen,
    partners: Seen,
}

/// The members of a block, or their partners.
#[derive(Default)]
struct Seen {
    sides: Vec<Sides>,
    /// For each view and member, the inverse of what the view sees.
    inverses: Vec<State>,
}

impl Seen {
    #[inline(always)]
    fn look<L: Lanes>(&mut self, lanes: L, Starts { phase, views, .. }: &Starts<'_>) {
        self.inverses.resize(views.len() * self.sides.len(), State::default());
        for (&view, inverses) in views.iter().zip(self.inverses.chunks_mut(self.sides.len())) {
            for (sides, inverse) in self.sides.iter().zip(inverses) {
                inverse.0 = lanes.store(phase.views.inverse_seen(lanes, view, sides));
            }
        }
    }
}

impl Drafts {
    #[inline(always)]
    pub fn draw_up<L: Lanes>(&mut self, lanes: L, block: &Starts<'_>) {
        let Starts { phase, candidates, members, .. } = *block;
        let seen = members.len() * block.views.len();
        self.words.clear();
        self.words.resize(seen * block.premoves.len(), 0);
        self.namings.clear();
        members.iter().for_each(|&member| prefetch(&candidates.positions, member as usize));
        self.own.sides.resize(members.len(), Sides::default());
        for (&member, sides) in members.iter().zip(&mut self.own.sides) {
            phase.views.both_sides(lanes, &candidates.positions[member as usize], sides);
        }
        let Some(tracker) = &phase.cosets.tracker else { return };
        self.own.look(lanes, block);
        for (premoves, words) in block.premoves.clone().zip(self.words.chunks_mut(seen)) {
            tracker.read(phase.readings(premoves), &self.own.inverses, words);
        }
        if !candidates.partners.is_empty() {
            self.partners.sides.resize(members.len(), Sides::default());
            for (&member, sides) in members.iter().zip(&mut self.partners.sides) {
                let partner = &candidates.partners[member as usize];
                phase.views.both_sides_of_partner(lanes, partner, sides);
            }
            self.partners.look(lanes, block);
            self.add_namings(tracker, block);
        }
    }

    /// An edge that is named as its twin lies where the partner has it.
    #[inline(always)]
    fn add_namings(&mut self, tracker: &Tracker, Starts { phase, premoves, .. }: &Starts<'_>) {
        let pairs = self.own.inverses.iter().zip(&self.partners.inverses);
        let mut draft = 0;
        for readings in premoves.clone().map(|premoves| phase.readings(premoves)) {
            for (own, partner) in pairs.clone() {
                let (mut words, mut free) = ([self.words[draft]; 1 << MOST_RENAMED], 0_u8);
                for (edge, &reading) in readings.iter().take(MOST_RENAMED).enumerate() {
                    free |= u8::from(phase.twins.is_free(partner, reading.lane)) << edge;
                    let change = tracker.part(own, reading) ^ tracker.part(partner, reading);
                    for others in 0..1 << edge {
                        words[others | (1 << edge)] = words[others] ^ change;
                    }
                }
                // Every subset of the free edges but the empty one.
                let mut renamed = free;
                while renamed != 0 {
                    self.words.push(words[usize::from(renamed) % words.len()]);
                    self.namings.push((draft as u32, renamed));
                    renamed = (renamed - 1) & free;
                }
                draft += 1;
            }
        }
    }

    /// A draft's node, unless there is no such naming. If it has twins, its partner joins the others.
    #[inline(always)]
    pub fn make<L: Lanes>(
        &self,
        lanes: L,
        block: &Starts<'_>,
        draft: u32,
        partners: &mut Vec<State>,
    ) -> Option<Node> {
        let Phase { views, twins, cosets, .. } = block.phase;
        let (draft, renamed) =
            match (draft as usize).checked_sub(self.words.len() - self.namings.len()) {
                Some(naming) => self.namings[naming],
                None => (draft, 0),
            };
        let members = block.members.len() as u32;
        let all_seen = members * block.views.len() as u32;
        let (premoves, seen) =
            (block.premoves.start + (draft / all_seen) as usize, draft % all_seen);
        let (view, member) = (block.views[(seen / members) as usize], (seen % members) as usize);
        let start = Start { parent: block.members[member], premoves: premoves as u16, view };
        let route = Route { partner: partners.len() as u32, ..Route::new(start, block.length) };
        let (sequence, _) = block.phase.premoves[premoves];
        let viewed = views.seen(lanes, view, &self.own.sides[member]);
        let mut position = lanes.store(cosets.moves.play_before(lanes, sequence, viewed));
        if block.candidates.partners.is_empty() || cosets.tracker.is_none() {
            return Some(Node { position, route });
        }
        let viewed = views.seen(lanes, view, &self.partners.sides[member]);
        let mut partner = State(lanes.store(cosets.moves.play_before(lanes, sequence, viewed)));
        if renamed != 0 {
            let inverse = &self.own.inverses[seen as usize];
            let edges = (0..MOST_RENAMED).zip(block.phase.readings(premoves));
            let chosen = edges.filter(|(edge, _)| (renamed >> edge) & 1 == 1);
            let places = twins.places(inverse, chosen.map(|(_, reading)| reading.lane));
            let mates = twins.mates(lanes, lanes.load(inverse), viewed);
            twins.rename(lanes, (places, &mates), &mut position, &mut partner)?;
        }
        partners.push(partner);
        Some(Node { position, route })
    }
}

/// How many namings a start has, going by the first few candidates.
pub struct Namings<'a>(pub Starts<'a>);

impl Kernel for Namings<'_> {
    type Output = f64;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> f64 {
        let members = &self.0.members[..self.0.members.len().min(SAMPLE)];
        let mut drafts = Drafts::default();
        drafts.draw_up(lanes, &Starts { members, ..self.0 });
        drafts.words.len() as f64 / (drafts.words.len() - drafts.namings.len()) as f64
    }
}
