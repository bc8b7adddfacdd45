//! Links to Twizzle and alg.cubing.net, which hold their moves in the query.

use url::Url;

use crate::notation::InputError;

const SITES: [&str; 2] = ["twizzle.net", "cubing.net"];

/// What one kind of page calls the parameters that change its position. An earlier name wins over a later one.
struct Parameters {
    setup: &'static [&'static str],
    anchor: &'static [&'static str],
    /// The anchor's values by which the algorithm starts at the setup, and those by which it ends there.
    starts: &'static [&'static str],
    ends: &'static [&'static str],
}

const EDITOR: Parameters = Parameters {
    setup: &["setup-alg", "experimental-setup-alg"],
    anchor: &["setup-anchor", "experimental-setup-anchor"],
    starts: &["start"],
    ends: &["end"],
};
const EXPLORER: Parameters = Parameters { setup: &[], anchor: &[], starts: &[], ends: &[] };
const ALG_CUBING_NET: Parameters = Parameters {
    setup: &["setup"],
    anchor: &["type"],
    starts: &["moves", "reconstruction"],
    ends: &["alg", "reconstruction-end-with-setup"],
};
/// These describe a puzzle or a position in ways that are not read.
const UNREAD: [&str; 6] = [
    "puzzle-description",
    "experimental-puzzle-description",
    "puzzlegeometry",
    "ini",
    "cube",
    "animtype",
];

/// Whether a text is a link, with or without its `https://`.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['h', 'a', 't', 'w'])
        && text.split_once('/').is_some_and(|(start, _)| {
            matches!(start, "http:" | "https:") || SITES.iter().any(|site| start.ends_with(site))
        })
}

/// What a link shows.
pub struct Link {
    puzzle: String,
    setup: String,
    algorithm: String,
    /// Whether the algorithm leads to the setup's position, and not away from it.
    pub ends_at_setup: bool,
}

impl Link {
    pub fn read(link: &str) -> Result<Self, InputError> {
        let url = parse(link)?;
        let is_older_site = url.host_str() == Some("alg.cubing.net");
        let own = match is_older_site {
            true => &ALG_CUBING_NET,
            false if url.path().contains("/explore") => &EXPLORER,
            false => &EDITOR,
        };
        let value = |name: &&str| url.query_pairs().find(|(key, _)| key == name).map(|(_, it)| it);
        let first = |names: &[&str]| names.iter().find_map(value).filter(|text| !text.is_empty());
        let foreign = [&EDITOR, &ALG_CUBING_NET].into_iter().flat_map(|it| [it.setup, it.anchor]);
        let mut unread = foreign.flatten().chain(&UNREAD).filter(|name| first(&[name]).is_some());
        if let Some(name) = unread.find(|it| !own.setup.contains(it) && !own.anchor.contains(it)) {
            return Err(InputError::new(match name.contains("puzzle") {
                true => "the link describes a puzzle of its own".into(),
                false => format!(
                    "the link has `{name}`, which is not read for that page: give its moves"
                ),
            }));
        }
        let ends_at_setup = match first(own.anchor).as_deref() {
            Some(anchor) if own.ends.contains(&anchor) => true,
            Some(anchor) if !own.starts.contains(&anchor) => {
                let (name, anchor) = (own.anchor[0], anchor.escape_debug());
                return Err(InputError::new(format!("the link's `{name}` cannot be `{anchor}`")));
            }
            _ => false,
        };
        if own.setup.iter().chain(&["alg"]).all(|name| value(name).is_none()) {
            return Err(InputError::new("the link holds neither a setup nor an algorithm"));
        }
        let [setup, algorithm] = [own.setup, &["alg"]].map(|names| {
            let moves = first(names).unwrap_or_default();
            // A dot is a pause in the animation.
            if is_older_site { unescaped(&moves) } else { moves.into() }.replace('.', " ")
        });
        let puzzle = first(&["puzzle"]).map_or("3x3x3".into(), String::from);
        Ok(Self { puzzle, setup, algorithm, ends_at_setup })
    }

    /// The moves that make its position: the end of the algorithm, or its start if it ends at the setup.
    pub fn moves(&self, puzzle: &str) -> Result<String, InputError> {
        let Self { setup, algorithm, .. } = self;
        let own_name = if puzzle == "cube" { "3x3x3" } else { puzzle };
        if !self.puzzle.eq_ignore_ascii_case(own_name) {
            let other = self.puzzle.escape_debug();
            return Err(InputError::new(format!(
                "the link's puzzle is `{other}`, not `{own_name}`"
            )));
        }
        Ok(match self.ends_at_setup {
            true => format!("{setup}\n(\n{algorithm}\n)'"),
            false => format!("{setup}\n{algorithm}"),
        })
    }
}

fn parse(link: &str) -> Result<Url, InputError> {
    let link = link.trim();
    if link.contains(char::is_whitespace) {
        return Err(InputError::new("something follows the link: give one link a line"));
    }
    let url = Url::parse(link).or_else(|_| Url::parse(&format!("https://{link}")));
    let url = url.map_err(|error| InputError::new(format!("this link cannot be read: {error}")))?;
    if !SITES.iter().any(|site| url.host_str().is_some_and(|host| host.ends_with(site))) {
        return Err(InputError::new("only links to Twizzle and alg.cubing.net are read"));
    }
    Ok(url)
}

/// alg.cubing.net writes `_` for a space and `-` for a prime, and so escapes those and `+`.
fn unescaped(moves: &str) -> String {
    let escapes = [("_", " "), ("-", "'"), ("&#45;", "-"), ("&#95;", "_"), ("&#2b;", "+")];
    escapes.iter().fold(moves.into(), |moves: String, (from, to)| moves.replace(from, to))
}
