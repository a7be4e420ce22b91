use yew::prelude::*;

use crate::ui::PageProps;

#[component]
pub fn Export(_: &PageProps) -> Html {
    Html::default()
}
