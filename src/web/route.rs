//! Addresses such as `#/search?q=ceylon&from=1950`.

use std::{fmt::Display, str::FromStr};

use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;
use yew::AttrValue;

use super::page::property;
use crate::time::Interval;

/// A view and its state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    view: AttrValue,
    parameters: Vec<(AttrValue, AttrValue)>,
}

impl Route {
    /// The home page. The empty address shows it too, but in a kiosk that is the attract screen.
    pub fn home() -> Route {
        Route::to("home")
    }

    /// A view with nothing chosen.
    pub fn to(view: &'static str) -> Route {
        Route { view: view.into(), parameters: Vec::new() }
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
        let text =
            |pair: &JsValue, index| property(pair, index).as_string().unwrap_or_default().into();
        let pairs = js_sys::Array::from(&search_parameters(parameters));
        let parameters = pairs.iter().map(|pair| (text(&pair, "0"), text(&pair, "1"))).collect();
        Route { view: view.to_owned().into(), parameters }
    }

    /// The name of the view.
    pub fn view(&self) -> &str {
        &self.view
    }

    /// The value of a parameter, which is empty if it has none.
    pub fn text(&self, name: &str) -> String {
        self.values(name).next().unwrap_or_default().to_owned()
    }

    /// The value of a parameter, if it has one of this type.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.values(name).next()?.parse().ok()
    }

    /// Every value of a parameter that may be given several times.
    pub fn all(&self, name: &str) -> Vec<String> {
        self.values(name).map(str::to_owned).collect()
    }

    /// The same route with this value for a parameter. An empty value removes it.
    pub fn with(&self, name: &str, value: impl Display) -> Route {
        self.with_all(name, &[value.to_string()])
    }

    /// The same route with these values for a parameter.
    pub fn with_all(&self, name: &str, values: &[String]) -> Route {
        let mut route = self.clone();
        route.parameters.retain(|(own, _)| own != name);
        for value in values.iter().filter(|value| !value.is_empty()) {
            route.parameters.push((name.to_owned().into(), value.clone().into()));
        }
        route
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
        let parameters = search_parameters("");
        self.parameters.iter().for_each(|(name, value)| parameters.append(name, value));
        format!("#/{}{mark}{}", self.view, String::from(parameters.to_string())).into()
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.parameters.iter().filter(move |(own, _)| own == name).map(|(_, value)| value.as_str())
    }
}

fn search_parameters(text: &str) -> UrlSearchParams {
    UrlSearchParams::new_with_str(text).expect("any string is a list of parameters")
}
