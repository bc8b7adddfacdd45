//! What a caller chooses once, for a finder.

use super::Weights;
use crate::api::{Dialect, Goal, Puzzle};

/// The moves that algorithms may use, what they cost, and where they end. By default: every face,
/// at the cost of the options' metric, to the solved puzzle.
///
/// ```
/// use twistable::{cube::Cube, find::Rules};
///
/// let rules = Rules::<Cube>::default().moves("R,U,F,r").costs("F=2").goal("oll".parse()?).auf(true);
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules<P: Puzzle> {
    pub(super) moves: Option<String>,
    pub(super) weights: Weights,
    pub(super) goal: Option<Goal<P>>,
    pub(super) then: Vec<Goal<P>>,
    pub(super) auf: bool,
    pub(super) dialect: Dialect<P>,
}

impl<P: Puzzle> Default for Rules<P> {
    fn default() -> Self {
        let (weights, dialect) = Default::default();
        Self { moves: None, weights, goal: None, then: Vec::new(), auf: false, dialect }
    }
}

impl<P: Puzzle> Rules<P> {
    /// Faces, as in `R,U,F`, which may turn by any amount, or single moves, as in `U,D,R2,L2`. The
    /// cube has slices and wide moves too.
    #[must_use]
    pub fn moves(self, moves: impl Into<String>) -> Self {
        Self { moves: Some(moves.into()), ..self }
    }

    /// Whole costs from 1 to 20 for some faces or single moves, as in `R2=3,F=2`.
    #[must_use]
    pub fn costs(self, costs: impl Into<String>) -> Self {
        Self { weights: Weights { costs: costs.into(), ..self.weights }, ..self }
    }

    /// Changes the model that ranks algorithms, as in `F=3,U2=1,regrip=0`.
    ///
    /// A step of `R`, `U` or `r` takes an effort of 1, one of `L`, `l`, `F`, `D` or `M` 1.5, and any
    /// other 2.5. A double step takes half as much again. Each wrist follows its side's turns, and
    /// needs a regrip, which takes 2, to cover more than half a turn: two steps on the cube, three on
    /// the megaminx.
    #[must_use]
    pub fn ease(self, efforts: impl Into<String>) -> Self {
        Self { weights: Weights { ease: efforts.into(), ..self.weights }, ..self }
    }

    /// Where algorithms end.
    #[must_use]
    pub fn goal(self, goal: Goal<P>) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Adds a step: from the goals so far, algorithms go on to this one, and keep what is solved.
    ///
    /// A name without a face then means the place that suits the earlier steps. So after `cross:any`, each
    /// `pair` is another slot of that cross. The totals are short, but not proved the shortest.
    ///
    /// ```
    /// use twistable::{Options, cube::Cube, find::{Finder, Limits, Rules}};
    ///
    /// let rules = Rules::<Cube>::default().goal("cross:any".parse()?).then("pair".parse()?);
    /// let finder = Finder::open(Options::default().table_size(32_000_000), &rules)?;
    /// let best = finder.find(&"F2 L D' B R2 U L F'".parse()?, &Limits::default())?.next().unwrap()?;
    /// assert_eq!(best.stages().iter().map(|stage| stage.turns).sum::<u32>(), best.turns());
    /// # Ok::<(), twistable::Error>(())
    /// ```
    #[must_use]
    pub fn then(mut self, goal: Goal<P>) -> Self {
        self.then.push(goal);
        self
    }

    /// Allows a free turn of `U` before each algorithm, and one after it.
    #[must_use]
    pub fn auf(self, auf: bool) -> Self {
        Self { auf, ..self }
    }

    /// The names of the faces, in these rules and in the algorithms.
    #[must_use]
    pub fn dialect(self, dialect: Dialect<P>) -> Self {
        Self { dialect, ..self }
    }
}
