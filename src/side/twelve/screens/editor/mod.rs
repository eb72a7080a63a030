//! The pattern editor.

mod saving;
mod view;

use super::free_match::Free;
use super::{IDLE, Save};
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Pointing, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::storage::document::Recovery;
use crate::common::text::key_value::printable;
use crate::common::text::lang::Text;
use crate::common::text::{encoding, fault_words};
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::common::ui::text_field::TextField;
use crate::side::twelve::cast::{self, SIXTEEN};
use crate::side::twelve::draft::{Draft, Roster};
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::fighter::{AHEAD, Class, DOWN, FORCES, Fighter, Pattern};
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::text::editor as words;
use saving::Answer;

const LONGEST_NAME: usize = 24;

/// A cell of one of the two grids.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Spot {
    is_across: bool,
    offset: [i32; 2],
}

enum Mode {
    Drawing,
    Naming(TextField),
    SettingForce(TextField),
    Asking(Dialog<Answer>),
    /// Whether to.
    Recovering(Dialog<bool>, Recovery<Roster>),
}

pub struct Editor {
    draft: Draft,
    save: Save,
    mode: Mode,
    cursor: Spot,
    /// While the mouse is down on a grid: whether it is marking cells or clearing them.
    stroke: Option<bool>,
    news: Option<(Color, String)>,
    clock: u32,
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
    pub fn new(draft: Draft, save: &Save, host: &mut Host) -> Editor {
        let lang = host.lang();
        let answers = [(words::RECOVER, true), (words::DISCARD, false)];
        let ask =
            |work| Mode::Recovering(Dialog::new(lang.say(words::RECOVERY_FOUND), answers), work);
        let mode = draft.waiting(&mut host.home).map_or(Mode::Drawing, ask);
        let misread = draft.file.on_disk().and_then(encoding::warning);
        let news = misread.map(|warning| fault_words::fault(lang, &warning.fault));
        let news = news.or(draft.is_new.then(|| lang.say(words::NEW_FILE).into()));
        let news = news.map(|news| (Color::Yellow, news));
        let (save, cursor) = (save.clone(), Spot::HERSELF.moved(1, 0));
        Editor { draft, save, mode, cursor, stroke: None, news, clock: 0 }
    }

    fn turn_look(&mut self, steps: usize) {
        self.change(|her| {
            her.look = Some(cast::id((cast::likeness(her) + steps) % SIXTEEN).into())
        });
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

    fn point(&mut self, mouse: Mouse, layout: view::Layout) -> Result<(), Text> {
        let spot = layout.spot_under(mouse.x, mouse.y);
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
                    layout.fighter_under(roster, mouse.x, mouse.y).unwrap_or(roster.selected);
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
            Key::Char('n') => self.mode = Mode::Naming(TextField::new(her.name, LONGEST_NAME)),
            Key::Char('f') => self.mode = Mode::SettingForce(TextField::new("", 3)),
            Key::Char('l') => self.turn_look(1),
            Key::Char('k') => self.turn_look(SIXTEEN - 1),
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
                self.mode = Mode::Naming(TextField::new("", LONGEST_NAME));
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
            Mode::Naming(line) | Mode::SettingForce(line) if printable(line.text()).is_empty() => {}
            Mode::Naming(line) => {
                let name = printable(line.text());
                if name != self.draft.roster.fighter().name && self.draft.roster.has(&name) {
                    return Err(words::NAME_TAKEN);
                }
                self.change(|her| her.name = name);
            }
            Mode::SettingForce(line) => {
                let force = line.text().trim().parse().ok().filter(|force| FORCES.contains(force));
                let force = force.ok_or(words::BAD_FORCE)?;
                self.change(|her| her.force = force);
            }
            Mode::Drawing | Mode::Asking(_) | Mode::Recovering(..) => {}
        }
        self.mode = Mode::Drawing;
        Ok(())
    }

    /// She starts in the hand, and half of the player's draws are her.
    fn try_her(&self, host: &mut Host) -> Next {
        let roster = &self.draft.roster;
        let everyone: Vec<usize> = (0..roster.fighters.len()).collect();
        let with_her = everyone.iter().flat_map(|&other| [other, roster.selected]).collect();
        let duel = Duel::new(host.dice.roll(), TURNS);
        let mut table = Table::deal(duel, roster.to_vec().into(), [with_her, everyone]);
        table.hands[0][0] = roster.selected;
        Next::open(Free::trial(table, &self.save))
    }
}

impl Screen for Editor {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        if !matches!(key, Key::Mouse(Mouse { act: MouseAct::Hover | MouseAct::Release, .. })) {
            self.news = None;
        }
        let mut done = Ok(());
        match (&mut self.mode, key.struck()) {
            (Mode::Asking(dialog), _) => {
                return dialog.key(key).map_or(Next::Stay, |answer| self.answer(answer, host));
            }
            (Mode::Recovering(dialog, _), _) => {
                dialog.key(key).into_iter().for_each(|is_wanted| self.recover(is_wanted));
            }
            (Mode::Drawing, Key::Esc) => return self.leave(host),
            (Mode::Drawing, Key::Char('t')) => {
                self.autosave(host);
                return self.try_her(host);
            }
            (Mode::Drawing, Key::Char('w') | Key::Control('s')) => return self.save(false, host),
            (Mode::Drawing, Key::Mouse(mouse)) => {
                done = self.point(mouse, view::Layout::of(host.window))
            }
            (Mode::Drawing, key) => done = self.edit(key),
            (_, Key::Esc) => self.mode = Mode::Drawing,
            (_, Key::Enter | Key::Mouse(Mouse { act: MouseAct::Press, .. })) => {
                done = self.accept()
            }
            (Mode::Naming(field), _) => _ = field.key(key),
            (Mode::SettingForce(field), key) => _ = field.key(key),
        }
        if let Err(why) = done {
            self.news = Some((Color::Red, host.lang().say(why).into()));
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        self.draft.tick(host);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        view::draw(self, console);
    }

    fn wants(&self) -> Wants {
        Wants { mouse: Pointing::Hover, ..IDLE }
            .text_if(matches!(self.mode, Mode::Naming(_) | Mode::SettingForce(_)))
            .deciding_if(matches!(self.mode, Mode::Asking(_) | Mode::Recovering(..)))
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(words::EDITOR).about(words::ABOUT).keys(words::KEYS)
    }

    fn unsaved_text(&self) -> Option<String> {
        self.draft.file.last_resort.clone()
    }

    fn autosave(&mut self, host: &mut Host) {
        self.draft.autosave(host);
    }
}
