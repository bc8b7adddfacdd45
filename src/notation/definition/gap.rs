//! Permutations in GAP's cycles, which count from 1.
//!
//! ```text
//! M_R := (1,2,3)(4,5);
//! M_U := (3,4);
//! Gen := [M_R, M_U];
//! ip := [[1,2],[3],[4],[5]];
//! ```
//!
//! `Gen`, or a `Group(…)`, says which are the generators. With neither, all are. `ip` lists the points that
//! look alike. cubing.js writes `M_` before each name, and that is no part of it.

use super::{
    draft::{DraftMove, Effect, refusal},
    permutations::{UNNAMED, check_size, recovered},
};
use crate::{
    model::{Arrangement, Model},
    notation::InputError,
};

type Cycles = Vec<Vec<usize>>;

#[derive(Clone)]
struct Generator {
    line: u64,
    name: String,
    cycles: Cycles,
}

fn code_of(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

pub fn is_gap(text: &str) -> bool {
    let first = text.lines().map(code_of).find(|code| !code.trim().is_empty());
    first.is_some_and(|code| code.contains(":=") || code.trim_start().starts_with("Group("))
}

pub fn read(text: &str) -> Result<Model, InputError> {
    let (generators, alike) = statements(text)?;
    let cycles = generators.iter().flat_map(|it| &it.cycles).chain(&alike);
    let points = cycles.flatten().max().map_or(0, |last| last + 1);
    let first_line = generators.first().map_or(1, |first| first.line);
    check_size(generators.len(), points).map_err(|message| refusal(first_line, message))?;

    let steps =
        generators.iter().map(|it| permutation(it, points)).collect::<Result<Vec<_>, _>>()?;
    let (mut draft, labels) =
        recovered(&steps, &goal(&alike, points)).map_err(|message| refusal(first_line, message))?;
    draft.name = Some(UNNAMED.into());
    draft.has_no_rotations = true;
    for (Generator { line, name, .. }, step) in generators.into_iter().zip(&steps) {
        let (name, effect) = (name.trim_start_matches("M_").into(), labels.step(step));
        draft.add_move(DraftMove { line, name, effect: Effect::Given(effect), is_alias: false })?;
    }
    Ok(Model { labels: Some(labels), ..draft.finish()? })
}

/// The generators, and the sets of points that look alike.
fn statements(text: &str) -> Result<(Vec<Generator>, Cycles), InputError> {
    let code = Vec::from_iter(text.lines().map(code_of)).join("\n");
    let (mut defined, mut chosen, mut alike, mut next_line) = (Vec::new(), None, Vec::new(), 1);
    for statement in code.split(';') {
        let blank = &statement[..statement.len() - statement.trim_start().len()];
        let line = next_line + blank.matches('\n').count() as u64;
        next_line += statement.matches('\n').count() as u64;
        // GAP breaks a long line with a backslash, even inside a number.
        let packed = statement.replace(|it: char| it.is_whitespace() || it == '\\', "");
        let (name, value) = packed.split_once(":=").unwrap_or(("", &packed));
        let wrong = |message: String| refusal(line, message);
        if name == "ip" {
            alike = lists(within(value, "[", "]").unwrap_or(value), ["[", "],[", "]"])
                .map_err(wrong)?;
        } else if let Some(list) = within(value, "Group(", ")").or_else(|| within(value, "[", "]"))
        {
            // `Group(Gen)` only repeats the list before it.
            let is_list_name = |word: &str| !word.contains([',', '(', '[']) && chosen.is_some();
            if !is_list_name(list) {
                let list = within(list, "[", "]").unwrap_or(list);
                chosen = Some(members(list, &defined, line).map_err(wrong)?);
            }
        } else if !name.is_empty() {
            let cycles = cycles(value).map_err(|why| wrong(format!("in `{name}`, {why}")))?;
            defined.push(Generator { line, name: name.into(), cycles });
        }
    }
    Ok((chosen.unwrap_or(defined), alike))
}

fn within<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
    text.strip_prefix(opening)?.strip_suffix(closing)
}

/// Names of permutations, or the cycles themselves, with commas between them.
fn members(list: &str, defined: &[Generator], line: u64) -> Result<Vec<Generator>, String> {
    let mut is_in_cycle = false;
    let is_between = |symbol: char| {
        is_in_cycle = symbol == '(' || (is_in_cycle && symbol != ')');
        symbol == ',' && !is_in_cycle
    };
    let member = |(number, word): (usize, &str)| {
        if word.starts_with('(') {
            return Ok(Generator { line, name: format!("g{number}"), cycles: cycles(word)? });
        }
        let known = defined.iter().rfind(|it| it.name == word).cloned();
        known.ok_or_else(|| format!("`{word}` is no permutation that has been given"))
    };
    list.split(is_between).filter(|word| !word.is_empty()).enumerate().map(member).collect()
}

fn cycles(text: &str) -> Result<Cycles, String> {
    lists(text, ["(", ")(", ")"])
}

/// Lists of points, which come back counted from 0.
fn lists(text: &str, [opening, between, closing]: [&str; 3]) -> Result<Cycles, String> {
    let inner = within(text, opening, closing).or(text.is_empty().then_some(""));
    let inner = inner.ok_or_else(|| {
        format!("expected points such as {opening}1,2,3{between}4,5{closing}, and then `;`")
    })?;
    let point = |word: &str| {
        let point = word.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
        let shown = String::from_iter(word.chars().take(20));
        point
            .map(|it| it as usize)
            .ok_or_else(|| format!("`{shown}` is no point: they count from 1"))
    };
    let lists = inner.split(between).filter(|list| !list.is_empty());
    lists.map(|list| list.split(',').map(point).collect()).collect()
}

/// As in CayleyPy, each point of a cycle receives the label of the next.
fn permutation(generator: &Generator, points: usize) -> Result<Arrangement, InputError> {
    let mut sources = vec![None; points];
    for cycle in &generator.cycles {
        for (&point, &next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            if sources[point].replace(next as u16).is_some() {
                let message = format!("`{}` has the point {} twice", generator.name, point + 1);
                return Err(refusal(generator.line, message));
            }
        }
    }
    Ok((0..).zip(sources).map(|(point, source)| source.unwrap_or(point)).collect())
}

/// The labels count from 0, in the order of their first points.
fn goal(alike: &Cycles, points: usize) -> Vec<String> {
    let mut set_of = vec![None; points];
    for set in alike {
        set.iter().for_each(|&point| set_of[point] = Some(set));
    }
    let (mut labels, mut next) = (vec![None; points], 0);
    for point in 0..points {
        if labels[point].is_none() {
            for &each in set_of[point].unwrap_or(&vec![point]) {
                labels[each] = Some(next.to_string());
            }
            next += 1;
        }
    }
    labels.into_iter().flatten().collect()
}
