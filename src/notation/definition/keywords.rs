//! The words that start a line of a `.scr` file, in twsearch and in ksolve+.

/// These open a block that holds a position.
const POSITIONS: [&str; 5] = ["Scramble", "ScrambleState", "ScrambleAlg", "Solved", "StartState"];

/// What is not obeyed: its word, whether it opens a block, and what to do instead.
const UNSUPPORTED: [(&str, bool, &str); 7] = [
    ("CPOS", false, "have twsearch write its positions in full, as `ScrambleState` blocks"),
    ("RandomScramble", true, "draw random positions with `scramble`"),
    ("MoveLimits", true, "choose the moves with --moves"),
    ("MaxDepth", false, "limit the length with --max-length"),
    ("Slack", false, "give `find` its --slack"),
    ("QTM", false, "choose --metric step"),
    ("HTM", false, "choose --metric turn, which is the default"),
];

pub fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

pub fn opens_a_position(word: &str) -> bool {
    POSITIONS.contains(&word)
}

/// Whether a word opens a block of lines, which `End` closes.
pub fn opens_a_block(word: &str) -> bool {
    opens_a_position(word) || UNSUPPORTED.iter().any(|&(it, is_block, _)| is_block && it == word)
}

/// The refusal of a command that is not obeyed.
pub fn unsupported(word: &str) -> Option<String> {
    let (.., remedy) = UNSUPPORTED.iter().find(|(known, ..)| *known == word)?;
    Some(format!("`{word}` is not supported in a scramble file: {remedy}"))
}
