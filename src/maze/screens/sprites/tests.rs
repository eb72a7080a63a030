use std::collections::HashSet;

use super::*;
use crate::common::console::Area;
use crate::common::terminal::palette::Palette;
use crate::maze::screens::board::draw_enlarged;

fn sprites_of(symbols: &str, header: &Header) -> Vec<Sprite> {
    symbols.chars().filter_map(Tile::from_symbol).map(|kind| tile(kind, header)).collect()
}

fn pieces() -> Vec<Sprite> {
    let frozen = npc(Npc::Arrow, Heading::Up, true);
    [sprites_of("%*BRE^8", &Header::default()), vec![frozen]].concat()
}

#[test]
fn every_tile_has_a_look_of_its_own_with_no_colour_in_every_set_of_glyphs() {
    for glyphs in [Glyphs::Narrow, Glyphs::Wide, Glyphs::Ascii] {
        let mut console = Console::new();
        (console.glyphs, console.has_color) = (glyphs, false);
        let looks = sprites_of("#.%*BRE^>v<8", &Header::default()).into_iter().map(|sprite| {
            console.clear(Area::sized(3, 1));
            gotoxy_c(&mut console, 2, 0, Grey, "|");
            sprite.draw(&mut console, 0, 0);
            assert!(console.text().ends_with("|\n"), "{sprite:?} spills over");
            console.text()
        });
        assert_eq!(looks.collect::<HashSet<_>>().len(), 12);
    }
}

#[test]
fn enlarged_every_piece_is_a_picture_of_its_own_in_half_blocks_that_keeps_to_its_cell() {
    let others = [
        GHOST,
        CRASH,
        WARNING,
        freeze_sign("N"),
        DARK_LAMP,
        LIT_LAMP,
        BLUE_LANDING,
        lane(Npc::Arrow),
    ];
    let sides = [Heading::Left, Heading::Right].map(destination);
    let all =
        [pieces(), sprites_of(">v<", &Header::default()), others.into(), sides.into()].concat();
    for zoom in 2..=4 {
        let (mut console, mut seen) = (Console::new(), Vec::new());
        for &sprite in &all {
            console.clear(Area::sized(2 * zoom + 1, zoom + 1));
            draw_enlarged(&mut console, sprite, 0, 0, zoom);
            let text = console.text();
            assert!(text.chars().all(|glyph| " ▀▄█\n".contains(glyph)), "{sprite:?}\n{text}");
            assert!(text.lines().all(|row| row.ends_with(' ')), "{sprite:?}\n{text}");
            assert_eq!(text.lines().last().unwrap().trim(), "", "{sprite:?}");
            assert!(!text.trim().is_empty() && !seen.contains(&console.cells().to_vec()));
            seen.push(console.cells().to_vec());
        }
    }
}

/// CIELAB, as lightness and the two axes of hue.
fn lab(color: Color) -> [f64; 3] {
    let [red, green, blue] =
        color.rgb().map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
    let [x, y, z] = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]
        .map(|[r, g, b]: [f64; 3]| (r * red + g * green + b * blue).cbrt());
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// Near each other outright, or two shades of one hue that lightness does not tell apart.
fn are_close(one: Color, other: Color) -> bool {
    let ([l1, a1, b1], [l2, a2, b2]) = (lab(one), lab(other));
    let (chroma1, chroma2) = (a1.hypot(b1), a2.hypot(b2));
    let hues_apart = ((a1 * a2 + b1 * b2) / (chroma1 * chroma2)).min(1.0).acos().to_degrees();
    let is_one_hue = chroma1.min(chroma2) > 30.0 && hues_apart < 25.0;
    (l1 - l2).hypot(a1 - a2).hypot(b1 - b2) < 32.0 || (is_one_hue && (l1 - l2).abs() < 35.0)
}

/// The colours that a sprite is drawn in, as the terminal is sent them: a wall's tile and ground,
/// or what anything else is known by.
fn sent(sprite: Sprite, palette: Palette, is_color_blind: bool) -> Vec<Color> {
    let mut console = Console::new();
    console.has_few_colors = palette != Palette::Fixed;
    let shown = sprite.as_shown(&console);
    let ink = palette.nearest(shown.ink, shown.glyph, is_color_blind);
    let shown = Sprite { ink, ..shown };
    let colors =
        if sprite.shape == Shape::Wall { [ink.fore, ink.back] } else { [shown.color(); 2] };
    if palette != Palette::Fixed {
        return colors.into();
    }
    let as_sent = |color| {
        let mut code = Vec::new();
        crossterm::style::force_color_output(true);
        palette.set(&mut code, [Some(color), None], is_color_blind).unwrap();
        let number = String::from_utf8(code).unwrap().replace("\x1b[38;5;", "").replace('m', "");
        Color::numbered(number.parse().unwrap())
    };
    colors.map(as_sent).into()
}

#[test]
fn the_measure_of_closeness_finds_red_on_dark_red_and_green_on_green() {
    for (piece, wall) in [(Red, DarkRed), (Green, DarkGreen), (Blue, DarkBlue), (Orange, Umber)] {
        assert!(are_close(piece, wall), "{piece:?}");
    }
    assert!(!are_close(Red, DarkGreen) && !are_close(White, Charcoal));
}

/// It holds for every paint that a header can name, and so for every stage.
#[test]
fn no_piece_is_close_in_colour_to_a_wall_or_a_cue_in_any_palette() {
    let walls = (0..WALL_COLORS.len())
        .flat_map(|walls| sprites_of("#+=~&", &Header { walls, ..Header::default() }));
    let others = Vec::from_iter(walls.chain([WARNING, freeze_sign("N"), DARK_LAMP, LIT_LAMP]));
    let mut clashes = HashSet::new();
    for palette in [Palette::Fixed, Palette::Sixteen, Palette::Eight, Palette::Legacy] {
        // A theme sets the shades of the sixteen, so only their hues can be relied on.
        let clash = |one: Color, other: Color| match palette {
            Palette::Fixed => are_close(one, other),
            _ => one.win32() % 8 == other.win32() % 8,
        };
        for (is_color_blind, piece) in [false, true]
            .into_iter()
            .flat_map(|is| pieces().into_iter().map(move |piece| (is, piece)))
        {
            let own = sent(piece, palette, is_color_blind)[0];
            for color in others.iter().flat_map(|&other| sent(other, palette, is_color_blind)) {
                if clash(own, color) {
                    clashes.insert(format!(
                        "{} and {color:?}: {palette:?}, {is_color_blind}",
                        piece.glyph
                    ));
                }
            }
        }
    }
    assert_eq!(clashes, HashSet::new());
}

#[test]
fn no_two_pieces_are_close_in_the_standard_colours() {
    let colors =
        Vec::from_iter(sprites_of("%*BRE^8", &Header::default()).into_iter().map(Sprite::color));
    for (count, &color) in colors.iter().enumerate() {
        let [l, a, b] = lab(color);
        for [l2, a2, b2] in colors[..count].iter().copied().map(lab) {
            assert!((l - l2).hypot(a - a2).hypot(b - b2) > 32.0, "{color:?}");
        }
    }
}
