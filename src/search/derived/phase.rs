//! One phase with its table open, and the many starts that it makes of its candidates.

use std::f64::consts::LOG2_10;

use super::leg::Leg;
use crate::{
    base::{Seen, random::generator},
    model::{Arrangement, Automorphism, Subgroup, Turn, Way},
    prune::defined::{Filter, FilterRecipe},
    store::Table,
};

const MOST_PREMOVES: usize = 2_000;
const MOST_NAMINGS: usize = 256;
/// A result whose lookalikes take more tries to name is passed over.
pub const NAMING_TRIES: usize = 400;
/// The work of making a start.
pub const START_WORK: usize = 12;
/// Premoves leave at least so many turns that one start in this many has a result.
const LUCK: f64 = 100.0;
/// A phase gives up after this many more digits of work than its forecast has, within these limits.
const PATIENCE: f64 = 2.7;
const LEAST_PATIENCE: f64 = 8.3;
const MOST_PATIENCE: f64 = 11.0;

/// What is put before a position to make another start of it: premoves, or other names for lookalikes.
pub struct Opening {
    turns: Vec<Turn>,
    pub cost: u32,
    pub effect: Arrangement,
    pub inverse: Arrangement,
}

/// Where a search starts: a view of a candidate or of its inverse, after an opening.
#[derive(Clone, Copy, Default)]
pub struct Start {
    /// Among the candidates of the phase before.
    pub parent: usize,
    pub view: usize,
    pub is_inverse: bool,
    pub opening: usize,
}

/// A position on the way down the chain, and the turns that led to it.
pub struct Candidate {
    pub position: Arrangement,
    pub length: u32,
    pub start: Start,
    pub turns: Vec<Turn>,
}

impl Candidate {
    pub fn first(position: Arrangement) -> Self {
        Self { position, length: 0, start: Start::default(), turns: Vec::new() }
    }
}

pub struct Phase {
    pub leg: Leg,
    /// The work after which it gives up, if it has no result.
    pub patience: u64,
    pub table: Table,
    pub subgroup: Subgroup,
    /// One for each subgroup that is an image of the target.
    pub views: Vec<Automorphism>,
    /// Cheapest first. The first does nothing.
    pub openings: Vec<Opening>,
}

impl Phase {
    /// `symmetries` are the whole puzzle's, and the first is the identity.
    pub fn new(leg: Leg, table: Table, symmetries: &[Automorphism]) -> Self {
        let (moves, target) = (&leg.recipe.moves, &leg.target);
        let model = &moves.model;
        let subgroup = Subgroup::probable(&model.layout, &model.colours, &target.generators());
        let mut images = Vec::new();
        let is_news = |view: &&Automorphism| {
            let mut image =
                Vec::from_iter(target.choices.iter().map(|choice| view.turn(moves, choice.turn)));
            image.sort_unstable();
            let is_news = view.keeps(moves) && !images.contains(&image);
            images.extend(is_news.then_some(image));
            is_news
        };
        let views = symmetries.iter().filter(is_news).cloned().collect();
        let digits = (leg.forecast().hardness + PATIENCE).clamp(LEAST_PATIENCE, MOST_PATIENCE);
        let patience = 1 << (digits * LOG2_10).round() as u32;
        Self { openings: openings(&leg), patience, leg, table, subgroup, views }
    }

    /// Those that may have results of this total length, for a phase with so much work to do.
    pub fn starts(
        &self,
        candidates: &[Candidate],
        length: u32,
        work: u64,
    ) -> impl Iterator<Item = Start> {
        let Self { leg, table, views, openings, .. } = self;
        let sides = if leg.is_group && !leg.is_last { 2 } else { 1 };
        let least_forwards = (((leg.digits - LUCK.log10()) / leg.reach).max(0.0) as u32)
            .min(Filter::new(table).radius);
        // Namings multiply the starts, so they must leave work for the searches.
        let namings = work as usize / (candidates.len() * views.len() * START_WORK * 16);
        let costs = candidates.iter().map_while(move |each| length.checked_sub(each.length));
        costs.enumerate().flat_map(move |(parent, cost)| {
            // The inverse has the starts whose premoves are the longer part.
            let most_before = (cost / 2).min(cost.saturating_sub(least_forwards));
            let count = if leg.is_group {
                openings.partition_point(|each| each.cost <= most_before)
            } else {
                namings.clamp(1, openings.len())
            };
            (0..count * views.len() * sides).map(move |number| Start {
                parent,
                opening: number / sides / views.len(),
                view: number / sides % views.len(),
                is_inverse: number % sides == 1,
            })
        })
    }

    /// Makes a solution of a result's position into one of its parent's.
    pub fn bring_back(&self, result: &Candidate, rest: &[Turn]) -> Vec<Turn> {
        let (moves, Start { view, is_inverse, opening, .. }) =
            (&self.leg.recipe.moves, result.start);
        let all = result.turns.iter().chain(rest).chain(&self.openings[opening].turns);
        let turns = Vec::from_iter(all.map(|&turn| self.views[view].turn(moves, turn)));
        if is_inverse { moves.model.undo(&turns) } else { turns }
    }
}

/// Premoves need positions that have inverses. Where there are lookalikes, renaming those does as well.
/// Either way, openings that leave the tokens alike are one.
fn openings(Leg { recipe, is_last, is_group, .. }: &Leg) -> Vec<Opening> {
    let FilterRecipe { moves, tokens, .. } = recipe;
    let (model, mut seen) = (&moves.model, Seen::default());
    let mut opening = |turns: Vec<Turn>, cost, effect: Arrangement| {
        let inverse = effect.inverse();
        let key = tokens.key(&Vec::from_iter(tokens.locate(|sticker| inverse.at(sticker))));
        seen.insert(key).then_some(Opening { turns, cost, effect, inverse })
    };
    let mut openings = Vec::from_iter(opening(Vec::new(), 0, model.identity()));
    if !is_last && *is_group {
        let mut done = 0;
        while done < openings.len() && openings.len() < MOST_PREMOVES {
            for choice in &moves.choices {
                let Opening { turns, cost, effect, .. } = &openings[done];
                let effect = effect.then(model.effect(choice.turn));
                openings.extend(opening(
                    [turns, &[choice.turn][..]].concat(),
                    cost + choice.cost,
                    effect,
                ));
            }
            done += 1;
        }
        openings.sort_by_key(|opening| opening.cost);
    } else if !is_last {
        let group = Subgroup::probable(&model.layout, &model.colours, &moves.generators());
        let mut random = generator(0);
        for _ in 0..MOST_NAMINGS {
            let member = group.random(&mut random);
            if let Way::By(other) = group.naming_within(&model.colours.then(&member), NAMING_TRIES)
            {
                openings.extend(opening(Vec::new(), 0, member.then(&other.inverse())));
            }
        }
    }
    openings
}
