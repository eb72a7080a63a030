//! `gravity-maze daily [--kind maze|puzzle] [--date YYYY-MM-DD]`

use super::game::{self, Places};
use super::globals::Globals;
use super::output::Exit;
use super::values::BadValue;
use crate::common::host::Host;
use crate::common::text::lang::{Text, text};
use crate::common::utc::Date;
use crate::maze::rules::header::Kind;
use crate::maze::saves::Saves;
use crate::maze::screens::daily::Calendar;
use crate::maze::screens::place::Place;

const DATE: Text = text(
    "a date is a day from 1970 to 9999, written as 2026-12-25",
    "날짜는 1970년부터 9999년까지, 2026-12-25처럼 씁니다",
);

/// Play the day's maze or puzzle, which is the same for everyone
/// ko: 모두가 똑같이 푸는 오늘의 미로와 퍼즐
#[derive(clap::Args)]
pub struct Args {
    /// The day's maze, or its puzzle
    /// ko: 오늘의 미로(maze), 또는 오늘의 퍼즐(puzzle)
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    kind: Kind,
    /// Another day than today, in UTC
    /// ko: 오늘 말고 다른 날(UTC 기준)
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
}

fn date(typed: &str) -> Result<Date, BadValue> {
    typed.parse().map_err(|_| BadValue::new(DATE, &[]))
}

pub fn run(args: &Args, globals: &Globals) -> Exit {
    game::start(globals, |host| daily(args.kind, args.date, host))
}

/// Goes straight to the board, unless that day is done.
fn daily(kind: Kind, date: Option<Date>, host: &mut Host) -> Places {
    let date = date.unwrap_or((host.now)().date);
    let calendar = Calendar::new(kind, date, &Saves::open(&mut host.home), host);
    let board = (!calendar.is_won()).then(|| calendar.board());
    Ok([Place::Title(None), Place::Daily(kind, date)].into_iter().chain(board).collect())
}
