//! Contest files and CayleyPy rows, as raw bytes and as edits to a legal case.

#![no_main]

use twistable::{
    megaminx::{Position, cayleypy, contest},
    notation::Lines,
};

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u16, u8)>, &[u8])| {
    let (seed, edits, bytes) = input;
    let twelve = Position::random(u64::from(seed));
    let position = if seed % 2 == 0 { twelve } else { twelve.with_six_colors() };
    let case = contest::case(&position).to_string();
    let row: String = (0..120).map(|label| format!(",{label}")).collect();

    for text in [bytes.to_vec(), edited(case, &edits), edited(format!("0{row}"), &edits)] {
        if let Ok(read) = contest::read_case(Lines::new(&text[..])) {
            assert_eq!(contest::case(&read).to_string().parse(), Ok(read));
        }
        if let Ok(Some((_, read))) = cayleypy::read_row(&String::from_utf8_lossy(&text)) {
            assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
});

fn edited(text: String, edits: &[(u16, u8)]) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    let length = bytes.len();
    edits.iter().for_each(|&(at, byte)| bytes[usize::from(at) % length] = byte);
    bytes
}
