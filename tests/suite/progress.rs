//! Progress on disk.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use sprout_garden::{
    core::{document::Variant, level::Score, progress::Change, solve::Solution},
    store::{self, progress::Shed},
};

use crate::{playing::player, support::project};

fn win(score: Score) -> Change {
    let level = store::campaign::levels()[0].level(Variant::Plain).unwrap();
    let additions = level.solution.clone();
    Change::Win(Arc::new(level), Solution { additions, score })
}

fn only_file(data: &Path) -> PathBuf {
    itertools::Itertools::exactly_one(store::ron_files(&data.join("progress")).flatten()).ok().unwrap()
}

#[test]
fn two_running_copies_keep_each_others_stars() {
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (player(folder.path()), player(folder.path()));
    for (user, path) in [(&mut one, "A2 E2"), (&mut other, "A2 B2 B1 C1 C2 E2")] {
        user.click("First Vine");
        user.drag(path);
        user.tend();
    }
    drop((one, other));
    let record = player(folder.path()).app().keeper.record("first-vine").unwrap().clone();
    assert_eq!((record.stars, record.fewest.unwrap().score.plots), (3, 5));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (data, score) = (folder.path().join("data"), Score { plots: 5, ticks: 4 });
    let shed = Shed::new(&data);
    shed.change("first-vine", &win(score)).unwrap();
    let file = only_file(&data);
    for ending in ["damaged", "damaged-2"] {
        fs::write(&file, ending).unwrap();
        player(folder.path()).assert_sees("has been set aside");
        assert_eq!(fs::read_to_string(file.with_extension(ending)).unwrap(), ending);
    }
    fs::write(&file, "(format: 2, future: true)").unwrap();
    assert!(shed.change("first-vine", &win(score)).unwrap_err().to_string().contains("newer version"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "(format: 2, future: true)");
}

#[test]
fn progress_that_could_not_be_written_is_said_and_written_later() {
    let folder = tempfile::tempdir().unwrap();
    let blocker = folder.path().join("data");
    let mut user = player(folder.path());
    fs::write(&blocker, "").unwrap();
    user.click("First Vine");
    user.drag("A2 E2");
    user.tend();
    user.assert_sees("There is trouble with your saved progress.");
    fs::remove_file(&blocker).unwrap();
    drop(user);
    let (records, _) = Shed::new(&blocker).read_all();
    assert!(records[0].1.stars == 3 && records[0].1.garden.is_some());
}

#[test]
fn the_stored_sample_opens_whole() {
    let (data, sample) = (tempfile::tempdir().unwrap(), project("tests/formats/progress-1"));
    fs::create_dir(data.path().join("progress")).unwrap();
    let file = fs::read_dir(sample).unwrap().next().unwrap().unwrap();
    fs::copy(file.path(), data.path().join("progress").join(file.file_name())).unwrap();
    // It is found by its id, and not only by listing the folder.
    let (record, troubles) = Shed::new(data.path())
        .change("first-vine", &Change::Retire(store::campaign::levels()[0].garden.clone()))
        .unwrap();
    assert!(troubles.is_empty() && record.stars == 3 && record.garden.unwrap().plot_count() == 3);
    assert_eq!(
        (record.fewest.unwrap().score, record.fastest.unwrap().additions.plot_count()),
        (Score { plots: 5, ticks: 4 }, 3)
    );
}
