//! What the panel says, row by row.

use super::Panel;
use crate::common::console::{Area, Color, Console, set_current_cursor_pos};
use crate::common::settings::{Settings, View};
use crate::common::text::lang::{Lang, Text};
use crate::maze::controls::Command;
use crate::maze::rules::player::FREEZE_STEPS;
use crate::maze::rules::stage::STEPS_PER_SECOND;
use crate::maze::screens::bedside::patient_line;
use crate::maze::screens::board::{Layout, down_in_file};
use crate::maze::screens::scene::Scene;
use crate::maze::screens::sprites;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{board, rounds};

const LABEL_WIDTH: i32 = 6;

#[derive(Clone)]
pub enum Part {
    Words(Color, String),
    /// Words that take up a column, whatever their length.
    Label(Color, String),
    Bar {
        color: Color,
        part: u32,
        whole: u32,
        columns: i32,
    },
}

pub type Row = Vec<Part>;

pub fn sections(
    console: &Console,
    layout: Layout,
    scene: &Scene,
    panel: &Panel,
    settings: &Settings,
) -> Vec<Vec<Row>> {
    let lang = console.lang;
    let (figures, [turns, items]) =
        (figures(lang, scene, panel, settings), controls(lang, scene, panel, settings));
    let keys =
        Vec::from_iter(panel.keys.iter().map(|(key, meaning)| key_row(key, lang.say(*meaning))));
    let width = layout.panel.width - 2;
    if layout.map.is_some() {
        let clock = clock(lang, scene, panel, 7).into_iter().map(|mut row| {
            row.retain(|part| !matches!(part, Part::Words(Color::Grey, _)));
            row
        });
        let groups = [clock.collect(), figures, items, turns, keys];
        return vec![groups.iter().flat_map(|rows| packed(console, rows, width)).collect()];
    }
    let mut mission = vec![vec![words(Color::White, stage_name(lang, scene.stage.header()))]];
    if layout.patient.is_none() {
        mission.push(vec![words(Color::Grey, patient_line(lang, scene))]);
    }
    let label = Part::Label(Color::Yellow, lang.say(board::MISSION).into());
    mission.push(vec![label, words(Color::White, lang.say(board::BRING_THE_PILL))]);
    // Help and the mute key share the last row, unless there are rows to spare.
    let (own_rows, last) = keys.split_at(keys.len().saturating_sub(2));
    let last =
        if layout.patient.is_some() { last.into() } else { packed(console, last, width - 1) };
    let keys = [own_rows, &last].concat();
    vec![mission, [clock(lang, scene, panel, 12), figures].concat(), [turns, items, keys].concat()]
}

fn words(color: Color, words: impl Into<String>) -> Part {
    Part::Words(color, words.into())
}

fn label(lang: Lang, name: Text) -> Part {
    Part::Label(Color::Grey, lang.say(name).into())
}

fn key_row(key: &str, meaning: &str) -> Row {
    vec![Part::Label(Color::Yellow, key.into()), words(Color::Grey, meaning)]
}

/// The time that has passed, and the time that is left.
fn clock(lang: Lang, scene: &Scene, panel: &Panel, columns: i32) -> Vec<Row> {
    if !panel.is_timed {
        return Vec::new();
    }
    let (steps, limit) = (scene.round.steps, scene.stage.step_limit());
    let best = panel.best.map(|best| lang.fill(rounds::BEST_IS, &[&seconds(lang, best.steps)]));
    let mut passed = vec![label(lang, rounds::TIME), words(Color::White, seconds(lang, steps))];
    passed.extend(best.map(|best| words(Color::Grey, format!(" {best}"))));

    let (part, whole) = (u32::from(limit - steps), limit.into());
    let left = part.div_ceil(STEPS_PER_SECOND.into());
    let color = if left <= 10 { Color::Red } else { Color::Green };
    let bar = Part::Bar { color, part, whole, columns };
    vec![passed, vec![label(lang, rounds::LEFT), bar, words(Color::White, format!(" {left}"))]]
}

fn figures(lang: Lang, scene: &Scene, panel: &Panel, settings: &Settings) -> Vec<Row> {
    let par = panel.par.map(|par| format!(" {} {par}", lang.say(rounds::PAR)));
    let turns = words(Color::White, format!("{:<2}", scene.round.rotations));
    let mut rows =
        vec![vec![label(lang, rounds::TURNS), turns, words(Color::Grey, par.unwrap_or_default())]];
    rows.extend(
        panel
            .facts
            .iter()
            .map(|(name, color, value)| vec![label(lang, *name), words(*color, value)]),
    );
    if settings.view == View::Fixed {
        let down = sprites::arrow(down_in_file(&scene.round));
        rows.push(vec![label(lang, rounds::DOWN), words(Color::Yellow, down)]);
    }
    rows
}

/// The rows for the two turns, and those for bombs and freezes if the stage has any.
fn controls(lang: Lang, scene: &Scene, panel: &Panel, settings: &Settings) -> [Vec<Row>; 2] {
    let Scene { stage, round, .. } = scene;
    let key = |command| if panel.is_live { settings.keys.name(command) } else { String::new() };
    let ways = match settings.view {
        View::Fixed => [board::GRAVITY_CLOCKWISE, board::GRAVITY_ANTICLOCKWISE],
        View::Swing | View::Instant => [board::ANTICLOCKWISE, board::CLOCKWISE],
    };
    let turns = [Command::Left, Command::Right].into_iter().zip(ways).filter(|_| panel.is_live);
    let item = |command: Command, color, count: u8| {
        let count = words(if count == 0 { Color::DarkGrey } else { color }, format!(" ×{count}"));
        [key_row(&key(command), lang.say(command.name())), vec![count]].concat()
    };
    let mut freezes = item(Command::Freeze, Color::Cyan, round.freezes_left);
    if round.frozen_for > 0 {
        let (part, whole) = (round.frozen_for.into(), FREEZE_STEPS.into());
        freezes.extend([
            words(Color::Cyan, " "),
            Part::Bar { color: Color::Cyan, part, whole, columns: 6 },
        ]);
    }
    let items = [
        (!stage.bombs.is_empty()).then(|| item(Command::Bomb, Color::Yellow, round.bombs_held)),
        (stage.header().freezes > 0).then_some(freezes),
    ];
    [
        turns.map(|(command, way)| key_row(&key(command), lang.say(way))).collect(),
        items.into_iter().flatten().collect(),
    ]
}

/// Where rows are scarce, neighbours whose words fit share one and lose their spacing.
fn packed(console: &Console, rows: &[Row], width: i32) -> Vec<Row> {
    let close_up = |part: &Part| match part {
        Part::Label(color, label) => words(*color, format!("{label} ")),
        part => part.clone(),
    };
    let columns = |part: &Part| match part {
        Part::Words(_, words) | Part::Label(_, words) => console.glyphs.width(words),
        Part::Bar { .. } => 0,
    };
    let mut packed: Vec<Row> = Vec::new();
    for row in rows {
        let shared = packed.last().map(|last| {
            Row::from_iter(
                [&last[..], &[words(Color::Grey, " ")], row].concat().iter().map(close_up),
            )
        });
        match shared.filter(|shared| shared.iter().map(columns).sum::<i32>() <= width) {
            Some(shared) => _ = packed.splice(packed.len() - 1.., [shared]),
            None => packed.push(row.clone()),
        }
    }
    packed
}

pub fn draw_row(console: &mut Console, mut line: Area, row: &Row) {
    for part in row {
        set_current_cursor_pos(console, line.x, line.y);
        let used = match part {
            Part::Words(color, words) | Part::Label(color, words) => {
                console.print_c(*color, console.glyphs.fitting(words, line.width));
                let width = console.glyphs.width(words);
                if matches!(part, Part::Label(..)) { LABEL_WIDTH.max(width + 1) } else { width }
            }
            &Part::Bar { color, part, whole, columns } => {
                console.bar(color, part, whole, columns.min(line.width).max(0));
                columns
            }
        };
        line = Area { x: line.x + used, width: line.width - used, ..line };
    }
}
