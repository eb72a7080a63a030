//! Watching a replay, or the solver's line.

use std::sync::Arc;

use super::banner::{Message, game_item_board};
use super::board::{Layout, output};
use super::legend::maze_help;
use super::panel::{Panel, player_inform};
use super::place::Place;
use super::scene::Scene;
use super::share::{COPY, RACE, copy};
use super::sounds::hear;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, set_current_cursor_pos};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::listed::Dial;
use crate::common::settings::name::Name;
use crate::common::sound::Sounds;
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::maze::rules::moves::Move;
use crate::maze::rules::player::move_player;
use crate::maze::rules::step::step;
use crate::maze::run::mode::Mode;
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::replay::Replay;
use crate::maze::text::{help, menus, rounds, sharing};

/// How fast it can be watched, in quarters of the speed that it was played at.
const RATES: [(u8, &str); 6] = [(1, "0.25"), (2, "0.5"), (4, "1"), (8, "2"), (16, "4"), (32, "8")];
const LEAP_STEPS: u16 = 50;

pub struct Playback {
    replay: Replay,
    heading: Text,
    last_step: u16,
    scene: Scene,
    /// The next move to play, and how much of it has been waited if it is a wait.
    next_move: usize,
    waited: u32,
    is_paused: bool,
    rate: usize,
    quarter_ticks: u8,
}

impl Playback {
    pub fn new(replay: Replay, heading: Text) -> Playback {
        Playback {
            last_step: replay.moves.play(&replay.stage).steps,
            scene: Scene::new(Arc::clone(&replay.stage)),
            replay,
            heading,
            next_move: 0,
            waited: 0,
            is_paused: false,
            rate: 2,
            quarter_ticks: 0,
        }
    }

    /// Plays the keys that come before the next step, and that step.
    fn advance(&mut self, sounds: &mut Sounds) {
        while let Some(&next) = self.replay.moves.list().get(self.next_move) {
            let Scene { stage, round, .. } = &mut self.scene;
            match next {
                _ if round.is_over() => return,
                Move::Press(action) => {
                    let event = move_player(stage, round, action);
                    self.scene.pressed(action, event);
                    hear(sounds, event);
                }
                Move::Wait(steps) if self.waited < steps => {
                    self.waited += 1;
                    let event = step(stage, round);
                    self.scene.stepped(event);
                    return hear(sounds, event);
                }
                Move::Wait(_) => self.waited = 0,
            }
            self.next_move += 1;
        }
    }

    /// The solver's line is watched in the middle of a run, which a race would bury.
    fn can_race(&self) -> bool {
        self.heading == rounds::REPLAY
    }

    fn keys(&self) -> impl Iterator<Item = (&'static str, Text)> {
        let race = self.can_race().then_some(sharing::RACE_KEY);
        rounds::REPLAY_KEYS.into_iter().chain(race).chain([sharing::COPY_REPLAY_KEY])
    }

    fn seek(&mut self, step: u16) {
        (self.scene, self.next_move, self.waited) =
            (Scene::new(Arc::clone(&self.replay.stage)), 0, 0);
        (0..step.min(self.last_step)).for_each(|_| self.advance(&mut Sounds::default()));
        (self.scene.swing, self.scene.blast) = (0, None);
    }
}

/// The panel's row for a replay's player, if it names one.
pub fn played_by(player: Name) -> Option<(Text, Color, String)> {
    (!player.is_empty()).then(|| (menus::PLAYED_BY, Color::Cyan, player.to_string()))
}

impl Screen<Place> for Playback {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let (key, now) = (key.struck(), self.scene.round.steps);
        self.is_paused |= matches!(key, Key::Left | Key::Right);
        match key {
            Key::Esc => return Next::Back,
            COPY => return copy(&Parcel::Replay(self.replay.clone())),
            RACE if self.can_race() => {
                let stage = Arc::clone(&self.replay.stage);
                return Next::Become(Place::race(Mode::Shared, stage, &self.replay));
            }
            Key::Char(' ' | 'p') | Key::Enter if self.scene.round.is_over() => {
                self.seek(0);
                self.is_paused = false;
            }
            Key::Char(' ' | 'p') | Key::Enter => self.is_paused = !self.is_paused,
            Key::Right => self.advance(&mut host.sounds),
            Key::Left => self.seek(now.saturating_sub(1)),
            Key::Up => self.rate = (self.rate + 1).min(RATES.len() - 1),
            Key::Down => self.rate = self.rate.saturating_sub(1),
            Key::PageUp => self.seek(now.saturating_sub(LEAP_STEPS)),
            Key::PageDown => self.seek(now + LEAP_STEPS),
            Key::Home => self.seek(0),
            Key::End => self.seek(self.last_step),
            Key::Char(digit @ '0'..='9') => {
                let tenths = digit as u32 - '0' as u32;
                self.seek((u32::from(self.last_step) * tenths / 10) as u16);
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.scene.animate();
        if self.is_paused || self.scene.round.is_over() {
            return Next::Stay;
        }
        let step_length = 4 * self.replay.speed.ticks_per_step();
        self.quarter_ticks += RATES[self.rate].0;
        while self.quarter_ticks >= step_length {
            self.quarter_ticks -= step_length;
            self.advance(&mut host.sounds);
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        let Scene { stage, round, .. } = &self.scene;
        let layout = Layout::of_stage(console.window(), stage);
        output(console, layout, &self.scene, settings, &[]);
        let speed = format!("{} × {}", console.say(self.replay.speed.label()), RATES[self.rate].1);
        let panel = Panel {
            heading: console.say(self.heading).into(),
            par: stage.header().par,
            facts: played_by(self.replay.player)
                .into_iter()
                .chain([(rounds::SPEED, Color::White, speed)])
                .collect(),
            is_timed: !stage.is_puzzle(),
            best: None,
            is_live: false,
            keys: self.keys().map(|(key, meaning)| (key.into(), meaning)).collect(),
        };
        player_inform(console, layout, &self.scene, &panel, settings);

        let (color, state) = match self.is_paused {
            _ if round.is_over() => (Color::Green, rounds::REPLAY_ENDED),
            true => (Color::Yellow, rounds::REPLAY_PAUSED),
            false => (Color::Cyan, rounds::REPLAY_PLAYING),
        };
        game_item_board(
            console,
            layout.messages,
            &Message::new(color, console.fill(state, &[&round.steps, &self.last_step]), ""),
        );
        let track = match layout.has_message_lines() {
            true => Area::row(layout.maze.x, layout.whole.last_row(), layout.maze.width),
            false => {
                Area::row(layout.messages.x + 2, layout.messages.y + 4, layout.messages.width - 4)
            }
        };
        set_current_cursor_pos(console, track.x, track.y);
        console.bar(color, round.steps.into(), self.last_step.into(), track.width);
        for (tenth, digit) in (0..10).zip('0'..) {
            let x = track.x + track.width * tenth / 10;
            console.hotspot(Area::row(x, track.y, track.x + track.width - x), Key::Char(digit));
        }
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.scene.is_animating() || !(self.is_paused || self.scene.round.is_over()))
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(self.heading).keys(self.keys()).keys([help::SAVE_COPY])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
