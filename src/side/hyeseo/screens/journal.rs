//! The journal: what she knows that there is to do, the story so far, and the illnesses that she has
//! met. It solves nothing.

use std::cell::Cell;
use std::iter::successors;
use std::rc::Rc;

use super::PAGE;
use super::art::PORTRAITS;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::text::lang::Text;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::hyeseo::guide;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::illness::{ILLNESSES, Illness, IllnessId};
use crate::side::hyeseo::rules::scene::Scene;
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::text::{self, panel};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Aims,
    Story,
    Illnesses,
}

const TABS: [(Tab, Text); 3] =
    [(Tab::Aims, text::TO_TRY), (Tab::Story, text::LEARNED), (Tab::Illnesses, text::CASES)];

pub struct Journal {
    game: Game,
    chosen_aim: Rc<Cell<Option<&'static Scene>>>,
    aims: Vec<&'static Scene>,
    /// The latest first.
    notes: Vec<Text>,
    illnesses: Vec<&'static Illness>,
    tab: usize,
    menu: Menu,
}

impl Journal {
    pub fn new(game: Game, chosen_aim: Rc<Cell<Option<&'static Scene>>>) -> Journal {
        let told = game.layout.told;
        Journal {
            aims: guide::known_aims(&game).collect(),
            notes: told.scenes().rev().filter_map(|scene| scene.note).collect(),
            illnesses: illnesses_met(&game),
            game,
            chosen_aim,
            tab: 0,
            menu: Menu::default(),
        }
    }

    /// Paragraphs that can be pointed at. The list starts late enough to show the one that is.
    fn draw_list(&self, console: &mut Console, area: Area, entries: &[(Color, &str)]) {
        let wrapped: Vec<_> =
            entries.iter().map(|(_, words)| console.glyphs.wrap(words, area.width - 4)).collect();
        let rows = |from: usize| -> usize {
            wrapped.iter().take(self.menu.selected + 1).skip(from).map(|it| it.len() + 1).sum()
        };
        let first = (0..entries.len()).find(|&from| rows(from) <= area.height as usize);
        let mut y = area.y;
        for (item, &(color, words)) in entries.iter().enumerate().skip(first.unwrap_or(0)) {
            if y > area.last_row() {
                return console.centered(area, area.last_row() + 1, Color::Yellow, "▼");
            }
            self.menu.mark(console, Area::row(area.x, y, area.width), item);
            let height = area.last_row() + 1 - y;
            let room = Area { x: area.x + 3, y, width: area.width - 4, height };
            y = page::paragraphs(console, room, &[(color, words)]) + 1;
        }
    }

    fn draw_illnesses(&self, console: &mut Console, area: Area) {
        const LIST: i32 = 32;
        let names: Vec<_> = self.illnesses.iter().map(|it| console.say(it.title)).collect();
        self.menu.draw(console, Area { width: LIST, ..area }, &names);
        let Some(illness) = self.illnesses.get(self.menu.selected) else { return };
        let picture = PORTRAITS.picture(illness.key);
        picture.draw(console, area.x + LIST + 1, area.y);
        let mut lines = vec![(Color::White, format!("{}\n", console.say(illness.about)))];
        for sign in &illness.signs {
            let answer = match sign.answer {
                _ if !self.game.knows(sign) => "?",
                answer => console.say(answer.map_or(panel::WAIT, text::spell)),
            };
            let shape = console.say(panel::shape(sign.shape));
            let line = (Color::Grey, format!("{} {answer} ({shape})", console.say(sign.tell)));
            lines.extend(Some(line).filter(|line| !lines.contains(line)));
        }
        let (x, y) = (area.x + LIST + 1, area.y + picture.rows() + 1);
        let room = Area { x, y, width: area.width - LIST - 1, height: area.last_row() + 2 - y };
        page::paragraphs(console, room, &lines);
    }
}

/// Of a fight that she has won, that includes all that its illnesses bud or become.
fn illnesses_met(game: &Game) -> Vec<&'static Illness> {
    let mut met: Vec<IllnessId> = game.haunts().iter().map(|haunt| haunt.kind).collect();
    for (scene, encounter) in STORY.scenes.iter().filter_map(|it| Some((it, it.encounter()?))) {
        let first = encounter.illnesses.iter().map(|&(_, kind)| kind);
        if game.layout.told.has(scene.id) {
            let phases = first.flat_map(|kind| successors(Some(kind), |it| it.illness().becomes));
            met.extend(phases.flat_map(|kind| [Some(kind), kind.illness().bud]).flatten());
        } else if game.met.has(scene.id) {
            met.extend(first);
        }
    }
    ILLNESSES.iter().filter(|it| met.iter().any(|kind| kind.illness().key == it.key)).collect()
}

impl Screen for Journal {
    fn key(&mut self, key: Key, _: &mut Host) -> Next {
        let key = key.struck();
        if matches!(key, Key::Esc | Key::Char('j' | 'i')) {
            return Next::Back;
        }
        if let Some(tab) = page::turn_tab(key.or_arrow(), self.tab, TABS.len()) {
            (self.tab, self.menu) = (tab, Menu::default());
        }
        match TABS[self.tab].0 {
            Tab::Aims => {
                if let Some(&aim) = self.menu.pick(key, &self.aims) {
                    self.chosen_aim.set(Some(aim));
                    return Next::Back;
                }
            }
            Tab::Story => _ = self.menu.pick(key, &self.notes),
            Tab::Illnesses => _ = self.menu.pick(key, &self.illnesses),
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, text::JOURNAL, &TABS.map(|(_, name)| name), self.tab);
        let (tab, area) = (TABS[self.tab].0, page::body(console).inset(1, 0));
        let area = Area { y: area.y + 1, ..area };
        page::keys(console, if tab == Tab::Aims { text::AIM_KEYS } else { text::JOURNAL_KEYS });
        let in_hand = guide::aim_in_hand(&self.game, self.chosen_aim.get()).map(|scene| scene.id);
        let aim = |scene: &&Scene| {
            let color = if Some(scene.id) == in_hand { Color::White } else { Color::Grey };
            Some((color, console.say(scene.aim?)))
        };
        let entries: Vec<_> = match tab {
            Tab::Aims => self.aims.iter().filter_map(aim).collect(),
            Tab::Story => {
                self.notes.iter().map(|&note| (Color::White, console.say(note))).collect()
            }
            Tab::Illnesses if self.illnesses.is_empty() => Vec::new(),
            Tab::Illnesses => return self.draw_illnesses(console, area),
        };
        if entries.is_empty() {
            console.centered(area, area.y + 2, Color::DarkGrey, console.say(text::NOTHING_YET));
        }
        self.draw_list(console, area, &entries);
    }

    fn wants(&self) -> Wants {
        PAGE
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(text::JOURNAL).keys(text::JOURNAL_HELP).keys([help::CHOOSE, help::BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
