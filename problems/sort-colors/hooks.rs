pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<i32> {
    let mut nums = nums.to_vec();
    let (mut low, mut i, mut high) = (0, 0, nums.len());
    let mut text = "0s will lie before low, 1s from low up to i, and 2s from high on. The items from i up to high are unread. high starts past the end.".to_owned();
    loop {
        walk.step(&text);
        walk.array("nums", &nums)
            .done(0..i)
            .done(high..nums.len())
            .pointer("low", low)
            .pointer("i", i)
            .pointer("high", high);
        if i == high {
            walk.step("i has reached high, so nothing is unread. The three parts are in order.");
            return nums;
        }
        text = format!("Index {i} holds a {}. ", nums[i]);
        if nums[i] == 2 {
            high -= 1;
            nums.swap(i, high);
            text += &match i == high {
                true => {
                    "Move high back. The 2 is already in its place.".to_owned()
                }
                false => format!(
                    "Move high back to {high}, and swap the 2 there. The {} that arrives is unread, so i stays.",
                    nums[i]
                ),
            };
            continue;
        }
        if nums[i] == 0 {
            text += &format!(
                "Swap it to low, index {low}. Move low and i forwards."
            );
            nums.swap(i, low);
            low += 1;
        } else {
            text += "It belongs in the middle, so only i moves.";
        }
        i += 1;
    }
}
