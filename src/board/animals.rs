//! The animals that live at named springs, baskets and rabbit holes, so that those can be told apart without reading.

use egui::{Color32, Rect, Vec2, vec2};

use super::{BadgeContext, Canvas, Sprite, badges::LEGIBLE, sprites::SpriteBatch};
use crate::core::{cell::Cell, fit::End, plot::Plot, side::Side};

const FOR_ANY_NAME: [&str; 8] = ["snail", "bee", "butterfly", "frog", "mouse", "hedgehog", "duck", "ladybird"];
const FOR_THEIR_OWN_NAME: [&str; 2] = ["hare", "tortoise"];

/// The place of `name` in the alphabetical order of `names`, if it is among them and there are animals for them all.
fn rank<'a>(name: &str, names: impl ExactSizeIterator<Item = &'a String> + Clone) -> Option<usize> {
    let is_listed = names.len() <= FOR_ANY_NAME.len() && names.clone().any(|other| other == name);
    is_listed.then(|| names.filter(|other| other.as_str() < name).count())
}

impl BadgeContext<'_> {
    /// The animal of a plot, unless the plot has no name or the default one.
    pub fn animal(&self, plot: &Plot) -> Option<Sprite> {
        let name = plot.own_name().or(plot.callee())?;
        // Each kind of plot starts elsewhere in the list, so that a spring and a basket seldom share an animal.
        let (first, rank) = match plot.end() {
            Some((End::Input, _)) => (0, self.case.and_then(|case| rank(name, case.inputs.keys()))),
            Some((End::Output, _)) => (4, self.case.and_then(|case| rank(name, case.outputs.keys()))),
            None => (1, self.garden.and_then(|garden| rank(name, garden.subgardens.keys()))),
        };
        // With no list of names, their letters decide. Names in a row, such as "a" and "b", still differ.
        let number = rank.unwrap_or_else(|| name.bytes().map(usize::from).sum());
        let own = FOR_THEIR_OWN_NAME.into_iter().find(|own| own.eq_ignore_ascii_case(name));
        Some(Sprite::Animal(own.unwrap_or(FOR_ANY_NAME[(first + number) % FOR_ANY_NAME.len()])))
    }
}

impl Canvas {
    pub(super) fn animals<'a>(&self, plots: impl Iterator<Item = (Cell, &'a Plot)>, context: &BadgeContext<'_>) {
        if self.unit < LEGIBLE {
            return;
        }
        let size = Vec2::splat((self.unit * 0.42).max(24.0));
        let mut batch = SpriteBatch::new(size.x);
        for (cell, plot) in plots {
            let Some(animal) = context.animal(plot) else { continue };
            // An animal sits behind a spring that points right, where it does not hide the arrow.
            let points_right = plot.end().is_some() && plot.ports().gives.has(Side::Right);
            let seat = if points_right { vec2(-0.34, 0.06) } else { vec2(0.33, -0.2) };
            let rect = Rect::from_center_size(self.centre(cell) + seat * self.unit, size);
            batch.add(animal, rect, Side::Right, Color32::WHITE);
        }
        batch.paint(&self.painter);
    }
}
