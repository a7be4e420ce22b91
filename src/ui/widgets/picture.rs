//! A scene as SVG in the page. Inks become CSS variables, so a theme is CSS alone.

use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::prelude::*;

use crate::platform::window;
use crate::scene::{Figure, Ink, Point, Scene, Sprite, Text, decimal, path_data};

/// A scene that scales to its box. Without a `label` it is decoration.
pub fn picture(scene: Scene, class: &'static str, label: Option<String>) -> Html {
    let view_box = scene.view_box();
    let (role, hidden) = if label.is_some() { (Some("img"), None) } else { (None, Some("true")) };
    html! {
        <svg class={classes!("scene", class)} viewBox={view_box} {role} aria-label={label} aria-hidden={hidden}>
            { shapes(scene) }
        </svg>
    }
}

/// Figures and runs of text are keyed by their looks. So when one comes or goes, the others keep their elements.
pub fn shapes(mut scene: Scene) -> Html {
    let look = |text: &Text| key([text.ink as u8, text.anchor as u8, text.is_bold.into(), 0], text.size);
    tiny_sort::stable::sort_by_key(&mut scene.texts, look);
    // Yew matches children that have no key from the last one, and a search changes the newest texts most.
    let run =
        |run: &[Text]| html! { <key={look(&run[0])}>{ run.iter().rev().map(text).collect::<Html>() }</> };
    html! {
        <>
            <g>{ scene.figures.iter().map(figure).collect::<Html>() }</g>
            <g>{ scene.sprites.iter().map(sprite).collect::<Html>() }</g>
            <g>{ scene.texts.chunk_by(|one, next| look(one) == look(next)).map(run).collect::<Html>() }</g>
        </>
    }
}

fn key(traits: [u8; 4], size: f64) -> u64 {
    u64::from(u32::from_be_bytes(traits)) << 32 | u64::from((size as f32).to_bits())
}

fn figure(Figure { layer, paint, strokes }: &Figure) -> Html {
    let ink = |ink: Option<Ink>| ink.map_or(u8::MAX, |ink| ink as u8);
    let key = key([*layer as u8, ink(paint.fill), ink(paint.stroke), paint.is_dashed.into()], paint.width);
    html! {
        <path {key} d={path_data(strokes)} fill={Ink::css(paint.fill)} stroke={Ink::css(paint.stroke)} stroke-width={decimal(paint.width)}
            stroke-dasharray={paint.dashes()} />
    }
}

fn sprite(sprite: &Sprite) -> Html {
    let class = classes!("queen", sprite.is_ghost.then_some("lifted"));
    html! {
        <g key={sprite.identity} {class} transform={sprite.transform()} color={Ink::css(Some(sprite.ink))}>
            <g>
                <path d={path_data(sprite.outline)} />
                if let Some((name, size)) = sprite.legible_name() {
                    <text y="20" font-size={size.to_string()}>{ name }</text>
                }
            </g>
        </g>
    }
}

fn text(text: &Text) -> Html {
    html! {
        <text x={decimal(text.at.x)} y={decimal(text.baseline())} font-size={decimal(text.size)}
            fill={Ink::css(Some(text.ink))} text-anchor={text.anchor.name()}
            font-weight={text.is_bold.then_some("650")}>
            { &text.words }
        </text>
    }
}

/// Where a mouse event happened, in pixels from an element's corner.
pub fn position_in(element: &Element, event: &MouseEvent) -> Point {
    let frame = element.get_bounding_client_rect();
    Point::new(f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top())
}

pub fn is_small_window() -> bool {
    let is_below = |side: Result<JsValue, _>, least| {
        side.ok().and_then(|side| side.as_f64()).is_some_and(|side| side < least)
    };
    is_below(window().inner_width(), 560.0) || is_below(window().inner_height(), 520.0)
}

/// A chart is drawn smaller on a small screen, where its labels would otherwise shrink with it.
pub fn chart_size(width: f64, height: f64) -> (f64, f64) {
    if is_small_window() { (400.0, height) } else { (width, height) }
}
