//! One key of the browser's storage, as one tab knows it.

use std::rc::Rc;

/// A write that may be made only while storage still holds what this tab saw last.
#[derive(Clone, Debug, PartialEq)]
pub struct StorageWrite {
    pub key: String,
    pub seen: Option<Rc<str>>,
    /// `None` removes the key.
    pub value: Option<Rc<str>>,
}

#[derive(Clone)]
pub(super) struct Slot<T> {
    pub key: Rc<str>,
    pub items: Rc<Vec<T>>,
    /// The items as they were last read or written, and their text. A merge starts from these.
    base: Rc<Vec<T>>,
    seen: Option<Rc<str>>,
    /// The text of the write that is under way.
    sent: Option<Rc<str>>,
    is_changed: bool,
}

impl<T: Clone + PartialEq> Slot<T> {
    pub fn new(key: &str) -> Self {
        let (items, base) = Default::default();
        Self { key: key.into(), items, base, seen: None, sent: None, is_changed: false }
    }

    pub fn edit(&mut self) -> &mut Vec<T> {
        self.is_changed = true;
        Rc::make_mut(&mut self.items)
    }

    pub fn is_news(&self, key: &str, stored: Option<&str>) -> bool {
        *self.key == *key && self.seen.as_deref() != stored
    }

    /// Takes another tab's items as the new base. `merge` is given the old base, ours and theirs.
    pub fn rebase(&mut self, text: Option<String>, theirs: Vec<T>, merge: impl FnOnce([&[T]; 3]) -> Vec<T>) {
        self.items = merge([&self.base, &self.items, &theirs]).into();
        (self.base, self.seen) = (theirs.into(), text.map(Rc::from));
        self.is_changed = true;
    }

    /// Each change is tried once, so that a browser that refuses to store is not asked at every frame.
    pub fn flush(&mut self, write: impl FnOnce(&[T]) -> String) -> Option<StorageWrite> {
        if !std::mem::take(&mut self.is_changed) || self.items == self.base {
            return None;
        }
        self.sent = (!self.items.is_empty()).then(|| write(&self.items).into());
        Some(StorageWrite { key: self.key.to_string(), seen: self.seen.clone(), value: self.sent.clone() })
    }

    pub fn note_stored(&mut self, key: &str) {
        if *self.key == *key {
            (self.base, self.seen) = (self.items.clone(), self.sent.take());
        }
    }
}
