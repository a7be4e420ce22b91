//! The growing tree, and the way back from a branch in focus.

use yew::prelude::*;

use super::{CardContent, TreeProps, preview};
use crate::scene::{ViewInput, decimal};
use crate::state::tree_view::GrowingView;
use crate::tree::growing::{FinishedBranch, GrowingPicture, Pointed};
use crate::ui::widgets::{Icon, button, memoized, shapes};

pub(super) fn draw(view: &GrowingView, props: &TreeProps, input: &Callback<ViewInput>) -> CardContent {
    let (layout, is_hurried) = (&*view.layout, props.is_hurried);
    let profile = props.profile.as_ref().map(|levels| &levels[..]);
    let attended = [view.hover, view.cursor()];
    let branches = FinishedBranch::all(&view.layout, &view.motion, is_hurried);
    let scene = GrowingPicture { layout, motion: &view.motion, is_hurried, attended, profile }
        .scene_without(&branches);
    let placed = |branch: FinishedBranch| {
        html! {
            <g key={format!("{:?}", branch.path())} transform={format!("translate({})", decimal(branch.left()))}>
                { memoized(&props.page, branch, |_, branch| shapes(branch.scene())) }
            </g>
        }
    };
    let previewed = attended
        .into_iter()
        .flatten()
        .next()
        .map(|(Pointed::Node(index) | Pointed::Branch(index))| (index, layout.preview_corner(index)));
    // It lies in the pane, as some layouts hide the card's head. The rows above the focus are empty there.
    let way_back = html! {
        if !view.focus.is_empty() {
            <div class="way-back">
                { button("Zoom out", input.reform(|_| ViewInput::Zoom(0.5, None))).only_icon(Icon::MINUS).key("−").html() }
                { button("Whole tree", input.reform(|_| ViewInput::Fit)).icon(Icon::FIT).key("0").html() }
            </div>
        }
    };
    CardContent {
        view_box: scene.view_box(),
        shapes: html! { <><g>{ branches.into_iter().map(placed).collect::<Html>() }</g>{ shapes(scene) }</> },
        class: classes!(view.hover.map(|pointed| match pointed {
            Pointed::Node(_) => "pointing",
            Pointed::Branch(index) if layout.spots[index].is_on_spine => "zooming-out",
            Pointed::Branch(_) => "zooming-in",
        })),
        tools: Html::default(),
        overlays: html! { <>{ way_back }{ preview(&layout.tree, previewed, view.cursor().is_some()) }</> },
    }
}
