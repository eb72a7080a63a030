//! Making a hero: a name and a class.

use super::sprite::{self, TALLEST};
use super::{Onward, papers};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c, speak_c};
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::laboratory::journey::{Journey, LONGEST_NAME};
use crate::side::laboratory::rules::catalog::Class;
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::{FIGHTS, Mode};
use crate::side::laboratory::saves::Saved;
use crate::side::laboratory::text;

pub struct Setup {
    mode: Mode,
    seed: u64,
    name: String,
    class: Menu,
    /// Asks before a new run takes the saved one's place.
    question: Option<Menu>,
}

impl Setup {
    pub fn new(mode: Mode, seed: u64) -> Setup {
        Setup { mode, seed, name: String::new(), class: Menu::default(), question: None }
    }

    /// The same hero, before the same monsters and shops.
    pub fn again(journey: Journey) -> Setup {
        let class = Menu { selected: journey.run.hero.class as usize };
        Setup { name: journey.name, class, ..Setup::new(journey.run.mode, journey.seed) }
    }

    pub fn is_typing(&self) -> bool {
        self.question.is_none()
    }

    pub fn key(&mut self, key: Key, saved: &Saved, lang: Lang) -> Onward {
        if key.struck() == CHEAT && (self.name.is_empty() || !self.is_typing()) {
            // It skips the question, so it must not be allowed to replace the saved run.
            return self.begin(lang, saved.honest.is_some());
        }
        if let Some(question) = &mut self.question {
            match question.steer(key, 2) {
                Some(1) => return self.begin(lang, false),
                Some(_) => return Onward::Front,
                None => self.question.take_if(|_| key == Key::Esc),
            };
            return Onward::Stay;
        }
        match key {
            Key::Esc => return Onward::Front,
            Key::Enter if saved.honest.is_some() => self.question = Some(Menu::default()),
            Key::Enter => return self.begin(lang, false),
            Key::Up | Key::Down => _ = self.class.steer(key, Class::ALL.len()),
            _ => key.type_into(&mut self.name, LONGEST_NAME),
        }
        Onward::Stay
    }

    fn begin(&self, lang: Lang, is_cheated: bool) -> Onward {
        let name = Some(self.name.trim()).filter(|name| !name.is_empty());
        let name = name.unwrap_or(lang.say(text::DEFAULT_NAME)).into();
        let mut journey = Journey::new(name, self.mode, Class::ALL[self.class.selected], self.seed);
        journey.is_cheated = is_cheated;
        Onward::Play(Box::new(journey))
    }

    pub fn draw(&self, console: &mut Console, saved: &Saved) {
        let (body, lang, chosen) =
            (page::body(console), console.lang, Class::ALL[self.class.selected]);
        let x = body.x + 2;
        page::heading(console, text::NAME, &[text::mode(self.mode)], 0);
        gotoxy_c(console, x, body.y + 1, Color::White, lang.say(text::WHO));
        gotoxy_c(console, x, body.y + 3, Color::Cyan, lang.say(text::HERO_NAME));
        gotoxy_c(console, x + 7, body.y + 3, Color::Yellow, &format!("{}_", self.name));
        if self.name.is_empty() {
            console.print_c(Color::DarkGrey, &format!(" ({})", lang.say(text::DEFAULT_NAME)));
        }
        gotoxy_c(console, x, body.y + 5, Color::Cyan, lang.say(text::CLASS));
        for (class, y) in Class::ALL.into_iter().zip(body.y + 5..) {
            let color = self.class.mark(console, Area::row(x + 7, y, 24), class as usize);
            gotoxy_c(console, x + 9, y, color, lang.say(class.calling().name));
            let record = match saved.record(self.mode, class) {
                Some(record) if record.escapes > 0 => {
                    lang.fill(text::ESCAPES, &[&record.escapes, &record.runs])
                }
                Some(record) => lang.fill(text::FURTHEST, &[&record.furthest, &(FIGHTS + 1)]),
                None => String::new(),
            };
            gotoxy_c(console, x + 19, y, Color::Green, &record);
        }
        // An input method composes Hangul at the cursor.
        console.focus = Some((x + 7 + console.glyphs.width(&self.name), body.y + 3));
        let portrait =
            Area { x: body.x + body.width - 26, y: body.y + 1, width: 26, height: TALLEST };
        sprite::hero("hero", chosen, if body.width < 70 { 5 } else { 0 }).draw(console, portrait);

        let skill = papers::skill_in_words(lang, &Hero::new(chosen), self.mode);
        let about = format!("{}\n{}", lang.say(chosen.calling().about), skill.unwrap_or_default());
        let area = Area { x, y: body.y + 11, width: body.width - 4, height: 4 };
        speak_c(console, area, Color::Grey, &about, usize::MAX);
        page::keys(console, text::SETUP_KEYS);
        if let (Some(question), Some(journey)) = (self.question, &saved.honest) {
            let answers = [text::KEEP_IT, text::START_AGAIN].map(|answer| lang.say(answer));
            question.ask(
                console,
                console.page(),
                &lang.fill(text::REPLACE, &[&journey.name]),
                &answers,
            );
        }
    }
}
