pub fn trace(text1: &str, text2: &str) -> Vec<Panel> {
    // The table has a cell for each pair of letters, so it outgrows the input.
    if text1.len().max(text2.len()) > 20 {
        return Vec::new();
    }
    let common = |rows: usize, columns: usize| {
        Solution::longest_common_subsequence(text1[..rows].to_owned(), text2[..columns].to_owned())
    };
    let mut pairs = Vec::new();
    let (mut row, mut column) = (text1.len(), text2.len());
    while row > 0 && column > 0 {
        if text1[row - 1..row] == text2[column - 1..column] {
            pairs.push((row, column));
            (row, column) = (row - 1, column - 1);
        } else if common(row - 1, column) >= common(row, column - 1) {
            row -= 1;
        } else {
            column -= 1;
        }
    }
    pairs.reverse();
    // The letters stand where the zeros of the empty prefixes would.
    let table = Panel::table(text1.len() + 1, text2.len() + 1, |row, column| match (row, column) {
        (0, 0) => String::new(),
        (0, _) => text2[column - 1..column].to_owned(),
        (_, 0) => text1[row - 1..row].to_owned(),
        _ => common(row, column).to_string(),
    });
    vec![Panel::new("Common length of each pair of prefixes", &table).marking(&pairs)]
}
