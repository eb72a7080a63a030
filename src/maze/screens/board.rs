//! The maze on the screen: what is in each cell, which cells are in view, and the swing of a turn.

use super::scene::{SWING_TICKS, Scene};
use super::sprites::{self, Sprite};
use crate::common::console::{Area, Console};
use crate::common::settings::View;
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::gravity::landing;
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::stage::{Cell, Stage};

pub const PANEL_WIDTH: i32 = 28;

/// A message line, the maze with its panel on the right, and a second message line.
#[derive(Clone, Copy)]
pub struct Layout {
    pub whole: Area,
    pub maze: Area,
    pub panel: Area,
}

/// A maze as sprites, in the rotation that is shown.
pub struct Picture {
    pub width: i32,
    pub height: i32,
    sprites: Vec<Sprite>,
}

/// Where a picture's top left cell falls on the screen, which may be outside the area.
#[derive(Clone, Copy)]
pub struct Camera {
    pub area: Area,
    pub x: i32,
    pub y: i32,
}

impl Layout {
    /// 80×24, or more for a large maze if the window has it. Turning does not change it.
    pub fn new(window: Area, longest_side: usize) -> Layout {
        let side = longest_side as i32;
        let whole = window.middle(side.max(25) * 2 + PANEL_WIDTH + 2, side.max(22) + 2);
        let width = (whole.width - PANEL_WIDTH - 2) / 2 * 2;
        let maze = Area { x: whole.x + 1, y: whole.y + 1, width, height: whole.height - 2 };
        let panel = Area { x: whole.x + whole.width - PANEL_WIDTH, width: PANEL_WIDTH, ..maze };
        Layout { whole, maze, panel }
    }

    pub fn of_stage(window: Area, stage: &Stage) -> Layout {
        Layout::new(window, stage.draft.width().max(stage.draft.height()))
    }
}

impl Picture {
    pub fn new(width: usize, height: usize, sprites: Vec<Sprite>) -> Picture {
        Picture { width: width as i32, height: height as i32, sprites }
    }

    fn get(&self, x: i32, y: i32) -> Option<Sprite> {
        Area::sized(self.width, self.height)
            .contains(x, y)
            .then(|| self.sprites[(y * self.width + x) as usize])
    }

    fn at(&mut self, at: Pos) -> &mut Sprite {
        &mut self.sprites[usize::from(at.y) * self.width as usize + usize::from(at.x)]
    }

    pub fn put(&mut self, at: Pos, sprite: Sprite) {
        *self.at(at) = sprite;
    }

    /// For hints, which must not hide anything that matters.
    pub fn put_on_floor(&mut self, at: Pos, sprite: Sprite) {
        if self.at(at).is_floor() {
            self.put(at, sprite);
        }
    }
}

impl Camera {
    /// Centres a picture that fits. One that does not is scrolled to keep `focus` in the middle.
    pub fn on(area: Area, (width, height): (i32, i32), focus: Pos) -> Camera {
        let offset = |room: i32, length: i32, focus: u8| match length <= room {
            true => (room - length) / 2,
            false => (room / 2 - i32::from(focus)).clamp(room - length, 0),
        };
        let x = area.x + 2 * offset(area.width / 2, width, focus.x);
        Camera { area, x, y: area.y + offset(area.height, height, focus.y) }
    }

    pub fn screen_place(self, at: Pos) -> (i32, i32) {
        (self.x + 2 * i32::from(at.x), self.y + i32::from(at.y))
    }

    pub fn cell_under(self, x: i32, y: i32) -> (i32, i32) {
        ((x - self.x).div_euclid(2), y - self.y)
    }

    /// Draws the picture `swing` thirds of a turn before it has finished turning clockwise about
    /// `pivot`, which is counted in half cells.
    pub fn draw(self, console: &mut Console, picture: &Picture, pivot: (i32, i32), swing: i8) {
        const ONE: i32 = 256;
        /// Of 0°, 30°, 60° and 90°.
        const SINES: [i32; SWING_TICKS as usize + 2] = [0, 128, 222, ONE];
        let thirds = usize::from(swing.unsigned_abs());
        let (sin, cos) =
            (SINES[thirds] * i32::from(swing.signum()), SINES[SINES.len() - 1 - thirds]);
        let turned = |(column, row): (i32, i32), sin: i32| {
            if swing == 0 {
                return (column, row);
            }
            let (across, down) = (2 * column - pivot.0, 2 * row - pivot.1);
            let nearest =
                |pivot: i32, offset: i32| ((pivot + 1) * ONE + offset).div_euclid(2 * ONE);
            (
                nearest(pivot.0, across * cos - down * sin),
                nearest(pivot.1, across * sin + down * cos),
            )
        };
        // Walls are looked up from the screen, so that they have no holes.
        for y in self.area.y..=self.area.last_row() {
            for x in (self.area.x..self.area.x + self.area.width).step_by(2) {
                let (column, row) = turned(self.cell_under(x, y), sin);
                if let Some(wall) = picture.get(column, row).filter(|sprite| sprite.is_wall()) {
                    wall.draw(console, x, y);
                }
            }
        }
        // All else is carried to the screen, so that none is lost or doubled. The pill goes last.
        let is_shown = |sprite: &Sprite| {
            !sprite.is_wall() && *sprite != sprites::FLOOR && (swing == 0 || !sprite.is_floor())
        };
        let mut things: Vec<_> =
            picture.sprites.iter().zip(0..).filter(|(sprite, _)| is_shown(sprite)).collect();
        things.sort_by_key(|&(&sprite, _)| sprite == sprites::BLUE);
        for (thing, index) in things {
            let (column, row) = turned((index % picture.width, index / picture.width), -sin);
            let (x, y) = (self.x + 2 * column, self.y + row);
            if self.area.contains(x, y) {
                thing.draw(console, x, y);
            }
        }
    }
}

/// Draws the maze and all that is in it. `marks` are hints, placed in the file's orientation.
/// If the exit is out of view, this gives arrows that point to it.
pub fn output(
    console: &mut Console,
    area: Area,
    scene: &Scene,
    view: View,
    marks: &[(Pos, Sprite)],
) -> Option<String> {
    let stage = &*scene.stage;
    let shown_turn = if view == View::Fixed { 0 } else { scene.round.turn };
    let from_file = |at| stage.grids[0].turn(at, shown_turn);
    let mut picture = compose(stage, &scene.round, shown_turn);
    for &(at, sprite) in marks {
        picture.put_on_floor(from_file(at), sprite);
    }
    if let Some((at, _)) = scene.blast {
        for heading in Heading::CLOCKWISE {
            picture.put_on_floor(from_file(at).ahead(heading, 1), sprites::SPARK);
        }
    }
    if view == View::Fixed {
        mark_gravity(&mut picture, down_in_file(&scene.round));
    }

    // The eye is on the blue pill, unless the red one has just lost the round.
    let focus = scene.round.red.filter(|_| scene.round.outcome == Outcome::RedEscaped);
    let focus = from_file(scene.round.upright(stage, focus.unwrap_or(scene.round.blue)));
    let camera = Camera::on(area, (picture.width, picture.height), focus);
    let pivot = match picture.width.max(picture.height) <= area.height.min(area.width / 2) {
        true => (picture.width - 1, picture.height - 1),
        false => (2 * i32::from(focus.x), 2 * i32::from(focus.y)),
    };
    let swing = if view == View::Swing && !console.is_lagging { scene.swing } else { 0 };
    camera.draw(console, &picture, pivot, swing);

    let (x, y) = camera.screen_place(from_file(stage.exit));
    let beyond = [y < area.y, x >= area.x + area.width, y > area.last_row(), x < area.x];
    let arrows = Heading::CLOCKWISE.into_iter().filter(|&heading| beyond[heading as usize]);
    (!area.contains(x, y))
        .then(|| arrows.flat_map(|heading| [sprites::arrow(heading), ' ']).collect())
}

/// Which way things fall, in the file's orientation.
pub fn down_in_file(round: &Round) -> Heading {
    Heading::Down.turned(4 - round.turn)
}

/// Later layers cover earlier ones: the maze, lanes, landing places, NPCs, pills.
fn compose(stage: &Stage, round: &Round, shown_turn: u8) -> Picture {
    let (grid, shown) = (round.grid(stage), &stage.grids[usize::from(shown_turn)]);
    let quarters = (4 + shown_turn - round.turn) % 4;
    let place = |at| grid.turn(at, quarters);
    let fixture = |at| match round.as_now(shown.cell(at)) {
        Cell::Floor => sprites::FLOOR,
        Cell::Wall(scenery) => sprites::wall(scenery, stage.header()),
        Cell::Cracked(_) => sprites::CRACKED,
        Cell::Bomb(_) => sprites::BOMB,
        Cell::Exit => sprites::EXIT,
    };
    let mut picture = Picture::new(
        shown.width.into(),
        shown.height.into(),
        shown.places().map(fixture).collect(),
    );
    for lane in &shown.lanes {
        lane.cells().for_each(|at| picture.put_on_floor(at, sprites::lane(lane.npc)));
    }
    let pills = [
        (round.red, sprites::RED, sprites::RED_LANDING),
        (Some(round.blue), sprites::BLUE, sprites::BLUE_LANDING),
    ];
    let pills = || pills.iter().filter_map(|&(at, pill, landing)| Some((at?, pill, landing)));
    for (at, _, marker) in pills().filter(|_| !round.is_over()) {
        picture.put_on_floor(place(landing(stage, round, at)), marker);
    }
    for lane in &shown.lanes {
        picture.put(
            lane.runner(stage, round),
            sprites::npc(lane.npc, lane.heading, round.frozen_for > 0),
        );
    }
    for (at, pill, _) in pills() {
        picture.put(place(at), pill);
    }
    match (round.outcome, round.red) {
        (Outcome::RedEscaped, Some(red)) => picture.put(place(red), sprites::CRASH),
        (Outcome::HitNpc | Outcome::HitRed, _) => picture.put(place(round.blue), sprites::CRASH),
        _ => {}
    }
    picture
}

fn mark_gravity(picture: &mut Picture, down: Heading) {
    let (last_x, last_y) = (picture.width as usize - 1, picture.height as usize - 1);
    let length = if matches!(down, Heading::Up | Heading::Down) { last_x } else { last_y };
    for along in (1..length).step_by(2) {
        let (x, y) = [(along, 0), (last_x, along), (along, last_y), (0, along)][down as usize];
        picture.put(Pos::new(x, y), sprites::gravity(down));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pill_is_drawn_exactly_once_in_every_frame_of_a_turn() {
        let (mut console, area) = (Console::new(), Area::sized(50, 22));
        for (at, swing) in (0..121).flat_map(|at| (-2..=2).map(move |swing| (at, swing))) {
            let mut picture = Picture::new(11, 11, vec![sprites::BOMB; 121]);
            picture.put(Pos::new(at % 11, at / 11), sprites::BLUE);
            console.clear(area);
            Camera::on(area, (11, 11), Pos::default()).draw(
                &mut console,
                &picture,
                (10, 10),
                swing,
            );
            assert_eq!(console.text().matches('●').count(), 1, "{}", console.text());
        }
    }
}
