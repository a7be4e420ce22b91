//! Why a site cannot be finished.

use std::io;
use std::path::PathBuf;

use lol_html::errors::RewritingError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("usage: site preview|release FOLDER")]
    Usage,
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("the site needs {0}, which is missing")]
    MissingFile(String),
    #[error("{0} is not UTF-8 text")]
    NotText(String),
    #[error("the single file has no media type for {0}")]
    UnknownMediaType(String),
    #[error("scripts/lib/first-screen.js could not draw the opening screen")]
    NoFirstScreen,
    #[error("index.html has no {0}")]
    MissingTag(&'static str),
    #[error("QUEENWALK_SITE_URL must be a folder's address, such as https://example.org/queens/, and is {0}")]
    SiteUrl(String),
    #[error(transparent)]
    Rewriting(#[from] RewritingError),
}
