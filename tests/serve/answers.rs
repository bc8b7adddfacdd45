//! What well-formed requests get.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use twistable::{cube, megaminx};

use crate::server::Server;

const SCRAMBLE: &str = "R++ D-- R-- D++ U' BL2 F";

#[test]
fn an_answer_is_the_object_that_the_command_line_prints() {
    let server = Server::start(&[]);
    for (puzzle, position, flags) in [
        ("megaminx", SCRAMBLE, &["--effort", "instant"][..]),
        ("megaminx", "DBR2 DL U' R", &["--effort", "instant"]),
        ("cube", "R U F2 M x D'", &["--effort", "instant"]),
        ("board", "26841375", &[]),
    ] {
        let request = json!({ "puzzle": puzzle, "position": position, "effort": "instant" });
        let mut served = server.post("/api/solve", request).json();
        let mut command = cargo_bin_cmd!("twistable");
        let output = command.args([puzzle, "solve", position, "--json"]).args(flags).unwrap();
        let mut printed: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(served["micros"].take().is_u64() && printed["micros"].take().is_u64());
        assert_eq!(served, printed);
    }
}

#[test]
fn a_scramble_of_100_000_moves_is_solved_with_six_colours() {
    let scramble = "BL2' FR2' U2' DR2' R2' ".repeat(20_000);
    let request =
        json!({ "puzzle": "megaminx", "position": scramble, "effort": "instant", "colors": 6 });
    let answer = Server::start(&[]).post("/api/solve", request).json();
    let solution = answer["solution"].as_str().unwrap().parse().unwrap();
    let position = scramble.parse::<megaminx::Position>().unwrap().with_six_colors();
    assert!(!position.is_solved() && position.after(&solution).is_solved());
}

#[test]
fn an_impossible_piece_is_refused_with_its_stickers() {
    let mut facelets = cube::Position::solved().to_string().into_bytes();
    facelets.swap(7, 19);
    let request = json!({ "puzzle": "cube", "position": String::from_utf8(facelets).unwrap() });
    let server = Server::start(&[]);
    for route in ["/api/solve", "/api/check"] {
        let reply = server.post(route, &request);
        reply.assert_refused(422, "flipped");
        assert_eq!(reply.json()["stickers"], json!([7, 19]));
    }
}

#[test]
fn a_doubtful_scramble_gets_a_note_that_names_the_field() {
    let server = Server::start(&[]);
    let rows = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U\n".repeat(5);
    for (position, words) in
        [("DR U", "choose `notation` cstimer"), (&rows, "5 of the usual 7 rows")]
    {
        let request = json!({ "puzzle": "megaminx", "position": position, "effort": "instant" });
        let reply = server.post("/api/solve", request).json();
        assert!(reply["note"].as_str().unwrap().contains(words), "{reply}");
    }
}

#[test]
fn a_bad_move_is_refused_with_its_place() {
    let request = json!({ "puzzle": "cube", "position": "R U\nF’ Q" });
    let reply = Server::start(&[]).post("/api/check", request);
    assert_eq!(reply.json()["place"], json!({ "line": 2, "column": 4 }));
}

#[test]
fn random_scrambles_are_positions_and_differ() {
    let server = Server::start(&[]);
    let scramble = || {
        let request = json!({ "puzzle": "megaminx", "effort": "instant" });
        let answer = server.post("/api/scramble", request).json();
        answer["scramble"].as_str().unwrap().parse::<megaminx::Position>().unwrap()
    };
    assert_ne!(scramble(), scramble());
}

#[test]
fn a_table_folder_that_cannot_be_made_is_the_servers_fault() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let server = Server::start(&["--tables", file.path().to_str().unwrap()]);
    let reply = server.post("/api/solve", json!({ "puzzle": "megaminx", "position": SCRAMBLE }));
    reply.assert_refused(500, file.path().to_str().unwrap());
    assert_eq!(server.get("/api/progress").json(), Value::Null);
}

#[test]
fn a_port_in_use_is_named_with_the_remedy() {
    let server = Server::start(&[]);
    let (_, port) = server.host.split_once(':').unwrap();
    let failed = cargo_bin_cmd!("twistable").args(["serve", "--port", port]).assert().code(3);
    let message = String::from_utf8_lossy(&failed.get_output().stderr);
    assert!(message.contains(&server.host) && message.contains("--port"), "{message}");
}

#[test]
fn algorithms_are_those_that_the_command_line_finds() {
    let (case, size) = ("R U2 R' U' R U' R'", ["--table-size", "32M"]);
    let request = json!({ "puzzle": "megaminx", "position": case, "moves": "R,U", "slack": 6 });
    let served = Server::start(&[]).post("/api/find", request).json();
    let found = served["found"].as_array().unwrap();
    let mut command = cargo_bin_cmd!("twistable");
    command.args(["megaminx", "find", case, "--moves", "R,U", "--slack", "6"]).args(size);
    let printed = String::from_utf8(command.unwrap().stdout).unwrap();
    assert!(found.len() > 1 && served.get("cut_short").is_none());
    assert!(found.iter().map(|each| each["solution"].as_str().unwrap()).eq(printed.lines()));
}

#[test]
fn a_search_for_algorithms_gives_what_it_has_when_the_time_is_up() {
    let server = Server::start(&["--timeout", "1", "--tables-in-memory"]);
    let request = json!({ "puzzle": "megaminx", "position": "R U", "slack": 30 });
    let served = server.post("/api/find", request).json();
    assert_eq!(served["found"][0]["solution"], "U' R'");
    assert_eq!(served["cut_short"], true);
}

#[test]
fn a_robot_chooses_its_faces_and_time_and_gets_the_pairs() {
    let server = Server::start(&[]);
    let mut facelets = "B R L' U2".parse::<cube::Position>().unwrap().to_string();
    facelets.replace_range(..1, "?");
    let mut request = json!({ "puzzle": "cube", "position": facelets, "effort": "instant", "metric": "axial-step" });
    let answer = server.post("/api/solve", &request).json();
    assert_eq!(
        (&answer["groups"], &answer["length"]),
        (&json!([["U2"], ["R'", "L"], ["B'"]]), &json!(4))
    );
    assert!(answer["note"].as_str().unwrap().contains('?'));

    request["faces"] = "URFDL".into();
    request["time"] = json!(0.02);
    let answer = server.post("/api/solve", &request).json();
    assert!(!answer["solution"].as_str().unwrap().contains('B'));
    for (field, value, cause) in
        [("time", json!(-1), "above zero"), ("faces", json!("UQ"), "faces")]
    {
        let mut request = request.clone();
        request[field] = value;
        server.post("/api/solve", &request).assert_refused(400, cause);
    }
}
