//! What the loop draws of a round in play.

use super::practice::{Hint, Practice};
use super::{Phase, Play};
use crate::common::console::{Area, Color, Console};
use crate::common::settings::keys::Bindings;
use crate::common::settings::{Settings, Speed};
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::maze::controls::Command;
use crate::maze::rules::geometry::Pos;
use crate::maze::run::mode::Mode;
use crate::maze::screens::aid;
use crate::maze::screens::banner::Message;
use crate::maze::screens::legend::{maze_help, round_keys};
use crate::maze::screens::panel::{Panel, hearts};
use crate::maze::screens::race;
use crate::maze::screens::scene::Scene;
use crate::maze::screens::sprites::{self, Sprite};
use crate::maze::screens::tutorial::tutorial;
use crate::maze::text::{board, help, rounds, sharing};

impl Play {
    /// The tutorial's lesson and the cell that it points to.
    fn lesson(&self, lang: Lang, keys: &Bindings) -> Option<(Message, Option<Pos>)> {
        (self.session.mode == Mode::Tutorial).then(|| tutorial(&self.scene, lang, keys))
    }

    /// Hints on the board, placed in the file's orientation.
    pub fn marks(&self, lang: Lang, keys: &Bindings) -> Vec<(Pos, Sprite)> {
        let (Scene { stage, round, .. }, practice) = (&self.scene, self.practice.as_ref());
        let target = match practice.and_then(Practice::hint) {
            Some(&Hint::Press { at, .. }) => Some(at),
            _ => self.lesson(lang, keys).and_then(|(_, target)| target),
        };
        let rival = self.session.rival.as_ref().map(|rival| &rival.moves);
        let ghost = match practice {
            Some(practice) => practice.best.as_ref().filter(|_| practice.shows_ghost),
            None => rival,
        };
        let ghost = ghost.map(|moves| race::ghost(stage, moves, round.steps));
        let marks = [(target, sprites::TARGET), (ghost, sprites::GHOST)];
        marks.into_iter().filter_map(|(at, sprite)| Some((at?, sprite))).collect()
    }

    pub fn messages(&self, lang: Lang, keys: &Bindings) -> Message {
        let mut message =
            self.message(lang, keys, self.lesson(lang, keys).map(|(lesson, _)| lesson));
        if self.scene.has_cues && message.below.is_empty() && !self.scene.round.is_over() {
            let about =
                if self.scene.has_lamps { board::ABOUT_LAMPS } else { board::ABOUT_WARNINGS };
            message.below = lang.say(about).into();
        }
        message
    }

    pub fn help(&self, lang: Lang, settings: &Settings) -> Help {
        if let Phase::Over(_) = self.phase {
            return maze_help(rounds::GAME_OVER).keys([CHOOSE, SELECT, BACK]);
        }
        // The help lists those two itself.
        let own =
            self.panel(lang, settings).keys.into_iter().filter(|(key, _)| key != "M" && key != "?");
        let more = [help::UNDO, help::CHEAT].into_iter().filter(|_| self.practice.is_some());
        maze_help(rounds::ROUND)
            .keys(round_keys(&settings.keys))
            .keys(own)
            .keys(more)
            .keys([sharing::COPY_STAGE_KEY])
    }

    pub fn draw_pause(&self, console: &mut Console, over: Area, speed: Speed) {
        if let Some(menu) = self.pause {
            let mode = &self.session.mode;
            let answers: Vec<_> = aid::in_pause(mode)
                .iter()
                .map(|offer| console.say(offer.name(mode, speed)))
                .collect();
            menu.ask(console, over, console.say(rounds::PAUSED), &answers);
        }
    }

    pub fn panel(&self, lang: Lang, settings: &Settings) -> Panel {
        let session = &self.session;
        let mut facts = vec![match session.mode.has_lives() {
            true => (rounds::LIFE, Color::Red, hearts(session.run.lives)),
            false => (rounds::LIFE, Color::Grey, lang.say(rounds::ENDLESS_LIVES).into()),
        }];
        if session.mode.is_puzzle() {
            facts.clear();
        }
        if session.run.cheated {
            facts.push((rounds::CHEATED, Color::Red, lang.say(rounds::NO_GRADE).into()));
        }
        if let Some(rival) = &session.rival {
            let (color, standing) = rival.standing(lang, self.scene.round.steps);
            facts.push((sharing::GHOST, color, standing));
        }
        if session.mode == Mode::Endless {
            facts.push((rounds::SEED, Color::White, session.seed.to_string()));
        }

        let mut keys = vec![("?".into(), help::HELP)];
        if let Some(practice) = &self.practice {
            let meaning = |command: Command| match command {
                Command::Ghost => ghost_state(practice),
                _ => command.name(),
            };
            let commands = [Command::Rewind, Command::Hint, Command::Ghost, Command::Watch];
            keys.extend(commands.map(|command| (settings.keys.name(command), meaning(command))));
        }
        if session.mode.is_puzzle() {
            keys.extend([("U".into(), rounds::UNDO), ("Bksp".into(), rounds::RESTART)]);
        }
        keys.push(match session.mode {
            Mode::PlayTest => ("Esc".into(), rounds::BACK_TO_EDITOR),
            _ => (format!("Esc {}", settings.keys.name(Command::Pause)), Command::Pause.name()),
        });
        keys.push((
            "M".into(),
            if settings.has_sound() { rounds::SOUND_IS_ON } else { rounds::SOUND_IS_OFF },
        ));
        if self.practice.is_none() {
            keys.push(("0".into(), rounds::SKIP_ROUND));
        }
        // A win has moved the run on already, but the round that was won is still in view.
        let round = if let Phase::Won(win) = &self.phase { win.round } else { session.run.round };
        let is_timed = session.mode != Mode::Tutorial;
        Panel {
            is_timed,
            heading: session.heading_of(round, lang),
            par: self.par(),
            facts,
            is_live: true,
            keys,
        }
    }
}

fn ghost_state(practice: &Practice) -> Text {
    match (&practice.best, practice.shows_ghost) {
        (None, _) => rounds::GHOST_MISSING,
        (_, true) => rounds::GHOST_SHOWN,
        (_, false) => rounds::GHOST_HIDDEN,
    }
}
