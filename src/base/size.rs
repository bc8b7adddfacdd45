//! Sizes in messages and in options.

use std::fmt;

use bytesize::{ByteSize, Unit};

/// A number of bytes, printed and parsed as people say it. `K`, `M` and `G` are powers of 1000, and
/// `KiB`, `MiB` and `GiB` powers of 1024.
///
/// ```
/// use twistable::table::Size;
///
/// assert_eq!(Size(1_250_000_000).to_string(), "1.25 GB");
/// assert_eq!("32M".parse::<Size>()?, Size(32_000_000));
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub u64);

impl Size {
    /// Reads a number and its unit, in any case. A number alone counts bytes.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let number = text.trim().trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let unit = match &text.trim()[number.len()..] {
            "" => Ok(Unit::Byte),
            letters => letters.parse(),
        };
        // The number is read here, since `ByteSize` takes no exponent, as in `1e9`.
        match (number.trim().parse::<f64>(), unit) {
            (Ok(number), Ok(unit)) if number.is_finite() && number >= 0.0 => {
                Ok(Self((number * (1_u64 * unit) as f64).round() as u64))
            }
            _ => Err(format!("`{text}` is not a size: write one such as 500K, 32M or 1.5G")),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = match self.0 {
            ..1_000_000 => 0,
            1_000_000..1_000_000_000 => 1,
            _ => 2,
        };
        f.pad(&format!("{:.decimals$}", ByteSize(self.0).display().si()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        let sizes = ["32M", "32m", " 32 MB ", "0.032G", "32000k", "32000000", "3.2e7"];
        assert_eq!(sizes.map(Size::read), [const { Ok(Size(32_000_000)) }; 7]);
        assert_eq!(Size::read("1.5GiB"), Ok(Size(3 << 29)));
        for text in ["", "M", "-1M", "32X", "inf", "1,5G", "32 M B"] {
            assert!(Size::read(text).is_err(), "{text}");
        }
    }
}
