//! The packs' pictures as textures. Each is decoded off the window's thread, and again when its file changes.

mod decode;

use std::cell::RefCell;
use std::collections::BTreeMap;

use authoring::Snapshot;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, emath, pos2,
};

use crate::background::BackgroundTask;

/// The field by which an entry of any kind names its picture.
pub const FIELD: &str = "art";
const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
struct Frame {
    stamp: Option<u64>,
    decoding: BackgroundTask<Result<ColorImage, String>>,
    picture: Option<Result<TextureHandle, String>>,
}

#[derive(Default)]
pub struct Gallery(RefCell<BTreeMap<String, Frame>>);

impl Gallery {
    /// The picture in the file `pack:path`, or why it cannot be drawn. `None` until that is known.
    pub fn get(&self, context: &Context, snapshot: &Snapshot, file: &str) -> Option<Result<TextureHandle, String>> {
        let (source, mut frames) = (snapshot.picture(file)?, self.0.borrow_mut());
        if frames.get(file).is_none_or(|frame| frame.stamp != Some(source.stamp()))
            && frames.values().filter(|frame| frame.decoding.is_under_way()).count() < MOST_AT_ONCE
        {
            let (frame, source) = (frames.entry(file.to_owned()).or_default(), source.clone());
            frame.stamp = Some(source.stamp());
            frame.decoding = BackgroundTask::start(context, move || {
                decode::decode(&source.read().map_err(|problem| problem.message)?)
            });
        }
        frames.get(file)?.picture.clone()
    }

    /// Takes in the pictures that have been decoded.
    pub fn receive(&mut self, context: &Context) {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(eframe::egui::TextureFilter::Linear));
        for (file, frame) in self.0.get_mut() {
            if let Some(decoded) = frame.decoding.take() {
                frame.picture = Some(decoded.map(|pixels| context.load_texture(file, pixels, options)));
            }
        }
    }
}

/// Fits a picture in a square, turned clockwise by `angle`.
pub fn paint(painter: &Painter, picture: &TextureHandle, centre: Pos2, side: f32, angle: f32, tint: Color32) {
    let size = picture.size_vec2() * side / picture.size_vec2().max_elem();
    let mut mesh = Mesh::with_texture(picture.id());
    mesh.add_rect_with_uv(Rect::from_center_size(centre, size), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
    mesh.rotate(emath::Rot2::from_angle(angle), centre);
    painter.add(mesh);
}
