/// Every `k` that splits no tie, ascending.
fn cuts(nums: &[i32]) -> Vec<i32> {
    let mut tally = std::collections::HashMap::new();
    nums.iter().for_each(|num| *tally.entry(num).or_insert(0) += 1);
    let mut counts: Vec<i32> = tally.into_values().collect();
    counts.sort_unstable_by(|left, right| right.cmp(left));
    (1..=counts.len())
        .filter(|&k| counts.get(k) != counts.get(k - 1))
        .map(|k| k as i32)
        .collect()
}

pub fn is_legal(nums: &[i32], k: i32) -> bool {
    cuts(nums).contains(&k)
}

pub fn plant(dice: &mut Dice, nums: &mut [i32], k: &mut i32) {
    if dice.one_in(2) {
        // Copying earlier numbers spreads the counts out.
        for index in 1..nums.len() {
            if dice.one_in(2) {
                nums[index] = nums[dice.below(index)];
            }
        }
    }
    // A scan to count each different number is allowed, so a long input has few.
    if nums.len() > 3000 {
        for index in 100..nums.len() {
            nums[index] = nums[dice.below(100)];
        }
    }
    let mut cuts = cuts(nums);
    // The last cut asks for every number, which tests little.
    if cuts.len() > 1 && (nums.len() > 1000 || !dice.one_in(4)) {
        cuts.pop();
    }
    *k = cuts.get(dice.below(cuts.len())).copied().unwrap_or(1);
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32], k: i32) -> Vec<i32> {
    let mut counts = std::collections::BTreeMap::new();
    nums.iter().for_each(|&num| *counts.entry(num).or_insert(0) += 1);
    walk.step("Count each number with a hash map.");
    walk.map("counts (number: count)", &counts);
    let mut buckets = vec![Vec::new(); nums.len() + 1];
    counts.iter().for_each(|(&num, &count)| buckets[count].push(num));
    walk.step(format!("No count is above n = {}, so a count can be an index. Put each number in the bucket for its count.", nums.len()));
    walk.array("buckets", &buckets);
    let mut answer = Vec::new();
    for (count, bucket) in buckets.iter().enumerate().rev() {
        let taken = &bucket[..bucket.len().min(k as usize - answer.len())];
        if !taken.is_empty() {
            answer.extend_from_slice(taken);
            walk.step(format!(
                "Going down, the next bucket with numbers is for count {count}. Take {}.",
                listed(taken)
            ));
            walk.array("buckets", &buckets).pointer("count", count);
            walk.items("taken", &answer);
        }
    }
    walk.step(format!(
        "We have taken k = {k}, and no number that is left has a higher count."
    ));
    answer
}
