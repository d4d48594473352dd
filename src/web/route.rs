//! Addresses such as `#/search?q=ceylon&from=1950`.

use std::{fmt::Display, str::FromStr};

use web_sys::UrlSearchParams;
use yew::AttrValue;

use crate::time::Interval;

/// A view and its state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    view: AttrValue,
    parameters: AttrValue,
}

impl Route {
    /// The home page. The empty address shows it too, but in a kiosk that is the attract screen.
    pub fn home() -> Route {
        Route::to("home")
    }

    /// A view with nothing chosen.
    pub fn to(view: &'static str) -> Route {
        Route { view: view.into(), parameters: AttrValue::default() }
    }

    /// The search for a query.
    pub fn search(query: &str) -> Route {
        Route::to("search").with("q", query)
    }

    /// The passages that hold exactly this term, and none of its other names.
    pub fn passages(term: &str) -> Route {
        let phrase = if term.contains(' ') { format!("\"{term}\"") } else { term.into() };
        Route::search(&phrase).with("literal", "true")
    }

    /// The Word view of a term.
    pub fn word(term: &str) -> Route {
        Route::to("word").with("q", term)
    }

    /// The reader, open at a document.
    pub fn read(document: &str) -> Route {
        Route::to("read").with("id", document)
    }

    pub(super) fn parse(address: &str) -> Route {
        let address = address.trim_start_matches(['#', '/']);
        let (view, parameters) = address.split_once('?').unwrap_or((address, ""));
        Route { view: view.to_owned().into(), parameters: parameters.to_owned().into() }
    }

    /// The name of the view.
    pub fn view(&self) -> &str {
        &self.view
    }

    /// The value of a parameter, which is empty if it has none.
    pub fn text(&self, name: &str) -> String {
        self.parsed().get(name).unwrap_or_default()
    }

    /// The value of a parameter, if it has one of this type.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.parsed().get(name)?.parse().ok()
    }

    /// Every value of a parameter that may be given several times.
    pub fn all(&self, name: &str) -> Vec<String> {
        self.parsed().get_all(name).iter().filter_map(|value| value.as_string()).collect()
    }

    /// The same route with this value for a parameter. An empty value removes it.
    pub fn with(&self, name: &str, value: impl Display) -> Route {
        self.with_all(name, &[value.to_string()])
    }

    /// The same route with these values for a parameter.
    pub fn with_all(&self, name: &str, values: &[String]) -> Route {
        let parameters = self.parsed();
        parameters.delete(name);
        values
            .iter()
            .filter(|value| !value.is_empty())
            .for_each(|value| parameters.append(name, value));
        Route { view: self.view.clone(), parameters: String::from(parameters.to_string()).into() }
    }

    /// The same route with a value added to those of a parameter, or removed if it is among them.
    pub fn toggled(&self, name: &str, value: &str) -> Route {
        let mut values = self.all(name);
        match values.iter().position(|known| known == value) {
            Some(index) => drop(values.remove(index)),
            None => values.push(value.into()),
        }
        self.with_all(name, &values)
    }

    /// The same route without a parameter.
    pub fn without(&self, name: &str) -> Route {
        self.with_all(name, &[])
    }

    /// The same route, limited to a time by `from` and `to`.
    pub fn during(&self, time: Interval) -> Route {
        let (from, to) = time.ends();
        self.with("from", from).with("to", to)
    }

    /// What an `<a>` needs to lead here.
    pub fn href(&self) -> AttrValue {
        let mark = if self.parameters.is_empty() { "" } else { "?" };
        format!("#/{}{mark}{}", self.view, self.parameters).into()
    }

    fn parsed(&self) -> UrlSearchParams {
        UrlSearchParams::new_with_str(&self.parameters).expect("any string is a list of parameters")
    }
}
