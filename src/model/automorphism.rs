//! A puzzle's rotations and mirrors, as renumberings of its stickers.
//!
//! A symmetry turns each move into another, or into another's inverse. A solid knows its own. Those of
//! any other puzzle are found from its moves alone: the moves are matched first, by the cycles of their
//! products two at a time, and one sticker's image then decides those of its whole orbit.

use super::{Arrangement, Face, Faces, Model, Move, MoveIndex, MoveSet, Operands, Structure, Turn};

/// Bounds the matchings that are tried, where many moves look alike.
const MOST_TRIES: usize = 20_000;
/// As many as a dodecahedron has.
const MOST_FOUND: usize = 120;

#[derive(Clone, PartialEq, Eq)]
pub struct Automorphism {
    /// Each sticker's new number.
    pub images: Arrangement,
    /// The inverse of that.
    pub sources: Arrangement,
    /// For each named move, the one that it becomes, and whether that turns the other way.
    faces: Vec<(MoveIndex, bool)>,
}

impl Automorphism {
    pub fn new(images: Arrangement, faces: Vec<(MoveIndex, bool)>) -> Self {
        Self { sources: images.inverse(), images, faces }
    }

    pub fn identity(model: &Model) -> Self {
        Self::new(
            model.identity(),
            (0..model.moves.len()).map(|face| (face as MoveIndex, false)).collect(),
        )
    }

    /// This symmetry, and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        let image = |&(face, is_reversed): &(MoveIndex, bool)| {
            let (face, is_reversed_again) = next.faces[usize::from(face)];
            (face, is_reversed != is_reversed_again)
        };
        Self::new(next.images.then(&self.images), self.faces.iter().map(image).collect())
    }

    pub fn inverse(&self) -> Self {
        let mut faces = self.faces.clone();
        for (face, &(image, is_reversed)) in (0..).zip(&self.faces) {
            faces[usize::from(image)] = (face, is_reversed);
        }
        Self { images: self.sources.clone(), sources: self.images.clone(), faces }
    }

    /// Whether it makes every move turn the other way.
    pub fn is_mirror(&self) -> bool {
        self.faces.iter().all(|&(_, is_reversed)| is_reversed)
    }

    pub fn face(&self, face: MoveIndex) -> MoveIndex {
        self.faces[usize::from(face)].0
    }

    pub fn faces(&self, faces: Faces) -> Faces {
        faces.iter().map(|face| self.face(face.into()) as Face).collect()
    }

    #[inline]
    pub fn turn(&self, model: &Model, turn: Turn) -> Turn {
        let (face, is_reversed) = self.faces[usize::from(turn.face)];
        let image = Turn { face, ..turn };
        if is_reversed { model.inverse(image) } else { image }
    }

    /// The move that it makes of another, if the set has that.
    pub fn image<'a, F: Operands>(&self, set: &'a MoveSet<F>, of: &Move<F>) -> Option<&'a Move<F>> {
        let turn = self.turn(&set.model, of.turn);
        let Some(setup) = of.setup else { return set.get(turn) };
        let setup = Some(self.turn(&set.model, setup));
        set.moves().iter().find(|each| (each.turn, each.setup) == (turn, setup))
    }

    /// Whether it takes each of these moves to one of them that costs the same.
    pub fn keeps<F: Operands>(&self, set: &MoveSet<F>) -> bool {
        set.moves().iter().all(|each| self.image(set, each).is_some_and(|it| it.cost == each.cost))
    }

    /// Whether it takes stickers of one colour to stickers of one colour.
    pub fn keeps_colours(&self, colours: &Arrangement) -> bool {
        colours.recolouring_to(&colours.then(&self.images)).is_some()
    }

    /// A large group of no more than `most` members that some of these generate, without its identity.
    pub fn subgroup(model: &Model, symmetries: &[&Self], most: usize) -> Vec<Self> {
        let mut largest = vec![Self::identity(model)];
        for first in 0..symmetries.len() {
            let (mut generators, mut group) = (Vec::new(), vec![Self::identity(model)]);
            for &next in &symmetries[first..] {
                generators.push(next);
                let is_news = 2 * group.len() <= most && !next.is_among(&group);
                match is_news.then(|| Self::closure(model, &generators, most)).flatten() {
                    Some(larger) => group = larger,
                    None => _ = generators.pop(),
                }
            }
            if group.len() > largest.len() {
                largest = group;
            }
            if largest.len() == most.min(1 + symmetries.len()) {
                break;
            }
        }
        largest.split_off(1)
    }

    /// Two that do the same to the moves do the same to every position, even if one of them also twists
    /// all the corners alike.
    fn is_among(&self, others: &[Self]) -> bool {
        others.iter().any(|other| other.faces == self.faces)
    }

    /// The least group that holds some symmetries, with the identity first. `None` if it has more
    /// than `most` members.
    fn closure(model: &Model, generators: &[&Self], most: usize) -> Option<Vec<Self>> {
        let (mut group, mut done) = (vec![Self::identity(model)], 0);
        while done < group.len() {
            for generator in generators {
                let product = group[done].then(generator);
                if !product.is_among(&group) {
                    group.push(product);
                }
            }
            if group.len() > most {
                return None;
            }
            done += 1;
        }
        Some(group)
    }

    /// Those that keep the moves, their costs, and which stickers look alike. The first is the identity.
    pub fn all(moves: &MoveSet) -> Vec<Self> {
        let model = &*moves.model;
        let sources = Vec::from_iter(moves.by_face().map(|moves| moves[0].turn));
        let mut targets = sources.clone();
        targets.extend(
            sources.iter().map(|&step| model.inverse(step)).filter(|t| !sources.contains(t)),
        );
        let shape = |a: Turn, b: Turn| {
            let cycles = model.effect(a).then(model.effect(b)).cycles();
            cycles.iter().map(|cycle| (cycle.len() as u64).pow(3)).sum::<u64>()
        };
        let shapes_after = |&a: &Turn| Vec::from_iter(targets.iter().map(|&b| shape(a, b)));
        let shapes = Vec::from_iter(targets.iter().map(shapes_after));
        let (mut found, mut open) = (vec![Self::identity(model)], vec![Vec::<usize>::new()]);
        for _ in 0..MOST_TRIES {
            let Some(matched) = open.pop().filter(|_| found.len() < MOST_FOUND) else { break };
            let at = matched.len();
            if at == sources.len() {
                let mut faces = found[0].faces.clone();
                for (source, &target) in sources.iter().zip(&matched) {
                    faces[usize::from(source.face)] =
                        (targets[target].face, target >= sources.len());
                }
                if faces != found[0].faces {
                    let pairs =
                        sources.iter().zip(&matched).map(|(&from, &to)| [from, targets[to]]);
                    let images = renumbering(model, &Vec::from_iter(pairs));
                    let symmetry = images.map(|images| Self::new(images, faces));
                    found.extend(symmetry.filter(|symmetry| symmetry.suits(moves)));
                }
                continue;
            }
            let is_alike = |&target: &usize| shapes[target][target] == shapes[at][at];
            for target in (0..targets.len()).filter(is_alike) {
                let agrees = |(source, &image): (usize, &usize)| {
                    targets[image].face != targets[target].face
                        && shapes[image][target] == shapes[source][at]
                };
                if matched.iter().enumerate().all(agrees) {
                    open.push([&matched[..], &[target]].concat());
                }
            }
        }
        found
    }

    /// Whether a search may take it. Identical pieces get exchanged whole, so it must keep those whole.
    fn suits(&self, moves: &MoveSet) -> bool {
        let Model { layout, colours, .. } = &*moves.model;
        let same_order = |each: &Move| {
            let image = self.turn(&moves.model, each.turn);
            moves.model.named(image).order() == moves.model.named(each.turn).order()
        };
        let place = |sticker| layout.place_of(self.images.at(sticker));
        let keeps_pieces = layout
            .places
            .iter()
            .all(|spots| spots.clone().all(|it| place(it) == place(spots.start)));
        moves.moves().iter().all(same_order)
            && self.keeps(moves)
            && self.keeps_colours(colours)
            && (keeps_pieces || !moves.model.has_lookalikes())
    }
}

/// A renumbering that takes the first turn of each pair to the second, if there is one. Each sticker
/// stays among the pieces of its kind.
fn renumbering(model: &Model, pairs: &[[Turn; 2]]) -> Option<Arrangement> {
    let (layout, stickers) = (&model.layout, model.layout.stickers());
    let pairs = Vec::from_iter(pairs.iter().map(|pair| pair.map(|turn| model.effect(turn))));
    let orbit_of = Structure::orbits(layout, &Vec::from_iter(pairs.iter().map(|pair| pair[0])));
    let follow = |images: &[Option<u16>], first: u16, image: u16| {
        let (mut images, mut open) = (images.to_vec(), vec![(first, image)]);
        let mut is_taken = vec![false; stickers];
        images.iter().flatten().for_each(|&image| is_taken[usize::from(image)] = true);
        while let Some((sticker, image)) = open.pop() {
            match images[usize::from(sticker)] {
                Some(known) if known == image => continue,
                None if !is_taken[usize::from(image)] => {}
                _ => return None,
            }
            (images[usize::from(sticker)], is_taken[usize::from(image)]) = (Some(image), true);
            open.extend(pairs.iter().map(|[from, to]| (from.at(sticker), to.at(image))));
        }
        Some(images)
    };
    let mut images: Vec<Option<u16>> = vec![None; stickers];
    for (_, places) in layout.spans() {
        let of_kind = layout.places[places.start].start..layout.places[places.end - 1].end;
        for first in of_kind.clone().filter(|&each| orbit_of.at(each) == each) {
            // It is best to follow another sticker of the same piece.
            let piece = &layout.places[layout.place_of(first)];
            let sibling = piece.clone().find_map(|sticker| images[usize::from(sticker)]);
            let near = sibling.map(|image| layout.places[layout.place_of(image)].clone());
            let mut choices = near.into_iter().flatten().chain(of_kind.clone());
            images = choices.find_map(|image| follow(&images, first, image))?;
        }
    }
    Some(images.into_iter().flatten().collect())
}
