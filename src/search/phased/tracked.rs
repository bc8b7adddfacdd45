//! Drafts whose keys a [`Tracker`] reads straight from the candidates.
//!
//! A premove only changes which pieces the tracker looks up, so none is played. Each step is one short
//! loop over the whole block, in which nothing waits.

use std::sync::{Arc, OnceLock};

use super::{
    Stage,
    drafts::{Draft, Drafter, Drafts, Members},
    phase::Phase,
    starts::Starts,
    twins::{MOST_RENAMED, Twins},
    views::Sides,
};
use crate::{
    model::{Form, Packed, State},
    prune::hashed::{Cosets, Reading, Tracker},
    simd::Lanes,
};

pub struct Tracked {
    tracker: Arc<Tracker>,
    /// By cost, for each sequence of premoves, a reading for each of the tracker's pieces.
    readings: Vec<OnceLock<Vec<Reading>>>,
    twins: Twins,
    /// For partners, which differ from the solved puzzle out of play too.
    inverter: <Packed as Form>::Inverter,
}

impl Tracked {
    pub fn new(cosets: Arc<Cosets<Packed>>, pieces: Vec<u16>, to: &Stage) -> Self {
        Self {
            twins: Twins::new(&cosets, to),
            inverter: cosets.form.inverter(u64::MAX),
            tracker: Arc::new(Tracker::new(cosets, pieces)),
            readings: vec![OnceLock::new(); u64::BITS as usize],
        }
    }

    /// How the tracker reads a position's word after the premoves of this index.
    #[inline(always)]
    fn readings(&self, phase: &Phase<Packed>, premoves: usize) -> &[Reading] {
        let (cost, place) = phase.premoves.locate(premoves);
        let all = || self.tracker.readings(phase.premoves.of_cost(cost).iter().copied());
        let count = self.tracker.piece_count();
        &self.readings[usize::from(cost)].get_or_init(all)[place * count..][..count]
    }

    /// An edge that is named as its twin lies where the partner has it.
    #[inline(always)]
    fn add_namings(&self, drafts: &mut Drafts<Packed>, block: &Starts<'_, Packed>) {
        let pairs = drafts.own.inverses.iter().zip(&drafts.partners.inverses);
        let mut draft = 0;
        for readings in block.premoves.clone().map(|premoves| self.readings(block.phase, premoves))
        {
            for (own, partner) in pairs.clone() {
                let (mut words, mut free) = ([drafts.words[draft]; 1 << MOST_RENAMED], 0_u8);
                for (edge, &reading) in readings.iter().take(MOST_RENAMED).enumerate() {
                    free |= u8::from(self.twins.is_free(partner, reading.lane)) << edge;
                    let change =
                        self.tracker.part(own, reading) ^ self.tracker.part(partner, reading);
                    for others in 0..1 << edge {
                        words[others | (1 << edge)] = words[others] ^ change;
                    }
                }
                // Every subset of the free edges but the empty one.
                let mut renamed = free;
                while renamed != 0 {
                    drafts.words.push(words[usize::from(renamed) % words.len()]);
                    drafts.namings.push((draft as u32, renamed));
                    renamed = (renamed - 1) & free;
                }
                draft += 1;
            }
        }
    }
}

/// Fills in the inverses of what each view sees of some members.
#[inline(always)]
fn look<L: Lanes>(lanes: L, members: &mut Members<Packed>, block: &Starts<'_, Packed>) {
    let Members { sides, inverses } = members;
    inverses.resize(block.views.len() * sides.len(), State::default());
    for (&view, inverses) in block.views.iter().zip(inverses.chunks_mut(sides.len())) {
        for (sides, inverse) in sides.iter().zip(inverses) {
            inverse.0 = lanes.store(block.phase.views.inverse_seen(lanes, view, sides));
        }
    }
}

impl Drafter<Packed> for Tracked {
    type Keys = Tracker;

    #[inline(always)]
    fn keys(&self) -> &Arc<Tracker> {
        &self.tracker
    }

    fn renames_twins(&self) -> bool {
        !self.twins.are_spent
    }

    #[inline(always)]
    fn read_words<L: Lanes>(
        &self,
        lanes: L,
        drafts: &mut Drafts<Packed>,
        block: &Starts<'_, Packed>,
    ) {
        let Starts { phase, candidates, members, .. } = *block;
        look(lanes, &mut drafts.own, block);
        let runs = drafts.words.chunks_mut(drafts.own.inverses.len());
        for (premoves, words) in block.premoves.clone().zip(runs) {
            self.tracker.read_all(self.readings(phase, premoves), &drafts.own.inverses, words);
        }
        if !candidates.partners.is_empty() {
            drafts.partners.sides.resize(members.len(), Sides::<Packed>::default());
            for (&member, sides) in members.iter().zip(&mut drafts.partners.sides) {
                sides[0] = candidates.partners[member as usize];
                self.inverter.invert(lanes, lanes.load(&sides[0]), &mut sides[1]);
            }
            look(lanes, &mut drafts.partners, block);
            self.add_namings(drafts, block);
        }
    }

    #[inline(always)]
    fn digest<L: Lanes>(&self, word: u64) -> Option<u64> {
        Some(word)
    }

    #[inline(always)]
    fn name_twins<L: Lanes>(
        &self,
        lanes: L,
        (drafts, Starts { phase, .. }, draft): (&Drafts<Packed>, &Starts<'_, Packed>, Draft),
        position: &mut State,
        partners: &mut Vec<State>,
    ) -> Option<()> {
        let premoves = draft.start.premoves.into();
        let viewed =
            phase.views.seen(lanes, draft.start.view, &drafts.partners.sides[draft.member]);
        let mut partner = State(lanes.store(phase.premoved(lanes, premoves, viewed)));
        if draft.renamed != 0 {
            let inverse = &drafts.own.inverses[draft.seen];
            let edges = (0..MOST_RENAMED).zip(self.readings(phase, premoves));
            let chosen = edges.filter(|(edge, _)| (draft.renamed >> edge) & 1 == 1);
            let places = self.twins.places(inverse, chosen.map(|(_, reading)| reading.lane));
            let mates = self.twins.mates(lanes, lanes.load(inverse), viewed);
            self.twins.rename(lanes, (places, &mates), position, &mut partner)?;
        }
        partners.push(partner);
        Some(())
    }
}
