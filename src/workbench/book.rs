//! The search that the puzzle book's candidates came from. `docs/puzzles.md` tells the rest.

use std::ops::RangeInclusive;

use crate::common::dice::Dice;
use crate::maze::generator::puzzle::anneal::{MOST_POSITIONS, SAFE_LUCK, Wish};
use crate::maze::puzzle::graph::{Choice, Graph, Lead, turns};
use crate::maze::puzzle::ideas::{Idea, Study, removable, room};
use crate::maze::rules::draft::{Draft, Tile};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::lane::{Lane, Npc};
use crate::maze::rules::player::Action;
use crate::maze::rules::stage::Stage;

const PATIENCE: usize = 2_500;
const A_MISSING_IDEA: u32 = 16;
const DIVIDED_TRIES: usize = 500;
const ARROW_TRIES: usize = 40;
const MOST_WITH_ARROWS: usize = 150_000;

/// For each chapter, the par of its last puzzle and the earlier ideas that its last two take up.
const CHAPTERS: [(u32, [Idea; 2]); 10] = {
    use Idea::*;
    [
        (17, [LongWay, LongWay]),
        (24, [LongWay, LongWay]),
        (28, [LongWay, TwoWays]),
        (26, [TwoWays, Parking]),
        (36, [TwoWays, Parking]),
        (32, [Parking, ChangingPlaces]),
        (34, [Parking, CountingBombs]),
        (38, [ChangingPlaces, TwoWalls]),
        (42, [Parking, CrackedFloor]),
        (46, [ChangingPlaces, ForTheRedPill]),
    ]
};

/// For each chapter, how many puzzles at its start are too short for luck to be kept out.
const LUCKY_PLACES: [usize; 10] = [4, 1, 1, 2, 1, 1, 2, 1, 1, 1];

/// What one place in the book asks of its puzzle. Both numbers are from 0.
struct Brief {
    ideas: Vec<Idea>,
    par: RangeInclusive<u32>,
    place: usize,
}

impl Brief {
    fn new(chapter: usize, place: usize) -> Brief {
        let (last_par, joined) = CHAPTERS[chapter];
        let mut ideas = vec![Idea::ALL[chapter]];
        ideas.extend(place.checked_sub(8).map(|late| joined[late]));
        ideas.dedup();
        // The par climbs slowly at first.
        let par = 5 + (last_par - 5) * (place * (place + 9)) as u32 / (9 * 18);
        let par = par + u32::from(place > 0) + 2 * u32::from(chapter >= 5);
        Brief { ideas, par: par..=par + 1 + par / 10, place }
    }

    /// What a board lacks, as a cost. The rarer ideas cost less the nearer it is to having them,
    /// or annealing would have no slope to follow.
    fn faults(&self, study: &Study) -> u32 {
        let Study { stage, line, .. } = study;
        let par_with = |at, tile| Graph::of(&stage.with_tile(&[at], tile)?, MOST_POSITIONS)?.par();
        let cost = |&idea: &Idea| match idea {
            // Arrows come later.
            Idea::Freeze => 0,
            _ if study.needs(idea).is_some() => 0,
            Idea::NextDoor if !are_apart(stage) => 9 * A_MISSING_IDEA,
            Idea::NextDoor => {
                let alone = stage.red.and_then(|red| par_with(red, Tile::Floor)).unwrap_or(0);
                2 + 3 * (3 * alone).saturating_sub(2 * self.par.start())
            }
            Idea::TwoWalls => {
                let widest = line.iter().map(|&choice| study.blast(choice)).max_by_key(Vec::len);
                let walls = widest.unwrap_or_default();
                let needed = walls.iter().filter(|&&wall| par_with(wall, Tile::WALL).is_none());
                A_MISSING_IDEA / 2
                    * 5u32.saturating_sub((walls.len() + needed.count()) as u32).max(1)
            }
            _ => A_MISSING_IDEA,
        };
        // The long way is a surprise only if the exit is close by.
        let is_alone = self.ideas == [Idea::LongWay];
        let too_far = if is_alone { stage.blue.distance(stage.exit).saturating_sub(3) } else { 0 };
        self.ideas.iter().map(cost).sum::<u32>() + u32::from(too_far)
    }

    fn wants(&self, ideas: &[Idea]) -> bool {
        ideas.iter().any(|idea| self.ideas.contains(idea))
    }
}

/// One try for a place in the book. Most tries find nothing.
pub fn candidate(chapter: usize, place: usize, seed: u64) -> Option<Stage> {
    use Idea::*;
    let (brief, dice) =
        (Brief::new(chapter, place), &mut Dice::new(seed, (chapter * 10 + place) as u8));
    let has_red = brief.wants(&[TwoWays, Parking, NextDoor, ChangingPlaces, ForTheRedPill])
        || (chapter > 0 && place >= if brief.wants(&[Freeze]) { 2 } else { 5 });
    let bombs = match () {
        _ if brief.wants(&[CountingBombs]) => 2 + usize::from(place >= 3 && dice.one_in(3)),
        _ => usize::from(brief.wants(&[TwoWalls, CrackedFloor, ForTheRedPill])),
    };
    let spare_walls =
        usize::from(brief.wants(&[CountingBombs, TwoWalls])) + dice.below(place.min(1) + 1);
    let least_side = 6 + (*brief.par.start() as usize + if has_red { 0 } else { 8 }) / 14;
    let width =
        dice.within(least_side..=least_side + 2) + 2 * usize::from(brief.wants(&[NextDoor]));

    let faults = |stage: &Stage, graph: &Graph| {
        Study::new(stage, graph, MOST_POSITIONS).map_or(0, |study| brief.faults(&study))
    };
    let wish = Wish {
        size: (width, dice.within(least_side..=least_side + 1)),
        has_red,
        bombs,
        cracked: if bombs > 0 { bombs + spare_walls } else { 0 },
        par: brief.par.clone(),
        luck: (place >= LUCKY_PLACES[chapter]).then_some(SAFE_LUCK),
        is_start_free: false,
        strictness: if [0, 3].contains(&chapter) { 7 } else { 4 },
        faults: &faults,
        can_spare: &|stage, _| !brief.wants(&[NextDoor]) || are_apart(stage),
    };
    let board = match brief.wants(&[NextDoor]) {
        true => (0..DIVIDED_TRIES).find_map(|_| divided(wish.random_board(dice), dice))?,
        false => wish.random_board(dice),
    };
    let stage = wish.anneal(dice, board, PATIENCE)?;
    if brief.wants(&[Freeze]) { with_arrows(dice, &stage, &brief) } else { Some(stage) }
}

fn are_apart(stage: &Stage) -> bool {
    stage.red.is_some_and(|red| !room(stage, stage.blue).contains(&red))
}

/// Draws a wall down the middle, with the exit in it and a pill on each side.
fn divided(mut board: Draft, dice: &mut Dice) -> Option<Draft> {
    let (middle, height) = (board.width() / 2, board.height());
    for tile in board.rows.iter_mut().flatten().filter(|tile| !tile.is_solid()) {
        *tile = Tile::Floor;
    }
    board.rows.iter_mut().for_each(|row| row[middle] = Tile::WALL);
    board.rows[dice.within(1..=height - 2)][middle] = Tile::Exit;
    (board.rows[height - 2][middle - 2], board.rows[height - 2][middle + 2]) =
        (Tile::Blue, Tile::Red);
    // While there is no win, every change would pass and the wall would wear away.
    let stage = Stage::build(board).ok()?;
    Graph::of(&stage, MOST_POSITIONS)?.par().map(|_| stage.draft)
}

/// Adds arrows until there is no win without the one freeze, and each of them makes a difference.
fn with_arrows(dice: &mut Dice, stage: &Stage, brief: &Brief) -> Option<Stage> {
    let floor: Vec<Pos> = room(stage, stage.blue)
        .into_iter()
        .filter(|&at| stage.draft.tile(at) == Tile::Floor)
        .collect();
    let par = |stage: &Stage| Graph::of(stage, MOST_WITH_ARROWS).map(|graph| graph.par());
    (0..ARROW_TRIES).find_map(|_| {
        let mut draft = stage.draft.clone();
        draft.header.npc_every = 3;
        for _ in 0..dice.within(1..=2) {
            draft.set(dice.pick(&floor), Tile::Npc(Npc::Arrow, dice.pick(&Heading::CLOCKWISE)));
        }
        let thawed = Stage::build(draft.clone()).ok()?;
        let is_clear = |lane: &Lane| lane.length > 2 && lane.cells().all(|at| at != stage.blue);
        if !thawed.grids[0].lanes.iter().all(is_clear) || par(&thawed)?.is_some() {
            return None;
        }
        draft.header.freezes = 1;
        let stage = Stage::build(draft).ok()?;
        let graph = Graph::of(&stage, MOST_WITH_ARROWS)?;
        let study = Study::new(&stage, &graph, MOST_WITH_ARROWS)?;
        let matters = |at: Pos| {
            let Some(barer) = stage.with_tile(&[at], Tile::Floor) else { return true };
            let mut thawed = barer.clone();
            thawed.draft.header.freezes = 0;
            par(&thawed) != Some(None) || par(&barer) != Some(graph.par())
        };
        // A freeze that can be spent at the start asks nothing of the player.
        let is_late = brief.place == 0
            || study
                .line
                .iter()
                .take_while(|choice| choice.key != Some(Action::Freeze))
                .filter(|choice| choice.key.is_some())
                .count()
                >= 2;
        let is_good = is_late
            && brief.ideas.iter().all(|&idea| study.needs(idea).is_some())
            && removable(&stage).into_iter().all(matters);
        is_good.then(|| stage.clone())
    })
}

/// A line of figures by which to choose among candidates.
pub fn figures(stage: &Stage) -> Option<String> {
    let graph = Graph::of(stage, MOST_WITH_ARROWS)?;
    let (study, to_win) = (Study::new(stage, &graph, MOST_WITH_ARROWS)?, graph.turns_to_win());
    // A real choice: the other turn neither loses at once nor simply goes back.
    let is_a_choice = |two: &&[Choice]| {
        let others =
            [Action::Left, Action::Right].into_iter().filter(|&key| Some(key) != two[1].key);
        others.into_iter().any(|key| matches!(graph.lead(two[1].at, key), Lead::To(next) if next as usize != two[0].at))
    };
    let ideas = Idea::ALL.into_iter().filter(|&idea| study.needs(idea).is_some()).map(Idea::word);
    let npcs: Vec<Pos> = stage.grids[0].lanes.iter().map(|lane| lane.start).collect();
    Some(format!(
        "par={} luck={:.3} positions={} hopeful={} choices={} ideas={} keys={}",
        turns(&study.line),
        Graph::of(&stage.with_tile(&npcs, Tile::Floor)?, MOST_POSITIONS)?.luck(),
        graph.rounds.len(),
        to_win.iter().flatten().count(),
        study.line.windows(2).filter(is_a_choice).count(),
        Vec::from_iter(ideas).join(","),
        String::from_iter(study.line.iter().map(|choice| choice.key.map_or('.', Action::letter))),
    ))
}
