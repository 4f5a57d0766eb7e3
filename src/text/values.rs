//! Sprouts, matches, sides, feeds and orders in words.

use super::{list, name_of, printable};
use crate::{
    core::{
        feed::{Feed, FeedMode, Order},
        plot::{SettingValue, Way},
        side::Side,
        sprout::{Aspect, Color, Match, Shape, Value},
    },
    tr,
};

/// A list with more items than this ends in "and N more".
const MOST_LISTED: usize = 4;

pub fn shape(shape: Shape) -> String {
    tr!(match shape {
        Shape::Circle => "shape-circle",
        Shape::Square => "shape-square",
        Shape::Triangle => "shape-triangle",
        Shape::Star => "shape-star",
    })
}

pub fn color(color: Color) -> String {
    tr!(match color {
        Color::Red => "color-red",
        Color::Green => "color-green",
        Color::Blue => "color-blue",
        Color::Yellow => "color-yellow",
    })
}

/// Names a heading: "left", as in "goes left".
pub fn heading(side: Side) -> String {
    tr!(match side {
        Side::Right => "heading-right",
        Side::Down => "heading-down",
        Side::Left => "heading-left",
        Side::Up => "heading-up",
    })
}

/// Names a side: "the left" for a way in, "left" for a way out.
pub fn way(way: Way, side: Side) -> String {
    match way {
        Way::In => tr!(match side {
            Side::Right => "from-right",
            Side::Down => "from-down",
            Side::Left => "from-left",
            Side::Up => "from-up",
        }),
        Way::Out | Way::Branch => heading(side),
    }
}

/// Describes a value: "red circle", "red circle with a count of 3".
pub fn value(value: Value) -> String {
    tr!("value", color = color(value.color()), shape = shape(value.shape()), count = value.count())
}

/// Describes one aspect of a value: "red", "a circle", "a count of 3".
pub fn aspect_of(aspect: Aspect, value: Value) -> String {
    match aspect {
        Aspect::Shape => matching(Match::of_shape(value.shape())),
        Aspect::Color => color(value.color()),
        Aspect::Count => tr!("count-exactly", count = value.count()),
    }
}

/// Describes a match: "anything", "red", "a red star with a count of at least 3".
pub fn matching(test: Match) -> String {
    let look = match (test.color.map(color), test.shape.map(shape)) {
        (Some(color), Some(shape)) => Some(tr!("match-both", color = color, shape = shape)),
        (None, Some(shape)) => Some(tr!("match-shape", shape = shape)),
        (color, None) => color,
    };
    match (look, counts(test)) {
        (Some(look), Some(count)) => tr!("match-with", look = look, count = count),
        (look, count) => look.or(count).unwrap_or_else(|| tr!("match-anything")),
    }
}

fn counts(test: Match) -> Option<String> {
    match (test.min_count, test.max_count) {
        (Some(least), Some(most)) if least == most => Some(tr!("count-exactly", count = least)),
        (Some(least), Some(most)) => Some(tr!("count-between", least = least, most = most)),
        (Some(least), None) => Some(tr!("count-at-least", least = least)),
        (None, most) => most.map(|most| tr!("count-at-most", most = most)),
    }
}

/// Names all sprouts that fit a match: "all sprouts", "red stars", "sprouts with a count of 3 or more".
pub fn those(test: Match) -> String {
    if test == Match::ANY {
        return tr!("those-all");
    }
    let look = tr!("those", color = test.color.map_or("Any", name_of), shape = test.shape.map_or("Any", name_of));
    let look = look.trim().to_owned();
    counts(test).map_or_else(|| look.clone(), |count| tr!("match-with", look = &look, count = count))
}

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().checked_sub(MOST_LISTED).filter(|more| *more > 0);
    list(items.take(MOST_LISTED).chain(more.map(|more| tr!("list-more", count = more))))
}

pub fn feed(feed: &Feed) -> String {
    let used = feed.total().map_or(usize::MAX, |total| total as usize);
    let sprouts = some_of(feed.sprouts.iter().take(used).map(|sprout| value(*sprout)));
    match &feed.mode {
        _ if used == 0 => tr!("feed-nothing"),
        FeedMode::Single => tr!("feed-single", sprouts = sprouts),
        FeedMode::Burst(count) => tr!("feed-burst", count = *count, sprouts = sprouts),
        FeedMode::Timed { count, every } => tr!("feed-timed", count = *count, every = *every, sprouts = sprouts),
        FeedMode::At(ticks) => {
            tr!("feed-at", count = ticks.len(), ticks = some_of(ticks.iter().map(u32::to_string)), sprouts = sprouts)
        }
        FeedMode::Continuous { every } => tr!("feed-continuous", every = *every, sprouts = sprouts),
    }
}

pub fn order(order: &Order) -> String {
    match order.sequence.len() {
        0 if order.expects == Match::ANY => tr!("order-any", count = order.count),
        0 => tr!("order-each", count = order.count, wants = matching(order.expects)),
        turns => {
            let wants = some_of((0..turns).map(|turn| matching(order.wanted(turn))));
            tr!("order-in-turn", count = order.count, wants = wants)
        }
    }
}

pub fn setting_value(setting: &SettingValue) -> String {
    match setting {
        SettingValue::Sides(used, sides) => list(sides.iter().map(|side| way(*used, *side))),
        SettingValue::Heading(side) => side.map_or_else(|| tr!("heading-found"), heading),
        SettingValue::Value(sprout) => value(*sprout),
        SettingValue::Match(test) => matching(*test),
        SettingValue::Number(number) => number.to_string(),
        SettingValue::Length(length) => length.to_string(),
        SettingValue::Text(text) => printable(text),
        SettingValue::Feed(given) => feed(given),
        SettingValue::Order(wanted) => order(wanted),
        SettingValue::Choice(chosen, options) => options.get(*chosen).copied().unwrap_or_default().to_owned(),
    }
}
