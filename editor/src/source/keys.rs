//! What the keyboard and the clipboard do to a buffer.

use eframe::egui::{Event, Key, Modifiers, Ui};

use super::buffer::{Buffer, Motion};

/// `page` is how many lines are in sight. Gives whether the event meant anything.
pub fn obey(ui: &Ui, event: &Event, buffer: &mut Buffer, page: isize, is_writable: bool) -> bool {
    match event {
        Event::Copy | Event::Cut if !buffer.selection().is_empty() => {
            ui.ctx().copy_text(buffer.slice(buffer.selection()).to_owned());
            if is_writable && *event == Event::Cut {
                buffer.insert("");
            }
        }
        Event::Key { key: Key::A, pressed: true, modifiers, .. } if modifiers.command => {
            buffer.select(0..buffer.text().len());
        }
        Event::Key { key, pressed: true, modifiers, .. } => match motion(*key, *modifiers, page) {
            Some(motion) => buffer.travel(motion, modifiers.shift),
            None => return is_writable && edit(*key, *modifiers, buffer),
        },
        Event::Text(text) | Event::Paste(text) if is_writable => buffer.insert(text),
        _ => return false,
    }
    true
}

/// Whether it would change the text, were that allowed.
pub fn is_typing(event: &Event) -> bool {
    matches!(
        event,
        Event::Text(_)
            | Event::Paste(_)
            | Event::Cut
            | Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. }
    )
}

fn motion(key: Key, modifiers: Modifiers, page: isize) -> Option<Motion> {
    let by_word = modifiers.ctrl || modifiers.alt;
    Some(match key {
        Key::ArrowLeft if modifiers.mac_cmd => Motion::LineStart,
        Key::ArrowRight if modifiers.mac_cmd => Motion::LineEnd,
        Key::ArrowLeft if by_word => Motion::WordLeft,
        Key::ArrowRight if by_word => Motion::WordRight,
        Key::ArrowLeft => Motion::Left,
        Key::ArrowRight => Motion::Right,
        Key::ArrowUp => Motion::Lines(-1),
        Key::ArrowDown => Motion::Lines(1),
        Key::PageUp => Motion::Lines(-page),
        Key::PageDown => Motion::Lines(page),
        Key::Home if modifiers.command => Motion::Top,
        Key::End if modifiers.command => Motion::Bottom,
        Key::Home => Motion::LineStart,
        Key::End => Motion::LineEnd,
        _ => return None,
    })
}

fn edit(key: Key, modifiers: Modifiers, buffer: &mut Buffer) -> bool {
    let by_word = modifiers.ctrl || modifiers.alt;
    match key {
        Key::Enter => buffer.break_line(),
        Key::Tab => buffer.indent(!modifiers.shift),
        Key::Backspace => buffer.delete(if by_word { Motion::WordLeft } else { Motion::Left }),
        Key::Delete => buffer.delete(if by_word { Motion::WordRight } else { Motion::Right }),
        _ => return false,
    }
    true
}
