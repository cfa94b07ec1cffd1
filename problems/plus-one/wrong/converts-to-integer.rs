type Whole = i64;

impl Solution {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        let mut number: Whole = 0;
        for digit in digits {
            number = number.wrapping_mul(10).wrapping_add(Whole::from(digit));
        }
        number = number.wrapping_add(1);
        let mut result = Vec::new();
        while number > 0 {
            result.insert(0, (number % 10) as i32);
            number /= 10;
        }
        result
    }
}
