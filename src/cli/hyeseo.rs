//! `gravity-maze hyeseo`, and its commands for scripts.

use super::args::Args;
use super::{Exit, game, generate, print_json};
use crate::side::hyeseo::rules::hero::{Attribute, Hero, MOST_POINTS};
use crate::side::hyeseo::{CARD, bot};

#[derive(clap::Args)]
pub struct Options {
    /// Print the stats at level 1 with these points added, such as STR=3,VIT=1, as JSON
    #[arg(long, value_name = "POINTS", value_parser = points, conflicts_with_all = ["auto", "seed", "build"])]
    sheet: Option<[u32; 7]>,
    /// Play the whole story with no terminal, and print the result as JSON
    #[arg(long, requires = "seed")]
    auto: bool,
    /// The seed for critical spells and dropped items
    #[arg(long, value_name = "N", value_parser = generate::seed, allow_negative_numbers = true, requires = "auto")]
    seed: Option<u64>,
    /// The attributes to spend points on in turn, such as INT,DEX [default: all seven]
    #[arg(long, value_name = "LIST", value_parser = attribute, value_delimiter = ',', requires = "auto")]
    build: Vec<Attribute>,
}

pub fn run(args: &Args, options: &Options) -> Exit {
    match (options.sheet, options.seed) {
        (Some(points), _) => print_json(&Hero::with(points).stats()).map(|()| 0),
        (None, Some(seed)) => {
            let build = if options.build.is_empty() { &Attribute::ALL[..] } else { &options.build };
            let report = bot::play(seed, build);
            print_json(&report).map(|()| report.ending.is_none().into())
        }
        (None, None) => game::start(args, |_| game::guest(CARD.open)),
    }
}

fn attribute(typed: &str) -> Result<Attribute, String> {
    let is_it = |attribute: &Attribute| attribute.code().eq_ignore_ascii_case(typed.trim());
    let known = Attribute::ALL.map(Attribute::code).join(", ");
    Attribute::ALL
        .into_iter()
        .find(is_it)
        .ok_or(format!("{typed:?}: an attribute is one of {known}"))
}

fn points(typed: &str) -> Result<[u32; 7], String> {
    let mut all = [0; 7];
    for part in typed.split(',').filter(|_| !typed.trim().is_empty()) {
        let (name, count) =
            part.split_once('=').ok_or(format!("{part:?}: points are written like STR=3"))?;
        let attribute = attribute(name)?;
        let points = &mut all[attribute as usize];
        let sum = count.trim().parse().ok().and_then(|count: u32| count.checked_add(*points));
        *points = sum.filter(|&sum| sum <= MOST_POINTS).ok_or(format!(
            "{}: its points must add up to a whole number from 0 to {MOST_POINTS}",
            attribute.code()
        ))?;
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
            assert!(points(typed).is_err_and(|why| why.contains(named)), "{typed}");
        }
    }
}
