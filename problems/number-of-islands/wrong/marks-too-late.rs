use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let cells = (0..)
            .zip(&grid)
            .flat_map(|(r, row)| (0..).zip(row).map(move |c| (r, c)));
        let mut land: HashSet<(i16, i16)> = cells
            .filter(|(_, (_, cell))| **cell == '1')
            .map(|(r, (c, _))| (r, c))
            .collect();
        let mut starts: Vec<_> = land.iter().copied().collect();
        starts.sort_unstable();
        let mut islands = 0;
        for start in starts {
            islands += i32::from(land.contains(&start));
            let mut queue = VecDeque::from_iter(land.get(&start).copied());
            while let Some((r, c)) = queue.pop_front() {
                land.remove(&(r, c));
                let around = [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)];
                queue.extend(
                    around.into_iter().filter(|cell| land.contains(cell)),
                );
                assert!(
                    queue.len() < 1 << 25,
                    "time runs out long before the queue is this long"
                );
            }
        }
        islands
    }
}
