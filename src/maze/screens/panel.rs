//! The panel on the right of the maze.

use super::bedside::face;
use super::board::{Layout, down_in_file};
use super::legend::{legend_row, pieces};
use super::scene::Scene;
use super::sprites::{self, Sprite};
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos};
use crate::common::settings::{Settings, View};
use crate::common::text::lang::{Lang, Text};
use crate::maze::controls::Command;
use crate::maze::rules::player::FREEZE_STEPS;
use crate::maze::rules::run::LIVES;
use crate::maze::rules::stage::STEPS_PER_SECOND;
use crate::maze::text::phrases::stage_name;
use crate::maze::text::{board, rounds};

const LABEL_WIDTH: i32 = 6;
const FACE_WIDTH: i32 = 22;
const FRAME: Color = Color::DarkGrey;

/// What the panel shows besides the round itself.
pub struct Panel {
    pub heading: String,
    pub par: Option<u32>,
    pub is_timed: bool,
    /// A label and its value, such as the lives.
    pub facts: Vec<(Text, Color, String)>,
    /// Whether the keys that turn, bomb and freeze are shown.
    pub is_live: bool,
    /// The rest of the keys. A low window loses the last.
    pub keys: Vec<(String, Text)>,
}

/// A part of a row.
#[derive(Clone)]
enum Part {
    Words(Color, String),
    /// Words that take up a column, whatever their length.
    Label(Color, String),
    Bar {
        color: Color,
        part: u32,
        whole: u32,
        columns: i32,
    },
    Legend(Vec<(Sprite, Text)>),
}

type Row = Vec<Part>;

pub fn hearts(lives: u8) -> String {
    (0..LIVES).map(|life| if life < lives { "♥" } else { "♡" }).collect::<Vec<_>>().join(" ")
}

/// Draws the panel, and leaves room in it for the map. Where the rows do not all fit, the rules
/// between them go first. Then the legend moves to the lower message line.
pub fn player_inform(
    console: &mut Console,
    layout: Layout,
    scene: &Scene,
    panel: &Panel,
    settings: &Settings,
) {
    let (lang, area, pieces) = (console.lang, layout.panel, pieces(scene));
    let (figures, [turns, items]) =
        (figures(lang, scene, panel, settings), controls(lang, scene, panel, settings));
    let other_keys = panel.keys.iter().map(|(key, meaning)| key_row(key, lang.say(*meaning)));
    let legend = pieces.chunks(2).map(|pair| vec![Part::Legend(pair.into())]).collect();
    let mut sections: Vec<Vec<Row>> = match layout.map {
        None => vec![
            mission(lang, scene),
            figures,
            [turns, items, other_keys.collect()].concat(),
            legend,
        ],
        Some(_) => {
            let (time, rest) = figures.split_at(panel.is_timed.into());
            let rows = [
                time.into(),
                side_by_side(rest),
                items,
                side_by_side(&turns),
                other_keys.collect(),
            ];
            vec![rows.concat(), legend]
        }
    };

    let top = area.y + 1 + layout.map.map_or(0, |map| map.height);
    let room = (area.last_row() - top) as usize;
    let rows = |sections: &[Vec<Row>]| sections.iter().map(Vec::len).sum::<usize>();
    if rows(&sections) > room {
        sections.pop();
        let line = Area { x: layout.whole.x + 1, y: layout.whole.last_row(), ..layout.whole };
        legend_row(console, Area { width: line.width - 1, ..line }, 0, &pieces);
    }
    let rules = room.saturating_sub(rows(&sections)).min(sections.len() - 1);
    let height = top - area.y + (rows(&sections) + rules).min(room) as i32 + 1;
    let below = Area { y: area.y + height, height: area.height - height, ..area };
    face(console, below.middle(FACE_WIDTH, below.height), scene);
    let area = Area { height, ..area };
    console.outline(area, FRAME);
    let heading = console.glyphs.cut(&panel.heading, area.width - 6);
    gotoxy_c(console, area.x + 2, area.y, Color::Cyan, &format!(" {heading} "));

    let indent = if layout.map.is_some() { 1 } else { 2 };
    let (mut lines, first_ruled) = (top..area.last_row(), sections.len() - rules);
    for (index, section) in sections.iter().enumerate() {
        if let Some(y) = (index >= first_ruled).then(|| lines.next()).flatten() {
            gotoxy_c(
                console,
                area.x,
                y,
                FRAME,
                &format!("├{}┤", "─".repeat(area.width as usize - 2)),
            );
        }
        for (row, y) in section.iter().zip(&mut lines) {
            draw_row(
                console,
                Area { x: area.x + indent, y, width: area.width - 1 - indent, height: 1 },
                row,
            );
        }
    }
}

fn words(color: Color, words: impl Into<String>) -> Part {
    Part::Words(color, words.into())
}

fn key_row(key: &str, meaning: &str) -> Row {
    vec![Part::Label(Color::Yellow, key.into()), words(Color::Grey, meaning)]
}

fn mission(lang: Lang, scene: &Scene) -> Vec<Row> {
    let mission = Part::Label(Color::Yellow, lang.say(board::MISSION).into());
    vec![
        vec![words(Color::White, stage_name(lang, scene.stage.header()))],
        vec![mission, words(Color::White, lang.say(board::BRING_THE_PILL))],
    ]
}

fn figures(lang: Lang, scene: &Scene, panel: &Panel, settings: &Settings) -> Vec<Row> {
    let (round, limit) = (&scene.round, scene.stage.step_limit());
    let label = |name| Part::Label(Color::Grey, lang.say(name).into());
    let mut rows = Vec::new();
    if panel.is_timed {
        let (part, whole) = (u32::from(limit - round.steps), limit.into());
        let seconds = part.div_ceil(STEPS_PER_SECOND.into());
        let color = if seconds <= 10 { Color::Red } else { Color::Green };
        let bar = Part::Bar { color, part, whole, columns: 12 };
        rows.push(vec![label(rounds::TIME), bar, words(Color::White, format!(" {seconds:>4}"))]);
    }
    let par = panel.par.map(|par| format!(" {} {par}", lang.say(rounds::PAR)));
    let turns = words(Color::White, format!("{:<3}", round.rotations));
    rows.push(vec![label(rounds::TURNS), turns, words(Color::Grey, par.unwrap_or_default())]);
    rows.extend(
        panel.facts.iter().map(|(name, color, value)| vec![label(*name), words(*color, value)]),
    );
    if settings.view == View::Fixed {
        rows.push(vec![
            label(rounds::DOWN),
            words(Color::Yellow, sprites::arrow(down_in_file(round))),
        ]);
    }
    rows
}

/// The rows for the two turns, and those for bombs and freezes.
fn controls(lang: Lang, scene: &Scene, panel: &Panel, settings: &Settings) -> [Vec<Row>; 2] {
    let round = &scene.round;
    let key = |command| if panel.is_live { settings.keys.name(command) } else { String::new() };
    let ways = match settings.view {
        View::Fixed => [board::GRAVITY_CLOCKWISE, board::GRAVITY_ANTICLOCKWISE],
        View::Swing | View::Instant => [board::ANTICLOCKWISE, board::CLOCKWISE],
    };
    let turns = [Command::Left, Command::Right].into_iter().zip(ways).filter(|_| panel.is_live);
    let item = |command: Command, color, count: u8| {
        let count = words(if count == 0 { Color::DarkGrey } else { color }, format!(" ×{count} "));
        [key_row(&key(command), lang.say(command.name())), vec![count]].concat()
    };
    let mut freezes = item(Command::Freeze, Color::Cyan, round.freezes_left);
    if round.frozen_for > 0 {
        let (part, whole) = (round.frozen_for.into(), FREEZE_STEPS.into());
        freezes.push(Part::Bar { color: Color::Cyan, part, whole, columns: 6 });
    }
    [
        turns.map(|(command, way)| key_row(&key(command), lang.say(way))).collect(),
        vec![item(Command::Bomb, Color::Yellow, round.bombs_held), freezes],
    ]
}

/// Beside a map rows are scarce, so two share each one and lose their spacing.
fn side_by_side(rows: &[Row]) -> Vec<Row> {
    let close_up = |part| match part {
        Part::Label(color, label) => words(color, label + " "),
        part => part,
    };
    let share =
        |pair: &[Row]| pair.join(&words(Color::Grey, " ")).into_iter().map(close_up).collect();
    rows.chunks(2).map(share).collect()
}

fn draw_row(console: &mut Console, mut line: Area, row: &Row) {
    for part in row {
        set_current_cursor_pos(console, line.x, line.y);
        let used = match part {
            Part::Words(color, words) | Part::Label(color, words) => {
                console.print_c(*color, console.glyphs.fitting(words, line.width));
                let width = console.glyphs.width(words);
                if matches!(part, Part::Label(..)) { LABEL_WIDTH.max(width + 1) } else { width }
            }
            &Part::Bar { color, part, whole, columns } => {
                console.bar(color, part, whole, columns.min(line.width));
                columns
            }
            Part::Legend(pieces) => {
                legend_row(console, line, line.width / 2, pieces);
                line.width
            }
        };
        line = Area { x: line.x + used, width: line.width - used, ..line };
    }
}
