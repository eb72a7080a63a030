//! The shop: what is for sale, the bag with its orders, and in Breach what lies ahead.

use super::play::Play;
use super::sprite::figure;
use super::{sounds, view};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c, speak_c};
use crate::common::sound::Sounds;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::undo::History;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::{Item, Order, Trick};
use crate::side::laboratory::rules::fight::Monster;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::rules::outlook::{Outlook, outlooks};
use crate::side::laboratory::rules::shop::{Refusal, refusal, sale_price};
use crate::side::laboratory::shopper::Move;
use crate::side::laboratory::text;

const LIST_WIDTH: i32 = 42;
/// Two headings, four wares, four kinds in the bag, and the way out.
const LIST_HEIGHT: i32 = 11;

pub struct Counter {
    menu: Menu,
    /// What was for sale on coming in. A row stays when it sells out.
    shelves: Vec<Item>,
    outlooks: [Outlook; 2],
    refused: Option<Refusal>,
    history: History<Journey>,
}

pub enum Visit {
    Stay,
    Close,
    WalkOn,
}

impl Counter {
    pub fn new(journey: &Journey) -> Counter {
        Counter {
            menu: Menu::default(),
            shelves: journey.run.stock.kinds().collect(),
            outlooks: outlooks(&journey.run),
            refused: None,
            history: History::default(),
        }
    }

    pub fn look_ahead(&mut self, journey: &Journey) {
        self.outlooks = outlooks(&journey.run);
    }

    /// What Enter does on each row but the last, which is the way out.
    fn trades(&self, run: &Run) -> Vec<Move> {
        let buying = self.shelves.iter().copied().map(Move::Buy);
        buying.chain(run.hero.bag.kinds().map(Move::Sell)).collect()
    }

    pub fn key(&mut self, key: Key, journey: &mut Journey, sounds: &mut Sounds) -> Visit {
        let trades = self.trades(&journey.run);
        self.menu.steer(key, trades.len() + 1);
        self.refused = None;
        match (key, trades.get(self.menu.selected).copied()) {
            (Key::Esc, _) => return Visit::Close,
            (Key::Char('n'), _) | (Key::Enter, None) => return Visit::WalkOn,
            (Key::Enter, Some(trade)) => {
                let before = journey.clone();
                self.refused = journey.trade(trade).err();
                sounds.play(if self.refused.is_some() { sounds::REFUSED } else { sounds::COIN });
                if self.refused.is_none() {
                    self.history.remember(before);
                }
            }
            (Key::Left | Key::Right, Some(Move::Sell(item))) => turn_order(journey, item, key),
            (Key::Char('u') | Key::Backspace | Key::Control('z'), _) => {
                _ = self.history.undo(journey)
            }
            _ => return Visit::Stay,
        }
        self.menu.selected = self.menu.selected.min(self.trades(&journey.run).len());
        self.look_ahead(journey);
        Visit::Stay
    }
}

/// → gives the item its next order, and ← the one before.
pub fn turn_order(journey: &mut Journey, item: Item, key: Key) {
    let (choices, order) = (&item.ware().orders, journey.run.hero.orders[item]);
    let now = choices.iter().position(|&choice| choice == order).unwrap_or(0);
    let next = if key == Key::Left { now + choices.len() - 1 } else { now + 1 };
    let order: Order = choices[next % choices.len()];
    if journey.run.mode.has_orders() {
        journey.trade(Move::Order(item, order)).expect("an order is never refused");
    }
}

pub fn about(lang: Lang, item: Item) -> String {
    lang.fill(item.ware().about, &[&item.ware().power])
}

/// An item's order, between arrows if it is the one that they would change.
pub fn order_in_words(lang: Lang, run: &Run, item: Item, is_selected: bool) -> String {
    let order = lang.say(text::order(item, run.hero.orders[item]));
    match (run.mode.has_orders(), is_selected) {
        (false, _) => format!("  {}", lang.say(text::BY_CHANCE)),
        (true, false) => format!("  {order}"),
        (true, true) => format!("< {order} >"),
    }
}

pub fn draw(console: &mut Console, play: &Play, counter: &Counter) {
    let (window, run) = (console.window(), &play.journey.run);
    let top = view::boxes(window).top;
    let has_room = top.height >= LIST_HEIGHT + 4 && top.width >= 80;
    let area = if has_room { top } else { Area { height: window.height - 1, ..window } };
    let gold = console.fill(text::COINS, &[&run.hero.gold]);
    view::titled_frame(
        console,
        area,
        Color::Cyan,
        &format!("{} · {gold}", console.say(text::SHOP)),
    );
    if has_room {
        view::lower_boxes(console, play);
    }

    let room = view::inside(area).middle(76, if has_room { LIST_HEIGHT + 2 } else { 17 });
    list(console, room, counter, run);
    let (color, remark) = match (counter.refused, counter.trades(run).get(counter.menu.selected)) {
        (Some(why), _) => (Color::Red, console.say(text::refusal(why)).into()),
        (None, Some(Move::Buy(item) | Move::Sell(item))) => {
            (Color::White, about(console.lang, *item))
        }
        (None, _) => (Color::White, console.say(text::ABOUT_LEAVING).into()),
    };
    let y = room.y + LIST_HEIGHT + i32::from(has_room);
    speak_c(console, Area { y, height: 2, ..room }, color, &remark, usize::MAX);

    let beside = Area { x: room.x + LIST_WIDTH + 1, width: room.width - LIST_WIDTH - 1, ..room };
    if run.mode == Mode::Classic {
        if has_room {
            figure("machine", 0).draw(console, Area { height: LIST_HEIGHT - 1, ..beside });
        }
        return view::keys(console, text::SHOP_KEYS);
    }
    for ((monster, outlook), place) in run.announced().iter().zip(counter.outlooks).zip(0..) {
        let area = match has_room {
            true => Area { y: room.y + 6 * place, height: 5, ..beside },
            false => Area { y: y + 2 + 2 * place, height: 2, ..room },
        };
        announce(console, area, [text::NEXT, text::THEN][place as usize], monster, outlook);
    }
    let wing = Area { width: room.x - 4, ..view::inside(area) };
    if wing.width >= 32 {
        figure("machine", 0).draw(console, wing);
        let next = run.announced()[0].kind.species().id;
        figure(next, 0).draw(console, Area { x: room.x + room.width + 2, ..wing });
    }
    view::keys(console, text::BREACH_SHOP_KEYS);
}

fn list(console: &mut Console, area: Area, counter: &Counter, run: &Run) {
    let (lang, menu, bag) = (console.lang, counter.menu, run.hero.bag);
    let name = |item: Item| lang.say(item.ware().name);
    let coins = |gold: u32| (lang.fill(text::COINS, &[&gold]), -4);
    let mut y = area.y;
    gotoxy_c(console, area.x, y, Color::Cyan, lang.say(text::FOR_SALE));
    for (row, &item) in counter.shelves.iter().enumerate() {
        y += 1;
        let left = match run.stock[item] {
            _ if run.mode == Mode::Classic => String::new(),
            0 => lang.say(text::SOLD_OUT).into(),
            count => lang.fill(text::IN_STOCK, &[&count]),
        };
        let color = match menu.mark(console, Area::row(area.x, y, area.width), row) {
            Color::Grey if refusal(run, item).is_some() => Color::DarkGrey,
            color => color,
        };
        let cells =
            vec![(name(item).into(), 11), coins(item.ware().price), (format!("  {left}"), 22)];
        page::row(console, area.x + 2, y, color, &cells);
    }

    y += if run.mode == Mode::Classic { 2 } else { 1 };
    let size = run.mode.bag_size().map_or(String::new(), |size| format!("{}/{size}", bag.total()));
    gotoxy_c(console, area.x, y, Color::Cyan, &format!("{} {size}", lang.say(text::TO_SELL)));
    match bag.total() {
        0 => console.print_c(Color::DarkGrey, &format!(" {}", lang.say(text::EMPTY))),
        _ => gotoxy_c(console, area.x + 21, y, Color::DarkGrey, lang.say(text::WHEN_USED)),
    }
    for (item, row) in bag.kinds().zip(counter.shelves.len()..) {
        y += 1;
        let order = order_in_words(lang, run, item, row == menu.selected);
        let carried = format!("{} ×{}", name(item), bag[item]);
        let color = menu.mark(console, Area::row(area.x, y, area.width), row);
        page::row(
            console,
            area.x + 2,
            y,
            color,
            &vec![(carried, 11), coins(sale_price(item)), (order, 23)],
        );
    }

    y = (y + 2).min(area.y + LIST_HEIGHT - 1);
    let color = menu.mark(console, Area::row(area.x, y, area.width), counter.trades(run).len());
    gotoxy_c(console, area.x + 2, y, color, lang.say(text::WALK_ON));
}

/// In five rows, or in brief in two.
fn announce(console: &mut Console, area: Area, when: Text, monster: &Monster, outlook: Outlook) {
    let lang = console.lang;
    let [trick, does] = monster.trick.map_or(["", ""], |it| text::trick(it).map(|it| lang.say(it)));
    let numbers = format!("HP {}  ATT {}", monster.max_hp, monster.att);
    gotoxy_c(console, area.x, area.y, Color::Cyan, lang.say(when));
    console.print_c(Color::White, &format!("  {}", lang.say(monster.kind.species().name)));
    if area.height < 5 {
        console.print_c(Color::Grey, &format!("  {numbers}  {trick}"));
    } else {
        let trick =
            monster.trick.map_or(lang.say(text::NO_TRICK).into(), |_| format!("{trick}: {does}"));
        let answer = monster.trick.and_then(|trick| answer(lang, trick));
        for (row, y) in [Some(numbers), Some(trick), answer].into_iter().flatten().zip(area.y + 1..)
        {
            gotoxy_c(console, area.x, y, Color::Grey, &console.glyphs.cut(&row, area.width));
        }
    }
    let (color, words) = match outlook.chance {
        0 => (Color::Red, text::HOPELESS),
        1..70 => (Color::Red, text::OUTLOOK),
        70..100 => (Color::Yellow, text::OUTLOOK),
        _ => (Color::Green, text::OUTLOOK),
    };
    gotoxy_c(
        console,
        area.x,
        area.last_row(),
        color,
        &lang.fill(words, &[&outlook.chance, &outlook.hp]),
    );
}

/// The item that does most against a trick.
fn answer(lang: Lang, trick: Trick) -> Option<String> {
    let item = match trick {
        Trick::Twice => Item::Plate,
        Trick::WindUp | Trick::Rampage => Item::Flash,
        _ => Item::ALL.into_iter().find(|item| item.ware().beats.contains(&trick))?,
    };
    Some(lang.fill(text::ANSWER, &[&lang.say(item.ware().name)]))
}
