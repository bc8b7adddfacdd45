//! Chooses a phase's keys, and runs the inner loops that are compiled for those.

use std::sync::Arc;

use super::{
    PhasePlan,
    drafts::{Drafter, Namings, Plain},
    estimator::{Estimator, Features},
    phase::{Phase, SpotCheck},
    probe::{Job, Probe, Run},
    starts::Starts,
    tracked::Tracked,
};
use crate::{
    model::{Automorphism, Form, MoveSet, Packed, Wide},
    prune::hashed::{
        Colours, Cosets, Keys, PruningRecipe, SolutionRecipe, TokenKeys, Tokens, Tracker,
    },
    search::driver::Halt,
    store::Recipe,
};

/// A phase, and the inner loops for its keys.
pub struct PhaseSearch<F: Form> {
    pub phase: Phase<F>,
    pub prober: Arc<dyn Prober<F>>,
}

/// All that a phase does with its keys. One call is a whole job, so it costs nothing to be dynamic.
pub trait Prober<F: Form>: Send + Sync {
    fn solution_recipe(&self, radius: u8, room: Option<usize>) -> Box<dyn Recipe>;
    fn pruning_recipe(&self, radius: u8, kibibytes: u32) -> Box<dyn Recipe>;
    /// See [`Keys::foresight`].
    fn foresight(&self) -> u8;
    /// Whether its starts rename twin edges, and so need their partners.
    fn renames_twins(&self) -> bool;
    /// Does a job, and gives what is left of it.
    fn probe<'a>(&self, probe: Probe<'a, '_, F>) -> Result<Option<Job<'a, F>>, Halt>;
    /// How many namings of twins a start has, going by the first few.
    fn namings(&self, starts: Starts<'_, F>) -> f64;
    /// Whether the tables know a sample of solutions, as sound ones must.
    fn spot_check(&self, phase: &Phase<F>) -> bool;
}

impl<F: Form, D: Drafter<F>> Prober<F> for D {
    fn solution_recipe(&self, radius: u8, room: Option<usize>) -> Box<dyn Recipe> {
        Box::new(SolutionRecipe::new(self.keys().clone(), radius, room))
    }

    fn pruning_recipe(&self, radius: u8, kibibytes: u32) -> Box<dyn Recipe> {
        Box::new(PruningRecipe { keys: self.keys().clone(), radius, kibibytes })
    }

    fn foresight(&self) -> u8 {
        self.keys().foresight()
    }

    fn renames_twins(&self) -> bool {
        Drafter::renames_twins(self)
    }

    fn probe<'a>(&self, probe: Probe<'a, '_, F>) -> Result<Option<Job<'a, F>>, Halt> {
        self.keys().cosets().dispatch(Run { drafter: self, probe })
    }

    fn namings(&self, starts: Starts<'_, F>) -> f64 {
        F::dispatch(u64::MAX, Namings { drafter: self, starts })
    }

    fn spot_check(&self, phase: &Phase<F>) -> bool {
        let check = || self.keys().cosets().dispatch(SpotCheck { keys: &**self.keys(), phase });
        *phase.is_sound.get_or_init(check)
    }
}

/// A phase's cosets, and the inner loops for its keys.
pub type Chosen<F> = (Arc<Cosets<F>>, Arc<dyn Prober<F>>);

/// A form that has keys for any phase.
pub trait PhaseForm: Form {
    /// Also gives the cosets as many of the phase's `symmetries` as its keys can use.
    fn prober(
        cosets: Cosets<Self>,
        moves_and_symmetries: (&MoveSet, &[&Automorphism]),
        plan: &PhasePlan,
        tokens: impl FnOnce() -> Tokens,
    ) -> Chosen<Self>;

    /// For a phase's candidates, given the puzzle's symmetries.
    fn estimator(_: Arc<Cosets<Self>>, _: &[Automorphism]) -> Option<Arc<dyn Estimator<Self>>> {
        None
    }
}

impl PhaseForm for Packed {
    fn prober(
        mut cosets: Cosets<Self>,
        (moves, symmetries): (&MoveSet, &[&Automorphism]),
        PhasePlan { to, pairs, tuning, .. }: &PhasePlan,
        tokens: impl FnOnce() -> Tokens,
    ) -> Chosen<Self> {
        if !pairs.is_empty() {
            return by_tokens(cosets, tokens());
        }
        if tuning.tracks_pieces
            && let Some(pieces) = Tracker::pieces(&cosets.form, moves, &to.colours)
        {
            let mirror = symmetries.iter().find(|by| by.images == by.sources);
            cosets.symmetries.extend(mirror.filter(|_| tuning.most_images > 1).copied().cloned());
            let cosets = Arc::new(cosets);
            return (cosets.clone(), Arc::new(Tracked::new(cosets, pieces, to)));
        }
        cosets.symmetries = Automorphism::subgroup(&moves.model, symmetries, tuning.most_images);
        let cosets = Arc::new(cosets);
        let keys = Colours::new(cosets.clone());
        (cosets, Arc::new(Plain(Arc::new(if to.is_solved { keys.with_fan() } else { keys }))))
    }

    fn estimator(
        cosets: Arc<Cosets<Self>>,
        symmetries: &[Automorphism],
    ) -> Option<Arc<dyn Estimator<Self>>> {
        Some(Arc::new(Features::new(cosets, symmetries)?))
    }
}

impl PhaseForm for Wide {
    fn prober(
        cosets: Cosets<Self>,
        _: (&MoveSet, &[&Automorphism]),
        _: &PhasePlan,
        tokens: impl FnOnce() -> Tokens,
    ) -> Chosen<Self> {
        by_tokens(cosets, tokens())
    }
}

fn by_tokens<F: Form>(cosets: Cosets<F>, tokens: Tokens) -> Chosen<F> {
    let cosets = Arc::new(cosets);
    (cosets.clone(), Arc::new(Plain(Arc::new(TokenKeys { cosets, tokens }))))
}
