impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let pacific = drains(&heights, (0, 0));
        let atlantic = drains(&heights, (rows - 1, columns - 1));
        (0..rows)
            .flat_map(|row| (0..columns).map(move |column| (row, column)))
            .filter(|&(row, column)| {
                pacific[row][column] && atlantic[row][column]
            })
            .map(|(row, column)| vec![row as i32, column as i32])
            .collect()
    }
}

/// Which cells drain into the ocean whose shore is this row and this
/// column.
fn drains(heights: &[Vec<i32>], shore: (usize, usize)) -> Vec<Vec<bool>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let mut stack: Vec<_> = (0..rows).map(|row| (row, shore.1)).collect();
    stack.extend((0..columns).map(|column| (shore.0, column)));
    let mut reached = vec![vec![false; columns]; rows];
    for &(row, column) in &stack {
        reached[row][column] = true;
    }
    while let Some((row, column)) = stack.pop() {
        for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let (r, c) = (
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
            );
            let Some(&height) = heights.get(r).and_then(|cells| cells.get(c))
            else {
                continue;
            };
            // Against the flow, so never downhill.
            if !reached[r][c] && height >= heights[row][column] {
                reached[r][c] = true;
                stack.push((r, c));
            }
        }
    }
    reached
}
