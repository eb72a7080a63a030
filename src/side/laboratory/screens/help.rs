//! What `?` shows on each page.

use crate::common::console::Color;
use crate::common::text::lang::{Text, text};
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::text::{BUILD, DEPTHS, HOW_DEEP, KILLS, LOG, NAME, SHOP, STATUS, WHO};

const CLASSIC: Text = text(
    "The hero fights alone; you do the shopping. Two wins make a level, and at level 10 the boss stands in the way out.",
    "싸움은 주인공이 알아서 하고, 장보기는 당신 몫입니다. 두 번 이기면 레벨이 오르고, 레벨 10이 되면 보스가 출구를 막습니다.",
);
const BREACH: Text = text(
    "In Breach each monster has a trick, and an item answers it. You choose the doors and the perks, and items are used only as you order. Boosters, serum and plates last, so buy them early.",
    "격리 붕괴에서는 몬스터마다 특기가 있고, 특기마다 통하는 아이템이 있습니다. 문과 특성은 직접 고르고, 아이템은 정해 준 때에만 씁니다. 강화제, 혈청, 방탄판은 끝까지 가니 일찍 사 두세요.",
);
const FORECAST: Text = text(
    "The forecast is for the hero as they came in, if nothing is bought. Safe: all of 100 rehearsals end with HP to spare. Deadly: most are lost. It does not change as you shop.",
    "예측은 상점에 들어올 때의 상태 그대로 100번 싸워 본 결과입니다. 매번 넉넉히 이기면 안전, 절반 넘게 지면 치명적입니다. 물건을 사도 예측은 바뀌지 않습니다.",
);
const SKIP: (&str, Text) = ("0", text("cheat: skip the fight", "치트: 전투 건너뛰기"));
const PAGES: (&str, Text) = (
    "S  B  L  K",
    text("status, build, the whole log, today's kills", "상태, 특성, 전체 기록, 오늘의 처치"),
);
const MENU: (&str, Text) = ("Esc", text("pause, or save and leave", "일시 정지, 저장하고 나가기"));
const ORDER: (&str, Text) =
    ("← →", text("in Breach, change when an item is used", "격리 붕괴에서 아이템 쓰는 때 바꾸기"));

pub fn front() -> Help {
    let cheat =
        ("0", text("cheat: press it again and again for the ending", "치트: 계속 누르면 엔딩까지"));
    Help::new(NAME).about(CLASSIC).about(BREACH).keys([CHOOSE, SELECT, cheat, BACK])
}

pub fn depths() -> Help {
    Help::new(DEPTHS).about(BREACH).about(HOW_DEEP).keys([CHOOSE, SELECT, BACK])
}

pub fn setup() -> Help {
    let name = ("A-Z", text("type a name, in any script", "이름 입력 (한글도 됩니다)"));
    Help::new(WHO).keys([name, CHOOSE, SELECT, BACK])
}

pub fn play(mode: Mode) -> Help {
    let help = Help::new(NAME).about(if mode == Mode::Classic { CLASSIC } else { BREACH }).keys([
        ("Space", text("pause, go on", "멈춤, 계속")),
        ("→  Enter", text("one step, paused or not", "한 수 진행 (멈춘 동안에도)")),
        ("F  +  -", text("speed: ×1, ×2, ×4, ×8", "속도: ×1, ×2, ×4, ×8")),
        ("Y  N", text("visit the shop, walk on", "상점에 들르기, 지나가기")),
        (
            "A",
            text(
                "auto-shop: the hero makes every choice",
                "자동 구매: 선택을 모두 주인공에게 맡기기",
            ),
        ),
        PAGES,
        SKIP,
        MENU,
        ("Bksp  Tab", text("in a scene: back a line, skip it", "장면에서: 이전 대사, 건너뛰기")),
    ]);
    if mode == Mode::Classic {
        return help;
    }
    help.piece(Color::White, "<>", text("a fork, with two doors", "문이 둘인 갈림길"))
        .piece(Color::Green, "<$", text("the door taken, and its prize", "지나온 문과 그 보상"))
        .piece(Color::Red, "▲", text("a boss", "보스"))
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

pub fn pages() -> Help {
    Help::new(STATUS).keys([
        CHOOSE,
        ORDER,
        ("S", STATUS),
        ("B", BUILD),
        ("L", LOG),
        ("K", KILLS),
        BACK,
    ])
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
