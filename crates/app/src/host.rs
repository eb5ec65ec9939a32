//! What the browser layer tells the app, and what the app asks of it.

use crossflip_core::Square;
use crossflip_library::ProfileId;
use crossflip_text::Language;
use crossflip_ui::Action;
use crossflip_workers::{Id, WorkEffect};

/// What the page knows about its surroundings when it opens.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Every stored entry, or `None` where storage is blocked.
    pub stored: Option<Vec<(String, String)>>,
    /// The profile that this tab had before a reload, from [`Effect::UseProfile`].
    pub profile: Option<ProfileId>,
    /// The page's address, with any link after `#`.
    pub address: String,
    /// The reader's language tags, best first.
    pub languages: Vec<String>,
    /// The file of [`App::first_language`](crate::App::first_language), if it could be loaded.
    pub language_file: Option<String>,
    /// How many searches the device can afford at once.
    pub workers: usize,
    pub seed: u64,
}

/// A drag, a pinch or a turn of the wheel on an element that is marked `data-pannable`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub(crate) zoom: f64,
    pub(crate) at: f64,
    pub(crate) shift: f64,
}

impl Gesture {
    /// It magnifies by `zoom` around `at`, and moves right by `shift`. Both are in the element's widths.
    pub fn new(zoom: f64, at: f64, shift: f64) -> Self {
        Self { zoom, at, shift }
    }
}

/// Anything that happens to the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A control was used. The action comes from its [`Node`](crate::Node).
    Pressed(Action),
    Key(KeyPress),
    /// The text field with this `name` attribute now holds `text`.
    Typed {
        name: String,
        text: String,
    },
    Gesture(Gesture),
    /// Text was pasted or dropped outside any field.
    Pasted(String),
    /// Files were picked, dropped or pasted. The browser layer holds them for a worker to read.
    FilesChosen {
        bytes: u64,
    },
    /// How an [`Effect::Copy`] went.
    Copied {
        has_worked: bool,
    },
    /// The open dialog was closed by Escape, the browser's Back or a click beside it.
    DialogDismissed,
    TimerFired(Id),
    /// A worker has sent a message about a job.
    Replied(Id, Vec<u8>),
    WorkerFailed(usize),
    /// The part of the address after `#` changed.
    FragmentChanged(String),
    /// Another tab wrote or removed a stored entry.
    StoredElsewhere {
        key: String,
        value: Option<String>,
    },
    /// An [`Effect::Store`] has failed, and the browser still holds `kept` under its key.
    StorageFull {
        key: String,
        kept: Option<String>,
    },
    /// How an [`Effect::LoadLanguage`] went.
    LanguageLoaded {
        language: Language,
        file: Option<String>,
    },
    /// The browser's answer to [`Effect::PersistStorage`].
    Persistence {
        is_granted: bool,
    },
    /// The page is back from the browser's cache, without a librarian. It holds every stored entry.
    Returned(Option<Vec<(String, String)>>),
    VisibilityChanged {
        visible: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyPress {
    /// As `KeyboardEvent.key` spells it.
    pub key: String,
    /// Control, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
    pub focus: Focus,
    /// The focused cell. A screen reader can move the focus without the app's knowing.
    pub square: Option<Square>,
}

/// Where the keyboard is, as far as it changes what a key does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    Board,
    MoveList,
    Graph,
    #[default]
    Elsewhere,
}

/// Anything that the app asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Work(WorkEffect),
    /// Write a stored entry, or remove it.
    Store {
        key: String,
        value: Option<String>,
    },
    /// Give the librarian's jobs from here on this profile's database, and remember it for a reload.
    UseProfile(ProfileId),
    DeleteDatabase(ProfileId),
    /// Replace the part of the address after `#`.
    SetFragment(String),
    /// Add an entry to the browser's history, with this after `#`.
    PushFragment(String),
    /// Scroll the first element that matches a selector into view.
    Reveal(&'static str),
    /// Before drawing, note how far the screen that is being left is scrolled, under its address.
    SaveScroll(String),
    /// Scroll to where the screen with this address was left, as soon as its content is there.
    RestoreScroll(String),
    /// Offer a link through the system's share sheet, or else copy it.
    Share(String),
    /// Ask the browser not to clear the storage of its own accord.
    PersistStorage,
    /// Move the focus to the first element that matches a selector.
    Focus(&'static str),
    /// Get ready to play sounds. The first use of audio takes the browser a while.
    PrepareSound,
    Play(Sound),
    LoadLanguage(Language),
    PickFiles,
    /// Fill the screen, or stop filling it.
    ToggleFullScreen,
    Copy(String),
    SaveFile {
        name: String,
        text: String,
    },
    /// Save an SVG document as a PNG file.
    SavePicture {
        name: String,
        svg: String,
    },
    /// Open the browser's dialog for printing the page.
    Print,
    /// The key was used, so the browser should not act on it too.
    ConsumeKey,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Move {
        flipped: u8,
    },
    Win,
    /// For a first win over an opponent, or a big one.
    Fanfare,
    Loss,
    Draw,
}
