//! Which form of a text goes with a number: the `Plural-Forms` of a file's header.

/// The operators of C that the formulas use, the loosest first.
const LEVELS: [&[&str]; 6] = [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];
/// Several times the longest of any language, and short enough for the stack.
const LONGEST: usize = 400;
const MOST_FORMS: usize = 100;

#[derive(Clone)]
pub struct Plurals {
    pub count: usize,
    formula: String,
}

impl Default for Plurals {
    fn default() -> Self {
        Self { count: 2, formula: "n!=1".into() }
    }
}

impl Plurals {
    /// From `nplurals=2; plural=(n != 1);`.
    pub fn parse(header: &str) -> Option<Self> {
        let header: String = header.split_whitespace().collect();
        let part = |name: &str| header.split_once(name).and_then(|(_, rest)| rest.split(';').next());
        let formula = part("plural=").filter(|formula| formula.len() <= LONGEST)?.to_owned();
        let count = part("nplurals=")?.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok();
        let plurals = Self { count: count.filter(|count| (1..=MOST_FORMS).contains(count))?, formula };
        (0..=111).all(|number| plurals.form(number).is_some()).then_some(plurals)
    }

    pub fn form(&self, number: u64) -> Option<usize> {
        let mut sum = Formula { rest: &self.formula, number, is_idle: false };
        let form = usize::try_from(sum.choice()?).ok()?;
        (sum.rest.is_empty() && form < self.count).then_some(form)
    }
}

/// Works a formula out as it reads it.
struct Formula<'a> {
    rest: &'a str,
    number: u64,
    /// Within a branch that is not taken, where it does no harm to divide by zero.
    is_idle: bool,
}

impl Formula<'_> {
    fn takes(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn branch(&mut self, is_taken: bool, read: impl FnOnce(&mut Self) -> Option<u64>) -> Option<u64> {
        let was_idle = self.is_idle;
        self.is_idle |= !is_taken;
        read(self).inspect(|_| self.is_idle = was_idle)
    }

    fn choice(&mut self) -> Option<u64> {
        let test = self.level(0)?;
        if !self.takes("?") {
            return Some(test);
        }
        let yes = self.branch(test != 0, Self::choice).filter(|_| self.takes(":"))?;
        let no = self.branch(test == 0, Self::choice)?;
        Some(if test != 0 { yes } else { no })
    }

    fn level(&mut self, level: usize) -> Option<u64> {
        let Some(signs) = LEVELS.get(level) else { return self.term() };
        let mut left = self.level(level + 1)?;
        while let Some(&sign) = signs.iter().find(|sign| self.takes(sign)) {
            let is_settled = (sign == "||" && left != 0) || (sign == "&&" && left == 0);
            let right = self.branch(!is_settled, |sum| sum.level(level + 1))?;
            left = match sign {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                _ if self.is_idle => 0,
                "/" => left.checked_div(right)?,
                _ => left.checked_rem(right)?,
            };
        }
        Some(left)
    }

    fn term(&mut self) -> Option<u64> {
        if self.takes("n") {
            Some(self.number)
        } else if self.takes("!") {
            Some((self.term()? == 0).into())
        } else if self.takes("(") {
            self.choice().filter(|_| self.takes(")"))
        } else {
            let digits;
            (digits, self.rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
            digits.parse().ok()
        }
    }
}
