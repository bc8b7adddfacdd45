//! The phased search on puzzles other than the one that it was tuned for.

use std::collections::HashMap;

use super::*;
use crate::{
    base::Cancelled,
    model::{Definition, Metric, Shape, State, pyraminx::PYRAMINX},
    puzzles::cube::Cube,
    search::{Task, Unsuitable, driver::Halt},
    store::{Check, Location, Meter, Recipe, Settings, Table},
};

fn phase(retires: &'static str, solution_radius: u8, pruning: &'static [u32]) -> PhasePlan {
    PhasePlan { retires, takes_detours: false, solution_radius, pruning, width: 1.0 }
}

fn build(recipes: &[Box<dyn Recipe>]) -> Vec<Table> {
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    in_memory.load(recipes, Check::Header).unwrap()
}

fn plan(definition: &'static Definition, metric: Metric, phases: &[PhasePlan]) -> ChainPlan {
    let faces = phases.iter().flat_map(|phase| definition.faces_named(phase.retires).iter());
    ChainPlan::new(definition, metric, faces.collect(), phases)
}

fn open(
    definition: &'static Definition,
    metric: Metric,
    phases: &[PhasePlan],
) -> Result<Chain, Unsuitable> {
    let plan = plan(definition, metric, phases);
    plan.open(build(&plan.recipes()))
}

/// The length of a pass's best solution, which is replayed.
fn solve(chain: &Chain, task: &Task<'_>, scale: f64) -> usize {
    let (definition, turns) = (chain.definition(), chain.pass(task, &[], scale).0.remove(0));
    assert_eq!(definition.play(&task.position, &turns), definition.solved());
    turns.len()
}

/// Every position within some turns of solved, by plain breadth-first search.
fn distances(definition: &Definition, faces: &str, radius: usize) -> HashMap<State, usize> {
    let mut distances = HashMap::from([(definition.solved(), 0)]);
    let mut level = vec![definition.solved()];
    for distance in 1..=radius {
        for parent in std::mem::take(&mut level) {
            for turn in definition.turns(definition.faces_named(faces)) {
                let child = definition.play(&parent, &[turn]);
                distances.entry(child).or_insert_with(|| {
                    level.push(child);
                    distance
                });
            }
        }
    }
    distances
}

fn scrambles(definition: &Definition, faces: &str, count: usize) -> impl Iterator<Item = State> {
    let (faces, mut random) = (definition.faces_named(faces), fastrand::Rng::with_seed(1));
    (0..count).map(move |length| definition.scrambled(faces, length, &mut random))
}

#[test]
fn one_phase_is_an_optimal_solver() {
    let chain = open(&PYRAMINX, Metric::Turn, &[phase("U L R B", 4, &[32, 128])]).unwrap();
    let exact = distances(&PYRAMINX, "U L R B", 11);
    for position in scrambles(&PYRAMINX, "U L R B", 200) {
        assert_eq!(solve(&chain, &Task::new(position), 1.0), exact[&position]);
    }
}

#[test]
fn a_wider_beam_finds_shorter_solutions() {
    let phases = [phase("B", 1, &[]), phase("R", 3, &[1]), phase("U L", 5, &[1])];
    let chain = open(&PYRAMINX, Metric::Turn, &phases).unwrap();
    let total = |scale| -> usize {
        scrambles(&PYRAMINX, "U L R B", 100)
            .map(|position| solve(&chain, &Task::new(position), scale))
            .sum()
    };
    assert!(total(300.0) + 100 < total(1.0));
}

#[test]
fn threads_do_not_change_the_answer() {
    let phases = [phase("B", 3, &[]), phase("R", 4, &[1]), phase("U L", 6, &[])];
    let chain = open(&PYRAMINX, Metric::Turn, &phases).unwrap();
    for position in scrambles(&PYRAMINX, "U L R B", 23).skip(20) {
        for memory in [None, Some(1_000_000)] {
            let task = Task { solutions: 5, memory, ..Task::new(position) };
            let with = |parallel| chain.pass(&Task { parallel, ..task }, &[], 3e4);
            assert_eq!(with(true), with(false));
        }
    }
}

#[test]
fn a_pass_in_small_chunks_still_gains_from_its_width() {
    let phases = [phase("B", 3, &[]), phase("R", 4, &[1]), phase("U L", 6, &[])];
    let chain = open(&PYRAMINX, Metric::Turn, &phases).unwrap();
    let total = |scale, memory| -> usize {
        let tasks = scrambles(&PYRAMINX, "U L R B", 40).skip(20).map(Task::new);
        tasks.map(|task| solve(&chain, &Task { memory, ..task }, scale)).sum()
    };
    let (narrow, chunked, whole) = (total(1.0, None), total(2e4, Some(1)), total(2e4, None));
    assert!(chunked + 20 < narrow && chunked <= whole + 5, "{narrow} {chunked} {whole}");
}

#[test]
fn the_cubes_two_face_group_is_solved_optimally() {
    let cube = Cube::solid();
    let chain = open(cube, Metric::Turn, &[phase("R U", 8, &[64, 128])]).unwrap();
    let exact = distances(cube, "R U", 10);
    for (length, position) in scrambles(cube, "R U", 80).enumerate() {
        let found = solve(&chain, &Task::new(position), 1.0);
        assert!(
            exact.get(&position).map_or((11..=length.min(20)).contains(&found), |&d| d == found)
        );
    }
}

#[test]
fn a_goal_that_colours_cannot_tell_is_refused() {
    let phases = [phase("F", 2, &[]), phase("R U", 2, &[])];
    let Err(Unsuitable(message)) = open(Cube::solid(), Metric::Turn, &phases) else {
        panic!("opened")
    };
    assert!(message.contains("the group of U, R"), "{message}");
}

#[test]
fn a_phase_with_few_sequences_ends() {
    let cube = Cube::solid();
    for (faces, metric) in [("U", Metric::Turn), ("U", Metric::Step), ("U D", Metric::Step)] {
        let chain = open(cube, metric, &[phase(faces, 2, &[1])]).unwrap();
        for position in scrambles(cube, faces, 12) {
            assert!(solve(&chain, &Task { solutions: 10, ..Task::new(position) }, 100.0) <= 2);
        }
    }
}

#[test]
fn tables_for_other_moves_have_other_names_and_identities() {
    let described = |faces, metric| {
        let recipes = plan(Cube::solid(), metric, &[phase(faces, 2, &[1])]).recipes();
        Vec::from_iter(recipes.iter().map(|recipe| (recipe.name(), recipe.identity())))
    };
    let usual = described("R U", Metric::Turn);
    assert_eq!(usual[0].0, "cube-turn-U_R-to-solved-solutions2");
    for other in [described("F U", Metric::Turn), described("R U", Metric::Step)] {
        assert!(usual.iter().zip(other).all(|(own, other)| own.0 != other.0 && own.1 != other.1));
    }
}

#[test]
fn damaged_tables_are_noticed_whatever_they_are_filled_with() {
    /// A table of the right size, with every byte the same.
    struct Filled(Box<dyn Recipe>, u8);

    impl Recipe for Filled {
        fn name(&self) -> String {
            self.0.name()
        }

        fn identity(&self) -> Vec<u64> {
            self.0.identity()
        }

        fn bytes(&self) -> u64 {
            self.0.bytes()
        }

        fn fill(&self, entries: &mut [u8], _: &Meter) -> Result<Vec<u64>, Cancelled> {
            entries.fill(self.1);
            Ok(Vec::new())
        }
    }

    let plan = plan(&PYRAMINX, Metric::Turn, &[phase("U L R B", 4, &[32, 128])]);
    let position = scrambles(&PYRAMINX, "U L R B", 100).last().unwrap();
    for (damaged, byte) in [(0, 0), (0, 0xFF), (1, 0xFF), (2, 0xFF)] {
        let mut recipes = plan.recipes();
        let sound = recipes.remove(damaged);
        recipes.insert(damaged, Box::new(Filled(sound, byte)));
        let outcome = plan.open(build(&recipes)).unwrap().pass(&Task::new(position), &[], 1.0);
        assert_eq!(outcome.1, Err(Halt::Damaged), "table {damaged} filled with {byte}");
    }
}
