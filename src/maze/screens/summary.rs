//! After a cleared round: its time, turns and lives lost.

use std::sync::Arc;

use super::context::Context;
use super::scene::Scene;
use super::session::{Mode, Session};
use super::{Next, flow, page};
use crate::common::console::key::Key;
use crate::common::console::letters::block_letters;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::keys::CHEAT;
use crate::maze::rules::run::stage_plus;
use crate::maze::saves::records::{Record, Shelf};
use crate::maze::saves::replay::Replay;
use crate::maze::text::rounds;

#[derive(Clone)]
pub struct Summary {
    /// Already moved on to the next round.
    session: Session,
    heading: String,
    steps: u16,
    turns: u32,
    lives_lost: u8,
    par: Option<u32>,
    /// The bests before this round.
    best_steps: Option<u16>,
    fewest_turns: Option<u32>,
}

impl Summary {
    /// Also saves the win, so that it is on disk before anything is shown.
    pub fn of_win(
        mut session: Session,
        scene: &Scene,
        par: Option<u32>,
        context: &mut Context,
    ) -> Summary {
        let Scene { stage, round, moves, .. } = scene;
        let (records, id) = (&context.store.records, stage.draft.fingerprint());
        let best_steps = match &session.mode {
            Mode::Daily(date) => match records.get(&Shelf::Daily(date.clone())) {
                Some(&Record::Daily { steps, .. }) => Some(steps),
                _ => None,
            },
            _ => records.best_steps(&id).map(|(steps, _)| steps),
        };
        let fewest_turns = records.fewest_turns(&id).map(|(turns, _)| turns);
        let heading =
            format!("{} · {}", session.heading(context), context.stage_name(stage.header()));
        let lives_lost = session.run.score.lives_lost;

        stage_plus(&mut session.run);
        session.save_win(context, scene, par);
        if session.mode != Mode::PlayTest {
            let speed = context.store.settings.speed();
            let replay = Replay { stage: Arc::clone(stage), moves: moves.clone(), speed };
            context.store.keep_replay(&replay, context.stage_name(stage.header()));
        }
        Summary {
            session,
            heading,
            steps: round.steps,
            turns: round.rotations,
            lives_lost,
            par,
            best_steps,
            fewest_turns,
        }
    }

    pub fn key(&self, key: Key, context: &mut Context) -> Next {
        match key.struck() {
            CHEAT => flow::skip_round(self.session.clone(), context),
            Key::Enter | Key::Esc | Key::Char(' ') => flow::move_on(self.session.clone(), context),
            _ => Next::Stay,
        }
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        let area = context.page().middle(80, 16);
        block_letters(console, area, "CLEAR", 1, [Color::Cyan, Color::Blue]);
        console.centered(area, area.y + 5, Color::Cyan, context.say(rounds::ROUND_CLEAR));
        console.centered(area, area.y + 7, Color::White, &self.heading);

        let against_best = |now: u32, best: Option<u32>, show: &dyn Fn(u32) -> String| match best {
            Some(best) if now < best && self.session.sets_records() => {
                context.say(rounds::NEW_BEST).into()
            }
            Some(best) => context.fill(rounds::BEST_IS, &[&show(best)]),
            None => String::new(),
        };
        let time = against_best(self.steps.into(), self.best_steps.map(u32::from), &|steps| {
            context.seconds(steps)
        });
        let turns = against_best(self.turns, self.fewest_turns, &|turns| turns.to_string());
        let against_par = |par| match self.turns {
            turns if turns < par => context.say(rounds::PAR_BEATEN),
            turns if turns == par => context.say(rounds::PAR_MET),
            _ => "",
        };
        let rows = [
            Some((rounds::TIME, context.seconds(self.steps), time)),
            Some((rounds::TURNS, self.turns.to_string(), turns)),
            self.par.map(|par| (rounds::PAR, par.to_string(), against_par(par).into())),
            Some((rounds::LIVES_LOST, self.lives_lost.to_string(), String::new())),
        ];
        let Area { x, .. } = area.middle(26, 1);
        for ((name, value, remark), y) in rows.into_iter().flatten().zip(area.y + 9..) {
            gotoxy_c(console, x, y, Color::Grey, context.say(name));
            page::row(console, x + 12, y, Color::White, &vec![(value, -9)]);
            gotoxy_c(console, x + 24, y, Color::Yellow, &remark);
        }
        if !self.session.sets_records() && self.session.mode != Mode::Tutorial {
            console.centered(
                area,
                area.last_row(),
                Color::DarkGrey,
                context.say(rounds::NO_RECORD),
            );
        }
        page::keys(
            console,
            context,
            if self.session.is_finished() { rounds::GO_ON } else { rounds::GO_ON_OR_CHEAT },
        );
    }
}
