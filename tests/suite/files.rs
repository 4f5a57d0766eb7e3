//! Reading, refusing and writing files.

use sprout_garden::{core::side::Symmetry, store};

use crate::support::{cell, disk, project, read};

#[test]
fn stored_samples_and_the_campaign_are_written_back_byte_for_byte() {
    for folder in ["tests/formats/1", "levels"] {
        for path in store::ron_files(&disk(), &project(folder)).map(Result::unwrap) {
            assert_eq!(
                store::AnyFile::load(&disk(), &path).unwrap().text().unwrap(),
                store::load_text(&disk(), &path).unwrap().replace('\r', "")
            );
        }
    }
}

fn file(plots: &str) -> String {
    format!("Garden(\n    format: 1,\n    size: (width: 3, height: 2),\n    plots: {{\n{plots}\n    }},\n)\n")
}

#[test]
fn a_file_as_people_type_and_save_it_reads_like_a_clean_one() {
    let clean = read(&file(
        r#""A1": ColorImprinter(color: Blue), "B1": Gate(when: (shape: Star), blocked: Bounce), "C2": Spring(feed: (mode: Burst(2)), to: Up)"#,
    ));
    let typed = file(
        r#""c2": SPRING(to: Some(up), feed: (mode: burst(2))), "a1": colourImprinter(colour: BLUE), "b1": gate(blocked: bounce, when: (shape: star,),),"#,
    );
    let saved = format!("\u{feff}#![enable(implicit_some)]\n{typed}").replace('\n', "\r\n");
    assert_eq!(read(&store::decode(saved.as_bytes()).unwrap()), clean);
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&store::decode(&utf16).unwrap()), clean);
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let error = store::from_text(text).expect_err(text).to_string();
    assert!(error.starts_with(expected), "{error}");
}

#[test]
fn a_refusal_gives_line_column_cause_and_the_nearest_name() {
    let grafter = r#""A1": Grafter(from: [Left, Up], to: Right, mode: Recipe([(needs: [()], makes: (shape: Star, color: Red))]))"#;
    for (plots, expected) in [
        (r#""A1": Vien(to: Up)"#, "5:7: Unknown plot `Vien`. Did you mean `Vine`?"),
        (r#""A1": Grower"#, "5:7: Unknown plot `Grower`. Did you mean `FormGrower`?"),
        (r#""A1": Vine(too: Up)"#, "5:12: Unknown field `too`. Did you mean `to`?"),
        (r#""A1": Vine(to: North)"#, "5:16: Unknown name `North`. The choices are `Right`, `Down`, `Left` and `Up`."),
        (r#""A1": Vine()"#, "5:1: The field `to` is missing."),
        (r#""A1": Vine(to: Up, to: Up)"#, "5:20: The field `to` is named twice."),
        (r#""A1": Rock, "a1": Rock"#, "5:13: The cell `A1` is named twice."),
        (r#""d1": Rock"#, "5:1: The cell `d1` is outside the grid, which runs from A1 to C2."),
        (r#""1A": Rock"#, "5:1: `1A` is not the name of a cell."),
        (r#""A1": Rock "B1": Rock"#, "5:12: Expected a comma"),
        (r#"“A1”: Rock"#, "5:1: Expected a plain double quotation mark"),
        (r#""A1": Rock()"#, "5:11: `Rock` has no fields"),
        (r#""A1": Harvest,"#, "5:7: `Harvest` has fields, so it needs brackets"),
        (r#""A1": Check(when: (), yes: Up, no: Up)"#, "5:32: The sides clash"),
        (r#""A1": Fork(from: Up, routes: [], otherwise: Up)"#, "5:34: The sides clash"),
        (r#""A1": Splitter(from: Up, to: [])"#, "5:26: `to` must have 1 to 3 entries, and has 0."),
        (grafter, "5:59: `needs` must have 2 entries"),
        (r#""A1": Delay(ticks: 0)"#, "5:13: 0 is out of range for `ticks`, which must be 1 to 255."),
        (r#""A1": Delay(ticks: -1)"#, "5:20: -1 is out of range for `ticks`"),
        (
            r#""A1": Gate(when: (min_count: 256))"#,
            "5:30: 256 is out of range for `min_count`, which is a whole number from 0 to 255.",
        ),
        (r#""A1": Spring(feed: (mode: Burst(100001)))"#, "5:21: 100001 is out of range for `Burst`"),
        (r#""A1": Spring(feed: (mode: At([2, 1])))"#, "5:21: The ticks of `At` must be in ascending order."),
        (r#""A1": Harvest(order: (count: 1000001))"#, "5:23: 1000001 is out of range"),
    ] {
        assert_refused(&file(plots), expected);
    }
    assert_refused("", "1:1: The file is empty.");
    assert_refused(
        "Gardn(format: 1)",
        "1:1: A file starts with `Garden(`, `Level(`, `Season(`, `Plan(`, `Pack(`, `Handout(` or `HandIn(`. Did you mean `Garden`?",
    );
    assert_refused("Garden(format: 1, size: (width: 3,", "1:35: The file ends too soon");
    assert_refused("Level(weather: Rain, format: 2)", "1:30: The file has format 2, which is newer");
    assert_refused("Garden(format: 1, size: (width: 257, height: 1))", "1:26: 257 is out of range for `width`");
    assert!(store::decode(b"Garden(name: \"\xfc\")").unwrap_err().to_string().starts_with("1:15: This is not UTF-8"));
}

#[test]
fn each_limit_on_a_file_holds_just_below_and_refuses_just_above() {
    let level =
        |fields: String| format!(r#"Level(format: 1, id: "", name: "", size: (width: 256, height: 256), {fields})"#);
    let subgardens = |side: u32| {
        move |count: usize| {
            let each = (0..count).map(|name| format!(r#""{name}": (size: (width: {side}, height: {side})),"#));
            format!("subgardens: {{{}}}", each.collect::<String>())
        }
    };
    let routes = |count| {
        format!(
            "palette: [(plot: Fork(from: Up, routes: [{}], otherwise: Left))]",
            "(when: (), to: Down),".repeat(count)
        )
    };
    let limits: [(&dyn Fn(usize) -> String, usize); 6] = [
        (&subgardens(1), 256),
        (&subgardens(256), 15),
        (&|count| format!("cases: [{}]", "(),".repeat(count)), 256),
        (&routes, 64),
        (&|ticks| format!("constraints: (max_ticks: {ticks})"), 10_000_000),
        (&|every| format!(r#"cases: [(inputs: {{"in": (mode: Continuous(every: {every}))}})]"#), 1_000_000),
    ];
    for (fields, limit) in limits {
        read(&level(fields(limit)));
        assert!(store::from_text(&level(fields(limit + 1))).is_err(), "{limit}");
    }
    assert!(store::decode(&vec![b' '; 32 << 20]).is_ok());
    assert!(store::decode(&vec![b' '; (32 << 20) + 1]).is_err());
}

#[test]
fn comments_stay_beside_what_they_are_about() {
    let typed = r#"Garden( // mine
  name: "", // no name yet
  format: 1, size: (width: 3, height: 2),
  plots: {
    "B1": Harvest(order: (count: 1)), // the end
    // the start
    "A1": Spring(
        to: Right, // towards the harvest
    ),
    "C1": Gate(when: (), blocked: Wilt // not Bounce
    ),
  },
  // last words
)"#;
    let formatted = r#"Garden( // mine
    format: 1,
    name: "", // no name yet
    size: (width: 3, height: 2),
    plots: {
        // the start
        "A1": Spring(
            to: Right, // towards the harvest
        ),
        "B1": Harvest(), // the end
        "C1": Gate(
            when: (),
            blocked: Wilt, // not Bounce
        ),
    },
    // last words
)
"#;
    assert_eq!(store::to_text(&read(typed)), formatted);

    let mut document = read(formatted);
    let spring = document.garden.grid.set(cell("A1"), None).unwrap();
    document.garden.grid.set(cell("A2"), Some(spring.under(Symmetry::Clockwise)));
    assert!(
        store::to_text(&document).contains("// the start\n        \"A2\": Spring(\n            to: Down, // towards")
    );
}

#[test]
fn a_refusal_names_the_cause_of_what_people_really_type() {
    assert_refused(&crate::support::text_of("tests/samples/hash.garden.ron"), "1:1: A comment starts with `//`");
    assert_refused("Garden(format: 1, size: (2,1))", "1:26: Each value in the brackets of `size` needs its name");
    assert_refused("Garden(format:\u{a0}1)", "1:15: There is an invisible character here (U+00A0)");
    for newer in ["0x2", "0b10", "0o2", "+2", "0_2"] {
        assert_refused(
            &format!("Garden(format: {newer}, size: (width: 1, height: 1))"),
            "1:16: The file has format 2, which is newer",
        );
    }
    assert_refused(&"(".repeat(4 << 20), "1:65: Brackets are nested deeper than the limit of 64.");
}

#[test]
fn text_in_any_script_stays_legible() {
    for name in ["कुत्ता", "สวน", "حديقة", "e\u{301}", "👩\u{200d}🌾"] {
        let text = store::to_text(&read(&format!("Garden(format: 1, name: \"{name}\", size: (width: 1, height: 1))")));
        assert!(text.contains(name), "{text}");
    }
}

#[test]
fn comments_inside_a_plot_stay_with_their_items_in_order() {
    let formatted =
        |name: &str| store::to_text(&read(&crate::support::text_of(&format!("tests/samples/{name}.garden.ron"))));
    let squeezed = |name: &str| itertools::join(formatted(name).split_whitespace(), " ");
    assert!(
        squeezed("fork-comments").contains(
            "[ // reds go up (when: (color: Red), to: Up), // blues go down (when: (color: Blue), to: Down), ]"
        )
    );
    assert!(squeezed("fork-comments").contains("color: Red), // first (shape: Star, color: Blue), // second ]"));
    assert!(squeezed("comment-order").contains("to: Up), // one // two // three ]"));
    assert_eq!(store::to_text(&read(&formatted("fork-comments"))), formatted("fork-comments"));
}
