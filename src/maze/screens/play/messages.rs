//! Chooses what the message lines say: the most pressing thing that is true.

use super::{Phase, Play};
use crate::common::console::Color;
use crate::common::settings::keys::Bindings;
use crate::common::settings::{Guides, Settings};
use crate::common::text::lang::{Lang, Text};
use crate::maze::controls::Command;
use crate::maze::rules::cues::{Cue, Guidance, Warning};
use crate::maze::rules::lane::Npc;
use crate::maze::rules::npc::npc_at;
use crate::maze::rules::round::{Event, Outcome};
use crate::maze::rules::stage::STEPS_PER_SECOND;
use crate::maze::run::hint::Hint;
use crate::maze::run::mode::Mode;
use crate::maze::screens::banner::Message;
use crate::maze::screens::scene::Scene;
use crate::maze::text::phrases::seconds;
use crate::maze::text::{board, packs, rounds};

pub fn how_it_ended(Scene { stage, round, .. }: &Scene) -> Option<Text> {
    Some(match round.outcome {
        Outcome::Playing => return None,
        Outcome::Cleared => rounds::DELIVERED,
        Outcome::HitNpc if npc_at(stage, round, round.blue, false).is_some() => rounds::HIT_SPECIAL,
        Outcome::HitNpc => rounds::HIT_ARROW,
        Outcome::HitRed => rounds::HIT_RED,
        Outcome::RedEscaped => rounds::RED_ESCAPED,
        Outcome::TimeOver => rounds::OUT_OF_TIME,
    })
}

impl Play {
    /// `lesson` is the tutorial's, which takes the place of the everyday messages.
    pub(super) fn message(
        &self,
        lang: Lang,
        settings: &Settings,
        lesson: Option<Message>,
    ) -> Message {
        let keys = &settings.keys;
        let urgent = self.hint_message(lang, keys).or_else(|| self.end_message(lang, keys));
        let mut message = urgent
            .or_else(|| self.dead_end_message(lang, keys))
            .or(lesson)
            .unwrap_or_else(|| self.everyday_message(lang, keys));
        let is_ready = matches!(self.phase, Phase::Held) && self.scene.round.steps == 0;
        if let Some(last_failure) = self.last_failure.filter(|_| is_ready) {
            let last_time = lang.fill(rounds::READY_AGAIN, &[&lang.say(last_failure)]);
            message.below = format!("{last_time}  {}", message.below);
        }
        if message.below.is_empty() {
            let note = self.note_at_ready(settings.guides).filter(|_| is_ready);
            let names = [Command::Left, Command::Right, Command::Freeze].map(|key| keys.name(key));
            let fill = |words| lang.fill(words, &[&names[0], &names[1], &names[2]]);
            message.below =
                note.or_else(|| self.about_cue(settings.guides)).map(fill).unwrap_or_default();
        }
        message
    }

    fn note_at_ready(&self, guides: Guides) -> Option<Text> {
        let Play { session, scene, .. } = self;
        let is_campaign = session.mode == Mode::Campaign && guides == Guides::Early;
        match scene.guidance(guides) {
            _ if session.pack_has_changed => Some(packs::HAS_CHANGED),
            _ if session.honest_run_waits() => Some(rounds::HONEST_RUN_WAITS),
            _ if !scene.cues(guides).is_empty() => None,
            Guidance::Full => Some(board::ABOUT_DESTINATIONS),
            Guidance::None if is_campaign => Some(board::CUES_ARE_OFF),
            Guidance::None | Guidance::Cues => None,
        }
    }

    /// Only a cue that is showing is explained.
    fn about_cue(&self, guides: Guides) -> Option<Text> {
        self.scene.cues(guides).first().map(|(_, cue)| match cue {
            Cue::Lamp(_) => board::ABOUT_LAMP,
            Cue::Warning(Warning::Wait) => board::ABOUT_WARNING,
            Cue::Warning(Warning::Freeze) => board::ABOUT_FREEZE_SIGN,
        })
    }

    fn may_rewind(lang: Lang, keys: &Bindings) -> String {
        lang.fill(rounds::MAY_REWIND, &[&keys.name(Command::Rewind), &keys.name(Command::Hint)])
    }

    fn hint_message(&self, lang: Lang, keys: &Bindings) -> Option<Message> {
        let (practice, round) = (self.practice.as_ref()?, &self.scene.round);
        if practice.is_thinking() {
            return Some(Message::new(Color::Grey, lang.say(rounds::THINKING), ""));
        }
        Some(match *practice.hint()? {
            Hint::Press { action, step, .. } if step <= round.steps => {
                Message::new(Color::Green, lang.fill(rounds::HINT_NOW, &[&keys.name(action)]), "")
            }
            Hint::Press { action, step, at } => {
                let is_here = at == round.upright(&self.scene.stage, round.blue);
                let hint = if is_here { rounds::HINT_WAIT } else { rounds::HINT_LATER };
                let hint =
                    lang.fill(hint, &[&keys.name(action), &seconds(lang, step - round.steps)]);
                Message::new(Color::Green, hint, lang.say(rounds::HINT_WILL_STOP))
            }
            Hint::Coast => {
                Message::new(Color::Green, lang.say(rounds::HINT_COAST), lang.say(rounds::GO_ON))
            }
            Hint::Lost(last_good) => {
                let offer = |step| {
                    lang.fill(
                        rounds::HINT_OFFER,
                        &[&seconds(lang, round.steps.saturating_sub(step))],
                    )
                };
                Message::new(
                    Color::Red,
                    lang.say(rounds::HINT_LOST),
                    last_good.map(offer).unwrap_or_default(),
                )
            }
            Hint::Unknown => Message::new(Color::Yellow, lang.say(rounds::HINT_UNKNOWN), ""),
        })
    }

    fn end_message(&self, lang: Lang, keys: &Bindings) -> Option<Message> {
        let what = lang.say(how_it_ended(&self.scene)?);
        Some(match self.phase {
            Phase::Won(_) => Message::new(Color::Green, what, ""),
            Phase::Lost(Some(_)) => Message::new(Color::Red, what, lang.say(rounds::PRESS_ENTER)),
            _ if self.practice.is_some() => {
                Message::new(Color::Red, what, Play::may_rewind(lang, keys))
            }
            _ if self.scene.shows_side_effect() => {
                let has_lives = self.session.mode.has_lives();
                let onward =
                    if has_lives { board::WRONG_PILL_COSTS_A_LIFE } else { rounds::PRESS_ENTER };
                Message::new(Color::Red, what, lang.say(onward))
            }
            _ if self.session.mode.has_lives() => {
                Message::new(Color::Red, what, lang.say(rounds::LIFE_LOST))
            }
            _ => Message::new(Color::Red, what, lang.say(rounds::IT_HAPPENED_HERE)),
        })
    }

    fn dead_end_message(&self, lang: Lang, keys: &Bindings) -> Option<Message> {
        let advice = match self.practice {
            _ if !self.is_dead_end() => return None,
            Some(_) => lang.fill(rounds::DOOMED_REWIND, &[&keys.name(Command::Hint)]),
            None if self.can_start_over() => lang.say(rounds::DOOMED_START_OVER).into(),
            None => lang.say(rounds::DOOMED_ADVICE).into(),
        };
        Some(Message::new(Color::Red, lang.say(rounds::DOOMED), advice))
    }

    fn everyday_message(&self, lang: Lang, keys: &Bindings) -> Message {
        let Scene { stage, round, .. } = &self.scene;
        let has_special = stage.grids[0].lanes.iter().any(|lane| lane.npc == Npc::Special);
        let (color, words) = match (&self.phase, self.scene.news()) {
            (Phase::Held, _) if round.steps == 0 => {
                let keys = [Command::Left, Command::Right].map(|command| keys.name(command));
                return Message::new(
                    Color::Yellow,
                    lang.fill(rounds::READY, &[&keys[0], &keys[1]]),
                    "",
                );
            }
            (Phase::Held, _) => {
                return Message::new(
                    Color::Yellow,
                    lang.fill(rounds::HELD, &[&seconds(lang, round.steps)]),
                    "",
                );
            }
            _ if (1..=10).contains(&round.frozen_for) => (Color::Yellow, rounds::THAWING),
            (_, Some(Event::BombTaken)) => (Color::Yellow, rounds::BOMB_TAKEN),
            (_, Some(Event::WallBroken)) => (Color::Yellow, rounds::WALL_BROKEN),
            (_, Some(Event::NoBomb)) => (Color::White, rounds::NO_BOMB),
            (_, Some(Event::NoCrackedWall)) => (Color::White, rounds::NO_CRACKED_WALL),
            (_, Some(Event::NoFreeze)) => (Color::White, rounds::NO_FREEZE),
            _ if round.frozen_for > 0 && has_special => (Color::Cyan, rounds::FROZEN_BUT_SPECIAL),
            _ if round.frozen_for > 0 => (Color::Cyan, rounds::FROZEN),
            _ if stage.step_limit() - round.steps <= 10 * STEPS_PER_SECOND => {
                (Color::Red, rounds::HURRY)
            }
            _ if round.red.is_some() => (Color::Grey, rounds::MIND_THE_RED),
            _ => return Message::new(Color::Grey, "", ""),
        };
        Message::new(color, lang.fill(words, &[&keys.name(Command::Bomb)]), "")
    }
}
