pub fn is_legal(l1: &[i32], l2: &[i32]) -> bool {
    [l1, l2].iter().all(|digits| !matches!(digits, [_, .., 0]))
}

pub fn plant(dice: &mut Dice, l1: &mut [i32], l2: &mut [i32]) {
    if dice.one_in(3) {
        // A carry runs through places whose digits add up to 9.
        for i in 1..l1.len() {
            l1[i] = 9 - l2.get(i).unwrap_or(&0);
        }
    }
    for digits in [l1, l2] {
        if let [_, .., last @ 0] = digits {
            *last = dice.int(1, 9);
        }
    }
}

pub fn walkthrough(walk: &mut Walk, l1: &[i32], l2: &[i32]) -> Vec<i32> {
    walk.step("Both lists start with the lowest digit, so we add from the front. The carry starts at 0.");
    walk.linked_list("l1", l1);
    walk.linked_list("l2", l2);
    let (mut sum, mut carry) = (Vec::new(), 0);
    while sum.len() < l1.len().max(l2.len()) || carry > 0 {
        let i = sum.len();
        let ended = match (i < l1.len(), i < l2.len()) {
            (true, true) => "",
            (true, false) => "l2 has ended, so it gives 0. ",
            (false, true) => "l1 has ended, so it gives 0. ",
            (false, false) => "Both lists have ended, but a carry remains. ",
        };
        let [a, b] = [l1, l2].map(|digits| digits.get(i).unwrap_or(&0));
        let total = a + b + carry;
        walk.step(format!("{ended}{a} + {b} + carry {carry} = {total}. Write {}, and carry {}.", total % 10, total / 10));
        sum.push(total % 10);
        carry = total / 10;
        walk.linked_list("l1", l1).read(i);
        walk.linked_list("l2", l2).read(i);
        walk.linked_list("sum", &sum).current(i);
    }
    walk.step("No digit and no carry is left, so the sum is complete.");
    sum
}
