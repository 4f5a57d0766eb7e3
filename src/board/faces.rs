//! The drawing of a sprout. Its mouth is its colour's mark, so that colour never carries meaning alone.

use super::{
    art::hex,
    theme::{self, INK, VINE, VINE_EDGE},
};
use crate::core::sprout::{Color, Shape};

/// In a smaller picture, the colour's mark takes the place of the whole face.
const PIXELS_FOR_A_FACE: u32 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Awake,
    Blinking,
    Happy,
    Sad,
}

/// A body around the origin, with the heights of its top and of its eyes.
fn body(shape: Option<Shape>, has_color: bool) -> (&'static str, i32, i32) {
    match shape {
        Some(Shape::Circle) => ("M0-23A23 23 0 1 0 0.01-23Z", -21, -3),
        Some(Shape::Square) => ("M-15-21H15Q21-21 21-15V15Q21 21 15 21H-15Q-21 21-21 15V-15Q-21-21-15-21Z", -20, -3),
        Some(Shape::Triangle) => ("M-4-25Q0-31 4-25L27 16Q30 22 23 22H-23Q-30 22-27 16Z", -25, 2),
        Some(Shape::Star) => ("M0-29 10-13 29-9 16 6 18 25 0 17-18 25-16 6-29-9-10-13Z", -26, -3),
        None if has_color => ("M0-29C8-16 21-6 21 5A21 21 0 0 1-21 5C-21-6-8-16 0-29Z", -25, -2),
        None => ("M0-19C13-19 17 0 17 8A17 15 0 0 1-17 8C-17 0-13-19 0-19Z", -18, 0),
    }
}

pub(super) fn sprout(shape: Option<Shape>, color: Option<Color>, mood: Mood, pixels: u32) -> String {
    let (outline, top, eye_level) = body(shape, color.is_some());
    let fill = color.map_or(theme::PLAIN_SPROUT, theme::sprout);
    let is_large = pixels >= PIXELS_FOR_A_FACE;
    // Only a whole sprout is alive. A shape or a colour by itself stands for many sprouts.
    let is_alive = is_large && shape.is_some() == color.is_some();
    let mut svg = if is_alive { leaves(top, mood) } else { String::new() };
    svg += &format!(
        r#"<path d="{outline}" fill="{}" stroke-width="{}"/>
        <path d="{outline}" fill="{}" stroke="none" transform="translate(0 -1.4) scale(.87)"/>"#,
        hex(fill.lerp_to_gamma(INK, 0.22)),
        if is_large { 3 } else { 4 },
        hex(fill)
    );
    if is_alive {
        svg += &format!(r#"<g transform="translate(0 {eye_level})">{}</g>"#, eyes(mood));
    }
    if let Some(color) = color {
        let mark = match color {
            Color::Red => "M-1.3 0a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 0 0-2.6 0",
            Color::Green => "M0-3.4V3.4",
            Color::Blue => "M-4.6 0H4.6",
            Color::Yellow => "M-3-3 3 3M3-3-3 3",
        };
        let (height, scale) = if is_alive { (eye_level + 12, 1.0) } else { (eye_level + 5, 1.9) };
        svg += &format!(r#"<path transform="translate(0 {height}) scale({scale})" d="{mark}" stroke-width="2.8"/>"#);
    }
    let (middle, scale) = if is_alive { (58, 1.42) } else { (52, 1.6) };
    format!(
        r#"<g transform="translate(50 {middle}) scale({scale})" fill="none" stroke="{}" stroke-linecap="round">{svg}</g>"#,
        hex(INK)
    )
}

fn leaves(top: i32, mood: Mood) -> String {
    let spread = if mood == Mood::Sad { 78 } else { 36 };
    let leaf = |scale: f32, angle: i32| {
        format!(
            r#"<path transform="translate(0 {top}) scale({scale}) rotate({angle})" d="M0 0C-9-6-9-18 0-26 9-18 9-6 0 0Z" fill="{}" stroke="{}" stroke-width="2.6"/>"#,
            hex(VINE),
            hex(VINE_EDGE)
        )
    };
    leaf(0.6, spread) + &leaf(0.46, -spread)
}

fn eyes(mood: Mood) -> String {
    let open = |x: f32| {
        format!(
            r##"<circle cx="{x}" r="5" fill="#fff" stroke-width="1.4"/><circle cx="{}" cy=".5" r="2.1" fill="{}"/>"##,
            x + 1.2,
            hex(INK)
        )
    };
    let lines = |path: &str| format!(r#"<path d="{path}" stroke-width="2.2"/>"#);
    match mood {
        Mood::Awake => open(-7.0) + &open(7.0),
        Mood::Blinking => lines("M-11 0q4 3 8 0M3 0q4 3 8 0"),
        Mood::Happy => lines("M-11 2q4-7 8 0M3 2q4-7 8 0"),
        Mood::Sad => {
            lines("M-11 2q5 1 8-4M11 2q-5 1-8-4")
                + r##"<path d="M10 4q4 6 0 6t0-6" fill="#d5f2ff" stroke="#2a6f9e" stroke-width=".8"/>"##
        }
    }
}
