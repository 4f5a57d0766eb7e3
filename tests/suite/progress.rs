//! Progress in storage: whose it is, and that none of it is lost.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use sprout_garden::{
    app::{Action, ClipboardAction, Command, Dialog, PlayAction},
    core::level::Score,
    platform::Storage,
    store::share,
};

use crate::{
    playing::{FIRST_VINE, player},
    support::{Files, read, text_of},
    user::User,
};

fn win_first_vine(user: &mut User, path: &str) {
    user.click("First Vine");
    user.drag(path);
    user.run_garden();
}

const SHORT_WAY: &str = "A2 E2";
const LONG_WAY: &str = "A2 B2 B1 C1 C2 E2";

fn only_file(files: &Files) -> PathBuf {
    files.ron_files("/data/progress").into_iter().exactly_one().unwrap()
}

/// Plays the pack in a folder, and gives the stars of its level with this id.
fn stars_in(files: &Files, folder: &str, id: &str) -> u8 {
    let mut user = player(files);
    user.open(Path::new(folder));
    user.stars(id)
}

#[test]
fn two_running_copies_keep_each_others_stars() {
    let files = Files::default();
    let (mut one, mut other) = (player(&files), player(&files));
    win_first_vine(&mut one, SHORT_WAY);
    win_first_vine(&mut other, LONG_WAY);
    let mut next = player(&files);
    next.click("First Vine");
    let record = next.app().record().unwrap();
    assert_eq!((record.stars, record.fewest.as_ref().unwrap().score.plots), (3, 5));
}

#[test]
fn a_second_window_sees_the_sandbox_of_the_first_and_replaces_nothing_unseen() {
    let files = Files::default();
    let (mut a, mut b) = (player(&files), player(&files));
    for user in [&mut a, &mut b] {
        user.click("Sandbox");
    }
    a.drag("A1 D1");
    b.wait(2.0);
    b.assert_sees("This garden was changed in another window.");
    b.place("Rock", "A3");
    a.wait(2.0);
    assert_eq!((a.own_plots(), b.own_plots()), (5, 5));

    // Here B edits before it has heard of A's edit.
    a.drag("A5 D5");
    let unseen = a.app().editor().whole().clone();
    b.drag("B3");
    b.wait(2.0);
    assert!(b.app().record().unwrap().earlier.contains(&unseen) || b.own_plots() == 10);
}

#[test]
fn unrelated_levels_with_one_id_share_nothing() {
    let files = Files::default();
    let mut user = player(&files);
    let paste = |user: &mut User, name: &str| {
        let code = share::to_code(&sprout_garden::store::AnyFile::Document(
            read(&text_of(&format!("tests/samples/{name}.level.ron"))).clone(),
        ))
        .unwrap();
        user.act(Action::Clipboard(ClipboardAction::Paste(code)));
    };
    paste(&mut user, "same-id-1");
    user.drag(SHORT_WAY);
    user.run_garden();
    let (won, stars) = (user.own_plots(), user.app().record().unwrap().stars);
    paste(&mut user, "same-id-2");
    assert_eq!((user.own_plots(), user.app().record()), (0, None));
    paste(&mut user, "same-id-1");
    assert!(stars > 0 && (user.own_plots(), user.app().record().unwrap().stars) == (won, stars));

    for folder in ["one", "two"] {
        files.write(format!("{folder}/a.ron"), &text_of(FIRST_VINE));
    }
    user.open(Path::new("one"));
    user.win_with_stored_solution();
    assert_eq!((stars_in(&files, "one", "first-vine"), stars_in(&files, "two", "first-vine")), (3, 0));
}

#[test]
fn stars_survive_moving_a_folder_and_giving_it_an_id() {
    let files = Files::default();
    let level = files.write("old/a.ron", &text_of(FIRST_VINE));
    let mut user = player(&files);
    user.open(Path::new("old"));
    user.win_with_stored_solution();
    files.0.remove(&level).unwrap();
    files.write("new/a.ron", &text_of(FIRST_VINE));
    assert_eq!(stars_in(&files, "new", "first-vine"), 3);
    files.write("new/pack.ron", "Pack(format: 1, id: \"class-4b\", name: \"4b\", chapters: [(levels: [\"a.ron\"])])");
    assert_eq!(stars_in(&files, "new", "first-vine"), 3);
}

#[test]
fn only_the_damaged_part_of_a_file_is_set_aside_and_every_bad_file_is_reported() {
    let files = Files::default();
    win_first_vine(&mut player(&files), SHORT_WAY);
    let file = only_file(&files);
    let damaged = files.text(&file).replacen("Vine", "Vien", 1);
    files.write(&file, &damaged);
    files.write("/data/progress/other.ron", "junk");
    let mut user = player(&files);
    user.assert_sees(file.with_extension("damaged").file_name().unwrap().to_str().unwrap());
    user.assert_sees("other.damaged");
    assert_eq!(files.text(file.with_extension("damaged")), damaged);
    user.click("First Vine");
    let record = user.app().record().unwrap();
    assert!(record.stars == 3 && record.fewest.is_some());
}

#[test]
fn the_best_of_a_sync_tools_copies_counts() {
    let files = Files::default();
    let mut user = player(&files);
    win_first_vine(&mut user, LONG_WAY);
    let file = only_file(&files);
    let stale = files.text(&file);
    user.click("Reset");
    user.drag(SHORT_WAY);
    user.run_garden();
    for name in ["a (conflicted copy).ron", "z.sync-conflict.ron"] {
        files.write(file.with_file_name(name), &stale);
    }
    let mut user = player(&files);
    user.click("First Vine");
    assert_eq!((user.stars("first-vine"), user.own_plots()), (3, 3));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let files = Files::default();
    win_first_vine(&mut player(&files), SHORT_WAY);
    let (file, newer) = (only_file(&files), "(format: 4, future: true)");
    files.write(&file, newer);
    let mut user = player(&files);
    win_first_vine(&mut user, SHORT_WAY);
    user.assert_sees("newer version");
    assert_eq!(files.text(&file), newer);
}

#[test]
fn quitting_on_a_full_disk_asks_and_progress_is_written_once_there_is_room() {
    let files = Files::default();
    let mut user = player(&files);
    files.0.set_full(true);
    win_first_vine(&mut user, SHORT_WAY);
    user.assert_sees("There is trouble with your saved progress.");
    user.command(Command::Quit);
    assert!(matches!(user.app().feedback.dialog(), Some(Dialog::ProgressUnsaved(_))) && !user.app().has_quit);
    files.0.set_full(false);
    user.click("Try again");
    assert!(user.app().has_quit);
    let mut next = player(&files);
    next.click("First Vine");
    assert_eq!((next.stars("first-vine"), next.own_plots()), (3, 3));
}

#[test]
fn the_stored_samples_of_each_format_open_whole() {
    for format in ["progress-1", "progress-2", "progress-3"] {
        let files = Files::default();
        files.copy_in(&format!("tests/formats/{format}"), "/data/progress");
        let count = files.ron_files("/data/progress").len();
        let mut user = player(&files);
        let assert_whole = |user: &User| {
            let record = user.app().record().unwrap();
            assert_eq!(
                (record.stars, user.own_plots(), record.fastest.as_ref().unwrap().additions.plot_count()),
                (3, 3, 3),
                "{format}"
            );
            assert_eq!(record.fewest.as_ref().unwrap().score, Score { plots: 5, ticks: 4 });
            assert_eq!(user.app().game.progress.troubles, []);
        };
        user.click("First Vine");
        assert_whole(&user);
        user.click("Reset");
        assert_eq!(files.ron_files("/data/progress").len(), count, "a record stays in its file");

        files.write("class/ours.ron", &text_of(FIRST_VINE).replace("first-vine", "ours"));
        user.open(Path::new("class"));
        assert_whole(&user);
        user.act(Action::Play(PlayAction::Sandbox));
        assert_eq!(user.own_plots(), 4);
    }
}
