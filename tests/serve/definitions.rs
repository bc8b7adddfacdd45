//! The named puzzles, and those that a request defines.

use std::fs;

use serde_json::{Value, json};
use twistable::any::Puzzle;

use crate::server::Server;

/// Five pieces in a ring. `Zv` is a rotation by its name, so the search leaves it out.
const RING: &str = "Name Ring\nSet P 5 1\nSolved\nP\n1 2 3 4 5\nEnd\n\
    Move A\nP\n2 3 4 5 1\nEnd\nMove B\nP\n2 1 3 4 5\nEnd\nMove Zv\nP\n5 4 3 2 1\nEnd\n";

#[track_caller]
fn answer(server: &Server, verb: &str, request: Value) -> Value {
    let reply = server.post(&format!("/api/{verb}"), request);
    assert_eq!(reply.status, 200, "{}", reply.body);
    reply.json()
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn every_name_is_checked_and_drawn() {
    let server = Server::start(&[]);
    for name in Puzzle::names().chain(["3x3x3"]) {
        let request =
            json!({ "puzzle": name, "position": "R U", "solution": "U' R'", "svg": true });
        let reply = answer(&server, "check", request);
        let puzzle = Puzzle::named(name).unwrap();
        assert_eq!(puzzle.position(text(&reply["position"])), puzzle.position("R U"), "{name}");
        assert!(text(&reply["svg"]).contains("<svg"), "{name}");
    }
}

#[test]
fn a_named_puzzle_and_a_definition_take_every_route() {
    let server = Server::start(&[]);
    for (field, source, puzzle, moves, undone) in [
        ("puzzle", "2x2x2", Puzzle::named("2x2x2"), "R U", "U' R'"),
        ("definition", RING, RING.parse(), "A B", "B A'"),
    ] {
        let ask = |verb, mut request: Value| {
            request[field] = source.into();
            answer(&server, verb, request)
        };
        assert_eq!(ask("solve", json!({ "position": moves }))["solution"], undone);
        assert_eq!(ask("find", json!({ "position": moves }))["found"][0]["solution"], undone);
        let padded = format!("{moves} {undone} {moves}");
        assert_eq!(ask("shorten", json!({ "moves": padded }))["solution"], moves);

        let (puzzle, scramble) = (puzzle.unwrap(), ask("scramble", json!({ "seed": 5 })));
        assert_eq!(puzzle.position(text(&scramble["scramble"])).unwrap(), puzzle.random(5.into()));
    }
}

#[test]
fn a_definition_is_solved_to_a_target_and_from_an_earlier_answer() {
    let server = Server::start(&[]);
    let request = json!({ "definition": RING, "position": "A B", "to": "A" });
    assert_eq!(answer(&server, "solve", request)["solution"], "B");
    let request = json!({ "definition": RING, "position": "A B", "improve": "B A2 A2" });
    assert_eq!(answer(&server, "solve", request)["solution"], "B A'");
}

#[test]
fn only_the_listed_moves_are_used() {
    let server = Server::start(&[]);
    let mut request = json!({ "definition": RING, "position": "B", "moves": "A" });
    let reply = server.post("/api/solve", &request);
    assert_eq!((reply.status, &reply.json()["impossible"]), (422, &json!(true)));
    request["faces"] = "A".into();
    server.post("/api/solve", request).assert_refused(400, "not both");
}

#[test]
fn every_search_says_when_a_move_is_left_out() {
    let server = Server::start(&[]);
    for (verb, field) in [
        ("solve", "position"),
        ("find", "position"),
        ("shorten", "moves"),
        ("scramble", "position"),
    ] {
        let reply = answer(&server, verb, json!({ "definition": RING, field: "A B" }));
        assert!(text(&reply["note"]).ends_with("unless `moves` lists them: Zv"), "{verb}");
    }
    let chosen = json!({ "definition": RING, "position": "A", "moves": "A,B" });
    assert_eq!(answer(&server, "solve", chosen).get("note"), None);
}

#[test]
fn a_request_reads_no_file_and_its_definition_leaves_none() {
    let folder = tempfile::tempdir().unwrap();
    let (file, tables) = (folder.path().join("ring.tws"), folder.path().join("tables"));
    fs::write(&file, RING).unwrap();
    let server = Server::start(&["--tables", tables.to_str().unwrap()]);
    let solve = |request| server.post("/api/solve", request);
    solve(json!({ "puzzle": file, "position": "A" })).assert_refused(400, "not a puzzle");
    solve(json!({ "definition": file, "position": "A" })).assert_refused(422, "definition, line 1");
    solve(json!({ "puzzle": "cube", "definition": RING })).assert_refused(400, "either");
    answer(&server, "solve", json!({ "definition": RING, "position": "A B" }));
    assert!(!tables.exists());
}

#[test]
fn the_timeout_holds_for_a_definition_s_tables_too() {
    let server = Server::start(&["--timeout", "50ms"]);
    let cube = Puzzle::named("4x4x4").unwrap().definition().unwrap();
    let request = json!({ "definition": cube.text(), "seed": 1 });
    server.post("/api/scramble", request).assert_refused(503, "--timeout");
}

#[test]
fn a_picture_has_a_limit_on_its_moves() {
    let server = Server::start(&[]);
    for (field, source, moves) in [("puzzle", "cube", "R U"), ("definition", RING, "A B")] {
        let check = |times: u32| {
            let solution = format!("({moves}){times}");
            let request = json!({ field: source, "position": moves, "solution": solution, "html": true, "svg": true });
            server.post("/api/check", request)
        };
        check(500_000).assert_refused(422, "limit of 10000");
        let largest = check(5000);
        assert!(largest.status == 200 && largest.body.len() < 10_000_000, "{}", largest.body.len());
    }
}

#[test]
fn a_seed_may_have_256_bits() {
    let (server, digits) = (Server::start(&[]), "0123456789abcdef".repeat(4));
    let mut request = json!({ "puzzle": "megaminx", "effort": "instant", "seed": digits });
    let (puzzle, reply) =
        (Puzzle::named("megaminx").unwrap(), answer(&server, "scramble", request.clone()));
    assert_eq!(
        puzzle.position(text(&reply["scramble"])).unwrap(),
        puzzle.random(digits.parse().unwrap())
    );
    request["seed"] = digits[1..].into();
    server.post("/api/scramble", request).assert_refused(400, "64 hexadecimal digits");
}

#[test]
fn an_events_scramble_comes_with_its_net() {
    let server = Server::start(&[]);
    let request = json!({ "event": "skewb", "seed": 5, "scheme": "U=#123456" });
    let reply = answer(&server, "scramble", request.clone());
    assert_eq!((&reply["turns"], &reply["seed"]), (&json!(11), &json!("5")));
    assert_eq!(text(&reply["svg"]).matches("#123456").count(), 5);
    assert_eq!(reply, answer(&server, "scramble", request));
    let unseeded = answer(&server, "scramble", json!({ "event": "minx" }));
    assert_eq!(text(&unseeded["seed"]).len(), 64);

    let refusals = [
        (json!({ "event": "clock" }), "dials and pins"),
        (json!({ "event": "222", "puzzle": "cube" }), "no option `puzzle`"),
        (json!({ "event": "222", "scheme": "U=\"><script>" }), "is no colour"),
    ];
    for (request, reason) in refusals {
        server.post("/api/scramble", request).assert_refused(400, reason);
    }
}
