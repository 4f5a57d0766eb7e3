//! Every picture, as SVG: icons from `assets/`, and the vines, tiles and sprouts that are put together here.

use egui::Color32;
use include_dir::{Dir, include_dir};

use super::theme::{self, CHALK, INK, LEAF, VINE, VINE_EDGE};
use crate::core::{
    plot::{Family, Plot, Role},
    side::{Side, Sides},
    sprout::{Color, Shape},
};

static PLOTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/plots");
static ICONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/icons");

/// An icon, named by the stem of its file in `assets/icons/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Icon(&'static str);

impl Icon {
    pub const ARROW: Icon = Icon("arrow");
    pub const BACK: Icon = Icon("back");
    pub const CLOSE: Icon = Icon("close");
    pub const DOWN: Icon = Icon("down");
    pub const END: Icon = Icon("end");
    pub const FAILED: Icon = Icon("failed");
    pub const FORWARD: Icon = Icon("forward");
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
    pub const STAR: Icon = Icon("star");
    pub const START: Icon = Icon("start");
    pub const THORN: Icon = Icon("thorn");
    pub const UP: Icon = Icon("up");
    pub const WARNING: Icon = Icon("warning");
    pub const WON: Icon = Icon("won");
}

/// A square picture. Those with a direction point right, and are turned when they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// The soil of one cell. It is white, so that it can be tinted.
    Soil,
    /// What a fixed plot stands on.
    Slab,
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
    Tile {
        id: &'static str,
        family: Family,
        bare: bool,
    },
    /// A sprout. With no shape it is a drop of paint, and with no colour it is grey.
    Sprout(Option<Shape>, Option<Color>),
    Icon(Icon),
}

pub fn plot_icon(id: &str) -> Option<&'static str> {
    PLOTS.get_file(format!("{id}.svg"))?.contents_utf8()
}

fn hex(color: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", color.r(), color.g(), color.b())
}

impl Sprite {
    pub fn tile(plot: &Plot) -> Sprite {
        Sprite::Tile { id: plot.id(), family: plot.family(), bare: matches!(plot.role(), Role::Path | Role::Obstacle) }
    }

    pub(super) fn svg(self) -> String {
        let body = match self {
            Sprite::Soil => r##"<rect x="2" y="2" width="96" height="96" rx="8" fill="#fff"/>"##.to_owned(),
            Sprite::Slab => slab(),
            Sprite::Link => stem("M50 50H101"),
            Sprite::Vine { enters, broken, leaf } => vine(enters, broken, leaf),
            Sprite::Port { inwards } => {
                let points = if inwards { "95,42 95,58 86,50" } else { "87,42 87,58 97,50" };
                format!(r##"<polygon points="{points}" fill="#fff" stroke="{}" stroke-width="2"/>"##, hex(VINE_EDGE))
            }
            Sprite::Tile { id, family, bare } => tile(plot_icon(id).unwrap_or_default(), family, bare),
            Sprite::Sprout(shape, color) => sprout(shape, color),
            Sprite::Icon(Icon(name)) => {
                let icon = ICONS.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8());
                format!(r##"<g color="#fff">{}</g>"##, icon.unwrap_or_default())
            }
        };
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linejoin="round">{body}</svg>"#)
    }
}

fn slab() -> String {
    let studs = [(11, 11), (89, 11), (11, 89), (89, 89)];
    let studs: String =
        studs.map(|(x, y)| format!(r##"<circle cx="{x}" cy="{y}" r="2.6" fill="#fff" opacity=".3"/>"##)).concat();
    format!(r#"<rect x="3" y="3" width="94" height="94" rx="8" fill="{}"/>{studs}"#, hex(theme::SLAB))
}

fn stem(path: &str) -> String {
    let line =
        |color, width| format!(r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{width}"/>"#, hex(color));
    line(VINE_EDGE, 23) + &line(VINE, 17)
}

fn vine(enters: Sides, broken: bool, leaf: u8) -> String {
    let tip = if broken { 82 } else { 101 };
    let mut path: String = (enters.iter())
        .map(|side| match side {
            Side::Up => format!("M50 -1V22Q50 50 78 50H{tip}"),
            Side::Down => format!("M50 101V78Q50 50 78 50H{tip}"),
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
            format!("translate(52 {}) scale(1 {lean}) rotate(-50)", 50.0 + lean * 3.0),
            format!("translate(59 {}) rotate({})", 50.0 + lean * 6.0, -lean * 40.0),
        )
    } else {
        (
            format!(
                "translate({} 50) scale(1 {}) translate(0 -6)",
                [32, 68][usize::from(leaf / 2 % 2)],
                [1, -1][usize::from(leaf % 2)]
            ),
            "translate(52 50)".to_owned(),
        )
    };
    let leaf = format!(r#"<path transform="{leaf_at}" d="M0 0C-9-6-8-18 5-23 10-14 9-5 0 0Z" fill="{}"/>"#, hex(LEAF));
    let arrow = format!(
        r#"<path transform="{arrow_at}" d="M-3-5 3 0-3 5" fill="none" stroke="{}" stroke-width="3" stroke-linecap="round" opacity=".9"/>"#,
        hex(CHALK)
    );
    let root = format!(
        r#"<circle cx="24" cy="50" r="10" fill="{}" stroke="{}" stroke-width="3"/>"#,
        hex(VINE),
        hex(VINE_EDGE)
    );
    let root = if enters.is_empty() { root } else { String::new() };
    leaf + &root + &stem(&path) + &arrow
}

fn tile(icon: &str, family: Family, bare: bool) -> String {
    let (color, chalk) = (hex(theme::tile(family)), hex(CHALK));
    let plate = format!(
        r##"<rect x="15" y="18" width="70" height="70" rx="16" opacity=".35"/>
        <rect x="15" y="15" width="70" height="70" rx="16" fill="{color}"/>
        <rect x="15.7" y="15.7" width="68.6" height="68.6" rx="15.3" fill="none" stroke="#fff" stroke-width="1.4" opacity=".14"/>"##
    );
    let (plate, inset) = if bare { ("", 7.0) } else { (plate.as_str(), 15.0) };
    format!(
        r#"{plate}<g color="{chalk}" transform="translate({inset} {inset}) scale({})">{icon}</g>"#,
        1.0 - inset / 50.0
    )
}

/// Draws a sprout. Each colour has a mark of its own, so that colour never carries meaning alone.
fn sprout(shape: Option<Shape>, color: Option<Color>) -> String {
    let (outline, middle) = match shape {
        Some(Shape::Circle) => ("M50 11a39 39 0 1 0 0 78 39 39 0 0 0 0-78Z", 50),
        Some(Shape::Square) => ("M15 15H85V85H15Z", 50),
        Some(Shape::Triangle) => ("M50 8 95 86H5Z", 60),
        Some(Shape::Star) => ("M50 5 64 34 96 39 73 62 78 94 50 79 22 94 27 62 4 39 36 34Z", 54),
        None => ("M50 5C62 24 82 42 82 61a32 32 0 0 1-64 0C18 42 38 24 50 5Z", 60),
    };
    let mark = color.map_or("", |color| {
        ["M-1 0a1 1 0 1 0 2 0 1 1 0 0 0-2 0", "M0-11V11", "M-11 0H11", "M-10 0H10M0-10V10"][color as usize]
    });
    let (fill, ink) = (hex(color.map_or(theme::PLAIN_SPROUT, theme::sprout)), hex(INK));
    let weight = if color == Some(Color::Red) { 12 } else { 7 };
    format!(
        r#"<path d="{outline}" fill="{fill}" stroke="{ink}" stroke-width="6"/>
        <path transform="translate(50 {middle})" d="{mark}" stroke="{ink}" stroke-width="{weight}" stroke-linecap="round"/>"#
    )
}
