//! What a board is asked to show.

use battle::Event;
use battle::view::{Piece, View};

/// What a drag with the primary button does. The other buttons always pan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    Pans,
    /// It is reported as a stroke.
    Draws,
}

#[derive(Clone, Copy)]
pub struct BoardScene<'a> {
    /// What a screen reader calls the map.
    pub name: &'a str,
    pub view: &'a View,
    /// Which battle or map this is. When it changes, the camera frames afresh.
    pub story: u64,
    /// When it changes, `events` are animated, from the last step's view to this one.
    pub step: u64,
    /// What led to `view`.
    pub events: &'a [Event],
    /// The pieces before those events. Without them, a story's first step is not animated.
    pub before: Option<&'a [Piece]>,
    /// Whether the map stays where it is as panels come and go beside it.
    pub holds_still: bool,
    /// 1 is normal, 2 twice as fast, and infinity shows only the result.
    pub pace: f32,
    /// The most seconds that the animation may take.
    pub within: Option<f32>,
    /// Whether the lines and figures of a step stay once its animation is over.
    pub keeps_traces: bool,
    pub drag: Drag,
    /// Whether the arrow keys move a cursor, Enter clicks at it, and plus and minus zoom.
    pub has_cursor: bool,
}

impl<'a> BoardScene<'a> {
    pub fn new(name: &'a str, view: &'a View) -> Self {
        Self {
            name,
            view,
            story: 0,
            step: 0,
            events: &[],
            before: None,
            holds_still: false,
            pace: 1.0,
            within: None,
            keeps_traces: true,
            drag: Drag::Pans,
            has_cursor: false,
        }
    }
}
