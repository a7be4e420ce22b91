use crate::state::link::field::Field;

/// Which screen of which lesson is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LearnOptions {}

impl LearnOptions {
    pub(in crate::state) fn visit(&mut self, _each: &mut dyn FnMut(&'static str, &mut dyn Field)) {}
}
