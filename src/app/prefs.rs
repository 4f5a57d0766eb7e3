//! What is remembered from one start to the next.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Action, App, FileAction, Origin, PlayAction, Screen, playback::NORMAL_SPEED};
use crate::{
    core::{lesson::Lesson, progress::PlayerId},
    platform::Platform,
    store::{StoredPath, pack::Pack, progress::name_to_show},
    text::Language,
};

const MOST_RECENT: usize = 8;

/// Light or dark is egui's to remember.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// There is no last screen until the welcome has been answered.
    #[serde(rename = "place")]
    pub last_screen: Option<LastScreen>,
    pub recent: Vec<StoredPath>,
    /// The files and folders that were played.
    #[serde(rename = "shelves")]
    pub packs: Vec<StoredPath>,
    /// The names of those that have one of their own.
    pub pack_names: Vec<(StoredPath, String)>,
    /// Each file or folder of hand-ins that was added for marking, after the folder of its pack.
    pub hand_ins: Vec<(StoredPath, StoredPath)>,
    /// The id of the level that was started last, at which the map opens.
    pub last_level: Option<String>,
    /// The plots that were introduced and the lessons that were given, by name.
    pub met: BTreeSet<String>,
    /// The same for players other than the first, by the number that their progress is stored under.
    pub met_by_others: BTreeMap<u32, BTreeSet<String>>,
    /// The number of the player who played last.
    pub player: u32,
    pub overlay: bool,
    /// An index into [`super::SPEEDS`].
    pub speed: usize,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Without a language, the system's is used.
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
pub enum LastScreen {
    /// The tabs are stored apart. A path here is opened as well, as settings from before there were tabs expect.
    Design(Option<StoredPath>),
    /// The user was in the pack at this path or in the campaign, and in the level with this id or on the map.
    Play(Option<StoredPath>, Option<String>),
    Sandbox,
}

impl Default for Prefs {
    fn default() -> Prefs {
        Prefs {
            last_screen: None,
            recent: Vec::new(),
            packs: Vec::new(),
            pack_names: Vec::new(),
            hand_ins: Vec::new(),
            last_level: None,
            met: BTreeSet::new(),
            met_by_others: BTreeMap::new(),
            player: 0,
            overlay: false,
            speed: NORMAL_SPEED,
            settings: Settings::default(),
        }
    }
}

impl Prefs {
    pub(super) fn note_played(&mut self, path: &Path, pack: &Pack) {
        put_first(&mut self.packs, path.to_owned());
        self.pack_names.retain(|(known, _)| known.0 != path && self.packs.contains(known));
        if !pack.id.is_empty() {
            self.pack_names.push((StoredPath(path.to_owned()), pack.name.clone()));
        }
    }

    /// What a list calls the file or folder that was played.
    pub fn name_of_played(&self, path: &Path) -> String {
        let own = self.pack_names.iter().find(|(known, _)| known.0 == path);
        own.map_or_else(|| name_to_show(path), |(_, name)| name.clone())
    }
    pub(super) fn met_by(&mut self, player: PlayerId) -> &mut BTreeSet<String> {
        if player == PlayerId::default() { &mut self.met } else { self.met_by_others.entry(player.0).or_default() }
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
    pub fn choose_language(&self, platform: &dyn Platform) {
        Language::choose(self.language.clone().into_iter().chain(platform.locales()));
    }
}

pub(super) fn put_first(recent: &mut Vec<StoredPath>, path: PathBuf) {
    recent.retain(|old| old.0 != path);
    recent.insert(0, StoredPath(path));
    recent.truncate(MOST_RECENT);
}

impl App {
    /// Whether the window may speak of what `lesson` explains. Only a player in a level has to wait for that.
    pub fn has_had(&self, lesson: Lesson) -> bool {
        if !self.play().is_some_and(|play| matches!(play.origin, Origin::Pack(..))) {
            return true;
        }
        let player = self.game.player.id();
        let met =
            if player == PlayerId::default() { Some(&self.prefs.met) } else { self.prefs.met_by_others.get(&player.0) };
        met.is_some_and(|met| met.contains(lesson.name()))
    }
    /// The preferences, with the screen that the user is on now.
    pub fn to_remember(&self) -> Prefs {
        let play = self.game.play.as_ref();
        let last_screen = if self.screen == Screen::Welcome {
            None
        } else if !self.screen.is_for_player() {
            Some(LastScreen::Design(None))
        } else if play.is_some_and(|play| matches!(play.origin, Origin::Sandbox)) {
            Some(LastScreen::Sandbox)
        } else {
            Some(LastScreen::Play(
                self.game.pack.path.clone().map(StoredPath),
                play.and_then(|play| Some(play.level.as_ref()?.id.clone())),
            ))
        };
        Prefs { last_screen, ..self.prefs.clone() }
    }

    /// Goes back to where the user was, as far as that is still there.
    pub fn resume(&mut self) {
        let news_of_tabs = self.feedback.notice.take();
        let is_present = |path: &StoredPath| self.jobs.storage().is_present(&path.0);
        match self.prefs.last_screen.clone() {
            // The settings are written less often than the recovery copies, so there may be tabs all the same.
            None if !self.document().is_pristine() => {}
            None => self.show(Screen::Welcome),
            Some(LastScreen::Design(Some(path))) if is_present(&path) => self.file_action(FileAction::Open(path.0)),
            Some(LastScreen::Design(_)) => {}
            Some(LastScreen::Sandbox) => self.act(Action::Play(PlayAction::Sandbox)),
            Some(LastScreen::Play(None, level)) => {
                self.act(Action::Play(PlayAction::ShowPack(self.game.pack.clone(), level)))
            }
            Some(LastScreen::Play(Some(path), level)) => {
                if is_present(&path) {
                    self.game.load(path.0, level, &self.jobs);
                }
                self.show(Screen::Map);
            }
        }
        self.feedback.notice = self.feedback.notice.take().or(news_of_tabs);
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.prefs.settings, settings);
        if old.language != self.prefs.settings.language {
            self.prefs.settings.choose_language(self.jobs.platform());
            self.workspace.library.forget_checks();
        }
    }
}
