//! Finds a short sequence for every case of every stage.
//!
//! A keeper, undone, solves the case that it makes of the solved puzzle. That settles many cases.
//! The rest, and any that can be shortened, come from playing keepers one after another.

use std::{array::from_fn, cmp::Reverse, collections::BTreeSet};

use rayon::prelude::*;

use super::{
    MOVES, SOLID,
    keepers::{self, Carriage, Spot, spot},
    listing,
    stage::{self, Stage},
};
use crate::model::{Face, Faces, Metric, Sequence, Sticker, Symmetry, Turn};

/// How hard to work on one stage.
struct Budget {
    /// Sequences listed for each set of faces, at 16 bytes each.
    halves: usize,
    /// Tools times cases.
    combinations: usize,
}

/// Enough for the stages below the last face, whose means hardly move with more.
const USUAL: Budget = Budget { halves: 500_000, combinations: 30_000_000 };
/// For the stages of the last face, which keep nearly everything and so have few short keepers.
const DEEP: Budget = Budget { halves: 30_000_000, combinations: 200_000_000 };
/// Each half is joined to this many of the shortest that meet it.
const PARTNERS: usize = 4;

/// Finds the sequences of [`Effort::Instant`](crate::Effort::Instant) afresh, and returns the text
/// of the source file `tables/megaminx-instant.txt`. It is the same on every machine.
///
/// This is for maintaining the crate, and takes a minute. A solver has the sequences built in.
#[doc(hidden)]
pub fn instant_sequences() -> String {
    Stage::chain().par_iter().map(stage_text).collect()
}

pub(super) fn stage_text(stage: &Stage) -> String {
    let budget = if stage.pieces.len() > 3 { DEEP } else { USUAL };
    let mut book = Book::new(stage, budget.combinations / stage.cases());
    for faces in face_sets(stage) {
        keepers::for_each_meeting(stage, faces, budget.halves, |halves| book.join(halves));
    }
    book.add_images();
    book.combine();
    let solve = |maker: &Vec<Turn>| SOLID.undo(maker.clone()).into_iter().map(code).collect();
    let sequences: Vec<_> = book.makers.iter().map(|maker| maker.as_ref().map(solve)).collect();
    listing::write_stage(stage.name, &sequences)
}

/// The two to five faces with the most pieces left, which allow a deep search, and then all.
fn face_sets(stage: &Stage) -> Vec<Faces> {
    let solid = &*SOLID;
    let left: Vec<_> = stage::pieces().filter(|&piece| !stage.keeps(piece)).collect();
    let on = |pieces: &[Sticker], face: Face| {
        pieces.iter().filter(|&&piece| solid.faces_of(piece).contains(&face)).count()
    };
    let mut faces: Vec<_> = solid.faces().iter().filter(|&face| on(&left, face) > 0).collect();
    faces.sort_by_key(|&face| Reverse((on(&left, face), on(&stage.pieces, face))));
    [2, 3, 4, 5, faces.len()].map(|count| faces[..count].iter().copied().collect()).into()
}

/// Where a stage's pieces are.
type Spots = [Spot; 4];

/// The best keepers known for one stage.
struct Book<'a> {
    stage: &'a Stage,
    home: Spots,
    carriages: Vec<Carriage>,
    /// For each case, the best keeper that makes it.
    makers: Vec<Option<Vec<Turn>>>,
    /// Their lengths, compact so that most offers are turned down from the cache.
    lengths: Vec<u8>,
    /// The shortest keepers, whatever case they make, each after its length.
    tools: BTreeSet<(usize, Vec<Turn>)>,
    most_tools: usize,
}

impl<'a> Book<'a> {
    fn new(stage: &'a Stage, most_tools: usize) -> Self {
        let mut book = Self {
            stage,
            home: from_fn(|index| stage.pieces.get(index).copied().map_or(0, spot)),
            carriages: keepers::turn_carriages(),
            makers: vec![None; stage.cases()],
            lengths: vec![u8::MAX; stage.cases()],
            tools: BTreeSet::new(),
            most_tools,
        };
        book.offer_maker(book.home, 0, Vec::new);
        let solid = &*SOLID;
        let free = solid.faces() - stage.kept_faces();
        book.tools.extend(solid.turns(free).map(|t| (1, vec![t])));
        book
    }

    fn carry<const N: usize>(&self, spots: [Spot; N], turns: &[Turn]) -> [Spot; N] {
        let carriage = |&turn: &Turn| &self.carriages[usize::from(code(turn))];
        turns.iter().map(carriage).fold(spots, through)
    }

    /// Takes a keeper that has fewer turns than its case's best, or as many and fewer steps.
    /// It is spelled out only if its `length` gives it a chance.
    fn offer_maker(&mut self, spots: Spots, length: usize, keeper: impl FnOnce() -> Vec<Turn>) {
        let case = self.stage.case(|index, _| spots[index] % 64);
        if length > usize::from(self.lengths[case]) {
            return;
        }
        let keeper = keeper();
        let cost = |turns: &[Turn]| (turns.len(), SOLID.length(turns, Metric::Step));
        if self.makers[case].as_ref().is_none_or(|best| cost(&keeper) < cost(best)) {
            self.lengths[case] = keeper.len() as u8;
            self.makers[case] = Some(keeper);
        }
    }

    /// Offers a keeper both as a maker and as a tool.
    fn offer(&mut self, keeper: &[Turn]) {
        let merged = || SOLID.merged(keeper.iter().copied());
        self.offer_maker(self.carry(self.home, keeper), keeper.len(), merged);
        let full = self.tools.len() >= self.most_tools;
        if !full || self.tools.last().is_some_and(|&(longest, _)| keeper.len() < longest) {
            let tool = merged();
            if !tool.is_empty() && self.tools.insert((tool.len(), tool)) && full {
                self.tools.pop_last();
            }
        }
    }

    /// Offers the keepers that go out by one of these halves and back by another.
    fn join(&mut self, halves: &[Sequence]) {
        let mut keeper = Vec::new();
        for (index, &long) in halves.iter().enumerate() {
            for &short in halves[..index].iter().take(PARTNERS) {
                for (out, back) in [(long, short), (short, long)] {
                    keeper.clear();
                    keeper.extend(MOVES.turns(out));
                    keeper.extend(MOVES.turns(back).rev().map(|turn| turn.inverse(SOLID.order())));
                    self.offer(&keeper);
                }
            }
        }
    }

    /// A symmetry that maps the kept pieces onto each other maps keepers to keepers.
    fn add_images(&mut self) {
        let (solid, stage) = (&*SOLID, self.stage);
        let suits = |symmetry: &&Symmetry| {
            stage::pieces().all(|piece| {
                let (number, _) = solid.piece_and_twist(symmetry.sticker(piece));
                stage.keeps(piece) == stage.keeps(Sticker { number, ..piece })
            })
        };
        let tools = self.tools.iter().map(|(_, tool)| tool);
        let known: Vec<_> = self.makers.iter().flatten().chain(tools).cloned().collect();
        for symmetry in solid.symmetries().iter().filter(suits) {
            for keeper in &known {
                self.offer(&Vec::from_iter(
                    keeper.iter().map(|&turn| symmetry.turn(solid.order(), turn)),
                ));
            }
        }
    }

    /// Dijkstra's search over the cases, with the tools as its edges. Turns can cancel, so a case
    /// may get shorter after its visit, and is then visited again.
    fn combine(&mut self) {
        let everywhere: Carriage = from_fn(|spot| spot as Spot);
        let ready = |(_, tool): &(_, Vec<Turn>)| (tool.clone(), self.carry(everywhere, tool));
        let tools: Vec<_> = self.tools.iter().map(ready).collect();
        let mut visited_at = vec![u8::MAX; self.lengths.len()];
        loop {
            let due = (0..visited_at.len()).filter(|&case| self.lengths[case] < visited_at[case]);
            let Some(length) = due.clone().map(|case| self.lengths[case]).min() else { return };
            for case in Vec::from_iter(due.filter(|&case| self.lengths[case] == length)) {
                visited_at[case] = self.lengths[case];
                self.extend(&self.makers[case].clone().expect("it has a length"), &tools);
            }
        }
    }

    /// Offers a maker with each tool after it, and with each free turn before it.
    fn extend(&mut self, maker: &[Turn], tools: &[(Vec<Turn>, Carriage)]) {
        let joined = |a: &[Turn], b: &[Turn]| SOLID.merged(a.iter().chain(b).copied());
        let made = self.carry(self.home, maker);
        for (tool, carriage) in tools {
            let length = joined_length(maker, tool);
            self.offer_maker(through(made, carriage), length, || joined(maker, tool));
            if tool.len() == 1 {
                let spots = self.carry(through(self.home, carriage), maker);
                self.offer_maker(spots, joined_length(tool, maker), || joined(tool, maker));
            }
        }
    }
}

fn through<const N: usize>(spots: [Spot; N], carriage: &Carriage) -> [Spot; N] {
    spots.map(|spot| carriage[usize::from(spot)])
}

/// The length of two sequences in a row, less what cancels where they touch.
fn joined_length(first: &[Turn], second: &[Turn]) -> usize {
    let mut length = first.len() + second.len();
    for (last, next) in
        first.iter().rev().zip(second).take_while(|(a, b)| a.solid_face() == b.solid_face())
    {
        if *next != last.inverse(SOLID.order()) {
            return length - 1;
        }
        length -= 2;
    }
    length
}

fn code(turn: Turn) -> u8 {
    MOVES.get(turn).expect("every turn is a move").code as u8
}
