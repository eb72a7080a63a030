//! A run being played: the line that is on show, its pace, and saving.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use super::{Lab, log, sounds, stage};
use crate::common::host::Host;
use crate::common::ui::reader::{self, Reader};
use crate::common::ui::typewriter::Typewriter;
use crate::side::laboratory::journey::{Journey, Line};
use crate::side::laboratory::rules::catalog::Depth;
use crate::side::laboratory::rules::event::Event;
use crate::side::laboratory::rules::shop::Refusal;
use crate::side::laboratory::rules::{Move, Phase, Run};
use crate::side::laboratory::saves::sets_a_record;
use crate::side::laboratory::shopper::Shopper;

pub type Shared = Rc<RefCell<Game>>;

pub struct Game {
    pub lab: Lab,
    pub journey: Journey,
    /// The run before the newest line, which is what shows until its blow lands.
    before: Run,
    /// Of the line on show, in ticks at the usual speed.
    pub age: i32,
    pub typewriter: Typewriter,
    /// The scene that is being told, if one is. Its lines are the journey's next.
    pub scene: Reader<Line>,
    /// How many of the scene's lines the journey has told.
    scene_told: usize,
    pub speed: i32,
    pub is_held: bool,
    pub is_auto: bool,
    /// The run is over, and its result has taken its place in the save.
    is_recorded: bool,
    /// The depth that it opened.
    pub opened: Option<Depth>,
    /// Everything has been told.
    pub is_finished: bool,
}

impl Game {
    pub fn new(lab: Lab, journey: Journey, host: &Host) -> Game {
        let mut game = Game {
            lab,
            before: journey.run.clone(),
            journey,
            age: 0,
            typewriter: Typewriter::default(),
            scene: Reader::default(),
            scene_told: 0,
            speed: 1,
            is_held: false,
            is_auto: false,
            is_recorded: false,
            opened: None,
            is_finished: false,
        };
        game.show_line(host);
        game
    }

    /// The journey's newest, unless the player has gone back in a scene.
    pub fn line(&self) -> Line {
        self.scene.line().map_or(self.journey.line(), |line| line.cue)
    }

    /// How many ticks the line on show lasts.
    pub fn length(&self) -> i32 {
        stage::length(self.line(), self.journey.last_shot().is_some())
    }

    pub fn run_in_view(&self) -> Cow<'_, Run> {
        if let Some(shot) = self.journey.last_shot() {
            let mut run = self.journey.run.clone();
            run.monster.hp = shot.hp;
            return Cow::Owned(run);
        }
        let is_in_flight = matches!(self.before.phase, Phase::Fight(_))
            && self.before.monster.hp > 0
            && self.line().event().is_some_and(|event| !matches!(event, Event::End { .. }));
        let is_before = is_in_flight && self.age < stage::IMPACT;
        Cow::Borrowed(if is_before { &self.before } else { &self.journey.run })
    }

    /// What the player has to choose now, if anything.
    pub fn choice(&self) -> Option<Phase> {
        self.journey.choice().filter(|_| !self.is_auto && self.scene.is_finished())
    }

    /// On to the next line. A choice that is in the way is made by the wise shopper.
    pub fn advance(&mut self, host: &mut Host) {
        if !self.scene.is_finished() {
            self.scene.go_to(self.scene.position() + 1);
            return self.follow_scene(host);
        }
        if self.journey.choice().is_some() {
            self.journey.was_helped = true;
            for chosen in Shopper::Wise.moves(&self.journey.run) {
                self.journey.make_move(chosen).expect("the shopper has tried it");
            }
            if self.journey.choice().is_some() {
                return self.show_line(host);
            }
        }
        self.before = self.journey.run.clone();
        self.is_finished = !self.journey.advance();
        if self.journey.run.is_over() {
            self.keep(host);
        }
        if !self.is_finished {
            self.show_line(host);
            self.mark_line(host);
        }
    }

    /// Brings the journey up to where the reader has turned to.
    pub fn follow_scene(&mut self, host: &mut Host) {
        let position = self.scene.position();
        while self.scene_told < position + usize::from(!self.scene.is_finished()) {
            self.scene_told += 1;
            self.journey.advance();
        }
        self.age = 0;
        if !self.scene.is_finished() {
            sounds::of(self.line()).into_iter().for_each(|sound| host.sounds.play(sound));
        } else if self.choice().is_none() {
            self.advance(host);
        }
    }

    /// Leaving a shop and taking a door or a perk are saved, so that they cannot be taken back.
    pub fn make_move(&mut self, chosen: Move, host: &mut Host) -> Result<(), Refusal> {
        self.journey.make_move(chosen)?;
        self.before = self.journey.run.clone();
        match chosen {
            Move::Buy(_) | Move::Sell(_) | Move::Order(..) => return Ok(()),
            Move::Leave if self.journey.choice().is_none() => self.advance(host),
            Move::Leave => {}
            Move::Open(_) | Move::Take(_) => {
                self.show_line(host);
                self.mark_line(host);
            }
        }
        self.keep(host);
        Ok(())
    }

    pub fn cheat(&mut self, host: &mut Host) {
        let was_over = self.journey.run.is_over();
        self.journey.cheat();
        self.scene = Reader::default();
        (self.age, self.typewriter) = (self.length(), Typewriter::FINISHED);
        if was_over {
            self.advance(host);
        }
    }

    /// Saves the run or, once it is over, its result.
    pub fn keep(&mut self, host: &mut Host) {
        if self.is_recorded {
            return;
        }
        let (journey, save) = (&self.journey, &mut self.lab.save);
        let is_cheated = journey.is_cheated;
        self.is_recorded = journey.run.is_over();
        if self.is_recorded && sets_a_record(journey) {
            let deepest = save.deepest_open();
            save.pay_once(&mut host.home, journey.id(), |saved| saved.count_run(&journey.run));
            self.opened = Some(save.deepest_open()).filter(|&now| now > deepest);
        }
        let run = (!self.is_recorded).then(|| journey.clone());
        save.keep(&mut host.home, move |saved| saved.slot(is_cheated), run);
    }

    fn show_line(&mut self, host: &Host) {
        (self.age, self.typewriter, self.scene_told) = (0, Typewriter::default(), 1);
        let story = self.journey.lines_from_now().iter().take_while(|line| line.is_story());
        self.scene = Reader::new(story.map(|&cue| {
            let words = log::words(host.lang(), &self.journey, cue);
            reader::Line { speaker: None, words, portrait: None, cue }
        }));
    }

    /// Sounds a line that has just come, and saves a kill.
    fn mark_line(&mut self, host: &mut Host) {
        let line = self.journey.line();
        sounds::of(line).into_iter().for_each(|sound| host.sounds.play(sound));
        if let Line::Event(event, kind) = line
            && event.is_a_kill()
        {
            self.keep(host);
            if !self.journey.is_cheated {
                let today = (host.now)().date;
                self.lab.save.change(&mut host.home, |saved| saved.count_kill(today, kind));
            }
        }
    }
}
