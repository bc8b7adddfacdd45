//! Builds the small tables that the program embeds, from the library's own source files.

#![allow(dead_code, reason = "the library uses the rest of the files that it shares")]

#[path = "src/store/header.rs"]
mod header;
#[path = "src/puzzles/megaminx/instant/listing.rs"]
mod listing;
#[path = "src/puzzles/board/paths.rs"]
mod paths;

use std::{env, fmt::Write, fs, io, path::Path};

const INSTANT_SEQUENCES: &str = "tables/megaminx-instant.txt";

fn main() -> io::Result<()> {
    // Cargo tracks the shared source files by itself.
    println!("cargo::rerun-if-changed={INSTANT_SEQUENCES}");
    let out = env::var_os("OUT_DIR").expect("cargo names the output folder");
    let out = Path::new(&out);
    embed_board(out, &paths::USUAL)?;
    embed_board(out, &paths::SICILY_1515)?;
    embed_instant(out)
}

/// Writes the same file as the table store would.
fn embed_board(out: &Path, variant: &paths::Variant) -> io::Result<()> {
    let mut entries = vec![0; paths::TABLE_BYTES];
    let histogram = variant.fill(&mut entries);
    let header = header::Header::new(variant.name, &variant.identity(), &entries, histogram);
    fs::write(
        out.join(format!("{}.table", variant.name)),
        [&header.to_page(), &entries[..]].concat(),
    )
}

/// Writes each stage's records, and an expression that lists them with their widths.
fn embed_instant(out: &Path) -> io::Result<()> {
    let mut list = String::new();
    for (stage, (width, records)) in
        listing::pack(&fs::read_to_string(INSTANT_SEQUENCES)?).iter().enumerate()
    {
        fs::write(out.join(format!("instant-{stage}.bin")), records)?;
        writeln!(list, "({width}, include_bytes!(\"instant-{stage}.bin\")),")
            .map_err(io::Error::other)?;
    }
    fs::write(out.join("instant.rs"), format!("&[{list}]"))
}
