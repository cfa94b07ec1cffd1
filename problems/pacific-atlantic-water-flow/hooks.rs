/// Random heights trap nearly all inland water, so some islands become a rough hill.
pub fn plant(dice: &mut Dice, heights: &mut [Vec<i32>]) {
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
