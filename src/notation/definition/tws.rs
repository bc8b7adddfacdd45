//! twsearch's `.tws` format, in both its syntaxes.
//!
//! In both, a place receives what was in the place that it lists. The old one (`Solved`, `Move`) counts
//! from 1, and lists a move's twist at the place that the piece *leaves*. The new one (`StartState`,
//! `MoveTransformation`) counts from 0, and lists it at the place that the piece *reaches*.

use super::draft::{Draft, DraftMove, Effect, check_length, check_permutation, refusal};
use crate::{
    model::{Layout, Model, Orbit, Piece},
    notation::{
        InputError,
        text::{is_space, split_lines, without_comment},
    },
};

type Result<T> = std::result::Result<T, InputError>;

/// A line that is not blank: its number, and its words.
pub type Row<'a> = (u64, Vec<&'a str>);

pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let words =
        |line| Vec::from_iter(without_comment(line).split(is_space).filter(|w| !w.is_empty()));
    (1..).zip(split_lines(text).map(words)).filter(|(_, words)| !words.is_empty())
}

pub fn read(text: &str) -> Result<Draft> {
    let (mut draft, mut rows) = (Draft::default(), rows(text));
    let (mut last, mut has_moves) = (1, false);
    while let Some((line, words)) = rows.next() {
        let (is_solved, fail) =
            (!draft.pattern.is_empty(), |message: String| refusal(line, message));
        let named =
            |name: &str, effect, is_alias| DraftMove { line, name: name.into(), effect, is_alias };
        last = line;
        match words[..] {
            ["Name", _, ..] => draft.name = Some(words[1..].join(" ")),
            ["Set", ..] if is_solved => {
                return Err(fail("`Set` must come before the solved pattern".into()));
            }
            ["Set", name, pieces, orientations] => {
                let [pieces, orientations] = [number(line, pieces)?, number(line, orientations)?];
                draft.add_orbit(Orbit { name: name.into(), pieces, orientations }).map_err(fail)?;
            }
            ["Solved" | "StartState"] if is_solved => {
                return Err(fail("this is a second solved pattern".into()));
            }
            [word @ ("Solved" | "StartState")] if !draft.layout.orbits.is_empty() => {
                let block = Block { line, is_old: word == "Solved", is_move: false };
                draft.pattern = draft.layout.distinct();
                block.read(&draft.layout, &mut draft.pattern, &mut rows)?;
            }
            [word @ ("Move" | "MoveTransformation"), name] if is_solved => {
                let block = Block { line, is_old: word == "Move", is_move: true };
                let mut pieces = draft.layout.distinct();
                block.read(&draft.layout, &mut pieces, &mut rows)?;
                draft.add_move(named(
                    name,
                    Effect::Given(draft.layout.permutation(&pieces)),
                    false,
                ))?;
                has_moves = true;
            }
            [word @ ("MoveSequence" | "MoveAlias"), name, _, ..] if is_solved => {
                let effect = Effect::Derived(without_commas(&words[2..].join(" ")));
                draft.add_move(named(name, effect, word == "MoveAlias"))?;
            }
            _ => return Err(fail(misplaced(words[0]))),
        }
    }
    if !has_moves {
        return Err(refusal(
            last,
            "the definition ends early: it needs `Set` lines, `Solved` and a `Move`",
        ));
    }
    Ok(draft)
}

/// twsearch takes a comma between moves for a space. One inside square brackets is a commutator's.
fn without_commas(moves: &str) -> String {
    let mut depth = 0;
    let plain = |symbol| {
        depth += i64::from(symbol == '[') - i64::from(symbol == ']');
        if symbol == ',' && depth == 0 { ' ' } else { symbol }
    };
    moves.chars().map(plain).collect()
}

/// Why a line that starts with this word was not understood.
fn misplaced(word: &str) -> String {
    let form = match word {
        "Illegal" | "Block" | "ForbiddenPairs" | "ForbiddenGroups" | "MoveLimits"
        | "ParityMove" => {
            return format!(
                "`{word}` is not supported: every move must be possible in every position"
            );
        }
        "Ignore" => {
            return "`Ignore` is not supported: repeat numbers, or write `?`, under `Solved`"
                .into();
        }
        "Name" => "`Name NAME`",
        "Set" => "`Set NAME PIECES ORIENTATIONS`",
        "Solved" | "StartState" => "it alone on its line, after the `Set` lines",
        "Move" | "MoveTransformation" => "it with one name, after the solved pattern",
        "MoveSequence" | "MoveAlias" => "it with a name and its moves, after the solved pattern",
        _ => {
            let word = String::from_iter(word.chars().take(30));
            return format!(
                "`{word}` starts no part of a definition: expected Name, Set, Solved, StartState, Move, MoveTransformation, MoveSequence or MoveAlias, or else KPuzzle JSON"
            );
        }
    };
    format!("`{word}` is out of place or incomplete: write {form}")
}

fn number(line: u64, word: &str) -> Result<usize> {
    word.parse().map_err(|_| refusal(line, format!("`{word}` is not a whole number from 0")))
}

/// A pattern or a move: for some orbits, a name, a row of pieces and perhaps one of twists.
pub struct Block {
    pub line: u64,
    pub is_old: bool,
    pub is_move: bool,
}

impl Block {
    /// Reads up to its `End`, and returns the orbits that it lists. The others stay as they are in `pieces`.
    pub fn read<'a, 'l>(
        &self,
        layout: &'l Layout,
        pieces: &mut [Piece],
        rows: &mut impl Iterator<Item = Row<'a>>,
    ) -> Result<Vec<&'l Orbit>> {
        let (mut named, mut current, mut rows_read) = (Vec::new(), None, 0);
        for (line, words) in rows {
            let span = layout.spans().find(|(orbit, _)| words[..] == [&orbit.name]);
            if (span.is_some() || words[..] == ["End"]) && current.is_some() && rows_read == 0 {
                return Err(refusal(line, "the orbit above has no row of pieces"));
            }
            match (span, &current) {
                _ if words[..] == ["End"] => return Ok(named),
                (Some((orbit, _)), _) if named.contains(&orbit) => {
                    return Err(refusal(line, format!("`{}` is given twice", orbit.name)));
                }
                (Some(span), _) => {
                    named.push(span.0);
                    (current, rows_read) = (Some(span), 0);
                }
                _ if words[0].starts_with(char::is_alphabetic) => {
                    let message = format!(
                        "`{}` is no orbit, and the block from line {} has had no `End`",
                        words.join(" "),
                        self.line
                    );
                    return Err(refusal(line, message));
                }
                (None, Some((orbit, places))) if rows_read < 2 => {
                    check_length(orbit, words.len()).map_err(|message| refusal(line, message))?;
                    let read = if rows_read == 0 { Self::read_pieces } else { Self::read_twists };
                    read(self, orbit, &mut pieces[places.clone()], &(line, words))?;
                    rows_read += 1;
                }
                _ => return Err(refusal(line, "these numbers need an orbit's name above them")),
            }
        }
        Err(refusal(self.line, "this block has no `End`"))
    }

    fn read_pieces(
        &self,
        orbit: &Orbit,
        pieces: &mut [Piece],
        (line, words): &Row<'_>,
    ) -> Result<()> {
        let first = usize::from(self.is_old);
        for (piece, word) in pieces.iter_mut().zip(words) {
            if word.starts_with('?') {
                let message = "`?` for a piece is not supported: give the pieces that may go anywhere one number, in the solved pattern or in a goal";
                return Err(refusal(*line, message));
            }
            let counted = "this block counts pieces from 1; `StartState` and `MoveTransformation` count from 0";
            let label =
                number(*line, word)?.checked_sub(first).ok_or_else(|| refusal(*line, counted))?;
            *piece = Piece { label, twist: 0, modulus: orbit.orientations };
        }
        if self.is_move {
            check_permutation(pieces, first).map_err(|message| refusal(*line, message))?;
        }
        Ok(())
    }

    fn read_twists(
        &self,
        orbit: &Orbit,
        pieces: &mut [Piece],
        (line, words): &Row<'_>,
    ) -> Result<()> {
        for (place, piece) in pieces.iter_mut().enumerate() {
            let word = words[if self.is_old && self.is_move { piece.label } else { place }];
            if word == "?" && !self.is_move {
                piece.modulus = 1;
                continue;
            }
            piece.twist = number(*line, word)?;
            if piece.twist >= orbit.orientations {
                let (name, most) = (&orbit.name, orbit.orientations - 1);
                return Err(refusal(
                    *line,
                    format!("a twist of `{name}` is from 0 to {most}, not {word}"),
                ));
            }
        }
        Ok(())
    }
}

/// The definition of a model whose pieces can all be told apart, and lie untwisted when solved.
pub fn write_tws(model: &Model) -> String {
    let (layout, mut lines) = (&model.layout, vec![format!("Name {}", model.name)]);
    lines.extend(
        layout.orbits.iter().map(|it| format!("Set {} {} {}", it.name, it.pieces, it.orientations)),
    );
    let distinct = layout.distinct();
    let moves = model.moves.iter().map(|named| {
        (format!("MoveTransformation {}", named.name), layout.pattern(&distinct, named.step()))
    });
    for (heading, pieces) in [("StartState".into(), model.pattern.clone())].into_iter().chain(moves)
    {
        lines.extend([String::new(), heading]);
        for (orbit, places) in layout.spans() {
            let row = |number: fn(&Piece) -> usize| {
                Vec::from_iter(pieces[places.clone()].iter().map(|it| number(it).to_string()))
                    .join(" ")
            };
            lines.extend([orbit.name.clone(), row(|piece| piece.label), row(|piece| piece.twist)]);
        }
        lines.push("End".into());
    }
    lines.join("\n") + "\n"
}
