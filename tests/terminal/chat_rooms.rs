use crate::common::assert_says;
use crate::program::run;

#[test]
fn every_line_gets_one_answer_and_rooms_keep_apart() {
    let talk: [(&[u8], &str); 12] = [
        ("\u{feff}a 0 NEW Grab 30\r".as_bytes(), "a: A new game begins."),
        (b"b 1 new nim", "Heap 0 has 3"),
        (b"a  0  2", "a: Seat 0 says 1, 2."),
        (b"a 0 1", "seat 1's turn"),
        (b"b 0 0:2", "b: Seat 0 takes 2 from heap 0."),
        (b"a 7 1", "no seat 7"),
        (b"c 0 1", "no game"),
        (b"a 0 new chess", "expected grab-30"),
        (b"", "ROOM SEAT TEXT"),
        (b"a\x1b[2J 0 \xff", "no game"),
        (b"a one 1", "ROOM SEAT TEXT"),
        ("a １ １".as_bytes(), "a: Seat 1 says 3."),
    ];
    let shown = run("chat_rooms", talk.map(|(line, _)| line).join(&b'\n'));
    assert!(shown.lines().count() == talk.len() && !shown.contains('\u{1b}'), "{shown}");
    shown.lines().zip(talk).for_each(|(answer, (_, expected))| assert_says(answer, &[expected]));
}
