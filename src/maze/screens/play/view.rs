//! Draws a round in play.

use super::Play;
use super::practice::{Hint, Practice};
use crate::common::console::{Color, Console};
use crate::common::lang::Text;
use crate::common::settings::View;
use crate::common::settings::keys::Command;
use crate::maze::screens::banner::game_item_board;
use crate::maze::screens::board::{Layout, output};
use crate::maze::screens::context::Context;
use crate::maze::screens::panel::{Panel, hearts, player_inform};
use crate::maze::screens::session::Mode;
use crate::maze::screens::sprites;
use crate::maze::screens::tutorial::tutorial;
use crate::maze::text::{menus, rounds};

impl Play {
    pub fn draw(&self, console: &mut Console, context: &Context) {
        let (scene, mode) = (&self.scene, &self.session.mode);
        let layout = Layout::of_stage(context.window, &scene.stage);
        let (lesson, mut target) =
            (*mode == Mode::Tutorial).then(|| tutorial(context, scene)).unzip();
        if let Some(&Hint::Press { at, .. }) = self.practice.as_ref().and_then(Practice::hint) {
            target = Some(Some(at));
        }
        let ghost = self
            .practice
            .as_ref()
            .and_then(|practice| practice.ghost(&scene.stage, scene.round.steps));
        let marks = [(target.flatten(), sprites::TARGET), (ghost, sprites::GHOST)];
        let marks: Vec<_> =
            marks.into_iter().filter_map(|(at, sprite)| Some((at?, sprite))).collect();

        let way_to_exit = output(console, context, layout.maze, scene, &marks);
        player_inform(console, context, layout.panel, scene, &self.panel(context));
        let mut message = self.message(context, lesson);
        if let Some(arrows) = way_to_exit.filter(|_| message.below.is_empty()) {
            message.below = context.fill(rounds::EXIT_IS_AWAY, &[&arrows]);
        }
        game_item_board(console, layout.whole, &message);

        if let Some(menu) = self.pause {
            let retry = if mode.has_lives() { rounds::RETRY_FOR_A_LIFE } else { rounds::RETRY };
            let leave = match mode {
                Mode::Picked | Mode::Practice => rounds::TO_STAGES,
                Mode::PlayTest => menus::EDITOR,
                _ => rounds::TO_TITLE,
            };
            let answers = [rounds::RESUME, retry, leave].map(|answer| context.say(answer));
            menu.ask(console, layout.maze, context.say(rounds::PAUSED), &answers);
        }
    }

    fn panel(&self, context: &Context) -> Panel {
        let (session, settings) = (&self.session, &context.store.settings);
        let mut facts = vec![match session.mode.has_lives() {
            true => (rounds::LIFE, Color::Red, hearts(session.run.lives)),
            false => (rounds::LIFE, Color::Grey, context.say(rounds::ENDLESS_LIVES).into()),
        }];
        if session.mode == Mode::Endless {
            facts.push((rounds::SEED, Color::White, session.seed.to_string()));
        }

        let turn_keys =
            format!("{} {}", context.key_name(Command::Left), context.key_name(Command::Right));
        let turn = if settings.view() == View::Fixed {
            rounds::TURN_GRAVITY
        } else {
            rounds::TURN_THE_MAZE
        };
        let mut keys = vec![(turn_keys, turn)];
        if let Some(practice) = &self.practice {
            let meaning = |command: Command| match command {
                Command::Ghost => ghost_state(practice),
                _ => menus::COMMANDS[command as usize],
            };
            let commands = [Command::Rewind, Command::Hint, Command::Ghost, Command::Watch];
            keys.extend(commands.map(|command| (context.key_name(command), meaning(command))));
        }
        keys.push(match session.mode {
            Mode::PlayTest => ("Esc".into(), rounds::BACK_TO_EDITOR),
            _ => (
                format!("Esc {}", context.key_name(Command::Pause)),
                menus::COMMANDS[Command::Pause as usize],
            ),
        });
        keys.push((
            "M".into(),
            if settings.has_sound() { rounds::SOUND_IS_ON } else { rounds::SOUND_IS_OFF },
        ));
        if self.practice.is_none() {
            keys.push(("0".into(), rounds::SKIP_ROUND));
        }
        Panel { heading: session.heading(context), par: self.par(), facts, is_live: true, keys }
    }
}

fn ghost_state(practice: &Practice) -> Text {
    match (&practice.best, practice.shows_ghost) {
        (None, _) => rounds::GHOST_MISSING,
        (_, true) => rounds::GHOST_SHOWN,
        (_, false) => rounds::GHOST_HIDDEN,
    }
}
