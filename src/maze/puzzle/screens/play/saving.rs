//! What a puzzle in play writes. A position is on disk at each key, and a win before it is shown.

use std::sync::Arc;

use super::Play;
use crate::common::host::Host;
use crate::common::screen::Effect;
use crate::common::storage::home::Home;
use crate::common::text::lang::Lang;
use crate::maze::puzzle::book::{BOOK, CHAPTER_LENGTH};
use crate::maze::puzzle::saves::{DayResult, Mark, Position, keep_position, next_unsolved};
use crate::maze::puzzle::screens::Source;
use crate::maze::puzzle::screens::solved::{Solved, Win};
use crate::maze::puzzle::{daily, text};
use crate::maze::rules::header::LONGEST_TIME;
use crate::maze::rules::round::Outcome;
use crate::maze::rules::run::stage_plus;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::Saves;
use crate::maze::saves::records::Record;
use crate::maze::saves::replay::Replay;
use crate::maze::saves::replays::save_replay;
use crate::maze::screens::daily::streak;
use crate::maze::text::phrases::stage_name;

pub fn not_saved(lang: Lang) -> Effect {
    Effect::Toast(lang.say(text::NOT_SAVED).into())
}

impl Play {
    pub(super) fn save_position(&mut self, home: &mut Home) {
        if self.source.is_play_test() {
            return;
        }
        let position =
            Position { moves: self.attempt.keys().to_string(), keys_told: self.hints.keys_told };
        keep_position(
            &mut self.save,
            home,
            &self.fingerprint,
            Some(position).filter(|kept| *kept != Position::default()),
        );
        let id = Some(self.fingerprint.clone());
        if matches!(self.source, Source::Book(_))
            && self.attempt.has_begun()
            && self.save.last_played != id
        {
            self.save.change(home, |save| save.last_played = id);
        }
    }

    pub(super) fn save_win(&mut self, host: &mut Host) -> Solved {
        let (turns, keys_told, id) =
            (self.attempt.round.rotations, self.hints.keys_told, self.fingerprint.clone());
        let mut win = Win {
            turns,
            keys_told,
            par: self.par(),
            fewest_before: self.fewest_turns,
            replay: self.replay(host),
            ..Win::default()
        };
        let (mut source, lang, today) = (self.source.clone(), host.lang(), (host.now)());
        if source.is_play_test() {
            return Solved::new(
                source,
                self.source.heading(lang),
                Arc::clone(&self.attempt.stage),
                win,
                lang,
            );
        }
        let home = &mut host.home;
        let mut saves = Saves::open(home);
        let was_solved =
            self.save.standing(&self.attempt.stage, &saves.records, home).mark >= Mark::Solved;
        self.save.change(home, |save| {
            save.note_win(&id, (keys_told == 0).then_some(turns));
            if let (&Source::Daily(date), Some(par)) = (&source, win.par) {
                save.note_day(date, DayResult { turns, par, keys_told });
            }
        });
        keep_position(&mut self.save, home, &id, None);
        win.is_unsaved = !self.save.is_saved();

        match &mut source {
            &mut Source::Book(place) => {
                let standings = self.save.standings(&saves.records, home);
                let chapter = standings
                    .chunks(CHAPTER_LENGTH)
                    .nth(place / CHAPTER_LENGTH)
                    .unwrap_or_default();
                win.next = next_unsolved(&standings, place);
                win.completes_chapter = !was_solved && next_unsolved(chapter, 0).is_none();
            }
            Source::Daily(date) => {
                let streak = streak(&self.save.days.keys().copied().collect(), today.date);
                win.share =
                    self.save.days.get(date).map(|&day| daily::share(lang, *date, day, streak));
            }
            Source::Run(session) => {
                // STAGES marks the player's own stages by the records.
                let is_recorded =
                    keys_told == 0 && session.sets_records() && BOOK.find(&id).is_none();
                saves.keep(
                    home,
                    is_recorded.then_some(Record::Turns { stage: id, turns, speed: self.speed }),
                );
                if session.mode.is_run() {
                    session.run.count(&self.attempt.stage, &self.attempt.round);
                    session.speed = session.speed.min(self.speed);
                    stage_plus(&mut session.run);
                }
            }
        }
        if let Some(replay) = &win.replay {
            save_replay(home, replay, stage_name(lang, replay.stage.header()), today);
        }
        Solved::new(source, self.source.heading(lang), Arc::clone(&self.attempt.stage), win, lang)
    }

    /// A replay is checked against its stage's `time`, so a win that took longer is given more.
    fn replay(&self, host: &Host) -> Option<Replay> {
        let (mut stage, moves) = (Arc::clone(&self.attempt.stage), self.attempt.moves());
        let is_won = |stage: &Stage| moves.play(stage).outcome == Outcome::Cleared;
        if !is_won(&stage) {
            Arc::make_mut(&mut stage).draft.header.time = LONGEST_TIME;
        }
        is_won(&stage).then_some(Replay {
            stage,
            moves,
            speed: host.settings.speed,
            player: host.settings.player,
        })
    }
}
