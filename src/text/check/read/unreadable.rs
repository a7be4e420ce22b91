//! The boards that could not be read. They are set aside, so that the others can still be judged.

use super::ReadError;

const MOST_KEPT: usize = 100;

#[derive(Default)]
pub struct Unreadable {
    pub first: Vec<ReadError>,
    pub count: usize,
}

impl Unreadable {
    pub fn add(&mut self, error: ReadError) {
        self.count += 1;
        self.first.insert(self.first.partition_point(|kept| kept.line <= error.line), error);
        self.first.truncate(MOST_KEPT);
    }

    /// Gives what was read, and keeps the errors.
    pub fn sift<T>(&mut self, results: impl IntoIterator<Item = Result<T, ReadError>>) -> Vec<T> {
        results.into_iter().filter_map(|result| result.map_err(|error| self.add(error)).ok()).collect()
    }
}
