/// Random numbers give only short paths, so this often lays a rising random walk over them.
pub fn plant(dice: &mut Dice, matrix: &mut [Vec<i32>]) {
    if dice.one_in(2) {
        return;
    }
    let mut laid = vec![vec![false; matrix[0].len()]; matrix.len()];
    let (mut r, mut c) =
        (dice.below(matrix.len()), dice.below(matrix[0].len()));
    for value in 0.. {
        (matrix[r][c], laid[r][c]) = (value, true);
        let mut open = neighbours(matrix, (r, c));
        open.retain(|&(r, c)| !laid[r][c]);
        if open.is_empty() {
            break;
        }
        (r, c) = dice.pick(&open);
    }
}

pub fn walkthrough(walk: &mut Walk, matrix: &[Vec<i32>]) -> i32 {
    let mut longest = vec![vec![None; matrix[0].len()]; matrix.len()];
    walk.step("Each cell of longest will count the cells on the longest rising path that starts there. DFS solves a cell's larger neighbours before the cell itself.");
    walk.table("matrix", matrix);
    walk.table("longest", &longest);
    let (mut answer, mut start) = (0, (0, 0));
    for r in 0..matrix.len() {
        for c in 0..matrix[0].len() {
            let length = solve(walk, matrix, &mut longest, (r, c));
            if length > answer {
                (answer, start) = (length, (r, c));
            }
        }
    }
    walk.step(format!("Every cell has been solved once. A path may start anywhere, so the answer is the largest result, {answer}."));
    walk.table("longest", &longest).chosen(start);
    answer
}

fn solve(
    walk: &mut Walk,
    matrix: &[Vec<i32>],
    longest: &mut [Vec<Option<i32>>],
    (r, c): (usize, usize),
) -> i32 {
    if let Some(known) = longest[r][c] {
        return known;
    }
    let value = matrix[r][c];
    let mut larger = neighbours(matrix, (r, c));
    larger.retain(|&(r, c)| matrix[r][c] > value);
    let best = larger
        .iter()
        .map(|&next| solve(walk, matrix, longest, next))
        .max()
        .unwrap_or(0);
    longest[r][c] = Some(best + 1);
    walk.step(if larger.is_empty() {
        format!("The {value} has no larger neighbour, so its path is that one cell. Store 1.")
    } else {
        let values = listed(larger.iter().map(|&(r, c)| matrix[r][c]));
        format!("The {value} can move to {values}. The longest stored path from there has length {best}, so store 1 + {best} = {}.", best + 1)
    });
    walk.table("matrix", matrix).read(&larger).current((r, c));
    walk.table("longest", longest).read(&larger).current((r, c));
    best + 1
}
