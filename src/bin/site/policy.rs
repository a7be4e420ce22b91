//! The Content-Security-Policy: no other origin, and inline code only by its hash.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::error::Error;
use crate::html;

/// What a page may load, besides its own inline scripts and style sheets.
pub struct Policy {
    script_sources: &'static str,
    other_rules: &'static str,
}

pub const HOSTED: Policy = Policy {
    script_sources: "'wasm-unsafe-eval' 'self' blob:",
    other_rules: "img-src 'self' blob: data:; connect-src 'self'; worker-src 'self' blob:; manifest-src 'self'",
};

pub const SINGLE_FILE: Policy = Policy {
    script_sources: "'wasm-unsafe-eval' blob:",
    other_rules: "img-src blob: data:; connect-src data:; worker-src blob:",
};

pub const NO_SCRIPT: Policy = Policy { script_sources: "'none'", other_rules: "img-src 'self'" };

impl Policy {
    /// Writes the policy into a page whose inline code will not change again. The sandbox's frame inherits
    /// it, and so its script and its worker's blobs have to be allowed here too.
    pub fn apply(&self, page: &str, frame_script: Option<&str>) -> Result<String, Error> {
        let scripts = hashes(page, r#"script:not([src]):not([type="text/plain"])"#)?;
        let scripts = [scripts].into_iter().chain(frame_script.map(hash)).collect::<Vec<_>>().join(" ");
        let styles = hashes(page, "style")?;
        let rules = [
            "default-src 'none'; base-uri 'none'; form-action 'none'",
            &format!("script-src {} {scripts}", self.script_sources),
            &format!("style-src {styles}"),
            // Style attributes carry computed sizes, and can load nothing that the other rules forbid.
            "style-src-attr 'unsafe-inline'",
            self.other_rules,
        ];
        let rules = rules.map(str::trim_end).join("; ");
        html::add_to_head(page, &format!(r#"<meta http-equiv="Content-Security-Policy" content="{rules}">"#))
    }
}

fn hashes(page: &str, selector: &str) -> Result<String, Error> {
    let hashes: Vec<String> = html::select(page, selector)?.iter().map(|inline| hash(&inline.text)).collect();
    Ok(hashes.join(" "))
}

/// A browser turns every line ending into a line feed before it hashes.
fn hash(code: &str) -> String {
    let digest = Sha256::digest(code.replace("\r\n", "\n").replace('\r', "\n"));
    format!("'sha256-{}'", BASE64_STANDARD.encode(digest))
}
