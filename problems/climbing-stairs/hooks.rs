pub fn walkthrough(walk: &mut Walk, n: i32) -> i32 {
    let top = n as usize;
    let mut ways = vec![1, 1];
    walk.step("ways[i] counts the ways to reach stair i. The base cases: there is 1 way to stay on the floor, stair 0, and 1 way to reach stair 1.");
    walk.array("ways", (0..=top).map(|i| ways.get(i))).current([0, 1]);
    for stair in 2..=top {
        let (one, two) = (stair - 1, stair - 2);
        ways.push(ways[one] + ways[two]);
        walk.step(format!("You reach stair {stair} from stair {two} or stair {one}. Add their ways: {} + {} = {}.", ways[two], ways[one], ways[stair]));
        walk.array("ways", (0..=top).map(|i| ways.get(i)))
            .read([two, one])
            .current(stair);
    }
    walk.step(format!("The top stair's count is {}. No cell needs more than the two before it, so two variables can replace the table.", ways[top]));
    walk.array("ways", &ways).chosen(top);
    ways[top]
}
