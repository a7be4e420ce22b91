use crate::jobs::Reply;
use crate::state::compare::{Estimate, Pruning, RaceState, Work};
use crate::state::count::{CountSeries, HugeBoard, Programs};
use crate::state::kept::{Shelf, Storage};
use crate::state::learn::{Draft, Learn};
use crate::state::search::SearchState;
use crate::state::solutions::Gallery;
use crate::state::try_it::homework::Homework;
use crate::state::try_it::{Checker, Draw, Hand, Practice};
use crate::state::{Context, Route, Screen, Settings, Shared};

/// The state of every screen, on show or not.
#[derive(Clone)]
pub struct Screens {
    pub search: SearchState,
    pub race: RaceState,
    pub pruning: Pruning,
    pub work: Shared<Work>,
    pub estimate: Shared<Estimate>,
    pub hand: Hand,
    pub checker: Shared<Checker>,
    pub practice: Practice,
    pub draw: Draw,
    pub homework: Shared<Homework>,
    pub learn: Learn,
    pub gallery: Shared<Gallery>,
    pub series: Shared<CountSeries>,
    pub programs: Shared<Programs>,
    pub huge: Shared<HugeBoard>,
}

/// The one table of which screen the settings show, for either kind of borrow.
macro_rules! shown {
    ($screens:expr, $settings:expr, $($borrow:tt)+) => {
        match $settings.route {
            Route::Search => $($borrow)+ $screens.search,
            Route::Learn | Route::Teach => $($borrow)+ $screens.learn,
            Route::Race => $($borrow)+ $screens.race,
            Route::Pruning => $($borrow)+ $screens.pruning,
            Route::Work => $($borrow)+ *$screens.work,
            Route::Estimate => $($borrow)+ *$screens.estimate,
            Route::Hand => $($borrow)+ $screens.hand,
            Route::Check => $($borrow)+ *$screens.checker,
            Route::Practise => $($borrow)+ $screens.practice,
            Route::Draw | Route::OwnHomework => $($borrow)+ $screens.draw,
            Route::Homework => $($borrow)+ *$screens.homework,
            Route::Solutions => $($borrow)+ *$screens.gallery,
            Route::Count => $($borrow)+ *$screens.series,
            Route::Programs => $($borrow)+ *$screens.programs,
            Route::Huge => $($borrow)+ *$screens.huge,
        }
    };
}

impl Screens {
    pub(super) fn new(settings: &Settings, shelf: &Shelf, storage: Storage) -> Self {
        Self {
            search: SearchState::new(settings),
            race: RaceState::default(),
            pruning: Pruning::default(),
            work: Shared::default(),
            estimate: Estimate::new(settings).into(),
            hand: Hand::default(),
            checker: Shared::default(),
            practice: Practice::new(settings),
            draw: Draw::default(),
            homework: Shared::default(),
            learn: Learn { open: None, draft: Draft::new(shelf).into() },
            gallery: Shared::default(),
            series: CountSeries::new(storage).into(),
            programs: Shared::default(),
            huge: Shared::default(),
        }
    }

    pub(super) fn shown(&self, settings: &Settings) -> &dyn Screen {
        shown!(self, settings, &)
    }

    pub(super) fn shown_mut(&mut self, settings: &Settings) -> &mut dyn Screen {
        shown!(self, settings, &mut)
    }

    /// The search goes with the settings in every view, as links and scripts can move it from any.
    pub(super) fn follow(&mut self, old: &Settings, context: &mut Context) {
        if old.route != context.settings.route {
            self.shown_mut(old).leave();
        }
        if context.settings.route != Route::Search {
            self.search.on_settings(context);
        }
        self.shown_mut(context.settings).on_settings(context);
    }

    pub(super) fn accept(&mut self, reply: &Reply, context: &mut Context) {
        if context.settings.route != Route::Search {
            self.search.accept(reply, context);
        }
        self.shown_mut(context.settings).accept(reply, context);
    }
}
