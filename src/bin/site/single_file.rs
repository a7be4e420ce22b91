//! Folds the site into one page that needs no host.

use base64::prelude::{BASE64_STANDARD, Engine};
use lol_html::HandlerResult;
use lol_html::html_content::{ContentType, Element};

use crate::error::Error;
use crate::folder::Folder;
use crate::html::{self, TextElement};
use crate::policy;
use crate::runtime;

/// Only the reload script of `trunk serve` holds this text.
const RELOAD_MARK: &str = "__TRUNK_";

/// wasm-bindgen resolves this against the page's address. It is empty in an inline script, and resolving
/// that throws in a `srcdoc` or `blob:` frame.
const SCRIPT_ADDRESS: &str = "document.currentScript.src";

pub fn bundle(page: &str, folder: &Folder) -> Result<String, Error> {
    // An inline script cannot be deferred, so they all move to the end.
    let mut scripts = worker_source(folder)? + &sandbox_sources(folder)?;
    for script in html::select(page, "script")? {
        if !script.text.contains(RELOAD_MARK) {
            scripts += &inline_script(&script, folder)?;
        }
    }
    // Removes the scripts, and the link to learn.html, as the single file may be copied without that page.
    let page = html::rewrite(page, "script, #about a", |element| {
        element.remove();
        Ok(())
    })?;
    let page = html::rewrite(&page, "link", |link| inline_link(link, folder))?;
    policy::SINGLE_FILE.apply(&html::add_to_body(&page, &scripts)?, Some(folder.text(runtime::FRAME)?))
}

fn inline_link(link: &mut Element, folder: &Folder) -> HandlerResult {
    let address = link.get_attribute("href").unwrap_or_default();
    match link.get_attribute("rel").as_deref() {
        Some("icon") => link.set_attribute("href", &data_url(&address, folder)?)?,
        Some("stylesheet") => {
            link.replace(&format!("<style>{}</style>", folder.text(&address)?), ContentType::Html)
        }
        // Other links, such as the manifest and preloads, are removed: they need a server.
        _ => link.remove(),
    }
    Ok(())
}

fn inline_script(script: &TextElement, folder: &Folder) -> Result<String, Error> {
    let attribute = |name| script.attributes.get(name);
    let code = match attribute("src") {
        Some(address) => &escape_script(&folder.text(address)?.replace(SCRIPT_ADDRESS, "location.href")),
        None => &script.text,
    };
    let id = attribute("id").map(|id| format!(r#" id="{id}""#)).unwrap_or_default();
    let wasm = match attribute("data-wasm") {
        Some(address) => format!(r#" data-wasm="{}""#, data_url(address, folder)?),
        None => String::new(),
    };
    Ok(format!("<script{id}{wasm}>{code}</script>\n"))
}

/// What `web/worker-start.js` would load, as text from which the page starts its workers.
fn worker_source(folder: &Folder) -> Result<String, Error> {
    let glue = escape_script(folder.text("worker.js")?);
    let wasm = data_url("worker_bg.wasm", folder)?;
    let start = format!(r#"wasm_bindgen({{ module_or_path: "{wasm}" }}).catch(reportError);"#);
    Ok(format!("<script id=\"worker-source\" type=\"text/plain\">{glue}\n;{start}</script>\n"))
}

/// What runs JavaScript programs. Each file is a JSON string, which keeps it exact for its hash.
fn sandbox_sources(folder: &Folder) -> Result<String, Error> {
    let mut scripts = format!("<script>{}</script>\n", escape_script(folder.text(runtime::HOST)?));
    for (name, _) in folder.files() {
        let is_script = name.starts_with(runtime::FOLDER) && name.rsplit('.').next() == Some("js");
        if is_script && name != runtime::HOST {
            let text = serde_json::Value::from(folder.text(name)?).to_string().replace('<', "\\u003c");
            scripts.extend(["<script type=\"text/plain\" id=\"", name, "\">", &text, "</script>\n"]);
        }
    }
    Ok(scripts)
}

/// Escapes what would end a script's element, or hide its end tag.
fn escape_script(code: &str) -> String {
    let mut escaped = code.replace("<!--", r"<\x21--");
    for (start, _) in escaped.to_ascii_lowercase().rmatch_indices("</script") {
        escaped.insert(start + 1, '\\');
    }
    escaped
}

fn data_url(address: &str, folder: &Folder) -> Result<String, Error> {
    let media_type = match address.rsplit('.').next() {
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => return Err(Error::UnknownMediaType(address.to_owned())),
    };
    Ok(format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(folder.bytes(address)?)))
}
