//! Enums whose values are words on the command line.

/// Gives an enum of plain words its list of values, their printing, and a way to look one up.
/// Words after a `|` are other names of the same value. The list is `ALL`, unless it is named after `in`.
macro_rules! words {
    ($kind:ident, $($rest:tt)+) => { words!($kind in ALL, $($rest)+); };
    ($kind:ident in $list:ident, $what:literal, $($value:ident = $word:literal $(| $alias:literal)*),+) => {
        impl $kind {
            /// Every value, in order.
            pub const $list: &[Self] = &[$(Self::$value),+];

            /// The word that the command line uses.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }

            /// The other words that parse as this value.
            pub const fn aliases(self) -> &'static [&'static str] {
                match self { $(Self::$value => &[$($alias),*]),+ }
            }

            /// The value that a word names in any case, or else a refusal that lists the words.
            pub(crate) fn named(word: &str) -> Result<Self, String> {
                let is_word = |name: &str| name.eq_ignore_ascii_case(word);
                let known = Self::$list.iter().find(|value| {
                    is_word(value.name()) || value.aliases().iter().copied().any(is_word)
                });
                known.copied().ok_or_else(|| {
                    format!("`{word}` is not {}: choose from {}", $what, [$($word),+].join(", "))
                })
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pub(crate) use words;
