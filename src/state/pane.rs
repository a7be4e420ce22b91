use super::{Explorer, Player};
use crate::search::Space;
use crate::tree::TreeOptions;

/// One search on screen: where it is, and how its tree is being looked at.
#[derive(Clone, Debug)]
pub struct Pane {
    pub player: Player,
    pub explorer: Explorer,
}

impl Pane {
    pub fn new(space: Space) -> Self {
        Self { player: Player::new(space), explorer: Explorer::default() }
    }

    /// Starts over on another search, in the same place on screen.
    pub fn replace(&mut self, space: Space) {
        self.player = Player::new(space);
        self.explorer.reset();
    }

    pub fn refresh(&mut self, options: TreeOptions) {
        self.explorer.refresh(&self.player.walk, &self.player.sizes, options);
    }
}
