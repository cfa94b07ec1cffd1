impl Solution {
    pub fn visible_behind(heights: Vec<i32>) -> Vec<i32> {
        // The towers that are not hidden. Heights fall towards the top.
        let mut stack: Vec<i32> = Vec::new();
        let mut counts = Vec::new();
        for height in heights {
            // Pop what this one hides, read the stack, then push.
            while stack.last().is_some_and(|&top| top <= height) {
                stack.pop();
            }
            counts.push(stack.len() as i32);
            stack.push(height);
        }
        counts
    }
}
