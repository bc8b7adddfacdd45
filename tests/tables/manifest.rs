//! Tables are the same on every machine, so each must be just what `tables/manifest` says.

use std::collections::BTreeSet;

use twistable::{Metric, Options, cube::Cube, megaminx::Megaminx, table::Store};

const TRACKED: &str = include_str!("../../tables/manifest");

/// Builds the tables of every plan up to a size, and checks them. Returns their names.
fn check_tables_within(table_size: u64) -> BTreeSet<String> {
    let mut files = Vec::new();
    for &metric in Metric::ALL {
        let store = Store::new(&Options::default().metric(metric).table_size(table_size)).unwrap();
        for built in [store.build::<Megaminx>(), store.build::<Cube>(), store.build_board()] {
            files.extend(built.unwrap());
        }
    }
    // Of the cube's further tables, only the smallest are built.
    for &metric in Metric::OF_CUBE {
        let options = Options::default().metric(metric).optimal(!metric.is_axial());
        files.extend(Store::new(&options.table_size(32_000_000)).unwrap().build::<Cube>().unwrap());
    }
    let manifest = Store::new(&Options::default()).unwrap().manifest().unwrap();
    for file in &files {
        let is_its = |line: &&str| line.split(' ').next() == Some(&file.name);
        let (built, tracked) = (manifest.lines().find(is_its), TRACKED.lines().find(is_its));
        assert!(built.is_some(), "{} is not in the folder's manifest", file.name);
        assert_eq!(built, tracked, "if the table was meant to change, see docs/tables.md");
    }
    files.into_iter().map(|file| file.name).collect()
}

#[test]
fn the_small_tables_are_as_the_manifest_says() {
    check_tables_within(32_000_000);
}

#[test]
#[ignore = "builds full-size tables"]
fn every_table_is_as_the_manifest_says_and_it_names_no_other() {
    let built = [32, 256, 1000].into_iter().flat_map(|size| check_tables_within(size * 1_000_000));
    let tracked = TRACKED.lines().filter(|line| !line.starts_with('#'));
    let tracked = tracked.filter_map(|line| line.split(' ').next()).map(String::from);
    assert_eq!(BTreeSet::from_iter(built), BTreeSet::from_iter(tracked));
}
