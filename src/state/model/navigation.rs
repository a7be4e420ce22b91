//! Going from screen to screen. Each screen owns its settings, and finds them again when it comes back.

use indexmap::IndexMap;

use super::Model;
use crate::queens::measure::Lineup;
use crate::queens::strategy::Strategy;
use crate::search::{Goal, Method, Problem};
use crate::state::{Link, Purpose, Route, Settings, StepRange};
use crate::tree::TreeOptions;

#[derive(Clone)]
pub(super) struct Navigation {
    /// Each screen that the user has opened by link or has changed, as it was left.
    parked: IndexMap<Route, Link>,
    /// The search that was on show last. A screen about the search starts from it until it has settings of its own.
    last_search: Link,
    /// How the screen on show began, if it had no settings of its own.
    borrowed: Option<Link>,
    last_exercise: Route,
}

impl Default for Navigation {
    fn default() -> Self {
        let first = Link::to(Route::Search);
        Self {
            parked: IndexMap::new(),
            last_search: first.clone(),
            borrowed: Some(first),
            last_exercise: Route::Draw,
        }
    }
}

impl Model {
    /// What the header shows as current.
    pub fn purpose(&self) -> Purpose {
        match self.lesson() {
            Some(open) => open.purpose(),
            None if self.settings.assignment().is_some() => Purpose::Practise,
            None => self.settings.route.purpose(),
        }
    }

    pub(super) fn route_for(&self, purpose: Purpose) -> Route {
        let route = self.settings.route;
        match purpose {
            Purpose::Watch => Route::Search,
            Purpose::Learn => Route::Learn,
            Purpose::Practise if route.purpose() == purpose && self.lesson().is_none() => route,
            Purpose::Practise => self.navigation.last_exercise,
            Purpose::Debug => Route::Check,
            Purpose::Teach => Route::Teach,
            Purpose::Explore => Route::Race,
        }
    }

    pub(super) fn go(&mut self, route: Route) {
        self.park();
        let parked = self.navigation.parked.get(&route).cloned();
        let is_borrowed = parked.is_none();
        let mut link = parked.unwrap_or_else(|| self.first_link(route));
        link.settings.display = self.settings.display;
        self.enter(link.settings);
        // An exercise finds its own place, from the work that is kept.
        if !route.is_exercise() {
            self.open_moment(link.target, link.detail);
        }
        self.with_screen(|screen, context| screen.on_stored(context));
        self.navigation.borrowed = is_borrowed.then(|| self.screen_link());
    }

    /// Notes how the screen on show is left. What a lesson shows belongs to the lesson.
    pub(super) fn park(&mut self) {
        let (link, route) = (self.screen_link(), self.settings.route);
        let is_changed = self.navigation.borrowed.take().as_ref() != Some(&link);
        // A student's link and a hand-in share the teacher's route, and must not take the desk's place.
        let is_visit = route == Route::Homework && link.settings.homework != Settings::default().homework;
        if self.lesson().is_some() || is_visit {
            return;
        }
        let navigation = &mut self.navigation;
        if route.purpose() == Purpose::Practise {
            navigation.last_exercise = route;
        }
        if route.shows_the_search() && link.settings.is_about_queens() {
            navigation.last_search = link.clone();
        }
        if is_changed {
            navigation.parked.insert(route, link);
        }
    }

    pub fn has_homework(&self) -> bool {
        self.settings.route == Route::OwnHomework
            || self.navigation.parked.contains_key(&Route::OwnHomework)
            || self.shelf.drawings.pieces().any(|record| record.homework.is_some())
    }

    /// The homework that the student worked on last.
    fn own_homework(&self) -> Option<Link> {
        self.shelf.drawings.pieces().rev().find_map(|record| record.homework.as_deref()).map(Link::written)
    }

    /// Where a screen begins. An exercise goes on with its latest work, and takes only its looks from the search.
    fn first_link(&self, route: Route) -> Link {
        // Handouts can be about any problem, and the other screens only about queens.
        let other = self
            .navigation
            .parked
            .get(&Route::Search)
            .filter(|link| route == Route::Teach && !link.settings.is_about_queens());
        let Link { settings: search, target, .. } = other.unwrap_or(&self.navigation.last_search);
        let tree = TreeOptions {
            style: search.tree.style,
            rejected: search.tree.rejected,
            ..TreeOptions::default()
        };
        let mut settings = Settings { route, labels: search.labels, tree, ..Settings::default() };
        // The first lesson draws the tree as far as this.
        let to_first_solution = Problem { goal: Goal::First, ..settings.problem.clone() };
        match route {
            Route::Hand => {
                if let Some(board) = self.shelf.boards.latest() {
                    (settings.problem.n, settings.hand) =
                        (board.n, board.setup().cloned().unwrap_or_default());
                }
            }
            Route::Practise => {
                settings.problem = self
                    .shelf
                    .practice
                    .latest()
                    .map_or(to_first_solution, |record| Link::written(&record.link).settings.problem);
            }
            Route::Draw => match self.shelf.drawings.pieces().rfind(|record| record.homework.is_none()) {
                Some(record) => {
                    let Settings { problem, instance, draw, tree, .. } =
                        Link::written(&record.exercise).settings;
                    (settings.problem, settings.instance, settings.draw, settings.tree.rejected) =
                        (problem, instance, draw, tree.rejected);
                }
                None => settings.problem = to_first_solution,
            },
            Route::OwnHomework => return self.own_homework().unwrap_or_else(|| self.first_link(Route::Draw)),
            Route::Homework => {}
            _ => {
                let chosen = self.shelf.solutions.get(&search.problem.n.to_string());
                let solution = chosen.filter(|_| route == Route::Solutions).map_or(1, |chosen| chosen.number);
                let mut settings = Settings { route, solution, range: StepRange::ALL, ..search.clone() };
                let is_small = search.problem.n <= Method::Brute.max_n();
                match route {
                    Route::Work if search.route != route => settings.lineup = Lineup::Basics,
                    Route::Pruning if is_small && search.problem.method == Method::Backtrack => {
                        settings.rival = Strategy::plain(Method::Brute)
                    }
                    _ => {}
                }
                return Link::new(settings, *target);
            }
        }
        Link::at_start(settings)
    }
}
