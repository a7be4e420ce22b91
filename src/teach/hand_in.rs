//! Who hands a homework in, and the code that holds their attempt.

use super::variant::fnv1a;
use crate::tree::drawing::{self, DrawMove};

/// A student's identifier as it was typed, without spare spaces. It is empty until one has been given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identifier(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadIdentifier {
    #[error("Type your identifier, such as your student number.")]
    Empty,
    #[error("An identifier may have {} characters at most.", Identifier::LONGEST)]
    TooLong,
}

/// The moves of an attempt and a checksum, so that a link that was cut short is not taken for a poor attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandInCode(pub String);

/// Unicode's NFC. The page uses the browser's own tables, as ours would add 70 kB to every first visit.
#[cfg(target_arch = "wasm32")]
fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

impl Identifier {
    const LONGEST: usize = 64;

    pub fn new(typed: &str) -> Result<Self, BadIdentifier> {
        let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        match text.chars().count() {
            0 => Err(BadIdentifier::Empty),
            1..=Self::LONGEST => Ok(Self(text)),
            _ => Err(BadIdentifier::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As [`Self::new`], with each accent in its usual form, so that every keyboard gives the same variant.
    pub fn composed(typed: &str) -> Result<Self, BadIdentifier> {
        Self::new(&composed(typed))
    }

    /// What the variant is made from. A link keeps its accents in the form that they were given in.
    pub fn seed(&self) -> String {
        self.0.to_lowercase()
    }

    /// What tells students apart. Letter case and the form of an accent do not.
    pub fn key(&self) -> String {
        composed(&self.seed())
    }
}

impl HandInCode {
    pub fn new(moves: &[DrawMove]) -> Self {
        Self::seal(&drawing::encode(moves))
    }

    /// Whatever follows the code, such as the next cell of a spreadsheet's row, is left out.
    pub fn at_start_of(text: &str) -> Self {
        Self(text.chars().take_while(|&sign| sign.is_ascii_alphanumeric() || sign == '-').collect())
    }

    fn seal(code: &str) -> Self {
        Self(format!("{code}-{:06x}", fnv1a(code) >> 40))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` if the code is damaged.
    pub fn moves(&self) -> Option<Vec<DrawMove>> {
        let (code, _) = self.0.split_once('-')?;
        drawing::decode(code).ok().filter(|_| Self::seal(code) == *self)
    }
}
