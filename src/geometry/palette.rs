//! The colours that puzzles are sold in.

use serde::Serialize;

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

const fn colour(name: &'static str, symbol: char, rgb: u32, terminal: u8) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour { name, symbol, rgb: [red, green, blue], terminal }
}

pub const WHITE: Colour = colour("white", 'W', 0xf7f8fa, 231);
pub const GREEN: Colour = colour("green", 'G', 0x0f9d4f, 28);
pub const PURPLE: Colour = colour("purple", 'P', 0x8b45e0, 92);
pub const YELLOW: Colour = colour("yellow", 'Y', 0xffd60a, 220);
pub const BLUE: Colour = colour("blue", 'B', 0x1f5fe8, 26);
pub const RED: Colour = colour("red", 'R', 0xe8283c, 160);
pub const GREY: Colour = colour("grey", 'E', 0x939aa6, 246);
pub const LIME: Colour = colour("lime", 'L', 0x94e334, 118);
pub const ORANGE: Colour = colour("orange", 'O', 0xff8514, 208);
pub const CREAM: Colour = colour("cream", 'C', 0xf5e3a3, 223);
pub const SKY: Colour = colour("sky blue", 'S', 0x5ccbfa, 81);
pub const PINK: Colour = colour("pink", 'K', 0xff8fcb, 212);
/// It often stands in for white, but no puzzle's usual scheme has it.
const BLACK: Colour = colour("black", 'N', 0x000000, 16);

const ALL: [Colour; 12] =
    [WHITE, GREEN, PURPLE, YELLOW, BLUE, RED, GREY, LIME, PINK, CREAM, SKY, ORANGE];

/// A puzzle's usual colours, and then all the others, which someone's own may have instead.
pub fn beginning_with(usual: &[Colour]) -> Vec<Colour> {
    let others = ALL.iter().filter(|colour| usual.iter().all(|it| it.symbol != colour.symbol));
    usual.iter().chain(others).copied().collect()
}

/// The colour that a name stands for, or a shade such as `#1f5fe8` under the name of the nearest.
pub fn read(text: &str) -> Option<Colour> {
    if text.eq_ignore_ascii_case(BLACK.name) {
        return Some(BLACK);
    }
    let Some(digits) = text.strip_prefix('#') else {
        return Some(ALL[usize::from(find(&ALL, text)?)]);
    };
    // As in CSS, `#f80` is `#ff8800`.
    let doubled = String::from_iter(digits.chars().flat_map(|digit| [digit; 2]));
    let digits = if digits.len() == 3 { &doubled } else { digits };
    let rgb: [u8; 3] = hex::FromHex::from_hex(digits).ok()?;
    let distance = |colour: &Colour| -> u32 {
        rgb.iter().zip(colour.rgb).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    Some(Colour { rgb, ..ALL.into_iter().min_by_key(distance)? })
}
