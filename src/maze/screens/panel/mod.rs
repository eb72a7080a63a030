//! The panel on the right of the maze, and the patient's on its left.

mod rows;

use super::bedside::{face, npc_count, patient_line};
use super::board::{Layout, has_pictures};
use super::legend::{legend_row, pieces};
use super::scene::Scene;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::Settings;
use crate::common::text::lang::Text;
use crate::maze::rules::run::LIVES;
use crate::maze::saves::records::Timing;
use crate::maze::text::board;
use rows::{Row, draw_row};

const FRAME: Color = Color::DarkGrey;
/// Rows of the legend that hold every piece. The rest are faint marks, which can be left out.
const LEGEND_ROWS: i32 = 4;

/// What the panel shows besides the round itself.
pub struct Panel {
    pub heading: String,
    pub par: Option<u32>,
    pub is_timed: bool,
    pub best: Option<Timing>,
    /// A label and its value, such as the lives.
    pub facts: Vec<(Text, Color, String)>,
    /// Whether the keys that turn, bomb and freeze are shown.
    pub is_live: bool,
    /// The rest of the keys. A low window loses the last.
    pub keys: Vec<(String, Text)>,
}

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
    let (area, pieces) = (layout.panel, pieces(scene, settings.guides));
    let sections = rows::sections(console, layout, scene, panel, settings);
    let top = area.y + 1 + layout.map.map_or(0, |map| map.height);
    let spare = area.last_row() - top - sections.iter().map(Vec::len).sum::<usize>() as i32;

    let pairs = pieces.len().div_ceil(2) as i32;
    let is_large = has_pictures(console, layout.zoom) && spare > 2 * pairs;
    let legend_zoom = if is_large { 2 } else { 1 };
    let mut legend_rows = (pairs * legend_zoom).min(spare).max(0);
    if legend_rows < pairs.min(LEGEND_ROWS) && layout.has_message_lines() {
        let Area { x, width, .. } = layout.whole.inset(1, 0);
        legend_row(console, Area::row(x, layout.whole.last_row(), width), 0, &pieces);
        legend_rows = 0;
    }

    let inside = area.inset(if layout.map.is_some() { 1 } else { 2 }, 0);
    let inside = Area { width: area.x + area.width - 1 - inside.x, ..inside };
    let is_legend_ruled = legend_rows > 0 && spare > legend_rows;
    let rules = (spare - legend_rows - i32::from(is_legend_ruled)).max(0) as usize;
    let (mut y, mut rule_rows) = draw_sections(console, inside, top, &sections, rules);
    rule_rows.extend(is_legend_ruled.then_some(y));
    y += i32::from(is_legend_ruled);
    for pair in pieces.chunks(2).take((legend_rows / legend_zoom) as usize) {
        legend_row(
            console,
            Area { y, height: legend_zoom, ..inside },
            inside.width.div_euclid(2) + 1,
            pair,
        );
        y += legend_zoom;
    }

    let boxed =
        if layout.has_message_lines() { Area { height: y + 1 - area.y, ..area } } else { area };
    titled_outline(console, boxed, &panel.heading);
    for y in rule_rows {
        gotoxy_c(console, area.x, y, FRAME, &format!("├{}┤", "─".repeat(area.width as usize - 2)));
    }
    match (layout.patient, layout.map) {
        (Some(card), _) => draw_patient(console, card, scene),
        (_, Some(_)) => {
            let line = format!(" {} ", patient_line(console.lang, scene));
            gotoxy_c(console, area.x + 2, boxed.last_row(), Color::White, &line);
        }
        _ => face(
            console,
            Area { y: y + 1, height: area.last_row() - boxed.last_row(), ..area },
            scene,
        ),
    }
}

/// Leaves a row free above as many of the later sections as there are `rules`. Gives the row below
/// the last, and those free rows.
fn draw_sections(
    console: &mut Console,
    inside: Area,
    top: i32,
    sections: &[Vec<Row>],
    rules: usize,
) -> (i32, Vec<i32>) {
    let (mut lines, mut rule_rows) = (top..inside.last_row(), Vec::new());
    for (index, section) in sections.iter().enumerate() {
        if index > 0 && index + rules >= sections.len() {
            rule_rows.extend(lines.next());
        }
        for (row, y) in section.iter().zip(&mut lines) {
            draw_row(console, Area::row(inside.x, y, inside.width), row);
        }
    }
    (lines.start, rule_rows)
}

fn titled_outline(console: &mut Console, area: Area, title: &str) {
    console.outline(area, FRAME);
    let title = console.glyphs.cut(title, area.width - 6);
    gotoxy_c(console, area.x + 2, area.y, Color::Cyan, &format!(" {title} "));
}

fn draw_patient(console: &mut Console, card: Area, scene: &Scene) {
    titled_outline(console, card, console.say(board::PATIENT));
    face(console, Area { y: card.y + 1, height: card.height - 5, ..card }, scene);
    console.centered(card, card.last_row() - 2, Color::White, console.say(scene.patient.name));
    let npcs = npc_count(console.lang, scene).unwrap_or_default();
    console.centered(card, card.last_row() - 1, Color::Magenta, &npcs);
}
