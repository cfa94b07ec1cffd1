use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(
        begin_word: String,
        end_word: String,
        mut word_list: Vec<String>,
    ) -> i32 {
        word_list.insert(0, begin_word);
        let mut graph = vec![Vec::new(); word_list.len()];
        for (i, first) in word_list.iter().enumerate() {
            for (j, second) in word_list[..i].iter().enumerate() {
                let pairs = first.bytes().zip(second.bytes());
                if pairs.filter(|(a, b)| a != b).take(2).count() == 1 {
                    graph[i].push(j);
                    graph[j].push(i);
                }
            }
        }
        let mut queue = VecDeque::from([(0, 1)]);
        while let Some((node, length)) = queue.pop_front() {
            if word_list[node] == end_word {
                return length;
            }
            queue.extend(graph[node].drain(..).map(|next| (next, length + 1)));
        }
        0
    }
}
