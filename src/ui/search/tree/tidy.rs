//! A whole or a folded tree, under its camera.

use web_sys::Element;
use yew::prelude::*;

use super::{CardContent, TreeProps, ZOOM_STEP, preview};
use crate::scene::{Point, ViewInput};
use crate::state::tree_view::{TidyView, least_text};
use crate::tree::Corner;
use crate::tree::tidy::{TidyPicture, TreeProjection, overview};
use crate::ui::learn::tree_marks;
use crate::ui::widgets::{button, camera_buttons, picture, position_in, shapes, when};

/// A node has up to four texts, each an element, and the tree keeps to 2,500 elements.
const MOST_LABELLED: usize = 600;

pub(super) fn draw(view: &TidyView, props: &TreeProps, input: &Callback<ViewInput>) -> CardContent {
    let settings = &props.page.settings;
    let projection = view.projection();
    let [tree, gutter] = TidyPicture {
        projection,

        attended: [view.hover, view.focus],
        profile: props.profile.as_ref().map(|levels| &levels[..]),
        is_hurried: props.is_hurried,
        most_labelled: MOST_LABELLED,
        smallest_text: if settings.display.is_presenting { least_text(settings) } else { 0.0 },
    }
    .scenes();
    let attended = view.hover.or(view.focus).map(|path| view.layout.tree.nearest(&path).index);
    let attended = attended.map(|index| (index, projection.preview_corner(index)));
    let follow = button("Follow", input.reform(|_| ViewInput::Follow)).pressed(view.is_following());
    // A small tree that is all in sight needs no camera until the user moves it.
    let needs_camera = !view.layout.is_whole || !view.is_following() || projection.is_partial();
    CardContent {
        view_box: tree.view_box(),
        shapes: html! { <>{ props.lesson.as_ref().map(|lesson| tree_marks(lesson, &projection)) }{ shapes(tree) }{ shapes(gutter) }</> },
        class: classes!("movable", view.hover.map(|_| "pointing")),
        tools: if needs_camera { camera_buttons(follow, ZOOM_STEP, input) } else { Html::default() },
        overlays: html! {
            <>
                { view.overview_corner().map(|corner| overview_map(&projection, corner, input)).unwrap_or_default() }
                { preview(&view.layout.tree, attended, view.focus.is_some()) }
            </>
        },
    }
}

/// The overview. Pressing or dragging in it moves the camera.
fn overview_map(projection: &TreeProjection, corner: Corner, input: &Callback<ViewInput>) -> Html {
    let on_pointer = when(input, |event: PointerEvent| {
        let element: Element = event.target_unchecked_into();
        let (at, size) = (position_in(&element, &event), element.get_bounding_client_rect());
        (event.buttons() == 1)
            .then(|| ViewInput::Survey(Point::new(at.x / size.width(), at.y / size.height())))
    });
    html! {
        <div class={classes!("overview", corner.class())} onpointerdown={on_pointer.clone()} onpointermove={on_pointer}>
            { picture(overview(projection), "", None) }
        </div>
    }
}
