//! A script's results depend neither on the system's mathematics nor on its locale.

use std::path::Path;

use crate::interpreters::{assert_values, file, in_sandbox};

#[test]
fn mathematics_has_the_bits_of_the_libm_crate() {
    let functions = [
        ("math.sin(X)", libm::sin as fn(f64) -> f64),
        ("math.cos(X)", libm::cos),
        ("math.tan(X)", libm::tan),
        ("math.asin(X / 64)", |x| libm::asin(x / 64.0)),
        ("math.acos(X / 64)", |x| libm::acos(x / 64.0)),
        ("math.atan(X)", |x| libm::atan2(x, 1.0)),
        ("math.atan(3, X)", |x| libm::atan2(3.0, x)),
        ("math.exp(X)", libm::exp),
        ("math.log(X)", libm::log),
        ("math.log(X, 2)", libm::log2),
        ("math.log(X, 10)", libm::log10),
        ("math.log(X, 3)", |x| libm::log(x) / libm::log(3.0)),
        // Lua would work out the first as it compiles, the second as it runs, and the rest in its `string` library.
        ("X ^ 2.7", |x| libm::pow(x, 2.7)),
        ("1.3 ^ tonumber(X)", |x| libm::pow(1.3, x)),
        ("'X' ^ '0.3'", |x| libm::pow(x, 0.3)),
        ("getmetatable('').__pow('X', 0.3)", |x| libm::pow(x, 0.3)),
    ];
    let inputs = || (1..=300).map(|step| f64::from(step) * 0.173);
    let calls =
        |call: &str| inputs().map(|x| format!("show({})", call.replace('X', &format!("{x:?}")))).collect::<String>();
    let files = functions.map(|(call, _)| file("", &calls(call)));
    for ((call, function), found) in functions.into_iter().zip(in_sandbox(&files)) {
        let found: Vec<f64> = found.unwrap().iter().map(|line| line.trim_end_matches('f').parse().unwrap()).collect();
        assert_eq!(found, inputs().map(function).collect::<Vec<_>>(), "{call}");
    }
}

#[test]
fn what_is_not_a_number_is_written_alike_whatever_its_sign() {
    for nan in ["(0 / 0)", "-(0 / 0)"] {
        let cases = [
            ("tostring(X), X .. '', 'a' .. X .. 1 .. X", r#""nan", "nan", "anan1nan""#),
            ("('%s %.1f %5g %a %q'):format(X, X, X, X, X), string.format(X)", r#""nan nan   nan nan (0/0)", "nan""#),
            ("table.concat({ X, '-nan' }, X), ('a'):rep(2, X), string.rep(X, 1)", r#""nannan-nan", "anana", "nan""#),
            (
                "string.len(X), string.byte(X), string.sub(X, 1), string.upper(X), utf8.len(X)",
                r#"3, 110, "nan", "NAN", 3"#,
            ),
            ("('a'):gsub('a', X), ('a'):gsub('a', { a = X }), string.gmatch(X, '.')()", r#""nan", "nan", "n""#),
        ];
        let cases = cases.map(|(expression, expected)| (expression.replace('X', nan), expected));
        assert_values(&cases.each_ref().map(|(expression, expected)| (expression.as_str(), *expected)));
    }
}

#[test]
#[ignore = "it sets the process's locale, and needs the three that it names: see docs/checking-the-sandbox.md"]
fn no_locale_changes_a_result() {
    let lua = mlua::Lua::new();
    for locale in ["tr_TR.UTF-8", "tr_TR.ISO-8859-9", "de_DE.ISO-8859-1"] {
        lua.load(format!("assert(os.setlocale('{locale}')) assert(tostring(0.5) == '0,5')")).exec().unwrap();
        assert_values(&[
            ("('fire\\233'):upper(), ('FIRE\\201'):lower()", r#""FIRE\233;", "fire\201;""#),
            ("tonumber('i', 36), tonumber('\\253', 36), tonumber('1,5'), tonumber('1.5')", "18, nil, nil, 1.5f"),
            ("('%q'):format('\\133'), ('\\233'):find('%a')", r#"""\133;"", nil"#),
            ("'a' < 'B', next({ a = 1, B = 1, [0.5] = 1 }, 0.5)", r#"false, "B", 1"#),
            ("0.5 .. '', tostring(2.0), ('%.1f'):format(0.5), table.concat({ 0.5 })", r#""0.5", "2.0", "0.5", "0.5""#),
            ("(pcall(function() return '1,5' + 1 end))", "false"),
        ]);
    }
}

/// Rust's own leave these to the system, so their last digit varies.
#[test]
fn battles_and_studies_take_their_mathematics_from_the_libm_crate() {
    const INEXACT: &str = "sin cos tan asin acos atan atan2 sin_cos sinh cosh tanh asinh acosh atanh \
        exp exp2 exp_m1 ln ln_1p log2 log10 powf powi cbrt hypot";
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("runtime")];
    while let Some(path) = paths.pop() {
        // An import writes whole cells into a pack, once, on its author's machine.
        if path.ends_with("exchange") || path.ends_with("bundled") {
            continue;
        }
        paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
        if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let is_used = |name: &&str| text.contains(&format!(".{name}(")) || text.contains(&format!("f64::{name}"));
            assert_eq!(INEXACT.split(' ').find(is_used), None, "{}", path.display());
        }
    }
}
