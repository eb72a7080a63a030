//! The steps at which the player picks from a short list, the end among them.

use super::stage::{Layout, Shot};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, DUKE, Mood};
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::scene_of;
use crate::side::twelve::story::suspects::SUSPECTS;
use crate::side::twelve::text::names::names;
use crate::side::twelve::text::story as words;

#[derive(Clone, Copy)]
pub enum Choice {
    Woman(usize),
    PlayAgain,
    LetItStand,
    Leave,
}

/// A list that starts with nothing chosen, so that no number of Enters chooses from it.
#[derive(Clone, Copy, Default)]
pub struct Pointer(pub Option<Menu>);

impl Pointer {
    pub fn pick<T: Copy>(&mut self, key: Key, items: &[T]) -> Option<T> {
        match (&mut self.0, key.or_arrow()) {
            (Some(menu), _) => return menu.pick(key, items).copied(),
            (None, Key::Down | Key::Home) => self.0 = Some(Menu::default()),
            (None, Key::Up | Key::End | Key::Item(_)) => {
                _ = self.0.insert(Menu::default()).pick(key, items)
            }
            (None, _) => {}
        }
        None
    }

    /// For drawing. With nothing chosen it points past every item.
    pub fn menu(self) -> Menu {
        self.0.unwrap_or(Menu::at(usize::MAX))
    }
}

pub fn choices(run: &Run) -> Vec<Choice> {
    let women = run.candidates().into_iter().map(Choice::Woman);
    match run.step {
        Step::Setback => vec![Choice::PlayAgain, Choice::LetItStand],
        Step::TheEnd if !run.has_won() => vec![Choice::Leave, Choice::PlayAgain],
        Step::TheEnd => [Choice::Leave].into_iter().chain(women).collect(),
        _ => women.collect(),
    }
}

/// `endings` are those in the gallery, unless this run adds none to it.
pub fn draw(console: &mut Console, run: &Run, menu: Menu, endings: Option<&[usize]>, clock: u32) {
    let (layout, choices) = (Layout::of(console), choices(run));
    let pointed_at = match choices.get(menu.selected) {
        Some(&Choice::Woman(her)) => Some(her),
        _ => None,
    };
    shot(run, pointed_at).draw(console, layout.stage, 0, clock);

    let label = |choice: &Choice| match *choice {
        Choice::Woman(her)
            if run.is_last_chapter() && endings.is_some_and(|seen| seen.contains(&her)) =>
        {
            console.fill(words::SEEN, &[&console.say(CAST[her].name)])
        }
        Choice::Woman(her) => console.say(CAST[her].name).into(),
        Choice::PlayAgain => console.say(words::PLAY_AGAIN).into(),
        Choice::LetItStand => console.say(words::LET_IT_STAND).into(),
        Choice::Leave => console.say(words::LEAVE).into(),
    };
    let labels = Vec::from_iter(choices.iter().map(label));
    let (width, height) = (28, labels.len() as i32 + 2);
    // At the end it stands where a face would, clear of the ending's picture.
    let x = layout.stage.x + if run.step == Step::TheEnd { 0 } else { width - 1 };
    let list = Area { x, y: layout.speech.y - height, width, height };
    console.frame(list, Color::Yellow);
    menu.draw(console, list.inset(1, 1), &labels);

    console.frame(layout.speech, Color::Yellow);
    let mut question = question(console, run, pointed_at, endings);
    if menu.selected >= choices.len() {
        question.push((Color::Yellow, console.say(words::POINT_FIRST).into()));
    }
    page::paragraphs(console, layout.speech.inset(2, 1), &question);
}

fn shot(run: &Run, pointed_at: Option<usize>) -> Shot {
    let face = |mood| pointed_at.map(|her| (her, mood));
    let (place, face) = match (run.step, run.survivor) {
        (Step::TheEnd, Some(her)) => (&*CAST[her].fighter.name, None),
        (Step::Setback, _) => {
            ("gate", Some(run.friend.map_or((DUKE, Mood::Glad), |her| (her, Mood::Sad))))
        }
        (Step::ChoosingFriend, _) => ("cell", face(Mood::Calm)),
        (Step::ChoosingSuspect, _) => ("night", face(Mood::Calm)),
        _ => ("gate", face(Mood::Calm)),
    };
    Shot { place, face, survivor: run.survivor, ..Shot::default() }
}

fn question(
    console: &Console,
    run: &Run,
    pointed_at: Option<usize>,
    endings: Option<&[usize]>,
) -> Vec<(Color, String)> {
    let concerned = names(console.lang, &run.concerned());
    let ask = |question| (Color::White, console.fill(question, &[&concerned]));
    let note = |note| (Color::Cyan, console.say(note).to_string());
    match (run.step, pointed_at) {
        (Step::ChoosingFriend, None) => vec![ask(words::WHO_IS_THE_FRIEND)],
        (Step::ChoosingSuspect, None) => vec![ask(words::WHO_IS_QUESTIONED)],
        (Step::ChoosingSurvivor, None) => vec![ask(words::WHO_RUNS)],
        (Step::ChoosingFriend, Some(her)) => {
            vec![ask(words::WHO_IS_THE_FRIEND), note(CAST[her].about)]
        }
        (Step::ChoosingSuspect, Some(her)) => {
            let mut lines = vec![ask(words::WHO_IS_QUESTIONED), note(SUSPECTS[her].looks)];
            lines.extend(run.notebook.secrets.contains(&her).then(|| note(words::HAS_TOLD)));
            lines
        }
        (Step::ChoosingSurvivor, Some(her)) => {
            let reason = match run.notebook.secrets.contains(&her) {
                _ if run.has_laurel(her) => words::HAS_A_LAUREL,
                true => words::HAS_A_REASON,
                false => words::HAS_NO_CLAIM,
            };
            vec![ask(words::WHO_RUNS), note(reason)]
        }
        (Step::TheEnd, _) => {
            let title = run.survivor.and_then(|her| scene_of("ending", her)?.title);
            let title = title.map_or("", |title| console.say(title));
            let found = match endings {
                Some(endings) => console.fill(words::ENDINGS_FOUND, &[&endings.len()]),
                None => console.say(words::NOTHING_KEPT).into(),
            };
            vec![
                (Color::Yellow, format!("THE END · {concerned}: {title}")),
                (Color::Grey, found),
                ask(if run.has_won() { words::ANOTHER_ENDING } else { words::THE_DUKE_CHOSE }),
            ]
        }
        _ if run.is_last_chapter() => vec![ask(words::LAST_SETBACK)],
        _ => vec![ask(words::SETBACK)],
    }
}
