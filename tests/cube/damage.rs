//! Whatever a table's entries hold, the answer is right and the search ends.

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use tempfile::TempDir;
use twistable::{
    Cancel,
    table::{Event, Progress, Store},
};

use super::*;

const HEADER_BYTES: usize = 4096;

type Damage = fn(&mut [u8]);

const DAMAGES: [Damage; 4] = [
    |entries| entries.fill(0),
    |entries| entries.fill(0xFF),
    |entries| fastrand::Rng::with_seed(1).fill(entries),
    // Every entry is still a likely one, and the goal's is untouched.
    |entries| entries[4..].rotate_left(4_004),
];

/// A folder with one table damaged, whose others are links to the shared ones.
fn damaged(options: &Options, table: &str, damage: Damage) -> TempDir {
    let store = Store::new(options).unwrap();
    let path = |folder: &Path, name: &str| folder.join(name).with_extension("table");
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for file in store.build::<Cube>().unwrap() {
        let (shared, own) = (path(store.folder(), &file.name), path(folder.path(), &file.name));
        if file.name == table {
            let mut bytes = fs::read(shared).unwrap();
            damage(&mut bytes[HEADER_BYTES..]);
            fs::write(own, bytes).unwrap();
        } else if fs::hard_link(&shared, &own).is_err() {
            fs::copy(shared, own).unwrap();
        }
    }
    assert!(path(folder.path(), table).exists());
    folder
}

fn survives_damage(effort: Effort, tables: &[&str]) {
    let options = Options::default().effort(effort);
    for (table, damage) in tables.iter().flat_map(|table| DAMAGES.map(|damage| (table, damage))) {
        let folder = damaged(&options, table, damage);
        let solver = Solver::open(options.clone().tables(folder.path())).unwrap();
        assert!((0..3).all(|seed| solve(&solver, &Position::random(seed)).turns() <= 22));
    }
}

#[test]
fn damage_that_hides_the_shortest_solution_gives_no_false_claim() {
    // Entries at distance 3 say that no move leads nearer, which is plausible to a search.
    let hide: Damage = |entries| {
        let near = entries.chunks_exact_mut(4).filter(|entry| entry[3] == 3);
        near.for_each(|entry| entry[..3].fill(0));
    };
    let (options, position) = (options(Effort::Fast), position("R U R' U'"));
    let folder = damaged(&options, "cube-turn-twist-slice", hide);
    let solver = Solver::open(options.tables(folder.path())).unwrap();
    let misled = solve_all(&solver, &position, &Query::default().claims_optimal(false));
    assert!((5..=10).contains(&misled[0].turns()) && !misled[0].is_optimal());
    let solution = solve(&solver, &position);
    assert!(solution.turns() == 4 && solution.is_optimal());
}

#[test]
fn one_wrong_bit_of_the_optimal_table_is_noticed_before_any_search() {
    let options = optimal::smallest(Metric::Turn);
    let folder = damaged(&options, "cube-turn-optimal8-19m", |entries| entries[5_000_000] ^= 1);
    // The rebuilding is like any other, so it is cancelled.
    let is_repairing = Arc::new(AtomicBool::new(false));
    let heard = is_repairing.clone();
    let listen = move |event: Event<'_>| {
        heard.fetch_or(matches!(event, Event::Repairing { .. }), Relaxed);
    };
    let options = options.tables(folder.path()).progress(Progress::new(listen));
    let outcome = Solver::open(options.cancel(Cancel::when(move || is_repairing.load(Relaxed))));
    assert!(matches!(outcome, Err(Error::Cancelled)));
}

#[test]
fn the_small_tables_may_hold_anything() {
    survives_damage(
        Effort::Instant,
        &["cube-moves", "cube-small-symmetries", "cube-turn-twist-flip", "cube-turn-edges-layers"],
    );
}

#[test]
#[ignore = "builds full-size tables"]
fn the_tables_that_index_the_large_ones_may_hold_anything() {
    survives_damage(Effort::Normal, &["cube-moves", "cube-symmetries"]);
}
