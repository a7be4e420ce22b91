use web_sys::Element;
use yew::prelude::*;

use super::legend::legend;
use super::nodes_menu::nodes_menu;
use crate::figure::geometry::Point;
use crate::figure::scene::board::thumbnail;
use crate::figure::scene::tree::{TreePicture, overview};
use crate::figure::tree::{Corner, TreeProjection, describe_node};
use crate::figure::view_input::{Relative, ViewInput};
use crate::solvers::count::Levels;
use crate::state::{Action, Model, Pane, Shared, Side, TreeViewState};
use crate::text::notation::Naming;
use crate::ui::Page;
use crate::ui::widgets::{
    arrow_pan, button, camera_buttons, card_head, on_key, picture, position_in, shapes, use_gestures, when,
};

pub const ZOOM_STEP: f64 = 1.4;
/// A node has up to four texts, each an element, and the tree keeps to 2,500 elements.
const MOST_LABELLED: usize = 600;
/// In presentation mode, lines and letters are this much larger.
const PRESENTING_MAGNIFICATION: f64 = 1.45;
/// What the back of a room can read, in pixels on screen.
const PRESENTING_SMALLEST_TEXT: f64 = 18.1;

#[derive(PartialEq, Properties)]
struct TreeProps {
    page: Page,
    view: Shared<TreeViewState>,
    side: Side,
    title: &'static str,
    #[prop_or_default]
    is_hurried: bool,
    #[prop_or_default]
    has_menu: bool,
    /// The nodes at each depth, once they are counted.
    #[prop_or_default]
    levels: Option<Levels>,
}

/// The tree of an exercise.
pub fn tree_card(page: &Page, view: &Shared<TreeViewState>, title: &'static str) -> Html {
    html! { <TreeCard page={page.clone()} view={view.clone()} side={Side::Own} {title} /> }
}

pub fn search_tree_card(page: &Page, model: &Model, shown: &Pane, side: Side, title: &'static str) -> Html {
    let levels = shown.search.timeline().map(|timeline| *timeline.levels());
    html! {
        <TreeCard page={page.clone()} view={shown.tree_view.clone()} {side} {title} {levels} has_menu=true
            is_hurried={model.is_hurried()} />
    }
}

#[component]
fn TreeCard(props: &TreeProps) -> Html {
    let &TreeProps { ref page, view: ref tree_view, side, title, .. } = props;
    let input = page.on(move |input| Action::View(side, input));
    let is_presenting = page.settings.display.is_presenting;
    let node = use_gestures(&input, if is_presenting { PRESENTING_MAGNIFICATION } else { 1.0 });

    let visible = &*tree_view.tree;
    let naming = page.settings.naming();
    let projection = tree_view.camera().projection(visible, tree_view.viewport);
    let profile = props.levels.as_ref().filter(|_| page.settings.tree.profile).map(|levels| &levels[..]);
    let [tree, gutter] = TreePicture {
        projection,
        naming,
        attended: [tree_view.hover, tree_view.focus],
        profile,
        is_hurried: props.is_hurried,
        most_labelled: MOST_LABELLED,
        smallest_text: if is_presenting { PRESENTING_SMALLEST_TEXT / PRESENTING_MAGNIFICATION } else { 0.0 },
    }
    .scenes();
    let follow = button("Follow", input.reform(|_| ViewInput::Follow)).pressed(tree_view.is_following());
    let tools = html! {
        <>
            if props.has_menu {
                { nodes_menu(page, visible, props.levels.is_some()) }
            }
            { camera_buttons(follow, ZOOM_STEP, &input) }
        </>
    };
    html! {
        <section class="card tree-card">
            { card_head(title, tools) }
            <div class="tree-box">
                <svg ref={node} class={classes!("scene", "tree", tree_view.hover.map(|_| "pointing"))} tabindex="0"
                    viewBox={is_presenting.then(|| tree.view_box())} role="application" aria-roledescription="tree"
                    aria-label="State-space tree. The arrow keys walk its nodes, and Enter goes to one."
                    onkeydown={on_key(&input, key_input)}
                    onfocus={input.reform(|_| ViewInput::Focus(Some(Relative::Current)))}
                    onblur={input.reform(|_| ViewInput::Focus(None))}>
                    { shapes(tree) }
                    { shapes(gutter) }
                </svg>
                if let Some(corner) = tree_view.overview_corner() {
                    { survey(&projection, corner, &input) }
                }
                { preview(tree_view, &projection, naming) }
            </div>
            { legend(&tree_view.marks(), visible.remark) }
        </section>
    }
}

fn key_input(event: &KeyboardEvent) -> Option<ViewInput> {
    let relative = match event.key().as_str() {
        "Enter" => return Some(ViewInput::Choose),
        "o" | "O" => return Some(ViewInput::Toggle),
        key if event.shift_key() => return arrow_pan(key),
        "ArrowUp" => Relative::Parent,
        "ArrowDown" => Relative::Child,
        "ArrowLeft" => Relative::Previous,
        "ArrowRight" => Relative::Next,
        _ => return None,
    };
    Some(ViewInput::Focus(Some(relative)))
}

/// The overview. Pressing or dragging in it moves the camera.
fn survey(projection: &TreeProjection, corner: Corner, input: &Callback<ViewInput>) -> Html {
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

/// The board of the node that has attention, in a corner that is free. A screen reader hears the words.
fn preview(tree_view: &TreeViewState, projection: &TreeProjection, naming: Naming) -> Html {
    let card = tree_view.hover.or(tree_view.focus).map(|path| {
        let index = projection.tree.nearest(&path);
        let (name, what) = describe_node(projection.tree, index, naming);
        let place = projection.preview_corner(index);
        html! {
            <div class={classes!("preview", place.map_or("unseen", |(corner, _)| corner.class()))}>
                if place.is_some_and(|(_, has_board)| has_board) {
                    { picture(thumbnail(naming.n, &projection.tree.queens(index)), "", None) }
                }
                <p><strong>{ name }</strong>{ " " }{ what }</p>
            </div>
        }
    });
    html! { <div aria-live={if tree_view.focus.is_some() { "polite" } else { "off" }} aria-atomic="true">{ card }</div> }
}
