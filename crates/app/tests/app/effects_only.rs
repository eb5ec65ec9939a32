//! A caller that knows only `App::new`, `App::update` and `Worker`.

use crate::person::{nodes, text_of};
use crossflip_app::{App, Effect, Event, Launch, Worker};
use std::collections::{BTreeMap, VecDeque};

/// Opens the page, presses `square` if there is one, and does all the jobs.
fn visit(storage: &mut BTreeMap<String, String>, fragment: &str, square: &str) -> String {
    let (stored, address) = (Some(Vec::from_iter(storage.clone())), format!("page#{fragment}"));
    let (mut app, effects) = App::new(Launch { stored, address, now: 1, ..Launch::default() });
    let (mut effects, mut worker) = (VecDeque::from(effects), Worker::new(|| 0.0));
    let page = app.view().root;
    let cell = nodes(&page).into_iter().find(|node| node.attribute("data-square") == Some(square));
    if let Some(action) = cell.and_then(|cell| cell.action) {
        effects.extend(app.update(Event::Pressed(action), 2));
    }
    while let Some(effect) = effects.pop_front() {
        match effect {
            Effect::Run { id, job, .. } => worker.run(&job, &|| None, &mut |reply| {
                effects.extend(app.update(Event::Replied(id, reply), 3));
            }),
            Effect::Store { key, value: Some(value) } => _ = storage.insert(key, value),
            Effect::Store { key, value: None } => _ = storage.remove(&key),
            _ => {}
        }
    }
    text_of(&app.view().root)
}

#[test]
fn games_are_kept_and_listed_without_a_librarian() {
    let mut storage = BTreeMap::new();
    visit(&mut storage, "p1=human&p2=human", "f5");
    let list = visit(&mut storage, "view=games", "");
    assert!(list.contains("1 game") && list.contains("Unfinished"), "{list}");
}
