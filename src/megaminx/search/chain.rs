//! The phases and the efforts, as data. Trying another chain means editing a list here.

use super::SOLID;
use crate::{
    Effort, Metric,
    puzzle::{Face, Faces},
    search::PhasePlan,
};

/// One phase of a chain.
#[derive(Clone, Copy)]
struct Link {
    /// The faces that go out of play, numbered from 1 as in the contest.
    retires: &'static [Face],
    /// The radius of the stored endings, and of the largest ball.
    radii: (u8, u8),
    /// How many results it keeps at scale 1. Later phases have fewer faces, so each turn there
    /// offers fewer choices, and a wide choice of starts saves them the most turns.
    width: f64,
}

const fn link(retires: &'static [Face], radii: (u8, u8), width: f64) -> Link {
    Link { retires, radii, width }
}

const BY_TURNS: &[Link] = &[
    link(&[7, 8, 9], (5, 5), 1.0),
    link(&[10], (5, 5), 1.0),
    link(&[11], (5, 5), 1.0),
    link(&[12], (6, 7), 1.0),
    link(&[6], (5, 5), 1.0),
    link(&[5], (7, 7), 1.0),
    link(&[4], (7, 7), 1.0),
    link(&[3], (8, 10), 1.0),
    link(&[1, 2], (9, 14), 0.0),
];

const BY_STEPS: &[Link] = &[
    link(&[7, 8, 9], (6, 6), 1.0),
    link(&[10], (7, 7), 1.0),
    link(&[11], (7, 7), 1.0),
    link(&[12], (8, 10), 1.0),
    link(&[6], (7, 7), 1.0),
    link(&[5], (8, 10), 1.0),
    link(&[4], (9, 11), 1.0),
    link(&[3], (10, 13), 1.0),
    link(&[1, 2], (13, 19), 0.0),
];

/// What an effort may spend.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Multiplies every phase's width.
    pub scale: f64,
    /// A position within this many turns of solved gets an optimal solution.
    pub optimal_turns: u8,
    pub descent_width: usize,
}

impl Budget {
    /// Whether someone might interrupt it.
    pub fn is_long(self) -> bool {
        self.scale > 1e5
    }
}

/// The phases and the budget for one effort and metric.
#[derive(Clone, Copy)]
pub struct Chain {
    links: &'static [Link],
    pub metric: Metric,
    pub budget: Budget,
}

impl Chain {
    /// The scale that answers in the least time: any narrower, and the last phase takes it all.
    pub const FIRST_ANSWER: f64 = 200.0;
    /// The scale past which a beam would need more than about a gigabyte.
    pub const WIDEST: f64 = 4e6;

    /// `None` for `instant`, which does not search.
    pub fn new(effort: Effort, metric: Metric) -> Option<Self> {
        let budget =
            |scale, optimal_turns, descent_width| Budget { scale, optimal_turns, descent_width };
        let budget = match effort {
            Effort::Instant => return None,
            Effort::Fast => budget(500.0, 6, 100),
            Effort::Normal => budget(4000 as f64, 8, 2_000),
            Effort::Best => budget(1e6, 10, 50_000),
        };
        let links = if metric == Metric::Turn { BY_TURNS } else { BY_STEPS };
        Some(Self { links, metric, budget })
    }

    pub fn plans(self) -> impl Iterator<Item = PhasePlan> {
        self.links.iter().scan(SOLID.faces(), move |in_play, link| {
            let faces = *in_play;
            *in_play = faces - link.retires.iter().map(|number| number - 1).collect::<Faces>();
            let (ending_radius, ball_radius) = link.radii;
            Some(PhasePlan {
                faces,
                kept: *in_play,
                metric: self.metric,
                ending_radius,
                ball_radius,
            })
        })
    }

    /// How many results each phase is to find. The last finds spares, since two may be the same.
    pub fn widths(self, scale: f64, solutions: usize) -> Vec<usize> {
        let least = solutions.saturating_add(solutions / 2);
        self.links.iter().map(|link| ((link.width * scale) as usize).max(least)).collect()
    }
}
