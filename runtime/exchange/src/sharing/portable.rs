//! File names that work here, and would not once the pack is unzipped on another system.

use std::collections::BTreeMap;

use content::diagnostic::{Code, Diagnostic};
use content::pack::{Files, normal, way_to};

/// Windows keeps these for devices, whatever extension follows. So it does `COM` and `LPT` with a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];

pub fn refusal(label: &str, path: &str, fault: &str) -> Diagnostic {
    Diagnostic::error(Code::UnportableName, format!("`{}` {fault}", Files::name_in(label, path)))
        .help("rename it, and change whatever refers to it")
}

fn fault(name: &str) -> Option<String> {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && "123456789¹²³".contains(number));
    Some(match name.chars().find(|&c| c < ' ' || "<>:\"\\|?*\u{fffd}".contains(c)) {
        Some('\u{fffd}') => "has a name that is not Unicode".into(),
        Some(c) if c < ' ' => "has a control character in its name, which Windows forbids".into(),
        Some(c) => format!("has `{c}` in its name, which Windows forbids"),
        None if name.ends_with(['.', ' ']) => "ends in a dot or a space, which Windows drops".into(),
        None if is_port || DEVICES.contains(&stem.as_str()) => {
            format!("is called `{stem}`, which Windows keeps for a device")
        }
        None if name.len() > 255 => "has a name of more than 255 bytes".into(),
        None => return None,
    })
}

/// One problem for each file or folder at fault.
pub fn check<'a>(label: &str, paths: impl Iterator<Item = &'a String>) -> Vec<Diagnostic> {
    let (mut spellings, mut problems) = (BTreeMap::<String, Vec<&str>>::new(), Vec::new());
    for path in paths {
        for step in way_to(path) {
            let (folder, name) = step.rsplit_once('/').unwrap_or(("", step));
            let alike = spellings.entry(format!("{folder}/{}", normal(name).to_lowercase())).or_default();
            if !alike.contains(&step) {
                let twin = |first: &&str| match normal(first) == normal(step) {
                    true => "is there twice, with its accents stored in two ways, and on macOS they are one".into(),
                    false => format!("differs from `{first}` only in case, so on Windows and macOS they are one"),
                };
                problems.extend(fault(name).or(alike.first().map(twin)).map(|fault| refusal(label, step, &fault)));
                alike.push(step);
            }
        }
    }
    problems
}
