//! A teacher's whole job in the window, and the pupils' part in it.

use itertools::Itertools;
use sprout_garden::{
    app::{
        Action, AttemptState, ClipboardAction, Command, Delivery, FileAction, Mode, PlayAction, Screen, TeachingAction,
    },
    core::document::Variant,
    store::{self, AnyFile},
};

use crate::{
    support::{Files, project, text_of},
    user::User,
};

/// A window with the sample pack on show.
fn teacher() -> User {
    let mut user = User::new();
    for path in store::ron_files(&crate::support::disk(), &project("tests/formats/pack-1")).flatten() {
        let within = path.strip_prefix(project("tests/formats/pack-1")).unwrap();
        user.files.write(std::path::Path::new("week").join(within), &std::fs::read_to_string(&path).unwrap());
    }
    user.act(Action::File(FileAction::Open("/home/week/pack.ron".into())));
    user
}

/// The chapters of `pack.ron`, with `|` between them.
fn listed(user: &User, folder: &str) -> String {
    let Ok(AnyFile::Manifest(manifest)) = AnyFile::parse(&user.files.text(format!("{folder}/pack.ron"))) else {
        panic!()
    };
    let names = |chapter: &sprout_garden::core::pack::ListedChapter| {
        chapter.levels.iter().map(|it| store::stem(it.path.as_ref())).join(" ")
    };
    manifest.chapters.iter().map(names).join("|")
}

fn name_it(user: &mut User, name: &str) {
    user.write(name);
    user.press("Enter");
}

fn play(user: &mut User, index: usize) {
    user.act(Action::Play(PlayAction::Start(index, Variant::Plain)));
    while user.app().feedback.dialog().is_some() {
        user.act(Action::CloseDialog);
    }
}

#[test]
fn a_pack_is_made_from_an_empty_window_and_each_change_can_be_undone() {
    let mut user = User::new();
    user.click("Pack");
    user.click("New pack…");
    name_it(&mut user, "Class 4b");
    user.press("Enter");
    for name in ["One", "Two"] {
        user.click("+ Level");
        name_it(&mut user, name);
    }
    user.click("+ Chapter");
    name_it(&mut user, "Later");
    assert_eq!((listed(&user, "class-4b").as_str(), user.tabs().as_str()), ("one two|", "One *Two"));
    user.assert_sees("2 levels · 2 need a look");

    user.drag_control("Open Two", "Open One", -12.0);
    assert_eq!(listed(&user, "class-4b"), "two one|");
    user.click("More for Two");
    user.click("Move to Later");
    user.click("More for One");
    user.click("Rename the file…");
    name_it(&mut user, "first");
    assert_eq!(listed(&user, "class-4b"), "first|two");
    user.click("More for One");
    user.click("Move to the trash");
    assert!(
        !user.files.has("class-4b/first.level.ron") && listed(&user, "class-4b") == "|two" && user.tabs() == "*Two"
    );
    user.click("Undo the last change to the pack");
    assert!(user.files.has("class-4b/first.level.ron") && listed(&user, "class-4b") == "first|two");
    user.click("Hand out…");
    user.click("Save as a file…");
    assert!(!user.sees("type the path"), "a pack with errors was offered");
}

#[test]
fn a_folder_keeps_its_order_as_a_pack_and_a_plot_that_comes_too_early_is_flagged() {
    let mut user = User::new();
    let ripen = text_of("tests/formats/pack-1/more/ripen.level.ron");
    let with = |id: &str, fields: &str| {
        ripen.replace("id: \"ripen\",", &format!("id: \"{id}\", {fields}")).replace("Ripen", id)
    };
    user.files.write("set/a.level.ron", &with("late", "chapter: 2, teaches: [\"FormGrower\"],"));
    user.files.write("set/b.level.ron", &with("early", ""));
    user.act(Action::File(FileAction::Open("/home/set/a.level.ron".into())));
    user.click("Pack");
    user.click("Make this folder a pack");
    assert_eq!(listed(&user, "set"), "b|a");
    user.assert_sees("It needs the grower before “late” teaches it.");
    user.click("Where plots come in");
    user.assert_sees("Grower: early");
}

#[test]
fn three_players_get_a_handout_and_hand_in_and_are_marked() {
    let mut teacher = teacher();
    teacher.click("Hand out…");
    teacher.assert_sees("All 2 levels are checked");
    teacher.click("Save as a file…");
    teacher.press("Enter");

    let mut class = User::on(&Files::default());
    let handout = class.files.write("got.handout.ron", &teacher.files.text("week-one.handout.ron"));
    class.act(Action::File(FileAction::Open(handout)));
    let mut codes = String::new();
    for (name, plots) in [("Ada", &["Grower", "Basket"][..]), ("Ben", &["Basket"]), ("Cy", &["Basket"])] {
        class.command(Command::Players);
        class.fill("A new player's name", name);
        class.click("Add the player");
        class.click("Close");
        assert_eq!(class.app().game.stars(), 0);
        play(&mut class, 1);
        for (plot, cell) in plots.iter().zip(["B1", "C1"]) {
            class.place(plot, cell);
        }
        assert_eq!(matches!(class.run_garden(), AttemptState::Won(..)), name == "Ada");
        // What was built after the win does not count against the player.
        if name == "Ada" {
            class.command(Command::Reset);
            class.command(Command::Hint);
            class.command(Command::Hint);
            class.assert_sees("Those were all my hints");
        }
        class.command(Command::Map);
        class.click("Hand in…");
        if name == "Ada" {
            class.click("Save as a file…");
            class.press("Enter");
            teacher.files.write("in/ada.ron", &class.files.text("ada-week-one.handin.ron"));
        } else {
            class.act(Action::CloseDialog);
            codes +=
                &format!("{name}: {}\n", class.copied_by(Action::Teaching(TeachingAction::HandIn(Delivery::Code))));
        }
    }

    teacher.click("Mark hand-ins…");
    teacher.click("Add a folder…");
    name_it(&mut teacher, "/home/in");
    teacher.act(Action::Clipboard(ClipboardAction::Paste(codes)));
    teacher.assert_sees("Ada, Ripen: 3 stars");
    teacher.click("Ripen");
    teacher.assert_sees("2 × Case 1: ");
    teacher.click("Save as CSV…");
    teacher.press("Enter");
    assert!(teacher.files.text("week-one-marks.csv").contains(",Ben,ripen,failed,0,2,1\n"));
    teacher.click("Ben, Ripen: 0 stars");
    assert_eq!((teacher.app().mode(), teacher.following()), (Mode::Debug, (Some(1), 1)));
    assert!(!teacher.app().document().is_unsaved());
    teacher.click("Tab Marks");
    assert_eq!(teacher.app().screen, Screen::Marks);

    // Pasted hand-ins outlive the window.
    let mut later = User::on(&teacher.files);
    later.act(Action::File(FileAction::Open("/home/week/pack.ron".into())));
    later.click("Mark hand-ins…");
    later.assert_sees("2 hand-ins");
}

#[test]
fn a_later_handout_keeps_the_stars_and_a_fresh_start_can_be_taken_back() {
    let mut user = User::new();
    let text = text_of("tests/formats/handout-1/week-one.handout.ron");
    user.act(Action::File(FileAction::Open(user.files.write("a.ron", &text))));
    play(&mut user, 1);
    user.place("Grower", "B1");
    user.place("Basket", "C1");
    user.run_garden();
    user.act(Action::File(FileAction::Open(user.files.write("b.ron", &text.replace("Week one", "Week 1")))));
    assert_eq!(
        (user.app().game.pack.name.as_str(), user.app().game.stars(), user.app().prefs.packs.len()),
        ("Week 1", 3, 1)
    );
    assert_eq!(user.app().prefs.name_of_played(&user.app().prefs.packs[0].0), "Week 1");
    user.command(Command::Players);
    for (choice, stars) in [("Start afresh", 0), ("Go back to earlier progress", 3)] {
        user.click("More for No name yet");
        user.click(choice);
        assert_eq!(user.app().game.stars(), stars);
    }
}

#[test]
fn a_winner_that_goes_through_a_loophole_is_flagged_and_opens_on_the_case_that_shows_it() {
    let mut user = teacher();
    let path = user.files.write("ada.ron", &text_of("tests/formats/hand-in-1/ada.handin.ron"));
    user.act(Action::File(FileAction::Open(path)));
    user.assert_sees("1 × Wins through a loophole.");
    user.click("Ada");
    assert_eq!((user.app().mode(), user.app().case()), (Mode::Debug, 1));
}

#[test]
fn removing_a_level_with_a_comment_is_undone_even_after_a_file_was_renamed() {
    use sprout_garden::app::{LibraryAction, Naming};
    let mut user = teacher();
    let list = r#"Pack(format: 1, id: "a", name: "A", chapters: [(levels: [
        // Homework.
        "stars.level.ron",
        "more/ripen.level.ron",
    ])])"#;
    user.files.write("week/pack.ron", list);
    user.act(Action::Library(LibraryAction::Remove("/home/week/stars.level.ron".into())));
    let file = Naming::File("/home/week/more/ripen.level.ron".into());
    user.act(Action::Library(LibraryAction::Name(file, "riper".to_owned())));
    assert_eq!(listed(&user, "week"), "riper");
    user.act(Action::Library(LibraryAction::Undo));
    assert_eq!(listed(&user, "week"), "stars riper");
    assert!(user.files.text("week/pack.ron").contains("// Homework."));
}

#[test]
fn a_level_made_first_joins_the_pack_and_a_copy_has_the_unsaved_work() {
    use sprout_garden::app::LibraryAction;
    let mut user = teacher();
    user.press("Ctrl+N");
    user.fill("Level name", "Late");
    user.press("Enter");
    user.click("+ The open level");
    assert!(listed(&user, "week").ends_with("ripen late") && !user.app().document().is_unsaved());
    assert!(!user.sees("+ The open level"));

    user.fill("Level name", "Later");
    user.press("Enter");
    user.assert_sees("not saved yet");
    user.act(Action::Library(LibraryAction::Duplicate("/home/week/late.level.ron".into())));
    assert_eq!(user.document().name, "Later (copy)");

    let before = listed(&user, "week");
    user.act(Action::Library(LibraryAction::Remove("/home/week/stars.level.ron".into())));
    user.assert_sees("Moved to the trash");
    let elsewhere = user.files.write("other/a.ron", &text_of("tests/formats/pack-1/draft.level.ron"));
    for path in [elsewhere, "/home/week/late.level.ron".into()] {
        user.act(Action::File(FileAction::Open(path)));
    }
    user.click("Undo the last change to the pack");
    assert_eq!(listed(&user, "week"), before);
}

#[test]
fn the_class_is_there_again_after_a_restart_and_its_gardens_can_be_compared() {
    let mut user = teacher();
    let ada = user.files.write("in/ada.ron", &text_of("tests/formats/hand-in-1/ada.handin.ron"));
    user.act(Action::Teaching(TeachingAction::Mark(vec![ada])));

    let mut next = User::starting(&user.files, user.app().prefs.clone(), egui::vec2(1440.0, 900.0));
    next.act(Action::File(FileAction::Open("/home/week/stars.level.ron".into())));
    next.act(Action::Teaching(TeachingAction::Mark(Vec::new())));
    next.assert_sees("1 hand-in");
    next.act(Action::File(FileAction::Open("/home/week/stars.level.ron".into())));
    next.act(Action::DebugCase(0));
    next.click("Compare with…");
    next.click("Ada");
    next.assert_sees("On the right: Ada");
    next.act(Action::Teaching(TeachingAction::OpenGarden { row: 0, column: 0 }));
    assert!(next.debugger().comparison.is_none() && next.debugger().difference().is_none());

    next.click("Tab Marks");
    next.press("Ctrl+D");
    assert_eq!(listed(&next, "week"), listed(&teacher(), "week"));
    next.click("Clear the list");
    next.assert_sees("1 hand-in");
    next.click("Yes, clear it");
    next.assert_sees("No hand-ins yet.");
}
