//! Numbers for the orientations, orders and choices of a few pieces, from 0 with no gaps.

/// The orientations as digits, without the last, which the others decide.
pub fn rank_orientations(orientations: &[u8], sides: u16) -> u16 {
    let free = &orientations[..orientations.len() - 1];
    free.iter().rev().fold(0, |rank, &orientation| rank * sides + u16::from(orientation))
}

pub fn unrank_orientations(mut rank: u16, orientations: &mut [u8], sides: u16) {
    let (last, free) = orientations.split_last_mut().expect("there are pieces");
    for orientation in &mut *free {
        *orientation = (rank % sides) as u8;
        rank /= sides;
    }
    let total: u16 = free.iter().copied().map(u16::from).sum();
    *last = ((sides - total % sides) % sides) as u8;
}

/// The lexicographic rank of an order of up to eight pieces, numbered from 0 or from 8.
#[inline(always)]
pub fn rank_order(pieces: &[u8]) -> u16 {
    // Each half byte holds how many lower pieces are still to come.
    let mut lower = 0x7654_3210_u32;
    let mut rank = 0;
    for (remaining, &piece) in (2..=pieces.len() as u32).rev().zip(pieces) {
        let shift = piece % 8 * 4;
        rank = rank * remaining + ((lower >> shift) & 7);
        lower = lower.wrapping_sub(0x1111_1110 << shift);
    }
    rank as u16
}

/// Rearranges pieces that are in ascending order.
pub fn unrank_order(rank: u16, pieces: &mut [u8]) {
    let mut orders: usize = (1..=pieces.len()).product();
    for place in 0..pieces.len() {
        let rest = usize::from(rank) % orders;
        orders /= pieces.len() - place;
        pieces[place..=place + rest / orders].rotate_right(1);
    }
}

/// Which places hold the four highest pieces. Places are counted from the last, and ranked in the
/// combinatorial number system.
pub fn rank_highest_four(pieces: &[u8]) -> u16 {
    let is_high = |&(_, &piece): &(u16, &u8)| usize::from(piece) + 4 >= pieces.len();
    let places = (0..).zip(pieces.iter().rev()).filter(is_high);
    places.zip(1..).map(|((place, _), count)| choose(place, count)).sum()
}

/// Leaves the high pieces in ascending order, and the others too.
pub fn unrank_highest_four(mut rank: u16, pieces: &mut [u8]) {
    let (count, mut missing, mut others) = (pieces.len() as u16, 4, 0);
    for (place, piece) in (0..count).rev().zip(pieces) {
        if missing > 0 && rank >= choose(place, missing) {
            rank -= choose(place, missing);
            *piece = (count - missing) as u8;
            missing -= 1;
        } else {
            *piece = others;
            others += 1;
        }
    }
}

/// The binomial coefficient.
fn choose(from: u16, count: u16) -> u16 {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}
