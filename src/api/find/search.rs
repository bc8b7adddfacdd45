//! The finder's searches, for any puzzle.

use std::sync::Arc;

use super::{Algorithms, Case, Limits, Rows, Set, question::Question, repertoire::Repertoire};
use crate::{
    api::{Error, Family, Options, Result},
    model::{Arrangement, Face},
    search::exhaustive::{Beam, SetSearch, Spaces, StepSearch, Tablespace, Target},
    store::Recipe,
};

/// A wider beam finds shorter totals, and takes time in proportion.
const BEAM: Beam = Beam { width: 1000, sequences: 1e15, gives_up: false };

/// One set of rules, read, apart from its goals.
pub struct Search {
    pub options: Options,
    pub repertoire: Arc<Repertoire>,
    pub spaces: Arc<Spaces>,
}

impl Search {
    /// Its tables' names begin with the `family`. A turn of the `free` face costs nothing before or
    /// after an algorithm.
    pub fn new(
        options: Options,
        repertoire: Repertoire,
        family: String,
        free: Option<Face>,
        has_steps: bool,
    ) -> Result<Self> {
        options.search.refuse_axial("the finder")?;
        if has_steps && free.is_some() {
            return Err(Error::Options("free turns go with one goal, and not with steps".into()));
        }
        let (settings, most_bytes) = (options.store.clone(), options.search.table_limit());
        let tablespace = Tablespace { family, settings, most_bytes };
        let spaces = Spaces::new(repertoire.moves.clone(), free, tablespace).into();
        Ok(Self { options, repertoire: repertoire.into(), spaces })
    }

    /// The algorithms of one case.
    pub fn find(
        &self,
        question: &Arc<Question>,
        look: &Arrangement,
        limits: &Limits,
    ) -> Result<Algorithms> {
        let search =
            StepSearch::new(question.steps.clone(), look, limits.bounds(&self.options), BEAM);
        let search = search.ok_or_else(|| self.repertoire.out_of_reach())?;
        Ok(Algorithms::new(search, question.clone(), self.repertoire.clone(), limits))
    }

    /// The algorithms of all a set's cases, towards a target. `held` gives a case's look with the puzzle
    /// held as the search is to take it.
    pub fn find_set<P: Family>(
        &self,
        (set, target): (&Set<P>, Target),
        held: impl Fn(Arrangement) -> Arrangement,
        limits: &Limits,
    ) -> Result<Rows<P>> {
        let is_wanted = |case: &&Case<P>| !limits.skipped.iter().any(|name| name == case.name());
        let cases = Vec::from_iter(set.cases().iter().filter(is_wanted).cloned());
        let positions = cases.iter().map(|case| held(P::look(&case.position).0)).collect();
        let aim = self.spaces.with_free(set.free).aim(target)?;
        let search = SetSearch::new(aim, positions, limits.bounds(&self.options));
        Ok(Rows::new(search, cases, self.repertoire.clone(), limits))
    }

    /// The largest tables that searches for a question's first goal, or for some rows, may come to keep.
    pub fn recipes<P: Family>(
        &self,
        question: &Question,
        rows: Option<Rows<P>>,
    ) -> Vec<Box<dyn Recipe>> {
        match rows {
            Some(rows) => rows.search.swept().recipes(),
            None => question.steps.recipes(),
        }
    }
}
