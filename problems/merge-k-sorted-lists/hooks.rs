/// Cuts down the number of lists, so that the O(nk) approaches pass in Python too.
pub fn plant(_dice: &mut Dice, lists: &mut Vec<Vec<i32>>) {
    let mut nodes = 0;
    let affordable = lists.iter().zip(1..).take_while(|(list, count)| {
        nodes += list.len();
        nodes * count <= 2_000_000
    });
    let count = affordable.count();
    lists.truncate(count);
}
