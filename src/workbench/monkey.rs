//! Random keys, clicks, pastes, resizes and ticks through the real screens of all four games.

use std::collections::BTreeSet;
use std::fs;
use std::iter::repeat_n;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::rig::Rig;
use crate::common::console::Area;
use crate::common::console::key::{self, Key, MouseAct};
use crate::common::screen::Typing;
use crate::common::settings::keys::Bindings;
use crate::common::text::lang::Lang;
use crate::maze::controls::CONTROLS;
use crate::side::GAMES;

const EVENTS_A_VISIT: u32 = 250;
const EVENTS_FROM_A_SAVE: u32 = 25;

/// Panics if the game does, or if a screen cannot be left. Gives the screens that it saw.
pub fn rampage(seed: u64, events: u32, home: &Path) -> BTreeSet<&'static str> {
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(seed), BTreeSet::new());
    for visit in 0..events.div_ceil(EVENTS_A_VISIT) {
        let mut rig = start(visit as usize, home);
        seen.extend(name(&rig));
        for _ in 0..EVENTS_A_VISIT {
            if rig.app.in_view.is_none() {
                rig = start(visit as usize, home);
            }
            meddle(&mut rig, &mut rng);
            rig.frame();
            seen.extend(name(&rig));
        }
        rig.app.autosave();
        leave_every_screen(&mut rig);
    }
    seen
}

/// Plays on from a save, if the game takes it, and says whether it did. `name` is the file's stem.
pub fn rampage_from_save(name: &str, save: &[u8]) -> bool {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(name).with_extension("json"), save).unwrap();
    let mut rig = match GAMES.iter().find(|card| card.subcommand == name) {
        Some(card) => Rig::guest(home.path(), Lang::English, card.open),
        None => Rig::title(home.path(), Lang::English),
    };
    if name == "puzzles" {
        rig.choose("PUZZLES");
    }
    if fs::exists(home.path().join(name).with_extension("json.damaged-1")).unwrap() {
        return false;
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(save.iter().map(|&byte| u64::from(byte)).sum());
    // Most often the first row, which continues the saved game.
    rig.keys(&"↓".repeat(rng.random_range(0..20usize).saturating_sub(10))).frame();
    rig.keys("⏎");
    for _ in 0..EVENTS_FROM_A_SAVE {
        rig.frame();
        meddle(&mut rig, &mut rng);
    }
    true
}

/// Left to chance, nearly every visit would be to GAME START, and none would get far.
fn start(visit: usize, home: &Path) -> Rig {
    let lang = [Lang::English, Lang::Korean][visit / 7 % 2];
    let (game, nth) = (visit % (GAMES.len() + 2), visit / (GAMES.len() + 2));
    let Some(card) = GAMES.get(game) else {
        let mut rig = Rig::title(home, lang);
        // STAGES comes first, then the rest of EXTRAS, then the title's own rows from the bottom.
        match (2 * nth + game - GAMES.len()) % 14 {
            row @ ..6 => rig.key(Key::End).keys("↑⏎").keys(&"↓".repeat(row)).keys("⏎"),
            6 => rig.keys(&"0".repeat(11)),
            row => rig.key(Key::End).keys(&"↑".repeat(row - 6)).keys("⏎"),
        };
        return rig;
    };
    let mut rig = Rig::guest(home, lang, card.open);
    match nth % 2 {
        0 => rig.keys(&"↓".repeat(nth / 2 % 9)).keys("⏎"),
        _ => rig.keys(&"0".repeat(nth / 2 % 30)),
    };
    rig
}

fn meddle(rig: &mut Rig, rng: &mut Xoshiro256PlusPlus) {
    use Key::*;
    const COMMON: [Key; 10] = [Left, Left, Right, Right, Up, Down, Down, Enter, Enter, Enter];
    const RARE: [Key; 12] = [
        F1,
        Esc,
        Tab,
        BackTab,
        Backspace,
        Delete,
        Home,
        End,
        PageUp,
        PageDown,
        Control('s'),
        Control('u'),
    ];
    const TYPED: &str =
        "  nnprrhgwtsuyebm0#%*^v<>8246+=~&.;:1935acdfijkloqxz?[]ㅜ가é\u{301}\u{202e}😀";
    const PASTED: [&str; 5] = [
        include_str!("../../tests/fixtures/v1/stage.txt"),
        include_str!("../../tests/fixtures/v1/replay.txt"),
        include_str!("../../tests/cases/import/posts.txt"),
        "혜서 \u{202e}w😀\n\tq",
        "",
    ];
    let window = rig.app.host.window;
    let may_be_a_path = rig.app.wants().typing == Typing::Text && name(rig) == Some("EDITOR");
    match rng.random_range(0..100) {
        // Entering it would open, and later save, a file outside `home`.
        0..45 if may_be_a_path => _ = rig.key(Esc),
        0..45 => _ = rig.key(COMMON[rng.random_range(0..COMMON.len())]),
        45..51 => _ = rig.key(RARE[rng.random_range(0..RARE.len())]),
        51..70 => TYPED
            .chars()
            .nth(rng.random_range(0..TYPED.chars().count()))
            .into_iter()
            .for_each(|typed| _ = rig.key(Char(typed))),
        70..75 => {
            let (x, y) = (rng.random_range(0..=window.width), rng.random_range(0..=window.height));
            rig.key(Mouse(key::Mouse {
                x,
                y,
                is_right_button: rng.random(),
                act: [MouseAct::Press, MouseAct::Drag, MouseAct::Release, MouseAct::Hover]
                    [rng.random_range(0..4)],
            }));
        }
        75 => rig.app.resize(Area::sized(rng.random_range(0..=467), rng.random_range(0..=145))),
        76 => rig.app.resize(Area::sized(rng.random_range(55..=85), rng.random_range(18..=26))),
        77 => rig.app.resize(Area::sized(rng.random_range(0..4), rng.random_range(0..4))),
        78..81 => rig.app.resize(Area::sized(80, 24)),
        81 => rig.app.resize(Area::sized(120, 30)),
        83 => rig.app.paste(PASTED[rng.random_range(0..PASTED.len())]),
        82 => _ = rig.ticks(1500),
        _ => _ = rig.ticks(rng.random_range(1..20)),
    }
}

/// Esc goes back, or opens a menu whose last item does.
fn leave_every_screen(rig: &mut Rig) {
    rig.app.resize(Area::sized(80, 24));
    rig.app.host.settings.keys = Bindings::new(CONTROLS);
    for attempt in 0..24 {
        // With no pause between presses, Enter would count as held down.
        rig.ticks(8);
        for key in repeat_n(Key::Esc, 1 + attempt % 3).chain([Key::End, Key::Enter]) {
            if rig.key(key).app.in_view.is_none() {
                return;
            }
        }
    }
    panic!("this cannot be left:\n{}", rig.text());
}

fn name(rig: &Rig) -> Option<&'static str> {
    rig.app.help().map(|help| Lang::English.say(help.heading))
}

#[test]
fn random_input_breaks_nothing_and_traps_nobody() {
    let home = tempfile::tempdir().unwrap();
    let seen = rampage(1, 20_000, home.path());
    let screens = [
        "DAILY, MORE GAMES, ROUND, GAME CLEAR, STAGES, RECORDS, SETTINGS, EDITOR, PUZZLES, PUZZLE",
        "Laboratory, Who wakes up?, Shop, Status, Today's kills",
        "Twelve, A match, Free match, Story, Notebook, Gacha, Collection, Endings, Pattern editor",
        "Hyeseo, JOURNAL",
    ];
    for screen in screens.iter().flat_map(|game| game.split(", ")) {
        assert!(seen.contains(screen), "no {screen} among {seen:?}");
    }
}

#[test]
fn a_save_with_any_one_number_changed_is_set_aside_or_plays() {
    let names = ["journal", "laboratory", "twelve", "hyeseo"];
    let samples = names.into_iter().flat_map(|name| [("v1.1", name), ("v1.2", name)]);
    for (release, name) in samples.chain([("v1.2", "puzzles")]) {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release);
        let save = fs::read(fixtures.join(name).with_extension("json")).unwrap();
        assert!(rampage_from_save(name, &save), "{name}");
        assert!(!rampage_from_save(name, &save[..save.len() / 2]), "{name}");

        let pieces: Vec<&[u8]> =
            save.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
        let numbers = (0..pieces.len()).filter(|&index| pieces[index][0].is_ascii_digit());
        for (index, odd) in numbers.zip(["0", "255", "65535", "2147483647"].iter().cycle()) {
            let mut changed = pieces.clone();
            changed[index] = odd.as_bytes();
            rampage_from_save(name, &changed.concat());
        }
    }
}
