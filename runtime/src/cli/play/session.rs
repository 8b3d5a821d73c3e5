//! A battle between a client, which holds some of its sides, and the computer, which plays the rest.

use std::path::PathBuf;
use std::sync::Arc;

use battle::locale::Language;
use battle::view::{Board, View};
use battle::{Command, Event, find_piece, refuse};
use content::Json;
use content::diagnostic::{Diagnostic, Outcome, suggestion};
use content::pack::Name;
use game::{Battle, Recorder, Save, Summary};
use serde_json::json;

use super::brief;
use super::request::{self, Request};
use super::saving::LastSave;

pub enum ClientBattle {
    Plain(Battle),
    /// With the file that the recording goes to.
    Recorded(Box<Recorder>, PathBuf),
}

pub struct Session {
    table: ClientBattle,
    /// The client's sides, in order. There is at least one.
    held: Vec<usize>,
    /// The side that the client's commands are for.
    side: usize,
    /// For each of `held`, the events that it knows of and has not been sent.
    news: Vec<Vec<Event>>,
    /// Where the sides plan at once, those of `held` that have finished.
    ready: Vec<usize>,
    /// The last that was sent.
    board: Option<Arc<Board>>,
    /// Why the computer cannot play on.
    fault: Option<Box<Diagnostic>>,
    language: Language,
    pub last_save: LastSave,
}

impl Session {
    pub fn new(mut table: ClientBattle, held: Vec<usize>, language: Language) -> Self {
        if let ClientBattle::Plain(battle) = &mut table {
            battle.set_held(&held);
        }
        let (side, news) = (held.first().copied().unwrap_or(0), vec![Vec::new(); held.len()]);
        Self {
            table,
            held,
            side,
            news,
            ready: Vec::new(),
            board: None,
            fault: None,
            language,
            last_save: LastSave::default(),
        }
    }

    pub fn battle(&self) -> &Battle {
        match &self.table {
            ClientBattle::Plain(battle) => battle,
            ClientBattle::Recorded(recorder, _) => recorder.battle(),
        }
    }

    pub fn write_recording(&mut self) -> Outcome<()> {
        if let ClientBattle::Recorded(recorder, file) = &mut self.table { recorder.write(file) } else { Ok(()) }
    }

    /// Plays up to the client's first turn, and tells it what battle this is.
    pub fn greet(&mut self) -> Json {
        self.play_on();
        let battle = self.battle();
        let mut reply = json!({
            "engine": battle.game().engine(),
            "scenario": battle.scenario(),
            "sides": battle.sides(),
            "held": self.held,
        });
        self.report(self.side, &mut reply);
        reply
    }

    /// If it fails, nothing has changed.
    pub fn answer(&mut self, request: Request) -> Outcome<Json> {
        let mut reply = json!({});
        match request {
            Request::Command(command) => {
                self.obey(command)?;
                self.play_on();
                self.report(self.side, &mut reply);
            }
            Request::View(named) => {
                let side = named.map_or(Ok(self.side), |named| request::side(&named, &self.battle().sides()))?;
                if !self.held.contains(&side) {
                    return refuse(format!("you do not hold side {side}"), Some("`--side` says which you hold".into()));
                }
                self.board = None;
                self.report(side, &mut reply);
            }
            Request::Forecast(command) => {
                reply["forecast"] = self.language.json(&self.battle().forecast(&self.permit(command)?)?)
            }
            Request::Save(file) => {
                let save = Save::of(self.battle(), &self.held)?;
                match &file {
                    Some(file) => save.write(file)?,
                    None => self.last_save.replace(&save.usual_path(), |file| save.write(file))?,
                }
                reply["saved"] = file.unwrap_or_else(|| save.usual_path()).to_string_lossy().into();
            }
            Request::Step(_) => return refuse("that command is for a campaign, and this is a single battle", None),
            Request::Quit => {}
        }
        Ok(reply)
    }

    /// Whether the battle waits for several sides at once, and plays when all have finished.
    fn is_simultaneous(&self) -> bool {
        (0..self.battle().sides().len()).filter(|&side| self.battle().awaits(side)).count() > 1
    }

    /// The client's sides that the battle is waiting for.
    fn awaited(&self) -> impl Iterator<Item = usize> {
        self.held.iter().copied().filter(|side| self.battle().awaits(*side) && !self.ready.contains(side))
    }

    fn obey(&mut self, command: Command) -> Outcome<()> {
        if self.fault.is_some() && command == Command::Advance {
            return self.apply(&command);
        }
        let command = self.permit(command)?;
        if !(self.is_simultaneous() && matches!(command, Command::Advance | Command::EndTurn)) {
            return self.apply(&command);
        }
        if self.awaited().count() > 1 {
            self.ready.push(self.side);
        } else {
            self.apply(&Command::Advance)?;
            self.ready.clear();
        }
        Ok(())
    }

    /// The command with its piece's whole id, if it is one that the side in turn may give.
    fn permit(&self, mut command: Command) -> Outcome<Command> {
        let battle = self.battle();
        if battle.ending().is_some() {
            return refuse("the battle is over", Some("`view`, `save` and `quit` still work".into()));
        }
        if !battle.awaits(self.side) {
            return refuse("the battle is paused by a failed script", Some("`save` it, and mend the script".into()));
        }
        match &mut command {
            Command::Orders { piece, .. }
            | Command::Move { piece, .. }
            | Command::Attack { piece, .. }
            | Command::AttackWith { piece, .. }
            | Command::Deploy { piece, .. }
            | Command::Unload { piece, .. }
            | Command::Wait { piece } => {
                // An enemy, seen or not, is refused in the same words as a piece that is not there.
                let own = pieces_of(&battle.view(Some(self.side))?, self.side);
                let by_serial = || find_piece(own.iter(), battle.piece_id(piece)?);
                let Some(place) = find_piece(own.iter(), piece).or_else(by_serial) else {
                    return refuse(format!("the side in turn has no piece `{piece}`"), suggestion(piece, &own));
                };
                *piece = own[place].to_string();
            }
            Command::SideOrders { side, .. } if *side != self.side => {
                return refuse(format!("side {side} is not the side in turn, which is {}", self.side), None);
            }
            Command::Undo | Command::Redo if self.is_simultaneous() => self.expect_own_orders(&command)?,
            _ => {}
        }
        Ok(command)
    }

    /// Where sides plan at once they share one list of orders to undo, and one to redo.
    fn expect_own_orders(&self, command: &Command) -> Outcome<()> {
        if self.battle().legal(self.side)?.contains(command) {
            return Ok(());
        }
        let verb = if *command == Command::Undo { "take back" } else { "give again" };
        refuse(format!("the side in turn has no orders to {verb}"), None)
    }

    fn apply(&mut self, command: &Command) -> Outcome<()> {
        let events = match &mut self.table {
            ClientBattle::Plain(battle) => battle.apply(command)?,
            ClientBattle::Recorded(recorder, _) => recorder.apply(command)?.to_vec(),
        };
        for (side, news) in self.held.iter().zip(&mut self.news) {
            // Who else missed an event would tell a side whether it has been seen.
            let known = events.iter().filter(|event| !event.hidden_from.contains(side));
            news.extend(known.map(|event| Event { hidden_from: Vec::new(), ..event.clone() }));
        }
        Ok(())
    }

    /// Has the computer play until the battle waits for the client, ends or fails.
    fn play_on(&mut self) {
        self.fault = None;
        while self.battle().ending().is_none() && self.fault.is_none() && self.awaited().next().is_none() {
            self.fault = self.apply(&Command::Advance).err();
        }
        let next = self.awaited().next();
        self.side = next.unwrap_or(self.side);
        // A client may not wait for the process to end.
        if self.battle().ending().is_some() {
            self.fault = self.write_recording().err();
        }
    }

    /// Adds to a reply all that a side knows and may do.
    fn report(&mut self, side: usize, reply: &mut Json) {
        let news = self.held.iter().zip(&mut self.news).find(|(holder, _)| **holder == side);
        reply["side"] = side.into();
        reply["events"] = self.language.json(&news.map(|(_, news)| std::mem::take(news)).unwrap_or_default());
        let fault = self.describe(side, reply).err();
        if let Some(fault) = self.fault.as_ref().or(fault.as_ref()) {
            reply["fault"] = brief(fault);
        }
        if self.battle().ending().is_some() {
            reply["result"] = json!(Summary::of(self.battle()));
        }
    }

    fn describe(&mut self, side: usize, reply: &mut Json) -> Outcome<()> {
        let mut view = self.battle().view(Some(side))?;
        let is_sent = self.board.replace(view.board.clone()).is_some_and(|sent| sent == view.board);
        if is_sent {
            // It is dropped below, and may be large.
            view.board = Arc::new(Board { terrain: Vec::new(), ..*view.board });
        }
        reply["view"] = self.language.json(&view);
        if view.ending.is_some() {
            reply["view"]["ending"]["winners"] = json!(view.winners());
        }
        if let Some(view) = reply["view"].as_object_mut().filter(|_| is_sent) {
            view.shift_remove("board");
        }
        let battle = self.battle();
        let is_in_turn = side == self.side && battle.awaits(side);
        let mut legal = if is_in_turn { battle.legal(side)? } else { Vec::new() };
        legal.extend((is_in_turn && self.is_simultaneous()).then_some(Command::EndTurn));
        reply["legal"] = json!(legal);
        if let Some(limits) = battle.limits(side).filter(|_| is_in_turn) {
            reply["limits"] = limits;
        }
        Ok(())
    }
}

/// The ids of a side's pieces, with those that are carried or stored.
fn pieces_of(view: &View, side: usize) -> Vec<Name> {
    let afield = || view.pieces.iter().filter(|piece| piece.side == side);
    let stored =
        view.buildings.iter().filter(|building| building.owner == Some(side)).flat_map(|building| &building.stored);
    let held = afield().flat_map(|piece| &piece.cargo).chain(stored).map(|held| &held.id);
    afield().map(|piece| &piece.id).chain(held).map(Name::from).collect()
}
