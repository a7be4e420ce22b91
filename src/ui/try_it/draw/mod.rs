//! Draw it yourself.

use yew::prelude::*;

use crate::state::try_it::Draw;
use crate::ui::Page;

pub fn fields(_page: &Page) -> Html {
    Html::default()
}

pub fn draw(_page: &Page, _draw: &Draw) -> Html {
    Html::default()
}
