/// An odd total is too easy a "no", so this mostly makes it even. Even numbers give a harder "no".
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if dice.one_in(5) {
        nums.iter_mut().for_each(|num| *num += *num % 2);
    } else if !dice.one_in(4) && nums.iter().sum::<i32>() % 2 == 1 {
        let place = dice.below(nums.len());
        nums[place] += if nums[place] == 1 { 1 } else { -1 };
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> bool {
    let total: i32 = nums.iter().sum();
    if total % 2 == 1 {
        walk.step(format!(
            "The total is {total}, which is odd. Two equal sums cannot make it."
        ));
        walk.array("nums", nums);
        return false;
    }
    let half = total as usize / 2;
    let mut possible = vec![false; half + 1];
    possible[0] = true;
    walk.step(format!("The total is {total}, so one group must make {half}. possible[sum] says whether the numbers so far can make that sum. With no numbers, only 0 can be made."));
    walk.array("nums", nums);
    draw(walk, &possible).current(0);
    for (i, num) in nums.iter().map(|&num| num as usize).enumerate() {
        let made: Vec<usize> = (num..=half)
            .rev()
            .filter(|&sum| !possible[sum] && possible[sum - num])
            .collect();
        made.iter().for_each(|&sum| possible[sum] = true);
        let sums = listed(
            made.iter().map(|sum| format!("{} + {num} = {sum}", sum - num)),
        );
        walk.step(if made.is_empty() {
            format!("Adding {num} to the possible sums makes nothing new up to {half}.")
        } else {
            format!("Add {num} to each possible sum, largest first. New: {sums}.")
        });
        walk.array("nums", nums).current(i);
        draw(walk, &possible)
            .read(Vec::from_iter(made.iter().map(|sum| sum - num)))
            .current(made);
    }
    walk.step(if possible[half] {
        format!(
            "Some of the numbers make {half}, so the others make {half} too."
        )
    } else {
        format!("Every number has been tried, and {half} cannot be made.")
    });
    draw(walk, &possible).chosen(half);
    possible[half]
}

fn draw<'a>(walk: &'a mut Walk, possible: &[bool]) -> &'a mut Picture {
    walk.array(
        "possible",
        possible.iter().map(|&is| if is { "yes" } else { "no" }),
    )
}
