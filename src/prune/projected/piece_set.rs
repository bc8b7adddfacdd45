//! Some pieces that a phase follows.

use serde::{Deserialize, Serialize};

use crate::model::Arrangement;

/// The most stickers in one member of a set.
pub const MOST_JOINED: usize = 3;

/// Members that count as alike, so that it matters only which spots they take between them.
///
/// A member is one sticker, or two or three that are followed together. Those keep their order round a
/// circle, but it does not matter which comes first. So a set of pairs says which edges are joined, and
/// not where each edge is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceSet {
    pub name: String,
    pub members: Vec<Vec<u16>>,
    /// If so, all that matters is whether the members lie in an odd order. Each is then looked for at the
    /// spots of the members' first stickers, and may have any number of stickers.
    pub is_parity: bool,
}

impl PieceSet {
    /// Whether the members lie in an odd order, given each sticker's spot. `None` unless one lies at the
    /// first spot of each.
    pub fn is_odd(&self, spot_of: impl Fn(u16) -> u16) -> Option<bool> {
        let place = |&sticker: &u16| {
            let spot = spot_of(sticker);
            self.members.iter().position(|member| member[0] == spot)
        };
        let places = self.members.iter().map(|member| Some(member.iter().find_map(place)? as u16));
        let order = places.collect::<Option<Arrangement>>()?;
        let later = |at: usize| order[at..].iter().filter(|&&place| place < order[at]).count();
        Some((0..order.len()).map(later).sum::<usize>() % 2 == 1)
    }

    /// The same members with other stickers, in an order that tells equal sets.
    pub fn image(&self, by: &Arrangement) -> Vec<Vec<u16>> {
        let image = |member: &Vec<u16>| lowest_first(member.iter().map(|&it| by.at(it)).collect());
        let mut members = Vec::from_iter(self.members.iter().map(image));
        members.sort_unstable();
        members
    }

    /// Adds all that some moves make of its members.
    pub fn close_under(&mut self, generators: &[&Arrangement]) {
        let mut known = Vec::from_iter(self.members.iter().cloned().map(lowest_first));
        let mut done = 0;
        while let Some(member) = self.members.get(done).cloned() {
            for generator in generators {
                let image = Vec::from_iter(member.iter().map(|&it| generator.at(it)));
                if !known.contains(&lowest_first(image.clone())) {
                    known.push(lowest_first(image.clone()));
                    self.members.push(image);
                }
            }
            done += 1;
        }
    }
}

/// The same circle of spots, from its lowest.
pub(super) fn lowest_first(mut spots: Vec<u16>) -> Vec<u16> {
    let lowest = (0..spots.len()).min_by_key(|&at| spots[at]).unwrap_or(0);
    spots.rotate_left(lowest);
    spots
}
