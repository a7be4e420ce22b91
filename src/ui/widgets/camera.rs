//! The buttons and keys of any picture that can be zoomed and panned.

use yew::prelude::*;

use super::{Button, Icon, button};
use crate::scene::{Point, ViewInput};

const PAN_STEP: f64 = 80.0;

/// `follow` is the button that goes to what matters now. A zoom scales by `zoom_step`.
pub fn camera_buttons(follow: Button, zoom_step: f64, input: &Callback<ViewInput>) -> Html {
    let tool = |label, seen: ViewInput| button(label, input.reform(move |_| seen));
    html! {
        <>
            { follow.icon(Icon::FOLLOW).key("F").html() }
            { tool("Fit", ViewInput::Fit).icon(Icon::FIT).key("0").html() }
            { tool("Zoom out", ViewInput::Zoom(1.0 / zoom_step, None)).only_icon(Icon::MINUS).key("−").html() }
            { tool("Zoom in", ViewInput::Zoom(zoom_step, None)).only_icon(Icon::PLUS).key("+").html() }
        </>
    }
}

pub fn arrow_pan(key: &str) -> Option<ViewInput> {
    let (x, y) = match key {
        "ArrowUp" => (0.0, PAN_STEP),
        "ArrowDown" => (0.0, -PAN_STEP),
        "ArrowLeft" => (PAN_STEP, 0.0),
        "ArrowRight" => (-PAN_STEP, 0.0),
        _ => return None,
    };
    Some(ViewInput::Pan(Point::new(x, y)))
}
