//! Where a search of a definition may end, when not every piece matters or the end is some pattern.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, OnceLock},
};

use super::{Definition, Position};
use crate::{
    model::{Arrangement, Group, Model, Piece, Role, Way},
    notation::{
        Choice, InputError,
        definition::{listed, read_goal},
        is_like_a_name, subgroup,
    },
    search::exhaustive::Target,
};

/// The positions at which a search may end, from [`Definition::goal`]. It prints as it was written.
#[derive(Clone)]
pub struct Goal {
    pub(super) definition: Definition,
    pub(crate) choice: Arc<Choice>,
    /// Whether it is one position.
    is_whole: bool,
    /// If it leaves something open, the pattern that it asks for.
    mask: Option<Arc<[Piece]>>,
    /// The moves' group in the goal's colours, once that has been needed.
    group: Arc<OnceLock<Group>>,
    text: Arc<str>,
}

impl Definition {
    /// Reads a goal: the orbits that matter, as in `EDGES:twists,CORNERS:0-3`, or any position. In a
    /// pattern, the pieces under one number may stand in for each other, and a twist may be left open.
    ///
    /// `layer:U` is all that a move turns, `layer:any` the same for any move, and `group:R,U` all that some
    /// moves can make. `A|B` is either of two goals.
    pub fn goal(&self, text: &str) -> Result<Goal, InputError> {
        match self.single_goal(text.trim()) {
            Err(_) if text.contains('|') => {
                let each = |part: &str| Ok((*self.single_goal(part.trim())?.choice).clone());
                let all = text.split('|').map(each).collect::<Result<Vec<_>, InputError>>()?;
                Ok(Goal::new(self, Choice::any(all), text.trim()))
            }
            outcome => outcome,
        }
    }

    fn single_goal(&self, text: &str) -> Result<Goal, InputError> {
        let model = &*self.model;
        if let Some(choice) = self.named_goal(text).map_err(InputError::new)? {
            return Ok(Goal::new(self, choice, text));
        }
        if text == "solved" {
            return Ok(Goal::whole(self, &model.colours, text));
        }
        let pattern = read_goal(self, text).map_err(InputError::new)?;
        if let Ok(look) = model.layout.look(&model.pattern, &pattern)
            && has_the_same_pieces(model, &pattern)
        {
            return Ok(Goal::whole(self, &look, text));
        }
        let colours = model.layout.look(&pattern, &pattern).ok();
        let painted = model.layout.look(&pattern, &painted(model, &pattern)).ok();
        let recolouring = painted.and_then(|look| model.colours.recolouring_to(&look));
        let Some((colours, recolouring)) = colours.zip(recolouring) else {
            return Err(InputError::new(
                "it tells apart pieces or twists that look alike on this puzzle",
            ));
        };
        let recolourings = self.held_to_suit(&recolouring);
        let choice = Choice::one(Target { colours, recolourings }, text);
        Ok(Goal { mask: Some(pattern.into()), ..Goal::new(self, choice, text) })
    }

    /// A layer or a group, of any colours if the puzzle may be held in any way. An orbit's name comes first.
    fn named_goal(&self, text: &str) -> Result<Option<Choice>, String> {
        let (model, (name, list)) = (&self.model, text.split_once(':').unwrap_or_default());
        let however_held = |Target { colours, recolourings }| {
            let held =
                |it: &Arrangement| Vec::from_iter(self.orientations.iter().map(|by| it.then(by)));
            Target { colours, recolourings: recolourings.iter().flat_map(held).collect() }
                .normalised(model)
        };
        let layer = |face: usize| {
            let (step, mut pattern) = (model.moves[face].step(), model.pattern.clone());
            for (piece, spot) in pattern.iter_mut().zip(model.layout.first_spots()) {
                if step.at(spot) == spot {
                    *piece = Piece { label: usize::MAX, twist: 0, modulus: 1 };
                }
            }
            let (colours, name) =
                (model.layout.look(&pattern, &pattern).ok()?, &model.moves[face].name);
            let recolourings = vec![model.colours.recolouring_to(&colours)?];
            Some(Choice::one(
                however_held(Target { colours, recolourings }),
                &format!("layer:{name}"),
            ))
        };
        let faces = match (name, list.trim()) {
            _ if model.layout.orbits.iter().any(|it| it.name.eq_ignore_ascii_case(name)) => {
                return Ok(None);
            }
            ("group", _) => {
                return Ok(Some(Choice::one(
                    however_held(subgroup(model, &listed(model, list)?)?),
                    text,
                )));
            }
            ("layer", "any") => Vec::from_iter(
                (0..model.moves.len()).filter(|&at| model.moves[at].role != Role::Rotation),
            ),
            ("layer", _) => listed(model, list)?.iter().map(|it| it.face.into()).collect(),
            _ => return Ok(None),
        };
        let mut any = Choice::any(faces.into_iter().filter_map(layer));
        any.alternatives.iter_mut().for_each(|it| it.kind = 0);
        match any.labels.len() {
            0 => Err("give a move whose pieces look like no others, as in layer:U".into()),
            _ => Ok(Some(any)),
        }
    }

    /// A mask's recolouring, for each way of holding the puzzle that leaves the same pieces to matter.
    fn held_to_suit(&self, mask: &Arrangement) -> Vec<Arrangement> {
        let (colours, mut recolourings) = (&self.model.colours, Vec::new());
        for held in self.orientations.iter().map(|it| mask.then(it)) {
            let suits = mask.then(colours).recolouring_to(&held.then(colours)).is_some();
            if suits && !recolourings.contains(&held) {
                recolourings.push(held);
            }
        }
        recolourings
    }

    /// For a text that may be either: its goal if it leaves something open, and `None` if it is a position.
    pub fn partial_goal(&self, text: &str) -> Result<Option<Goal>, InputError> {
        let is_name = is_like_a_name(text) && text.starts_with(char::is_lowercase);
        match self.goal(text) {
            Ok(goal) if !goal.is_whole || is_name || self.position(text).is_err() => Ok(Some(goal)),
            Err(error) if is_name || text.contains(':') && self.position(text).is_err() => {
                Err(error)
            }
            _ => Ok(None),
        }
    }
}

impl Goal {
    fn new(definition: &Definition, choice: Choice, text: &str) -> Self {
        let (definition, choice, group) = (definition.clone(), choice.into(), Arc::default());
        Self { definition, choice, is_whole: false, mask: None, group, text: text.into() }
    }

    /// One look, however the puzzle may be held.
    pub(super) fn whole(definition: &Definition, look: &Arrangement, text: &str) -> Self {
        let colours = &definition.model.colours;
        let target = match look.recolouring_to(colours) {
            Some(to_solved) => {
                let recolourings = definition.orientations.iter().map(|it| it.then(&to_solved));
                Target { colours: colours.clone(), recolourings: recolourings.collect() }
            }
            None => {
                Target { colours: look.clone(), recolourings: vec![definition.model.identity()] }
            }
        };
        Self { is_whole: true, ..Self::new(definition, Choice::one(target, text), text) }
    }

    /// Whether a position is one of them.
    pub fn is_reached(&self, position: &Position) -> bool {
        self.definition.check_same_puzzle(&position.model).is_ok()
            && self.choice.is_reached(&self.look(&position.look))
    }

    /// The spots at which a position differs from the nearest of them.
    pub(crate) fn differences(&self, position: &Position) -> Vec<u16> {
        let look = &self.look(&position.look);
        let candidates = self.choice.targets().flat_map(|Target { colours, recolourings }| {
            recolourings.iter().map(move |it| it.then(look).differences(colours))
        });
        candidates.min_by_key(Vec::len).unwrap_or_default()
    }

    /// Reads a case: any position, or a pattern that leaves open just what the goal does.
    pub fn position(&self, text: &str) -> Result<Position, InputError> {
        self.definition.position(text).or_else(|refusal| self.masked(text).ok_or(refusal))
    }

    /// Some position that the goal cannot tell from a masked one.
    fn masked(&self, text: &str) -> Option<Position> {
        let Model { layout, colours, .. } = &*self.definition.model;
        let look =
            layout.look(self.mask.as_ref()?, &read_goal(&self.definition, text).ok()?).ok()?;
        let seen = self.choice.target().recolourings[0].then(colours);
        let permutation = layout.matching(|spot, sticker| seen.at(sticker) == look.at(spot))?;
        Some(self.definition.with_look(colours.then(&permutation)))
    }

    /// Whether it is the solved puzzle under other colours, so that a solver's own tables lead there.
    pub(super) fn is_like_solved(&self) -> bool {
        self.is_whole && self.choice.target().colours == self.definition.model.colours
    }

    /// Whether an exhaustive search of it sees every way of holding the puzzle that counts.
    pub(super) fn is_exact(&self) -> bool {
        self.is_like_solved() || !self.is_whole || !self.definition.has_any_orientation()
    }

    /// A position's look. If the moves cannot bring that to a mask, as when a fixed piece lies elsewhere,
    /// the puzzle is taken to be held in the first way in which they can.
    pub(super) fn look(&self, look: &Arrangement) -> Arrangement {
        let (definition, target) = (&self.definition, self.choice.target());
        if self.mask.is_none() || !definition.has_any_orientation() {
            return look.clone();
        }
        let group = self.group.get_or_init(|| definition.group().recoloured(&target.colours));
        let is_in_reach = |look: &Arrangement| {
            target.recolourings.iter().any(|it| group.naming(&it.then(look)) != Way::None)
        };
        let mut held = definition.orientations.iter().map(|it| it.then(look));
        held.find(is_in_reach).unwrap_or_else(|| look.clone())
    }
}

/// Whether each orbit of a pattern has the puzzle's own pieces, with the same twists mattering.
fn has_the_same_pieces(model: &Model, pattern: &[Piece]) -> bool {
    model.layout.spans().all(|(_, places)| {
        let sorted = |pieces: &[Piece]| {
            let mut kinds =
                Vec::from_iter(pieces[places.clone()].iter().map(|it| (it.label, it.modulus)));
            kinds.sort_unstable();
            kinds
        };
        sorted(pattern) == sorted(&model.pattern)
    })
}

/// The solved puzzle in a pattern's labels. In an orbit that has the puzzle's own pieces, the pattern
/// says where each must go. In any other, it paints over the pieces of the solved puzzle.
fn painted(model: &Model, pattern: &[Piece]) -> Vec<Piece> {
    let mut painted = pattern.to_vec();
    for (_, places) in model.layout.spans() {
        let labels = |pieces: &[Piece]| {
            let mut labels = Vec::from_iter(pieces[places.clone()].iter().map(|piece| piece.label));
            labels.sort_unstable();
            labels
        };
        if labels(pattern) != labels(&model.pattern) {
            continue;
        }
        let moduli: HashMap<usize, usize> =
            pattern[places.clone()].iter().map(|piece| (piece.label, piece.modulus)).collect();
        let is_in_place = places.clone().all(|at| pattern[at].label == model.pattern[at].label);
        for place in places {
            let piece = model.pattern[place];
            let modulus = if is_in_place { pattern[place].modulus } else { moduli[&piece.label] };
            painted[place] = Piece { modulus, ..piece };
        }
    }
    painted
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Goal({self})")
    }
}
