use super::*;
use crate::common::console::Area;
use crate::common::console::glyphs::Glyphs;
use crate::common::text::lang::Lang;
use crate::side::twelve::cast::{self, CAST};
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::field::Event;
use crate::side::twelve::screens::open_save;
use crate::side::twelve::text::names::short_name;
use crate::workbench::rig::Rig;
use crate::workbench::twelve::Player;

const TICKS_A_SECOND: u32 = 40;

/// Watches a match between two newcomers without skipping, and gives its ticks.
fn watch(seed: u64, mut look: impl FnMut(&Bout)) -> u32 {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::title(home.path(), Lang::English);
    let host = &mut rig.app.host;
    let owned = Side::BOTH.map(|_| (0..cast::SIXTEEN).collect());
    let table = Table::deal(Duel::new(seed, TURNS), cast::roster(), owned);
    let (skill, style) = (Skill::Ideas(8), Style::default());
    let rival = Rival::Computer { skill, style, who: cast::STEWARD, name: words::YOU };
    let stakes = Stakes { is_story: true, earns_tickets: true };
    let mut bout = Bout::new(table, rival, stakes, 0, &open_save(host));
    while !matches!(bout.phase, Phase::Over(_)) {
        match (&bout.phase, bout.table.view()) {
            (Phase::Placing, Some(view)) => {
                ((bout.slot, bout.cursor), bout.aim) = (Player::Newcomer.choose(&view), Aim::Keys);
                look(&bout);
                bout.play((bout.slot, bout.cursor), host);
            }
            _ => bout.tick(host),
        }
        look(&bout);
    }
    bout.clock
}

#[test]
fn a_match_that_is_watched_whole_takes_under_a_minute() {
    let seconds = Vec::from_iter((0..20).map(|seed| watch(seed, |_| ()) / TICKS_A_SECOND));
    println!("{seconds:?}");
    assert!(seconds.iter().all(|seconds| (25..60).contains(seconds)));
}

#[test]
fn routine_blows_fly_together_and_every_fall_is_seen_before_the_show_ends() {
    let (mut most_in_flight, mut falls) = (0, 0);
    let mut shown = None;
    watch(1, |bout| match &bout.phase {
        Phase::Showing(show) => {
            let in_flight = show.begun().filter(|(beat, since)| *since < 0 && beat.is_routine());
            most_in_flight = most_in_flight.max(in_flight.count());
            let is_falling =
                |(beat, since): (&Beat, _)| matches!(beat.event, Event::Fell { .. }) && since == 20;
            falls += usize::from(show.begun().any(is_falling));
            shown = Some(*show.field());
        }
        _ => assert!(shown.take().is_none_or(|field| field == bout.table.duel.field)),
    });
    assert!(most_in_flight >= 4 && falls >= 5, "{most_in_flight} {falls}");
}

#[test]
fn every_fighter_is_named_in_her_own_cell_in_any_window() {
    let mut console = Console::new();
    let windows = [(80, 24), (100, 28), (120, 30), (141, 37), (200, 60)];
    let looks = [(Glyphs::Narrow, true), (Glyphs::Wide, true), (Glyphs::Narrow, false)];
    let mut frames = 0;
    watch(2, |bout| {
        frames += 1;
        if !bout.is_placing() && frames % 31 != 0 {
            return;
        }
        let (width, height) = windows[frames % windows.len()];
        (console.glyphs, console.has_color) = looks[frames % looks.len()];
        console.clear(Area::sized(width, height));
        bout.draw(&mut console);
        for (cell, her) in bout.table.duel.field.within(Cells::ALL).filter(|_| bout.is_placing()) {
            let area = Layout::of(console.window()).cell(cell);
            let places = (area.y..=area.last_row())
                .flat_map(|y| (0..area.width).map(move |x| (area.x + x, y)));
            let text = String::from_iter(places.map(|(x, y)| console.cell(x, y).glyph));
            let name = short_name(
                Lang::English,
                console.glyphs,
                &bout.table.roster[her.fighter],
                layout::PLATE,
            );
            assert!(
                text.contains(&name) && text.contains(&her.hp.to_string()),
                "{cell}\n{}",
                console.text()
            );
        }
    });
}

#[test]
fn no_two_of_the_sixteen_have_the_same_short_name() {
    for lang in [Lang::English, Lang::Korean] {
        let short = |fighter| short_name(lang, Glyphs::Wide, fighter, layout::PLATE);
        let names = Vec::from_iter(CAST.iter().map(|person| short(&person.fighter)));
        for name in &names {
            assert!(Glyphs::Wide.width(name) <= layout::PLATE, "{name}");
            assert_eq!(names.iter().filter(|other| other.starts_with(name)).count(), 1, "{name}");
        }
    }
}
