//! Draws a frame's triangles into a picture, so that screenshots need neither a display nor a graphics card.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use eframe::egui::epaint::{ImageData, Primitive, Vertex};
use eframe::egui::{ColorImage, Context, FullOutput, Pos2, Rect, TextureId, TexturesDelta, pos2, vec2};
use egui_kittest::TestRenderer;
use image::RgbImage;

#[derive(Clone, Default)]
pub struct Camera(Arc<Mutex<HashMap<TextureId, ColorImage>>>);

impl TestRenderer for Camera {
    #[expect(clippy::iter_over_hash_type, reason = "textures do not depend on one another")]
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.lock().unwrap();
        for (id, changes) in &delta.set {
            for change in changes {
                let ImageData::Color(patch) = &change.image;
                let Some([left, top]) = change.pos else {
                    textures.insert(*id, ColorImage::clone(patch));
                    continue;
                };
                let whole = textures.get_mut(id).unwrap();
                for (down, row) in patch.pixels.chunks(patch.width().max(1)).enumerate() {
                    let start = (top + down) * whole.width() + left;
                    whole.pixels[start..start + row.len()].copy_from_slice(row);
                }
            }
        }
        delta.clear();
    }
}

/// Between the four nearest texels, from 0 to 1.
fn sample(texture: &ColorImage, uv: Pos2) -> [f32; 4] {
    let [width, height] = texture.size;
    let (x, y) = ((uv.x * width as f32 - 0.5).max(0.0), (uv.y * height as f32 - 0.5).max(0.0));
    let mut sum = [0.0; 4];
    for (column, across) in [(x as usize, 1.0 - x.fract()), (x as usize + 1, x.fract())] {
        for (row, down) in [(y as usize, 1.0 - y.fract()), (y as usize + 1, y.fract())] {
            let texel = texture[(column.min(width - 1), row.min(height - 1))].to_array();
            (0..4).for_each(|channel| sum[channel] += f32::from(texel[channel]) / 255.0 * across * down);
        }
    }
    sum
}

/// The mean of a square that is so many texels wide, as a graphics card's smaller copies of a texture give.
fn blur(texture: &ColorImage, uv: Pos2, texels: f32) -> [f32; 4] {
    let (count, mut sum) = ((texels / 2.0).ceil().clamp(1.0, 8.0) as u8, [0.0; 4]);
    let aside = |step: u8| ((f32::from(step) + 0.5) / f32::from(count) - 0.5) * texels;
    for (across, down) in (0..count).flat_map(|across| (0..count).map(move |down| (across, down))) {
        let shift = vec2(aside(across) / texture.width() as f32, aside(down) / texture.height() as f32);
        let texel = sample(texture, uv + shift);
        (0..4).for_each(|channel| sum[channel] += texel[channel] / f32::from(count * count));
    }
    sum
}

fn fill(picture: &mut RgbImage, clip: Rect, texture: &ColorImage, corners: [Vertex; 3]) {
    let area = |a: Pos2, b: Pos2, [x, y]: [f64; 2]| {
        let [ax, ay, bx, by] = [a.x, a.y, b.x, b.y].map(f64::from);
        (ax - x) * (by - y) - (ay - y) * (bx - x)
    };
    let [a, b, c] = corners.map(|corner| corner.pos);
    let (whole, bounds) = (area(a, b, [c.x.into(), c.y.into()]), Rect::from_points(&[a, b, c]).intersect(clip));
    let plain = corners.iter().all(|corner| corner.uv == corners[0].uv).then(|| sample(texture, corners[0].uv));
    let texels = ((corners[1].uv - corners[0].uv) * vec2(texture.width() as f32, texture.height() as f32)).length()
        / a.distance(b);
    for y in bounds.top() as u32..(bounds.bottom().ceil() as u32).min(picture.height()) {
        for x in bounds.left() as u32..(bounds.right().ceil() as u32).min(picture.width()) {
            // Just off the centre, so that a pixel on an edge belongs to only one of its triangles.
            let point = [f64::from(x) + 0.500_13, f64::from(y) + 0.500_31];
            let (u, v, w) = (area(b, c, point) / whole, area(c, a, point) / whole, area(a, b, point) / whole);
            if !(u >= 0.0 && v >= 0.0 && w >= 0.0 && whole != 0.0) {
                continue;
            }
            let mix = |of: &dyn Fn(&Vertex) -> f32| {
                of(&corners[0]) * u as f32 + of(&corners[1]) * v as f32 + of(&corners[2]) * w as f32
            };
            let texel = plain
                .unwrap_or_else(|| blur(texture, pos2(mix(&|vertex| vertex.uv.x), mix(&|vertex| vertex.uv.y)), texels));
            let ink = |channel: usize| mix(&|vertex| vertex.color[channel].into()) * texel[channel];
            let through = 1.0 - ink(3) / 255.0;
            for (channel, level) in picture.get_pixel_mut(x, y).0.iter_mut().enumerate() {
                *level = (ink(channel) + f32::from(*level) * through).round() as u8;
            }
        }
    }
}

impl Camera {
    pub fn shoot(&self, context: &Context, frame: &FullOutput) -> RgbImage {
        let (size, textures) = (context.content_rect().size(), self.0.lock().unwrap());
        let mut picture = RgbImage::new(size.x as u32, size.y as u32);
        for clipped in context.tessellate(frame.shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for triangle in mesh.triangles() {
                let corners = triangle.map(|place| mesh.vertices[place as usize]);
                fill(&mut picture, clipped.clip_rect, &textures[&mesh.texture_id], corners);
            }
        }
        picture
    }
}
