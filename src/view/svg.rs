//! The net as an SVG file, for printing.

use std::fmt::Write;

use super::{Picture, model::GAP, page::escape};

/// The drawing is laid out in units of a hundredth of the net's width.
const WIDTH: f64 = 100.0;
const BORDER: f64 = 4.0;
const INK: &str = "#16181d";
const MOVES_IN_A_ROW: usize = 10;
const ROW_HEIGHT: f64 = 4.6;
const TITLE_LETTERS: usize = 60;

pub fn draw(picture: &Picture) -> String {
    let (mut body, mut top) = (String::new(), 0.0);
    if !picture.title.is_empty() {
        let mut title: String = picture.title.chars().take(TITLE_LETTERS).collect();
        title.extend((title.len() < picture.title.len()).then_some('…'));
        body += &text([WIDTH / 2.0, 1.0], 2.8, INK, &title);
        top += 6.0;
    }
    top += net(picture, top, &mut body);
    for row in picture.moves.iter().flat_map(|moves| moves.chunks(MOVES_IN_A_ROW)) {
        top += ROW_HEIGHT;
        for (column, step) in row.iter().enumerate() {
            let left = WIDTH * (column as f64 + 0.5) / MOVES_IN_A_ROW as f64;
            body += &text([left, top + 1.0], 2.6, INK, &step.0);
        }
    }
    let (width, height) = (WIDTH + 2.0 * BORDER, (top + 2.0 * BORDER).ceil() + 1.0);
    let (pixels_wide, pixels_high) = (8.0 * width, 8.0 * height);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels_wide}" height="{pixels_high}" viewBox="0 0 {width} {height}" font-family="Inter, Helvetica, Arial, sans-serif" font-weight="600" text-anchor="middle">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<g transform="translate({BORDER} {BORDER})">
{body}</g>
</svg>
"##,
        escape(picture.heading())
    )
}

/// Adds the net at `top`, and returns its height.
fn net(picture: &Picture, top: f64, body: &mut String) -> f64 {
    let net = picture.model.net(GAP);
    let scale = WIDTH / net.size[0];
    let _ = writeln!(body, r#"<g transform="translate(0 {top}) scale({scale:.3})">"#);
    for path in net.plate_paths() {
        let _ = writeln!(body, r#"<path d="{path}" fill="{INK}"/>"#);
    }
    for (spot, (path, label)) in net.sticker_paths().zip(picture.labels()).enumerate() {
        let colour = picture.colour_at(spot);
        let [red, green, blue] = colour.rgb;
        let _ = writeln!(body, r##"<path d="{path}" fill="#{red:02x}{green:02x}{blue:02x}"/>"##);
        if let Some(label) = label {
            let ink = if colour.is_light() { INK } else { "#fff" };
            *body += &text(net.cells[spot].centre(), 0.36, ink, &label);
        }
    }
    *body += "</g>\n";
    net.size[1] * scale
}

/// Centred on a point. It is set large and scaled down, since many viewers set tiny type badly.
fn text([x, y]: [f64; 2], size: f64, ink: &str, words: &str) -> String {
    let (place, words) =
        (format!("translate({x:.3} {y:.3}) scale({:.4})", size / 20.0), escape(words));
    format!("<text transform=\"{place}\" y=\"7\" font-size=\"20\" fill=\"{ink}\">{words}</text>\n")
}
