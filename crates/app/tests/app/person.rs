//! What a person does to the page, and what they see on it.

use crate::browser::Browser;
use crossflip_app::{Event, Focus, KeyPress, Node};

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
    /// The open dialog, or else the whole page.
    pub fn reachable(&self) -> &Node {
        let dialog = nodes(&self.page).into_iter().find(|node| node.attribute("open").is_some());
        dialog.unwrap_or(&self.page)
    }

    fn find(&self, name: &str) -> Option<&Node> {
        let is_named = |node: &&Node| {
            let names = ["aria-label", "data-square"].map(|attribute| node.attribute(attribute));
            let is_control = node.action.is_some() || node.tag == "button";
            is_control && (names.contains(&Some(name)) || text_of(node) == name)
        };
        nodes(self.reachable()).into_iter().find(is_named)
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> &Node {
        let Some(control) = self.find(name) else {
            panic!("no control {name:?} in {:?}", self.text());
        };
        control
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let Some(action) = self.control(name).action.clone() else {
            panic!("{name:?} is disabled")
        };
        self.send(Event::Pressed(action));
        self
    }

    /// Presses the `index`th node with a class.
    pub fn press_class(&mut self, class: &str, index: usize) -> &mut Self {
        self.send(Event::Pressed(self.with_class(class)[index].action.clone().unwrap()));
        self
    }

    /// Presses the control with this `data-action`.
    #[track_caller]
    pub fn press_action(&mut self, name: &str) -> &mut Self {
        let control = nodes(self.reachable())
            .into_iter()
            .find(|it| it.attribute("data-action") == Some(name));
        self.send(Event::Pressed(control.and_then(|it| it.action.clone()).expect(name)));
        self
    }

    /// Presses the button beside the levels, whose name depends on the opponent.
    pub fn open_players(&mut self) -> &mut Self {
        let more = self.with_class("levels")[0].children.last().and_then(|it| it.action.clone());
        self.send(Event::Pressed(more.unwrap()));
        self
    }

    /// Opens the menu and presses a path of controls, written as `Games > Bin`.
    #[track_caller]
    pub fn menu(&mut self, path: &str) -> &mut Self {
        self.press("Menu");
        for name in path.split(" > ") {
            self.press(name);
        }
        self
    }

    pub fn offers(&self, name: &str) -> bool {
        self.find(name).is_some_and(|control| control.action.is_some())
    }

    pub fn type_in(&mut self, name: &str, text: &str) -> &mut Self {
        self.send(Event::Typed { name: name.into(), text: text.into() });
        self
    }

    #[track_caller]
    pub fn play(&mut self, squares: &str) -> &mut Self {
        // A cell of the cube begins with its layer.
        let length = if squares.starts_with(|it: char| it.is_ascii_digit()) { 3 } else { 2 };
        for at in (0..squares.len()).step_by(length) {
            self.press(&squares[at..at + length]);
        }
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
        nodes(&self.page).into_iter().find_map(|node| node.attribute("data-state")).unwrap_or("")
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

    pub fn attributes(&self, name: &str) -> Vec<&str> {
        nodes(self.reachable()).into_iter().filter_map(|node| node.attribute(name)).collect()
    }

    /// What a button of the Share sheet gives for the game in view.
    #[track_caller]
    pub fn export(&mut self, button: &str) -> String {
        let is_playing = !self.offers("Share");
        if is_playing {
            self.press("Study");
        }
        self.press("Share").press(button).press("Close");
        if is_playing {
            self.go_back();
        }
        self.output.clone()
    }

    #[track_caller]
    pub fn transcript(&mut self) -> String {
        self.export("Copy the transcript")
    }

    /// The rows of My games, as a new tab shows them.
    pub fn my_games(&self) -> Vec<String> {
        self.copy("view=games").wait().with_class("entry").into_iter().map(text_of).collect()
    }

    /// The moves of each game in My games.
    pub fn kept_lines(&self) -> Vec<String> {
        let mut tab = self.copy("view=games");
        tab.wait().attributes("data-game").into_iter().map(str::to_owned).collect()
    }

    pub fn running_clock(&self) -> Option<&str> {
        let running =
            nodes(&self.page).into_iter().find(|it| it.attribute("data-running").is_some());
        running?.attribute("data-clock")
    }

    /// Played, won, lost, drawn and with help, in the `row`th row of the statistics. The levels that
    /// have not been played, and so are not shown, count as rows of zeros.
    pub fn statistics(&self, row: usize) -> [u32; 5] {
        let mut tab = self.copy("view=stats");
        let page = nodes(tab.wait().reachable());
        let counts = |game: &str, level: &str| -> Option<[u32; 5]> {
            let table =
                page.iter().find(|it| it.tag == "table" && text_of(it).starts_with(game))?;
            let row = nodes(table)
                .into_iter()
                .find(|it| it.tag == "tr" && text_of(it).starts_with(level))?;
            let cells = nodes(row).into_iter().filter(|node| node.tag == "td");
            Vec::from_iter(cells.map(|cell| text_of(cell).parse().unwrap())).try_into().ok()
        };
        let levels = ["Easy", "Medium", "Hard", "Expert", "Max"];
        let rows = |game| levels.map(|level| counts(game, level).unwrap_or_default());
        let all = rows("Othello")
            .into_iter()
            .chain(counts("Othello", "Ladder"))
            .chain(rows("Tic-tac-toe"));
        Vec::from_iter(all)[row]
    }
}
