//! The batch runner.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Barrier,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread::sleep,
    time::Duration,
};

use twistable::batch::{self, Company};

/// The numbers below `count` that were delivered after `work`, and how the run ended.
fn run(
    count: usize,
    work: impl Fn(usize) -> Result<(), usize> + Sync,
) -> (Vec<usize>, Result<(), usize>) {
    let mut delivered = Vec::new();
    let outcome = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap().install(|| {
        let work = |item, company, buffer: &mut Vec<usize>| {
            assert_eq!(company == Company::Alone, count == 1);
            work(item).map(|()| buffer.push(item))
        };
        batch::run(0..count, work, |buffer| {
            delivered.append(buffer);
            Ok(())
        })
    });
    (delivered, outcome)
}

#[test]
fn order_survives_items_of_very_different_cost() {
    for count in [0, 1, 2, 100_000] {
        let (delivered, outcome) = run(count, |item| {
            if item % 9973 == 0 {
                sleep(Duration::from_millis(6));
            }
            Ok(())
        });
        assert!(outcome.is_ok() && delivered.into_iter().eq(0..count));
    }
}

#[test]
fn the_first_error_ends_the_run_after_all_before_it() {
    let (delivered, outcome) =
        run(usize::MAX, |item| if item >= 5000 { Err(item) } else { Ok(()) });
    assert_eq!(outcome, Err(5000));
    assert!(delivered.into_iter().eq(0..5000));
}

#[test]
fn slow_items_after_quick_ones_are_shared_out() {
    // These two return only if different threads take them, although one chunk held both.
    let meeting = Barrier::new(2);
    let (delivered, _) = run(20_000, |item| {
        match item {
            19_990..19_998 => sleep(Duration::from_millis(10)),
            19_998.. => _ = meeting.wait(),
            _ => {}
        }
        Ok(())
    });
    assert_eq!(delivered.len(), 20_000);
}

#[test]
fn threads_run_only_so_far_ahead_of_a_slow_item() {
    let furthest = AtomicUsize::new(0);
    let (_, outcome) = run(usize::MAX, |item| {
        furthest.fetch_max(item, SeqCst);
        if item > 0 {
            return Ok(());
        }
        sleep(Duration::from_millis(200));
        Err(furthest.load(SeqCst))
    });
    assert!(outcome.unwrap_err() < 20_000);
}

#[test]
fn a_panic_reaches_the_caller_instead_of_hanging() {
    let work = |item| if item == 700 { panic!("on purpose") } else { Ok(()) };
    assert!(catch_unwind(AssertUnwindSafe(|| run(100_000, work))).is_err());
}
