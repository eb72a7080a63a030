//! The board and its panel as a player sees them.

use std::collections::BTreeSet;

use tempfile::TempDir;

use crate::common::console::Area;
use crate::common::settings::{Colors, GlyphSet, Look, View};
use crate::common::text::lang::Lang;
use crate::maze::catalog::tests::winning_line;
use crate::maze::catalog::{self, ALL};
use crate::maze::rules::draft::Tile;
use crate::maze::rules::run::Run;
use crate::maze::rules::stage::Stage;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::screens::place::Place;
use crate::workbench::rig::Rig;

fn ready_on(stage: Stage, lang: Lang, (width, height): (i32, i32)) -> (Rig, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let play = Place::Play(Session::new(Mode::Single, 0), stage.into());
    let mut rig = Rig::at(home.path(), lang, vec![Place::Title(None), play]);
    rig.app.resize(Area::sized(width, height));
    (rig, home)
}

fn ready(name: &str, window: (i32, i32)) -> (Rig, TempDir) {
    ready_on(catalog::find(name).unwrap().stage(), Lang::English, window)
}

fn count(rig: &mut Rig, glyph: char) -> usize {
    rig.text().matches(glyph).count()
}

#[test]
fn walls_are_tiles_unless_the_look_is_solid_and_double_where_they_fit() {
    let (mut rig, _home) = ready("first-dose", (80, 24));
    let walls = count(&mut rig, '■');
    let blocks = count(&mut rig, '█');
    rig.app.host.settings.look = Look::Solid;
    assert_eq!((count(&mut rig, '■'), count(&mut rig, '█')), (0, blocks + 2 * walls));
    for (window, zoom) in [((100, 29), 1), ((100, 32), 2), ((130, 50), 3)] {
        rig.app.resize(Area::sized(window.0, window.1));
        let board: String = rig.text().lines().flat_map(|row| row.split('│').next()).collect();
        assert_eq!(board.matches('█').count() / (2 * walls), zoom * zoom);
    }
}

#[test]
fn a_maze_too_large_for_the_window_has_its_exit_on_a_map_in_every_rotation() {
    for name in catalog::shelf("classic").map(|built_in| built_in.name) {
        for (glyphs, colors, exit) in [
            (GlyphSet::Narrow, Colors::Standard, '★'),
            (GlyphSet::Narrow, Colors::None, '★'),
            (GlyphSet::Wide, Colors::Standard, 'E'),
            (GlyphSet::Ascii, Colors::None, 'E'),
        ] {
            let (mut rig, _home) = ready(name, (80, 24));
            (rig.app.host.settings.glyphs, rig.app.host.settings.colors) = (glyphs, colors);
            for _ in 0..4 {
                let text = rig.keys("→").text();
                let map =
                    text.lines().skip(2).take(15).flat_map(|row| row.rsplit(['│', '|']).nth(1));
                assert_eq!(map.collect::<String>().matches(exit).count(), 1, "{text}");
            }
        }
    }
}

#[test]
fn a_classic_maze_is_whole_at_120_by_30_in_every_rotation() {
    for built_in in catalog::shelf("classic") {
        let stage = built_in.stage();
        let walls = stage.draft.tiles().filter(|(_, tile)| matches!(tile, Tile::Wall(_))).count();
        for window in [(120, 30), (90, 30)] {
            let (mut rig, _home) = ready(built_in.name, window);
            rig.see("READY").app.host.settings.view = View::Instant;
            for _ in 0..4 {
                assert_eq!(count(rig.keys("→").see("poison"), '■'), walls, "{}", rig.text());
            }
        }
    }
}

#[test]
fn the_panel_explains_the_turns_and_every_piece_of_every_stage() {
    let languages = [
        (Lang::English, ["← anticlockwise", "→ clockwise", "poison", "cracked", "special"]),
        (Lang::Korean, ["← 반시계 방향", "→ 시계 방향", "빨간약", "금 간", "특수"]),
    ];
    for built_in in ALL {
        for (lang, words) in languages {
            let stage = built_in.stage();
            let has = |symbols: &str| {
                stage.draft.tiles().any(|(_, tile)| symbols.contains(tile.symbol()))
            };
            let wanted = [true, true, has("R"), has("%"), has("2468")];
            let (mut rig, _home) = ready_on(stage, lang, (80, 24));
            // At first a puzzle's own line lies over the foot of the panel. Any key takes it away.
            rig.keys("x");
            assert_eq!(words.map(|words| rig.shows(words)), wanted, "{}", rig.text());
        }
    }
}

#[test]
fn round_1_freezes_counts_the_freeze_and_shows_its_blast() {
    let (mut rig, _home) = ready("first-dose", (80, 24));
    rig.see("freeze ×1").keys("n").see("freeze ×0 ██████").see("▷");
    rig.play("3R4L4L3R4R3L4R4").see("bomb ×1");
    let calm = count(&mut rig, '░');
    assert!(count(rig.keys(" ").ticks(6), '░') > calm + 20);
    rig.see("●").ticks(40).see("ROUND CLEAR");
}

#[test]
fn the_early_rounds_warn_of_an_arrow_and_light_their_doors() {
    let (mut rig, _home) = ready("first-dose", (80, 24));
    rig.play("3R4L4L3R4R3");
    // Two are the panel's counts. The line about a warning comes and goes with it.
    let seen =
        BTreeSet::from_iter((0..24).map(|_| (count(rig.ticks(4), '×'), rig.shows("Wait while"))));
    assert_eq!(seen, [(2, false), (4, true)].into());

    let (mut rig, _home) = ready("between-floors", (80, 24));
    assert_eq!(count(rig.see_no("lamp").play("6L3R2").see("lamp"), '='), 2);
    assert_eq!(count(rig.ticks(4), '!'), 2);
}

#[test]
fn the_patient_takes_the_pill_and_one_key_skips_it() {
    let (mut rig, _home) = ready("first-dose", (80, 24));
    rig.play(&winning_line("campaign/01-first-dose").to_string()).keys("⏎").see("ROUND CLEAR");
    rig.see_no("remembers").ticks(200).see("the postman remembers why he came");
    let (mut rig, _home) = ready("first-dose", (60, 20));
    rig.play(&winning_line("campaign/01-first-dose").to_string()).keys("⏎").see("TURNS 7");
    rig.keys("⏎").see("GAME CLEAR · TOTAL 3.3 s");
}

#[test]
fn the_red_pill_shows_its_side_effect_until_a_key_is_pressed() {
    let stage = Stage::read("par: 1\n\n#######\n#B#R.E#\n#######".as_bytes()).unwrap().0;
    let (mut rig, _home) = ready_on(stage, Lang::English, (80, 24));
    rig.play("R2").see("※").see_no("The patient").ticks(1000).see("The patient");
    rig.keys("⏎").see("READY").see_no("The patient");
}

#[test]
fn beside_a_map_every_life_is_shown_in_the_widest_glyphs() {
    for (lang, window) in [(Lang::English, (60, 20)), (Lang::Korean, (80, 24))] {
        let (mut rig, _home) = ready_on(catalog::find("classic/01").unwrap().stage(), lang, window);
        rig.app.host.settings.glyphs = GlyphSet::Ascii;
        rig.see("<3 <3 <3");
    }
}

#[test]
fn a_turn_of_the_last_round_writes_at_most_half_as_much_again_as_in_version_1_0() {
    const BYTES_THEN: usize = 8_400;
    let (mut rig, _home) = ready("campaign/10", (80, 24));
    rig.keys("⏎").frame();
    let first = rig.keys("←").frame().len();
    let bytes = first + (0..8).map(|_| rig.ticks(1).frame().len()).sum::<usize>();
    assert!(bytes <= BYTES_THEN * 3 / 2, "{bytes}");
}

#[test]
fn the_table_of_a_long_run_turns_its_pages() {
    let (home, mut session) = (tempfile::tempdir().unwrap(), Session::new(Mode::Campaign, 0));
    session.run = Run::starting_at(23);
    let mut rig = Rig::at(home.path(), Lang::English, vec![Place::Round(session)]);
    rig.see("Heart of the House").see("more rounds").keys("↓↓↓").see("ROUND 23").see_no("ROUND 20");
    rig.keys("↑").see("ROUND 20");
}
