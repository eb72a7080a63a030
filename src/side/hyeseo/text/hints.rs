//! The words of the hints that are not in the floors' files.

use super::{item, spell};
use crate::common::text::lang::{Lang, Text, text};
use crate::side::hyeseo::rules::event::Action;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::layout::Candle;

pub const MORE: Text =
    text("Hint: {0} (Ask again for more.)", "힌트: {0} (한 번 더 누르면 더 자세히.)");
pub const UNSEEN: Text = text(
    "There is a part of this floor that she has not seen.",
    "이 층에는 아직 가 보지 못한 곳이 있다.",
);
pub const NOTHING_LEFT: Text = text("There is nothing more to do here.", "여기서 할 일은 더 없다.");
pub const NO_WAY: Text = text(
    "No way leads on from here. The pause menu goes back to the floor's start.",
    "여기서는 길이 없다. 멈춤 메뉴에서 이 층의 첫 자리로 돌아갈 수 있다.",
);
pub const STAND_FIRST: Text = text(
    "Hint: the side matters. Stand on the marked square, and ask again.",
    "힌트: 어느 쪽에 서느냐가 중요하다. 표시된 칸에 가서 힌트를 다시 보자.",
);
pub const SET_DOWN: Text = text(
    "Hint: set the candle down on the marked square. Tab shows it, and Enter walks there.",
    "힌트: 표시된 칸에 초를 내려놓자. Tab으로 보고 Enter로 걸어간다.",
);
pub const PICK_UP: Text = text("Hint: fetch the candle.", "힌트: 초를 다시 가져오자.");
pub const WALK_INTO: Text = text(
    "Hint: walk into what is marked. Tab shows it, and Enter walks there.",
    "힌트: 표시된 것에 가서 부딪치자. Tab으로 보고 Enter로 걸어간다.",
);
pub const GO_THERE: Text = text(
    "Hint: go to the marked square. Tab shows it, and Enter walks there.",
    "힌트: 표시된 칸으로 가자. Tab으로 보고 Enter로 걸어간다.",
);

/// A move in a fight.
pub fn action(lang: Lang, game: &Game, action: Action) -> String {
    match action {
        Action::Step(dir) => lang.fill(
            text("Hint: go {0}.", "힌트: {0} 쪽으로 가자."),
            &[&["↑", "→", "↓", "←"][dir as usize]],
        ),
        Action::Cast(cast, at) => {
            let target =
                game.haunt_at(at).map_or("", |it| lang.say(game.haunts()[it].illness().name));
            let target = target.trim_start_matches("The ");
            lang.fill(
                text("Hint: {0} the {1}.", "힌트: {1}에 {0}."),
                &[&lang.say(spell(cast)), &target],
            )
        }
        Action::Use(used) => {
            lang.fill(text("Hint: use the {0}.", "힌트: {0} 쓰기."), &[&lang.say(item(used))])
        }
        Action::Candle => {
            let words = match game.layout.candle {
                _ if game.layout.is_snuffed => {
                    text("Hint: relight the candle (Space).", "힌트: 초를 다시 켜자 (Space).")
                }
                Candle::Held => {
                    text("Hint: set the candle down (Space).", "힌트: 초를 내려놓자 (Space).")
                }
                _ => text("Hint: take up the candle (Space).", "힌트: 초를 들자 (Space)."),
            };
            lang.say(words).into()
        }
        Action::Wait | Action::Spend(_) | Action::Agree => {
            lang.say(text("Hint: wait.", "힌트: 기다리자.")).into()
        }
    }
}
