use std::path::Path;

use super::matches::played;
use super::{saved, start};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::text::lang::Lang;
use crate::common::ui::help::Help;
use crate::side::twelve::opponent::Style;
use crate::side::twelve::rivals::Setting;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::duel::TURNS;
use crate::side::twelve::screens::open_save;
use crate::side::twelve::screens::story_match::{Request, StoryMatch, Terms};
use crate::side::twelve::transcript::Transcript;
use crate::workbench::rig::Rig;

/// The first chapter's match with no story round it, again and again.
struct Alone(StoryMatch);

impl Screen for Alone {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        if let Request::Go(next) = self.0.key(key, host) { next } else { Next::Stay }
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.0.tick(host);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        self.0.draw(console);
    }

    fn wants(&self) -> Wants {
        self.0.wants()
    }

    fn help(&self, _: &Settings) -> Help {
        self.0.help()
    }

    fn autosave(&mut self, _: &mut Host) {}
}

fn alone(home: &Path, begun: Option<Transcript>) -> Rig {
    let terms =
        Terms { chapter: 0, rival: 1, style: Style::default(), absent: vec![], is_kept: true };
    Rig::guest(home, Lang::English, move |host| {
        Box::new(Alone(StoryMatch::new(terms, &open_save(host), begun.as_ref())))
    })
}

#[test]
fn the_hand_comes_from_the_line_up_and_stars_add_force() {
    let (_, home) = start(|progress| {
        progress.collection.stars.iter_mut().for_each(|stars| *stars *= 3);
        progress.collection.stars[15] = 1;
    });
    let mut rig = alone(home.path(), None);
    rig.see("7 in the line-up")
        .choose("Camilla")
        .see("[ ] Camilla")
        .choose("Roselia")
        .see("needs six");
    rig.see("Force 14; 18 in the story").choose("Begin").wait_for("Your move");
    for slot in ["1", "2", "3", "4"] {
        let screen = rig.keys(slot).text();
        let force = screen.lines().find_map(|row| row.split_once("Force ")).unwrap().1;
        assert!(force.contains('+'), "{screen}");
    }
    assert_eq!(saved(&home).collection.line_up(&[]), [0, 3, 4, 7, 8, 12]);
}

#[test]
fn a_rival_is_tired_after_a_failure_unless_the_story_is_hard() {
    let (_, home) = start(|_| ());
    let mut matches = (0..).map(|seed| played(seed, 2 * TURNS));
    let lost = matches.find(|table| table.duel.field.points(Side::O) == 2);
    let mut rig = alone(home.path(), lost.as_ref().map(Transcript::of));
    rig.see("YOU LOSE").keys("⏎").see("-12%").keys("↓→").see("< Hard >").see_no("-12%");
    assert_eq!(saved(&home).difficulty.setting, Setting::Hard);
}

#[test]
fn a_double_press_spends_one_ticket() {
    let (mut rig, home) = start(|progress| progress.collection.tickets = 3);
    rig.choose("Gacha").mash(Key::Enter);
    assert_eq!(saved(&home).collection.tickets, 3);
    rig.keys("⏎");
    (0..20).for_each(|_| _ = rig.ticks(4).mash(Key::Enter));
    assert_eq!(saved(&home).collection.tickets, 2);
}
