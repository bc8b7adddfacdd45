//! The positions that one search tells apart, and the moves between them.

use std::sync::Arc;

use crate::{
    model::{Arrangement, Automorphism, Faces, Form, Goal, LaneMask, MoveSet},
    simd::Kernel,
};

/// The way from the group of some moves to a goal.
///
/// Give one colour to all stickers that a subgroup can carry onto each other. Positions of one coset
/// of it then look alike, and the same sequences bring them all into it. So the recoloured position can
/// stand for its coset, and no search needs coordinates.
///
/// A *solution* here is a canonical sequence that reaches the goal, and none of whose `kept` moves
/// could be put last, where the next phase would play it just as well.
pub struct Cosets<F: Form> {
    pub form: Arc<F>,
    pub moves: MoveSet<F>,
    /// The bits of the moves that stay in play after it.
    pub kept: Faces,
    pub colours: Arrangement,
    pub goal: Goal<F>,
    /// Its positions are solved outside these lanes, and its keys look at no others.
    pub lanes: LaneMask,
    pub inverter: F::Inverter,
    /// With the identity, a group of symmetries that leave the search as it is. A position shares its
    /// pruning key with its images under these.
    pub symmetries: Vec<Automorphism>,
    /// Whether turning a face twice never costs less than the one turn that those merge into.
    pub merges_cheaply: bool,
    /// Whether *idle* turns, which leave a position in its coset, are worth looking for: there are
    /// some, and dropping one always makes a sequence cheaper, though its neighbours merge.
    pub skips_idle_turns: bool,
    /// How its tables' names begin.
    pub name: String,
}

impl<F: Form> Cosets<F> {
    /// With no move kept and no symmetry, so that every canonical sequence to the goal is a solution.
    pub fn new(form: &Arc<F>, moves: &MoveSet, colours: &Arrangement, name: String) -> Self {
        let generators = moves.generators();
        // Where pieces look alike, one that is out of play may be in the place of one that is not.
        let has_lookalikes = form.model().has_lookalikes();
        let lanes = form
            .lanes_where(|spot| has_lookalikes || generators.iter().any(|it| it.at(spot) != spot));
        let merges_cheaply = moves.merges_cheaply();
        let has_idle_turns = generators.iter().any(|step| colours.then(step) == *colours);
        Self {
            form: form.clone(),
            moves: moves.compiled(&**form),
            kept: Faces::NONE,
            colours: colours.clone(),
            goal: Goal::new(&**form, colours, lanes),
            lanes,
            inverter: form.inverter(lanes),
            symmetries: Vec::new(),
            merges_cheaply,
            skips_idle_turns: merges_cheaply && has_idle_turns,
            name,
        }
    }

    /// Runs a kernel that plays its moves and takes its keys, on vectors no wider than it needs.
    pub fn dispatch<K: Kernel>(&self, kernel: K) -> K::Output {
        F::dispatch(self.lanes, kernel)
    }

    /// How many positions share a pruning key.
    pub fn images(&self) -> usize {
        1 + self.symmetries.len()
    }

    /// How many solutions have each cost, from 0.
    pub fn census(&self) -> impl Iterator<Item = f64> {
        self.moves.census(self.kept)
    }

    /// One of its positions, with whatever a narrow kernel left out of play put right.
    pub fn arrangement(&self, position: &F::State) -> Arrangement {
        let (model, generators) = (self.form.model(), self.moves.generators());
        let has_lookalikes = model.has_lookalikes();
        let shown = |spot: u16| {
            let is_in_play = has_lookalikes || generators.iter().any(|step| step.at(spot) != spot);
            if is_in_play { self.form.at(position, spot) } else { spot }
        };
        (0..model.layout.stickers() as u16).map(shown).collect()
    }

    pub fn solved(&self) -> F::State {
        self.form.state(&self.form.model().identity())
    }
}
