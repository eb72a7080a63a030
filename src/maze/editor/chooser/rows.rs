//! What the chooser lists.

use std::path::PathBuf;

use crate::common::storage::files;
use crate::common::text::key_value::printable;
use crate::common::text::lang::{Lang, Text};
use crate::maze::catalog;
use crate::maze::generator::LEVELS;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::header::Kind;
use crate::maze::saves::authored;
use crate::maze::saves::pack::Pack;
use crate::maze::text::phrases::stage_name;
use crate::maze::text::{editor, menus};

#[derive(Clone, Copy)]
pub enum List {
    Mine,
    BuiltIn,
    Generated,
}

#[derive(Clone)]
pub enum Row {
    New,
    Own {
        address: PathBuf,
        has_unsaved_work: bool,
    },
    File,
    /// A broken stage has no draft.
    InPack {
        address: PathBuf,
        number: usize,
        draft: Option<Draft>,
    },
    BuiltIn {
        shelf: Text,
        draft: Draft,
    },
    Level(Kind, u8),
}

impl List {
    pub const ALL: [List; 3] = [List::Mine, List::BuiltIn, List::Generated];

    pub fn name(self) -> Text {
        match self {
            List::Mine => menus::MINE,
            List::BuiltIn => editor::BUILT_IN,
            List::Generated => editor::GENERATED,
        }
    }

    pub fn rows(self, own: &[Row]) -> Vec<Row> {
        let built_in = |built_in: &catalog::BuiltIn| Row::BuiltIn {
            shelf: match built_in.name.split('/').next() {
                Some("campaign") => menus::CAMPAIGN,
                Some("puzzles") => menus::PUZZLES,
                Some("classic") => menus::CLASSIC,
                _ => menus::TUTORIAL,
            },
            draft: built_in.stage().draft,
        };
        match self {
            List::Mine => [&[Row::New], own, &[Row::File]].concat(),
            List::BuiltIn => catalog::ALL.iter().map(built_in).collect(),
            List::Generated => {
                let levels = |kind| LEVELS.map(move |level| Row::Level(kind, level));
                Kind::ALL.into_iter().flat_map(levels).collect()
            }
        }
    }
}

pub fn of_pack(pack: &Pack) -> Vec<Row> {
    let row = |index: usize| Row::InPack {
        address: pack.address(index).into(),
        number: index + 1,
        draft: pack.entries[index].read().ok().map(|(stage, _)| stage.draft),
    };
    (0..pack.entries.len()).map(row).collect()
}

impl Row {
    /// What it asks for once it is chosen, and how long the answer may be.
    pub fn prompt(&self, lang: Lang) -> (String, usize) {
        match self {
            Row::File => (lang.say(editor::PATH_IS).into(), 1024),
            Row::Level(..) => (lang.fill(editor::SEED_IS, &[&self.label(lang).0]), 20),
            _ => (lang.say(editor::NAME_IT).into(), 22),
        }
    }

    /// Its name, and a note to the right.
    pub fn label(&self, lang: Lang) -> (String, &'static str) {
        let name = |draft: &Draft| stage_name(lang, &draft.header).to_string();
        match self {
            Row::New => (lang.say(editor::NEW_STAGE).into(), ""),
            Row::File => (lang.say(editor::ANOTHER_FILE).into(), ""),
            Row::Own { address, has_unsaved_work: false } => (files::name(address), ""),
            Row::Own { address, .. } => (files::name(address), lang.say(editor::HAS_UNSAVED_WORK)),
            Row::InPack { number, draft: Some(draft), .. } => {
                (format!("#{number} {}", name(draft)), "")
            }
            Row::InPack { number, .. } => (format!("#{number}"), lang.say(editor::IS_UNFINISHED)),
            Row::BuiltIn { shelf, draft } => (name(draft), lang.say(*shelf)),
            Row::Level(Kind::Maze, level) => (lang.fill(editor::LEVEL, &[level]), ""),
            Row::Level(Kind::Puzzle, level) => (lang.fill(editor::PUZZLE_LEVEL, &[level]), ""),
        }
    }

    pub fn about(&self, lang: Lang) -> String {
        match self {
            Row::New => String::new(),
            Row::Own { address, .. } | Row::InPack { address, .. } => {
                printable(&address.to_string_lossy())
            }
            Row::File => lang.say(editor::ABOUT_FILE).into(),
            Row::BuiltIn { .. } | Row::Level(..) => lang.say(editor::ABOUT_COPY).into(),
        }
    }

    /// What is pictured beside it.
    pub fn preview(&self) -> Option<Draft> {
        match self {
            Row::Own { address, .. } => Some(authored::open(address).ok()?.draft),
            Row::InPack { draft, .. } => draft.clone(),
            Row::BuiltIn { draft, .. } => Some(draft.clone()),
            Row::New | Row::File | Row::Level(..) => None,
        }
    }
}
