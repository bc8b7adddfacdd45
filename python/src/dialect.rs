//! How a call's positions are read and its answers written, by the command line's rules.

use twistable::{
    Position, Puzzle, Solution,
    cube::Cube,
    megaminx::{Megaminx, Notation},
    notation::InputError,
};

use crate::settings::Settings;

pub trait Dialect: Puzzle {
    fn position(text: &str, _: &Settings) -> Result<Position<Self>, InputError> {
        text.parse()
    }

    fn moves(text: &str, _: &Settings) -> Result<Solution<Self>, InputError> {
        text.parse()
    }

    fn spell(solution: &Solution<Self>, _: &Settings) -> String {
        solution.to_string()
    }

    /// A warning, if the text is read by a rule that its writer may not expect.
    fn caveat(_text: &str, _: &Settings) -> Option<&'static str> {
        None
    }
}

impl Dialect for Cube {}

impl Dialect for Megaminx {
    fn position(text: &str, settings: &Settings) -> Result<Position<Self>, InputError> {
        settings.notation.unwrap_or_default().position(text)?.with_colors(settings.colors)
    }

    fn moves(text: &str, settings: &Settings) -> Result<Solution<Self>, InputError> {
        settings.notation.unwrap_or_default().solution(text)
    }

    fn spell(solution: &Solution<Self>, settings: &Settings) -> String {
        solution.display(settings.notation.unwrap_or_default()).to_string()
    }

    fn caveat(text: &str, settings: &Settings) -> Option<&'static str> {
        match settings.notation {
            None if Notation::matters_to(text) && Notation::detect(text).is_none() => Some(
                "DR and DL are read as Twizzle's faces; if they are csTimer's, pass notation=\"cstimer\"",
            ),
            Some(Notation::CayleyPy) => {
                let spaced = Notation::Twizzle.solution(text).ok().filter(|it| !it.is_empty())?;
                (Self::moves(text, settings) == Ok(spaced)).then_some(
                    "moves with spaces or primes are read as Twizzle's; only the answer is CayleyPy's",
                )
            }
            _ => None,
        }
    }
}
