//! What all the cases of one search share: the moves, the target, the free turns and the tables.

use std::sync::OnceLock;

use super::{Ladder, Start, Sweep, Target, cache::TableCache};
use crate::{
    model::{Arrangement, Face, Group, MoveSet, Turn, Way},
    search::Unsuitable,
    store::{Recipe, Settings, StoreError},
};

/// Where a search's tables go, and how their names begin.
#[derive(Clone)]
pub struct Tablespace {
    pub family: String,
    pub settings: Settings,
    /// They will never take more than this.
    pub most_bytes: u64,
}

/// Some moves and a target, with the tables that have been needed so far.
pub struct Space {
    pub moves: MoveSet,
    pub target: Target,
    pub(super) free: Option<Face>,
    free_turns: Vec<(Option<Turn>, Arrangement)>,
    group: Group,
    /// The same group, for finding a member that does little.
    orderly_group: OnceLock<Group>,
    cache: TableCache,
    tablespace: Tablespace,
}

impl Space {
    /// Nothing is read or built yet.
    pub fn new(
        moves: MoveSet,
        target: Target,
        free: Option<Face>,
        tablespace: Tablespace,
    ) -> Result<Self, Unsuitable> {
        let free_turns = target.free_turns(&moves.model, free)?;
        let group = Group::exact(&moves.model.layout, &target.colours, &moves.generators());
        let looks = 10_f64.powf(group.least_digits_of_looks());
        let Tablespace { family, settings, most_bytes } = &tablespace;
        let ladder = Ladder::new(&moves, &target.colours, family, looks, *most_bytes);
        let (cache, orderly_group) = (TableCache::new(ladder, settings.clone()), OnceLock::new());
        Ok(Self { moves, target, free, free_turns, group, orderly_group, cache, tablespace })
    }

    /// The same moves and free turns, towards other colours that those turns keep.
    pub(super) fn towards(&self, colours: Arrangement) -> Result<Self, Unsuitable> {
        Self::new(self.moves.clone(), Target::at_home(colours), self.free, self.tablespace.clone())
    }

    pub fn ladder(&self) -> &Ladder {
        &self.cache.ladder
    }

    /// The largest tables that it may come to keep.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        self.cache.kept_horizons().map(|horizon| self.ladder().recipe(horizon)).collect()
    }

    /// A position's starts, without those that are proved to lie outside the moves' reach.
    pub fn starts(&self, position: &Arrangement) -> Vec<Start> {
        let recolourings = &self.target.recolourings;
        let mut starts =
            Target::starts(&self.moves.model, recolourings, &self.free_turns, position);
        starts.retain(|start| self.group.naming(&start.look) != Way::None);
        starts
    }

    /// A permutation whose solutions bring a position to the target, however long they are. It ignores
    /// free turns.
    pub fn to_solve(&self, position: &Arrangement) -> Option<Arrangement> {
        let group = self.orderly_group.get_or_init(|| {
            let (layout, colours) = (&self.moves.model.layout, &self.target.colours);
            let generators = self.moves.generators();
            let mut base = Vec::from_iter(layout.first_spots());
            base.sort_by_cached_key(|&spot| {
                let alike = colours.iter().filter(|&&colour| colour == colours.at(spot)).count();
                (generators.iter().any(|step| step.at(spot) != spot), alike)
            });
            Group::on_base(layout, colours, base, &generators)
        });
        self.target.recolourings.iter().find_map(|it| match group.naming(&it.then(position)) {
            Way::By(member) => Some(member),
            Way::None | Way::Unknown => None,
        })
    }

    /// Roughly how many positions the goal tells apart, of those that the moves can make.
    pub fn looks(&self) -> f64 {
        10_f64.powf(self.group.least_digits_of_looks())
    }

    pub(super) fn sweep(&self, looks: &[&Arrangement], cost: u32) -> Result<Sweep, StoreError> {
        let tables = self.cache.tables_for(looks.len(), cost as u8)?;
        let starts = Vec::from_iter(looks.iter().map(|look| self.ladder().position(look)));
        Ok(Sweep::new(tables, &starts, cost as u8, self.free))
    }
}
