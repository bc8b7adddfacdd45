//! One phase that has yet to get its tables: their recipes, and how it opens them.

use std::{
    iter,
    sync::{Arc, OnceLock},
};

use super::{
    PhaseForm, PhasePlan, Stage, detour_list,
    estimator::{Estimator, Outline},
    lookalikes::renamings,
    membership::Membership,
    phase::Phase,
    prober::{Chosen, PhaseSearch},
    views::Views,
};
use crate::{
    base::Cancelled,
    model::{Automorphism, Faces, LongDetour, MoveSet, Strides},
    prune::hashed::{Cosets, Tokens},
    store::{Meter, Recipe, Table},
};

/// What the phases of a chain share.
pub struct Puzzle<F> {
    pub form: Arc<F>,
    pub moves: MoveSet,
    pub symmetries: Arc<[Automorphism]>,
    /// Those of the stage at which the chain begins.
    pub first_strides: Strides,
}

pub struct Planned<F: PhaseForm> {
    puzzle: Arc<Puzzle<F>>,
    from: Stage,
    plan: PhasePlan,
    moves: MoveSet,
    /// Its cosets and its keys, without any long detours.
    short: Chosen<F>,
    /// Those, and the same with them, once they are needed.
    long_detours: OnceLock<Vec<LongDetour>>,
    long: OnceLock<Chosen<F>>,
    estimator: Option<Arc<dyn Estimator<F>>>,
}

impl<F: PhaseForm> Puzzle<F> {
    /// The cosets and the keys of a phase that makes these moves, and keeps those with these bits.
    fn choose(&self, plan: &PhasePlan, moves: &MoveSet, kept: Faces) -> Chosen<F> {
        let PhasePlan { name, to, pairs, symmetries, .. } = plan;
        let cosets = Cosets { kept, ..Cosets::new(&self.form, moves, &to.colours, name.clone()) };
        let tokens = || {
            let keeping = self.moves.within(&to.strides);
            Tokens::new(moves, &to.colours, pairs, &keeping.generators())
        };
        let symmetries = to.symmetries(moves, symmetries.as_deref().unwrap_or(&self.symmetries));
        F::prober(cosets, (moves, &symmetries), plan, tokens)
    }
}

impl<F: PhaseForm> Planned<F> {
    /// Phases that follow each other, from a stage.
    pub fn chain(
        puzzle: &Arc<Puzzle<F>>,
        mut from: Stage,
        plans: Vec<PhasePlan>,
    ) -> Vec<Arc<Self>> {
        let mut phases = Vec::new();
        for plan in plans {
            let (moves, kept) = from.moves_to(&puzzle.moves, &plan.to);
            let short = puzzle.choose(&plan, &moves, kept);
            debug_assert!(short.0.images() <= plan.tuning.most_images);
            let estimator = || F::estimator(short.0.clone(), &puzzle.symmetries);
            let estimator =
                (plan.ranks && from.strides != puzzle.first_strides).then(estimator).flatten();
            let (puzzle, long, next) = (puzzle.clone(), OnceLock::new(), plan.to.clone());
            phases.push(Arc::new(Self {
                puzzle,
                from,
                plan,
                moves,
                short,
                long_detours: OnceLock::new(),
                long,
                estimator,
            }));
            from = next;
        }
        phases
    }

    /// They are read from their table if that is given and sound, and otherwise searched for.
    fn long_detours(&self, table: Option<Table>) -> &[LongDetour] {
        let (all, dearest) =
            (&self.puzzle.moves, self.plan.long_detours.map_or(0, |it| it.dearest));
        let search = || LongDetour::all(all, &self.moves, &self.from.colours, dearest);
        self.long_detours.get_or_init(|| {
            let listed = table.and_then(|table| detour_list::read(all, table.bytes()));
            listed.unwrap_or_else(|| detour_list::fitting(all, search()))
        })
    }

    /// Its cosets and its keys, with the long detours.
    fn long(&self, table: Option<Table>) -> &Chosen<F> {
        let Self { puzzle, plan, moves, short, .. } = self;
        self.long.get_or_init(|| {
            let detours = self.long_detours(table).to_vec();
            // A search tries none, so it finds only those that lie in a stored solution.
            let within = plan.tuning.solution_radius;
            let is_kept = |it: &LongDetour| plan.to.colours.then(&it.effect) == plan.to.colours;
            let (moves, kept) = moves.clone().with_long_detours((detours, within), is_kept);
            puzzle.choose(plan, &moves, short.0.kept | kept)
        })
    }

    /// Any list of long detours, its solution table, its pruning tables from the smallest, and the
    /// weights of any estimate.
    pub fn recipes(self: &Arc<Self>, later: &[Arc<Self>]) -> Vec<Box<dyn Recipe>> {
        let mut recipes = self.searched_tables(&self.short);
        if self.plan.long_detours.is_some() {
            let defer =
                |(index, short)| Box::new(Deferred { short, phase: self.clone(), index }) as _;
            let list = (None, self.short.1.solution_recipe(0, None));
            recipes = iter::once(list).chain((0..).map(Some).zip(recipes)).map(defer).collect();
        }
        if let Some(estimator) = &self.estimator {
            let outlines = iter::once(self).chain(later).map(|phase| phase.outline());
            recipes.push(estimator.clone().recipe(outlines.collect()));
        }
        recipes
    }

    fn searched_tables(&self, (_, prober): &Chosen<F>) -> Vec<Box<dyn Recipe>> {
        let PhasePlan { tuning, long_detours, .. } = &self.plan;
        let solutions =
            prober.solution_recipe(tuning.solution_radius, long_detours.map(|it| it.room));
        let pruning =
            tuning.pruning_tables().map(|(radius, size)| prober.pruning_recipe(radius, size));
        iter::once(solutions).chain(pruning).collect()
    }

    fn outline(&self) -> Outline<F> {
        let PhasePlan { to, tuning, .. } = &self.plan;
        Outline {
            cosets: self.short.0.clone(),
            symmetries: self.puzzle.symmetries.clone(),
            count: tuning.cosets,
            horizon: to.is_solved.then_some(tuning.solution_radius + tuning.pruning.len() as u8),
        }
    }

    /// Takes the tables of its recipes.
    pub fn open(&self, tables: &mut impl Iterator<Item = Table>) -> PhaseSearch<F> {
        let Self { puzzle, from, plan: PhasePlan { to, tuning, .. }, moves, .. } = self;
        let (cosets, prober) =
            if self.plan.long_detours.is_some() { self.long(tables.next()) } else { &self.short };
        let radii = tuning.pruning_tables().map(|(radius, _)| radius);
        let own = iter::once(tuning.solution_radius).chain(radii).zip(&mut *tables).collect();
        let is_first = from.strides == puzzle.first_strides;
        let views = Views::new(cosets, moves, [from, to], &puzzle.symmetries, is_first);
        let mut phase =
            Phase::new(cosets.clone(), prober.foresight(), [from, to], tuning, views, own);
        phase.estimator = self.estimator.clone().and_then(|it| Some((it, tables.next()?)));
        if self.plan.ranks {
            phase.take_near_starts();
        }
        if tuning.sifts && !to.is_solved {
            phase.membership = Some(Membership::new(cosets, &puzzle.moves.within(&to.strides), to));
        }
        if !from.is_group && !to.is_solved {
            let renamings = renamings(moves, &to.colours);
            phase.rename(renamings.iter().map(|it| puzzle.form.relabel_by(it, u64::MAX)).collect());
        }
        PhaseSearch { phase, prober: prober.clone() }
    }
}

/// A table of a phase that has long detours. They are searched for only if it has to be filled.
struct Deferred<F: PhaseForm> {
    /// The same table without them.
    short: Box<dyn Recipe>,
    phase: Arc<Planned<F>>,
    /// Its place among the tables that the search reads, or `None` for the list of the detours.
    index: Option<usize>,
}

impl<F: PhaseForm> Deferred<F> {
    fn costs(&self) -> [u8; 2] {
        let PhasePlan { long_detours, tuning, .. } = &self.phase.plan;
        [long_detours.map_or(0, |it| it.dearest), tuning.solution_radius]
    }
}

impl<F: PhaseForm> Recipe for Deferred<F> {
    fn name(&self) -> String {
        let [dearest, within] = self.costs();
        match self.index {
            Some(_) => format!("{}-long{dearest}in{within}", self.short.name()),
            None => format!("{}-long{dearest}", self.phase.plan.name),
        }
    }

    fn identity(&self) -> Vec<u64> {
        self.short.identity().into_iter().chain(self.costs().map(u64::from)).collect()
    }

    fn bytes(&self) -> u64 {
        if self.index.is_some() { self.short.bytes() } else { detour_list::BYTES }
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let Some(index) = self.index else {
            detour_list::write(&self.phase.puzzle.moves, self.phase.long_detours(None), entries);
            return meter.advance(1.0).map(|()| Vec::new());
        };
        self.phase.searched_tables(self.phase.long(None))[index].fill(entries, meter)
    }
}
