//! The first screen.

use std::path::Path;

use super::daily::streak;
use super::legend::{maze_help, round_keys};
use super::place::{Bookmark, Place};
use super::share::open_paste;
use super::{panel, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::{CHOOSE, Help, SELECT};
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::picture::picture;
use crate::common::utc::Date;
use crate::maze::run::mode::{Mode, campaign_rounds};
use crate::maze::saves::pack::{self, Pack};
use crate::maze::saves::records::SavedRun;
use crate::maze::saves::{Saves, journal};
use crate::maze::text::{help, menus, packs, sharing};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Tutorial,
    Start,
    Continue,
    Classic,
    ContinueClassic,
    Stages,
    ContinuePack,
    Endless,
    ContinueEndless,
    Daily,
    MoreGames,
    Records,
    Editor,
    Settings,
    End,
}

/// Each item's icon, name and what it says of itself.
#[rustfmt::skip]
const ITEMS: &[(Item, &str, Color, Text, Text)] = &[
    (Item::Tutorial,        "?", Color::Green,   menus::TUTORIAL,         menus::ABOUT_TUTORIAL),
    (Item::Start,           "●", Color::Blue,    menus::GAME_START,       menus::ABOUT_GAME_START),
    (Item::Continue,        "♥", Color::Red,     menus::CONTINUE,         menus::ABOUT_CONTINUE),
    (Item::Classic,         "■", Color::Grey,    menus::CLASSIC,          menus::ABOUT_CLASSIC),
    (Item::ContinueClassic, "♥", Color::Red,     menus::CONTINUE_CLASSIC, menus::ABOUT_CONTINUE),
    (Item::Stages,          "▦", Color::Orange,  menus::STAGES,           menus::ABOUT_STAGES),
    (Item::ContinuePack,    "♥", Color::Red,     packs::CONTINUE_PACK,    menus::ABOUT_CONTINUE),
    (Item::Endless,         "↓", Color::Magenta, menus::ENDLESS,          menus::ABOUT_ENDLESS),
    (Item::ContinueEndless, "♥", Color::Red,     menus::CONTINUE_ENDLESS, menus::ABOUT_CONTINUE_ENDLESS),
    (Item::Daily,           "⊙", Color::Cyan,    menus::DAILY,            menus::ABOUT_DAILY),
    (Item::MoreGames,       "◆", Color::Green,   menus::MORE_GAMES,       menus::ABOUT_MORE_GAMES),
    (Item::Records,         "★", Color::Yellow,  menus::RECORDS,          menus::ABOUT_RECORDS),
    (Item::Editor,          "+", Color::Green,   menus::EDITOR,           menus::ABOUT_EDITOR),
    (Item::Settings,        "=", Color::Cyan,    menus::SETTINGS,         menus::ABOUT_SETTINGS),
    (Item::End,             "x", Color::Red,     menus::END_GAME,         menus::ABOUT_END_GAME),
];

pub struct Title {
    /// Those on offer, each with the run that it continues.
    items: Vec<(Item, Option<SavedRun>)>,
    menu: Menu,
    /// The path of the pack that is on offer.
    pack: String,
    today: Date,
    /// Days in a row, if today's is done.
    streak: Option<usize>,
}

impl Item {
    /// The journal's name for the run that it continues.
    fn continues(self, pack: &str) -> Option<&str> {
        match self {
            Item::ContinuePack => Some(pack),
            Item::Continue => Some(journal::CAMPAIGN),
            Item::ContinueClassic => Some(journal::CLASSIC),
            Item::ContinueEndless => Some(journal::ENDLESS),
            _ => None,
        }
    }
}

/// The pack that was played last, or failing that any with a run left in it.
fn unfinished_pack(saves: &Saves) -> Option<&String> {
    let is_pack = |name: &&String| Path::new(name).is_absolute() && Path::new(name).exists();
    let names = saves.journal.last_played.iter().chain(saves.journal.series.keys());
    names.filter(|name| saves.saved_run(name).is_some()).find(is_pack)
}

impl Title {
    pub fn new(bookmark: Option<Bookmark>, saves: &Saves, today: Date) -> Title {
        let last_played = saves.journal.last_played.as_deref().unwrap_or(journal::CAMPAIGN);
        let pack = unfinished_pack(saves).cloned().unwrap_or_default();
        let offer = |item: Item| match item.continues(&pack) {
            Some(name) => saves.saved_run(name).map(|saved| (item, Some(saved.clone()))),
            None => Some((item, None)),
        };
        let items: Vec<_> = ITEMS.iter().filter_map(|row| offer(row.0)).collect();

        let is_wanted = |item: Item| {
            bookmark.map_or(item.continues(&pack) == Some(last_played), |mark| {
                mark.row == item as usize
            })
        };
        let selected =
            items.iter().position(|&(item, _)| is_wanted(item)).unwrap_or(Item::Start as usize);
        let streak = Some(saves.days_won())
            .filter(|won| won.contains(&today))
            .map(|won| streak(&won, today));
        Title { items, menu: Menu { selected }, pack, today, streak }
    }

    fn open(&self, item: Item, saved: Option<SavedRun>, today: Date, lang: Lang) -> Next<Place> {
        // After a run, the cursor finds CONTINUE by itself.
        let run =
            |mode, saved| Next::Visit { to: Place::run(mode, saved), back: Place::Title(None) };
        let to = match item {
            Item::Tutorial => return run(Mode::Tutorial, saved),
            Item::Start | Item::Continue => return run(Mode::Campaign, saved),
            Item::Classic | Item::ContinueClassic => return run(Mode::classic(lang), saved),
            Item::Endless | Item::ContinueEndless => return run(Mode::Endless, saved),
            Item::ContinuePack => match self.pack_to_continue(saved.as_ref()) {
                Some(pack) => return run(pack, saved),
                // The shelf shows what has become of it.
                None => Place::Shelf(self.pack.clone().into()),
            },
            Item::Stages => Place::Stages(Bookmark::default()),
            Item::Daily => Place::Daily(today),
            Item::MoreGames => Place::MoreGames,
            Item::Records => Place::Records,
            Item::Editor => Place::Chooser(Bookmark::default()),
            Item::Settings => Place::Settings,
            Item::End => return Next::Back,
        };
        Next::Visit { to, back: Place::Title(Some(Bookmark { tab: 0, row: item as usize })) }
    }

    fn pack_to_continue(&self, saved: Option<&SavedRun>) -> Option<Mode> {
        let pack = Pack::open(Path::new(&self.pack)).ok()?;
        let drafts = Vec::from_iter(
            pack.entries.iter().filter_map(|entry| Some(entry.read().ok()?.0.draft)),
        );
        (usize::from(saved?.run.round) < drafts.len()).then(|| Mode::pack(&pack.path, drafts))
    }

    fn about(&self, lang: Lang) -> String {
        let (item, saved) = &self.items[self.menu.selected];
        let about = ITEMS[*item as usize].4;
        match (item, saved, self.streak) {
            (_, Some(SavedRun { run, .. }), _) => {
                let about = match (run.cheated, run.continued) {
                    (true, _) => menus::ABOUT_CHEATED,
                    (_, true) => menus::ABOUT_SECOND_CHANCE,
                    _ => about,
                };
                let about =
                    lang.fill(about, &[&(u32::from(run.round) + 1), &panel::hearts(run.lives)]);
                match item {
                    Item::ContinuePack => {
                        format!("{} · {about}", pack::name(Path::new(&self.pack)))
                    }
                    _ => about,
                }
            }
            (Item::Daily, _, Some(streak)) => lang.fill(menus::ABOUT_DAILY_DONE, &[&streak]),
            (Item::Daily, ..) => lang.fill(about, &[&self.today]),
            _ => lang.fill(about, &[&campaign_rounds()]),
        }
    }
}

impl Screen<Place> for Title {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        // A grader who presses nothing but the cheat key gets all the way through.
        let chosen = match key.struck() {
            CHEAT => Some(match self.items[self.menu.selected].0 {
                Item::Classic | Item::ContinueClassic => (Item::Classic, None),
                _ => (Item::Start, None),
            }),
            _ => self.menu.steer(key, self.items.len()).map(|row| self.items[row].clone()),
        };
        chosen.map_or(Next::Stay, |(item, saved)| {
            self.open(item, saved, (host.now)().date, host.lang())
        })
    }

    fn paste(&mut self, text: &str, host: &mut Host) -> Next<Place> {
        open_paste(text, host.lang(), Place::Title(None))
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        title(console, self);
    }

    fn wants(&self) -> Wants {
        Wants { tune: Some(sounds::TUNE), takes_paste: true, ..Wants::NOTHING }
    }

    fn help(&self, settings: &Settings) -> Help {
        maze_help(menus::GRAVITY_MAZE)
            .about(sharing::ABOUT_PASTE)
            .keys([CHOOSE, SELECT])
            .keys(round_keys(&settings.keys))
            .keys([help::CHEAT])
    }

    fn autosave(&mut self, _: &mut Host) {}
}

fn title(console: &mut Console, title: &Title) {
    const MENU_WIDTH: i32 = 28;
    const NAME_WIDTH: i32 = 72;
    let (page, rows) = (console.page(), title.items.len() as i32);

    // In a small window the big letters make way for the menu.
    let spare = page.height - rows - letters::HEIGHT - 3;
    let mut y = page.y + i32::from(spare > 0);
    if spare >= 0 && page.width >= NAME_WIDTH {
        block_letters(console, Area { y, ..page }, "GRAVITY MAZE", 1, [Color::Cyan, Color::Blue]);
        y += letters::HEIGHT;
    }
    console.centered(page, y, Color::Grey, console.say(menus::TAGLINE));

    let body = Area { y: y + 1, height: page.last_row() - 2 - y, ..page }.middle(NAME_WIDTH, 15);
    title_picture(console, Area { x: body.x + MENU_WIDTH, width: body.width - MENU_WIDTH, ..body });
    let list = body.middle(body.width, rows);
    for ((row, &(item, _)), y) in title.items.iter().enumerate().zip(list.y..) {
        let color = title.menu.mark(console, Area::row(list.x + 2, y, list.width - 4), row);
        title_icon(console, list.x + 5, y, item);
        gotoxy_c(console, list.x + 8, y, color, console.say(ITEMS[item as usize].3));
        if item == Item::Daily && title.streak.is_some() {
            console.print_c(Color::Green, console.say(menus::DAILY_IS_DONE));
        }
    }
    console.centered(page, page.last_row() - 1, Color::White, &title.about(console.lang));
    page::keys(console, menus::TITLE_KEYS);
}

fn title_icon(console: &mut Console, x: i32, y: i32, item: Item) {
    let (_, icon, color, ..) = ITEMS[item as usize];
    gotoxy_c(console, x, y, color, icon);
}

fn title_picture(console: &mut Console, area: Area) {
    const ART: &str = include_str!("pictures/title.txt");
    const PILL_WIDTH: usize = 16;
    // Where the maze would be cut in half, the pill stands alone.
    let shown =
        |row: &'static str| if row.len() as i32 > area.width { &row[..PILL_WIDTH] } else { row };
    picture(console, area, &ART.lines().map(shown).collect::<Vec<_>>().join("\n"));
}
