//! An ending: its picture and its last lines, and then THE END, with what was missed on the way.

use super::art::PICTURES;
use super::play::Play;
use super::script::{self, Backdrop};
use super::{PAGE, Title, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::storage::save_file::SaveFile;
use crate::common::text::lang::Text;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::reader::{Reader, reader_help};
use crate::side::hyeseo::rules::game::{Game, start_floor};
use crate::side::hyeseo::rules::scene::{Gift, Scene};
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::saves::Progress;
use crate::side::hyeseo::text;

/// The last page has so many rows of words above its list, and the list at least so many more.
const WORDS_ROWS: i32 = 4;
const LEAST_LIST: usize = 6;
const LIST_WIDTH: i32 = 32;

pub struct Ending {
    reader: Reader<Backdrop>,
    scene: &'static Scene,
    title: Text,
    game: Game,
    save: SaveFile<Progress>,
    /// Each floor on which something was missed, and then the way to the title.
    floors: Vec<Option<usize>>,
    menu: Menu,
}

impl Ending {
    /// Records the ending, if the game has come to one.
    pub fn of(game: &Game, save: &SaveFile<Progress>, host: &mut Host) -> Option<Ending> {
        let ((scene, title), lang, mut save) = (game.ending()?, host.lang(), save.clone());
        if !game.is_cheated {
            save.change(&mut host.home, |progress| progress.endings.add(scene.id));
        }
        host.sounds.play(sounds::TUNE);
        let is_part = |it: &&Scene| it.id == scene.id || it.needs.contains(&scene.id);
        let parts = game.layout.told.scenes().filter(is_part);
        let reader = Reader::new(parts.flat_map(|part| script::scene(part, lang)));
        let is_offered = |&floor: &usize| !game.is_cheated && missed(game, floor).next().is_some();
        let floors = (0..STORY.floors.len()).filter(is_offered).map(Some);
        let floors: Vec<_> = floors.chain([None]).collect();
        // One Enter too many must not send her back to a floor.
        let menu = Menu::at(floors.len() - 1);
        Some(Ending { reader, scene, title, game: game.clone(), save, floors, menu })
    }

    /// The ending's picture is on top, with as much of it as there is room for.
    fn draw_last_page(&self, console: &mut Console) {
        let picture = PICTURES.picture(self.scene.name);
        let rows = WORDS_ROWS + self.floors.len().max(LEAST_LIST) as i32;
        let page = console.window().middle(picture.width(), picture.rows() + rows);
        let above = Area { height: page.height - rows, ..page };
        // What is cut off is mostly ground, so that the faces stay.
        let cut = (picture.rows() - above.height) * 3 / 4;
        let left = page.x + (page.width - picture.width()) / 2;
        picture.draw_within(console, above, left, 2 * above.y - cut);

        let y = above.last_row() + 1;
        let title = console.fill(text::THE_END, &[&console.say(self.title)]);
        console.centered(page, y, Color::Yellow, &title);
        let Game { hero, cured, falls, layout, .. } = &self.game;
        let threads = layout.told.count(Gift::Thread);
        let tally = console.fill(text::TALLY, &[&hero.level, cured, falls, &threads]);
        console.centered(page, y + 1, Color::Grey, &tally);

        let body = Area { y: y + 3, height: rows - WORDS_ROWS + 1, ..page.inset(1, 0) };
        let heading = if self.floors.len() > 1 { text::MISSED } else { text::NOTHING_MISSED };
        if !self.game.is_cheated {
            gotoxy_c(console, body.x, body.y, Color::DarkCyan, console.say(heading));
        }
        let label = |floor: &Option<usize>| match *floor {
            None => console.say(text::TO_TITLE).into(),
            Some(floor) => {
                let name = console.say(STORY.floors[floor].name);
                format!("{name} ({})", missed(&self.game, floor).count())
            }
        };
        let labels: Vec<String> = self.floors.iter().map(label).collect();
        let list = Area { y: body.y + 1, width: LIST_WIDTH, height: body.height - 1, ..body };
        self.menu.draw(console, list, &labels);
        let said = |color, words| (color, console.fill(words, &[&STORY.endings().count()]));
        let lines: Vec<_> = match self.floors[self.menu.selected] {
            None if self.game.is_cheated => vec![said(Color::Grey, text::NOT_RECORDED)],
            None => ((self.floors.len() > 1).then(|| said(Color::White, text::POINT_AT_A_FLOOR)))
                .into_iter()
                .chain([said(Color::Grey, text::OTHER_ENDINGS)])
                .collect(),
            Some(floor) => (missed(&self.game, floor).map(|it| said(Color::White, it)))
                .chain([said(Color::Grey, text::GO_BACK)])
                .collect(),
        };
        let beside =
            Area { x: body.x + LIST_WIDTH + 1, width: body.width - LIST_WIDTH - 1, ..body };
        page::paragraphs(console, beside, &lines);
    }
}

fn missed(game: &Game, floor: usize) -> impl Iterator<Item = Text> {
    STORY.scenes_on(floor).filter(|it| !game.layout.told.has(it.id)).filter_map(|it| it.missed)
}

impl Screen for Ending {
    /// The cheat skips to THE END, and stays there.
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let floor = match key.struck() {
            CHEAT | Key::Esc if !self.reader.is_finished() => {
                self.reader = Reader::default();
                return Next::Stay;
            }
            key if !self.reader.is_finished() => {
                self.reader.key(key);
                return Next::Stay;
            }
            Key::Esc => None,
            key => match self.menu.pick(key, &self.floors) {
                Some(&floor) => floor,
                None => return Next::Stay,
            },
        };
        let Some((floor, mut game)) = floor.zip(self.save.game.clone()) else {
            return Next::replace(Title::with(self.save.clone(), host));
        };
        let events = start_floor(&mut game, floor);
        Next::replace(Play::new(game, &events, self.save.clone(), host))
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.reader.tick(host.settings.text_speed);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        match self.reader.is_finished() {
            true => self.draw_last_page(console),
            false => script::draw(console, console.window(), &self.reader),
        }
    }

    fn wants(&self) -> Wants {
        Wants { tick: self.reader.is_typing().then_some(1), ..PAGE }
            .deciding_if(self.reader.is_finished())
    }

    fn help(&self, _: &Settings) -> Help {
        match self.reader.is_finished() {
            true => Help::new(text::NAME).keys([help::CHOOSE, help::SELECT]),
            false => reader_help(Help::new(text::NAME)),
        }
    }

    fn autosave(&mut self, _: &mut Host) {}
}
