//! Ever wider passes of a search: one for each effort, or as many as fit before a deadline.
//!
//! A pass's *scale* is one number to which its time is in proportion.

use std::time::Duration;

use super::{Halt, Stop};
use crate::{base::Instant, search::Effort};

/// The part of the time left that a pass aims for. A narrow one that the deadline cuts off gives nothing.
const AIM: f64 = 0.85;
/// One that hands its results on in many chunks loses only the last few, so it should rather be cut off.
const STREAMED_AIM: f64 = 1.1;
/// How far to trust one pass's time as a guide to the next.
const MOST_GROWTH: f64 = 12.0;
const MOST_STREAMED_GROWTH: f64 = 24.0;
/// A pass that is not this much wider than an earlier one would mostly repeat it.
const LEAST_GROWTH: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    /// That of the lowest effort.
    First(f64),
    Wider(f64),
    /// There is no time for a wider one, so this one should start in another way than those before.
    Again(f64),
}

impl Pass {
    pub fn scale(self) -> f64 {
        let (Self::First(scale) | Self::Wider(scale) | Self::Again(scale)) = self;
        scale
    }
}

/// Runs passes until one says that nothing better can be found. `scales` are those of `fast`, `normal`
/// and `best`. Every effort runs the lower ones first, so that more never gives a longer answer.
/// Passes beyond `best` may be `streamed`.
pub fn widen(
    (scales, are_streamed): ([f64; 3], bool),
    effort: Effort,
    stop: Stop<'_>,
    mut run: impl FnMut(Pass) -> Result<bool, Halt>,
) -> Result<(), Halt> {
    let mut began = Instant::now();
    let mut is_open = run(Pass::First(scales[0]))?;
    let Some(deadline) = stop.deadline else {
        for (wider, scale) in [(Effort::Normal, scales[1]), (Effort::Best, scales[2])] {
            is_open =
                is_open && wider <= effort && (scale == scales[0] || run(Pass::Wider(scale))?);
        }
        return Ok(());
    };
    let (mut scale, mut widest) = (scales[0], scales[0]);
    while is_open {
        stop.check()?;
        let is_streamed = are_streamed && scale >= scales[2];
        let (aim, most) =
            if is_streamed { (STREAMED_AIM, MOST_STREAMED_GROWTH) } else { (AIM, MOST_GROWTH) };
        let left = deadline.saturating_duration_since(Instant::now());
        scale *= growth(began.elapsed(), left.mul_f64(aim), most);
        let next_effort = scales.into_iter().find(|&next| next > widest);
        scale = scale.clamp(scales[0], next_effort.unwrap_or(f64::MAX));
        began = Instant::now();
        if scale > LEAST_GROWTH * widest || Some(scale) == next_effort {
            widest = scale;
            is_open = run(Pass::Wider(scale))?;
        } else {
            is_open = run(Pass::Again(scale))?;
        }
    }
    Ok(())
}

/// By how much to grow a pass that `took` so long, on the way to one that fills the time `left`. It
/// grows in equal strides, so that the passes before the widest cost next to nothing.
fn growth(took: Duration, left: Duration, most: f64) -> f64 {
    let affordable = left.div_duration_f64(took.max(Duration::from_micros(1)));
    let strides = affordable.log(most).ceil().max(1.0);
    (affordable / most.powf(strides - 1.0)).max(affordable.min(2.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(effort: Effort, stop: Stop<'_>, most: usize) -> Vec<Pass> {
        let mut passes = Vec::new();
        let run = |pass| {
            passes.push(pass);
            Ok(passes.len() < most)
        };
        widen(([1.0, 10.0, 100.0], false), effort, stop, run).unwrap();
        passes
    }

    #[test]
    fn an_effort_runs_the_lower_ones_first_until_one_is_enough() {
        let all = [Pass::First(1.0), Pass::Wider(10.0), Pass::Wider(100.0)];
        assert_eq!(passes(Effort::Best, Stop::default(), 9), all);
        assert_eq!(passes(Effort::Normal, Stop::default(), 9), all[..2]);
        assert_eq!(passes(Effort::Best, Stop::default(), 1), all[..1]);
    }

    #[test]
    fn a_deadline_steps_over_no_effort() {
        let deadline = Some(Instant::now() + Duration::from_secs(1 << 30));
        let passes = passes(Effort::Fast, Stop { deadline, ..Stop::default() }, 1000);
        assert!(passes.contains(&Pass::Wider(10.0)) && passes.contains(&Pass::Wider(100.0)));
    }
}
