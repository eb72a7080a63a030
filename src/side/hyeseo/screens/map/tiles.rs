//! The large map, in sprites.

use super::{Map, Viewport};
use crate::common::console::Console;
use crate::common::ui::picture::Picture;
use crate::side::hyeseo::rules::grid::{Dir, Pos};
use crate::side::hyeseo::rules::layout::Candle;
use crate::side::hyeseo::screens::art::{Look, Shade, look};

/// A square's side, in pixels.
pub const SIZE: i32 = 4;
/// The squares of the distances, in half pixels, at which the light falls to its next frame.
const FALLOFF: [i32; 2] = [13 * 13, 22 * 22];

struct Canvas {
    picture: Picture,
    view: Viewport,
}

pub fn draw(console: &mut Console, view: Viewport, map: &Map) {
    let picture = Picture::filled(view.area.width, 2 * view.area.height, None);
    let mut canvas = Canvas { picture, view };
    let (layout, plan) = (&map.layout, map.layout.plan());
    let in_view = map.game.seen.iter().filter(|&at| view.cell_of(at).is_some());
    // From the top down, so that whatever is tall stands in front of the row behind it.
    for (at, shade) in in_view.filter_map(|at| Some((at, map.shade(at)?))) {
        let is_pillar = plan.walls.has(at) && at.neighbours().iter().all(|&it| plan.plain.has(it));
        if plan.walls.has(at) && !is_pillar {
            let below = at.next(Dir::South);
            let shows_face = !plan.walls.has(below) && map.game.seen.has(below);
            canvas.pave(map, at, look(if shows_face { "wall-face" } else { "wall" }), shade);
            continue;
        }
        canvas.pave(map, at, look(plan.paving), shade);
        let ground = if is_pillar { Some(look("pillar")) } else { map.ground(at) };
        if let Some(ground) = ground {
            canvas.stand(at, ground.sprite(shade, 0));
        }
        if let Some(mark) = map.mark(at) {
            canvas.wash(at, mark.sprite(Shade::Lit, 0), if map.soon.has(at) { 100 } else { 40 });
        }
        if map.ready.has(at) && !map.is_flame_low {
            canvas.lay(at, look("ready").sprite(Shade::Lit, 0), 0, -4);
        }
    }
    let flicker = usize::from(map.is_flame_low);
    if let Some((at, candle)) = map.candle() {
        canvas.stand(at, candle.sprite(Shade::Lit, flicker));
    }
    let mut figures: Vec<_> = map.haunts.iter().map(|haunt| (haunt.at, Some(haunt))).collect();
    figures.push((layout.her, None));
    figures.sort_by_key(|(at, _)| at.y);
    for (at, haunt) in figures {
        match haunt.map(|haunt| haunt.illness()) {
            Some(illness) if illness.is_huge => {
                canvas.lay(at, look(illness.key).sprite(Shade::Lit, 0), -SIZE, -SIZE)
            }
            Some(illness) => canvas.stand(at, look(illness.key).sprite(Shade::Lit, 0)),
            None => canvas.stand_her(map, flicker),
        }
    }
    // She hides the mark on her own square, so it is shown round her.
    if let Some(mark) = map.mark(layout.her) {
        let ink = mark.back.unwrap_or(mark.fore);
        canvas.lay(layout.her, &look("target").sprite(Shade::Lit, 0).recolored(|_| ink), -1, -1);
    }
    for &(at, frame) in &map.frames {
        canvas.lay(at, frame.sprite(Shade::Lit, 0), -1, -1);
    }
    canvas.picture.draw(console, view.area.x, view.area.y);
}

impl Canvas {
    fn corner(&self, at: Pos) -> (i32, i32) {
        let (x, y) = self.view.place(at);
        (x - self.view.area.x, 2 * (y - self.view.area.y))
    }

    fn lay(&mut self, at: Pos, sprite: &Picture, right: i32, down: i32) {
        let (x, y) = self.corner(at);
        self.picture.overlay(sprite, x + right, y + down);
    }

    /// With its feet at the bottom of the square.
    fn stand(&mut self, at: Pos, sprite: &Picture) {
        self.lay(at, sprite, 0, SIZE - sprite.height());
    }

    /// The floor shows through, so that the light can still be read under a room full of marks.
    fn wash(&mut self, at: Pos, sprite: &Picture, percent: u32) {
        let (left, top) = self.corner(at);
        let washed = Picture::from_fn(SIZE, SIZE, |x, y| {
            Some(self.picture.get(left + x, top + y)?.mixed(sprite.get(x, y)?, percent))
        });
        self.lay(at, &washed, 0, 0);
    }

    fn stand_her(&mut self, map: &Map, flicker: usize) {
        let layout = &map.layout;
        let shade = if map.light.has(layout.her) { Shade::Lit } else { Shade::Dark };
        self.stand(layout.her, look("hyeseo").sprite(shade, 0));
        if layout.candle == Candle::Held {
            let shade = if layout.is_snuffed { Shade::Remembered } else { Shade::Lit };
            self.lay(layout.her, look("flame").sprite(shade, flicker), SIZE, -1);
        }
    }

    /// Each pixel takes the frame for its distance from the nearest flame, so the light is round. A
    /// beam, or a floor that is all lit, is even.
    fn pave(&mut self, map: &Map, at: Pos, paving: &Look, shade: Shade) {
        let glows_here = |flame: &Pos| map.layout.plan().glow(*flame).has(at);
        let flame = map.layout.flames().filter(glows_here).min_by_key(|flame| flame.gap(at));
        let (left, top) = self.corner(at);
        for (x, y) in (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| (x, y))) {
            let frame = flame.map_or(1, |flame| {
                let (across, down) = flame.offset_to(at);
                let [across, down] =
                    [(across, x), (down, y)].map(|(by, it)| 2 * (by * SIZE + it) + 1 - SIZE);
                FALLOFF.iter().filter(|&&edge| across * across + down * down > edge).count()
            });
            self.picture.set(left + x, top + y, paving.sprite(shade, frame).get(x, y));
        }
    }
}
