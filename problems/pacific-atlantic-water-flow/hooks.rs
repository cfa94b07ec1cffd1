/// Random heights trap nearly all inland water, so some islands become a rough hill.
pub fn plant(dice: &mut Dice, heights: &mut [Vec<i32>]) {
    // A search from every cell is allowed, so a large island has no wide slope or plain.
    if heights.iter().map(Vec::len).sum::<usize>() > 900 {
        for height in heights.iter_mut().flatten() {
            *height = dice.int(0, 100_000);
        }
        return;
    }
    if !dice.one_in(3) {
        return;
    }
    let (rows, roughness) = (heights.len(), dice.int(1, 4));
    for (r, row) in heights.iter_mut().enumerate() {
        let columns = row.len();
        for (c, height) in row.iter_mut().enumerate() {
            let inland = r.min(c).min(rows - 1 - r).min(columns - 1 - c);
            *height = inland as i32 + dice.int(0, roughness);
        }
    }
}

pub fn walkthrough(walk: &mut Walk, heights: &[Vec<i32>]) -> Vec<Vec<usize>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let pacific = climb(walk, heights, "Pacific", (0, 0));
    let atlantic = climb(walk, heights, "Atlantic", (rows - 1, columns - 1));
    let both: Vec<_> =
        pacific.into_iter().filter(|cell| atlantic.contains(cell)).collect();
    walk.step("The cells that both searches marked drain into both oceans.");
    walk.table("heights", heights).chosen(&both);
    both.into_iter().map(|(r, c)| vec![r, c]).collect()
}

/// The cells that drain into the ocean whose shore is this row and this column.
fn climb(
    walk: &mut Walk,
    heights: &[Vec<i32>],
    ocean: &str,
    shore: (usize, usize),
) -> Vec<(usize, usize)> {
    let cells = (0..heights.len())
        .flat_map(|r| (0..heights[0].len()).map(move |c| (r, c)));
    let mut marked: Vec<_> =
        cells.filter(|&(r, c)| r == shore.0 || c == shore.1).collect();
    let mut stack = marked.clone();
    walk.step(format!("Search backwards from the {ocean}. Mark and push every cell on its shore. Only the pops that find new cells are shown."));
    walk.table(ocean, heights).done(&marked);
    while let Some((r, c)) = stack.pop() {
        let height = heights[r][c];
        let mut found = neighbours(heights, (r, c));
        found.retain(|&(r, c)| {
            heights[r][c] >= height && !marked.contains(&(r, c))
        });
        if !found.is_empty() {
            walk.step(format!("Pop ({r}, {c}), of height {height}. Water flows into it from any neighbour that is at least as high, so mark and push {}.", listed(&found)));
            walk.table(ocean, heights)
                .done(&marked)
                .current((r, c))
                .read(&found);
        }
        marked.extend(&found);
        stack.extend(found);
    }
    walk.step(format!(
        "The stack is empty. Exactly these cells drain into the {ocean}."
    ));
    walk.table(ocean, heights).done(&marked);
    marked
}
