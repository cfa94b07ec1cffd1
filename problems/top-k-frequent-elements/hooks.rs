/// Every `k` that splits no tie, ascending.
fn cuts(nums: &[i32]) -> Vec<i32> {
    let mut tally = std::collections::HashMap::new();
    nums.iter().for_each(|num| *tally.entry(num).or_insert(0) += 1);
    let mut counts: Vec<i32> = tally.into_values().collect();
    counts.sort_unstable_by(|left, right| right.cmp(left));
    (1..=counts.len()).filter(|&k| counts.get(k) != counts.get(k - 1)).map(|k| k as i32).collect()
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
    let mut cuts = cuts(nums);
    // The last cut asks for every number, which tests little.
    if cuts.len() > 1 && (nums.len() > 1000 || !dice.one_in(4)) {
        cuts.pop();
    }
    *k = cuts.get(dice.below(cuts.len())).copied().unwrap_or(1);
}
