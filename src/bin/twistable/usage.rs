//! Better advice than the parser's own for the commonest slips on a command line.

use clap::{
    Command, Subcommand,
    error::{ContextKind, ContextValue, Error, ErrorKind},
};

use crate::{commands::Verb, flags::looks_like_a_flag};

/// The error to show in place of one that parsing `command` gave.
pub fn improved(mut error: Error, mut command: Command) -> Error {
    if !error.use_stderr() {
        return error;
    }
    // A puzzle's commands are declared only as they are needed.
    command.build();
    // A position may start with `-`, so an unknown flag is taken for one and the next word blamed.
    if let Err(mut strict) = without_hyphen_values(command).try_get_matches()
        && unknown(&strict, ErrorKind::UnknownArgument).is_some_and(looks_like_a_flag)
    {
        // Its only tip of this kind is how to pass the flag as a position.
        strict.remove(ContextKind::Suggested);
        return strict;
    }
    let tip = if let Some(verb) = unknown(&error, ErrorKind::InvalidSubcommand)
        && Verb::has_subcommand(verb)
    {
        format!("name the puzzle first, as in: twistable megaminx {verb}")
    } else if unknown(&error, ErrorKind::UnknownArgument).is_some_and(is_part_of_a_position) {
        "put a position in quotes, as in \"R U2 F'\"".into()
    } else {
        return error;
    };
    error.remove(ContextKind::SuggestedSubcommand);
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    error
}

fn without_hyphen_values(command: Command) -> Command {
    let strict = command.mut_args(|argument| argument.allow_hyphen_values(false));
    strict.mut_subcommands(without_hyphen_values)
}

/// The word that the parser did not know, if the error is of that kind.
fn unknown(error: &Error, kind: ErrorKind) -> Option<&str> {
    match error.get(ContextKind::InvalidArg).or(error.get(ContextKind::InvalidSubcommand))? {
        ContextValue::String(word) if error.kind() == kind => Some(word),
        _ => None,
    }
}

fn is_part_of_a_position(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_uppercase() || first.is_ascii_digit())
}
