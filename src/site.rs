//! `learn.html`: the first lessons and the model answers as a page with no script, which search engines can read.

use maud::{PreEscaped, html};

use crate::export::{ExportFormat, ExportRequest, illustrations, model_answer};
use crate::prose::{Sentence, Tone};
use crate::scene::article::{Article, Block, Illustration, Section, page};
use crate::state::{Action, Model};
use crate::teach::glossary::{TERMS, Term};
use crate::teach::lesson::{Lesson, Slide, lessons};

const TITLE: &str = "How to draw the state-space tree for N queens";
const DESCRIPTION: &str = "Draw the four-queens backtracking tree one mark at a time, learn the textbook’s words \
                           for it, and check your work against model answers for queens, subset sum, graph colouring and \
    Hamiltonian cycles.";
const STYLES: &str = include_str!("../styles/learn-page.css");
const LESSONS: usize = 2;
/// The model answers, each with its place on the page and its search.
const ANSWERS: [(&str, &str); 4] = [
    ("answer", "marks=under&step=end"),
    ("subset", "problem=subset&step=end"),
    ("colouring", "problem=colouring&goal=first&step=end"),
    ("hamilton", "problem=hamilton&goal=first&step=end"),
];

/// The whole of `learn.html`.
pub fn learn_page() -> String {
    let mut articles: Vec<(&str, Article)> =
        lessons().iter().take(LESSONS).map(|(word, data)| (*word, lesson(word, data))).collect();
    articles.extend(ANSWERS.map(|(id, link)| (id, answer(link))));
    articles.push(("glossary", glossary()));
    let head = html! {
        meta name="description" content=(DESCRIPTION);
        meta property="og:type" content="article";
        meta property="og:title" content=(TITLE);
        meta property="og:description" content=(DESCRIPTION);
        meta property="og:image" content="preview.png";
        meta name="twitter:card" content="summary_large_image";
        link rel="icon" href="icon.svg" type="image/svg+xml";
        style { (PreEscaped(STYLES)) }
    };
    let body = html! {
        header.masthead {
            a href="./" { "Queenwalk" }
            h1 { (TITLE) }
            p { (DESCRIPTION) " Each picture opens the same moment in the live page." }
            nav aria-label="Contents" { @for (id, article) in &articles { a href={ "#" (id) } { (article.title) } } }
        }
        main { @for (id, article) in &articles { div id=(id) { (article.html(false)) } } }
        footer.masthead {
            nav aria-label="Further" {
                a href="./#view=try&task=draw&goal=first" { "Draw it yourself" }
                a href="./#view=learn" { "All the lessons" }
                a href="./#n=8" { "Watch eight queens" }
            }
        }
    };
    page(&format!("{TITLE} | Queenwalk"), &head, &body)
}

/// The whole of `manual.html`, round the markup of its chapters.
pub fn manual_page(chapters: &str) -> String {
    let head = html! { link rel="icon" href="icon.svg" type="image/svg+xml"; style { (PreEscaped(STYLES)) } };
    let body =
        html! { header.masthead { a href="./" { "Queenwalk" } } main.manual { (PreEscaped(chapters)) } };
    page("Manual | Queenwalk", &head, &body)
}

fn glossary() -> Article {
    let entry = |term: &Term| Sentence::default().with(Tone::Now, term.word).plain(": ").plain(term.meaning);
    let sections = vec![Section::new("The terms", vec![Block::Bullets(TERMS.iter().map(entry).collect())])];
    Article {
        title: "Glossary".to_owned(),
        subtitle: "What each word means on this site.".to_owned(),
        sections,
    }
}

fn lesson(word: &str, lesson: &Lesson) -> Article {
    let section =
        |(number, moment): (usize, &Slide)| {
            let figures =
                illustrations(&request(&moment.link), &moment.highlight).expect("a lesson's tree is small");
            let address = format!("./#view=learn&lesson={word}&screen={number}");
            let linked = figures.map(|figure| Illustration { address: Some(address.clone()), ..figure });
            let mut blocks = vec![Block::text(&moment.text), Block::Figures(linked.into())];
            blocks.extend(moment.on_paper.as_ref().map(|words| {
                Block::Paragraph(Sentence::default().with(Tone::Now, "On paper: ").plain(words))
            }));
            Section::new(format!("{number}. {}", moment.title), blocks)
        };
    let sections = (1..).zip(&lesson.moments).map(section).collect();
    Article { title: lesson.title.clone(), subtitle: lesson.summary.clone(), sections }
}

fn answer(link: &str) -> Article {
    let mut article = model_answer(&request(link)).expect("these searches fit on paper");
    for block in article.sections.iter_mut().flat_map(|section| &mut section.blocks) {
        let Block::Figures(figures) = block else { continue };
        for figure in figures {
            figure.address = Some(format!("./#{link}"));
        }
    }
    article
}

fn request(link: &str) -> ExportRequest {
    let mut model = Model::default();
    model.update(Action::OpenAddress(link.to_owned()));
    model.export_request(ExportFormat::TreeSvg)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_has_the_lessons_words_and_no_script() {
        let page = learn_page();
        for moment in lessons().iter().take(LESSONS).flat_map(|(_, lesson)| &lesson.moments) {
            assert!(page.contains(&html! { (moment.text) }.0), "{}", moment.title);
        }
        assert!(page.contains("x = (3, 1, 4, 2)") && !page.contains("<script"));
    }

    #[test]
    fn every_figure_links_to_a_moment_that_opens_without_a_notice() {
        let page = learn_page();
        assert_eq!(page.matches("<svg").count(), page.matches(r#"<a class="frame""#).count());
        for rest in page.split(r#"href="./#"#).skip(1) {
            let link = rest.split('"').next().unwrap().replace("&amp;", "&");
            let mut model = Model::default();
            model.update(Action::OpenAddress(link.clone()));
            assert_eq!(model.notices, [], "{link}");
        }
    }
}
