//! The title and the screens that it opens.

use crate::common::text::lang::{Text, text};

pub const GRAVITY_MAZE: Text = text("GRAVITY MAZE", "중력 미로");
pub const TAGLINE: Text = text(
    "GRAVITY MAZE · turn the maze, deliver the pill",
    "중력 미로 · 미로를 돌려 약을 배달하세요",
);
pub const TITLE_KEYS: Text = text(
    "↑ ↓ choose   Enter select   M sound   ? help",
    "↑ ↓ 고르기   Enter 선택   M 소리   ? 도움말",
);
pub const SUBMENU_KEYS: Text = text(
    "↑ ↓ choose   Enter select   Esc back   ? help",
    "↑ ↓ 고르기   Enter 선택   Esc 뒤로   ? 도움말",
);

pub const TUTORIAL: Text = text("TUTORIAL", "튜토리얼");
pub const GAME_START: Text = text("GAME START", "게임 시작");
pub const CONTINUE: Text = text("CONTINUE", "이어하기");
pub const DAILY_IS_DONE: Text = text(" ★ done", " ★ 완료");
pub const STAGES: Text = text("STAGES", "스테이지");
pub const ENDLESS: Text = text("ENDLESS", "무한 모드");
pub const DAILY: Text = text("DAILY", "오늘의 미로");
pub const MORE_GAMES: Text = text("MORE GAMES", "다른 게임");
pub const EXTRAS: Text = text("EXTRAS", "더 보기");
pub const RECORDS: Text = text("RECORDS", "기록");
pub const EDITOR: Text = text("EDITOR", "편집기");
pub const SETTINGS: Text = text("SETTINGS", "설정");
pub const END_GAME: Text = text("END GAME", "게임 종료");

pub const ABOUT_TUTORIAL: Text =
    text("Learn every move, with no lives to lose.", "목숨 걱정 없이 조작을 익힙니다.");
pub const ABOUT_GAME_START: Text =
    text("One night, {0} wards, three lives.", "목숨 셋으로 하룻밤에 병동 {0}곳을 돕니다.");
pub const ABOUT_CONTINUE: Text = text("Round {0}, with {1}", "{0}라운드부터, {1}");
pub const ABOUT_SECOND_CHANCE: Text =
    text("Round {0}, with {1}, for grade D", "{0}라운드부터, {1}, 깨면 D등급");
pub const ABOUT_CONTINUE_ENDLESS: Text = text("Maze {0}, with {1}", "{0}번째 미로부터, {1}");
pub const ABOUT_CHEATED: Text =
    text("Round {0}, with {1}, cheated", "{0}라운드부터, {1}, 치트 쓴 판");
pub const ABOUT_SEVERAL_RUNS: Text = text("{0} runs are waiting.", "하던 판이 {0}개 있습니다.");
pub const ABOUT_CLASSIC: Text = text(
    "Four 30×30 mazes in the original's style, on three lives.",
    "원작 느낌으로 새로 만든 30×30 미로 넷을 목숨 셋으로.",
);
pub const ABOUT_PUZZLES: Text = text(
    "A book of a hundred, with no clock and no lives to lose.",
    "시간도 목숨도 걱정 없이 머리로 푸는 백 문제.",
);
pub const ABOUT_EXTRAS: Text = text(
    "Stages, Endless, Daily, records, the editor and settings.",
    "스테이지, 무한 모드, 오늘의 미로, 기록, 편집기, 설정.",
);
pub const ABOUT_STAGES: Text = text(
    "Play or practise any one maze, or a pack of them.",
    "미로나 미로 묶음을 골라 도전하거나 연습합니다.",
);
pub const ABOUT_DAILY_DONE: Text =
    text("Today's is done. Streak: {0}", "오늘 것은 깼습니다. {0}일 연속!");
pub const ABOUT_ENDLESS: Text = text(
    "Ever harder mazes, until your three lives are gone.",
    "목숨 셋이 다할 때까지 미로가 점점 어려워집니다.",
);
pub const ABOUT_DAILY: Text =
    text("The maze and the puzzle of {0}, for everyone.", "{0}, 모두가 같은 미로와 퍼즐을 풉니다.");
pub const ABOUT_MORE_GAMES: Text = text("Laboratory, Twelve and Hyeseo.", "연구소, 트웰브, 혜서.");
pub const ABOUT_RECORDS: Text =
    text("Your bests, and a replay of every win.", "최고 기록을 보고, 깬 판을 다시 봅니다.");
pub const ABOUT_EDITOR: Text =
    text("Draw a maze while the solver checks it.", "미로를 그리면 풀 수 있는지 바로 알려 줍니다.");
pub const ABOUT_SETTINGS: Text =
    text("Language, colours, speed, view, sound and keys.", "언어, 색, 속도, 화면, 소리, 키.");
pub const ABOUT_END_GAME: Text = text("Good night.", "안녕히 주무세요.");

pub const MORE_GAMES_KEYS: Text = text(
    "↑ ↓ choose   Enter play   ? help   Esc back",
    "↑ ↓ 고르기   Enter 시작   ? 도움말   Esc 뒤로",
);
pub const SIDE_CHEAT: Text = text(
    "In each game 0 is the cheat: it skips a fight, match or floor. Keep pressing it to reach THE END.",
    "어느 게임에서나 0은 치트 키입니다. 전투, 시합, 층을 건너뛰고, 계속 누르면 THE END까지 갑니다.",
);

pub const CAMPAIGN: Text = text("CAMPAIGN", "캠페인");
pub const PUZZLES: Text = text("PUZZLES", "퍼즐");
pub const CLASSIC: Text = text("CLASSIC", "클래식");
pub const MINE: Text = text("MINE", "내 미로");
pub const STAGES_KEYS: Text = text(
    "←→ shelf  Enter play  P practise  E edit  C copy  Esc back",
    "←→ 분류  Enter 도전  P 연습  E 편집  C 복사  Esc 뒤로",
);
pub const NO_OWN_STAGES: Text = text(
    "Stages that you save in the EDITOR appear here.",
    "편집기에서 저장한 스테이지가 여기에 나옵니다.",
);
pub const NO_BEST_YET: Text = text("Not cleared yet.", "아직 깨지 못했습니다.");
pub const BESTS: Text = text(
    "Best time {0} ({1} speed), fewest turns {2} ({3} speed).",
    "최단 시간 {0}(속도 {1}), 최소 회전 {2}(속도 {3}).",
);

pub const RUNS: Text = text("RUNS", "모드별");
pub const REPLAYS: Text = text("REPLAYS", "리플레이");
pub const RECORDS_KEYS: Text =
    text("← → page   ↑ ↓ scroll   Esc back", "← → 분류   ↑ ↓ 이동   Esc 뒤로");
pub const REPLAYS_KEYS: Text = text(
    "← → page   Enter watch   R race   C copy   Esc back",
    "← → 분류   Enter 보기   R 겨루기   C 복사   Esc 뒤로",
);
pub const NOTHING_YET: Text = text(
    "Nothing yet. Clear a round, and it will be here.",
    "아직 없습니다. 라운드를 깨면 여기에 남습니다.",
);
pub const NO_RUNS_YET: Text = text(
    "The campaign, Endless and Daily leave their bests here.",
    "캠페인, 클래식, 무한 모드, 오늘의 미로 기록이 남는 곳입니다.",
);
pub const BEST_GRADE: Text = text("best grade {0}", "최고 {0}등급");
pub const BEST_TOTAL: Text = text("best time {0}", "최단 시간 {0}");
pub const SPLITS: Text = text("Splits: {0}", "라운드별: {0}");
pub const FURTHEST: Text = text("reached round {0}", "{0}라운드 도달");
pub const BEST_DEPTH: Text = text("depth {0}, seed {1}", "미로 {0}개, 시드 {1}");
pub const DAILY_BEST: Text = text("{0}, turns {1}", "{0}, 회전 {1}번");
pub const WHEN_UTC: Text = text("CLEARED (UTC)", "날짜(UTC)");

pub const SETTINGS_KEYS: Text = text(
    "↑ ↓ choose   ← → or Enter change   Esc back",
    "↑ ↓ 고르기   ← → 또는 Enter 바꾸기   Esc 뒤로",
);
pub const PRESS_NEW_KEY: Text = text(
    "Press the new key, or Esc to keep this one.",
    "새 키를 누르세요. Esc를 누르면 그대로 둡니다.",
);
pub const KEY_IS_TAKEN: Text = text(
    "That key has a fixed use. Press another, or Esc.",
    "이 키는 바꿀 수 없습니다. 다른 키나 Esc를 누르세요.",
);
pub const KEY_FOR: Text = text("Key: {0}", "{0} 키");
pub const RESET_KEYS: Text = text("Reset the keys", "키 초기화");

pub const YOUR_NAME: Text = text("Your name", "내 이름");
pub const ABOUT_YOUR_NAME: Text = text(
    "It goes on the replays that you make from now on. It may be left empty.",
    "앞으로 남기는 리플레이에 적힙니다. 비워 두어도 됩니다.",
);
pub const PLAYED_BY: Text = text("BY", "이름");
pub const TURNS_ARE_IN_THE_BOOK: Text =
    text("A puzzle's fewest turns are in PUZZLES.", "퍼즐의 회전 기록은 퍼즐 화면에 있습니다.");
