//! Turns a pack's PNG or SVG into pixels. A pack is untrusted, so sizes are bounded and no other file is read.

use std::io::Cursor;

use eframe::egui::{Color32, ColorImage};
use image::{ImageFormat, ImageReader, Limits};
use resvg::{tiny_skia, usvg};

/// In pixels: the longest side that a picture is drawn with, the least that an SVG's is, and the longest that a PNG may have.
const SIDE: u32 = 1024;
const SMALLEST_SVG: u32 = 256;
const LONGEST_PNG: u32 = 4096;
const DEEPEST_SVG: u32 = 64;
/// How an SVG spells the colour that stands for a side's.
const MAGENTA: [&str; 2] = ["#ff00ff", "#FF00FF"];

pub struct Pixels {
    /// With black in place of a side's colour.
    pub base: ColorImage,
    /// What a white side adds to that, if any of it is in a side's colour. It hides nothing, so its alpha is 0.
    pub livery: Option<ColorImage>,
}

pub fn decode(bytes: &[u8]) -> Result<Pixels, String> {
    if bytes.starts_with(b"\x89PNG") {
        return png(bytes).map(|base| Pixels { base, livery: None }).map_err(|cause| cause.to_string());
    }
    let Some(text) = str::from_utf8(bytes).ok().filter(|text| MAGENTA.iter().any(|key| text.contains(key))) else {
        return Ok(Pixels { base: svg(bytes)?, livery: None });
    };
    let painted = |colour| svg(MAGENTA.iter().fold(text.to_owned(), |text, key| text.replace(key, colour)).as_bytes());
    let (base, mut livery) = (painted("#000000")?, painted("#ffffff")?);
    for (light, dark) in livery.pixels.iter_mut().zip(&base.pixels) {
        *light = Color32::from_additive_luminance(light.g().saturating_sub(dark.g()));
    }
    Ok(Pixels { base, livery: Some(livery) })
}

fn png(bytes: &[u8]) -> image::ImageResult<ColorImage> {
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png), Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_PNG), Some(LONGEST_PNG));
    reader.limits(limits);
    let whole = reader.decode()?;
    let is_large = whole.width().max(whole.height()) > SIDE;
    let pixels = if is_large { whole.thumbnail(SIDE, SIDE) } else { whole }.into_rgba8();
    Ok(ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], &pixels))
}

fn svg(bytes: &[u8]) -> Result<ColorImage, String> {
    let options = usvg::Options { max_depth: DEEPEST_SVG, ..usvg::Options::default() };
    // As a nested picture, it may link to no file.
    let tree = usvg::Tree::from_data_nested(bytes, &options, &Default::default()).map_err(|cause| cause.to_string())?;
    let (width, height) = (tree.size().width(), tree.size().height());
    // A map says that it is large, and an icon that it is small.
    let scale = (2.0 * width.max(height)).clamp(SMALLEST_SVG as f32, SIDE as f32) / width.max(height);
    let [width, height] = [width, height].map(|side| ((side * scale).round() as u32).clamp(1, SIDE));
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or("it has no size")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(ColorImage::from_rgba_premultiplied([width as usize, height as usize], pixels.data()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawing(body: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="10000">{body}</svg>"#)
    }

    const RED: &str = r#"<rect width="100%" height="100%" fill="red"/>"#;

    #[test]
    fn a_huge_svg_is_drawn_small_in_its_own_shape() {
        let picture = decode(drawing(RED).as_bytes()).unwrap().base;
        assert_eq!((picture.size, picture[(100, 60)]), ([1024, 512], Color32::RED));
    }

    #[test]
    fn magenta_takes_a_sides_colour_with_its_shading_and_nothing_else_does() {
        let body = r##"<path d="M0 0h2v1H0z" fill="#FF00FF"/><path d="M1 0h1v1H1z" opacity="0.2"/>
            <path d="M2 0h1v1H2z" fill="#fe00ff"/>"##;
        let text = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1">{body}</svg>"#);
        let Pixels { base, livery } = decode(text.as_bytes()).unwrap();
        let (livery, places) = (livery.unwrap(), [32, 96, 160, 224].map(|x| (x, 32)));
        assert_eq!(places.map(|place| livery[place]), [255, 204, 0, 0].map(Color32::from_additive_luminance));
        let (black, other) = (Color32::BLACK, Color32::from_rgb(254, 0, 255));
        assert_eq!(places.map(|place| base[place]), [black, black, other, Color32::TRANSPARENT]);
        assert!(decode(drawing(RED).as_bytes()).unwrap().livery.is_none());
    }

    #[test]
    fn an_svg_cannot_bring_in_another_file() {
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join("other.svg");
        std::fs::write(&other, drawing(RED)).unwrap();
        let link = format!(r#"<image href="{}" width="20000" height="10000"/>"#, other.display());
        assert_eq!(decode(drawing(&link).as_bytes()).unwrap().base[(100, 60)], Color32::TRANSPARENT);
    }

    #[test]
    fn a_png_is_read_and_a_damaged_one_is_refused() {
        let mut bytes = Vec::new();
        let pixels = image::RgbaImage::from_pixel(2, 3, image::Rgba([0, 0, 255, 255]));
        pixels.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).unwrap();
        assert_eq!(decode(&bytes).unwrap().base.pixels, [Color32::BLUE; 6]);
        assert!(decode(&bytes[..30]).is_err());
    }
}
