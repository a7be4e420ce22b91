//! Finishes the folder that Trunk has built. Trunk runs it as a hook when a script in `scripts/` asks.

mod error;
mod first_screen;
mod folder;
mod html;
mod manual;
mod policy;
mod runtime;
mod service_worker;
mod sharing;
mod single_file;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::process::ExitCode;

use error::Error;
use folder::Folder;

const PAGE: &str = "index.html";
const LEARN_PAGE: &str = "learn.html";
const MANUAL: &str = "manual.html";
const SINGLE_FILE: &str = "queenwalk.html";
const SERVICE_WORKER: &str = "service-worker.js";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("site: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), Error> {
    let [purpose, path] = arguments else { return Err(Error::Usage) };
    let finish = match purpose.as_str() {
        "preview" => preview,
        "release" => release,
        _ => return Err(Error::Usage),
    };
    let mut folder = Folder::read(Path::new(path))?;
    first_screen::add(&mut folder, Path::new(path))?;
    add_files(&mut folder)?;
    finish(&mut folder)?;
    folder.write(Path::new(path))
}

/// Adds what runs a student's program, and the pages that need no script.
fn add_files(folder: &mut Folder) -> Result<(), Error> {
    runtime::add(folder, &Path::new(env!("CARGO_MANIFEST_DIR")).join("node_modules"))?;
    folder.insert(LEARN_PAGE, policy::NO_SCRIPT.apply(&queenwalk::learn_page(), None)?);
    folder.insert(MANUAL, policy::NO_SCRIPT.apply(&manual::page(), None)?);
    if let Some(site_url) = std::env::var("QUEENWALK_SITE_URL").ok().filter(|url| !url.is_empty()) {
        for name in [PAGE, LEARN_PAGE] {
            folder.insert(name, sharing::locate_picture(folder.text(name)?, &site_url)?);
        }
    }
    Ok(())
}

/// Adds the single file, and announces it and the manual. A policy would refuse Trunk's reload script, and a service worker would
/// outlive the server on its port.
fn preview(folder: &mut Folder) -> Result<(), Error> {
    let page = folder.text(PAGE)?;
    let single_file = single_file::bundle(page, folder)?;
    let page = announce(&announce(page, "single-file", SINGLE_FILE)?, "manual", MANUAL)?;
    folder.insert(SINGLE_FILE, single_file);
    folder.insert(PAGE, page);
    Ok(())
}

/// Adds the single file, the security policy and the service worker.
fn release(folder: &mut Folder) -> Result<(), Error> {
    preview(folder)?;
    let page = announce(folder.text(PAGE)?, "service-worker", SERVICE_WORKER)?;
    let name = service_worker::release_name(folder);
    let page = announce(&page, "release", &name)?;
    folder.insert(PAGE, policy::HOSTED.apply(&page, Some(folder.text(runtime::FRAME)?))?);
    // Last, as it lists and hashes every other file.
    folder.insert(SERVICE_WORKER, service_worker::script(folder, &name));
    Ok(())
}

/// Leaves a fact about the site where `web/offline.js` and the program look for it.
fn announce(page: &str, name: &str, content: &str) -> Result<String, Error> {
    html::add_to_head(page, &format!(r#"<meta name="{name}" content="{content}">"#))
}
