//! Turns a pack's PNG or SVG into pixels. A pack is untrusted, so sizes are bounded and no other file is read.

use std::io::Cursor;

use eframe::egui::ColorImage;
use image::{ImageFormat, ImageReader, Limits};
use resvg::{tiny_skia, usvg};

/// In pixels: the longest side that a picture is drawn with, the least that an SVG's is, and the longest that a PNG may have.
const SIDE: u32 = 1024;
const SMALLEST_SVG: u32 = 256;
const LONGEST_PNG: u32 = 4096;
const DEEPEST_SVG: u32 = 64;

pub fn decode(bytes: &[u8]) -> Result<ColorImage, String> {
    if bytes.starts_with(b"\x89PNG") { png(bytes).map_err(|cause| cause.to_string()) } else { svg(bytes) }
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
    use eframe::egui::Color32;

    use super::*;

    fn drawing(body: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="10000">{body}</svg>"#)
    }

    const RED: &str = r#"<rect width="100%" height="100%" fill="red"/>"#;

    #[test]
    fn a_huge_svg_is_drawn_small_in_its_own_shape() {
        let picture = decode(drawing(RED).as_bytes()).unwrap();
        assert_eq!((picture.size, picture[(100, 60)]), ([1024, 512], Color32::RED));
    }

    #[test]
    fn an_svg_cannot_bring_in_another_file() {
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join("other.svg");
        std::fs::write(&other, drawing(RED)).unwrap();
        let link = format!(r#"<image href="{}" width="20000" height="10000"/>"#, other.display());
        assert_eq!(decode(drawing(&link).as_bytes()).unwrap()[(100, 60)], Color32::TRANSPARENT);
    }

    #[test]
    fn a_png_is_read_and_a_damaged_one_is_refused() {
        let mut bytes = Vec::new();
        let pixels = image::RgbaImage::from_pixel(2, 3, image::Rgba([0, 0, 255, 255]));
        pixels.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).unwrap();
        assert_eq!(decode(&bytes).unwrap().pixels, [Color32::BLUE; 6]);
        assert!(decode(&bytes[..30]).is_err());
    }
}
