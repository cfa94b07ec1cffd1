pub fn is_legal(nums: &[i32]) -> bool {
    let candidate = Solution::majority_element(nums.to_vec());
    2 * nums.iter().filter(|&&num| num == candidate).count() > nums.len()
}

/// Gives one value just over half of the places, and often gives one rival all the rest.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if nums.is_empty() {
        return;
    }
    let (winner, rival) = (dice.pick(nums), dice.pick(nums));
    if dice.one_in(3) {
        nums.fill(rival);
    }
    let half = nums.len() / 2;
    nums[..=half].fill(winner);
    if nums.len() < 1000 && dice.one_in(5) {
        nums.rotate_right(dice.below(half + 1));
    } else {
        dice.shuffle(nums);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut candidate, mut voters) = (nums[0], Vec::new());
    let mut cancelled = vec![false; nums.len()];
    for (i, &num) in nums.iter().enumerate() {
        if voters.is_empty() {
            candidate = num;
            walk.step(format!("There are no votes, so {num} becomes the candidate, with one vote."));
        } else if num == candidate {
            walk.step(format!(
                "{num} equals the candidate, so it adds a vote."
            ));
        } else {
            walk.step(format!("{num} differs from the candidate. It cancels one {candidate}, and both are ruled out."));
        }
        if num == candidate {
            voters.push(i);
        } else if let Some(voter) = voters.pop() {
            (cancelled[voter], cancelled[i]) = (true, true);
        }
        walk.array("nums", nums)
            .done(&cancelled)
            .chosen(&voters)
            .pointer("i", i);
        walk.var("candidate", candidate).var("votes", voters.len());
    }
    walk.step(format!("Only {candidate} is left. The majority has too many copies to be cancelled, so it must be {candidate}."));
    candidate
}
