//! Slides as an animated GIF. The browser draws each one, as only it has fonts, and a worker encodes it.

use super::{Store, image};
use crate::export::ExportFile;
use crate::jobs::JobError;
use crate::scene::Colours;
use crate::scene::slides::GifFrame;

#[derive(Debug, thiserror::Error)]
pub enum GifError {
    #[error("The browser could not draw a slide for the GIF.")]
    NotDrawn,
    #[error(transparent)]
    NotEncoded(#[from] JobError),
    #[error("The GIF was cancelled.")]
    Cancelled,
}

/// `goes_on` is told how many frames are done, and says whether the rest are still wanted.
pub async fn animate(
    store: &Store,
    slides: &[ExportFile],
    colours: Colours,
    goes_on: impl Fn(usize) -> bool,
) -> Result<Vec<u8>, GifError> {
    let (mut file, mut previous) = (Vec::new(), Vec::new());
    for (index, slide) in slides.iter().enumerate() {
        let pixels = image::pixels(&image::svg_address(&slide.text)).await.map_err(|_| GifError::NotDrawn)?;
        let previous = std::mem::replace(&mut previous, pixels.clone());
        let frame = GifFrame { previous, pixels, is_last: index + 1 == slides.len(), colours };
        file.extend(store.answer(frame).await?);
        if !goes_on(index + 1) {
            return Err(GifError::Cancelled);
        }
    }
    Ok(file)
}
