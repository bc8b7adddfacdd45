//! Everything that a scramble can do to a puzzle, including what moves its centres.
//!
//! A motion carries stickers through space, so playing one is a single shuffle whatever it turns.
//! The centres are followed apart, as one of the solid's rotations: the frame. When the scramble
//! ends, each sticker is renamed after the face where its centre now lies, which gives the position
//! as the puzzle is held.

use crate::{
    model::{Face, Form, Solid, State, Symmetry, Turn},
    simd::{self, Kernel, Lanes, Relabel, Shuffle},
};

/// Each shuffle waits for the one before it, so a long scramble is played as this many parts side by
/// side, which are then joined.
const PARTS: usize = 4;
/// Joining costs as much as this many motions save.
const LONG: usize = 1024;

/// What turns about a face's axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Face,
    /// Everything but the opposite face.
    Wide,
    /// Everything but the face and its opposite.
    Slice,
    Whole,
}

/// A grip turned by some steps, numbered as [`Turn::index`] numbers the turns of faces.
///
/// A grip is a layer about a face. The first grips are the faces themselves, under their own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion(u8);

impl Motion {
    /// `steps` are clockwise, and fewer than the solid's order.
    pub const fn new(grip: u8, steps: u8) -> Self {
        Self(grip * Turn::AMOUNTS + steps)
    }

    pub const fn grip(self) -> u8 {
        self.0 / Turn::AMOUNTS
    }

    pub const fn steps(self) -> u8 {
        self.0 % Turn::AMOUNTS
    }

    pub const fn inverse(self, order: u8) -> Self {
        Self::new(self.grip(), if self.steps() == 0 { 0 } else { order - self.steps() })
    }

    /// The face turn that this is, unless it moves centres.
    pub fn turn(self, solid: &Solid) -> Option<Turn> {
        let is_face = usize::from(self.grip()) < solid.faces().count();
        is_face.then_some(Turn::new(self.grip(), self.steps()))
    }
}

/// What each motion of one puzzle does.
pub struct Motions {
    solid: &'static Solid,
    solved: State,
    grips: Vec<(Layer, Face)>,
    shuffles: Vec<Shuffle>,
    frames: Vec<Frame>,
}

/// One way that the centres can lie.
struct Frame {
    /// Where each centre has gone.
    rotation: Symmetry,
    as_held: Relabel,
    /// The frame that each motion leads to.
    next: [u8; 256],
}

/// How a puzzle lies after some motions.
pub struct Held {
    /// The position, with every face named as it now lies.
    pub state: State,
    /// Where each centre has gone.
    pub rotation: Symmetry,
}

impl Motions {
    /// The motions of a solid's faces, and then of these further grips.
    pub fn new(solid: &'static Solid, further: &[(Layer, Face)]) -> Self {
        let rotations: Vec<Symmetry> = solid
            .symmetries()
            .iter()
            .copied()
            .take_while(|symmetry| !symmetry.is_mirror())
            .collect();
        let mut frames: Vec<Frame> = (0..)
            .zip(&rotations)
            .map(|(number, &rotation)| Frame {
                rotation,
                as_held: solid.relabel(|sticker| rotation.sticker(sticker).number),
                next: [number; 256],
            })
            .collect();

        // A rotation is known by where it takes two faces that meet.
        let landmarks =
            |rotation: &Symmetry| [0, solid.neighbours(0)[0]].map(|face| rotation.face(face));
        let mut numbers = [[0; 16]; 16];
        for (number, [first, second]) in (0..).zip(rotations.iter().map(landmarks)) {
            numbers[usize::from(first)][usize::from(second)] = number;
        }

        let faces = solid.faces().iter().map(|face| (Layer::Face, face));
        let (grips, mut shuffles) =
            (Vec::from_iter(faces.chain(further.iter().copied())), Vec::new());
        for (grip, &(layer, face)) in (0..).zip(&grips) {
            for steps in 0..solid.order() {
                let motion = usize::from(Motion::new(grip, steps).0);
                let rotation = solid.rotation(face, steps);
                let shuffle = solid
                    .form()
                    .shuffle_by(&solid.arrangement(&carry(solid, layer, face, &rotation)));
                shuffles.resize(motion + 1, shuffle);
                for frame in frames.iter_mut().filter(|_| layer != Layer::Face) {
                    let [first, second] =
                        landmarks(&frame.rotation).map(|face| rotation.face(face));
                    frame.next[motion] = numbers[usize::from(first)][usize::from(second)];
                }
            }
        }
        Self { solid, solved: solid.solved(), grips, shuffles, frames }
    }

    /// The face turns that do the same, named as the puzzle is held at the end.
    ///
    /// To turn all but a face is to rotate the whole puzzle, and turn that face back.
    pub fn face_turns(&self, motions: &[Motion]) -> Vec<Turn> {
        let (solid, mut frame, mut by_centre) = (self.solid, &self.frames[0], Vec::new());
        for motion in motions.iter().filter(|motion| motion.steps() > 0) {
            let ((layer, face), amount) = (self.grips[usize::from(motion.grip())], motion.steps());
            let (own, opposite) =
                (Turn::new(face, amount), Turn::new(solid.opposite(face), amount));
            let turns: &[Turn] = match layer {
                Layer::Face => &[own],
                Layer::Wide => &[opposite],
                Layer::Slice => &[own.inverse(solid.order()), opposite],
                Layer::Whole => &[],
            };
            let centre_at =
                |place| solid.faces().iter().find(|&centre| frame.rotation.face(centre) == place);
            by_centre.extend(turns.iter().flat_map(|turn| {
                Some(Turn { face: centre_at(turn.solid_face())?.into(), ..*turn })
            }));
            frame = &self.frames[usize::from(frame.next[usize::from(motion.0)])];
        }
        solid.merged(by_centre.into_iter().map(|turn| frame.rotation.turn(solid.order(), turn)))
    }

    /// Plays motions on the solved puzzle.
    pub fn play(&self, motions: &[Motion]) -> Held {
        struct Play<'a>(&'a Motions, &'a [Motion]);

        impl Kernel for Play<'_> {
            type Output = Held;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> Held {
                let Self(all, mut motions) = self;
                let mut state = (lanes.load(&all.solved), 0);
                if motions.len() >= LONG {
                    let (mut parts, length) = ([state; PARTS], motions.len() / PARTS);
                    for at in 0..length {
                        for (index, part) in parts.iter_mut().enumerate() {
                            *part = all.step(lanes, *part, motions[index * length + at]);
                        }
                    }
                    let (pieces, frame) =
                        all.join(parts.map(|(pieces, frame)| (State(lanes.store(pieces)), frame)));
                    (state, motions) = ((lanes.load(&pieces), frame), &motions[PARTS * length..]);
                }
                for &motion in motions {
                    state = all.step(lanes, state, motion);
                }
                let (pieces, frame) = state;
                let Frame { rotation, as_held, .. } = &all.frames[frame];
                Held {
                    state: State(lanes.store(lanes.relabel(pieces, as_held))),
                    rotation: *rotation,
                }
            }
        }

        simd::dispatch(Play(self, motions))
    }

    #[inline(always)]
    fn step<L: Lanes>(
        &self,
        lanes: L,
        (pieces, frame): (L::Vector, usize),
        Motion(motion): Motion,
    ) -> (L::Vector, usize) {
        let motion = usize::from(motion);
        (lanes.shuffle(pieces, &self.shuffles[motion]), self.frames[frame].next[motion].into())
    }

    /// The pieces and the frame after each of these in turn.
    fn join(&self, parts: [(State, usize); PARTS]) -> (State, usize) {
        let (mut pieces, mut rotation) = (self.solved, Symmetry::identity());
        for (part, frame) in parts {
            pieces = pieces.then(self.solid, &part);
            rotation = rotation.then(&self.frames[frame].rotation);
        }
        let frame = self.frames.iter().position(|frame| frame.rotation == rotation);
        (pieces, frame.expect("rotations form a group"))
    }
}

/// What rotating one layer makes of the solved puzzle.
fn carry(solid: &Solid, layer: Layer, face: Face, rotation: &Symmetry) -> State {
    let back = rotation.inverse();
    State::from_fn(solid, |spot| {
        let touches = |face| solid.faces_of(spot).contains(&face);
        let moves = match layer {
            Layer::Face => touches(face),
            Layer::Wide => !touches(solid.opposite(face)),
            Layer::Slice => !touches(face) && !touches(solid.opposite(face)),
            Layer::Whole => true,
        };
        if moves { back.sticker(spot) } else { spot }
    })
}
