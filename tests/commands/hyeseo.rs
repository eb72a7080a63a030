//! `hyeseo --sheet` and `--auto`.

use serde_json::json;

use super::run;

#[test]
fn the_sheet_is_eleven_whole_numbers() {
    let reply = run("", &["hyeseo", "--sheet", "str=2,VIT=1,STR=1"]);
    let expected = json!({
        "Level": 1, "MaxHP": 58, "HP": 58, "MaxStamina": 18, "Stamina": 18, "StrikingPower": 10,
        "DefensivePower": 10, "Critical": 5, "ItemDrop": 20, "MoveSpeed": 112, "AttackSpeed": 100,
    });
    assert_eq!((reply.status, reply.json()), (0, expected));
    assert_eq!(run("", &["hyeseo", "--sheet", ""]).json()["MaxHP"], 40);
}

#[test]
fn auto_reports_an_ending() {
    let reply = run("", &["hyeseo", "--auto", "--seed", "7", "--build", "int,Karma"]);
    let report = reply.json();
    assert_eq!((reply.status, &report["ending"]), (0, &json!("Change of Shift")));
    assert!(["level", "actions", "falls"].iter().all(|&field| report[field].is_u64()));
}

#[test]
fn the_lazy_player_gives_up_unless_the_setting_is_gentle() {
    let lazy = ["hyeseo", "--auto", "--seed", "7", "--player", "lazy"];
    let reply = run("", &lazy);
    assert_eq!((reply.status, &reply.json()["ending"]), (1, &json!(null)));
    assert_eq!(run("", &[&lazy[..], &["--gentle"]].concat()).status, 0);
}

#[test]
fn bad_input_is_named_and_prints_no_result() {
    for (args, named) in [
        ("--sheet WIS=1", "WIS"),
        ("--sheet STR=31", "0 to 30"),
        ("--sheet STR=1 --auto --seed 1", "--sheet"),
        ("--auto", "--seed"),
        ("--auto --seed -1", "seed"),
        ("--auto --seed 1 --build INT,WIS", "WIS"),
        ("--auto --seed 1 --build=", "--build"),
        ("--build INT", "--auto"),
        ("--auto --seed 1 --player bold", "careful or lazy"),
        ("--player lazy", "--auto"),
    ] {
        let reply = run("", &Vec::from_iter(["hyeseo"].into_iter().chain(args.split(' '))));
        assert_eq!((reply.status, reply.stdout.as_str()), (2, ""), "{args}");
        assert!(reply.stderr.contains(named), "{args}: {}", reply.stderr);
    }
}
