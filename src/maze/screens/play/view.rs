//! What the loop draws of a round in play.

use super::practice::Practice;
use super::{Phase, Play};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::settings::keys::Bindings;
use crate::common::settings::{Settings, Speed};
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::dialog;
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::maze::controls::Command;
use crate::maze::rules::geometry::Pos;
use crate::maze::run::hint::Hint;
use crate::maze::run::mode::Mode;
use crate::maze::run::race::{self, Rival};
use crate::maze::screens::banner::Message;
use crate::maze::screens::legend::{maze_help, round_keys};
use crate::maze::screens::offers;
use crate::maze::screens::panel::{Panel, hearts};
use crate::maze::screens::playback::played_by;
use crate::maze::screens::scene::Scene;
use crate::maze::screens::sprites::{self, Sprite};
use crate::maze::screens::tutorial::tutorial;
use crate::maze::text::phrases::seconds;
use crate::maze::text::{help, rounds, sharing};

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

    pub fn messages(&self, lang: Lang, settings: &Settings) -> Message {
        let lesson = self.lesson(lang, &settings.keys).map(|(lesson, _)| lesson);
        self.message(lang, settings, lesson)
    }

    pub fn help(&self, lang: Lang, settings: &Settings) -> Help {
        if let Phase::Over(_) = self.phase {
            return maze_help(rounds::GAME_OVER).keys([CHOOSE, SELECT, BACK]);
        }
        // The help lists those two itself.
        let own =
            self.panel(lang, settings).keys.into_iter().filter(|(key, _)| key != "M" && key != "?");
        let more = self.practice.as_ref().map(|_| help::UNDO);
        maze_help(rounds::ROUND)
            .keys(round_keys(&settings.keys))
            .keys(own)
            .keys(more)
            .keys([sharing::COPY_STAGE_KEY, help::SAVE_COPY])
    }

    pub fn draw_pause(&self, console: &mut Console, over: Area, speed: Speed) {
        if let Some(menu) = self.pause {
            let offers = offers::in_pause(&self.session);
            let answers = offers::names(&offers, &self.session, speed, console.lang);
            dialog::ask(console, over, menu, console.say(rounds::PAUSED), &answers);
        }
    }

    pub fn panel(&self, lang: Lang, settings: &Settings) -> Panel {
        let session = &self.session;
        let mut facts = Vec::new();
        if session.mode.has_lives() {
            facts.push((rounds::LIFE, Color::Red, hearts(session.run.lives)));
        }
        if session.run.cheated && session.mode != Mode::Tutorial {
            facts.push((rounds::CHEATED, Color::Red, lang.say(rounds::NO_GRADE).into()));
        }
        if let Some(rival) = &session.rival {
            let (color, standing) = standing(rival, lang, self.scene.round.steps);
            facts.push((sharing::GHOST, color, standing));
            facts.extend(played_by(rival.player));
        }
        if session.mode == Mode::Endless {
            facts.push((rounds::SEED, Color::White, session.seed.to_string()));
        }

        let mut keys = Vec::new();
        if session.mode.has_splits() {
            keys.push(("0".into(), rounds::SKIP_ROUND));
        }
        if let Some(practice) = &self.practice {
            let meaning = |command: Command| match command {
                Command::Ghost => ghost_state(practice),
                _ => command.name(),
            };
            let commands = [Command::Rewind, Command::Hint, Command::Ghost, Command::Watch];
            keys.extend(commands.map(|command| (settings.keys.name(command), meaning(command))));
        }
        if self.can_start_over() && !settings.keys.is_bound(Key::Backspace) {
            keys.push(("Bksp".into(), rounds::RESTART));
        }
        keys.push(match session.mode {
            Mode::PlayTest => ("Esc".into(), rounds::BACK_TO_EDITOR),
            _ => (format!("Esc {}", settings.keys.name(Command::Pause)), Command::Pause.name()),
        });
        keys.push(("?".into(), help::HELP));
        keys.push((
            "M".into(),
            if settings.has_sound() { rounds::SOUND_IS_ON } else { rounds::SOUND_IS_OFF },
        ));
        Panel {
            is_timed: session.mode != Mode::Tutorial,
            best: self.best,
            heading: session.heading_of(self.round_in_view(), lang),
            par: self.par(),
            facts,
            is_live: true,
            keys,
        }
    }
}

/// The time to beat, and then how long the ghost has been home.
fn standing(rival: &Rival, lang: Lang, steps: u16) -> (Color, String) {
    let time = format!("{} {}", sprites::GHOST.glyph, seconds(lang, rival.steps));
    match steps.saturating_sub(rival.steps) {
        0 => (Color::Cyan, time),
        late => (Color::Red, format!("{time} +{}", seconds(lang, late))),
    }
}

fn ghost_state(practice: &Practice) -> Text {
    match (&practice.best, practice.shows_ghost) {
        (None, _) => rounds::GHOST_MISSING,
        (_, true) => rounds::GHOST_SHOWN,
        (_, false) => rounds::GHOST_HIDDEN,
    }
}
