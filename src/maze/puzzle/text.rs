//! The puzzles' words. A message fits one line of 76 columns.

use super::ideas::Idea;
use crate::common::text::lang::{Text, text};

// The book

pub const PUZZLES: Text = text("PUZZLES", "퍼즐");
pub const TALLY: Text =
    text("{0} of {1} solved, {2} at par", "{1}문제 중 {0}개 해결, 목표 달성 {2}개");
pub const UNSOLVED: Text = text("unsolved", "아직");
pub const BEGUN: Text = text("begun", "푸는 중");
pub const SOLVED: Text = text("solved", "해결");
pub const AT_PAR: Text = text("at par", "목표 달성");
pub const PAR_IS: Text = text("par {0}", "목표 {0}번");
pub const FEWEST_IS: Text = text("your best {0}", "내 기록 {0}번");
pub const JOINED: Text = text("It draws on earlier chapters: {0}.", "앞 장의 요령도 씁니다: {0}");
pub const BOOK_KEYS: Text = text(
    "Enter play   ← → ↑ ↓ choose   ? help   Esc back",
    "Enter 풀기   ← → ↑ ↓ 고르기   ? 도움말   Esc 뒤로",
);
pub const ABOUT_THE_BOOK: Text = text(
    "Each chapter has one idea, shown bare in its first puzzle. Nothing is locked. Par is the fewest turns that can win.",
    "장마다 요령이 하나씩 있고, 첫 문제가 그 요령만 따로 보여 줍니다. 어느 문제든 바로 풀 수 있습니다. 목표는 깰 수 있는 가장 적은 회전 수입니다.",
);
pub const BOOK_HELP: [(&str, Text); 4] = [
    ("← →", text("another puzzle", "다른 문제")),
    ("↑ ↓", text("another chapter", "다른 장")),
    ("Tab", text("the next unsolved", "못 푼 다음 문제")),
    ("Enter", text("play", "풀기")),
];

// In play

pub const PUZZLE: Text = text("PUZZLE", "퍼즐");
pub const IN_BOOK: Text = text("PUZZLE {0}", "퍼즐 {0}");
pub const OF_DAY: Text = text("PUZZLE {0}", "{0} 퍼즐");
pub const MAKING: Text = text("Making the day's puzzle...", "오늘의 퍼즐을 만드는 중...");
pub const THE_RULE: Text = text(
    "A key acts only when neither pill can fall. One pressed sooner waits, or hurries the fall. There is no clock, and your position is kept when you leave.",
    "키는 두 약이 모두 멈춰 있을 때만 듣습니다. 먼저 누른 키는 기다렸다가 듣거나 약을 바로 떨어뜨립니다. 제한 시간은 없고, 나가도 풀던 자리가 남습니다.",
);
pub const BEST: Text = text("BEST", "기록");
pub const RIVAL: Text = text("RIVAL", "상대");
pub const UNDO: Text = text("undo", "무르기");
pub const REDO: Text = text("redo", "도로 두기");
pub const UNDO_REDO: Text = text("undo, redo", "무르기, 도로 두기");
pub const RESTART: Text = text("start again", "처음부터");
pub const HINT: Text = text("hint", "힌트");
pub const HINTS: Text =
    text("a hint: can it be won, the idea, the next key", "힌트: 깰 수 있는지, 요령, 다음 키");
pub const HOLD: Text = text("stop, start NPCs", "시간 멈춤, 재개");
pub const ONE_STEP: Text = text("let one step pass", "한 걸음 흘리기");
pub const MENU: Text = text("menu", "메뉴");
pub const COPY_STAGE: Text = text("copy the puzzle", "퍼즐 복사");

pub const PAUSED: Text = text("PAUSED", "일시정지");
pub const RESUME: Text = text("Go on", "계속하기");
pub const LEAVE: Text = text("Leave the puzzle", "퍼즐 그만두기");
pub const START_AGAIN: Text = text("Start again", "처음부터 다시");
pub const WATCH: Text = text("Watch the answer", "풀이 보기");
pub const NOT_SAVED: Text = text("This could not be saved.", "저장하지 못했습니다.");

pub const BY: Text = text("By {0}", "만든 이: {0}");
pub const GOAL: Text =
    text("Take your time: there is no clock.", "제한 시간은 없습니다. 천천히 생각하세요.");
pub const RESUMED: Text = text(
    "This is where you left off. Bksp starts again.",
    "풀던 자리입니다. 처음부터 하려면 Bksp.",
);
pub const HELD: Text = text(
    "Time is stopped. Enter or a game key starts it, and . lets one step pass.",
    "시간이 멈춰 있습니다. Enter 키나 게임 키로 재개, . 키로 한 걸음.",
);
pub const MAY_UNDO: Text = text(
    "U takes the key back, and Bksp starts again.",
    "U로 한 수 무르거나 Bksp로 처음부터 하세요.",
);
pub const NOTHING_TO_UNDO: Text = text("There is nothing to undo.", "더 무를 수는 없습니다.");
pub const NOTHING_TO_REDO: Text = text("There is nothing to redo.", "무른 수가 없습니다.");

// Hints. The last value in each is the hint key.

pub const THINKING: Text = text("Thinking...", "생각하는 중...");
pub const WINNABLE: Text = text("This position can still be won.", "여기서도 아직 깰 수 있습니다.");
pub const LOST: Text = text(
    "This position cannot be won. It could be {0} keys ago.",
    "여기서는 깰 수 없습니다. {0}수 전까지는 깰 수 있었습니다.",
);
pub const JUST_LOST: Text = text(
    "This position cannot be won. It could be before your last key.",
    "여기서는 깰 수 없습니다. 바로 한 수 전까지는 깰 수 있었습니다.",
);
pub const HOPELESS: Text = text(
    "This puzzle cannot be won at rest, even from its start.",
    "이 퍼즐은 약이 멈췄을 때만 움직여서는 처음부터 깰 수 없습니다.",
);
pub const UNKNOWN: Text =
    text("There are too many ways on from here to tell.", "경우의 수가 너무 많아 알 수 없습니다.");
pub const THEN_THE_IDEA: Text =
    text("{0} again: the puzzle's idea.", "{0} 한 번 더: 이 문제의 요령");
pub const THEN_THE_KEY: Text = text("{0} again: the next key.", "{0} 한 번 더: 다음 키");
pub const PRESS: Text = text("Press {0}.", "{0} 키를 누르세요.");
pub const PRESS_NOW: Text = text(
    "Time has stopped at the right moment. Press {0}.",
    "알맞은 때에 시간을 멈췄습니다. {0} 키를 누르세요.",
);
pub const PRESS_UNDO: Text = text("Press U ×{0}.", "U를 {0}번 누르세요.");
pub const TOLD_IS_NO_BEST: Text = text(
    "A win with told keys counts as solved, but not for par.",
    "키를 듣고 깨면 해결로는 치지만 목표 달성으로는 치지 않습니다.",
);

pub const WORK_BACKWARDS: Text = text(
    "Work backwards: from which cell can the blue pill fall into the exit?",
    "거꾸로 생각해 보세요. 파란약은 어느 칸에서 출구로 떨어질 수 있을까요?",
);
pub const HALF_WAY: Text = text("Half way there, it lies on ◎.", "절반쯤 갔을 때 ◎에 놓입니다.");
pub const MARK_IS_HIDDEN: Text = text("(Under a piece.)", "(지금은 가려짐)");
const BLAST_HERE: Text = text("Blast from ◎.", "폭탄은 ◎에서 터뜨립니다.");

/// The idea, and what the marked cells have to do with it.
pub fn idea(idea: Idea) -> (Text, Text) {
    match idea {
        Idea::LongWay => (
            text(
                "The way to the exit leads away from it first.",
                "출구로 가려면 먼저 출구에서 멀어져야 합니다.",
            ),
            text("Go as far as ◎.", "◎까지 다녀오세요."),
        ),
        Idea::TwoWays => (
            text(
                "Two lefts or two rights: the same to the blue pill, but not to the red.",
                "왼쪽 두 번과 오른쪽 두 번은 파란약에게는 같아도 빨간약에게는 다릅니다.",
            ),
            text("It matters when blue is on ◎.", "파란약이 ◎에 있을 때가 갈림길입니다."),
        ),
        Idea::Parking => (
            text(
                "Park the red pill in a pocket, and travel while it cannot get out.",
                "빨간약을 구석 자리에 세워 두고, 못 나오는 사이에 움직이세요.",
            ),
            text("The pocket is ◎.", "세워 둘 자리는 ◎입니다."),
        ),
        Idea::NextDoor => (
            text(
                "Spend turns that get you nowhere: they steer the red pill next door.",
                "헛도는 회전을 아끼지 마세요. 옆방의 빨간약은 그사이에도 움직입니다.",
            ),
            text("Half way there, the pills lie on ◎.", "절반쯤 갔을 때 두 약은 ◎에 놓입니다."),
        ),
        Idea::ChangingPlaces => (
            text(
                "Each pill has to come to where the other began.",
                "두 약이 서로 상대가 출발한 자리에 가 봐야 합니다.",
            ),
            text("They began on ◎.", "출발한 자리는 ◎입니다."),
        ),
        Idea::CountingBombs => (
            text(
                "There is no bomb to spare: one blast on your way is a trap.",
                "남는 폭탄은 없습니다. 가는 길에 터뜨리면 안 되는 자리가 있습니다.",
            ),
            BLAST_HERE,
        ),
        Idea::TwoWalls => (
            text(
                "A blast breaks every cracked wall beside the pill. Stand beside two.",
                "폭탄은 파란약에 닿은 금 간 벽을 한꺼번에 부숩니다. 두 벽에 닿게 서세요.",
            ),
            BLAST_HERE,
        ),
        Idea::CrackedFloor => (
            text(
                "The cracked wall is a floor first and a door later. Use it, then break it.",
                "금 간 벽은 문이기 전에 바닥입니다. 다 딛고 난 뒤에 부수세요.",
            ),
            BLAST_HERE,
        ),
        Idea::ForTheRedPill => (
            text(
                "Alone, you would need no bomb. The blast is to be rid of the red pill.",
                "혼자라면 폭탄이 필요 없습니다. 빨간약을 따돌리는 데 쓰세요.",
            ),
            BLAST_HERE,
        ),
        Idea::Freeze => (
            text(
                "A frozen arrow is harmless, but only for four seconds. Get ready first.",
                "멈춘 화살표는 해가 없지만 4초뿐입니다. 자리를 잡은 뒤에 정지를 쓰세요.",
            ),
            text("Freezing on ◎ will do.", "◎에서 정지를 쓰면 됩니다."),
        ),
    }
}

// Solved

pub const SOLVED_HEADING: Text = text("SOLVED", "해결");
pub const TURNS_OF_PAR: Text = text("{0} turns, par {1}", "회전 {0}번, 목표 {1}번");
pub const TURNS_ALONE: Text = text("{0} turns", "회전 {0}번");
pub const PERFECT: Text =
    text("★ At par: nobody can do it in fewer.", "★ 목표 달성! 이보다 적게는 깰 수 없습니다.");
pub const NEW_BEST: Text = text("A new best, by {0}.", "내 기록을 {0}번 줄였습니다.");
pub const FEWER_WILL_DO: Text = text("It can be done in {0} fewer.", "{0}번 더 줄일 수 있습니다.");
pub const RIVAL_TOOK: Text = text("Your rival took {0}.", "상대는 {0}번 걸렸습니다.");
pub const CHAPTER_DONE: Text = text("That completes the chapter.", "이 장을 모두 풀었습니다.");
pub const BOOK_DONE: Text =
    text("Every puzzle in the book is solved!", "백 문제를 모두 풀었습니다!");
pub const NEXT_PUZZLE: Text = text("Enter next: {0}", "Enter 다음: {0}");
pub const GO_ON: Text = text("Enter go on", "Enter 계속");
pub const COPY_KEY: Text = text("C copy", "C 복사");
pub const SOLVED_KEYS: Text =
    text("Bksp again   C copy   Esc leave", "Bksp 다시   C 복사   Esc 나가기");
pub const COPY_RESULT: Text =
    text("copy the replay, or the Daily's result", "리플레이 복사(오늘의 퍼즐은 결과 복사)");

// The Daily

pub const LEVEL: Text = text("Level {0} of 10", "난이도 {0} / 10");
pub const DAILY_RULES: Text = text(
    "One puzzle a day, the same for everyone: easy on Monday and hard on Sunday. There is no clock, and undo is free. A day that you missed can still be played.",
    "하루에 한 문제, 모두가 같은 퍼즐을 풉니다. 월요일은 쉽고 일요일은 어렵습니다. 제한 시간은 없습니다. 놓친 날의 퍼즐도 풀 수 있습니다.",
);
pub const UNTOLD: Text = text("no key told", "키 힌트 없이");
pub const TOLD: Text = text("keys told {0}", "키 힌트 {0}번");
pub const SHARE: Text = text(
    "Gravity Maze Puzzle {0}, level {1}\n{2} turns (par {3}), {4}, streak {5}\ngravity-maze daily --kind puzzle --date {0}",
    "중력 미로 퍼즐 {0}, 난이도 {1}\n회전 {2}번(목표 {3}번), {4}, {5}일 연속\ngravity-maze daily --kind puzzle --date {0}",
);
