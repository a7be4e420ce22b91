//! SVG files as pictures in the page, and as PNG.

use gloo_render::request_animation_frame;
use gloo_timers::callback::Interval;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::document;

/// About 300 dots to the inch.
const SHARPNESS: f64 = 3.0;
/// The largest canvas that every browser makes.
const LONGEST_SIDE: f64 = 16_384.0;
const MOST_PIXELS: f64 = 16_000_000.0;
const FRAME_MS: u32 = 30;

/// A `data:` address, which leaves a canvas readable even in a page opened from a file.
pub fn svg_address(svg: &str) -> String {
    ["data:image/svg+xml,", &String::from(js_sys::encode_uri_component(svg))].concat()
}

async fn load(address: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(address);
    JsFuture::from(image.decode()).await?;
    Ok(image)
}

fn paint(
    image: &HtmlImageElement,
    width: f64,
    height: f64,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
    Ok((canvas, context))
}

/// The picture at its own size, as RGBA.
pub async fn pixels(address: &str) -> Result<Vec<u8>, JsValue> {
    let image = load(address).await?;
    let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
    let (_, context) = paint(&image, width, height)?;
    Ok(context.get_image_data(0.0, 0.0, width, height)?.data().0)
}

pub async fn png(address: &str) -> Result<Blob, JsValue> {
    let image = load(address).await?;
    let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
    let scale = SHARPNESS.min(LONGEST_SIDE / width).min((MOST_PIXELS / (width * height)).sqrt());
    let (width, height) = ((width * scale).floor(), (height * scale).floor());

    let (canvas, _) = paint(&image, width, height)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(cause) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &cause);
        }
    });
    // Chromium encodes in the idle time after a frame, and on a still page would wait seconds for one.
    let mut frame = None;
    let _frames = Interval::new(FRAME_MS, move || drop(frame.replace(request_animation_frame(|_| ()))));
    JsFuture::from(encoded).await?.dyn_into()
}
