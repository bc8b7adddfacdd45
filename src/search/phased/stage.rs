//! A subgroup at which one phase ends and the next begins.

use crate::model::{
    Arrangement, Automorphism, Detour, Faces, Model, Move, MoveSet, Strides, Structure, lies_in,
};

#[derive(Clone)]
pub struct Stage {
    pub strides: Strides,
    pub detours: Vec<Detour>,
    /// A colour for each orbit of its stickers, but one for each *settled* class of lookalikes: those
    /// that it mixes with no others.
    pub colours: Arrangement,
    /// For each sticker, whether it is unsettled, so that it matters which of its class it is.
    pub is_named: Vec<bool>,
    /// Whether all lookalikes are settled. The positions are then a group again, and have inverses.
    pub is_group: bool,
    /// Whether all its positions look solved.
    pub is_solved: bool,
}

impl Stage {
    /// That of some whole faces, on a puzzle that has no lookalikes.
    pub fn of_faces(model: &Model, faces: Faces, takes_detours: bool) -> Self {
        let strides =
            Vec::from_iter((0..model.moves.len()).map(|at| faces.contains(at as u8).into()));
        let detours = if takes_detours { Detour::all(model, faces) } else { Vec::new() };
        let effects = Vec::from_iter(detours.iter().map(|detour| detour.effect(model, 1)));
        let steps = faces.iter().map(|face| model.moves[usize::from(face)].step());
        Self {
            colours: Structure::orbits(&model.layout, &Vec::from_iter(steps.chain(&effects))),
            is_named: vec![true; model.layout.stickers()],
            is_group: true,
            is_solved: faces == Faces::NONE,
            strides,
            detours,
        }
    }

    /// The moves of a phase from here to there, and the bits of those that stay in play.
    pub fn moves_to(&self, all: &MoveSet, to: &Self) -> (MoveSet, Faces) {
        let moves = all.within(&self.strides).split(&to.strides).with_detours(&self.detours);
        let kept = moves.bits_where(|each| to.holds(&moves, each));
        (moves, kept)
    }

    /// Whether a move lies in it.
    pub fn holds(&self, moves: &MoveSet, each: &Move) -> bool {
        match each.setup {
            None => lies_in(each.turn, &self.strides),
            Some(_) => moves.model.play(&self.colours, &moves.turns_of(each)) == self.colours,
        }
    }

    /// For each plain move, whether a symmetry takes it into the subgroup.
    pub fn seen_by(&self, moves: &MoveSet, symmetry: &Automorphism) -> Vec<bool> {
        let plain = moves.moves().iter().filter(|each| each.setup.is_none());
        plain.map(|each| lies_in(symmetry.turn(&moves.model, each.turn), &self.strides)).collect()
    }

    /// Those of some symmetries that leave a phase which ends here as it is.
    pub fn symmetries<'a>(
        &self,
        moves: &MoveSet,
        all: &'a [Automorphism],
    ) -> Vec<&'a Automorphism> {
        let own = self.seen_by(moves, &all[0]);
        let keeps = |by: &&Automorphism| {
            by.keeps(moves) && self.seen_by(moves, by) == own && by.keeps_colours(&self.colours)
        };
        all[1..].iter().filter(keeps).collect()
    }

    /// What a permutation does to the stickers that have names.
    pub fn named_part(&self, effect: &Arrangement) -> Arrangement {
        let part = |(spot, &shown)| if self.is_named[usize::from(spot)] { shown } else { spot };
        (0..).zip(effect.iter()).map(part).collect()
    }
}
