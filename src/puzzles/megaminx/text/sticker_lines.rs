//! A position as the contest writes it: a line for each sticker, with faces numbered from 1 to 12.

use std::{array, sync::LazyLock};

use crate::{
    model::{Face, Kind, Pattern, Shape, Sticker},
    notation::{
        InputError, Line, Lines, Names, ReadError, identify, is_space, offset_in, without_number,
    },
    puzzles::megaminx::Megaminx,
};

/// A case has one line for each sticker.
pub(super) const LINES: usize = 120;

/// Reads lines of `face,other,other,colour` and `face,other,colour`, in any order.
pub fn read(mut lines: Lines<'_>) -> Result<Pattern, ReadError> {
    let mut case = Case { colours: [[0; 60]; 2], lines: [[0; 60]; 2], spots: &SPOTS };
    lines.start()?;
    loop {
        lines.skim(|number, bytes| case.add_clean(number, bytes));
        let Some(line) = lines.advance(true) else { break };
        case.add(&line?).map_err(|error| lines.locate(error))?;
    }
    Ok(case.position().map_err(|error| lines.locate(error))?)
}

/// Whether a line is a few numbers, as a case's are and no other position's. One may be mistyped.
pub(super) fn is_sticker_line(line: &str) -> bool {
    let is_number = |field: &&str| {
        field.len() <= 8
            && field.starts_with(|first: char| first.is_ascii_digit())
            // `2R` is a slice.
            && !field.contains(char::is_alphabetic)
    };
    line.starts_with(|first: char| first.is_ascii_digit() || first == '"')
        && fields(line).nth(5).is_none()
        && fields(line).filter(is_number).count() >= 2
        && fields(line).filter(|field| !is_number(field)).count() <= 1
        // A timer's list starts a line with a number and a time.
        && without_number(line).is_none_or(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}

pub(super) fn is_case(text: &str) -> bool {
    // A capital is the start of a scramble, and the commonest start of any text.
    !text.starts_with(|first: char| first.is_ascii_uppercase()) && {
        let mut lines = text.split(['\n', '\r']).map(|line| Line::new(1, line));
        lines.find(|line| !line.text().is_empty()).is_some_and(|line| is_sticker_line(line.text()))
    }
}

pub(super) fn parse_case(text: &str) -> Result<Pattern, InputError> {
    read(Lines::new(text.as_bytes())).map_err(|error| match error {
        ReadError::Input(error) => error,
        ReadError::File { source, .. } => InputError::new(source.to_string()),
    })
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol| matches!(symbol, ',' | ';' | '"' | '|') || is_space(symbol);
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// The spot on the first of two or three faces where they all meet, by the faces' [`key`].
type Spots = [Option<Sticker>; 1 << 12];

static SPOTS: LazyLock<Spots> = LazyLock::new(|| {
    let (solid, mut spots) = (Megaminx::solid(), [None; _]);
    for spot in Kind::BOTH.into_iter().flat_map(|kind| solid.stickers(kind)) {
        let faces = solid.faces_of(spot);
        spots[key(faces)] = Some(spot);
        if let [face, next, last] = *faces {
            spots[key(&[face, last, next])] = Some(spot);
        }
    }
    spots
});

/// Faces as the digits of a number in base 16, each from 1.
fn key(faces: &[Face]) -> usize {
    faces.iter().fold(0, |key, &face| key * 16 + usize::from(face) + 1)
}

pub fn spelled(faces: &[Face]) -> String {
    faces.iter().map(|face| (face + 1).to_string()).collect::<Vec<_>>().join(",")
}

/// For each kind and spot: its colour from 0, and the line that gave it or else 0.
struct Case {
    colours: [[u8; 60]; 2],
    lines: [[u64; 60]; 2],
    spots: &'static Spots,
}

impl Case {
    fn add(&mut self, line: &Line<'_>) -> Result<(), InputError> {
        const LAYOUT: &str = "a line is `face,other,other,colour` or `face,other,colour`";
        let text = line.text();
        let (mut numbers, mut count) = ([0; 4], 0);
        for field in fields(text) {
            let refusal = |what| line.error(offset_in(text, field), format!("{what}: {LAYOUT}"));
            let number = field.parse::<u8>().ok().filter(|number| (1..=12).contains(number));
            let number = number.ok_or_else(|| refusal("expected a number from 1 to 12"))?;
            *numbers.get_mut(count).ok_or_else(|| refusal("one number too many"))? = number - 1;
            count += 1;
        }
        match count {
            0 => return Ok(()),
            1 | 2 => return Err(line.error(text.len(), format!("too few numbers: {LAYOUT}"))),
            _ => {}
        }
        let (faces, colour) = (&numbers[..count - 1], numbers[count - 1]);
        let spot = self.spots[key(faces)]
            .ok_or_else(|| line.error(0, format!("faces {} do not meet", spelled(faces))))?;
        self.paint(spot, colour, line.number()).map_err(|earlier| {
            let (sticker, distance) = (spelled(faces), line.number() - earlier);
            let plural = if distance == 1 { "" } else { "s" };
            line.error(
                0,
                format!(
                    "the sticker {sticker} is given twice: here and {distance} line{plural} above"
                ),
            )
        })
    }

    /// As `add`, for a faultless line as a program writes it. The contest scores time, and this is
    /// several times quicker. Returns the line's length, or leaves it to `add`.
    #[inline(always)]
    fn add_clean(&mut self, line: u64, bytes: &[u8]) -> Option<usize> {
        // Any such line fits these bytes, and a fixed length spares every check of an index.
        let padded;
        let bytes: &[u8; 16] = match bytes.first_chunk() {
            Some(chunk) => chunk,
            None => {
                padded = array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
                &padded
            }
        };
        let number_at = |at: usize| match (bytes[at], bytes[at + 1]) {
            (b'1', digit @ b'0'..=b'2') => Some((digit - b'0' + 9, at + 2)),
            (digit @ b'1'..=b'9', _) => Some((digit - b'1', at + 1)),
            _ => None,
        };
        let after_comma = |at: usize| if bytes[at] == b',' { number_at(at + 1) } else { None };
        let (first, at) = number_at(0)?;
        let (second, at) = after_comma(at)?;
        let (third, at) = after_comma(at)?;
        let (faces, colour, at) = match after_comma(at) {
            Some((fourth, at)) => (key(&[first, second, third]), fourth, at),
            None => (key(&[first, second]), third, at),
        };
        let length = match (bytes[at], bytes[at + 1]) {
            (b'\n', _) => at + 1,
            (b'\r', b'\n') => at + 2,
            _ => return None,
        };
        self.paint(self.spots[faces]?, colour, line).ok()?;
        Some(length)
    }

    /// Fails with the line that gave the spot a colour before.
    fn paint(&mut self, spot: Sticker, colour: u8, line: u64) -> Result<(), u64> {
        let (kind, number) = (spot.kind as usize, usize::from(spot.number));
        if let earlier @ 1.. = self.lines[kind][number] {
            return Err(earlier);
        }
        (self.colours[kind][number], self.lines[kind][number]) = (colour, line);
        Ok(())
    }

    fn position(&self) -> Result<Pattern, InputError> {
        let all = || Kind::BOTH.into_iter().flat_map(|kind| Megaminx::solid().stickers(kind));
        let line = |spot: Sticker| self.lines[spot.kind as usize][usize::from(spot.number)];
        let colour = |spot: Sticker| self.colours[spot.kind as usize][usize::from(spot.number)];

        if self.lines.as_flattened().contains(&0) {
            let missing: Vec<Sticker> = all().filter(|&spot| line(spot) == 0).collect();
            let (first, others) = (missing[0], &missing[1..]);
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(", nor for {} more", others.len())
            };
            let message = format!(
                "no line for the sticker {}{more}: a case has {LINES}",
                spelled(Megaminx::solid().faces_of(first))
            );
            return Err(InputError::new(message));
        }
        // Twelve colours put half of the stickers above 6. A few there are slips in a six-colour case.
        let high = self.colours.as_flattened().iter().filter(|&&colour| colour >= 6).count();
        let is_six = high < LINES / 4;
        if is_six
            && high > 0
            && let Some(spot) =
                all().filter(|&spot| colour(spot) >= 6).min_by_key(|&spot| line(spot))
        {
            let message = format!("colour {} is not one of this case's six", colour(spot) + 1);
            return Err(InputError::new(message).on_line(line(spot)));
        }
        let number = |face_or_colour: u8| (face_or_colour + 1).to_string();
        identify::<Megaminx>(
            &self.colours,
            is_six,
            &Names { colour: &number, face: &number, line: &|spot| Some(line(spot)) },
        )
    }
}
