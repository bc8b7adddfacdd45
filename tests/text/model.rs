//! A second model of both puzzles, as plain as can be: each sticker is a point in space, and a move
//! rotates the points beyond a plane. It shares no table and no numbering with the library.

use std::f64::consts::TAU;

type Point = [f64; 3];

fn dot(a: Point, b: Point) -> f64 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

fn add(a: Point, scale: f64, b: Point) -> Point {
    [0, 1, 2].map(|i| a[i] + scale * b[i])
}

/// Rodrigues' formula, clockwise as seen from the tip of the axis.
fn rotated(point: Point, axis: Point, angle: f64) -> Point {
    let cross = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| axis[i] * point[j] - axis[j] * point[i]);
    let in_plane = add(point.map(|x| x * angle.cos()), -angle.sin(), cross);
    add(in_plane, dot(axis, point) * (1.0 - angle.cos()), axis)
}

#[derive(Clone)]
pub struct Model {
    names: Vec<&'static str>,
    normals: Vec<Point>,
    order: i32,
    /// In the order of a sticker string: the face that a spot is on, then its piece's other faces.
    spots: Vec<Vec<usize>>,
    /// The face that each spot's sticker started on.
    colours: Vec<usize>,
}

impl Model {
    pub fn megaminx() -> Self {
        let (up, front) = ([0.0, 1.0, 0.0], [0.0, 0.2_f64.sqrt(), 0.8_f64.sqrt()]);
        let mut normals = vec![up];
        normals.extend((0..5).map(|step| rotated(front, up, TAU * f64::from(step) / 5.0)));
        normals.extend(normals.clone().into_iter().map(|normal| normal.map(|x| -x)));
        let names = "U F L BL BR R D B DR FR FL DL";
        Self::new(
            names,
            normals,
            "F U U U U U B BL BR F F L",
            &[
                None,
                Some(0),
                Some(1),
                Some(2),
                Some(3),
                Some(4),
                Some(5),
                Some(6),
                Some(7),
                Some(8),
                Some(9),
            ],
        )
    }

    pub fn cube() -> Self {
        let half = [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]];
        let normals = [half, half.map(|normal: Point| normal.map(|x| -x))].concat();
        let layout = [Some(7), Some(0), Some(1), Some(6), None, Some(2), Some(5), Some(4), Some(3)];
        Self::new("U R F D L B", normals, "B U U F U U", &layout)
    }

    /// A face's stickers count clockwise from the edge that it shares with its entry in `firsts`.
    fn new(names: &'static str, normals: Vec<Point>, firsts: &str, layout: &[Option<i32>]) -> Self {
        let (names, order) = (names.split(' ').collect(), layout.len() as i32 / 2);
        let mut model = Self { names, normals, order, spots: Vec::new(), colours: Vec::new() };
        for (face, first) in firsts.split(' ').enumerate() {
            for round in layout {
                let sides = round.iter().flat_map(|round| round / 2..=(round + 1) / 2);
                let others = sides.map(|side| model.carried(model.face(first), face, side));
                let spot = [face].into_iter().chain(others).collect();
                model.spots.push(spot);
                model.colours.push(face);
            }
        }
        model
    }

    fn face(&self, name: &str) -> usize {
        self.names.iter().position(|&known| known == name).expect(name)
    }

    /// Where turning about `axis` takes a face.
    fn carried(&self, face: usize, axis: usize, steps: i32) -> usize {
        let angle = TAU * f64::from(steps) / f64::from(self.order);
        let normal = rotated(self.normals[face], self.normals[axis], angle);
        self.normals.iter().position(|&other| dot(normal, other) > 0.99).unwrap()
    }

    /// The index in a sticker string of the spot on `faces[0]` of the piece that has these faces.
    fn index(&self, faces: &[usize]) -> usize {
        let is_it = |spot: &Vec<usize>| {
            spot[0] == faces[0]
                && spot.len() == faces.len()
                && spot.iter().all(|face| faces.contains(face))
        };
        self.spots.iter().position(is_it).unwrap()
    }

    /// The indices of a piece's stickers, as for `"U F R"`.
    pub fn piece(&self, names: &str) -> Vec<usize> {
        let faces: Vec<usize> = names.split(' ').map(|name| self.face(name)).collect();
        (0..faces.len())
            .map(|first| self.index(&[&faces[first..], &faces[..first]].concat()))
            .collect()
    }

    /// Turns the pieces for which `moves(on the axis's face, on its opposite)` holds.
    fn turn(&mut self, axis: usize, steps: i32, moves: fn(bool, bool) -> bool) {
        let faces = 0..self.names.len();
        let images: Vec<usize> =
            faces.clone().map(|face| self.carried(face, axis, steps)).collect();
        let opposite =
            faces.into_iter().find(|&face| dot(self.normals[face], self.normals[axis]) < -0.99);
        let before = self.colours.clone();
        for (spot, colour) in self.spots.iter().zip(before) {
            if moves(spot.contains(&axis), spot.contains(&opposite.unwrap())) {
                let index = self.index(&spot.iter().map(|&face| images[face]).collect::<Vec<_>>());
                self.colours[index] = colour;
            }
        }
    }

    /// Plays clean moves with spaces between.
    pub fn after(mut self, moves: &str) -> Self {
        for word in moves.split_whitespace() {
            let name = word.trim_end_matches(['2', '\'']);
            let steps =
                if word.contains('2') { 2 } else { 1 } * if word.contains('\'') { -1 } else { 1 };
            let (axis, steps, layer): (_, _, fn(bool, bool) -> bool) = match name {
                "R++" => ("DR", 2, |_, far| !far),
                "R--" => ("DR", -2, |_, far| !far),
                "D++" => ("D", 2, |_, far| !far),
                "D--" => ("D", -2, |_, far| !far),
                "M" => ("L", steps, |near, far| !near && !far),
                "E" => ("D", steps, |near, far| !near && !far),
                "S" => ("F", steps, |near, far| !near && !far),
                "x" => ("R", steps, |_, _| true),
                "y" => ("U", steps, |_, _| true),
                "z" => ("F", steps, |_, _| true),
                _ if name.ends_with('w') => (&name[..1], steps, |_, far| !far),
                _ => (name, steps, |near, _| near),
            };
            self.turn(self.face(axis), steps, layer);
        }
        self
    }

    /// Gives opposite faces one colour.
    pub fn six_colours(mut self) -> Self {
        self.colours.iter_mut().for_each(|colour| *colour %= 6);
        self
    }

    /// Moves the sticker at each index to the next, and the last to the first.
    pub fn cycled(mut self, indices: &[usize]) -> Self {
        indices.windows(2).rev().for_each(|pair| self.colours.swap(pair[0], pair[1]));
        self
    }

    /// Exchanges two pieces, whose faces are named in the same direction.
    pub fn swapped(self, one: &str, other: &str) -> Self {
        let pairs = self.piece(one).into_iter().zip(self.piece(other));
        pairs.fold(self, |model, (a, b)| model.cycled(&[a, b]))
    }

    pub fn is_solved(&self) -> bool {
        let faces = self.colours.chunks(self.colours.len() / self.names.len());
        faces.into_iter().all(|face| face.iter().all(|&colour| colour == face[0]))
    }

    /// The sticker string, with one of `symbols` for each colour.
    pub fn stickers(&self, symbols: &str) -> String {
        self.colours.iter().map(|&colour| symbols.chars().nth(colour).unwrap()).collect()
    }

    /// The contest's `.in` file.
    pub fn case(&self) -> String {
        let mut lines: Vec<Vec<usize>> = self
            .spots
            .iter()
            .zip(&self.colours)
            .map(|(spot, &colour)| [spot, &[colour][..]].concat())
            .collect();
        lines.retain(|line| line.len() > 2);
        lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
        let spell = |line: &Vec<usize>| {
            line.iter().map(|n| (n + 1).to_string()).collect::<Vec<_>>().join(",")
        };
        lines.iter().map(|line| spell(line) + "\n").collect()
    }

    /// Plays the contest's `rotations` file.
    pub fn after_rotations(mut self, rotations: &str) -> Self {
        for line in rotations.lines() {
            let (face, sign) = line.split_once(',').expect(line);
            let steps =
                ["-", "", "+"].iter().position(|&known| known == sign).expect(line) as i32 - 1;
            self.turn(face.parse::<usize>().unwrap() - 1, steps, |near, _| near);
        }
        self
    }

    /// The cube's sticker task.
    pub fn tracked(mut self, moves: &str) -> String {
        self.colours = (0..self.colours.len()).collect();
        let after = self.after(moves);
        let end =
            |start| after.names[after.colours.iter().position(|&from| from == start).unwrap() / 9];
        [24, 25, 26, 21, 22, 23, 18, 19, 20].map(end).concat()
    }
}

/// A WCA scramble, as its seven rows.
pub fn wca_rows(seed: u64) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let row = |_| {
        let mut sign = || if random.bool() { "++" } else { "--" };
        let pairs: String = (0..5).map(|_| format!("R{} D{} ", sign(), sign())).collect();
        format!("{pairs}{}", if pairs.ends_with("++ ") { "U" } else { "U'" })
    };
    (0..7).map(row).collect()
}

pub fn wca(seed: u64) -> String {
    wca_rows(seed).join(" ")
}
