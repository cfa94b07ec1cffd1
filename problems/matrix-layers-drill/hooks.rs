pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> Vec<i32> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let (mut sums, mut added) = (Vec::new(), Vec::new());
    walk.step("Four bounds enclose the cells that are not added yet. They start at the edges of the grid.");
    walk.table("grid", grid);
    for ring in 0..rows.min(columns).div_ceil(2) {
        let (top, bottom, left, right) =
            (ring, rows - 1 - ring, ring, columns - 1 - ring);
        let row = |r: usize| (left..=right).map(|c| (r, c)).collect::<Vec<_>>();
        let side =
            |c: usize| (top + 1..bottom).map(|r| (r, c)).collect::<Vec<_>>();
        let parts = [
            if top == bottom {
                ("top equals bottom, so add this row only once", row(top))
            } else {
                (
                    "Add the top row and the bottom row",
                    [row(top), row(bottom)].concat(),
                )
            },
            if left == right {
                (
                    "left equals right, so add this column only once, without its ends",
                    side(left),
                )
            } else {
                (
                    "Add the left and right sides, without the corners",
                    [side(left), side(right)].concat(),
                )
            },
        ];
        let mut total = 0;
        for (what, cells) in parts.into_iter().filter(|part| !part.1.is_empty())
        {
            total += cells.iter().map(|&(r, c)| grid[r][c]).sum::<i32>();
            walk.step(format!("{what}. The ring's total is now {total}."));
            walk.table("grid", grid).done(&added).current(&cells);
            walk.var("top", top)
                .var("bottom", bottom)
                .var("left", left)
                .var("right", right);
            added.extend(cells);
        }
        sums.push(total);
        let then = if added.len() == rows * columns {
            " Two bounds have now crossed, so no cell is left."
        } else {
            ""
        };
        walk.step(format!(
            "The ring is complete: record {total}. Move each bound one step inwards.{then}"
        ));
        walk.items("sums", &sums);
    }
    sums
}
