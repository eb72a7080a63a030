//! What `?` shows on each page.

use crate::common::text::lang::{Text, text};
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::text::{KILLS, LOG, NAME, SHOP, STATUS, WHO};

const CLASSIC: Text = text(
    "The hero fights alone; you do the shopping. Two wins make a level, and at level 10 the boss stands in the way out.",
    "싸움은 주인공이 알아서 하고, 장보기는 당신 몫입니다. 두 번 이기면 레벨이 오르고, 레벨 10이 되면 보스가 출구를 막습니다.",
);
const BREACH: Text = text(
    "In Breach each monster has a trick, a level heals only a third, and items are used only as you order. Boosters, serum and plates last: buy them whenever the forecast lets you, and fill the bag for the boss.",
    "격리 붕괴에서는 몬스터마다 특기가 있고, 레벨이 올라도 HP는 3분의 1만 차며, 아이템은 정해 준 때에만 씁니다. 강화제, 혈청, 방탄판은 끝까지 가니 생존 확률이 넉넉할 때 사 두고, 보스 앞에서는 가방을 채우세요.",
);
const FORECAST: Text = text(
    "\"You live\" comes from 100 rehearsals of the next two fights with your bag and orders, and no shopping between them.",
    "생존 확률은 지금의 가방과 설정 그대로, 중간에 상점 없이 다음 두 싸움을 100번 해 본 결과입니다.",
);
const SKIP: (&str, Text) = ("0", text("cheat: skip the fight", "치트: 전투 건너뛰기"));
const PAGES: (&str, Text) =
    ("S  L  K", text("status, the whole log, today's kills", "상태, 전체 기록, 오늘의 처치"));
const MENU: (&str, Text) = ("Esc", text("pause, or save and leave", "일시 정지, 저장하고 나가기"));
const ORDER: (&str, Text) =
    ("← →", text("in Breach, change when an item is used", "격리 붕괴에서 아이템 쓰는 때 바꾸기"));

pub fn front() -> Help {
    let cheat =
        ("0", text("cheat: press it again and again for the ending", "치트: 계속 누르면 엔딩까지"));
    Help::new(NAME).about(CLASSIC).about(BREACH).keys([CHOOSE, SELECT, cheat, BACK])
}

pub fn setup() -> Help {
    let name = ("A-Z", text("type a name, in any script", "이름 입력 (한글도 됩니다)"));
    Help::new(WHO).keys([name, CHOOSE, SELECT, BACK])
}

pub fn play(mode: Mode) -> Help {
    Help::new(NAME).about(if mode == Mode::Classic { CLASSIC } else { BREACH }).keys([
        ("Space", text("pause, go on", "멈춤, 계속")),
        ("→  Enter", text("one step, paused or not", "한 수 진행 (멈춘 동안에도)")),
        ("F  +  -", text("speed: ×1, ×2, ×4, ×8", "속도: ×1, ×2, ×4, ×8")),
        ("Y  N", text("visit the shop, walk on", "상점에 들르기, 지나가기")),
        (
            "A",
            text(
                "auto-shop: the hero does the shopping too",
                "자동 구매: 장보기도 주인공에게 맡기기",
            ),
        ),
        PAGES,
        SKIP,
        MENU,
    ])
}

pub fn shop(mode: Mode) -> Help {
    let about = if mode == Mode::Classic { &[CLASSIC][..] } else { &[BREACH, FORECAST] };
    about.iter().copied().fold(Help::new(SHOP), Help::about).keys([
        CHOOSE,
        ("Enter", text("buy, or sell for 60% of the price", "사기, 팔기 (값의 60%)")),
        ORDER,
        ("U", text("undo a trade", "방금 한 거래 무르기")),
        ("N", text("walk on", "계속 가기")),
        PAGES,
        SKIP,
        BACK,
    ])
}

pub fn papers() -> Help {
    Help::new(STATUS).keys([CHOOSE, ORDER, ("S", STATUS), ("L", LOG), ("K", KILLS), BACK])
}

pub fn kills() -> Help {
    let about = text(
        "The day changes at midnight UTC. Fights after a cheat are not counted.",
        "날짜는 UTC 자정(한국 시각 오전 9시)에 바뀝니다. 치트를 쓴 뒤의 전투는 세지 않습니다.",
    );
    Help::new(KILLS).about(about).keys([CHOOSE, BACK])
}

pub fn ending() -> Help {
    let again =
        ("R", text("again, with the same monsters and shops", "같은 몬스터, 같은 상점으로 다시"));
    Help::new(NAME).keys([again, PAGES, BACK])
}
