//! The page before a story match: the rival, the difficulty and the line-up.

use super::collection::toggle;
use super::portraits::Portrait;
use super::story_match::Terms;
use super::{Save, card, sprites};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::text::lang::Text;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, Mood, SIXTEEN};
use crate::side::twelve::rivals::{RIVALS, Setting};
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::save::Progress;
use crate::side::twelve::text::menus as words;
use crate::side::twelve::text::names::{names, person_name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Begin,
    Difficulty,
    Gacha,
    Fighter(usize),
}

#[derive(Default)]
pub struct Muster {
    menu: Menu,
    refusal: Option<Text>,
}

/// A run that is not kept changes nothing in the save, so it can only begin.
fn rows(terms: &Terms, progress: &Progress) -> Vec<Row> {
    let is_here = |&her: &usize| progress.collection.stars[her] > 0 && !terms.absent.contains(&her);
    let fighters = (0..SIXTEEN).filter(is_here).map(Row::Fighter);
    let rows = [Row::Begin, Row::Difficulty, Row::Gacha].into_iter().chain(fighters);
    rows.take(if terms.is_kept { usize::MAX } else { 1 }).collect()
}

fn turn_setting(steps: usize, save: &Save, host: &mut Host) {
    let now = save.borrow().difficulty.setting;
    let setting = Setting::ALL[(now as usize + steps) % Setting::ALL.len()];
    save.borrow_mut().change(&mut host.home, |progress| progress.difficulty.setting = setting);
}

impl Muster {
    /// Gives a row that leads away from the page, once it is picked.
    pub fn key(&mut self, key: Key, terms: &Terms, save: &Save, host: &mut Host) -> Option<Row> {
        let rows = rows(terms, &save.borrow());
        let is_picked = self.menu.pick(key, &rows).is_some();
        self.refusal = None;
        match (rows[self.menu.selected], key.struck()) {
            (_, Key::Char('g')) if terms.is_kept => return Some(Row::Gacha),
            (Row::Difficulty, Key::Left) => turn_setting(Setting::ALL.len() - 1, save, host),
            (Row::Difficulty, Key::Right | Key::Enter | Key::Char(' ')) => {
                turn_setting(1, save, host)
            }
            (Row::Fighter(her), Key::Enter | Key::Char(' ')) => {
                self.refusal = toggle(her, &terms.absent, save, host);
            }
            (row, _) if is_picked => return Some(row),
            _ => {}
        }
        None
    }

    pub fn draw(&self, console: &mut Console, terms: &Terms, progress: &Progress, clock: u32) {
        let (area, page, collection) =
            (card::area(console), page::area(console), &progress.collection);
        let (rows, line_up) = (rows(terms, progress), collection.line_up(&terms.absent));
        page::heading(console, words::MUSTER, &[], 0);
        let count = console.fill(words::IN_LINE_UP, &[&line_up.len()]);
        console.right_aligned(page.x + page.width - 2, page.y, Color::White, &count);
        let gap = i32::from((rows.len() as i32) < area.height);
        for (nth, &row) in rows.iter().enumerate() {
            let y = area.y + nth as i32 + if matches!(row, Row::Fighter(_)) { gap } else { 0 };
            let place = Area::row(area.x, y, 23);
            let color = self.menu.mark(console, place, nth);
            let setting = console.say(words::SETTINGS[progress.difficulty.setting as usize].0);
            let (color, label) = match row {
                Row::Begin => (color, console.say(words::BEGIN).into()),
                Row::Difficulty => (color, console.fill(words::DIFFICULTY, &[&setting])),
                Row::Gacha => {
                    let can_draw = collection.tickets > 0 && !collection.urn().is_empty();
                    let color = if can_draw && color == Color::Grey { Color::Green } else { color };
                    (color, console.fill(words::GACHA_TICKETS, &[&collection.tickets]))
                }
                Row::Fighter(her) => {
                    let is_in = line_up.contains(&her);
                    card::line_up_row(console, place, color, her, collection.stars[her], is_in);
                    continue;
                }
            };
            gotoxy_c(console, area.x + 2, y, color, &label);
        }

        let mut theirs = RIVALS[terms.chapter].owns.clone();
        theirs.dedup();
        let x = area.x + area.width / 2 - 15;
        let pane = Area { x, width: area.x + area.width - x, ..area };
        let row = rows[self.menu.selected.min(rows.len() - 1)];
        let (about, shown) = match row {
            Row::Fighter(her) => {
                card::draw(console, x, pane.y, Portrait::idle(her, clock), collection.stars[her]);
                (CAST[her].about, [&line_up[..], &[]])
            }
            _ => {
                rival(console, pane, terms, progress, &theirs, clock);
                let about = match row {
                    Row::Difficulty => words::SETTINGS[progress.difficulty.setting as usize].1,
                    Row::Gacha => words::ABOUT_STARS,
                    _ => words::ABOUT_LINE_UP,
                };
                (about, [&[], &theirs[..]])
            }
        };
        let text = Area { x: x + 1, y: pane.y + 12, width: pane.width - 1, height: 3 };
        page::paragraphs(console, text, &[(Color::Grey, console.say(about))]);
        if !card::parade(console, [&line_up, &theirs], clock) {
            let strip = Area { y: pane.y + 15, height: sprites::HEIGHT, ..pane };
            sprites::parade(console, strip, shown, clock);
        }
        page::remark(console, Color::Red, self.refusal.map_or("", |why| console.say(why)));
        page::keys(console, words::MUSTER_KEYS);
    }

    pub fn help() -> Help {
        let help = Help::new(words::MUSTER).about(words::ABOUT_LINE_UP).about(words::ABOUT_STARS);
        help.keys([help::CHOOSE, help::SELECT, words::CHANGE, words::TOGGLE, words::TO_GACHA])
    }
}

fn rival(
    console: &mut Console,
    pane: Area,
    terms: &Terms,
    progress: &Progress,
    owns: &[usize],
    clock: u32,
) {
    let tiredness = progress.difficulty.tiredness(terms.chapter);
    let mood = if tiredness > 0 { Mood::Glad } else { Mood::Calm };
    let portrait = Portrait::idle(terms.rival, clock).mood(mood).facing(Side::O);
    portrait.draw_framed(console, pane.x, pane.y, Color::DarkGrey);
    let name = console.fill(words::AGAINST, &[&console.say(person_name(terms.rival))]);
    let calls = console.fill(words::CALLS, &[&names(console.lang, owns)]);
    let mut lines = vec![(sprites::INKS[1], name + "\n"), (Color::White, calls + "\n")];
    if tiredness > 0 {
        lines.push((Color::Green, console.fill(words::IS_TIRED, &[&tiredness])));
    }
    let beside = Area { x: pane.x + 27, y: pane.y + 1, width: pane.width - 27, height: 11 };
    page::paragraphs(console, beside, &lines);
}
