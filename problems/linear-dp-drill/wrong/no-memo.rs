impl Solution {
    pub fn cheapest_paired_postage(postage: Vec<i32>, flat: i32) -> i32 {
        cost(&postage, flat)
    }
}

fn cost(postage: &[i32], flat: i32) -> i32 {
    if postage.len() < 2 {
        return postage.iter().sum();
    }
    (postage[0] + cost(&postage[1..], flat))
        .min(flat + cost(&postage[2..], flat))
}
