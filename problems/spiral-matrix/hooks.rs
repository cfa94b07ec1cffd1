pub fn walkthrough(walk: &mut Walk, matrix: &[Vec<i32>]) -> Vec<i32> {
    let (mut top, mut bottom, mut left, mut right) =
        (0, matrix.len(), 0, matrix[0].len());
    let (mut visited, mut order) = (Vec::new(), Vec::new());
    for side in (0..4).cycle() {
        if top == bottom || left == right {
            break;
        }
        let (action, cells): (_, Vec<_>) = match side {
            0 => {
                top += 1;
                (
                    "top row, going right. Move the top boundary down",
                    (left..right).map(|c| (top - 1, c)).collect(),
                )
            }
            1 => {
                right -= 1;
                (
                    "right column, going down. Move the right boundary inwards",
                    (top..bottom).map(|r| (r, right)).collect(),
                )
            }
            2 => {
                bottom -= 1;
                (
                    "bottom row, going left. Move the bottom boundary up",
                    (left..right).rev().map(|c| (bottom, c)).collect(),
                )
            }
            _ => {
                left += 1;
                (
                    "left column, going up. Move the left boundary inwards",
                    (top..bottom).rev().map(|r| (r, left - 1)).collect(),
                )
            }
        };
        order.extend(cells.iter().map(|&(r, c)| matrix[r][c]));
        walk.step(format!(
            "The unvisited cells form a rectangle. Take its {action}."
        ));
        walk.table("matrix", matrix).done(&visited).current(&cells);
        walk.items("order", &order);
        visited.extend(cells);
    }
    walk.step("The rectangle is empty, so stop. Every cell has been taken exactly once.");
    order
}
