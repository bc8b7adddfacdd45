use super::*;
use crate::{
    base::random::generator,
    model::{
        Layout, Orbit,
        samples::{group_of, moves_of},
    },
    store::{Check, Location, Settings},
};

/// A 4×4 grid whose rows and columns slide round, in which `label` tells each place's piece.
fn loopover(label: impl Fn(usize) -> usize) -> MoveSet {
    let mut layout = Layout::default();
    layout.push(Orbit { name: "TILES".into(), pieces: 16, orientations: 1 });
    let mut pattern = layout.distinct();
    for piece in &mut pattern {
        piece.label = label(piece.label);
    }
    let slide = |is_moved: &dyn Fn(u16) -> bool, source: fn(u16) -> u16| -> Arrangement {
        (0..16).map(|at| if is_moved(at) { source(at) } else { at }).collect()
    };
    let rows = (0..4).map(|row| slide(&|at| at / 4 == row, |at| at / 4 * 4 + (at + 1) % 4));
    let columns = (0..4).map(|column| slide(&|at| at % 4 == column, |at| (at + 4) % 16));
    moves_of(layout, pattern, &Vec::from_iter(rows.chain(columns)), |_| true)
}

fn open(moves: &MoveSet, most_bytes: u64) -> Stored {
    let recipe = StoredRecipe::new(moves, &group_of(moves), &[], most_bytes);
    let settings = Settings { location: Location::Memory, ..Settings::default() };
    let table = settings.load(&[Box::new(recipe.clone())], Check::Header).unwrap().remove(0);
    Stored { recipe, table }
}

#[test]
fn they_solve_any_member_by_its_pieces_or_by_its_colours() {
    let moves = loopover(|place| place / 4);
    let (model, stored, group) = (&moves.model, open(&moves, 1 << 20), group_of(&moves));
    for seed in 0..20 {
        let position = group.random(&mut generator(seed));
        let turns = stored.solve(&position).unwrap();
        assert!(model.play(&position, &turns).is_identity() && turns.len() < 100);

        let (turns, look) = stored.solve_by_colour(&position);
        assert_eq!(model.play(&model.colours.then(&position), &turns), look);
        assert_eq!(look, model.colours);
    }
}

#[test]
fn a_table_that_is_too_small_gives_no_answer() {
    let moves = loopover(|place| place);
    assert_eq!(open(&moves, 100).solve(moves.effect(0)), None);
}
