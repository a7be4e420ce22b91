//! A student's program in a link, so that they can send it to a tutor. Opening it never runs it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::teach::packing;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LinkedProgram {
    #[serde(skip)]
    pub code: String,
    pub text: Rc<String>,
    pub input: String,
    pub call: String,
}

impl LinkedProgram {
    /// `None` if it is too long for a link.
    pub fn pack(text: Rc<String>, input: String, call: String) -> Option<Self> {
        let program = Self { code: String::new(), text, input, call };
        Some(Self {
            code: packing::pack(&serde_json::to_string(&program).expect("a text is plain data"))?,
            ..program
        })
    }

    pub fn unpack(code: &str) -> Option<Self> {
        Some(Self { code: code.to_owned(), ..serde_json::from_str(&packing::unpack(code)?).ok()? })
    }
}
