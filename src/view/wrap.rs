//! Breaking text into lines, for the forms that do not do so themselves.

/// Lines that are at most `limit` wide, broken at a space where there is one.
pub fn wrapped(text: &str, limit: f64, width_of: impl Fn(char) -> f64) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let mut width = 0.0;
        let overflow = rest.find(|character| {
            width += width_of(character);
            width > limit
        });
        let end = overflow.map_or(rest.len(), |at| rest[..at].rfind(' ').unwrap_or(at));
        lines.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines
}
