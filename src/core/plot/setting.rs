//! A plot's settings as data. Tiles, the inspector, turning, validation and palette fit all work from these.

use std::ops::RangeInclusive;

use crate::core::{
    feed::{Feed, Order},
    limits::{Flaw, check_length, check_number},
    side::Side,
    sprout::{Color, Match, Shape, Value},
};

/// What a side is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    In,
    Out,
    /// A way out that other branches may share.
    Branch,
}

impl Way {
    pub fn clashes_with(self, other: Way) -> bool {
        (self, other) != (Way::Branch, Way::Branch)
    }
}

/// One field of a plot, borrowed for reading or changing.
pub enum Slot<'a> {
    Side(Way, &'a mut Side),
    Sides(Way, &'a mut Vec<Side>, RangeInclusive<usize>),
    /// A way out that the plot finds by itself when none is given.
    Heading(&'a mut Option<Side>),
    Shape(&'a mut Shape),
    Color(&'a mut Color),
    Value(&'a mut Value),
    Match(&'a mut Match),
    Number(&'a mut u32, RangeInclusive<u32>),
    /// What cases call a spring or a harvest.
    Name(&'a mut String),
    Garden(&'a mut String),
    Feed(&'a mut Feed),
    Order(&'a mut Order),
    Choice(&'a mut dyn Choice),
    List(&'a mut dyn ListSetting, RangeInclusive<usize>),
}

/// An enum among a plot's fields.
pub trait Choice {
    /// The variants, as files spell them.
    fn options(&self) -> &'static [&'static str];
    fn chosen(&self) -> usize;
    fn choose(&mut self, option: usize);

    /// The fields of the chosen variant.
    fn settings(&mut self) -> Vec<Setting<'_>> {
        Vec::new()
    }
}

/// An item of a list among a plot's fields.
pub trait ListItem: Clone + Default {
    fn settings(&mut self) -> Vec<Setting<'_>>;
}

pub trait ListSetting {
    fn length(&self) -> usize;
    fn item(&mut self, index: usize) -> Vec<Setting<'_>>;
    /// Adds a copy of the last item.
    fn add(&mut self);
    fn delete(&mut self, index: usize);
}

impl<T: ListItem> ListSetting for Vec<T> {
    fn length(&self) -> usize {
        self.len()
    }

    fn item(&mut self, index: usize) -> Vec<Setting<'_>> {
        self.get_mut(index).map(ListItem::settings).unwrap_or_default()
    }

    fn add(&mut self) {
        self.push(self.last().cloned().unwrap_or_default());
    }

    fn delete(&mut self, index: usize) {
        if index < self.len() {
            self.remove(index);
        }
    }
}

/// What a player may do with a setting of a palette entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// The setting is a side, which the player may always choose.
    Side,
    /// The player may change the setting if the palette entry is tunable.
    Tunable,
    Locked,
}

pub struct Setting<'a> {
    pub key: &'static str,
    pub freedom: Freedom,
    pub slot: Slot<'a>,
}

impl<'a> Setting<'a> {
    /// Makes a setting with the [`Freedom`] that the rules give to its kind of slot.
    pub fn new(key: &'static str, slot: Slot<'a>) -> Setting<'a> {
        let freedom = match slot {
            Slot::Side(..) | Slot::Sides(..) | Slot::Heading(_) => Freedom::Side,
            Slot::Choice(_) | Slot::List(..) => Freedom::Locked,
            _ => Freedom::Tunable,
        };
        Setting { key, freedom, slot }
    }

    /// The sides that the setting names, and what they are used for.
    pub fn sides(&mut self) -> (Way, &mut [Side]) {
        match &mut self.slot {
            Slot::Side(way, side) => (*way, std::slice::from_mut(*side)),
            Slot::Sides(way, sides, _) => (*way, sides),
            Slot::Heading(heading) => (Way::Out, heading.as_mut_slice()),
            _ => (Way::Out, &mut []),
        }
    }

    pub fn tunable_match(&mut self) -> Option<&mut Match> {
        match (&mut self.slot, self.freedom) {
            (Slot::Match(test), Freedom::Tunable) => Some(test),
            _ => None,
        }
    }

    pub fn options(&self, most: usize) -> Vec<SettingValue> {
        match &self.slot {
            Slot::Shape(_) => Shape::ALL.map(Match::of_shape).map(SettingValue::Match).into(),
            Slot::Color(_) => Color::ALL.map(Match::of_color).map(SettingValue::Match).into(),
            Slot::Number(_, allowed) => allowed.clone().take(most).map(SettingValue::Number).collect(),
            _ => Vec::new(),
        }
    }

    pub fn check(&self) -> Result<(), Flaw> {
        match &self.slot {
            Slot::Sides(_, sides, allowed) => check_length(self.key, sides.len(), allowed.clone()),
            Slot::List(list, allowed) => check_length(self.key, list.length(), allowed.clone()),
            Slot::Number(number, allowed) => check_number(self.key, **number, allowed.clone()),
            Slot::Feed(feed) => feed.check(),
            Slot::Order(order) => order.check(),
            _ => Ok(()),
        }
    }

    /// Stores `value` in the setting. A value of the wrong kind changes nothing.
    pub fn set(&mut self, value: &SettingValue) {
        match (&mut self.slot, value) {
            (Slot::Side(_, side), SettingValue::Sides(_, new)) => **side = new.first().copied().unwrap_or(**side),
            (Slot::Sides(_, sides, _), SettingValue::Sides(_, new)) => sides.clone_from(new),
            (Slot::Heading(heading), SettingValue::Heading(new)) => **heading = *new,
            (Slot::Shape(shape), SettingValue::Match(new)) => **shape = new.shape.unwrap_or(**shape),
            (Slot::Color(color), SettingValue::Match(new)) => **color = new.color.unwrap_or(**color),
            (Slot::Value(value), SettingValue::Value(new)) => **value = *new,
            (Slot::Match(test), SettingValue::Match(new)) => **test = *new,
            (Slot::Number(number, _), SettingValue::Number(new)) => **number = *new,
            (Slot::Name(text) | Slot::Garden(text), SettingValue::Text(new)) => text.clone_from(new),
            (Slot::Feed(feed), SettingValue::Feed(new)) => feed.clone_from(new),
            (Slot::Order(order), SettingValue::Order(new)) => order.clone_from(new),
            (Slot::Choice(choice), SettingValue::Choice(new, _)) if choice.chosen() != *new => choice.choose(*new),
            (Slot::List(list, _), SettingValue::Length(new)) => {
                for index in (*new..list.length()).rev() {
                    list.delete(index);
                }
                for _ in list.length()..*new {
                    list.add();
                }
            }
            _ => {}
        }
    }

    pub fn value(&self) -> SettingValue {
        match &self.slot {
            Slot::Side(way, side) => SettingValue::Sides(*way, vec![**side]),
            Slot::Sides(way, sides, _) => SettingValue::Sides(*way, (*sides).clone()),
            Slot::Heading(heading) => SettingValue::Heading(**heading),
            Slot::Shape(shape) => SettingValue::Match(Match::of_shape(**shape)),
            Slot::Color(color) => SettingValue::Match(Match::of_color(**color)),
            Slot::Value(value) => SettingValue::Value(**value),
            Slot::Match(test) => SettingValue::Match(**test),
            Slot::Number(number, _) => SettingValue::Number(**number),
            Slot::Name(text) | Slot::Garden(text) => SettingValue::Text((*text).clone()),
            Slot::Feed(feed) => SettingValue::Feed((*feed).clone()),
            Slot::Order(order) => SettingValue::Order((*order).clone()),
            Slot::Choice(choice) => SettingValue::Choice(choice.chosen(), choice.options()),
            Slot::List(list, _) => SettingValue::Length(list.length()),
        }
    }
}

/// Visits each setting, and after it those inside it.
pub fn visit(settings: Vec<Setting<'_>>, visitor: &mut dyn FnMut(&mut Setting<'_>)) {
    for mut setting in settings {
        visitor(&mut setting);
        match setting.slot {
            Slot::Choice(choice) => visit(choice.settings(), visitor),
            Slot::List(list, _) => (0..list.length()).for_each(|index| visit(list.item(index), visitor)),
            _ => {}
        }
    }
}

/// A copy of a setting or of a piece of state, for showing and comparing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingValue {
    Sides(Way, Vec<Side>),
    Heading(Option<Side>),
    Value(Value),
    Match(Match),
    Number(u32),
    Text(String),
    Feed(Feed),
    Order(Order),
    /// The index of the chosen option, and all of them.
    Choice(usize, &'static [&'static str]),
    Length(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingSnapshot {
    pub key: &'static str,
    pub freedom: Freedom,
    pub value: SettingValue,
}
