//! The pattern editor.

mod view;

use super::free_match::Free;
use super::widgets::{Question, click};
use super::{Go, IDLE, Page, Save, fresh_seed};
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::screen::Wants;
use crate::common::storage::document::Recovery;
use crate::common::storage::home::Home;
use crate::common::text::key_value::printable;
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::side::twelve::draft::{Draft, Roster};
use crate::side::twelve::opponent::Level;
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::fighter::{AHEAD, Class, DOWN, FORCES, Fighter, Pattern};
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::save::Progress;
use crate::side::twelve::text::editor as words;

const LONGEST_NAME: usize = 24;

/// A cell of one of the two grids.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Spot {
    is_across: bool,
    offset: [i32; 2],
}

enum Mode {
    Drawing,
    Naming(String),
    SettingForce(String),
    Leaving(Question),
    Recovering(Question, Recovery<Roster>),
}

pub struct Editor {
    draft: Draft,
    mode: Mode,
    cursor: Spot,
    /// While the mouse is down on a grid: whether it is marking cells or clearing them.
    stroke: Option<bool>,
    news: Option<(Color, String)>,
}

impl Spot {
    /// Her own cell, which is never in reach.
    const HERSELF: Spot = Spot { is_across: false, offset: [0, 0] };

    fn is_in(self, fighter: &Fighter) -> bool {
        if self.is_across { fighter.across } else { fighter.near }.has(self.offset)
    }

    /// The grids lie one above the other, and the cursor passes between them.
    fn moved(self, right: i32, down: i32) -> Spot {
        let ahead = (self.offset[0] + right).clamp(*AHEAD.start(), *AHEAD.end());
        match self.offset[1] + down {
            row if DOWN.contains(&row) => Spot { offset: [ahead, row], ..self },
            _ => Spot { is_across: !self.is_across, offset: [ahead, -self.offset[1]] },
        }
    }
}

impl Editor {
    pub fn new(draft: Draft, home: &mut Home) -> Editor {
        let ask = |work| {
            Mode::Recovering(Question::new(words::RECOVERY_FOUND, &words::RECOVERY_ANSWERS), work)
        };
        let mode = draft.waiting(home).map_or(Mode::Drawing, ask);
        Editor { draft, mode, cursor: Spot::HERSELF.moved(1, 0), stroke: None, news: None }
    }

    fn change(&mut self, change: impl FnOnce(&mut Fighter)) {
        self.draft.edit(false, |roster| change(roster.fighter_mut()));
    }

    fn mark(&mut self, is_in: bool, joins: bool) -> Result<(), Text> {
        let Spot { is_across, offset } = self.cursor;
        if is_in && self.cursor == Spot::HERSELF {
            return Err(words::HER_OWN_CELL);
        }
        self.draft.edit(joins, |roster| {
            let her = roster.fighter_mut();
            if is_across { &mut her.across } else { &mut her.near }.set(offset, is_in);
        });
        Ok(())
    }

    fn point(&mut self, mouse: Mouse) -> Result<(), Text> {
        let spot = view::spot_under(mouse.x, mouse.y);
        self.cursor = spot.unwrap_or(self.cursor);
        match (mouse.act, spot, self.stroke) {
            (MouseAct::Press, Some(spot), _) => {
                let is_in = !mouse.is_right_button && !spot.is_in(self.draft.roster.fighter());
                let has_changed = is_in != spot.is_in(self.draft.roster.fighter());
                self.mark(is_in, false)?;
                self.stroke = has_changed.then_some(is_in);
            }
            (MouseAct::Drag, Some(_), Some(is_in)) => self.mark(is_in, true)?,
            (MouseAct::Drag, ..) => {}
            (MouseAct::Press, None, _) => {
                let roster = &mut self.draft.roster;
                roster.selected =
                    view::fighter_under(roster, mouse.x, mouse.y).unwrap_or(roster.selected);
            }
            _ => self.stroke = None,
        }
        Ok(())
    }

    /// The keys that change the roster or move about in it.
    fn edit(&mut self, key: Key) -> Result<(), Text> {
        let Roster { selected, ref fighters } = self.draft.roster;
        let (her, count) = (self.draft.roster.fighter().clone(), fighters.len());
        match key {
            Key::Mouse(mouse) => self.point(mouse)?,
            Key::Left => self.cursor = self.cursor.moved(-1, 0),
            Key::Right => self.cursor = self.cursor.moved(1, 0),
            Key::Up => self.cursor = self.cursor.moved(0, -1),
            Key::Down => self.cursor = self.cursor.moved(0, 1),
            Key::Enter | Key::Char(' ') => self.mark(!self.cursor.is_in(&her), false)?,
            Key::Tab | Key::PageDown => self.draft.roster.selected = (selected + 1) % count,
            Key::BackTab | Key::PageUp => {
                self.draft.roster.selected = (selected + count - 1) % count
            }
            Key::Home => self.draft.roster.selected = 0,
            Key::End => self.draft.roster.selected = count - 1,
            Key::Char('n') => self.mode = Mode::Naming(her.name),
            Key::Char('f') => self.mode = Mode::SettingForce(String::new()),
            Key::Char('c') => self
                .change(|her| her.class = Class::ALL[(her.class as usize + 1) % Class::ALL.len()]),
            Key::Char('s') => self.change(|her| her.single = !her.single),
            Key::Char('+' | '=') => {
                self.change(|her| her.force = (her.force + 1).min(*FORCES.end()))
            }
            Key::Char('-') => self.change(|her| her.force = (her.force - 1).max(*FORCES.start())),
            Key::Char('a') => {
                let (near, across) = (Pattern::default(), Pattern::default());
                let blank = Fighter { name: "Fighter".into(), near, across, single: false, ..her };
                self.draft.edit(false, |roster| roster.add(blank));
                self.mode = Mode::Naming(String::new());
            }
            Key::Char('d') => self.draft.edit(false, |roster| roster.add(her)),
            Key::Char('x') | Key::Delete if count == 1 => return Err(words::LAST_FIGHTER),
            Key::Char('x') | Key::Delete => self.draft.edit(false, Roster::remove),
            Key::Char('u') => self.draft.undo().then_some(()).ok_or(words::NOTHING_TO_UNDO)?,
            Key::Char('y') | Key::Control('y') => {
                self.draft.redo().then_some(()).ok_or(words::NOTHING_TO_REDO)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes what has been typed. An empty line leaves things as they were.
    fn accept(&mut self) -> Result<(), Text> {
        match &self.mode {
            Mode::Naming(line) | Mode::SettingForce(line) if printable(line).is_empty() => {}
            Mode::Naming(line) => {
                let name = printable(line);
                if name != self.draft.roster.fighter().name && self.draft.roster.has(&name) {
                    return Err(words::NAME_TAKEN);
                }
                self.change(|her| her.name = name);
            }
            Mode::SettingForce(line) => {
                let force = line.trim().parse().ok().filter(|force| FORCES.contains(force));
                let force = force.ok_or(words::BAD_FORCE)?;
                self.change(|her| her.force = force);
            }
            Mode::Drawing | Mode::Leaving(_) | Mode::Recovering(..) => {}
        }
        self.mode = Mode::Drawing;
        Ok(())
    }

    fn save(&mut self, host: &mut Host, save: &mut Save) -> bool {
        let said = self.draft.save(host);
        let is_saved = said.is_ok();
        if let Some(path) = self.draft.file.path.to_str().filter(|_| is_saved) {
            save.change(&mut host.home, |progress| progress.roster = Some(path.into()));
        }
        self.news = Some(said.map_or_else(|why| (Color::Red, why), |said| (Color::Green, said)));
        is_saved
    }

    /// She starts in the hand, and half of the player's draws are her.
    fn try_her(&self, host: &mut Host) -> Go {
        let roster = &self.draft.roster;
        let everyone: Vec<usize> = (0..roster.fighters.len()).collect();
        let with_her = everyone.iter().flat_map(|&other| [other, roster.selected]).collect();
        let duel = Duel::new(fresh_seed(host), TURNS);
        let mut table = Table::deal(duel, roster.to_vec().into(), [with_her, everyone]);
        table.hands[0][0] = roster.selected;
        Go::Open(Box::new(Free::new(table, Some(Level::Normal), false)))
    }

    fn answer(&mut self, answer: Text, host: &mut Host, save: &mut Save) -> Go {
        match (std::mem::replace(&mut self.mode, Mode::Drawing), answer) {
            (Mode::Recovering(_, work), words::RECOVER) => self.draft.recover(work),
            (Mode::Recovering(_, work), words::DISCARD) => work.discard(),
            (_, words::SAVE_AND_LEAVE) if self.save(host, save) => return Go::Back,
            (_, words::DISCARD_AND_LEAVE) => {
                self.draft.file.autosave(host, None);
                return Go::Back;
            }
            _ => {}
        }
        Go::Stay
    }
}

impl Page for Editor {
    fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Go {
        let button = click(key).and_then(|(x, y)| view::button_under(x, y));
        if !matches!(key, Key::Mouse(Mouse { act: MouseAct::Hover | MouseAct::Release, .. })) {
            self.news = None;
        }
        let mut done = Ok(());
        match (&mut self.mode, button.unwrap_or(key.struck())) {
            (Mode::Leaving(question) | Mode::Recovering(question, _), _) => {
                return question
                    .answer(key)
                    .map_or(Go::Stay, |answer| self.answer(answer, host, save));
            }
            (Mode::Drawing, Key::Esc) if self.draft.is_unsaved() => {
                self.mode = Mode::Leaving(Question::new(words::UNSAVED, &words::LEAVING_ANSWERS));
            }
            (Mode::Drawing, Key::Esc) => {
                self.autosave(host);
                return Go::Back;
            }
            (Mode::Drawing, Key::Char('t')) => {
                self.autosave(host);
                return self.try_her(host);
            }
            (Mode::Drawing, Key::Char('w') | Key::Control('s')) => _ = self.save(host, save),
            (Mode::Drawing, key) => done = self.edit(key),
            (_, Key::Esc) => self.mode = Mode::Drawing,
            _ if key == Key::Enter || click(key).is_some() => done = self.accept(),
            (Mode::Naming(line), _) => key.type_into(line, LONGEST_NAME),
            (Mode::SettingForce(line), key) => key.type_into(line, 3),
        }
        if let Err(why) = done {
            self.news = Some((Color::Red, host.lang().say(why).into()));
        }
        Go::Stay
    }

    fn tick(&mut self, host: &mut Host, _: &mut Save) {
        self.draft.tick(host);
    }

    fn draw(&self, console: &mut Console, _: &Progress, clock: u32) {
        view::draw(self, console, clock);
    }

    fn wants(&self) -> Wants {
        IDLE.text_if(matches!(self.mode, Mode::Naming(_) | Mode::SettingForce(_)))
    }

    fn help(&self) -> Help {
        Help::new(words::EDITOR).about(words::ABOUT).keys(words::KEYS)
    }

    fn unsaved_text(&self) -> Option<String> {
        self.draft.file.last_resort.clone()
    }

    fn autosave(&mut self, host: &mut Host) {
        self.draft.autosave(host);
    }
}
