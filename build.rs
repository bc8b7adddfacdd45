//! Builds the small tables that the program embeds, from the library's own source files.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/megaminx/instant/listing.rs"]
mod listing;

use std::{env, fmt::Write, fs, io, path::Path};

const INSTANT_SEQUENCES: &str = "tables/megaminx-instant.txt";

fn main() -> io::Result<()> {
    // Cargo tracks the shared source files by itself.
    println!("cargo::rerun-if-changed={INSTANT_SEQUENCES}");
    let out = env::var_os("OUT_DIR").expect("cargo names the output folder");
    embed_instant(Path::new(&out))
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
