//! What a kiosk shows while it waits.

use gloo::timers::callback::Timeout;

use super::stories::{Story, use_stories};
use crate::{
    search::TrendRequest,
    web::{charts::px, parts::Picture, prelude::*, word::curves},
};

const MILLISECONDS_A_STORY: u32 = 9000;
const CHART_WIDTH: f64 = 640.0;

/// Plays the archive's stories in turn. A touch on one opens it, and one beside it the home page.
#[component]
pub fn Attract() -> Html {
    let App { site, page, .. } = use_app();
    let stories = use_stories();
    let (turn, paused) = (use_state(|| 0_usize), use_state(|| false));
    let set_turn = turn.setter();
    use_effect_with((*turn, *paused), move |&(turn, paused)| {
        let timer = (!paused).then(|| {
            Timeout::new(MILLISECONDS_A_STORY, move || set_turn.set(turn.wrapping_add(1)))
        });
        move || drop(timer)
    });
    use_effect_with(site.clone(), |site| gloo::utils::document().set_title(&site.title));
    let story = stories.get(*turn % stories.len().max(1)).cloned();
    let is_paused = *paused;
    let begin = move |event: MouseEvent| {
        let control = event
            .target_dyn_into::<web_sys::Element>()
            .and_then(|target| target.closest("a, button").ok()?);
        if control.is_none() {
            page.go(&Route::home().href(), false);
        }
    };
    html! {
        <main class="view attract" onclick={begin}>
            <header>
                if let Some(logo) = site.logo.clone() { <Picture source={logo} /> }
                <h1>{&site.title}</h1>
            </header>
            // Each story is a new element, so that it fades in.
            <div>{for story.map(|story| html! { <Told key={*turn} {story} /> })}</div>
            <div class="row">
                <a class="button primary" href={Route::home().href()}>{word("kiosk.begin")}</a>
                <a class="button" href={Route::to("guess").href()}>{word("views.guess")}</a>
                if stories.len() > 1 {
                    <button class="quiet" onclick={move |_| paused.set(!is_paused)}>{word(if is_paused { "kiosk.play" } else { "kiosk.pause" })}</button>
                }
            </div>
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct ToldProps {
    story: Story,
}

#[component]
fn Told(ToldProps { story }: &ToldProps) -> Html {
    let trends = use_answer(Some(TrendRequest {
        terms: story.terms.clone(),
        granularity: None,
        smoothing: 3,
    }))
    .answer;
    let Some(trends) = trends.filter(|answer| !answer.trends.iter().any(|trend| trend.offensive))
    else {
        return Html::default();
    };
    let chart = (trends.periods.len() > 1).then(|| curves(&trends, CHART_WIDTH, None)).map(|drawing| html! {
        <svg class="chart" viewBox={format!("0 0 {CHART_WIDTH} {}", px(drawing.height))} aria-hidden="true">{drawing.content}</svg>
    });
    html! {
        <a class="story" href={story.route.href()}>
            <p class="eyebrow">{&story.kind}</p>
            <h2>{&story.headline}</h2>
            <p class="lede">{&story.text}</p>
            {chart}
        </a>
    }
}
