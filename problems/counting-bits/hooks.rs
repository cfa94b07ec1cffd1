pub fn walkthrough(walk: &mut Walk, n: i32) -> Vec<i32> {
    let (last, mut ones) = (n as usize, vec![0]);
    walk.step("ones[i] counts the 1 bits of i. The base case: 0 has none.");
    walk.array("ones", (0..=last).map(|i| ones.get(i))).current(0);
    for number in 1..=last {
        let (half, bit) = (number >> 1, (number & 1) as i32);
        ones.push(ones[half] + bit);
        walk.step(format!("{number} is {number:b} in binary. Without its last bit it is {half}, so: ones[{half}] + {bit} = {}.", ones[number]));
        walk.array("ones", (0..=last).map(|i| ones.get(i)))
            .read(half)
            .current(number);
    }
    walk.step("The table is full, and is itself the answer. No count needed a loop over bits.");
    ones
}
