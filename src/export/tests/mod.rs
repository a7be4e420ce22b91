mod slides;

use proptest::prelude::*;

use super::selection::select;
use super::*;
use crate::scene::checks::assert_labels_are_clear;
use crate::scene::{Colours, Scene};
use crate::state::dialogs::{Dialog, DialogAction, DialogKind};
use crate::state::{Action, Model};
use crate::testing::{any_choice, any_problem, seeded};
use crate::tree::tidy::PrintLayout;
use crate::tree::{FigureStyle, Glyph, LegendEntry, NodeKind, ShownTree, TreeOptions, TreeShape};

fn request(link: &str, format: ExportFormat, extent: Extent) -> ExportRequest {
    let mut model = Model::default();
    model.update(Action::OpenAddress(link.to_owned()));
    let mut request = model.export_request(format);
    request.options.extent = extent;
    request
}

fn export(link: &str, format: ExportFormat, extent: Extent) -> Result<Export, ExportError> {
    request(link, format, extent).answer()
}

fn text(link: &str, format: ExportFormat, extent: Extent) -> String {
    export(link, format, extent).unwrap().files.remove(0).text
}

#[test]
fn the_steps_go_as_far_as_asked() {
    assert_eq!(
        text("step=2", ExportFormat::StepsCsv, Extent::Screen),
        "step,event,row,column,tries,placements,solutions\n1,place,1,1,1,1,0\n2,reject,2,1,2,1,0\n"
    );
    assert!(text("step=2", ExportFormat::StepsCsv, Extent::Whole).ends_with("\n76,backtrack,1,4,60,16,2\n"));
    assert_eq!(text("n=8&method=hill&step=3", ExportFormat::StepsCsv, Extent::Screen).lines().count(), 4);
}

#[test]
fn the_table_of_domains_has_a_row_for_each_step() {
    let table = |format| text("method=forward&step=2", format, Extent::Screen);
    let expected = r#"step,event,square,Q1,Q2,Q3,Q4
0,start,,"{1, 2, 3, 4}","{1, 2, 3, 4}","{1, 2, 3, 4}","{1, 2, 3, 4}"
1,place,"(1, 1)",1,"{3, 4}","{2, 4}","{2, 3}"
2,reject,"(2, 3)",1,3,"{}","{2}"
"#;
    assert_eq!(table(ExportFormat::DomainsCsv), expected);
    assert!(table(ExportFormat::DomainsText).ends_with("1             3             {}            {2}\n"));
    assert!(table(ExportFormat::DomainsTex).contains(r"1 & 3 & \{\gone{2}, \gone{4}\} & \{2, \gone{3}\} \\"));
    for (link, format, words) in [
        ("", ExportFormat::DomainsCsv, "Only forward checking"),
        ("method=forward&n=9", ExportFormat::DomainsCsv, "5,000 steps"),
        ("method=arc&n=13", ExportFormat::DomainsTex, "N = 12"),
    ] {
        assert!(export(link, format, Extent::Whole).unwrap_err().message.contains(words), "{link}");
    }
}

#[test]
fn the_solutions_go_as_far_as_asked() {
    for (link, extent, expected) in [
        ("step=29", Extent::Screen, ""),
        ("step=30", Extent::Screen, "(2, 4, 1, 3)\n"),
        ("", Extent::Whole, "(2, 4, 1, 3)\n(3, 1, 4, 2)\n"),
        ("goal=first&order=columns", Extent::Whole, "(3, 1, 4, 2)\n"),
        ("queens=1-2,2-4,3-1,4-3", Extent::Whole, "(2, 4, 1, 3)\n"),
    ] {
        assert_eq!(text(link, ExportFormat::SolutionsText, extent), expected, "{link}");
    }
}

#[test]
fn a_graph_has_an_edge_for_each_try_that_is_shown() {
    let edges = |link, extent| text(link, ExportFormat::TreeDot, extent).matches(" -> ").count();
    assert_eq!(edges("", Extent::Whole), 60);
    assert_eq!(edges("rejected=0", Extent::Whole), 16);
    assert_eq!(edges("rejected=0&step=4", Extent::Screen), 2);
}

fn in_dialog(link: &str, format: ExportFormat) -> Export {
    let mut model = Model::default();
    model.update(Action::OpenAddress(link.to_owned()));
    model.update(Action::Dialog(DialogAction::Open(DialogKind::Export)));
    let Some(Dialog::Export(dialog)) = &model.dialogs.open else { panic!("the dialog is not open") };
    let mut request = dialog.export.request().unwrap().clone();
    request.options.format = format;
    request.answer().unwrap()
}

#[test]
fn no_default_graph_is_a_strip_and_a_chosen_one_says_so() {
    for n in 1..=9 {
        let edges = in_dialog(&format!("n={n}"), ExportFormat::TreeDot).files[0].text.matches(" -> ").count();
        assert!(edges <= 100, "{edges} edges at N = {n}");
    }
    assert!(export("n=6", ExportFormat::TreeDot, Extent::Whole).unwrap().summary.contains("a long strip"));
    assert!(!export("n=4", ExportFormat::TreeDot, Extent::Whole).unwrap().summary.contains("strip"));
}

#[test]
fn a_whole_tree_that_is_folded_on_screen_is_exported_so() {
    let graph = in_dialog("n=10&tree=whole&at=5-8", ExportFormat::TreeDot);
    assert!(graph.files[0].text.matches(" -> ").count() <= 100);
}

#[test]
fn what_is_past_a_limit_is_refused_and_a_tree_is_offered_folded() {
    for (link, format, cause, offers_folded) in [
        ("n=8", ExportFormat::TreeTikz, "1,500 nodes", true),
        ("n=12", ExportFormat::TreeSvg, "50,000 nodes", true),
        ("n=10", ExportFormat::StepsCsv, "100,000 steps", false),
        ("n=20", ExportFormat::SolutionsText, "too many to count", false),
        ("n=8", ExportFormat::Worksheet, "one page", false),
        ("method=hill", ExportFormat::TreeSvg, "no tree", false),
    ] {
        let refusal = export(link, format, Extent::Whole).unwrap_err();
        assert!(refusal.message.contains(cause), "{link}: {}", refusal.message);
        assert_eq!(
            refusal.offers.iter().any(|offer| offer.options.extent == Extent::Folded),
            offers_folded,
            "{link}"
        );
        assert!(!offers_folded || export(link, format, Extent::Folded).is_ok(), "{link}");
    }
}

#[test]
fn only_the_answer_key_of_a_worksheet_has_the_solutions() {
    let pages = export("", ExportFormat::Worksheet, Extent::Whole).unwrap().files;
    let has_solution: Vec<bool> = pages.iter().map(|page| page.text.contains("(2, 4, 1, 3)")).collect();
    assert_eq!(has_solution, [false, true]);
}

#[test]
fn a_blank_worksheet_is_the_same_whatever_the_tree() {
    let drawing = |link| {
        let pages = export(link, ExportFormat::Worksheet, Extent::Whole).unwrap().files;
        pages.iter().map(|page| page.text.split_once("</g>").unwrap().1.to_owned()).collect::<Vec<_>>()
    };
    let usual = drawing("");
    for link in ["goal=first", "method=forward", "method=bounded", "rejected=0"] {
        let other = drawing(link);
        assert!(other[0] == usual[0] && other[1] != usual[1], "{link}");
    }
}

#[test]
fn black_and_white_has_only_greys() {
    let mut request = request("step=43", ExportFormat::TreeSvg, Extent::Screen);
    request.options.colours = Colours::Mono;
    let svg = request.answer().unwrap().files.remove(0).text;
    let colours: Vec<&str> = svg.split("=\"#").skip(1).map(|rest| &rest[..6]).collect();
    assert!(colours.len() > 10);
    for colour in colours {
        assert_eq!(colour, colour[..2].repeat(3));
    }
}

fn sheet(request: &ExportRequest) -> Option<(ShownTree, Scene)> {
    let layout = select(request, 2_100).ok()?;
    let scene = PrintLayout::new(&layout).scene();
    Some((layout.tree, scene))
}

#[test]
fn a_figure_has_every_label_and_all_are_clear() {
    let others = [
        "nodes=vectors",
        "nodes=vectors&marks=bound&edges=1&number=tried",
        "n=6&nodes=vectors",
        "n=7&rejected=0",
    ];
    for link in crate::state::examples::FIGURES.iter().map(|figure| figure.link).chain(others) {
        let request = request(link, ExportFormat::TreeSvg, Extent::Whole);
        let (tree, scene) = sheet(&request).unwrap();
        assert_labels_are_clear(&scene);
        let mut written: Vec<&str> = scene.texts.iter().map(|text| &*text.words).collect();

        for node in &tree.nodes {
            let has_face = node.status.kind == NodeKind::Rejected || tree.miniature_cells().is_none();
            let tuple = || tree.solution_caption(node);
            let labels = [
                has_face.then(|| tree.face(node)).filter(|face| !face.is_empty()),
                tree.look(node).side_number.map(|number| number.to_string()),
                tree.edge_label(node),
                if let Glyph::Marked(letter) = tree.look(node).glyph {
                    Some(letter.to_owned())
                } else {
                    None
                },
                (node.status.kind == NodeKind::Solution).then(tuple),
            ];
            for label in labels.into_iter().flatten() {
                let found = written.iter().position(|words| *words == label);
                written.swap_remove(found.unwrap_or_else(|| panic!("{link} lacks {label}")));
            }
        }
    }
}

#[test]
fn every_kind_of_figure_carries_its_legend_and_its_vectors() {
    for (format, vector) in [
        (ExportFormat::TreeSvg, "⟨1, 3⟩"),
        (ExportFormat::TreeTikz, r"$\langle$1, 3$\rangle$"),
        (ExportFormat::TreeDot, "⟨1, 3⟩"),
        (ExportFormat::Worksheet, "⟨1, 3⟩"),
    ] {
        let files = export("goal=first&marks=bound&nodes=vectors", format, Extent::Whole).unwrap().files;
        let file = &files.last().unwrap().text;
        assert!(file.contains("bounded") && !file.contains("dead end"), "{format:?}");
        assert!(file.contains(vector), "{format:?}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_labels_of_any_figure_are_clear(
        problem in any_problem(7),
        (faces, numbering, rejection, edges) in (any_choice(), any_choice(), any_choice(), any::<bool>()),
        (labels, extent) in (any_choice(), any_choice()),
    ) {

        let style = FigureStyle { faces, numbering, rejection, edges };
        let tree = TreeOptions { style, shape: TreeShape::Folded, ..TreeOptions::default() };
        let search = ShownSearch::new(problem, labels, tree);
        let sheet = sheet(&ExportRequest { search, ..request("", ExportFormat::TreeSvg, extent) });
        prop_assume!(sheet.is_some());
        assert_labels_are_clear(&sheet.unwrap().1);
    }

    /// pdfTeX stops at a letter that it does not know, and at a colour or a brace that is missing.
    #[test]
    fn any_tree_is_written_as_tex_can_read_it(
        problem in any_problem(7),
        (faces, numbering, rejection, edges) in (any_choice(), any_choice(), any_choice(), any::<bool>()),
        labels in any_choice(),
    ) {
        let request = request("", ExportFormat::TreeTikz, Extent::Folded);
        let tree = TreeOptions { style: FigureStyle { faces, numbering, rejection, edges }, ..TreeOptions::default() };
        let search = ShownSearch::new(problem, labels, tree);
        let tex = ExportRequest { search, ..request }.answer().unwrap().files.remove(0).text;
        prop_assert_eq!(tex.chars().find(|letter| !letter.is_ascii() && *letter != '–'), None);
        prop_assert_eq!(tex.matches('{').count(), tex.matches('}').count());
        for rest in tex.split("=qw-").skip(1) {
            let definition = format!(r"\definecolor{{qw-{}}}", rest.split([',', ']']).next().unwrap());
            prop_assert!(tex.contains(&definition), "{}", definition);
        }
    }
}

#[test]
fn a_graph_s_legend_explains_a_square_that_a_jump_passes_over() {
    let graph = |link| text(link, ExportFormat::TreeDot, Extent::Whole);
    let meaning = LegendEntry::PassedOver.meaning();
    assert!(graph("n=6&method=backjump&goal=first").contains(meaning));
    assert!(!graph("n=6&goal=first").contains(meaning));
}
