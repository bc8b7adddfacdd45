//! The puzzles that come as definitions, with what their files cannot say: the moves that solutions use,
//! the names of their layers, and cubing.js's numbering of their pieces.
//!
//! A decimal seed's position depends on a file's pieces and on the order of its moves, so those never change.

mod numberings;

use crate::notation::definition::{Axis, Geometry, Numbering};

pub struct Named {
    pub name: &'static str,
    pub text: &'static str,
    /// The moves that solutions use.
    pub moves: &'static str,
    pub geometry: Geometry,
    pub numbering: Numbering,
    pub family: Family,
    /// Its written plans, from the largest tables to the smallest.
    pub plans: &'static [&'static str],
}

/// What a puzzle's scrambles have in common with those of others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// `r` is a wide move today, and a slice on older sheets.
    BigCube,
    /// It is written as the megaminx is.
    Minx,
    Other,
}

const PLAIN: Geometry = Geometry { axes: &[], has_tips: false, synonyms: &[], pivots: &[] };

pub static NAMED: [Named; 7] = [
    Named {
        name: "2x2x2",
        text: include_str!("../../../definitions/2x2x2.tws"),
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
    },
    Named {
        name: "pyraminx",
        text: include_str!("../../../definitions/pyraminx.tws"),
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
    },
    Named {
        name: "skewb",
        text: include_str!("../../../definitions/skewb.tws"),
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
    },
    Named {
        name: "kilominx",
        text: include_str!("../../../definitions/kilominx.tws"),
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
            pivots: &[(&["U", "R", "F"], "Uv Fv"), (&["U", "F"], "Uv2 Lv")],
            ..PLAIN
        },
        numbering: numberings::KILOMINX,
        family: Family::Minx,
        plans: &[],
    },
    Named {
        name: "fto",
        text: include_str!("../../../definitions/fto.tws"),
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
        ],
    },
    Named {
        name: "4x4x4",
        text: include_str!("../../../definitions/4x4x4.tws"),
        moves: "U,R,F,D,L,B,Uw,Rw,Fw,Dw,Lw,Bw",
        geometry: Geometry {
            axes: &[
                Axis(["U", "D"], &["U", "Uw", "y D", "y"]),
                Axis(["R", "L"], &["R", "Rw", "x L", "x"]),
                Axis(["F", "B"], &["F", "Fw", "z B", "z"]),
            ],
            has_tips: false,
            synonyms: &[("m", "2-3L"), ("e", "2-3D"), ("s", "2-3F")],
            pivots: &[(&["U", "R", "F"], "x y"), (&["U", "F"], "x y2")],
        },
        numbering: numberings::CUBE_4,
        family: Family::BigCube,
        plans: &[
            include_str!("../../../definitions/plans/4x4x4-1G.plan"),
            include_str!("../../../definitions/plans/4x4x4-32M.plan"),
        ],
    },
    Named {
        name: "5x5x5",
        text: include_str!("../../../definitions/5x5x5.tws"),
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
            pivots: &[(&["U", "R", "F"], "x y"), (&["U", "F"], "x y2")],
        },
        numbering: numberings::CUBE_5,
        family: Family::BigCube,
        plans: &[
            include_str!("../../../definitions/plans/5x5x5-1G.plan"),
            include_str!("../../../definitions/plans/5x5x5-32M.plan"),
        ],
    },
];
