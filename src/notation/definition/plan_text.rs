//! A written plan as the text that [`read_plan`](super::read_plan) reads.

use super::write_list;
use crate::{
    model::Model,
    prune::projected::PieceSet,
    search::projected::{WrittenEnding, WrittenPhase, WrittenPlan},
};

pub fn write_plan(model: &Model, plan: &WrittenPlan) -> String {
    let mut lines = Vec::from_iter(plan.sets.iter().map(|set| set_line(model, set)));
    lines.extend(plan.phases.iter().flat_map(|phase| phase_lines(model, plan, phase)));
    if let Some(WrittenEnding { puzzle, work }) = &plan.ending {
        lines.push(format!("end {puzzle} within {work:e}"));
    }
    let [fast, normal, best] = plan.scales;
    lines.push(format!("efforts {fast} {normal} {best}"));
    lines.join("\n")
}

fn set_line(model: &Model, set: &PieceSet) -> String {
    let (layout, mut last_orbit, mut members) = (&model.layout, None, Vec::new());
    for member in &set.members {
        let mut words = Vec::new();
        for &sticker in member {
            let place = layout.place_of(sticker);
            for (orbit, places) in layout.spans().filter(|(_, places)| places.contains(&place)) {
                words
                    .extend((last_orbit.replace(orbit) != Some(orbit)).then(|| orbit.name.clone()));
                words.push(match sticker - layout.places[place].start {
                    0 => format!("{}", place - places.start),
                    twist => format!("{}.{twist}", place - places.start),
                });
            }
        }
        // In a parity, a piece without brackets would stand for all its stickers.
        let is_plain =
            member.len() == 1 && (!set.is_parity || layout.twisted(member[0], 1) == member[0]);
        members.push(if is_plain { words.join(" ") } else { format!("({})", words.join(" ")) });
    }
    format!(
        "{} {} = {}",
        if set.is_parity { "parity" } else { "pieces" },
        set.name,
        members.join(" ")
    )
}

fn phase_lines(model: &Model, plan: &WrittenPlan, phase: &WrittenPhase) -> Vec<String> {
    let names =
        |sets: &Vec<usize>| Vec::from_iter(sets.iter().map(|&it| &*plan.sets[it].name)).join(" ");
    let mut lines = vec![
        ("phase".into(), write_list(model, &phase.moves)),
        ("  skip".into(), write_list(model, &phase.skipped)),
        ("  goal".into(), write_list(model, &phase.goal)),
    ];
    if let Some(choice) = &phase.choice {
        lines.push((format!("  choose {} by", choice.most), write_list(model, &choice.moves)));
    }
    for table in &phase.tables {
        let kind = if table.is_symmetric { " symmetric" } else { "" };
        let readings = Vec::from_iter(table.readings.iter().map(names)).join(" | ");
        lines.push((format!("  table {}{kind}", size(table.bytes)), readings));
    }
    lines.push(("  check".into(), names(&phase.checks)));
    lines.push((
        "  margin".into(),
        Vec::from_iter(phase.margins.iter().map(u8::to_string)).join(" "),
    ));
    lines.push(("  keep".into(), format!("{} within {:e}", phase.results, phase.work)));
    lines.retain(|(_, list): &(String, String)| !list.is_empty());
    lines.into_iter().map(|(words, list)| format!("{words} {list}")).collect()
}

/// Exactly, since a table's size is part of its identity.
fn size(bytes: u64) -> String {
    if bytes < 1_000_000 {
        format!("{}K", bytes as f64 / 1e3)
    } else {
        format!("{}M", bytes as f64 / 1e6)
    }
}
