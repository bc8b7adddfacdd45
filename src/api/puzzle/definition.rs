//! The public type for any puzzle other than the typed megaminx and cube: a named one, or one from a file.
//!
//! A [`Definition`] joins a parsed [`Model`] to the user's choices: [which moves](super::moves) solutions
//! may use, and whether the puzzle counts as solved however it is held. Positions are read and drawn
//! through it, and a solver or a finder is opened on it.

use std::{
    collections::HashSet,
    fmt,
    path::Path,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use super::{Position, Solution};
use crate::{
    api::{Error, Puzzle, Result},
    base::random::Seed,
    model::{Arrangement, Group, Model, Role},
    notation::{
        FaceOrder, InputError, Lines, Listed,
        definition::{
            Layers, listed_orbits, read_definition, read_look, read_scramble, read_text, write_tws,
        },
        usual_moves,
    },
    puzzles::{
        megaminx::text::Notation,
        named::{NAMED, Named},
    },
};

/// A named puzzle's [text](Definition::text) begins with this and its name.
const HEADING: &str = "# twistable's named puzzle ";
/// No solid has nearly so many rotations, so moves that make more are not really rotations.
const MOST_ROTATIONS: usize = 1000;

/// Pieces of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Orbit {
    /// What its patterns call them.
    pub name: String,
    /// How many there are.
    pub pieces: usize,
    /// How many ways each can lie in a place.
    pub orientations: usize,
    /// How many different-looking pieces there are: fewer than `pieces` if some are identical.
    pub kinds: usize,
    /// How many have twists that do not matter, or matter only in part.
    pub loose_twists: usize,
}

/// A puzzle, and the moves that its solutions may use. It parses from the text of a `.tws` file, of
/// KPuzzle JSON or of permutations, and is cheap to clone.
#[derive(Clone)]
pub struct Definition {
    text: Arc<str>,
    pub(super) model: Arc<Model>,
    /// The moves that solutions may use.
    pub(super) listed: Arc<[Listed]>,
    /// The moves that they use unless the user chooses others.
    pub(super) usual: Arc<[Listed]>,
    /// For each way of holding it that counts as solved, the recolouring that turns it into the solved pattern.
    pub(super) orientations: Arc<[Arrangement]>,
    /// The group of the `listed` moves, worked out when it is first needed.
    pub(super) group: Arc<OnceLock<Arc<Group>>>,
    /// For a named puzzle, its data and the names of its layers.
    pub(super) named: Option<(&'static Named, Arc<Layers>)>,
    pub(super) notation: Option<Notation>,
    pub(super) face_order: FaceOrder,
    /// Whether the `listed` moves come from a list, the user's or a named puzzle's, and not from [`usual_moves`].
    pub(super) has_chosen_moves: bool,
}

impl Definition {
    /// The names of the definitions that come with the library.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|named| named.name)
    }

    /// The puzzle with one of those [`names`](Self::names). It is solved in
    /// [any orientation](Self::any_orientation), and reads the moves and patterns that cubing.js has for it.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace('×', "x");
        let named = NAMED.iter().find(|named| named.name == name)?;
        let model = read_definition(named.text()).expect("a named puzzle's text is sound");
        let mut definition = Self::new(format!("{HEADING}{name}\n{}", named.text()).into(), model);
        let layers = Layers::new(definition.model.clone(), &named.geometry);
        definition.named = Some((named, layers.into()));
        let definition = definition.with_moves(named.moves).and_then(|it| it.any_orientation());
        let definition = definition.expect("a named puzzle has its moves and rotations");
        Some(Self { usual: definition.listed.clone(), ..definition })
    }

    /// The [named](Self::named) puzzle of this name, or else the definition in the file at this path.
    pub fn open(source: impl AsRef<Path>) -> Result<Self> {
        let path = source.as_ref();
        if let Some(named) = Self::named(&path.to_string_lossy()) {
            return Ok(named);
        }
        if path.extension().is_none() && path != "-" && !path.exists() {
            let (path, names) = (path.display(), Vec::from_iter(Self::names()).join(", "));
            return Err(Error::Options(format!("`{path}` is no file, and none of {names}")));
        }
        Self::read(Lines::open(Some(path))?).map_err(|error| match error {
            Error::Input(error) => error.in_file(path.display()).into(),
            error => error,
        })
    }

    /// The megaminx or the cube as a definition, which knows only the turns of its faces.
    pub fn of<P: Puzzle>() -> Self {
        let model = P::solid().model();
        Self::new(write_tws(model).into(), Model::clone(model))
    }

    /// Parses a definition. If it begins with a named puzzle's heading, it must be that puzzle's.
    fn read(lines: Lines<'_>) -> Result<Self> {
        let text = read_text(lines)?;
        let model = read_definition(&text)?;
        let heading = text.lines().next().and_then(|line| line.strip_prefix(HEADING));
        let Some(named) = heading.and_then(|name| Self::named(name.trim())) else {
            return Ok(Self::new(text.into(), model));
        };
        let names = |model: &Model| Vec::from_iter(model.moves.iter().map(|it| it.name.clone()));
        if model.fingerprint() != named.model.fingerprint() || names(&model) != names(&named.model)
        {
            let message =
                "this line names a puzzle, and the definition differs from it: remove the line";
            return Err(InputError::new(message).on_line(1).into());
        }
        Ok(named)
    }

    fn new(text: Arc<str>, model: Model) -> Self {
        let usual: Arc<[Listed]> = usual_moves(&model).into();
        Self {
            text,
            listed: usual.clone(),
            usual,
            orientations: [model.identity()].into(),
            model: model.into(),
            group: Arc::default(),
            named: None,
            notation: None,
            face_order: FaceOrder::default(),
            has_chosen_moves: false,
        }
    }

    /// The same puzzle, which is solved however it is held: any rotation of the solved pattern will do.
    /// So `L` on a 2×2×2 is solved by `R'`.
    pub fn any_orientation(&self) -> Result<Self> {
        let Model { colours, moves, .. } = &*self.model;
        // Every rotation of the solved pattern, breadth first.
        let (mut looks, mut done) = (vec![colours.clone()], 0);
        while done < looks.len() && looks.len() <= MOST_ROTATIONS {
            for rotation in moves.iter().filter(|each| each.role == Role::Rotation) {
                let look = looks[done].then(rotation.step());
                if !looks.contains(&look) {
                    looks.push(look);
                }
            }
            done += 1;
        }
        let orientations =
            looks.iter().map(|look| look.recolouring_to(colours)).collect::<Option<_>>();
        match orientations {
            Some(orientations) if done == looks.len() => Ok(Self { orientations, ..self.clone() }),
            _ => {
                let refusal = "the definition's rotations do not just turn the whole puzzle";
                Err(Error::Options(refusal.into()))
            }
        }
    }

    /// The same moves, on a puzzle whose pieces and twists can all be told apart.
    pub fn distinguished(&self) -> Self {
        if !self.model.has_lookalikes() {
            return self.clone();
        }
        let model = self.model.with_pattern(self.model.layout.distinct());
        let orientations = [model.identity()].into();
        let exact =
            Self { model: model.into(), orientations, group: Arc::default(), ..self.clone() };
        if self.has_any_orientation() { exact.any_orientation().unwrap_or(exact) } else { exact }
    }

    /// The text that it was read from. A named puzzle's text has an extra first line, so that parsing it
    /// gives the named puzzle again.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether some [rotation](Self::any_orientation) of the solved pattern counts as solved too.
    pub fn has_any_orientation(&self) -> bool {
        self.orientations.len() > 1
    }

    /// The puzzle's name in its definition.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// Its kinds of piece.
    pub fn orbits(&self) -> Vec<Orbit> {
        let Model { layout, pattern, .. } = &*self.model;
        let (mut orbits, listed) = (Vec::new(), listed_orbits(self));
        for (orbit, places) in layout.spans() {
            // A named puzzle's patterns use cubing.js's names for the orbits.
            let as_listed = listed.iter().find(|(_, own)| places.contains(&own[0]));
            let (pieces, orientations) = (&pattern[places], orbit.orientations);
            orbits.push(Orbit {
                name: as_listed.map_or(&*orbit.name, |(name, _)| name).into(),
                pieces: pieces.len(),
                orientations,
                kinds: HashSet::<usize>::from_iter(pieces.iter().map(|piece| piece.label)).len(),
                loose_twists: pieces.iter().filter(|piece| piece.modulus < orientations).count(),
            });
        }
        orbits
    }

    /// The exact number of positions that its moves reach, in decimal digits. Positions that look alike
    /// are one. `None` only if the number is too hard to prove: identical pieces match in too many ways,
    /// or a large orbit keeps its pieces in blocks.
    pub fn positions(&self) -> Option<String> {
        self.group().looks().map(|count| count.to_string())
    }

    /// The solved pattern.
    pub fn solved(&self) -> Position {
        self.with_look(self.model.colours.clone())
    }

    /// A position drawn uniformly from those that its moves reach. A seed gives the same one everywhere.
    pub fn random(&self, seed: impl Into<Seed>) -> Position {
        self.with_look(self.model.colours.then(&self.group().random(&mut seed.into().generator())))
    }

    /// Reads a scramble, a link, a KPattern's JSON, one block of a `.scr` file, or a named puzzle's stickers.
    pub fn position(&self, text: &str) -> Result<Position, InputError> {
        Ok(self.with_look(read_look(self, text)?))
    }

    /// Reads moves.
    pub fn solution(&self, text: &str) -> Result<Solution, InputError> {
        Ok(Solution::new(self.model.clone(), read_scramble(self, text)?))
    }

    /// Converts a position of another definition that has the same pieces, such as a named puzzle's file.
    /// Printing the position and reading it again would not do, since the two may number their pieces differently.
    pub fn adopt(&self, position: &Position) -> Result<Position, InputError> {
        if self.model.layout != position.model.layout
            || self.model.pattern != position.model.pattern
        {
            return Err(self.other_puzzle_error());
        }
        Ok(self.with_look(position.look.clone()))
    }

    pub(super) fn with_look(&self, look: Arrangement) -> Position {
        let (model, orientations) = (self.model.clone(), self.orientations.clone());
        Position { model, orientations, named: self.shape(), look }
    }

    pub(super) fn group(&self) -> &Arc<Group> {
        let Model { layout, colours, .. } = &*self.model;
        self.group
            .get_or_init(|| Group::exact(layout, colours, &self.plain_moves().generators()).into())
    }

    /// Refuses the model of a position or a solution that belongs to another puzzle.
    pub(super) fn check_same_puzzle(&self, other: &Arc<Model>) -> Result<(), InputError> {
        if Arc::ptr_eq(&self.model, other) || self.model.fingerprint() == other.fingerprint() {
            return Ok(());
        }
        Err(self.other_puzzle_error())
    }

    fn other_puzzle_error(&self) -> InputError {
        InputError::new(format!("this is of another definition than this {}", self.name()))
    }
}

impl FromStr for Definition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(Lines::new(text.as_bytes()))
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Definition").field("name", &self.name()).finish_non_exhaustive()
    }
}
