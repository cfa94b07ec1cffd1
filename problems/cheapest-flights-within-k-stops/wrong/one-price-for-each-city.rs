use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_cheapest_price(
        n: i32,
        flights: Vec<Vec<i32>>,
        src: i32,
        dst: i32,
        k: i32,
    ) -> i32 {
        let mut done = vec![false; n as usize];
        let mut heap = BinaryHeap::from([Reverse((0, src, 0))]);
        while let Some(Reverse((cost, city, used))) = heap.pop() {
            if city == dst {
                return cost;
            }
            if std::mem::replace(&mut done[city as usize], true) || used > k {
                continue;
            }
            for flight in flights.iter().filter(|flight| flight[0] == city) {
                heap.push(Reverse((cost + flight[2], flight[1], used + 1)));
            }
        }
        -1
    }
}
