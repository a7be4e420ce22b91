use super::MAX_INDEXED_N;
use crate::board::{Square, Symmetry};

/// The column of each row's queen. Solutions compare in the order in which backtracking finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution {
    n: u8,
    columns: [u8; MAX_INDEXED_N as usize],
}

impl Solution {
    pub(super) fn new(n: u8, columns: [u8; MAX_INDEXED_N as usize]) -> Self {
        Self { n, columns }
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.n.into()]
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        (0..).zip(self.columns()).map(|(row, &column)| Square::new(row, column.into()))
    }

    pub fn image(&self, symmetry: Symmetry) -> Self {
        let mut image = *self;
        for queen in self.queens() {
            let Square { row, column } = symmetry.apply(self.n.into(), queen);
            image.columns[row as usize] = column as u8;
        }
        image
    }

    /// Its different images, itself first.
    pub fn class(&self) -> Vec<Self> {
        let mut class = Vec::with_capacity(8);
        for image in Symmetry::all().map(|symmetry| self.image(symmetry)) {
            if !class.contains(&image) {
                class.push(image);
            }
        }
        class
    }

    pub fn first_of_class(&self) -> Self {
        Symmetry::all().into_iter().map(|symmetry| self.image(symmetry)).fold(*self, Self::min)
    }
}
