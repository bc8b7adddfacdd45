//! The positions of a puzzle that was given as permutations: a label for each point.

use std::{collections::HashMap, fmt};

use serde_json::Value;

use super::{draft::refusal, words::read_moves};
use crate::{
    model::{Arrangement, Labels, Model},
    notation::{InputError, text::json},
};

/// A label in JSON, as text.
pub fn label_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) if !number.is_f64() => Some(number.to_string()),
        _ => None,
    }
}

/// The look of a list of labels, in brackets or not. `None` if the text is not meant as one.
pub fn read_labels(model: &Model, text: &str) -> Option<Result<Arrangement, InputError>> {
    let labels = model.labels.as_deref()?;
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;\"'[]()".contains(symbol);
    let words = || text.split(is_separator).filter(|word| !word.is_empty()).map(String::from);
    let mut words = json::items(text).unwrap_or_else(|| words().collect());
    if let [word] = &words[..]
        && word.chars().count() == labels.goal.len()
    {
        words = word.chars().map(String::from).collect();
    }
    let look = look_of(model, labels, &words);
    // Moves may have the same names as labels.
    let is_label = |word: &String| labels.names.contains(word) || word.parse::<f64>().is_ok();
    let is_meant = || words.first().is_some_and(is_label) && read_moves(model, text).is_err();
    (look.is_ok() || is_meant()).then_some(look)
}

pub fn look_of(
    model: &Model,
    labels: &Labels,
    words: &[String],
) -> Result<Arrangement, InputError> {
    if words.len() != labels.goal.len() {
        return Err(refusal(
            1,
            format!("there are {} labels, not {}", words.len(), labels.goal.len()),
        ));
    }
    let indices = HashMap::<&str, u16>::from_iter(labels.names.iter().map(|it| &**it).zip(0..));
    let index = |(point, word): (usize, &String)| {
        // NumPy and pandas write `7.0` for a number that has been a float.
        let known = indices.get(&**word).or_else(|| indices.get(word.strip_suffix(".0")?));
        let unknown =
            || refusal(1, format!("`{word}`, at point {point}, is none of the goal's labels"));
        known.copied().ok_or_else(unknown)
    };
    let shown = words.iter().enumerate().map(index).collect::<Result<Vec<_>, _>>()?;
    labels.look(&model.colours, &shown).map_err(|points| {
        let message = match points[..] {
            [point] => {
                format!("no moves can bring `{}` to point {point}, or it is there once too often", words[usize::from(point)])
            }
            _ => format!("the points {points:?} move as one piece, and the goal has no such piece left that can come there"),
        };
        refusal(1, message)
    })
}

/// As a list in JSON, on one line.
pub fn write_labels(
    labels: &Labels,
    look: &Arrangement,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let value = |index: u16| {
        let name = &labels.names[usize::from(index)];
        let number = name.parse::<i64>().ok().filter(|number| number.to_string() == *name);
        number.map_or_else(|| Value::from(&**name), Value::from)
    };
    write!(f, "{}", Value::from_iter(labels.of_look(look).into_iter().map(value)))
}
