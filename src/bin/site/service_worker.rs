//! Completes `web/service-worker.js` with the release that it is to store.

use sha2::{Digest, Sha256};

use crate::PAGE;
use crate::folder::Folder;

const SOURCE: &str = include_str!("../../../web/service-worker.js");

pub fn script(folder: &Folder) -> String {
    // The page is stored under its folder's address, as some hosts redirect index.html there.
    let files: serde_json::Value =
        folder.files().map(|(name, _)| if name == PAGE { "" } else { name }).collect();
    format!("const RELEASE = \"{:016x}\";\nconst FILES = {files:#};\n{SOURCE}", release(folder))
}

/// A number that changes with the name or the content of any file.
fn release(folder: &Folder) -> u64 {
    let mut hasher = Sha256::new();
    for (name, bytes) in folder.files() {
        hasher.update(name);
        hasher.update(Sha256::digest(bytes));
    }
    let digest = hasher.finalize();
    u64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}
