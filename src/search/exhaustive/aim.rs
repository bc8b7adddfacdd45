//! Targets that share their tables.
//!
//! The six crosses of a cube are one search, seen from six sides. So each target is turned by the
//! symmetry that gives its colours their least form, and all that then look alike get one [`Space`].

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Space, Start, Tablespace, Target};
use crate::{
    model::{Arrangement, Automorphism, Face, MoveSet, Playable, Strides, Turn},
    search::Unsuitable,
};

/// The spaces of one set of moves that have been needed so far.
pub struct Spaces {
    pub moves: MoveSet,
    /// The face whose turns cost nothing before and after a solution.
    free: Option<Face>,
    tablespace: Tablespace,
    symmetries: OnceLock<Vec<Automorphism>>,
    known: Mutex<Vec<Arc<Space>>>,
}

/// A target, and the space in which it is searched.
pub struct Aim {
    pub space: Arc<Space>,
    pub target: Target,
    free_turns: Vec<(Option<Turn>, Arrangement)>,
    /// `None` if the space has the target's own colours.
    view: Option<View>,
}

/// How a target looks to a space of other colours.
struct View {
    symmetry: Automorphism,
    inverse: Automorphism,
    recolouring: Arrangement,
}

impl Spaces {
    pub fn new(moves: MoveSet, free: Option<Face>, tablespace: Tablespace) -> Self {
        Self { moves, free, tablespace, symmetries: OnceLock::new(), known: Mutex::default() }
    }

    /// The same moves, with other free turns.
    pub fn with_free(&self, free: Option<Face>) -> Self {
        Self::new(self.moves.clone(), free, self.tablespace.clone())
    }

    /// Aims at a target as it stands, so that its solutions come in dictionary order.
    pub fn aim(&self, target: Target) -> Result<Aim, Unsuitable> {
        let space = self.space(&self.moves.strides(), &target.colours);
        self.with_free_turns(Aim::new(space, target, None))
    }

    /// Aims at a target through the space of all its images, with the moves of a subgroup. It has no
    /// free turns yet.
    pub fn shared_aim(&self, target: Target, strides: &[u16]) -> Aim {
        let image = |symmetry: &Automorphism| {
            let mut moved: Strides = vec![0; strides.len()];
            for (face, &stride) in (0..).zip(strides) {
                moved[usize::from(symmetry.face(face))] = stride;
            }
            (moved, target.colours.then(&symmetry.sources).lowest_alike(|spot| spot))
        };
        let symmetry = self.symmetries().iter().min_by_key(|it| image(it));
        let symmetry = symmetry.expect("the identity is a symmetry").clone();
        let (strides, colours) = image(&symmetry);
        let recolouring = target.colours.then(&symmetry.sources).recolouring_to(&colours);
        let recolouring = recolouring.expect("they are the same colours under other names");
        let view = View { inverse: symmetry.inverse(), symmetry, recolouring };
        Aim::new(self.space(&strides, &colours), target, Some(view))
    }

    pub fn with_free_turns(&self, aim: Aim) -> Result<Aim, Unsuitable> {
        Ok(Aim { free_turns: aim.target.free_turns(&self.moves.model, self.free)?, ..aim })
    }

    fn symmetries(&self) -> &[Automorphism] {
        self.symmetries.get_or_init(|| {
            let mut all = Automorphism::all(&self.moves);
            all.retain(|symmetry| {
                self.free.is_none_or(|face| symmetry.face(face.into()) == u16::from(face))
            });
            all
        })
    }

    fn space(&self, strides: &[u16], colours: &Arrangement) -> Arc<Space> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = |it: &&Arc<Space>| it.colours == *colours && it.moves.strides() == strides;
        if let Some(space) = known.iter().find(is_it) {
            return space.clone();
        }
        let (moves, tablespace) = (self.moves.within(strides), self.tablespace.clone());
        let space = Arc::new(Space::new(moves, colours.clone(), self.free, tablespace));
        known.push(space.clone());
        space
    }
}

impl Aim {
    fn new(space: Arc<Space>, target: Target, view: Option<View>) -> Self {
        Self { free_turns: vec![(None, space.moves.model.identity())], space, target, view }
    }

    /// A position's starts, as the space sees them. Some may lie outside its moves' reach.
    pub fn starts(&self, position: &Arrangement) -> Vec<Start> {
        let (model, recolourings) = (&self.space.moves.model, &self.target.recolourings);
        let mut starts = Target::starts(model, recolourings, &self.free_turns, position);
        if let Some(View { symmetry, recolouring, .. }) = &self.view {
            for start in &mut starts {
                start.look = recolouring.then(&start.look).then(&symmetry.sources);
            }
        }
        starts
    }

    /// The same, without those that are proved to lie outside it.
    pub fn reachable_starts(&self, position: &Arrangement) -> Vec<Start> {
        let mut starts = self.starts(position);
        starts.retain(|start| self.space.may_reach(&start.look));
        starts
    }

    /// Whether a position is at the target, or a free turn from it.
    pub fn is_reached(&self, position: &Arrangement) -> bool {
        let Target { colours, recolourings } = &self.target;
        self.free_turns.iter().any(|(_, as_last)| {
            recolourings.iter().any(|recolouring| {
                let shown = position.iter().map(|&it| as_last.at(recolouring.at(it)));
                shown.eq(colours.iter().copied())
            })
        })
    }

    /// The turns on the puzzle itself that the space's turns stand for.
    pub fn turns(&self, turns: Vec<Turn>) -> Vec<Turn> {
        let (Some(view), moves) = (&self.view, &self.space.moves) else { return turns };
        moves.canonical(turns.into_iter().map(|it| view.inverse.turn(&moves.model, it)).collect())
    }

    /// A permutation whose solutions bring a position to the target, however long they are.
    pub fn to_solve(&self, position: &Arrangement) -> Option<Arrangement> {
        let member = self.starts(position).iter().find_map(|it| self.space.member(&it.look))?;
        Some(match &self.view {
            Some(View { symmetry, .. }) => symmetry.sources.then(&member).then(&symmetry.images),
            None => member,
        })
    }
}
