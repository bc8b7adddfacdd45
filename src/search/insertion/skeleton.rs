//! Turns after which 3-cycles can do the rest: the core is solved, and every other orbit is even.

use num_bigint::BigUint;

use super::{Insertions, Orbit, annealing::Edit, choices::homes};
use crate::{
    base::random::generator,
    model::{Arrangement, Turn},
    search::{Effort, Failure, Task, driver::Halt},
};

/// How many solutions of the core are tried, if the moves that spare it cannot mend every parity.
const MOST_TRIES: usize = 24;

impl Insertions {
    /// The task's effort is that of the search for the core. `None` if the look seems to have no solution.
    pub fn skeleton(
        &self,
        task: &Task<'_, ()>,
        look: &Arrangement,
    ) -> Result<Option<Vec<Turn>>, Halt> {
        if !self.orbits.iter().all(|orbit| orbit.has_own_pieces(look)) {
            return Ok(None);
        }
        let (model, moves) = (&*self.moves.model, self.moves.moves());
        let (mut turns, mut random) = (Vec::new(), generator(0));
        for tries in 0..if self.core.is_some() { MOST_TRIES } else { 1 } {
            // The quickest search mends the core by commutators where it can, and those change no parity.
            let effort = if tries == 0 { task.effort } else { Effort::Instant };
            let task = Task { effort, ..task.with(()) };
            let Some(rest) = self.solve_core(&task, &model.play(look, &turns))? else { break };
            model.append(&mut turns, rest);
            let end = model.play(look, &turns);
            if let Some(rest) = self.make_even(&end, |edit| edit.spares_core) {
                model.append(&mut turns, rest);
                return Ok(Some(turns));
            }
            // Other moves must do it, and the core is solved again. In case that goes round in circles, later
            // tries add a random turn.
            let rest = self.make_even(&end, |_| true).unwrap_or_default();
            let random_turn = moves[random.u32(..moves.len() as u32) as usize].turn;
            model.append(&mut turns, rest.into_iter().chain((tries > 1).then_some(random_turn)));
        }
        Ok(None)
    }

    fn solve_core(
        &self,
        task: &Task<'_, ()>,
        look: &Arrangement,
    ) -> Result<Option<Vec<Turn>>, Halt> {
        let Some((core, engine)) = &self.core else { return Ok(Some(Vec::new())) };
        let Some(position) = core.look(&self.moves.model.colours, look) else { return Ok(None) };
        if position == core.moves.model.colours {
            return Ok(Some(Vec::new()));
        }
        let task = Task {
            orientations: &[],
            solutions: 1,
            max_length: None,
            stop: task.stop.without_deadline(),
            on_lower_bound: None,
            on_shorter: None,
            ..task.with(position)
        };
        match engine.search(&task) {
            Ok(answer) => Ok(Some(answer.solutions[0].iter().map(|&it| core.turn(it)).collect())),
            Err(Failure::Unsolved(_)) => Ok(None),
            Err(Failure::Cancelled) => Err(Halt::Cancelled),
            Err(Failure::Damaged) => Err(Halt::Damaged),
        }
    }

    /// Moves that change the parity of just the odd orbits, by Gaussian elimination. It prefers small ones.
    fn make_even(&self, look: &Arrangement, may_use: fn(&Edit) -> bool) -> Option<Vec<Turn>> {
        let bits = |set: &mut dyn Iterator<Item = usize>| {
            set.map(|at| BigUint::from(1_u8) << at).sum::<BigUint>()
        };
        let odd = bits(&mut (0..self.orbits.len()).filter(|&at| self.orbits[at].is_odd(look)));
        if odd == BigUint::ZERO {
            return Some(Vec::new());
        }
        // Each row has the orbits that some edits change, and which edits those are.
        let mut rows = Vec::<[BigUint; 2]>::new();
        let mut edits = Vec::from_iter(self.edits().all.iter().filter(|edit| may_use(edit)));
        edits.sort_by_key(|edit| edit.unit.moved.len());
        let reduced = |rows: &[[BigUint; 2]], mut row: [BigUint; 2]| {
            for [orbits, edits] in rows {
                if row[0].bit(orbits.bits() - 1) {
                    row = [&row[0] ^ orbits, &row[1] ^ edits];
                }
            }
            row
        };
        for (at, edit) in edits.iter().enumerate() {
            let row = reduced(
                &rows,
                [bits(&mut edit.odd_orbits.iter().copied()), BigUint::from(1_u8) << at],
            );
            rows.extend((row[0] != BigUint::ZERO).then_some(row));
        }
        let [left, chosen] = reduced(&rows, [odd, BigUint::ZERO]);
        let chosen = (0..).zip(edits).filter(|&(at, _)| chosen.bit(at));
        (left == BigUint::ZERO)
            .then(|| chosen.flat_map(|(_, edit)| edit.unit.turns.clone()).collect())
    }
}

impl Orbit {
    fn has_own_pieces(&self, look: &Arrangement) -> bool {
        let [mut shown, mut own] = [self.shown(look), self.colours.clone()];
        shown.sort_unstable();
        own.sort_unstable();
        shown == own
    }

    /// Whether its pieces can all be told apart, and lie in an odd order.
    pub(super) fn is_odd(&self, look: &Arrangement) -> bool {
        let swaps =
            || homes(self, &self.shown(look)).cycles().iter().map(|it| it.len() - 1).sum::<usize>();
        self.is_distinct && swaps() % 2 == 1
    }
}
