//! What is drawn of a puzzle in play.

use super::Play;
use super::preface::Preface;
use crate::common::console::{Color, Console};
use crate::common::settings::Settings;
use crate::common::settings::keys::Bindings;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::Help;
use crate::maze::controls::Command;
use crate::maze::puzzle::text;
use crate::maze::rules::round::{Event, Outcome};
use crate::maze::screens::banner::{Message, game_item_board};
use crate::maze::screens::bedside::side_effect;
use crate::maze::screens::board::{Layout, output};
use crate::maze::screens::legend::{round_keys, with_pieces};
use crate::maze::screens::panel::{Panel, player_inform};
use crate::maze::screens::play::how_it_ended;
use crate::maze::screens::playback::played_by;
use crate::maze::screens::sprites;
use crate::maze::text::{help, rounds};

impl Play {
    pub(super) fn draw_puzzle(&self, console: &mut Console, settings: &Settings) {
        let (scene, lang, keys) = (&self.scene, console.lang, &settings.keys);
        let layout = Layout::of_stage(console.window(), &scene.stage);
        let marks = Vec::from_iter(self.hints.marks().iter().map(|&at| (at, sprites::TARGET)));
        output(console, layout, scene, settings, &marks);

        let preface = Preface::new(console, layout, scene.stage.header(), self.is_unread());
        let panel = Layout { panel: preface.room_for_panel(layout), ..layout };
        player_inform(console, panel, scene, &self.panel(lang, keys), settings);
        game_item_board(console, layout.messages, &self.message(lang, keys, &preface));
        if !self.hints.is_asked() {
            side_effect(console, layout, scene);
        }
        preface.draw_card(console);
        if let Some(pause) = &self.pause {
            pause.draw(console, layout.maze);
        }
    }

    fn is_unread(&self) -> bool {
        self.is_fresh && !self.attempt.has_begun()
    }

    fn panel(&self, lang: Lang, keys: &Bindings) -> Panel {
        let best = self.fewest_turns.map(|turns| {
            let color = if Some(turns) <= self.par() { Color::Yellow } else { Color::Green };
            (text::BEST, color, turns.to_string())
        });
        let rival = self.source.session().and_then(|session| session.rival.as_ref());
        let player = rival.and_then(|rival| played_by(rival.player));
        let rival = rival.map(|rival| (text::RIVAL, Color::White, rival.turns.to_string()));
        let hold = self.attempt.stage.has_npcs().then(|| ("Enter".into(), text::HOLD));
        let own_keys = [
            ("U Y".into(), text::UNDO_REDO),
            (keys.name(Command::Hint), text::HINT),
            ("Bksp".into(), text::RESTART),
            (
                "Esc".into(),
                if self.source.is_play_test() { rounds::BACK_TO_EDITOR } else { text::MENU },
            ),
        ];
        Panel {
            heading: self.source.heading(lang),
            par: self.par(),
            is_timed: false,
            best: None,
            facts: best.into_iter().chain(rival).chain(player).collect(),
            is_live: true,
            keys: hold.into_iter().chain(own_keys).collect(),
        }
    }

    /// The most pressing thing that is true, and otherwise the puzzle's own line.
    fn message(&self, lang: Lang, keys: &Bindings, preface: &Preface) -> Message {
        let round = &self.attempt.round;
        if let Some(hint) = self.hints.message(lang, keys, &self.attempt) {
            return hint;
        }
        match how_it_ended(&self.scene) {
            Some(words) if round.outcome == Outcome::Cleared => {
                return Message::new(Color::Green, lang.say(words), "");
            }
            Some(words) => {
                return Message::new(Color::Red, lang.say(words), lang.say(text::MAY_UNDO));
            }
            None => {}
        }
        let below = match self.remark {
            _ if !preface.below.is_empty() => &preface.below,
            _ if self.is_held => lang.say(text::HELD),
            Some(remark) => lang.say(remark),
            None => "",
        };
        match self.news() {
            Some((color, words)) => {
                Message::new(color, lang.fill(words, &[&keys.name(Command::Bomb)]), below)
            }
            None => Message::new(Color::Grey, &preface.above, below),
        }
    }

    fn news(&self) -> Option<(Color, Text)> {
        Some(match (self.news, self.attempt.round.frozen_for) {
            (_, 1..=10) if self.attempt.stage.has_arrows() => (Color::Yellow, rounds::THAWING),
            (Some(Event::BombTaken), _) => (Color::Yellow, rounds::BOMB_TAKEN),
            (Some(Event::NoBomb), _) => (Color::White, rounds::NO_BOMB),
            (Some(Event::NoCrackedWall), _) => (Color::White, rounds::NO_CRACKED_WALL),
            (Some(Event::NoFreeze), _) => (Color::White, rounds::NO_FREEZE),
            (_, 1..) if self.attempt.stage.has_arrows() => (Color::Cyan, rounds::FROZEN),
            _ => return None,
        })
    }

    pub(super) fn help_page(&self, settings: &Settings) -> Help {
        let keys = &settings.keys;
        let timing = [("Enter", text::HOLD), (".", text::ONE_STEP)];
        with_pieces(Help::new(text::PUZZLE).about(text::THE_RULE))
            .keys(round_keys(keys))
            .keys([("U", text::UNDO), ("Y", text::REDO), ("Bksp", text::RESTART)])
            .keys([(keys.name(Command::Hint), text::HINTS)])
            .keys(timing.into_iter().filter(|_| self.attempt.stage.has_npcs()))
            .keys([("C", text::COPY_STAGE), help::SAVE_COPY, ("Esc", text::MENU)])
    }
}
