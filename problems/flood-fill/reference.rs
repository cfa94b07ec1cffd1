impl Solution {
    pub fn flood_fill(
        mut image: Vec<Vec<i32>>,
        sr: i32,
        sc: i32,
        color: i32,
    ) -> Vec<Vec<i32>> {
        let (rows, columns) = (image.len(), image[0].len());
        let (sr, sc) = (sr as usize, sc as usize);
        let old = image[sr][sc];
        // The new colour is the visited mark, so it must differ.
        if old == color {
            return image;
        }
        image[sr][sc] = color;
        let mut stack = vec![(sr, sc)];
        while let Some((row, column)) = stack.pop() {
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                // A step back from 0 wraps to a huge index.
                let r = row.wrapping_add_signed(down);
                let c = column.wrapping_add_signed(right);
                if r < rows && c < columns && image[r][c] == old {
                    image[r][c] = color;
                    stack.push((r, c));
                }
            }
        }
        image
    }
}
