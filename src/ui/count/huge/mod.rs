//! One solution for a huge N.

use yew::prelude::*;

use crate::ui::Page;
use crate::ui::search::seed_field;

pub fn fields(page: &Page) -> Html {
    seed_field(page)
}

pub fn panes(_: &Page) -> Html {
    Html::default()
}
