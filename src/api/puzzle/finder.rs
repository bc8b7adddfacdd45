//! The finder of a definition, and its sets.

use std::{fmt, sync::Arc};

use super::{Definition, Goal, Position, Rows, Rules, Scramble, Set, Solution, Solver};
use crate::{
    api::{
        Error, Options, Result,
        find::{
            Algorithm, Algorithms, Generated, Limits, Question, Repertoire, Search, Words, padded,
            set_target, split_algorithms,
        },
    },
    base::random::Seed,
    model::{Arrangement, Face, Role, Turn},
    notation::{
        InputError, content,
        definition::{listed, write_moves},
    },
    prune::family_name,
    store::Recipe,
};

/// A set's scramble has at least so many turns, or it might give its algorithm away.
const LEAST_SCRAMBLE: usize = 10;

/// Finds every short algorithm, as a [`find::Finder`](crate::find::Finder) does. Open it once and share it.
pub struct Finder {
    search: Search,
    question: Arc<Question>,
    /// The first.
    goal: Goal,
    free: Option<Face>,
}

impl Finder {
    /// Reads the rules. Of the options it takes the metric, the callbacks, and the tables' place and size.
    pub fn open(options: Options, definition: &Definition, rules: &Rules) -> Result<Self> {
        let (model, goal) = (definition.model.clone(), rules.goal_of(definition)?);
        let write =
            move |turns: &[Turn]| fmt::from_fn(|f| write_moves(&model, turns, f)).to_string();
        let model = &definition.model;
        let words = Words { read: &|word| listed(model, word), write: Box::new(write) };
        let repertoire = Repertoire::new(
            model,
            &definition.listed(),
            &rules.weights,
            options.search.metric,
            words,
        )?;
        let free = rules.auf.then(|| definition.free_face()).transpose()?;
        let search =
            Search::new(options, repertoire, family_name(model), free, !rules.then.is_empty())?;
        let goals = [goal.clone()].into_iter().chain(rules.steps_of(definition)?);
        let goals = goals.map(|goal| (*goal.choice).clone()).collect();
        let question = Question::new(&search.spaces, goals, None, Vec::new)?.into();
        Ok(Self { search, question, goal, free })
    }

    /// A position's algorithms, cheapest first. The search runs as they are asked for. A position that the
    /// moves cannot bring to the goal is refused here, by proof.
    pub fn find(&self, position: &Position, limits: &Limits) -> Result<Algorithms> {
        self.goal.definition.check_same_puzzle(&position.model)?;
        self.search.find(&self.question, &self.goal.look(&position.look), limits)
    }

    /// Measures an algorithm of the caller's own, by the rules' costs and ease. It may use any moves, and
    /// rotations count for nothing.
    pub fn measure(&self, text: &str) -> Result<Algorithm, InputError> {
        let (model, mut turns) =
            (&self.goal.definition.model, self.goal.definition.solution(text)?.turns);
        turns.retain(|&turn| model.named(turn).role != Role::Rotation);
        Ok(self.search.repertoire.given(model, &content(text), &turns, self.free))
    }

    /// The algorithms of all a set's cases, from one search. It takes the set's goal and free turns.
    pub fn find_set(&self, set: &Set, limits: &Limits) -> Result<Rows> {
        self.goal.definition.check_same_puzzle(&set.goal().definition.model)?;
        self.search.find_set((set, set.target.clone()), |look| set.goal().look(&look), limits)
    }

    /// The largest tables that searches of single cases, or of a set, may come to keep.
    pub(crate) fn recipes(&self, set: Option<&Set>) -> Result<Vec<Box<dyn Recipe>>> {
        let rows = set.map(|set| self.find_set(set, &Limits::default())).transpose()?;
        Ok(self.search.recipes(&self.question, rows))
    }
}

impl Definition {
    /// The cases that some algorithms, with commas between them, make of the solved puzzle. If solutions
    /// may turn a move called `U`, its turns are free, and belong to the set. Cases that the rules' goal or
    /// free turns make alike are one. They are named from `case-1` on.
    pub fn set(&self, algorithms: &str, rules: &Rules) -> Result<Set> {
        let (model, goal) = (&self.model, rules.goal_of(self)?);
        let read = |text| match self.solution(text) {
            Ok(moves) => Ok(model.play(&model.identity(), &moves.turns)),
            Err(error) => Err(Error::Options(format!(
                "`{algorithms}` is not a set: give algorithms with commas between ({})",
                error.headline()
            ))),
        };
        let generators = split_algorithms(algorithms).map(read).collect::<Result<_>>()?;
        let turns_u = self.moves().iter().any(|(name, _)| name == "U");
        let free = (rules.auf || turns_u).then(|| self.free_face()).transpose()?;
        let (target, definition) = (set_target(&goal.choice)?, self.clone());
        let generated = Generated::new(model, generators, &target, free);
        let products = generated.products()?.into_iter().map(|product| (None, product));
        let position_of =
            move |it: &Arrangement| definition.with_look(definition.model.colours.then(it));
        Set::of_products((goal, target, free), generated, ("case", products), Box::new(position_of))
    }

    fn free_face(&self) -> Result<Face> {
        let face = self.model.moves.iter().position(|named| named.name == "U");
        Ok(face.ok_or(Error::Options("free turns need a move called U".into()))? as Face)
    }
}

impl Set {
    /// A scramble for [`random`](Self::random)'s position that does not give its algorithm away.
    pub fn scramble(&self, solver: &Solver, seed: impl Into<Seed>) -> Result<Scramble> {
        solver.definition.check_same_puzzle(&self.goal().definition.model)?;
        let seed = seed.into();
        self.scramble_by(seed, |member| solver.disguised(member, seed))
    }
}

impl Solver {
    /// Moves that have an effect, and do not show how to undo it.
    pub(crate) fn disguised(&self, member: &Arrangement, seed: Seed) -> Result<Solution> {
        let model = &self.definition.model;
        // With lookalikes, the solver's tables lead only to the solved puzzle.
        let pads_start = !model.has_lookalikes();
        let between =
            |effect: &Arrangement| self.making(&model.colours.then(effect), &Default::default());
        let turns = padded((member, seed), self.moves(), (LEAST_SCRAMBLE, pads_start), &between)?;
        Ok(Solution::new(model.clone(), turns))
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("definition", &self.goal.definition).finish_non_exhaustive()
    }
}
