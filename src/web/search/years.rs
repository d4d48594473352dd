//! Choosing a time without dragging.

use crate::{
    archive::OverviewAnswer,
    time::Interval,
    web::{parts::Menu, prelude::*},
};

#[derive(PartialEq, Properties)]
pub struct YearsProps {
    pub overview: Rc<OverviewAnswer>,
}

/// Menus for `from` and `to`. Neither offers what lies beyond the other.
#[component]
pub fn Years(YearsProps { overview }: &YearsProps) -> Html {
    let app = use_app();
    let (from, to) = (app.route.get::<Interval>("from"), app.route.get::<Interval>("to"));
    let menu = |name: &'static str, value: Option<Interval>, allowed: Option<Interval>| {
        let ends = overview
            .periods
            .iter()
            .map(|period| if name == "from" { period.ends().0 } else { period.ends().1 });
        let mut times: Vec<_> = ends
            .filter(|time| allowed.is_none_or(|allowed| allowed.overlap(*time).is_some()))
            .collect();
        if let Some(value) = value.filter(|value| !times.contains(value)) {
            times.insert(0, value);
        }
        let open = (String::new(), word(&format!("search.open_{name}")));
        let options: Rc<[_]> = [open]
            .into_iter()
            .chain(times.into_iter().map(|time| (time.to_string(), date(time))))
            .collect();
        let on_pick = app.going(move |route, time: String| route.without("page").with(name, time));
        let value = value.map(|time| time.to_string()).unwrap_or_default();
        html! { <Menu label={word(&format!("search.{name}"))} {options} {value} {on_pick} /> }
    };
    html! {
        <div class="row years">
            {menu("from", from, Interval::between(None, to))}
            {menu("to", to, Interval::between(from, None))}
        </div>
    }
}
