//! A goal as the targets that it offers, each with what it is called.

use crate::{
    model::Arrangement,
    search::exhaustive::{Alternative, Target},
};

/// Any of some targets. There is at least one.
#[derive(Clone)]
pub struct Choice {
    pub alternatives: Vec<Alternative>,
    /// One for each.
    pub labels: Vec<Label>,
    /// Whether it names a face by its colour, and so depends on where a scramble leaves the centres.
    pub names_colour: bool,
}

/// What one alternative is called.
#[derive(Clone)]
pub struct Label {
    /// A goal that asks for just this one, such as `cross:F`.
    pub name: String,
    /// The same as cubers say it, such as `green cross`.
    pub words: String,
    pub hold: Option<Hold>,
}

/// The way to hold a puzzle that puts a goal in its usual place.
#[derive(Clone)]
pub struct Hold {
    /// Such as `green down and white in front`.
    pub words: String,
    /// Among the solid's symmetries, the one that takes the usual place to the goal's.
    pub rotation: usize,
}

impl Choice {
    pub fn one(target: Target, name: &str) -> Self {
        let label = Label { name: name.into(), words: name.into(), hold: None };
        Self { alternatives: vec![target.into()], labels: vec![label], names_colour: false }
    }

    /// Any of these goals.
    pub fn any(all: impl IntoIterator<Item = Self>) -> Self {
        let mut any = Self { alternatives: Vec::new(), labels: Vec::new(), names_colour: false };
        for (kind, each) in all.into_iter().enumerate() {
            any.alternatives
                .extend(each.alternatives.into_iter().map(|it| Alternative { kind, ..it }));
            any.labels.extend(each.labels);
            any.names_colour |= each.names_colour;
        }
        any
    }

    /// Its only target, or the first of several.
    pub fn target(&self) -> &Target {
        &self.alternatives[0].target
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> + Clone {
        self.alternatives.iter().map(|each| &each.target)
    }

    /// Whether its text says all there is to say of what a solution reaches.
    pub fn is_plain(&self) -> bool {
        self.alternatives.len() == 1 && !self.names_colour
    }

    pub fn is_reached(&self, position: &Arrangement) -> bool {
        self.targets().any(|target| target.is_reached(position))
    }
}
