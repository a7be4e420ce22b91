//! Puts the opening screen into `index.html`, so that it shows long before the program has arrived.

use std::path::Path;
use std::process::{Command, Stdio};

use lol_html::html_content::ContentType;

use crate::error::Error;
use crate::folder::{Folder, at};
use crate::{PAGE, html};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/lib/first-screen.js");

/// `path` is where Trunk has written the folder.
pub fn add(folder: &mut Folder, path: &Path) -> Result<(), Error> {
    let page = folder.text(PAGE)?;
    let script = html::select(page, "#program")?.pop().ok_or(Error::MissingTag("#program"))?;
    let [glue, program] =
        ["src", "data-wasm"].map(|name| script.attributes.get(name).map_or("", String::as_str));
    let mut node = Command::new("node");
    node.arg(SCRIPT).args([path.join(glue), path.join(program)]).stderr(Stdio::inherit());
    let drawn = node.output().map_err(at(Path::new("node")))?;
    if !drawn.status.success() {
        return Err(Error::NoFirstScreen);
    }
    let page = html::rewrite(page, "#app", |app| {
        app.set_inner_content(&String::from_utf8_lossy(&drawn.stdout), ContentType::Html);
        Ok(())
    })?;
    // A download's own length is that of its compressed form, and the page counts bytes once they are unpacked.
    let bytes = folder.bytes(program)?.len().to_string();
    let page = html::rewrite(&page, "#status progress", |bar| Ok(bar.set_attribute("max", &bytes)?))?;
    folder.insert(PAGE, page);
    Ok(())
}
