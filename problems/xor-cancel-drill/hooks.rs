pub fn walkthrough(
    walk: &mut Walk,
    nums: &[i32],
    ranges: &[Vec<i32>],
) -> Vec<i32> {
    let width = nums
        .iter()
        .map(|num| 32 - num.leading_zeros() as usize)
        .fold(1, usize::max);
    let mut prefix = vec![0];
    walk.step("prefix[i] is the XOR of the first i items. With no items, it is 0. XOR gives 1 where two bits differ.");
    walk.array("nums", nums).row("prefix", &prefix);
    for (i, &num) in nums.iter().enumerate() {
        prefix.push(prefix[i] ^ num);
        walk.step(format!(
            "XOR in the next item: prefix[{}] = {} ^ {num} = {}.",
            i + 1,
            prefix[i],
            prefix[i + 1]
        ));
        walk.array("nums", nums)
            .read(i)
            .row("prefix", &prefix)
            .read(i)
            .current(i + 1);
    }
    let mut results = Vec::new();
    for range in ranges {
        let (left, right) = (range[0] as usize, range[1] as usize);
        let (end, result) = (right + 1, prefix[right + 1] ^ prefix[left]);
        results.push(result);
        let why = match left {
            0 => {
                "nothing comes before it, so nothing needs to cancel".to_owned()
            }
            _ => format!(
                "prefix[{end}] and prefix[{left}] both hold {}, which XOR cancels",
                listed(&nums[..left])
            ),
        };
        walk.step(format!(
            "Range [{left}, {right}]: {why}. The result is {} ^ {} = {result}.",
            prefix[end], prefix[left]
        ));
        walk.array("nums", nums)
            .current(left..end)
            .row("prefix", &prefix)
            .read([left, end]);
        walk.bits(&format!("prefix[{end}]"), prefix[end], width);
        walk.bits(&format!("prefix[{left}]"), prefix[left], width);
        walk.bits("XOR", result, width);
    }
    results
}
