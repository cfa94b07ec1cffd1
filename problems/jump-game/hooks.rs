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

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> bool {
    let mut reach = 0;
    walk.step("reach is the furthest index that we know we can get to. We start on index 0.");
    walk.array("nums", nums).pointer("reach", reach);
    for (i, &jump) in nums.iter().enumerate() {
        if i > reach {
            walk.step(format!(
                "Index {i} is past reach, {reach}. No jump gets here or any further."
            ));
            walk.array("nums", nums).current(i).pointer("reach", reach);
            return false;
        }
        let landing = i + jump as usize;
        walk.step(match landing > reach {
            true => format!("Index {i} reaches {i} + {jump} = {landing}, so reach grows."),
            false => {
                format!("Index {i} reaches only {i} + {jump} = {landing}, so reach stays {reach}.")
            }
        });
        reach = reach.max(landing);
        walk.array("nums", nums).current(i).pointer("reach", reach);
    }
    walk.step("The scan never passed reach, so we can get to the last index.");
    true
}
