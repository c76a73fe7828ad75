//! The worked examples in `tests/cases`.

use houserules_engine::explore::{Case, Explorer};

use crate::support::{SHIPPED, files};

#[test]
fn every_rule_case_has_exactly_its_outcomes() {
    let mut explorer = Explorer::default();
    let (mut count, mut failures) = (0, Vec::new());
    for (file, text) in files("tests/cases", "jsonl") {
        for line in text.lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            count += 1;
            failures.extend(explorer.check(&SHIPPED, &case).err().map(|why| format!("{file}: {}: {why}", case.name)));
        }
    }
    assert!(count >= 96, "only {count} cases were found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
