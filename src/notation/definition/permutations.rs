//! Puzzles that are lists of permutations, as in CayleyPy's `puzzle_info.json`.
//!
//! A generator `g` gives `new[i] = old[g[i]]`. Only those that are listed may be played, each at a cost of 1.
//! The search knows moves that turn by any amount, so a generator that is a power of another, as `-R` is of
//! `R`, becomes the name of that amount.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use serde::Deserialize;
use serde_json::Value;

use super::{
    draft::{Draft, check_amounts, refusal},
    kpuzzle::{InOrder, from_json, line_of},
    labels::label_text,
};
use crate::{
    model::{
        Arrangement, Labels, MAX_NAMED_MOVES, MAX_STICKERS, Model, MoveIndex, NamedMove, Role, Turn,
    },
    notation::InputError,
};

/// What a puzzle is called if its file does not say.
pub const UNNAMED: &str = "graph";

#[derive(Deserialize)]
#[serde(expecting = "an object with `generators`")]
struct Graph {
    name: Option<String>,
    central_state: Option<Value>,
    generators: InOrder<Vec<i64>>,
    /// For generators in a list.
    generator_names: Option<Vec<String>>,
}

pub fn read(text: &str) -> Result<Model, InputError> {
    let Graph { name, central_state, generators: InOrder(mut lists), generator_names } =
        from_json(text)?;
    let about = |key: &str, message: String| refusal(line_of(text, &[key]), message);
    if let Some(names) = generator_names {
        if names.len() != lists.len() {
            let message = format!("there are {} names for {} generators", names.len(), lists.len());
            return Err(about("generator_names", message));
        }
        lists.iter_mut().zip(names).for_each(|((own, _), name)| *own = name);
    }
    let points = lists.first().map_or(0, |(_, list)| list.len());
    check_size(lists.len(), points).map_err(|message| about("generators", message))?;
    let goal = goal(central_state, points).map_err(|message| about("central_state", message))?;

    let about_move = |name: &str, message| refusal(line_of(text, &["generators", name]), message);
    let (mut generators, mut names) = (Vec::new(), HashSet::new());
    for (name, list) in &lists {
        if !names.insert(name) {
            return Err(about_move(name, format!("there are two generators called `{name}`")));
        }
        let step = check_name(name).and_then(|()| permutation(name, list, points));
        generators.push(step.map_err(|message| about_move(name, message))?);
    }
    let (mut draft, labels) =
        recovered(&generators, &goal).map_err(|it| about("generators", it))?;
    draft.name = name.or(Some(UNNAMED.into()));
    let mut model = draft.finish()?;

    // The longest cycles first, so that each of the others is known by then if it is one of their amounts.
    let mut order = Vec::from_iter(0..lists.len());
    order.sort_by_cached_key(|&at| (Reverse(generators[at].order()), lists[at].0.starts_with('-')));
    let mut words = vec![None; lists.len()];
    for at in order {
        let (name, step) = (&lists[at].0, labels.step(&generators[at]));
        let amount_of = |(face, named): (MoveIndex, &NamedMove)| {
            let amount = named.powers().iter().position(|power| *power == step)?;
            Some(Turn { face, amount: amount as u16 })
        };
        let known = (0..).zip(&model.moves).find_map(amount_of);
        let turn = known.unwrap_or(Turn { face: model.moves.len() as MoveIndex, amount: 1 });
        if known.is_none() {
            check_amounts(&model, name, &step).map_err(|message| about_move(name, message))?;
            model.push(NamedMove::new(name.clone(), Role::Searched, &step));
        }
        words[at] = Some((name.clone(), turn));
    }
    (model.words, model.labels) = (words.into_iter().flatten().collect(), Some(labels));
    Ok(model)
}

pub fn check_size(generators: usize, points: usize) -> Result<(), String> {
    if generators == 0 || points == 0 {
        Err("a puzzle needs at least one generator, of at least one point".into())
    } else if generators > MAX_NAMED_MOVES {
        Err(format!("there are {generators} generators, over the limit of {MAX_NAMED_MOVES} moves"))
    } else if points > MAX_STICKERS {
        Err(format!("there are {points} points, over the limit of {MAX_STICKERS} stickers"))
    } else {
        Ok(())
    }
}

/// The pieces that some permutations move, as a draft that has no moves yet.
pub fn recovered(
    generators: &[Arrangement],
    goal: &[String],
) -> Result<(Draft, Arc<Labels>), String> {
    if generators.iter().all(Arrangement::is_identity) {
        return Err("no generator moves anything".into());
    }
    let (labels, pattern) = Labels::new(&Vec::from_iter(generators), goal);
    let mut draft = Draft::default();
    labels.layout.orbits.iter().try_for_each(|orbit| draft.add_orbit(orbit.clone()))?;
    draft.pattern = pattern;
    Ok((draft, labels.into()))
}

/// Each point's label. With no goal, that is its own number.
fn goal(state: Option<Value>, points: usize) -> Result<Vec<String>, String> {
    let labels: Option<Vec<String>> = match state {
        None => Some((0..points).map(|point| point.to_string()).collect()),
        Some(Value::String(text)) => Some(text.chars().map(String::from).collect()),
        Some(Value::Array(items)) => items.iter().map(label_text).collect(),
        Some(_) => None,
    };
    match labels {
        Some(labels) if labels.len() == points => Ok(labels),
        Some(labels) => Err(format!(
            "the goal has {} labels, but the first generator has {points} points",
            labels.len()
        )),
        None => Err("the goal must be a list of labels: whole numbers, or strings".into()),
    }
}

/// An answer file has dots between the names, and quotes round them.
fn check_name(name: &str) -> Result<(), String> {
    let is_barred = |it: char| it.is_whitespace() || it.is_control() || ".\"#".contains(it);
    if name.is_empty() || name.contains(is_barred) {
        return Err(format!(
            "`{name}` cannot be a generator's name, which has no spaces and none of .\"#"
        ));
    }
    Ok(())
}

fn permutation(name: &str, list: &[i64], points: usize) -> Result<Arrangement, String> {
    if list.len() != points {
        return Err(format!(
            "`{name}` has {} points, but the first generator has {points}",
            list.len()
        ));
    }
    let mut is_listed = vec![false; points];
    for &point in list {
        let fault = match usize::try_from(point).ok().and_then(|at| is_listed.get_mut(at)) {
            Some(is_listed) if !*is_listed => {
                *is_listed = true;
                continue;
            }
            Some(_) => "twice",
            None => "as well",
        };
        let last = points - 1;
        return Err(format!(
            "`{name}` must list each of 0 to {last} once, and has {point} {fault}"
        ));
    }
    Ok(list.iter().map(|&point| point as u16).collect())
}
