//! One fighter on her cell: her figure, and a plate with her name, her HP and what will become of it.

use super::layout::{Layout, PLATE};
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c};
use crate::side::twelve::cast::likeness;
use crate::side::twelve::rules::board::{Cell, Side};
use crate::side::twelve::rules::field::Piece;
use crate::side::twelve::rules::fighter::Fighter;
use crate::side::twelve::screens::sprites::{self, GROUNDS, HEAD_WIDTH, INKS, Stance};
use crate::side::twelve::text::names::{CLASSES, short_name};

/// The columns of HP beside a head.
const SMALL_BAR: i32 = 3;
const DRAINED: Ink = Color::White.on(Color::numbered(235));
const AT_RISK: Ink = Color::Black.on(Color::numbered(220));
/// For X and for O.
const HEALTHY: [Color; 2] = [Color::numbered(39), Color::numbered(210)];
const SHADOWS: [Color; 2] = [Color::numbered(17), Color::numbered(52)];

/// How she is shown at this moment.
#[derive(Clone)]
pub struct Look {
    pub stance: Stance,
    /// A colour that she is flushed with.
    pub flush: Option<Color>,
    /// Pixels from her place, right and down.
    pub offset: (i32, i32),
    /// Per cent.
    pub smoke: u32,
    /// Her name is lit, as that of whoever is about to be placed or is being studied.
    pub is_lit: bool,
    /// Her HP after the clash, or the charge.
    pub foreseen: Option<i32>,
    /// A number, or a word of seven columns or fewer.
    pub note: Option<(Ink, String)>,
    /// The move that is being aimed would charge her.
    pub is_charged: bool,
    pub is_threat: bool,
    pub is_target: bool,
    pub is_latest: bool,
}

impl Look {
    pub fn idle(cell: Cell, clock: u32) -> Look {
        Look {
            stance: Stance::idle(clock, cell.number() * 3 + cell.level() as usize),
            flush: None,
            offset: (0, 0),
            smoke: 0,
            is_lit: false,
            foreseen: None,
            note: None,
            is_charged: false,
            is_threat: false,
            is_target: false,
            is_latest: false,
        }
    }
}

/// What she takes of her cell: the figure in front, and the plate behind it.
struct Stand {
    whole: Area,
    figure: Area,
    plate: Area,
}

impl Stand {
    fn of(layout: Layout, cell: Cell, side: Side) -> Stand {
        let (figure, plate, height) = match layout.zoom {
            0 => (HEAD_WIDTH, SMALL_BAR, 3),
            zoom => (sprites::WIDTH * zoom, PLATE, sprites::HEIGHT * zoom),
        };
        let whole = layout.tile(cell).middle(figure + plate, height);
        // Where there is not room for both, the plate covers the edge of her cloak.
        let [figure_x, plate_x] =
            if side == Side::X { [whole.width - figure, 0] } else { [0, whole.width - plate] };
        let below_name = i32::from(layout.zoom == 0);
        let part = |x, width| Area {
            x: whole.x + x,
            y: whole.y + below_name,
            width,
            height: height - below_name,
        };
        Stand { whole, figure: part(figure_x, figure), plate: part(plate_x, plate) }
    }
}

/// Where blows leave her and land on her, as a column and a half row.
pub fn heart(layout: Layout, cell: Cell, side: Side) -> (i32, i32) {
    let figure = Stand::of(layout, cell, side).figure;
    (figure.x + figure.width / 2, 2 * figure.y + figure.height)
}

pub fn figure(
    console: &mut Console,
    layout: Layout,
    cell: Cell,
    who: usize,
    side: Side,
    look: &Look,
) {
    if !sprites::can_be_drawn(console) {
        return;
    }
    let mut picture = match layout.zoom {
        0 => sprites::head(who, side),
        zoom => sprites::figure(who, side, look.stance).scaled(zoom),
    };
    if let Some(flush) = look.flush.or(look.is_charged.then_some(Color::Red)) {
        picture = picture.tinted(flush, 60);
    }
    let (place, (right, down)) = (Stand::of(layout, cell, side).figure, look.offset);
    // Smoke needs room to rise in.
    let above = if look.smoke > 0 { 8 } else { 0 };
    if look.smoke > 0 {
        picture = picture.cropped(0, -above, picture.width(), picture.height() + above);
        picture = picture.dissolved(look.smoke);
    }
    let lean = if layout.zoom == 0 && look.stance == Stance::Striking { side.facing() } else { 0 };
    picture.draw_within(
        console,
        layout.arena(),
        place.x + right + lean,
        2 * place.y + down - above,
    );
}

pub fn draw(
    console: &mut Console,
    layout: Layout,
    cell: Cell,
    fighter: &Fighter,
    her: &Piece,
    look: &Look,
) {
    let stand = Stand::of(layout, cell, her.side);
    if !sprites::can_be_drawn(console) {
        return in_words(console, stand.whole.middle(PLATE + 1, 3), fighter, her, look);
    }
    if layout.zoom == 0 {
        return chip(console, layout, cell, fighter, her, look);
    }
    figure(console, layout, cell, likeness(fighter), her.side, look);
    let plate = stand.plate;
    let y = plate.last_row();
    gotoxy_c(console, plate.x, y, plate_ink(her, look), &padded(console, fighter));
    bar(
        console,
        Area::row(plate.x, y - 1, PLATE),
        her,
        look.foreseen,
        &hp_words(console, her, look),
    );
    if let Some((ink, note)) = &look.note {
        console.centered(plate, y - 2, *ink, note);
    } else if look.is_threat {
        console.centered(plate, y - 2, Color::Black.on(Color::Yellow), " ! ");
    } else if look.is_latest {
        console.centered(plate, y - 2, plate_ink(her, look), " ^ ");
    }
}

/// In a small window she is a head on her side's colour, under her name.
fn chip(
    console: &mut Console,
    layout: Layout,
    cell: Cell,
    fighter: &Fighter,
    her: &Piece,
    look: &Look,
) {
    let Stand { whole, plate, .. } = Stand::of(layout, cell, her.side);
    let shadow = Color::White.on(SHADOWS[her.side as usize]);
    for y in plate.y..=plate.last_row() {
        gotoxy_c(console, whole.x, y, shadow, &" ".repeat(whole.width as usize));
    }
    figure(console, layout, cell, likeness(fighter), her.side, look);
    name(console, whole, fighter, her, look);
    bar(console, Area { height: 1, ..plate }, her, look.foreseen, &her.hp.max(0).to_string());
    let foreseen = look.foreseen.map(|later| match later {
        _ if look.is_charged => {
            (Color::White.on(Color::Red), format!("{}{later:>2}", arrow(console)))
        }
        0 => (Color::Yellow.on(shadow.back), "KO".into()),
        _ => (Color::White.on(shadow.back), format!("{:+}", later - her.hp)),
    });
    if let Some((ink, note)) = look.note.clone().or(foreseen) {
        // A longer note runs over her head, and never into the next cell.
        let end = plate.x + plate.width;
        let x = (end - console.glyphs.width(&note)).max(whole.x);
        gotoxy_c(console, x, plate.y + 1, ink, &note);
    }
}

fn arrow(console: &Console) -> &'static str {
    if console.glyphs.width("→") == 1 { "→" } else { ">" }
}

fn hp_words(console: &Console, her: &Piece, look: &Look) -> String {
    match look.foreseen {
        Some(later) => format!("{}{}{later}", her.hp, arrow(console)),
        None => her.hp.max(0).to_string(),
    }
}

fn plate_ink(her: &Piece, look: &Look) -> Ink {
    match look {
        Look { is_charged: true, .. } => Color::White.on(Color::Red),
        Look { is_lit: true, .. } => Color::Black.on(Color::White),
        _ => Color::White.on(GROUNDS[her.side as usize]),
    }
}

fn padded(console: &Console, fighter: &Fighter) -> String {
    let name = short_name(console.lang, console.glyphs, fighter, PLATE);
    let spare = (PLATE - console.glyphs.width(&name)).max(0) as usize;
    format!("{}{name}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
}

/// Across the top of a small cell, with an arrow or a mark in front of it.
fn name(console: &mut Console, whole: Area, fighter: &Fighter, her: &Piece, look: &Look) {
    let ink = plate_ink(her, look);
    let (name_x, front, arrow) = if her.side == Side::X { (0, PLATE, ">") } else { (1, 0, "<") };
    let (mark_ink, mark) = match look {
        Look { is_threat: true, .. } => (Color::Black.on(Color::Yellow), "!"),
        Look { is_latest: true, .. } => (ink, "^"),
        _ => (ink, arrow),
    };
    gotoxy_c(console, whole.x + name_x, whole.y, ink, &padded(console, fighter));
    gotoxy_c(console, whole.x + front, whole.y, mark_ink, mark);
}

/// The words lie on the bar, and what she is about to lose of it has a colour of its own.
fn bar(console: &mut Console, row: Area, her: &Piece, foreseen: Option<i32>, words: &str) {
    let columns = |hp: i32| (hp.max(0) * row.width + her.full_hp() - 1) / her.full_hp();
    let (now, kept) = (columns(her.hp), columns(foreseen.unwrap_or(her.hp).min(her.hp)));
    let words = format!("{words:^0$}", row.width as usize);
    for (column, glyph) in (0..row.width).zip(words.chars()) {
        let ink = match column {
            _ if column < kept => Color::Black.on(HEALTHY[her.side as usize]),
            _ if column < now => AT_RISK,
            _ => DRAINED,
        };
        gotoxy_c(console, row.x + column, row.y, ink, glyph.encode_utf8(&mut [0; 4]));
    }
}

/// Where there are no figures. With no colour to tell the sides apart, X's class is in capitals.
fn in_words(console: &mut Console, whole: Area, fighter: &Fighter, her: &Piece, look: &Look) {
    name(console, whole, fighter, her, look);
    let class = console.say(CLASSES[her.class as usize]);
    let class = if her.side == Side::X { class.to_uppercase() } else { class.to_lowercase() };
    let (ink, words) = look.note.clone().unwrap_or((INKS[her.side as usize].into(), class));
    let inside = Area::row(whole.x, whole.y + 2, PLATE);
    console.centered(inside, whole.y + 1, ink, &words);
    bar(console, inside, her, look.foreseen, &hp_words(console, her, look));
    gotoxy_c(
        console,
        whole.x + PLATE,
        inside.y,
        Color::Green,
        if look.is_target { "*" } else { "" },
    );
}
