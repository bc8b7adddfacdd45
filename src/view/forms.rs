//! The forms that a picture can take.

use super::{Picture, page, picture::Subject, sheet, terminal};

impl Picture {
    /// A page that plays the solution, in 3D or on a grid. It needs no other file and no network.
    pub fn html(&self) -> String {
        page::player(std::slice::from_ref(self))
    }

    /// A sheet to print: the net, and with a solution, the hold, the numbered moves and their key.
    pub fn svg(&self) -> String {
        sheet::draw(self)
    }

    /// The net in a terminal's 256 colours, and any notes, in at most 80 columns.
    pub fn ansi(&self) -> String {
        self.in_terminal(true)
    }

    /// The same in plain text. A sticker is its colour's letter.
    pub fn letters(&self) -> String {
        self.in_terminal(false)
    }

    fn in_terminal(&self, has_colour: bool) -> String {
        let mut text = match &self.subject {
            Subject::Stickers(stickers) if has_colour => terminal::in_colour(stickers),
            Subject::Stickers(stickers) => terminal::in_letters(stickers),
            Subject::Grid(grid) => grid.in_terminal(has_colour),
        };
        for caution in self.cautions() {
            text += "\n";
            text += &terminal::paragraph(&caution);
        }
        text
    }
}
