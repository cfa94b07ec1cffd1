impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        // above[j] is the answer for i letters of word1 and j of word2.
        let mut above: Vec<i32> = (0..=word2.len() as i32).collect();
        for (i, letter) in word1.bytes().enumerate() {
            let mut row = vec![i as i32 + 1];
            for (j, other) in word2.bytes().enumerate() {
                // Replace, delete or insert.
                let cheapest = above[j].min(above[j + 1]).min(row[j]);
                row.push(if letter == other { above[j] } else { cheapest + 1 });
            }
            above = row;
        }
        above[word2.len()]
    }
}
