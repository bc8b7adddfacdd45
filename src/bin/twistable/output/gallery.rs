//! The solves that `--show` collects for its player.

use std::{mem, path::Path};

use twistable::{Result, view::Picture};

use super::{files, remark};

/// How many solves a player holds.
const SHOWN: usize = 200;

#[derive(Default)]
pub struct Gallery {
    pictures: Vec<Picture>,
    left_out: usize,
    /// How many pictures the gallery that takes this one over is known to hold.
    before: usize,
}

impl Gallery {
    /// Draws a picture, if there is still room for it.
    pub fn add(&mut self, picture: impl FnOnce() -> Picture) {
        if self.before + self.pictures.len() < SHOWN {
            self.pictures.push(picture());
        } else {
            self.left_out += 1;
        }
    }

    /// Takes over another gallery, and leaves it empty. Used again, it draws only what may still fit.
    pub fn append(&mut self, other: &mut Self) {
        self.left_out += mem::take(&mut other.left_out);
        other.pictures.drain(..).for_each(|picture| self.add(|| picture));
        other.before = self.pictures.len();
    }

    /// Writes the player as `PUZZLE-solve.html` and opens it, unless there is nothing to show.
    pub fn present(&self, puzzle: &str) -> Result<()> {
        if self.left_out > 0 {
            let all = SHOWN + self.left_out;
            remark(format_args!(
                "note: --show: the player holds the first {SHOWN} of {all} solves"
            ));
        }
        if self.pictures.is_empty() {
            return Ok(());
        }
        // A definition may call its puzzle anything, even a path.
        let name = puzzle.replace(|symbol: char| !symbol.is_alphanumeric(), "-");
        files::play(&self.pictures, Path::new(&format!("{name}-solve.html")))
    }
}

#[cfg(test)]
mod tests {
    use twistable::board::Board;

    use super::*;

    #[test]
    fn a_batch_stops_drawing_when_the_player_is_full() {
        let (mut all, mut part, mut drawn) = (Gallery::default(), Gallery::default(), 0);
        for _ in 0..100 {
            for _ in 0..30 {
                part.add(|| {
                    drawn += 1;
                    Picture::board(Board::START)
                });
            }
            all.append(&mut part);
        }
        assert_eq!((drawn, all.pictures.len(), all.left_out), (SHOWN, SHOWN, 3000 - SHOWN));
    }
}
