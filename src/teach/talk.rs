//! A talk is a lesson that travels in a link: a version, then its JSON, compressed and in base 32.

use std::sync::Arc;

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::lesson::{Lesson, Slide};
use crate::prose::grouped;
use crate::search::MAX_N;

/// The longest link that is read, in bytes.
pub const LINK_LIMIT: usize = 16 * 1024;
/// JavaScript's numbers are exact up to here.
pub const LAST_STEP: u64 = (1 << 53) - 1;
pub const MOST_MOMENTS: usize = 50;

const VERSION: &str = "1";
/// It leaves room in a link for the address and the other keys.
const LONGEST_CODE: usize = LINK_LIMIT - 384;
/// A short code can inflate to megabytes.
const LONGEST_JSON: usize = 128 * 1024;
const COMPRESSION_LEVEL: u8 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Talk {
    pub code: Arc<str>,
    pub lesson: Arc<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TalkError {
    #[error("There are no moments yet. Go to one on any screen, and press T or choose Add to talk in Share.")]
    Empty,
    #[error("A talk holds up to {MOST_MOMENTS} moments, so nothing was added. Remove some first.")]
    TooManyMoments,
    #[error("This talk is kept, but is too long for a link of 16 kB. Shorten a caption or remove a moment.")]
    TooLong,
    #[error("This search ends at {}, so the moment ends there too.", grouped(*.0))]
    PastTheEnd(u64),
    #[error("This file holds no talk. Choose a file that Save to a file has made.")]
    NoTalk,
    #[error("This talk was saved by a later version of Queenwalk. Reload the page, and try again.")]
    LaterVersion,
}

impl Talk {
    pub fn pack(lesson: &Lesson) -> Result<Self, TalkError> {
        if lesson.moments.is_empty() {
            return Err(TalkError::Empty);
        }
        let json = serde_json::to_vec(lesson).expect("a lesson is plain data");
        let code =
            VERSION.to_owned() + &BASE32_DNSSEC.encode(&compress_to_vec_zlib(&json, COMPRESSION_LEVEL));
        if json.len() > LONGEST_JSON || code.len() > LONGEST_CODE {
            return Err(TalkError::TooLong);
        }
        Ok(Self { code: code.into(), lesson: lesson.clone().into() })
    }

    /// `None` if the code is damaged, which zlib's checksum tells, or holds what the editor would not make.
    pub fn unpack(code: &str) -> Option<Self> {
        let packed = BASE32_DNSSEC.decode(code.strip_prefix(VERSION)?.as_bytes()).ok()?;
        let json = decompress_to_vec_zlib_with_limit(&packed, LONGEST_JSON).ok()?;
        let lesson: Lesson = serde_json::from_str(str::from_utf8(&json).ok()?).ok()?;
        (is_playable(&lesson) && !lesson.moments.is_empty())
            .then(|| Self { code: code.into(), lesson: lesson.into() })
    }
}

pub fn is_playable(lesson: &Lesson) -> bool {
    let is_sound = |moment: &Slide| {
        moment.link.len() <= LINK_LIMIT
            && moment.span.is_none_or(|span| span.from <= span.to && span.to <= LAST_STEP)
            && moment.highlight.row.is_none_or(|row| (1..=MAX_N).contains(&row))
    };
    lesson.moments.len() <= MOST_MOMENTS && lesson.moments.iter().all(is_sound)
}
