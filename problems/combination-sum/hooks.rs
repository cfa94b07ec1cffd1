pub fn is_legal(candidates: &[i32], target: i32) -> bool {
    let mut ways = vec![0_u64; target as usize + 1];
    ways[0] = 1;
    for &candidate in candidates {
        for sum in candidate as usize..ways.len() {
            ways[sum] += ways[sum - candidate as usize];
        }
    }
    ways[target as usize] < 150
}

/// How many sequences of candidates add up to the target.
fn orderings(candidates: &[i32], target: i32) -> u64 {
    let mut ways = vec![1];
    for sum in 1..=target {
        let fitting = candidates.iter().filter(|&&candidate| candidate <= sum);
        ways.push(fitting.map(|candidate| ways[(sum - candidate) as usize]).sum());
    }
    ways[target as usize]
}

pub fn plant(dice: &mut Dice, candidates: &[i32], target: &mut i32) {
    if !candidates.is_empty() && dice.one_in(2) {
        *target = (0..dice.between(1, 6)).map(|_| dice.pick(candidates)).sum::<i32>().min(40);
    }
    // Trying every order and dropping the repeats is slow but right, and must have time to pass.
    while !is_legal(candidates, *target) || orderings(candidates, *target) > 5000 {
        *target -= 1;
    }
}
