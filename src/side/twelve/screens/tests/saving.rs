//! The story's save: from version 1.1, in two windows, and on a disk that will not take it.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::story::run_at;
use super::{open, saved, start};
use crate::common::console::key::Key;
use crate::common::storage::save_file::{self, Save, SaveFile};
use crate::side::twelve::save::Progress;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::suspects::SUSPECTS;
use crate::workbench::rig::Rig;

const NIGHT: &str = include_str!("../../../../../tests/fixtures/v1.1/played/twelve-night.json");
const MATCH: &str = include_str!("../../../../../tests/fixtures/v1.1/played/twelve-match.json");
const ACCUSING: &str =
    include_str!("../../../../../tests/fixtures/v1.1/played/twelve-accusing.json");
const THE_END: &str = include_str!("../../../../../tests/fixtures/v1.1/played/twelve-the-end.json");
const SAMPLE: &str = include_str!("../../../../../tests/fixtures/v1.2/twelve.json");
const PAID: &str = include_str!("../../../../../tests/fixtures/v1.2/twelve-paid.json");

fn read(file: &str) -> Option<Progress> {
    save_file::read(file.as_bytes()).unwrap()
}

fn open_file(file: &str) -> (Rig, TempDir) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(Progress::FILE), file).unwrap();
    (open(home.path()), home)
}

#[test]
fn a_save_played_in_1_1_keeps_its_chapter_collection_and_endings_and_can_be_finished() {
    for file in [NIGHT, MATCH, ACCUSING, THE_END] {
        let (then, progress) = (serde_json::from_str::<Value>(file).unwrap(), read(file).unwrap());
        let now = serde_json::to_value(&progress).unwrap();
        let kept = "story/chapter story/reached story/step story/records story/wrongly_named \
            story/survivor story_match/moves collection/stars collection/tickets endings";
        for field in kept.split(' ').map(|field| format!("/{field}")) {
            assert_eq!(now.pointer(&field), then["save"].pointer(&field), "{field}");
        }
        assert_eq!(now["story"]["notebook"]["marks"], then["save"]["story"]["marks"]);

        let mut run = progress.story.unwrap();
        while run.step != Step::TheEnd {
            if run.step == Step::ChoosingSuspect {
                let has_page = |her: usize| run.notebook.clues.contains(SUSPECTS[her].disproof.id);
                assert!(run.candidates().into_iter().all(has_page));
            }
            run.cheat();
        }
        let public = |run: &Run| run.notebook.found().filter(|clue| !clue.is_lead()).count();
        assert_eq!(public(&run), public(&run_at(Step::TheEnd, 6)));
    }
}

#[test]
fn a_save_played_in_1_1_goes_on_where_it_stood_and_is_written_only_once_it_moves() {
    let (mut rig, home) = open_file(NIGHT);
    rig.choose("Story (3/7)").wait_for("Did you see me").keys("⎋").choose("Leave");
    assert_eq!(fs::read_to_string(home.path().join(Progress::FILE)).unwrap(), NIGHT);
    rig.choose("Story").key(Key::Tab).see("question one woman");
    assert_eq!(saved(&home).story.unwrap().step, Step::ChoosingSuspect);

    open_file(MATCH).0.choose("Story (4/7)").see("< Victoria").wait_for("Turn 9 of 20");
    open_file(ACCUSING).0.choose("Story (7/7)").see("3 of 4").see_no("] Roselia");
    open_file(THE_END).0.see("Endings (1/12)").choose("Story").see("THE END");
}

#[test]
fn this_versions_sample_opens_whole_and_what_play_could_not_have_made_is_damaged() {
    let sample: Value = serde_json::from_str(SAMPLE).unwrap();
    let run = serde_json::to_value(read(SAMPLE).unwrap().story).unwrap();
    assert_eq!(run, sample["save"]["story"]);
    open_file(SAMPLE).0.choose("Story (2/7)").see("listen to one more");
    for (place, value) in [
        ("/line", Value::from(1)),
        ("/suspect", 16.into()),
        ("/suspect", Value::Null),
        ("/step", "the_end".into()),
        ("/notebook/clues/0", "moon".into()),
        ("/notebook/secrets/0", 16.into()),
    ] {
        let mut file = sample.clone();
        *file["save"]["story"].pointer_mut(place).unwrap() = value;
        assert!(read(&file.to_string()).is_none(), "{place}");
    }
}

#[test]
fn this_versions_sample_remembers_which_match_it_paid_for() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(Progress::FILE), PAID).unwrap();
    let mut rig = open(folder.path());
    let home = &mut rig.app.host.home;
    let mut save = SaveFile::<Progress>::open(home);
    assert_eq!([4, 5].map(|seed| save.pay_once(home, seed, |_| ())), [false, true]);
}

#[test]
fn a_move_in_an_idle_window_does_not_roll_the_story_back() {
    let (mut idle, home) = start(|progress| progress.story = Some(run_at(Step::Match, 0)));
    idle.choose("Story").choose("Begin").wait_for("Your move");
    let mut other = open(home.path());
    other.choose("Chapters").choose("Begin a new story").keys("↓⏎").key(Key::Tab).choose("Natasha");
    let newer = saved(&home).story;
    idle.keys("1⏎").ticks(200);
    assert!(idle.app.host.home.is_asking());
    assert_eq!(saved(&home).story, newer);
}

#[test]
fn a_title_opened_earlier_goes_on_with_the_newer_save() {
    let (mut earlier, home) = start(|progress| progress.has_had_lesson = true);
    open(home.path()).choose("Story").key(Key::Tab).choose("Natasha");
    earlier.choose("Story").wait_for("your pencil").keys("⏎⏎");
    assert_eq!(saved(&home).story.unwrap().step, Step::WithFriend);
}

#[test]
fn saved_is_said_only_when_it_is_true() {
    let (mut rig, home) = start(|progress| progress.has_had_lesson = true);
    rig.point_at("Leave").see("already saved");
    let lock = home.path().join("lock");
    _ = fs::remove_file(&lock);
    fs::create_dir(&lock).unwrap();
    rig.choose("Story").key(Key::Tab).ticks(400).keys("↓").see("Could not save");
    rig.keys("⎋").choose("Leave").point_at("Leave").see_no("already saved").see("will be lost");
}
