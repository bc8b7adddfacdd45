use super::*;
use crate::{
    model::{Metric, Shape, State},
    puzzles::megaminx::Megaminx,
    search::Task,
};

fn briefly_trained(seed: u64) -> Guide {
    Course { metric: Metric::Step, lengths: 5..=20, walks: 20_000, seed }.train(Megaminx::solid())
}

#[test]
fn a_short_course_teaches_a_guide_to_retrace_walks_that_it_has_not_seen() {
    let (solid, guide) = (Megaminx::solid(), briefly_trained(1));
    let (blank, mut random) = (Guide::blank(solid, Metric::Step), fastrand::Rng::with_seed(2));
    let mut retraced = [0, 0];
    for _ in 0..20 {
        let task = Task::new(solid.play(&solid.solved(), &guide.walk(16, &mut random)));
        for (count, guide) in retraced.iter_mut().zip([&guide, &blank]) {
            if let Some(turns) = retrace(guide, &task, 30, 16).unwrap() {
                assert_eq!(solid.play(&task.position, &turns), solid.solved());
                *count += 1;
            }
        }
    }
    assert!(retraced[0] >= 17 && retraced[1] == 0, "{retraced:?}");

    let text = guide.to_string();
    assert_eq!(Guide::read(solid, Metric::Step, &text).to_string(), text);
    assert!(text == briefly_trained(1).to_string() && text != briefly_trained(2).to_string());

    let position = solid.random_state(1);
    let score = |position: State| guide.score(&[position, position.inverse(solid)]);
    for symmetry in solid.symmetries() {
        let image = solid.conjugation(symmetry).of(&position);
        assert_eq!(score(image), score(position));
    }
}

#[test]
fn the_megaminx_has_150_pairs_in_three_classes() {
    let pairs = pairs::Pairs::new(Megaminx::solid());
    assert_eq!((pairs.all.len(), pairs.models.len(), pairs.parted_by(7).len()), (150, 3, 20));
}
