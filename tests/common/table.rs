//! Reads the reference tables.

use std::fmt::Debug;
use std::str::FromStr;

#[derive(Debug)]
pub struct Row(Vec<(&'static str, &'static str)>);

pub fn rows(table: &'static str) -> Vec<Row> {
    let mut lines = table.lines();
    let header = lines.next().unwrap();
    let rows: Vec<_> =
        lines.map(|line| Row(header.split('\t').zip(line.split('\t')).collect())).collect();
    assert!(!rows.is_empty());
    rows
}

impl Row {
    pub fn get(&self, column: &str) -> &'static str {
        self.0.iter().find(|(name, _)| *name == column).unwrap().1
    }

    pub fn parse<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        self.get(column).parse().unwrap()
    }

    pub fn list<T: FromStr<Err: Debug>>(&self, column: &str) -> Vec<T> {
        let items = self.get(column).split([',', ' ']).filter(|&item| item != "-");
        items.map(|item| item.parse().unwrap()).collect()
    }
}
