pub fn trace(grid: &[Vec<i32>]) -> Vec<Panel> {
    let total = Panel::table(grid.len(), grid[0].len(), |row, column| {
        Solution::min_path_sum(grid[..=row].iter().map(|tolls| tolls[..=column].to_vec()).collect())
    });
    let path = Panel::climb(&total);
    vec![
        Panel::new("Tolls", grid).marking(&path),
        Panel::new("Cheapest total to each cell", &total).marking(&path),
    ]
}
