//! Tries every sequence as text, and judges each by its stickers alone.

use std::collections::BTreeSet;

use twistable::{
    Metric, Options, Position, Puzzle,
    cube::Cube,
    find::{Limits, Rules},
    megaminx::Megaminx,
};

use crate::{find, small, texts};

const CROSS: &str = "????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?";
const ORIENTED: &str = "UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB";

struct Plain {
    setup: &'static str,
    /// Each move, with its cost.
    moves: Vec<(String, u32)>,
    /// Any of these.
    stickers: Vec<String>,
    most: u32,
    /// What may be turned for nothing at both ends.
    free: &'static [&'static str],
}

fn face(word: &str) -> &str {
    word.trim_end_matches(['2', '\''])
}

impl Plain {
    fn new<P: Puzzle>(setup: &'static str, faces: &str, most: u32) -> Self {
        let amounts: &[&str] =
            if P::NAME == "cube" { &["", "2", "'"] } else { &["", "2", "2'", "'"] };
        let turns = |face| amounts.iter().map(move |amount| (format!("{face}{amount}"), 1));
        let stickers = vec![Position::<P>::solved().to_string()];
        Self {
            setup,
            moves: faces.split(',').flat_map(turns).collect(),
            stickers,
            most,
            free: &[""],
        }
    }

    fn costs(mut self, cost: impl Fn(&str) -> u32) -> Self {
        self.moves.iter_mut().for_each(|(word, own)| *own = cost(word));
        self.moves.retain(|&(_, cost)| cost > 0);
        self
    }

    fn to(self, stickers: &str) -> Self {
        Self { stickers: stickers.split('|').map(String::from).collect(), ..self }
    }

    fn is_solved_by<P: Puzzle>(&self, moves: &str) -> bool {
        let reached = format!("{} {moves}", self.setup).parse::<Position<P>>().unwrap().to_string();
        // A digit is either colour of an axis.
        let fits = |(is, wanted): (char, char)| match wanted.to_digit(10) {
            Some(axis) => ["UD", "RL", "FB"][axis as usize].contains(is),
            None => wanted == '?' || is == wanted,
        };
        self.stickers.iter().any(|wanted| reached.chars().zip(wanted.chars()).all(fits))
    }

    /// Checks that the finder gives just these sequences, with large tables and with tiny ones.
    fn check<P: Puzzle>(&self, rules: &Rules<P>, metric: Metric) -> usize {
        let faces = BTreeSet::from_iter(self.moves.iter().map(|(word, _)| face(word)).chain(["U"]));
        let pairs = faces.iter().flat_map(|&a| faces.iter().map(move |&b| (a, b)));
        // With centres that move, only a commutator that changes no later turn is the identity.
        let after = |text: String| text.parse::<Position<P>>().unwrap();
        let commutes = |&(a, b): &(&str, &str)| {
            a != b && after(format!("[{a}, {b}] R U")) == after("R U".into())
        };
        let commuting: Commuting = pairs.filter(commutes).collect();

        let (mut expected, mut open) = (BTreeSet::new(), vec![(Vec::new(), 0)]);
        while let Some((words, cost)) = open.pop() {
            let text = words.join(" ");
            let has_free_end = self.free.len() > 1
                && (reaches("U", words.iter(), &commuting)
                    || reaches("U", words.iter().rev(), &commuting));
            let is_goal = |before: &str, text: &str| {
                self.free
                    .iter()
                    .any(|after| self.is_solved_by::<P>(&format!("{before} {text} {after}")))
            };
            let ends_there = |before: &&str| {
                is_goal(before, &text)
                    && !beginnings(&words, &commuting).iter().any(|it| is_goal(before, it))
            };
            if !has_free_end && self.free.iter().any(ends_there) {
                expected.insert((cost, sorted(&words, &commuting)));
            }
            for (word, more) in self.moves.iter().filter(|(_, more)| cost + more <= self.most) {
                if !reaches(face(word), words.iter().rev(), &commuting) {
                    open.push(([&words[..], &[&word[..]]].concat(), cost + more));
                }
            }
        }

        let limits = Limits::default().max_length(self.most);
        let found = find(small().metric(metric), rules, self.setup, &limits);
        assert!(found.is_sorted_by_key(|each| each.cost()));
        let mut spelled = Vec::new();
        for each in &found {
            let text = each.to_string();
            assert!(self.is_solved_by::<P>(&text), "{text}");
            let mut words = Vec::from_iter(text.split_whitespace());
            if self.free.len() > 1 {
                words.pop_if(|word| face(word) == "U");
                words.drain(..usize::from(words.first().is_some_and(|word| face(word) == "U")));
            }
            assert_eq!(each.turns() as usize, words.len());
            spelled.push((each.cost(), sorted(&words, &commuting)));
        }
        spelled.sort();
        assert_eq!(spelled, Vec::from_iter(expected));
        for bytes in [0, 45_000] {
            let tiny = Options::default().tables_in_memory().table_size(bytes).metric(metric);
            assert_eq!(texts(&find(tiny, rules, self.setup, &limits)), texts(&found));
        }
        found.len()
    }
}

type Commuting<'a> = BTreeSet<(&'a str, &'a str)>;

/// Whether a turn of this face is first, or has only commuting turns before it.
fn reaches<'a>(
    wanted: &str,
    mut words: impl Iterator<Item = &'a &'a str>,
    commuting: &Commuting,
) -> bool {
    words
        .find(|word| !commuting.contains(&(wanted, face(word))))
        .is_some_and(|word| face(word) == wanted)
}

/// What can be played of some moves before their end, in any order of those that commute. The start counts
/// only if one move follows it.
fn beginnings(words: &[&str], commuting: &Commuting) -> Vec<String> {
    let has = |subset: u32, at: usize| subset >> at & 1 == 1;
    let is_beginning = |&subset: &u32| {
        let may_pass =
            |later, at: usize| commuting.contains(&(face(words[later]), face(words[at])));
        let mut taken = (0..words.len()).filter(|&later| has(subset, later));
        taken.all(|later| (0..later).all(|at| has(subset, at) || may_pass(later, at)))
    };
    let text = |subset| {
        Vec::from_iter((0..words.len()).filter(|&at| has(subset, at)).map(|at| words[at])).join(" ")
    };
    (u32::from(words.len() > 1)..(1 << words.len()) - 1).filter(is_beginning).map(text).collect()
}

/// The first spelling in the dictionary.
fn sorted(words: &[&str], commuting: &Commuting) -> Vec<String> {
    let (mut left, mut sorted) = (words.to_vec(), Vec::new());
    while let Some(first) = (0..left.len())
        .filter(|&at| {
            left[..at].iter().all(|word| commuting.contains(&(face(word), face(left[at]))))
        })
        .min_by_key(|&at| left[at])
    {
        sorted.push(left.remove(first).to_string());
    }
    sorted
}

fn rules<P: Puzzle>(moves: &str, goal: &str) -> Rules<P> {
    Rules::default().moves(moves).goal(goal.parse().unwrap())
}

#[test]
fn commuting_moves_count_once_and_idle_turns_are_kept() {
    let plain = Plain::new::<Cube>("R F D", "U,D,R,F", 5).to(CROSS);
    assert!(plain.check::<Cube>(&rules("U,D,R,F", "cross"), Metric::Turn) > 50);
    // Of these faces, R and DL each commute with two that do not commute with each other.
    let star: String = (Position::<Megaminx>::solved().to_string().chars().enumerate())
        .map(|(at, colour)| {
            if at % 11 == 0 || [1, 3, 5, 7, 9, 12, 23, 34, 45, 56].contains(&at) {
                colour
            } else {
                '?'
            }
        })
        .collect();
    let plain = Plain::new::<Megaminx>("L R2", "R,L,FL,DL,FR", 4).to(&star);
    assert!(plain.check::<Megaminx>(&rules("R,L,FL,DL,FR", "star:U"), Metric::Turn) > 50);
}

#[test]
fn symmetric_moves_lose_no_solution() {
    assert!(
        Plain::new::<Cube>("R2 U2 R2 U2 R2 U2", "R,U,F", 7)
            .check::<Cube>(&rules("RUF", "solved"), Metric::Turn)
            > 1
    );
    let plain = Plain::new::<Cube>("R2 U2 R2 U2 R2", "R,U,F", 7).to(ORIENTED);
    assert!(plain.check::<Cube>(&rules("R,U,F", ORIENTED), Metric::Turn) > 3);
}

#[test]
fn costs_may_be_uneven_and_dearer_than_two_moves() {
    let cost = |word: &str| match word {
        "R2" => 4,
        "U'" | "F" | "F2" | "F'" => 2,
        _ => 1,
    };
    let plain = Plain::new::<Cube>("R2 F", "R,U,F", 9).to(CROSS).costs(cost);
    assert!(plain.check::<Cube>(&rules("R,U,F", CROSS).costs("R2=4,F=2,U'=2"), Metric::Turn) > 20);
    let steps = |word: &str| 1 + u32::from(word.contains('2'));
    let plain = Plain::new::<Cube>("R2 F", "R,U,F", 7).to(CROSS).costs(steps);
    assert!(plain.check::<Cube>(&rules("R,U,F", CROSS), Metric::Step) > 20);
}

#[test]
fn single_moves_are_the_only_ones_turned() {
    let is_listed = |word: &str| u32::from(word.starts_with(['U', 'D']) || word.ends_with('2'));
    let plain = Plain::new::<Cube>("R2 U2 R2 U2 R2 U2 D", "U,D,R,L", 7).costs(is_listed);
    assert!(plain.check::<Cube>(&rules("U,D,R2,L2", "solved"), Metric::Turn) > 1);
    let repeated = find::<Cube>(small(), &rules("R',U2", "solved"), "R2 U2 R'", &Limits::default());
    assert_eq!((repeated[0].to_string(), repeated[0].cost()), ("R' R' R' U2 R' R'".into(), 6));
}

#[test]
fn slices_and_wide_moves_end_however_the_cube_is_held() {
    assert!(
        Plain::new::<Cube>("M U2 r", "M,U,r,R", 5)
            .check::<Cube>(&rules("M,U,r,R", "solved"), Metric::Turn)
            > 1
    );
    let plain = Plain::new::<Cube>("R F", "S,E,f,R", 4).to(CROSS);
    assert!(plain.check::<Cube>(&rules("S,E,Fw,R", "cross"), Metric::Turn) > 3);
}

#[test]
fn free_turns_are_printed_but_not_counted() {
    let free = &["", "U", "U2", "U'"];
    let plain = Plain { free, ..Plain::new::<Cube>("U R2 U2 D R2 U'", "R,U,D", 5) };
    assert!(plain.check::<Cube>(&rules("R,U,D", "solved").auf(true), Metric::Turn) > 0);
    let plain = Plain { free, ..Plain::new::<Cube>("R U R' U", "R,U,D", 5).to(CROSS) };
    assert!(plain.check::<Cube>(&rules("R,U,D", "cross").auf(true), Metric::Turn) > 5);
}

#[test]
fn a_lone_sticker_takes_any_piece_of_its_colour() {
    let loose = "?F??U??U?????R???R????F????????D????????L????????B????";
    let plain = Plain::new::<Cube>("R U F", "R,U,F", 6).to(loose);
    assert!(plain.check::<Cube>(&rules("R,U,F", loose), Metric::Turn) > 50);
    // So many solutions that a search must hand them over in parts. All but one pass through the goal.
    let anything = "?".repeat(54);
    let plain = Plain::new::<Cube>("R", "R,U,F", 6).to(&anything);
    assert_eq!(plain.check::<Cube>(&rules("R,U,F", &anything), Metric::Turn), 1);
}

/// The faces of each sticker's piece, with its own first.
fn pieces() -> Vec<String> {
    let solved = Position::<Cube>::solved().to_string();
    let mut pieces = Vec::from_iter(solved.chars().map(String::from));
    // The ring round a face is what a half turn of it changes.
    for face in "URFDLB".chars() {
        let turned = format!("{face}2").parse::<Position<Cube>>().unwrap().to_string();
        for (at, _) in solved.chars().zip(turned.chars()).enumerate().filter(|(_, (a, b))| a != b) {
            pieces[at].push(face);
        }
    }
    pieces
}

/// Stickers with `?` for those of the pieces that are not chosen.
fn mask(is_chosen: impl Fn(&str) -> bool) -> String {
    pieces().iter().map(|piece| if is_chosen(piece) { &piece[..1] } else { "?" }).collect()
}

#[test]
fn any_of_several_places_is_reached_once_and_not_passed() {
    let cross = |face| mask(|piece| piece.len() == 2 && piece.contains(face));
    let plain = Plain::new::<Cube>("R U' F2 L", "U,R,F,D,L,B", 4);
    let plain = plain.to(&Vec::from_iter("URFDLB".chars().map(cross)).join("|"));
    assert!(plain.check::<Cube>(&rules("U,R,F,D,L,B", "cross:any"), Metric::Turn) > 5);

    let block = |corner: &str| mask(|piece| piece.chars().all(|face| corner.contains(face)));
    let blocks = ["URF", "UFL", "ULB", "UBR", "DRF", "DFL", "DLB", "DBR"].map(block).join("|");
    let plain = Plain::new::<Cube>("R U' F2 L D", "U,R,F,D,L", 4).to(&blocks);
    assert!(plain.check::<Cube>(&rules("U,R,F,D,L", "block:2x2x2"), Metric::Turn) > 5);
}

#[test]
fn a_domino_reduction_is_what_its_stickers_say() {
    let reduced = |[axis, side]: [usize; 2]| -> String {
        let is_on = |face: char, axis: usize| ["UD", "RL", "FB"][axis].contains(face);
        let wanted = |piece: &String| match piece.chars().next().unwrap() {
            own if is_on(own, axis) => axis.to_string(),
            own if is_on(own, side) && !piece.chars().any(|it| is_on(it, axis)) => side.to_string(),
            _ => "?".into(),
        };
        pieces().iter().map(wanted).collect()
    };
    let any_axis = [[0, 2], [1, 2], [2, 0]].map(reduced).join("|");
    let plain = Plain::new::<Cube>("U2 R2 F R U2", "U,R,F,D,L,B", 4).to(&any_axis);
    assert!(plain.check::<Cube>(&rules("U,R,F,D,L,B", "dr"), Metric::Turn) > 3);
}
