fn text(call: &Call) -> &str {
    call.args.first().and_then(Value::as_str).unwrap_or_default()
}

pub fn is_legal(calls: &[Call]) -> bool {
    calls.iter().all(|call| text(call).matches('.').count() <= 2)
}

/// Half the searches start from a stored word. Each then gets its dots afresh.
pub fn plant(dice: &mut Dice, calls: &mut [Call]) {
    let mut stored = Vec::new();
    for call in calls.iter_mut().skip(1) {
        let mut word: Vec<char> =
            text(call).replace('.', "a").chars().collect();
        if call.name == "addWord" {
            stored.push(word);
            continue;
        }
        if !stored.is_empty() && dice.one_in(2) {
            word = dice.pick(&stored);
            match dice.below(6) {
                0 if word.len() > 1 => word.truncate(word.len() - 1),
                1 if word.len() < 25 => word.push('a'),
                _ => {}
            }
        }
        for _ in 0..dice.below(3) {
            let place = dice.below(word.len());
            word[place] = '.';
        }
        call.args = vec![Value::Str(word.into_iter().collect())];
    }
}

pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    let mut trie =
        Nodes { letters: vec!['^'], parents: vec![0], ends: vec![None] };
    let mut results = Vec::new();
    for call in calls {
        let (word, mut found) = (text(call), None);
        match call.name.as_str() {
            "addWord" => {
                let end = word.chars().fold(0, |node, letter| trie.child_or_new(node, letter));
                trie.ends[end] = Some("end");
                walk.step(format!("{}: follow its letters down, adding any missing node. Mark the last node as the end of a word.", show(call)));
                trie.draw(walk).current(end);
            }
            "search" => found = Some(trie.matches(walk, word, 0, "")),
            _ => walk.step(format!(
                "{}: the words go in a trie. Each path down from its root spells a prefix.",
                show(call)
            )),
        }
        results.push(into_value(found));
    }
    results
}

/// A trie, a node to an index. Node 0 is the root.
struct Nodes {
    letters: Vec<char>,
    parents: Vec<usize>,
    ends: Vec<Option<&'static str>>,
}

impl Nodes {
    /// The children that a letter or a dot allows.
    fn children(&self, node: usize, wanted: char) -> Vec<usize> {
        let fits =
            |child: usize| wanted == '.' || self.letters[child] == wanted;
        (1..self.letters.len())
            .filter(|&child| self.parents[child] == node && fits(child))
            .collect()
    }

    fn child_or_new(&mut self, node: usize, letter: char) -> usize {
        self.children(node, letter).pop().unwrap_or_else(|| {
            self.letters.push(letter);
            self.parents.push(node);
            self.ends.push(None);
            self.letters.len() - 1
        })
    }

    fn matches(
        &self,
        walk: &mut Walk,
        pattern: &str,
        node: usize,
        path: &str,
    ) -> bool {
        let wanted = pattern.chars().nth(path.len());
        let children =
            wanted.map_or(Vec::new(), |wanted| self.children(node, wanted));
        let is_match = wanted.is_none() && self.ends[node].is_some();
        let what = match wanted {
            None if is_match => {
                "the pattern is used up, and a word ends here. Return true".to_owned()
            }
            None => "the pattern is used up, but no word ends here. This branch fails".to_owned(),
            Some(next) if children.is_empty() => {
                format!("no child matches \"{next}\". This branch fails")
            }
            Some('.') => format!(
                "the dot matches any child. Try each in turn: {}",
                listed(children.iter().map(|&child| self.letters[child]))
            ),
            Some(next) => format!("go down to the child {next}"),
        };
        let place = if node == 0 {
            "the root".to_owned()
        } else {
            format!("\"{path}\"")
        };
        walk.step(format!("search(\"{pattern}\"), at {place}: {what}."));
        self.draw(walk).current(node).read(&children);
        is_match
            || children.iter().any(|&child| {
                self.matches(
                    walk,
                    pattern,
                    child,
                    &format!("{path}{}", self.letters[child]),
                )
            })
    }

    fn draw<'a>(&self, walk: &'a mut Walk) -> &'a mut Picture {
        walk.forest("trie", &self.letters, &self.parents)
            .notes(&self.ends)
            .replacing('^', "root")
    }
}
