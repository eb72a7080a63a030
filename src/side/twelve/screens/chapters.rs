//! The chapters that have been reached, any of which can be played again.

use super::story::{Shot, Story};
use super::{IDLE, Save};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::story::chapters::CHAPTERS;
use crate::side::twelve::story::run::{Record, Run, Step};
use crate::side::twelve::story::scenes::scene;
use crate::side::twelve::story::suspects::SUSPECTS;
use crate::side::twelve::text::names::{names, speaker_name};
use crate::side::twelve::text::{menus, story as words};

#[derive(Clone, Copy)]
enum Start {
    Chapter(usize),
    NewStory,
}

pub struct Chapters {
    save: Save,
    run: Run,
    menu: Menu,
    dialog: Option<Dialog<Option<Start>>>,
}

fn starts() -> Vec<Start> {
    (0..CHAPTERS.len()).map(Start::Chapter).chain([Start::NewStory]).collect()
}

impl Chapters {
    pub fn new(save: &Save) -> Chapters {
        let run = save.borrow().story.clone().unwrap_or_default();
        Chapters { save: save.clone(), menu: Menu::at(run.chapter), run, dialog: None }
    }

    /// Asks first if anything would be lost.
    fn pick(&mut self, start: Start, host: &mut Host) -> Next {
        let (question, answer) = match (start, self.run.step) {
            (Start::Chapter(chapter), _) if chapter > self.run.reached => return Next::Stay,
            (Start::Chapter(_), Step::Opening | Step::TheEnd) => return self.begin(start, host),
            (Start::Chapter(_), _) => (words::DROPS_CHAPTER, words::OPEN_CHAPTER),
            (Start::NewStory, _) => (words::FORGETS_STORY, words::NEW_STORY),
        };
        let answers = [(words::NOT_NOW, None), (answer, Some(start))];
        self.dialog = Some(Dialog::new(host.lang().say(question), answers));
        Next::Stay
    }

    fn begin(&mut self, start: Start, host: &mut Host) -> Next {
        match start {
            Start::Chapter(chapter) => self.run.open_chapter(chapter),
            Start::NewStory => self.run = Run::default(),
        }
        Next::replace(Story::begin(self.run.clone(), host, &self.save))
    }

    fn row(&self, console: &Console, start: Start) -> page::Row {
        let Start::Chapter(nth) = start else {
            return vec![(console.say(words::NEW_STORY).into(), 40)];
        };
        let heading = |title| (console.fill(words::CHAPTER, &[&(nth + 1), &title]), 24);
        if nth > self.run.reached {
            return vec![heading("???")];
        }
        let rival = speaker_name(CHAPTERS[nth].rival).map_or("", |name| console.say(name));
        let laurel = match self.run.records.get(nth) {
            Some(&Record { friend: Some(her), has_won: true, .. }) => names(console.lang, &[her]),
            _ => "-".into(),
        };
        let secrets = self.run.notebook.secrets.iter().copied();
        let secrets = Vec::from_iter(secrets.filter(|&her| SUSPECTS[her].chapter == nth));
        let secrets = if secrets.is_empty() { "-".into() } else { names(console.lang, &secrets) };
        let rest = page::body(console).width - 56;
        vec![
            heading(console.say(CHAPTERS[nth].title)),
            (rival.into(), 12),
            (laurel, 13),
            (secrets, rest),
        ]
    }
}

impl Screen for Chapters {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        if let Some(dialog) = &mut self.dialog {
            let Some(answer) = dialog.key(key) else { return Next::Stay };
            self.dialog = None;
            return answer.map_or(Next::Stay, |start| self.begin(start, host));
        }
        match self.menu.pick(key, &starts()) {
            Some(&start) => self.pick(start, host),
            None if key == Key::Esc => Next::Back,
            None => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, menus::CHAPTERS, &[], 0);
        let (body, starts) = (page::body(console), starts());
        let table = Area { height: starts.len() as i32 + 1, ..body };
        let [rival, laurel, secrets] =
            words::CHAPTER_COLUMNS.map(|name| console.say(name).to_string());
        let captions = vec![(String::new(), 24), (rival, 12), (laurel, 13), (secrets, 20)];
        let rows = Vec::from_iter(starts.iter().map(|&start| self.row(console, start)));
        page::table(console, table, self.menu, &captions, rows.len(), |nth| rows[nth].clone());

        let chapter = self.menu.selected.min(self.run.reached);
        if let Some(opening) = scene(&format!("{}-opening", chapter + 1)) {
            let (y, height) = (table.last_row() + 2, (body.height - table.height - 1).min(21));
            let shot = Shot { place: opening.lines[0].place, ..Shot::default() };
            shot.draw(console, Area { y, height, ..body }, 0, 0);
        }
        page::remark(console, Color::Grey, console.say(words::GOING_BACK));
        page::keys(console, menus::MENU_KEYS);
        if let Some(dialog) = &self.dialog {
            dialog.draw(console, body);
        }
    }

    fn wants(&self) -> Wants {
        Wants { tick: None, decision: Some(self.dialog.is_some().into()), ..IDLE }
    }

    fn help(&self, _: &Settings) -> Help {
        let keys = [help::CHOOSE, help::SELECT, help::BACK];
        Help::new(menus::CHAPTERS).about(words::GOING_BACK).keys(keys)
    }

    fn autosave(&mut self, _: &mut Host) {}
}
