//! The Learn view.

use yew::prelude::*;

use super::Page;
use crate::state::Model;

pub fn view(_page: &Page, _model: &Model) -> Html {
    Html::default()
}
