pub fn is_legal(digits: &[i32]) -> bool {
    digits.len() == 1 || digits[0] != 0
}

/// Often ends the number with a run of nines.
pub fn plant(dice: &mut Dice, digits: &mut [i32]) {
    if !is_legal(digits) {
        digits[0] = dice.int(1, 9);
    }
    if dice.one_in(2) {
        let start = dice.below(digits.len());
        digits[start..].fill(9);
    }
}

pub fn walkthrough(walk: &mut Walk, digits: &[i32]) -> Vec<i32> {
    let mut digits = digits.to_vec();
    walk.step("The last digit holds the ones, so start there, with 1 to add.");
    walk.array("digits", &digits);
    for i in (0..digits.len()).rev() {
        let digit = digits[i];
        if digit < 9 {
            digits[i] += 1;
            walk.step(format!("{digit} + 1 = {} fits in one digit. Nothing is left to carry, so the digits before it stay as they are.", digit + 1));
            walk.array("digits", &digits).current(i);
            return digits;
        }
        digits[i] = 0;
        walk.step("9 + 1 = 10 does not fit in one digit. Write 0, and carry 1 to the left.");
        walk.array("digits", &digits).current(i);
    }
    digits.insert(0, 1);
    walk.step("Every digit was a 9, so the carry becomes a new first digit.");
    walk.array("digits", &digits).current(0);
    digits
}
