impl Solution {
    pub fn cheapest_paired_postage(postage: Vec<i32>, flat: i32) -> i32 {
        match &postage[..] {
            [] => 0,
            [first, second, rest @ ..] if first + second > flat => {
                flat + Self::cheapest_paired_postage(rest.to_vec(), flat)
            }
            [first, rest @ ..] => {
                first + Self::cheapest_paired_postage(rest.to_vec(), flat)
            }
        }
    }
}
