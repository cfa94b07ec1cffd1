impl Solution {
    pub fn find_order(
        num_courses: i32,
        prerequisites: Vec<Vec<i32>>,
    ) -> Vec<i32> {
        let count = num_courses as usize;
        let mut unlocks = vec![Vec::new(); count];
        let mut waiting = vec![0; count];
        for pair in &prerequisites {
            let (course, earlier) = (pair[0] as usize, pair[1] as usize);
            unlocks[earlier].push(course);
            waiting[course] += 1;
        }

        // The order is also the queue: it grows as it is read.
        let mut order: Vec<usize> =
            (0..count).filter(|&course| waiting[course] == 0).collect();
        let mut next = 0;
        while let Some(&course) = order.get(next) {
            next += 1;
            for &later in &unlocks[course] {
                waiting[later] -= 1;
                if waiting[later] == 0 {
                    order.push(later);
                }
            }
        }
        // A course on a cycle, or behind one, never joins it.
        if order.len() < count {
            return Vec::new();
        }
        order.into_iter().map(|course| course as i32).collect()
    }
}
