//! Which of a [`Definition`]'s moves its solutions may use.
//!
//! A file may name more moves than a search should make, such as rotations and other names for the same
//! turn. A scramble may use them all, but solutions keep to a list: the user's, or else the usual one.

use std::sync::Arc;

use super::Definition;
use crate::{
    api::{Error, Result},
    model::{MoveSet, NamedMove},
    notation::{
        definition::{listed, write_list},
        move_set,
    },
};

impl Definition {
    /// The same puzzle, to be solved with these moves alone. A bare name, as in `R,U,F`, may turn by any
    /// amount, and a move with an amount, such as `R2`, only by that. Scrambles may still use all its moves.
    pub fn with_moves(&self, moves: &str) -> Result<Self> {
        let listed = listed(&self.model, moves).map_err(Error::Options)?;
        if listed.is_empty() {
            return Err(Error::Options(
                "the list of moves is empty: give some, as in R,U,F".into(),
            ));
        }
        let mut chosen = self.clone();
        chosen.listed = listed.into();
        chosen.group = Arc::default();
        chosen.has_chosen_moves = true;
        Ok(chosen)
    }

    /// The moves that solutions may use, as [`with_moves`](Self::with_moves) reads them.
    pub fn listed(&self) -> String {
        Vec::from_iter(self.listed.iter().map(|each| each.written(&self.model))).join(",")
    }

    /// The moves that solutions may use, each with its order: how many repeats of it change nothing.
    pub fn moves(&self) -> Vec<(String, u32)> {
        let moves = self.plain_moves();
        let names = write_list(&self.model, &moves.strides());
        let orders = moves.by_face().map(|amounts| amounts.len() as u32 + 1);
        names.split(',').map(String::from).zip(orders).collect()
    }

    /// The names that a scramble may use but a solution may not: rotations, aliases, and moves that were not chosen.
    pub fn other_moves(&self) -> Vec<&str> {
        let is_other = |&(face, _): &(u16, _)| self.listed.iter().all(|listed| listed.face != face);
        (0..).zip(&self.model.moves).filter(is_other).map(|(_, named)| &*named.name).collect()
    }

    /// The rotations and aliases of a file that solutions do not use, without those that only repeat a move
    /// that they do use. It is empty once the moves have been [chosen](Self::with_moves).
    pub fn left_out(&self) -> Vec<&str> {
        if self.has_chosen_moves {
            return Vec::new();
        }
        let moves = &self.model.moves;
        let is_searched = |named: &NamedMove| {
            self.listed.iter().any(|it| moves[usize::from(it.face)].powers().contains(named.step()))
        };
        moves.iter().filter(|named| !is_searched(named)).map(|named| &*named.name).collect()
    }

    /// A note for the user, if some moves are [left out](Self::left_out).
    pub fn note(&self) -> Option<String> {
        let names = self.left_out().join(" ");
        (!names.is_empty()).then(|| {
            format!("rotations and aliases are left out of the search, unless --moves lists them: {names}")
        })
    }

    /// Whether a list has ruled out some of the moves that its solutions would otherwise make.
    pub(super) fn is_restricted(&self) -> bool {
        self.listed != self.usual
    }

    /// The listed moves, each at a cost of 1.
    pub(super) fn plain_moves(&self) -> MoveSet {
        move_set(&self.model, &self.listed, |_| 1)
    }
}
