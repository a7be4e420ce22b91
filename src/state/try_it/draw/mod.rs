//! Draw it yourself.

use crate::state::saved::Storage;
use crate::state::{Context, Notice, Screen};

pub const STORAGE_KEY: &str = "draw";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawOptions {
    /// Nothing is said until the end.
    pub is_test: bool,
}

#[derive(Clone, Debug)]
pub enum DrawAction {}

#[derive(Clone, Default)]
pub struct Draw {}

impl Draw {
    pub fn new(_storage: Storage, _notices: &mut Vec<Notice>) -> Self {
        Self::default()
    }

    pub fn update(&mut self, action: DrawAction, _context: &mut Context) {
        match action {}
    }
}

impl Screen for Draw {
    fn follow(&mut self, _context: &mut Context) {}
}
