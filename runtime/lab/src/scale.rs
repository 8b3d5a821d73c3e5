//! The values that a path is to take, as a user types them.

use content::Json;
use content::number::Fixed;
use game::study::{Band, Dial};

/// A range without a step is cut into so many.
const USUAL_STEPS: i64 = 5;
const MOST_VALUES: i64 = 400;

/// `PATH=FROM..TO`, `PATH=FROM..TO:STEP` or `PATH=A,B,C`.
#[derive(Clone)]
pub struct Scale {
    /// What is varied.
    pub path: String,
    range: Option<(Fixed, Fixed, Option<Fixed>)>,
    listed: Vec<Json>,
}

fn number(text: &str) -> Result<Fixed, String> {
    text.trim().parse().ok().and_then(Fixed::from_f64).ok_or_else(|| format!("`{text}` is not a number"))
}

impl std::str::FromStr for Scale {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let usage = "write `PATH=FROM..TO`, `PATH=FROM..TO:STEP` or `PATH=A,B,C`";
        let (path, values) = text.split_once('=').filter(|(_, values)| !values.trim().is_empty()).ok_or(usage)?;
        let Some((from, rest)) = values.split_once("..") else {
            let value = |text: &str| serde_json::from_str(text).unwrap_or(Json::from(text.trim()));
            return Ok(Self { path: path.into(), range: None, listed: values.split(',').map(value).collect() });
        };
        let (to, step) = rest.split_once(':').map_or((rest, None), |(to, step)| (to, Some(step)));
        let (from, to, step) = (number(from)?, number(to)?, step.map(number).transpose()?);
        if from > to || step.is_some_and(|step| !step.is_positive()) {
            return Err("a range goes upward, in steps of more than 0".into());
        }
        Ok(Self { path: path.into(), range: Some((from, to, step)), listed: Vec::new() })
    }
}

impl Scale {
    /// Each value. A range of whole numbers keeps to whole numbers, unless `is_fine` says that the
    /// path takes fractions and the range is too short.
    pub fn values(&self, is_fine: bool) -> Result<Vec<Json>, String> {
        let Some((from, to, step)) = self.range else { return Ok(self.listed.clone()) };
        let usual = ((to - from) / Fixed::whole(USUAL_STEPS)).max(Fixed::from_f64(0.0001).unwrap_or(Fixed::ONE));
        let is_whole = from.is_whole() && to.is_whole() && !(is_fine && usual < Fixed::ONE);
        let step = step.unwrap_or(if is_whole { Fixed::whole(usual.floor().max(1)) } else { usual });
        match (to - from).buys(step) {
            steps if steps < MOST_VALUES => {
                Ok((0..=steps as i32).map(|place| (from + step * place).to_json()).collect())
            }
            _ => Err(format!("`{}` would take more than {MOST_VALUES} values; give a larger step", self.path)),
        }
    }

    /// As a dial to tune, if it is a range.
    pub fn dial(&self) -> Option<Dial> {
        self.range.map(|(min, max, step)| Dial { path: self.path.clone(), min, max, step })
    }
}

/// A band of win rates, as `MIN..MAX`.
pub fn parse_band(text: &str) -> Result<Band, String> {
    let usage = "write two rates from 0 to 1, the lower first, such as `0.4..0.6`";
    let (min, max) = text.split_once("..").ok_or(usage)?;
    let band = Some(Band { min: number(min)?, max: number(max)? });
    Ok(band.filter(|band| Fixed::ZERO <= band.min && band.min < band.max && band.max <= Fixed::ONE).ok_or(usage)?)
}
