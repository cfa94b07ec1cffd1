impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        // Each running product is used before it is extended, so a number
        // skips itself.
        let mut products = Vec::with_capacity(nums.len());
        let mut before = 1;
        for num in &nums {
            products.push(before);
            before *= num;
        }
        let mut after = 1;
        for (product, num) in products.iter_mut().zip(&nums).rev() {
            *product *= after;
            after *= num;
        }
        products
    }
}
