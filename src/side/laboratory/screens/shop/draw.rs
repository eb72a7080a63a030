//! The shop's list, and the room around it.

use super::{Shop, ahead, rows};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Lang;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::typewriter::Typewriter;
use crate::side::laboratory::rules::catalog::Item;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::rules::route::Room;
use crate::side::laboratory::rules::shop::{price, refusal, sale_price};
use crate::side::laboratory::rules::{Move, Run};
use crate::side::laboratory::screens::figure::figure;
use crate::side::laboratory::screens::game::Game;
use crate::side::laboratory::screens::view::{self, Boxes};
use crate::side::laboratory::screens::{log, words};
use crate::side::laboratory::text;

const LIST_WIDTH: i32 = 41;
/// Two headings, five wares, five kinds in the bag, and the way out.
const LIST_HEIGHT: i32 = 13;
const MACHINE_WIDTH: i32 = 24;

pub fn shop(console: &mut Console, shop: &Shop, game: &Game) {
    let (window, run, lang) = (console.window(), &game.journey.run, console.lang);
    let Boxes { top, log, status, .. } = view::boxes(window);
    let has_room = top.height >= LIST_HEIGHT + 2 && top.width >= 80;
    let frame = if has_room { top } else { Area { height: window.height - 1, ..window } };
    let gold = lang.fill(text::COINS, &[&run.hero.gold]);
    view::titled_frame(console, frame, Color::Cyan, &format!("{} · {gold}", lang.say(text::SHOP)));
    let remark = [match (shop.refused, rows(run)[shop.menu.selected]) {
        (Some(why), _) => (Color::Red, lang.say(text::refusal(why)).into()),
        (None, chosen) => (Color::White, about(lang, run, chosen)),
    }];
    let is_breach = run.mode == Mode::Breach;
    view::keys(console, if is_breach { text::BREACH_SHOP_KEYS } else { text::SHOP_KEYS });
    if !has_room {
        let room = frame.inset(2, 1).middle(76, frame.height);
        let y = list(console, room, shop.menu, run, false) + 1;
        let rest = Area { y, height: room.last_row() - ahead::BRIEF_HEIGHT - y + 1, ..room };
        page::paragraphs(console, rest, &remark);
        let below = Area { y: rest.last_row() + 1, height: ahead::BRIEF_HEIGHT, ..room };
        return ahead::in_brief(console, below, &game.journey);
    }

    let is_roomy = frame.height >= LIST_HEIGHT + 6;
    let has_machine = frame.width >= 84 + MACHINE_WIDTH;
    let width = if has_machine { 80 + MACHINE_WIDTH } else { 76 };
    let mut room =
        frame.inset(2, 1).middle(width, if is_roomy { LIST_HEIGHT + 3 } else { LIST_HEIGHT });
    if has_machine && is_breach {
        let corner = Area { width: MACHINE_WIDTH - 4, height: LIST_HEIGHT - 1, ..room };
        figure("machine", 0).draw(console, corner);
        room = Area { x: room.x + MACHINE_WIDTH, width: room.width - MACHINE_WIDTH, ..room };
    }
    list(console, Area { width: LIST_WIDTH, ..room }, shop.menu, run, is_roomy || !is_breach);
    let indent = LIST_WIDTH + if has_machine { 4 } else { 1 };
    let beside = Area { x: room.x + indent, width: room.width - indent, ..room };
    match run.mode {
        Mode::Classic => figure("machine", 0).draw(console, Area { height: 10, ..beside }),
        Mode::Breach => ahead::in_full(console, beside, &game.journey, is_roomy),
    }

    view::status_box(console, status, game);
    console.frame(log, Color::DarkGrey);
    let inside = log.inset(2, 1);
    page::paragraphs(console, Area { height: 3, ..inside }, &remark);
    let below = Area { y: inside.y + 4, height: inside.height - 4, ..inside };
    log::recent(console, below, &game.journey, Typewriter::FINISHED);
}

fn about(lang: Lang, run: &Run, chosen: Move) -> String {
    match chosen {
        Move::Buy(item) if run.mode.has_orders() && !item.is_permanent() => {
            let order = lang.say(text::order(item, run.hero.orders[item]));
            format!("{} {}", words::item(lang, run, item), lang.fill(text::WILL_BE_USED, &[&order]))
        }
        Move::Buy(item) | Move::Sell(item) => words::item(lang, run, item),
        _ => lang.say(text::ABOUT_LEAVING).into(),
    }
}

/// Gives its last row.
fn list(console: &mut Console, area: Area, menu: Menu, run: &Run, has_gaps: bool) -> i32 {
    let (lang, bag, mut y) = (console.lang, run.hero.bag, area.y);
    let coins = |gold: u32| (lang.fill(text::COINS, &[&gold]), -5);
    let mut has_begun_bag = false;
    gotoxy_c(console, area.x, y, Color::Cyan, lang.say(text::FOR_SALE));
    for (index, chosen) in rows(run).into_iter().enumerate() {
        if !matches!(chosen, Move::Buy(_)) && !std::mem::replace(&mut has_begun_bag, true) {
            y += 1 + i32::from(has_gaps);
            bag_heading(console, area.x, y, run);
        }
        y += 1 + i32::from(has_gaps && chosen == Move::Leave);
        let color = menu.mark(console, Area::row(area.x, y, LIST_WIDTH), index);
        let (color, cells) = match chosen {
            Move::Buy(item) => {
                let name = match run.stock[item] {
                    count @ 2.. if run.mode == Mode::Breach => {
                        format!("{} ×{count}", lang.say(item.name))
                    }
                    _ => lang.say(item.name).into(),
                };
                // Grey even under the pointer, which still shows where it is.
                let is_refused = refusal(run, item).is_some();
                let color = if is_refused { Color::DarkGrey } else { color };
                let asked = match is_refused && !console.has_color {
                    true => (format!("({})", price(run, item)), -5),
                    false => coins(price(run, item)),
                };
                (color, vec![(name, 11), asked, (use_of(lang, run, item), 21)])
            }
            Move::Sell(item) => {
                let carried = format!("{} ×{}", lang.say(item.name), bag[item]);
                let order = words::order(lang, run, item, index == menu.selected);
                (color, vec![(carried, 11), coins(sale_price(item)), (order, 21)])
            }
            _ => (color, vec![(lang.say(text::WALK_ON).into(), 20)]),
        };
        page::row(console, area.x + 2, y, color, &cells);
    }
    y
}

fn bag_heading(console: &mut Console, x: i32, y: i32, run: &Run) {
    let (lang, carried) = (console.lang, run.hero.bag.total());
    let size =
        run.hero.bag_size(run.mode).map_or(String::new(), |size| format!("{carried}/{size}"));
    gotoxy_c(console, x, y, Color::Cyan, &format!("{} {size}", lang.say(text::TO_SELL)));
    match carried {
        0 => console.print_c(Color::DarkGrey, &format!(" {}", lang.say(text::EMPTY))),
        _ => gotoxy_c(console, x + 22, y, Color::DarkGrey, lang.say(text::WHEN_USED)),
    }
}

/// Beside a price: the announced tricks that the item answers, or else that it lasts.
fn use_of(lang: Lang, run: &Run, item: Item) -> String {
    let tricks =
        run.announced().iter().flat_map(Room::monsters).filter_map(|monster| monster.trick);
    let answered = tricks.filter(|trick| trick.answer == item).map(|trick| lang.say(trick.name));
    let answered = Vec::from_iter(answered).join(", ");
    let words = match run.mode {
        Mode::Classic => String::new(),
        Mode::Breach if run.stock[item] == 0 => lang.say(text::SOLD_OUT).into(),
        Mode::Breach if !answered.is_empty() => lang.fill(text::VERSUS, &[&answered]),
        Mode::Breach if item.is_permanent() => lang.say(text::FOR_GOOD).into(),
        Mode::Breach => String::new(),
    };
    format!("  {words}")
}
