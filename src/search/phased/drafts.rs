//! A block of starts that have yet to become positions: *drafts*.
//!
//! Nine starts in ten are too far from the goal. Where keys can be read [without playing the
//! premoves](super::tracked), a position is made only for a draft that a table has let pass.

use std::sync::Arc;

use super::{
    candidates::Start,
    frontier::{Node, Route},
    starts::Starts,
    views::Sides,
};
use crate::{
    model::Form,
    prune::hashed::Keys,
    simd::{Kernel, Lanes, prefetch},
};

/// How many candidates stand for all, when their starts are counted.
const SAMPLE: usize = 4;

/// A phase's keys, and what they can tell of a draft. By default, nothing.
pub trait Drafter<F: Form>: Send + Sync + 'static {
    type Keys: Keys<Form = F>;

    fn keys(&self) -> &Arc<Self::Keys>;

    fn renames_twins(&self) -> bool {
        false
    }

    /// Fills in the drafts' words, and adds those that rename twins.
    #[inline(always)]
    fn read_words<L: Lanes>(&self, _: L, _: &mut Drafts<F>, _: &Starts<'_, F>) {}

    /// The digest of a draft that has this word, if words mean anything.
    #[inline(always)]
    fn digest<L: Lanes>(&self, _word: u64) -> Option<<Self::Keys as Keys>::Digest<L>> {
        None
    }

    /// Renames the twins of a draft's node, and adds its partner to the others. `None` if there is no
    /// such naming.
    #[inline(always)]
    fn name_twins<L: Lanes>(
        &self,
        _: L,
        _: (&Drafts<F>, &Starts<'_, F>, Draft),
        _position: &mut F::State,
        _partners: &mut Vec<F::State>,
    ) -> Option<()> {
        Some(())
    }
}

/// Keys that are read from positions alone.
pub struct Plain<K>(pub Arc<K>);

impl<K: Keys> Drafter<K::Form> for Plain<K> {
    type Keys = K;

    #[inline(always)]
    fn keys(&self) -> &Arc<K> {
        &self.0
    }
}

pub struct Drafts<F: Form> {
    /// For each sequence of premoves, view and member; and then for each of the `namings`.
    pub words: Vec<u64>,
    /// The draft that each renames, and one bit for each of the tracker's edges that it renames.
    pub namings: Vec<(u32, u8)>,
    pub own: Members<F>,
    pub partners: Members<F>,
}

/// The members of a block, or their partners.
pub struct Members<F: Form> {
    pub sides: Vec<Sides<F>>,
    /// For each view and member, the inverse of what the view sees.
    pub inverses: Vec<F::State>,
}

/// Where one draft stands in its block.
#[derive(Clone, Copy)]
pub struct Draft {
    pub start: Start,
    pub member: usize,
    /// Its index among the views and members.
    pub seen: usize,
    pub renamed: u8,
}

impl<F: Form> Default for Drafts<F> {
    fn default() -> Self {
        let none = || Members { sides: Vec::new(), inverses: Vec::new() };
        Self { words: Vec::new(), namings: Vec::new(), own: none(), partners: none() }
    }
}

impl<F: Form> Drafts<F> {
    #[inline(always)]
    pub fn draw_up<L: Lanes>(
        &mut self,
        lanes: L,
        drafter: &impl Drafter<F>,
        block: &Starts<'_, F>,
    ) {
        let Starts { phase, candidates, members, .. } = *block;
        self.words.clear();
        self.words.resize(members.len() * block.views.len() * block.premoves.len(), 0);
        self.namings.clear();
        members.iter().for_each(|&member| prefetch(&candidates.positions, member as usize));
        self.own.sides.resize(members.len(), Sides::<F>::default());
        for (&member, sides) in members.iter().zip(&mut self.own.sides) {
            phase.views.both_sides(lanes, &candidates.positions[member as usize], sides);
        }
        drafter.read_words(lanes, self, block);
    }

    /// A draft's node, unless there is no such naming. If it has twins, its partner joins the others.
    #[inline(always)]
    pub fn make<L: Lanes>(
        &self,
        lanes: L,
        (drafter, block): (&impl Drafter<F>, &Starts<'_, F>),
        index: u32,
        partners: &mut Vec<F::State>,
    ) -> Option<Node<F>> {
        let (index, renamed) =
            match (index as usize).checked_sub(self.words.len() - self.namings.len()) {
                Some(naming) => self.namings[naming],
                None => (index, 0),
            };
        let members = block.members.len() as u32;
        let all_seen = members * block.views.len() as u32;
        let (premoves, seen) =
            (block.premoves.start + (index / all_seen) as usize, index % all_seen);
        let (view, member) = (block.views[(seen / members) as usize], (seen % members) as usize);
        let start = Start { parent: block.members[member], premoves: premoves as u16, view };
        let route = Route { partner: partners.len() as u32, ..Route::new(start, block.length) };

        let viewed = block.phase.views.seen(lanes, view, &self.own.sides[member]);
        let mut position = F::store(lanes, block.phase.premoved(lanes, premoves, viewed));
        if !block.candidates.partners.is_empty() {
            let draft = Draft { start, member, seen: seen as usize, renamed };
            drafter.name_twins(lanes, (self, block, draft), &mut position, partners)?;
        }
        Some(Node { position, route })
    }
}

/// How many namings a start has, going by the first few candidates.
pub struct Namings<'a, F: Form, D> {
    pub drafter: &'a D,
    pub starts: Starts<'a, F>,
}

impl<F: Form, D: Drafter<F>> Kernel for Namings<'_, F, D> {
    type Output = f64;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> f64 {
        let members = &self.starts.members[..self.starts.members.len().min(SAMPLE)];
        let mut drafts = Drafts::default();
        drafts.draw_up(lanes, self.drafter, &Starts { members, ..self.starts });
        drafts.words.len() as f64 / (drafts.words.len() - drafts.namings.len()) as f64
    }
}
