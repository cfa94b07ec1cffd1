/// Makes `k` the sum of some subarray.
pub fn plant(dice: &mut Dice, nums: &[i32], k: &mut i32) {
    if !nums.is_empty() && !dice.one_in(5) {
        let start = dice.below(nums.len());
        let length = dice.between(1, 10_000.min(nums.len() - start));
        *k = nums[start..start + length].iter().sum();
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32], k: i32) -> usize {
    let mut seen = std::collections::BTreeMap::from([(0, 1)]);
    let (mut prefixes, mut prefix, mut count) = (Vec::new(), 0, 0);
    walk.step("seen counts the prefix sums so far. It starts with one 0, the total before the first number.");
    walk.map("seen (prefix sum: times)", &seen);
    for (i, &num) in nums.iter().enumerate() {
        prefix += num;
        let wanted = prefix - k;
        let found = seen.get(&wanted).copied().unwrap_or(0);
        let earlier: Vec<bool> =
            prefixes.iter().map(|&sum| sum == wanted).collect();
        let result = match found {
            0 => "There is none".to_owned(),
            1 => "There is one, so one subarray ends here".to_owned(),
            _ => format!("There are {found}, so {found} subarrays end here"),
        };
        count += found;
        prefixes.push(prefix);
        *seen.entry(prefix).or_insert(0) += 1;
        walk.step(format!("The prefix sum is now {prefix}. To leave {k}, take away an earlier prefix sum of {wanted}. {result}. Record {prefix}."));
        walk.array("nums", nums)
            .row("prefix", &prefixes)
            .read(&earlier)
            .current(i);
        walk.map("seen (prefix sum: times)", &seen);
        walk.var("count", count);
    }
    walk.step("Each subarray was counted once, at its last number.");
    count
}
