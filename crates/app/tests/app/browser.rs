//! A stand-in for the browser layer. Timers ring and workers answer only when a test says so.

use crossflip_app::{App, Effect, Event, Focus, Id, KeyPress, Launch, Node, Worker};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub type Storage = BTreeMap<String, String>;

/// Timers at least this long are watchdogs and notices, not pauses in play.
const LONG_MS: u32 = 5_000;

/// A clock that runs fast, so that timed searches are short and repeatable.
fn hurried_clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 500.0)
}

thread_local! {
    static SEARCHER: RefCell<Worker> = RefCell::new(Worker::new(hurried_clock));
}

#[derive(Clone, Debug)]
pub struct Job {
    pub worker: usize,
    pub id: Id,
    pub json: String,
}

pub struct Browser {
    app: App,
    pub page: Node,
    pub storage: Storage,
    pub fragment: String,
    pub jobs: Vec<Job>,
    pub timers: Vec<(Id, u32)>,
    pub files: Vec<Vec<u8>>,
    /// What was copied or saved last.
    pub output: String,
    reader: Worker,
    now: u64,
}

pub fn launch(storage: Option<&Storage>, fragment: &str, seed: u64) -> Launch {
    Launch {
        stored: storage.map(|storage| storage.clone().into_iter().collect()),
        address: format!("file:///games/crossflip.html#{fragment}"),
        languages: vec!["en-GB".into()],
        workers: 2,
        seed,
        now: 1_800_000_000_000,
    }
}

pub fn nodes(node: &Node) -> Vec<&Node> {
    let mut all = vec![node];
    all.extend(node.children.iter().flat_map(nodes));
    all
}

pub fn text_of(node: &Node) -> String {
    nodes(node).iter().map(|node| node.text.as_ref()).collect()
}

pub fn has_class(node: &Node, class: &str) -> bool {
    node.attribute("class").is_some_and(|classes| classes.split(' ').any(|known| known == class))
}

impl Browser {
    pub fn open(fragment: &str) -> Self {
        Self::start(launch(Some(&Storage::new()), fragment, 1))
    }

    pub fn start(launch: Launch) -> Self {
        let storage = launch.stored.iter().flatten().cloned().collect();
        let (fragment, now) =
            (launch.address.split('#').nth(1).unwrap_or("").to_owned(), launch.now);
        let (app, effects) = App::new(launch);
        let (page, reader) = (Node::default(), Worker::new(hurried_clock));
        let (jobs, timers, files, output) = Default::default();
        let mut browser =
            Self { app, page, storage, fragment, jobs, timers, files, output, reader, now };
        browser.carry_out(effects);
        browser
    }

    /// Another tab on the same storage.
    pub fn tab(&self, fragment: &str) -> Self {
        Self::start(Launch { now: self.now, ..launch(Some(&self.storage), fragment, self.now) })
    }

    pub fn reloaded(&self) -> Self {
        self.tab(&self.fragment)
    }

    pub fn send(&mut self, event: Event) {
        self.now += 1;
        let effects = self.app.update(event, self.now);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        self.page = self.app.view().root;
        for effect in effects {
            match effect {
                Effect::Run { worker, id, job } => {
                    assert!(
                        self.jobs.iter().all(|job| job.worker != worker),
                        "worker {worker} is busy"
                    );
                    self.jobs.push(Job { worker, id, json: job });
                }
                Effect::StopWorker(worker) => {
                    self.jobs.retain(|job| job.worker != worker);
                    if worker == 0 {
                        self.reader = Worker::new(hurried_clock);
                    }
                }
                Effect::StartTimer { id, millis } => self.timers.push((id, millis)),
                Effect::CancelTimer(id) => self.timers.retain(|(known, _)| *known != id),
                Effect::Store { key, value: Some(value) } => _ = self.storage.insert(key, value),
                Effect::Store { key, value: None } => _ = self.storage.remove(&key),
                Effect::SetFragment(fragment) => self.fragment = fragment,
                Effect::Copy(text) | Effect::SaveFile { text, .. } => self.output = text,
                _ => {}
            }
        }
    }

    /// The replies that a real worker gives to `job`.
    pub fn replies(&mut self, job: &Job) -> Vec<Event> {
        let (mut replies, files) = (Vec::new(), self.files.clone());
        let mut run = |worker: &mut Worker| {
            worker.run(&job.json, &|| Some(files.clone()), &mut |reply| {
                replies.push(Event::Replied(job.id, reply))
            });
        };
        if job.worker == 0 {
            run(&mut self.reader)
        } else {
            SEARCHER.with_borrow_mut(run)
        }
        replies
    }

    pub fn finish_job(&mut self, index: usize) {
        let job = self.jobs.remove(index);
        self.replies(&job).into_iter().for_each(|reply| self.send(reply));
    }

    pub fn ring(&mut self, index: usize) {
        let (id, _) = self.timers.remove(index);
        self.send(Event::TimerFired(id));
    }

    /// Lets one job finish or one pause end. False if there is neither.
    pub fn tick(&mut self) -> bool {
        match self.timers.iter().position(|(_, millis)| *millis < LONG_MS) {
            _ if !self.jobs.is_empty() => self.finish_job(0),
            Some(pause) => self.ring(pause),
            None => return false,
        }
        true
    }

    pub fn wait(&mut self) -> &mut Self {
        assert!((0..2_000).any(|_| !self.tick()), "the app never came to rest");
        self
    }

    /// The open dialog, or else the whole page.
    pub fn reachable(&self) -> &Node {
        let dialog = nodes(&self.page).into_iter().find(|node| node.attribute("open").is_some());
        dialog.unwrap_or(&self.page)
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> &Node {
        let is_named = |node: &&Node| {
            let names = ["aria-label", "data-square"].map(|attribute| node.attribute(attribute));
            let is_control = node.action.is_some() || node.tag == "button";
            is_control && (names.contains(&Some(name)) || text_of(node) == name)
        };
        let found = nodes(self.reachable()).into_iter().find(is_named);
        found.unwrap_or_else(|| panic!("no control {name:?} in {:?}", self.text()))
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let action = self.control(name).action.unwrap_or_else(|| panic!("{name:?} is disabled"));
        self.send(Event::Pressed(action));
        self
    }

    /// Presses the `index`th node with a class.
    pub fn press_class(&mut self, class: &str, index: usize) -> &mut Self {
        self.send(Event::Pressed(self.with_class(class)[index].action.unwrap()));
        self
    }

    #[track_caller]
    pub fn menu(&mut self, item: &str) -> &mut Self {
        self.press("Menu").press(item)
    }

    pub fn play(&mut self, squares: &str) -> &mut Self {
        (0..squares.len()).step_by(2).for_each(|at| _ = self.press(&squares[at..at + 2]));
        self
    }

    /// Plays the first legal move, or passes, until the game is over.
    pub fn play_to_the_end(&mut self) -> &mut Self {
        while self.wait().state() != "over" {
            match self.with_class("playable").len() {
                0 => self.press("Pass"),
                _ => self.press_class("playable", 0),
            };
        }
        self
    }

    pub fn keys(&mut self, keys: &str, focus: Focus) -> &mut Self {
        for key in keys.split(' ') {
            self.send(Event::Key(KeyPress { key: key.into(), focus, ..KeyPress::default() }));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Pasted(text.into()));
        self.wait()
    }

    pub fn drop_file(&mut self, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.files = vec![bytes.into()];
        self.send(Event::FilesChosen { bytes: self.files[0].len() as u64 });
        self.wait()
    }

    pub fn with_class(&self, class: &str) -> Vec<&Node> {
        nodes(self.reachable()).into_iter().filter(|node| has_class(node, class)).collect()
    }

    pub fn squares_with(&self, class: &str) -> Vec<String> {
        let cells = nodes(&self.page)
            .into_iter()
            .filter(|cell| nodes(cell).iter().any(|node| has_class(node, class)));
        cells.filter_map(|cell| cell.attribute("data-square")).map(str::to_owned).collect()
    }

    pub fn text(&self) -> String {
        text_of(self.reachable())
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "{text:?} is not in {:?}", self.text());
        self
    }

    /// What screen readers were told last.
    pub fn said(&self) -> String {
        let region =
            nodes(self.reachable()).into_iter().find(|node| node.attribute("aria-live").is_some());
        text_of(region.unwrap())
    }

    pub fn state(&self) -> &str {
        nodes(&self.page).into_iter().find_map(|node| node.attribute("data-state")).unwrap()
    }

    /// The cells as they appear, row by row, in a board string's letters.
    pub fn board(&self) -> String {
        let pieces = nodes(&self.page).into_iter().filter_map(|node| node.attribute("data-piece"));
        pieces
            .map(|piece| match piece {
                "black" | "x" => 'X',
                "white" | "o" => 'O',
                _ => '-',
            })
            .collect()
    }

    pub fn pieces(&self) -> usize {
        self.board().replace('-', "").len()
    }

    pub fn transcript(&mut self) -> String {
        self.menu("Share").press("Copy the transcript").press("Close").output.clone()
    }

    /// Played, won, lost, drawn and with help, in the `row`th row of the statistics.
    pub fn statistics(&mut self, row: usize) -> [u32; 5] {
        self.menu("Statistics");
        let cells = nodes(self.reachable()).into_iter().filter(|node| node.tag == "td");
        let counts: Vec<u32> =
            cells.skip(5 * row).take(5).map(|cell| text_of(cell).parse().unwrap()).collect();
        self.press("Close");
        counts.try_into().unwrap()
    }
}
