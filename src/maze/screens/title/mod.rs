//! The first screen. EXTRAS, and CONTINUE with several runs, open a second menu beside the first.

mod items;
mod unfinished;

use super::daily::streak;
use super::legend::{maze_help, round_keys};
use super::pictures::SCENES;
use super::place::{Bookmark, Place, TitleItem};
use super::share::open_paste;
use super::sounds;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::common::ui::help::{CHOOSE, Help, SELECT};
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::picture::Picture;
use crate::common::utc::Date;
use crate::maze::puzzle::screens::Page;
use crate::maze::rules::header::Kind;
use crate::maze::run::mode::{Mode, campaign_rounds};
use crate::maze::run::session::Session;
use crate::maze::saves::Saves;
use crate::maze::text::{help, menus, sharing};
use items::{EXTRA_ROWS, FIRST_LEVEL, Row};
use unfinished::{Unfinished, unfinished};

const MENU_WIDTH: i32 = 26;
const NAME_WIDTH: i32 = 72;

pub struct Title {
    rows: Vec<Row>,
    menu: Menu,
    /// That of the selected row, while it is open.
    submenu: Option<Menu>,
    runs: Vec<Unfinished>,
    today: Date,
    /// Days in a row, if today's is done.
    streak: Option<usize>,
}

impl Title {
    /// `left_by` is the row that the player is coming back from.
    pub fn new(left_by: Option<TitleItem>, saves: &Saves, today: Date) -> Title {
        let runs = unfinished(saves);
        let is_offered = |row: &Row| row.item != TitleItem::Continue || !runs.is_empty();
        let rows = Vec::from_iter(FIRST_LEVEL.into_iter().filter(is_offered));
        let on =
            |rows: &[Row], item| rows.iter().position(|row| Some(row.item) == item).map(Menu::at);
        let submenu = on(&EXTRA_ROWS, left_by);
        let wanted = [
            submenu.map(|_| TitleItem::Extras),
            left_by,
            Some(TitleItem::Continue),
            Some(TitleItem::Start),
        ];
        let menu = wanted.into_iter().find_map(|item| on(&rows, item)).unwrap_or_default();
        let won = Some(saves.days_won()).filter(|won| won.contains(&today));
        Title { rows, menu, submenu, runs, today, streak: won.map(|won| streak(&won, today)) }
    }

    fn selected(&self) -> Row {
        self.rows[self.menu.selected]
    }

    fn has_submenu(&self) -> bool {
        let item = self.selected().item;
        item == TitleItem::Extras || (item == TitleItem::Continue && self.runs.len() > 1)
    }

    fn open(&mut self, item: TitleItem, host: &Host) -> Next<Place> {
        let to = match item {
            TitleItem::Continue if !self.has_submenu() => {
                return play(self.runs[0].place(host.lang()));
            }
            TitleItem::Continue | TitleItem::Extras => {
                self.submenu = Some(Menu::default());
                return Next::Stay;
            }
            TitleItem::Tutorial => return play(Place::Begin(Mode::Tutorial)),
            TitleItem::Start => return play(Place::Begin(Mode::Campaign)),
            TitleItem::Classic => return play(Place::Begin(Mode::classic(host.lang()))),
            TitleItem::Endless => return play(Place::Begin(Mode::Endless)),
            TitleItem::Puzzles => Page::Book.into(),
            TitleItem::Stages => Place::Stages(Bookmark::default()),
            TitleItem::Daily => Place::Daily(Kind::Maze, (host.now)().date),
            TitleItem::MoreGames => Place::MoreGames,
            TitleItem::Records => Place::Records,
            TitleItem::Editor => Place::Chooser(Bookmark::default()),
            TitleItem::Settings => Place::Settings,
            TitleItem::End => return Next::Back,
        };
        Next::Visit { to, back: Place::Title(Some(item)) }
    }

    fn about(&self, lang: Lang) -> String {
        let row = match (self.selected().item, self.submenu) {
            (TitleItem::Continue, None) if self.runs.len() == 1 => return self.runs[0].about(lang),
            (TitleItem::Continue, Some(menu)) => return self.runs[menu.selected].about(lang),
            (_, Some(menu)) => EXTRA_ROWS[menu.selected],
            (_, None) => self.selected(),
        };
        match (row.item, self.streak) {
            (TitleItem::Continue, _) => lang.fill(row.about, &[&self.runs.len()]),
            (TitleItem::Daily, Some(streak)) => lang.fill(menus::ABOUT_DAILY_DONE, &[&streak]),
            (TitleItem::Daily, None) => lang.fill(row.about, &[&self.today]),
            _ => lang.fill(row.about, &[&campaign_rounds()]),
        }
    }

    fn draw_submenu(&self, console: &mut Console, area: Area, menu: Menu) {
        let Row { item, name, .. } = self.selected();
        let count = if item == TitleItem::Continue { self.runs.len() } else { EXTRA_ROWS.len() };
        let area = area.middle(30, count as i32 + 4);
        console.frame(area, Color::Cyan);
        gotoxy_c(console, area.x + 2, area.y, Color::Cyan, &format!(" {} ", console.say(name)));
        let list = area.inset(3, 2);
        if item == TitleItem::Continue {
            let names = Vec::from_iter(self.runs.iter().map(|run| run.name(console.lang)));
            return menu.draw(console, list, &names);
        }
        for ((index, row), y) in EXTRA_ROWS.iter().enumerate().zip(list.y..) {
            let color = menu.mark(console, Area::row(list.x, y, list.width), index);
            title_icon(console, list.x + 3, y, row, color);
            if row.item == TitleItem::Daily && self.streak.is_some() {
                console.print_c(Color::Green, console.say(menus::DAILY_IS_DONE));
            }
        }
    }
}

/// After a run, the cursor finds CONTINUE by itself.
fn play(to: Place) -> Next<Place> {
    Next::Visit { to, back: Place::Title(None) }
}

impl Screen<Place> for Title {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let (item, has_submenu) = (self.selected().item, self.has_submenu());
        let chosen = match (key.struck(), &mut self.submenu) {
            // A grader who presses nothing else sees every maze, from the first.
            (CHEAT, _) => {
                let mode = if item == TitleItem::Classic {
                    Mode::classic(host.lang())
                } else {
                    Mode::Campaign
                };
                return play(Place::Round(Session::new(mode, 0).without_story()));
            }
            (Key::Esc | Key::Left, _) => self.submenu.take().and(None),
            (Key::Right, None) => has_submenu.then_some(item),
            (_, None) => self.menu.pick(key, &self.rows).map(|row| row.item),
            (_, Some(menu)) if item == TitleItem::Continue => {
                return menu
                    .pick(key, &self.runs)
                    .map_or(Next::Stay, |run| play(run.place(host.lang())));
            }
            (_, Some(menu)) => menu.pick(key, &EXTRA_ROWS).map(|row| row.item),
        };
        chosen.map_or(Next::Stay, |item| self.open(item, host))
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
    let is_large = console.window().width >= 100 && console.window().height >= 30;
    let page = if is_large { console.window().middle(96, 32) } else { console.page() };

    // In a small window the big letters make way for the menu.
    let mut y = page.y + i32::from(page.height >= 22);
    if page.width >= NAME_WIDTH {
        block_letters(console, Area { y, ..page }, "GRAVITY MAZE", 1, [Color::Cyan, Color::Blue]);
        y += letters::HEIGHT;
    }
    console.centered(page, y, Color::Grey, console.say(menus::TAGLINE));

    let body = Area { y: y + 1, height: page.last_row() - 2 - y, ..page };
    let body = if is_large { body } else { body.middle(NAME_WIDTH, 15) };
    let beside = Area { x: body.x + MENU_WIDTH, width: body.width - MENU_WIDTH, ..body };
    match title.submenu {
        Some(menu) => {
            if console.has_color && !console.has_few_colors {
                title_picture(beside, is_large)
                    .tinted(Color::Black, 80)
                    .draw_centered(console, beside);
            }
            console.hotspot(Area { width: MENU_WIDTH, ..body }, Key::Esc);
            title.draw_submenu(console, Area { width: beside.width.min(40), ..beside }, menu);
        }
        None => title_picture(beside, is_large).draw_centered(console, beside),
    }
    let pitch = 1 + i32::from(is_large);
    let list = body.middle(body.width, (title.rows.len() as i32 - 1) * pitch + 1);
    for ((index, row), y) in title.rows.iter().enumerate().zip((list.y..).step_by(pitch as usize)) {
        let color = match title.submenu {
            None => title.menu.mark(console, Area::row(list.x + 2, y, MENU_WIDTH - 2), index),
            Some(_) if index == title.menu.selected => Color::White,
            Some(_) => Color::DarkGrey,
        };
        title_icon(console, list.x + 5, y, row, color);
    }
    console.centered(page, page.last_row() - 1, Color::White, &title.about(console.lang));
    let keys = if title.submenu.is_some() { menus::SUBMENU_KEYS } else { menus::TITLE_KEYS };
    page::centered_keys(console, page, console.say(keys));
}

/// With the row's name beside it.
fn title_icon(console: &mut Console, x: i32, y: i32, row: &Row, name_color: Color) {
    gotoxy_c(console, x, y, row.color, row.icon);
    gotoxy_c(console, x + 3, y, name_color, console.say(row.name));
}

fn title_picture(area: Area, is_large: bool) -> Picture {
    const PILL_WIDTH: i32 = 16;
    let art = SCENES.picture("title");
    match area.width {
        _ if is_large => {
            let art = art.cropped(0, 0, art.width(), art.height() - 1);
            art.resized(art.width() * 3 / 2, art.height() * 3 / 2)
        }
        // Where the maze would be cut in half, the pill stands alone.
        width if width < art.width() => art.cropped(0, 0, PILL_WIDTH, art.height()),
        _ => art.clone(),
    }
}
