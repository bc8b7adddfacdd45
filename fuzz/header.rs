//! A table file's first page. The input is also given a correct start and checksum, or nothing
//! random would get as far as the fields.

#![no_main]

use twistable::table::{Fault, Header};
use xxhash_rust::xxh3::xxh3_64;

const PAGE: usize = 4096;
const START: &[u8] = b"twistable table\n\x01\0\0\0";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Header::parse(bytes).ok();

    let mut page = [START, bytes].concat();
    page.resize(PAGE - 8, 0);
    page.extend(xxh3_64(&page).to_le_bytes());
    match Header::parse(&page) {
        Ok(header) => assert!(header.name.len() + header.histogram.len() < PAGE),
        Err(fault) => assert_eq!(fault, Fault::Header, "START is out of date"),
    }

    page[xxh3_64(bytes) as usize % PAGE] ^= 1;
    assert!(Header::parse(&page).is_err());
});
