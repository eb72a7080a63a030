//! Making a hero: a name and a class.

use super::figure::{self, Pose, TALLEST};
use super::front::Front;
use super::game::Game;
use super::play::Play;
use super::{Lab, help, words};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::text_field::TextField;
use crate::side::laboratory::journey::{Journey, LONGEST_NAME};
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::{Class, Depth};
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::{FIGHTS, Mode};
use crate::side::laboratory::text;

pub struct Setup {
    lab: Lab,
    mode: Mode,
    depth: Depth,
    seed: u64,
    name: TextField,
    class: Menu,
    /// Asks before a new run takes the saved one's place.
    question: Option<Dialog<Answer>>,
}

#[derive(Clone, Copy)]
enum Answer {
    KeepIt,
    StartAgain,
    NotYet,
}

impl Setup {
    pub fn new(lab: Lab, mode: Mode, depth: Depth, host: &mut Host) -> Setup {
        // Short enough to read out to a friend.
        let seed = lab.seed.unwrap_or_else(|| host.dice.below(1_000_000) as u64);
        let name = TextField::new("", LONGEST_NAME);
        Setup { lab, mode, depth, seed, name, class: Menu::default(), question: None }
    }

    /// The same hero, before the same monsters and shops.
    pub fn again(lab: Lab, journey: &Journey, host: &mut Host) -> Setup {
        Setup {
            seed: journey.seed,
            name: TextField::new(&journey.name, LONGEST_NAME),
            class: Menu::at(journey.run.hero.class as usize),
            ..Setup::new(lab, journey.run.mode, journey.run.depth, host)
        }
    }

    fn begin(&self, is_cheated: bool, host: &mut Host) -> Next {
        let name = Some(self.name.text().trim()).filter(|name| !name.is_empty());
        let name = name.unwrap_or(host.lang().say(text::DEFAULT_NAME)).into();
        let run = Run::new(self.mode, self.depth, Class::ALL[self.class.selected], self.seed);
        let mut journey = Journey::new(host.dice.roll(), name, self.seed, run);
        journey.is_cheated = is_cheated;
        let mut game = Game::new(self.lab.clone(), journey, host);
        // At once, so that a newer run from another window is asked about before this one is played.
        game.keep(host);
        host.sounds.hush();
        Next::replace(Play::new(game))
    }

    fn record(&self, console: &Console, class: Class) -> String {
        match self.lab.save.record(self.mode, self.depth, class) {
            Some(record) if record.escapes > 0 => {
                console.fill(text::ESCAPES, &[&record.escapes, &record.runs])
            }
            Some(record) => console.fill(text::FURTHEST, &[&record.furthest, &(FIGHTS + 1)]),
            None => String::new(),
        }
    }
}

impl Screen for Setup {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        if key.struck() == CHEAT && (self.name.text().is_empty() || self.question.is_some()) {
            // It skips the question, so it must not be allowed to replace the saved run.
            return self.begin(true, host);
        }
        if let Some(question) = &mut self.question {
            match question.key(key) {
                Some(Answer::StartAgain) => return self.begin(false, host),
                Some(Answer::KeepIt) => return Front::back_to(&self.lab, host),
                Some(Answer::NotYet) => self.question = None,
                None => {}
            }
            return Next::Stay;
        }
        match (key, &self.lab.save.honest) {
            (Key::Esc, _) => return Front::back_to(&self.lab, host),
            (Key::Enter, None) => return self.begin(false, host),
            (Key::Enter, Some(saved)) => {
                let answers =
                    [(text::KEEP_IT, Answer::KeepIt), (text::START_AGAIN, Answer::StartAgain)];
                let question = host.lang().fill(text::REPLACE, &[&saved.name]);
                self.question = Some(Dialog::new(question, answers).on_escape(Answer::NotYet));
            }
            _ if self.name.key(key) => {}
            _ => _ = self.class.pick(key, &Class::ALL),
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (lang, chosen) = (console.lang, Class::ALL[self.class.selected]);
        page::heading_with_names(
            console,
            text::NAME,
            &[words::mode(lang, self.mode, self.depth)],
            0,
        );
        let area = page::body(console).inset(2, 0).middle(74, 16);
        let Area { x, y, .. } = area;
        let portrait = Area { x: x + area.width - 26, width: 26, height: TALLEST, ..area };
        if area.width >= 70 {
            figure::hero(chosen, Pose::Aiming, 0).draw(console, portrait);
        }
        gotoxy_c(console, x, y, Color::White, lang.say(text::WHO));
        gotoxy_c(console, x, y + 4, Color::Cyan, lang.say(text::CLASS));
        for (class, y) in Class::ALL.into_iter().zip(y + 4..) {
            let color = self.class.mark(console, Area::row(x + 7, y, 12), class as usize);
            gotoxy_c(console, x + 9, y, color, lang.say(class.name));
            gotoxy_c(console, x + 19, y, Color::Green, &self.record(console, class));
        }
        gotoxy_c(console, x, y + 2, Color::Cyan, lang.say(text::HERO_NAME));
        self.name.draw(console, x + 7, y + 2, 2 * LONGEST_NAME as i32 + 3, Color::Yellow);
        if self.name.text().is_empty() {
            console.print_c(Color::DarkGrey, &format!(" ({})", lang.say(text::DEFAULT_NAME)));
        }

        let hero = Hero::new(self.mode, chosen);
        let numbers = lang.fill(text::STARTS_WITH, &[&hero.hp, &hero.att, &hero.armor]);
        let about = [
            (Color::White, lang.fill(text::WEAPON, &[&lang.say(chosen.weapon)])),
            (Color::Grey, lang.say(chosen.about).into()),
            (Color::Grey, if self.mode == Mode::Breach { numbers } else { String::new() }),
            (Color::Magenta, words::skill(lang, &hero, self.mode).unwrap_or_default()),
        ];
        let about = Vec::from_iter(about.into_iter().filter(|(_, words)| !words.is_empty()));
        page::paragraphs(console, Area { y: y + 10, height: 6, ..area }, &about);
        page::keys(console, text::SETUP_KEYS);
        if let Some(question) = &self.question {
            question.draw(console, console.window());
        }
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING.text_if(self.question.is_none()).deciding_if(self.question.is_some())
    }

    fn help(&self, _: &Settings) -> Help {
        help::setup()
    }

    fn autosave(&mut self, _: &mut Host) {}
}
