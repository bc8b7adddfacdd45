//! Which puzzle a request is about, and how its texts are to be read.

use serde_json::Value;

use super::fields::Fields;
use crate::{
    Error, Puzzle, Result,
    cube::{self, Cube},
    megaminx::{self, Megaminx},
    notation::Dialect,
};

/// The fields that may name a megaminx's faces, and so give its notation away.
const NAMING_FACES: [&str; 8] =
    ["position", "solution", "to", "improve", "faces", "moves", "cost", "goal"];

pub enum Request {
    Megaminx(Call<Megaminx>),
    Cube(Call<Cube>),
    Board(Fields),
}

/// A request about a puzzle whose faces turn, with the fields that are yet to be taken.
pub struct Call<P: Puzzle> {
    pub dialect: Dialect<P>,
    pub fields: Fields,
}

impl Request {
    pub fn read(body: Value) -> Result<Self> {
        let mut fields = Fields::new(body)?;
        let puzzle = fields.required("puzzle")?;
        match (puzzle.as_str(), fields.colors()?, fields.word("notation")?) {
            (Megaminx::NAME, colors, notation) => {
                let mut dialect = megaminx::Dialect::default();
                if let Some(notation) = notation {
                    dialect = dialect.notation(notation);
                }
                if let Some(colors) = colors {
                    dialect = dialect.colors(colors)?;
                }
                for text in NAMING_FACES.into_iter().filter_map(|name| fields.peek(name)) {
                    dialect = dialect.detect(text);
                }
                Ok(Self::Megaminx(Call { dialect, fields }))
            }
            (Cube::NAME, None | Some(6), None) => {
                let mut dialect = cube::Dialect::default();
                if let Some(order) = fields.text("face_order")? {
                    dialect = dialect.face_order(&order)?;
                }
                Ok(Self::Cube(Call { dialect, fields }))
            }
            ("board", None, None) => Ok(Self::Board(fields)),
            (Cube::NAME | "board", ..) => Err(Error::Options(
                "only the megaminx has a `notation` and a choice of `colors`".into(),
            )),
            _ => Err(Error::Options("the `puzzle` must be megaminx, cube or board".into())),
        }
    }
}
