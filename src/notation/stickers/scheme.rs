//! From one symbol for each sticker to the position, by way of the centres' colours.

use super::{
    identify::{Names, identify},
    unreadable::{are_unreadable, completed},
};
use crate::{
    model::{Face, Pattern},
    notation::{FaceOrder, InputError, Written, spots},
};

/// A symbol for each sticker, in the order given, and how a refusal refers to them.
pub struct Stickers<'a> {
    pub symbols: &'a [char],
    pub name: &'a dyn Fn(char) -> String,
    /// Places a refusal at the symbol with an index.
    pub point_at: &'a dyn Fn(InputError, usize) -> InputError,
}

impl Stickers<'_> {
    /// The position, or a refusal that also names any common order in which they are legal.
    pub fn read<P: Written>(&self, order: FaceOrder) -> Result<Pattern, InputError> {
        // Where opposite faces may share a colour, counting does not tell which are missing.
        if !P::MAY_HAVE_TWINS && are_unreadable(self.symbols.iter().copied()) {
            let read = |symbols: &[char]| {
                Stickers { symbols, name: &String::from, point_at: &|error, _| error }
                    .in_order::<P>(order)
            };
            return completed::<P, _>(self.symbols, order, read);
        }
        self.in_order::<P>(order).map_err(|error| {
            let is_legal = |names: &&&str| {
                let other = FaceOrder::read(P::solid(), names);
                other.is_some_and(|other| self.in_order::<P>(other).is_ok())
            };
            let Some(names) = P::COMMON_ORDERS.iter().find(is_legal) else { return error };
            let flag = names.replace(' ', "");
            error.prefixed(&format!(
                "these stickers are legal if their faces come in the order {names}: to read them \
                 so, choose --face-order {flag}. As they are read now, "
            ))
        })
    }

    fn in_order<P: Written>(&self, order: FaceOrder) -> Result<Pattern, InputError> {
        if order == FaceOrder::default() {
            return self.in_usual_order::<P>();
        }
        let place = |index| order.place_of(index, P::FACE_LAYOUT.len());
        let symbols: Vec<char> =
            (0..self.symbols.len()).map(|at| self.symbols[place(at)]).collect();
        let point_at = |error, index| (self.point_at)(error, place(index));
        let usual = Stickers { symbols: &symbols, name: self.name, point_at: &point_at };
        usual.in_usual_order::<P>().map_err(|error| {
            let blamed = error.stickers().iter().map(|&index| place(index)).collect();
            error.blaming(blamed)
        })
    }

    fn in_usual_order<P: Written>(&self) -> Result<Pattern, InputError> {
        let scheme = Scheme::of::<P>(self.symbols, self.name)?;
        let mut colours = [[0; 60]; 2];
        for (index, (face, spot)) in spots::<P>().enumerate() {
            let Some(colour) = scheme.colour(self.symbols[index]) else {
                return Err(self.stranger::<P>(&scheme, index, P::solid().face_name(face)));
            };
            if let Some(spot) = spot {
                colours[spot.kind as usize][usize::from(spot.number)] = colour;
            }
        }
        let names = Names {
            colour: &|colour| (self.name)(scheme.centres[usize::from(colour)]),
            face: &|face| P::solid().face_name(face).to_string(),
            line: &|_| None,
        };
        identify::<P>(&colours, scheme.centres.len() < P::SYMBOLS.len(), &names)
    }

    /// The refusal of a symbol that no centre has.
    #[cold]
    fn stranger<P: Written>(&self, scheme: &Scheme, index: usize, face: &str) -> InputError {
        let centres: Vec<String> = scheme.centres.iter().copied().map(self.name).collect();
        let are_words = centres.iter().any(|name| name.chars().count() > 1);
        let remedy = if P::MAY_HAVE_TWINS { "" } else { "; write `?` for an unreadable sticker" };
        let message = format!(
            "`{}` on face {face} is the colour of no centre: the centres are {}{remedy}",
            (self.name)(self.symbols[index]),
            centres.join(if are_words { " " } else { "" }),
        );
        let strangers =
            (0..self.symbols.len()).filter(|&at| scheme.colour(self.symbols[at]).is_none());
        (self.point_at)(InputError::new(message), index).blaming(strangers.collect())
    }
}

/// Which symbol is which colour.
pub struct Scheme {
    /// One for each colour, in the order of the faces.
    pub centres: Vec<char>,
}

impl Scheme {
    pub fn of<P: Written>(
        symbols: &[char],
        name: &dyn Fn(char) -> String,
    ) -> Result<Self, InputError> {
        let (solid, each) = (P::solid(), P::FACE_LAYOUT.len());
        let middle = P::FACE_LAYOUT.iter().take_while(|round| round.is_some()).count();
        let mut centres: Vec<char> = symbols.iter().copied().skip(middle).step_by(each).collect();
        let half = centres.len() / 2;
        if P::MAY_HAVE_TWINS && centres[..half] == centres[half..] {
            centres.truncate(half);
        }
        for (second, &symbol) in centres.iter().enumerate() {
            if let Some(first) = centres[..second].iter().position(|&other| other == symbol) {
                let twins = ", or else the same as the opposite one on all faces";
                let message = format!(
                    "the centres of {} and {} are both `{}`: each must have a colour of its own{}",
                    solid.face_name(first as Face),
                    solid.face_name(second as Face),
                    name(symbol),
                    if P::MAY_HAVE_TWINS { twins } else { "" },
                );
                let stickers = vec![first * each + middle, second * each + middle];
                return Err(InputError::new(message).blaming(stickers));
            }
        }
        Ok(Self { centres })
    }

    /// Case matters only where the centres tell two colours apart by it.
    pub fn colour(&self, symbol: char) -> Option<u8> {
        let exact = self.centres.iter().position(|&centre| centre == symbol);
        let is_alike = |centre: &char| centre.to_lowercase().eq(symbol.to_lowercase());
        exact.or_else(|| self.centres.iter().position(is_alike)).map(|colour| colour as u8)
    }

    pub fn is_balanced(&self, symbols: &[char]) -> bool {
        self.excess(symbols) == 0
    }

    /// How many stickers must change for all colours to have as many.
    pub fn excess(&self, symbols: &[char]) -> usize {
        let count = |colour| symbols.iter().filter(|&&s| self.colour(s) == Some(colour)).count();
        let share = symbols.len() / self.centres.len();
        (0..self.centres.len() as u8).map(|colour| share.saturating_sub(count(colour))).sum()
    }
}
