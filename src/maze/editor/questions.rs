//! What the editor asks before anything could be lost, and saving.

use super::{Editor, Mode};
use crate::common::console::key::Key;
use crate::common::console::{Area, Console};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next};
use crate::common::storage::document::Recovery;
use crate::common::storage::files;
use crate::common::text::lang::Lang;
use crate::common::ui::dialog::{self, Dialog};
use crate::common::ui::menu::Menu;
use crate::maze::rules::draft::Draft;
use crate::maze::saves::authored::{NotSaved, Target};
use crate::maze::screens::place::Place;
use crate::maze::text::editor;

pub enum Question {
    Leave(Dialog<Leaving>),
    /// The first is on offer, and is shown.
    Recover(Dialog<Recovering>, Vec<Recovery<Draft>>),
    /// The stage is no longer in its file as it was. `None` is to go on editing.
    SaveWhere {
        menu: Menu,
        targets: Vec<Option<Target>>,
        then_leaves: bool,
    },
}

#[derive(Clone, Copy)]
pub enum Leaving {
    No,
    AfterSaving,
    Now,
}

#[derive(Clone, Copy)]
pub enum Recovering {
    Recover,
    Discard,
}

impl Question {
    pub fn leave(is_unsaved: bool, lang: Lang) -> Question {
        let stay = (editor::KEEP_EDITING, Leaving::No);
        let save = (editor::SAVE_AND_LEAVE, Leaving::AfterSaving);
        let discard = (editor::DISCARD_AND_LEAVE, Leaving::Now);
        let leave = (editor::LEAVE, Leaving::Now);
        Question::Leave(match is_unsaved {
            true => Dialog::new(lang.say(editor::LEAVE_UNSAVED), [stay, save, discard]),
            false => Dialog::new(lang.say(editor::LEAVE_SAVED), [stay, leave]),
        })
    }

    /// Esc recovers too: that can be undone, and discarding cannot.
    pub fn recover(waiting: Vec<Recovery<Draft>>, lang: Lang) -> Option<Question> {
        let answers =
            [(editor::RECOVER, Recovering::Recover), (editor::DISCARD, Recovering::Discard)];
        let dialog = Dialog::new(lang.say(editor::RECOVERY_FOUND), answers);
        (!waiting.is_empty()).then_some(Question::Recover(dialog, waiting))
    }

    /// Tells one question from the next, so that each waits for a fresh press.
    pub fn number(&self) -> u32 {
        match self {
            Question::Leave(_) => 0,
            Question::SaveWhere { .. } => 1,
            Question::Recover(_, waiting) => 1 + waiting.len() as u32,
        }
    }
}

fn label(target: &Option<Target>, console: &Console) -> String {
    match target {
        None | Some(Target::WhereItWas) => console.say(editor::KEEP_EDITING).into(),
        Some(Target::EndOfPack) => console.say(editor::ADD_TO_PACK).into(),
        Some(Target::NewFile) => console.say(editor::SAVE_AS_NEW).into(),
        Some(Target::OverTheFile) => console.say(editor::REPLACE_FILE).into(),
        Some(Target::OverStage { index, name }) => {
            console.fill(editor::REPLACE_STAGE, &[&(index + 1), &console.glyphs.cut(name, 18)])
        }
    }
}

impl Editor {
    /// The editor is back to drawing, unless this asks again.
    pub(super) fn answer(&mut self, mut asked: Question, key: Key, host: &mut Host) -> Next<Place> {
        match &mut asked {
            Question::Leave(dialog) => match dialog.key(key) {
                None => {}
                Some(Leaving::No) => return Next::Stay,
                Some(Leaving::AfterSaving) => return self.save(&Target::WhereItWas, true, host),
                Some(Leaving::Now) => {
                    self.file.document.autosave(host, None);
                    return Next::Back;
                }
            },
            Question::Recover(dialog, waiting) => match dialog.key(key) {
                None => {}
                Some(Recovering::Recover) => {
                    let work = self.file.document.recover(waiting.remove(0));
                    self.easel.edit(|draft| *draft = work);
                    self.focus = self.easel.cursor;
                    return Next::Stay;
                }
                Some(Recovering::Discard) => {
                    waiting.remove(0).discard();
                    let next = Question::recover(std::mem::take(waiting), host.lang());
                    self.mode = next.map_or(Mode::Drawing, Mode::Asking);
                    return Next::Stay;
                }
            },
            Question::SaveWhere { .. } if key == Key::Esc => return Next::Stay,
            Question::SaveWhere { menu, targets, then_leaves } => match menu.pick(key, targets) {
                None => {}
                Some(None) => return Next::Stay,
                Some(Some(target)) => return self.save(target, *then_leaves, host),
            },
        }
        self.mode = Mode::Asking(asked);
        Next::Stay
    }

    pub(super) fn save(&mut self, to: &Target, then_leaves: bool, host: &mut Host) -> Next<Place> {
        match self.file.save(host, &self.draft_with_par(), to) {
            Ok(said) if then_leaves => return Next::Back.with(Effect::Toast(said)),
            Ok(said) => (self.saved, self.remark) = (self.easel.draft.clone(), said),
            Err(NotSaved::Failed(why)) => self.remark = why,
            Err(NotSaved::Changed(targets)) => {
                let targets = [None].into_iter().chain(targets.into_iter().map(Some)).collect();
                let menu = Menu::default();
                self.mode = Mode::Asking(Question::SaveWhere { menu, targets, then_leaves });
            }
        }
        Next::Stay
    }

    pub(super) fn draw_question(&self, console: &mut Console, over: Area, asked: &Question) {
        match asked {
            Question::Leave(dialog) => dialog.draw(console, over),
            Question::Recover(dialog, _) => dialog.draw(console, over),
            Question::SaveWhere { menu, targets, .. } => {
                let file = console.glyphs.cut(&files::name(&self.file.document.path), 30);
                let question = console.fill(editor::CHANGED_MEANWHILE, &[&file]);
                let labels = Vec::from_iter(targets.iter().map(|target| label(target, console)));
                dialog::ask(console, over, *menu, &question, &labels);
            }
        }
    }
}
