impl Solution {
    pub fn count_teams(skills: Vec<i32>, low: i32, high: i32) -> i32 {
        Self::explore(&skills, &(low..=high), 0, 0)
    }

    fn explore(skills: &[i32], goal: &Goal, i: usize, total: i32) -> i32 {
        // Base case: every item is decided, so this is one subset.
        if i == skills.len() {
            return i32::from(goal.contains(&total));
        }
        let leave = Self::explore(skills, goal, i + 1, total);
        let take = Self::explore(skills, goal, i + 1, total + skills[i]);
        leave + take
    }
}

type Goal = std::ops::RangeInclusive<i32>;
