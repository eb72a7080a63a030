//! Draws the story: a line of a scene, a choice, and the end.

use super::places;
use super::portraits::Portrait;
use super::widgets::{
    PAGE, area, frame, item, list, on_page, paragraphs, put, put_before, put_centered,
};
use crate::common::console::{Area, Color, Console, speak_c};
use crate::common::text::lang::Lang;
use crate::common::ui::letters::block_letters;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, STEWARD};
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::{Line, Speaker, ending};
use crate::side::twelve::text::names::{names, speaker_name};
use crate::side::twelve::text::story as words;

const STAGE: Area = area(1, 2, 78, 12);
const SPEECH: Area = area(1, 15, 78, 7);

/// The typewriter's place in the line.
#[derive(Default)]
pub struct Reader {
    typed: usize,
    pub is_done: bool,
}

fn spoken(run: &Run, line: &Line, lang: Lang) -> String {
    lang.fill(line.words, &[&names(lang, &run.concerned())])
}

fn heading(console: &mut Console, run: &Run) {
    let chapter =
        console.fill(words::CHAPTER, &[&(run.chapter + 1), &console.say(run.chapter().title)]);
    let title = run.scene().and_then(|scene| scene.title).map(|title| console.say(title));
    put(console, 2, 0, Color::Cyan, title.unwrap_or(&chapter));
}

fn stage(console: &mut Console, place: &str, who: Option<usize>, clock: u32) {
    frame(console, STAGE, Color::DarkGrey);
    places::place(console, STAGE, place);
    if let Some(who) = who {
        Portrait::idle(who, clock).draw_framed(console, STAGE.x, STAGE.y, Color::Grey);
    }
}

impl Reader {
    pub fn tick(&mut self, run: &Run, lang: Lang) {
        // A syllable of Korean says about as much as two letters of English.
        self.typed += if lang == Lang::Korean { 1 } else { 2 };
        let length = run.line_in_view().map_or(0, |line| spoken(run, line, lang).chars().count());
        self.is_done |= self.typed >= length;
    }

    pub fn draw(&self, console: &mut Console, run: &Run, clock: u32) {
        let Some((scene, line)) = run.scene().zip(run.line_in_view()) else { return };
        let (who, name, color) = match line.speaker {
            // Somebody else has to say what a lost woman would have.
            Speaker::Woman(her) if run.wrongly_named.contains(&her) => {
                (None, Some(words::SOMEONE), Color::White)
            }
            Speaker::Woman(her) => (Some(her), speaker_name(line.speaker), Color::White),
            Speaker::Steward => (Some(STEWARD), speaker_name(line.speaker), Color::White),
            Speaker::Narrator => {
                (run.survivor.filter(|_| scene.title.is_some()), None, Color::Grey)
            }
            Speaker::Caller => (None, speaker_name(line.speaker), Color::Cyan),
            Speaker::Clue(_) => (None, speaker_name(line.speaker), Color::Green),
        };
        heading(console, run);
        put_before(
            console,
            78,
            0,
            Color::DarkGrey,
            &format!("{}/{}", run.line + 1, scene.lines.len()),
        );
        stage(console, line.place, who, clock);
        frame(console, SPEECH, if name.is_some() { color } else { Color::DarkGrey });
        if let Some(name) = name {
            put(
                console,
                SPEECH.x + 2,
                SPEECH.y,
                Color::Yellow,
                &format!(" {} ", console.say(name)),
            );
        }
        let room = on_page(console, area(SPEECH.x + 3, SPEECH.y + 2, SPEECH.width - 6, 4));
        let typed = if self.is_done { usize::MAX } else { self.typed };
        speak_c(console, room, color, &spoken(run, line, console.lang), typed);
        if self.is_done {
            put(console, 74, SPEECH.last_row(), Color::Yellow, " ▼ ");
        }
        page::keys(console, words::SCENE_KEYS);
    }
}

pub fn choice_rows(run: &Run) -> Area {
    let items = if run.step == Step::Setback {
        words::SETBACK_ANSWERS.len()
    } else {
        run.candidates().len()
    };
    area(30, 3, 48, items as i32)
}

pub fn choice(console: &mut Console, run: &Run, menu: Menu, clock: u32) {
    let (rows, candidates) = (choice_rows(run), run.candidates());
    let her = candidates.get(menu.selected).or(run.concerned().first()).copied();
    heading(console, run);
    Portrait::idle(her.unwrap_or(STEWARD), clock).draw_framed(
        console,
        STAGE.x,
        STAGE.y,
        Color::Grey,
    );
    let question = match run.step {
        Step::ChoosingFriend => words::WHO_IS_THE_FRIEND,
        Step::ChoosingSurvivor => words::WHO_LEAVES,
        _ if run.is_last_chapter() => words::LAST_SETBACK,
        _ => words::SETBACK,
    };
    frame(console, SPEECH, Color::Yellow);
    let question = console.fill(question, &[&names(console.lang, &run.concerned())]);
    paragraphs(console, area(4, SPEECH.y + 2, 72, 4), &[(Color::White, question)]);
    page::keys(console, words::CHOICE_KEYS);
    if run.step == Step::Setback {
        return list(
            console,
            menu,
            rows,
            &words::SETBACK_ANSWERS.map(|answer| console.say(answer)),
        );
    }
    for (nth, &her) in candidates.iter().enumerate() {
        let (y, color) = item(console, menu, rows, nth);
        put(console, rows.x + 3, y, color, console.say(CAST[her].name));
    }
    if let Some(her) = her.filter(|_| rows.height <= 6) {
        paragraphs(console, area(33, 11, 45, 3), &[(Color::Grey, console.say(CAST[her].about))]);
    }
}

/// `found` counts the endings in the gallery, unless this one has not gone into it.
pub fn the_end(console: &mut Console, run: &Run, found: Option<usize>, clock: u32) {
    stage(console, "road", run.survivor, clock);
    let letters = on_page(console, area(0, 15, 80, 5));
    block_letters(console, letters, "THE END", 1, [Color::White, Color::Grey]);
    if let Some((her, title)) = run.survivor.and_then(|her| Some((her, ending(her)?.title?))) {
        let heading = format!("THE END · {}: {}", console.say(CAST[her].name), console.say(title));
        put_centered(console, PAGE, 0, Color::Yellow, &heading);
    }
    let remark = match found {
        Some(found) => console.fill(words::ENDINGS_FOUND, &[&found]),
        None => console.say(words::NOTHING_KEPT).into(),
    };
    put_centered(console, PAGE, 21, Color::Grey, &remark);
    page::keys(console, words::END_KEYS);
}
