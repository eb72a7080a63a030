//! `laboratory --auto`, held to Classic's rules by a reader that knows only what is printed.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::run;

fn auto(args: &str) -> (i32, Vec<Value>) {
    let args = format!("laboratory --auto {args}");
    let reply = run("", &Vec::from_iter(args.split(' ')));
    (reply.status, reply.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[derive(Default)]
struct Ledger {
    level: i64,
    hp: i64,
    max_hp: i64,
    att: i64,
    exp: i64,
    gold: i64,
    bag: BTreeMap<String, i64>,
    kills: BTreeMap<String, i64>,
    monster: (String, i64, i64),
    is_heros_turn: bool,
}

impl Ledger {
    fn carry(&mut self, item: &Value, change: i64) {
        let item = item.as_str().unwrap();
        let count = self.bag.entry(item.into()).or_default();
        *count += change;
        assert!(*count >= 0 && ["potion", "booster"].contains(&item));
    }

    fn follow(&mut self, line: &Value) {
        let number = |key: &str| line[key].as_i64().unwrap();
        let level = self.level;
        match line["event"].as_str().unwrap() {
            "start" => (self.level, self.hp, self.max_hp, self.att) = (1, 200, 200, 30),
            "monster" => {
                let (hp, att) = match level {
                    10 => (300..=450, 75..=150),
                    _ => (20 * level..=30 * level, 5 * level..=10 * level),
                };
                assert!(hp.contains(&number("hp")) && att.contains(&number("att")), "{line}");
                assert_eq!(line["boss"], level == 10);
                self.monster = (line["name"].as_str().unwrap().into(), number("hp"), number("att"));
                self.is_heros_turn = true;
            }
            "blow" if line["by"] == "monster" => {
                assert_eq!((number("damage"), self.is_heros_turn), (self.monster.2, false));
                (self.hp, self.is_heros_turn) = (self.hp - number("damage"), true);
            }
            event @ ("blow" | "skill") => {
                assert!(self.is_heros_turn && (event == "skill" || number("damage") == self.att));
                self.is_heros_turn = false;
                self.monster.1 = (self.monster.1 - number("damage")).max(0);
                assert_eq!(number("monster_hp"), self.monster.1);
                if self.monster.1 == 0 {
                    *self.kills.entry(self.monster.0.clone()).or_default() += 1;
                }
            }
            "item" => {
                self.carry(&line["name"], -1);
                assert!(self.is_heros_turn && (line["name"] == "booster" || self.hp < self.max_hp));
                match line["name"] == "potion" {
                    true => self.hp = self.max_hp.min(self.hp + 50),
                    false => self.att += 10,
                }
            }
            "reward" => {
                assert!(number("exp") == 50 && (10..=20).contains(&number("gold")) && level < 10);
                (self.exp, self.gold) = (self.exp + 50, self.gold + number("gold"));
                if !line["item"].is_null() {
                    self.carry(&line["item"], 1);
                }
            }
            "level" => {
                (self.level, self.exp) = (level + 1, self.exp - 100);
                self.max_hp += 20 * self.level;
                (self.hp, self.att) = (self.max_hp, self.att + 5 * self.level);
            }
            "buy" => {
                assert_eq!(number("gold"), number("price"));
                self.gold -= number("gold");
                self.carry(&line["name"], 1);
            }
            "sell" => {
                assert_eq!(number("gold") * 100, number("price") * 60);
                self.gold += number("gold");
                self.carry(&line["name"], -1);
            }
            "end" => assert_eq!((&line["won"], &line["kills"]), (&json!(true), &json!(self.kills))),
            other => panic!("Classic has no `{other}`"),
        }
        let printed = ["level", "hp", "max_hp", "att", "exp", "gold"].map(|key| &line["hero"][key]);
        let Ledger { level, hp, max_hp, att, exp, gold, .. } = *self;
        assert_eq!(json!(printed), json!([level, hp, max_hp, att, exp, gold]), "{line}");
        assert!(gold >= 0 && (0..=100).contains(&exp));
    }
}

#[test]
fn classic_keeps_to_the_designs_numbers_for_every_class_and_shopper() {
    let (mut rewards, mut finds) = (0, 0);
    for seed in 0..48 {
        let (class, shop) = (seed % 4, ["wise", "never", "sell"][seed % 3]);
        let (status, lines) = auto(&format!("--seed {seed} --class {class} --shop {shop}"));
        let mut ledger = Ledger::default();
        lines.iter().for_each(|line| ledger.follow(line));
        assert_eq!((status, ledger.kills.values().sum::<i64>()), (0, 19));

        let has = |event: &str| lines.iter().any(|line| line["event"] == event);
        assert_eq!((has("skill"), has("buy")), (class > 0, shop == "wise"), "seed {seed}");
        assert!(shop != "never" || !has("sell"));
        assert!(shop != "sell" || ledger.bag.values().all(|&count| count == 0) && !has("item"));
        for reward in lines.iter().filter(|line| line["event"] == "reward") {
            (rewards, finds) = (rewards + 1, finds + usize::from(!reward["item"].is_null()));
        }
    }
    assert!((26..=34).contains(&(finds * 100 / rewards)), "{finds} of {rewards}");
}

/// The 64-bit FNV-1a hash, in hex.
fn fnv(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[test]
fn classic_prints_the_bytes_that_version_1_1_did_for_every_class_and_shopper() {
    let recorded = include_str!("../fixtures/v1.1/played/laboratory-classic-auto.txt");
    let runs = Vec::from_iter(recorded.lines().filter(|line| !line.starts_with(';')));
    assert_eq!(runs.len(), 5 * 4 * 3);
    for line in runs {
        let words = Vec::from_iter(line.split(' '));
        let printed = run("", &[&["laboratory", "--auto"], &words[2..]].concat()).stdout;
        assert_eq!([printed.len().to_string(), fnv(printed.as_bytes())], words[..2], "{line}");
    }
}

#[test]
fn breach_prints_its_doors_and_perks_and_is_at_depth_1_unless_told() {
    let (_, lines) = auto("--mode breach --seed 1");
    assert_eq!(lines, auto("--mode breach --seed 1 --depth 1").1);
    assert_ne!(lines, auto("--mode breach --seed 1 --depth 5").1);
    let first = |event: &str| lines.iter().position(|line| line["event"] == event).unwrap();
    let (reward, door, perk) = (&lines[first("reward")], first("door"), &lines[first("perk")]);
    let taken = &reward["fork"][usize::from(lines[door]["door"] == "right")];
    assert_eq!([&taken["name"], &taken["name"]], [&lines[door]["name"], &lines[door + 1]["name"]]);
    assert_eq!(taken["prize"], lines[first("prize")]["name"]);
    assert_eq!(reward["ahead"][0], reward["fork"][0]["name"]);
    assert!(perk["offered"].as_array().unwrap().contains(&perk["name"]));
}

#[test]
fn breach_is_won_by_shopping_and_the_status_says_who_won() {
    let wins = |shop| {
        let is_won = |seed: &u32| {
            let class = 1 + seed % 3;
            let (status, lines) =
                auto(&format!("--mode breach --seed {seed} --class {class} --shop {shop}"));
            let end = lines.last().unwrap();
            assert_eq!((&end["won"], end["hero"]["hp"] == 0), (&json!(status == 0), status == 1));
            status == 0
        };
        (0..9).filter(is_won).count()
    };
    assert!(wins("wise") >= 5 && wins("never") <= 1);
}

#[test]
fn a_seed_gives_the_same_run_in_either_language() {
    let args = "--mode breach --class 3 --seed 7";
    assert_eq!(auto(args), auto(&format!("{args} --lang ko")));
    assert_ne!(auto(args), auto("--mode breach --class 3 --seed 8"));
}

#[test]
fn bad_arguments_are_refused_by_name() {
    for (args, named) in [
        ("--auto", "--seed"),
        ("--auto --seed -1", "a seed is"),
        ("--auto --seed 1 --class 4", "a class is"),
        ("--auto --seed 1 --mode hard", "breach"),
        ("--auto --seed 1 --shop often", "never"),
        ("--auto --seed 1 --mode breach --depth 0", "a depth is"),
        ("--auto --seed 1 --mode breach --depth 6", "from 1 to 5"),
        ("--auto --seed 1 --depth 2", "--mode breach"),
        ("--depth 2", "--auto"),
        ("--shop sell", "--auto"),
    ] {
        let reply = run("", &Vec::from_iter(format!("laboratory {args}").split(' ')));
        assert_eq!((reply.status, reply.stdout.as_str()), (2, ""));
        assert!(reply.stderr.contains(named), "{}", reply.stderr);
    }
}
