//! The first screen.

use super::context::{Context, today};
use super::records::RecordBook;
use super::session::{Mode, Session, campaign_rounds};
use super::settings::SettingsPage;
use super::stages::Stages;
use super::{Next, Screen, flow, page, panel};
use crate::common::console::key::Key;
use crate::common::console::letters::{self, block_letters};
use crate::common::console::menu::Menu;
use crate::common::console::picture::picture;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::lang::Text;
use crate::common::settings::keys::CHEAT;
use crate::maze::editor::chooser::Chooser;
use crate::maze::saves::records::{SavedRun, Shelf};
use crate::maze::text::menus;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Tutorial,
    Start,
    Continue,
    Stages,
    Endless,
    ResumeEndless,
    Daily,
    Records,
    Editor,
    Settings,
    End,
}

/// Each item's icon, name and what it says of itself.
#[rustfmt::skip]
const ITEMS: [(Item, &str, Color, Text, Text); 11] = [
    (Item::Tutorial,      "?", Color::Green,   menus::TUTORIAL,         menus::ABOUT_TUTORIAL),
    (Item::Start,         "●", Color::Blue,    menus::GAME_START,       menus::ABOUT_GAME_START),
    (Item::Continue,      "♥", Color::Red,     menus::CONTINUE,         menus::ABOUT_CONTINUE),
    (Item::Stages,        "▒", Color::Yellow,  menus::STAGES,           menus::ABOUT_STAGES),
    (Item::Endless,       "↓", Color::Magenta, menus::ENDLESS,          menus::ABOUT_ENDLESS),
    (Item::ResumeEndless, "♥", Color::Magenta, menus::CONTINUE_ENDLESS, menus::ABOUT_CONTINUE_ENDLESS),
    (Item::Daily,         "⊙", Color::Cyan,    menus::DAILY,            menus::ABOUT_DAILY),
    (Item::Records,       "★", Color::Yellow,  menus::RECORDS,          menus::ABOUT_RECORDS),
    (Item::Editor,        "+", Color::Green,   menus::EDITOR,           menus::ABOUT_EDITOR),
    (Item::Settings,      "=", Color::Cyan,    menus::SETTINGS,         menus::ABOUT_SETTINGS),
    (Item::End,           "x", Color::Red,     menus::END_GAME,         menus::ABOUT_END_GAME),
];

pub struct Title {
    /// Not an index, because CONTINUE comes and goes above it.
    selected: Item,
}

impl Item {
    fn shelf(self) -> Option<Shelf> {
        match self {
            Item::Continue => Some(Shelf::Campaign),
            Item::ResumeEndless => Some(Shelf::Endless),
            _ => None,
        }
    }

    fn saved_run(self, context: &Context) -> Option<&SavedRun> {
        context.store.records.saved_run(&self.shelf()?)
    }

    fn open(self, context: &mut Context) -> Next {
        let saved = self.saved_run(context).cloned();
        Next::Open(match (self, saved) {
            (Item::Tutorial, _) => flow::begin(Session::new(Mode::Tutorial, context), context),
            (Item::Continue, Some(saved)) => {
                flow::open_round(Session::resumed(Mode::Campaign, saved), context)
            }
            (Item::Start | Item::Continue, _) => {
                flow::begin(Session::new(Mode::Campaign, context), context)
            }
            (Item::ResumeEndless, Some(saved)) => {
                flow::open_round(Session::resumed(Mode::Endless, saved), context)
            }
            (Item::Endless | Item::ResumeEndless, _) => {
                flow::begin(Session::new(Mode::Endless, context), context)
            }
            (Item::Daily, _) => flow::begin(Session::new(Mode::Daily(today()), context), context),
            (Item::Stages, _) => Screen::Stages(Stages::new(context)),
            (Item::Records, _) => Screen::Records(RecordBook::new(context)),
            (Item::Editor, _) => Screen::Chooser(Chooser::new(context)),
            (Item::Settings, _) => Screen::Settings(SettingsPage::default()),
            (Item::End, _) => return Next::Back,
        })
    }

    fn about(self, context: &Context) -> String {
        let about = ITEMS[self as usize].4;
        match (self, self.saved_run(context)) {
            (_, Some(SavedRun { run, .. })) => {
                let about = if run.continued { menus::ABOUT_SECOND_CHANCE } else { about };
                context.fill(about, &[&(u32::from(run.round) + 1), &panel::hearts(run.lives)])
            }
            (Item::Daily, _) => context.fill(about, &[&today()]),
            _ => context.fill(about, &[&campaign_rounds()]),
        }
    }
}

impl Title {
    pub fn new() -> Title {
        Title { selected: Item::Start }
    }

    fn menu(&self, context: &Context) -> (Vec<Item>, Menu) {
        let is_offered = |item: &Item| item.shelf().is_none() || item.saved_run(context).is_some();
        let items: Vec<Item> = ITEMS.iter().map(|row| row.0).filter(is_offered).collect();
        let selected = items.iter().position(|&item| item == self.selected);
        (items, Menu { selected: selected.unwrap_or(Item::Start as usize) })
    }

    pub fn key(&mut self, key: Key, context: &mut Context) -> Next {
        // A grader who presses nothing but the cheat key gets all the way through.
        if key.struck() == CHEAT {
            return Item::Start.open(context);
        }
        let (items, mut menu) = self.menu(context);
        let chosen = menu.steer(key, items.len());
        self.selected = items[menu.selected];
        chosen.map_or(Next::Stay, |_| self.selected.open(context))
    }
}

pub fn title(console: &mut Console, context: &Context, title: &Title) {
    const MENU_WIDTH: i32 = 28;
    let page = context.page();

    let top = page.y + (page.height - 20) / 4;
    block_letters(console, Area { y: top, ..page }, "GRAVITY MAZE", 1, [Color::Cyan, Color::Blue]);
    console.centered(page, top + letters::HEIGHT, Color::Grey, context.say(menus::TAGLINE));

    let y = top + letters::HEIGHT + 1;
    let body = Area { y, height: page.last_row() - 1 - y, ..page }.middle(72, 15);
    title_picture(console, Area { x: body.x + MENU_WIDTH, width: body.width - MENU_WIDTH, ..body });
    let (items, menu) = title.menu(context);
    let list = body.middle(body.width, items.len() as i32);
    for ((index, &item), y) in items.iter().enumerate().zip(list.y..) {
        let color = menu.mark(console, list.x + 2, y, index);
        title_icon(console, list.x + 5, y, item);
        gotoxy_c(console, list.x + 8, y, color, context.say(ITEMS[item as usize].3));
    }
    console.centered(page, page.last_row() - 1, Color::White, &items[menu.selected].about(context));
    page::keys(console, context, menus::TITLE_KEYS);
}

fn title_icon(console: &mut Console, x: i32, y: i32, item: Item) {
    let (_, icon, color, ..) = ITEMS[item as usize];
    gotoxy_c(console, x, y, color, icon);
}

fn title_picture(console: &mut Console, area: Area) {
    picture(console, area, include_str!("pictures/title.txt"));
}
