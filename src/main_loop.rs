//! The one loop: draw, wait for a key or a tick, update, and round again.
//!
//! It runs a round of the maze itself, by the original's names. Every other screen, the editor and
//! the side games included, is one arm.

use std::io;

use crate::app::App;
use crate::app::router::Layer;
use crate::common::console::Console;
use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::Key;
use crate::common::devices::Devices;
use crate::common::host::Host;
use crate::common::screen::Next;
use crate::common::settings::{Settings, Speed};
use crate::common::terminal::input::Input;
use crate::common::ui::notice::{is_too_small, too_small};
use crate::maze::rules::player::move_player;
use crate::maze::rules::round::{Outcome, set_maze};
use crate::maze::rules::run::stage_plus;
use crate::maze::rules::step::step;
use crate::maze::run::flow::{Defeat, Fate, skip_round};
use crate::maze::run::progress::{count_attempt, save_defeat, save_run, save_win};
use crate::maze::saves::Saves;
use crate::maze::screens::banner::game_item_board;
use crate::maze::screens::bedside::side_effect;
use crate::maze::screens::board::{Layout, output};
use crate::maze::screens::defeat::{offer_ways_on, print_game_over, print_time_over};
use crate::maze::screens::panel::player_inform;
use crate::maze::screens::place::Place;
use crate::maze::screens::play::{Order, Phase, Play};
use crate::maze::screens::scene::Scene;
use crate::maze::screens::sounds::hear;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    Quit,
    Interrupted,
}

/// An error means that the terminal is gone or unusable.
pub fn main_loop(app: &mut App) -> io::Result<Farewell> {
    let (mut devices, mut console) = (Devices::open(&app.host.settings)?, Console::new());
    while app.in_view.is_some() {
        app.resize(devices.terminal.window()?);
        console.is_lagging = devices.terminal.is_slow();
        console.has_few_colors = devices.terminal.has_few_colors();
        app.send_copy(|text| devices.terminal.copy(text));
        draw(app, &mut console, devices.measured);
        devices.show(&console, app.wants(), &mut app.host)?;

        let (ticks, inputs) = devices.wait(app.wants())?;
        // Ticks first: they fell due before the key was pressed.
        (0..ticks).for_each(|_| tick(app));
        for input in inputs {
            match input {
                Input::Key(pressed) => key(app, pressed),
                Input::Paste(text) => app.paste(&text),
                Input::Suspend => {
                    app.autosave();
                    devices.terminal.suspend()?;
                    app.fresh_press.other_key();
                    app.interrupt();
                }
                Input::Interrupt => return Ok(Farewell::Interrupted),
            }
        }
    }
    Ok(Farewell::Quit)
}

pub fn draw(app: &mut App, console: &mut Console, measured: Glyphs) {
    let settings = &app.host.settings;
    app.host.start_frame(console, measured);
    match &app.in_view {
        _ if is_too_small(console.window()) => return too_small(console),
        Some(Layer::Round(play)) => draw_round(console, play, settings),
        Some(Layer::Screen(screen)) => screen.draw(console, settings),
        None => {}
    }
    app.draw_over(console);
    app.hotspots.clone_from(&console.hotspots);
}

fn draw_round(console: &mut Console, play: &Play, settings: &Settings) {
    if let Phase::Over(defeat) = play.phase {
        match defeat.fate {
            Fate::GameOver => print_game_over(console, defeat, &play.session),
            Fate::TimeOver => print_time_over(console, defeat, &play.session),
        }
        return offer_ways_on(console, play.after_defeat, &play.session, settings.speed);
    }
    let (scene, lang, keys) = (&play.scene, console.lang, &settings.keys);
    let layout = Layout::of_stage(console.window(), &scene.stage);
    output(console, layout, scene, settings, &play.marks(lang, keys));
    player_inform(console, layout, scene, &play.panel(lang, settings), settings);
    game_item_board(console, layout.messages, &play.messages(lang, settings));
    side_effect(console, layout, scene);
    play.draw_pause(console, layout.maze, settings.speed);
}

pub fn key(app: &mut App, typed: Key) {
    app.keys_meant(typed).into_iter().for_each(|meant| press(app, meant));
}

fn press(app: &mut App, key: Key) {
    if app.takes_key(key) {
        return;
    }
    let next = match &mut app.in_view {
        Some(Layer::Round(play)) => {
            let order = play.key(key, &app.host.settings.keys);
            play_round(play, order, &mut app.router.saves, &mut app.host)
        }
        Some(Layer::Screen(screen)) => screen.key(key, &mut app.host),
        None => Next::Stay,
    };
    app.go(next);
}

pub fn tick(app: &mut App) {
    app.host.held_keys.tick();
    app.fresh_press.tick();
    if app.is_covered() {
        return;
    }
    app.age_notice();
    let next = match &mut app.in_view {
        Some(Layer::Round(play)) => {
            let order = play.tick(app.host.settings.speed);
            play_round(play, order, &mut app.router.saves, &mut app.host)
        }
        Some(Layer::Screen(screen)) => screen.tick(&mut app.host),
        None => Next::Stay,
    };
    app.go(next);
}

fn play_round(play: &mut Play, order: Order, saves: &mut Saves, host: &mut Host) -> Next<Place> {
    if play.starts_attempt() {
        count_attempt(&play.session, saves, &mut host.home);
    }
    let Scene { stage, round, .. } = &mut play.scene;
    match order {
        Order::Press(action) => {
            let event = move_player(stage, round, action);
            hear(&mut host.sounds, event);
            play.pressed(action, event);
        }
        Order::Step => {
            let was_frozen = round.frozen_for > 0;
            let event = step(stage, round);
            hear(&mut host.sounds, event);
            play.stepped(event, was_frozen);
            if play.scene.round.is_over() {
                play.phase = outcome(play, saves, host);
            }
        }
        Order::GiveUp => match outcome(play, saves, host) {
            Phase::Lost(Some(defeat)) => play.phase = Phase::Over(defeat),
            _ => return play_round(play, Order::Retry, saves, host),
        },
        Order::Retry => {
            set_maze(stage, round);
            play.get_ready();
            host.held_keys.start_ignoring();
        }
        Order::Slow => {
            let speed =
                if host.settings.speed == Speed::Slow { Speed::Normal } else { Speed::Slow };
            host.change_settings(|settings| settings.speed = speed);
        }
        Order::Cheat => return skip_round(play.session.clone()).into(),
        Order::Go(next) => return *next,
        Order::Nothing => {}
    }
    Next::Stay
}

/// Settles an attempt that has ended. It is on disk before it is shown.
fn outcome(play: &mut Play, saves: &mut Saves, host: &mut Host) -> Phase {
    host.held_keys.start_ignoring();
    let (par, session, scene) = (play.par(), &mut play.session, &play.scene);
    session.run.count(&scene.stage, &scene.round);
    let fate = match scene.round.outcome {
        Outcome::Cleared => {
            stage_plus(&mut session.run);
            return Phase::Won(save_win(session, scene.replay(), par, saves, host));
        }
        _ if !session.mode.has_lives() => return Phase::Lost(None),
        Outcome::TimeOver => Fate::TimeOver,
        _ => {
            session.run.lose_life();
            if session.run.lives > 0 {
                save_run(session, saves, &mut host.home);
                return Phase::Lost(None);
            }
            Fate::GameOver
        }
    };
    Phase::Lost(Some(Defeat { fate, second_chance: save_defeat(session, saves, &mut host.home) }))
}
