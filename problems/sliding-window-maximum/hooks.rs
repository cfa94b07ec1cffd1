/// The maximum of a wide window seldom changes, so many are made narrow.
pub fn plant(dice: &mut Dice, nums: &[i32], k: &mut i32) {
    if nums.len() > 4 && dice.one_in(2) {
        *k = dice.int(2, 8.min(nums.len() as i32 / 2));
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32], k: i32) -> Vec<i32> {
    let k = k as usize;
    let mut window = std::collections::VecDeque::<usize>::new();
    let mut maximums = Vec::new();
    walk.step("The deque, window, holds the indexes of the numbers that could still be a maximum. The largest is at the front.");
    walk.array("nums", nums);
    for (i, &num) in nums.iter().enumerate() {
        let mut text = format!("{num} enters.");
        let mut popped = Vec::new();
        while let Some(&j) = window.back().filter(|&&j| nums[j] <= num) {
            popped.push(nums[j]);
            window.pop_back();
        }
        if !popped.is_empty() {
            text += &format!(
                " Pop {} from the back: older, and no larger.",
                listed(&popped)
            );
        }
        window.push_back(i);
        text += &format!(" Push its index, {i}.");
        if window[0] + k == i {
            text += &format!(
                " Index {} has left the window, so pop it from the front.",
                window[0]
            );
            window.pop_front();
        }
        if i + 1 >= k {
            maximums.push(nums[window[0]]);
            text +=
                &format!(" The front gives the maximum, {}.", nums[window[0]]);
        }
        walk.step(text);
        walk.array("nums", nums)
            .window((i + 1).saturating_sub(k), i)
            .current(i);
        walk.queue("window (index:number)", &window)
            .notes(window.iter().map(|&j| nums[j]));
        walk.items("maximums", &maximums);
    }
    walk.step("The window has reached the last number, so every position has its maximum.");
    maximums
}
