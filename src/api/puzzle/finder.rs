//! The algorithm finder for a defined puzzle.

use std::{collections::HashSet, fmt, sync::Arc};

use super::{Definition, Position, Rules, Solution, goal::Goal, repertoire};
use crate::{
    api::{
        Error, Options, Result,
        find::{
            Algorithm, Algorithms, COSTS, EFFORTS, Limits, MOST_POSITIONS, Producer, assignment,
            ease, none_within, out_of_reach, split_algorithms,
        },
    },
    model::{Arrangement, Metric, Model, Moves, Subgroup, Turn, Way},
    notation::{
        definition::{Listed, listed},
        list_words,
    },
    search::{
        Unsolved,
        derived::{Finding, Ground, Start},
    },
};

/// Finds every short algorithm, as a [`find::Finder`](crate::find::Finder) does. Open it once and share it.
pub struct Finder {
    definition: Definition,
    options: Options,
    goal: Goal,
    group: Subgroup,
    ground: Arc<Ground>,
    writer: Arc<Writer>,
    /// No turn, and then each free one, with the recolouring that stands for making it last.
    free_turns: Vec<(Option<Turn>, Arrangement)>,
}

/// Makes algorithms of turns.
struct Writer {
    moves: Arc<Moves>,
    efforts: Vec<(Listed, f64)>,
    regrip: f64,
    /// The moves, and their unit of cost, for messages.
    names: String,
    unit: Option<Metric>,
}

impl Finder {
    /// Reads the rules. Of the options it takes the metric, the callbacks, and the tables' place and size.
    pub fn open(options: Options, definition: &Definition, rules: &Rules) -> Result<Self> {
        options.search.refuse_axial("the finder")?;
        let goal = Goal::new(definition, rules.goal.as_deref());
        let goal = goal.map_err(|why| Error::Options(format!("--goal: {why}")))?;
        let (model, metric) = (&goal.model, options.search.metric);
        let costs = weights(model, list_words(&rules.costs), |word| assignment(word, &COSTS))?;
        let cost = |turn| weight(&costs, turn).map_or(model.cost(turn, metric), u32::from);
        let moves = Arc::new(repertoire::moves(model, &definition.listed, cost));
        let (regrips, efforts): (Vec<_>, Vec<_>) =
            list_words(&rules.ease).partition(|word| word.starts_with("regrip="));
        let writer = Writer {
            moves: moves.clone(),
            efforts: weights(model, efforts.into_iter(), |word| assignment(word, &EFFORTS))?,
            regrip: regrips.last().map_or(Ok(ease::REGRIP_EFFORT), |word| {
                assignment(word, &EFFORTS).map(|(_, effort)| effort)
            })?,
            names: Vec::from_iter(definition.moves().into_iter().map(|(name, _)| name)).join(", "),
            unit: costs.is_empty().then_some(metric),
        };
        let has_u = definition.moves().iter().any(|(name, _)| name == "U");
        Ok(Self {
            definition: definition.clone(),
            free_turns: free_turns(model, rules.auf || (rules.is_for_set && has_u))?,
            group: definition.group().recoloured(&model.colours),
            ground: Ground::new(moves, options.store.clone(), options.search.room()).into(),
            writer: writer.into(),
            goal,
            options,
        })
    }

    /// A position's algorithms, cheapest first. The search runs as they are asked for. A position that the
    /// moves cannot bring to the goal is refused here, by proof.
    pub fn find(&self, position: &Position, limits: &Limits) -> Result<Algorithms> {
        self.definition.owns(&position.model)?;
        for holding in self.definition.holdings.iter() {
            let mut starts = Vec::new();
            for (before, after, look) in self.looks(&holding.then(&position.look)) {
                match self.group.naming(&look) {
                    Way::By(position) => starts.push(Start { position, before, after }),
                    Way::None => {}
                    Way::Unknown => {
                        return Err(Unsolved::GaveUp(
                            "the goal's pieces can be matched in too many ways to try".into(),
                        )
                        .into());
                    }
                }
            }
            if !starts.is_empty() {
                let free = self.free_turns.last().and_then(|(turn, _)| *turn).map_or(0, Turn::bit);
                let finding =
                    Finding::new(self.ground.clone(), starts, free, limits.bounds(&self.options));
                return Ok(Algorithms::new((finding, self.writer.clone()), limits));
            }
        }
        Err(out_of_reach(&self.writer.names).into())
    }

    /// The cases of a set: all that some algorithms, with commas between them, and the free turns can make
    /// of the solved puzzle. Those that the goal or free turns make alike are one, and the solved one is left out.
    /// They are named from `case-1` on, and `only` keeps one, by its name or its number.
    pub fn cases(&self, algorithms: &str, only: Option<&str>) -> Result<Vec<(String, Position)>> {
        let all = self.looks_of_set(algorithms)?;
        let count = all.len();
        let case = |(number, look)| (format!("case-{number}"), self.definition.with_look(look));
        let mut cases = Vec::from_iter((1..).zip(all).map(case));
        if let Some(wanted) = only {
            cases.retain(|(name, _)| name == wanted || name.strip_prefix("case-") == Some(wanted));
            if cases.is_empty() {
                let message =
                    format!("`{wanted}` is not a case of the set: choose from 1 to {count}");
                return Err(Error::Options(message));
            }
        }
        Ok(cases)
    }

    fn looks_of_set(&self, algorithms: &str) -> Result<Vec<Arrangement>> {
        let model = &self.definition.model;
        let read = |text| match self.definition.solution(text) {
            Ok(moves) => Ok(model.play(&model.identity(), &moves.turns)),
            Err(error) => Err(Error::Options(format!(
                "`{algorithms}` is not a set: give algorithms with commas between ({})",
                error.headline()
            ))),
        };
        let mut generators = split_algorithms(algorithms).map(read).collect::<Result<Vec<_>>>()?;
        generators.extend(
            self.free_turns.iter().filter_map(|(turn, _)| Some(model.effect((*turn)?).clone())),
        );
        let (mut positions, mut done) = (vec![model.colours.clone()], 0);
        let mut seen = HashSet::from([self.goal.recolouring.then(&model.colours)]);
        while let Some(position) = positions.get(done).cloned() {
            let products = generators.iter().map(|generator| position.then(generator));
            positions.extend(
                products.filter(|product| seen.insert(self.goal.recolouring.then(product))),
            );
            if positions.len() > MOST_POSITIONS {
                let message = format!(
                    "the set has over {MOST_POSITIONS} positions: give fewer algorithms, or a looser goal"
                );
                return Err(Error::Options(message));
            }
            done += 1;
        }
        positions.retain(|position| {
            let looks = self.looks(position);
            let is_news = seen.contains(&looks[0].2)
                && looks.iter().all(|(.., look)| *look != self.goal.model.colours);
            looks.iter().for_each(|(.., look)| _ = seen.remove(look));
            is_news
        });
        if positions.is_empty() {
            return Err(Error::Options(
                "the set has no case: all its positions are at its goal".into(),
            ));
        }
        Ok(positions)
    }

    /// How a position looks to the goal between each pair of free turns, but only one of those that are alike.
    fn looks(&self, look: &Arrangement) -> Vec<(Option<Turn>, Option<Turn>, Arrangement)> {
        let (look, mut seen, mut looks) =
            (self.goal.recolouring.then(look), HashSet::new(), Vec::new());
        for (before, _) in &self.free_turns {
            let turned = self.goal.model.play(&look, before.as_slice());
            for (after, recolouring) in &self.free_turns {
                let look = recolouring.then(&turned);
                looks.extend(seen.insert(look.clone()).then_some((*before, *after, look)));
            }
        }
        looks
    }
}

fn free_turns(model: &Model, auf: bool) -> Result<Vec<(Option<Turn>, Arrangement)>> {
    let mut turns = vec![(None, model.identity())];
    if auf {
        let free = (0..).zip(&model.moves).find(|(_, named)| named.name == "U");
        let (face, named) = free.ok_or(Error::Options("free turns need a move called U".into()))?;
        for turn in (1..named.order()).map(|amount| Turn { face, amount }) {
            let before = model.play(&model.colours, &[model.inverse(turn)]);
            let refusal = || {
                Error::Options(
                    "free turns of U need a goal that asks the same of all its pieces of one kind"
                        .into(),
                )
            };
            turns.push((Some(turn), before.recolouring_to(&model.colours).ok_or_else(refusal)?));
        }
    }
    Ok(turns)
}

/// Reads words such as `R2=3`.
fn weights<'a, N: Copy>(
    model: &Model,
    words: impl Iterator<Item = &'a str>,
    read: impl Fn(&'a str) -> Result<(&'a str, N)>,
) -> Result<Vec<(Listed, N)>> {
    let mut weights = Vec::new();
    for word in words {
        let (name, number) = read(word)?;
        weights.extend(
            listed(model, name).map_err(Error::Options)?.into_iter().map(|each| (each, number)),
        );
    }
    Ok(weights)
}

/// A single amount's own weight counts before its move's.
fn weight<N: Copy>(weights: &[(Listed, N)], turn: Turn) -> Option<N> {
    let covering = weights.iter().filter(|(listed, _)| listed.covers(turn));
    covering.max_by_key(|(listed, _)| listed.amount.is_some()).map(|&(_, weight)| weight)
}

impl Producer for (Finding, Arc<Writer>) {
    fn more(&mut self) -> Result<Option<Vec<Algorithm>>> {
        let (finding, writer) = self;
        if !finding.is_open() {
            return Ok(None);
        }
        let cost = finding.cost;
        Ok(Some(Vec::from_iter(
            finding.more()?.map(|(start, turns)| writer.algorithm(start, &turns, cost)),
        )))
    }

    fn none_within(&self, most: Option<u32>) -> Unsolved {
        none_within(&self.1.names, self.1.unit, most.unwrap_or(self.0.cost))
    }
}

impl Writer {
    fn algorithm(&self, start: &Start, turns: &[Turn], cost: u32) -> Algorithm {
        let model = &self.moves.model;
        let counted = Solution::new(model.clone(), self.moves.spelled(turns));
        let all = [start.before.as_slice(), &counted.turns, start.after.as_slice()].concat();
        let effort = |(&turn, (name, steps))| {
            weight(&self.efforts, turn).unwrap_or(ease::usual_effort(name, steps))
        };
        let turning = counted.turns.iter().zip(counted.moves()).map(effort).sum();
        let regrips = |wrist: &[&str; 2]| {
            let followed =
                counted.turns.iter().filter(|&&turn| wrist.contains(&&*model.named(turn).name));
            let order = followed.clone().map(|&turn| model.named(turn).order()).max().unwrap_or(0);
            ease::regrips(order.into(), followed.map(|&turn| model.signed_steps(turn)))
        };
        Algorithm {
            text: Solution::new(model.clone(), all).to_string(),
            turns: counted.turns(),
            steps: counted.steps(),
            cost,
            effort: ease::total(turning, self.regrip, ease::WRISTS.iter().map(regrips).sum()),
        }
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("definition", &self.definition).finish_non_exhaustive()
    }
}
