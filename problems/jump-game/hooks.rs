/// Builds a wall that no jump passes, and half the time lets exactly one jump clear it.
pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    if nums.len() < 2 || dice.one_in(3) {
        return;
    }
    let anywhere = dice.below(nums.len() - 1);
    let wall = dice.pick(&[anywhere, anywhere, nums.len() - 2]);
    for (index, jump) in nums[..=wall].iter_mut().enumerate() {
        let room = (wall - index) as i32;
        if *jump > room {
            *jump = dice.int(room.min(1), room);
        }
    }
    if dice.one_in(2) {
        let start = dice.below(wall);
        nums[start] = (wall + 1 - start) as i32;
    }
}
