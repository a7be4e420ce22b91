use yew::prelude::*;

/// The data of a stroked path in a box of 16 by 16.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const START: Self = Self("M3.5 3v10M12.5 3.5 6.5 8l6 4.5z");
    pub const BACK: Self = Self("M10 3.5 5.5 8l4.5 4.5");
    pub const RUN: Self = Self("M4.5 3v10l8.5-5z");
    pub const PAUSE: Self = Self("M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z");
    pub const STEP: Self = Self("M6 3.5 10.5 8 6 12.5");
    pub const SOLUTION: Self = Self("M3 8.5 6.5 12 13 4.5");
    pub const END: Self = Self("M12.5 3v10M3.5 3.5l6 4.5-6 4.5z");
    pub const MINUS: Self = Self("M4 8h8");
    pub const PLUS: Self = Self("M4 8h8M8 4v8");
    pub const FIT: Self = Self("M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10");
    pub const ENLARGE: Self = Self("M9.5 2.5h4v4M13.5 2.5 9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4");
    pub const FOLLOW: Self = Self("M8 1.5V4M8 12v2.5M1.5 8H4M12 8h2.5M4 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M8 8h0");
    pub const SHARE: Self = Self("M8 10V2M5 4.5 8 2l3 2.5M3 8.5v5h10v-5");
    pub const BOOK: Self =
        Self("M8 4.5C6.5 3 4 3 2 3.5v9c2-.5 4.5-.5 6 1 1.5-1.5 4-1.5 6-1v-9c-2-.5-4.5-.5-6 1v9");
    pub const THEME: Self = Self("M2.5 8a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M8 2.5v11M10 3.5v9M12 5.5v5");
    pub const CODE: Self = Self("M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5");
    pub const CLOSE: Self = Self("M4 4l8 8M12 4l-8 8");
    pub const MORE: Self = Self("M3 8h.2M7.9 8h.2M12.8 8h.2");
    pub const COMPARE: Self = Self("M2 3h4.5v10H2zM9.5 3H14v10H9.5z");

    pub fn html(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
