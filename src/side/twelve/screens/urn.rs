//! The gacha: the odds, and a ticket's ceremony.

use super::portraits::{ATTACK_TICKS, Portrait};
use super::{IDLE, MOVING, Save, card, sounds, sprites};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{self, Help};
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, Mood};
use crate::side::twelve::collection::{Collection, starred_force};
use crate::side::twelve::text::menus as words;

/// The ticks of the ceremony at which the urn stops shaking, she has formed from its smoke, and
/// she has shown her attack.
const OPENED: u32 = 40;
const FORMED: u32 = 80;
const DONE: u32 = FORMED + ATTACK_TICKS;

pub struct Urn {
    save: Save,
    drawn: Option<Drawn>,
    draws: u32,
    clock: u32,
}

struct Drawn {
    her: usize,
    age: u32,
    /// The list goes on showing this until she has formed.
    before: Collection,
}

fn odds(console: &mut Console, collection: &Collection, lit: Option<usize>) {
    let (urn, Area { x, y, .. }) = (collection.urn(), card::area(console));
    console.right_aligned(x + 27, y, Color::DarkGrey, console.say(words::ODDS));
    for ((her, stars), y) in collection.stars.into_iter().enumerate().zip(y + 1..) {
        let (color, chance) = match urn.contains(&her) {
            true => (Color::Grey, format!("{:.1}%", 100.0 / urn.len() as f32)),
            false => (Color::DarkGrey, "-".into()),
        };
        let (lit_color, pointer) =
            if lit == Some(her) { (Color::Yellow, "▶") } else { (color, "") };
        gotoxy_c(console, x, y, lit_color, pointer);
        card::name_and_stars(console, x + 3, y, lit_color, her, stars);
        console.right_aligned(x + 27, y, color, &chance);
    }
}

impl Urn {
    pub fn new(save: &Save) -> Urn {
        Urn { save: save.clone(), drawn: None, draws: 0, clock: 0 }
    }

    fn ceremony(&self) -> Option<&Drawn> {
        self.drawn.as_ref().filter(|drawn| drawn.age < FORMED)
    }

    fn spend(&mut self, host: &mut Host) {
        let mut save = self.save.borrow_mut();
        let (before, mut her) = (save.collection.clone(), None);
        save.change(&mut host.home, |progress| her = progress.collection.draw(&mut host.dice));
        self.drawn = her.map(|her| Drawn { her, age: 0, before });
        self.draws += 1;
        host.sounds.play(if her.is_some() { sounds::RATTLE } else { sounds::REFUSAL });
    }

    fn draw_stage(&self, console: &mut Console, stage: Area, collection: &Collection) {
        let (urn, x) = (sprites::ART.picture("urn"), stage.x + stage.width / 2 - 13);
        let about = match &self.drawn {
            None => {
                odds(console, collection, None);
                urn.draw_centered(console, stage);
                words::DUPLICATES
            }
            Some(Drawn { her, age: age @ ..FORMED, before }) => {
                let inside = before.urn();
                odds(console, before, inside.get(*age as usize / 2 % inside.len().max(1)).copied());
                if *age < OPENED {
                    let shaken = Area { x: stage.x + *age as i32 / 2 % 3 - 1, ..stage };
                    return urn.draw_centered(console, shaken);
                }
                let smoke = 100 * (FORMED - age) / (FORMED - OPENED);
                return Portrait { smoke, ..Portrait::idle(*her, 0) }.draw(
                    console,
                    x + 1,
                    stage.y + 1,
                );
            }
            &Some(Drawn { her, age, .. }) => {
                let stars = collection.stars[her];
                odds(console, collection, Some(her));
                let portrait = match age {
                    ..DONE => Portrait::attacking(her, age - FORMED),
                    _ => Portrait::idle(her, self.clock).mood(Mood::Glad),
                };
                portrait.draw_framed(console, x, stage.y, card::frame_color(stars));
                let news = [words::NEW_FIGHTER, words::SECOND_STAR, words::THIRD_STAR];
                let (name, force) = (console.say(CAST[her].name), starred_force(her, stars));
                let news = console.fill(news[usize::from(stars.max(1)) - 1], &[&name, &force]);
                console.centered(stage, stage.y + stage.height, Color::Yellow, &news);
                if stars == 2 { CAST[her].secret } else { CAST[her].about }
            }
        };
        let text = Area { y: stage.y + stage.height + 2, height: 5, ..stage.middle(48, 0) };
        page::paragraphs(console, text, &[(Color::White, console.say(about))]);
    }
}

impl Screen for Urn {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        match (key.struck(), &mut self.drawn) {
            (Key::Esc, _) => return Next::Back,
            (Key::Enter | Key::Char(' '), Some(drawn)) if drawn.age < FORMED => {
                drawn.age = FORMED - 1
            }
            (Key::Enter | Key::Char(' '), _) => self.spend(host),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        if let Some(drawn) = self.drawn.as_mut().filter(|drawn| drawn.age < DONE) {
            drawn.age += 1;
            match drawn.age {
                OPENED => host.sounds.play(sounds::SMOKE),
                FORMED => host.sounds.play(sounds::VICTORY),
                _ => {}
            }
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (collection, area) = (&self.save.borrow().collection, card::area(console));
        let page = page::area(console);
        page::heading(console, words::URN, &[], 0);
        let tickets = console.fill(words::TICKETS, &[&collection.tickets]);
        console.right_aligned(page.x + page.width - 2, page.y, Color::Yellow, &tickets);
        let stage = Area { x: area.x + 29, width: area.width - 29, height: 12, ..area };
        console.hotspot(stage, Key::Enter);
        self.draw_stage(console, stage, collection);
        let shown = self.ceremony().map_or(collection, |drawn| &drawn.before);
        card::parade(console, [&shown.owned(), &[]], self.clock);
        page::keys(console, words::URN_KEYS);
        let (color, remark) = match collection.tickets {
            _ if self.ceremony().is_some() => return,
            _ if collection.urn().is_empty() => (Color::Yellow, words::URN_EMPTY),
            0 => (Color::Grey, words::NO_TICKETS),
            _ if collection.is_next_new() => (Color::Green, words::NEXT_IS_NEW),
            _ => return,
        };
        page::remark(console, color, console.say(remark));
    }

    fn wants(&self) -> Wants {
        let is_moving = self.drawn.as_ref().is_some_and(|drawn| drawn.age < DONE);
        let decision = self.ceremony().is_none().then_some(self.draws);
        Wants { decision, ..if is_moving { MOVING } else { IDLE } }
    }

    fn help(&self, _: &Settings) -> Help {
        let help = Help::new(words::URN).about(words::ABOUT_URN).about(words::DUPLICATES);
        help.keys([words::DRAW, help::BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
