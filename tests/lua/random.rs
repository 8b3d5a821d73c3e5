//! Calls the library with seeded random arguments, right and wrong. `SANDTABLE_SEEDS` says how many seeds to try.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::interpreters::{file, in_real_lua, in_sandbox};

const CALLS: usize = 400;
const PLACES: &str = "nil 0 1 1 2 2 3 4 5 9 -1 -2 -9 2.0 1.5 '2' 'x' false {} math.maxinteger math.mininteger";
const VALUES: &str =
    "nil true 0 7 -3 255 1.5 -0.0 2.0 1e100 1e-310 0.1 1/0 math.mininteger '' 'ab' '12' '1.5' 'a\\0\\n1\\200'";

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, sides: usize) -> usize {
        self.0.next_u32() as usize % sides
    }

    /// One of the words.
    fn pick<'a>(&mut self, words: &'a str) -> &'a str {
        words.split(' ').nth(self.below(words.split(' ').count())).unwrap()
    }

    fn several(&mut self, most: usize, words: &str, between: &str) -> String {
        (0..self.below(most + 1)).map(|_| self.pick(words)).collect::<Vec<_>>().join(between)
    }

    /// Further arguments, each after a comma.
    fn more(&mut self, most: usize, words: &str) -> String {
        (0..self.below(most + 1)).map(|_| format!(", {}", self.pick(words))).collect()
    }

    fn subject(&mut self) -> String {
        format!("'{}'", self.several(8, "a a a b b A 1 2 ( ) [ ] - % ^ $ . \\032 \\000 \\011 \\200 \\195\\169", ""))
    }
}

/// Lua's reason for an error, without the function's name, which it spells by how the function was reached.
fn reason(line: &str) -> String {
    let bare = line.split_once("bad argument").map_or(line, |(_, rest)| rest.split_once('(').unwrap().1);
    bare.replace("got no value", "got nil")
}

fn assert_alike(call: impl Fn(&mut Dice) -> String) {
    const HELPERS: &str = "
        local function all(...) local found = {} for a, b in string.gmatch(...) do found[#found + 1] = a .. '/' .. tostring(b) end return found end
        local function on(name, list, ...) show(pcall(table[name], list, ...)) return list end";
    let seeds = std::env::var("SANDTABLE_SEEDS").map_or(8, |seeds| seeds.parse().unwrap());
    let calls = |seed| {
        let mut dice = Dice(Pcg32::seed_from_u64(seed));
        (0..CALLS).map(|_| format!("show({}) print('.')\n", call(&mut dice))).collect::<Vec<_>>()
    };
    let calls: Vec<_> = (0..seeds).map(calls).collect();
    let files: Vec<_> = calls.iter().map(|calls| file(HELPERS, &calls.concat())).collect();
    let mut differences = Vec::new();
    for (number, found) in in_sandbox(&files).into_iter().enumerate() {
        let results = [in_real_lua(number, &files[number]), found.unwrap_or_else(|problem| panic!("{problem}"))];
        let [expected, found] = results.map(|lines| {
            let results = lines.split(|line| line == ".");
            results.map(|lines| lines.iter().map(|line| reason(line)).collect::<String>()).collect::<Vec<_>>()
        });
        assert_eq!([expected.len(), found.len()], [CALLS + 1; 2]);
        for ((call, expected), found) in calls[number].iter().zip(expected).zip(found) {
            // Lua's `gsub` lets a `(` stay open if nothing reads the capture. Ours always refuses it.
            let is_refused = call.contains("gsub") && found.contains("unfinished capture");
            if found != expected && !is_refused {
                differences.push(format!("{call}    Lua: {expected}\nsandbox: {found}"));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences[..differences.len().min(12)].join("\n"));
}

#[test]
fn patterns_match_as_in_lua() {
    const ITEMS: &str = "a a b . . %a %d %s %w %p %c %x %u %l %g %z %A %S %Z %% %. %] [ab] [^a] [a-b] [%d-] []] [^]] \
        [a-%%] * * + - ? ? ( ) () (a) (.-) (%w+) %1 %2 %0 %b() %baa %b %f[%w] %f[^a] %f ^ $ [ ] % \\000 \\200";
    assert_alike(|dice| {
        let given = format!("{}, '{}{}'", dice.subject(), dice.pick("   ^"), dice.several(4, ITEMS, ""));
        match dice.below(4) {
            0 => format!("pcall(string.find, {given}{})", dice.more(2, PLACES)),
            1 => format!("pcall(string.match, {given}{})", dice.more(1, PLACES)),
            2 => format!(
                "(function(ok, found) return ok, ok and found end)(pcall(all, {given}{}))",
                dice.more(1, PLACES)
            ),
            _ => {
                let text = format!("'{}'", dice.several(3, "x %0 %1 %1 %2 %% % %a", ""));
                let other = dice.pick("type string.byte {a='z',b=false,1.5,true} 7 nil");
                let replacement = if dice.below(3) == 0 { other } else { &text };
                format!("pcall(string.gsub, {given}, {replacement}{})", dice.more(1, PLACES))
            }
        }
    });
}

#[test]
fn values_are_formatted_as_in_lua() {
    assert_alike(|dice| {
        let (mut pattern, mut values) = (String::new(), String::new());
        for _ in 0..=dice.below(2) {
            let (flags, width) = (dice.pick("      - + # 0 \\032 -0"), dice.pick("      5 12 .3 8.0 . 100"));
            pattern += &format!("|%{flags}{width}{}", dice.pick("d i u c x X o e E f g G a A s s s q q q % F y "));
            values += &if dice.below(12) == 0 { String::new() } else { format!(", {}", dice.pick(VALUES)) };
        }
        format!("pcall(string.format, '{pattern}'{values})")
    });
}

#[test]
fn texts_are_cut_and_read_as_in_lua() {
    assert_alike(|dice| {
        let subject = if dice.below(4) == 0 { dice.pick(VALUES).to_owned() } else { dice.subject() };
        let function = dice.pick(
            "string.sub string.byte string.len string.upper string.lower string.reverse string.rep \
             utf8.len utf8.offset utf8.codepoint tonumber tostring",
        );
        let places = if function == "string.rep" { "nil 0 1 3 -1 2.0 1.5 '2' 'x' {}" } else { PLACES };
        format!("pcall({function}, {subject}{})", dice.more(2, places))
    });
}

#[test]
fn lists_change_as_in_lua() {
    assert_alike(|dice| {
        let name = dice.pick("insert insert remove concat unpack move sort");
        let items = if name == "sort" { "1 2 3 4 5 2.5 -1" } else { "1 2 3 4.5 'a' 'nan' 'b' false" };
        let list = if dice.below(20) == 0 {
            dice.pick("nil 1").into()
        } else {
            format!("{{{}}}", dice.several(6, items, ","))
        };
        let rest = match name {
            "move" => [0; 3].map(|_| format!(", {}", dice.pick("0 1 1 2 3 4 -1 2.0 1.5 '2' nil"))).concat(),
            "sort" => dice.more(1, "nil 1 function(a,b)return(a>b)end"),
            _ => dice.more(3, PLACES),
        };
        format!("on('{name}', {list}{rest})")
    });
}
