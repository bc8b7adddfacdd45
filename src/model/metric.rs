//! The ways to count a solution's length.

use crate::base::words;

/// What counts as one move when solutions are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Any rotation of one face: the half-turn metric, which also parses as `htm`.
    #[default]
    Turn,
    /// 72° on the megaminx, 90° on the cube: the quarter-turn metric, which also parses as `qtm`.
    Step,
    /// For cubes: turns, but layers of one axis that turn one after the other turn together, as a
    /// robot's can, and count once.
    Axial,
    /// For cubes: steps, but layers that turn together count as the largest of them.
    AxialStep,
}

words!(
    Metric in OF_CUBE,
    "a metric",
    Turn = "turn" | "htm",
    Step = "step" | "qtm",
    Axial = "axial",
    AxialStep = "axial-step"
);

impl Metric {
    /// The metrics that all puzzles have. The cube, the 4×4×4 and the 5×5×5 have [two more](Self::OF_CUBE).
    pub const ALL: &[Self] = &[Self::Turn, Self::Step];

    /// Whether opposite faces turn together.
    #[inline(always)]
    pub const fn is_axial(self) -> bool {
        matches!(self, Self::Axial | Self::AxialStep)
    }

    /// Whether a turn costs as much as it has steps.
    #[inline(always)]
    pub(crate) const fn counts_steps(self) -> bool {
        matches!(self, Self::Step | Self::AxialStep)
    }
}
