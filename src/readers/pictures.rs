//! Scans and photographs, made small enough for a site.

use std::io::{self, Cursor};

use image::{
    DynamicImage, ImageDecoder, ImageReader, ImageResult, RgbImage, codecs::jpeg::JpegEncoder,
};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Input, Outcome, Problem, Reading, limits};

/// The longer side of an image in the reader, in pixels.
const LARGE: u32 = 1600;
/// The longer side of a thumbnail.
const SMALL: u32 = 240;
const JPEG_QUALITY: u8 = 80;

/// Adds a file to a site under a name such as `images/scan.jpg`, and gives the path that it got.
pub type AddFile<'a> = &'a (dyn Fn(&str, &[u8]) -> io::Result<String> + Sync);

impl Reading {
    /// Whether there are local images that are yet to be bundled.
    pub fn has_pictures(&self) -> bool {
        !self.pictures.is_empty()
    }

    /// Adds each local image to a site, large and as a thumbnail, and gives its documents the path
    /// of the large one. That is the thumbnail's path with a hyphen and one more hash. What a camera
    /// recorded beside the pixels is left behind. An image that cannot be read is noted.
    pub fn bundle_pictures(&mut self, add_file: AddFile) -> io::Result<()> {
        let pictures = std::mem::take(&mut self.pictures);
        let distinct: FxHashMap<&str, &Input> =
            pictures.iter().map(|(_, file)| (file.name(), file)).collect();
        let bundle = |file: &Input| -> io::Result<Result<String, String>> {
            let [large, small] = match resized(file) {
                Ok(both) => both,
                Err(error) => return Ok(Err(error.to_string())),
            };
            add_file(&add_file("images/scan.jpg", &small)?, &large).map(Ok)
        };
        let paths: FxHashMap<_, _> = distinct
            .into_par_iter()
            .map(|(name, file)| Ok((name, bundle(file)?)))
            .collect::<io::Result<_>>()?;
        for (document, file) in &pictures {
            match &paths[file.name()] {
                Ok(path) => self.documents[*document].record.image = Some(path.clone()),
                Err(cause) => self.report.problems.push(Problem {
                    file: file.name().to_owned(),
                    row: None,
                    outcome: Outcome::Noted,
                    cause: format!("the image is left out: {cause}"),
                }),
            }
        }
        Ok(())
    }
}

fn resized(file: &Input) -> ImageResult<[Vec<u8>; 2]> {
    let mut reader =
        ImageReader::new(Cursor::new(file.content(limits::FILE_BYTES)?)).with_guessed_format()?;
    let mut allowance = image::Limits::default();
    allowance.max_alloc = Some(limits::PIXEL_BYTES);
    reader.limits(allowance.clone());
    let mut decoder = reader.into_decoder()?;
    allowance.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let large = within(on_white(image), LARGE);
    Ok([jpeg(&large)?, jpeg(&within(large, SMALL))?])
}

/// JPEG has no transparency, and would show it as black.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0.map(u32::from);
        [red, green, blue].map(|ink| (255 - (255 - ink) * alpha / 255) as u8).into()
    })
}

fn within(image: RgbImage, side: u32) -> RgbImage {
    let longer = image.width().max(image.height());
    let scaled =
        |length: u32| (u64::from(length) * u64::from(side) / u64::from(longer)).max(1) as u32;
    if longer <= side {
        image
    } else {
        image::imageops::thumbnail(&image, scaled(image.width()), scaled(image.height()))
    }
}

fn jpeg(image: &RgbImage) -> ImageResult<Vec<u8>> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(image)?;
    Ok(bytes)
}
