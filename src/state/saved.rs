//! The user's work between visits, as JSON in the browser's storage. `docs/links.md` lists the keys.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Context, Notice};

/// Work that is kept under one key. The key's prefix holds the format's version.
pub trait Saved: Serialize + DeserializeOwned + Default {
    const KEY: &str;
    /// What the user would call it.
    const NAME: &str;

    /// Whether it makes sense, as storage can be damaged or edited.
    fn is_sound(&self) -> bool;

    fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(Self::is_sound)
    }

    /// What an earlier visit has left, with a notice if that cannot be read.
    fn load(storage: Storage, notices: &mut Vec<Notice>) -> Self {
        let Some(text) = storage(Self::KEY) else { return Self::default() };
        Self::read(&text).unwrap_or_else(|| {
            let text = format!("{} from an earlier visit is damaged, and could not be opened.", Self::NAME);
            notices.push(Notice::new(Notice::STORAGE, text));
            Self::default()
        })
    }

    fn save(&self, context: &mut Context) {
        context.store(Self::KEY, serde_json::to_string(self).ok());
    }
}

/// Reads what an earlier visit has stored under a key.
pub type Storage<'a> = &'a dyn Fn(&str) -> Option<String>;
