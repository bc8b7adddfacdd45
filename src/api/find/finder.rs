//! The finder of a built-in puzzle.

use std::{fmt, marker::PhantomData};

use super::{
    Algorithms, Limits, Rows, Rules, Set,
    repertoire::{Repertoire, Words},
    search::Search,
    usual::LAST_LAYER,
};
use crate::{
    api::{Options, Position, Puzzle, Result},
    model::{Arrangement, Centres, Turn},
    notation::{InputError, definition::write_moves, list_words, listed},
    prune::solid_family,
    search::exhaustive::Target,
    store::Recipe,
};

/// Finds algorithms by one set of rules. Open it once and share it: it is `Send` and `Sync`.
///
/// It builds tables only as its searches grow long enough to pay for them, within the options' table
/// size, and keeps them in their folder. Tables change how long a search takes, never what it finds.
pub struct Finder<P: Puzzle> {
    search: Search,
    /// Only if some move shifts the centres.
    centres: Option<&'static Centres>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Finder<P> {
    /// Reads the rules. Of the options it takes the metric, the callbacks, and the tables' place and
    /// size.
    pub fn open(options: Options, rules: &Rules<P>) -> Result<Self> {
        let (solid, choices) = (P::solid(), rules.dialect.0);
        let names = rules.moves.clone().unwrap_or_else(|| P::face_names(choices).join(","));
        let known = P::centres().map_or(solid.model(), |centres| &centres.model).moves.len();
        let read = |word: &str| {
            let moves = listed::<P>(choices, word)?;
            match moves.iter().all(|each| usize::from(each.face) < known) {
                true => Ok(moves),
                false => Err(format!("`{word}` is not a move that the finder turns")),
            }
        };
        let mut listed = list_words(&names).flat_map(|word| read(word).unwrap_or_default());
        let moves_centres = listed.any(|each| usize::from(each.face) >= solid.faces().count());
        let centres = P::centres().filter(|_| moves_centres);
        let write = move |turns: &[Turn]| {
            let written = fmt::from_fn(|f| match centres {
                Some(centres) => write_moves(&centres.model, turns, f),
                None => P::spelling(choices).write(turns, f),
            });
            written.to_string()
        };
        let model = centres.map_or(solid.model(), |centres| &centres.model);
        let words = Words { read: &read, write: Box::new(write) };
        let repertoire =
            Repertoire::new(model, &names, &rules.weights, options.search.metric, words)?;

        let target = with_centres(centres, &rules.goal.clone().unwrap_or_default().target, true);
        let (family, free) =
            (solid_family(solid, &repertoire.moves), rules.auf.then_some(LAST_LAYER));
        Ok(Self {
            search: Search::new(options, repertoire, family, target, free)?,
            centres,
            puzzle: PhantomData,
        })
    }

    /// A position's algorithms, cheapest first. The search runs as they are asked for.
    ///
    /// Sequences that differ only in the order of commuting moves are one algorithm. A position that
    /// the moves cannot bring to the goal is refused here, by proof.
    pub fn find(&self, position: &Position<P>, limits: &Limits) -> Result<Algorithms> {
        if position.pattern.has_twins {
            return Err(InputError::new("the finder needs twelve colours, not six").into());
        }
        self.search.find(&self.look(position.arrangement()), limits)
    }

    /// The algorithms of all a set's cases, from one search. It takes the set's goal, always allows
    /// the free turns, and leaves the centres where they were.
    pub fn find_set(&self, set: &Set<P>, limits: &Limits) -> Result<Rows<P>> {
        let target = with_centres(self.centres, &set.target, false);
        self.search.find_set((set, target), |pieces| self.look(pieces), limits)
    }

    /// The largest tables that searches of single cases, or of a set, may come to keep.
    pub(crate) fn recipes(&self, set: Option<&Set<P>>) -> Result<Vec<Box<dyn Recipe>>> {
        Ok(self.search.recipes(set.map(|set| self.find_set(set, &Limits::default())).transpose()?))
    }

    fn look(&self, pieces: Arrangement) -> Arrangement {
        match self.centres {
            Some(centres) => centres.at_home(&pieces),
            None => pieces,
        }
    }
}

/// One of the solid's targets, as a search with centres knows it. If it `may_rotate`, it counts as
/// reached however the centres then lie, just as a scramble is read as the puzzle is then held.
fn with_centres(centres: Option<&Centres>, target: &Target, may_rotate: bool) -> Target {
    let Some(centres) = centres else { return target.clone() };
    let mut recolourings = Vec::new();
    for rotation in centres.rotations().take(if may_rotate { usize::MAX } else { 1 }) {
        recolourings
            .extend(target.recolourings.iter().map(|it| centres.at_home(it).then(&rotation)));
    }
    Target { colours: centres.at_home(&target.colours), recolourings }
}

impl<P: Puzzle> fmt::Debug for Finder<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("options", &self.search.options).finish_non_exhaustive()
    }
}
