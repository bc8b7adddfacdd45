//! The subgroups through which a puzzle is reduced to a smaller one.
//!
//! Positions that the smaller puzzle's moves take to each other count as one. So a subgroup's size here is
//! the number of its positions over that of its moves which the smaller puzzle has too.

use std::{collections::BTreeMap, iter::successors, ops::RangeInclusive};

use crate::{
    base::Cancelled,
    model::{Automorphism, Group, Move, MoveSet, Strides, Turn},
    search::{planner::forecast::rounded, projected::Embedding},
    store::Meter,
};

/// A puzzle with more subgroups to try is too large for a few phases anyway.
const MOST_SUBGROUPS: usize = 1000;
/// The digits of the whole way. A puzzle that is nearer to the smaller one does better with phases that use
/// all its moves to the end. One that is further needs so many phases that some would have to watch for
/// invariants which only several sets together show, and those are not found.
const DIGITS: RangeInclusive<f64> = 12.0..=30.0;
/// The most digits of positions that one phase can take, and the most at which its results are cheap.
const MOST_PHASE_DIGITS: f64 = 14.6;
const EASY_DIGITS: f64 = 9.0;
/// The moves that a phase wastes, and those that each further digit costs by making its results few.
const PHASE_COST: f64 = 0.8;
const HARDNESS_COST: f64 = 0.6;

struct Subgroup {
    strides: Strides,
    digits: f64,
    /// The digits of its moves' branching factor.
    branching: f64,
    /// The expected moves from it to the smaller puzzle, and the next subgroup on that way.
    cost: f64,
    next: Option<usize>,
}

/// All the moves, the subgroups, and last some of the smaller puzzle's moves. Also the digits of the whole way.
pub fn cheapest(
    moves: &MoveSet,
    embedding: &Embedding,
    meter: &Meter,
) -> Result<Option<(Vec<Strides>, f64)>, Cancelled> {
    let all = listed(moves);
    let mut sizes = Sizes { moves, symmetries: Automorphism::all(moves), known: BTreeMap::new() };
    let whole = moves.strides();
    if !DIGITS.contains(&(sizes.digits(&whole) - sizes.digits(&embedding.shared(&whole)))) {
        return Ok(None);
    }
    let mut known: Vec<Subgroup> = Vec::new();
    for strides in &all {
        let shared = embedding.shared(strides);
        meter.advance(1.0 / all.len() as f64)?;
        if shared == *strides {
            continue;
        }
        let digits = sizes.digits(strides) - sizes.digits(&shared);
        let branching = moves.within(strides).without_rotated_copies().branching().log10();
        let mut own =
            Subgroup { strides: strides.clone(), digits, branching, cost: 0.0, next: None };
        own.cost = own.price(0.0);
        for (index, to) in known.iter().enumerate() {
            let is_within =
                to.strides.iter().zip(strides).all(|(to, from)| to.is_multiple_of(*from));
            let cost = own.price(to.digits) + to.cost;
            if is_within && rounded(cost) < rounded(own.cost) {
                (own.cost, own.next) = (cost, Some(index));
            }
        }
        known.push(own);
    }
    let top = known.last().filter(|top| top.cost.is_finite());
    Ok(top.map(|top| {
        let way = successors(Some(top), |at| at.next.map(|next| &known[next]));
        let mut way = Vec::from_iter(way.map(|at| at.strides.clone()));
        way.push(embedding.shared(&way[way.len() - 1]));
        (way, top.digits.round())
    }))
}

impl Subgroup {
    /// Of a phase that leaves so many digits. The last needs few results, so hardness costs it nothing.
    fn price(&self, left: f64) -> f64 {
        let digits = self.digits - left;
        if digits > MOST_PHASE_DIGITS || digits <= 0.0 || self.branching <= 0.0 {
            return f64::INFINITY;
        }
        let hardness = if left > 0.0 { (digits - EASY_DIGITS).max(0.0) } else { 0.0 };
        digits / self.branching + PHASE_COST + HARDNESS_COST * hardness
    }
}

/// The subgroups in which opposite faces turn alike, each after those within it. None, if they are too many.
fn listed(moves: &MoveSet) -> Vec<Strides> {
    let model = &*moves.model;
    let size = |turn: Turn| model.effect(turn).moved().count();
    let mut classes: Vec<Vec<Turn>> = Vec::new();
    for &Move { turn, .. } in moves.by_face().map(|of_face| &of_face[0]) {
        let is_alike = |other: Turn| model.commute(turn, other) && size(turn) == size(other);
        match classes.iter_mut().find(|class| is_alike(class[0])) {
            Some(class) => class.push(turn),
            None => classes.push(vec![turn]),
        }
    }
    let mut all = vec![vec![0; model.moves.len()]];
    for class in classes {
        let order = model.named(class[0]).order() / class[0].amount;
        for strides in all.clone() {
            for times in (1..order).filter(|&times| order.is_multiple_of(times)) {
                let mut strides = strides.clone();
                class.iter().for_each(|turn| strides[usize::from(turn.face)] = times * turn.amount);
                all.push(strides);
            }
        }
        if all.len() > MOST_SUBGROUPS {
            return Vec::new();
        }
    }
    all.sort_by_cached_key(|strides| moves.within(strides).moves().len());
    all
}

/// The digits of subgroups' positions. Those that a symmetry takes to each other are measured once.
struct Sizes<'a> {
    moves: &'a MoveSet,
    symmetries: Vec<Automorphism>,
    known: BTreeMap<Strides, f64>,
}

impl Sizes<'_> {
    fn digits(&mut self, strides: &[u16]) -> f64 {
        let image = |by: &Automorphism| {
            Vec::from_iter(
                (0..strides.len()).map(|face| strides[usize::from(by.face(face as u16))]),
            )
        };
        let lowest = self.symmetries.iter().map(image).min().unwrap_or_default();
        let model = &*self.moves.model;
        *self.known.entry(lowest).or_insert_with(|| {
            let generators = model.generators(strides);
            let group = Group::probable(&model.layout, &model.colours, &generators);
            let alike = group.looks().and_then(|looks| looks.to_string().parse::<f64>().ok());
            alike.map_or(group.least_digits_of_looks(), f64::log10)
        })
    }
}
