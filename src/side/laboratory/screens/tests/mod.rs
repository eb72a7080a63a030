mod drawing;
mod playing;
mod saving;

use std::fs;
use std::path::Path;

use super::open;
use crate::common::storage::save_file;
use crate::common::text::lang::Lang;
use crate::side::laboratory::saves::Saved;
use crate::workbench::rig::Rig;

const TICKS_A_SECOND: u32 = 40;

fn start(home: &Path, lang: Lang) -> Rig {
    Rig::guest(home, lang, |host| open(host, Some(3)))
}

/// A Survivor at depth 1, just woken.
fn breach(home: &Path) -> Rig {
    let mut rig = start(home, Lang::English);
    rig.choose("five depths").keys("⏎⏎");
    rig
}

fn saved(home: &Path) -> Saved {
    save_file::read(&fs::read(home.join("laboratory.json")).unwrap()).unwrap().unwrap()
}

/// Lets time pass until the words appear, and gives the seconds that it took.
#[track_caller]
fn until(rig: &mut Rig, words: &str) -> u32 {
    let seconds = (0..600).find(|_| rig.shows(words) || rig.ticks(TICKS_A_SECOND).shows(words));
    rig.see(words);
    seconds.unwrap() + 1
}

/// Steps on until the words appear. It walks past shops, and takes the second perk and door.
#[track_caller]
fn step_to<'a>(rig: &'a mut Rig, words: &str) -> &'a mut Rig {
    for _ in 0..2000 {
        let text = rig.text();
        match () {
            _ if text.contains(words) || text.contains("Enter menu") => break,
            _ if text.contains("Visit the shop") => rig.keys("n"),
            _ if rig.app.host.home.is_asking() => rig.keys("↓⏎"),
            _ if text.contains("Enter take it") => rig.keys("→⏎"),
            _ => rig.keys("→"),
        };
    }
    rig.see(words)
}
