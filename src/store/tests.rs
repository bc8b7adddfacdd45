//! The store with made-up recipes. `tests/tables` tries real tables in real processes.

use std::{
    fs,
    sync::{Arc, Mutex},
};

use proptest::prelude::*;

use super::{error::Result, header::hash, *};
use crate::base::Cancelled;

#[derive(Clone, Copy)]
struct Counting {
    name: &'static str,
    step: u8,
    bytes: u64,
    scratch_bytes: u64,
}

/// Larger than one piece of a write, and no whole number of pages.
const LARGE: Counting = Counting { name: "large", step: 3, bytes: 9_000_001, scratch_bytes: 0 };
const SMALL: Counting = Counting { name: "small", bytes: 1000, ..LARGE };

impl Recipe for Counting {
    fn name(&self) -> String {
        self.name.into()
    }

    fn identity(&self) -> Vec<u64> {
        vec![self.step.into()]
    }

    fn bytes(&self) -> u64 {
        self.bytes
    }

    fn scratch_bytes(&self) -> u64 {
        self.scratch_bytes
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        for (index, entry) in entries.iter_mut().enumerate() {
            *entry = ((index % 251) as u8).wrapping_mul(self.step);
        }
        (0..4).try_for_each(|_| meter.advance(0.25)).map(|()| vec![self.bytes])
    }
}

/// The tables, and the events heard on the way.
fn load(folder: &tempfile::TempDir, recipes: &[Counting]) -> (Result<Vec<Table>>, Vec<String>) {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&heard);
    let progress = Progress::new(move |event| {
        log.lock().unwrap().push(match event {
            Event::Starting { tables, bytes, .. } => format!("starting {tables} {bytes}"),
            Event::Building { name, fraction } => format!("{name} {fraction}"),
            Event::Repairing { fault, .. } => format!("{fault:?}"),
            _ => format!("{event:?}"),
        });
    });
    let location = Location::Folder(folder.path().into());
    let store = Settings { location, progress, ..Settings::default() };
    let recipes: Vec<_> = recipes.iter().map(|&recipe| Box::new(recipe) as _).collect();
    (store.load(&recipes, Check::Header), heard.lock().unwrap().clone())
}

#[derive(Clone, Default)]
struct Files(Arc<Mutex<std::collections::HashMap<String, Vec<u8>>>>);

impl Storage for Files {
    fn size(&self, name: &str) -> Option<u64> {
        Some(self.0.lock().unwrap().get(name)?.len() as u64)
    }

    fn read(&self, name: &str, file: &mut [u8]) {
        file.copy_from_slice(&self.0.lock().unwrap()[name]);
    }

    fn write(&self, name: &str, file: &[u8]) {
        self.0.lock().unwrap().insert(name.into(), file.into());
    }
}

#[test]
fn a_shelf_shares_its_tables_and_rebuilds_damaged_ones() {
    let files = Files::default();
    let shelf =
        || Settings { location: Location::Shelf(Shelf::new(files.clone())), ..Settings::default() };
    let load = |settings: &Settings| {
        settings.load(&[Box::new(SMALL)], Check::Header).unwrap().swap_remove(0)
    };
    let settings = shelf();
    let first = load(&settings);
    assert_eq!(load(&settings).bytes().as_ptr(), first.bytes().as_ptr());

    let sound = files.0.lock().unwrap()["small"].clone();
    let mut flipped = sound.clone();
    flipped[HEADER_BYTES + 500] ^= 1;
    for damaged in [&flipped, &sound[..100], &vec![0; sound.len()]] {
        files.write("small", damaged);
        assert!(load(&shelf()).bytes() == first.bytes());
        assert!(files.0.lock().unwrap()["small"] == sound);
    }
}

#[test]
fn a_file_holds_what_was_built_in_aligned_memory() {
    let tables = load(&tempfile::tempdir().unwrap(), &[LARGE]).0.unwrap();
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    let unstored = in_memory.load(&[Box::new(LARGE)], Check::Header).unwrap();
    assert!(tables[0].bytes() == unstored[0].bytes());
    assert_eq!(tables[0].bytes().as_ptr().addr() % 4096, 0);
    assert!(tables[0].is_intact());
}

#[test]
fn the_size_is_announced_first_and_opening_again_is_silent() {
    let (folder, both) =
        (tempfile::tempdir().unwrap(), [SMALL, Counting { name: "twin", ..SMALL }]);
    let heard = load(&folder, &both).1;
    assert_eq!(heard[..3], ["starting 2 10192", "small 0.125", "small 0.25"]);
    assert_eq!(heard[7..], ["twin 0.875", "twin 1", "Finished"]);
    assert_eq!(load(&folder, &both).1, [""; 0]);
}

#[test]
fn a_changed_definition_is_rebuilt_and_the_old_map_stays_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let old = load(&folder, &[SMALL]).0.unwrap();
    let (new, heard) = load(&folder, &[Counting { step: 5, ..SMALL }]);
    assert_eq!(heard[0], "OtherVersion");
    assert_eq!((old[0].bytes()[1], new.unwrap()[0].bytes()[1]), (3, 5));
}

#[test]
fn what_cannot_fit_is_refused_before_anything_is_built() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |huge| {
        let (outcome, heard) = load(&folder, &[SMALL, huge]);
        assert_eq!(heard, ["Finished"]);
        outcome.err().unwrap()
    };
    let error = refusal(Counting { bytes: 1 << 60, ..LARGE });
    assert!(matches!(error, StoreError::Table(TableError::DiskFull { .. })), "{error:?}");
    if cfg!(target_os = "linux") {
        let error = refusal(Counting { scratch_bytes: 1 << 60, ..LARGE });
        assert!(matches!(error, StoreError::Table(TableError::Memory { available: Some(_), .. })));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_table_that_exists_opens_with_a_note_though_memory_is_short() {
    let folder = tempfile::tempdir().unwrap();
    let huge =
        Counting { bytes: 2 * crate::base::memory::available().unwrap() + (1 << 30), ..LARGE };
    let mut header = Header::new(huge.name, &huge.identity(), b"", Vec::new());
    header.bytes = huge.bytes;
    // All but the header is a hole, which takes no disk.
    let path = folder.path().join("large.table");
    fs::write(&path, header.to_page()).unwrap();
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_len(file_bytes(&[&huge])).unwrap();

    let (tables, heard) = load(&folder, &[huge]);
    assert_eq!(tables.unwrap()[0].bytes().len() as u64, huge.bytes);
    assert!(matches!(&heard[..], [note] if note.starts_with("ShortOfMemory")), "{heard:?}");
}

#[test]
fn every_change_to_a_header_is_noticed() {
    let header = Header::new("name", &[7], b"entries", vec![1, 18, 243]);
    let page = header.to_page();
    assert_eq!(Header::parse(&page), Ok(header));
    assert_eq!(Header::parse(b"some other kind of file"), Err(Fault::NotATable));
    for at in 0..page.len() {
        let mut changed = page;
        changed[at] ^= 1 << (at % 8);
        assert!(Header::parse(&changed).is_err(), "byte {at}");
        assert!(matches!(Header::parse(&page[..at]), Err(Fault::Length { .. })));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn well_sealed_nonsense_asks_for_little_memory(fields: Vec<u8>) {
        let mut page = Header::new("", &[], b"", Vec::new()).to_page();
        page[20..][..fields.len()].copy_from_slice(&fields);
        let (sealed, seal) = page.split_at_mut(HEADER_BYTES - 8);
        seal.copy_from_slice(&hash(sealed).to_le_bytes());
        match Header::parse(&page) {
            Ok(header) => prop_assert!(header.name.len() + 8 * header.histogram.len() <= HEADER_BYTES),
            Err(fault) => prop_assert_eq!(fault, Fault::Header),
        }
    }
}
