use super::*;
use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Console};

fn art(rows: &str) -> Picture {
    Palette::default().picture(rows)
}

#[test]
fn art_names_its_colours_and_has_frames() {
    let gallery =
        Gallery::read("[colors]\ncolors: a=17 b=18\n[x]\ncolors: b=200\nart:\n| a. R\n| .b R");
    let [first, second] = gallery.frames("x", "art") else { panic!("two frames") };
    assert_eq!(first.pixels, [Some(Color::Navy), None, None, Some(Color::numbered(200))]);
    assert_eq!(*second, art("R\nR"));
}

#[test]
fn a_wrong_letter_or_a_ragged_row_is_refused() {
    let fault = |art| Palette::default().frames(art).unwrap_err();
    assert_eq!(fault("RR\nR?"), "`?` in row 2 is no colour");
    assert_eq!(fault("RR\nR"), "row 2 is not as wide as the first");
}

#[test]
fn pictures_flip_scale_tint_overlay_and_dissolve() {
    let mut picture = art("R.\nGB");
    assert_eq!(picture.flipped(), art(".R\nBG"));
    assert_eq!(picture.scaled(2), art("RR..\nRR..\nGGBB\nGGBB"));
    assert_eq!(picture.tinted(Color::White, 100), art("W.\nWW"));
    assert_eq!([0, 100].map(|gone| picture.dissolved(gone)), [picture.clone(), art("..\n..")]);
    picture.overlay(&art("YY\n.Y"), 1, 0);
    assert_eq!(picture, art("RY\nGB"));
}

#[test]
fn what_is_behind_shows_through_half_a_cell() {
    for glyphs in [Glyphs::Narrow, Glyphs::Mixed(&['▀', '▄', '█'])] {
        let mut console = Console::new();
        console.glyphs = glyphs;
        console.clear(Area::sized(2, 1));
        art("GG\nGG").draw(&mut console, 0, 0);
        art("R.").draw_within(&mut console, Area::sized(2, 1), 0, 1);
        assert_eq!(console.text(), "▀█\n");
        assert_eq!(console.cell(0, 0).ink, Color::Green.on(Color::Red));
    }
}
