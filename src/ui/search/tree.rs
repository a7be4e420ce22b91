use web_sys::Element;
use yew::prelude::*;

use super::legend::legend;
use super::nodes_menu::nodes_menu;
use crate::narration::describe_node;
use crate::notation::Naming;
use crate::scene::board::thumbnail;
use crate::scene::tree::{TreePicture, overview};
use crate::state::{Action, Choice, Explorer, Look, Relative, Side};
use crate::tree::{Lens, Point};
use crate::ui::Page;
use crate::ui::parts::{
    arrow_pan, button, camera_buttons, card_head, on_key, picture, position_in, shapes, use_gestures, when,
};

pub const ZOOM_STEP: f64 = 1.4;
/// A node has up to four texts, each an element, and the tree keeps to 2,500 elements.
const MOST_LABELLED: usize = 600;
/// In a hall, lines and letters are this much larger.
const HALL_MAGNIFICATION: f64 = 1.35;

#[derive(PartialEq, Properties)]
pub struct TreeProps {
    pub page: Page,
    pub side: Side,
}

#[component]
pub fn TreeCard(TreeProps { page, side }: &TreeProps) -> Html {
    let side = *side;
    let look = page.on(move |look| Action::Look(side, look));
    let is_presenting = page.model.settings.audience.is_presenting;
    let node = use_gestures(&look, if is_presenting { HALL_MAGNIFICATION } else { 1.0 });

    let (settings, explorer) = (&page.model.settings, page.model.explorer(side));
    let (outline, naming) = (&*explorer.outline, settings.naming());
    let lens = explorer.camera().lens(outline, explorer.viewport);
    let player = &page.model.pane(side).player;
    let profile = player
        .timeline()
        .filter(|_| settings.tree_options().profile && side != Side::Hand)
        .map(|timeline| &timeline.levels()[..]);
    let [tree, gutter] = TreePicture {
        lens,
        naming,
        attended: [explorer.hover, explorer.focus],
        profile,
        is_hurried: page.model.is_hurried(),
        most_labelled: MOST_LABELLED,
    }
    .scenes();
    let title = match side {
        Side::Hand => "The tree of your moves",
        _ if page.model.race.is_some() => player.space().problem.method.title(),
        _ => "State-space tree",
    };
    let follow = button("Follow", look.reform(|_| Look::Follow)).pressed(explorer.is_following());
    let tools = html! {
        <>
            if page.model.has_transport() {
                { nodes_menu(page, outline) }
            }
            { camera_buttons(follow, ZOOM_STEP, &look) }
        </>
    };
    html! {
        <section class="card tree-card">
            { card_head(title, tools) }
            <div class="tree-box">
                <svg ref={node} class={classes!("scene", "tree", explorer.hover.map(|_| "pointing"))} tabindex="0"
                    viewBox={is_presenting.then(|| tree.view_box())} role="application" aria-roledescription="tree"
                    aria-label="State-space tree. The arrow keys walk its nodes, and Enter goes to one."
                    onkeydown={on_key(&look, key_look)}
                    onfocus={look.reform(|_| Look::Focus(Some(Relative::Current)))}
                    onblur={look.reform(|_| Look::Focus(None))}>
                    { shapes(tree) }
                    { shapes(gutter) }
                </svg>
                if lens.is_partial() {
                    { survey(&lens, &look) }
                }
                { preview(explorer, &lens, naming) }
            </div>
            { legend(outline) }
        </section>
    }
}

fn key_look(event: &KeyboardEvent) -> Option<Look> {
    let relative = match event.key().as_str() {
        "Enter" => return Some(Look::Choose),
        "o" | "O" => return Some(Look::Toggle),
        key if event.shift_key() => return arrow_pan(key),
        "ArrowUp" => Relative::Parent,
        "ArrowDown" => Relative::Child,
        "ArrowLeft" => Relative::Previous,
        "ArrowRight" => Relative::Next,
        _ => return None,
    };
    Some(Look::Focus(Some(relative)))
}

/// The overview. Pressing or dragging in it moves the camera.
fn survey(lens: &Lens, look: &Callback<Look>) -> Html {
    let on_pointer = when(look, |event: PointerEvent| {
        let element: Element = event.target_unchecked_into();
        let (at, size) = (position_in(&element, &event), element.get_bounding_client_rect());
        (event.buttons() == 1).then(|| Look::Survey(Point::new(at.x / size.width(), at.y / size.height())))
    });
    html! {
        <div class="overview" onpointerdown={on_pointer.clone()} onpointermove={on_pointer}>
            { picture(overview(lens), "", None) }
        </div>
    }
}

/// The board of the node that has attention, in the corner away from it. A screen reader hears the words.
fn preview(explorer: &Explorer, lens: &Lens, naming: Naming) -> Html {
    let card = explorer.hover.or(explorer.focus).map(|path| {
        let index = lens.outline.nearest(&path);
        let (name, what) = describe_node(lens.outline, index, naming);
        let is_on_left = lens.locate(&lens.outline.nodes[index]).x < lens.viewport.width / 2.0;
        html! {
            <div class={classes!("preview", is_on_left.then_some("on-right"))}>
                { picture(thumbnail(naming.n, &lens.outline.queens(index)), "", None) }
                <p><strong>{ name }</strong>{ " " }{ what }</p>
            </div>
        }
    });
    html! { <div aria-live={if explorer.focus.is_some() { "polite" } else { "off" }} aria-atomic="true">{ card }</div> }
}
