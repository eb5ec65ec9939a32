//! The opening book in analysis and review.

use crossflip_coach::{Booked, SHOWN_PLIES, Score, analyse, judge, pursue};
use crossflip_core::{Game, Othello, Position};
use crossflip_engine::{Engine, SearchCheckpoint};

fn after(moves: &str) -> Othello {
    moves.split(' ').fold(Othello::START, |now, mv| now.play(mv.parse().unwrap()).unwrap())
}

#[test]
fn the_diagonal_opening_is_as_good_as_the_best() {
    let (mut engine, position) = (Engine::new(|| 0.0), Position::from(after("f5")));
    for mv in ["d6", "f6"].map(|mv| mv.parse().unwrap()) {
        assert!(judge(&mut engine, &position, mv).is_as_good());
        assert_eq!(judge(&mut engine, &position, mv).booked, Booked::Both);
    }
}

#[test]
fn a_move_has_the_books_value_or_stays_under_its_ceiling_wherever_it_is_scored() {
    let (mut engine, game) = (Engine::new(|| 0.0), after("f5 f6 e6 f4"));
    let (book, position) = (engine.book_moves(&game).unwrap(), Position::from(game));
    assert!(book.lines.len() < position.moves().count());
    let analysis = analyse(&mut engine, &position, 0, &mut |_| {});
    assert_eq!(analysis.lines.len(), position.moves().count());
    for line in analysis.lines {
        let mv = line.moves[0];
        let judgement = judge(&mut engine, &position, mv);
        let findings = pursue(&mut engine, &position, mv, SearchCheckpoint::default(), 0);
        let known = book.lines.iter().find(|known| known.moves[0] == mv);
        assert_eq!(judgement.best.score, Score::Estimate(book.lines[0].score));
        assert_eq!(findings.is_book, known.is_some());
        assert_eq!(judgement.booked, known.map_or(Booked::Best, |_| Booked::Both));
        for line in [&line, &judgement.played, &findings.lines[0].1] {
            let Score::Estimate(score) = line.score else { panic!("{line:?} is not a guess") };
            match known {
                Some(known) => assert!(score == known.score && line.moves.len() >= SHOWN_PLIES),
                None => assert!(score <= book.ceiling),
            }
        }
    }
}
