//! What she makes of each square.

use super::HER_NAME;
use crate::common::text::lang::{Lang, Text, text};
use crate::side::hyeseo::rules::floor::{Kind, Thing};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::rules::layout::{Candle, Ground};

pub const CANDLE: Text = text("the candle", "초");
pub const PAST: Text = text("lit: that night", "빛 속: 그날 밤");
pub const RUBBLE: Text = text("rubble: needs light", "돌무더기: 빛이 필요");
pub const HOLE: Text = text("hole: needs light", "구멍: 빛이 필요");
pub const SHUT: Text = text("shut door: needs dark", "닫힌 문: 어둠이 필요");
pub const WINDOW: Text = text("glass: lets light by", "유리: 빛만 지나감");
pub const SOMETHING: Text = text("something to look into", "살펴볼 것");
pub const PERSON: Text = text("someone, in the light", "빛 속의 사람");
pub const STAIRS: Text = text("stairs, in the light", "빛 속의 계단");
pub const LATER: Text = text("will be struck", "곧 공격받을 칸");
pub const SOON: Text = text("struck before a spell ends", "주문보다 먼저 맞는 칸");

const FAINT: Text = text(
    "Her lips move, but there is no sound. It takes Karma {0} to hear her (C).",
    "입술은 움직이는데 소리가 없다. 업이 {0}쯤 되면 들릴 것 같다 (C).",
);

/// All that can be said of a square, for the look cursor.
pub fn square(lang: Lang, game: &Game, at: Pos) -> String {
    let words = match game.haunt_at(at).map(|haunt| game.haunts[haunt].illness()) {
        Some(illness) => return format!("{}. {}", lang.say(illness.name), lang.say(illness.about)),
        None if at == game.layout.her => {
            let about = text(
                "A healing mage, twenty-six days in the post.",
                "부임한 지 스무엿새 된 치료 마법사.",
            );
            return format!("{}. {}", lang.say(HER_NAME), lang.say(about));
        }
        None if game.layout.candle == Candle::At(at) => text(
            "The candle. It shines three squares, and through anything but a wall.",
            "초. 세 칸까지 비추고, 벽만 아니면 빛이 지나간다.",
        ),
        None => return ground(lang, game, at),
    };
    lang.say(words).into()
}

/// What she gets for walking into it, when it has no scene ready.
pub fn bumped(lang: Lang, game: &Game, at: Pos) -> Option<String> {
    let is_lit = game.layout.light().has(at);
    let told = game.layout.told.scenes().rev();
    let mut here =
        told.filter(|it| it.floor == game.layout.floor && it.at == Some(at) && it.suits(is_lit));
    match here.find_map(|scene| scene.again) {
        Some(again) => Some(lang.say(again).into()),
        None => (game.layout.ground(at, is_lit) != Ground::Wall).then(|| ground(lang, game, at)),
    }
}

fn ground(lang: Lang, game: &Game, at: Pos) -> String {
    let is_lit = game.layout.light().has(at);
    let words = match game.layout.ground(at, is_lit) {
        Ground::Thing(it) => return thing(lang, game, it, is_lit),
        Ground::Wall => {
            text("A wall. Nothing else stops the light.", "벽. 빛을 막는 것은 벽뿐이다.")
        }
        Ground::Floor if !is_lit => {
            text("The floor, under forty years of dust.", "먼지가 두껍게 앉은 마루.")
        }
        Ground::Floor if game.layout.ground(at, false).is_open() => text(
            "The floor, freshly waxed, as it was that night.",
            "그날 밤 그대로, 윤이 나는 마루.",
        ),
        Ground::Floor => text(
            "Sound floor, but only while the light is on it.",
            "빛이 닿아 있는 동안만 멀쩡한 마루.",
        ),
        Ground::Rubble => text(
            "Rubble. In the light it has not fallen yet.",
            "돌무더기. 빛 속에서는 아직 무너지기 전이다.",
        ),
        Ground::Hole => text(
            "The floor has fallen in. In the light it is whole.",
            "바닥이 꺼졌다. 빛 속에서는 멀쩡하다.",
        ),
        Ground::BarredDoor => text(
            "Barred that night, and no key will help. In the dark it has rotted away: keep the light off it.",
            "그날 밤 빗장이 걸린 문. 열쇠로는 못 연다. 어둠 속에서는 삭아 없으니, 빛이 닿지 않게 하자.",
        ),
        Ground::RottedDoor => text(
            "A door, rotted away. In the light it is whole again.",
            "삭아 없어진 문. 빛이 닿으면 문짝이 되살아난다.",
        ),
        Ground::OpenDoor => text("She has the key to this door.", "이 문의 열쇠는 가지고 있다."),
        Ground::Window => text(
            "Glass. Light goes through it, and she does not.",
            "유리. 빛은 지나가도 사람은 못 지나간다.",
        ),
        Ground::Water => text("Deep water, then and now.", "그때나 지금이나 깊은 물."),
        Ground::Vine => text(
            "Wisteria, strong enough to walk on. In the light it has not grown yet.",
            "밟고 건널 만큼 굵은 등나무. 빛 속에서는 아직 자라기 전이다.",
        ),
        Ground::Bramble => text(
            "Brambles, where no light can reach. They must have started from a shoot somewhere.",
            "빛이 닿을 수 없는 곳의 가시덤불. 어딘가의 싹 하나에서 시작됐을 것이다.",
        ),
        Ground::Bed if is_lit => text("A bed, still warm.", "아직 온기가 남은 침대."),
        Ground::Bed => text("The frame of a bed.", "뼈대만 남은 침대."),
        Ground::NightLight => match game.layout.night_lights.map(|light| light == Some(at)) {
            [true, _] => text(
                "The older night light, and the next to go out. Walk into it to make it the newer.",
                "먼저 켠 머리등. 다음에 꺼질 차례다. 부딪치면 새로 켠 셈이 된다.",
            ),
            [_, true] => text("The newer night light.", "나중에 켠 머리등."),
            _ => text(
                "A night light. Walk into it to light it. Only two burn at once.",
                "머리등. 부딪치면 켜진다. 한 번에 두 개까지만 탄다.",
            ),
        },
        Ground::Mirror(_) => text(
            "A mirror. When it is lit, it throws the light the way that it points. Walk into it to turn it.",
            "거울. 빛을 받으면 가리키는 쪽으로 쏘아 보낸다. 부딪치면 돌아간다.",
        ),
    };
    lang.say(words).into()
}

fn thing(lang: Lang, game: &Game, thing: &Thing, is_lit: bool) -> String {
    let say = |words: Option<Text>| words.map_or("", |words| lang.say(words));
    match (thing.kind, is_lit) {
        (Kind::Stairs, true) => lang.say(text("The stairs.", "계단.")).into(),
        (Kind::Stairs, false) => lang
            .say(text(
                "The stairs have fallen. Bring the candle.",
                "계단이 무너졌다. 초를 가져오자.",
            ))
            .into(),
        (Kind::Person, false) => {
            let trace = text("Someone was here that night.", "그날 밤 누군가 여기 있었다.");
            format!("{} {}", say(thing.ruin), lang.say(trace))
        }
        (Kind::Person, true) if thing.karma > game.hero.karma() => {
            format!("{} {}", say(thing.past), lang.fill(FAINT, &[&thing.karma]))
        }
        _ => {
            let about = format!(
                "{}. {}",
                say(thing.name),
                say(if is_lit { thing.past } else { thing.ruin })
            );
            let waits =
                game.ready().any(|scene| scene.at == Some(thing.at) && !scene.suits(is_lit));
            let other_time = match is_lit {
                true => text("It may be different in the dark.", "어둠 속에서는 다를지도 모른다."),
                false => text("It may be different in the light.", "빛 속에서는 다를지도 모른다."),
            };
            if waits { format!("{about} {}", lang.say(other_time)) } else { about }
        }
    }
}
