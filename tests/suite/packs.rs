//! Packs, handouts and hand-ins as files, and on the command line.

use std::fs;

use serde_json::{Value, json};
use sprout_garden::{
    core::{pack::ManifestEdit, slices::to_end},
    store::{self, AnyFile, pack::Pack, players::Players, share},
};

use crate::support::{Files, disk, project, run_in, text_of};

const PACK: &str = "tests/formats/pack-1";
const ADA: &str = "tests/formats/hand-in-1/ada.handin.ron";
const HANDOUT: &str = "tests/formats/handout-1/week-one.handout.ron";

/// A copy of the sample pack in `pack/` of a new folder.
fn copied_pack() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("pack/more")).unwrap();
    for path in store::ron_files(&disk(), &project(PACK)).flatten() {
        fs::copy(&path, folder.path().join("pack").join(path.strip_prefix(project(PACK)).unwrap())).unwrap();
    }
    folder
}

#[test]
fn each_kind_of_file_is_written_as_it_was_read_and_travels_as_a_code() {
    for path in [&format!("{PACK}/pack.ron"), ADA, HANDOUT] {
        let file = AnyFile::parse(&text_of(path)).unwrap();
        // The writer gives each round of a plan a line of its own.
        let text = text_of(path).replace("[[]]", "[\n            [],\n        ]");
        assert_eq!(file.text().unwrap(), text);
        assert_eq!(AnyFile::parse(&text.replace('\n', "\r\n")).unwrap().text().unwrap(), text);
        let code = share::to_code(&file).unwrap();
        assert_eq!(
            share::from_codes(&format!("Ada: {code}\n> Ben wrote: {code} bye")).flatten().collect::<Vec<_>>(),
            [file.clone(), file]
        );
    }
    let files = Files::default();
    files.copy_in("tests/formats/players-1", "/data");
    assert_eq!(Players::load(files.0.as_ref()).unwrap().get(1).id().0, 2);
}

#[test]
fn the_list_alone_sets_the_order_and_its_comments_move_with_their_levels() {
    let pack = to_end(Pack::of_folder(&disk(), &project(PACK))).unwrap();
    assert_eq!(pack.levels.iter().map(|level| level.plain.id.as_str()).collect::<Vec<_>>(), ["stars", "ripen"]);
    let Ok(AnyFile::Manifest(mut manifest)) = AnyFile::parse(&text_of(&format!("{PACK}/pack.ron"))) else { panic!() };
    manifest.apply(ManifestEdit::Place { path: "stars.level.ron".to_owned(), chapter: 1, before: None });
    manifest.apply(ManifestEdit::MoveChapter(0, None));
    let text = AnyFile::Manifest(manifest).text().unwrap();
    assert!(
        text.contains("[\n        // Homework.\n")
            && text.contains("ripen.level.ron\",\n            \"stars.level.ron\", // It has"),
        "{text}"
    );
}

#[test]
fn a_path_may_not_leave_the_folder_or_come_twice() {
    for path in ["../a.ron", "a/../../b.ron", "/a.ron", "C:/a.ron", "..\\\\a.ron", "", "./b.ron\", \"b.ron"] {
        let error =
            AnyFile::parse(&format!("Pack(format: 1, id: \"a\", chapters: [(levels: [\"{path}\"])])")).unwrap_err();
        assert!(
            error.position.is_some()
                && (error.to_string().contains("not a path inside") || error.to_string().contains("twice")),
            "{error}"
        );
    }
}

#[test]
fn hand_out_leaves_out_all_answers_and_refuses_a_pack_with_an_error() {
    let folder = copied_pack();
    let run = |line| run_in(folder.path(), line);
    assert_eq!(run("hand-out @/pack --out @/a.handout.ron").status, 0);
    let text = fs::read_to_string(folder.path().join("a.handout.ron")).unwrap();
    assert_eq!(text, text_of(HANDOUT));
    assert!(["solution", "gardens", "//", "draft"].iter().all(|word| !text.contains(word)));
    assert_eq!(run("check @/a.handout.ron --json").out.trim(), "[]");
    assert_eq!(
        (
            run("hand-out @/pack --out @/a.handout.ron").status,
            run("hand-out @/pack --out @/a.handout.ron --force").status
        ),
        (2, 0)
    );

    fs::remove_file(folder.path().join("pack/stars.level.ron")).unwrap();
    let refused = run("hand-out @/pack --out @/b.ron");
    assert!(refused.status == 1 && refused.err.contains("level-missing") && !folder.path().join("b.ron").exists());
    assert_eq!(run("check @/pack/pack.ron").status, 1);
    assert!(run("hand-out @/pack/more --out @/b.ron").err.contains("no pack.ron"));
}

#[test]
fn an_id_counts_as_used_twice_only_within_one_pack() {
    let folder = copied_pack();
    let twice = || run_in(folder.path(), "check @").out.matches("id-twice").count();
    fs::copy(folder.path().join("pack/stars.level.ron"), folder.path().join("pack/more/twin.ron")).unwrap();
    assert_eq!(twice(), 2);
    fs::write(folder.path().join("pack/more/pack.ron"), "Pack(format: 1, id: \"other\")").unwrap();
    assert_eq!(twice(), 0);
}

#[test]
fn mark_runs_every_garden_and_goes_on_past_bad_files() {
    let folder = copied_pack();
    let inbox = folder.path().join("in");
    fs::create_dir(&inbox).unwrap();
    let hand_in = |player: &str, pack: &str, gardens: &str| {
        format!("HandIn(format: 1, player: \"{player}\", pack: \"{pack}\", gardens: {{{gardens}}})")
    };
    fs::copy(project(ADA), inbox.join("1.ron")).unwrap();
    // One garden lies outside the grid, and one covers the spring.
    let cheats =
        r#""stars": (plots: {"Z9": Rock}), "ripen": (plots: {"A1": Spring(to: Down), "A2": FormGrower}), "gone": ()"#;
    fs::write(inbox.join("2.ron"), hand_in("=1+1", "week-one", cheats)).unwrap();
    fs::write(inbox.join("3.ron"), hand_in("Cy", "week-one", "")).unwrap();
    let marked = run_in(folder.path(), "mark @/pack @/in --json");
    assert!(marked.status == 0 && marked.err.contains("“gone”") && marked.err.contains("“meadow”"), "{}", marked.err);
    let rows: Vec<Value> = serde_json::from_str(&marked.out).unwrap();
    let brief = |row: &Value| json!([row["player"], row["level"], row["outcome"], row["stars"]]);
    let expected = json!([
        ["Ada", "stars", "won", 3],
        ["Ada", "ripen", "won", 1],
        ["Ada", "ripen/thorny", "failed", 0],
        ["=1+1", "stars", "failed", 0],
        ["=1+1", "ripen", "failed", 0],
        ["Cy", "stars", "missing", 0],
        ["Cy", "ripen", "missing", 0]
    ]);
    assert_eq!(rows.iter().map(brief).collect::<Value>(), expected);
    assert!(rows[0]["plots"] == 7 && rows[0]["ticks"] == 5 && rows[5]["plots"].is_null());
    assert!(
        run_in(folder.path(), "mark @/pack @/in --groups")
            .out
            .contains("Wins through a loophole. It goes wrong on: one red star.\n    Ada")
    );

    fs::write(inbox.join("0.ron"), "HandIn(format: 1, play").unwrap();
    fs::write(inbox.join("4.ron"), hand_in("Di", "another", "")).unwrap();
    let csv = run_in(folder.path(), "mark @/pack @/in --csv");
    assert!(csv.status == 2 && csv.err.contains("0.ron") && csv.err.contains("4.ron"));
    assert!(csv.out.lines().count() == 8 && csv.out.contains(",'=1+1,stars,failed,0,"), "{}", csv.out);
}

#[test]
fn a_handout_never_takes_a_level_s_place_and_never_holds_an_id_twice() {
    let folder = copied_pack();
    let path = |name: &str| folder.path().join("pack").join(name);
    let stars = fs::read_to_string(path("stars.level.ron")).unwrap();
    let hand_out = || run_in(folder.path(), "hand-out @/pack --out @/out.handout.ron --force").status;
    assert_eq!(run_in(folder.path(), "hand-out @/pack --out @/pack/stars.level.ron --force").status, 2);
    assert_eq!(fs::read_to_string(path("stars.level.ron")).unwrap(), stars);

    fs::write(path("broken-draft.ron"), "Level(").unwrap();
    assert_eq!(hand_out(), 0);
    fs::write(path("more/twin.ron"), &stars).unwrap();
    assert_eq!(hand_out(), 1);
    let list = |levels: &str| format!(r#"Pack(format: 1, id: "a", name: "A", chapters: [(levels: [{levels}])])"#);
    fs::write(path("more/pack.ron"), list("")).unwrap();
    fs::write(path("pack.ron"), list(r#""stars.level.ron", "more/twin.ron""#)).unwrap();
    assert_eq!(hand_out(), 1);

    fs::write(path("pack.ron"), list(r#""broken-draft.ron""#)).unwrap();
    assert_eq!(run_in(folder.path(), "check @/pack/pack.ron").status, 1);
    assert!(AnyFile::parse(&list(r#""Week 1: a.ron""#)).is_ok() && AnyFile::parse(&list(r#""C:a.ron""#)).is_err());
    assert!(AnyFile::parse(&list("").replace(r#""a""#, r#""""#)).is_err());
}
