//! Links to Twizzle, the cubing community's online player.

/// A scramble and its solution, in Twizzle's notation.
#[derive(Clone, Default)]
pub struct Link {
    /// `None` while no scramble of the position is known.
    pub setup: Option<String>,
    pub moves: String,
}

impl Link {
    pub fn url(&self, puzzle: &str) -> Option<String> {
        let puzzle = if puzzle == "cube" { "3x3x3" } else { puzzle };
        // These three are all that a move holds beside letters, digits and `-`.
        let [setup, moves] = [self.setup.as_ref()?, &self.moves]
            .map(|moves| moves.replace('+', "%2B").replace('\'', "%27").replace(' ', "+"));
        let query = format!("puzzle={puzzle}&setup-alg={setup}&alg={moves}");
        Some(format!("https://alpha.twizzle.net/edit/?{query}"))
    }
}
