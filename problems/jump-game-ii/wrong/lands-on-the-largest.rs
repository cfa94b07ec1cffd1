impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (last, mut at, mut jumps) = (nums.len() - 1, 0, 0);
        while at < last {
            let furthest = at + nums[at] as usize;
            let landings = at + 1..furthest + 1;
            at = match furthest >= last {
                true => last,
                false => landings.max_by_key(|&i| nums[i]).unwrap_or(at + 1),
            };
            jumps += 1;
        }
        jumps
    }
}
