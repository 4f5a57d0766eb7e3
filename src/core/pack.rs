//! What a teacher and a class pass between them: a pack's list of levels, a handout and a hand-in.

use indexmap::IndexMap;

use super::{
    cell::Size,
    comments::Comments,
    document::Document,
    garden::Garden,
    level::Level,
    season::{Plan, SeasonDocument},
};

/// What `pack.ron` says. Comments are kept with their items, so that they move with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manifest {
    pub id: String,
    pub name: String,
    /// Whether Hoot may go beyond a level's written hints.
    pub hoot_solves: bool,
    pub chapters: Vec<ListedChapter>,
    pub comments: Comments,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedChapter {
    pub name: String,
    pub levels: Vec<ListedLevel>,
    pub comments: Comments,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedLevel {
    /// The file's path within the pack's folder, with `/` between its parts.
    pub path: String,
    pub comments: Comments,
}

/// A change to a manifest. One that names a chapter or a level that is not there changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ManifestEdit {
    Rename(String),
    SetHootSolves(bool),
    AddChapter(String),
    RenameChapter(usize, String),
    /// Moves a chapter to another index. With `None` it is removed, and its levels become drafts.
    MoveChapter(usize, Option<usize>),
    /// Lists a level in a chapter, before the level with the path `before` or else at the end.
    Place {
        path: String,
        chapter: usize,
        before: Option<String>,
    },
    Unlist(String),
    /// Follows a file that has been given another name.
    FollowFile {
        old: String,
        new: String,
    },
}

impl Manifest {
    pub fn new(id: String, name: String) -> Manifest {
        Manifest { id, name, hoot_solves: true, chapters: Vec::new(), comments: Comments::default() }
    }

    /// The paths of the listed levels, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels).map(|level| level.path.as_str())
    }

    fn take_level(&mut self, path: &str) -> Option<ListedLevel> {
        self.chapters.iter_mut().find_map(|chapter| chapter.levels.extract_if(.., |level| level.path == path).next())
    }

    pub fn apply(&mut self, edit: ManifestEdit) {
        match edit {
            ManifestEdit::Rename(name) => self.name = name,
            ManifestEdit::SetHootSolves(solves) => self.hoot_solves = solves,
            ManifestEdit::AddChapter(name) => self.chapters.push(ListedChapter { name, ..ListedChapter::default() }),
            ManifestEdit::RenameChapter(index, name) => {
                if let Some(chapter) = self.chapters.get_mut(index) {
                    chapter.name = name;
                }
            }
            ManifestEdit::MoveChapter(from, to) if from < self.chapters.len() => {
                let chapter = self.chapters.remove(from);
                if let Some(to) = to {
                    self.chapters.insert(to.min(self.chapters.len()), chapter);
                }
            }
            ManifestEdit::Place { path, chapter, before }
                if chapter < self.chapters.len() && before.as_ref() != Some(&path) =>
            {
                let level = self.take_level(&path).unwrap_or(ListedLevel { path, ..ListedLevel::default() });
                let levels = &mut self.chapters[chapter].levels;
                let index = levels.iter().position(|other| Some(&other.path) == before.as_ref());
                levels.insert(index.unwrap_or(levels.len()), level);
            }
            ManifestEdit::MoveChapter(..) | ManifestEdit::Place { .. } => {}
            ManifestEdit::Unlist(path) => drop(self.take_level(&path)),
            ManifestEdit::FollowFile { old, new } => {
                let mut levels = self.chapters.iter_mut().flat_map(|chapter| &mut chapter.levels);
                if let Some(level) = levels.find(|level| level.path == old) {
                    level.path = new;
                }
            }
        }
    }
}

/// What a pack can list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Playable {
    Level(Document),
    Season(SeasonDocument),
}

impl Playable {
    pub fn id(&self) -> Option<&str> {
        match self {
            Playable::Level(document) => Some(&document.puzzle()?.id),
            Playable::Season(document) => Some(&document.plain.id),
        }
    }

    pub fn chapter(&self) -> Option<u32> {
        match self {
            Playable::Level(document) => Some(document.puzzle()?.chapter),
            Playable::Season(document) => Some(document.plain.chapter),
        }
    }
}

/// A season of a handout, with the index of its chapter and the number of that chapter's levels that come before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedSeason {
    pub chapter: usize,
    pub after: usize,
    pub document: SeasonDocument,
}

/// A whole pack in one file, as pupils get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub id: String,
    pub name: String,
    pub hoot_solves: bool,
    /// Each chapter's name and levels.
    pub chapters: Vec<(String, Vec<Document>)>,
    pub seasons: Vec<HandedSeason>,
    /// Only a handout that was edited by hand has any.
    pub comments: Comments,
}

impl Handout {
    /// Puts together the levels that `level_at` gives for the manifest's paths, with no solution and no comment. Chapters
    /// with no level are left out.
    pub fn of(manifest: &Manifest, level_at: impl Fn(&str) -> Option<Playable>) -> Handout {
        let mut chapters = Vec::new();
        let mut seasons: Vec<HandedSeason> = Vec::new();
        for chapter in &manifest.chapters {
            let mut levels = Vec::new();
            for playable in chapter.levels.iter().filter_map(|level| level_at(&level.path)) {
                match playable {
                    Playable::Level(level) if level.is_level() => {
                        levels.push(level.without_solution().without_comments())
                    }
                    Playable::Level(_) => {}
                    Playable::Season(season) => {
                        let document = SeasonDocument { comments: Comments::default(), ..season.without_solution() };
                        seasons.push(HandedSeason { chapter: chapters.len(), after: levels.len(), document });
                    }
                }
            }
            if !levels.is_empty() || seasons.last().is_some_and(|season| season.chapter == chapters.len()) {
                chapters.push((chapter.name.clone(), levels));
            }
        }
        let Manifest { id, name, hoot_solves, .. } = manifest.clone();
        Handout { id, name, hoot_solves, chapters, seasons, comments: Comments::default() }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Document> {
        self.chapters.iter().flat_map(|(_, levels)| levels)
    }
}

/// One player's work on a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandIn {
    pub player: String,
    /// The pack's id. It is empty for a folder that has none.
    pub pack: String,
    /// By level id, what the player added. The file gives no sizes, so a grid may be smaller than the level's.
    pub gardens: IndexMap<String, Garden>,
    /// By the id of its season, each plan.
    pub plans: IndexMap<String, Plan>,
    pub comments: Comments,
}

impl HandIn {
    pub fn is_for(&self, pack_id: &str) -> bool {
        self.pack.is_empty() || self.pack == pack_id
    }
}

/// The additions of a hand-in, with their grids as large as the level's. One that is larger stays so, and does not fit.
pub fn sized_for(additions: &Garden, level: &Level) -> Garden {
    let mut sized = additions.clone();
    for (name, fixed) in level.fixed.grids() {
        if let Some(grid) = sized.grid_named_mut(name).filter(|grid| grid.size() != fixed.size()) {
            *grid = grid.reframed(Size::covering(grid.size(), fixed.size()), (0, 0));
        }
    }
    sized
}
