//! Which face each colour belongs to.
//!
//! Fixed centres say so. Without them, each corner tells which colours follow each other round it, and
//! from one corner that is taken to be at home, that spreads over the whole solid.

use crate::{
    geometry::{Surface, palette},
    notation::{
        InputError,
        stickers::{
            Format,
            scheme::{Scheme, Stickers},
        },
    },
};

/// The ways to read the stickers, likeliest first. Each has, for each facelet, the face of its colour.
pub fn readings(
    format: Format,
    stickers: &Stickers<'_>,
) -> Result<impl Iterator<Item = Vec<u8>>, InputError> {
    let (surface, scheme) = (format.surface, Scheme::of(format, stickers.symbols, stickers.name)?);
    let colour = |(index, &symbol)| {
        scheme.colour(symbol).ok_or_else(|| stickers.stranger(format, &scheme, index))
    };
    let colours: Vec<u8> =
        stickers.symbols.iter().enumerate().map(colour).collect::<Result<_, _>>()?;
    let names = Vec::from_iter(scheme.centres.iter().map(|&symbol| (stickers.name)(symbol)));

    let mut schemes = Vec::from_iter(by_name(surface, &names));
    if surface.centre.is_some() {
        schemes.push((0..names.len() as u8).collect());
    } else {
        let corners = Vec::from_iter(surface.pieces.iter().filter(|piece| piece.len() > 2));
        schemes.extend(by_corners(surface, &colours, &corners));
        // One misread corner would spoil that scheme, and then the blame would fall on the others.
        for doubted in corners.iter().filter(|_| !stickers.is_trial) {
            let others = Vec::from_iter(corners.iter().copied().filter(|it| it != doubted));
            schemes.extend(by_corners(surface, &colours, &others));
        }
    }
    let reading = move |faces: Vec<u8>| colours.iter().map(|&it| faces[usize::from(it)]).collect();
    Ok(schemes.into_iter().map(reading))
}

/// Each colour's face, if all are written as the faces' own letters, or as their usual colours.
fn by_name(surface: &Surface, names: &[String]) -> Option<Vec<u8>> {
    let solid = surface.polyhedron();
    let by_letter = |name: &String| {
        let face = solid.symbols.iter().position(|&it| name.as_bytes().eq_ignore_ascii_case(&[it]));
        face.map(|face| face as u8)
    };
    let by_colour = |name: &String| palette::find(solid.colours, name);
    let faces: Option<Vec<u8>> = names.iter().map(by_letter).collect();
    let faces = faces.or_else(|| names.iter().map(by_colour).collect())?;
    (0..faces.len() as u8).all(|face| faces.contains(&face)).then_some(faces)
}

/// Each colour's face, if the corners give every face a colour of its own.
fn by_corners(surface: &Surface, colours: &[u8], corners: &[&Vec<usize>]) -> Option<Vec<u8>> {
    let clockwise = |corner: &[usize], from: usize| {
        Vec::from_iter(corner.iter().cycle().skip(from).take(corner.len()).copied())
    };
    let turned = |corner: &Vec<usize>| (0..corner.len()).map(|it| clockwise(corner, it)).collect();
    let all: Vec<Vec<usize>> = corners.iter().copied().flat_map::<Vec<_>, _>(turned).collect();
    let mut of_face = vec![None; surface.frames.len()];
    for &facelet in corners[0] {
        of_face[surface.face_of(facelet)] = Some(colours[facelet]);
    }
    // Each round gives a colour to at least one more face.
    for _ in 0..of_face.len() {
        for place in &all {
            let known = [0, 1].map(|at| of_face[surface.face_of(place[at])]);
            let has_them = |it: &&Vec<usize>| [0, 1].map(|at| Some(colours[it[at]])) == known;
            if let Some(piece) = all.iter().find(has_them) {
                of_face[surface.face_of(place[2])].get_or_insert(colours[piece[2]]);
            }
        }
        if !of_face.contains(&None) {
            break;
        }
    }
    let face = |colour| of_face.iter().position(|&it| it == Some(colour)).map(|face| face as u8);
    (0..of_face.len() as u8).map(face).collect()
}
