//! Why a paste or a file is not taken.

use crate::debug::check::TOO_LONG;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error("{TOO_LONG}")]
    TooLong,
    #[error("Drop one file at a time.")]
    SeveralFiles,
    #[error("{0}: {1}")]
    File(String, FileError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("{TOO_LONG}")]
    TooLong,
    #[error("The file could not be read.")]
    Unreadable,
    #[error("The file is empty.")]
    Empty,
    #[error("This is not a UTF-8 text file. Save it as plain text or CSV in UTF-8, or paste its cells.")]
    NotText,
}

/// What a file was decoded to, less its byte order mark, unless that shows it to be no text.
pub fn text_of_file(mut text: String) -> Result<String, FileError> {
    if text.contains('\0') || (!text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(FileError::NotText);
    }
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.trim_start().is_empty() { Err(FileError::Empty) } else { Ok(text) }
}
