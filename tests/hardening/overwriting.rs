//! A write replaces only what its writer has read, unchanged, or what it made itself.

use content::pack::{FileAsRead, LARGEST_FILE};

use crate::yard::{Files, Yard, files_in, zipped};

const MEGABYTES: usize = 2000;

/// Each writes the file that is named last, and writes other bytes when `m` has changed.
const OUTPUTS: [&str; 5] = [
    "export hulls --pack tiny --pack m -o out.csv",
    "export hulls --pack tiny --pack m -o out.xlsx",
    "sweep duel --battles 2 --pack tiny --pack m --csv report.csv",
    "sweep duel --battles 2 --pack tiny --pack m --html report.html",
    "pack m --pack tiny -o out.zip",
];

fn patch(structure: i32) -> String {
    format!(
        "hulls: {{'tiny:boat': {{structure: {structure}}}}}\nscenarios: {{'tiny:duel': {{name: Duel {structure}}}}}"
    )
}

#[test]
fn an_output_replaces_its_own_untouched_file_and_no_other() {
    for line in OUTPUTS {
        let (yard, file) = (Yard::with_mod("tiny", &patch(1)), line.rsplit(' ').next().unwrap());
        let read = || std::fs::read(yard.path(file)).unwrap();
        yard.run(MEGABYTES, line).assert_done();
        let first = read();
        yard.write("m/content.yaml", patch(90));
        yard.run(MEGABYTES, line).assert_done();
        assert_ne!(read(), first, "{line}");

        let workbook = zipped(&Files::from([("xl/workbook.xml".into(), b"<taxes/>".into())]));
        for other in [[read(), b"my note\n".into()].concat(), workbook] {
            yard.write(file, &other);
            yard.run(MEGABYTES, line).assert_refused("unwritable", file);
            assert_eq!(read(), other, "{line}");
        }
    }
}

#[test]
fn a_zip_of_the_same_pack_is_known_on_another_machine_and_a_strangers_is_left() {
    let yard = Yard::with_mod("tiny", &patch(1));
    ["pack m --pack tiny -o m.zip", "pack coin -o coin.zip"]
        .iter()
        .for_each(|line| yard.run(MEGABYTES, line).assert_done());
    std::fs::remove_dir_all(yard.path("home")).unwrap();
    yard.write("m/content.yaml", patch(2));
    yard.run(MEGABYTES, "pack m --pack tiny -o m.zip").assert_done();
    yard.run(MEGABYTES, "pack m --pack tiny -o coin.zip").assert_refused("unwritable", "coin.zip");
}

#[test]
fn of_many_writers_that_read_the_same_file_only_one_replaces_it() {
    let yard = Yard::new();
    for round in 0..20_u8 {
        let path = yard.path(&format!("file-{}", round / 2));
        let found = vec![FileAsRead::read(&path, LARGEST_FILE).unwrap(); 4];
        let winners: Vec<u8> = std::thread::scope(|scope| {
            let write = |(writer, mut found): (u8, FileAsRead)| {
                scope.spawn(move || found.replace(&[round, writer]).ok().map(|()| writer))
            };
            let writers: Vec<_> = (0..).zip(found).map(write).collect();
            writers.into_iter().filter_map(|writer| writer.join().unwrap()).collect()
        });
        assert_eq!((winners.len(), std::fs::read(&path).unwrap()), (1, vec![round, winners[0]]));
    }
}

#[test]
fn imports_at_the_same_time_all_reach_the_pack() {
    for folder in ["m", "new/fresh"] {
        let yard = Yard::with_mod("tiny", "hulls: {raft: {}}");
        let start = |number| {
            let sheet = yard.write(&format!("{number}/hulls.csv"), format!("id,structure\nhull-{number},{number}\n"));
            let mut command = yard.command(":");
            command.arg("import").arg(sheet).args(["--into", folder, "--pack", "tiny"]);
            command.stdout(std::process::Stdio::null()).spawn().unwrap()
        };
        let imports: Vec<_> = (1..=5).map(start).collect();
        assert!(imports.into_iter().all(|mut import| import.wait().unwrap().success()));
        let text = String::from_utf8(files_in(&yard.path(folder)).into_values().flatten().collect()).unwrap();
        assert!((1..=5).all(|number| text.contains(&format!("hull-{number}"))), "{text}");
    }
}

#[test]
fn an_import_that_fails_leaves_no_folder() {
    let yard = Yard::new();
    yard.write("hulls.csv", "id,structure\nraft,much\n");
    assert_eq!(yard.run(MEGABYTES, "import hulls.csv --into new/fresh --pack tiny").status, Some(1));
    assert!(!yard.path("new").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_sweep_that_is_stopped_fails_and_leaves_the_whole_report_alone() {
    let yard = Yard::new();
    yard.run(MEGABYTES, "sweep toss --pack coin --battles 2 --csv a.csv").assert_done();
    let whole = std::fs::read(yard.path("a.csv")).unwrap();
    let mut command = yard.command("ulimit -t 60");
    command.args("sweep toss --pack coin --battles 1000000000 --csv a.csv".split(' '));
    let mut sweep = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    let threads = format!("/proc/{}/task", sweep.id());
    let is_handler = |thread: std::io::Result<std::fs::DirEntry>| {
        thread.and_then(|thread| std::fs::read(thread.path().join("comm"))).is_ok_and(|name| name == b"ctrl-c\n")
    };
    while !std::fs::read_dir(&threads).unwrap().any(is_handler) {
        assert!(sweep.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", sweep.id())]).status().unwrap();
    assert_eq!(sweep.wait().unwrap().code(), Some(130));
    assert_eq!(std::fs::read(yard.path("a.csv")).unwrap(), whole);
    assert!(std::fs::read_to_string(yard.path("a-unfinished.csv")).unwrap().contains(",unfinished,"));
}
