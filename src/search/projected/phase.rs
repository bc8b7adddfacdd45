//! One written phase, made ready to search.

use std::{array::from_fn, collections::HashSet, ops::Range, sync::Arc};

use super::{WrittenPhase, WrittenPlan, WrittenTable};
use crate::{
    model::{Arrangement, Automorphism, Model, MoveSet, NamedMove, Role, Stroke, Turn, lies_in},
    prune::{
        family_name,
        projected::{DistanceRecipe, Keys, PieceSet, Projection},
    },
};

/// The most ways to choose a phase's pieces.
const MOST_CHOICES: usize = 5_000;

/// What all the phases of a plan share.
pub struct Puzzle<'a> {
    pub moves: &'a MoveSet,
    /// The first is the identity.
    pub symmetries: &'a [Automorphism],
    pub is_axial: bool,
}

pub struct Phase {
    /// Those that it plays come first, and then any that only its symmetric tables have.
    pub strokes: Vec<Stroke>,
    /// For each stroke that it plays, those that may follow, with their costs. The last list is of those that
    /// may come first.
    pub followers: Vec<Vec<(u16, u8)>>,
    /// For each stroke, whether it keeps the goal, so that no result need end with it.
    pub is_kept: Vec<bool>,
    pub tables: Vec<DistanceRecipe>,
    pub readings: Vec<Reading>,
    pub check: Option<Projection>,
    /// For each cost that is left to spend, the most that a table may say.
    pub limits: [u8; 256],
    /// Symmetries that aim it at other places.
    pub views: Vec<Automorphism>,
    /// For each sticker that it names, the one that stands in. The first is the identity.
    pub choices: Vec<Arrangement>,
    pub most_choices: usize,
    /// Whether those end with the puzzle held another way.
    pub chooses_hold: bool,
    pub results: f64,
    pub work: f64,
}

/// One question to one table.
pub struct Reading {
    pub table: usize,
    pub keys: Arc<Keys>,
    pub sets: Vec<PieceSet>,
    /// Where its tokens lie among all of a position's.
    pub span: Range<usize>,
}

impl Phase {
    /// An error is a sentence that follows the phase's number.
    pub fn new(puzzle: &Puzzle<'_>, plan: &WrittenPlan, index: usize) -> Result<Self, String> {
        let (written, model) = (&plan.phases[index], &*puzzle.moves.model);
        let (strokes, played) = strokes(puzzle, written)?;
        let goal = model.generators(&written.goal);
        let (mut tables, mut readings) = (Vec::new(), Vec::<Reading>::new());
        for table in &written.tables {
            let strokes = if table.is_symmetric { &strokes[..] } else { &strokes[..played] };
            let recipe = recipe(puzzle, (plan, written, table), strokes)?;
            for sets in table.readings.iter().map(|indices| plan.sets(indices)) {
                check_shape(&recipe.keys.projection, &sets)?;
                let first = readings.last().map_or(0, |last| last.span.end);
                let (keys, span) =
                    (recipe.keys.clone(), first..first + recipe.keys.projection.length());
                readings.push(Reading { table: tables.len(), keys, sets, span });
            }
            tables.push(recipe);
        }
        let checked = plan.sets(&written.checks);
        let check =
            (!checked.is_empty()).then(|| Projection::new(checked.clone(), &strokes, &goal));
        let check = check.transpose().map_err(|why| about(&checked, &why))?;

        let named = Vec::from_iter(readings.iter().flat_map(|it| &it.sets).chain(&checked));
        let choosing = written.choice.as_ref().map_or(&[][..], |choice| &choice.moves);
        let is_rotation =
            |(&stride, named): (&u16, &NamedMove)| stride > 0 && named.role == Role::Rotation;
        let keeps = |stroke: &Stroke| stroke.turns.iter().all(|&it| lies_in(it, &written.goal));
        let earlier = index.checked_sub(1).map(|earlier| &plan.phases[earlier].goal[..]);
        Ok(Self {
            followers: followers(puzzle, &strokes[..played]),
            is_kept: strokes.iter().map(keeps).collect(),
            views: views(puzzle, earlier, &written.goal),
            choices: choices(model, &named, &model.generators(choosing))?,
            most_choices: written.choice.as_ref().map_or(1, |choice| choice.most),
            chooses_hold: choosing.iter().zip(&model.moves).any(is_rotation),
            limits: from_fn(|left| limit(left as u8, &written.margins)),
            results: written.results,
            work: written.work,
            strokes,
            tables,
            readings,
            check,
        })
    }

    /// How many tokens a position has for all the tables.
    pub fn tokens(&self) -> usize {
        self.readings.last().map_or(0, |last| last.span.end)
    }

    /// Whether two strokes that it plays are of one face, or commute.
    pub fn commute(&self, a: u16, b: u16) -> bool {
        let may_follow =
            |last: u16, next| self.followers[usize::from(last)].iter().any(|it| it.0 == next);
        !may_follow(a, b) || !may_follow(b, a)
    }

    pub fn turns<'a>(&'a self, path: &'a [u16]) -> impl Iterator<Item = Turn> + 'a {
        path.iter().flat_map(|&stroke| self.strokes[usize::from(stroke)].turns.iter().copied())
    }
}

/// All of a phase's strokes, and how many of them it plays.
fn strokes(puzzle: &Puzzle<'_>, written: &WrittenPhase) -> Result<(Vec<Stroke>, usize), String> {
    let moves = puzzle.moves.within(&written.moves);
    if moves.strides() != written.moves {
        return Err("has a move that solutions may not use".into());
    }
    let is_played = |stroke: &Stroke| stroke.turns.iter().all(|&it| !lies_in(it, &written.skipped));
    let (played, skipped): (Vec<_>, Vec<_>) =
        moves.strokes(puzzle.is_axial).into_iter().partition(is_played);
    match played.len() {
        0 => Err("has no moves".into()),
        count => Ok(([played, skipped].concat(), count)),
    }
}

fn limit(left: u8, margins: &[u8]) -> u8 {
    left.saturating_sub(margins.iter().filter(|&&margin| margin <= left).count() as u8)
}

/// Of turns that commute, only one order is played.
fn followers(puzzle: &Puzzle<'_>, strokes: &[Stroke]) -> Vec<Vec<(u16, u8)>> {
    let may_follow = |last: Turn, next: Turn| {
        let is_barred = puzzle.is_axial || next.face < last.face;
        next.face != last.face && !(is_barred && puzzle.moves.model.commute(last, next))
    };
    let after = |last: Option<&Stroke>| {
        let fits = |(_, next): &(u16, &Stroke)| {
            last.is_none_or(|it| may_follow(it.turns[0], next.turns[0]))
        };
        (0..).zip(strokes).filter(fits).map(|(index, next)| (index, next.cost)).collect()
    };
    strokes.iter().map(Some).chain([None]).map(after).collect()
}

fn recipe(
    puzzle: &Puzzle<'_>,
    (plan, written, table): (&WrittenPlan, &WrittenPhase, &WrittenTable),
    strokes: &[Stroke],
) -> Result<DistanceRecipe, String> {
    let (model, sets) = (&*puzzle.moves.model, plan.sets(&table.readings[0]));
    let goal = model.generators(&written.goal);
    let projection =
        Projection::new(sets.clone(), strokes, &goal).and_then(|it| it.with_goals(&goal));
    let projection = projection.map_err(|why| about(&sets, &why))?;

    let moves = puzzle.moves.within(&written.moves);
    let parities = |turn: Turn| projection.parities(model.effect(turn));
    let suits = |by: &&Automorphism| {
        table.is_symmetric
            && by.keeps(&moves)
            && moves.moves().iter().all(|it| parities(it.turn) == parities(by.turn(model, it.turn)))
            && projection.mirrored(&by.images).is_some()
    };
    let suitable = Vec::from_iter(puzzle.symmetries[1..].iter().filter(suits));
    let group = Automorphism::subgroup(model, &suitable, Keys::MOST_IMAGES);
    let images = Vec::from_iter(group.iter().filter_map(|by| projection.mirrored(&by.images)));
    Ok(DistanceRecipe {
        family: family_name(model),
        keys: Keys::new(projection, strokes.len(), &images).into(),
        costs: strokes.iter().map(|stroke| stroke.cost).collect(),
        bytes: table.bytes,
    })
}

/// A table serves other sets only if they are at its goal when the puzzle is solved.
fn check_shape(projection: &Projection, sets: &[PieceSet]) -> Result<(), String> {
    let shape = |sets: &[PieceSet]| {
        let lengths = |set: &PieceSet| Vec::from_iter(set.members.iter().map(Vec::len));
        Vec::from_iter(sets.iter().map(|set| (set.is_parity, lengths(set))))
    };
    let mut tokens = Vec::new();
    if shape(sets) == shape(projection.sets())
        && projection.read(sets, |sticker| sticker, &mut tokens).is_some()
        && projection.is_goal(&tokens)
    {
        return Ok(());
    }
    Err(about(sets, "do not have the shape and the goal of their table's first sets"))
}

fn about(sets: &[PieceSet], predicate: &str) -> String {
    let names = Vec::from_iter(sets.iter().map(|set| &*set.name)).join(" ");
    format!("has the sets `{names}`, which {predicate}")
}

/// One symmetry for each other goal, of those that keep the goal of the phase before.
fn views(puzzle: &Puzzle<'_>, earlier: Option<&[u16]>, goal: &[u16]) -> Vec<Automorphism> {
    let moves = puzzle.moves;
    let seen_by = |by: &Automorphism, strides: &[u16]| {
        Vec::from_iter(
            moves.moves().iter().map(|it| lies_in(by.turn(&moves.model, it.turn), strides)),
        )
    };
    let mut goals = HashSet::new();
    let is_view = |by: &&Automorphism| {
        earlier.is_none_or(|it| seen_by(by, it) == seen_by(&puzzle.symmetries[0], it))
            && goals.insert(seen_by(by, goal))
    };
    puzzle.symmetries.iter().filter(is_view).cloned().collect()
}

/// One member of the generators' group for each thing that they make of the sets.
fn choices(
    model: &Model,
    sets: &[&PieceSet],
    generators: &[&Arrangement],
) -> Result<Vec<Arrangement>, String> {
    let sets = Vec::from_iter(sets.iter().filter(|set| !set.is_parity));
    let image = |choice: &Arrangement| Vec::from_iter(sets.iter().map(|set| set.image(choice)));
    let (mut choices, mut done) = (vec![model.identity()], 0);
    let mut images = HashSet::from([image(&choices[0])]);
    while let Some(choice) = choices.get(done).cloned() {
        let products = generators.iter().map(|generator| generator.then(&choice));
        choices.extend(products.filter(|product| images.insert(image(product))));
        if choices.len() > MOST_CHOICES {
            return Err(format!("can choose its pieces in more than {MOST_CHOICES} ways"));
        }
        done += 1;
    }
    Ok(choices)
}
