//! The weights as a heat map, and the fields that change them.

use super::{NAME_FIELD, PARAMETER_FIELDS, is_unsaved, usual_config, weighs_squares};
use crate::screen::Context;
use crate::screens::learn::lab::actions::{BuildAction, LabAction};
use crate::screens::learn::lab::game_position;
use crate::screens::learn::lab::state::LabScreen;
use crate::screens::learn::lab::view::search_settings;
use crossflip_core::{Game as _, Move, Square, Squares};
use crossflip_engine::{MinimaxConfig, Parameter};
use crossflip_text::say;
use crossflip_ui::widgets::{
    choice, field, icon_button, labelled_tool, name_field, note, option, tile, tool,
};
use crossflip_ui::words::{Words, signed};
use crossflip_ui::{BoardExtras, Mark, Node, el, icons};

/// In tic-tac-toe, a cell has what a move there adds to the value.
pub fn heat_map(lab: &LabScreen, cx: &Context) -> Node<LabAction> {
    let (position, config, builder) = (lab.line.end(), &lab.config, &lab.builder);
    let (after, mover) = (|square| position.play_unchecked(Move::Place(square)), position.turn());
    let by_square = weighs_squares(lab.game());
    let weight = |square| {
        if by_square {
            config.get(Parameter::of_square(lab.game(), square)).into()
        } else {
            config.estimate(&after(square), mover) - config.estimate(&position, mover)
        }
    };
    let squares = if by_square { lab.game().squares() } else { position.empties() };
    let largest = squares.map(|square| i32::abs(weight(square))).max().unwrap_or(1).max(1);
    let mark = |square: Square| {
        let wins = !by_square && after(square).outcome().is_some_and(|it| it.winner.is_some());
        let figure = if wins { cx.text().wins_here.to_owned() } else { signed(weight(square)) };
        let weight = if wins { largest } else { weight(square) };
        // By the square root, or the corners would leave all else pale.
        let heat = (100.0 * (weight.abs() as f32 / largest as f32).sqrt()) as u8;
        let node = el("span.heat")
            .class(if weight < 0 { "cold" } else { "hot" })
            .class_if(
                !builder.is_trying
                    && Parameter::of_square(lab.game(), square)
                        .is_same_as(Parameter::of_square(lab.game(), builder.square)),
                "chosen",
            )
            .attr("style", format!("--heat:{heat}%"))
            .child(figure.clone());
        Mark { square, node, meaning: figure }
    };
    let playable = if builder.is_trying { position.legal_squares() } else { Squares(0) };
    cx.board_view(&BoardExtras {
        playable,
        marks: squares.map(mark).collect(),
        ..BoardExtras::default()
    })
    .class_if(!builder.is_trying, "editable")
}

fn parameter_name(parameter: Parameter, chosen: Square, words: Words) -> String {
    let text = words.text;
    match parameter {
        Parameter::Square(_) => say!(text.weight_of, square = words.square(chosen)),
        Parameter::Line { is_own, is_pair } => {
            [[text.their_one, text.their_two], [text.own_one, text.own_two]][usize::from(is_own)]
                [usize::from(is_pair)]
            .to_owned()
        }
        Parameter::Triple { is_own } => {
            if is_own { text.own_three } else { text.their_three }.to_owned()
        }
        _ => text.weight_of_mobility.to_owned(),
    }
}

fn parameter_field(
    lab: &LabScreen,
    parameter: Parameter,
    name: &'static str,
    words: Words,
) -> Node<LabAction> {
    let (text, label, range) = (
        words.text,
        parameter_name(parameter, lab.builder.square, words),
        parameter.range(lab.game()),
    );
    let draft = lab.builder.draft.as_ref().filter(|draft| draft.parameter == parameter);
    let is_wrong = draft.is_some_and(|draft| draft.is_wrong(lab.game()));
    let input = el("input")
        .attr("type", "number")
        .attr("name", name)
        .label(&label)
        .attr("aria-invalid", is_wrong)
        .attr("value", draft.map_or(lab.config.get(parameter).to_string(), |it| it.text.clone()));
    let nudge = |icon, name: &str, by| {
        tool(
            icon,
            say!(text.labelled, label = label, text = name),
            LabAction::Build(BuildAction::Nudge(parameter, by)),
        )
    };
    let range =
        say!(text.whole_number, least = signed((*range.start()).into()), most = range.end());
    el("div.row.dial")
        .child(el("span").decorative().child(label.clone()))
        .child(nudge(icons::MINUS, text.less, -1))
        .child(input)
        .child(nudge(icons::PLUS, text.greater, 1))
        .child(is_wrong.then(|| el("p.problem").attr("role", "alert").child(range)))
}

fn trying(lab: &LabScreen, cx: &Context) -> Node<LabAction> {
    let (text, words, position) = (cx.text(), cx.words(lab.game()), lab.line.end());
    let value = signed(lab.config.estimate(&position, position.turn()));
    let pass = (lab.line.moves().last() == Some(&Move::Pass))
        .then(|| say!(text.side_passed, side = words.side(position.turn().other())));
    let standing = el("p")
        .child(el("b").child(say!(
            text.weights_total,
            side = words.side(position.turn()),
            value = value
        )))
        .child(el("br"))
        .child(
            el("span.note")
                .child(cx.refusal(&position).or(pass).unwrap_or(text.lesson_sandbox.to_owned())),
        );
    let undo = icon_button(icons::UNDO, text.undo, LabAction::TakeBackMove).repeatable();
    el("div.row.standing").key(1).child(standing).child(undo.enabled(lab.last_placed().is_some()))
}

/// The usual player, Medium, the saved ones, and those with unsaved changes.
fn player_list(lab: &LabScreen, cx: &Context) -> Node<LabAction> {
    let (text, game, set_aside) = (cx.text(), lab.game(), &lab.builder.unsaved);
    let name = |config: &MinimaxConfig| cx.words(game).level(*config);
    let entry = |label: String, config: &MinimaxConfig, action| {
        option(label, *config == lab.config, LabAction::Build(action))
    };
    let saved = cx.built_players(game);
    let saved = saved
        .iter()
        .enumerate()
        .map(|(place, it)| entry(name(it), it, BuildAction::Load(Some(place))));
    let current = Some(&lab.config).filter(|config| !set_aside.contains(config));
    let unsaved =
        set_aside.iter().chain(current).enumerate().filter(|(_, it)| is_unsaved(it, game, cx));
    let unsaved = unsaved.map(|(place, it)| {
        entry(say!(text.unsaved_player, name = name(it)), it, BuildAction::LoadUnsaved(place))
    });
    el("select")
        .label(text.your_players)
        .child(entry(text.new_player.to_owned(), &usual_config(game), BuildAction::Load(None)))
        .child(entry(
            text.medium.to_owned(),
            &MinimaxConfig::of_medium(game),
            BuildAction::LoadMedium,
        ))
        .children(saved)
        .children(unsaved)
}

fn saving(lab: &LabScreen, cx: &Context) -> Node<LabAction> {
    let (text, is_saved) = (cx.text(), cx.built_players(lab.game()).contains(&lab.config));
    let has_error = lab.builder.draft.as_ref().is_some_and(|draft| draft.is_wrong(lab.game()));
    let save = icon_button(icons::STAR, text.save, LabAction::Build(BuildAction::Save))
        .class_if(is_saved, "starred")
        .enabled(!has_error && !lab.config.name.trim().is_empty());
    let delete = labelled_tool(icons::TRASH, text.delete, LabAction::Build(BuildAction::Delete))
        .enabled(is_saved);
    el("div.field")
        .child(
            el("form.row.models.led")
                .child(name_field(text.collection_name, NAME_FIELD, &lab.config.name))
                .child(save),
        )
        .child(el("div.row.models.led").child(field(player_list(lab, cx))).child(delete))
}

pub fn panel(lab: &LabScreen, cx: &Context) -> Vec<Node<LabAction>> {
    let (text, words, builder) = (cx.text(), cx.words(lab.game()), &lab.builder);
    let modes = [(false, text.change_weights), (true, text.try_moves)];
    let parameters = builder.parameters(lab.game()).into_iter().zip(PARAMETER_FIELDS);
    let details = el("div.scroll")
        .key(4)
        .child(game_position::offer(lab.game(), cx))
        .child(builder.is_trying.then(|| trying(lab, cx)))
        .children(parameters.map(|(parameter, name)| parameter_field(lab, parameter, name, words)))
        .children(search_settings(lab, words))
        .child(saving(lab, cx))
        .child(note(words.game_phrases().about_weights));
    let actions = el("div.actions")
        .child(tile(icons::PLAY, text.play_it_yourself, LabAction::Build(BuildAction::Play)))
        .child(tile(icons::AUTO, text.series, LabAction::Build(BuildAction::Series)))
        .child(tile(icons::SHARE, text.share, LabAction::Share).attr("aria-haspopup", "dialog"));
    vec![
        weighs_squares(lab.game())
            .then(|| {
                choice(text.weights, &modes, builder.is_trying, |it| {
                    LabAction::Build(BuildAction::Trying(it))
                })
            })
            .into(),
        details,
        actions,
    ]
}
