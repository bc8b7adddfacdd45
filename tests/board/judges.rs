use crate::{Rule, USUAL, all_answers, run};

fn judge(format: &str, input: impl Into<Vec<u8>>) -> String {
    let (status, output, errors) = run(&["judge", "--format", format], input);
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}

#[test]
fn the_published_samples_are_answered() {
    let sicily = "4\n5 8 7 6\n4 1 2 3\n3\n8 7 6 5\n1 2 3 4\n-1\n";
    assert_eq!(run(&["judge"], sicily).1, "2 AB\n1 A\n");
    assert_eq!(judge("usaco", "2 6 8 4 5 7 3 1\n"), "7\nBCABCCB\n");
    assert_eq!(judge("usaco", "4 3 1 2 5 6 7 8\n"), "22\nABBBCABBBCBBBCBCABCBBB\n");
    assert_eq!(judge("ioi", "2 6 8 4 5 7 3 1\n"), "7\nB\nC\nA\nB\nC\nC\nB\n");
    assert_eq!(judge("hdu", "12345678\n17245368\n12345678\n82754631\n"), "C\nAC\n");
    assert_eq!(judge("sicily1515", "1 3412 7856\n1 2341 6785\n1 1374 5268\n"), "1 A\n1 B\n1 C\n");
}

#[test]
fn the_start_and_the_limit_are_answered_as_each_judge_expects() {
    assert_eq!(judge("sicily", "0 1234 8765\n1 5876 4123\n2 5876 4123\n"), "0\n-1\n2 AB\n");
    assert_eq!(judge("sicily", format!("{} 5876 4123", "9".repeat(40))), "2 AB\n");
    assert_eq!(judge("usaco", "1 2 3 4 5 6 7 8"), "0\n\n");
    assert_eq!(judge("ioi", "1 2 3 4 5 6 7 8"), "0\n");
    assert_eq!(judge("hdu", "82754631 82754631\n17245368 12345678\n"), "\nACA\n");
}

#[test]
fn both_sicily_tasks_are_answered_for_every_board() {
    let other: [Rule; 3] = [
        |[a, b, c, d, e, f, g, h]| [c, d, a, b, g, h, e, f],
        |[a, b, c, d, e, f, g, h]| [b, c, d, a, f, g, h, e],
        |[a, b, c, d, e, f, g, h]| [a, c, g, d, e, b, f, h],
    ];
    for (format, start, rules) in [("sicily", "12348765", USUAL), ("sicily1515", "12345678", other)]
    {
        let answers = all_answers(start, rules);
        assert_eq!(answers.len(), 40_320);
        let case = |(board, _): &(String, _)| format!("20\n{}\n{}\n", &board[..4], &board[4..]);
        let answer = |(_, path): &(_, String)| match path.len() {
            0 => "0\n".to_owned(),
            21.. => "-1\n".to_owned(),
            length => format!("{length} {path}\n"),
        };
        let output = judge(format, String::from_iter(answers.iter().map(case)));
        assert!(output == String::from_iter(answers.iter().map(answer)), "{format}");
    }
}

#[test]
fn every_ordinary_form_gives_the_same_answer() {
    let forms = [
        "4\n5876\n4123\n-1\n",
        "4\n5,8,7,6\n4,1,2,3\n-1",
        "4 5 8 7 6 4 1 2 3 -1",
        "4 / 5 8 7 6 / 4 1 2 3 / −1",
        "4\n5 8 7 6\n4 1 2 3",
        "4\n5\n8\n7\n6\n4\n1\n2\n3\n-1\n",
        "\u{FEFF}4\r\n\r\n5\t8\t7\t6 # top\r\n4\u{A0}1 2 3  \r\n-1\r\n",
        "// a case\r4\r58764123\r-1\rwhat follows the end is not read",
    ];
    for form in forms {
        assert_eq!(judge("sicily", form), "2 AB\n", "{form:?}");
    }
    let utf16 = "\u{FEFF}4\r\n5876\r\n4123\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(judge("sicily", Vec::from_iter(utf16)), "2 AB\n");
    assert_eq!(judge("sicily", ""), "");
}

#[test]
fn a_bad_case_is_named_and_earlier_answers_stand() {
    let refusals = [
        ("4\n5876\n4125\n-1\n", "line 4, column 4: case 2: tile 5 appears twice"),
        ("4\n5 8 7 9\n", "line 3, column 7: case 2: there is no tile 9"),
        ("4\n5876\n", "line 3: case 2: the board is cut short: it has 4"),
        ("4\n", "line 2: case 2: the board is cut short: it has 0"),
        ("4\n5876\n-1\n", "line 4, column 1: case 2: the board is cut short"),
        ("4\n5 8 7 6\n4 1 2\n3\n8765\n1234\n", "case 2: the board is cut short: it has 7"),
        ("4\n5876\n41234\n", "case 2: the board ends here"),
        ("-2\n", "case 2: this is not a limit"),
        ("Sample input\n", "line 2, column 1: case 2: this is not a limit"),
    ];
    for (rest, cause) in refusals {
        let (status, output, errors) = run(&["judge"], format!("3 8765 1234\n{rest}"));
        assert_eq!((status, output.as_str()), (1, "1 A\n"), "{rest:?}");
        assert!(errors.contains(cause), "{errors}");
    }
    let (status, output, errors) = run(&["judge", "--format", "hdu"], "12345678 17245368 12345678");
    assert_eq!((status, output.as_str()), (1, "C\n"));
    assert!(errors.contains("case 2"), "{errors}");
}
