//! `gravity-maze daily [--date YYYY-MM-DD]`

use super::game::{self, Places};
use super::globals::Globals;
use super::output::Exit;
use super::values::BadValue;
use crate::common::host::Host;
use crate::common::text::lang::{Text, text};
use crate::common::utc::Date;
use crate::maze::run::mode::Mode;
use crate::maze::saves::Saves;
use crate::maze::screens::place::Place;

const DATE: Text = text(
    "a date is a day from 1970 to 9999, written as 2026-12-25",
    "날짜는 1970년부터 9999년까지, 2026-12-25처럼 씁니다",
);

/// Play the day's maze, which is the same for everyone
/// ko: 모두가 똑같이 푸는 오늘의 미로
#[derive(clap::Args)]
pub struct Args {
    /// Another day than today, in UTC
    /// ko: 오늘 말고 다른 날(UTC 기준)
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
}

fn date(typed: &str) -> Result<Date, BadValue> {
    typed.parse().map_err(|_| BadValue::new(DATE, &[]))
}

pub fn run(args: &Args, globals: &Globals) -> Exit {
    game::start(globals, |host| daily(args.date, host))
}

/// Goes straight to the maze, unless that day is done.
fn daily(date: Option<Date>, host: &mut Host) -> Places {
    let date = date.unwrap_or((host.now)().date);
    let is_done = Saves::open(&mut host.home).days_won().contains(&date);
    let maze = (!is_done).then_some(Place::Begin(Mode::Daily(date)));
    Ok([Place::Title(None), Place::Daily(date)].into_iter().chain(maze).collect())
}
