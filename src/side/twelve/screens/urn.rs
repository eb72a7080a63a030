//! The gacha: the odds, and a ticket's ceremony.

use super::collection::{frame_color, name_and_stars};
use super::pictures::{self, Portrait};
use super::widgets::{area, is_onward, paragraphs, put, put_before, put_centered};
use super::{Go, IDLE, MOVING, Page, Save, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::Wants;
use crate::common::ui::help::{self, Help};
use crate::common::ui::page;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::collection::Collection;
use crate::side::twelve::save::Progress;
use crate::side::twelve::text::menus as words;

const STAGE: Area = area(30, 2, 48, 12);
/// The ticks of the ceremony at which the urn stops shaking, she has formed from its smoke, and
/// she has shown her attack.
const OPENED: u32 = 40;
const FORMED: u32 = 80;
const DONE: u32 = 110;

#[derive(Default)]
pub struct Urn {
    drawn: Option<Drawn>,
}

struct Drawn {
    her: usize,
    age: u32,
    /// The list goes on showing this until she has formed.
    before: Collection,
}

fn odds(console: &mut Console, collection: &Collection, lit: Option<usize>) {
    let urn = collection.urn();
    put_before(console, 28, 2, Color::DarkGrey, console.say(words::ODDS));
    for ((her, stars), y) in collection.stars.into_iter().enumerate().zip(3..) {
        let (color, chance) = match urn.contains(&her) {
            true => (Color::Grey, format!("{:.1}%", 100.0 / urn.len() as f32)),
            false => (Color::DarkGrey, "-".into()),
        };
        put(console, 1, y, Color::Yellow, if lit == Some(her) { "▶" } else { "" });
        name_and_stars(
            console,
            y,
            if lit == Some(her) { Color::Yellow } else { color },
            her,
            stars,
        );
        put_before(console, 28, y, color, &chance);
    }
}

impl Page for Urn {
    fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Go {
        match &mut self.drawn {
            _ if key == Key::Esc => return Go::Back,
            _ if !is_onward(key) => {}
            Some(drawn) if drawn.age < FORMED => drawn.age = FORMED - 1,
            _ => {
                let (before, mut her) = (save.collection.clone(), None);
                save.change(&mut host.home, |progress| {
                    her = progress.collection.draw(&mut host.dice)
                });
                self.drawn = her.map(|her| Drawn { her, age: 0, before });
                host.sounds.play(if her.is_some() { sounds::RATTLE } else { sounds::REFUSAL });
            }
        }
        Go::Stay
    }

    fn tick(&mut self, host: &mut Host, _: &mut Save) {
        let Some(drawn) = self.drawn.as_mut().filter(|drawn| drawn.age < DONE) else { return };
        drawn.age += 1;
        match drawn.age {
            OPENED => host.sounds.play(sounds::SMOKE),
            FORMED => host.sounds.play(sounds::VICTORY),
            _ => {}
        }
    }

    fn draw(&self, console: &mut Console, progress: &Progress, clock: u32) {
        let collection = &progress.collection;
        page::heading(console, words::URN, &[], 0);
        put_before(
            console,
            78,
            0,
            Color::Yellow,
            &console.fill(words::TICKETS, &[&collection.tickets]),
        );
        page::keys(console, words::URN_KEYS);
        let (x, y) = (STAGE.x + 11, STAGE.y);
        let news = match &self.drawn {
            None => {
                odds(console, collection, None);
                pictures::place(console, STAGE, "urn");
                words::DUPLICATES
            }
            Some(Drawn { her, age: age @ ..FORMED, before }) => {
                let urn = before.urn();
                odds(console, before, urn.get(*age as usize / 2 % urn.len().max(1)).copied());
                if *age < OPENED {
                    return pictures::place(
                        console,
                        Area { x: STAGE.x + *age as i32 / 2 % 3 - 1, ..STAGE },
                        "urn",
                    );
                }
                let smoke = 100 * (FORMED - age) / (FORMED - OPENED);
                return Portrait { smoke, ..Portrait::idle(*her, 0) }.draw(console, x + 1, y + 1);
            }
            &Some(Drawn { her, age, .. }) => {
                let stars = collection.stars[her];
                odds(console, collection, Some(her));
                let age = if age < DONE { age - FORMED } else { clock.max(DONE) };
                Portrait::attacking(her, age).draw_framed(console, x, y, frame_color(stars));
                let news = [words::NEW_FIGHTER, words::SECOND_STAR, words::THIRD_STAR];
                let news = news[usize::from(stars.max(1)) - 1];
                let news = console.fill(news, &[&console.say(CAST[her].name)]);
                put_centered(console, STAGE, 14, Color::Yellow, &news);
                if stars == 2 { CAST[her].secret } else { CAST[her].about }
            }
        };
        paragraphs(console, area(STAGE.x + 2, 16, 46, 5), &[(Color::White, console.say(news))]);
        let (color, remark) = match collection.tickets {
            _ if collection.urn().is_empty() => (Color::Yellow, words::URN_EMPTY),
            0 => (Color::Grey, words::NO_TICKETS),
            _ if collection.is_next_new() => (Color::Green, words::NEXT_IS_NEW),
            _ => return,
        };
        page::remark(console, color, console.say(remark));
    }

    fn wants(&self) -> Wants {
        if self.drawn.as_ref().is_some_and(|drawn| drawn.age < DONE) { MOVING } else { IDLE }
    }

    fn help(&self) -> Help {
        Help::new(words::URN)
            .about(words::ABOUT_URN)
            .about(words::DUPLICATES)
            .keys([words::DRAW, help::BACK])
    }
}
