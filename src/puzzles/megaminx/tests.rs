//! The phases against exact distances, which a breadth-first search over plain coordinates gives.

use std::{collections::HashSet, sync::Arc};

use super::{
    SOLID,
    engine::PhasedPlan,
    phases::{Row, TableSizes, chain, phases},
    plans::{BY_STEPS, BY_TURNS, LARGE_BY_STEPS, LARGE_BY_TURNS},
};
use crate::{
    model::{Detour, Faces, Group, LongDetour, Metric, Packed, State, Sticker, Turn},
    prune::{
        hashed::{Colours, Cosets, Keys, Tracker},
        indexed::bfs::{Space, fill_distances},
    },
    search::{
        Effort, Plan, Task,
        phased::{Chain, LongDetours, PhasePlan, Roots, Stage},
    },
    simd::{self, Kernel, Lanes},
    store::{Check, Location, Meter, Settings, bytes_of},
};

/// The spots of the pieces that a phase solves, as the digits of a number.
struct Spots {
    /// For each piece, the spots in play, its own first.
    digits: Vec<Vec<Sticker>>,
    /// For each turn and piece, where each digit goes.
    moves: Vec<Vec<Vec<usize>>>,
    costs: Vec<u8>,
}

impl Spots {
    fn new(faces: Faces, kept: Faces, metric: Metric) -> Self {
        let in_play = |spot: &Sticker| SOLID.touches(*spot, faces);
        let places = SOLID.all_places().filter(in_play);
        let spots_of = |home: Sticker| {
            let others = SOLID.stickers(home.kind).filter(|spot| in_play(spot) && *spot != home);
            [home].into_iter().chain(others).collect::<Vec<_>>()
        };
        let digits: Vec<_> =
            places.filter(|&place| !SOLID.touches(place, kept)).map(spots_of).collect();
        let turns: Vec<Turn> = SOLID.turns(faces).collect();
        let carry = |turn: Turn, spots: &Vec<Sticker>| {
            let moved = |&spot| SOLID.turn(turn).at(&SOLID, spot);
            spots
                .iter()
                .map(|spot| spots.iter().position(|&to| to == moved(spot)).unwrap())
                .collect()
        };
        Self {
            moves: turns
                .iter()
                .map(|&turn| digits.iter().map(|spots| carry(turn, spots)).collect())
                .collect(),
            costs: turns.iter().map(|turn| turn.cost(SOLID.order(), metric)).collect(),
            digits,
        }
    }

    fn point(&self, position: &State) -> usize {
        let inverse = position.inverse(&SOLID);
        let digit =
            |spots: &[Sticker]| spots.iter().position(|&spot| spot == inverse.at(&SOLID, spots[0]));
        self.digits.iter().rev().fold(0, |point, spots| point * spots.len() + digit(spots).unwrap())
    }

    fn distances(&self) -> (Vec<u64>, Vec<u64>) {
        let mut words = vec![0_u64; self.size().div_ceil(8)];
        let histogram = fill_distances::<8, _>(
            self,
            bytemuck::cast_slice_mut(&mut words),
            &Meter::default(),
            1.0,
        );
        (words, histogram.unwrap())
    }
}

impl Space for Spots {
    fn size(&self) -> usize {
        self.digits.iter().map(Vec::len).product()
    }

    fn costs(&self) -> &[u8] {
        &self.costs
    }

    fn neighbours(&self, _: usize, by_move: usize) -> impl Fn(usize) -> usize {
        move |mut point| {
            let (mut neighbour, mut weight) = (0, 1);
            for to in &self.moves[by_move] {
                neighbour += weight * to[point % to.len()];
                (point, weight) = (point / to.len(), weight * to.len());
            }
            neighbour
        }
    }
}

/// A chain of one phase.
fn open(metric: Metric, faces: Faces, row: Row) -> Chain<Packed> {
    let plan = chain(metric, phases(metric, faces, &[row]));
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    plan.open(in_memory.load(&plan.recipes(), Check::Header).unwrap())
}

fn solve(chain: &Chain<Packed>, position: State) -> Vec<Turn> {
    let roots = Roots { positions: vec![position], partners: Vec::new(), finisher: None };
    chain.pass(&Task::new(()), roots, 0.0).0.remove(0)
}

/// Checks the count, mean and greatest distance of a phase's cosets, and that its search is never
/// longer than the exact distance. The figures in turns for phases 1, 5 and 7 are Alexander Botz's.
fn check_phase(number: usize, metric: Metric, (cosets, mean, most): (u64, &str, usize)) {
    let sizes = if metric == Metric::Turn { BY_TURNS } else { BY_STEPS }.last().unwrap();
    let [plan, later @ ..] = &sizes.phases[number - 1..] else { panic!("no such phase") };
    let kept =
        later.iter().flat_map(|phase: &Row| SOLID.faces_named(phase.retires).iter()).collect();
    let faces = SOLID.faces_named(plan.retires) | kept;
    let spots = Spots::new(faces, kept, metric);
    let (distances, histogram) = spots.distances();
    let total: u64 = (0..).zip(&histogram).map(|(distance, count)| distance * count).sum();
    assert_eq!(histogram.iter().sum::<u64>(), cosets);
    assert_eq!(format!("{:.2}", total as f64 / cosets as f64), mean);
    assert_eq!(histogram.len() - 1, most);

    let chain = open(metric, faces, Row { takes_detours: false, ..*plan });
    let mut random = fastrand::Rng::with_seed(number as u64);
    for turns in 0..200 {
        let position = SOLID.scrambled(faces, turns, &mut random);
        let found = solve(&chain, position);
        let exact = bytemuck::cast_slice::<_, u8>(&distances)[spots.point(&position)];
        assert!(SOLID.length(&found, metric) <= exact.into(), "after {turns} turns");
    }
}

#[test]
#[ignore = "visits 37 million cosets"]
fn large_phases_have_their_published_depths() {
    check_phase(1, Metric::Turn, (11_692_800, "7.23", 10));
    check_phase(7, Metric::Turn, (25_945_920, "9.56", 13));
}

#[test]
fn phases_have_their_known_depths_in_turns() {
    check_phase(2, Metric::Turn, (160_056, "6.62", 9));
    check_phase(3, Metric::Turn, (129_600, "6.57", 9));
    check_phase(5, Metric::Turn, (68_400, "6.23", 8));
}

#[test]
fn phases_have_their_known_depths_in_steps() {
    check_phase(2, Metric::Step, (160_056, "9.31", 14));
    check_phase(3, Metric::Step, (129_600, "9.21", 14));
    check_phase(5, Metric::Step, (68_400, "8.53", 12));
}

/// Random positions, most of them so near the goal that many share a coset or are mirror images.
#[test]
fn tracked_pieces_tell_apart_just_what_colours_do() {
    struct Both<'a, K>(&'a K, State);

    impl<K: Keys<Form = Packed>> Kernel for Both<'_, K> {
        type Output = [u64; 2];

        fn run<L: Lanes>(self, lanes: L) -> [u64; 2] {
            let Self(keys, position) = self;
            let source = if K::READS_INVERSE { position.inverse(&SOLID) } else { position };
            let digest = keys.read(lanes, &source, &mut Default::default());
            [keys.key(lanes, digest), keys.symmetric_key(lanes, digest)]
        }
    }

    let mut random = fastrand::Rng::with_seed(4);
    for names in [["U F L", "U F"], ["U F L BL BR R DL", "U F L BL BR R"], ["U L R", "U R"]] {
        let [faces, kept] = names.map(|names| SOLID.faces_named(names));
        let (moves, to) =
            (SOLID.moves(faces, Metric::Turn), Stage::of_faces(SOLID.model(), kept, false));
        let symmetries =
            to.symmetries(&moves, SOLID.automorphisms()).into_iter().cloned().collect();
        let cosets = Cosets::new(SOLID.form(), &moves, &to.colours, String::new());
        let cosets = Arc::new(Cosets { symmetries, ..cosets });
        let pieces = Tracker::pieces(SOLID.form(), &moves, &to.colours).unwrap();
        let (tracker, colours) = (Tracker::new(cosets.clone(), pieces), Colours::new(cosets));
        let positions = (0..3000).map(|count| SOLID.scrambled(faces, count % 9, &mut random));
        let keys = Vec::from_iter(positions.map(|it| {
            let (tracked, hashed) =
                (simd::dispatch(Both(&tracker, it)), simd::dispatch(Both(&colours, it)));
            [0, 1].map(|kind| [tracked[kind], hashed[kind]])
        }));
        for kind in 0..2 {
            let pairs = HashSet::<_>::from_iter(keys.iter().map(|keys| keys[kind]));
            let distinct =
                |side: usize| HashSet::<_>::from_iter(pairs.iter().map(|pair| pair[side])).len();
            assert!((100..2000).contains(&pairs.len()), "{}", pairs.len());
            assert_eq!([distinct(0), distinct(1)], [pairs.len(); 2], "{names:?}");
        }
    }
}

fn last_phase(takes_detours: bool, solution_radius: u8, pruning: &'static [u32]) -> Row {
    Row { retires: "U F", takes_detours, long_detours: None, solution_radius, pruning, width: 0.0 }
}

fn shortest(chain: &Chain<Packed>, metric: Metric, position: State) -> u32 {
    let turns = solve(chain, position);
    assert_eq!(SOLID.play(&position, &turns), SOLID.solved());
    SOLID.length(&turns, metric)
}

#[test]
fn fans_overlook_no_solution_of_two_faces() {
    let (faces, mut random) = (SOLID.faces_named("U F"), fastrand::Rng::with_seed(2));
    for metric in [Metric::Turn, Metric::Step] {
        let unpruned = open(metric, faces, last_phase(false, 7, &[]));
        let pruned = [&[4, 4, 16, 64][..], &[0, 0, 0, 0, 256]]
            .map(|sizes| open(metric, faces, last_phase(false, 4, sizes)));
        for turns in (0..300).map(|count| count % 17) {
            let position = SOLID.scrambled(faces, turns, &mut random);
            let exact = shortest(&unpruned, metric, position);
            assert!(pruned.iter().all(|chain| shortest(chain, metric, position) == exact));
        }
    }
}

#[test]
fn detours_move_only_the_pieces_in_play_and_flip_edges() {
    let faces = SOLID.faces_named("U F");
    let detours = Detour::all(SOLID.model(), faces);
    let name = |turn: Turn| format!("{}{}", SOLID.face_name(turn.solid_face()), turn.amount);
    let spelled = detours.iter().map(|detour| detour.turns(SOLID.model(), 1).map(name).join(" "));
    assert_eq!(Vec::from_iter(spelled), ["L1 F1 L4", "L4 U1 L1", "R1 U1 R4", "R4 F1 R1"]);

    let chain = open(Metric::Turn, faces, last_phase(true, 6, &[16, 64, 256]));
    let (plain, mut random) =
        (SOLID.group(&SOLID.moves(faces, Metric::Turn)), fastrand::Rng::with_seed(3));
    for detour in detours {
        let [before, after] = [2, 3].map(|turns| SOLID.scrambled(faces, turns, &mut random));
        let position = SOLID.play(&before, &detour.turns(SOLID.model(), 2)).then(&SOLID, &after);
        assert!(!plain.contains(&SOLID.arrangement(&position)));
        assert!(shortest(&chain, Metric::Turn, position) <= 8);
    }
}

/// The counts are those of a meeting in the middle with all twelve faces.
#[test]
fn long_detours_reach_all_that_leaves_the_other_pieces_at_home() {
    let (model, all) = (SOLID.model(), SOLID.moves(SOLID.faces(), Metric::Step));
    for (names, cost, count) in [("U F", 6, 2718), ("U F", 8, 48_444), ("U F L", 6, 26_574)] {
        let stage = Stage::of_faces(model, SOLID.faces_named(names), true);
        let own = all.within(&stage.strides).with_detours(&stage.detours);
        let long = LongDetour::all(&all, &own, &stage.colours, cost);
        let (moves, _) = own.with_long_detours((long, cost), |_| false);
        let steps = Vec::from_iter(
            (moves.moves().iter().chain(moves.long_detours(0, cost)))
                .map(|each| (model.play(&model.identity(), &moves.turns_of(each)), each.cost)),
        );
        let (mut levels, mut seen) =
            (vec![vec![model.identity()]], HashSet::from([model.identity()]));
        for total in 1..=cost {
            let mut level = Vec::new();
            for (step, cost) in steps.iter().filter(|(_, cost)| *cost <= total) {
                let next = levels[usize::from(total - cost)].iter().map(|it| it.then(step));
                level.extend(next.filter(|it| seen.insert(it.clone())));
            }
            levels.push(level);
        }
        assert_eq!(levels[usize::from(cost)].len(), count, "{names} at {cost} steps");
    }
}

#[test]
fn a_long_detour_is_found_at_either_end_of_a_solution() {
    let (faces, all) = (SOLID.faces_named("U F"), SOLID.moves(SOLID.faces(), Metric::Step));
    let short = last_phase(true, 7, &[16, 64, 256]);
    let long = Row { long_detours: Some(LongDetours { dearest: 6, room: 20_000 }), ..short };
    let [short, long] = [short, long].map(|row| open(Metric::Step, faces, row));
    let stage = Stage::of_faces(SOLID.model(), faces, true);
    let own = all.within(&stage.strides).with_detours(&stage.detours);
    let turn = |name| Turn::new(SOLID.faces_named(name).iter().next().unwrap(), 1);
    let plain = ["U", "F", "U", "F"].map(turn);
    for detour in LongDetour::all(&all, &own, &stage.colours, 6).iter().step_by(9) {
        let alone = SOLID.play(&SOLID.solved(), &detour.turns);
        assert!(shortest(&short, Metric::Step, alone) > detour.cost.into());
        for turns in [[&detour.turns[..], &plain].concat(), [&plain, &detour.turns[..]].concat()] {
            let position = SOLID.play(&SOLID.solved(), &turns);
            assert!(shortest(&long, Metric::Step, position) <= u32::from(detour.cost) + 4);
        }
    }
}

/// The last three phases with their smallest tables, on random positions of their faces.
#[test]
fn ranked_phases_gain_from_their_width_in_any_memory_and_on_any_threads() {
    let (faces, rows) = (SOLID.faces_named("U F L BL"), &BY_TURNS[2].phases[6..]);
    let plan = chain(Metric::Turn, phases(Metric::Turn, faces, rows));
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    let chain = plan.open(in_memory.load(&plan.recipes(), Check::Header).unwrap());
    let (mut totals, mut random) = ([0; 3], fastrand::Rng::with_seed(5));
    for _ in 0..8 {
        let position = SOLID.scrambled(faces, 200, &mut random);
        let solve = |scale, memory, parallel| {
            let roots = Roots { positions: vec![position], partners: Vec::new(), finisher: None };
            let turns =
                chain.pass(&Task { memory, parallel, ..Task::new(()) }, roots, scale).0.remove(0);
            assert_eq!(SOLID.play(&position, &turns), SOLID.solved());
            turns
        };
        let (whole, chunked) = (solve(2e4, None, true), solve(2e4, Some(1), false));
        assert_eq!(chunked, solve(2e4, Some(1), true));
        for (total, turns) in totals.iter_mut().zip([solve(20.0, None, false), chunked, whole]) {
            *total += turns.len();
        }
    }
    let [narrow, chunked, whole] = totals;
    assert!(chunked + 16 < narrow && chunked <= whole + 4, "{totals:?}");
}

fn plans(metric: Metric) -> impl Iterator<Item = &'static TableSizes> {
    let lists = match metric {
        Metric::Turn => [LARGE_BY_TURNS, BY_TURNS],
        _ => [LARGE_BY_STEPS, BY_STEPS],
    };
    lists.into_iter().flatten()
}

#[test]
fn each_metric_has_plans_for_the_usual_table_sizes() {
    for metric in [Metric::Turn, Metric::Step] {
        for (sizes, megabytes) in plans(metric).zip([8000, 2000, 1000, 256, 32]) {
            let recipes = PhasedPlan::new(metric, Effort::Normal, sizes).recipes();
            let bytes = bytes_of(&recipes);
            assert!(bytes <= megabytes * 1_000_000, "{bytes} bytes in {metric}s");
        }
    }
}

#[test]
fn every_phase_of_every_plan_has_a_goal_that_colours_tell() {
    let (all, mut proved) = (SOLID.moves(SOLID.faces(), Metric::Turn), HashSet::new());
    for sizes in plans(Metric::Turn).chain(plans(Metric::Step)) {
        for rows in [sizes.phases].into_iter().chain(sizes.wide_ending.map(|(_, rows)| rows)) {
            let faces = rows.iter().map(|row| SOLID.faces_named(row.retires)).collect();
            for PhasePlan { name, to, .. } in phases(Metric::Turn, faces, rows).1 {
                if !proved.insert(name.clone()) {
                    continue;
                }
                // The moves that stay in play must make every legal position that shows these colours.
                let moves = all.within(&to.strides).with_detours(&to.detours);
                let effect =
                    |each| SOLID.model().play(&SOLID.model().identity(), &moves.turns_of(each));
                let steps = Vec::from_iter(moves.by_face().map(|amounts| effect(&amounts[0])));
                let group =
                    Group::exact(&SOLID.model().layout, &to.colours, &Vec::from_iter(&steps));
                assert!(
                    (group.digits() - SOLID.states_that_reach(&to.colours).log10()).abs() < 1e-9,
                    "{name}"
                );
            }
        }
    }
}
