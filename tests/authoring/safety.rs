//! Undo, gestures, conflicts, recovery and failed writes: nothing is lost.

use authoring::{Edit, Keep, Workspace};
use sandtable::Code;
use serde_json::json;

use crate::bench::{Bench, set};

const POWER: &str = "weapons game:gun max-power";

fn file(power: i32) -> String {
    format!("weapons:\n  game:gun:\n    max-power: {power}\n")
}

fn typed(text: &str, joins: bool) -> Edit {
    Edit::Type { path: "a.yaml".into(), text: text.into(), joins }
}

#[test]
fn typing_and_form_edits_share_one_history() {
    let mut bench = Bench::of(&file(1));
    bench.apply(typed(&file(2), false));
    bench.apply(typed(&file(3), true));
    assert_eq!((bench.value(POWER), bench.read("a.yaml")), (json!(3), file(1)));
    bench.set(POWER, json!(5));
    assert_eq!((bench.read("a.yaml"), bench.workspace.status().unsaved.len()), (file(5), 0));
    assert_eq!(bench.workspace.status().undo.unwrap(), "Set Gun: Max power");
    for power in [3, 1, 1] {
        bench.workspace.undo().unwrap();
        assert_eq!(bench.value(POWER), power);
    }
    for power in [3, 5, 5] {
        bench.workspace.redo().unwrap();
        assert_eq!(bench.value(POWER), power);
    }
    bench.workspace.undo().unwrap();
    bench.set(POWER, json!(6));
    assert_eq!(bench.workspace.status().redo, None);
}

#[test]
fn a_drag_changes_the_game_at_once_and_the_disk_on_release() {
    let old = "weapons:\n  game:gun:\n    max-power: 1 # why\n";
    let mut bench = Bench::of(old);
    // 4 is the inherited value, at which the line and its comment would go.
    for power in [3, 4, 5] {
        bench.workspace.preview(&set(POWER, json!(power))).unwrap();
        assert_eq!(bench.workspace.game().unwrap().show("weapons.gun.max-power").unwrap(), power);
    }
    assert_eq!((bench.read("a.yaml").as_str(), bench.workspace.status().undo), (old, None));
    bench.write("b.yaml", "hulls:\n  raft: {}\n");
    assert!(bench.workspace.refresh());
    assert_eq!((bench.value(POWER), bench.snapshot().entries("hulls").len()), (json!(5), 2));
    bench.workspace.commit();
    assert_eq!(bench.read("a.yaml"), old.replace('1', "5"));
    bench.workspace.undo().unwrap();
    assert_eq!((bench.read("a.yaml").as_str(), bench.workspace.status().undo), (old, None));

    bench.workspace.preview(&set(POWER, json!(9))).unwrap();
    bench.workspace.cancel();
    assert_eq!(bench.workspace.game().unwrap().show("weapons.gun.max-power").unwrap(), 1);
}

#[test]
fn a_file_is_stored_as_it_was_found() {
    let text = "# café\r\nweapons:\r\n  game:gun:\r\n    max-power: 1\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|letter| letter as u8).collect(),
    ];
    let mut bench = Bench::empty();
    for encode in encodings {
        bench.write("a.yaml", encode(text));
        bench.workspace.apply(&set("weapons game:gun spread", json!(2))).unwrap();
        assert_eq!(std::fs::read(bench.path("a.yaml")).unwrap(), encode(&format!("{text}    spread: 2\r\n")));
    }
}

#[test]
fn a_change_outside_is_taken_in_even_before_the_watcher_tells_of_it() {
    let mut bench = Bench::of(&file(1));
    bench.write("a.yaml", format!("# theirs\n{}", file(1)));
    bench.set(POWER, json!(2));
    assert_eq!(bench.read("a.yaml"), format!("# theirs\n{}", file(2)));
    assert!(!bench.workspace.refresh());
}

#[test]
fn undo_works_around_a_change_outside_and_never_over_it() {
    let mut bench = Bench::of(&file(1));
    bench.set(POWER, json!(2));
    bench.write("a.yaml", format!("# theirs\n{}", file(2)));
    bench.workspace.undo().unwrap();
    assert_eq!(bench.read("a.yaml"), format!("# theirs\n{}", file(1)));
    bench.write("a.yaml", file(7));
    assert_eq!(bench.workspace.redo().unwrap_err().code, Code::Unwritable);
    assert_eq!((bench.read("a.yaml"), bench.value(POWER)), (file(7), json!(7)));
}

#[test]
fn a_change_outside_that_meets_unsaved_work_is_a_conflict_and_either_choice_can_be_undone() {
    for (keep, kept, lost) in [(Keep::Mine, 2, 3), (Keep::Theirs, 3, 2)] {
        let mut bench = Bench::of(&file(1));
        bench.apply(typed(&file(2), false));
        bench.write("a.yaml", file(3));
        assert!(bench.workspace.save().unwrap_err().message.contains("changed outside"));
        bench.set("weapons game:gun spread", json!(1));
        bench.workspace.undo().unwrap();
        let conflict = bench.workspace.status().unsaved[0].conflict.clone().unwrap();
        assert_eq!((conflict.mine, conflict.theirs, bench.read("a.yaml")), (Some(file(2)), Some(file(3)), file(3)));

        bench.workspace.resolve("a.yaml", keep);
        assert_eq!((bench.value(POWER), bench.read("a.yaml")), (json!(kept), file(kept)));
        assert!(bench.workspace.status().unsaved.is_empty());
        bench.workspace.undo().unwrap();
        assert_eq!(bench.value(POWER), lost);
    }
}

#[test]
fn unsaved_work_comes_back_after_a_kill_until_it_is_saved() {
    let mut bench = Bench::of(&file(1));
    bench.apply(typed(&file(2), false));
    bench.reopen();
    let unsaved = &bench.workspace.status().unsaved[0];
    assert!(unsaved.is_recovered && unsaved.conflict.is_none());
    assert_eq!((bench.value(POWER), bench.read("a.yaml")), (json!(2), file(1)));

    bench.write("a.yaml", file(3));
    bench.reopen();
    assert!(bench.workspace.status().unsaved[0].conflict.is_some());
    bench.workspace.resolve("a.yaml", Keep::Mine);
    assert_eq!(std::fs::read_dir(bench.path("../home/recovery")).unwrap().count(), 0);
}

#[test]
fn two_editors_of_one_folder_each_keep_their_own_unsaved_work() {
    let mut bench = Bench::of(&file(1));
    bench.apply(typed(&file(2), false));
    let mut second = Workspace::open(bench.setup());
    assert!(second.status().unsaved.is_empty(), "the first is still running");
    second.apply(&typed(&file(3), false)).unwrap();
    Workspace::open(bench.setup()).save().unwrap();
    drop(second);

    let mut came_back = Vec::new();
    for waiting in [1, 0] {
        bench.reopen();
        assert_eq!(bench.workspace.status().warnings.len(), waiting);
        came_back.push(bench.value(POWER));
        bench.workspace.resolve("a.yaml", Keep::Theirs);
    }
    assert!(came_back.contains(&json!(2)) && came_back.contains(&json!(3)), "{came_back:?}");
}

#[test]
fn a_damaged_recovery_file_is_set_aside_with_a_warning() {
    let mut bench = Bench::of(&file(1));
    bench.apply(typed(&file(2), false));
    let kept = std::fs::read_dir(bench.path("../home/recovery")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(&kept, "{\"format\": 1, \"fil").unwrap();
    bench.reopen();
    assert_eq!((bench.workspace.status().warnings[0].code, bench.value(POWER)), (Code::Unreadable, json!(1)));
    assert!(kept.with_extension("damaged").exists());
}

#[test]
fn a_failed_write_says_why_and_keeps_the_edit() {
    let mut bench = Bench::of(&file(1));
    let writable = std::fs::metadata(bench.path("a.yaml")).unwrap().permissions();
    let mut locked = writable.clone();
    locked.set_readonly(true);
    std::fs::set_permissions(bench.path("a.yaml"), locked).unwrap();
    bench.set(POWER, json!(2));
    assert!(bench.workspace.status().unsaved[0].failure.as_ref().unwrap().message.contains("read-only"));
    bench.reopen();
    assert_eq!((bench.value(POWER), bench.read("a.yaml")), (json!(2), file(1)));
    std::fs::set_permissions(bench.path("a.yaml"), writable).unwrap();
    bench.workspace.save().unwrap();
    assert_eq!(bench.read("a.yaml"), file(2));
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link_that_leaves_the_pack() {
    let mut bench = Bench::with(&[("../elsewhere/keep.txt", "")]);
    std::os::unix::fs::symlink(bench.path("../elsewhere"), bench.path("scripts")).unwrap();
    bench.workspace.apply(&Edit::NewFile { path: "scripts/s.lua".into(), text: None }).unwrap();
    assert_eq!(bench.workspace.save().unwrap_err().code, Code::OutsidePack);
    assert!(!bench.path("../elsewhere/s.lua").exists());
}

#[test]
fn a_picture_is_copied_in_beside_its_namesakes_and_its_changes_are_seen() {
    let mut bench = Bench::with(&[("../My Ship.SVG", "<svg/>"), ("art/my-ship.svg", "<svg>old</svg>")]);
    let from = bench.path("../My Ship.SVG");
    let added = [(); 2].map(|()| bench.workspace.add_picture(&from).unwrap());
    assert_eq!(added, ["mine:art/my-ship-2.svg"; 2]);
    let first = bench.snapshot().picture(&added[0]).unwrap().clone();
    assert_eq!(&*first.read().unwrap(), b"<svg/>");
    bench.write("art/my-ship-2.svg", "<svg>new</svg>");
    assert!(bench.workspace.refresh());
    assert_ne!(bench.snapshot().picture(&added[0]).unwrap().stamp(), first.stamp());
    assert_eq!(bench.workspace.add_picture(&bench.path("pack.yaml")).unwrap_err().code, Code::Unsupported);
}
