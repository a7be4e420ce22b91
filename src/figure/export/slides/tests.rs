use super::{Medium, SlideOptions, SlidesRequest};
use crate::figure::export::{Colours, ExportFormat, ExportOptions, Extent};
use crate::state::{Action, Model};

fn request(link: &str, medium: Medium) -> SlidesRequest {
    let mut model = Model::default();
    model.update(Action::Open(link.to_owned()));
    let options =
        ExportOptions { format: ExportFormat::Slides, extent: Extent::Screen, colours: Colours::Full };
    model.slides_request(options, model.slide_options(medium))
}

#[test]
fn slides_are_both_ends_of_the_range_and_the_stops_between() {
    for (link, summary) in [
        ("", "77 slides, from step 0 to step 76."),
        ("from=3&to=7", "5 slides, from step 3 to step 7."),
        ("by=solution", "4 slides, from step 0 to step 76."),
        ("by=solution&to=40", "3 slides, from step 0 to step 40."),
        ("n=8&to=299", "300 slides, from step 0 to step 299."),
        ("n=8&method=hill&to=2", "3 slides, from step 0 to step 2."),
    ] {
        assert_eq!(request(link, Medium::Pages).answer().unwrap().summary, summary, "{link}");
    }
}

#[test]
fn the_first_slide_names_no_button() {
    let page = &request("to=1", Medium::Pages).answer().unwrap().pages[0];
    assert!(page.contains("Place 4 queens") && !page.contains("Press"));
}

#[test]
fn too_many_slides_are_refused_with_offers_that_fit() {
    let asked = request("n=8&goal=first", Medium::Pages);
    let refusal = asked.answer().unwrap_err();
    assert!(refusal.message.contains("300 slides"));
    let labels: Vec<&str> = refusal.offers.iter().map(|offer| offer.0.as_str()).collect();
    assert_eq!(labels, ["Go by placement", "Stop at step 299"]);
    for (_, options) in refusal.offers {
        assert!(SlidesRequest { options, ..asked.clone() }.answer().is_ok());
    }
}

#[test]
fn a_range_outside_the_search_is_refused() {
    let asked = request("", Medium::Pages);
    for (from, to, cause) in [(77, 90, "ends at step 76"), (9, 8, "comes after")] {
        let options = SlideOptions { from, to, ..asked.options };
        assert!(SlidesRequest { options, ..asked.clone() }.answer().unwrap_err().message.contains(cause));
    }
}

#[test]
fn a_caption_stays_text() {
    let mut asked = request("", Medium::Talk);
    let (title, text) = ("<b>".to_owned(), "<script>\u{1}".repeat(200));
    let place = super::Place::After(5, asked.options.unit);
    asked.talk = vec![super::TalkPage { title, text, search: asked.search.clone(), place }];
    let page = &asked.answer().unwrap().pages[0];
    assert!(!page.contains("<b>") && !page.contains("<script") && !page.contains('\u{1}'));
    // Once in the title, and once on the slide.
    assert_eq!(page.matches("&lt;script").count(), 400);
}
