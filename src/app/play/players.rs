//! Who is playing, and what they hand in.

use indexmap::IndexMap;

use super::Game;
use crate::{
    app::{Jobs, Prefs},
    core::{garden::Garden, marking::Mark, pack::HandIn, slices::pause},
    platform::Storage,
    store::{
        Error,
        players::{PlayerChange, Players},
    },
};

/// By level id, the garden that the player would hand in, with the mark that it would get.
pub type CollectedWork = IndexMap<String, (Garden, Mark)>;

impl Game {
    /// Takes in what other windows have done to the list of players.
    pub(in crate::app) fn read_players(&mut self, storage: &dyn Storage) {
        match Players::load(storage) {
            Ok(players) => self.players = players,
            Err(error) if !self.progress.troubles.contains(&error) => self.progress.troubles.push(error),
            Err(_) => {}
        }
    }

    pub(in crate::app) fn choose_player(&mut self, number: u32, storage: &dyn Storage, prefs: &mut Prefs) {
        let player = self.players.get(number);
        if player.id() != self.player.id() {
            self.leave_level();
            self.celebration = None;
            self.last_celebrated = None;
            self.chapters_open_before = None;
            prefs.last_level = None;
            self.progress.inherit_records(player.id(), &self.pack, storage);
        }
        prefs.player = player.number;
        self.player = player;
    }

    /// Changes the list of players. A new player is the one who plays from now on.
    pub(in crate::app) fn change_players(
        &mut self,
        change: PlayerChange,
        storage: &dyn Storage,
        prefs: &mut Prefs,
    ) -> Result<(), Error> {
        let is_new = matches!(change, PlayerChange::Add(_));
        self.players = Players::change(storage, change)?;
        let added = self.players.all().last().filter(|_| is_new);
        self.choose_player(added.unwrap_or(&self.player).number, storage, prefs);
        Ok(())
    }

    /// Starts to pick the player's best garden for each level of the pack.
    pub(in crate::app) fn collect_work(&mut self, jobs: &Jobs) {
        self.write_progress_now(jobs);
        let levels = self.pack.levels_to_mark().into_iter();
        let played: Vec<_> =
            levels.filter_map(|it| Some((self.progress.record(&self.key_of(&it.level))?.clone(), it))).collect();
        self.work = None;
        self.collecting = Some(jobs.start(|_| async move {
            let mut work = CollectedWork::new();
            for (record, marked) in played {
                if let Some(garden) = record.garden_to_hand_in(&marked.level).await {
                    let mark = marked.mark(&garden);
                    work.insert(marked.level.id.clone(), (garden, mark));
                }
                pause().await;
            }
            Some(work)
        }));
    }

    /// The player's hand-in, once their work is collected.
    pub(in crate::app) fn hand_in(&self) -> Option<HandIn> {
        let gardens = self.work.as_ref()?.iter().map(|(id, (garden, _))| (id.clone(), garden.clone())).collect();
        Some(HandIn {
            player: self.player.name.trim().to_owned(),
            pack: self.pack.id.clone(),
            gardens,
            ..HandIn::default()
        })
    }
}
