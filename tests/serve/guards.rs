//! What other requests get. Every one of them goes to the test's own server.

use std::io::{Read, Write};

use crate::server::{Reply, Server};

const GOOD: &str = r#"{"puzzle": "board", "position": "AB"}"#;
const SOLVE: &str = "POST /api/solve";

#[test]
fn only_its_own_host_is_served() {
    let server = Server::start(&[]);
    for host in ["example.test", "127.0.0.1.example.test", "localhost:1@example.test", ""] {
        for route in [SOLVE, "GET /"] {
            server.send(route, &format!("Host: {host}\r\n"), "").assert_refused(403, "Host");
        }
    }
    server.send("GET /", "", "").assert_refused(403, "Host");
    let by_name = server.own_host().replace("127.0.0.1", "localhost");
    assert_eq!(server.send(SOLVE, &by_name, GOOD).status, 200);
}

#[test]
fn only_its_own_page_may_post() {
    let server = Server::start(&[]);
    let from = |origin: &str| {
        server.send(SOLVE, &format!("{}Origin: {origin}\r\n", server.own_host()), GOOD)
    };
    let own = format!("http://{}", server.host);
    for origin in ["http://example.test", "null", "http://127.0.0.1:1", &format!("{own}0")] {
        from(origin).assert_refused(403, "Origin");
    }
    assert_eq!(from(&own).status, 200);
    let page = server.get("/");
    assert!(
        page.head.contains("x-frame-options: deny") && page.body.contains("default-src 'none'")
    );
}

#[test]
fn bad_requests_are_told_why_in_json() {
    let server = Server::start(&[]);
    for (body, status, reason) in [
        ("", 400, "JSON"),
        ("7", 400, "an object"),
        (&"[".repeat(100_000), 400, "JSON"),
        (r#"{"position": "R"}"#, 400, "`puzzle`"),
        (r#"{"puzzle": "cube"}"#, 400, "`position`"),
        (r#"{"puzzle": "clock", "position": "R"}"#, 400, "choose from megaminx, cube"),
        (r#"{"puzzle": "cube", "position": "R", "efort": "best"}"#, 400, "`efort`"),
        (r#"{"puzzle": "cube", "position": "R", "effort": "most"}"#, 400, "instant, fast"),
        (r#"{"puzzle": "megaminx", "position": "R", "colors": 7}"#, 400, "6 or 12"),
        (r#"{"puzzle": "cube", "position": "R Q"}"#, 422, "column 3"),
        (r#"{"puzzle": "board", "position": "11345678"}"#, 422, "column 2"),
    ] {
        server.post("/api/solve", body).assert_refused(status, reason);
    }
    server.get("/api/solve").assert_refused(405, "method");
    server.get("/Cargo.toml").assert_refused(404, "/Cargo.toml");
}

#[test]
fn a_body_is_capped_whether_or_not_it_declares_its_size() {
    let server = Server::start(&[]);
    let padded = |length: usize| GOOD.to_owned() + &" ".repeat(length - GOOD.len());
    assert_eq!(server.post("/api/solve", padded(1 << 20)).status, 200);
    server.post("/api/solve", padded((1 << 20) + 1)).assert_refused(413, "limit");

    let mut chunked = server.begin(SOLVE, &(server.own_host() + "Transfer-Encoding: chunked\r\n"));
    write!(chunked, "800000\r\n{}\r\n0\r\n\r\n", padded(0x80_0000)).unwrap();
    Reply::read(chunked).assert_refused(413, "limit");

    let declared = server.begin(SOLVE, &(server.own_host() + "Content-Length: 99999999999\r\n"));
    Reply::read(declared).assert_refused(413, "limit");
}

#[test]
fn a_body_that_never_comes_is_given_up() {
    let server = Server::start(&["--timeout", "200ms"]);
    let silent = server.begin(SOLVE, &(server.own_host() + "Content-Length: 10\r\n"));
    Reply::read(silent).assert_refused(408, "in time");
}

#[test]
fn requests_beyond_the_cap_are_turned_away_until_one_ends() {
    let server = Server::start(&["--timeout", "300"]);
    let headers =
        format!("{}Expect: 100-continue\r\nContent-Length: {}\r\n", server.own_host(), GOOD.len());
    // The server says to continue only once it has taken a request on.
    let taken_on = |_| {
        let (mut socket, mut said) = (server.begin(SOLVE, &headers), [0; 25]);
        socket.read_exact(&mut said).unwrap();
        assert_eq!(&said, b"HTTP/1.1 100 Continue\r\n\r\n");
        socket
    };
    let mut under_way: Vec<_> = (0..64).map(taken_on).collect();
    Reply::read(server.begin(SOLVE, &headers)).assert_refused(503, "try again");
    assert_eq!(server.get("/").status, 200);

    let mut last = under_way.pop().unwrap();
    last.write_all(GOOD.as_bytes()).unwrap();
    assert_eq!(Reply::read(last).json()["solution"], "AB");
    assert_eq!(server.post("/api/solve", GOOD).status, 200);
}
