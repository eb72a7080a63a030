use std::fs;

use super::*;
use crate::common::storage::home::Notice;

impl Save for Vec<u8> {
    const FILE: &'static str = "wins.json";
    const VERSION: u32 = 1;

    fn is_possible(&self) -> bool {
        !self.contains(&0)
    }
}

fn open(folder: &Path) -> (SaveFile<Vec<u8>>, Home) {
    let mut home = Home::new(Some(folder.into()));
    (SaveFile::open(&mut home), home)
}

#[test]
fn two_copies_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [open(folder.path()), open(folder.path())];
    for win in 1..=4 {
        let (save, home) = &mut copies[usize::from(win % 2)];
        save.change(home, |wins| wins.push(win));
    }
    assert_eq!(*open(folder.path()).0, [1, 2, 3, 4]);
}

#[test]
fn a_damaged_or_impossible_save_is_set_aside_once() {
    for damaged in [r#"{"version":1,"save":[1,"#, r#"{"version":1,"save":[0]}"#, ""] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("wins.json"), damaged).unwrap();
        let (_, home) = open(folder.path());
        let [Notice::Damaged { kept_as, rescued: Rescued::Nothing, .. }] = &home.notices[..] else {
            panic!("{damaged}")
        };
        assert_eq!(fs::read_to_string(kept_as).unwrap(), damaged);
        assert_eq!(open(folder.path()).1.notices, []);
    }
}

#[test]
fn a_later_save_is_left_alone_and_the_game_plays_on() {
    let (folder, later) = (tempfile::tempdir().unwrap(), r#"{"version":2,"save":"new"}"#);
    fs::write(folder.path().join("wins.json"), later).unwrap();
    let (mut save, mut home) = open(folder.path());
    save.change(&mut home, |wins| wins.push(1));
    assert!(*save == [1] && matches!(home.notices[..], [Notice::LeftAlone { .. }]));
    assert_eq!(fs::read_to_string(folder.path().join("wins.json")).unwrap(), later);
}

#[test]
fn what_could_not_be_saved_is_saved_with_the_next_change() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("home");
    fs::write(&blocked, "in the way").unwrap();
    let (mut save, mut home) = open(&blocked);
    save.change(&mut home, |wins| wins.push(1));
    fs::remove_file(&blocked).unwrap();
    save.change(&mut home, |wins| wins.push(2));
    assert_eq!(*open(&blocked).0, [1, 2]);
}

/// A game with a run in progress and a purse.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Game {
    run: Option<u32>,
    coins: u32,
}

impl Save for Game {
    const FILE: &'static str = "game.json";
    const VERSION: u32 = 2;

    fn is_possible(&self) -> bool {
        true
    }

    fn migrate(_: u32, save: Value) -> Option<Game> {
        Some(Game { run: serde_json::from_value(save).ok()?, coins: 0 })
    }
}

struct Window {
    save: SaveFile<Game>,
    home: Home,
}

impl Window {
    fn on(folder: &Path) -> Window {
        let mut home = Home::new(Some(folder.into()));
        Window { save: SaveFile::open(&mut home), home }
    }

    fn reach(&mut self, run: impl Into<Option<u32>>) {
        self.save.keep(&mut self.home, |game| &mut game.run, run.into());
    }

    fn earn(&mut self) {
        self.save.change(&mut self.home, |game| game.coins += 1);
    }
}

fn stored(folder: &Path) -> (Option<u32>, u32) {
    let Game { run, coins } = *Window::on(folder).save;
    (run, coins)
}

/// Two windows on a run that stands at 2.
fn two_windows() -> (tempfile::TempDir, Window, Window) {
    let folder = tempfile::tempdir().unwrap();
    Window::on(folder.path()).reach(2);
    let (one, other) = (Window::on(folder.path()), Window::on(folder.path()));
    (folder, one, other)
}

#[test]
fn a_window_that_has_done_nothing_writes_nothing_and_asks_nothing() {
    let (folder, mut idle, mut busy) = two_windows();
    busy.reach(18);
    idle.reach(2);
    assert_eq!((stored(folder.path()), idle.home.is_asking()), ((Some(18), 0), false));

    let unused = folder.path().join("unused");
    Window::on(&unused).reach(None);
    assert!(!unused.exists());
}

#[test]
fn unseen_progress_is_replaced_only_if_the_player_says_so() {
    for (keeps_own, stands) in [(false, 18), (true, 4)] {
        let (folder, mut late, mut busy) = two_windows();
        busy.reach(18);
        // Taking in the file for another reason is not seeing it.
        late.earn();
        late.reach(3);
        late.earn();
        late.reach(4);
        busy.earn();
        assert_eq!((stored(folder.path()), late.home.is_asking()), ((Some(18), 3), true));

        late.home.answer(keeps_own);
        assert_eq!((stored(folder.path()), late.home.is_asking()), ((Some(stands), 3), false));
        let aside = fs::read_to_string(folder.path().join("game.json.other-1"));
        assert_eq!(aside.is_ok_and(|aside| aside.contains("18")), keeps_own);
        late.reach(5);
        busy.reach(19);
        assert_eq!([late.home.is_asking(), busy.home.is_asking()], [!keeps_own, keeps_own]);
    }
}

#[test]
fn nothing_is_asked_about_what_was_seen_or_is_the_same_or_lies_elsewhere() {
    let (folder, mut one, mut other) = two_windows();
    other.earn();
    one.reach(3);
    other.reach(3);
    other.reach(9);
    one.save.refresh(&mut one.home);
    one.reach(None);
    assert!(!one.home.is_asking() && !other.home.is_asking());
    assert_eq!(stored(folder.path()), (None, 1));
}

#[test]
fn a_prize_is_paid_once_among_all_windows() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [(); 3].map(|()| Window::on(folder.path()));
    for id in [7, 8] {
        let collect = |w: &mut Window| w.save.pay_once(&mut w.home, id, |game| game.coins += 1);
        assert_eq!(windows.each_mut().map(collect), [true, false, false]);
    }
    assert_eq!(stored(folder.path()), (None, 2));
}

#[test]
fn it_is_called_saved_only_while_it_is_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("home");
    fs::write(&blocked, "in the way").unwrap();
    let mut window = Window::on(&blocked);
    window.reach(1);
    assert!(!window.save.is_saved() && window.save.run == Some(1));
    fs::remove_file(&blocked).unwrap();
    window.reach(1);
    assert!(window.save.is_saved() && !window.home.is_asking());
    assert_eq!(stored(&blocked), (Some(1), 0));
}

#[test]
fn an_earlier_version_is_migrated_and_not_rewritten_until_it_changes() {
    let (folder, old) = (tempfile::tempdir().unwrap(), r#"{"version":1,"save":5}"#);
    let path = folder.path().join("game.json");
    fs::write(&path, old).unwrap();
    let mut window = Window::on(folder.path());
    window.reach(5);
    window.save.change(&mut window.home, |_| ());
    assert_eq!(fs::read_to_string(&path).unwrap(), old);
    window.earn();
    assert_eq!(stored(folder.path()), (Some(5), 1));
}

#[test]
fn damage_in_the_middle_of_a_run_is_mended_from_the_open_window() {
    let (folder, mut window, _) = two_windows();
    fs::write(folder.path().join("game.json"), "{").unwrap();
    window.reach(3);
    let notices = &window.home.notices[..];
    assert!(matches!(notices, [Notice::Damaged { rescued: Rescued::WhatThisWindowHolds, .. }]));
    assert_eq!(stored(folder.path()), (Some(3), 0));
}
