use std::path::Path;
use std::{fs, thread};

use tempfile::tempdir;

use super::authored::{self, file_stem};
use super::records::{Record, Records, SavedRun, Slot};
use super::replay::Replay;
use super::{RECORDS, Saves};
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::settings::store::FILE as SETTINGS;
use crate::common::settings::{CHOICES, Speed, Switch};
use crate::common::storage::home::{Home, Notice};
use crate::common::text::fault::Fault;
use crate::common::text::lang::Lang;
use crate::maze::catalog::{self, revisions::revision_of};
use crate::maze::controls::{CONTROLS, Command};
use crate::maze::rules::faults;
use crate::maze::rules::round::Outcome;
use crate::maze::rules::run::Run;
use crate::workbench::samples::stage;

const V1_STAGE: &str = include_str!("../../../tests/fixtures/v1/stage.txt");
const V1_RECORDS: &str = include_str!("../../../tests/fixtures/v1/records.jsonl");
const V1_SETTINGS: &str = include_str!("../../../tests/fixtures/v1/settings.txt");
const V1_REPLAY: &str = include_str!("../../../tests/fixtures/v1/replay.txt");
const V1_RECOVERY: &str = include_str!("../../../tests/fixtures/v1/recovery.txt");
const V2_RECOVERY: &str = include_str!("../../../tests/fixtures/v1.1/recovery.txt");

/// A copy of the game, as far as the disk is concerned.
struct Game {
    host: Host,
    saves: Saves,
}

impl Game {
    fn keep(&mut self, records: impl IntoIterator<Item = Record>) {
        self.saves.keep(&mut self.host.home, records);
    }
}

fn open(home: &Path) -> Game {
    let mut host = Host::new(Home::new(Some(home.into())), CONTROLS, Lang::English, 0);
    Game { saves: Saves::open(&mut host.home), host }
}

fn turns(stage: &str, turns: u32) -> [Record; 1] {
    [Record::Turns { stage: stage.into(), turns, speed: Speed::Normal }]
}

#[test]
fn version_1_of_every_format_opens_whole() {
    let home = tempdir().unwrap();
    fs::write(home.path().join(RECORDS), V1_RECORDS).unwrap();
    fs::write(home.path().join(SETTINGS), V1_SETTINGS).unwrap();
    let (game, example) = (open(home.path()), stage(V1_STAGE).draft);

    assert_eq!(game.host.home.notices, []);
    assert_eq!(example.to_string(), V1_STAGE);
    assert_eq!(game.saves.records.to_string(), V1_RECORDS);
    assert_eq!(game.saves.records.best_steps(&example.fingerprint()), Some((23, Speed::Normal)));
    assert_eq!(
        ["language", "glyphs", "colors", "speed", "view", "sound"].map(|key| CHOICES
            .iter()
            .find(|choice| choice.key == key)
            .unwrap()
            .word(game.host.settings)),
        ["ko", "ascii", "color-blind", "slow", "fixed", "off"]
    );
    assert_eq!(game.host.settings.keys.key(Command::Watch), Key::Char(';'));
    assert_eq!(Replay::read(V1_REPLAY.as_bytes()).unwrap().to_string(), V1_REPLAY);
}

#[test]
fn only_a_better_record_is_kept() {
    let mut records = Records::default();
    let mut offer = |turns, speed| records.offer(Record::Turns { stage: "a".into(), turns, speed });
    let kept = [
        offer(5, Speed::Normal),
        offer(6, Speed::Fast),
        offer(5, Speed::Slow),
        offer(5, Speed::Fast),
        offer(4, Speed::Slow),
    ];
    assert_eq!(kept, [true, false, false, true, true]);
}

#[test]
fn records_cut_short_anywhere_keep_their_whole_lines_and_the_damaged_file() {
    for length in (0..V1_RECORDS.len()).step_by(7) {
        let (home, cut) = (tempdir().unwrap(), &V1_RECORDS[..length]);
        if cut.ends_with('\n') || V1_RECORDS[length..].starts_with('\n') {
            continue;
        }
        fs::write(home.path().join(RECORDS), cut).unwrap();
        let game = open(home.path());
        let [Notice::Damaged { kept_as, .. }] = &game.host.home.notices[..] else {
            panic!("{cut}")
        };
        assert_eq!(fs::read_to_string(kept_as).unwrap(), cut);
        let reopened = open(home.path());
        assert_eq!(
            reopened.saves.records.all().count(),
            cut.matches('\n').count().saturating_sub(1)
        );
        assert_eq!(reopened.host.home.notices, []);
    }
}

#[test]
fn a_second_damaged_file_does_not_overwrite_the_first() {
    let home = tempdir().unwrap();
    for file in [RECORDS, SETTINGS] {
        for garbage in [b"\xff\x01one", b"\xfe\x02two"] {
            fs::write(home.path().join(file), garbage).unwrap();
            open(home.path());
        }
        let aside = [1, 2]
            .map(|number| fs::read(home.path().join(format!("{file}.damaged-{number}"))).unwrap());
        assert_eq!(aside, [b"\xff\x01one", b"\xfe\x02two"]);
    }
}

#[test]
fn files_from_a_later_version_are_left_alone() {
    let home = tempdir().unwrap();
    let later = [(RECORDS, "{\"version\":2}\nanything"), (SETTINGS, "version: 2\n")];
    later.iter().for_each(|(file, text)| fs::write(home.path().join(file), text).unwrap());
    let mut game = open(home.path());
    game.keep(turns("a", 1));
    game.host.change_settings(|settings| settings.sound = Switch::Off);
    assert!(matches!(
        game.host.home.notices[..],
        [Notice::LeftAlone { .. }, Notice::LeftAlone { .. }]
    ));
    later.iter().for_each(|(file, text)| {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), *text)
    });
}

#[test]
fn copies_saving_at_once_lose_none_of_each_others_records() {
    let home = tempdir().unwrap();
    let (folder, all_are_open) = (home.path(), &std::sync::Barrier::new(3));
    thread::scope(|scope| {
        for copy in 0..3 {
            scope.spawn(move || {
                let mut game = open(folder);
                all_are_open.wait();
                (0..20).for_each(|win| game.keep(turns(&format!("{copy}-{win}"), win)));
                while game.saves.unsaved.all().next().is_some() {
                    game.keep([]);
                }
            });
        }
    });
    assert_eq!(open(home.path()).saves.records.all().count(), 60);
}

#[test]
fn a_copy_does_not_bring_back_a_run_that_another_has_finished() {
    let home = tempdir().unwrap();
    fs::write(home.path().join(RECORDS), V1_RECORDS).unwrap();
    let (mut one, mut other) = (open(home.path()), open(home.path()));
    one.keep([Record::Campaign { saved: None }]);
    other.keep(turns("a", 1));
    assert_eq!(open(home.path()).saves.records.saved_run(&Slot::Campaign), None);
}

#[test]
fn what_could_not_be_saved_is_saved_with_the_next_win() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let mut game = open(&home);
    game.keep(turns("a", 1));
    game.keep(turns("b", 1));
    assert!(matches!(game.host.home.notices[..], [Notice::CannotSave { .. }]));
    fs::remove_file(&home).unwrap();
    game.keep(turns("c", 1));
    assert_eq!(open(&home).saves.records.all().count(), 3);
}

#[test]
fn a_replay_is_kept_while_another_copy_holds_the_lock() {
    let home = tempdir().unwrap();
    let (mut game, _lock) =
        (open(home.path()), crate::common::storage::files::lock(home.path()).unwrap());
    let (replay, when) = (Replay::read(V1_REPLAY.as_bytes()).unwrap(), (game.host.now)());
    (0..2).for_each(|_| {
        _ = super::replays::save_replay(&mut game.host.home, &replay, "Example", when)
    });
    let kept = super::replays::replays(&game.host.home);
    assert_eq!(Vec::from_iter(kept.iter().flat_map(fs::read_to_string)), [V1_REPLAY; 2]);
}

#[test]
fn every_version_of_a_recovery_copy_opens_whole() {
    for copy in [V1_RECOVERY, V2_RECOVERY] {
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("recovery")).unwrap();
        fs::write(home.path().join("recovery/c45ebabac22f5331.txt"), copy).unwrap();
        let mut home = open(home.path()).host.home;
        assert_eq!(authored::recoverable(&home), [Path::new("stages/example.txt")]);
        let mut opened = authored::open(Path::new("stages/example.txt")).unwrap();
        opened.file.document.address = "stages/example.txt".into();
        assert_eq!(opened.waiting(&mut home)[0].work, stage(V1_STAGE).draft);
    }
}

#[test]
fn any_name_makes_a_safe_file_name() {
    let stems = ["../a b:c?", "NUL", "com1", "첫 투약", "...", "Children's Ward"].map(file_stem);
    assert_eq!(stems, ["a-b-c", "nul-stage", "com1-stage", "첫-투약", "stage", "childrens-ward"]);
}

#[test]
fn a_replay_quoted_in_an_e_mail_reads_the_same() {
    let quoted: String = V1_REPLAY.lines().map(|line| format!("> {line}\n")).collect();
    let [read, plain] = [&quoted, V1_REPLAY].map(|file| Replay::read(file.as_bytes()).unwrap());
    assert_eq!((read.moves, &read.stage.draft.rows), (plain.moves, &plain.stage.draft.rows));
}

#[test]
fn settings_in_a_guessed_encoding_are_kept_as_they_came() {
    let (home, file) = (tempdir().unwrap(), b"; caf\xe9\nspeed: slow\n");
    fs::write(home.path().join(SETTINGS), file).unwrap();
    open(home.path()).host.change_settings(|settings| settings.sound = Switch::Off);
    assert_eq!(fs::read(home.path().join("settings.txt.original-1")).unwrap(), file);
}

#[test]
fn a_damaged_replay_is_refused_with_its_place() {
    let problem = |right, wrong| {
        let problem = Replay::read(V1_REPLAY.replacen(right, wrong, 1).as_bytes()).unwrap_err();
        (problem.line, problem.column, problem.fault)
    };
    assert_eq!(
        problem("replay: 1", "replay: 2"),
        (1, 9, Fault::LaterVersion { found: 2, known: 1 })
    );
    assert_eq!(problem("replay: 1", ""), (1, 1, faults::NOT_A_REPLAY));
    assert_eq!(problem("3R6", "3R?"), (4, 10, faults::unknown_move('?')));
    assert_eq!(problem("3R6", "4R6"), (3, 8, faults::REPLAY_DIFFERS));
    assert_eq!(problem("#B..*", "#B.x*"), (17, 4, faults::unknown_cell('x')));
    for length in 0..V1_REPLAY.len() - 1 {
        assert!(Replay::read(&V1_REPLAY.as_bytes()[..length]).is_err(), "cut at {length}");
    }
}

/// Round 1's released line, with an N and two Spaces that did nothing then.
const OLD_ROUND_1_WIN: &str = "3RN4L4LB3R4R3L4R4BR4L3L4R2";

#[test]
fn bests_on_a_revised_stage_move_to_the_new_one_without_their_dead_keys() {
    let old_records = format!(
        "{{\"format\":\"gravity-maze records\",\"version\":1}}\n\
         {{\"record\":\"time\",\"stage\":\"bbd2f4d49bc44827\",\"name\":\"First Dose\",\"par\":11,\
           \"steps\":42,\"speed\":\"slow\",\"moves\":\"{OLD_ROUND_1_WIN}\"}}\n\
         {{\"record\":\"turns\",\"stage\":\"bbd2f4d49bc44827\",\"turns\":11,\"speed\":\"normal\"}}\n"
    );
    let (records, is_damaged) = Records::read(old_records.as_bytes()).unwrap();
    let id = catalog::find("first-dose").unwrap().stage().draft.fingerprint();
    assert_eq!((is_damaged, records.all().count()), (false, 2));
    assert_eq!(records.best_steps(&id), Some((42, Speed::Slow)));
    assert_eq!(records.fewest_turns(&id), Some((11, Speed::Normal)));
    assert_eq!(records.best_moves(&id).unwrap().to_string(), "3R4L4L3R4R3L4R4R4L3L4R2");
}

#[test]
fn an_old_replay_opens_on_the_revised_stage_and_wins_in_the_same_steps() {
    let old = revision_of("bbd2f4d49bc44827").unwrap().old_stage().draft;
    let file =
        format!("replay: 1\nspeed: normal\nsteps: 42\nmoves: {OLD_ROUND_1_WIN}\nstage:\n{old}");
    let Replay { stage, moves, .. } = Replay::read(file.as_bytes()).unwrap();
    assert_eq!(catalog::identify(&stage).unwrap().name, "campaign/01-first-dose");
    let end = moves.play(&stage);
    assert_eq!((end.outcome, end.steps, end.freezes_left), (Outcome::Cleared, 42, 1));
}

#[test]
fn a_run_that_another_window_saved_is_replaced_only_after_asking() {
    let at = |round| {
        let saved = SavedRun { run: Run::starting_at(round), speed: Speed::Normal, seed: 0 };
        [Record::Campaign { saved: Some(saved) }]
    };
    for (keeps_own, stands) in [(false, 5), (true, 2)] {
        let home = tempdir().unwrap();
        let stored = || open(home.path()).saves.records.get(&Slot::Campaign).cloned();
        open(home.path()).keep(at(1));
        let [mut late, mut busy] = [(); 2].map(|()| open(home.path()));
        busy.keep(at(5));
        late.keep(turns("a", 3));
        late.keep(at(1));
        assert!(!late.host.home.is_asking());
        late.keep(at(2).into_iter().chain(turns("b", 4)));
        assert!(late.host.home.is_asking());
        assert_eq!([stored().unwrap()], at(5));

        late.host.home.answer(keeps_own);
        assert_eq!([stored().unwrap()], at(stands));
        assert!(open(home.path()).saves.records.fewest_turns("b").is_some());
        busy.saves.refresh(&mut busy.host.home);
        busy.keep(at(6));
        assert!(!busy.host.home.is_asking());
    }
}

#[test]
fn one_torn_character_garbles_no_other_record() {
    let sound = V1_RECORDS.replace("Example", "보기");
    let (records, is_damaged) =
        Records::read(&[sound.as_bytes(), b"{\"\xeb\xb3"].concat()).unwrap();
    assert_eq!((records.to_string(), is_damaged), (sound, true));
}
