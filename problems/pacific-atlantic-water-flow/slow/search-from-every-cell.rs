impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let reaches_both = |start: &usize| {
            let (mut pacific, mut atlantic) = (false, false);
            let mut wet = vec![false; rows * columns];
            let mut stack = vec![(start / columns, start % columns, i32::MAX)];
            while let Some((r, c, source)) = stack.pop() {
                if r < rows
                    && c < columns
                    && heights[r][c] <= source
                    && !wet[r * columns + c]
                {
                    wet[r * columns + c] = true;
                    pacific |= r == 0 || c == 0;
                    atlantic |= r + 1 == rows || c + 1 == columns;
                    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
                    let around = [(r + 1, c), (r, c + 1), (up, c), (r, left)];
                    stack.extend(around.map(|(y, x)| (y, x, heights[r][c])));
                }
            }
            pacific && atlantic
        };
        let cells = (0..rows * columns).filter(reaches_both);
        cells
            .map(|cell| vec![(cell / columns) as i32, (cell % columns) as i32])
            .collect()
    }
}
