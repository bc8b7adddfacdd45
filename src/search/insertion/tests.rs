use super::*;
use crate::{
    model::{Metric, Shape, samples::scrambled},
    puzzles::cube::Cube,
    store::{Check, Location, Settings},
};

fn cube() -> MoveSet {
    Cube::solid().moves(Cube::solid().faces(), Metric::Step)
}

fn open(moves: &MoveSet) -> Insertions {
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    let plan = InsertionPlan::new(moves, 1_000_000, &in_memory).unwrap().unwrap();
    assert!(plan.core().is_none());
    plan.open(in_memory.load(&plan.recipes(), Check::Header).unwrap(), None).unwrap()
}

#[test]
fn a_saving_is_never_more_than_merging_gives_and_is_nearly_always_that() {
    let (moves, mut random) = (cube(), generator(1));
    let (costs, mut exact) = (Costs::new(&moves), 0);
    for _ in 0..1000 {
        let mut draw = |count| {
            moves.model.merged((0..count).map(|_| random.choice(moves.moves()).unwrap().turn))
        };
        let (before, rest) = (draw(6), draw(4));
        let undone = moves.model.undo(&before[before.len() / 2..]);
        let word = moves.model.merged([undone, rest].concat());
        let all = [&before[..], &word].concat();
        let saved = costs.of_all(&all) - costs.of_all(&moves.model.merged(all));
        let (saving, _) = costs.saving(word.iter().copied(), before.iter().rev());
        assert!(saving <= saved, "{before:?} {word:?}");
        exact += usize::from(saving == saved);
    }
    assert!(exact > 980, "{exact}");
}

#[test]
fn twisted_pieces_are_solved_and_more_work_gives_shorter_solutions() {
    let (moves, mut random) = (cube(), generator(2));
    let (search, model) = (open(&moves), &moves.model);
    // Each solution is replayed.
    let length = |look: &Arrangement, work| {
        let skeleton = search.skeleton(&Task::new(()), look).unwrap().unwrap();
        let turns = search.solve(&Task::new(()), (look, &skeleton), (work, 0)).unwrap().remove(0);
        assert_eq!(model.play(look, &turns), model.colours);
        search.costs.of_all(&turns)
    };
    // Two edges are flipped where they lie, so no one cycle brings anything home.
    let flipped =
        (0..model.colours.len() as u16).map(|spot| if spot < 4 { spot ^ 1 } else { spot });
    length(&flipped.collect(), 0.0);

    let looks = Vec::from_iter((0..10).map(|_| scrambled(&moves, 100, &mut random)));
    let [quick, slow] = [0.0, 2e7].map(|work| looks.iter().map(|it| length(it, work)).sum::<i32>());
    assert!(slow < quick, "{slow} {quick}");
}
