//! Looks through a file for the notation that it is written in, before any of it is solved.

use std::io::Read;

use twistable::{Result, any::Puzzle, notation::Lines};

use super::Input;

/// Takes that of the first position to give one away. A stream cannot be read ahead, and gives none.
pub fn detect_notation(puzzle: &mut Puzzle, input: &Input) -> Result<()> {
    if !puzzle.may_detect() || input.preview(may_name_faces)? != Some(true) {
        return Ok(());
    }
    input.preview(|reader| {
        let mut entries = puzzle.entries(Lines::new(reader), input.column.as_deref());
        while puzzle.may_detect()
            && let Some(entry) = entries.next_entry()
        {
            if let Ok(entry) = entry {
                puzzle.detect(&entry.text);
            }
        }
    })?;
    Ok(())
}

/// Every name that tells has an `F` or a `B`. A file of WCA scrambles is ruled out at the speed of
/// reading, which matters because no other thread can start until then.
fn may_name_faces(reader: &mut (dyn Read + Send)) -> bool {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(count @ 1..) = reader.read(&mut buffer) {
        if memchr::memchr3(b'F', b'B', 0, &buffer[..count]).is_some() {
            return true;
        }
    }
    false
}
