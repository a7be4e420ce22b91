//! A student's program in a link, so that they can send it to a tutor. Opening it never runs it.

use std::rc::Rc;

use crate::state::kept::SavedText;
use crate::teach::packing;

#[derive(Clone, Debug, PartialEq)]
pub struct LinkedProgram {
    pub code: Rc<str>,
    pub saved: SavedText,
}

impl LinkedProgram {
    /// `None` if it is too long for a link.
    pub fn pack(saved: SavedText) -> Option<Self> {
        let code = packing::pack(&serde_json::to_string(&saved).expect("a text is plain data"))?;
        Some(Self { code: code.into(), saved })
    }

    pub fn unpack(code: &str) -> Option<Self> {
        Some(Self { code: code.into(), saved: serde_json::from_str(&packing::unpack(code)?).ok()? })
    }
}
