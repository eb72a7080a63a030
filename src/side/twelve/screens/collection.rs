//! The collection: who is owned, and all that is known of each.

use super::pictures::Portrait;
use super::widgets::{area, item, paragraphs, pick, put, put_before};
use super::{Go, IDLE, MOVING, Page, Save, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::Wants;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::collection::MOST_STARS;
use crate::side::twelve::rules::fighter::{AHEAD, DOWN, Fighter};
use crate::side::twelve::save::Progress;
use crate::side::twelve::text::menus as words;
use crate::side::twelve::text::names::{CLASSES, figures};

const ROWS: Area = area(1, 3, 22, SIXTEEN as i32);
const CLIP_TICKS: u32 = 30;

#[derive(Default)]
pub struct Album {
    menu: Menu,
    /// The ticks left of her attack.
    attack: u32,
}

/// A row of the sixteen, here and beside the urn.
pub fn name_and_stars(console: &mut Console, y: i32, color: Color, her: usize, stars: u8) {
    put(console, 4, y, color, console.say(CAST[her].name));
    put(console, 17, y, Color::Yellow, &"*".repeat(stars.into()));
    console.print_c(Color::DarkGrey, &"·".repeat((MOST_STARS - stars).into()));
}

pub fn frame_color(stars: u8) -> Color {
    if stars == MOST_STARS { Color::Yellow } else { Color::DarkGrey }
}

fn patterns(console: &mut Console, fighter: &Fighter) {
    for (pattern, x, label) in
        [(fighter.near, 53, words::NEAR), (fighter.across, 67, words::ACROSS)]
    {
        put(console, x, 8, Color::Grey, console.say(label));
        for (down, ahead) in DOWN.flat_map(|down| AHEAD.map(move |ahead| (down, ahead))) {
            let (color, sign) = match pattern.has([ahead, down]) {
                true => (Color::Green, "#"),
                false if [ahead, down] == [0, 0] && label == words::NEAR => (Color::Cyan, ">"),
                false => (Color::DarkGrey, "·"),
            };
            put(console, x + ahead - AHEAD.start(), 9 + down - DOWN.start(), color, sign);
        }
    }
}

impl Page for Album {
    fn key(&mut self, key: Key, host: &mut Host, _: &mut Save) -> Go {
        if pick(&mut self.menu, key, ROWS).is_some() {
            self.attack = CLIP_TICKS;
            host.sounds.play(sounds::STRIKE);
        }
        if key == Key::Esc { Go::Back } else { Go::Stay }
    }

    fn tick(&mut self, _: &mut Host, _: &mut Save) {
        self.attack = self.attack.saturating_sub(1);
    }

    fn draw(&self, console: &mut Console, progress: &Progress, clock: u32) {
        let collection = &progress.collection;
        page::heading(console, words::COLLECTION, &[], 0);
        put_before(
            console,
            78,
            0,
            Color::White,
            &format!("{}/{SIXTEEN}", collection.owned().len()),
        );
        for (her, stars) in collection.stars.into_iter().enumerate() {
            let (y, color) = item(console, self.menu, ROWS, her);
            name_and_stars(console, y, if stars > 0 { color } else { Color::DarkGrey }, her, stars);
        }

        let her = self.menu.selected;
        let (person, stars) = (&CAST[her], collection.stars[her]);
        let portrait = match self.attack {
            0 => Portrait::idle(her, clock),
            left => Portrait::attacking(her, CLIP_TICKS - left),
        };
        Portrait { is_silhouette: stars == 0, ..portrait }.draw_framed(
            console,
            25,
            2,
            frame_color(stars),
        );
        put(console, 53, 2, Color::Yellow, console.say(person.name));
        console.print_c(
            Color::Grey,
            &format!(" {}", console.say(CLASSES[person.fighter.class as usize])),
        );
        let force = console.fill(words::FORCE, &[&person.fighter.force]);
        let figures = figures(console.lang, person.fighter.class);
        paragraphs(console, area(53, 3, 27, 4), &[(Color::Grey, figures), (Color::White, force)]);
        patterns(console, &person.fighter);

        let more = match stars {
            0 => (Color::DarkGrey, words::NOT_OWNED),
            1 => (Color::DarkGrey, words::HAS_A_SECRET),
            _ => (Color::Magenta, person.secret),
        };
        paragraphs(console, area(26, 15, 52, 3), &[(Color::White, console.say(person.about))]);
        paragraphs(console, area(26, 18, 52, 3), &[(more.0, console.say(more.1))]);
        page::keys(console, words::COLLECTION_KEYS);
    }

    fn wants(&self) -> Wants {
        if self.attack > 0 { MOVING } else { IDLE }
    }

    fn help(&self) -> Help {
        let keys = [help::CHOOSE, words::SEE_ATTACK, help::BACK];
        Help::new(words::COLLECTION)
            .about(words::ABOUT_COLLECTION)
            .about(words::DUPLICATES)
            .keys(keys)
    }
}
