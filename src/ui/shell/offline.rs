use yew::prelude::*;

pub fn offer() -> Html {
    Html::default()
}
