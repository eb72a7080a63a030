//! The ideas that the book's chapters teach, each as something that search can prove of a puzzle:
//! that it is not won without the idea.

use super::graph::{Choice, Graph, Lead, Node, come_to_rest, turns};
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::player::{Action, move_player};
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// In the order of the chapters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    LongWay,
    TwoWays,
    Parking,
    NextDoor,
    ChangingPlaces,
    CountingBombs,
    TwoWalls,
    CrackedFloor,
    ForTheRedPill,
    Freeze,
}

/// How much farther from the exit than it began the blue pill goes, by the long way.
const DETOUR: u8 = 2;
/// For how many turns in a row a parked pill stays where it is.
const PARKED_TURNS: usize = 3;

impl Idea {
    pub const ALL: [Idea; 10] = {
        use Idea::*;
        [
            LongWay,
            TwoWays,
            Parking,
            NextDoor,
            ChangingPlaces,
            CountingBombs,
            TwoWalls,
            CrackedFloor,
            ForTheRedPill,
            Freeze,
        ]
    };

    /// Its name in the book's table of contents.
    pub fn word(self) -> &'static str {
        match self {
            Idea::LongWay => "long-way",
            Idea::TwoWays => "two-ways",
            Idea::Parking => "parking",
            Idea::NextDoor => "next-door",
            Idea::ChangingPlaces => "changing-places",
            Idea::CountingBombs => "counting-bombs",
            Idea::TwoWalls => "two-walls",
            Idea::CrackedFloor => "cracked-floor",
            Idea::ForTheRedPill => "for-the-red-pill",
            Idea::Freeze => "freeze",
        }
    }
}

/// A puzzle that can be won, laid out whole.
pub struct Study<'a> {
    pub stage: &'a Stage,
    pub graph: &'a Graph,
    /// A win in the fewest turns.
    pub line: Vec<Choice>,
    /// The most positions that a changed stage may have.
    most: usize,
}

impl<'a> Study<'a> {
    pub fn new(stage: &'a Stage, graph: &'a Graph, most: usize) -> Option<Study<'a>> {
        Some(Study { stage, graph, line: graph.line()?, most })
    }

    /// If the puzzle needs the idea, cells that a hint can mark, in the file's orientation.
    pub fn needs(&self, idea: Idea) -> Option<Vec<Pos>> {
        match idea {
            Idea::LongWay => self.long_way(),
            Idea::TwoWays => self.two_ways(),
            Idea::Parking => self.parking(),
            Idea::NextDoor => self.next_door(),
            Idea::ChangingPlaces => self.changing_places(),
            Idea::CountingBombs => self.counting_bombs(),
            Idea::TwoWalls => self.two_walls(),
            Idea::CrackedFloor => self.cracked_floor(),
            Idea::ForTheRedPill => self.for_the_red_pill(),
            Idea::Freeze => self.freeze(),
        }
    }

    pub fn blue(&self, node: Node) -> Pos {
        let round = &self.graph.rounds[node];
        round.upright(self.stage, round.blue)
    }

    pub fn red(&self, node: Node) -> Option<Pos> {
        let round = &self.graph.rounds[node];
        round.red.map(|red| round.upright(self.stage, red))
    }

    /// Whether every win goes through a position of this sort.
    fn always(&self, is_it: impl Fn(Node) -> bool) -> bool {
        self.always_chooses(|choice| is_it(choice.at))
    }

    pub fn always_chooses(&self, is_it: impl Fn(Choice) -> bool) -> bool {
        self.line.iter().any(|&choice| is_it(choice))
            && self.graph.line_avoiding(|choice, _| is_it(choice)).is_none()
    }

    /// The par with another tile at these cells, or `Some(None)` for a proof that there is no win.
    fn par_with(&self, cells: &[Pos], tile: Tile) -> Option<Option<u32>> {
        Some(Graph::of(&self.stage.with_tile(cells, tile)?, self.most)?.par())
    }

    fn is_lost_with(&self, cell: Pos, tile: Tile) -> bool {
        self.par_with(&[cell], tile) == Some(None)
    }

    /// The walls that a choice breaks.
    pub fn blast(&self, Choice { at, key }: Choice) -> Vec<Pos> {
        let (Some(Action::Bomb), round) = (key, &self.graph.rounds[at]) else { return Vec::new() };
        let upright = Round { turn: 0, ..*round };
        let beside = self.blue(at).neighbours().into_iter();
        beside.filter(|&wall| upright.cell(self.stage, wall).is_breakable()).collect()
    }

    /// Where the blue pill lies for each blast of the best win.
    fn blast_sites(&self) -> Vec<Pos> {
        let blasts = self.line.iter().filter(|choice| choice.key == Some(Action::Bomb));
        blasts.map(|choice| self.blue(choice.at)).collect()
    }

    /// Where the blue pill lies in the middle of the best win.
    pub fn half_way(&self) -> Vec<Pos> {
        Vec::from_iter(self.line.get(self.line.len() / 2).map(|choice| self.blue(choice.at)))
    }

    /// Every win takes the blue pill well away from the exit.
    fn long_way(&self) -> Option<Vec<Pos>> {
        let away = |node| self.blue(node).distance(self.stage.exit);
        let farthest = self.line.iter().map(|choice| choice.at).max_by_key(|&node| away(node))?;
        let far = away(0).saturating_add(DETOUR);
        self.always(|node| away(node) >= far).then(|| vec![self.blue(farthest)])
    }

    /// Every win comes to a half turn that is the same to the blue pill by either way, but is
    /// fatal by one of them.
    fn two_ways(&self) -> Option<Vec<Pos>> {
        self.stage.red?;
        let to_win = self.graph.turns_to_win();
        let is_fork = |node: Node| {
            let has_hope = |key| {
                let Lead::To(half) = self.graph.lead(node, key) else { return false };
                matches!(self.graph.lead(half as Node, key), Lead::To(over) if to_win[over as Node].is_some())
            };
            let blue_alone = |key| {
                let mut round = Round { red: None, ..self.graph.rounds[node] };
                for _ in 0..2 {
                    move_player(self.stage, &mut round, key);
                    come_to_rest(self.stage, &mut round, 0);
                }
                round
            };
            has_hope(Action::Left) != has_hope(Action::Right)
                && blue_alone(Action::Left) == blue_alone(Action::Right)
        };
        let taken =
            self.line.windows(2).find(|two| two[0].key == two[1].key && is_fork(two[0].at))?;
        self.always(is_fork).then(|| vec![self.blue(taken[0].at)])
    }

    /// Every win puts the red pill in a pocket, and the best leaves it there while the blue travels.
    fn parking(&self) -> Option<Vec<Pos>> {
        self.line.windows(PARKED_TURNS + 1).find_map(|stay| {
            let pocket = self.red(stay[0].at).filter(|&at| Some(at) != self.red(0))?;
            let is_solid = |&at: &Pos| self.stage.grids[0].cell(at).is_solid();
            let is_parked = stay.iter().all(|choice| self.red(choice.at) == Some(pocket))
                && pocket.neighbours().into_iter().filter(is_solid).count() == 3
                && self.blue(stay[0].at) != self.blue(stay[PARKED_TURNS].at);
            (is_parked && self.always(|node| self.red(node) == Some(pocket))).then(|| vec![pocket])
        })
    }

    /// The pills are walled apart, and yet a third of the turns or more are for the red one.
    fn next_door(&self) -> Option<Vec<Pos>> {
        let red = self.stage.red.filter(|red| !room(self.stage, self.stage.blue).contains(red))?;
        let alone = self.par_with(&[red], Tile::Floor)??;
        let middle = self.line.get(self.line.len() / 2)?.at;
        (2 * turns(&self.line) >= 3 * alone).then_some(vec![self.blue(middle), self.red(middle)?])
    }

    /// In every win each pill comes to lie where the other began.
    fn changing_places(&self) -> Option<Vec<Pos>> {
        let (blue, red) = (self.blue(0), self.red(0)?);
        (self.always(|node| self.blue(node) == red)
            && self.always(|node| self.red(node) == Some(blue)))
        .then(|| vec![blue, red])
    }

    /// Every win spends all of several bombs, and the best walks past a blast that would lose.
    fn counting_bombs(&self) -> Option<Vec<Pos>> {
        let bombs = self.stage.bombs.len() as u32;
        let is_last = |Choice { at, key }| {
            let round = &self.graph.rounds[at];
            key == Some(Action::Bomb)
                && round.bombs_taken.count_ones() == bombs
                && round.bombs_held == 1
        };
        if bombs < 2 || !self.always_chooses(is_last) {
            return None;
        }
        let to_win = self.graph.turns_to_win();
        let broken: Vec<Pos> = self.line.iter().flat_map(|&choice| self.blast(choice)).collect();
        self.line.iter().find_map(|&Choice { at, .. }| {
            let Lead::To(after) = self.graph.lead(at, Action::Bomb) else { return None };
            let mut walls = self.blast(Choice { at, key: Some(Action::Bomb) });
            walls.retain(|wall| !broken.contains(wall));
            (to_win[after as Node].is_none() && !walls.is_empty()).then(|| self.blast_sites())
        })
    }

    /// Every win has a blast that breaks two walls, both of which have to go, though one of them
    /// can be broken by itself.
    fn two_walls(&self) -> Option<Vec<Pos>> {
        let walls =
            self.line.iter().map(|&choice| self.blast(choice)).find(|walls| walls.len() > 1)?;
        let is_tempting = |at| {
            self.graph.lead(at, Action::Bomb) != Lead::Nowhere
                && matches!(self.blast(Choice { at, key: Some(Action::Bomb) })[..], [one] if walls.contains(&one))
        };
        let is_needed = (0..self.graph.rounds.len()).any(is_tempting)
            && self.always_chooses(|choice| self.blast(choice).len() > 1)
            && walls.iter().all(|&wall| self.is_lost_with(wall, Tile::WALL));
        is_needed.then(|| self.blast_sites())
    }

    /// A cracked wall has to be broken, and there is no win if it is gone from the start.
    fn cracked_floor(&self) -> Option<Vec<Pos>> {
        let mut broken = self.line.iter().flat_map(|&choice| self.blast(choice));
        let bears_load = |&wall: &Pos| {
            self.is_lost_with(wall, Tile::Floor) && self.is_lost_with(wall, Tile::WALL)
        };
        broken.find(bears_load).map(|_| self.blast_sites())
    }

    /// Every win has a blast, though the blue pill alone would need none.
    fn for_the_red_pill(&self) -> Option<Vec<Pos>> {
        let gone = [&self.stage.bombs[..], &[self.stage.red?]].concat();
        let is_needed = self.always_chooses(|choice| choice.key == Some(Action::Bomb))
            && self.par_with(&gone, Tile::Floor)?.is_some();
        is_needed.then(|| self.blast_sites())
    }

    /// Every win has a freeze.
    fn freeze(&self) -> Option<Vec<Pos>> {
        let is_freeze = |choice: Choice| choice.key == Some(Action::Freeze);
        let first = self.line.iter().find(|&&choice| is_freeze(choice))?;
        self.always_chooses(is_freeze).then(|| vec![self.blue(first.at)])
    }
}

/// The cells that a pill could get to if it could fly and every cracked wall were gone.
pub fn room(stage: &Stage, from: Pos) -> Vec<Pos> {
    let grid = &stage.grids[0];
    let mut is_seen = vec![vec![false; grid.width.into()]; grid.height.into()];
    let mut see =
        |at: Pos| !std::mem::replace(&mut is_seen[usize::from(at.y)][usize::from(at.x)], true);
    let (mut cells, mut done) = (Vec::from_iter(see(from).then_some(from)), 0);
    while let Some(at) = cells.get(done) {
        let is_open = |&next: &Pos| grid.cell(next).is_passable() || grid.cell(next).is_breakable();
        cells.extend(at.neighbours().into_iter().filter(is_open).filter(|&next| see(next)));
        done += 1;
    }
    cells
}

/// The cells of both pills' rooms.
pub fn rooms(stage: &Stage) -> Vec<Pos> {
    let mut cells = room(stage, stage.blue);
    let red = stage.red.filter(|red| !cells.contains(red));
    cells.extend(red.into_iter().flat_map(|red| room(stage, red)));
    cells
}

/// What an author could take away: every piece but the blue pill and the exit, and each inner
/// wall that faces a pill's room.
pub fn removable(stage: &Stage) -> Vec<Pos> {
    let mut facing: Vec<Pos> = rooms(stage).into_iter().flat_map(Pos::neighbours).collect();
    facing.sort();
    let counts = |&(at, tile): &(Pos, Tile)| match tile {
        Tile::Floor | Tile::Blue | Tile::Exit => false,
        Tile::Wall(_) => !stage.draft.on_border(at) && facing.binary_search(&at).is_ok(),
        Tile::Cracked | Tile::Red | Tile::Bomb | Tile::Npc(..) => true,
    };
    stage.draft.tiles().filter(counts).map(|(at, _)| at).collect()
}
