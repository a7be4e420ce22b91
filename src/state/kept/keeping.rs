//! Loads, merges and saves one kind of work. A version that would be lost is set aside instead.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::slot::{Slot, StorageWrite};
use crate::state::Notice;

const MOST_SET_ASIDE: usize = 50;

/// One piece of work, such as one drawing.
pub trait Keepable: Clone + PartialEq {
    /// What the user would call it, in the middle of a sentence.
    const NOUN: &str;

    /// The pieces in a stored text, the latest last.
    fn read(key: &str, text: &str) -> Option<Vec<Self>>;

    /// There is at least one piece.
    fn write(pieces: &[&Self]) -> String;

    /// Tells the pieces of one kind apart. A kind with only one piece needs no name.
    fn name(&self) -> String {
        String::new()
    }

    /// Whether it makes sense, as storage can be damaged or edited.
    fn is_sound(&self) -> bool {
        true
    }

    /// One version that holds all of two tabs' work, if there is such a version.
    fn joined(&self, _other: &Self) -> Option<Self> {
        None
    }
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

pub(super) fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("work is plain data")
}

type Named<T> = (String, T);

#[derive(Clone)]
pub struct Kept<T> {
    current: Slot<Named<T>>,
    /// Versions that were set aside, the latest last.
    earlier: Slot<Named<T>>,
    notices: Vec<Notice>,
}

/// The earlier versions of one piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Versions {
    key: String,
    name: String,
    pub count: usize,
}

impl<T: Keepable> Kept<T> {
    pub(super) fn new(key: &str) -> Self {
        Self { current: Slot::new(key), earlier: Slot::new(&format!("{key}.earlier")), notices: Vec::new() }
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        find(&self.current.items, name)
    }

    pub fn latest(&self) -> Option<&T> {
        self.pieces().next_back()
    }

    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.current.items.iter().map(|(_, piece)| piece)
    }

    #[cfg(test)]
    pub fn every_version(&self) -> impl Iterator<Item = &T> {
        self.pieces().chain(self.earlier.items.iter().map(|(_, piece)| piece))
    }

    /// Keeps a piece in place of its last version.
    pub fn put(&mut self, piece: T) {
        let name = piece.name();
        if self.get(&name) != Some(&piece) {
            self.remove(&name);
            self.current.edit().push((name, piece));
        }
    }

    pub fn remove(&mut self, name: &str) -> Option<T> {
        let index = self.current.items.iter().position(|(own, _)| own == name)?;
        Some(self.current.edit().remove(index).1)
    }

    /// Removes a piece so that it can be brought back.
    pub fn set_aside(&mut self, name: &str) {
        if let Some(piece) = self.remove(name) {
            self.add_earlier((name.to_owned(), piece));
        }
    }

    /// Leaves nothing in storage, not even the earlier versions.
    pub fn erase(&mut self) {
        self.current.edit().clear();
        self.earlier.edit().clear();
    }

    pub fn versions(&self, name: &str) -> Option<Versions> {
        let count = self.earlier.items.iter().filter(|(own, _)| own == name).count();
        (count > 0).then(|| Versions { key: self.current.key.to_string(), name: name.to_owned(), count })
    }

    /// The current version goes to the far end of the earlier ones, so that repeated calls show every one.
    pub fn show_earlier(&mut self, name: &str) {
        let Some(index) = self.earlier.items.iter().rposition(|(own, _)| own == name) else { return };
        let (name, piece) = self.earlier.edit().remove(index);
        if let Some(current) = self.remove(&name) {
            self.earlier.edit().insert(0, (name, current));
        }
        self.put(piece);
    }

    fn add_earlier(&mut self, version: Named<T>) {
        let earlier = self.earlier.edit();
        earlier.retain(|other| *other != version);
        earlier.push(version);
        if earlier.len() > MOST_SET_ASIDE {
            earlier.remove(0);
            self.tell(format!(
                "The page keeps {MOST_SET_ASIDE} earlier versions, so it has removed the oldest."
            ));
        }
    }

    fn tell(&mut self, text: String) {
        self.notices.push(Notice::new(Notice::STORAGE, text));
    }

    /// The sound pieces of some stored texts. A text that is `None` could not be read.
    fn read(&mut self, texts: Option<Vec<String>>) -> Vec<Named<T>> {
        let read = |text: &String| T::read(&self.current.key, text);
        let all: Option<Vec<Vec<T>>> = texts.and_then(|texts| texts.iter().map(read).collect());
        let is_unreadable = all.is_none();
        let (sound, unsound): (Vec<T>, Vec<T>) = all.into_iter().flatten().flatten().partition(T::is_sound);
        if is_unreadable || !unsound.is_empty() {
            self.tell(format!("The stored copy of {} is damaged, and could not be opened.", T::NOUN));
        }
        sound.into_iter().map(|piece| (piece.name(), piece)).collect()
    }
}

fn find<'a, T>(pieces: &'a [Named<T>], name: &str) -> Option<&'a T> {
    pieces.iter().rfind(|(own, _)| own == name).map(|(_, piece)| piece)
}

/// Makes our changes again on top of theirs. Where both have changed a piece, theirs stands and ours is `beaten`.
fn merge_pieces<T: Keepable>(
    [base, ours, theirs]: [&[Named<T>]; 3],
    beaten: &mut Vec<Named<T>>,
) -> Vec<Named<T>> {
    let mut merged = theirs.to_vec();
    merged.retain(|piece| find(ours, &piece.0).is_some() || !base.contains(piece));
    for (name, own) in ours.iter().filter(|piece| !base.contains(piece) && !theirs.contains(piece)) {
        let rival = find(theirs, name).filter(|&rival| Some(rival) != find(base, name));
        if let Some(piece) = rival.map_or_else(|| Some(own.clone()), |rival| own.joined(rival)) {
            merged.retain(|(other, _)| other != name);
            merged.push((name.clone(), piece));
        } else {
            beaten.push((name.clone(), own.clone()));
        }
    }
    merged
}

/// Keeps what either tab has added, and drops what either has removed.
fn merge_sets<T: Clone + PartialEq>([base, ours, theirs]: [&[T]; 3]) -> Vec<T> {
    let kept = theirs.iter().filter(|item| ours.contains(item) || !base.contains(item));
    kept.chain(ours.iter().filter(|item| !base.contains(item) && !theirs.contains(item))).cloned().collect()
}

/// What the shelf does with every kind alike.
pub(super) trait AnyKept {
    fn keys(&self) -> [String; 2];
    fn take_up(&mut self, key: &str, stored: Option<String>) -> bool;
    fn note_stored(&mut self, key: &str);
    fn bring_back(&mut self, versions: &Versions);
    fn flush(&mut self, writes: &mut Vec<StorageWrite>, notices: &mut Vec<Notice>);
}

impl<T: Keepable> AnyKept for Kept<T> {
    fn keys(&self) -> [String; 2] {
        [self.current.key.to_string(), self.earlier.key.to_string()]
    }

    fn take_up(&mut self, key: &str, stored: Option<String>) -> bool {
        if self.earlier.is_news(key, stored.as_deref()) {
            let theirs = self.read(stored.as_deref().map_or(Some(Vec::new()), from_json));
            self.earlier.rebase(stored, theirs, merge_sets);
        } else if self.current.is_news(key, stored.as_deref()) {
            let (theirs, mut beaten) = (self.read(Some(Vec::from_iter(stored.clone()))), Vec::new());
            self.current.rebase(stored, theirs, |versions| merge_pieces(versions, &mut beaten));
            for version in beaten {
                self.tell(format!(
                    "Another tab has changed {} too. You see its version now, and Earlier version shows yours.",
                    T::NOUN
                ));
                self.add_earlier(version);
            }
        } else {
            return false;
        }
        true
    }

    fn note_stored(&mut self, key: &str) {
        self.current.note_stored(key);
        self.earlier.note_stored(key);
    }

    fn bring_back(&mut self, versions: &Versions) {
        if *versions.key == *self.current.key {
            self.show_earlier(&versions.name);
        }
    }

    /// A version is stored among the earlier ones before it leaves the current ones.
    fn flush(&mut self, writes: &mut Vec<StorageWrite>, notices: &mut Vec<Notice>) {
        writes.extend(
            self.earlier.flush(|all| to_json(&all.iter().map(|one| T::write(&[&one.1])).collect::<Vec<_>>())),
        );
        writes.extend(self.current.flush(|all| T::write(&all.iter().map(|one| &one.1).collect::<Vec<_>>())));
        notices.append(&mut self.notices);
    }
}
