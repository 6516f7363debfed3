//! Errors are wrapped only in a terminal, which a test lacks, so this calls the examples' code.

#[path = "../../examples/common/wrap.rs"]
mod wrap;

use wrap::wrap;

#[test]
fn a_path_is_never_split() {
    let long = "folder/".repeat(20);
    for path in [&long, &long.replace('/', " a/"), &long.replace('/', "\" ，/")] {
        let wrapped = wrap(&format!("error: cannot load {path:?}: no such file"));
        assert_eq!(wrapped, format!("error: cannot load\n{path:?}:\nno such file"));
    }
}

#[test]
fn chinese_breaks_after_a_clause() {
    // Each clause takes 20 columns, so three fit on a line.
    let clause = "一二三四五六七八九，";
    assert_eq!(wrap(&clause.repeat(4)), format!("{}\n{clause}", clause.repeat(3)));
}
