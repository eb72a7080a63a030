//! What is said of each event.

use super::{item, item_use, spell};
use crate::common::text::lang::{Lang, Text, text};
use crate::side::hyeseo::rules::event::{Event, Refusal};
use crate::side::hyeseo::rules::hero::Item;
use crate::side::hyeseo::rules::illness::{Effect, Illness};
use crate::side::hyeseo::rules::scene::Gift;

pub const NOTED: Text = text("Noted in the journal.", "일지에 적었다.");
pub const HJKL_TAKEN: Text = text(
    "H, J and L have other work. The pause menu (Esc) can make them walk too.",
    "H, J, L은 다른 데 쓰인다. 멈춤 메뉴(Esc)에서 이동 키로 바꿀 수 있다.",
);
pub const NO_WAY: Text = text(
    "She knows no way there, as the light is now.",
    "지금 빛으로는 거기까지 가는 길을 모른다.",
);

/// Nothing, if the map already shows it.
pub fn event(lang: Lang, event: Event) -> Option<String> {
    let of = |illness: &Illness, words, figure: u32| {
        lang.fill(words, &[&lang.say(illness.name), &figure])
    };
    Some(match event {
        Event::Refused(why) => refusal(lang, why),
        Event::Used(used) => lang.fill(
            text("{0} {1}.", "{0}: {1}."),
            &[&lang.say(item(used)), &lang.say(item_use(used))],
        ),
        Event::Woke { scene, .. } => {
            let illnesses = scene.encounter()?.illnesses.iter().map(|(_, kind)| kind.illness());
            let about =
                illnesses.map(|it| format!("{}! {}", lang.say(it.name), lang.say(it.about)));
            about.collect::<Vec<_>>().join("\n")
        }
        Event::Shoved(it) => {
            of(it, text("She shoves {0} back.", "밀쳐 냈다. {0}의 기세가 흐트러졌다."), 0)
        }
        Event::Warded(it) => of(it, text("She wards off half of it.", "절반은 받아넘겼다."), 0),
        Event::Spilled(it, harm) => of(
            it,
            text(
                "It spills on to {0}, which feeds on it. She loses {1} HP.",
                "곁의 {0}에 번져 기세만 키웠다. 체력을 {1} 잃었다.",
            ),
            harm,
        ),
        Event::Won { earns_point: true } => lang
            .say(text(
                "A clean cure: +1 point to spend (C).",
                "쓰러지지 않고 치료했다. 포인트 +1 (C).",
            ))
            .into(),
        Event::Fled => lang
            .say(text(
                "She has left the room. The illness settles, and is whole again.",
                "방을 빠져나왔다. 병은 제자리로 돌아가 도로 멀쩡해졌다.",
            ))
            .into(),
        Event::Pulse(_, Some(answer)) => lang.fill(
            text(
                "She takes its pulse. Just now it needs {0}.",
                "맥을 짚었다. 지금 필요한 주문은 {0}.",
            ),
            &[&lang.say(spell(answer))],
        ),
        Event::Pulse(_, None) => lang
            .say(text(
                "She takes its pulse. It is shamming: wait.",
                "맥을 짚었다. 꾀병이다. 기다리자.",
            ))
            .into(),
        Event::Eased { illness, by, is_critical: false, .. } => {
            of(illness, text("{0} eases by {1}.", "{0}: {1} 치료."), by)
        }
        Event::Eased { illness, by, .. } => {
            of(illness, text("Critical! {0} eases by {1}.", "치명타! {0}: {1} 치료."), by)
        }
        Event::Fed(it, harm) => of(
            it,
            text(
                "Wrong spell! {0} feeds on it, and she loses {1} HP.",
                "틀린 주문! {0}의 기세만 키우고 체력을 {1} 잃었다.",
            ),
            harm,
        ),
        Event::Broke(it) => of(it, text("{0} falters, and stops.", "{0}의 기세가 꺾였다."), 0),
        Event::Cured(it) => match it.becomes {
            Some(next) => lang.fill(
                text("One of its hours is over. {0}", "한 고비를 넘겼다. {0}"),
                &[&lang.say(next.illness().about)],
            ),
            None => of(it, text("{0} is cured.", "{0} 완치."), 0),
        },
        Event::Struck(it, harm) => {
            of(it, text("{0} strikes her for {1}.", "{0}에 당했다. 피해 {1}."), harm)
        }
        Event::Relapsed(it, undone) => of(
            it,
            text("That undoes {1} of her curing.", "그 바람에 치료가 {1}만큼 헛일이 됐다."),
            undone,
        ),
        Event::Missed(it) => of(it, text("{0} misses.", "{0}의 공격이 빗나갔다."), 0),
        Event::Suffered(it, effect) => of(it, suffering(effect), 0),
        Event::Found(found) => gift(lang, Gift::Item(found))?,
        Event::Levelled => lang
            .say(text(
                "A new level! Press C to spend points.",
                "레벨이 올랐다! C를 눌러 포인트를 쓰자.",
            ))
            .into(),
        Event::Bumped(_)
        | Event::Arrived
        | Event::Told(_)
        | Event::ShiftedCandle
        | Event::Worked(_)
        | Event::Won { .. }
        | Event::Fell { .. } => return None,
    })
}

fn suffering(effect: Effect) -> Text {
    match effect {
        Effect::Slow => {
            text("She is stiff with cold, and loses time.", "몸이 얼어 한 박자 늦는다.")
        }
        Effect::Drain => text("It takes half of her stamina.", "스태미나가 절반으로 줄었다."),
        Effect::Mend => text("{0} grows back.", "{0}의 병세가 도로 깊어졌다."),
        Effect::Snuff => text("{0} puts the flame out!", "{0} 때문에 불이 꺼졌다!"),
        Effect::Spread => text("{0} buds.", "{0}에서 새끼가 돋았다."),
    }
}

fn refusal(lang: Lang, why: Refusal) -> String {
    let (words, about) = match why {
        Refusal::NoCandle => {
            (text("The candle is not within her reach.", "손 닿는 곳에 초가 없다."), None)
        }
        Refusal::Smothered => (
            text(
                "The candle will not light. Other light must be brought.",
                "초가 켜지지 않는다. 다른 빛을 끌어와야 한다.",
            ),
            None,
        ),
        Refusal::WrongLight(it) if it.in_light == Some(true) => (
            text(
                "No spell will take until the light is on it.",
                "빛이 닿기 전에는 어떤 주문도 듣지 않는다.",
            ),
            None,
        ),
        Refusal::WrongLight(_) => (
            text(
                "No spell will take while the light is on it.",
                "빛이 닿아 있는 동안에는 어떤 주문도 듣지 않는다.",
            ),
            None,
        ),
        Refusal::Busy => {
            (text("Not now. The patient comes first.", "지금은 안 된다. 치료가 먼저다."), None)
        }
        Refusal::Uncured => (
            text(
                "An illness is still on this floor, and she does not leave a ward half done.",
                "이 층에 아직 병이 남아 있다. 하다 만 병동을 두고 갈 수는 없다.",
            ),
            None,
        ),
        Refusal::CandleLeft => (
            text(
                "She needs the candle in her hand for that.",
                "그러려면 초를 손에 들고 있어야 한다.",
            ),
            None,
        ),
        Refusal::OutOfReach => {
            (text("No illness is within three squares.", "세 칸 안에 치료할 병이 없다."), None)
        }
        Refusal::Tired => (
            text(
                "She is out of stamina. Z gets her breath back.",
                "스태미나가 모자란다. Z로 숨을 고르자.",
            ),
            None,
        ),
        Refusal::NoPoints => (text("She has no points to spend.", "남은 포인트가 없다."), None),
        Refusal::NoneLeft(it) => (text("{0}: none left.", "{0}: 남은 것이 없다."), Some(it)),
        Refusal::NoNeed(it) => {
            (text("{0}: no need just now.", "{0}: 지금은 쓸 일이 없다."), Some(it))
        }
    };
    lang.fill(words, &[&about.map_or("", |it| lang.say(item(it)))])
}

/// A friend's aid speaks for itself.
pub fn gift(lang: Lang, gift: Gift) -> Option<String> {
    let words = match gift {
        Gift::Candle => {
            text("Space sets the candle down, and takes it up.", "Space로 초를 내려놓고 다시 든다.")
        }
        Gift::Thread => text("+1 thread.", "실 +1."),
        Gift::Karma => text("+1 Karma.", "업 +1."),
        Gift::Point => text("+1 point to spend (C).", "포인트 +1 (C)."),
        Gift::Item(it) => return Some(format!("{} +1.", lang.say(item(it)))),
        Gift::Aid(_) => return None,
    };
    Some(lang.say(words).into())
}

/// What a fall has cost her.
pub fn fall(lang: Lang, is_gentle: bool, items: [u32; 3], loses_point: bool) -> String {
    if is_gentle {
        let words = text(
            "Her knees give way. She counts to ten, and gets up.",
            "무릎이 꺾인다. 열까지 세고, 다시 일어선다.",
        );
        return lang.say(words).into();
    }
    let point = text("the point that a clean cure teaches", "한 번에 치료했다면 얻었을 포인트");
    let lost = Item::ALL.into_iter().zip(items).filter(|&(_, count)| count > 0);
    let lost = lost.map(|(it, count)| format!("{} ×{count}", lang.say(item(it))));
    let lost: Vec<String> = lost.chain(loses_point.then(|| lang.say(point).into())).collect();
    let words = match lost.is_empty() {
        false => text(
            "Everything goes dark. She comes to at the door, and the illness is whole again. Lost: {0}.",
            "눈앞이 캄캄해진다. 정신을 차리니 문 앞이고, 병은 도로 멀쩡하다. 잃은 것: {0}.",
        ),
        true => text(
            "She comes to at the door again. A hint may help, and the pause menu has a gentle setting.",
            "또 문 앞에서 정신이 든다. 힌트를 봐도 좋고, 멈춤 메뉴에서 병을 순하게 바꿀 수도 있다.",
        ),
    };
    lang.fill(words, &[&lost.join(", ")])
}
