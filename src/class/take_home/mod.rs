//! Homework as one HTML file. It is the tablets' own page, but `home.js` stands in for the link to the server, and looks
//! up what a desk would have shown. All of that is worked out here, so the file knows no chess and needs no network.

mod pool;
mod survey;

use std::ops::ControlFlow;
use std::path::Path;

use serde_json::{Value, json};
use survey::Survey;

use super::handout::Assignment;
use super::template::pupils_page;
use crate::teach::skills::{Commission, compose_all};
use crate::text::skill::Wording;
use crate::work::Progress;

/// The share of the time that composing takes. Judging every move takes the rest.
const COMPOSING: f32 = 0.05;
const POLICY: &str = "default-src 'none'; script-src data:; style-src 'unsafe-inline'; img-src data:";

/// The scripts that `main.js` imports, and those that they import.
const MODULES: [(&str, &str); 6] = [
    ("link.js", include_str!("../page/home.js")),
    ("board.js", include_str!("../page/board.js")),
    ("seats.js", include_str!("../page/seats.js")),
    ("voice.js", include_str!("../page/voice.js")),
    ("parts.js", include_str!("../page/parts.js")),
    ("taps.js", include_str!("../page/taps.js")),
];

/// A script as an address that holds it, and all that it imports.
fn as_address(script: &str) -> String {
    let mut whole = script.to_owned();
    for (name, module) in MODULES {
        let import = format!("from \"./{name}\";");
        if script.contains(&import) {
            whole = whole.replace(&import, &format!("from \"{}\";", as_address(module)));
        }
    }
    format!("data:text/javascript;base64,{}", glib::base64_encode(whole.as_bytes()))
}

pub fn is_web_page(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ["html", "htm"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// `None` if `progress` cancels.
pub fn take_home_page(title: &str, tasks: &[Commission], seed: u64, progress: Progress) -> Option<String> {
    let fresh = compose_all(tasks, seed, |share| progress(share * COMPOSING))?;
    let assignments = Vec::from_iter(fresh.iter().filter_map(|task| Assignment::of_fresh(task, Wording::Guided, 0)));
    let mut survey = Survey::new(title);
    let mut charts: Vec<Value> = Vec::new();
    for assignment in &assignments {
        let share = COMPOSING + (1.0 - COMPOSING) * charts.len() as f32 / assignments.len() as f32;
        let mut tell = || -> ControlFlow<()> { progress(share) };
        charts.push(survey.chart(assignment, charts.len() + 1, &mut tell)?);
    }
    let ends = survey.ends(charts.len());
    // In JSON a "<" can only be in a string, where it has another spelling that cannot end the element.
    let data = json!({ "tasks": charts, "ends": ends, "pool": survey.into_pool() }).to_string().replace('<', "\\u003c");
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\"><style>{}</style>",
        include_str!("../page/style.css")
    );
    let page = pupils_page()
        .replace("<link rel=\"icon\" href=\"/page/icon.svg\">", "<link rel=\"icon\" href=\"data:,\">")
        .replace("<link rel=\"stylesheet\" href=\"/page/style.css\">", &head)
        .replace("/page/main.js", &as_address(include_str!("../page/main.js")));
    Some(
        page.replace("</body>", &format!("<script id=\"homework\" type=\"application/json\">{data}</script>\n</body>")),
    )
}
