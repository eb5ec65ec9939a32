//! The card under the board at the end of a game: the result, a word about it, and what to do next.

use super::actions::PlayAction;
use super::celebration::Win;
use super::players::called_or_level;
use super::result::{game_on_main_line, result};
use super::scoreboard::Cards;
use super::state::PlayScreen;
use crate::screen::Context;
use crossflip_coach::{LossNote, Rating, next_opponent};
use crossflip_core::GameKind;
use crossflip_engine::{Level, Opponent};
use crossflip_library::{Game, Seat};
use crossflip_records::Ending;
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button, icon_button, status_box};
use crossflip_ui::words::signed;
use crossflip_ui::{Node, el, icons, stars};

pub struct ResultCard {
    ending: Ending,
    pub win: Option<Win>,
    pub status: Status,
    pub remark: String,
    /// Another opponent to try.
    offer: Option<Opponent>,
    /// Another game to try.
    harder_game: Option<GameKind>,
}

/// What can be hoped for against the present opponent, if it cannot be beaten.
pub fn best_possible_result(cx: &Context) -> Option<&'static str> {
    let table = cx.table();
    let is_against_hard = table.opponent()? == Seat::of(Level::Hard);
    cx.words(table.kind())
        .game_phrases()
        .best_against_hard
        .filter(|_| is_against_hard && table.has_usual_start())
}

/// The cards before and after the game on the table, if it is the latest that was rated.
fn rated_cards(play: &PlayScreen, cx: &Context) -> Option<Cards> {
    let result = game_on_main_line(cx)?.counted_result().filter(|result| result.is_rated())?;
    play.scoreboard
        .cards(cx)
        .filter(|Cards { before, after }| before.rated_at <= result.at && before != after)
}

/// The next opponent after a run of wins. On the ladder, also the step that now gives a fair game.
fn offer(win: Option<&Win>, rated: Option<Cards>, cx: &Context) -> Option<Opponent> {
    let table = cx.table();
    let played = table.opponent()?.level()?;
    let next = win.and_then(Win::streak).and_then(|_| next_opponent(played, table.kind()));
    let fair = rated
        .filter(|_| matches!(played, Opponent::Step(_)))
        .map(|cards| Opponent::from(cards.after.rating.fair_step()));
    let fair =
        fair.filter(|fair| *fair != played && (fair.rating() > played.rating()) == win.is_some());
    let has_chosen = table.next.opponent != Seat::Computer(played) || table.is_auto();
    next.into_iter().chain(fair).max_by_key(|it| it.rating()).filter(|_| !has_chosen)
}

/// The cube, once: when this game completes the first run of draws against the unbeatable opponent.
fn harder_game(play: &PlayScreen, cx: &Context) -> Option<GameKind> {
    let Cards { before, after } =
        play.scoreboard.cards(cx).filter(|_| game_on_main_line(cx).is_some())?;
    let is_due = before != after && after.score.has_mastered_the_draw();
    best_possible_result(cx).filter(|_| is_due).map(|_| GameKind::Cube)
}

fn remark(
    ending: Ending,
    win: Option<&Win>,
    offer: Option<Opponent>,
    cx: &Context,
) -> Option<String> {
    let (text, table) = (cx.text(), cx.table());
    let words = cx.words(table.kind());
    if PlayScreen::awaits_next_game(cx) {
        return Some(text.next_game_soon.to_owned());
    }
    let person = table.lone_human()?;
    Some(match (win, LossNote::of(&table.line, ending)) {
        (Some(win), _) => {
            let invitation = offer.map(|it| say!(text.ready_for, level = words.level(it)));
            Vec::from_iter([win.remark(cx)].into_iter().chain(invitation))
                .join(text.sentence_separator)
        }
        _ if ending == Ending::Resigned(person)
            && table.has_news_for_friend()
            && !table.is_result_shared =>
        {
            text.send_resignation.to_owned()
        }
        (None, Some(note)) => words.loss_note(note, &called_or_level(person.other(), cx)),
        (None, None) => match best_possible_result(cx) {
            Some(best) => [best, text.well_played].join(text.sentence_separator),
            None => text.evenly_matched.to_owned(),
        },
    })
}

impl ResultCard {
    /// `None` unless the game is over in the position on the board.
    pub fn of(play: &PlayScreen, cx: &Context) -> Option<Self> {
        let (text, ending) = (cx.text(), cx.table().ending()?);
        let (win, rated) = (Win::of(&play.scoreboard, cx), rated_cards(play, cx));
        let mut status = result(ending, cx);
        if let Some([before, after]) =
            rated.map(|cards| [cards.before, cards.after].map(|it| i32::from(it.rating.points())))
        {
            let rating = say!(text.rating_is, rating = after);
            // Someone who had no rating has not lost any.
            let is_first = rated.is_some_and(|cards| cards.before.rating == Rating::default());
            let rating = match after - before {
                0 => rating,
                ..0 if is_first => rating,
                change => say!(text.with_score, label = rating, score = signed(change)),
            };
            status.detail = format!("{} · {rating}", status.detail);
        }
        let offer = offer(win.as_ref(), rated, cx);
        let harder_game = harder_game(play, cx);
        let remark = match harder_game {
            Some(_) => text.try_the_cube.to_owned(),
            None => remark(ending, win.as_ref(), offer, cx).unwrap_or_default(),
        };
        Some(Self { ending, win, status, remark, offer, harder_game })
    }

    pub fn view(self, play: &PlayScreen, cx: &Context) -> Node<PlayAction> {
        let picture = match (&self.win, self.ending.winner()) {
            (Some(_), _) => icons::win_badge(),
            (None, Some(_)) => el("span.badge.loss").child(icons::FLAG),
            (None, None) => icons::draw_picture(),
        };
        let buttons = self.buttons(play, cx);
        let earned = self.win.and_then(|win| win.new_stars());
        // There is no room for the button of a notice that has one.
        let notice =
            cx.notices().passing.as_ref().filter(|it| it.offer.is_none()).map(|it| it.text.clone());
        status_box(self.status, Some(picture))
            .class("ending")
            .key(1)
            .child(earned.map(|earned| stars(earned, cx.text())))
            .child(el("p.remark").child(notice.unwrap_or(self.remark)))
            .child(el("div.choices").children(buttons))
    }

    /// Three at most, and the last is the main one.
    fn buttons(&self, play: &PlayScreen, cx: &Context) -> Vec<Node<PlayAction>> {
        let (text, table) = (cx.text(), cx.table());
        let has_moves = cx.game(table.game).is_some_and(Game::has_moves);
        let coach =
            has_moves.then(|| icon_button(icons::BOOK, text.coach, PlayAction::Coach).key(1));
        let again = Some(button(text.play_again, PlayAction::Reset).key(2));
        let send = table
            .has_news_for_friend()
            .then(|| button(text.send_link, PlayAction::SendLink).key(3));
        let withdraw = play
            .can_withdraw_resignation(cx)
            .then(|| button(text.take_back, PlayAction::Undo).key(4));
        let other = self.offer.map(|opponent| {
            let label = say!(text.play_against, level = cx.words(table.kind()).level(opponent));
            button(label, PlayAction::Challenge(opponent)).key(5)
        });
        let harder_game = self
            .harder_game
            .map(|game| button(text.play_cube, PlayAction::SwitchGame(game)).key(6));
        let choices = match send {
            Some(_) if !table.is_result_shared => [coach, withdraw, send],
            // The share sheet may have been closed without sending.
            Some(_) => [coach, send, again],
            None if harder_game.is_some() => [coach, again, harder_game],
            None if self.win.is_some() && withdraw.is_none() => [coach, again, other],
            None => [coach, withdraw.or(other), again],
        };
        let mut buttons = Vec::from_iter(choices.into_iter().flatten());
        let main = buttons.pop().map(|button| button.class("primary"));
        buttons.extend(main);
        buttons
    }
}
