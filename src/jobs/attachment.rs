//! What is too large to encode travels beside its answer, and stays out of the page's wasm memory.

pub use platform::Attachment;

#[cfg(target_arch = "wasm32")]
mod platform {
    use js_sys::{Array, Uint8Array, Uint32Array};
    use wasm_bindgen::{JsCast, JsValue};
    use web_sys::{Blob, BlobPropertyBag};

    /// A `Uint32Array` of columns, or a `Blob` of text.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Attachment(pub JsValue);

    impl Attachment {
        pub fn of_columns(columns: &[u32]) -> Self {
            Self(Uint32Array::from(columns).into())
        }

        /// `None` if the browser has no room for it.
        pub fn of_text(pieces: impl Iterator<Item = String>) -> Option<Self> {
            let pieces: Array = pieces.map(|piece| Uint8Array::from(piece.as_bytes())).collect();
            let options = BlobPropertyBag::new();
            options.set_type("text/plain");
            Some(Self(Blob::new_with_u8_array_sequence_and_options(&pieces, &options).ok()?.into()))
        }

        /// The column of a row's queen, both from 0.
        pub fn column(&self, row: u32) -> u32 {
            self.0.unchecked_ref::<Uint32Array>().get_index(row) - 1
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::rc::Rc;

    /// The same in plain memory, for tests of the model.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Attachment {
        columns: Rc<[u32]>,
        pub text: Rc<str>,
    }

    impl Attachment {
        pub fn of_columns(columns: &[u32]) -> Self {
            Self { columns: columns.into(), ..Self::default() }
        }

        #[expect(clippy::unnecessary_wraps, reason = "a browser can refuse")]
        pub fn of_text(pieces: impl Iterator<Item = String>) -> Option<Self> {
            Some(Self { text: pieces.collect::<String>().into(), ..Self::default() })
        }

        pub fn column(&self, row: u32) -> u32 {
            self.columns[row as usize] - 1
        }
    }
}
