//! The moves of a finder's rules: read from text, and written back as algorithms.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive, str::FromStr};

use super::{Algorithm, Rules, ease::Ease};
use crate::{
    api::{Error, Puzzle, Result},
    model::{Centres, Definition, Metric, MoveSet, State, Turn},
    notation::{Listed, Spelling, list_words, listed},
    search::{
        Unsolved,
        exhaustive::{Route, Target},
    },
};

pub const COSTS: RangeInclusive<u8> = 1..=20;
pub const EFFORTS: RangeInclusive<f64> = 0.0..=1000.0;

pub struct Repertoire {
    pub definition: &'static Definition,
    /// Only if some move shifts the centres.
    centres: Option<(&'static Centres, Spelling)>,
    spelling: &'static Spelling,
    /// For each turn that the search may make, its cost and the listed moves that make it.
    turns: BTreeMap<Turn, (u8, Vec<Turn>)>,
    ease: Ease,
    /// The moves, and their unit of cost, for messages.
    names: String,
    unit: Option<Metric>,
}

impl Repertoire {
    pub fn new<P: Puzzle>(rules: &Rules<P>, metric: Metric) -> Result<Self> {
        let (solid, choices) = (P::solid(), rules.dialect.0);
        let names = rules.moves.clone().unwrap_or_else(|| P::face_names(choices).join(","));
        let grips =
            P::centres().map_or(solid.faces(), |centres| centres.definition.faces()).count();
        let mut moves = Vec::new();
        for word in list_words(&names) {
            moves.extend(listed::<P>(choices, word).map_err(Error::Options)?);
            if moves.iter().any(|each| usize::from(each.grip) >= grips) {
                return Err(Error::Options(format!(
                    "`{word}` is not a move that the finder turns"
                )));
            }
        }
        if moves.is_empty() {
            return Err(Error::Options(
                "the list of moves is empty: give some, as in R,U,F".into(),
            ));
        }
        let moves_centres = moves.iter().any(|each| !solid.faces().contains(each.grip));
        let centres = P::centres().filter(|_| moves_centres);
        let definition: &Definition = centres.map_or(solid, |centres| &centres.definition);
        let all_turns = || definition.turns(definition.faces());

        let costs = weights::<P, u8>(choices, list_words(&rules.costs), COSTS)?;
        let cost = |turn| weight(&costs, turn).unwrap_or(turn.cost(solid.order(), metric));
        let turns = all_turns().filter(|&turn| moves.iter().any(|each| each.covers(turn)));
        let turns = with_repeats(turns.map(|turn| (turn, cost(turn))).collect(), solid.order());

        let mut ease = Ease::usual(definition);
        let (regrips, efforts): (Vec<_>, Vec<_>) =
            list_words(&rules.ease).partition(|word| word.starts_with("regrip="));
        for word in regrips {
            ease.regrip = assignment(word, &EFFORTS)?.1;
        }
        let efforts = weights::<P, f64>(choices, efforts.into_iter(), EFFORTS)?;
        for turn in all_turns() {
            if let Some(effort) = weight(&efforts, turn) {
                ease.efforts[turn.index()] = effort;
            }
        }

        let spelling = || Spelling::with_primes(definition, |grip| definition.face_name(grip));
        Ok(Self {
            centres: centres.map(|centres| (centres, spelling())),
            spelling: P::spelling(choices),
            names: Vec::from_iter(list_words(&names)).join(", "),
            unit: costs.is_empty().then_some(metric),
            definition,
            turns,
            ease,
        })
    }

    pub fn moves(&self) -> MoveSet {
        MoveSet::of(
            self.definition,
            self.turns.iter().map(|(&turn, (cost, _))| (turn, *cost)).collect(),
        )
    }

    /// One of the puzzle's states, as the search knows it.
    pub fn state(&self, state: &State) -> State {
        self.centres.as_ref().map_or(*state, |(centres, _)| centres.state(state))
    }

    /// One of the puzzle's targets, as the search knows it. If it `may_rotate`, it counts as reached
    /// however the centres then lie, just as a scramble is read as the puzzle is then held.
    pub fn target(&self, target: &Target, may_rotate: bool) -> Target {
        let Some((centres, _)) = self.centres else { return target.clone() };
        let mut namings = Vec::new();
        for rotation in centres.rotations().take(if may_rotate { usize::MAX } else { 1 }) {
            let held = |naming| centres.state(naming).then(self.definition, &rotation);
            namings.extend(target.namings.iter().map(held));
        }
        Target { goal: centres.goal(&target.goal), namings }
    }

    pub fn algorithm(&self, route: &Route) -> Algorithm {
        let counted =
            Vec::from_iter(route.turns.iter().flat_map(|turn| &self.turns[turn].1).copied());
        let all = [route.before.as_slice(), &counted, route.after.as_slice()].concat();
        let spelling = self.centres.as_ref().map_or(self.spelling, |(_, spelling)| spelling);
        Algorithm {
            text: fmt::from_fn(|f| spelling.write(&all, f)).to_string(),
            turns: counted.len() as u32,
            steps: self.definition.length(&counted, Metric::Step),
            cost: route.cost,
            effort: self.ease.effort(&counted),
        }
    }

    pub fn out_of_reach(&self) -> Unsolved {
        out_of_reach(&self.names)
    }

    pub fn none_within(&self, most: Option<u32>) -> Unsolved {
        none_within(
            &self.names,
            self.unit,
            most.map_or(u8::MAX.into(), |most| most.min(u8::MAX.into())),
        )
    }
}

pub fn out_of_reach(moves: &str) -> Unsolved {
    Unsolved::Impossible(format!("no moves of {moves} alone bring this case to its goal"))
}

/// Why a search that ran to its end found nothing. Without a `unit`, the moves have costs of their own.
pub fn none_within(moves: &str, unit: Option<Metric>, most: u32) -> Unsolved {
    let limit = match unit {
        Some(metric) => format!("of at most {most} {metric}{}", if most == 1 { "" } else { "s" }),
        None => format!("that costs at most {most}"),
    };
    Unsolved::Impossible(format!("there is no solution in {moves} {limit}"))
}

/// Adds the amounts that only repeating the listed moves can turn, each in its cheapest spelling. So
/// with `R'` alone, the search may turn `R2` at twice the cost, and writes `R' R'`.
fn with_repeats(listed: BTreeMap<Turn, u8>, order: u8) -> BTreeMap<Turn, (u8, Vec<Turn>)> {
    let mut turns =
        BTreeMap::from_iter(listed.iter().map(|(&turn, &cost)| (turn, (cost, vec![turn]))));
    for _ in 2..order {
        for (turn, (cost, spelling)) in turns.clone() {
            for (&next, &more) in listed.iter().filter(|(next, _)| next.face == turn.face) {
                let sum = Turn { amount: (turn.amount + next.amount) % u16::from(order), ..turn };
                let is_cheaper = turns.get(&sum).is_none_or(|(known, _)| cost + more < *known);
                if sum.amount > 0 && !listed.contains_key(&sum) && is_cheaper {
                    turns.insert(sum, (cost + more, [&spelling[..], &[next]].concat()));
                }
            }
        }
    }
    turns
}

/// Reads words such as `R2=3`.
fn weights<'a, P: Puzzle, N: FromStr + PartialOrd + fmt::Display + Copy>(
    choices: P::Choices,
    words: impl Iterator<Item = &'a str>,
    range: RangeInclusive<N>,
) -> Result<Vec<(Listed, N)>> {
    let mut weights = Vec::new();
    for word in words {
        let (name, number) = assignment(word, &range)?;
        let moves = listed::<P>(choices, name).map_err(Error::Options)?;
        weights.extend(moves.into_iter().map(|each| (each, number)));
    }
    Ok(weights)
}

pub fn assignment<'a, N: FromStr + PartialOrd + fmt::Display>(
    word: &'a str,
    range: &RangeInclusive<N>,
) -> Result<(&'a str, N)> {
    let parts = word.split_once('=').and_then(|(name, number)| Some((name, number.parse().ok()?)));
    parts.filter(|(name, number)| !name.is_empty() && range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        Error::Options(format!(
            "`{word}` should be like R2=3, with a number from {least} to {most}"
        ))
    })
}

/// A single move's own weight counts before its face's.
fn weight<N: Copy>(weights: &[(Listed, N)], turn: Turn) -> Option<N> {
    let covering = weights.iter().filter(|(listed, _)| listed.covers(turn));
    covering.max_by_key(|(listed, _)| listed.amount.is_some()).map(|&(_, weight)| weight)
}
