//! The site's files, held in memory, so that a failed step writes nothing.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use crate::error::Error;

/// Files by their addresses within the site, such as `icons/192.png`.
#[derive(Default)]
pub struct Folder(BTreeMap<String, Vec<u8>>);

impl Folder {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut folder = Self::default();
        folder.read_below(path, "")?;
        Ok(folder)
    }

    fn read_below(&mut self, path: &Path, prefix: &str) -> Result<(), Error> {
        for entry in fs::read_dir(path).map_err(at(path))? {
            let entry = entry.map_err(at(path))?;
            let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
            if path.is_dir() {
                self.read_below(&path, &format!("{name}/"))?;
            } else {
                self.insert(&name, fs::read(&path).map_err(at(&path))?);
            }
        }
        Ok(())
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        self.files().try_for_each(|(name, bytes)| {
            let file = path.join(name);
            file.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&file, bytes))
                .map_err(at(&file))
        })
    }

    pub fn insert(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.0.insert(name.to_owned(), content.into());
    }

    /// In the order of their names, which is the same on every machine.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub fn bytes(&self, address: &str) -> Result<&[u8], Error> {
        let name = address.trim_start_matches("./");
        self.0.get(name).map(Vec::as_slice).ok_or_else(|| Error::MissingFile(name.to_owned()))
    }

    pub fn text(&self, address: &str) -> Result<&str, Error> {
        str::from_utf8(self.bytes(address)?).map_err(|_| Error::NotText(address.to_owned()))
    }
}

pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Error + use<> {
    let path = path.to_owned();
    move |cause| Error::Io { path, cause }
}
