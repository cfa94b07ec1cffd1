impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut open = [0; 3];
        for place in s.chars().filter_map(|bracket| "()[]{}".find(bracket)) {
            let kind = place / 2;
            open[kind] += if place % 2 == 0 { 1 } else { -1 };
            if open[kind] < 0 {
                return false;
            }
        }
        open == [0; 3]
    }
}
