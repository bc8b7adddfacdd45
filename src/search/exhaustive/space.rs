//! What all the cases of one search share: the moves, the colours, the free face and the tables.

use std::sync::OnceLock;

use super::{Bounds, Ladder, Sweep, cache::TableCache};
use crate::{
    model::{Arrangement, Face, Group, MoveSet, Way},
    store::{Recipe, Settings, StoreError},
};

/// Where a search's tables go, and how their names begin.
#[derive(Clone)]
pub struct Tablespace {
    pub family: String,
    pub settings: Settings,
    /// Those of one space will never take more than this.
    pub most_bytes: u64,
}

/// Some moves and the colours that they are to make, with the tables that have been needed so far.
pub struct Space {
    pub moves: MoveSet,
    pub colours: Arrangement,
    pub(super) free: Option<Face>,
    group: Group,
    /// The same group, for finding a member that does little.
    orderly_group: OnceLock<Group>,
    cache: TableCache,
    tablespace: Tablespace,
}

impl Space {
    /// Nothing is read or built yet.
    pub(super) fn new(
        moves: MoveSet,
        colours: Arrangement,
        free: Option<Face>,
        tablespace: Tablespace,
    ) -> Self {
        let group = Group::exact(&moves.model.layout, &colours, &moves.generators());
        let looks = 10_f64.powf(group.least_digits_of_looks());
        let Tablespace { family, settings, most_bytes } = &tablespace;
        let ladder = Ladder::new(&moves, &colours, family, looks, *most_bytes);
        let (cache, orderly_group) = (TableCache::new(ladder, settings.clone()), OnceLock::new());
        Self { moves, colours, free, group, orderly_group, cache, tablespace }
    }

    /// The same moves and free turns, towards other colours that those turns keep.
    pub(super) fn towards(&self, colours: Arrangement) -> Self {
        Self::new(self.moves.clone(), colours, self.free, self.tablespace.clone())
    }

    pub fn ladder(&self) -> &Ladder {
        &self.cache.ladder
    }

    /// The largest tables that it may come to keep.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        self.cache.kept_horizons().map(|horizon| self.ladder().recipe(horizon)).collect()
    }

    /// `false` if it is proved that the moves cannot bring a look to the colours.
    pub(super) fn may_reach(&self, look: &Arrangement) -> bool {
        self.group.naming(look) != Way::None
    }

    /// A product of the moves that has this look.
    pub(super) fn member(&self, look: &Arrangement) -> Option<Arrangement> {
        let group = self.orderly_group.get_or_init(|| {
            let (layout, colours) = (&self.moves.model.layout, &self.colours);
            let generators = self.moves.generators();
            let mut base = Vec::from_iter(layout.first_spots());
            base.sort_by_cached_key(|&spot| {
                let alike = colours.iter().filter(|&&colour| colour == colours.at(spot)).count();
                (generators.iter().any(|step| step.at(spot) != spot), alike)
            });
            Group::on_base(layout, colours, base, &generators)
        });
        match group.naming(look) {
            Way::By(member) => Some(member),
            Way::None | Way::Unknown => None,
        }
    }

    /// Roughly how many positions the goal tells apart, of those that the moves can make.
    pub fn looks(&self) -> f64 {
        10_f64.powf(self.group.least_digits_of_looks())
    }

    /// The starts are [positions](Ladder::position) of its ladder.
    pub(super) fn sweep(
        &self,
        starts: &[Option<Arrangement>],
        cost: u32,
        bounds: &Bounds,
    ) -> Result<Sweep, StoreError> {
        let count = starts.iter().flatten().count();
        let tables = self.cache.tables_for(count, cost as u8, bounds.time_left())?;
        Ok(Sweep::new(tables, starts, cost as u8, self.free))
    }
}
