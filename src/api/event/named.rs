//! An event, by its name.

use std::{fmt, str::FromStr, sync::OnceLock};

use super::rules::{Body, EVENTS, Extra, LACKING, Rules};
use crate::{
    api::{
        Error, Result,
        any::{Position, Puzzle, Solution},
    },
    search::Effort,
};

/// One of the WCA's events, or the kilominx. It parses from its name, and prints as that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Event {
    index: usize,
    random_state: bool,
    effort: Option<Effort>,
}

/// An event's puzzle, which takes longer to read than most scrambles take to find.
pub(super) struct Prepared {
    pub puzzle: Puzzle,
    turns: Vec<Solution>,
}

impl Event {
    /// The WCA's names for the events, such as `333` and `minx`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        EVENTS.iter().map(|rules| rules.name)
    }

    /// One of those [`names`](Self::names).
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// The [name](Puzzle::named) of its puzzle.
    pub fn puzzle(self) -> &'static str {
        self.rules().puzzle
    }

    /// Whether to draw a uniformly random position even where the official scramble is of random moves.
    #[must_use]
    pub fn random_state(self, random_state: bool) -> Self {
        Self { random_state, ..self }
    }

    /// More effort gives shorter scrambles of the same positions. Each event has a default that suits a timer.
    #[must_use]
    pub fn effort(self, effort: Effort) -> Self {
        Self { effort: Some(effort), ..self }
    }

    pub(super) fn rules(self) -> &'static Rules {
        &EVENTS[self.index]
    }

    pub(super) fn chosen_effort(self) -> Effort {
        self.effort.unwrap_or(self.rules().effort)
    }

    pub(super) fn body(self) -> Body {
        match self.rules().body {
            Body::RandomMoves(_) | Body::Pochmann(_) if self.random_state => Body::RandomState,
            body => body,
        }
    }

    /// Its puzzle, with only the moves that its solver makes.
    pub(crate) fn opened(self) -> Result<&'static Puzzle> {
        Ok(&self.prepared()?.puzzle)
    }

    pub(super) fn prepared(self) -> Result<&'static Prepared> {
        static PREPARED: [OnceLock<Prepared>; EVENTS.len()] = [const { OnceLock::new() }; _];
        if let Some(prepared) = PREPARED[self.index].get() {
            return Ok(prepared);
        }
        let prepared = Prepared::new(self.rules())?;
        Ok(PREPARED[self.index].get_or_init(|| prepared))
    }
}

impl Prepared {
    fn new(rules: &Rules) -> Result<Self> {
        let mut puzzle = Puzzle::named(rules.puzzle)?;
        if let Extra::Tips(_) = rules.extra {
            puzzle = puzzle.with_moves(&rules.moves.axes.concat().join(","))?;
        }
        let mut turns = Vec::new();
        for word in rules.moves.all() {
            turns.push(puzzle.solution(&word)?);
        }
        Ok(Self { puzzle, turns })
    }

    pub fn is_within_one_move(&self, position: &Position) -> bool {
        position.is_solved() || self.turns.iter().any(|turn| position.after(turn).is_solved())
    }
}

impl FromStr for Event {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase();
        if let Some(index) = Self::names().position(|known| known == name) {
            return Ok(Self { index, random_state: false, effort: None });
        }
        if let Some((_, reason)) = LACKING.iter().find(|(names, _)| names.contains(&&*name)) {
            return Err(Error::Options(format!("there is no scramble for `{name}`: {reason}")));
        }
        let puzzle = if name == "3x3x3" { "cube" } else { &name };
        let advice = match EVENTS.iter().find(|rules| rules.puzzle == puzzle) {
            Some(rules) => format!("that puzzle's is `{}`", rules.name),
            None => format!("choose from {}", Vec::from_iter(Self::names()).join(", ")),
        };
        Err(Error::Options(format!("`{}` is not an event: {advice}", text.escape_debug())))
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Event({self})")
    }
}
