//! Turns the scene in progress into lines for the reader, each with its shot.

use super::stage::Shot;
use crate::common::console::Color;
use crate::common::text::lang::Lang;
use crate::common::ui::reader::{Line, Reader};
use crate::side::twelve::cast::{DUKE, SIXTEEN, STEWARD};
use crate::side::twelve::story::is_honest;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::{Speaker, Subject};
use crate::side::twelve::text::names::{names, speaker_name};

/// At the line that the run has come to. At a step with no scene it is already finished.
pub fn reader(run: &Run, lang: Lang) -> Reader<Shot> {
    let concerned = run.concerned();
    let is_in_crowd = |her: &usize| {
        is_honest(*her) && !run.wrongly_named.contains(her) && run.survivor != Some(*her)
    };
    let mut shot = Shot {
        survivor: run.survivor,
        crowd: (0..SIXTEEN).filter(is_in_crowd).collect(),
        shows_ghosts: run.is_last_chapter()
            && !matches!(run.step, Step::Opening | Step::Wrong | Step::Truth),
        ..Shot::default()
    };
    let lines = run.lines().into_iter().enumerate().map(|(nth, line)| {
        let who = match (line.speaker, line.subject) {
            (Speaker::Woman(her), _) => Some(her),
            (Speaker::Steward, _) => Some(STEWARD),
            (Speaker::Duke, _) => Some(DUKE),
            (_, Subject::Seen(her) | Subject::AmongTheRest(her)) => Some(her),
            (_, Subject::Concerned) => concerned.first().copied(),
            _ => None,
        };
        shot.shows_ghosts |= shot.four == Some(100);
        shot.before = (nth > 0).then_some((shot.place, shot.four));
        (shot.place, shot.four) = (line.place, line.four);
        shot.face = match line.speaker {
            // Whoever the Caller is talking to stays in view.
            Speaker::Caller => shot.face,
            _ => who.map(|who| (who, line.mood)),
        };
        let color = match line.speaker {
            Speaker::Caller => Color::Cyan,
            Speaker::Clue(_) => Color::Green,
            Speaker::Steward | Speaker::Duke => Color::Magenta,
            Speaker::Woman(_) | Speaker::Narrator => Color::Yellow,
        };
        Line {
            speaker: speaker_name(line.speaker).map(|name| (lang.say(name).into(), color)),
            words: lang.fill(line.words, &[&names(lang, &concerned)]),
            portrait: None,
            cue: shot.clone(),
        }
    });
    let mut reader = Reader::new(lines);
    reader.go_to(run.line);
    reader
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::console::{Area, Console};
    use crate::side::twelve::screens::story::Layout;
    use crate::side::twelve::story::scenes;

    /// The stage of a line in the last chapter, so many ticks after it comes.
    fn stage(step: Step, words: &str, age: u32) -> Console {
        let mut run = Run::default();
        while run.step != step || !run.is_last_chapter() {
            run.cheat();
        }
        let says = |line: &&scenes::Line| Lang::English.say(line.words).contains(words);
        run.line = run.lines().iter().position(says).unwrap();
        let mut console = Console::new();
        console.clear(Area::sized(80, 24));
        let stage = Layout::of(&console).stage;
        reader(&run, Lang::English).line().unwrap().cue.draw(&mut console, stage, age, 0);
        console
    }

    fn count(console: &Console, area: Area, is_wanted: fn([u8; 3]) -> bool) -> usize {
        let row = |y| (area.x..area.x + area.width).map(move |x| console.cell(x, y).ink.fore.rgb());
        (area.y..=area.last_row()).flat_map(row).filter(|&color| is_wanted(color)).count()
    }

    #[test]
    fn the_fire_dies_on_the_line_that_says_so() {
        let flames = |words, age| {
            let gate = Area { x: 42, y: 6, width: 20, height: 5 };
            let is_flame = |[red, _, blue]: [u8; 3]| red > 170 && blue == 0;
            count(&stage(Step::Night, words, age), gate, is_flame)
        };
        assert!(flames("the bowls go round", 100) > 30 && flames("The fire goes out.", 0) > 30);
        assert_eq!(flames("The fire goes out.", 30), 0);
    }

    #[test]
    fn the_four_stand_on_the_stage_and_turn_to_smoke() {
        let flesh = |words, age| {
            let is_warm = |[red, _, blue]: [u8; 3]| red > 200 && blue < red;
            count(&stage(Step::Truth, words, age), Area::sized(80, 16), is_warm)
        };
        let whole = flesh("lifting away", 0);
        assert!(whole > 100 && (1..whole / 2).contains(&flesh("lifting away", 100)));
        assert_eq!(flesh("four threads of smoke", 100), 0);
    }
}
