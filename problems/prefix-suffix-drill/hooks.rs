pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<i32> {
    let n = nums.len();
    let (mut prefix, mut suffix) =
        (vec![i32::MIN; n + 1], vec![i32::MAX; n + 1]);
    for i in 0..n {
        prefix[i + 1] = prefix[i].max(nums[i]);
        suffix[n - 1 - i] = suffix[n - i].min(nums[n - 1 - i]);
    }
    walk.step("Fill prefix from the left. prefix[i] is the largest of the first i items: the larger of prefix[i - 1] and nums[i - 1]. With no items, it is -∞.");
    walk.array("nums", nums).row("prefix", &prefix).replacing(i32::MIN, "-∞");
    walk.step("Fill suffix from the right. suffix[i] is the smallest item from index i on: the smaller of suffix[i + 1] and nums[i]. With no items, it is ∞.");
    walk.array("nums", nums).row("suffix", &suffix).replacing(i32::MAX, "∞");
    let mut gaps = Vec::new();
    for i in 1..n {
        let (largest, smallest) = (prefix[i], suffix[i]);
        gaps.push(largest - smallest);
        walk.step(format!("Cut before index {i}. The largest on the left is {largest}, and the smallest on the right is {smallest}. The difference is {}.", largest - smallest));
        let rows = walk
            .array("nums", nums)
            .row("prefix", &prefix)
            .read(i)
            .row("suffix", &suffix)
            .read(i);
        rows.replacing(i32::MIN, "-∞").replacing(i32::MAX, "∞");
        walk.items("gaps", &gaps);
    }
    walk.step("Every cut is done. Each needed two stored values, and no scan.");
    gaps
}
