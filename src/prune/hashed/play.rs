//! What may be played in a phase.

use crate::model::{Definition, Detour, Faces, Goal, Group, Metric, MoveSet, State, Turn};

/// Some faces, and the detours that go with them.
#[derive(Clone, Default)]
pub struct InPlay {
    pub faces: Faces,
    detours: Vec<Detour>,
}

impl InPlay {
    pub fn new(definition: &Definition, faces: Faces, takes_detours: bool) -> Self {
        Self { faces, detours: if takes_detours { definition.detours(faces) } else { Vec::new() } }
    }

    pub fn has_detours(&self) -> bool {
        !self.detours.is_empty()
    }

    pub fn moves(&self, definition: &Definition, metric: Metric) -> MoveSet {
        let turns = MoveSet::new(definition, self.faces, metric);
        if self.has_detours() { turns.with_detours(definition, &self.detours) } else { turns }
    }

    /// The goal of a position that these moves can solve.
    pub fn goal(&self, definition: &Definition) -> Goal {
        let goal = Goal::subgroup(definition, self.faces);
        let beyond = self.beyond(definition, &goal);
        if beyond.is_empty() { goal } else { goal.widened(definition, &beyond) }
    }

    /// Whether the detours reach positions that the faces alone cannot. Those of U and F flip edges.
    pub fn goes_beyond_its_faces(&self, definition: &Definition) -> bool {
        self.has_detours()
            && !self.beyond(definition, &Goal::subgroup(definition, self.faces)).is_empty()
    }

    /// Whether these moves can solve every position that reaches their goal.
    pub fn is_told_by_colours(&self, definition: &Definition) -> bool {
        if !self.goes_beyond_its_faces(definition) {
            return Group::new(definition, self.faces).is_told_by_colours();
        }
        let steps = self.faces.iter().map(|face| *definition.turn(Turn { face, amount: 1 }));
        let generators = steps.chain(self.detours.iter().map(|each| each.state(definition, 1)));
        let goal = self.goal(definition);
        let group = Group::towards(definition, definition.faces(), generators, &goal);
        // The order divides the other count, so any difference is a factor of two or more.
        group.order() > 0.75 * definition.states_that_reach(&goal)
    }

    fn beyond(&self, definition: &Definition, goal: &Goal) -> Vec<State> {
        let states = self.detours.iter().map(|detour| detour.state(definition, 1));
        states.filter(|state| !goal.holds(state)).collect()
    }
}
