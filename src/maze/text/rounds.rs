//! A run, from its opening to its ending.

use crate::common::text::lang::{Text, text};

pub const EPILOGUE: Text = text(
    "Mr. Oh wakes, and you turn his window to his first sunrise.\nHe looks for a long time. \"A little to the left,\" he says.",
    "오 영감이 눈을 뜬다. 창을 돌려 사십 년 만의 해돋이를 보여 드린다.\n한참을 바라보던 영감이 말한다. \"왼쪽으로 조금만 더.\"",
);
pub const ALL_WELL: Text = text(
    "The sun comes up on Sunflower Hospital, and nobody is waiting for a pill.",
    "해바라기 병원에 해가 뜬다. 약을 기다리는 사람은 이제 아무도 없다.",
);
pub const STORY_KEYS: Text =
    text("Enter go on   Tab skip   Esc leave", "Enter 계속   Tab 건너뛰기   Esc 나가기");
pub const STORY_KEYS_IN_A_RUN: Text = text(
    "Enter go on   0 straight to the maze   Esc leave",
    "Enter 계속   0 바로 미로로   Esc 나가기",
);
pub const MAKING_MAZE: Text = text("Building the maze...", "미로 만드는 중...");

pub const ROUND_OF: Text = text("ROUND {0} / {1}", "라운드 {0} / {1}");
pub const ENDLESS_MAZE: Text = text("ENDLESS {0} · LEVEL {1}", "무한 {0} · 레벨 {1}");
pub const DAILY_OF: Text = text("DAILY {0}", "오늘의 미로 {0}");
pub const STAGE: Text = text("STAGE", "스테이지");
pub const PRACTICE: Text = text("PRACTICE", "연습");
pub const PLAY_TEST: Text = text("PLAY-TEST", "직접 해 보기");
pub const UNTITLED: Text = text("Untitled", "이름 없음");

pub const ROUND: Text = text("ROUND", "라운드");
pub const TIME: Text = text("TIME", "시간");
pub const LEFT: Text = text("LEFT", "남음");
pub const LIFE: Text = text("LIFE", "목숨");
pub const TURNS: Text = text("TURNS", "회전");
pub const PAR: Text = text("PAR", "목표");
pub const SEED: Text = text("SEED", "시드");
pub const DOWN: Text = text("DOWN", "중력");
pub const SPEED: Text = text("SPEED", "속도");
pub const LIVES_LOST: Text = text("LIVES LOST", "잃은 목숨");
pub const RUN_SO_FAR: Text = text("RUN", "누적");
pub const SECONDS: Text = text("{0}.{1} s", "{0}.{1}초");
pub const SOUND_IS_ON: Text = text("mute", "소리 끄기");
pub const SOUND_IS_OFF: Text = text("unmute", "소리 켜기");
pub const SKIP_ROUND: Text = text("skip round (cheat)", "건너뛰기(치트)");
pub const BACK_TO_EDITOR: Text = text("back to the editor", "편집기로 돌아가기");

pub const READY: Text = text(
    "READY. Press Enter, or turn the maze with {0} {1}.",
    "준비! Enter나 {0} {1} 키를 누르면 시작합니다.",
);
pub const READY_AGAIN: Text = text("Last time: {0}", "방금 전: {0}");
pub const MIND_THE_RED: Text = text(
    "Keep the red pill ◐ away from you and from the exit.",
    "빨간약 ◐은 닿아도, 출구로 나가도 안 됩니다.",
);
pub const BOMB_TAKEN: Text = text(
    "A bomb! Beside a cracked wall ▦, press {0}.",
    "폭탄이다! 금 간 벽 ▦ 옆에서 {0} 키를 누르세요.",
);
pub const WALL_BROKEN: Text = text("The wall is down.", "벽이 무너졌습니다.");
pub const NO_BOMB: Text =
    text("You have no bomb. Fall on a δ to take one.", "폭탄이 없습니다. δ를 먼저 주우세요.");
pub const NO_CRACKED_WALL: Text = text(
    "No cracked wall ▦ is beside you, so you keep the bomb.",
    "금 간 벽 ▦ 옆이 아니라서 폭탄을 쓰지 않았습니다.",
);
pub const FROZEN: Text =
    text("The arrows are frozen and harmless.", "NPC 정지! 멈춘 화살표는 닿아도 괜찮습니다.");
pub const FROZEN_BUT_SPECIAL: Text =
    text("The arrows are frozen. The ⊙ is not!", "화살표는 멈췄지만 ⊙는 계속 움직입니다!");
pub const THAWING: Text = text("The arrows are thawing!", "화살표가 곧 다시 움직입니다!");
pub const NO_FREEZE: Text = text("You have no freeze left.", "NPC 정지를 다 썼습니다.");
pub const HURRY: Text = text("Hurry! Time is almost up.", "서두르세요! 시간이 얼마 없습니다.");
pub const DOOMED: Text = text(
    "With the bombs and freezes that are left, this round can no longer be won.",
    "남은 폭탄과 NPC 정지로는 이 라운드를 깰 수 없습니다.",
);
pub const DOOMED_ADVICE: Text =
    text("Press Esc and choose Retry.", "Esc를 누르고 다시 하기를 고르세요.");
pub const DOOMED_START_OVER: Text =
    text("Backspace starts over.", "Backspace를 누르면 처음부터 다시 합니다.");
pub const DOOMED_REWIND: Text = text(
    "{0} finds the last position that could be.",
    "{0} 키를 누르면 어디까지 되감으면 되는지 알려 줍니다.",
);

pub const HIT_ARROW: Text = text("An arrow hit the blue pill.", "화살표에 맞았습니다.");
pub const HIT_SPECIAL: Text = text("A ⊙ hit the blue pill.", "⊙에 맞았습니다.");
pub const HIT_RED: Text = text("The blue pill touched the red one.", "빨간약에 닿았습니다.");
pub const RED_ESCAPED: Text = text(
    "The red pill reached the exit: the wrong medicine!",
    "빨간약이 출구로 나갔습니다. 투약 사고입니다!",
);
pub const OUT_OF_TIME: Text = text("Time has run out.", "시간이 다 되었습니다.");
pub const DELIVERED: Text = text("Delivered!", "배달 완료!");
pub const LIFE_LOST: Text = text(
    "A life is lost, at the ※. Enter tries again.",
    "※ 자리에서 목숨을 잃었습니다. Enter를 누르면 다시 합니다.",
);
pub const IT_HAPPENED_HERE: Text = text(
    "It happened at the ※. Enter tries again.",
    "※ 자리에서 실패했습니다. Enter를 누르면 다시 합니다.",
);
pub const PRESS_ENTER: Text = text("Press Enter.", "Enter를 누르세요.");

pub const PAUSED: Text = text("PAUSED", "일시정지");
pub const RESUME: Text = text("Resume", "계속하기");
pub const RETRY: Text = text("Retry", "다시 하기");
pub const RETRY_FOR_A_LIFE: Text = text("Retry (costs a life)", "다시 하기 (목숨 1개)");
pub const TRY_AGAIN: Text = text("Try again", "다시 도전");
pub const TRY_ROUND_AGAIN: Text = text("Try again (round {0})", "다시 도전 ({0}라운드)");
pub const TRY_ROUND_AGAIN_FOR_D: Text =
    text("Try again (round {0}, grade D)", "다시 도전 ({0}라운드, D등급)");
pub const NEW_RUN: Text = text("New run, from round 1", "1라운드부터 새로 하기");
pub const PRACTISE_ROUND: Text = text("Practise this round", "이 라운드 연습하기");
pub const PRACTISE_FOR_AN_ATTEMPT: Text = text("Practise (one attempt)", "연습하기 (도전 1회)");
pub const WATCH_IT_WON: Text = text("Watch it won", "깨는 법 보기");
pub const WATCH_FOR_AN_ATTEMPT: Text =
    text("Watch it won (one attempt)", "깨는 법 보기 (도전 1회)");
pub const SLOW_IS_OFF: Text = text("Slow speed: off", "천천히 하기: 끔");
pub const SLOW_IS_ON: Text = text("Slow speed: on", "천천히 하기: 켬");
pub const LEAVE_PRACTICE: Text = text("Leave practice", "연습 끝내기");
pub const TO_CALENDAR: Text = text("Calendar", "달력으로");
pub const MENU_KEYS: Text =
    text("↑ ↓ choose   Enter select   ? help", "↑ ↓ 고르기   Enter 선택   ? 도움말");
pub const ESC_BACK: Text = text("Esc back", "Esc 뒤로");
pub const TO_TITLE: Text = text("Title", "처음 화면");
pub const TO_STAGES: Text = text("Stages", "스테이지 목록");

pub const ROUND_CLEAR: Text = text("ROUND CLEAR", "라운드 클리어");
pub const BEST_IS: Text = text("best {0}", "최고 {0}");
pub const NEW_BEST_BY: Text = text("new best, by {0}!", "신기록! {0} 단축");
pub const LEVEL_WITH_BEST: Text = text("level with your best", "최고 기록과 동률");
pub const OFF_THE_BEST: Text = text("best {0} (+{1})", "최고 {0} (+{1})");
pub const SLOW_SETS_NO_BEST: Text = text("slow, so {0} stands", "느림이라 {0} 유지");
pub const FIRST_AT_FULL_SPEED: Text = text("first best at full speed", "제 속도로 세운 첫 기록");
pub const AHEAD: Text = text("{0} ahead", "{0} 빠름");
pub const BEHIND: Text = text("{0} behind", "{0} 늦음");
pub const FIRST_BEST_RUN: Text =
    text("This is the time to beat.", "다음에는 이 기록에 도전하세요.");
pub const PAR_MET: Text = text("★ on par", "★ 목표 달성");
pub const PAR_BEATEN: Text = text("★ under par!", "★ 목표보다 적게!");
pub const NO_RECORD: Text =
    text("Practice and cheats set no record.", "연습과 치트는 기록에 남지 않습니다.");
pub const GO_ON: Text = text("Enter go on", "Enter 계속");
pub const GO_ON_OR_AGAIN: Text =
    text("Enter go on   R again   C copy the replay", "Enter 계속   R 한 번 더   C 리플레이 복사");
pub const RUN_AGAIN: Text = text("R run again", "R 한 번 더");
pub const MORE_ROUNDS: Text = text("↑ ↓ more rounds", "↑ ↓ 다른 라운드");

pub const GAME_OVER: Text = text("GAME OVER", "GAME OVER · 게임 오버");
pub const TIME_OVER: Text = text("TIME OVER", "TIME OVER · 시간 초과");
pub const GAME_CLEAR: Text = text("GAME CLEAR", "GAME CLEAR · 게임 클리어");
pub const LAST_PILL: Text = text("That was the last blue pill.", "파란약이 더는 없습니다.");
pub const TOO_LATE: Text = text("The medicine came too late.", "약이 제때 도착하지 못했습니다.");
pub const MAY_CONTINUE: Text = text(
    "CONTINUE, on the title, goes on from round {0} for grade D.",
    "이어하기로 {0}라운드부터 다시 할 수 있습니다(D등급).",
);
pub const DEPTH_REACHED: Text = text("Mazes cleared: {0}   Seed: {1}", "깬 미로: {0}   시드: {1}");
pub const GRADE: Text = text("GRADE {0}", "{0}등급");
pub const CHEAT: Text = text("GRADE cheat", "등급 없음(cheat)");
pub const SKIPPED: Text = text("skipped", "건너뜀");
pub const TOTAL: Text = text("TOTAL", "합계");
pub const LOST: Text = text("LOST", "실패");

pub const CHEATED: Text = text("CHEAT", "치트");
pub const NO_GRADE: Text = text("no grade", "등급 없음");
pub const HONEST_RUN_WAITS: Text = text(
    "0 was the cheat. CONTINUE, on the title, has your run.",
    "0은 치트 키입니다. 하던 판은 이어하기에 남아 있습니다.",
);

pub const RESTART: Text = text("start over", "처음부터");

pub const THINKING: Text = text("The solver is thinking...", "풀이를 찾는 중...");
pub const HINT_NOW: Text = text("Hint: press {0} now.", "힌트: 지금 {0} 키를 누르세요.");
pub const HINT_LATER: Text =
    text("Hint: press {0} on the ◎, in {1}.", "힌트: {1} 뒤 ◎에서 {0} 키를 누르세요.");
pub const HINT_WAIT: Text = text(
    "Hint: stay here for {1}, then press {0}.",
    "힌트: 여기서 {1} 기다렸다가 {0} 키를 누르세요.",
);
pub const HINT_WILL_STOP: Text = text(
    "Enter lets time run. It stops at that moment for you.",
    "Enter를 누르면 시간이 흐르고, 그 순간에 멈춰 줍니다.",
);
pub const HINT_COAST: Text = text(
    "Hint: no more keys are needed. Let it fall.",
    "힌트: 더 누를 키가 없습니다. 떨어지게 두세요.",
);
pub const HINT_LOST: Text =
    text("This position can no longer be won.", "여기서는 더 이상 깰 수 없습니다.");
pub const HINT_OFFER: Text = text(
    "Enter rewinds {0}, to the last position that could.",
    "Enter를 누르면 아직 깰 수 있던 {0} 전으로 돌아갑니다.",
);
pub const HINT_UNKNOWN: Text = text(
    "The solver found no way within its budget.",
    "길을 찾아보았지만 너무 복잡해서 알아내지 못했습니다.",
);
pub const HELD: Text = text(
    "Time stands still at {0}. Enter or a game key goes on.",
    "{0}에서 멈췄습니다. Enter나 게임 키로 계속합니다.",
);
pub const MAY_REWIND: Text = text(
    "{0} rewinds, {1} gives a hint, and Enter starts over.",
    "{0} 되감기, {1} 힌트, Enter 처음부터.",
);
pub const GHOST_SHOWN: Text = text("ghost ○ on", "고스트 ○ 켬");
pub const GHOST_HIDDEN: Text = text("ghost off", "고스트 끔");
pub const GHOST_MISSING: Text = text("ghost (no best yet)", "고스트(기록 없음)");

pub const REPLAY: Text = text("REPLAY", "리플레이");
pub const SOLVERS_LINE: Text = text("THE SOLVER'S LINE", "풀이 보기");
pub const REPLAY_PLAYING: Text = text("Playing: step {0} of {1}", "재생 중: {0} / {1}");
pub const REPLAY_PAUSED: Text = text("Paused: step {0} of {1}", "멈춤: {0} / {1}");
pub const REPLAY_ENDED: Text = text("Delivered: step {0} of {1}", "배달 완료: {0} / {1}");
pub const REPLAY_KEYS: [(&str, Text); 6] = [
    ("Space", text("pause, play", "멈춤, 재생")),
    ("← →", text("single step", "한 걸음씩")),
    ("↑ ↓", text("faster, slower", "빠르게, 느리게")),
    ("0-9", text("seek", "위치 이동")),
    ("PgUp", text("5 s back (PgDn on)", "5초 전(PgDn은 후)")),
    ("Esc", text("back", "나가기")),
];
