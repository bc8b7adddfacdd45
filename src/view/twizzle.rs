//! Links to Twizzle, the cubing community's online player.

/// Takes a scramble and its solution, in Twizzle's notation.
pub fn link(puzzle: &str, setup: &str, moves: &str) -> String {
    let puzzle = if puzzle == "cube" { "3x3x3" } else { puzzle };
    // These three are all that a move holds beside letters, digits and `-`.
    let [setup, moves] = [setup, moves]
        .map(|moves| moves.replace('+', "%2B").replace('\'', "%27").replace(' ', "+"));
    format!("https://alpha.twizzle.net/edit/?puzzle={puzzle}&setup-alg={setup}&alg={moves}")
}
