use std::collections::BTreeMap;
use std::fs;

use super::*;

/// Minified as Trunk does it, with the reload script of `trunk serve`.
const TRUNK_PAGE: &str = "<!doctype html><html><head><meta charset=utf-8>\
    <link href=icon.svg rel=icon><link href=app.webmanifest rel=manifest><style>a>b{top:0}</style>\
    <script data-wasm=./app.wasm defer id=program src=./app.js></script><script defer src=boot.js></script>\
    </head><body><p title='<script>'>Loading</p><script>'{{__TRUNK_ADDRESS__}}'</script></body></html>";

/// The example in the Content Security Policy specification, with its hash.
const HELLO: &str = "alert('Hello, world.');";
const HELLO_HASH: &str = "'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='";

fn built() -> Folder {
    let mut folder = Folder::default();
    for (name, content) in [
        (PAGE, TRUNK_PAGE),
        ("app.js", HELLO),
        ("app.wasm", "app"),
        ("boot.js", "boot()"),
        ("icon.svg", "<svg/>"),
        ("run/frame.js", "frame()"),
        ("run/host.js", "host()"),
        ("run/pyodide-1/pyodide.mjs", "python()"),
        ("worker.js", "work()"),
        ("worker_bg.wasm", "worker"),
    ] {
        folder.insert(name, content);
    }
    folder
}

fn released_with(name: &str, content: &str) -> Result<Folder, Error> {
    let mut folder = built();
    folder.insert(name, content);
    release(&mut folder)?;
    Ok(folder)
}

fn released() -> Folder {
    released_with(PAGE, TRUNK_PAGE).unwrap()
}

fn select(folder: &Folder, file: &str, selector: &str) -> Vec<html::TextElement> {
    html::select(folder.text(file).unwrap(), selector).unwrap()
}

/// The sources that a page's policy allows for a directive.
fn allowed(folder: &Folder, file: &str, directive: &str) -> Vec<String> {
    let policy = &select(folder, file, "meta[http-equiv]")[0].attributes["content"];
    let sources = policy.split("; ").find_map(|rule| rule.strip_prefix(directive)?.strip_prefix(' '));
    sources.unwrap().split(' ').map(str::to_owned).collect()
}

#[test]
fn the_single_file_ends_with_the_worker_and_the_page_s_scripts_in_order() {
    let folder = released();
    assert!(select(&folder, SINGLE_FILE, "head script, script[src]").is_empty());
    let scripts = select(&folder, SINGLE_FILE, "body > script");
    let [worker, host, frame, program, boot] = scripts.as_slice() else {
        panic!("{} scripts", scripts.len())
    };
    assert_eq!(worker.attributes["id"], "worker-source");
    assert!(
        worker.text.starts_with("work()") && worker.text.contains("data:application/wasm;base64,d29ya2Vy")
    );
    assert_eq!([&host.text, &frame.attributes["id"], &frame.text], ["host()", "run/frame.js", "\"frame()\""]);
    assert_eq!(program.attributes["id"], "program");
    assert_eq!(program.attributes["data-wasm"], "data:application/wasm;base64,YXBw");
    assert_eq!([&program.text, &boot.text], [HELLO, "boot()"]);
}

#[test]
fn the_single_file_links_to_no_other_file() {
    let page = TRUNK_PAGE.replace("</head>", "<link rel=stylesheet href=boot.js></head>");
    let folder = released_with(PAGE, &page).unwrap();
    let links = select(&folder, SINGLE_FILE, "link");
    assert_eq!(links.len(), 1);
    assert_eq!(links[0].attributes["href"], "data:image/svg+xml;base64,PHN2Zy8+");
    assert_eq!(select(&folder, SINGLE_FILE, "style")[1].text, "boot()");
    assert!(select(&folder, SINGLE_FILE, "meta[name]").is_empty());
}

#[test]
fn a_script_cannot_end_its_own_element() {
    let folder = released_with("boot.js", "f('<!--<script>', '</script>é</SCRIPT >')").unwrap();
    let boot = select(&folder, SINGLE_FILE, "script").pop().unwrap();
    assert_eq!(boot.text, r"f('<\x21--<script>', '<\/script>é<\/SCRIPT >')");
}

#[test]
fn the_policy_allows_inline_code_by_its_hash() {
    let page = TRUNK_PAGE.replace("a>b{top:0}", HELLO);
    let folder = released_with(PAGE, &page).unwrap();
    let scripts = allowed(&folder, SINGLE_FILE, "script-src");
    assert_eq!(scripts[..2], ["'wasm-unsafe-eval'", "blob:"]);
    // The sandbox's host, the program, its starter, and the sandbox's frame.
    assert_eq!((scripts[2..].len(), scripts[3].as_str()), (4, HELLO_HASH));
    for file in [PAGE, SINGLE_FILE] {
        assert_eq!(allowed(&folder, file, "style-src"), [HELLO_HASH]);
        assert_eq!(allowed(&folder, file, "default-src"), ["'none'"]);
        assert!(folder.text(file).unwrap().contains("<meta charset=utf-8><meta http-equiv="));
    }
}

#[test]
fn line_endings_do_not_change_a_hash() {
    let hashes = |code| allowed(&released_with("boot.js", code).unwrap(), SINGLE_FILE, "script-src");
    assert_eq!(hashes("a\r\nb\rc"), hashes("a\nb\nc"));
    assert_ne!(hashes("a\nb\nc"), hashes("abc"));
}

#[test]
fn a_preview_has_the_manual_and_the_single_file() {
    let mut folder = built();
    preview(&mut folder).unwrap();
    let tag =
        r#"<meta name="manual" content="manual.html"><meta name="single-file" content="queenwalk.html">"#;
    assert_eq!(folder.text(PAGE).unwrap(), TRUNK_PAGE.replace("utf-8>", &format!("utf-8>{tag}")));
    assert!(folder.text(SINGLE_FILE).is_ok() && folder.text(SERVICE_WORKER).is_err());
}

#[test]
fn the_release_is_named_after_its_files() {
    let name = |folder: Folder| folder.text(SERVICE_WORKER).unwrap().lines().next().unwrap().to_owned();
    let with = |file, content| name(released_with(file, content).unwrap());
    assert_eq!(name(released()), name(released()));
    assert_ne!(with("a.txt", "1"), with("a.txt", "2"));
    assert_ne!(with("a.txt", "1"), with("b.txt", "1"));
}

#[test]
fn the_service_worker_lists_every_file_on_the_disk_with_its_hash() {
    let path = std::env::temp_dir().join(format!("queenwalk-site-{}", std::process::id()));
    fs::create_dir_all(path.join("icons")).unwrap();
    fs::write(path.join("icons/192.png"), [0xff]).unwrap();
    built().write(&path).unwrap();
    let mut folder = Folder::read(&path).unwrap();
    add_files(&mut folder).and_then(|()| release(&mut folder)).unwrap();
    folder.write(&path).unwrap();
    let folder = Folder::read(&path).unwrap();
    fs::remove_dir_all(path).unwrap();

    let script = folder.text(SERVICE_WORKER).unwrap();
    let list = script.split_once("FILES = ").unwrap().1.split(';').next().unwrap();
    let files: BTreeMap<&str, &str> = serde_json::from_str(list).unwrap();
    let expected = "app.js,app.wasm,boot.js,icon.svg,icons/192.png,index.html,learn.html,manual.html,queenwalk.html,run/acorn-licence.txt,run/acorn.js,run/frame.js,run/host.js,run/python.json,run/walk.js,worker.js,worker_bg.wasm";
    assert_eq!(files.keys().copied().collect::<Vec<_>>().join(","), expected);
    assert_eq!(files["app.js"], HELLO_HASH.trim_matches('\''));
    let name = &select(&folder, PAGE, "meta[name=release]")[0].attributes["content"];
    assert!(script.starts_with(&format!("const RELEASE = \"{name}\";")));
    assert_eq!(select(&folder, PAGE, "meta[name=service-worker]")[0].attributes["content"], SERVICE_WORKER);
}

#[test]
fn the_preview_picture_gets_the_site_s_address() {
    let page = "<meta content=preview.png property=og:image>";
    for site_url in ["https://example.org/queens", "https://example.org/queens/"] {
        let located = sharing::locate_picture(page, site_url).unwrap();
        assert!(located.contains(r#"content="https://example.org/queens/preview.png""#), "{located}");
    }
    assert!(matches!(sharing::locate_picture(page, "example.org"), Err(Error::SiteUrl(_))));
}

#[test]
fn a_fault_is_named() {
    for (old, new, message) in [
        ("boot.js", "gone.js", "the site needs gone.js, which is missing"),
        ("icon.svg", "icon.gif", "the single file has no media type for icon.gif"),
        ("<meta charset=utf-8>", "", "index.html has no <meta charset>"),
        ("</body></html>", "", "index.html has no <body> with an end tag"),
    ] {
        let error = released_with(PAGE, &TRUNK_PAGE.replace(old, new)).err();
        assert_eq!(error.map(|error| error.to_string()).as_deref(), Some(message));
    }
    assert!(matches!(run(&["publish".to_owned(), ".".to_owned()]), Err(Error::Usage)));
}
