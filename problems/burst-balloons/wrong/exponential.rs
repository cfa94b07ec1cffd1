impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        best(&[vec![1], nums, vec![1]].concat())
    }
}

fn best(row: &[i32]) -> i32 {
    let right = row.len() - 1;
    let ends = row[0] * row[right];
    (1..right)
        .map(|last| best(&row[..=last]) + best(&row[last..]) + ends * row[last])
        .max()
        .unwrap_or(0)
}
