//! Diagrams for publishing: a board with numbered moves, the players above it and a caption below.

mod board;
mod svg;
mod wrap;

use crate::Record;
use crossflip_core::{History, Side};
use std::ops::RangeInclusive;
use svg::Svg;

/// The width of a diagram, in the units of its SVG.
const WIDTH: u32 = board::SIZE;
const MARGIN: u32 = 20;
const NAME_SIZE: u32 = 20;
const CAPTION_SIZE: u32 = 17;
/// A file may hold a name of any length, which must not push the board off the page.
const MOST_NAME_LINES: usize = 2;
const MOST_CAPTION_LINES: usize = 12;
const SHEET_COLUMNS: usize = 3;

/// A picture of a game.
///
/// ```
/// use crossflip_records::{Diagram, ReadOptions, read};
///
/// let games = read(&[b"f5d6c3d3c4"], ReadOptions::default())?;
/// let mut diagram = Diagram::of_moves(&games[0].as_ref().unwrap().record.history, 3..=5);
/// diagram.captions.push("Tiger & co".into());
/// assert!(diagram.to_svg().contains(">Tiger &amp; co</text>"));
/// # Ok::<(), crossflip_records::Cause>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// The moves up to the last one that is drawn.
    line: History,
    /// How many of them, passes included, have flipped their discs. Each later one is drawn as a
    /// numbered disc in its player's colour, as on a score sheet.
    plies_played: usize,
    /// The number of the first move that shows its number.
    first_numbered: usize,
    /// Whether it reaches the last move of the game.
    is_final: bool,
    players: Option<[String; 2]>,
    score: Option<[u8; 2]>,
    /// The paragraphs under the board.
    pub captions: Vec<String>,
    /// Draws in black and white, for print.
    pub is_monochrome: bool,
    /// Quarter turns clockwise.
    pub rotation: u8,
}

impl Diagram {
    /// The position before the first of the moves with these `numbers`, and those moves on it.
    /// Moves are numbered from 1, without passes.
    pub fn of_moves(game: &History, numbers: RangeInclusive<usize>) -> Self {
        let plies_before = |number: usize| {
            let mut placed = game.moves().iter().enumerate().filter(|it| it.1.square().is_some());
            placed.nth(number.saturating_sub(1)).map_or(game.moves().len(), |(ply, _)| ply)
        };
        let drawn = Self::of_position(game, plies_before(numbers.end().saturating_add(1)));
        Self {
            plies_played: plies_before(*numbers.start()).min(drawn.plies_played),
            first_numbered: *numbers.start(),
            ..drawn
        }
    }

    /// The position after `plies` moves, with a number on the disc that was played last.
    pub fn of_position(game: &History, plies: usize) -> Self {
        let mut line = game.clone();
        line.truncate(plies);
        Self {
            plies_played: line.moves().len(),
            first_numbered: Self::count_moves(&line),
            is_final: Self::count_moves(&line) == Self::count_moves(game),
            players: None,
            score: None,
            // The board does not show that the fewest discs win.
            captions: Vec::from_iter(
                line.start().rules().fewest_discs_win.then(|| "Anti-Othello".into()),
            ),
            line,
            is_monochrome: false,
            rotation: 0,
        }
    }

    /// The number of a game's last move. Passes have no number.
    pub fn count_moves(game: &History) -> usize {
        game.moves().iter().filter(|mv| mv.square().is_some()).count()
    }

    /// Whether it reaches the last move of its game.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// Adds the record's players, event and date. If the diagram reaches the last move, it also
    /// gets the score, in which empty squares count for the side with more discs.
    pub fn add_details(&mut self, record: &Record) {
        if record.players.iter().any(Option::is_some) {
            let name = |side: Side| record.players[side.index()].clone().unwrap_or("?".into());
            self.players = Some(Side::BOTH.map(name));
        }
        self.score = record.score().filter(|_| self.is_final);
        let occasion = [&record.event, &record.date].into_iter().flatten().map(String::as_str);
        self.captions.push(Vec::from_iter(occasion).join(" · "));
    }

    /// A whole SVG document, in which names and captions are text.
    pub fn to_svg(&self) -> String {
        Self::sheet_to_svg(std::slice::from_ref(self))
    }

    /// One SVG document with all of `diagrams`, three to a row.
    pub fn sheet_to_svg(diagrams: &[Self]) -> String {
        let (mut svg, mut top) = (Svg::default(), 0);
        let step = WIDTH + 2 * MARGIN;
        for row in diagrams.chunks(SHEET_COLUMNS) {
            top += if top > 0 { 2 * MARGIN } else { 0 };
            let mut height = 0;
            for (column, diagram) in (0..).zip(row) {
                height = height.max(svg.shifted(column * step, top, |svg| diagram.draw(svg)));
            }
            top += height;
        }
        let columns = diagrams.len().clamp(1, SHEET_COLUMNS) as u32;
        svg.into_document(columns * step - 2 * MARGIN, top)
    }

    /// Returns the height that it took.
    fn draw(&self, svg: &mut Svg) -> u32 {
        let top = self.draw_players(svg);
        svg.shifted(0, top, |svg| board::draw(self, svg));
        let bare_score = self.score.filter(|_| self.players.is_none());
        let bare_score = bare_score.map(|[black, white]| format!("{black}–{white}"));
        let paragraphs = bare_score.iter().chain(&self.captions).flat_map(|text| text.lines());
        let room = WIDTH - 2 * MARGIN;
        let lines =
            paragraphs.flat_map(|it| wrap::lines(it, CAPTION_SIZE, room, MOST_CAPTION_LINES));
        let (board_end, mut bottom) = (top + board::SIZE, top + board::SIZE);
        for line in lines {
            bottom += CAPTION_SIZE * 3 / 2;
            svg.text(&line, (WIDTH / 2, bottom - 6), CAPTION_SIZE, "middle", svg::BLACK);
        }
        if bottom > board_end { bottom + MARGIN } else { bottom }
    }

    fn draw_players(&self, svg: &mut Svg) -> u32 {
        let Some(players) = &self.players else { return 0 };
        let (left, line_height) = (MARGIN + 32, NAME_SIZE * 3 / 2);
        let mut y = 22;
        for (side, name) in Side::BOTH.into_iter().zip(players) {
            board::draw_piece(self, side, (MARGIN + 12, y), 26, svg);
            if let Some(score) = self.score {
                let discs = score[side.index()].to_string();
                svg.text(&discs, (WIDTH - MARGIN, y), NAME_SIZE, "end", svg::BLACK);
            }
            let lines = wrap::lines(name, NAME_SIZE, WIDTH - 2 * left, MOST_NAME_LINES);
            for (index, line) in (0..).zip(&lines) {
                svg.text(line, (left, y + index * line_height), NAME_SIZE, "start", svg::BLACK);
            }
            y += line_height * lines.len().max(1) as u32;
        }
        y - 8
    }
}
