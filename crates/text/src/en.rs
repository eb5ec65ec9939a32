//! English, which also defines the table. A comment tells translators what a phrase alone does not.

macro_rules! phrases {
    ($($name:ident: $english:literal,)*) => {
        /// Every phrase of the page in one language. See [`fill`](crate::fill) for the gaps.
        pub struct Phrases {
            $(pub $name: &'static str,)*
        }

        pub static PHRASES: Phrases = Phrases { $($name: $english,)* };

        #[cfg(test)]
        impl Phrases {
            pub fn entries(&self) -> Vec<(&'static str, &'static str)> {
                vec![$((stringify!($name), self.$name),)*]
            }
        }
    };
}

phrases! {
    // Punctuation and common words
    decimal_mark: ".",
    list_separator: ", ",
    none: "none",
    close: "Close",
    dismiss: "Dismiss",
    done: "Done",
    try_again: "Try again",
    seconds: "{count} s",

    // Games and players. {side} is always one of black, white, "X" and "O".
    game: "Game",
    othello: "Othello",
    tictactoe: "Tic-tac-toe",
    black: "Black",
    white: "White",
    you: "You",
    computer: "Computer",
    players: "Players",
    opponent: "Opponent",
    level: "Level",
    level_for: "Level for {side}",
    your_side: "Your side",
    who_starts: "Who starts",
    at_random: "Random",
    thinking_time: "Thinking time",
    about_easy: "Plays like a beginner.",
    about_medium: "Knows which squares are good.",
    about_hard: "Looks six moves ahead and plays the ending perfectly.",
    about_perfect: "Never loses. Can you hold a draw?",
    about_expert: "A strong club player who answers at once.",
    about_max: "The engine at full strength.",
    about_friend: "Two people take turns at this screen.",

    // Four of these share a row on a phone: keep them short.
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    expert: "Expert",
    max: "Max",
    friend: "Friend",
    more: "More",

    // Six of these share a row on a phone: about 8 Latin letters or 4 ideographs each.
    pass: "Pass",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    auto: "Auto",
    reset: "Reset",

    // Auto mode: computer against computer
    auto_running: "Auto mode is playing",
    auto_paused: "Auto mode is paused",
    auto_off: "Auto mode is off",
    start: "Start",
    pause: "Pause",
    one_move: "One move",
    speed: "Speed",
    slow: "Slow",
    normal: "Normal",
    fast: "Fast",

    // The status under the board: a short headline, and a detail
    your_turn: "Your turn",
    thinking: "The computer is thinking",
    looking_ahead: "Looking {count} {count|move|moves} ahead",
    side_to_move: "{side} to move",
    you_start: "You start.",
    computer_starts: "The computer starts.",
    computer_started: "The computer started.",
    side_starts: "{side} starts.",
    you_must_pass: "You have no move",
    side_must_pass: "{side} has no move",
    must_pass_detail: "Press Pass to go on.",
    passing_for_you: "Passing automatically.",
    side_passed: "{side} had no move and passed.",
    hint_is: "Hint: try {square}.",
    square_taken: "{square} is taken.",
    square_turns_nothing: "A disc on {square} would turn no discs.",
    computer_stuck: "The computer cannot move",
    you_win: "You win!",
    computer_wins: "The computer wins",
    side_wins: "{side} wins",
    draw: "A draw",
    // With the empty squares counted for the winner
    tournament_score: "tournament score {black}–{white}",
    play_again: "Play again",

    // For screen readers. The first three describe a square.
    empty: "empty",
    legal_move: "legal move",
    last_move: "last move",
    side_played: "{side} played {square}.",
    side_played_turning: "{side} played {square} and turned {count} {count|disc|discs}.",
    no_moves_yet: "No moves yet.",
    game_over: "The game is over",
    score_is: "Black {black}, White {white}.",
    legal_moves_are: "Legal moves: {squares}.",
    pieces_are: "{side}: {squares}.",

    // Notices
    new_game_started: "A new game has begun.",
    // A button that cancels a reset or a deletion
    take_back: "Take it back",
    game_restored: "The earlier game is back.",
    link_opened: "This game came from a link. Your own game is kept.",
    back_to_my_game: "Back to my game",
    link_not_opened: "The link could not be opened. {cause}",
    link_unknown_part: "It has a part that is not known: “{part}”.",
    link_bad_value: "Its “{part}” cannot be “{value}”.",
    illegal_move: "Move {number}, {square}, is not legal for {side}.",
    worker_failed: "The computer’s background worker keeps failing. Easy, Medium and Hard still play.",
    storage_blocked: "This browser blocks storage. You can play, but nothing will be saved.",
    storage_full: "The browser’s storage is full, so your latest moves are not saved. You can play on.",
    save_damaged: "Some saved data is damaged and could not be opened. It is kept as it was, and you can play on.",
    save_newer: "Some saved data comes from a newer version of Crossflip. It is kept as it was, and you can play on.",
    no_wasm: "Crossflip needs WebAssembly, which this browser lacks or has turned off. Please open it in a recent Chrome, Edge, Firefox or Safari.",

    // Menu and settings
    menu: "Menu",
    menu_play: "Play",
    settings: "Settings",
    language: "Language",
    theme: "Appearance",
    theme_system: "Device",
    light: "Light",
    dark: "Dark",
    sound: "Sound",
    show_legal_moves: "Mark legal moves",
    auto_pass: "Pass automatically",
    shortcuts: "Single-key shortcuts",

    // Statistics. Six columns share a phone's width: keep their heads short.
    statistics: "Statistics",
    played: "Played",
    won: "Won",
    lost: "Lost",
    drawn: "Drawn",
    helped: "With help",
    stats_note: "Games against the computer. Help is a hint, analysis, undo, auto mode or a given start. A game counts for the lowest level that moved in it.",
    clear_stats: "Clear statistics",
    stats_cleared: "The statistics are cleared.",

    // Keys
    keyboard: "Keyboard",
    key_arrows: "Move over the board",
    key_enter: "Play the square",
    key_type_square: "Type a square to play it",
    key_score: "Read out the score",
    key_last_move: "Read out the last move",
    key_legal_moves: "Read out the legal moves",
    key_whole_board: "Read out the whole board",
}
