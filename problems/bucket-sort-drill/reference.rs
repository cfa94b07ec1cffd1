impl Solution {
    pub fn order_by_age(ages: Vec<i32>) -> Vec<i32> {
        // The keys 0 to 120 need 121 buckets.
        let mut buckets = vec![Vec::new(); 121];
        for (i, &age) in ages.iter().enumerate() {
            buckets[age as usize].push(i as i32);
        }
        buckets.concat()
    }
}
