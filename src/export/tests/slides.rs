use super::*;
use crate::queens::target::Target;

fn slides(link: &str) -> ExportRequest {
    request(link, ExportFormat::StepPages, Extent::Screen)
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
        assert_eq!(slides(link).answer().unwrap().summary, summary, "{link}");
    }
}

#[test]
fn the_first_slide_names_no_button() {
    let page = &slides("to=1").answer().unwrap().files[0].text;
    assert!(page.contains("Place 4 queens") && !page.contains("Press"));
}

#[test]
fn too_many_slides_are_refused_with_offers_that_fit() {
    let asked = slides("n=8&goal=first");
    let refusal = asked.answer().unwrap_err();
    assert!(refusal.message.contains("300 slides"));
    let labels: Vec<&str> = refusal.offers.iter().map(|offer| offer.label.as_str()).collect();
    assert_eq!(labels, ["Go by placement", "Stop at step 299"]);
    for Offer { options, .. } in refusal.offers {
        assert!(ExportRequest { options, ..asked.clone() }.answer().is_ok());
    }
}

#[test]
fn a_range_outside_the_search_is_refused() {
    let asked = slides("");
    for (from, to, cause) in [(77, 90, "ends at step 76"), (9, 8, "comes after")] {
        let options =
            ExportOptions { slides: SlideRange { from, to, ..asked.options.slides }, ..asked.options };
        assert!(ExportRequest { options, ..asked.clone() }.answer().unwrap_err().message.contains(cause));
    }
}

#[test]
fn a_caption_stays_text() {
    let mut asked = request("", ExportFormat::TalkPages, Extent::Screen);
    let (title, text) = ("<b>".to_owned(), "<script>\u{1}".repeat(200));
    let search = ShownSearch { place: Target::Step(5), ..asked.search.clone() };
    asked.talk = vec![TalkPage { title, text, search, view: PageView::BoardAndTree }];
    let page = &asked.answer().unwrap().files[0].text;
    assert!(!page.contains("<b>") && !page.contains("<script") && !page.contains('\u{1}'));
    // Once in the title, and once on the slide.
    assert_eq!(page.matches("&lt;script").count(), 400);
}

#[test]
fn each_page_of_the_lecture_has_its_own_view_and_answer() {
    let pages = request("view=learn&lesson=lecture", ExportFormat::TalkPages, Extent::Screen).talk;
    let has =
        |number: usize, is_it: fn(&PageView) -> bool| assert!(is_it(&pages[number - 1].view), "{number}");
    has(6, |view| matches!(view, PageView::Code(_)));
    has(9, |view| matches!(view, PageView::Pruning(_)));
    has(10, |view| matches!(view, PageView::Work(..)));
    has(11, |view| matches!(view, PageView::Address(address) if address.contains("task=draw")));
    assert!(pages[2].text.contains("\nNowhere.") && pages[2].search.place == Target::Step(8));
}
