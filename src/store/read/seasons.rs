//! Reads seasons and plans.

use std::sync::Arc;

use strum::VariantNames;

use super::{FieldPath, Reader};
use crate::{
    core::{
        cell::{Cell, Size},
        limits::{self, check_length, check_number},
        season::{CellName, Floor, Ground, Growth, Move, Plan, Season, SeasonDocument},
    },
    store::{
        Error, ErrorKind,
        error::NameKind,
        notes,
        schema::Plots,
        season_schema::{FloorField, SeasonFile, VariantFields},
        spelling,
    },
};

impl Reader<'_> {
    /// Reads a season. Only one that is a file of its own keeps its comments.
    pub(super) fn season_file(&mut self, mut file: SeasonFile) -> Result<SeasonDocument, Error> {
        self.check_format(file.format.into())?;
        let size = self.size(&["size"], file.size)?;
        let own = file.take_variant();
        let fixed = self.garden(&[], size, Plots::default(), file.subgardens, None)?;
        let defaults = Season { chapter: file.chapter, fixed, ..Season::new(file.id, file.name, size) };
        let plain = self.season_variant(&[], own, defaults)?;
        let thorny = file.thorny.map(|fields| {
            self.season_variant(&["thorny"], fields, Season { id: format!("{}/thorny", plain.id), ..plain.clone() })
        });
        let comments = if self.within.is_empty() { notes::tree(&self.outline) } else { Default::default() };
        Ok(SeasonDocument { thorny: thorny.transpose()?.map(Arc::new), plain: Arc::new(plain), comments })
    }

    /// Returns `season` with the fields that are given at `path`.
    fn season_variant(
        &mut self,
        path: FieldPath<'_>,
        mut fields: VariantFields,
        mut season: Season,
    ) -> Result<Season, Error> {
        let size = season.size();
        if let Some(goals) = &fields.goals {
            self.checked(&[path, &["goals"]].concat(), check_length("goals", goals.len(), 2..=2))?;
        }
        fields.move_plain_fields_into(&mut season);
        if let Some(plots) = fields.plots {
            season.fixed.grid = self.grid_with_any_plots(&[path, &["plots"]].concat(), size, plots)?;
        }
        if let Some(floor) = fields.floor {
            season.floor = self.floor(&[path, &["floor"]].concat(), size, floor)?;
        }
        if let Some(trails) = fields.trails {
            season.trails = self.trails(&[path, &["trails"]].concat(), size, &trails)?;
        }
        season.forbids = self.move_names(&[path, &["forbids"]].concat(), &season.forbids)?;
        self.check_season(path, &season)?;
        self.check_moves(&[path, &["solution"]].concat(), &season.solution)?;
        Ok(season)
    }

    fn cell_within(&self, path: FieldPath<'_>, size: Size, name: &CellName) -> Result<Cell, Error> {
        let outside = || self.refuse(path, ErrorKind::CellOutside { name: name.to_string(), last: size.last() });
        name.cell().filter(|cell| size.contains(*cell)).ok_or_else(outside)
    }

    fn floor(&self, path: FieldPath<'_>, size: Size, fields: FloorField) -> Result<Floor, Error> {
        let mut floor = Floor::new(size);
        for (name, field) in fields {
            let cell = self.cell_key(path, size, &name)?;
            let tidy = cell.to_string();
            let here = [path, &[&tidy]].concat();
            self.checked(&here, check_number("stage", field.stage, 1..=3))?;
            self.checked(&here, check_number("height", field.height, 0..=2))?;
            let growth = field.growth.map(|growth| (growth, field.stage as u8));
            floor.set(cell, Ground { growth, height: field.height as u8, ..Ground::default() });
        }
        Ok(floor)
    }

    fn trails(&self, path: FieldPath<'_>, size: Size, trails: &[Vec<CellName>]) -> Result<Vec<Vec<Cell>>, Error> {
        self.checked(path, check_length("trails", trails.len(), 0..=limits::TRAILS))?;
        let trail =
            |(index, names): (usize, &Vec<CellName>)| self.trail(&[path, &[&index.to_string()]].concat(), size, names);
        trails.iter().enumerate().map(trail).collect()
    }

    fn trail(&self, path: FieldPath<'_>, size: Size, names: &[CellName]) -> Result<Vec<Cell>, Error> {
        if names.len() < 2 {
            return Err(self.refuse(path, ErrorKind::TrailTooShort));
        }
        let mut corners: Vec<Cell> = Vec::new();
        let mut cells = 1;
        for (index, name) in names.iter().enumerate() {
            let index = index.to_string();
            let here = [path, &[&index]].concat();
            let corner = self.cell_within(&here, size, name)?;
            if let Some(&before) = corners.last() {
                let (dx, dy) = before.offset_to(corner);
                if (dx == 0) == (dy == 0) {
                    return Err(self.refuse(&here, ErrorKind::CornersOutOfLine(before, corner)));
                }
                cells += (dx + dy).unsigned_abs() as usize;
            }
            corners.push(corner);
        }
        if cells > limits::TRAIL_CELLS { Err(self.refuse(path, ErrorKind::TrailTooLong)) } else { Ok(corners) }
    }

    fn move_names(&self, path: FieldPath<'_>, names: &[String]) -> Result<Vec<String>, Error> {
        let usual = |(index, name): (usize, &String)| match Move::VARIANTS
            .iter()
            .find(|known| known.eq_ignore_ascii_case(name))
        {
            Some(known) => Ok((*known).to_owned()),
            None => {
                let suggestion = spelling::suggestion(name, Move::VARIANTS);
                let kind = ErrorKind::UnknownName { what: NameKind::Name, name: name.clone(), suggestion };
                Err(self.refuse(&[path, &[&index.to_string()]].concat(), kind))
            }
        };
        names.iter().enumerate().map(usual).collect()
    }

    fn check_season(&self, path: FieldPath<'_>, season: &Season) -> Result<(), Error> {
        let check = |rest: FieldPath<'_>, check| self.checked(&[path, rest].concat(), check);
        let refuse = |rest: FieldPath<'_>, cause| Err(self.refuse(&[path, rest].concat(), cause));
        check(&["waves"], check_number("waves", season.waves, limits::WAVES))?;
        check(&["leaves"], check_number("leaves", season.leaves, 1..=u32::MAX))?;
        check(&["swarms"], check_length("swarms", season.swarms.len(), 0..=limits::SWARMS))?;
        for (index, swarm) in season.swarms.iter().enumerate() {
            check(&["swarms", &index.to_string()], check_number("every", swarm.every, 1..=u32::MAX))?;
        }
        for (index, entry) in season.palette.iter().enumerate() {
            check(&["palette", &index.to_string()], entry.plot.check())?;
        }
        for (index, outbreak) in season.outbreaks.iter().enumerate() {
            self.cell_within(&[path, &["outbreaks", &index.to_string()]].concat(), season.size(), &outbreak.at)?;
        }
        if let Some(wave) = season.overfull_wave() {
            return refuse(&["swarms"], ErrorKind::TooManyPests(wave));
        }
        if season.plants.contains(&Growth::Blight) {
            return refuse(&["plants"], ErrorKind::BlightIsNoPlant);
        }
        match season
            .floor
            .marked()
            .find(|(cell, ground)| ground.growth.is_some() && season.fixed.grid.get(*cell).is_some())
        {
            Some((cell, _)) => refuse(&["floor", &cell.to_string()], ErrorKind::GrowthOnFixedPlot(cell)),
            None => Ok(()),
        }
    }

    fn check_moves(&self, path: FieldPath<'_>, rounds: &[Vec<Move>]) -> Result<(), Error> {
        for (round, moves) in rounds.iter().enumerate() {
            for (index, wanted) in moves.iter().enumerate() {
                if let Move::Place { plot, .. } = wanted
                    && let Err(flaw) = plot.check()
                {
                    return self.checked(&[path, &[&round.to_string(), &index.to_string()]].concat(), Err(flaw));
                }
            }
        }
        Ok(())
    }

    /// Checks the plan whose fields are at `path`.
    pub(super) fn plan(&self, path: FieldPath<'_>, plan: Plan) -> Result<Plan, Error> {
        self.check_moves(&[path, &["rounds"]].concat(), &plan.rounds).map(|()| plan)
    }
}
