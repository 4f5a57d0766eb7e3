//! What is remembered from one start to the next.

use std::{collections::BTreeSet, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{App, FileAction, Intent, Mode, Origin, PlayAction, Seat, debug};
use crate::text::Language;

const MOST_RECENT: usize = 8;

/// Light or dark is egui's to remember.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// `None` until the welcome has been answered.
    pub place: Option<Place>,
    pub recent: Vec<PathBuf>,
    /// Files and folders that were played.
    pub shelves: Vec<PathBuf>,
    /// The plots that were introduced, by name.
    pub met: BTreeSet<String>,
    pub overlay: bool,
    /// An index into [`debug::SPEEDS`].
    pub speed: usize,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The system's if `None`.
    pub language: Option<String>,
    pub scale: f32,
    pub effects_volume: f32,
    pub music_volume: f32,
    pub reduced_motion: bool,
    pub opens_everything: bool,
    /// Whether the solver starts by itself in Design.
    pub searches: bool,
}

/// Where the user was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Design(Option<PathBuf>),
    /// On a shelf, or in the campaign, and in the level with this id if not on the map.
    Play(Option<PathBuf>, Option<String>),
    Sandbox,
}

impl Default for Prefs {
    fn default() -> Prefs {
        Prefs {
            place: None,
            recent: Vec::new(),
            shelves: Vec::new(),
            met: BTreeSet::new(),
            overlay: false,
            speed: debug::NORMAL_SPEED,
            settings: Settings::default(),
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            scale: 1.0,
            effects_volume: 0.7,
            music_volume: 0.4,
            reduced_motion: false,
            opens_everything: false,
            searches: true,
        }
    }
}

impl Settings {
    pub fn choose_language(&self) {
        Language::choose(self.language.clone().into_iter().chain(sys_locale::get_locales()));
    }
}

pub(super) fn put_first(recent: &mut Vec<PathBuf>, path: PathBuf) {
    recent.retain(|old| *old != path);
    recent.insert(0, path);
    recent.truncate(MOST_RECENT);
}

impl App {
    /// The preferences, with the place where the user is now.
    pub fn to_remember(&self) -> Prefs {
        let place = match self.game.as_ref().map(|game| &game.origin) {
            _ if self.seat != Seat::Game => Place::Design(self.files.path.clone()),
            Some(Origin::Sandbox) => Place::Sandbox,
            _ => Place::Play(
                self.shelf.path.clone(),
                self.game.as_ref().and_then(|game| Some(game.level.as_ref()?.id.clone())),
            ),
        };
        Prefs { place: Some(place).filter(|_| !self.is_welcome), ..self.prefs.clone() }
    }

    /// Goes back to where the user was, as far as that is still there.
    pub fn resume(&mut self) {
        match self.prefs.place.clone() {
            None => {
                self.take_seat(Mode::Play, Seat::Game);
                self.is_welcome = true;
            }
            Some(Place::Design(path)) => {
                path.filter(|path| path.exists())
                    .into_iter()
                    .for_each(|path| self.file_action(FileAction::Want(Intent::Open(path))));
            }
            Some(Place::Sandbox) => self.play_action(PlayAction::Sandbox),
            Some(Place::Play(shelf, level)) => {
                self.take_seat(Mode::Play, Seat::Game);
                match shelf {
                    Some(path) if path.exists() => self.open_to_play(path, level),
                    Some(_) => {}
                    None => self.play_action(PlayAction::Shelved(self.shelf.clone(), level)),
                }
            }
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.prefs.settings, settings);
        if old.language != self.prefs.settings.language {
            self.prefs.settings.choose_language();
            self.library = Default::default();
        }
    }
}
