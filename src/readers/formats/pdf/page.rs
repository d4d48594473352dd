//! Follows the operators of a page that place and show text.

use std::rc::Rc;

use lopdf::{Dictionary, Document, Object, ObjectId, content::Content};
use rustc_hash::FxHashMap;

use super::{
    STREAM_BYTES,
    font::Font,
    layout::{Layout, Matrix},
};
use crate::readers::{formats::Unreadable, limits};

/// How deep forms may lie within forms.
const FORM_DEPTH: usize = 8;
/// What drawing any form counts as, in bytes, so that empty ones cannot be drawn without end.
const FORM_COST: u64 = 256;

pub struct Painter<'a> {
    pdf: &'a Document,
    fonts: FxHashMap<*const Dictionary, Rc<Font<'a>>>,
    layout: Layout,
    /// How many more bytes of operators may be followed.
    allowance: u64,
}

/// The graphics state, as far as it moves text.
#[derive(Clone)]
struct State<'a> {
    page: Matrix,
    line: Matrix,
    pen: Matrix,
    font: Option<Rc<Font<'a>>>,
    size: f32,
    stretch: f32,
    leading: f32,
    letter_spacing: f32,
    word_spacing: f32,
}

impl<'a> Painter<'a> {
    pub fn new(pdf: &'a Document, allowance: u64) -> Painter<'a> {
        Painter { pdf, fonts: FxHashMap::default(), layout: Layout::default(), allowance }
    }

    pub fn paint_page(&mut self, page: ObjectId) -> Result<(), Unreadable> {
        let (own, inherited) = self.pdf.get_page_resources(page)?;
        let resources: Vec<_> = own
            .into_iter()
            .chain(inherited.into_iter().filter_map(|id| self.pdf.get_dictionary(id).ok()))
            .collect();
        let (page_space, line, pen) = (Matrix::IDENTITY, Matrix::IDENTITY, Matrix::IDENTITY);
        let state = State {
            page: page_space,
            line,
            pen,
            font: None,
            size: 1.0,
            stretch: 1.0,
            leading: 0.0,
            letter_spacing: 0.0,
            word_spacing: 0.0,
        };
        self.paint(
            &self.pdf.get_page_content_with_limit(page, STREAM_BYTES)?,
            &resources,
            state,
            0,
        )?;
        self.layout.end_page();
        Ok(())
    }

    pub fn finish(self) -> String {
        self.layout.prose.finish()
    }

    fn paint(
        &mut self,
        content: &[u8],
        resources: &[&'a Dictionary],
        mut state: State<'a>,
        depth: usize,
    ) -> Result<(), Unreadable> {
        self.allowance = self
            .allowance
            .checked_sub(content.len() as u64 + FORM_COST)
            .ok_or_else(limits::overexpanded)?;
        let mut saved = Vec::new();
        for operation in Content::decode_iter(content) {
            let operation = operation?;
            let operands = &operation.operands[..];
            let numbers: Vec<f32> =
                operands.iter().filter_map(|operand| operand.as_float().ok()).collect();
            match (operation.operator.as_str(), &numbers[..]) {
                ("q", _) if saved.len() < limits::NESTING => saved.push(state.clone()),
                ("Q", _) => state = saved.pop().unwrap_or(state),
                ("cm", &[a, b, c, d, e, f]) => {
                    state.page = Matrix([a, b, c, d, e, f]).then(state.page)
                }
                ("BT", _) => (state.line, state.pen) = (Matrix::IDENTITY, Matrix::IDENTITY),
                ("Tm", &[a, b, c, d, e, f]) => {
                    [state.line, state.pen] = [Matrix([a, b, c, d, e, f]); 2]
                }
                ("Td", &[x, y]) => state.next_line(x, y),
                ("TD", &[x, y]) => {
                    state.leading = -y;
                    state.next_line(x, y);
                }
                ("TL", &[leading]) => state.leading = leading,
                ("Tc", &[spacing]) => state.letter_spacing = spacing,
                ("Tw", &[spacing]) => state.word_spacing = spacing,
                ("Tz", &[percent]) => state.stretch = percent / 100.0,
                ("Tf", &[size]) => {
                    (state.font, state.size) = (self.font(resources, operands)?, size)
                }
                ("T*" | "'" | "\"", spacings) => {
                    if let &[word, letter] = spacings {
                        (state.word_spacing, state.letter_spacing) = (word, letter);
                    }
                    state.next_line(0.0, -state.leading);
                    operands.last().inspect(|shown| self.show(shown, &mut state));
                }
                ("Tj" | "TJ", _) => operands.iter().for_each(|shown| self.show(shown, &mut state)),
                ("Do", _) if depth < FORM_DEPTH => {
                    self.paint_form(resources, operands, state.clone(), depth)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn paint_form(
        &mut self,
        resources: &[&'a Dictionary],
        operands: &[Object],
        mut state: State<'a>,
        depth: usize,
    ) -> Result<(), Unreadable> {
        let Some(Object::Stream(form)) = self.resource(resources, b"XObject", operands) else {
            return Ok(());
        };
        if form.dict.get(b"Subtype").and_then(Object::as_name).ok() != Some(b"Form") {
            return Ok(());
        }
        let matrix = form.dict.get(b"Matrix").and_then(Object::as_array).into_iter().flatten();
        let matrix: Vec<f32> = matrix.filter_map(|number| number.as_float().ok()).collect();
        state.page = matrix.try_into().map_or(Matrix::IDENTITY, Matrix).then(state.page);
        let own = form.dict.get_deref(b"Resources", self.pdf).and_then(Object::as_dict);
        let resources: Vec<_> = own.into_iter().chain(resources.iter().copied()).collect();
        self.paint(&form.get_plain_content_with_limit(STREAM_BYTES)?, &resources, state, depth + 1)
    }

    /// The resource of this kind that the first operand names.
    fn resource(
        &self,
        resources: &[&'a Dictionary],
        kind: &[u8],
        operands: &[Object],
    ) -> Option<&'a Object> {
        let name = operands.first()?.as_name().ok()?;
        resources.iter().find_map(|all| {
            all.get_deref(kind, self.pdf).ok()?.as_dict().ok()?.get_deref(name, self.pdf).ok()
        })
    }

    fn font(
        &mut self,
        resources: &[&'a Dictionary],
        operands: &[Object],
    ) -> lopdf::Result<Option<Rc<Font<'a>>>> {
        let Some(Object::Dictionary(font)) = self.resource(resources, b"Font", operands) else {
            return Ok(None);
        };
        let key = std::ptr::from_ref(font);
        if !self.fonts.contains_key(&key) {
            self.fonts.insert(key, Rc::new(Font::new(font, self.pdf)?));
        }
        Ok(self.fonts.get(&key).cloned())
    }

    /// Shows a string, or an array of strings and the moves between them.
    fn show(&mut self, shown: &Object, state: &mut State<'a>) {
        match (shown, state.font.clone()) {
            (Object::Array(parts), _) => parts.iter().for_each(|part| self.show(part, state)),
            (Object::String(codes, _), Some(font)) => {
                let start = state.place();
                for code in codes.chunks(if font.is_composite { 2 } else { 1 }) {
                    let spacing =
                        state.letter_spacing + if code == b" " { state.word_spacing } else { 0.0 };
                    state.advance(font.width(code) * state.size + spacing);
                }
                self.layout.add(&font.text(codes), start, state.place());
            }
            (other, _) => {
                state.advance(-other.as_float().unwrap_or_default() / 1000.0 * state.size)
            }
        }
    }
}

impl State<'_> {
    fn next_line(&mut self, x: f32, y: f32) {
        self.line = Matrix::shift(x, y).then(self.line);
        self.pen = self.line;
    }

    fn advance(&mut self, distance: f32) {
        self.pen = Matrix::shift(distance * self.stretch, 0.0).then(self.pen);
    }

    /// Where the pen is on the page, scaled to the font's size.
    fn place(&self) -> Matrix {
        Matrix([self.size, 0.0, 0.0, self.size, 0.0, 0.0]).then(self.pen).then(self.page)
    }
}
