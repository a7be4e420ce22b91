//! Slides as an animated GIF. The browser draws each one, as only it has fonts, and a worker encodes it.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::{Store, image};
use crate::figure::export::{Colours, GifFrame};

#[derive(Debug, thiserror::Error)]
pub enum GifError {
    #[error("The browser could not draw a slide for the GIF.")]
    NotDrawn,
    #[error("{0}")]
    NotEncoded(String),
    #[error("The GIF was cancelled.")]
    Cancelled,
}

/// `goes_on` is told how many frames are done, and says whether the rest are still wanted.
pub async fn gif(
    store: &Store,
    slides: &[String],
    colours: Colours,
    goes_on: impl Fn(usize) -> bool,
) -> Result<Vec<u8>, GifError> {
    let (mut file, mut previous) = (Vec::new(), Vec::new());
    for (index, svg) in slides.iter().enumerate() {
        let pixels = image::pixels(&image::svg_address(svg)).await.map_err(|_| GifError::NotDrawn)?;
        let previous = std::mem::replace(&mut previous, pixels.clone());
        let frame = GifFrame { previous, pixels, is_last: index + 1 == slides.len(), colours };
        file.extend(encode(store, frame).await?);
        if !goes_on(index + 1) {
            return Err(GifError::Cancelled);
        }
    }
    Ok(file)
}

async fn encode(store: &Store, frame: GifFrame) -> Result<Vec<u8>, GifError> {
    let mut frame = Some(frame);
    let encoded = Promise::new(&mut |resolve, reject| {
        let Some(frame) = frame.take() else { return };
        store.ask(frame, move |outcome| {
            let _ = match outcome {
                Ok(bytes) => resolve.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..])),
                Err(cause) => reject.call1(&JsValue::NULL, &cause.to_string().into()),
            };
        });
    });
    match JsFuture::from(encoded).await {
        Ok(bytes) => Ok(bytes.unchecked_into::<Uint8Array>().to_vec()),
        Err(cause) => Err(GifError::NotEncoded(cause.as_string().unwrap_or_default())),
    }
}
