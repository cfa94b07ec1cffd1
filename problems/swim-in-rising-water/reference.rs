use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        // Every way out of the reached area passes a cell in the heap.
        let mut heap = BinaryHeap::from([Reverse((grid[0][0], 0, 0))]);
        let mut time = 0;
        while let Some(Reverse((height, row, column))) = heap.pop() {
            time = time.max(height);
            if (row, column) == (n - 1, n - 1) {
                break;
            }
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                // A step back from 0 wraps to a huge index.
                let r = row.wrapping_add_signed(down);
                let c = column.wrapping_add_signed(right);
                if r < n && c < n && !seen[r][c] {
                    seen[r][c] = true;
                    heap.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        time
    }
}
