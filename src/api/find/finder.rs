//! The finder of a built-in puzzle.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    Algorithm, Algorithms, Limits, Rows, Rules, Set,
    question::Question,
    repertoire::{Repertoire, Words},
    search::Search,
    usual::LAST_LAYER,
};
use crate::{
    api::{Options, Position, Puzzle, Result, centres::centres},
    model::{Arrangement, Centres, Turn},
    notation::{
        InputError, Motion, Setting, content, definition::write_moves, list_words, listed, motions,
    },
    prune::solid_family,
    search::exhaustive::{Lift, Target},
    store::Recipe,
};

/// Finds algorithms by one set of rules. Open it once and share it: it is `Send` and `Sync`.
///
/// It builds tables only as its searches grow long enough to pay for them, within the options' table
/// size, and keeps them in their folder. Tables change how long a search takes, never what it finds.
pub struct Finder<P: Puzzle> {
    search: Search,
    rules: Rules<P>,
    /// With the centres in their usual places.
    question: Arc<Question>,
    /// The same for other colours of the faces, once a case has had them.
    recoloured: Mutex<HashMap<Vec<u8>, Arc<Question>>>,
    /// Only if some move shifts the centres.
    centres: Option<&'static Centres>,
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

        let (family, free) =
            (solid_family(solid, &repertoire.moves), rules.auf.then_some(LAST_LAYER));
        let search = Search::new(options, repertoire, family, free, !rules.then.is_empty())?;
        let question = question(&search, rules, centres, None)?;
        Ok(Self { search, rules: rules.clone(), question, recoloured: Mutex::default(), centres })
    }

    /// A position's algorithms, cheapest first. The search runs as they are asked for.
    ///
    /// Sequences that differ only in the order of commuting moves are one algorithm. A position that
    /// the moves cannot bring to the goal is refused here, by proof.
    pub fn find(&self, position: &Position<P>, limits: &Limits) -> Result<Algorithms> {
        self.ask(&self.question, position, limits)
    }

    /// The same for a position that was read from this text. Colours, in the goals and in what the
    /// algorithms reach, are then those of the real puzzle: as the scramble leaves them, or as the
    /// stickers name them.
    pub fn find_in(
        &self,
        position: &Position<P>,
        text: &str,
        limits: &Limits,
    ) -> Result<Algorithms> {
        let read = || centres(self.rules.dialect, text, position);
        let is_read = self.question.is_labelled() && !position.pattern.has_twins;
        let Some(colours) = is_read.then(read).flatten() else {
            return self.find(position, limits);
        };
        let mut known = self.recoloured.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(&colours) {
            let question = question(&self.search, &self.rules, self.centres, Some(&colours))?;
            known.insert(colours.clone(), question);
        }
        let question = known[&colours].clone();
        drop(known);
        self.ask(&question, position, limits)
    }

    /// Measures an algorithm of the caller's own, by the rules' costs and ease. It may use any moves, and
    /// rotations of a cube count for nothing.
    pub fn measure(&self, text: &str) -> Result<Algorithm, InputError> {
        let (solid, motions) = (P::solid(), motions::<P>(self.rules.dialect.0, text)?);
        let (model, turns) = match P::centres() {
            Some(Centres { model, .. }) => {
                let is_move =
                    |it: &&Motion| usize::from(it.grip()) < model.moves.len() && it.steps() > 0;
                (
                    model,
                    motions
                        .iter()
                        .filter(is_move)
                        .map(|it| Turn::new(it.grip(), it.steps()))
                        .collect(),
                )
            }
            None => (solid.model(), P::motions().face_turns(&motions)),
        };
        let free = self.rules.auf.then_some(LAST_LAYER);
        Ok(self.search.repertoire.given(model, &content(text), &turns, free))
    }

    fn ask(
        &self,
        question: &Arc<Question>,
        position: &Position<P>,
        limits: &Limits,
    ) -> Result<Algorithms> {
        if position.pattern.has_twins {
            return Err(InputError::new("the finder needs twelve colours, not six").into());
        }
        self.search.find(question, &self.look(position.arrangement()), limits)
    }

    /// The algorithms of all a set's cases, from one search. It takes the set's goal, always allows
    /// the free turns, and leaves the centres where they were.
    pub fn find_set(&self, set: &Set<P>, limits: &Limits) -> Result<Rows<P>> {
        let target = with_centres(self.centres, &set.target, false);
        self.search.find_set((set, target), |pieces| self.look(pieces), limits)
    }

    /// The largest tables that searches of single cases, or of a set, may come to keep.
    pub(crate) fn recipes(&self, set: Option<&Set<P>>) -> Result<Vec<Box<dyn Recipe>>> {
        let rows = set.map(|set| self.find_set(set, &Limits::default())).transpose()?;
        Ok(self.search.recipes(&self.question, rows))
    }

    fn look(&self, pieces: Arrangement) -> Arrangement {
        match self.centres {
            Some(centres) => centres.at_home(&pieces),
            None => pieces,
        }
    }
}

/// The rules' goals, on a puzzle whose faces have these `colours`.
fn question<P: Puzzle>(
    search: &Search,
    rules: &Rules<P>,
    centres: Option<&Centres>,
    colours: Option<&[u8]>,
) -> Result<Arc<Question>> {
    let (solid, first) = (P::solid(), rules.goal.clone().unwrap_or_default());
    let mut goals = vec![match colours {
        Some(_) => first.reread(Setting { centres: colours, follows: false })?,
        None => (*first.choice).clone(),
    }];
    for goal in &rules.then {
        goals.push(goal.reread(Setting { centres: colours, follows: true })?);
    }
    let lift: Lift = match &goals[..] {
        [goal] if goal.is_plain() => |target| vec![with_centres(P::centres(), target, true)],
        // What is named by its colours stays those pieces, wherever the moves carry their centres.
        _ => |target| {
            let at_home = with_centres(P::centres(), target, false);
            let rotations = P::centres().into_iter().flat_map(Centres::rotations);
            rotations.map(|rotation| at_home.moved(&rotation)).collect()
        },
    };
    let rotations = || match centres {
        Some(centres) => centres.rotations().collect(),
        None => solid.automorphisms().iter().map(|it| it.sources.clone()).collect(),
    };
    let lift = centres.map(|_| (solid.model().clone(), lift));
    Ok(Question::new(&search.spaces, goals, lift, rotations)?.into())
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
