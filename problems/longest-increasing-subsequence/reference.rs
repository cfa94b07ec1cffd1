impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        // tails[k] is the smallest value that ends a rising sequence of k +
        // 1 items.
        let mut tails: Vec<i32> = Vec::new();
        for item in nums {
            let place = tails.partition_point(|&tail| tail < item);
            if place == tails.len() {
                tails.push(item);
            } else {
                tails[place] = item;
            }
        }
        tails.len() as i32
    }
}
