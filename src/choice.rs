//! Settings with a few named values: each has a word for links and a title for menus.

pub trait Choice: Copy + PartialEq + 'static {
    /// Every value, in the order of a menu.
    fn all() -> Vec<Self>;

    fn word(self) -> &'static str;

    fn title(self) -> &'static str;

    fn from_word(word: &str) -> Option<Self> {
        Self::all().into_iter().find(|value| value.word() == word)
    }
}

/// Implements [`Choice`] from a table. The table becomes a `match`, so a missing variant does not compile.
macro_rules! choices {
    ($type:ty { $($variant:ident => $word:literal $title:literal,)+ }) => {
        impl $crate::choice::Choice for $type {
            fn all() -> Vec<Self> {
                vec![$(Self::$variant),+]
            }

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }

            fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)+
                }
            }
        }
    };
}

pub(crate) use choices;
