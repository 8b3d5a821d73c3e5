//! The arithmetic of a formula, such as `points + sum(specials.component.price)`.

use crate::diagnostic::{Help, suggestion};
use crate::limits::NESTING;
use crate::number::Fixed;

/// No formula has more parts than this, so that working one out cannot run out of stack.
const MOST_TOKENS: usize = 500;

pub enum Expression {
    Number(Fixed),
    /// The keys that lead to a field, with `.` between them.
    Path(String),
    Operation(Box<Self>, char, Box<Self>),
    Call(Function, Vec<Self>),
}

#[derive(Clone, Copy)]
pub enum Function {
    Sum,
    Count,
    Min,
    Max,
    Round,
    Floor,
    Ceil,
}

const FUNCTIONS: [(&str, Function); 7] = [
    ("sum", Function::Sum),
    ("count", Function::Count),
    ("min", Function::Min),
    ("max", Function::Max),
    ("round", Function::Round),
    ("floor", Function::Floor),
    ("ceil", Function::Ceil),
];

/// What is wrong with a formula.
pub struct Mistake(pub String, pub Option<Help>);

fn mistake<T>(message: impl Into<String>) -> Result<T, Mistake> {
    Err(Mistake(message.into(), None))
}

impl Function {
    /// Whether it takes all the numbers that a path leads to.
    fn takes_many(self) -> bool {
        matches!(self, Self::Sum | Self::Count | Self::Min | Self::Max)
    }

    fn of(self, numbers: &[Fixed]) -> Fixed {
        let (all, first) = (numbers.iter().copied(), numbers.first().copied().unwrap_or_default());
        match self {
            Self::Sum => all.sum(),
            Self::Count => Fixed::whole(numbers.len() as i64),
            Self::Min => all.min().unwrap_or_default(),
            Self::Max => all.max().unwrap_or_default(),
            Self::Round => first.rounded(),
            Self::Floor => Fixed::whole(first.floor()),
            Self::Ceil => Fixed::whole(first.ceil()),
        }
    }
}

/// How a formula uses a path.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    OneNumber,
    Numbers,
    Counted,
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let mut tokens = tokens(text)?;
        tokens.reverse();
        let expression = Self::chain(&mut tokens, 0, 0)?;
        tokens
            .pop()
            .map_or(Ok(expression), |extra| mistake(format!("`+`, `-`, `*` or `/` is missing before `{extra}`")))
    }

    /// Terms joined by `+` and `-` at level 0, and by `*` and `/` at level 1.
    fn chain(tokens: &mut Vec<&str>, level: usize, depth: usize) -> Result<Self, Mistake> {
        let Some(signs) = [["+", "-"], ["*", "/"]].get(level) else { return Self::term(tokens, depth) };
        let mut left = Self::chain(tokens, level + 1, depth)?;
        while let Some(sign) = tokens.pop_if(|token| signs.contains(token)).and_then(|sign| sign.chars().next()) {
            left = Self::Operation(left.into(), sign, Self::chain(tokens, level + 1, depth)?.into());
        }
        Ok(left)
    }

    fn term(tokens: &mut Vec<&str>, depth: usize) -> Result<Self, Mistake> {
        if depth > NESTING {
            return mistake(format!("its brackets are nested more than {NESTING} deep"));
        }
        let Some(token) = tokens.pop() else { return mistake("it ends where a number or a field should be") };
        let term = match token {
            "-" => {
                return Ok(Self::Operation(
                    Self::Number(Fixed::ZERO).into(),
                    '-',
                    Self::term(tokens, depth + 1)?.into(),
                ));
            }
            "(" => Self::chain(tokens, 0, depth + 1)?,
            _ if token.starts_with(|first: char| first.is_ascii_digit()) => {
                let number = token.parse().ok().and_then(Fixed::from_f64);
                return number.map_or_else(|| mistake(format!("`{token}` is not a number")), |it| Ok(Self::Number(it)));
            }
            _ if !token.starts_with(char::is_alphabetic) => {
                return mistake(format!("a number or a field is missing before `{token}`"));
            }
            _ if tokens.pop_if(|next| *next == "(").is_none() => return Ok(Self::Path(token.into())),
            _ => {
                let Some(&(_, function)) = FUNCTIONS.iter().find(|(name, _)| *name == token) else {
                    let help = suggestion(token, FUNCTIONS.map(|(name, _)| name));
                    return Err(Mistake(format!("there is no function `{token}`"), help));
                };
                let mut arguments = vec![Self::chain(tokens, 0, depth + 1)?];
                while function.takes_many() && tokens.pop_if(|next| *next == ",").is_some() {
                    arguments.push(Self::chain(tokens, 0, depth + 1)?);
                }
                Self::Call(function, arguments)
            }
        };
        if tokens.pop() == Some(")") { Ok(term) } else { mistake("a `)` is missing") }
    }

    /// Hands `check` each path that it has.
    pub fn each_path(&self, usage: Usage, check: &impl Fn(&str, Usage) -> Result<(), Mistake>) -> Result<(), Mistake> {
        match self {
            Self::Number(_) => Ok(()),
            Self::Path(path) => check(path, usage),
            Self::Operation(left, _, right) => {
                [left, right].iter().try_for_each(|it| it.each_path(Usage::OneNumber, check))
            }
            Self::Call(function, arguments) => {
                let usage = match function {
                    Function::Count => Usage::Counted,
                    _ if function.takes_many() => Usage::Numbers,
                    _ => Usage::OneNumber,
                };
                arguments.iter().try_for_each(|argument| argument.each_path(usage, check))
            }
        }
    }

    /// What it comes to, or `None` if it divides by 0. `read` gives the numbers that a path leads to.
    pub fn value(&self, read: &impl Fn(&str) -> Vec<Fixed>) -> Option<Fixed> {
        Some(match self {
            Self::Number(number) => *number,
            Self::Path(path) => read(path).first().copied().unwrap_or_default(),
            Self::Operation(left, sign, right) => match (left.value(read)?, sign, right.value(read)?) {
                (left, '+', right) => left + right,
                (left, '-', right) => left - right,
                (left, '*', right) => left * right,
                (left, _, right) => (right != Fixed::ZERO).then(|| left / right)?,
            },
            Self::Call(function, arguments) => {
                let numbers = arguments.iter().map(|argument| match argument {
                    Self::Path(path) => Some(read(path)),
                    other => Some(vec![other.value(read)?]),
                });
                function.of(&numbers.collect::<Option<Vec<_>>>()?.concat())
            }
        })
    }

    /// The same arithmetic, with a number for each field and each call.
    pub fn working(&self, read: &impl Fn(&str) -> Vec<Fixed>) -> String {
        let Self::Operation(left, sign, right) = self else { return self.value(read).unwrap_or_default().to_string() };
        let rank = |sign: &char| matches!(sign, '*' | '/');
        let side = |side: &Self, is_right: bool| match side {
            Self::Operation(_, inner, _) if !rank(inner) && rank(sign) || (is_right && rank(inner) == rank(sign)) => {
                format!("({})", side.working(read))
            }
            _ => side.working(read),
        };
        format!("{} {sign} {}", side(left, false), side(right, true))
    }
}

/// A `-` between letters is part of a name, as in `core-power`.
fn tokens(text: &str) -> Result<Vec<&str>, Mistake> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let is_inside =
            |letter: char| letter.is_alphanumeric() || letter == '.' || (letter == '-' && first.is_alphabetic());
        let length = match first {
            '+' | '-' | '*' | '/' | '(' | ')' | ',' => 1,
            _ if first.is_alphanumeric() => rest.find(|letter| !is_inside(letter)).unwrap_or(rest.len()),
            _ => return mistake(format!("`{first}` has no meaning here")),
        };
        if tokens.len() == MOST_TOKENS {
            return mistake(format!("it has more than {MOST_TOKENS} parts"));
        }
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}
