//! A stage, a pack or a replay that has just been pasted or imported, and what to do with it.

use std::sync::Arc;

use super::board::thumbnail;
use super::place::Place;
use super::share::{COPY, copy};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::files;
use crate::common::text::fault_words;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::maze::run::mode::Mode;
use crate::maze::saves::authored::start_from;
use crate::maze::saves::parcel::{Parcel, save_stages};
use crate::maze::saves::replays::save_replay;
use crate::maze::solver::{self, Verdict};
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{import, rounds, sharing};

const WORDS_WIDTH: i32 = 42;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Play,
    Practise,
    Race,
    Watch,
    Keep,
    Edit,
    Decline,
}

pub struct Arrival {
    parcel: Parcel,
    uses: Vec<Use>,
    menu: Menu,
    /// The file that was given to `play` or `edit`, when this is the offer to import it.
    offered: Option<String>,
    refusal: Option<String>,
    kept: Option<String>,
}

impl Arrival {
    pub fn pasted(parcel: Parcel) -> Arrival {
        let uses = match parcel {
            Parcel::Stage(_) | Parcel::Import(_) => {
                vec![Use::Play, Use::Practise, Use::Keep, Use::Edit]
            }
            Parcel::Replay(_) => vec![Use::Watch, Use::Race, Use::Keep],
            Parcel::Pack { .. } => vec![Use::Keep],
        };
        Arrival { parcel, uses, menu: Menu::default(), offered: None, refusal: None, kept: None }
    }

    /// The pointer starts on what the command asked for.
    pub fn offer(parcel: Parcel, file: String, wish: Use, refusal: String) -> Arrival {
        let mut offer = Arrival { offered: Some(file), ..Arrival::pasted(parcel) };
        offer.refusal = Some(refusal);
        offer.uses.push(Use::Decline);
        offer.menu.selected = offer.uses.iter().position(|&one| one == wish).unwrap_or_default();
        offer
    }

    /// Why the command line refused the file, while the offer to import it stands.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    fn is_asking(&self) -> bool {
        self.uses.contains(&Use::Decline)
    }

    fn choose(&mut self, chosen: Use, host: &mut Host) -> Next<Place> {
        let stage = Arc::clone(self.parcel.stage());
        self.uses.retain(|&one| one != Use::Decline);
        let next = match (chosen, &self.parcel) {
            (Use::Decline, _) => return Next::Back,
            (Use::Keep, _) => self.save(host),
            (Use::Race, Parcel::Replay(replay)) => {
                Next::Open(Place::race(Mode::Shared, stage, replay))
            }
            (Use::Watch, Parcel::Replay(replay)) => {
                Next::Open(Place::Playback(replay.clone(), rounds::REPLAY))
            }
            (Use::Edit, _) => match start_from(&host.home, stage.draft.clone()) {
                Ok(opened) => Next::Open(Place::Editor(Box::new(opened))),
                Err(problem) => Next::toast(fault_words::fault(host.lang(), &problem.fault)),
            },
            (Use::Practise, _) => Next::Open(Place::stage(Mode::Practice, stage)),
            (Use::Play | Use::Race | Use::Watch, _) => {
                Next::Open(Place::stage(Mode::Shared, stage))
            }
        };
        next.with(Effect::AcceptInput)
    }

    fn save(&mut self, host: &mut Host) -> Next<Place> {
        let (lang, home) = (host.lang(), &mut host.home);
        let header = self.parcel.stage().header();
        let name = stage_name(lang, header);
        let (path, words) = match &self.parcel {
            _ if self.kept.is_some() => return Next::Stay,
            Parcel::Replay(replay) => {
                (save_replay(home, replay, name, (host.now)()), sharing::KEPT_REPLAY)
            }
            Parcel::Pack { text, .. } => (save_stages(home, header, text), sharing::KEPT_PACK),
            parcel => (save_stages(home, header, &parcel.text()), sharing::KEPT_STAGE),
        };
        self.kept = path.map(|path| lang.fill(words, &[&files::name(&path)]));
        if self.kept.is_some() { Next::Stay } else { Next::toast(lang.say(sharing::NOT_KEPT)) }
    }

    fn heading(&self) -> Text {
        match self.parcel {
            Parcel::Stage(_) => sharing::PASTED_STAGE,
            Parcel::Import(_) => sharing::IMPORT,
            Parcel::Replay(_) => sharing::PASTED_REPLAY,
            Parcel::Pack { .. } => sharing::PASTED_PACK,
        }
    }

    fn label(&self, of: Use) -> Text {
        match of {
            Use::Play => sharing::PLAY,
            Use::Practise => sharing::PRACTISE,
            Use::Race => sharing::RACE,
            Use::Watch => sharing::WATCH,
            Use::Keep if self.kept.is_some() => sharing::KEPT,
            Use::Keep => sharing::KEEP,
            Use::Edit => sharing::EDIT,
            Use::Decline => sharing::DECLINE,
        }
    }

    fn facts(&self, lang: Lang) -> Vec<String> {
        let stage = self.parcel.stage();
        let (draft, header) = (&stage.draft, stage.header());
        let par = header.par.map_or("-".into(), |par| par.to_string());
        let (width, height) = (draft.width(), draft.height());
        let size = match stage.is_puzzle() {
            true => lang.fill(sharing::PUZZLE_SIZE, &[&width, &height, &par]),
            false => lang.fill(sharing::SIZE, &[&width, &height, &header.time, &par]),
        };
        let author = (!header.author.is_empty()).then(|| lang.fill(sharing::BY, &[&header.author]));
        let facts = match &self.parcel {
            Parcel::Stage(_) => vec![size],
            Parcel::Import(import) => [size]
                .into_iter()
                .chain(import.notes.iter().map(|note| import::note(lang, note)))
                .collect(),
            Parcel::Replay(replay) => {
                let end = replay.moves.play(stage);
                vec![
                    size,
                    lang.fill(sharing::CLEARED_IN, &[&seconds(lang, end.steps), &end.rotations]),
                ]
            }
            Parcel::Pack { stages, .. } => vec![lang.fill(sharing::FIRST_OF, &[stages])],
        };
        author.into_iter().chain(facts).collect()
    }

    fn remark(&self, lang: Lang) -> Option<(Color, String)> {
        match (&self.kept, &self.parcel) {
            (Some(kept), _) => Some((Color::Green, kept.clone())),
            (None, Parcel::Import(import)) => match &import.verdict {
                Verdict::Winnable(_) => None,
                Verdict::Unwinnable(reason) => Some((Color::Red, solver::reason(lang, reason))),
                Verdict::Unknown => Some((Color::Yellow, lang.say(import::UNDECIDED).into())),
            },
            _ => None,
        }
    }
}

impl Screen<Place> for Arrival {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let picked = self.menu.pick(key, &self.uses).copied();
        match key.struck() {
            Key::Esc | Key::Char('n') if self.is_asking() => self.choose(Use::Decline, host),
            Key::Esc if self.offered.is_some() => Next::Become(Place::Title(None)),
            Key::Esc => Next::Back,
            Key::Char('y') if self.is_asking() => {
                let chosen = Some(self.uses[self.menu.selected]).filter(|&one| one != Use::Decline);
                self.choose(chosen.unwrap_or(Use::Play), host)
            }
            COPY => copy(&self.parcel),
            _ => picked.map_or(Next::Stay, |chosen| self.choose(chosen, host)),
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        let (body, lang, glyphs) = (page::body(console), console.lang, console.glyphs);
        let (x, stage) = (body.x + 1, self.parcel.stage());
        page::heading(console, self.heading(), &[], 0);
        let opening = match self.offered.as_ref().filter(|_| self.is_asking()) {
            Some(file) => lang.fill(sharing::OFFER, &[&glyphs.cut(file, 24)]),
            None => glyphs.cut(stage_name(lang, stage.header()), WORDS_WIDTH),
        };
        let from = |y| Area { x, y, width: WORDS_WIDTH, height: body.last_row() + 1 - y };
        let y = page::paragraphs(console, from(body.y + 1), &[(Color::White, opening)]) + 1;
        let labels = Vec::from_iter(self.uses.iter().map(|&one| lang.say(self.label(one))));
        let height = labels.len() as i32;
        self.menu.draw(console, Area { height, ..from(y) }, &labels);
        let facts = Vec::from_iter(self.facts(lang).into_iter().map(|fact| (Color::Grey, fact)));
        page::paragraphs(console, from(y + height + 1), &facts);
        let beside = Area { x: x + WORDS_WIDTH + 1, width: body.width - WORDS_WIDTH - 3, ..body };
        thumbnail(console, beside, &stage.draft, settings.look);
        if let Some((color, remark)) = self.remark(lang) {
            page::remark(console, color, &remark);
        }
        page::keys(console, if self.is_asking() { sharing::OFFER_KEYS } else { sharing::KEYS });
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(self.heading()).keys([CHOOSE, SELECT, sharing::COPY_KEY, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
