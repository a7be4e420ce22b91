use std::cell::RefCell;
use std::collections::HashMap;

use crate::tree::Path;

/// Enough for the branches on screen many times over.
const CAPACITY: usize = 7_000;

/// Remembers a value for each recently used path. It forgets all when full, so memory stays flat.
#[derive(Debug)]
pub struct Memo<T>(RefCell<HashMap<Path, T>>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self(RefCell::new(HashMap::with_capacity(CAPACITY)))
    }

    pub fn get_or(&self, path: &Path, compute: impl FnOnce() -> T) -> T {
        let mut known = self.0.borrow_mut();
        if known.len() >= CAPACITY {
            known.clear();
        }
        *known.entry(*path).or_insert_with(compute)
    }
}
