//! How a defined puzzle will be solved.

use std::{fmt, sync::Arc};

use super::{Definition, repertoire};
use crate::{
    api::{Error, Options, Result},
    base::Size,
    model::{Moves, Strides},
    notation::definition::{listed, write_list},
    prune::defined::{Complete, CompleteRecipe},
    search::derived::{self, Engine, Outline},
    store::{Check, file_bytes},
};

/// A way to solve a puzzle, whose tables need not be built yet: a complete table if the puzzle is small,
/// and otherwise phases through a chain of subgroups. It prints as a description, a line for each part.
pub struct Plan {
    pub(super) definition: Definition,
    pub(super) options: Options,
    pub(super) moves: Arc<Moves>,
    plan: derived::Plan,
}

impl Plan {
    /// The plan that the definition suggests, for the options' metric and table size. Deriving a chain
    /// takes seconds, so it is kept in the table folder.
    pub fn new(options: Options, definition: &Definition) -> Result<Self> {
        Self::derive(options, definition, None, true)
    }

    /// Phases that end at these subgroups, from the largest down, as in `U,D,R2,L2,F2,B2; U2,D2,R2,L2,F2,B2`.
    /// One more leads to the solved puzzle or, if that is too far, stored sequences do.
    pub fn with_subgroups(
        options: Options,
        definition: &Definition,
        subgroups: &str,
    ) -> Result<Self> {
        let model = &definition.model;
        let strides = |list: &str| -> Result<Strides> {
            let listed =
                listed(model, list).map_err(|why| Error::Options(format!("in the plan, {why}")))?;
            Ok(repertoire::moves(model, &listed, |_| 1).strides())
        };
        let lists = subgroups.split([';', '\n']).filter(|list| !list.trim().is_empty());
        Self::derive(
            options,
            definition,
            Some(&lists.map(strides).collect::<Result<Vec<_>>>()?),
            false,
        )
    }

    fn derive(
        options: Options,
        definition: &Definition,
        given: Option<&[Strides]>,
        may_tabulate: bool,
    ) -> Result<Self> {
        let moves = moves(&options, definition)?;
        let (effort, room) = (options.search.effort, options.search.room());
        let outline = Outline { moves: &moves, group: definition.group(), effort, room, given };
        let plan = match may_tabulate.then(|| outline.complete()).flatten() {
            Some(plan) => plan,
            None => outline.phased(&outline.subgroups(&options.store)?)?,
        };
        Ok(Self { definition: definition.clone(), options, moves, plan })
    }

    /// The subgroups at which its phases end, as [`with_subgroups`](Self::with_subgroups) reads them.
    pub fn subgroups(&self) -> String {
        let phases = self.plan.outline().unwrap_or_default().0;
        let lists = phases.iter().map(|phase| write_list(&self.moves.model, &phase.to));
        Vec::from_iter(lists.filter(|list| !list.is_empty())).join("; ")
    }

    /// The disk that its tables take, and the memory when all are in use.
    pub fn table_bytes(&self) -> u64 {
        self.plan.bytes()
    }

    /// Damage would lengthen answers or hide them without a sign, so every table is checked whole.
    pub(super) fn open(self) -> Result<Engine> {
        let Self { definition, options, moves, plan } = self;
        let tables = options.store.load(&plan.recipes(), Check::Entries)?;
        match Engine::new(moves, definition.group().clone(), plan, tables) {
            Some(engine) => Ok(engine),
            None => Self::derive(options, &definition, None, false)?.open(),
        }
    }
}

fn moves(options: &Options, definition: &Definition) -> Result<Arc<Moves>> {
    if options.search.faces.is_some() {
        return Err(Error::Options(
            "choose a defined puzzle's moves with `Definition::with_moves`".into(),
        ));
    }
    options.search.refuse_axial("a defined puzzle")?;
    if options.search.is_optimal {
        return Err(Error::Options(
            "for optimal solutions of a large defined puzzle, use a `Finder`".into(),
        ));
    }
    let moves =
        repertoire::reversible(&definition.model, &definition.listed, options.search.metric);
    if moves.choices.is_empty() {
        return Err(Error::Options(
            "no move that may be searched does anything: choose some with --moves".into(),
        ));
    }
    Ok(moves.into())
}

impl Definition {
    /// How many positions lie at each distance from the solved one, in the options' metric. It builds the
    /// complete table, which must fit in their table size.
    pub fn depths(&self, options: &Options) -> Result<Vec<u64>> {
        let (moves, room) = (moves(options, self)?, options.search.room());
        let refusal =
            |cause: String| Error::Options(format!("`depths` needs a complete table, and {cause}"));
        let Some(recipe) = CompleteRecipe::new(&moves, self.group(), room) else {
            let positions = self.positions().unwrap_or("countless".into());
            return Err(refusal(format!(
                "that has a byte for each of these {positions} positions. It must fit in --table-size, now {}: choose fewer --moves",
                Size(room)
            )));
        };
        let bytes = file_bytes(&[&recipe]);
        if bytes > room {
            return Err(refusal(format!("that takes --table-size {}M", bytes.div_ceil(1_000_000))));
        }
        let table = options.store.load(&[Box::new(recipe.clone())], Check::Header)?.swap_remove(0);
        let complete = Complete::new(recipe, table)
            .ok_or_else(|| refusal("that counts only to a depth of 254".into()))?;
        Ok(complete.depths().to_vec())
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((phases, ends_stored)) = self.plan.outline() else {
            return write!(f, "a complete table, which gives optimal answers");
        };
        let mut lines = Vec::new();
        for (number, phase) in (1..).zip(phases) {
            let list = write_list(&self.moves.model, &phase.to);
            let goal = if list.is_empty() { "solved".into() } else { list };
            lines.push(format!(
                "phase {number}: {:.1e} cosets, a table of {}, to {goal}",
                phase.cosets,
                Size(phase.bytes)
            ));
        }
        lines.extend(ends_stored.then(|| "stored sequences, to solved".into()));
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").field("subgroups", &self.subgroups()).finish_non_exhaustive()
    }
}
