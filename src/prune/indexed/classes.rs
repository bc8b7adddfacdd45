//! Sorts a coordinate's values into the classes that symmetry makes of them.
//!
//! Symmetries that keep a goal and its moves keep every distance too, so a table needs entries for
//! just one value of each class: its lowest, the *representative*.

use bytemuck::{Pod, Zeroable};

/// A value's class, and the first of the `SYMMETRIES` that takes it to the representative.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Class<const SYMMETRIES: usize>(u16);

impl<const SYMMETRIES: usize> Class<SYMMETRIES> {
    pub fn new(number: usize, symmetry: usize) -> Self {
        Self((number * SYMMETRIES + symmetry) as u16)
    }

    /// Finds each value's class, given its images under every symmetry, the identity first.
    pub fn fill(classes: &mut [Self], images: impl Fn(u16) -> [u16; SYMMETRIES]) {
        let mut count = 0;
        for value in 0..classes.len() {
            let images = images(value as u16).into_iter().zip(0..);
            let (lowest, symmetry) = images.min().expect("there are symmetries");
            let number = if symmetry == 0 { count } else { classes[usize::from(lowest)].number() };
            count += usize::from(symmetry == 0);
            classes[value] = Self::new(number, symmetry);
        }
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0) / SYMMETRIES
    }

    #[inline(always)]
    pub fn symmetry(self) -> usize {
        usize::from(self.0) % SYMMETRIES
    }
}

/// The lowest value of a class.
pub struct Representative {
    pub value: u16,
    /// The symmetries that keep the value, without the identity. Each gives a position of this
    /// class one more number.
    pub kept_by: Vec<usize>,
}

impl Representative {
    /// One for each class, in order.
    pub fn all<const SYMMETRIES: usize>(
        classes: &[Class<SYMMETRIES>],
        images: impl Fn(u16) -> [u16; SYMMETRIES],
    ) -> Vec<Self> {
        let lowest = classes.iter().zip(0..).filter(|(class, _)| class.symmetry() == 0);
        let describe = |(_, value)| {
            let images = images(value);
            Self { value, kept_by: (1..SYMMETRIES).filter(|&by| images[by] == value).collect() }
        };
        lowest.map(describe).collect()
    }
}
