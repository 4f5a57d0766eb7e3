//! The people who play on this machine, in one file of the data folder.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Error, ErrorKind};
use crate::{core::progress::PlayerId, platform::Storage};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// Names the player for good.
    pub number: u32,
    /// It is empty until the player gives one.
    pub name: String,
    /// The number that progress is stored under. A fresh start takes a new one, so no record is ever deleted.
    pub progress: u32,
    /// The numbers from before each fresh start.
    pub earlier: Vec<u32>,
    pub is_removed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    format: u32,
    players: Vec<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerChange {
    Add(String),
    Rename(u32, String),
    StartAfresh(u32),
    /// Goes back to the progress from before the last fresh start, which in turn can be gone back to.
    SwapProgress(u32),
    SetRemoved(u32, bool),
}

/// Without a file there is one player, who has the progress from before there were players.
impl Default for Players {
    fn default() -> Players {
        Players { format: FORMAT, players: vec![Player::default()] }
    }
}

fn path(storage: &dyn Storage) -> PathBuf {
    storage.data_folder().join("players.ron")
}

impl Player {
    pub fn id(&self) -> PlayerId {
        PlayerId(self.progress)
    }
}

impl Players {
    pub fn load(storage: &dyn Storage) -> Result<Players, Error> {
        let path = path(storage);
        if !storage.is_present(&path) {
            return Ok(Players::default());
        }
        let text = super::load_text(storage, &path)?;
        if super::format_of(&text).is_some_and(|format| format > FORMAT) {
            return Err(ErrorKind::NewerProgress.in_file(&path));
        }
        super::ron_options().from_str(&text).map_err(|error| ErrorKind::Syntax(error.to_string()).in_file(&path))
    }

    /// Changes the file as it is now, under a lock, so that two windows do not undo each other.
    pub fn change(storage: &dyn Storage, change: PlayerChange) -> Result<Players, Error> {
        let path = path(storage);
        let lock = storage
            .create_folder(storage.data_folder())
            .and_then(|()| storage.lock(&path.with_extension("lock"), true));
        let _lock = lock.map_err(|error| Error::unwritable(&path, &error))?;
        let mut players = Players::load(storage)?;
        players.apply(change);
        let text = super::ron_options().to_string_pretty(&players, ron::ser::PrettyConfig::new().new_line("\n"));
        super::write(storage, &path, text.map_err(|error| ErrorKind::Syntax(error.to_string()))?.as_bytes())?;
        Ok(players)
    }

    pub fn all(&self) -> &[Player] {
        &self.players
    }

    /// The player with this number, or else the first.
    pub fn get(&self, number: u32) -> Player {
        let present = || self.players.iter().filter(|player| !player.is_removed);
        present().find(|player| player.number == number).or(present().next()).cloned().unwrap_or_default()
    }

    fn unused_number(&self) -> u32 {
        let used =
            self.players.iter().flat_map(|player| player.earlier.iter().chain([&player.number, &player.progress]));
        used.max().map_or(0, |highest| highest.saturating_add(1))
    }

    fn apply(&mut self, change: PlayerChange) {
        let unused = self.unused_number();
        let mut edit = |number: u32, edit: &dyn Fn(&mut Player)| {
            if let Some(player) = self.players.iter_mut().find(|player| player.number == number) {
                edit(player);
            }
        };
        match change {
            PlayerChange::Add(name) => {
                self.players.push(Player { number: unused, name, progress: unused, ..Player::default() })
            }
            PlayerChange::Rename(number, name) => edit(number, &|player| player.name.clone_from(&name)),
            PlayerChange::StartAfresh(number) => {
                edit(number, &|player| player.earlier.push(std::mem::replace(&mut player.progress, unused)))
            }
            PlayerChange::SwapProgress(number) => edit(number, &|player| {
                if let Some(earlier) = player.earlier.last_mut() {
                    std::mem::swap(earlier, &mut player.progress);
                }
            }),
            PlayerChange::SetRemoved(number, is_removed) => edit(number, &|player| player.is_removed = is_removed),
        }
    }
}
