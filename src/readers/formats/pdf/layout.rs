//! Words, lines and paragraphs, from where on the page each string is drawn.

use crate::readers::formats::prose::{Gap, Prose};

/// Gaps as shares of the font's size: along a line to part words, and across to part lines.
const WORD_GAP: f32 = 0.15;
const LINE_GAP: f32 = 0.6;
/// How many times the usual distance between lines parts paragraphs.
const PARAGRAPH_GAP: f32 = 1.3;
/// The distance between lines, until a page shows its own.
const USUAL_LEADING: f32 = 1.6;

/// An affine map, as PDF lists one.
#[derive(Clone, Copy)]
pub struct Matrix(pub [f32; 6]);

impl Matrix {
    pub const IDENTITY: Matrix = Matrix::shift(0.0, 0.0);

    pub const fn shift(x: f32, y: f32) -> Matrix {
        Matrix([1.0, 0.0, 0.0, 1.0, x, y])
    }

    /// This map, and then the other.
    pub fn then(self, Matrix([a, b, c, d, e, f]): Matrix) -> Matrix {
        let [g, h, i, j, x, y] = self.0;
        Matrix([
            g * a + h * c,
            g * b + h * d,
            i * a + j * c,
            i * b + j * d,
            x * a + y * c + e,
            x * b + y * d + f,
        ])
    }
}

#[derive(Default)]
pub struct Layout {
    pub prose: Prose,
    /// Where the last string ended.
    pen: Option<Matrix>,
    /// The last distance between lines, as a share of the font's size.
    leading: Option<f32>,
}

impl Layout {
    /// Adds a string that runs from one place to another, each scaled to the font's size.
    pub fn add(&mut self, text: &str, start: Matrix, end: Matrix) {
        if let Some(Matrix([.., pen_x, pen_y])) = self.pen.replace(end) {
            let Matrix([a, b, c, d, x, y]) = start;
            let (run, size) = ((a * a + b * b).sqrt(), (c * c + d * d).sqrt());
            let along = ((x - pen_x) * a + (y - pen_y) * b) / run / size;
            let across = ((x - pen_x) * b - (y - pen_y) * a).abs() / run / size;
            self.prose.gap(if across > LINE_GAP {
                let usual = self.leading.replace(across).unwrap_or(USUAL_LEADING);
                if across > usual * PARAGRAPH_GAP { Gap::Paragraph } else { Gap::Wrap }
            } else if (-1.0..WORD_GAP).contains(&along) {
                Gap::None
            } else {
                Gap::Space
            });
        }
        self.prose.push(text);
    }

    /// A page ends a paragraph only if it ends a sentence.
    pub fn end_page(&mut self) {
        self.pen = None;
        self.prose.gap(if self.prose.as_str().ends_with(['.', '!', '?']) {
            Gap::Paragraph
        } else {
            Gap::Wrap
        });
    }
}
