/// Where the transport stands: in steps, or in a race in tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub first: u64,
    pub now: Option<u64>,
    pub last: Option<u64>,
    pub is_done: bool,
}
