//! `gravity-maze hyeseo`, and its commands for scripts.

use super::game;
use super::globals::Globals;
use super::output::{Exit, print_json};
use super::values::{self, BadValue};
use crate::common::text::lang::{Text, text};
use crate::side::hyeseo::CARD;
use crate::side::hyeseo::bot::{self, Player};
use crate::side::hyeseo::rules::hero::{Attribute, Hero, MOST_POINTS};

const ATTRIBUTE: Text =
    text("\"{0}\": an attribute is one of {1}", "\"{0}\": 쓸 수 있는 속성은 {1}입니다");
const PLAYER: Text =
    text("\"{0}\": a player is careful or lazy", "\"{0}\": careful 또는 lazy만 쓸 수 있습니다");
const POINTS: Text =
    text("\"{0}\": points are written like STR=3", "\"{0}\": 포인트는 STR=3처럼 씁니다");
const TOO_MANY_POINTS: Text = text(
    "{0}: its points must add up to a whole number from 0 to {1}",
    "{0}: 포인트는 모두 더해 0부터 {1}까지의 정수여야 합니다",
);

/// Hyeseo, a side game: a healer, a candle and an empty clinic
/// ko: 다른 게임 '혜서': 치료사와 촛불, 그리고 텅 빈 치료원 이야기
#[derive(clap::Args)]
pub struct Args {
    /// Print the stats at level 1 with these points added, such as STR=3,VIT=1, as JSON
    /// ko: 1레벨에 STR=3,VIT=1처럼 포인트를 더한 능력치를 JSON으로 출력
    #[arg(long, value_name = "POINTS", value_parser = points, conflicts_with_all = ["auto", "seed", "build", "player", "gentle"])]
    sheet: Option<[u32; 7]>,
    /// Play the whole story with no terminal, and print the result as JSON
    /// ko: 터미널 없이 이야기를 끝까지 돌리고 결과를 JSON으로 출력
    #[arg(long, requires = "seed")]
    auto: bool,
    /// The seed for critical spells and dropped items
    /// ko: 주문의 치명타와 전리품을 정하는 시드
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true, requires = "auto")]
    seed: Option<u64>,
    /// The attributes to spend points on in turn, such as INT,DEX [default: all seven]
    /// ko: INT,DEX처럼 포인트를 차례로 넣을 속성 [기본값: 일곱 가지 모두]
    #[arg(long, value_name = "LIST", value_parser = attribute, value_delimiter = ',', requires = "auto")]
    build: Vec<Attribute>,
    /// How it fights: careful, or lazy, which never steps aside or moves the candle [default: careful]
    /// ko: 싸우는 방식: careful, 또는 비키지도 초를 옮기지도 않는 lazy [기본값: careful]
    #[arg(long, value_name = "NAME", value_parser = player, requires = "auto")]
    player: Option<Player>,
    /// Play on the gentle setting
    /// ko: 순한 난이도로 플레이
    #[arg(long, requires = "auto")]
    gentle: bool,
}

pub fn run(args: &Args, globals: &Globals) -> Exit {
    match (args.sheet, args.seed) {
        (Some(points), _) => print_json(&Hero::with(points).stats()).map(|()| 0),
        (None, Some(seed)) => {
            let build = if args.build.is_empty() { &Attribute::ALL[..] } else { &args.build };
            let report = bot::play(seed, build, args.player.unwrap_or_default(), args.gentle);
            print_json(&report).map(|()| report.ending.is_none().into())
        }
        (None, None) => game::start(globals, |_| game::guest(CARD.open)),
    }
}

fn attribute(typed: &str) -> Result<Attribute, BadValue> {
    let is_it = |attribute: &Attribute| attribute.code().eq_ignore_ascii_case(typed.trim());
    let known = Attribute::ALL.map(Attribute::code).join(", ");
    Attribute::ALL
        .into_iter()
        .find(is_it)
        .ok_or_else(|| BadValue::new(ATTRIBUTE, &[&typed, &known]))
}

fn player(typed: &str) -> Result<Player, BadValue> {
    match typed.to_lowercase().as_str() {
        "careful" => Ok(Player::Careful),
        "lazy" => Ok(Player::Lazy),
        _ => Err(BadValue::new(PLAYER, &[&typed])),
    }
}

fn points(typed: &str) -> Result<[u32; 7], BadValue> {
    let mut all = [0; 7];
    for part in typed.split(',').filter(|_| !typed.trim().is_empty()) {
        let (name, count) = part.split_once('=').ok_or_else(|| BadValue::new(POINTS, &[&part]))?;
        let attribute = attribute(name)?;
        let points = &mut all[attribute as usize];
        let sum = count.trim().parse().ok().and_then(|count: u32| count.checked_add(*points));
        *points = sum
            .filter(|&sum| sum <= MOST_POINTS)
            .ok_or_else(|| BadValue::new(TOO_MANY_POINTS, &[&attribute.code(), &MOST_POINTS]))?;
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::points;

    #[test]
    fn points_are_read_in_any_case_and_repeats_add_up() {
        assert_eq!(points(""), Ok([0; 7]));
        assert_eq!(points("str=3, KARMA = 30,Vit=1,STR=2,int=0"), Ok([5, 0, 0, 0, 30, 0, 1]));
    }

    #[test]
    fn bad_points_are_refused_by_name() {
        for (typed, named) in [
            ("WIS=1", "WIS"),
            ("INT", "INT"),
            ("DEX=31", "DEX"),
            ("LUK=-1", "LUK"),
            ("REG=1.5", "REG"),
            ("VIT=20,vit=11", "VIT"),
            ("STR=1,STR=4294967295", "STR"),
            ("STR=1,", "\"\""),
        ] {
            assert!(points(typed).is_err_and(|why| why.to_string().contains(named)), "{typed}");
        }
    }
}
