//! A file of the slow work that has been done, so that a run can be stopped and started again.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Write};
use std::str::FromStr;

use crate::Result;

/// Questions and their answers. In the file, each is a line such as `question:item,item.`
pub(crate) struct Draft {
    file: File,
    answers: HashMap<String, String>,
}

impl Draft {
    /// The draft at `path`, which is made if it is missing. A line without its full stop was cut
    /// short by a kill, and is ignored.
    pub(crate) fn open(path: &str) -> Result<Self> {
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path);
        let mut file = file.map_err(|error| format!("cannot open {path}: {error}"))?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let answers = (text.lines())
            .filter_map(|line| line.strip_suffix('.')?.split_once(':'))
            .map(|(question, answer)| (question.to_owned(), answer.to_owned()))
            .collect();
        Ok(Self { file, answers })
    }

    /// The answer to `question`: that of the draft if it has one, and else the result of `work`.
    pub(crate) fn recall<T: Display + FromStr>(
        &mut self,
        question: String,
        work: impl FnOnce() -> Result<Vec<T>>,
    ) -> Result<Vec<T>> {
        let read = |answer: &String| {
            let items = answer.split_terminator(',');
            items.map(|item| item.parse().ok()).collect()
        };
        if let Some(items) = self.answers.get(&question).and_then(read) {
            return Ok(items);
        }
        let items = work()?;
        let answer = Vec::from_iter(items.iter().map(T::to_string)).join(",");
        // The line break comes first, so that a line which was cut short stays apart.
        (self.file).write_all(format!("\n{question}:{answer}.").as_bytes())?;
        self.answers.insert(question, answer);
        Ok(items)
    }
}
