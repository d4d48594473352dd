//! The elements of XML and HTML.

use super::Unreadable;
use crate::readers::limits;

/// An element. Names of elements and attributes are in lower case and have no prefix.
#[derive(Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
}

/// What an element holds.
pub enum Node {
    Element(Element),
    Text(String),
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|attribute| attribute.0 == name)
            .map(|attribute| attribute.1.as_str())
    }

    /// The elements directly within it.
    pub fn elements(&self) -> impl DoubleEndedIterator<Item = &Element> {
        self.children
            .iter()
            .filter_map(|node| if let Node::Element(element) = node { Some(element) } else { None })
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.elements().find(|element| element.name == name)
    }

    /// Itself and all elements within it, in the order of the file.
    pub fn descendants(&self) -> impl Iterator<Item = &Element> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            pending.pop().inspect(|element| pending.extend(element.elements().rev()))
        })
    }

    /// The elements of this name at any depth.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.descendants().filter(move |element| element.name == name)
    }

    /// The first element that is reached through elements of these names, each at any depth.
    pub fn find(&self, path: &[&str]) -> Option<&Element> {
        let Some((name, rest)) = path.split_first() else { return Some(self) };
        self.descendants()
            .filter(|element| element.name == *name)
            .find_map(|element| element.find(rest))
    }

    /// All the text within it, as it stands.
    pub fn raw_text(&self) -> String {
        let text = |node: &Node| match node {
            Node::Text(text) => text.clone(),
            Node::Element(element) => element.raw_text(),
        };
        self.children.iter().map(text).collect()
    }

    /// All the text within it on one line, if there is any.
    pub fn line(&self) -> Option<String> {
        Some(self.raw_text().split_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|line| !line.is_empty())
    }
}

/// Builds a tree from tags and text, within the limits.
pub struct Builder {
    open: Vec<Element>,
    count: usize,
}

impl Builder {
    pub fn new() -> Builder {
        Builder { open: vec![Element::default()], count: 0 }
    }

    /// The names of the open elements, from the innermost out.
    pub fn open_names(&self) -> impl Iterator<Item = &str> {
        self.open[1..].iter().rev().map(|element| element.name.as_str())
    }

    pub fn open(&mut self, element: Element) -> Result<(), Unreadable> {
        self.count += 1;
        if self.open.len() > limits::NESTING {
            return Err(limits::too_deep().into());
        } else if self.count > limits::ELEMENTS {
            return Err(
                format!("it has more elements than the limit of {}", limits::ELEMENTS).into()
            );
        }
        self.open.push(element);
        Ok(())
    }

    /// Closes so many of the innermost elements.
    pub fn close(&mut self, count: usize) {
        for _ in 0..count.min(self.open.len() - 1) {
            let closed = self.open.pop().map(Node::Element);
            self.innermost().extend(closed);
        }
    }

    pub fn text(&mut self, text: &str) {
        match self.innermost().last_mut() {
            Some(Node::Text(earlier)) => earlier.push_str(text),
            _ => self.innermost().push(Node::Text(text.to_owned())),
        }
    }

    /// A nameless element that holds everything.
    pub fn finish(mut self) -> Element {
        self.close(usize::MAX);
        self.open.swap_remove(0)
    }

    fn innermost(&mut self) -> &mut Vec<Node> {
        let last = self.open.len() - 1;
        &mut self.open[last].children
    }
}
