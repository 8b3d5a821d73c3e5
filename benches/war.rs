//! The war's figures in `docs/performance.md`: `cargo bench --bench war`.

use std::time::Instant;

use sandtable::campaign::{Stage, Start, Step};
use sandtable::{Campaign, Loader, Selection};

// As the two programs have.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn print(label: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    println!("{label}: median {:.0} ms, most {:.0} ms", times[times.len() / 2] * 1e3, times[times.len() - 1] * 1e3);
}

fn main() {
    let game = Loader::default().load(&Selection::of(["distant-sectors"])).into_game().unwrap();
    let begin = |seed: u32, is_unattended| {
        let mut start = Start::default();
        (start.seed, start.is_unattended) = (Some(seed.to_string().as_str().into()), is_unattended);
        Campaign::start(&game, "sector-war", &start).unwrap()
    };
    let (mut wars, mut turns) = (Vec::new(), Vec::new());
    for seed in 1..=9 {
        let clock = Instant::now();
        begin(seed, true).fight_war().unwrap();
        wars.push(clock.elapsed().as_secs_f64());

        let (mut campaign, mut clock) = (begin(seed, false), None::<Instant>);
        while !matches!(campaign.stage(), Stage::Won | Stage::Lost) {
            let step = match campaign.stage() {
                Stage::Orders => {
                    turns.extend(clock.map(|clock| clock.elapsed().as_secs_f64()));
                    campaign.apply(&Step::Delegate).unwrap();
                    clock = Some(Instant::now());
                    Step::Continue
                }
                Stage::Encounter => Step::Settle,
                Stage::Choice => Step::Choose { choice: "sell".into() },
                _ => Step::Continue,
            };
            campaign.apply(&step).unwrap();
        }
    }
    print("a whole war, with the computer in every seat", wars);
    print("from the end of the player's turn to the start of their next", turns);
}
