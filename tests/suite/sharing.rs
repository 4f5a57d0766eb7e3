//! Share codes and pictures, on the command line and in the window.

use std::{fs, io::Write};

use base64::Engine;
use sprout_garden::{
    app::{Action, ClipboardAction, Dialog, Mode},
    core::limits,
    store::{self, share},
};

use crate::{
    playing::player,
    support::{Files, disk, project, run},
    user::User,
};

const LEVEL: &str = "tests/formats/1/everything.level.ron";

fn refusal(code: &str) -> String {
    share::from_code(code).unwrap_err().to_string()
}

#[test]
fn a_code_is_one_line_that_survives_mail_and_gives_the_file_back() {
    let (folder, code) = (tempfile::tempdir().unwrap(), run(&["share", LEVEL]).out);
    assert_eq!(code.lines().count(), 1);
    let lines = code.as_bytes().chunks(60).map(|line| format!("> {}\r\n", String::from_utf8_lossy(line)));
    let (mailed, out) = (lines.collect::<String>(), folder.path().join("a.ron"));
    let import = |code: &str, more: &[&str]| run(&[&["import", code, "--out", out.to_str().unwrap()], more].concat());
    assert_eq!(import(&mailed, &[]).status, 0);
    assert_eq!(fs::read(&out).unwrap(), fs::read(project(LEVEL)).unwrap());

    let bare = run(&["share", LEVEL, "--without-solution"]).out;
    assert!(import(&bare, &[]).err.contains("--force") && fs::read_to_string(&out).unwrap().contains("solution:"));
    assert!(import(&bare, &["--force"]).status == 0 && !fs::read_to_string(&out).unwrap().contains("solution:"));
}

#[test]
fn the_stored_code_opens_whole() {
    let code = fs::read_to_string(project("tests/formats/code-1/everything.txt")).unwrap();
    assert_eq!(
        share::from_code(&code).unwrap().into_document().unwrap(),
        store::load(&disk(), &project(LEVEL)).unwrap()
    );
}

#[test]
fn a_code_that_is_damaged_newer_or_too_large_is_refused() {
    let code =
        share::to_code(&store::AnyFile::Document(store::load(&disk(), &project(LEVEL)).unwrap().clone())).unwrap();
    assert!(refusal(&code[..code.len() - 4]).contains("damaged"));
    assert!(refusal(&code.replace("sprout1:", "sprout2:")).contains("newer"));
    assert!(refusal("hello").contains("not a share code"));
    let of_size = |size: u64| {
        let text = "Garden(format: 1, size: (width: 1, height: 1))";
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        write!(packer, "{text}{}", " ".repeat(size as usize - text.len())).unwrap();
        format!("sprout1:{}", base64::prelude::BASE64_STANDARD_NO_PAD.encode(packer.finish().unwrap()))
    };
    assert!(share::from_code(&of_size(limits::FILE_BYTES)).is_ok());
    assert!(refusal(&of_size(limits::FILE_BYTES + 1)).contains("limit of 32 MiB"));
}

#[test]
fn a_designer_copies_a_code_and_a_player_pastes_it_and_plays() {
    let mut designer = User::with_level("first-vine", "first-vine", "shared");
    designer.press("Ctrl+E");
    designer.assert_sees("Send the solution along");
    designer.act(Action::CloseDialog);
    let [bare, whole] = [false, true]
        .map(|with_solution| designer.copied_by(Action::Clipboard(ClipboardAction::CopyCode { with_solution })));
    assert_eq!(share::from_code(&whole).unwrap().into_document().unwrap(), designer.document());
    assert!(share::from_code(&bare).unwrap().into_document().unwrap().puzzle().unwrap().parts.solution.is_empty());

    let mut user = player(&Files::default());
    user.harness.event(egui::Event::Paste(bare));
    user.settle();
    user.drag("A2 E2");
    user.run_garden();
    assert_eq!((user.app().mode(), user.stars("shared")), (Mode::Play, 3));

    designer.place("Rock", "A1");
    designer.press("Ctrl+Shift+E");
    designer.harness.event(egui::Event::Paste(whole));
    designer.settle();
    assert_eq!((designer.app().workspace.documents().count(), designer.app().feedback.dialog()), (2, None));
}

fn frames(gif: &[u8]) -> usize {
    let decoder = gif::Decoder::new(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    decoder.into_iter().map(Result::unwrap).count()
}

#[test]
fn render_draws_any_tick_and_says_what_it_cuts() {
    let folder = tempfile::tempdir().unwrap();
    let render = |file: &str, name: &str, more: &[&str]| {
        let out = folder.path().join(name);
        let ran = run(&[&["render", file, "--out", out.to_str().unwrap()], more].concat());
        (fs::read(out).unwrap_or_default(), ran)
    };
    let [early, late, again] = ["1", "2", "1"].map(|tick| render(LEVEL, "a.png", &["--tick", tick]).0);
    assert!(early.starts_with(b"\x89PNG") && early != late && early == again);
    assert!(render(LEVEL, "a.png", &["--tick", "99"]).1.err.contains("The run ends on tick"));
    assert!(frames(&render(LEVEL, "a.gif", &[]).0) > 10);
    let (endless, ran) = render("tests/conformance/gardens/round-for-ever.garden.ron", "b.gif", &[]);
    assert!(frames(&endless) == 300 && ran.err.contains("cut after tick 299"));
    assert_eq!(render(LEVEL, "a.jpg", &[]).1.status, 2);
}

#[test]
fn the_win_screen_saves_a_film_and_asks_before_replacing_one() {
    let mut user = player(&Files::default());
    user.click("First Vine");
    user.drag("A2 E2");
    user.run_garden();
    for is_there in [false, true] {
        user.click("Save a film");
        user.write("mine");
        user.press("Enter");
        assert_eq!(matches!(user.app().feedback.dialog(), Some(Dialog::Replace(..))), is_there);
    }
    assert_eq!(frames(&user.files.bytes("mine.gif")), 30);
}

#[test]
fn a_code_is_found_in_whatever_text_surrounds_it() {
    let level = store::load(&disk(), &project(LEVEL)).unwrap();
    let code = share::to_code(&store::AnyFile::Document(level.clone())).unwrap();
    for text in [
        "Try this: CODE",
        "“CODE”",
        "(CODE)",
        "<CODE>.",
        "CODE\n\n-- \nBest wishes: Class 4b",
        "It starts with sprout1: and here it is, CODE, have fun",
    ] {
        assert_eq!(
            share::from_code(&text.replace("CODE", &code)).and_then(store::AnyFile::into_document).as_ref(),
            Ok(&level),
            "{text}"
        );
    }
}

#[test]
fn a_picture_asks_for_fonts_for_a_name_in_another_script() {
    use std::sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    };

    use sprout_garden::{
        board::film::{PictureFormat, PictureRequest},
        core::{sim::Trial, slices::to_end},
    };
    let garden = crate::support::garden(&crate::support::row(&["Spring(name: \"庭\")", "Harvest(name: \"حديقة\")"]));
    let was_asked = Arc::new(AtomicBool::new(false));
    let asked = was_asked.clone();
    let fonts = move |_: &egui::epaint::text::FallbackRequest<'_>| {
        asked.store(true, Ordering::SeqCst);
        None
    };
    let request = PictureRequest {
        trial: Trial::new(garden, None),
        season: None,
        case: 0,
        format: PictureFormat::Png,
        tick: None,
        fallback_fonts: Some(Arc::new(fonts)),
    };
    assert!(to_end(request.draw(&mut request.trial.engine(), |_| std::ops::ControlFlow::Continue(()))).is_ok());
    assert!(was_asked.load(Ordering::SeqCst));
}
