//! The first screen.

use super::art::PICTURES;
use super::play::Play;
use super::{PAGE, sounds, view};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::storage::save_file::SaveFile;
use crate::common::text::lang::Text;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::common::ui::letters::block_letters;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::saves::Progress;
use crate::side::hyeseo::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    New,
    /// A new game, once it is agreed that the saved one may go.
    StartOver,
    Begin {
        is_gentle: bool,
    },
    Stay,
    Leave,
}

pub struct Title {
    save: SaveFile<Progress>,
    menu: Menu,
    /// With the choice that brought it up.
    question: Option<(Choice, Dialog<Choice>)>,
}

impl Title {
    pub fn open(host: &mut Host) -> Title {
        Title::with(SaveFile::open(&mut host.home), host)
    }

    /// On coming back to it. The story is still in this save if the disk would not take it.
    pub(super) fn with(mut save: SaveFile<Progress>, host: &mut Host) -> Title {
        save.refresh(&mut host.home);
        host.sounds.play(sounds::TUNE);
        Title { save, menu: Menu::default(), question: None }
    }

    fn choices(&self) -> &'static [(Text, Choice)] {
        const ALL: [(Text, Choice); 3] = [
            (text::CONTINUE, Choice::Continue),
            (text::NEW_GAME, Choice::New),
            (text::LEAVE, Choice::Leave),
        ];
        &ALL[usize::from(self.save.game.is_none())..]
    }

    fn begin(&self, is_gentle: bool, is_cheated: bool, host: &mut Host) -> Next {
        let (game, events) = Game::new(host.dice.roll());
        let game = Game { is_gentle, is_cheated, ..game };
        Next::replace(Play::new(game, &events, self.save.clone(), host))
    }
}

impl Screen for Title {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let choices = self.choices();
        let choice = match (&mut self.question, key.struck()) {
            (_, CHEAT) => return self.begin(false, true, host),
            (Some((_, question)), key) => question.key(key),
            (None, Key::Esc) => Some(Choice::Leave),
            (None, key) => self.menu.pick(key, choices).map(|&(_, choice)| choice),
        };
        let Some(choice) = choice else { return Next::Stay };
        let lang = host.lang();
        let question = match (choice, &self.save.game) {
            (Choice::Continue, Some(game)) => {
                return Next::replace(Play::resume(game.clone(), self.save.clone(), host));
            }
            (Choice::New, Some(_)) => {
                let answers = [(text::NO, Choice::Stay), (text::YES, Choice::StartOver)];
                Some(Dialog::new(lang.say(text::START_OVER), answers))
            }
            (Choice::New | Choice::StartOver, _) => {
                let answers = [(text::USUAL, false), (text::GENTLE, true)];
                let answers =
                    answers.map(|(label, is_gentle)| (label, Choice::Begin { is_gentle }));
                Some(Dialog::new(lang.say(text::HOW_HARD), answers).on_escape(Choice::Stay))
            }
            (Choice::Begin { is_gentle }, _) => return self.begin(is_gentle, false, host),
            (Choice::Leave, _) => {
                host.sounds.hush();
                return Next::Back;
            }
            (Choice::Stay | Choice::Continue, _) => None,
        };
        self.question = question.map(|question| (choice, question));
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let page = console.page();
        // The picture is made for 120 columns, with dark where the words go.
        let picture = PICTURES.picture("title");
        let left = page.x + (page.width - picture.width()) / 2;
        picture.draw_within(
            console,
            console.window(),
            left,
            2 * page.last_row() - picture.height(),
        );
        let letters = Area { y: page.y + 1, ..page };
        block_letters(console, letters, "HYESEO", 1, [Color::Yellow, Color::DarkYellow]);
        console.centered(page, page.y + 7, Color::Grey, console.say(text::MOTTO));
        let x = page.x + 48;
        if let Some(game) = &self.save.game {
            let floor = console.say(game.layout.plan().name);
            gotoxy_c(console, x + 3, page.y + 9, Color::DarkGrey, floor);
        }
        let labels: Vec<_> = self.choices().iter().map(|&(label, _)| console.say(label)).collect();
        self.menu.draw(console, Area { x, y: page.y + 10, width: 28, height: 3 }, &labels);
        gotoxy_c(console, x + 3, page.y + 15, Color::DarkCyan, console.say(text::ENDINGS));
        for ((scene, title), y) in STORY.endings().zip(page.y + 16..) {
            match self.save.endings.has(scene.id) {
                true => gotoxy_c(console, x + 3, y, Color::White, console.say(title)),
                false => gotoxy_c(console, x + 3, y, Color::DarkGrey, "· · ·"),
            }
        }
        page::keys(console, text::TITLE_KEYS);
        if let Some((_, question)) = &self.question {
            question.draw(console, page);
        }
    }

    fn wants(&self) -> Wants {
        let decision = self.question.as_ref().map(|(choice, _)| u32::from(*choice == Choice::New));
        Wants { tune: Some(sounds::TUNE), decision, ..PAGE }
    }

    fn help(&self, _: &Settings) -> Help {
        view::help(self.save.walking)
    }

    fn autosave(&mut self, _: &mut Host) {}
}
