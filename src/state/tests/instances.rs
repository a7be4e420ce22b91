//! Subset sum, colouring and Hamiltonian cycles, as the page has them.

use crate::choice::Choice;
use crate::export::ExportFormat;
use crate::state::Notice;
use crate::state::dialogs::{DialogAction, DialogKind, InstanceEdit};
use crate::state::settings::Route;
use crate::state::try_it::draw::DrawAction;
use crate::state::{Action, Model};

const PROBLEMS: [&str; 3] =
    ["problem=subset", "problem=colouring&graph=1-2,2-3,1-3", "problem=hamilton&goal=first"];

fn opened(link: &str) -> Model {
    let mut model = Model::default();
    model.update(Action::OpenAddress(link.to_owned()));
    model
}

#[test]
fn a_link_keeps_its_instance_and_names_a_bad_one() {
    let model = opened("problem=subset&numbers={7, 3 5}&target=8&step=2");
    assert_eq!(model.link().to_string(), "problem=subset&numbers=3,5,7&target=8&step=2");
    assert_eq!(
        opened("problem=hamilton&graph=B - A c-b").link().to_string(),
        "problem=hamilton&graph=a-b,b-c"
    );
    for (link, key) in [
        ("problem=subset&numbers=1,x", "numbers"),
        ("problem=hamilton&graph=a-a", "graph"),
        ("problem=colouring&colours=7", "colours"),
        ("view=compare&problem=subset", "problem"),
    ] {
        assert_eq!(opened(link).notices.iter().map(|notice| notice.topic).collect::<Vec<_>>(), [key]);
    }
}

#[test]
fn every_export_but_the_domains_is_of_the_problem_on_show() {
    for link in PROBLEMS {
        let model = opened(&format!("{link}&step=end"));
        for format in ExportFormat::all().into_iter().filter(|&format| format != ExportFormat::TalkPages) {
            let export = model.export_request(format).answer();
            assert_eq!(export.is_err(), format.is_domains(), "{link} {format:?}");
            for file in export.iter().flat_map(|export| &export.files) {
                assert!(link.contains(file.stem.split('-').next().unwrap()), "{}", file.stem);
                assert!(!file.text.contains(" queen"), "{link} {format:?}");
            }
        }
    }
}

#[test]
fn a_guided_drawing_comes_to_full_marks_and_is_kept() {
    for link in PROBLEMS {
        let mut model = opened(&format!("view=try&task=draw&{link}"));
        for _ in 0..200 {
            model.update(Action::Draw(DrawAction::Reveal));
        }
        model.update(Action::Go(Route::Practise));
        model.update(Action::Go(Route::Draw));
        let grade = &model.screens.draw.review.as_ref().expect(link).grade;
        assert!(grade.earned == grade.possible && grade.earned > 10, "{link}: {grade:?}");
    }
}

#[test]
fn the_editor_keeps_a_text_that_it_cannot_read() {
    let mut model = opened("problem=colouring");
    let edit = |model: &mut Model, edit| model.update(Action::Dialog(DialogAction::Instance(edit)));
    edit(&mut model, InstanceEdit::Type("a-b".to_owned()));
    edit(&mut model, InstanceEdit::Type("a-b, b-b".to_owned()));
    model.update(Action::Dialog(DialogAction::Close));
    model.update(Action::Dialog(DialogAction::Open(DialogKind::Instance)));
    assert_eq!(model.dialogs.instance.text, "a-b, b-b");
    assert!(model.dialogs.instance.error.as_ref().unwrap().contains("b to itself"));
    for tap in [
        InstanceEdit::AddVertex,
        InstanceEdit::Tap(2),
        InstanceEdit::Tap(1),
        InstanceEdit::Tap(0),
        InstanceEdit::RemovePicked,
    ] {
        edit(&mut model, tap);
    }
    assert_eq!(model.link().to_string(), "problem=colouring&graph=b-c");
}

#[test]
fn two_vertices_have_no_cycle() {
    let model = opened("problem=hamilton&graph=a-b&step=end");
    let run = model.screens.search.other.as_ref().unwrap();
    assert_eq!(run.recording.tally(run.step).solutions, 0);
}

#[test]
fn a_dialog_shows_only_the_notices_that_come_while_it_is_open() {
    let mut model = opened("problem=subset&n=99");
    model.update(Action::Dialog(DialogAction::Open(DialogKind::Instance)));
    assert!(!model.notices.is_empty() && model.dialog_notice().is_none());
    model.update(Action::Notify(Notice::new("Target", "Too small.")));
    assert_eq!(model.dialog_notice().unwrap().text, "Too small.");
}

#[test]
fn teach_prints_the_problem_that_was_watched() {
    let mut model = opened("problem=subset&numbers=2,4,7&target=9");
    model.update(Action::Go(Route::Teach));
    let instance = model.export_request(ExportFormat::StepPages).search.instance.unwrap();
    assert!(instance.summary().contains('9') && model.notices.is_empty());
}
