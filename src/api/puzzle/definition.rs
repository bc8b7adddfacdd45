//! A puzzle that was read from a definition.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
    fmt,
    path::Path,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use super::{Position, Solution};
use crate::{
    api::{Error, Puzzle, Result},
    base::random::Seed,
    model::{Arrangement, Group, Model, MoveSet, NamedMove, Role},
    notation::{
        FaceOrder, InputError, Lines, Listed,
        definition::{
            Layers, listed, listed_orbits, read_definition, read_look, read_scramble, read_text,
            write_list, write_tws,
        },
        move_set,
    },
    puzzles::{
        megaminx::text::Notation,
        named::{NAMED, Named},
    },
};

/// What stands before the name on the first line of a named puzzle's [text](Definition::text).
const HEADING: &str = "# twistable's named puzzle ";
/// No solid has nearly so many rotations.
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
    /// How many kinds they look like: fewer than `pieces` if some are identical.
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
    pub(super) listed: Arc<[Listed]>,
    /// What that is, until the user chooses.
    usual: Arc<[Listed]>,
    /// For each way of holding it that counts as solved, the recolouring that makes that so.
    pub(super) orientations: Arc<[Arrangement]>,
    group: Arc<OnceLock<Arc<Group>>>,
    pub(super) named: Option<(&'static Named, Arc<Layers>)>,
    pub(super) notation: Option<Notation>,
    pub(super) face_order: FaceOrder,
    /// Whether the user or the library chose the `listed` moves, and not the rules for any file.
    has_chosen_moves: bool,
}

impl Definition {
    /// The names of the definitions that come with the library.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|named| named.name)
    }

    /// One of those [`names`](Self::names). It is solved in [any orientation](Self::any_orientation), and
    /// reads the moves and patterns that cubing.js has for it.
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

    /// A [named](Self::named) puzzle, or else a file.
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

    /// The same puzzle, to be solved with these moves alone: names, as in `R,U,F`, which may turn by any
    /// amount, or single moves, as in `U,D,R2,L2`. Scrambles may still use all its moves.
    pub fn with_moves(&self, moves: &str) -> Result<Self> {
        let listed = listed(&self.model, moves).map_err(Error::Options)?;
        if listed.is_empty() {
            return Err(Error::Options(
                "the list of moves is empty: give some, as in R,U,F".into(),
            ));
        }
        Ok(Self {
            listed: listed.into(),
            group: Arc::default(),
            has_chosen_moves: true,
            ..self.clone()
        })
    }

    /// The same puzzle, which is solved however it is held: any rotation of the solved pattern will do.
    /// So `L` on a 2×2×2 is solved by `R'`.
    pub fn any_orientation(&self) -> Result<Self> {
        let Model { colours, moves, .. } = &*self.model;
        let (mut looks, mut done) = (vec![colours.clone()], 0);
        while done < looks.len() && looks.len() <= MOST_ROTATIONS {
            for rotation in moves.iter().filter(|each| each.role == Role::Rotation) {
                let look = looks[done].then(rotation.step());
                looks.extend((!looks.contains(&look)).then_some(look));
            }
            done += 1;
        }
        let orientations =
            looks.iter().map(|look| look.recolouring_to(colours)).collect::<Option<_>>();
        let refusal = "the definition's rotations do not just turn the whole puzzle";
        let orientations =
            orientations.filter(|_| done == looks.len()).ok_or(Error::Options(refusal.into()))?;
        Ok(Self { orientations, ..self.clone() })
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
        match self.has_any_orientation() {
            true => exact.any_orientation().unwrap_or(exact),
            false => exact,
        }
    }

    /// The text that it was read from. A named puzzle's has a first line by which it parses as that puzzle again.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The moves that solutions may use, as [`with_moves`](Self::with_moves) reads them.
    pub fn listed(&self) -> String {
        Vec::from_iter(self.listed.iter().map(|each| each.written(&self.model))).join(",")
    }

    /// Whether some [rotation](Self::any_orientation) of the solved pattern counts as solved too.
    pub fn has_any_orientation(&self) -> bool {
        self.orientations.len() > 1
    }

    /// What the definition calls it.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// Its kinds of piece.
    pub fn orbits(&self) -> Vec<Orbit> {
        let Model { layout, pattern, .. } = &*self.model;
        let (mut orbits, listed) = (Vec::new(), listed_orbits(self));
        for (orbit, places) in layout.spans() {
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

    /// The moves that solutions may use, each with how many of it do nothing.
    pub fn moves(&self) -> Vec<(String, u32)> {
        let moves = self.plain_moves();
        let names = write_list(&self.model, &moves.strides());
        let orders = moves.by_face().map(|amounts| amounts.len() as u32 + 1);
        names.split(',').map(String::from).zip(orders).collect()
    }

    /// The names that are only read: rotations, aliases, and moves that were not chosen.
    pub fn other_moves(&self) -> Vec<&str> {
        let is_other = |&(face, _): &(u16, _)| self.listed.iter().all(|listed| listed.face != face);
        (0..).zip(&self.model.moves).filter(is_other).map(|(_, named)| &*named.name).collect()
    }

    /// The moves of a file that no solution makes, although no [list](Self::with_moves) says so: its rotations
    /// and aliases, unless they are only amounts of moves that are searched.
    pub fn left_out(&self) -> Vec<&str> {
        let moves = &self.model.moves;
        let is_searched = |named: &NamedMove| {
            self.listed.iter().any(|it| moves[usize::from(it.face)].powers().contains(named.step()))
        };
        let left_out = moves.iter().filter(|named| !self.has_chosen_moves && !is_searched(named));
        left_out.map(|named| &*named.name).collect()
    }

    /// A note for the user, if some moves are [left out](Self::left_out).
    pub fn note(&self) -> Option<String> {
        let names = self.left_out().join(" ");
        (!names.is_empty()).then(|| {
            format!("rotations and aliases are left out of the search, unless --moves lists them: {names}")
        })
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

    /// A position of another definition that has the same pieces, such as a named puzzle's file. Its text
    /// would not do, since the two may number their patterns differently.
    pub fn adopt(&self, position: &Position) -> Result<Position, InputError> {
        if self.model.layout != position.model.layout
            || self.model.pattern != position.model.pattern
        {
            return Err(self.stranger());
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

    /// Whether a list has ruled out some of the moves that its solutions would otherwise make.
    pub(super) fn is_restricted(&self) -> bool {
        self.listed != self.usual
    }

    fn plain_moves(&self) -> MoveSet {
        move_set(&self.model, &self.listed, |_| 1)
    }

    /// Refuses a position or moves of another puzzle.
    pub(super) fn owns(&self, other: &Arc<Model>) -> Result<(), InputError> {
        if Arc::ptr_eq(&self.model, other) || self.model.fingerprint() == other.fingerprint() {
            return Ok(());
        }
        Err(self.stranger())
    }

    fn stranger(&self) -> InputError {
        InputError::new(format!("this is of another definition than this {}", self.name()))
    }
}

/// Every move that is no rotation or alias, and that no other move's amounts include. Or else the
/// generators that were listed.
fn usual_moves(model: &Model) -> Vec<Listed> {
    if !model.words.is_empty() {
        let turns =
            BTreeSet::from_iter(model.words.iter().map(|it| it.1).filter(|it| it.amount > 0));
        return turns.iter().map(|it| Listed { face: it.face, amount: Some(it.amount) }).collect();
    }
    let mut all =
        Vec::from_iter((0..).zip(&model.moves).filter(|(_, named)| named.role == Role::Searched));
    all.sort_by_key(|(_, named)| Reverse(named.order()));
    let mut listed: Vec<Listed> = Vec::new();
    for (face, named) in all {
        let includes =
            |known: &Listed| model.moves[usize::from(known.face)].powers().contains(named.step());
        if !listed.iter().any(includes) {
            listed.push(Listed { face, amount: None });
        }
    }
    listed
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
