//! The text of a written plan, which `docs/plans.md` describes.

use std::sync::Arc;

use super::words::listed;
use crate::{
    base::Size,
    model::{Model, Strides},
    notation::{InputError, move_set},
    prune::projected::{MOST_JOINED, PieceSet},
    search::projected::{Choice, WrittenEnding, WrittenPhase, WrittenPlan, WrittenTable},
};

const KEYWORDS: [&str; 12] = [
    "pieces", "parity", "phase", "skip", "goal", "choose", "table", "check", "margin", "keep",
    "end", "efforts",
];
/// What a plan has unless it says otherwise.
const SCALES: [f64; 3] = [0.1, 1.0, 40.0];
const RESULTS: f64 = 300.0;
const WORK: f64 = 1e7;
/// Keys have 32 bits, so a larger table would have slots that none can reach.
const MOST_TABLE_BYTES: u64 = 1 << 31;

/// Whether a text is a written plan, and not a list of subgroups.
pub fn is_written_plan(text: &str) -> bool {
    lines(text).any(|(_, keyword, _)| ["pieces", "phase", "table"].contains(&&*keyword))
}

pub fn read_plan(model: &Arc<Model>, text: &str) -> Result<WrittenPlan, InputError> {
    let plan = WrittenPlan { sets: Vec::new(), phases: Vec::new(), ending: None, scales: SCALES };
    let (mut reader, mut phase_lines) = (Reader { model, plan }, Vec::new());
    for (number, keyword, rest) in lines(text) {
        reader.line(&keyword, rest).map_err(|why| InputError::new(why).on_line(number))?;
        phase_lines.extend((keyword == "phase").then_some(number));
    }
    let plan = reader.plan;
    if let Some(bare) = plan.phases.iter().position(|phase| phase.tables.is_empty()) {
        return Err(InputError::new("this phase has no `table`").on_line(phase_lines[bare]));
    }
    if plan.phases.is_empty() { Err(InputError::new("it has no `phase`")) } else { Ok(plan) }
}

/// Each line that says something: its number, its first word in lower case, and the rest.
fn lines(text: &str) -> impl Iterator<Item = (u64, String, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines()).filter_map(|(number, line)| {
        let line = line.split('#').next()?.trim();
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        (!line.is_empty()).then(|| (number, keyword.to_lowercase(), rest.trim()))
    })
}

struct Reader<'a> {
    model: &'a Arc<Model>,
    plan: WrittenPlan,
}

impl Reader<'_> {
    fn line(&mut self, keyword: &str, rest: &str) -> Result<(), String> {
        let words = Vec::from_iter(rest.split_whitespace());
        let misread = |example: &str| Err(format!("write this line as in `{keyword} {example}`"));
        match (keyword, &words[..]) {
            ("pieces" | "parity", [name, "=", members @ ..]) => {
                let set = self.set(name, members, keyword == "parity")?;
                self.plan.sets.push(set);
            }
            ("pieces" | "parity", _) => return misread("top = CENTERS 0-3"),
            ("phase", _) if self.plan.ending.is_some() => {
                return Err("no phase can follow `end`".into());
            }
            ("phase", _) => {
                let (moves, none) = (self.moves(rest)?, self.moves("")?);
                let phase = WrittenPhase {
                    moves,
                    skipped: none.clone(),
                    goal: none,
                    ..WrittenPhase::default()
                };
                self.plan.phases.push(WrittenPhase { results: RESULTS, work: WORK, ..phase });
            }
            ("skip", _) => self.phase()?.skipped = self.moves(rest)?,
            ("goal", _) => self.phase()?.goal = self.moves(rest)?,
            ("choose", [most, "by", moves @ ..]) => {
                let (most, moves) = (number(most)?.ceil() as usize, self.moves(&moves.join(" "))?);
                self.phase()?.choice = Some(Choice { moves, most });
            }
            ("choose", _) => return misread("3 by x,y,z"),
            ("table", [size, sets @ ..]) => {
                let table = self.table(size, sets)?;
                self.phase()?.tables.push(table);
            }
            ("table", _) => return misread("1M top bottom"),
            ("check", _) => {
                let sets = self.sets(&words)?;
                self.phase()?.checks.extend(sets);
            }
            ("margin", costs) => {
                let cost = |word: &&str| Ok(number(word)?.ceil() as u8);
                self.phase()?.margins = costs.iter().map(cost).collect::<Result<_, String>>()?;
            }
            ("keep", [results, "within", work]) => {
                (self.phase()?.results, self.phase()?.work) = (number(results)?, number(work)?);
            }
            ("keep", _) => return misread("300 within 1e7"),
            ("end", [puzzle, "within", work]) => {
                self.plan.ending =
                    Some(WrittenEnding { puzzle: puzzle.to_lowercase(), work: number(work)? });
            }
            ("end", _) => return misread("cube within 1e6"),
            ("efforts", [fast, normal, best]) => {
                self.plan.scales = [number(fast)?, number(normal)?, number(best)?];
                if !self.plan.scales.is_sorted() {
                    return Err("no effort may be less than the one before it".into());
                }
            }
            ("efforts", _) => return misread("0.1 1 40"),
            _ => return Err(format!("`{keyword}` is none of {}", KEYWORDS.join(", "))),
        }
        Ok(())
    }

    fn phase(&mut self) -> Result<&mut WrittenPhase, String> {
        self.plan.phases.last_mut().ok_or("this line belongs after a `phase`".into())
    }

    fn moves(&self, list: &str) -> Result<Strides, String> {
        Ok(move_set(self.model, &listed(self.model, list)?, |_| 1).strides())
    }

    fn table(&self, size: &str, words: &[&str]) -> Result<WrittenTable, String> {
        let bytes = Size::read(size)?.0;
        if !(1000..=MOST_TABLE_BYTES).contains(&bytes) {
            return Err(format!("a table may have from 1K to 2G, and not `{size}`"));
        }
        let names = words.strip_prefix(&["symmetric"]);
        let readings = names.unwrap_or(words).split(|&word| word == "|").map(|it| self.sets(it));
        let readings = readings.collect::<Result<_, _>>()?;
        Ok(WrittenTable { bytes, is_symmetric: names.is_some(), readings })
    }

    fn sets(&self, names: &[&str]) -> Result<Vec<usize>, String> {
        if names.is_empty() {
            return Err("the name of some pieces is missing".into());
        }
        let index = |name: &&str| {
            let index = self.plan.sets.iter().position(|set| set.name == *name);
            index.ok_or(format!("`{name}` is not the name of any `pieces` or `parity` above"))
        };
        names.iter().map(index).collect()
    }

    fn set(&self, name: &str, words: &[&str], is_parity: bool) -> Result<PieceSet, String> {
        if self.plan.sets.iter().any(|set| set.name == name) {
            return Err(format!("`{name}` is already the name of other pieces"));
        }
        let under = words.iter().position(|&word| word == "under").unwrap_or(words.len());
        let members = self.members(&words[..under].join(" "), is_parity)?;
        let mut set = PieceSet { name: name.into(), members, is_parity };
        let moves = self.moves(&words.get(under + 1..).unwrap_or_default().join(" "))?;
        set.close_under(&self.model.generators(&moves));

        let mut stickers = set.members.concat();
        stickers.sort_unstable();
        let lengths = || set.members.iter().map(Vec::len);
        if lengths().min().is_none_or(|least| least == 0) {
            Err("this lists no pieces, or has brackets with none".into())
        } else if stickers.array_windows().any(|[a, b]| a == b) {
            Err("this has the same sticker twice".into())
        } else if !is_parity
            && (lengths().min() != lengths().max() || lengths().max() > Some(MOST_JOINED))
        {
            Err(format!(
                "all its members must have equally many stickers, and at most {MOST_JOINED}"
            ))
        } else {
            Ok(set)
        }
    }

    /// Orbits, their pieces, and brackets round those that are followed together.
    fn members(&self, text: &str, is_parity: bool) -> Result<Vec<Vec<u16>>, String> {
        let layout = &self.model.layout;
        let (mut members, mut orbit, mut is_open) = (Vec::<Vec<u16>>::new(), None, false);
        for word in
            text.replace('(', " ( ").replace(')', " ) ").replace(',', " ").split_whitespace()
        {
            if word == "(" || word == ")" {
                if is_open == (word == "(") {
                    return Err("its brackets do not match".into());
                }
                is_open = !is_open;
                members.extend(is_open.then(Vec::new));
            } else if let Some(span) =
                layout.spans().find(|(it, _)| it.name.eq_ignore_ascii_case(word))
            {
                orbit = Some(span);
            } else {
                let names = Vec::from_iter(layout.orbits.iter().map(|it| &*it.name)).join(", ");
                let (orbit, places) =
                    orbit.clone().ok_or(format!("`{word}` is none of the orbits {names}"))?;
                let (first, last, twist) = pieces(word)
                    .filter(|&(first, last, twist)| {
                        first <= last && last < orbit.pieces && twist < orbit.orientations
                    })
                    .ok_or(format!(
                        "`{word}` is no piece of {}, which has 0 to {}",
                        orbit.name,
                        orbit.pieces - 1
                    ))?;
                for spots in &layout.places[places][first..=last] {
                    let turned = (0..spots.len()).map(|by| layout.twisted(spots.start, twist + by));
                    let stickers = turned.take(if is_parity && !is_open { spots.len() } else { 1 });
                    match members.last_mut() {
                        Some(member) if is_open => member.extend(stickers),
                        _ => members.push(stickers.collect()),
                    }
                }
            }
        }
        if is_open { Err("its brackets do not match".into()) } else { Ok(members) }
    }
}

/// `3`, `0-7` or `3.1`, as the first piece, the last, and which sticker of each.
fn pieces(word: &str) -> Option<(usize, usize, usize)> {
    let (range, twist) = word.split_once('.').unwrap_or((word, "0"));
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    Some((first.parse().ok()?, last.parse().ok()?, twist.parse().ok()?))
}

fn number(word: &str) -> Result<f64, String> {
    let number = word.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.ok_or(format!("`{word}` is not a number above 0"))
}
