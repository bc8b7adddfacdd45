//! The data of each named puzzle.
//!
//! The position that a decimal seed gives depends on a definition's pieces and on the order of its moves,
//! so those must never change.

use super::{Family, Named, numberings};
use crate::{
    geometry::{Axes, CUBE, Cuts, DODECAHEDRON, OCTAHEDRON, TETRAHEDRON},
    notation::definition::{Axis, Geometry},
};

/// The defaults, which each puzzle fills in.
const PLAIN: Geometry = Geometry { axes: &[], has_tips: false, synonyms: &[], pivots: &[] };

/// The rotations of the whole puzzle about one corner and one edge. See [`Geometry::pivots`].
const CUBE_PIVOTS: &[(&[&str], &str)] = &[(&["U", "R", "F"], "x y"), (&["U", "F"], "x y2")];
const MINX_PIVOTS: &[(&[&str], &str)] = &[(&["U", "R", "F"], "Uv Fv"), (&["U", "F"], "Uv2 Lv")];

pub static NAMED: [Named; 10] = [
    Named {
        name: "2x2x2",
        file: Some(include_str!("../../../definitions/2x2x2.tws")),
        cuts: Cuts::of_faces(&CUBE, &[0.0]),
        moves: "U,R,F",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "y"]),
                Axis(["R", "L"], &["R", "x"]),
                Axis(["F", "B"], &["F", "z"]),
            ],
            ..PLAIN
        },
        numbering: numberings::CUBE_2,
        family: Family::Other,
        plans: &[],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "pyraminx",
        file: Some(include_str!("../../../definitions/pyraminx.tws")),
        cuts: Cuts {
            axes: Axes::Corners(&[("U", "F L R"), ("L", "F L D"), ("R", "F R D"), ("B", "L R D")]),
            ..Cuts::of_faces(&TETRAHEDRON, &[5.0 / 3.0, 1.0 / 3.0])
        },
        moves: "U,L,R,B,u,l,r,b",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["u", "U", "Uv"]),
                Axis(["L", "BR"], &["l", "L", "Lv"]),
                Axis(["R", "BL"], &["r", "R", "Rv"]),
                Axis(["B", "F"], &["b", "B", "Bv"]),
            ],
            has_tips: true,
            ..PLAIN
        },
        numbering: numberings::PYRAMINX,
        family: Family::Other,
        plans: &[],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "skewb",
        file: Some(include_str!("../../../definitions/skewb.tws")),
        cuts: Cuts {
            axes: Axes::Corners(&[
                ("R", "D R B"),
                ("U", "U L B"),
                ("L", "D L F"),
                ("B", "D B L"),
                ("F", "U R F"),
                ("D", "D F R"),
                ("UL", "U F L"),
                ("UR", "U B R"),
            ]),
            ..Cuts::of_faces(&CUBE, &[0.0])
        },
        moves: "R,U,L,B",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "U D'"]),
                Axis(["L", "UR"], &["L", "L UR'"]),
                Axis(["R", "UL"], &["R", "R UL'"]),
                Axis(["B", "F"], &["B", "B F'"]),
            ],
            ..PLAIN
        },
        numbering: numberings::SKEWB,
        family: Family::Other,
        plans: &[],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "kilominx",
        file: Some(include_str!("../../../definitions/kilominx.tws")),
        cuts: Cuts { has_only_corners: true, ..Cuts::of_faces(&DODECAHEDRON, &[0.618, -0.618]) },
        moves: "U,F,L,BL,BR,R,D,B,DR,FR,FL,DL",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "Uv D", "Uv"]),
                Axis(["F", "B"], &["F", "Fv B", "Fv"]),
                Axis(["L", "DR"], &["L", "Lv DR", "Lv"]),
                Axis(["BL", "FR"], &["BL", "BLv FR", "BLv"]),
                Axis(["BR", "FL"], &["BR", "BRv FL", "BRv"]),
                Axis(["R", "DL"], &["R", "Rv DL", "Rv"]),
            ],
            pivots: MINX_PIVOTS,
            ..PLAIN
        },
        numbering: numberings::KILOMINX,
        family: Family::Minx,
        plans: &[include_str!("../../../definitions/plans/kilominx-4M.plan")],
        plans_up_to: 4_000_000,
    },
    Named {
        name: "fto",
        file: Some(include_str!("../../../definitions/fto.tws")),
        cuts: Cuts::of_faces(&OCTAHEDRON, &[1.0 / 3.0, -1.0 / 3.0]),
        moves: "U,F,R,L,D,B,BL,BR",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "Uv D", "Uv"]),
                Axis(["F", "B"], &["F", "Fv B", "Fv"]),
                Axis(["R", "BL"], &["R", "Rv BL", "Rv"]),
                Axis(["L", "BR"], &["L", "Lv BR", "Lv"]),
            ],
            pivots: &[(&["U", "R", "F", "L"], "T"), (&["U", "R"], "T Rv")],
            ..PLAIN
        },
        numbering: numberings::FTO,
        family: Family::Other,
        plans: &[
            include_str!("../../../definitions/plans/fto-1G.plan"),
            include_str!("../../../definitions/plans/fto-32M.plan"),
            include_str!("../../../definitions/plans/fto-12M.plan"),
        ],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "4x4x4",
        file: Some(include_str!("../../../definitions/4x4x4.tws")),
        cuts: Cuts::of_faces(&CUBE, &[0.5, 0.0, -0.5]),
        moves: "U,R,F,D,L,B,Uw,Rw,Fw,Dw,Lw,Bw",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "Uw", "y D", "y"]),
                Axis(["R", "L"], &["R", "Rw", "x L", "x"]),
                Axis(["F", "B"], &["F", "Fw", "z B", "z"]),
            ],
            has_tips: false,
            synonyms: &[("m", "2-3L"), ("e", "2-3D"), ("s", "2-3F")],
            pivots: CUBE_PIVOTS,
        },
        numbering: numberings::CUBE_4,
        family: Family::BigCube,
        plans: &[
            include_str!("../../../definitions/plans/4x4x4-1G.plan"),
            include_str!("../../../definitions/plans/4x4x4-32M.plan"),
        ],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "5x5x5",
        file: Some(include_str!("../../../definitions/5x5x5.tws")),
        cuts: Cuts::of_faces(&CUBE, &[0.6, 0.2, -0.2, -0.6]),
        moves: "U,R,F,D,L,B,Uw,Rw,Fw,Dw,Lw,Bw",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "Uw", "y Dw", "y D", "y"]),
                Axis(["R", "L"], &["R", "Rw", "x Lw", "x L", "x"]),
                Axis(["F", "B"], &["F", "Fw", "z Bw", "z B", "z"]),
            ],
            has_tips: false,
            synonyms: &[
                ("M", "3L"),
                ("E", "3D"),
                ("S", "3F"),
                ("m", "2-4L"),
                ("e", "2-4D"),
                ("s", "2-4F"),
            ],
            pivots: CUBE_PIVOTS,
        },
        numbering: numberings::CUBE_5,
        family: Family::BigCube,
        plans: &[
            include_str!("../../../definitions/plans/5x5x5-1G.plan"),
            include_str!("../../../definitions/plans/5x5x5-32M.plan"),
        ],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "6x6x6",
        file: None,
        cuts: Cuts::of_faces(&CUBE, &[2.0 / 3.0, 1.0 / 3.0, 0.0, -1.0 / 3.0, -2.0 / 3.0]),
        moves: "U,R,F,D,L,B,Uw,Rw,Fw,Dw,Lw,Bw,3Uw,3Rw,3Fw,3Dw,3Lw,3Bw",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "Uw", "3Uw", "y Dw", "y D", "y"]),
                Axis(["R", "L"], &["R", "Rw", "3Rw", "x Lw", "x L", "x"]),
                Axis(["F", "B"], &["F", "Fw", "3Fw", "z Bw", "z B", "z"]),
            ],
            has_tips: false,
            synonyms: &[("m", "2-5L"), ("e", "2-5D"), ("s", "2-5F")],
            pivots: CUBE_PIVOTS,
        },
        numbering: numberings::CUBE_6,
        family: Family::BigCube,
        plans: &[],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "7x7x7",
        file: None,
        cuts: Cuts::of_faces(
            &CUBE,
            &[5.0 / 7.0, 3.0 / 7.0, 1.0 / 7.0, -1.0 / 7.0, -3.0 / 7.0, -5.0 / 7.0],
        ),
        moves: "U,R,F,D,L,B,Uw,Rw,Fw,Dw,Lw,Bw,3Uw,3Rw,3Fw,3Dw,3Lw,3Bw",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "Uw", "3Uw", "y 3Dw", "y Dw", "y D", "y"]),
                Axis(["R", "L"], &["R", "Rw", "3Rw", "x 3Lw", "x Lw", "x L", "x"]),
                Axis(["F", "B"], &["F", "Fw", "3Fw", "z 3Bw", "z Bw", "z B", "z"]),
            ],
            has_tips: false,
            synonyms: &[
                ("M", "4L"),
                ("E", "4D"),
                ("S", "4F"),
                ("m", "2-6L"),
                ("e", "2-6D"),
                ("s", "2-6F"),
            ],
            pivots: CUBE_PIVOTS,
        },
        numbering: numberings::CUBE_7,
        family: Family::BigCube,
        plans: &[],
        plans_up_to: u64::MAX,
    },
    Named {
        name: "gigaminx",
        file: None,
        cuts: Cuts::of_faces(&DODECAHEDRON, &[0.845, 0.69, -0.69, -0.845]),
        moves: "U,F,L,BL,BR,R,D,B,DR,FR,FL,DL,u,f,l,bl,br,r,d,b,dr,fr,fl,dl",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "u", "Uv d", "Uv D", "Uv"]),
                Axis(["F", "B"], &["F", "f", "Fv b", "Fv B", "Fv"]),
                Axis(["L", "DR"], &["L", "l", "Lv dr", "Lv DR", "Lv"]),
                Axis(["BL", "FR"], &["BL", "bl", "BLv fr", "BLv FR", "BLv"]),
                Axis(["BR", "FL"], &["BR", "br", "BRv fl", "BRv FL", "BRv"]),
                Axis(["R", "DL"], &["R", "r", "Rv dl", "Rv DL", "Rv"]),
            ],
            pivots: MINX_PIVOTS,
            ..PLAIN
        },
        numbering: numberings::GIGAMINX,
        family: Family::Other,
        plans: &[],
        plans_up_to: u64::MAX,
    },
];
