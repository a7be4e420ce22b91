/// What the browser tells of the machine and the window.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    /// How many workers may run at once.
    pub workers: usize,
    /// The bytes that all workers together may take.
    pub spare_memory: u64,
    pub reduces_motion: bool,
    /// Whether the page is inside another.
    pub is_framed: bool,
}
