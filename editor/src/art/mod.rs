//! The packs' pictures as textures. Each is decoded off the window's thread, and again when its file changes.

mod decode;

use std::cell::RefCell;
use std::collections::BTreeMap;

use authoring::Snapshot;
use eframe::egui::{Color32, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, emath, pos2};

use crate::background::BackgroundTask;

/// The field by which an entry of any kind names its picture.
pub const FIELD: &str = "art";
/// In place of a side's colour, for what belongs to none.
pub const UNOWNED: Color32 = Color32::from_rgb(0xB9, 0xBD, 0xC4);
const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
struct Frame {
    stamp: Option<u64>,
    decoding: BackgroundTask<Result<decode::Pixels, String>>,
    picture: Option<Result<Picture, String>>,
}

#[derive(Default)]
pub struct Gallery(RefCell<BTreeMap<String, Frame>>);

impl Gallery {
    /// The picture in the file `pack:path`, or why it cannot be drawn. `None` until that is known.
    pub fn get(&self, context: &Context, snapshot: &Snapshot, file: &str) -> Option<Result<Picture, String>> {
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
                let load = |pixels| context.load_texture(file, pixels, options);
                frame.picture =
                    Some(decoded.map(|pixels| Picture { texture: load(pixels.base), livery: pixels.livery.map(load) }));
            }
        }
    }
}

#[derive(Clone)]
pub struct Picture {
    /// Black where it has a side's colour.
    pub texture: TextureHandle,
    /// The parts that have a side's colour, to be drawn over the texture in that colour.
    pub livery: Option<TextureHandle>,
}

/// Where a picture is drawn, and how.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Pos2,
    /// Of the square that it is fitted in.
    pub side: f32,
    /// Clockwise.
    pub angle: f32,
    pub is_mirrored: bool,
    pub tint: Color32,
}

impl Pose {
    pub fn upright(centre: Pos2, side: f32) -> Self {
        Self { centre, side, angle: 0.0, is_mirrored: false, tint: Color32::WHITE }
    }

    /// As a piece's entry asks. `colour` is its side's.
    pub fn styled(self, style: battle::view::ArtStyle, colour: Color32) -> Self {
        let turn = (style.turn as f32).to_radians();
        Self {
            side: self.side * style.scale.clamp(25, 300) as f32 / 100.0,
            angle: self.angle + if self.is_mirrored { -turn } else { turn },
            tint: self.tint * Color32::WHITE.lerp_to_gamma(colour, style.team_colour.clamp(0, 100) as f32 / 100.0),
            ..self
        }
    }
}

impl Picture {
    /// How many squares it is a row of. A terrain's cells each take one.
    pub fn variants(&self) -> usize {
        let [width, height] = self.texture.size();
        let count = (width + height / 2) / height.max(1);
        if width.abs_diff(count * height) <= count { count.max(1) } else { 1 }
    }

    /// `colour` is its side's.
    pub fn paint(&self, painter: &Painter, pose: Pose, colour: Color32) {
        let size = self.texture.size_vec2() * pose.side / self.texture.size_vec2().max_elem();
        let left = f32::from(pose.is_mirrored);
        let whole = Rect::from_min_max(pos2(left, 0.0), pos2(1.0 - left, 1.0));
        let livery = self.livery.as_ref().map(|livery| (livery, colour * pose.tint));
        for (texture, tint) in [(&self.texture, pose.tint)].into_iter().chain(livery) {
            let mut mesh = Mesh::with_texture(texture.id());
            mesh.add_rect_with_uv(Rect::from_center_size(pose.centre, size), whole, tint);
            mesh.rotate(emath::Rot2::from_angle(pose.angle), pose.centre);
            painter.add(mesh);
        }
    }
}
