//! Calls the specials that hear an event.

use content::diagnostic::{Code, Outcome};
use content::pack::Name;

use super::kinds::Hearing;
use super::runner::Runner;
use super::specials::Listener;
use super::{Datum, Engine, InstanceId, Owner, PieceId, SideId};
use crate::script::Fault;

/// What a hook may do.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// It may act and roll.
    Reaction,
    /// It only answers, with the type given.
    Query(&'static str),
    /// It only fills gauges and marks overlays.
    Display,
}

pub struct HookSpec {
    pub name: &'static str,
    pub timing: Timing,
    pub doc: &'static str,
    /// The fields of its event: name, Lua type, meaning. A name that ends in `=` can be set.
    pub fields: &'static [(&'static str, &'static str, &'static str)],
}

/// The hooks that every engine has. They come first among its own, in this order.
#[derive(Clone, Copy)]
pub enum CommonHook {
    Refresh,
    PieceCreated,
    Message,
    EventHappened,
    ObjectiveChanged,
    QuestionAnswered,
    CheckSideOrder,
    SideOrderGiven,
    Asked,
    BattleStarted,
    BattleEnded,
    Show,
}

/// Declares an engine's hooks, after its word and its Lua class for a piece: an enum, the list that stubs and docs are made from, and the ways
/// that its `Battle` calls them.
#[macro_export]
macro_rules! hooks {
    ($piece:literal $class:literal $created:literal; $($own:tt)*) => {
        $crate::hooks! {
            Refresh "refresh" $crate::Timing::Reaction, "When the special joins a battle, and after every live edit. Set all that it leaves standing from its state here." {}
            PieceCreated $created $crate::Timing::Reaction, "A piece has joined the battle in play." {
                $piece: $class "The new piece.",
            }
            Message "message" $crate::Timing::Reaction, "A special has called `send` on a piece. This is how specials ask and tell one another things." {
                $piece: $class "The piece that it is about.",
                "topic": "string" "What it is about, in the sender's own word.",
                "value=": "any" "What was sent, as earlier hearers have left it. A table is a copy, so set it again to change it.",
            }
            EventHappened "event_happened" $crate::Timing::Reaction, "One of the scenario's `events` has been carried out." {
                "key": "string" "The event's key.",
            }
            ObjectiveChanged "objective_changed" $crate::Timing::Reaction, "One of the scenario's `objectives` has been opened, hidden, met or failed." {
                "key": "string" "The objective's key.",
                "status": "string" "`open`, `hidden`, `met` or `failed`.",
            }
            QuestionAnswered "question_answered" $crate::Timing::Reaction, "A side has answered a question of an event's, or of `battle:ask`." {
                "answer": "string" "The answer's key.",
                "side": "Side" "Who gave it.",
            }
            CheckSideOrder "check_side_order" $crate::Timing::Query("string|boolean|nil"), "One of this special's orders `for: side` is about to be given, or listed. Return a reason, or `false`, to refuse it." {
                "side": "Side" "The side.",
                "order": "string" "The order's key.",
                "value": "any" "Its value.",
            }
            SideOrderGiven "side_order_given" $crate::Timing::Reaction, "One of this special's orders `for: side` is given." {
                "side": "Side" "The side.",
                "order": "string" "The order's key.",
                "value": "any" "Its value.",
            }
            Asked "asked" $crate::Timing::Query("any"), "A special has called `ask` on a piece. Return an answer, or nothing to leave the value as it is." {
                $piece: $class "The piece that it is about.",
                "topic": "string" "What is asked, in the asker's own word.",
                "value": "any" "The answer so far, or else what the asker gave.",
            }
            BattleStarted "battle_started" $crate::Timing::Reaction, "Once, before the first turn, and after any bidding." {}
            BattleEnded "battle_ended" $crate::Timing::Reaction, "Once the result is known." {}
            Show "show" $crate::Timing::Display, "A front end is about to draw the battle. Call `gauge` and `battle:overlay`, and change nothing." {}
            $($own)*
        }
    };
    ($($variant:ident $name:literal $timing:expr, $doc:literal { $($field:literal: $type:literal $meaning:literal,)* })*) => {
        #[derive(Clone, Copy)]
        #[expect(dead_code, reason = "the shared model calls the common hooks, for any engine")]
        pub enum Hook {
            $($variant,)*
        }

        pub const HOOKS: &[$crate::HookSpec] = &[
            $($crate::HookSpec { name: $name, timing: $timing, doc: $doc, fields: &[$(($field, $type, $meaning),)*] },)*
        ];

        impl super::Battle {
            /// Tells the specials that hear of it, and gives back the event as they left it. If none
            /// do, the event is never made.
            #[inline]
            pub(super) fn signal<const N: usize>(
                &mut self,
                hook: Hook,
                subject: $crate::Subject,
                event: impl FnOnce(&Self) -> [$crate::Datum; N],
            ) -> ::content::diagnostic::Outcome<Option<Vec<$crate::Datum>>> {
                if !$crate::is_heard(self, hook as usize, subject) {
                    return Ok(None);
                }
                let mut fields = event(self).into();
                $crate::react(self, hook as usize, subject, &mut fields)?;
                Ok(Some(fields))
            }

            pub(super) fn announce(&mut self, hook: Hook) -> ::content::diagnostic::Outcome<()> {
                self.signal(hook, $crate::Subject::Everyone, |_| []).map(drop)
            }

            /// A figure, as the specials that are asked about it modify it.
            pub(super) fn modified<const N: usize>(
                &mut self,
                base: ::content::number::Fixed,
                questions: &[(Hook, $crate::Subject)],
                event: impl Fn(&Self) -> [$crate::Datum; N],
            ) -> ::content::diagnostic::Outcome<::content::number::Fixed> {
                use $crate::{Modifier, ask_if, credit, is_heard, sentences::Term};
                let (mut modifiers, asked) = (Vec::new(), std::cell::Cell::new($crate::InstanceId(0)));
                let is_asked = |instance| {
                    asked.set(instance);
                    true
                };
                let read = |answer: &_| Ok(Modifier::read(answer)?.map(|modifier| Term { instance: asked.get(), sentence: None, modifier }));
                for &(hook, subject) in questions {
                    if is_heard(self, hook as usize, subject) {
                        let fields = &mut event(self).into();
                        modifiers.extend(ask_if(self, hook as usize, subject, fields, is_asked, read)?);
                    }
                }
                if self.journal.is_explaining() {
                    credit(self, base, &modifiers, 1, false);
                }
                let modifiers = modifiers.iter().map(|term| &term.modifier);
                Ok(Modifier::combine(base, modifiers, false).clamp(-Modifier::LARGEST, Modifier::LARGEST))
            }
        }
    };
}

/// Whom an event concerns.
#[derive(Clone, Copy)]
pub enum Subject {
    Everyone,
    Side(SideId),
    Piece(PieceId),
    /// Two pieces alike, such as an attacker and its target.
    Pair(PieceId, PieceId),
    /// Of that piece's mounts, only this one's specials count it as their own.
    Mount(PieceId, usize),
}

fn hears<E: Engine>(battle: &E, listener: Listener, subject: Subject) -> bool {
    if matches!((listener.only, subject), (Some(own), Subject::Piece(piece) | Subject::Mount(piece, _)) if own != piece)
    {
        return false;
    }
    let instance = &battle.core().instances[listener.instance];
    let (piece, mount) = match subject {
        _ if instance.is_silent => return false,
        Subject::Everyone => return true,
        Subject::Side(side) => {
            return listener.hears == Hearing::Everyone
                || battle.side_of_instance(listener.instance).is_none_or(|owner| owner == side);
        }
        Subject::Pair(a, b) => return [a, b].into_iter().any(|piece| hears(battle, listener, Subject::Piece(piece))),
        Subject::Piece(piece) => (piece, None),
        Subject::Mount(piece, mount) => (piece, Some(mount)),
    };
    let is_friend = |side| !battle.teams().is_enemy(side, battle.side_of(piece));
    match (listener.hears, instance.owner) {
        (Hearing::Everyone, _) | (_, Owner::Battle | Owner::Cell(_)) => true,
        (Hearing::Side, Owner::Side(side)) => is_friend(side),
        (Hearing::Side, Owner::Piece(own) | Owner::Mount(own, _)) => is_friend(battle.side_of(own)),
        (Hearing::Owner, Owner::Side(side)) => battle.side_of(piece) == side,
        (Hearing::Owner, Owner::Piece(own)) => own == piece,
        (Hearing::Owner, Owner::Mount(own, own_mount)) => own == piece && mount.is_none_or(|mount| mount == own_mount),
    }
}

/// A special that fails on state that was only guessed has done nothing.
fn run<E: Engine, T>(
    battle: &mut E,
    hook: usize,
    instance: InstanceId,
    fields: &mut Vec<Datum>,
    read: impl Fn(&Datum) -> Result<Option<T>, Fault>,
) -> Outcome<Option<T>> {
    match Runner::of(&battle.wiring().scripts)?.run(battle, hook, instance, fields, read) {
        Err(problem) if problem.code == Code::ScriptError && battle.core().instances[instance].is_guessed => Ok(None),
        outcome => outcome,
    }
}

/// Whether it is worth making the event at all.
pub fn is_heard<E: Engine>(battle: &E, hook: usize, subject: Subject) -> bool {
    battle.wiring().listeners[hook].iter().any(|&listener| hears(battle, listener, subject))
}

/// Tells everyone who hears. They may change the fields that can be set.
pub fn react<E: Engine>(battle: &mut E, hook: usize, subject: Subject, fields: &mut Vec<Datum>) -> Outcome<()> {
    react_if(battle, hook, subject, fields, |_, _, _| true)
}

/// Tells those who hear and pass a test, which sees the instance and the fields as they now are.
pub fn react_if<E: Engine>(
    battle: &mut E,
    hook: usize,
    subject: Subject,
    fields: &mut Vec<Datum>,
    passes: impl Fn(&E, InstanceId, &[Datum]) -> bool,
) -> Outcome<()> {
    // A special that joins while this is told does not hear of it.
    let wiring = battle.wiring().clone();
    for &listener in &wiring.listeners[hook] {
        if hears(battle, listener, subject) && passes(battle, listener.instance, fields) {
            // What the hook sets off has workings of its own.
            let working = battle.journal().working.take().map(|working| (working, fields.clone()));
            run(battle, hook, listener.instance, fields, |_| Ok(None::<()>))?;
            if let Some((mut working, before)) = working {
                let names = E::api().hooks[hook].fields.iter().map(|(name, ..)| *name);
                working.note_changes(&wiring.attachments[listener.instance].special, names, &before, fields);
                battle.journal().working = Some(working);
            }
        }
    }
    Ok(())
}

/// Asks everyone who hears, and gives the answers that `read` makes something of.
pub fn ask<E: Engine, T>(
    battle: &mut E,
    hook: usize,
    subject: Subject,
    fields: &mut Vec<Datum>,
    read: impl Fn(&Datum) -> Result<Option<T>, Fault>,
) -> Outcome<Vec<T>> {
    ask_if(battle, hook, subject, fields, |_| true, read)
}

/// Puts a special's question about a piece to each that hears of it, with the answer so far.
pub(super) fn inquire<E: Engine>(battle: &mut E, piece: PieceId, topic: &Name, mut value: Datum) -> Outcome<Datum> {
    let (hook, wiring) = (CommonHook::Asked as usize, battle.wiring().clone());
    let read = |answer: &Datum| Ok((*answer != Datum::Nil).then(|| answer.clone()));
    for &listener in &wiring.listeners[hook] {
        if hears(battle, listener, Subject::Piece(piece)) {
            let fields = &mut vec![Datum::piece(piece), topic.into(), value.clone()];
            value = run(battle, hook, listener.instance, fields, read)?.unwrap_or(value);
        }
    }
    Ok(value)
}

/// As [`ask`], of only the instances that `is_asked` picks.
pub fn ask_if<E: Engine, T>(
    battle: &mut E,
    hook: usize,
    subject: Subject,
    fields: &mut Vec<Datum>,
    is_asked: impl Fn(InstanceId) -> bool,
    read: impl Fn(&Datum) -> Result<Option<T>, Fault>,
) -> Outcome<Vec<T>> {
    let mut answers = Vec::new();
    for place in 0..battle.wiring().listeners[hook].len() {
        let listener = battle.wiring().listeners[hook][place];
        if hears(battle, listener, subject) && is_asked(listener.instance) {
            answers.extend(run(battle, hook, listener.instance, fields, &read)?);
        }
    }
    Ok(answers)
}
