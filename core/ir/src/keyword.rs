//! Enums whose variants are keywords of the IR text.

/// Declares an enum along with the spelling of each variant.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$vmeta:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name {
            $(#[doc = concat!("`", $text, "`")] #[doc = ""] $(#[$vmeta])* $variant,)*
        }

        impl $name {
            /// How IR text spells this.
            pub fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            /// The variant that IR text spells as `word`.
            pub fn from_keyword(word: &[u8]) -> Option<Self> {
                // Byte-slice patterns compile to a decision tree; string patterns to a chain of comparisons.
                struct Spelling;
                #[allow(non_upper_case_globals)]
                impl Spelling {
                    $(const $variant: &'static [u8] = $text.as_bytes();)*
                }
                match word {
                    $(Spelling::$variant => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.keyword())
            }
        }
    };
}

pub(crate) use keywords;
