//! Drawing the cluster graph. Every node of every period has its place, so none ever moves.

use std::slice;

use super::packing::{Spot, around};
use crate::{
    senses::{SenseLink, SenseNode, SensesAnswer},
    web::{
        charts::{Drawing, fitting, label, path_through, px, rect, series, term_width},
        prelude::*,
    },
};

/// The least width of a cluster that stands beside another.
const COLUMN: f64 = 330.0;
/// The room above the clusters, for the period.
const TOP: f64 = 34.0;

/// The senses of a word, laid out.
pub struct Graph<'a> {
    answer: &'a SensesAnswer,
    /// The place of the word itself in each cluster, with the radius of the cluster.
    hubs: Vec<(Spot, f64)>,
    /// The place of each node.
    spots: Vec<Spot>,
    height: f64,
}

impl<'a> Graph<'a> {
    pub fn new(answer: &'a SensesAnswer, width: f64, is_kiosk: bool) -> Graph<'a> {
        let count = answer.senses.len();
        let across = count.div_ceil(count.div_ceil(((width / COLUMN) as usize).max(1)));
        let (column, line) = (width / across as f64, if is_kiosk { 44.0 } else { 25.0 });
        let room = column.min(640.0) - if across > 1 { 24.0 } else { 2.0 };
        let size =
            |term: &str, type_size: f64| (term_width(term, type_size) + 12.0).clamp(line, room);
        let mut graph = Graph {
            answer,
            hubs: Vec::new(),
            spots: vec![Spot::default(); answer.nodes.len()],
            height: TOP,
        };
        for first in (0..count).step_by(across) {
            let pack = |sense: usize| {
                let own: Vec<usize> = (0..answer.nodes.len())
                    .filter(|at| answer.nodes[*at].sense as usize == sense)
                    .collect();
                let sizes = own.iter().map(|at| (size(&answer.nodes[*at].term, 15.0), line));
                (
                    around(
                        [((size(&answer.term, 19.0) + 12.0).min(room), 34.0)]
                            .into_iter()
                            .chain(sizes),
                        room,
                    ),
                    own,
                )
            };
            let row: Vec<_> = (first..count.min(first + across)).map(pack).collect();
            let half = row
                .iter()
                .flat_map(|cluster| &cluster.0)
                .map(|spot| spot.y.abs() + spot.height / 2.0)
                .fold(0.0, f64::max);
            let (left, middle) = ((width - column * row.len() as f64) / 2.0, graph.height + half);
            for (place, (spots, own)) in row.iter().enumerate() {
                let moved = |spot: &Spot| Spot {
                    x: spot.x + left + column * (place as f64 + 0.5),
                    y: spot.y + middle,
                    ..*spot
                };
                graph.hubs.push((moved(&spots[0]), half.min(room / 2.0)));
                own.iter().zip(&spots[1..]).for_each(|(at, spot)| graph.spots[*at] = moved(spot));
            }
            graph.height += 2.0 * half + 20.0;
        }
        graph
    }

    /// The graph in one period. What belongs to others is there too, faded out.
    pub fn draw(&self, era: usize) -> Drawing {
        let SensesAnswer { nodes, links, periods, uses, .. } = self.answer;
        let absence = |periods: &[u32]| (!periods.contains(&(era as u32))).then_some("absent");
        let disc = |(sense, (hub, radius)): (usize, &(Spot, f64))| {
            let r = radius * f64::from(self.answer.senses[sense].shares[era]).sqrt();
            html! { <circle class={classes!("area", series(sense))} cx={px(hub.x)} cy={px(hub.y)} r={px(r)} /> }
        };
        let spoke = |(node, spot): (&SenseNode, &Spot)| {
            let (sense, hub) = (node.sense as usize, self.hubs[node.sense as usize].0);
            let class = classes!(
                "spoke",
                node.companion.then_some("loose"),
                series(sense),
                absence(&node.periods)
            );
            html! { <path {class} d={path_through([(hub.x, hub.y), (spot.x, spot.y)])} /> }
        };
        let tie = |link: &SenseLink| {
            let ends = [link.one, link.other].map(|end| end as usize);
            let absent = ends
                .iter()
                .find_map(|end| absence(&nodes[*end].periods))
                .or(absence(&link.periods));
            html! { <path class={classes!("tie", absent)} d={path_through(ends.map(|end| (self.spots[end].x, self.spots[end].y)))} /> }
        };
        let node = |(node, spot): (&SenseNode, &Spot)| {
            let class = classes!(
                "member",
                node.companion.then_some("loose"),
                series(node.sense as usize),
                absence(&node.periods)
            );
            html! {
                <a {class} href={Route::word(&node.term).href()}>
                    {rect("target", ends(spot.x, spot.width), ends(spot.y, spot.height))}
                    {pill(&node.term, &Spot { height: 25.0, ..*spot }, 15.0)}
                </a>
            }
        };
        let hub = |(sense, (hub, _)): (usize, &(Spot, f64))| {
            let is_dormant = self.answer.senses[sense].shares[era] == 0.0;
            html! { <g class={classes!("hub", series(sense), is_dormant.then_some("dormant"))}>{pill(&self.answer.term, hub, 19.0)}</g> }
        };
        let content = html! {
            <g class="clusters">
                <text y="22">
                    <tspan class="term large">{date(periods[era])}</tspan>{" "}
                    <tspan class="tick" dx="6">{counted("senses.graph.uses", uses[era] as usize)}</tspan>
                </text>
                {for self.hubs.iter().enumerate().map(disc)}
                {for links.iter().map(tie)}
                {for nodes.iter().zip(&self.spots).map(spoke)}
                {for nodes.iter().zip(&self.spots).map(node)}
                {for self.hubs.iter().enumerate().map(hub)}
            </g>
        };
        Drawing { height: self.height - 16.0, content }
    }
}

fn ends(middle: f64, length: f64) -> (f64, f64) {
    (middle - length / 2.0, middle + length / 2.0)
}

fn pill(term: &String, spot: &Spot, size: f64) -> Html {
    html! {
        <>
            <rect class="pill" x={px(spot.x - spot.width / 2.0)} y={px(spot.y - spot.height / 2.0)}
                width={px(spot.width)} height={px(spot.height)} rx={px(spot.height / 2.0)} />
            {label("term middle", (spot.x, spot.y + size * 0.31), fitting(slice::from_ref(term), size, spot.width - 10.0))}
        </>
    }
}
