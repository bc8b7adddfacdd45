//! The phased search on puzzles other than the one that it was tuned for.

use std::sync::Arc;

use super::*;
use crate::{
    base::Cancelled,
    model::{
        Arrangement, Automorphism, Faces, Form, LongDetour, Metric, MoveSet, Packed, Playable,
        Shape, Turn, Wide,
        samples::{distances, group_of, pyraminx, scrambled},
    },
    puzzles::cube::Cube,
    search::{Task, driver::Halt},
    store::{Check, Location, Meter, Recipe, Settings, Table},
};

/// How many faces stay in play after a phase, its solution radius, and its pruning tables.
type Row = (u8, u8, &'static [u32]);

const THREE_PHASES: [Row; 3] = [(3, 3, &[]), (2, 4, &[1]), (0, 6, &[])];

struct Solver<F: Form> {
    form: Arc<F>,
    moves: MoveSet,
    chain: Chain<F>,
}

fn build(recipes: &[Box<dyn Recipe>]) -> Vec<Table> {
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    in_memory.load(recipes, Check::Header).unwrap()
}

fn phases(moves: &MoveSet, rows: &[Row]) -> (Stage, Vec<PhasePlan>) {
    let stage = |count| Stage::of_faces(&moves.model, moves.faces() & Faces::first(count), false);
    let digits = |stage: &Stage| group_of(&moves.within(&stage.strides)).digits();
    let (first, mut phases) = (stage(16), Vec::<PhasePlan>::new());
    for &(kept, solution_radius, pruning) in rows {
        let (from, to) = (phases.last().map_or(&first, |phase| &phase.to), stage(kept));
        let tuning = Tuning {
            cosets: 10_f64.powf(digits(from) - digits(&to)),
            sifts: true,
            tracks_pieces: false,
            most_images: 2,
            solution_radius,
            pruning: pruning.into(),
            width: 1.0,
            look_ups: None,
        };
        phases.push(PhasePlan {
            name: format!("to-{kept}"),
            to,
            pairs: Vec::new(),
            symmetries: None,
            ranks: false,
            long_detours: None,
            tuning,
        });
    }
    (first, phases)
}

fn plan<F: PhaseForm>(form: &Arc<F>, moves: &MoveSet, rows: &[Row]) -> ChainPlan<F> {
    let (first, phases) = phases(moves, rows);
    ChainPlan::new(form, (moves, &Automorphism::all(moves)), first, phases)
}

fn packed(moves: &MoveSet, rows: &[Row]) -> Solver<Packed> {
    Solver::open(Packed::new(&moves.model).unwrap(), moves, rows)
}

impl<F: PhaseForm> Solver<F> {
    fn open(form: F, moves: &MoveSet, rows: &[Row]) -> Self {
        let form = Arc::new(form);
        let plan = plan(&form, moves, rows);
        Self { form, moves: moves.clone(), chain: plan.open(build(&plan.recipes())) }
    }

    fn pass(&self, task: &Task<'_, Arrangement>, scale: f64) -> (Vec<Vec<Turn>>, Result<(), Halt>) {
        let positions = vec![self.form.state(&task.position)];
        self.chain.pass(
            &task.with(()),
            Roots { positions, partners: Vec::new(), finisher: None },
            scale,
        )
    }

    /// The length of a pass's best solution, which is replayed.
    fn solve(&self, task: &Task<'_, Arrangement>, scale: f64) -> usize {
        let turns = self.pass(task, scale).0.remove(0);
        assert_eq!(self.moves.play(&task.position, &turns), self.moves.solved());
        turns.len()
    }
}

/// Each is one move longer than the last.
fn scrambles(moves: &MoveSet, count: usize) -> impl Iterator<Item = Arrangement> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..count).map(move |length| scrambled(moves, length, &mut random))
}

fn cube(faces: &str, metric: Metric) -> MoveSet {
    Cube::solid().moves(Cube::solid().faces_named(faces), metric)
}

#[test]
fn one_phase_is_an_optimal_solver_in_either_form() {
    let (moves, rows) = (pyraminx(), [(0, 4, &[32, 128][..])]);
    let (packed, wide) =
        (packed(&moves, &rows), Solver::open(Wide(moves.model.clone()), &moves, &rows));
    let exact = distances(&moves, 11);
    for task in scrambles(&moves, 200).map(Task::new) {
        assert_eq!([packed.solve(&task, 1.0), wide.solve(&task, 1.0)], [exact[&task.position]; 2]);
    }
}

#[test]
fn a_wider_beam_finds_shorter_solutions() {
    let solver = packed(&pyraminx(), &[(3, 1, &[]), (2, 3, &[1]), (0, 5, &[1])]);
    let total = |scale| -> usize {
        scrambles(&solver.moves, 100)
            .map(|position| solver.solve(&Task::new(position), scale))
            .sum()
    };
    assert!(total(300.0) + 100 < total(1.0));
}

#[test]
fn threads_do_not_change_the_answer() {
    let solver = packed(&pyraminx(), &THREE_PHASES);
    for position in scrambles(&solver.moves, 23).skip(20) {
        for memory in [None, Some(1_000_000)] {
            let task =
                |parallel| Task { solutions: 5, memory, parallel, ..Task::new(position.clone()) };
            assert_eq!(solver.pass(&task(true), 3e4), solver.pass(&task(false), 3e4));
        }
    }
}

#[test]
fn a_pass_in_small_chunks_still_gains_from_its_width() {
    let solver = packed(&pyraminx(), &THREE_PHASES);
    let total = |scale, memory| -> usize {
        let tasks = scrambles(&solver.moves, 40).skip(20).map(Task::new);
        tasks.map(|task| solver.solve(&Task { memory, ..task }, scale)).sum()
    };
    let (narrow, chunked, whole) = (total(1.0, None), total(2e4, Some(1)), total(2e4, None));
    assert!(chunked + 20 < narrow && chunked <= whole + 5, "{narrow} {chunked} {whole}");
}

#[test]
fn the_cubes_two_face_group_is_solved_optimally() {
    let moves = cube("R U", Metric::Turn);
    let (solver, exact) = (packed(&moves, &[(0, 8, &[64, 128])]), distances(&moves, 10));
    for (length, task) in scrambles(&moves, 80).map(Task::new).enumerate() {
        let found = solver.solve(&task, 1.0);
        let is_beyond = (11..=length.min(20)).contains(&found);
        assert!(exact.get(&task.position).map_or(is_beyond, |&distance| distance == found));
    }
}

/// Only one in six of the ways to place the corners that `R` and `U` move can be solved by those.
#[test]
fn a_goal_that_colours_cannot_tell_is_reached_by_sifting() {
    let solver = packed(&cube("U R F", Metric::Turn), &[(2, 5, &[64]), (0, 8, &[64, 128])]);
    for task in scrambles(&solver.moves, 40).map(Task::new) {
        assert!(solver.solve(&task, 10.0) <= 30);
    }
}

/// On the cube, some sequences of all six faces do what `R` and `U` alone need more turns for.
#[test]
fn long_detours_shorten_the_phases_of_any_puzzle() {
    let (all, faces) = (cube("U R F D L B", Metric::Turn), Cube::solid().faces_named("R U"));
    let (form, own) = (Cube::solid().form(), cube("R U", Metric::Turn));
    let from = Stage::of_faces(&all.model, faces, false);
    let detours = LongDetour::all(&all, &own, &from.colours, 6);
    let (_, mut last) = phases(&own, &[(0, 7, &[64])]);
    last[0].long_detours = Some(LongDetours { dearest: 6, room: 20_000 });
    let plan = ChainPlan::new(form, (&all, &Automorphism::all(&all)), from, last);
    let solver =
        Solver { form: form.clone(), moves: all, chain: plan.open(build(&plan.recipes())) };
    let exact = distances(&own, 6);
    assert!(!detours.is_empty());
    for LongDetour { effect, cost, .. } in detours {
        assert!(exact.get(&effect).is_none_or(|&distance| distance > usize::from(cost)));
        assert_eq!(solver.solve(&Task::new(effect), 1.0), usize::from(cost));
    }
}

#[test]
fn a_phase_with_few_sequences_ends() {
    for (faces, metric) in [("U", Metric::Turn), ("U", Metric::Step), ("U D", Metric::Step)] {
        let solver = packed(&cube(faces, metric), &[(0, 2, &[1])]);
        for position in scrambles(&solver.moves, 12) {
            assert!(solver.solve(&Task { solutions: 10, ..Task::new(position) }, 100.0) <= 2);
        }
    }
}

#[test]
fn tables_for_other_moves_have_other_identities() {
    let identities = |faces, metric| {
        let recipes = plan(Cube::solid().form(), &cube(faces, metric), &[(0, 2, &[1])]).recipes();
        Vec::from_iter(recipes.iter().map(|recipe| recipe.identity()))
    };
    let usual = identities("R U", Metric::Turn);
    for other in [identities("F U", Metric::Turn), identities("R U", Metric::Step)] {
        assert!(usual.iter().zip(other).all(|(own, other)| *own != other));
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

    let rows = [(0, 4, &[32, 128][..])];
    let mut solver = packed(&pyraminx(), &rows);
    let plan = plan(&solver.form, &solver.moves, &rows);
    let task = Task::new(scrambles(&solver.moves, 100).last().unwrap());
    for (damaged, byte) in [(0, 0), (0, 0xFF), (1, 0xFF), (2, 0xFF)] {
        let mut recipes = plan.recipes();
        let sound = recipes.remove(damaged);
        recipes.insert(damaged, Box::new(Filled(sound, byte)));
        solver.chain = plan.open(build(&recipes));
        assert_eq!(
            solver.pass(&task, 1.0).1,
            Err(Halt::Damaged),
            "table {damaged} filled with {byte}"
        );
    }
}
