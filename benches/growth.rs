//! How time and memory grow at ten times the usual pack, map, fleet and campaign: `cargo bench --bench growth`.
//! Each figure is of a whole process, by GNU `time`, and is the least of three runs.

mod large;

use std::path::Path;
use std::process::{Command, Stdio};

/// Seconds of processor time, and megabytes.
fn measure(folder: &Path, line: &str) -> [f64; 2] {
    let once = |_| {
        let mut command = Command::new("time");
        command.args(["-f", "%U %S %M", env!("CARGO_BIN_EXE_sandtable")]).args(line.split(' '));
        command.current_dir(folder).env("SANDTABLE_HOME", folder.join(".home")).stdout(Stdio::null());
        let output = command.output().expect("GNU time must be installed");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{said}");
        let figures: Vec<f64> = said.lines().last().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        [figures[0] + figures[1], figures[2] / 1024.0]
    };
    (0..3).map(once).reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])]).unwrap()
}

/// `make` fills a folder with a pack of so many times the usual size.
fn compare(label: &str, line: &str, make: impl Fn(&Path, usize)) {
    let [[time, memory], [more_time, more_memory]] = [1, 10].map(|times| {
        let folder = tempfile::tempdir().unwrap();
        make(folder.path(), times);
        measure(folder.path(), line)
    });
    println!(
        "{label}: {time:.2} s to {more_time:.2} s ({:.1} times), {memory:.0} MB to {more_memory:.0} MB ({:.1} times)",
        more_time / time,
        more_memory / memory
    );
}

fn write_mod(folder: &Path, game: &str, content: String) {
    std::fs::write(folder.join("pack.yaml"), format!("id: m\nversion: 1.0.0\nformat: 1\ndepends: [{game}]\n")).unwrap();
    std::fs::write(folder.join("content.yaml"), content).unwrap();
}

/// Two lines of tanks that meet in the first turn, on a map of about 600 cells times `area`.
fn field(area: usize, tanks: usize) -> String {
    let [width, height] = [30.0, 20.0].map(|side| (side * (area as f64).sqrt()).round() as usize);
    let row =
        |y: usize| (0..width).map(|x| if (x * 7 + y * 3).is_multiple_of(11) { 'h' } else { '.' }).collect::<String>();
    let rows: String = (0..height).map(|y| row(y) + "\\n").collect();
    let side = |is_left: bool| {
        let x = |rank: usize| if is_left { width / 2 - 2 - rank } else { width / 2 + 2 + rank };
        let tank = |n: usize| format!("t{n}: {{type: bison, at: [{}, {}]}},", x(n / height), n % height);
        format!("{{player: classic, pieces: {{{}}}}}", (0..tanks).map(tank).collect::<String>())
    };
    let sides = format!("{{a: {}, b: {}}}", side(true), side(false));
    format!("scenarios: {{test: {{rules: {{battle: {{max-turns: 4}}}}, rows: \"{rows}\", sides: {sides}}}}}")
}

fn fleets(times: usize) -> String {
    let side = |faction: &str| {
        let hulls = [("heavy-cruiser", 2), ("light-cruiser", 4), ("destroyer", 4), ("frigate", 8)];
        let pieces = hulls.map(|(hull, count)| format!("{hull}: {{type: {faction}-{hull}, count: {}}}", count * times));
        format!("{faction}: {{faction: {faction}, pieces: {{{}}}}}", pieces.join(", "))
    };
    format!(
        "scenarios: {{test: {{rules: {{battle: {{max-turns: 6}}}}, sides: {{{}, {}}}}}}}",
        side("earth"),
        side("vraygon")
    )
}

fn campaign(missions: usize) -> String {
    let scenario = |n| format!("  s{n}: {{extends: first-contact}}\n");
    let mission = |n: usize| {
        let next = if n + 1 < missions { format!(", victory: m{0}, defeat: m{0}", n + 1) } else { String::new() };
        format!("      m{n}: {{scenario: s{n}{next}}}\n")
    };
    let (scenarios, missions): (String, String) = (0..missions).map(|n| (scenario(n), mission(n))).unzip();
    format!("scenarios:\n{scenarios}campaigns:\n  test:\n    missions:\n{missions}")
}

fn main() {
    const BATTLES: &str = "sweep test --battles 50 --jobs 1";
    compare("pack, 10,000 entries to 100,000", "check", |folder, times| _ = large::generate(folder, 10_000 * times));
    compare("map, 600 cells to 6,000", BATTLES, |folder, times| write_mod(folder, "lunar-front", field(times, 30)));
    compare("map and army, 30 units a side to 300", BATTLES, |folder, times| {
        write_mod(folder, "lunar-front", field(times, 30 * times))
    });
    compare("fleet, 18 ships a side to 180", BATTLES, |folder, times| {
        write_mod(folder, "distant-sectors", fleets(times))
    });
    compare("campaign, 16 missions to 160", "run test", |folder, times| {
        write_mod(folder, "distant-sectors", campaign(16 * times))
    });
}
