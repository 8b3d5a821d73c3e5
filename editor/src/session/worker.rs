//! The actor that owns the files and the battle.

use std::collections::VecDeque;
use std::time::Duration;

use authoring::{Applied, Edit, Setup, Workspace, shelf};
use content::diagnostic::Outcome;
use game::Save;
use game::campaign::Campaign;
use platform::actor::{Actor, Mailbox};
use platform::clock::Instant;

use super::runner::BattleRunner;
use super::{BattleRequest, FileRequest, FirstBattle, Launch, News, PlayerRequest, Request, WorkerUpdate};

/// Typing is loaded, and becomes an undo step, after a pause this long.
const TYPING_PAUSE: Duration = Duration::from_millis(400);
/// Or, with no pause, after this long, since only what is loaded comes back after a kill.
const LONGEST_TYPING: Duration = Duration::from_secs(3);

/// The latest text of a file that is being typed in. It is taken in before anything else touches the files.
struct Typing {
    edit: Edit,
    began: Instant,
    latest: Instant,
    /// How many changes it stands for.
    changes: u64,
}

pub struct Worker {
    workspace: Workspace,
    runner: BattleRunner,
    requests: Mailbox<Request>,
    listener: Box<dyn Fn(WorkerUpdate)>,
    typing: Option<Typing>,
    news: Vec<News>,
    changes: u64,
}

fn refresher(requests: &Mailbox<Request>) -> impl Fn() + use<> {
    let requests = requests.clone();
    move || requests.send(Request::Refresh)
}

impl Actor for Worker {
    type Message = Request;

    fn act(&mut self, inbox: &mut VecDeque<Request>) -> Option<Instant> {
        if self.runner.thinking.is_some() {
            self.runner.think();
        } else if !self.serve(inbox) {
            self.keep_time();
        }
        self.report();
        let waiting = (!inbox.is_empty()).then(Instant::now);
        let due = [waiting, self.runner.step_due(), self.typing_due()].into_iter().flatten().min();
        due.filter(|_| self.runner.thinking.is_none())
    }

    fn close(mut self, mut inbox: VecDeque<Request>) {
        while !inbox.is_empty() {
            self.runner.thinking = None;
            self.serve(&mut inbox);
        }
        self.runner.leave_table();
        self.finish_typing();
    }
}

impl Worker {
    pub fn new(
        setup: Setup,
        battle: FirstBattle,
        requests: Mailbox<Request>,
        listener: Box<dyn Fn(WorkerUpdate)>,
    ) -> Self {
        let mut runner = BattleRunner::new(setup.clone(), battle, requests.clone());
        let workspace = Workspace::watching(setup, refresher(&requests));
        runner.begin(&workspace);
        let mut worker = Self { workspace, runner, requests, listener, typing: None, news: Vec::new(), changes: 0 };
        worker.report();
        worker
    }

    fn report(&mut self) {
        let (state, lines) = self.runner.report(self.workspace.status());
        (self.listener)(WorkerUpdate { state, lines, news: std::mem::take(&mut self.news), changes: self.changes });
    }

    /// Says whether it was a player's move. They see that, and whose turn it now is, before the computer starts to think.
    fn serve(&mut self, inbox: &mut VecDeque<Request>) -> bool {
        match self.next(inbox) {
            Some(Request::Move(entry)) => {
                self.play(entry);
                return true;
            }
            Some(Request::Cue(cue)) => self.runner.obey(cue),
            Some(Request::Change(change)) => self.change(change),
            Some(Request::Refresh) => self.refresh(),
            None => {}
        }
        false
    }

    fn typing_due(&self) -> Option<Instant> {
        self.typing.as_ref().map(|typing| (typing.latest + TYPING_PAUSE).min(typing.began + LONGEST_TYPING))
    }

    fn keep_time(&mut self) {
        let is_past = |due: Option<Instant>| due.is_some_and(|due| due <= Instant::now());
        if is_past(self.typing_due()) && self.runner.thinking.is_none() {
            self.finish_typing();
        }
        if is_past(self.runner.step_due()) && self.runner.thinking.is_none() {
            self.runner.obey(BattleRequest::Step);
        }
    }

    /// Passes over the moments of a drag that the pointer has already left behind.
    fn next(&mut self, queue: &mut VecDeque<Request>) -> Option<Request> {
        let is_preview = |request: Option<&Request>| matches!(request, Some(Request::Change(FileRequest::Preview(_))));
        while is_preview(queue.front()) && is_preview(queue.get(1)) {
            queue.pop_front();
            self.changes += 1;
        }
        queue.pop_front()
    }

    fn play(&mut self, entry: PlayerRequest) {
        if let PlayerRequest::Launch(Launch::Save(path), _) = &entry {
            self.open_packs(match Campaign::is_in(path) {
                true => Campaign::read(path).map(|campaign| campaign.game().packs()).unwrap_or_default(),
                false => {
                    Save::read(path).map(|save| save.packs().map(|(id, _)| id.into()).collect()).unwrap_or_default()
                }
            });
        }
        self.runner.take(entry);
        self.runner.state.moves += 1;
    }

    /// Opens those of a saved game's packs that can be found, for their pictures and updates. A modder's stay open.
    fn open_packs(&mut self, mut packs: Vec<String>) {
        let mut setup = self.runner.state.setup.clone();
        if setup.own.is_none() && self.workspace.game().is_none_or(|game| game.packs() != packs) {
            let available = shelf(setup.home.as_deref());
            packs.retain(|id| available.iter().any(|pack| pack.id == *id));
            if !packs.is_empty() {
                setup.packs = packs;
                self.runner.leave_table();
                self.reopen(setup);
            }
        }
    }

    fn reopen(&mut self, setup: Setup) {
        self.workspace.reopen(setup.clone(), refresher(&self.requests));
        self.runner.move_to(setup, &self.workspace);
    }

    fn refresh(&mut self) {
        self.finish_typing();
        self.workspace.refresh();
        self.runner.follow(&self.workspace);
    }

    fn change(&mut self, change: FileRequest) {
        if let FileRequest::Apply(edit @ Edit::Type { .. }) = change {
            return self.go_on_typing(edit);
        }
        self.finish_typing();
        let outcome = self.carry_out(change);
        self.conclude(outcome, 1);
    }

    fn go_on_typing(&mut self, edit: Edit) {
        match (&mut self.typing, &edit) {
            (Some(typing), Edit::Type { path, .. }) if matches!(&typing.edit, Edit::Type { path: earlier, .. } if earlier == path) =>
            {
                (typing.edit, typing.latest, typing.changes) = (edit, Instant::now(), typing.changes + 1);
            }
            _ => {
                self.finish_typing();
                self.typing = Some(Typing { edit, began: Instant::now(), latest: Instant::now(), changes: 1 });
            }
        }
    }

    fn finish_typing(&mut self) {
        if let Some(Typing { edit, changes, .. }) = self.typing.take() {
            let outcome = self.apply(&edit);
            self.conclude(outcome, changes);
        }
    }

    fn conclude(&mut self, outcome: Outcome<()>, changes: u64) {
        self.news.extend(outcome.err().map(|problem| News::Refused(*problem)));
        self.changes += changes;
        self.runner.follow(&self.workspace);
    }

    fn carry_out(&mut self, change: FileRequest) -> Outcome<()> {
        match change {
            FileRequest::Apply(edit) => self.apply(&edit)?,
            FileRequest::Preview(edit) => self.workspace.preview(&edit)?,
            FileRequest::Commit => self.workspace.commit(),
            FileRequest::Cancel => self.workspace.cancel(),
            FileRequest::Undo => self.workspace.undo()?,
            FileRequest::Redo => self.workspace.redo()?,
            // The status tells of each file that could not be written.
            FileRequest::Save => drop(self.workspace.save()),
            FileRequest::Reload => self.refresh(),
            FileRequest::Resolve(path, keep) => self.workspace.resolve(&path, keep),
            FileRequest::Import(field, picture) => {
                let file = self.workspace.add_picture(&picture)?;
                if !field.keys.is_empty() {
                    self.apply(&Edit::Set(vec![(field, file.into())]))?;
                }
            }
            FileRequest::Emblem(field, emblem) => {
                let file = self.workspace.add_asset(&emblem.file_name(), emblem.svg().as_bytes())?;
                self.apply(&Edit::Set(vec![(field, file.into())]))?;
            }
            FileRequest::Discard(paths) => self.workspace.discard_assets(&paths)?,
            FileRequest::Try(entry) => self.runner.try_out(self.workspace.snapshot(), &entry)?,
            FileRequest::Duel(pair, is_flown) => self.runner.duel(self.workspace.snapshot(), &pair, is_flown)?,
            FileRequest::Rehearse(special) => self.runner.rehearse(self.workspace.snapshot(), &special)?,
            FileRequest::Reopen(setup) => self.reopen(setup),
        }
        Ok(())
    }

    fn apply(&mut self, edit: &Edit) -> Outcome<()> {
        let Applied { made, mentions, .. } = self.workspace.apply(edit)?;
        self.news.extend(made.map(News::Made));
        self.news.extend((!mentions.is_empty()).then_some(News::Mentions(mentions)));
        Ok(())
    }
}
