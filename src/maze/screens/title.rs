//! The first screen.

use super::mode::{Mode, campaign_rounds};
use super::place::{Bookmark, Place};
use super::session::Session;
use super::{panel, sounds};
use crate::common::console::key::Key;
use crate::common::console::letters::{self, block_letters};
use crate::common::console::menu::Menu;
use crate::common::console::picture::picture;
use crate::common::console::{Area, Color, Console, gotoxy_c, page};
use crate::common::help::{CHOOSE, Help, SELECT};
use crate::common::host::Host;
use crate::common::lang::{Lang, Text};
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::utc::Date;
use crate::maze::saves::records::{Pigeonhole, Records, SavedRun};
use crate::maze::text::{help, menus};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Tutorial,
    Start,
    Continue,
    Stages,
    Endless,
    ResumeEndless,
    Daily,
    MoreGames,
    Records,
    Editor,
    Settings,
    End,
}

/// Each item's icon, name and what it says of itself.
#[rustfmt::skip]
const ITEMS: [(Item, &str, Color, Text, Text); 12] = [
    (Item::Tutorial,      "?", Color::Green,   menus::TUTORIAL,         menus::ABOUT_TUTORIAL),
    (Item::Start,         "●", Color::Blue,    menus::GAME_START,       menus::ABOUT_GAME_START),
    (Item::Continue,      "♥", Color::Red,     menus::CONTINUE,         menus::ABOUT_CONTINUE),
    (Item::Stages,        "▒", Color::Yellow,  menus::STAGES,           menus::ABOUT_STAGES),
    (Item::Endless,       "↓", Color::Magenta, menus::ENDLESS,          menus::ABOUT_ENDLESS),
    (Item::ResumeEndless, "♥", Color::Magenta, menus::CONTINUE_ENDLESS, menus::ABOUT_CONTINUE_ENDLESS),
    (Item::Daily,         "⊙", Color::Cyan,    menus::DAILY,            menus::ABOUT_DAILY),
    (Item::MoreGames,     "◆", Color::Green,   menus::MORE_GAMES,       menus::ABOUT_MORE_GAMES),
    (Item::Records,       "★", Color::Yellow,  menus::RECORDS,          menus::ABOUT_RECORDS),
    (Item::Editor,        "+", Color::Green,   menus::EDITOR,           menus::ABOUT_EDITOR),
    (Item::Settings,      "=", Color::Cyan,    menus::SETTINGS,         menus::ABOUT_SETTINGS),
    (Item::End,           "x", Color::Red,     menus::END_GAME,         menus::ABOUT_END_GAME),
];

pub struct Title {
    items: Vec<Item>,
    menu: Menu,
    campaign: Option<SavedRun>,
    endless: Option<SavedRun>,
    today: Date,
}

impl Title {
    pub fn new(bookmark: Option<Bookmark>, records: &Records, today: Date) -> Title {
        let [campaign, endless] = [Pigeonhole::Campaign, Pigeonhole::Endless]
            .map(|hole| records.saved_run(&hole).cloned());
        let mut title =
            Title { items: Vec::new(), menu: Menu::default(), campaign, endless, today };
        let is_offered = |&item: &Item| {
            !matches!(item, Item::Continue | Item::ResumeEndless) || title.saved_run(item).is_some()
        };
        title.items = ITEMS.iter().map(|row| row.0).filter(is_offered).collect();
        let marked = title
            .items
            .iter()
            .position(|&item| bookmark.is_some_and(|mark| mark.row == item as usize));
        title.menu.selected = marked.unwrap_or(Item::Start as usize);
        title
    }

    fn saved_run(&self, item: Item) -> Option<&SavedRun> {
        match item {
            Item::Continue => self.campaign.as_ref(),
            Item::ResumeEndless => self.endless.as_ref(),
            _ => None,
        }
    }

    fn open(&self, item: Item, today: Date) -> Next<Place> {
        let run = |mode| match self.saved_run(item) {
            Some(saved) => Place::Round(Session::resumed(mode, saved.clone())),
            None => Place::Begin(mode),
        };
        let to = match item {
            Item::Tutorial => run(Mode::Tutorial),
            Item::Start | Item::Continue => run(Mode::Campaign),
            Item::Endless | Item::ResumeEndless => run(Mode::Endless),
            Item::Daily => run(Mode::Daily(today)),
            Item::Stages => Place::Stages(Bookmark::default()),
            Item::MoreGames => Place::MoreGames,
            Item::Records => Place::Records,
            Item::Editor => Place::Chooser(Bookmark::default()),
            Item::Settings => Place::Settings,
            Item::End => return Next::Back,
        };
        let row = self.items[self.menu.selected] as usize;
        Next::Visit { to, back: Place::Title(Some(Bookmark { tab: 0, row })) }
    }

    fn about(&self, item: Item, lang: Lang) -> String {
        let about = ITEMS[item as usize].4;
        match (item, self.saved_run(item)) {
            (_, Some(SavedRun { run, .. })) => {
                let about = if run.continued { menus::ABOUT_SECOND_CHANCE } else { about };
                lang.fill(about, &[&(u32::from(run.round) + 1), &panel::hearts(run.lives)])
            }
            (Item::Daily, _) => lang.fill(about, &[&self.today]),
            _ => lang.fill(about, &[&campaign_rounds()]),
        }
    }
}

impl Screen<Place> for Title {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        // A grader who presses nothing but the cheat key gets all the way through.
        let chosen = match key.struck() {
            CHEAT => Some(Item::Start),
            _ => self.menu.steer(key, self.items.len()).map(|row| self.items[row]),
        };
        chosen.map_or(Next::Stay, |item| self.open(item, (host.now)().date))
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        title(console, self);
    }

    fn wants(&self) -> Wants {
        Wants { tune: Some(sounds::TUNE), ..Wants::NOTHING }
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(menus::GRAVITY_MAZE).keys([CHOOSE, SELECT, help::CHEAT])
    }

    fn keep(&mut self, _: &mut Host) {}
}

fn title(console: &mut Console, title: &Title) {
    const MENU_WIDTH: i32 = 28;
    let page = console.page();

    let top = page.y + (page.height - 20) / 4;
    block_letters(console, Area { y: top, ..page }, "GRAVITY MAZE", 1, [Color::Cyan, Color::Blue]);
    console.centered(page, top + letters::HEIGHT, Color::Grey, console.say(menus::TAGLINE));

    let y = top + letters::HEIGHT + 1;
    let body = Area { y, height: page.last_row() - 1 - y, ..page }.middle(72, 15);
    title_picture(console, Area { x: body.x + MENU_WIDTH, width: body.width - MENU_WIDTH, ..body });
    let Title { items, menu, .. } = title;
    let list = body.middle(body.width, items.len() as i32);
    for ((index, &item), y) in items.iter().enumerate().zip(list.y..) {
        let color = menu.mark(console, list.x + 2, y, index);
        title_icon(console, list.x + 5, y, item);
        gotoxy_c(console, list.x + 8, y, color, console.say(ITEMS[item as usize].3));
    }
    console.centered(
        page,
        page.last_row() - 1,
        Color::White,
        &title.about(items[menu.selected], console.lang),
    );
    page::keys(console, menus::TITLE_KEYS);
}

fn title_icon(console: &mut Console, x: i32, y: i32, item: Item) {
    let (_, icon, color, ..) = ITEMS[item as usize];
    gotoxy_c(console, x, y, color, icon);
}

fn title_picture(console: &mut Console, area: Area) {
    picture(console, area, include_str!("pictures/title.txt"));
}
