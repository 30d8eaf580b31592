//! A call and its answers are separate steps.

use battleship::rules::general::Response::Answers;
use battleship::rules::{
    Cell, Side,
    general::{
        Answer::{self, Hit, Miss, Sunk},
        AnswerError, CallError, Exchange,
        Kind::Boat,
        TellError,
    },
};

/// Side one has called a salvo of two, against two boats.
fn after_a_call() -> (Exchange, Vec<Cell>) {
    let mut exchange = Exchange::new("salvo fleet=boat*2".parse().unwrap(), Side::One);
    let call: Vec<Cell> = Cell::all().take(2).collect();
    exchange.call(Side::One, &call[..].into()).unwrap();
    (exchange, call)
}

#[test]
fn nobody_calls_until_the_answers_come() {
    let (mut exchange, call) = after_a_call();
    assert_eq!(exchange.awaiting(), Some((Side::One, &call[..].into())));
    assert_eq!((exchange.to_move(), exchange.turns().count()), (None, 0));
    for side in Side::ALL {
        assert_eq!(
            exchange.check(side, &call[..].into()),
            Err(CallError::OutOfTurn)
        );
    }
    exchange.answer(&Answers(vec![Miss, Sunk(Boat)])).unwrap();
    assert_eq!(
        (exchange.to_move(), exchange.awaiting()),
        (Some(Side::Two), None)
    );
    assert_eq!(
        exchange.answer(&Answers(vec![Miss])),
        Err(AnswerError::NoCall)
    );
}

#[test]
fn answers_in_the_wrong_form_change_nothing() {
    let wrong_count = |given| AnswerError::WrongCount { due: 2, given };
    let cases: [(&[Answer], AnswerError); 3] = [
        (&[Miss], wrong_count(1)),
        (&[Miss; 3], wrong_count(3)),
        (&[Sunk(Boat), Hit(None)], TellError::NameMissing.into()),
    ];
    for (answers, error) in cases {
        let (mut exchange, _) = after_a_call();
        assert_eq!(exchange.answer(&Answers(answers.into())), Err(error));
        assert_eq!(exchange, after_a_call().0);
    }
}

#[test]
fn the_answers_stop_at_the_winning_shot() {
    let (mut exchange, _) = after_a_call();
    exchange.answer(&Answers(vec![Miss, Sunk(Boat)])).unwrap();
    let cells: Vec<Cell> = Cell::all().skip(2).take(2).collect();
    exchange.call(Side::Two, &cells[..1].into()).unwrap();
    exchange.answer(&Answers(vec![Miss])).unwrap();
    exchange.call(Side::One, &cells[..].into()).unwrap();
    let too_many = AnswerError::WrongCount { due: 1, given: 2 };
    assert_eq!(
        exchange.answer(&Answers(vec![Sunk(Boat), Miss])),
        Err(too_many)
    );
    exchange.answer(&Answers(vec![Sunk(Boat)])).unwrap();
    assert_eq!(exchange.outcome().map(|end| end.winner), Some(Side::One));
}

#[test]
fn resigning_drops_a_waiting_call() {
    let (mut exchange, _) = after_a_call();
    let mut uncalled = Exchange::new(exchange.setup(), Side::One);
    exchange.resign(Side::Two).unwrap();
    uncalled.resign(Side::Two).unwrap();
    assert_eq!(exchange, uncalled);
}
