//! What she makes of each square.

use super::HER_NAME;
use crate::common::text::lang::{Lang, Text, text};
use crate::side::hyeseo::rules::floor::{Fixture, Kind, Thing};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::rules::layout::{Candle, Ground};

const FAINT: Text = text(
    "Her lips move, but there is no sound. It takes Karma {0} to hear her (C).",
    "입술은 움직이는데 소리가 없다. 업이 {0}쯤 되면 들릴 것 같다 (C).",
);

/// All that can be said of a square, for the look cursor.
pub fn square(lang: Lang, game: &Game, at: Pos) -> String {
    let asleep = game.sleepers().filter(|haunt| haunt.body().meets(game.layout.sight()));
    let haunt = game.haunts().iter().copied().chain(asleep).find(|haunt| haunt.body().has(at));
    let words = match haunt.map(|haunt| haunt.illness()) {
        Some(illness) => return format!("{}. {}", lang.say(illness.name), lang.say(illness.about)),
        None if !game.seen.has(at) => {
            text("She has not seen what is there.", "거기 무엇이 있는지는 아직 보지 못했다.")
        }
        None if at == game.layout.her => {
            let about = text(
                "A healing mage, twenty-six days in the post.",
                "부임한 지 스무엿새 된 치유마법사.",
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
        told.filter(|it| it.floor == game.layout.floor && it.at() == Some(at) && it.suits(is_lit));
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
        Ground::Fixture(Fixture::Window) => text(
            "Glass. Light goes through it, and she does not.",
            "유리. 빛은 지나가도 사람은 못 지나간다.",
        ),
        Ground::Fixture(Fixture::Water) => {
            text("Deep water, then and now.", "그때나 지금이나 깊은 물.")
        }
        Ground::Vine => text(
            "Wisteria, strong enough to walk on. In the light it has not grown yet.",
            "밟고 건널 만큼 굵은 등나무. 빛 속에서는 아직 자라기 전이다.",
        ),
        Ground::Trellis { is_watered: true } => text(
            "A shoot over the water. In the dark it has grown into a bridge.",
            "물 위로 뻗은 어린 순. 어둠 속에서는 다리가 될 만큼 자라 있다.",
        ),
        Ground::Trellis { is_watered: false } => text(
            "A trellis over the water. Nothing will grow on it unless it is watered.",
            "물 위의 시렁. 물을 대 주지 않으면 아무것도 자라지 않는다.",
        ),
        Ground::Sluice if is_lit => text(
            "A sluice. Walk into it to send the water to the other trellises.",
            "물꼬. 부딪치면 물이 다른 쪽 시렁으로 간다.",
        ),
        Ground::Sluice => text(
            "A sluice, rusted fast. In the light it would turn.",
            "녹슬어 붙은 물꼬. 빛 속에서라면 돌아간다.",
        ),
        Ground::Sill => text(
            "A ledge. Walk into it to set the candle there, and again, from either side, to take it.",
            "선반. 부딪치면 초를 올려놓고, 어느 쪽에서든 다시 부딪치면 집는다.",
        ),
        Ground::Fixture(Fixture::Shelf) if is_lit => {
            text("Jars of medicine, labelled and in order.", "이름표를 붙인 약단지가 가지런하다.")
        }
        Ground::Fixture(Fixture::Shelf) => {
            text("A shelf of broken jars.", "깨진 단지만 남은 선반.")
        }
        Ground::Fixture(Fixture::Herbs) if is_lit => {
            text("Herbs, just watered.", "방금 물을 준 약초.")
        }
        Ground::Fixture(Fixture::Herbs) => text("Weeds, waist high.", "허리까지 자란 잡초."),
        Ground::Bramble => text(
            "Brambles, where no light can reach. They must have started from a shoot somewhere.",
            "빛이 닿을 수 없는 곳의 가시덤불. 어딘가의 싹 하나에서 시작됐을 것이다.",
        ),
        Ground::Fixture(Fixture::Bed) if is_lit => {
            text("A bed, still warm.", "아직 온기가 남은 침대.")
        }
        Ground::Fixture(Fixture::Bed) => text("The frame of a bed.", "뼈대만 남은 침대."),
        Ground::NightLight => match game.layout.night_lights.map(|light| light == Some(at)) {
            [true, _] => text(
                "The older night light, and the next to go out. Walk into it to make it the newer.",
                "먼저 켠 수면등. 다음에 꺼질 차례다. 부딪치면 새로 켠 셈이 된다.",
            ),
            [_, true] => text("The night light that was lit last.", "방금 켠 수면등."),
            _ => text(
                "A night light. Walk into it to light it. Only two burn at once.",
                "수면등. 부딪치면 켜진다. 한 번에 두 개까지만 탄다.",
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
        (Kind::Person, true) if thing.karma > game.karma() => {
            format!("{} {}", say(thing.past), lang.fill(FAINT, &[&thing.karma]))
        }
        _ => {
            let about = format!(
                "{}. {}",
                say(thing.name),
                say(if is_lit { thing.past } else { thing.ruin })
            );
            let waits =
                game.ready().any(|scene| scene.at() == Some(thing.at) && !scene.suits(is_lit));
            let other_time = match is_lit {
                true => text("It may be different in the dark.", "어둠 속에서는 다를지도 모른다."),
                false => text("It may be different in the light.", "빛 속에서는 다를지도 모른다."),
            };
            if waits { format!("{about} {}", lang.say(other_time)) } else { about }
        }
    }
}
