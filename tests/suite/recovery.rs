//! Whatever ends the program, the next start brings back every tab with its unsaved work.

use sprout_garden::{
    app::{Dialog, LastScreen, Prefs},
    store::StoredPath,
};

use crate::{
    faults::delays,
    support::{Files, read, text_of},
    tabs::three_tabs,
    user::User,
};

fn restarted(user: User) -> User {
    let files = user.files.clone();
    drop(user);
    User::on(&files)
}

#[test]
fn all_tabs_come_back_after_a_crash_but_not_while_their_window_lives() {
    let mut user = three_tabs();
    user.place("Rock", "E1");
    user.press("Ctrl+N");
    user.fill("Level name", "Draft");
    user.click("Tab b");
    user.wait(1.5);
    let documents =
        |user: &User| user.app().workspace.documents().map(|open| open.editor().document().clone()).collect::<Vec<_>>();
    let before = documents(&user);
    assert!(User::on(&user.files).app().document().is_pristine());

    // The second start ends before it has written anything of its own.
    let mut user = restarted(restarted(user));
    user.assert_sees("Your unsaved work is back, in 2 tabs.");
    assert_eq!((user.tabs().as_str(), documents(&user)), ("a *b c• Draft•", before));
    user.click("Tab c, unsaved");
    user.press("Ctrl+Z");
    assert_eq!(user.document(), read(&delays(3)));
    user.click("Close Draft");
    user.click("Don't save");
    user.wait(1.5);
    assert_eq!(user.files.ron_files("/data/recovery").len(), 0);
    assert_eq!(restarted(user).tabs(), "a b *c");
}

#[test]
fn a_hidden_window_keeps_its_copies_although_it_draws_no_frame() {
    let mut user = User::with(&delays(1));
    user.harness.state_mut().app.act(sprout_garden::app::Action::Command(sprout_garden::app::Command::MakeLevel));
    for _ in 0..4 {
        let app = &mut user.harness.state_mut().app;
        app.update();
        user.platform.controls().now += app.next_frame().unwrap_or_default();
    }
    assert!(restarted(user).document().is_level());
}

#[test]
fn a_signal_keeps_the_work_at_once_and_asks_only_if_it_cannot() {
    for is_disk_full in [false, true] {
        let mut user = User::with(&delays(1));
        user.files.0.set_full(is_disk_full);
        user.place("Rock", "E1");
        user.platform.controls().is_asked_to_end = true;
        user.step();
        assert_eq!(
            (user.app().has_quit, matches!(user.app().feedback.dialog(), Some(Dialog::Unsaved(..)))),
            (!is_disk_full, is_disk_full)
        );
        assert!(is_disk_full || restarted(user).text().contains("Rock"));
    }
}

#[test]
fn an_exit_that_the_system_does_not_announce_keeps_the_work() {
    let mut user = User::with(&delays(1));
    user.harness.state_mut().app.act(sprout_garden::app::Action::Command(sprout_garden::app::Command::MakeLevel));
    eframe::App::on_exit(user.harness.state_mut());
    assert!(restarted(user).document().is_level());
}

#[test]
fn a_copy_that_could_not_be_written_is_said_and_tried_again() {
    let mut user = User::with(&delays(1));
    user.place("Rock", "E1");
    user.files.0.set_full(true);
    user.place("Rock", "D1");
    user.wait(2.0);
    user.assert_sees("No recovery copy could be kept");
    user.files.0.set_full(false);
    user.wait(11.0);
    assert_eq!(restarted(user).text().matches("Rock").count(), 2);
}

#[test]
fn two_windows_with_unsaved_work_on_one_file_both_come_back() {
    let mut one = User::with(&delays(1));
    let mut other = User::on(&one.files);
    other.open(&one.path());
    for (user, cell) in [(&mut one, "D1"), (&mut other, "E1")] {
        user.place("Rock", cell);
        user.wait(1.5);
    }
    drop(other);
    assert_eq!(restarted(one).tabs(), "open• *Untitled•");
}

#[test]
fn the_stored_samples_of_each_format_open_whole() {
    for (format, tabs) in [("recovery-1", "*open•"), ("tabs-1", "other *open• New level")] {
        let files = Files::default();
        files.write("open.ron", &delays(1));
        files.write("other.ron", &delays(2));
        files.copy_in(&format!("tests/formats/{format}"), "/data/recovery");
        let mut user = User::on(&files);
        user.wait(1.5);
        let user = restarted(user);
        assert_eq!((user.tabs().as_str(), &user.app().document().file.trouble), (tabs, &None));
        assert!(user.text().contains("\"E1\": Vine"), "{format}");
    }
}

#[test]
fn the_stored_settings_open_whole_and_lead_back_to_their_file() {
    let prefs: Prefs = ron::from_str(&text_of("tests/formats/settings-1/prefs.ron")).unwrap();
    let path = StoredPath("/home/open.ron".into());
    assert_eq!(
        (&prefs.last_screen, &prefs.recent, prefs.packs.len()),
        (&Some(LastScreen::Design(Some(path.clone()))), &vec![path], 1)
    );
    let files = Files::default();
    files.write("open.ron", &delays(1));
    assert_eq!(User::starting(&files, prefs, egui::vec2(1440.0, 900.0)).tabs(), "*open");
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_text_is_remembered_like_any_other() {
    use std::os::unix::ffi::OsStrExt;
    let mut user = User::new();
    let path = user.files.write(std::ffi::OsStr::from_bytes(b"gr\xfcn.ron"), &delays(1));
    user.act(sprout_garden::app::Action::File(sprout_garden::app::FileAction::Open(path.clone())));
    user.wait(1.5);
    let prefs = user.app().to_remember();
    assert_eq!(ron::from_str::<Prefs>(&ron::to_string(&prefs).unwrap()).unwrap(), prefs);
    assert_eq!(restarted(user).app().document().file.path, Some(path));
}
