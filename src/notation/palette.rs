//! The colours that puzzles are sold in.

use serde::Serialize;

use crate::model::Solid;

/// A sticker colour.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Colour {
    pub name: &'static str,
    /// Its letter in a painted sticker string, and its key on the local page.
    pub symbol: char,
    pub rgb: [u8; 3],
    /// The nearest of a terminal's 256 colours that keeps a palette's colours apart.
    #[serde(skip)]
    pub terminal: u8,
}

impl Colour {
    /// Whether dark lettering reads better on it than white.
    pub fn is_light(&self) -> bool {
        let [red, green, blue] = self.rgb.map(u32::from);
        299 * red + 587 * green + 114 * blue > 140_000
    }
}

/// Other ways to write a colour, beside its letter and its name.
const ALIASES: [(&str, char); 17] = [
    ("gray", 'E'),
    ("sky", 'S'),
    ("skyblue", 'S'),
    ("lightblue", 'S'),
    ("darkblue", 'B'),
    ("lightgreen", 'L'),
    ("darkgreen", 'G'),
    ("beige", 'C'),
    ("lightyellow", 'C'),
    ("violet", 'P'),
    ("⬜", 'W'),
    ("🟥", 'R'),
    ("🟧", 'O'),
    ("🟨", 'Y'),
    ("🟩", 'G'),
    ("🟦", 'B'),
    ("🟪", 'P'),
];

/// The number in a palette of the colour that a letter, a word or an emoji stands for.
pub fn find(palette: &[Colour], name: &str) -> Option<u8> {
    let is_named = |colour: &Colour| {
        let is_alias = |&(alias, symbol): &(&str, char)| {
            symbol == colour.symbol && alias.eq_ignore_ascii_case(name)
        };
        name.eq_ignore_ascii_case(colour.name)
            || name.eq_ignore_ascii_case(&colour.symbol.to_string())
            || ALIASES.iter().any(is_alias)
    };
    palette.iter().position(is_named).map(|number| number as u8)
}

/// The cube's or the megaminx's, by face.
pub fn of(solid: &Solid) -> &'static [Colour] {
    if solid.order() == 4 { CUBE } else { MEGAMINX }
}

const fn colour(name: &'static str, symbol: char, rgb: u32, terminal: u8) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour { name, symbol, rgb: [red, green, blue], terminal }
}

const WHITE: Colour = colour("white", 'W', 0xf7f8fa, 231);
const GREEN: Colour = colour("green", 'G', 0x0f9d4f, 28);
const PURPLE: Colour = colour("purple", 'P', 0x8b45e0, 92);
const YELLOW: Colour = colour("yellow", 'Y', 0xffd60a, 220);
const BLUE: Colour = colour("blue", 'B', 0x1f5fe8, 26);
const RED: Colour = colour("red", 'R', 0xe8283c, 160);
const GREY: Colour = colour("grey", 'E', 0x939aa6, 246);
const LIME: Colour = colour("lime", 'L', 0x94e334, 118);
const ORANGE: Colour = colour("orange", 'O', 0xff8514, 208);
const CREAM: Colour = colour("cream", 'C', 0xf5e3a3, 223);
const SKY: Colour = colour("sky blue", 'S', 0x5ccbfa, 81);
const PINK: Colour = colour("pink", 'K', 0xff8fcb, 212);

/// By face, in the standard scheme: pink lies opposite purple, and orange opposite red.
/// A six-colour puzzle has the first six.
pub const MEGAMINX: &[Colour] =
    &[WHITE, GREEN, PURPLE, YELLOW, BLUE, RED, GREY, LIME, PINK, CREAM, SKY, ORANGE];

/// By face.
pub const CUBE: &[Colour] = &[WHITE, RED, GREEN, YELLOW, ORANGE, BLUE];

/// By tile: a rainbow that runs clockwise round the start.
pub const BOARD: &[Colour] = &[RED, ORANGE, YELLOW, LIME, GREEN, SKY, BLUE, PURPLE];
