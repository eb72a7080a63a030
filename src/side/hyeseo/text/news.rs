//! What is said of each event.

use super::{item, item_use, spell};
use crate::common::text::lang::{Lang, Text, text};
use crate::side::hyeseo::guide::Deed;
use crate::side::hyeseo::rules::game::{Event, Refusal};
use crate::side::hyeseo::rules::illness::{Effect, Illness};
use crate::side::hyeseo::rules::story::Gift;

pub const FELL: Text = text(
    "Everything goes dark. She comes to near where she began. Half of her items are gone, and half of her way to the next level.",
    "눈앞이 캄캄해진다. 정신을 차리니 처음 그 자리다. 아이템도, 쌓던 경험도 절반을 잃었다.",
);
pub const NOTED: Text = text("Noted in the journal (J).", "일지에 적었다 (J).");
pub const NO_WAY: Text =
    text("She cannot get there, as the light is now.", "지금 빛으로는 거기까지 갈 수 없다.");
pub const CURE_FIRST: Text =
    text("There is curing to be done first.", "먼저 치료할 병이 남아 있다.");
pub const STAND_FIRST: Text = text(
    "Hint: the side matters. Stand on the marked square, and ask again.",
    "힌트: 어느 쪽에 서느냐가 중요하다. 표시된 칸에 가서 힌트를 다시 보자.",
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
        Event::Woke(it) => format!("{}! {}", lang.say(it.name), lang.say(it.about)),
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
        Event::Cured(it) => of(it, text("{0} is cured.", "{0} 완치."), 0),
        Event::Struck(it, harm) => {
            of(it, text("{0} strikes her for {1}.", "{0}에 당했다. 피해 {1}."), harm)
        }
        Event::Missed(it) => of(it, text("{0} misses.", "{0}의 공격이 빗나갔다."), 0),
        Event::Suffered(it, effect) => of(it, suffering(effect), 0),
        Event::Found(found) => gift(lang, Gift::Item(found)),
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
        | Event::Fell => return None,
    })
}

fn suffering(effect: Effect) -> Text {
    match effect {
        Effect::Slow => {
            text("She is stiff with cold, and loses time.", "몸이 얼어 한 박자 늦는다.")
        }
        Effect::Drain => text("It takes half of her stamina.", "스태미나가 절반으로 줄었다."),
        Effect::Mend => text("{0} grows back.", "{0}의 병세가 도로 깊어졌다."),
        Effect::Spread => text("{0} buds.", "{0}에서 새끼가 돋았다."),
    }
}

fn refusal(lang: Lang, why: Refusal) -> String {
    let (words, about) = match why {
        Refusal::NoCandle => (text("She has no candle.", "초가 없다."), None),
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

pub fn gift(lang: Lang, gift: Gift) -> String {
    let words = match gift {
        Gift::Candle => {
            text("Space sets the candle down, and takes it up.", "Space로 초를 내려놓고 다시 든다.")
        }
        Gift::Thread => text("+1 thread.", "실 +1."),
        Gift::Point => text("+1 point to spend (C).", "포인트 +1 (C)."),
        Gift::Item(it) => return format!("{} +1.", lang.say(item(it))),
    };
    lang.say(words).into()
}

pub fn hint(deed: Deed) -> Text {
    match deed {
        Deed::SetDown => text(
            "Hint: set the candle down on the marked square.",
            "힌트: 표시된 칸에 초를 내려놓자.",
        ),
        Deed::PickUp => text("Hint: fetch the candle.", "힌트: 초를 다시 가져오자."),
        Deed::Work(_) | Deed::Visit(_) => {
            text("Hint: walk into what is marked.", "힌트: 표시된 것에 가서 부딪쳐 보자.")
        }
    }
}
