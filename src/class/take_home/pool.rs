//! Thousands of states that are nearly alike, with each of their parts kept once.

use std::collections::HashMap;

use serde_json::Value;

/// A list or an object in it holds the numbers of its members.
#[derive(Default)]
pub struct ValuePool {
    pub values: Vec<Value>,
    numbers: HashMap<String, usize>,
}

impl ValuePool {
    pub fn add(&mut self, value: Value) -> usize {
        let flat: Value = match value {
            Value::Array(items) => items.into_iter().map(|item| self.add(item)).collect(),
            Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, self.add(field))).collect(),
            plain => plain,
        };
        *self.numbers.entry(flat.to_string()).or_insert_with(|| {
            self.values.push(flat);
            self.values.len() - 1
        })
    }
}
