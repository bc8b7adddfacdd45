//! The algorithm finder's searches, for a defined puzzle.

use std::vec;

use twistable::{
    Error, Result, Unsolved,
    find::{Algorithm, Limits},
    puzzle::{Definition, Finder, Position, Rules},
    view::PlainSheet,
};

use crate::{
    find::{Choices, Item, Search},
    settings::Settings,
};

/// `text` is a position, or the algorithms that make a set.
pub fn search(
    definition: &Definition,
    settings: &Settings,
    choices: &Choices,
    text: &str,
    is_set: bool,
) -> Result<Box<dyn Search>> {
    let definition =
        choices.moves.iter().try_fold(definition.clone(), |it, moves| it.with_moves(moves))?;
    let mut rules = Rules::default().auf(choices.auf == Some(true));
    rules = choices.cost.iter().fold(rules, Rules::costs);
    rules = choices.ease.iter().fold(rules, Rules::ease);
    rules = choices.goal.iter().fold(rules, Rules::goal);
    let (options, limits) = (settings.options.clone(), choices.limits(settings));
    if !is_set {
        let finder = Finder::open(options, &definition, &rules)?;
        return Ok(Box::new(finder.find(&definition.position(text)?, &limits)?));
    }
    let finder = Finder::open(options, &definition, &rules.for_set())?;
    let cases = finder.cases(text, choices.case.as_deref())?.into_iter();
    Ok(Box::new(SetSearch { finder, limits: limits.ranked(true), cases, given: Vec::new() }))
}

struct SetSearch {
    finder: Finder,
    limits: Limits,
    cases: vec::IntoIter<(String, Position)>,
    given: Vec<(String, Result<Vec<Algorithm>, Unsolved>)>,
}

impl Search for SetSearch {
    fn next_item(&mut self) -> Option<Result<Item>> {
        let (name, position) = self.cases.next()?;
        let algorithms = match self.finder.find(&position, &self.limits).and_then(Iterator::collect)
        {
            Ok(algorithms) => Ok(algorithms),
            Err(Error::Unsolved(why)) => Err(why),
            Err(error) => return Some(Err(error)),
        };
        let item = Item::case(&name, position.to_string(), &algorithms);
        self.given.push((name, algorithms));
        Some(Ok(item))
    }

    fn sheet(&mut self, title: &str, is_csv: bool) -> Option<String> {
        let sheet = PlainSheet { title, rows: &self.given };
        Some(if is_csv { sheet.csv() } else { sheet.html() })
    }
}
