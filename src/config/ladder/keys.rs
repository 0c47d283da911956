//! The keys of a ladder file that are not a game's settings.

use itertools::Itertools;

use crate::coach::Method;
use crate::engine::text::printable;
use crate::games::GameKind;
use crate::questions::Question;
use crate::settings::{Kind, Setting, Settings, Value, Whole, named, settings};

const NAME: Text = Text { most_chars: 24 };
const IDEA: Text = Text { most_chars: 160 };
const STEP: Text = Text { most_chars: 60 };
const MAX_STEPS: usize = 6;
const SECONDS: Whole<u32> = Whole(1, 3600);

/// The keys of the ladder itself, and of a world.
#[derive(Default)]
pub struct TitleKeys {
    pub name: Option<String>,
}

impl Settings for TitleKeys {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            "name" => name: GivenKeys(NAME),
        }
    }
}

pub struct StageKeys {
    pub name: Option<String>,
    pub game: GameKind,
    pub idea: Option<String>,
    pub example: Option<Question>,
    pub steps: Vec<String>,
    pub methods: Vec<Method>,
    pub accuracy: u8,
    pub star_seconds: Option<[u32; 2]>,
}

impl Default for StageKeys {
    fn default() -> Self {
        Self {
            name: None,
            game: GameKind::default(),
            idea: None,
            example: None,
            steps: Vec::new(),
            methods: Vec::new(),
            accuracy: 80,
            star_seconds: None,
        }
    }
}

impl Settings for StageKeys {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            "name" => name: GivenKeys(NAME),
            "game" => game: GameOfQuestions,
            "idea" => idea: GivenKeys(IDEA),
            "example" => example: GivenKeys(Example),
            "steps" => steps: Steps,
            "methods" => methods: MethodNames,
            "accuracy" => accuracy: Whole(1, 100),
            "star_seconds" => star_seconds: GivenKeys(StarSeconds),
        }
    }
}

/// A value of another kind, for a key that has none until it is given.
struct GivenKeys<K>(K);

impl<K: Kind> Kind for GivenKeys<K> {
    type Item = Option<K::Item>;

    fn allowed(&self) -> String {
        self.0.allowed()
    }

    fn read(&self, value: &Value) -> Option<Self::Item> {
        self.0.read(value).map(Some)
    }

    fn write(&self, item: &Self::Item) -> Value {
        item.as_ref().map_or_else(|| "".into(), |item| self.0.write(item))
    }
}

/// One line that is safe to show, however it was spaced or broken.
struct Text {
    most_chars: usize,
}

impl Kind for Text {
    type Item = String;

    fn allowed(&self) -> String {
        format!("text of 1 to {} characters", self.most_chars)
    }

    fn read(&self, value: &Value) -> Option<String> {
        let text = printable(&value.as_str()?.split_whitespace().join(" "));
        (1..=self.most_chars).contains(&text.chars().count()).then_some(text)
    }

    fn write(&self, text: &String) -> Value {
        text.as_str().into()
    }
}

struct Steps;

impl Kind for Steps {
    type Item = Vec<String>;

    fn allowed(&self) -> String {
        format!("a list of up to {MAX_STEPS} lines, each {}", STEP.allowed())
    }

    fn read(&self, value: &Value) -> Option<Vec<String>> {
        let steps = value.as_list().filter(|steps| steps.len() <= MAX_STEPS)?;
        steps.iter().map(|step| STEP.read(step)).collect()
    }

    fn write(&self, steps: &Vec<String>) -> Value {
        steps.iter().map(String::as_str).collect()
    }
}

/// A list of methods, or just one.
struct MethodNames;

impl Kind for MethodNames {
    type Item = Vec<Method>;

    fn allowed(&self) -> String {
        format!("a list of methods from: {}", Method::all().format(", "))
    }

    fn read(&self, value: &Value) -> Option<Vec<Method>> {
        let names = value.as_list().unwrap_or(std::slice::from_ref(value));
        names.iter().map(|name| name.as_str()?.parse().ok()).collect()
    }

    fn write(&self, methods: &Vec<Method>) -> Value {
        methods.iter().map(|method| Value::Text(method.to_string())).collect()
    }
}

struct Example;

impl Kind for Example {
    type Item = Question;

    fn allowed(&self) -> String {
        r#"a question that `reckon explain` can read, such as "47 + 38" or "7 + ? = 10""#.into()
    }

    fn read(&self, value: &Value) -> Option<Question> {
        let text = STEP.read(value)?;
        let (question, given) = Question::typed_with_answer(&text).ok()?;
        given.is_none_or(|given| given.value() == question.answer()).then_some(question)
    }

    fn write(&self, question: &Question) -> Value {
        Value::Text(question.to_string())
    }
}

struct StarSeconds;

impl Kind for StarSeconds {
    type Item = [u32; 2];

    fn allowed(&self) -> String {
        format!("two times such as [60, 30], the longer first, each {}", SECONDS.allowed())
    }

    fn read(&self, value: &Value) -> Option<[u32; 2]> {
        let [two, three] = value.as_list()?.iter().map(|it| SECONDS.read(it)).collect_array()?;
        Some([two?, three?]).filter(|[two, three]| two >= three)
    }

    fn write(&self, seconds: &[u32; 2]) -> Value {
        seconds.iter().map(|seconds| SECONDS.write(seconds)).collect()
    }
}

/// By its command or by its title.
struct GameOfQuestions;

impl GameOfQuestions {
    fn all() -> impl Iterator<Item = GameKind> {
        GameKind::with_questions()
    }
}

impl Kind for GameOfQuestions {
    type Item = GameKind;

    fn allowed(&self) -> String {
        Self::all().map(|game| format!("\"{game}\"")).join(" or ")
    }

    fn read(&self, value: &Value) -> Option<GameKind> {
        let names = Self::all().flat_map(|game| [(game.name(), game), (game.about().title, game)]);
        named(value, &names.collect_vec())
    }

    fn write(&self, game: &GameKind) -> Value {
        game.name().into()
    }
}
