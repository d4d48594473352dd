//! What the codes of a font stand for, and how wide they are.

use lopdf::{Dictionary, Document, Encoding, Object};

use super::STREAM_BYTES;

/// The width of a glyph whose font does not say, in thousandths of the font's size.
const USUAL_WIDTH: f32 = 500.0;

pub struct Font<'a> {
    encoding: Encoding<'a>,
    /// Whether codes have two bytes.
    pub is_composite: bool,
    /// The first and last code of each run, and their width, in the order of the codes.
    widths: Vec<(u32, u32, f32)>,
    default_width: f32,
}

impl<'a> Font<'a> {
    pub fn new(font: &'a Dictionary, pdf: &'a Document) -> lopdf::Result<Font<'a>> {
        let resolved =
            |object: &'a Object| pdf.dereference(object).map_or(object, |(_, object)| object);
        let list = |owner: &'a Dictionary, key: &[u8]| -> Vec<&'a Object> {
            owner
                .get_deref(key, pdf)
                .and_then(Object::as_array)
                .into_iter()
                .flatten()
                .map(resolved)
                .collect()
        };
        let number = |owner: &Dictionary, key: &[u8]| {
            owner.get_deref(key, pdf).and_then(Object::as_float).ok()
        };
        let run = |first: f32, widths: Vec<&Object>, scale: f32| -> Vec<_> {
            let width = |width: &Object| width.as_float().unwrap_or_default() * scale;
            (first as u32..u32::MAX)
                .zip(widths)
                .map(|(code, each)| (code, code, width(each)))
                .collect()
        };
        let descendant =
            list(font, b"DescendantFonts").first().and_then(|font| font.as_dict().ok());
        // A Type 3 font has units of its own.
        let scale = list(font, b"FontMatrix")
            .first()
            .and_then(|unit| unit.as_float().ok())
            .map_or(1.0, |unit| unit * 1000.0);
        let mut widths =
            run(number(font, b"FirstChar").unwrap_or_default(), list(font, b"Widths"), scale);
        let mut runs = descendant.map(|font| list(font, b"W")).unwrap_or_default().into_iter();
        while let (Some(Ok(first)), Some(second)) = (runs.next().map(Object::as_float), runs.next())
        {
            match second {
                Object::Array(each) => {
                    widths.extend(run(first, each.iter().map(resolved).collect(), 1.0))
                }
                last => widths.push((
                    first as u32,
                    last.as_float()? as u32,
                    runs.next().map_or(Ok(0.0), Object::as_float)?,
                )),
            }
        }
        widths.sort_by_key(|run| run.0);
        Ok(Font {
            encoding: font.get_font_encoding_with_limit(pdf, STREAM_BYTES)?,
            is_composite: descendant.is_some(),
            widths,
            default_width: descendant
                .map_or(USUAL_WIDTH, |font| number(font, b"DW").unwrap_or(1000.0)),
        })
    }

    pub fn text(&self, codes: &[u8]) -> String {
        let mut text = self.encoding.bytes_to_string(codes).unwrap_or_default();
        text.retain(|letter| !letter.is_control() || letter.is_whitespace());
        text
    }

    /// The width of one code, as a share of the font's size.
    pub fn width(&self, code: &[u8]) -> f32 {
        let code = code.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
        let run = self.widths[..self.widths.partition_point(|run| run.0 <= code)].last();
        run.filter(|run| code <= run.1).map_or(self.default_width, |run| run.2) / 1000.0
    }
}
