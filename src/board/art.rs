//! Every picture, as SVG: drawings from `assets/`, and the soil, vines and tiles that are put together here.

use egui::Color32;
use include_dir::{Dir, include_dir};

use super::{
    faces::{self, Mood},
    theme::{self, INK, VINE, VINE_EDGE, VINE_LIGHT},
};
use crate::core::{
    plot::{Family, Plot, Role},
    season::Growth,
    side::{Side, Sides},
    sim::PestKind,
    sprout::{Color, Shape, Value},
};

static PLOTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/plots");
static ICONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/icons");
static SEASONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/seasons");
static ANIMALS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/animals");

/// An icon, named by the stem of its file in `assets/icons/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Icon(&'static str);

impl Icon {
    pub const ACORN: Icon = Icon("acorn");
    pub const ARROW: Icon = Icon("arrow");
    pub const BACK: Icon = Icon("back");
    pub const BASKET_FRONT: Icon = Icon("basket-front");
    pub const BUSH: Icon = Icon("bush");
    pub const CLOSE: Icon = Icon("close");
    pub const DOWN: Icon = Icon("down");
    pub const END: Icon = Icon("end");
    pub const FAILED: Icon = Icon("failed");
    pub const FLOWER: Icon = Icon("flower");
    pub const FLOWER_HEART: Icon = Icon("flower-heart");
    pub const FORWARD: Icon = Icon("forward");
    pub const GOLD_STAR: Icon = Icon("gold-star");
    pub const HAND: Icon = Icon("hand");
    pub const LAUREL: Icon = Icon("laurel");
    pub const LOCK: Icon = Icon("lock");
    pub const LOGO: Icon = Icon("logo");
    pub const OWL: Icon = Icon("owl");
    pub const OWL_BLINKING: Icon = Icon("owl-blinking");
    pub const OWL_CHEERING: Icon = Icon("owl-cheering");
    pub const PAUSE: Icon = Icon("pause");
    pub const PENDING: Icon = Icon("pending");
    pub const PLAY: Icon = Icon("play");
    pub const PLUS: Icon = Icon("plus");
    pub const POND: Icon = Icon("pond");
    pub const STAKE: Icon = Icon("stake");
    pub const STAR: Icon = Icon("star");
    pub const START: Icon = Icon("start");
    pub const THORN: Icon = Icon("thorn");
    pub const TREE: Icon = Icon("tree");
    pub const TUFT: Icon = Icon("tuft");
    pub const UP: Icon = Icon("up");
    pub const WARNING: Icon = Icon("warning");
    pub const WEEDER: Icon = Icon("weeder");
    pub const WON: Icon = Icon("won");
}

/// A square picture. Those with a direction point right, and are turned when they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// The soil of one cell, with one of a few patterns of grit. It is nearly white, so that it can be tinted.
    Soil(u8),
    /// A stem from the centre of the cell to its right edge.
    Link,
    /// A vine that is fed through the sides `enters`. `leaf` picks one of a few looks.
    Vine {
        enters: Sides,
        broken: bool,
        leaf: u8,
    },
    /// A white arrowhead between a tile and the right edge, which points out of the tile or into it.
    Port {
        inwards: bool,
    },
    /// A plot's drawing, with an arm towards each of `arms`. It may stand on a disc in the colour of its family.
    Tile {
        id: &'static str,
        disc: Option<Family>,
        arms: Sides,
    },
    /// A sprout. With no colour it is a plain shape, with no shape a drop of paint, and with neither a seed.
    Sprout(Option<Shape>, Option<Color>, Mood),
    Shadow,
    /// The animal in this file of `assets/animals/`.
    Animal(&'static str),
    /// Growth at a stage from 1 to 3.
    Growth(Growth, u8),
    Pest(PestKind),
    /// Another drawing in `assets/seasons/`, by the stem of its file.
    OnFloor(&'static str),
    Icon(Icon),
}

fn drawing(folder: &'static Dir<'static>, name: &str) -> Option<&'static str> {
    folder.get_file(format!("{name}.svg"))?.contents_utf8()
}

fn of_season(name: &str) -> String {
    let svg = drawing(&SEASONS, &name.to_ascii_lowercase());
    debug_assert!(svg.is_some(), "there is no drawing `{name}`");
    svg.unwrap_or_default().to_owned()
}

pub fn plot_icon(id: &str) -> Option<&'static str> {
    drawing(&PLOTS, id)
}

pub(super) fn hex(color: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", color.r(), color.g(), color.b())
}

impl Sprite {
    pub fn tile(plot: &Plot) -> Sprite {
        let chooses_a_way = matches!(plot.family(), Family::Branch | Family::Filter);
        Sprite::Tile {
            id: plot.id(),
            disc: (plot.role() == Role::Ordinary).then(|| plot.family()),
            arms: if chooses_a_way { plot.ports().gives } else { Sides::NONE },
        }
    }

    pub fn of(value: Value) -> Sprite {
        Sprite::Sprout(Some(value.shape()), Some(value.color()), Mood::Awake)
    }

    /// The picture, with as much detail as can be seen at a width of `pixels`.
    pub(super) fn svg(self, pixels: u32) -> String {
        let body = match self {
            Sprite::Soil(pattern) => soil(pattern),
            Sprite::Link => stem("M50 50H101"),
            Sprite::Vine { enters, broken, leaf } => vine(enters, broken, leaf),
            Sprite::Port { inwards } => {
                let points = if inwards { "98,42 98,58 89,50" } else { "89,42 89,58 98,50" };
                format!(r##"<polygon points="{points}" fill="#fff" stroke="{}" stroke-width="2"/>"##, hex(VINE_EDGE))
            }
            Sprite::Tile { id, disc, arms } => tile(id, disc, arms),
            Sprite::Sprout(shape, color, mood) => faces::sprout(shape, color, mood, pixels),
            Sprite::Shadow => r#"<ellipse cx="50" cy="88" rx="28" ry="8" opacity=".22"/>"#.to_owned(),
            Sprite::Animal(name) => drawing(&ANIMALS, name).unwrap_or_default().to_owned(),
            Sprite::Growth(growth, stage) => of_season(&format!("{growth:?}-{stage}")),
            Sprite::Pest(kind) => of_season(&format!("pest-{kind:?}")),
            Sprite::OnFloor(name) => of_season(name),
            Sprite::Icon(Icon(name)) => {
                format!(r##"<g color="#fff">{}</g>"##, drawing(&ICONS, name).unwrap_or_default())
            }
        };
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linejoin="round">{body}</svg>"#)
    }
}

fn soil(pattern: u8) -> String {
    let mut dice = fastrand::Rng::with_seed(pattern.into());
    let grit = ["#fff", "#b4b4b4", "#fff", "#c4c4c4"].map(|color| {
        format!(r#"<ellipse cx="{}" cy="{}" rx="2.8" ry="1.8" fill="{color}"/>"#, dice.u8(12..88), dice.u8(12..88))
    });
    format!(r##"<rect x="1.5" y="1.5" width="97" height="97" rx="10" fill="#dfdfdf"/>{}"##, grit.concat())
}

fn stem(path: &str) -> String {
    let line =
        |color, width| format!(r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{width}"/>"#, hex(color));
    line(VINE_EDGE, 21) + &line(VINE, 15)
}

fn vine(enters: Sides, broken: bool, leaf: u8) -> String {
    let tip = if broken { 84 } else { 101 };
    let mut path: String = (enters.iter())
        .map(|side| match side {
            Side::Up => format!("M50 -1V14Q50 50 84 50H{tip}"),
            Side::Down => format!("M50 101V86Q50 50 84 50H{tip}"),
            Side::Left | Side::Right => format!("M-1 50H{tip}"),
        })
        .collect();
    if enters.is_empty() {
        path = format!("M24 50H{tip}");
    }
    let is_bend = !enters.is_empty() && !enters.has(Side::Left);
    let lean = f32::from(i8::from(enters.has(Side::Down)) - i8::from(enters.has(Side::Up)));
    // The leaf grows on the outside of a bend, and on either side of a straight.
    let (leaf_at, arrow_at) = if is_bend && lean != 0.0 {
        (
            format!("translate(54 {}) scale(1 {lean}) rotate(-50)", 50.0 + lean * 5.0),
            format!("translate(60 {}) rotate({})", 50.0 + lean * 8.0, -lean * 42.0),
        )
    } else {
        (
            format!(
                "translate({} 50) scale(1 {}) translate(0 -6) rotate(-22)",
                [36, 72][usize::from(leaf / 2 % 2)],
                [1, -1][usize::from(leaf % 2)]
            ),
            "translate(52 50)".to_owned(),
        )
    };
    let (green, edge) = (hex(VINE), hex(VINE_EDGE));
    let leaf = format!(
        r#"<path transform="{leaf_at}" d="M0 0C-9-5-9-16 0-23 9-16 9-5 0 0ZV-15" fill="{green}" stroke="{edge}" stroke-width="1.8"/>"#
    );
    let arrow = format!(
        r#"<path transform="{arrow_at}" d="M-3-4.5 3 0-3 4.5" fill="none" stroke="{}" stroke-width="3" stroke-linecap="round"/>"#,
        hex(VINE_LIGHT)
    );
    let root = format!(r#"<circle cx="24" cy="50" r="9" fill="{green}" stroke="{edge}" stroke-width="3"/>"#);
    let root = if enters.is_empty() { root } else { String::new() };
    leaf + &root + &stem(&path) + &arrow
}

fn tile(id: &str, disc: Option<Family>, arms: Sides) -> String {
    let mut svg = String::new();
    if let Some(family) = disc {
        let face = theme::tile(family);
        svg = format!(
            r#"<ellipse cx="50" cy="83" rx="39" ry="11" opacity=".2"/>
            <circle cx="50" cy="52" r="38.5" fill="{}" stroke="{}" stroke-width="3"/>
            <circle cx="50" cy="48.5" r="36.5" fill="{}"/>"#,
            hex(face.lerp_to_gamma(INK, 0.28)),
            hex(INK),
            hex(face)
        );
    }
    let arm = plot_icon(&format!("{id}-arm")).unwrap_or_default();
    for side in arms.iter() {
        svg += &format!(r#"<g transform="rotate({} 50 50)">{arm}</g>"#, 90 * side as u32);
    }
    svg + plot_icon(id).unwrap_or_default()
}
