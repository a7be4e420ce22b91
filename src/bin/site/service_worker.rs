//! Completes `web/service-worker.js` with the release that it is to store.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::folder::Folder;

const SOURCE: &str = include_str!("../../../web/service-worker.js");

pub fn script(folder: &Folder, release: &str) -> String {
    let stored = folder.files().filter(|(name, _)| !name.starts_with(crate::runtime::PYTHON));
    let files: serde_json::Value = stored.map(|(name, bytes)| (name, integrity(bytes))).collect();
    format!("const RELEASE = \"{release}\";\nconst FILES = {files:#};\n{SOURCE}")
}

/// A hash in the form that `fetch` checks.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// A name that changes with the name or the content of any file.
pub fn release_name(folder: &Folder) -> String {
    let mut hasher = Sha256::new_with_prefix(SOURCE);
    for (name, bytes) in folder.files() {
        hasher.update(name);
        hasher.update(Sha256::digest(bytes));
    }
    let digest = hasher.finalize();
    format!("{:016x}", u64::from_be_bytes(std::array::from_fn(|index| digest[index])))
}
