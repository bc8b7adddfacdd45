//! The finder's searches, for any puzzle.

use std::sync::Arc;

use super::{Algorithms, Limits, Rows, Set, repertoire::Repertoire};
use crate::{
    api::{Family, Options, Result},
    model::{Arrangement, Face},
    search::exhaustive::{Deepening, SetSearch, Space, Tablespace, Target},
    store::Recipe,
};

/// One set of rules, read.
pub struct Search {
    pub options: Options,
    pub repertoire: Arc<Repertoire>,
    pub space: Arc<Space>,
    tablespace: Tablespace,
}

impl Search {
    /// Its tables' names begin with the `family`. A turn of the `free` face costs nothing before or
    /// after an algorithm.
    pub fn new(
        options: Options,
        repertoire: Repertoire,
        family: String,
        target: Target,
        free: Option<Face>,
    ) -> Result<Self> {
        options.search.refuse_axial("the finder")?;
        let (settings, most_bytes) = (options.store.clone(), options.search.table_limit());
        let tablespace = Tablespace { family, settings, most_bytes };
        let space = Space::new(repertoire.moves.clone(), target, free, tablespace.clone())?;
        Ok(Self { options, repertoire: repertoire.into(), space: space.into(), tablespace })
    }

    /// The algorithms of one case.
    pub fn find(&self, look: &Arrangement, limits: &Limits) -> Result<Algorithms> {
        let search = Deepening::new(self.space.clone(), look, limits.bounds(&self.options));
        let search = search.ok_or_else(|| self.repertoire.out_of_reach())?;
        Ok(Algorithms::new(search, self.repertoire.clone(), limits))
    }

    /// The algorithms of all a set's cases, towards a target. `held` gives a case's look with the puzzle
    /// held as the search is to take it.
    pub fn find_set<P: Family>(
        &self,
        (set, target): (&Set<P>, Target),
        held: impl Fn(Arrangement) -> Arrangement,
        limits: &Limits,
    ) -> Result<Rows<P>> {
        let space =
            Space::new(self.repertoire.moves.clone(), target, set.free, self.tablespace.clone())?;
        let starts = |case: &super::Case<P>| space.starts(&held(P::look(&case.position).0));
        let starts = set.cases().iter().map(starts).collect();
        let search = SetSearch::new(space.into(), starts, limits.bounds(&self.options))?;
        Ok(Rows::new(search, set.cases(), self.repertoire.clone(), limits))
    }

    /// The largest tables that searches of single cases, or of some rows, may come to keep.
    pub fn recipes<P: Family>(&self, rows: Option<Rows<P>>) -> Vec<Box<dyn Recipe>> {
        match rows {
            Some(rows) => rows.search.swept().recipes(),
            None => self.space.recipes(),
        }
    }
}
