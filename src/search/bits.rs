//! Sets of offsets, one bit each.

/// The offsets less than `limit`, which may be 32.
pub fn below(limit: u8) -> u32 {
    ((1_u64 << limit) - 1) as u32
}

/// The offsets greater than `offset`.
pub fn above(offset: u8) -> u32 {
    !below(offset + 1)
}

pub fn contains(set: u32, offset: u8) -> bool {
    set >> offset & 1 == 1
}

pub fn lowest(set: u32) -> Option<u8> {
    (set != 0).then(|| set.trailing_zeros() as u8)
}

pub fn highest(set: u32) -> Option<u8> {
    set.checked_ilog2().map(|offset| offset as u8)
}

/// The members of a set in rising order.
pub fn each(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let offset = lowest(set)?;
        set &= set - 1;
        Some(offset)
    })
}
