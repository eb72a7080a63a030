//! The words of the screens. The story's own are in `data/`.

pub mod hints;
pub mod look;
pub mod news;
pub mod panel;
pub mod status;

use super::rules::hero::Item;
use super::rules::illness::Spell;
use crate::common::text::lang::{Text, text};

pub const NAME: Text = text("Hyeseo", "혜서");
pub const HER_NAME: Text = text("Hyeseo", "혜서");
pub const ABOUT: Text = text(
    "A healer puts out a candle, dozes off, and wakes in a ruin. By candlelight it is still the night she left. A story with four endings.",
    "초 하나를 끄고 깜빡 잠든 치유마법사가 폐허에서 눈을 뜬다. 촛불 안쪽만은 아직 그날 밤이다. 결말이 넷인 이야기.",
);
pub const MOTTO: Text =
    text("A healer, a candle and an empty clinic", "혜서 · 치유마법사와 촛불, 그리고 텅 빈 치료원");
pub const CONTINUE: Text = text("Continue", "이어 하기");
pub const NEW_GAME: Text = text("New game", "처음부터");
pub const LEAVE: Text = text("Leave", "나가기");
pub const START_OVER: Text = text(
    "Start over? The saved story will be lost.",
    "처음부터 할까요? 저장된 이야기는 지워집니다.",
);
pub const HOW_HARD: Text = text(
    "How hard should the illnesses be? It can be changed at any time, from the pause menu.",
    "병을 얼마나 독하게 할까요? 멈춤 메뉴에서 언제든 바꿀 수 있습니다.",
);
pub const USUAL: Text = text("Usual: each cure takes thought", "보통: 치료마다 궁리가 필요하다");
pub const GENTLE: Text = text("Gentle: I came for the story", "순하게: 이야기를 보러 왔다");
pub const YES: Text = text("Yes", "예");
pub const NO: Text = text("Not yet", "아직");
pub const ENDINGS: Text = text("Endings", "결말");
pub const TITLE_KEYS: Text =
    text("↑↓ choose   Enter select   ? help", "↑↓ 고르기   Enter 선택   ? 도움말");

pub const PAUSED: Text = text("Paused. The story is saved.", "잠시 멈춤. 이야기는 저장되었습니다.");
pub const PAUSED_UNSAVED: Text =
    text("Paused. The story could not be saved.", "잠시 멈춤. 이야기를 저장하지 못했습니다.");
pub const PAUSED_CHEATED: Text = text(
    "Paused. A cheated story is not saved.",
    "잠시 멈춤. 치트를 쓴 이야기는 저장되지 않습니다.",
);
pub const RESUME: Text = text("Go on", "계속하기");
pub const TO_TITLE: Text = text("Back to the title", "첫 화면으로");
pub const IS_USUAL: Text = text("Illnesses: usual", "병의 세기: 보통");
pub const IS_GENTLE: Text = text("Illnesses: gentle", "병의 세기: 순하게");
pub const FLOOR_AGAIN: Text = text("Back to this floor's start", "이 층의 첫 자리로");
pub const CHEATED: Text = text("cheated", "치트");
pub const THREAD_LEFT: Text = text(
    "Someone on this floor still has a thread to give.",
    "이 층에 아직 실을 받지 못한 사람이 있다.",
);

pub const WALK_KEYS: Text = text(
    "←↑↓→ walk  Space candle  {0} look  {1} journal  C status  {2} hint  ? help",
    "←↑↓→ 걷기  Space 초  {0} 살피기  {1} 일지  C 상태  {2} 힌트  ? 도움말",
);
pub const FIGHT_KEYS: Text = text(
    "←↑↓→ step  Space candle  Tab target  {0} look  {2} hint  ? help",
    "←↑↓→ 비키기  Space 초  Tab 대상  {0} 살피기  {2} 힌트  ? 도움말",
);
pub const MAP_KEY: Text = text("  V map", "  V 지도");
pub const LOOK_KEYS: Text = text(
    "←↑↓→ move  Tab next thing  Enter go there  Space try light  Esc back",
    "←↑↓→ 옮기기  Tab 다음  Enter 걸어가기  Space 빛 미리 보기  Esc 닫기",
);

pub const JOURNAL: Text = text("JOURNAL", "일지");
pub const TO_TRY: Text = text("To do", "할 일");
pub const LEARNED: Text = text("The story", "이야기");
pub const CASES: Text = text("Illnesses", "병");
pub const NOTHING_YET: Text = text("Nothing yet.", "아직 아무것도 없다.");
pub const JOURNAL_KEYS: Text =
    text("←→ page   ↑↓ scroll   Esc back", "←→ 쪽 넘기기   ↑↓ 내려 보기   Esc 닫기");
pub const AIM_KEYS: Text = text(
    "←→ page   ↑↓ choose   Enter take it in hand   Esc back",
    "←→ 쪽 넘기기   ↑↓ 고르기   Enter 이 일부터   Esc 닫기",
);
pub const JOURNAL_HELP: [(&str, Text); 2] = [
    ("← →", text("turn the page", "쪽 넘기기")),
    ("Enter", text("make this the aim that hints are for", "이 일에 대한 힌트를 받기")),
];

pub const THE_END: Text = text("THE END · {0}", "THE END · {0}");
pub const TALLY: Text = text(
    "Level {0}   Cured {1}   Falls {2}   Threads {3}",
    "레벨 {0}   치료한 병 {1}   쓰러진 횟수 {2}   실 {3}올",
);
pub const MISSED: Text = text("What was missed", "놓친 것");
pub const NOTHING_MISSED: Text = text("Nothing was missed.", "놓친 것은 없다.");
pub const GO_BACK: Text = text(
    "Enter takes her back to this floor, with all that she has. Its stairs lead to the end room.",
    "Enter를 누르면 가진 것 그대로 이 층에 돌아간다. 계단은 끝방으로 이어진다.",
);
pub const OTHER_ENDINGS: Text = text(
    "There are {0} endings. Continue takes you back to the choice.",
    "결말은 모두 {0}가지입니다. 이어 하기를 고르면 선택 직전으로 돌아갑니다.",
);
pub const POINT_AT_A_FLOOR: Text =
    text("↑ and ↓ show what was missed on each floor.", "↑↓로 층을 고르면 놓친 것이 보입니다.");
pub const NOT_RECORDED: Text =
    text("A cheated story is not recorded.", "치트를 쓴 이야기는 기록되지 않습니다.");

pub const HELP_ABOUT: Text = text(
    "Walk into anything to talk to it, read it or use it. Time passes only when she acts. In the light it is still that night, and spells are a third stronger.",
    "무엇이든 부딪치면 말을 걸고, 읽고, 씁니다. 시간은 혜서가 움직일 때만 흐릅니다. 빛 속은 아직 그날 밤이고, 주문도 3분의 1만큼 세집니다.",
);
pub const HELP_WALK: Text = text("walk (WASD, keypad, click)", "걷기 (WASD, 키패드, 클릭)");
pub const HELP_CANDLE: Text = text("set down, fetch the candle", "초 내려놓기, 가져오기");
pub const HELP_CAST: Text = text("cast a spell", "주문 쓰기");
pub const HELP_USE: Text = text("use an item", "아이템 쓰기");
pub const HELP_WAIT: Text = text("wait, and get stamina", "기다리며 숨 고르기");
pub const HELP_NEXT: Text = text("next target or thing", "다음 대상");
pub const HELP_LOOK: Text = text("look; Enter walks there", "살피기, Enter로 이동");
pub const HELP_JOURNAL: Text = text("journal", "일지");
pub const HELP_STATUS: Text = text("status, and spend points", "상태, 포인트 쓰기");
pub const HELP_HINT: Text = text("hint; again for more", "힌트, 또 누르면 더 자세히");
pub const HELP_MAP: Text = text("small map, large map", "작은 지도, 큰 지도");
pub const HELP_PAUSE: Text = text("pause; HJKL, gentle", "멈춤, 이동 키, 난이도");
pub const HELP_CHEAT: Text = text("skip the floor (cheat)", "층 건너뛰기 (치트)");

pub fn spell(spell: Spell) -> Text {
    match spell {
        Spell::Cool => text("Cool", "식히기"),
        Spell::Warm => text("Warm", "덥히기"),
        Spell::Soothe => text("Soothe", "달래기"),
        Spell::Cleanse => text("Cleanse", "씻기"),
    }
}

pub fn item(item: Item) -> Text {
    match item {
        Item::Tonic => text("Tonic", "탕약"),
        Item::Tea => text("Tea", "생강차"),
        Item::Incense => text("Incense", "향"),
    }
}

pub fn item_use(item: Item) -> Text {
    match item {
        Item::Tonic => text("gives back half of her HP", "체력을 절반 되찾는다"),
        Item::Tea => {
            text("fills her stamina, and takes no time", "시간을 쓰지 않고 스태미나를 채운다")
        }
        Item::Incense => text("makes every waking illness doze", "깨어 있는 병을 모두 졸게 한다"),
    }
}
