// Code generated from codegen/bindings/rust by `npm run generate`. DO NOT EDIT.

use std::fmt::Display;

use serde::Serialize;

use crate::Map;
use crate::error::{Issue, Issues, too_deep};
use crate::typed::Typed;

/// JSON that is yet to be validated.
#[derive(Default)]
pub(crate) struct Writer {
    pub json: Vec<u8>,
    /// What JSON cannot hold.
    pub issues: Issues,
}

impl Writer {
    pub fn of(value: &impl Typed, room: usize) -> Self {
        let mut out = Self::default();
        value.write(&mut out, room);
        out
    }

    pub fn scalar(&mut self, value: impl Serialize) {
        serde_json::to_writer(&mut self.json, &value).expect("memory takes any scalar");
    }

    /// Writes null in place of a value, so that the rest can still be checked.
    pub fn refuse(&mut self, issue: Issue) {
        self.issues.push(issue);
        self.scalar(());
    }

    pub fn array(&mut self, items: &[impl Typed], room: usize) {
        let items = items.iter().map(|item| item as _).enumerate();
        self.container(*b"[]", items, room, |_, _| {});
    }

    /// Writes the declared fields that are present, then the others.
    pub fn object(
        &mut self,
        declared: &[(&str, Option<&dyn Typed>)],
        others: &Map<impl Typed>,
        room: usize,
    ) {
        for (key, _) in declared.iter().filter(|it| others.contains_key(it.0)) {
            let message = "is a declared field, so it must not be in `unknown_fields`";
            self.issues.push(Issue::new("not-json", message).under(key));
        }
        let present = declared.iter().filter_map(|&(key, it)| Some((key, it?)));
        let others = others.iter().map(|(key, it)| (&**key, it as _));
        self.container(*b"{}", present.chain(others), room, |out, key| {
            out.scalar(key);
            out.json.push(b':');
        });
    }

    fn container<'a, K: Display>(
        &mut self,
        [open, close]: [u8; 2],
        members: impl Iterator<Item = (K, &'a dyn Typed)>,
        room: usize,
        write_key: impl Fn(&mut Self, &K),
    ) {
        if room == 0 {
            return self.refuse(too_deep());
        }
        self.json.push(open);
        for (index, (key, value)) in members.enumerate() {
            if index > 0 {
                self.json.push(b',');
            }
            write_key(self, &key);
            let earlier = self.issues.list().len();
            value.write(self, room - 1);
            self.issues.nest(earlier, key);
        }
        self.json.push(close);
    }
}
