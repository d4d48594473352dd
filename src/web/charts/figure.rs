//! The frame of every chart.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::{Table, px, series};
use crate::web::prelude::*;

/// A chart as drawn for some width.
pub struct Drawing {
    /// How high it came out.
    pub height: f64,
    /// Its SVG elements.
    pub content: Html,
}

/// The properties of a [`Figure`].
#[derive(PartialEq, Properties)]
pub struct FigureProps {
    /// What the chart shows. It also names the saved files.
    pub title: AttrValue,
    /// How to read or use it, in a sentence.
    #[prop_or_default]
    pub hint: AttrValue,
    /// The label of each series in the order of the palette, unless the chart labels them itself.
    #[prop_or_default]
    pub legend: Vec<AttrValue>,
    /// The same facts as rows.
    pub table: Table,
    /// Draws the chart for a width, which is 280 or more on a phone.
    pub draw: Callback<f64, Drawing>,
    /// Controls that go under the chart.
    #[prop_or_default]
    pub children: Html,
}

/// A chart with its title and legend, that turns into a table and saves as SVG and as CSV.
#[component]
pub fn Figure(FigureProps { title, hint, legend, table, draw, children }: &FigureProps) -> Html {
    let page = use_app().page;
    let (figure, ruler) = (use_node_ref(), use_node_ref());
    let width = use_width(ruler.clone());
    let as_table = use_state(|| false);
    let chart = (width > 0.0).then(|| draw.emit(width)).map(|Drawing { height, content }| html! {
        <svg class="chart" viewBox={format!("0 0 {} {}", px(width), px(height))} role="group" aria-label={title}>
            {content}
        </svg>
    });
    let name: String = title
        .chars()
        .take(80)
        .map(|sign| if sign.is_ascii() && !sign.is_ascii_alphanumeric() { '-' } else { sign })
        .collect();
    let save_svg = {
        let (page, figure, name) = (page.clone(), figure.clone(), format!("{name}.svg"));
        move |_| figure.cast().iter().for_each(|figure| page.save_chart(&name, figure))
    };
    let save_csv = {
        let (page, table) = (page.clone(), table.clone());
        move |_| page.save(&format!("{name}.csv"), "text/csv", &table.csv().into())
    };
    let shows_table = *as_table;
    html! {
        <figure class="figure" ref={figure}>
            <figcaption>
                <h2 class="figure-title">{title}</h2>
                if !hint.is_empty() { <p>{hint}</p> }
            </figcaption>
            <div class="ruler" ref={ruler} />
            if shows_table { {table.view(title)} } else { {chart} }
            {children.clone()}
            <div class="figure-foot">
                <ul class="legend">
                    {for legend.iter().enumerate().map(|(index, text)| html! { <li class={series(index)}>{text}</li> })}
                </ul>
                <div class="tools">
                    <button onclick={move |_| as_table.set(!shows_table)}>
                        {word(if shows_table { "figure.chart" } else { "figure.table" })}
                    </button>
                    if !page.kiosk() {
                        if !shows_table { <button onclick={save_svg}>{word("figure.svg")}</button> }
                        <button onclick={save_csv}>{word("figure.csv")}</button>
                    }
                </div>
            </div>
        </figure>
    }
}

/// The width of a ruler, which is one em high, in sixteenths of that.
#[hook]
fn use_width(ruler: NodeRef) -> f64 {
    let width = use_state_eq(|| 0.0);
    let setter = width.setter();
    use_effect_with((), move |()| {
        let ruler: Element = ruler.cast().expect_throw("the ruler is always drawn");
        let observed = ruler.clone();
        let measure = move || {
            let size = ruler.get_bounding_client_rect();
            setter.set((16.0 * size.width() / size.height().max(1.0)).round());
        };
        measure();
        let listener = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&observed);
        move || {
            observer.disconnect();
            drop(listener);
        }
    });
    *width
}

/// Where a pointer is, in the units of the chart that it is over or has been captured by.
pub fn pointer(event: &MouseEvent) -> Option<(f64, f64)> {
    let chart = event.target_dyn_into::<Element>()?.closest("svg.chart").ok()??;
    let width: u32 = chart.get_attribute("viewBox")?.split(' ').nth(2)?.parse().ok()?;
    let size = chart.get_bounding_client_rect();
    let unit = size.width() / f64::from(width);
    Some((
        (f64::from(event.client_x()) - size.left()) / unit,
        (f64::from(event.client_y()) - size.top()) / unit,
    ))
}
