//! The panel on the right of the maze.

use super::board::down_in_file;
use super::scene::Scene;
use super::sprites;
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos};
use crate::common::lang::Text;
use crate::common::settings::keys::Command;
use crate::common::settings::{Settings, View};
use crate::maze::rules::player::FREEZE_STEPS;
use crate::maze::rules::run::LIVES;
use crate::maze::rules::stage::STEPS_PER_SECOND;
use crate::maze::text::phrases::stage_name;
use crate::maze::text::rounds;

const VALUE_COLUMN: i32 = 8;

/// What the panel shows besides the round itself.
pub struct Panel {
    pub heading: String,
    pub par: Option<u32>,
    /// A label and its value, such as the lives.
    pub facts: Vec<(Text, Color, String)>,
    /// Whether bombs and freezes are shown with their keys.
    pub is_live: bool,
    pub keys: Vec<(String, Text)>,
}

pub fn hearts(lives: u8) -> String {
    (0..LIVES).map(|life| if life < lives { "♥" } else { "♡" }).collect::<Vec<_>>().join(" ")
}

/// A box at the top of the panel with two lines in it.
pub fn nameplate(console: &mut Console, area: Area, heading: &str, name: &str) {
    console.frame(Area { height: 4, ..area }, Color::DarkGrey);
    for (y, color, line) in [(1, Color::Cyan, heading), (2, Color::White, name)] {
        gotoxy_c(console, area.x + 2, area.y + y, color, &console.glyphs.cut(line, area.width - 4));
    }
}

/// Starts a row with its label, and leaves the cursor where its value goes.
pub fn label(console: &mut Console, area: Area, y: i32, color: Color, label: &str) {
    gotoxy_c(console, area.x + 1, y, color, label);
    let after_label = console.glyphs.width(label) + 2;
    set_current_cursor_pos(console, area.x + VALUE_COLUMN.max(after_label), y);
}

pub fn player_inform(
    console: &mut Console,
    area: Area,
    scene: &Scene,
    panel: &Panel,
    settings: &Settings,
) {
    let round = &scene.round;
    nameplate(console, area, &panel.heading, stage_name(console.lang, scene.stage.header()));
    let mut y = area.y + 3;
    let mut row = |console: &mut Console, gap: i32, color: Color, name: &str| {
        y += 1 + gap;
        // A row that would run into the message line is drawn off the screen.
        label(console, area, if y <= area.last_row() { y } else { -1 }, color, name);
    };
    let gap = i32::from(area.height >= 22);

    row(console, 0, Color::Grey, console.say(rounds::TIME));
    let steps_left = scene.stage.step_limit() - round.steps;
    let seconds_left = steps_left.div_ceil(STEPS_PER_SECOND);
    let urgency = if seconds_left <= 10 { Color::Red } else { Color::Green };
    console.bar(urgency, steps_left.into(), scene.stage.step_limit().into(), 14);
    console.print_c(Color::White, &format!(" {seconds_left:>4}"));

    row(console, 0, Color::Grey, console.say(rounds::TURNS));
    console.print_c(Color::White, &format!("{:<4} ", round.rotations));
    if let Some(par) = panel.par {
        console.print_c(Color::Grey, &format!("{} {par}", console.say(rounds::PAR)));
    }
    for (name, color, value) in &panel.facts {
        row(console, 0, Color::Grey, console.say(*name));
        console.print_c(*color, value);
    }
    if settings.view == View::Fixed {
        row(console, 0, Color::Grey, console.say(rounds::DOWN));
        console.print_c(Color::Yellow, &sprites::arrow(down_in_file(round)).to_string());
    }

    let stock = [
        (Command::Bomb, Color::Yellow, "δ", round.bombs_held),
        (Command::Freeze, Color::Cyan, "Ø", round.freezes_left),
    ];
    for (command, color, glyph, count) in stock {
        let key = if panel.is_live { settings.keys.name(command) } else { String::new() };
        row(console, if command == Command::Bomb { gap } else { 0 }, Color::Yellow, &key);
        let name = console.say(command.name());
        console.print_c(Color::Grey, name);
        console.repeat(Color::Grey, " ", 8 - console.glyphs.width(name));
        match count {
            _ if command == Command::Freeze && round.frozen_for > 0 => {
                console.bar(color, round.frozen_for.into(), FREEZE_STEPS.into(), 10);
            }
            0 => console.print_c(Color::DarkGrey, "-"),
            1..=3 => console.print_c(color, &format!("{glyph} ").repeat(count.into())),
            _ => console.print_c(color, &format!("{glyph} × {count}")),
        }
    }
    for (index, (key, meaning)) in panel.keys.iter().enumerate() {
        row(console, i32::from(index == 0 && !panel.is_live) * gap, Color::Yellow, key);
        console.print_c(Color::Grey, console.say(*meaning));
    }
    if y + 2 <= area.last_row() {
        legend(console, area, scene.stage.red.is_some());
    }
}

fn legend(console: &mut Console, area: Area, has_red: bool) {
    let entries = [
        (sprites::BLUE, rounds::LEGEND_BLUE),
        (sprites::EXIT, rounds::LEGEND_EXIT),
        (sprites::RED, rounds::LEGEND_RED),
    ];
    let mut x = area.x + 1;
    for (sprite, name) in entries.into_iter().take(2 + usize::from(has_red)) {
        sprite.draw(console, x, area.last_row().min(area.y + 21));
        console.print_c(Color::Grey, &format!(" {}", console.say(name)));
        x += console.glyphs.width(console.say(name)) + 5;
    }
}
