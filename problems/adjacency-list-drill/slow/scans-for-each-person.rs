impl Solution {
    pub fn friend_lists(n: i32, pairs: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let friends = |person: i32| {
            let own = pairs.iter().filter(|pair| pair.contains(&person));
            own.map(|pair| pair[0] + pair[1] - person).collect()
        };
        (0..n).map(friends).collect()
    }
}
