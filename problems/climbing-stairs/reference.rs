impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        // The ways to the stair below and to this one, starting with the
        // floor and stair 1.
        let (mut below, mut ways): (i32, i32) = (1, 1);
        for _ in 1..n {
            (below, ways) = (ways, below + ways);
        }
        ways
    }
}
