//! Whether turns can bring about some pieces' order and twists, and what would mend them if not.

use super::Assembler;
use crate::model::{Arrangement, Group};

/// What someone may have done to a real puzzle by force.
pub struct Mischief {
    /// The surface's pieces: one that is twisted, or two that are swapped.
    pub pieces: Vec<usize>,
    /// By how many sides clockwise the one is twisted.
    pub twist: usize,
    /// Whether all others of their kind are solved, so that these are the very pieces.
    pub is_certain: bool,
}

impl Assembler {
    /// Pieces that look alike can always be exchanged to suit the others, so they are left out.
    pub(super) fn is_reachable(&self, look: &Arrangement) -> bool {
        let model = &self.facelets.model;
        let mut counts = vec![0; model.colours.len()];
        model.colours.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
        let distinct = |all: &Arrangement| -> Arrangement {
            let is_distinct = |spot: u16| counts[usize::from(model.colours.at(spot))] == 1;
            (0..all.len() as u16).map(|it| if is_distinct(it) { all.at(it) } else { it }).collect()
        };
        let reach = self.reach.get_or_init(|| {
            let steps = Vec::from_iter(model.moves.iter().map(|named| distinct(named.step())));
            Group::exact(&model.layout, &model.identity(), &Vec::from_iter(&steps))
        });
        reach.contains(&distinct(look))
    }

    /// The fewest twists and swaps whose undoing makes a look reachable. None, if no such few do.
    pub(super) fn mischief(&self, look: &Arrangement) -> Vec<Mischief> {
        let suspects = self.suspects(look);
        let chosen = |set: u32| (0..suspects.len()).filter(move |at| set >> at & 1 == 1);
        let mut sets =
            Vec::from_iter((1..1_u32 << suspects.len()).filter(|it| it.count_ones() <= 4));
        let doubts = |set| chosen(set).filter(|&at| !suspects[at].is_certain).count();
        sets.sort_by_key(|&set| (set.count_ones(), doubts(set)));
        let mends = |&set: &u32| {
            let undo = |look, at: usize| self.undone(&look, &suspects[at]);
            self.is_reachable(&chosen(set).fold(look.clone(), undo))
        };
        let set = sets.into_iter().find(mends).unwrap_or(0);
        let suspects = suspects.into_iter().enumerate();
        suspects.filter(|(at, _)| set >> at & 1 == 1).map(|(_, suspect)| suspect).collect()
    }

    /// For each kind of piece, each twist of one and a swap of two. Any others would do as well, so
    /// they are those that lie astray.
    fn suspects(&self, look: &Arrangement) -> Vec<Mischief> {
        let (facelets, surface) = (&self.facelets, self.facelets.surface);
        let colours = facelets.colours(look);
        let is_home = |hold: &Arrangement, at: usize| {
            surface.face_of(hold[at].into()) == usize::from(colours[at])
        };
        let at_home =
            |hold: &&Arrangement| (0..colours.len()).filter(|&at| is_home(hold, at)).count();
        let hold = surface.rotations().iter().max_by_key(at_home).expect("there is a usual hold");
        let kind = |piece: &[usize]| piece.iter().map(|&at| facelets.track(at)).min();

        let (mut kinds, mut suspects) = (Vec::new(), Vec::new());
        for piece in
            surface.pieces.iter().filter(|piece| piece.len() > 1 || !surface.cuts.turns_faces())
        {
            if kinds.contains(&kind(piece)) {
                continue;
            }
            kinds.push(kind(piece));
            let is_astray = |&it: &usize| surface.pieces[it].iter().any(|&at| !is_home(hold, at));
            let alike =
                (0..surface.pieces.len()).filter(|&it| kind(&surface.pieces[it]) == kind(piece));
            let (astray, solved): (Vec<usize>, Vec<usize>) = alike.partition(is_astray);
            let pieces = [&astray[..], &solved].concat();
            let mischief = |count: usize, twist| Mischief {
                pieces: pieces[..count].to_vec(),
                twist,
                is_certain: astray.len() == count,
            };
            let layout = &facelets.model.layout;
            let sides = layout.places[layout.place_of(facelets.spot(piece[0]))].len();
            suspects.extend((1..sides).map(|twist| mischief(1, twist)));
            suspects.extend((pieces.len() > 1).then(|| mischief(2, 0)));
        }
        suspects
    }

    fn undone(&self, look: &Arrangement, Mischief { pieces, twist, .. }: &Mischief) -> Arrangement {
        let (facelets, layout) = (&self.facelets, &self.facelets.model.layout);
        let [one, other] = [0, pieces.len() - 1].map(|at| &facelets.surface.pieces[pieces[at]]);
        let (here, there) = (facelets.spot(one[0]), facelets.spot(other[twist % other.len()]));
        let mut undone = look.to_vec();
        for by in 0..layout.places[layout.place_of(here)].len() {
            let [here, there] = [here, there].map(|spot| layout.twisted(spot, by));
            undone[usize::from(here)] = look.at(there);
            if one != other {
                undone[usize::from(there)] = look.at(here);
            }
        }
        undone.into_iter().collect()
    }
}
