use tempfile::TempDir;

use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::text::lang::Lang;
use crate::common::ui::help::{BACK, Help};
use crate::maze::controls::Command;
use crate::maze::rules::stage::Stage;
use crate::workbench::rig::Rig;

const DEADLY: &str = "#######\n#B.R#E#\n#######\n";
const ARROW: &str = "freezes: 3\n#########\n#B#>..#E#\n#########\n";

fn playing(stage: &str) -> (Rig, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Rig::playing(Stage::read(stage.as_bytes()).unwrap().0, home.path()), home)
}

fn title() -> (Rig, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Rig::title(home.path(), Lang::English), home)
}

/// As a keyboard does it: once, and after a delay again and again.
fn hold(rig: &mut Rig, key: &str, delay: u32, ticks: u32) {
    rig.keys(key).ticks(delay);
    (0..ticks / 2).for_each(|_| _ = rig.keys(key).ticks(2));
}

#[test]
fn a_key_held_through_a_death_costs_one_life_and_works_again_once_let_go() {
    for delay in [10, 18, 26] {
        let (mut rig, _home) = playing(DEADLY);
        hold(&mut rig, "→", delay, 800);
        rig.see("♥ ♥ ♡").see("READY");
        rig.ticks(6).keys("→→").see("TURNS 2");
    }
}

#[test]
fn another_key_starts_the_next_life_at_once() {
    let (mut rig, _home) = playing(DEADLY);
    hold(&mut rig, "→", 10, 800);
    rig.see("READY").keys("←←").see("TURNS 2");
}

#[test]
fn a_key_held_through_a_win_does_not_pass_over_the_summary() {
    let (mut rig, _home) = playing("######\n#B..E#\n######\n");
    rig.keys("→");
    hold(&mut rig, " ", 1, 200);
    rig.see("ROUND CLEAR").keys("⏎").see("GAME CLEAR");
}

#[test]
fn n_p_and_m_work_in_a_russian_layout_and_joined_into_syllables() {
    let (mut rig, _home) = playing(ARROW);
    rig.keys("т").see("frozen").keys("З").see("PAUSED").keys("ь");
    assert!(!rig.app.host.settings.has_sound());

    let (mut rig, _home) = playing(ARROW);
    rig.keys("ㅞ").see("PAUSED").keys("⏎").see("frozen");
}

#[test]
fn a_letter_that_the_player_has_bound_keeps_its_meaning() {
    for letter in ['т', 'ь', '고'] {
        let (mut rig, _home) = playing(ARROW);
        assert!(rig.app.host.settings.keys.bind(Command::Left, Key::Char(letter)));
        rig.key(Key::Char(letter)).see("TURNS 1").see_no("frozen").keys("n").see("frozen");
        assert!(rig.app.host.settings.has_sound());
    }
}

#[test]
fn menus_take_hjkl_wasd_and_the_players_own_left_and_right() {
    let after = |keys| {
        let (mut rig, _home) = title();
        rig.app.host.settings.keys.bind(Command::Left, Key::Char('z'));
        rig.app.host.settings.keys.bind(Command::Right, Key::Char('x'));
        rig.choose("STAGES").keys(keys).text()
    };
    let by_arrows = after("→→←↓↓↓↑");
    assert_ne!(by_arrows, after(""));
    for keys in ["llhjjjk", "ddasssw", "xxz↓↓↓↑", "ДДРооол"] {
        assert_eq!(after(keys), by_arrows, "{keys}");
    }
}

#[test]
fn a_paste_is_text_in_a_line_of_text_and_is_never_keys() {
    let (mut rig, _home) = title();
    let before = rig.text();
    rig.app.paste("jj0m?\n");
    rig.see("There is no stage").app.toast = None;
    assert_eq!(rig.text(), before);

    rig.choose("EDITOR").choose("New stage").keys("고");
    rig.app.paste("Moon\n달 room\n");
    rig.see("고Moon 달 room").see_no("winnable");
}

/// Reads one line, and then asks a question on which Enter leaves.
struct Asking(bool);

impl Screen for Asking {
    fn key(&mut self, key: Key, _: &mut Host) -> Next {
        let was_asking = std::mem::replace(&mut self.0, true);
        if was_asking && key == Key::Enter { Next::Back } else { Next::Stay }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, _: &mut Console, _: &Settings) {}

    fn wants(&self) -> Wants {
        Wants::NOTHING.deciding_if(self.0)
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(BACK.1)
    }

    fn autosave(&mut self, _: &mut Host) {}
}

#[test]
fn a_decision_waits_for_a_fresh_press() {
    let home = tempfile::tempdir().unwrap();
    let decides = |gaps: &[u32]| {
        let mut rig = Rig::guest(home.path(), Lang::English, |_| Box::new(Asking(false)));
        rig.mash(Key::Enter);
        gaps.iter().for_each(|&ticks| _ = rig.ticks(ticks).mash(Key::Enter));
        rig.app.in_view.is_none()
    };
    // Mashed, and held down.
    assert!(!decides(&[10; 30]) && !decides(&[24, 1, 1, 1, 1]));
    assert!(decides(&[30]) && decides(&[10, 10, 20]));
}

#[test]
fn a_click_opens_an_item_and_the_rest_of_a_double_click_does_nothing() {
    let (mut rig, _home) = title();
    let click = rig.click_on("MORE GAMES");
    let click = rig.mash(click).click_on("Hyeseo");
    rig.ticks(4).mash(click).see("gravity-maze laboratory");
    let back = rig.click_on("Esc");
    rig.ticks(20).mash(back).see("END GAME");
}

#[test]
fn after_a_copy_f_saves_the_text_as_a_file_and_names_it() {
    let (mut rig, home) = title();
    rig.choose("GAME START").go_to_round().keys("c").see("Press F");
    let copied = rig.app.copied.as_ref().unwrap().text.clone();
    rig.keys("f").see("stage-1.txt");
    assert_eq!(std::fs::read_to_string(home.path().join("shared/stage-1.txt")).unwrap(), copied);
}
