//! Cells as one textured quad each, which is four vertices with smooth edges at any zoom.

use eframe::egui::{
    Color32, ColorImage, Context, Id, Mesh, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};

use super::tiling::Tiling;

/// In pixels.
const SIDE: usize = 160;
/// In cells: how wide a stencil is, which leaves a clear border round any cell.
const SPAN: f32 = 1.25;
/// In cells.
const SEAM: f32 = 0.012;
const RIM: f32 = 0.016;
const STRIPE: f32 = 0.25;
/// How far inside the cell a frame's line begins, and where it ends.
const FRAME: [f32; 2] = [0.055, 0.085];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stencil {
    /// The whole cell.
    Whole,
    /// All but a seam, through which the ground shows as a grid.
    Tile,
    /// Only its edge.
    Rim,
    Stripes,
    /// A thin line with a faint inside, well within the cell. No terrain looks so.
    Frame,
}

/// A grey, of which `cover` shows.
pub fn shade(light: f32, cover: f32) -> Color32 {
    Color32::from_gray((255.0 * light) as u8).gamma_multiply(cover)
}

/// How far inside a cell a place is, which is given from the cell's centre.
pub fn within(tiling: Tiling) -> impl Fn(Vec2) -> f32 {
    let normals: Vec<Vec2> = tiling.ways().into_iter().take(tiling.sides()).collect();
    move |place| 0.5 - normals.iter().map(|normal| normal.dot(place)).fold(0.0, f32::max)
}

/// Textures that are drawn only the first time that they are asked for.
pub fn kept<const N: usize>(context: &Context, id: Id, draw: impl FnOnce() -> [ColorImage; N]) -> [TextureHandle; N] {
    context.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let textures = draw().map(|pixels| context.load_texture("stencil", pixels, options));
        context.data_mut(|data| data.insert_temp(id, textures.clone()));
        textures
    })
}

impl Stencil {
    /// How much of a pixel is covered. `depth` is how far inside the cell it is, and `soft` a pixel's width.
    fn cover(self, place: Vec2, depth: f32, soft: f32) -> f32 {
        let past = |depth: f32| (depth / soft + 0.5).clamp(0.0, 1.0);
        match self {
            Self::Whole => past(depth),
            Self::Tile => past(depth - SEAM),
            Self::Rim => past(depth) * past(RIM - depth),
            Self::Stripes => {
                past(depth) * past(0.14 * STRIPE - ((place.x + place.y).rem_euclid(STRIPE) - STRIPE / 2.0).abs())
            }
            Self::Frame => past(depth - FRAME[0]) - 0.78 * past(depth - FRAME[1]),
        }
    }

    fn draw(self, tiling: Tiling) -> ColorImage {
        let (within, soft) = (within(tiling), SPAN / SIDE as f32);
        let pixel = |index: usize| {
            let place = vec2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5) * soft - Vec2::splat(SPAN / 2.0);
            Color32::WHITE.gamma_multiply(self.cover(place, within(place), soft))
        };
        ColorImage::new([SIDE; 2], (0..SIDE * SIDE).map(pixel).collect())
    }

    /// One for each centre. `scale` is the points to a cell.
    pub fn mesh(
        self,
        context: &Context,
        tiling: Tiling,
        scale: f32,
        cells: impl Iterator<Item = (Pos2, Color32)>,
    ) -> Mesh {
        let (mut mesh, whole) = (Mesh::default(), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        let size = Vec2::splat(SPAN * scale);
        cells.for_each(|(centre, colour)| mesh.add_rect_with_uv(Rect::from_center_size(centre, size), whole, colour));
        if !mesh.is_empty() {
            let [texture] = kept(context, Id::unique((self, tiling.grid as u8)), || [self.draw(tiling)]);
            mesh.texture_id = texture.id();
        }
        mesh
    }
}
