//! The runs that CONTINUE can take up.

use std::path::Path;

use crate::common::text::lang::Lang;
use crate::maze::rules::run::Run;
use crate::maze::run::mode::Mode;
use crate::maze::saves::pack::{self, Pack};
use crate::maze::saves::{Saves, journal};
use crate::maze::screens::panel::hearts;
use crate::maze::screens::place::Place;
use crate::maze::text::menus;

/// Any more are on their packs' shelves.
const MOST_LISTED: usize = 8;

pub struct Unfinished {
    /// In the journal.
    id: String,
    run: Run,
}

/// The one that was played last comes first.
pub fn unfinished(saves: &Saves) -> Vec<Unfinished> {
    let packs = saves.journal.series.keys().map(String::as_str);
    let packs = packs.filter(|id| Path::new(id).is_absolute() && Path::new(id).exists());
    let ids = [journal::CAMPAIGN, journal::CLASSIC, journal::ENDLESS].into_iter().chain(packs);
    let saved =
        |id: &str| Some(Unfinished { id: id.into(), run: saves.saved_run(id)?.run.clone() });
    let mut runs = Vec::from_iter(ids.filter_map(saved));
    runs.sort_by_key(|run| saves.journal.last_played.as_ref() != Some(&run.id));
    runs.truncate(MOST_LISTED);
    runs
}

impl Unfinished {
    pub fn name(&self, lang: Lang) -> String {
        match self.id.as_str() {
            journal::CAMPAIGN => lang.say(menus::CAMPAIGN).into(),
            journal::CLASSIC => lang.say(menus::CLASSIC).into(),
            journal::ENDLESS => lang.say(menus::ENDLESS).into(),
            path => pack::name(Path::new(path)),
        }
    }

    pub fn about(&self, lang: Lang) -> String {
        let about = match self.run {
            Run { cheated: true, .. } => menus::ABOUT_CHEATED,
            Run { continued: true, .. } => menus::ABOUT_SECOND_CHANCE,
            _ if self.id == journal::ENDLESS => menus::ABOUT_CONTINUE_ENDLESS,
            _ => menus::ABOUT_CONTINUE,
        };
        let about = lang.fill(about, &[&(u32::from(self.run.round) + 1), &hearts(self.run.lives)]);
        format!("{} · {about}", self.name(lang))
    }

    /// If a pack cannot be read, its shelf says why.
    pub fn place(&self, lang: Lang) -> Place {
        Place::Continue(match self.id.as_str() {
            journal::CAMPAIGN => Mode::Campaign,
            journal::CLASSIC => Mode::classic(lang),
            journal::ENDLESS => Mode::Endless,
            path => {
                let Ok(pack) = Pack::open(Path::new(path)) else {
                    return Place::Shelf(path.into());
                };
                let drafts =
                    pack.entries.iter().filter_map(|entry| Some(entry.read().ok()?.0.draft));
                Mode::pack(Path::new(path), drafts.collect())
            }
        })
    }
}
