const VISITED: i32 = 0;

impl Solution {
    pub fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut row, mut column, mut down, mut across) = (0, 0, 0, 1);
        let mut order = Vec::new();
        loop {
            order.push(std::mem::replace(
                &mut matrix[row as usize][column as usize],
                VISITED,
            ));
            let is_open = |&(down, across): &(i32, i32)| {
                let cells = matrix.get((row + down) as usize);
                let cell = cells
                    .and_then(|cells| cells.get((column + across) as usize));
                cell.is_some_and(|&cell| cell != VISITED)
            };
            match [(down, across), (across, -down)].into_iter().find(is_open) {
                Some(heading) => (down, across) = heading,
                None => return order,
            }
            row += down;
            column += across;
        }
    }
}
