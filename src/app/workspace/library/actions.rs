//! What the designer does to a pack and its files. Each change is written at once, and can be undone.

use std::path::{Path, PathBuf};

use super::Library;
use crate::{
    app::{
        Action, Command, FileAction, Jobs, Prefs, Purpose, ViewCommand,
        prefs::put_first,
        workspace::{Workspace, blank_level},
    },
    core::{
        document::Document,
        edit::Edit,
        names::{fresh_name, slug},
        pack::{Manifest, ManifestEdit},
    },
    platform::Storage,
    store::{
        self, AnyFile, Error, ErrorKind,
        pack::{self, MANIFEST, Pack},
    },
    tr,
};

/// What the user is asked to give a name to.
#[derive(Clone, Debug, PartialEq)]
pub enum Naming {
    NewPack,
    Pack,
    NewChapter,
    Chapter(usize),
    /// A new level, at the end of the chapter with this index if the folder is a pack.
    NewLevel(usize),
    Level(PathBuf),
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    Name(Naming, String),
    /// Shows the pack in this folder.
    Show(PathBuf),
    /// Makes a folder for a pack of this name, inside the given one.
    CreatePack(String, PathBuf),
    /// Gives the folder on show a `pack.ron`, with the order that it has.
    MakePack,
    Edit(ManifestEdit),
    Duplicate(PathBuf),
    /// Saves the active level, which is from elsewhere or has no file yet, at the end of the pack.
    AddActive,
    /// Moves a file to the trash, and takes it off the list.
    Remove(PathBuf),
    Undo,
}

/// What it takes to undo a change to the pack.
pub(super) struct PackStep {
    before: Option<Manifest>,
    after: Option<Manifest>,
    /// Where a removed file is now, and where it was.
    trashed: Option<(PathBuf, PathBuf)>,
}

/// Moves a file, also to another disk.
fn move_file(storage: &dyn Storage, from: &Path, to: &Path) -> Result<(), Error> {
    if storage.is_present(to) {
        return Err(ErrorKind::FileExists.in_file(to));
    } else if storage.rename(from, to).is_ok() {
        return Ok(());
    }
    store::write(storage, to, &storage.read(from, u64::MAX).map_err(|error| Error::unreadable(from, &error))?)?;
    storage.remove(from).map_err(|error| Error::unwritable(from, &error))
}

fn to_trash(storage: &dyn Storage, path: &Path) -> Result<PathBuf, Error> {
    let trash = pack::trash_folder(storage);
    storage.create_folder(&trash).map_err(|error| Error::unwritable(&trash, &error))?;
    let place = |name: &str| trash.join(format!("{name}.ron"));
    let place = place(&fresh_name(&store::stem(path), "-", |name| storage.is_present(&place(name))));
    move_file(storage, path, &place).map(|()| place)
}

/// Writes a `pack.ron` only if it can be read again, since an edit may have passed a limit. It gives what is read.
fn save_manifest(storage: &dyn Storage, folder: &Path, manifest: Manifest) -> Result<Manifest, Error> {
    let file = AnyFile::Manifest(manifest.clone());
    let read_again = AnyFile::parse(&file.text()?)?;
    file.save(storage, &folder.join(MANIFEST))?;
    Ok(if let AnyFile::Manifest(read_again) = read_again { read_again } else { manifest })
}

/// A name for a file or a folder, even if `name` has no letters.
fn file_name(name: &str) -> String {
    let short: String = slug(name).chars().take(48).collect();
    if short.is_empty() { slug(&tr!("untitled")) } else { short }
}

impl Library {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    fn listed_path(&self, file: &Path) -> Option<String> {
        pack::listed_path(self.folder()?, file)
    }

    fn list_again(&mut self) {
        self.listing_job = None;
        self.changes_seen = None;
    }

    /// Writes `pack.ron`, and gives it as it will be read again.
    fn write_manifest(&mut self, storage: &dyn Storage, manifest: Manifest) -> Result<Manifest, Error> {
        let Some(folder) = self.folder() else { return Ok(manifest) };
        let manifest = save_manifest(storage, folder, manifest)?;
        self.listing.manifest = Some(manifest.clone());
        self.note_new_listing();
        self.list_again();
        Ok(manifest)
    }

    /// Edits `pack.ron` as it is on disk now, if the folder has one.
    fn edit(
        &mut self,
        storage: &dyn Storage,
        edits: impl IntoIterator<Item = ManifestEdit>,
    ) -> Result<PackStep, Error> {
        self.list_again();
        let before = self.folder().map(|folder| pack::load_manifest(storage, folder)).transpose()?.flatten();
        let mut after = before.clone();
        if let Some(manifest) = &mut after {
            edits.into_iter().for_each(|edit| manifest.apply(edit));
            if Some(&*manifest) != before.as_ref() {
                *manifest = self.write_manifest(storage, manifest.clone())?;
            }
        }
        Ok(PackStep { before, after, trashed: None })
    }

    fn edit_as_step(&mut self, storage: &dyn Storage, edit: ManifestEdit) -> Result<(), Error> {
        let step = self.edit(storage, [edit])?;
        if step.before != step.after {
            self.undo.push(step);
        }
        Ok(())
    }

    /// Gives a renamed file its new name in the list, and in every list that Undo may bring back.
    fn follow_file(&mut self, storage: &dyn Storage, old: &Path, new: &Path) -> Result<(), Error> {
        let edit =
            self.listed_path(old).zip(self.listed_path(new)).map(|(old, new)| ManifestEdit::FollowFile { old, new });
        self.edit(storage, edit.clone())?;
        let Some(edit) = edit else { return Ok(()) };
        for manifest in self.undo.iter_mut().flat_map(|step| [&mut step.before, &mut step.after]).flatten() {
            manifest.apply(edit.clone());
        }
        Ok(())
    }

    fn undo_step(&mut self, storage: &dyn Storage) -> Result<(), Error> {
        let Some(step) = self.undo.last() else { return Ok(()) };
        if let Some((trashed, home)) = &step.trashed {
            move_file(storage, trashed, home)?;
        }
        self.list_again();
        let (Some(step), Some(folder)) = (self.undo.pop(), self.folder()) else { return Ok(()) };
        // What has been changed since by other means must not be undone along with the step.
        match step.before.filter(|_| pack::load_manifest(storage, folder) == Ok(step.after)) {
            Some(before) => self.write_manifest(storage, before).map(drop),
            None => Ok(()),
        }
    }

    /// Writes a new file into the folder, and lists it in a chapter if `place` gives one.
    fn add_file(
        &mut self,
        storage: &dyn Storage,
        folder: &Path,
        document: &Document,
        place: Option<(usize, Option<String>)>,
    ) -> Result<Action, Error> {
        let path = store::save_as_new(storage, folder, &file_name(&document.name), document)?;
        let first_chapter = self.manifest().filter(|it| it.chapters.is_empty() && place.is_some());
        let first_chapter = first_chapter.map(|_| ManifestEdit::AddChapter(String::new()));
        let listed = self.listed_path(&path).zip(place).map(|(path, (chapter, before))| ManifestEdit::Place {
            path,
            chapter,
            before,
        });
        let step = self.edit(storage, first_chapter.into_iter().chain(listed))?;
        if step.before != step.after {
            self.undo.push(step);
        }
        Ok(Action::File(FileAction::Open(path)))
    }

    fn duplicate(&mut self, storage: &dyn Storage, path: &Path, mut copy: Document) -> Result<Action, Error> {
        copy.name =
            tr!("library-copy", name = if copy.name.is_empty() { store::stem(path) } else { copy.name.clone() });
        if let Some(puzzle) = copy.puzzle_mut() {
            puzzle.id = self.fresh_id(&puzzle.id);
        }
        let listed = self.listed_path(path);
        let place =
            self.manifest().into_iter().flat_map(|it| it.chapters.iter().enumerate()).find_map(|(index, chapter)| {
                let own = chapter.levels.iter().position(|level| Some(&level.path) == listed.as_ref())?;
                Some((index, chapter.levels.get(own + 1).map(|next| next.path.clone())))
            });
        self.add_file(storage, path.parent().unwrap_or(Path::new("")), &copy, place)
    }

    fn create_pack(&mut self, storage: &dyn Storage, name: String, within: &Path) -> Result<Action, Error> {
        let within = storage.absolute(within);
        let folder = within.join(fresh_name(&file_name(&name), "-", |name| storage.is_present(&within.join(name))));
        storage.create_folder(&folder).map_err(|error| Error::unwritable(&folder, &error))?;
        let mut manifest = Manifest::new(self.new_id(&name), name);
        manifest.apply(ManifestEdit::AddChapter(String::new()));
        AnyFile::Manifest(manifest).save(storage, &folder.join(MANIFEST))?;
        Ok(Action::Library(LibraryAction::Show(folder)))
    }
}

async fn make_pack(storage: &dyn Storage, folder: &Path, id: String) -> Result<Action, Error> {
    let chapters = Pack::of_all_below(storage, folder).await?.as_listed(folder);
    let path = folder.join(MANIFEST);
    if storage.is_present(&path) {
        return Err(ErrorKind::FileExists.in_file(&path));
    }
    save_manifest(storage, folder, Manifest { chapters, ..Manifest::new(id, store::stem(folder)) })?;
    Ok(Action::Library(LibraryAction::Show(folder.to_owned())))
}

impl Workspace {
    /// Carries out a library action, and gives the action that follows from it, if any.
    pub(in crate::app) fn library_action(
        &mut self,
        action: LibraryAction,
        jobs: &Jobs,
        prefs: &mut Prefs,
    ) -> Result<Option<Action>, Error> {
        let (storage, library) = (jobs.storage(), &mut self.library);
        match action {
            LibraryAction::Name(naming, name) => return self.give_name(naming, name.trim().to_owned(), jobs, prefs),
            LibraryAction::Show(folder) => {
                let folder = storage.absolute(&folder);
                if !storage.is_folder(&folder) {
                    return Err(ErrorKind::Missing.in_file(&folder));
                } else if storage.is_present(&folder.join(MANIFEST)) {
                    put_first(&mut prefs.recent, folder.join(MANIFEST));
                }
                library.followed.clone_from(&self.active.file.path);
                library.show_folder(folder);
                library.list_again();
                return Ok(Some(Action::Command(Command::View(ViewCommand::ShowPack))));
            }
            LibraryAction::CreatePack(name, within) => return library.create_pack(storage, name, &within).map(Some),
            LibraryAction::MakePack => {
                let Some(folder) = library.folder.clone() else { return Ok(None) };
                let id = library.new_id(&store::stem(&folder));
                self.file_jobs.push(jobs.start(|worker| async move {
                    Some(Action::or_error(make_pack(worker.platform.storage(), &folder, id).await))
                }));
            }
            LibraryAction::Edit(edit) => library.edit_as_step(storage, edit)?,
            LibraryAction::Duplicate(path) => {
                // The copy is of what the designer sees, saved or not.
                let open = self.find_file(&path, storage).and_then(|id| self.get(id));
                let document =
                    open.map_or_else(|| store::load(storage, &path), |open| Ok(open.editor().document().clone()))?;
                return self.library.duplicate(storage, &path, document).map(Some);
            }
            LibraryAction::AddActive => return self.add_active(storage),
            LibraryAction::Remove(path) => self.remove_file(path, storage)?,
            LibraryAction::Undo => library.undo_step(storage)?,
        }
        Ok(None)
    }

    /// Whether the active document is a level that the pack on show does not have.
    pub fn can_add_active(&self) -> bool {
        let is_new = |id: &str| self.library.files().all(|file| file.id() != Some(id));
        let is_within = self.active.file.path.as_ref().is_some_and(|path| self.library.listed_path(path).is_some());
        let puzzle = self.active.editor().document().puzzle();
        self.library.manifest().is_some() && !is_within && puzzle.is_some_and(|puzzle| is_new(&puzzle.id))
    }

    fn add_active(&mut self, storage: &dyn Storage) -> Result<Option<Action>, Error> {
        let Some(folder) = self.library.folder.clone().filter(|_| self.can_add_active()) else { return Ok(None) };
        let last = self.library.manifest().map_or(0, |manifest| manifest.chapters.len().saturating_sub(1));
        let open = self.library.add_file(storage, &folder, self.active.editor().document(), Some((last, None)))?;
        // All that a tab with no file held is in the new file, which takes its place.
        if self.active.file.path.is_none() {
            self.remove(self.active.id);
        }
        Ok(Some(open))
    }

    fn remove_file(&mut self, path: PathBuf, storage: &dyn Storage) -> Result<(), Error> {
        // A tab with unsaved work stays, and offers to save the file again.
        let tab = self.find_file(&path, storage).filter(|id| self.get(*id).is_some_and(|open| !open.is_unsaved()));
        let step = self.library.edit(storage, self.library.listed_path(&path).map(ManifestEdit::Unlist))?;
        let trashed = storage.is_present(&path).then(|| to_trash(storage, &path)).transpose();
        self.library.undo.push(PackStep { trashed: trashed.clone().ok().flatten().map(|place| (place, path)), ..step });
        trashed?;
        if let Some(tab) = tab {
            self.remove(tab);
            self.library.followed.clone_from(&self.active.file.path);
        }
        Ok(())
    }

    fn give_name(
        &mut self,
        naming: Naming,
        name: String,
        jobs: &Jobs,
        prefs: &mut Prefs,
    ) -> Result<Option<Action>, Error> {
        let (storage, library) = (jobs.storage(), &mut self.library);
        match naming {
            Naming::NewPack => return Ok(Some(Action::File(FileAction::Ask(Purpose::NewPack(name))))),
            Naming::Pack => library.edit_as_step(storage, ManifestEdit::Rename(name))?,
            Naming::NewChapter => library.edit_as_step(storage, ManifestEdit::AddChapter(name))?,
            Naming::Chapter(index) => library.edit_as_step(storage, ManifestEdit::RenameChapter(index, name))?,
            Naming::NewLevel(chapter) => {
                let Some(folder) = library.folder.clone() else { return Ok(None) };
                let level = Document { name: name.clone(), ..blank_level(library.new_id(&name)) };
                return library.add_file(storage, &folder, &level, Some((chapter, None))).map(Some);
            }
            Naming::Level(path) => self.rename_level(&path, name, jobs)?,
            Naming::File(old) => self.rename_file(old, &name, jobs, prefs)?,
        }
        Ok(None)
    }

    /// Renames a level in its file. If it is open, its tab gets the edit, and is saved unless it has other unsaved work.
    fn rename_level(&mut self, path: &Path, name: String, jobs: &Jobs) -> Result<(), Error> {
        self.library.list_again();
        let Some(open) = self.find_file(path, jobs.storage()).and_then(|id| self.get_mut(id)) else {
            return store::save(jobs.storage(), path, &Document { name, ..store::load(jobs.storage(), path)? })
                .map(drop);
        };
        let was_saved = !open.is_unsaved();
        let edit = Edit::Rename { name, id_follows: open.id_follows_name };
        if open.session.editor.apply(&edit, tr!("edit-about"), None).is_ok() && was_saved {
            open.save(path.to_owned(), false, None, jobs);
        }
        Ok(())
    }

    fn rename_file(&mut self, old: PathBuf, name: &str, jobs: &Jobs, prefs: &mut Prefs) -> Result<(), Error> {
        let tab = self.find_file(&old, jobs.storage());
        let new = store::rename(jobs.storage(), &old, name)?;
        if let Err(error) = self.library.follow_file(jobs.storage(), &old, &new) {
            move_file(jobs.storage(), &new, &old)?;
            return Err(error);
        }
        prefs.recent.retain(|recent| recent.0 != old);
        if let Some(document) = tab.and_then(|id| self.get_mut(id)) {
            document.file.set_path(new.clone(), jobs);
            put_first(&mut prefs.recent, new.clone());
        }
        Ok(())
    }
}
