//! Nets and text on a sheet of SVG.

use std::fmt::Write;

use super::{appearance::Paths, stickers::Stickers, wrap::wrapped};

/// A sheet is laid out in hundredths of its width within the border.
pub const WIDTH: f64 = 100.0;
const BORDER: f64 = 4.0;
pub const INK: &str = "#16181d";
pub const CAUTION: &str = "#955400";
pub const QUIET: &str = "#626a7e";
/// From one line of a paragraph to the next, in ems.
const LEADING: f64 = 1.4;

/// A sheet that is filled from the top down, and is as long as it needs to be.
#[derive(Default)]
pub struct Paper {
    body: String,
    /// Where the next part goes.
    pub top: f64,
}

impl Paper {
    /// Draws a net at the top of what is left, and returns its height.
    pub fn net(&mut self, stickers: &Stickers, left: f64, width: f64) -> f64 {
        let Paths { net, plates, stickers: paths } = &*stickers.appearance.paths();
        let (top, scale) = (self.top, width / net.size[0]);
        let place = format!("translate({left:.3} {top:.3}) scale({scale:.3})");
        let _ = writeln!(self.body, r#"<g transform="{place}">"#);
        for path in plates {
            let _ = writeln!(self.body, r#"<path d="{path}" fill="{INK}"/>"#);
        }
        for (spot, (path, label)) in paths.iter().zip(stickers.labels()).enumerate() {
            let colour = stickers.colour_at(spot);
            let fill = hex(colour.rgb);
            let _ = writeln!(self.body, r#"<path d="{path}" fill="{fill}"/>"#);
            if let Some(label) = label {
                let ink = if colour.is_light() { INK } else { "#fff" };
                self.text(net.cells[spot].centre(), 0.36 * net.fineness, ink, &label);
            }
        }
        if stickers
            .appearance
            .surface
            .is_some_and(|it| it.centre.is_none() && it.cuts.turns_faces())
        {
            // With no centre to write on, a face's name has a disc of its own.
            for (plate, name) in net.plates.iter().zip(&stickers.face_names) {
                let ([x, y], radius) = (plate.centre(), 0.2 * net.fineness);
                let place = format!(r#"cx="{x:.3}" cy="{y:.3}" r="{radius:.3}""#);
                let _ = writeln!(self.body, r#"<circle {place} fill="{INK}"/>"#);
                self.text([x, y], 0.22 * net.fineness, "#fff", name);
            }
        }
        self.body += "</g>\n";
        net.size[1] * scale
    }

    pub fn rectangle(&mut self, [x, y]: [f64; 2], [width, height]: [f64; 2], fill: &str) {
        let size = format!(r#"width="{width:.3}" height="{height:.3}""#);
        let _ = writeln!(self.body, r#"<rect x="{x:.3}" y="{y:.3}" {size} rx="1" fill="{fill}"/>"#);
    }

    /// Centred on a point. It is set large and scaled down, since many viewers set tiny type badly.
    pub fn text(&mut self, [x, y]: [f64; 2], size: f64, ink: &str, words: &str) {
        let place = format!("translate({x:.3} {y:.3}) scale({:.4})", size / 20.0);
        let words = escape(words);
        let _ = writeln!(
            self.body,
            r#"<text transform="{place}" y="7" font-size="20" fill="{ink}">{words}</text>"#
        );
    }

    /// Centred, on as many lines as it takes.
    pub fn paragraph(&mut self, size: f64, ink: &str, words: &str) {
        for line in wrapped(words, WIDTH / size, ems_of) {
            self.text([WIDTH / 2.0, self.top + LEADING * size / 2.0], size, ink, line);
            self.top += LEADING * size;
        }
    }

    pub fn finish(self, title: &str) -> String {
        let (width, height) = (WIDTH + 2.0 * BORDER, (self.top + 2.0 * BORDER).ceil());
        let (pixels_wide, pixels_high) = (8.0 * width, 8.0 * height);
        let (title, body) = (escape(title), self.body);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels_wide}" height="{pixels_high}" viewBox="0 0 {width} {height}" font-family="Inter, Helvetica, Arial, sans-serif" font-weight="600" text-anchor="middle">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<g transform="translate({BORDER} {BORDER})">
{body}</g>
</svg>
"##
        )
    }
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// SVG breaks no lines and the viewer chooses the font, so widths are guessed, generously.
pub fn ems_of(character: char) -> f64 {
    match character {
        ' ' | 'i' | 'l' | '.' | ',' | '\'' => 0.35,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.05,
        'A'..='Z' => 0.8,
        _ if character.is_ascii() => 0.65,
        _ => 1.1,
    }
}

/// Text for HTML or XML. XML has no way to hold control characters, so they are replaced.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}
