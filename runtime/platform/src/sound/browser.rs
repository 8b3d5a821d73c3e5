//! A browser is silent.

use std::sync::Arc;

pub fn play(_: &Arc<[u8]>, _: f32) {}

pub fn repeat(_: Option<&Arc<[u8]>>, _: f32) {}
