//! `gravity-maze laboratory`, and its `--auto`, which plays a run and prints a line for each event.

use std::collections::BTreeMap;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::Serialize;

use super::game;
use super::globals::Globals;
use super::output::{Exit, print};
use super::values::{self, BadValue};
use crate::common::text::lang::{Lang, Text, text};
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::{Class, Depth, Kind, Prize};
use crate::side::laboratory::rules::event::Event;
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::rules::route::Room;
use crate::side::laboratory::screens;
use crate::side::laboratory::shopper::{Shopper, play_out};

const LOST: u8 = 1;
const CLASS: Text =
    text("a class is a whole number from 0 to {0}", "직업은 0부터 {0}까지의 정수입니다");
const DEPTH: Text =
    text("a depth is a whole number from 1 to {0}", "심도는 1부터 {0}까지의 정수입니다");
const ONLY_BREACH: Text = text(
    "Classic has no depths: add --mode breach",
    "클래식에는 심도가 없습니다. --mode breach를 함께 쓰세요",
);

/// Laboratory, a side game: a text auto-RPG
/// ko: 다른 게임 '실험실': 글로 보는 자동 RPG
#[derive(clap::Args)]
pub struct Args {
    /// Play a run with no terminal, and print each event as a line of JSON
    /// ko: 터미널 없이 한 판을 돌리고 사건마다 JSON 한 줄로 출력
    #[arg(long, requires = "seed")]
    auto: bool,
    /// Any whole number from 0; a seed always gives the same monsters, finds and shops
    /// ko: 0 이상의 정수. 시드가 같으면 몬스터, 전리품, 상점도 같습니다
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The rules that --auto plays by
    /// ko: --auto가 따를 규칙
    #[arg(long, value_enum, default_value = "classic", requires = "auto")]
    mode: Mode,
    /// The hero's class: 0 Survivor, 1 Guard, 2 Marksman or 3 Chemist
    /// ko: 주인공의 직업: 0 생존자, 1 경비원, 2 명사수, 3 화학자
    #[arg(long, value_name = "N", value_parser = class, default_value = "0", requires = "auto")]
    #[arg(allow_negative_numbers = true)]
    class: Class,
    /// How deep Breach is, from 1 to 5
    /// ko: 격리 붕괴의 심도 (1부터 5까지)
    #[arg(long, value_name = "N", value_parser = depth, default_value = "1", requires = "auto")]
    #[arg(allow_negative_numbers = true)]
    depth: Depth,
    /// How --auto shops
    /// ko: --auto가 물건을 사는 방식
    #[arg(long, value_enum, default_value = "wise", requires = "auto")]
    shop: Shopper,
}

impl ValueEnum for Mode {
    fn value_variants<'a>() -> &'a [Mode] {
        &Mode::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(["classic", "breach"][*self as usize]))
    }
}

impl ValueEnum for Shopper {
    fn value_variants<'a>() -> &'a [Shopper] {
        &[Shopper::Wise, Shopper::Never, Shopper::Sell]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(["wise", "never", "sell"][*self as usize]))
    }
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    event: Event,
    /// A skill's.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kills: Option<&'a BTreeMap<Kind, u32>>,
    /// The monsters that are announced, with a reward in Breach.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ahead: Vec<Kind>,
    /// Where one of those is the left of a fork's two monsters.
    #[serde(skip_serializing_if = "Option::is_none")]
    fork: Option<Vec<DoorLine>>,
    hero: HeroLine,
}

#[derive(Serialize)]
struct DoorLine {
    name: Kind,
    prize: Option<Prize>,
}

#[derive(Serialize)]
struct HeroLine {
    level: u32,
    hp: u32,
    max_hp: u32,
    mp: u32,
    att: u32,
    exp: u32,
    gold: u32,
}

pub fn run(args: &Args, globals: &Globals, lang: Lang) -> Exit {
    match args.seed.or(globals.seed) {
        _ if args.mode == Mode::Classic && args.depth != Depth::FIRST => {
            Err(lang.say(ONLY_BREACH).into())
        }
        Some(seed) if args.auto => auto(args, seed),
        seed => game::start(globals, |_| game::guest(move |host| screens::open(host, seed))),
    }
}

fn auto(args: &Args, seed: u64) -> Exit {
    let (mut lines, mut kills) = (String::new(), BTreeMap::new());
    let note = |event: Event, run: &Run| {
        if event.is_a_kill() {
            *kills.entry(run.monster.kind).or_default() += 1;
        }
        let Hero { class, level, hp, max_hp, mp, att, exp, gold, .. } = run.hero;
        let skill = class.skill.filter(|_| matches!(event, Event::Skill { .. }));
        let is_announcing = run.mode == Mode::Breach && matches!(event, Event::Reward { .. });
        let rooms = if is_announcing { run.announced() } else { &[] };
        let doors = |room: &Room| {
            room.monsters().map(|it| DoorLine { name: it.kind, prize: it.prize }).collect()
        };
        let line = Line {
            event,
            name: skill.map(|skill| Lang::English.say(skill.name)),
            kills: matches!(event, Event::End { .. }).then_some(&kills),
            ahead: rooms.iter().map(|room| room.left.kind).collect(),
            fork: rooms.iter().find(|room| room.right.is_some()).map(doors),
            hero: HeroLine { level, hp, max_hp, mp, att, exp, gold },
        };
        lines += &serde_json::to_string(&line).expect("every key is a string");
        lines.push('\n');
    };
    let mut run = Run::new(args.mode, args.depth, args.class, seed);
    let is_won = play_out(&mut run, |run| args.shop.moves(run), note);
    print(&lines)?;
    Ok(if is_won { 0 } else { LOST })
}

fn class(typed: &str) -> Result<Class, BadValue> {
    let class = typed.parse().ok().and_then(|number: usize| Class::ALL.get(number).copied());
    class.ok_or_else(|| BadValue::new(CLASS, &[&(Class::ALL.len() - 1)]))
}

fn depth(typed: &str) -> Result<Depth, BadValue> {
    let depth = typed.parse().ok().and_then(|number: u8| Depth::try_from(number).ok());
    depth.ok_or_else(|| BadValue::new(DEPTH, &[&Depth::all().count()]))
}
