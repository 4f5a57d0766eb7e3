//! The desktop platform on a real disk.

use std::{fs, time::Duration};

use sprout_garden::platform::{Platform, Storage, desktop::Desktop};

use crate::support::{disk, project, run};

/// Waits until `change` is noticed. It is made again and again, since a watch takes a moment to begin.
fn assert_noticed(watch: &sprout_garden::platform::FolderWatch, change: impl Fn()) {
    let before = watch.changes();
    for _ in 0..300 {
        change();
        std::thread::sleep(Duration::from_millis(200));
        if watch.changes() != before {
            return;
        }
    }
    panic!("the change was never noticed");
}

#[test]
fn a_folder_is_watched_through_saves_by_rename_and_after_it_is_made_again() {
    let (root, desktop) = (tempfile::tempdir().unwrap(), Desktop::new(disk()));
    let folder = root.path().join("levels");
    fs::create_dir(&folder).unwrap();
    let watch = desktop.watch(&folder);
    let save = || {
        fs::write(folder.join("new.tmp"), "text")
            .and_then(|()| fs::rename(folder.join("new.tmp"), folder.join("a.ron")))
            .unwrap()
    };
    for _ in 0..2 {
        assert_noticed(&watch, save);
        assert_noticed(&watch, || drop(fs::remove_dir_all(&folder)));
        assert_noticed(&watch, || fs::create_dir_all(&folder).unwrap());
        // The news of the new folder must have died down, or it would pass for the news of the save.
        while {
            let seen = watch.changes();
            std::thread::sleep(Duration::from_millis(700));
            watch.changes() != seen
        } {}
    }
    assert_noticed(&watch, save);
}

#[test]
fn a_write_into_a_missing_folder_fails_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert!(disk().write(&folder.path().join("missing/a.ron"), b"new").is_err());
    disk().write(&folder.path().join("é 庭.ron"), b"new").unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_written_just_if_a_shell_could_write_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let may_write = fs::File::options().write(true).open(&path).is_ok();
    assert_eq!(disk().write(&path, b"new").is_ok(), may_write);
    assert_eq!(fs::read_to_string(&path).unwrap(), if may_write { "new" } else { "old" });
    assert!(fs::metadata(&path).unwrap().permissions().readonly());
}

#[cfg(unix)]
#[test]
fn writing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let disk = sprout_garden::platform::desktop::Disk::with_data_folder(data.path());
    let [real, soft, hard] = ["real", "soft", "hard"].map(|name| folder.path().join(name));
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;

    symlink("real", &soft).unwrap();
    disk.write(&soft, b"through a dangling link").unwrap();
    assert!(soft.is_symlink() && mode(&real) & 0o111 == 0);
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    disk.write(&soft, b"through a link").unwrap();
    assert_eq!(
        (soft.is_symlink(), fs::read(&real).unwrap().as_slice(), mode(&real)),
        (true, &b"through a link"[..], 0o640)
    );
    fs::hard_link(&real, &hard).unwrap();
    disk.write(&hard, b"short").unwrap();
    assert_eq!(fs::read(&real).unwrap(), b"short");
    assert_eq!(fs::read_dir(data.path().join("overwritten")).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_device_is_written_to_and_needs_no_force() {
    let ran = run(&["solve", crate::playing::FIRST_VINE, "--out", "/dev/stdout"]);
    assert!(ran.status == 0 && ran.out.contains("Garden("), "{}", ran.err);
    let code = run(&["share", crate::playing::FIRST_VINE]).out;
    assert!(run(&["import", &code, "--out", "/dev/stdout"]).out.contains("Level("));
}

#[test]
fn solve_replaces_a_garden_or_an_empty_file_and_anything_else_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("b.level.ron");
    let solve =
        |more: &[&str]| run(&[&["solve", crate::playing::FIRST_VINE, "--out", out.to_str().unwrap()], more].concat());
    let level = fs::read_to_string(project(crate::playing::FIRST_VINE)).unwrap();
    for other in [level.as_str(), "my notes"] {
        fs::write(&out, other).unwrap();
        let ran = solve(&[]);
        assert!(ran.status == 2 && ran.err.contains("--force") && fs::read_to_string(&out).unwrap() == other);
        assert_eq!((solve(&["--force"]).status, solve(&[]).status), (0, 0));
    }
    fs::write(&out, "").unwrap();
    assert!(solve(&[]).status == 0 && fs::read_to_string(&out).unwrap().starts_with("Garden("));
}
