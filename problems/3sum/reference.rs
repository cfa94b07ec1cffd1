impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for first in 0..nums.len() {
            // An earlier copy has already found all the triples that start
            // with this value.
            if first > 0 && nums[first] == nums[first - 1] {
                continue;
            }
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                match nums[first] + nums[left] + nums[right] {
                    ..0 => left += 1,
                    1.. => right -= 1,
                    0 => {
                        triples.push(vec![
                            nums[first],
                            nums[left],
                            nums[right],
                        ]);
                        left += 1;
                        while left < right && nums[left] == nums[left - 1] {
                            left += 1;
                        }
                    }
                }
            }
        }
        triples
    }
}
