//! The Learn view.

pub mod lesson;
mod options;

pub use options::LearnOptions;

use crate::state::saved::Storage;
use crate::state::{Context, Notice, Screen};

#[derive(Clone, Debug)]
pub enum LearnAction {}

#[derive(Clone, Default)]
pub struct Learn {}

impl Learn {
    pub fn new(_storage: Storage, _notices: &mut Vec<Notice>) -> Self {
        Self::default()
    }

    pub fn update(&mut self, action: LearnAction, _context: &mut Context) {
        match action {}
    }
}

impl Screen for Learn {
    fn follow(&mut self, _context: &mut Context) {}
}
