//! The magic board's judges: any bytes are answered or refused, in whole lines.

#![no_main]

use twistable::{
    Error,
    board::{Board, Format, Solver},
    notation::Lines,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for &format in Format::ALL {
        let mut output = Vec::new();
        let outcome = Solver::default().judge(format, Lines::new(bytes), &mut output);
        assert!(matches!(outcome, Ok(()) | Err(Error::Input(_))));
        assert!(output.iter().all(|byte| b"0123456789-ABC \n".contains(byte)));
        assert!(output.is_empty() || output.ends_with(b"\n"));
    }
    if let Ok(board) = String::from_utf8_lossy(bytes).parse::<Board>() {
        assert_eq!(board.to_string().parse().ok(), Some(board));
    }
});
