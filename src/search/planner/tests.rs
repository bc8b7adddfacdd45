use super::*;
use crate::{
    model::{Metric, Shape, Solid, samples::group_of},
    puzzles::{cube::Cube, megaminx::Megaminx},
    store::{Location, Settings},
};

fn brief(solid: &Solid, most_bytes: u64) -> Brief {
    let moves = solid.moves(solid.faces(), Metric::Turn);
    Brief::new(&moves, &group_of(&moves), &[], most_bytes)
}

#[test]
fn a_planned_chain_descends_to_the_solved_puzzle_within_its_bytes() {
    for (solid, most_bytes) in [(Cube::solid(), 3_000_000), (Megaminx::solid(), 50_000_000)] {
        let brief = brief(solid, most_bytes);
        let records =
            brief.planned(&Settings { location: Location::Memory, ..Settings::default() }).unwrap();
        let digits = records.iter().map(|it| group_of(&brief.moves.within(&it.strides)).digits());
        assert!(digits.is_sorted_by(|a, b| a > b) && records[records.len() - 1].is_last);
        assert!(records.iter().map(|it| it.bytes).sum::<u64>() <= most_bytes);
    }
}

/// The faces are U, R, F, D, L and B. The counts are Thistlethwaite's.
#[test]
fn given_subgroups_get_their_counts_of_cosets_and_are_sifted_where_colours_fall_short() {
    let brief = brief(Cube::solid(), 9_000_000);
    let chain = [vec![1, 1, 2, 1, 1, 2], vec![1, 2, 2, 1, 2, 2], vec![2; 6]];
    let records = brief.through(&chain).unwrap();
    let described = Vec::from_iter(records.iter().map(|it| (it.tuning.cosets, it.tuning.sifts)));
    assert_eq!(described, [(2e3, false), (1.1e6, false), (2.9e4, true), (6.6e5, false)]);

    let refusal = brief.through(&[chain[1].clone(), chain[0].clone()]).err().unwrap().0;
    assert_eq!(refusal, "subgroup 2 of the plan has a move that those before it cannot make");
}
