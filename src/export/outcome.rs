//! What comes of an export: named files, or a refusal with offers.

use serde::{Deserialize, Serialize};

use super::{ExportOptions, ExportRequest};
use crate::choice::Choice;
use crate::search::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Export {
    /// At least one.
    pub files: Vec<ExportFile>,
    /// What is in them, and what had to be left out.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportFile {
    /// Its name without the extension.
    pub stem: String,
    pub kind: FileKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Svg,
    Tex,
    Dot,
    Csv,
    Text,
    Html,
    /// One element, for the page itself to show and print.
    Article,
}

#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct ExportError {
    pub message: String,
    pub offers: Vec<Offer>,
}

/// An export that would work, in place of one that does not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    /// The words on its button.
    pub label: String,
    pub options: ExportOptions,
    /// Another search, if this one is the trouble.
    pub problem: Option<Problem>,
}

impl Export {
    pub fn of_kind(&self, kind: FileKind) -> impl Iterator<Item = &ExportFile> {
        self.files.iter().filter(move |file| file.kind == kind)
    }
}

impl ExportFile {
    pub fn name(&self) -> String {
        let extension = match self.kind {
            FileKind::Svg => "svg",
            FileKind::Tex => "tex",
            FileKind::Dot => "dot",
            FileKind::Csv => "csv",
            FileKind::Text => "txt",
            FileKind::Html | FileKind::Article => "html",
        };
        format!("{}.{extension}", self.stem)
    }
}

impl FileKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Tex => "TeX",
            Self::Dot => "DOT",
            Self::Csv => "CSV",
            Self::Text => "text",
            Self::Html | Self::Article => "HTML",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Svg => "image/svg+xml",
            Self::Tex => "application/x-tex",
            Self::Dot => "text/vnd.graphviz",
            Self::Csv => "text/csv",
            Self::Text => "text/plain",
            Self::Html | Self::Article => "text/html",
        }
    }
}

impl ExportRequest {
    /// `queens-4-tree`.
    pub fn stem(&self, subject: &str) -> String {
        match &self.search.instance {
            Some(instance) => format!("{}-{subject}", instance.kind().word()),
            None => format!("queens-{}-{subject}", self.search.problem.n),
        }
    }

    pub(super) fn file(&self, subject: &str, kind: FileKind, text: String) -> ExportFile {
        ExportFile { stem: self.stem(subject), kind, text }
    }

    pub(super) fn one_file(&self, subject: &str, kind: FileKind, text: String, summary: String) -> Export {
        Export { files: vec![self.file(subject, kind, text)], summary }
    }
}

impl ExportError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), offers: Vec::new() }
    }

    pub(super) fn offering(mut self, label: impl Into<String>, options: ExportOptions) -> Self {
        self.offers.push(Offer { label: label.into(), options, problem: None });
        self
    }
}
