/// Makes the target a merge of three triplets. Then often spoils all that supply one position.
pub fn plant(
    dice: &mut Dice,
    triplets: &mut Vec<Vec<i32>>,
    target: &mut Vec<i32>,
) {
    if dice.one_in(5) {
        return;
    }
    let parts = [(); 3].map(|()| dice.pick(triplets));
    for i in 0..3 {
        target[i] = parts[0][i].max(parts[1][i]).max(parts[2][i]);
    }
    if dice.one_in(3) {
        let needed = dice.below(3);
        let other = (needed + dice.between(1, 2)) % 3;
        for triplet in triplets.iter_mut() {
            if triplet[needed] == target[needed] {
                triplet[other] = (target[other] + 1).min(1000);
            }
        }
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    triplets: &[Vec<i32>],
    target: &[i32],
) -> bool {
    let mut merged = [0; 3];
    walk.step("merged is the merge of every safe triplet so far. A triplet is safe if it is nowhere larger than the target.");
    walk.array("target", target).row("merged", merged);
    for triplet in triplets {
        let too_large = (0..3).find(|&i| triplet[i] > target[i]);
        let raised: Vec<usize> = (0..3)
            .filter(|&i| too_large.is_none() && triplet[i] > merged[i])
            .collect();
        raised.iter().for_each(|&i| merged[i] = triplet[i]);
        let outcome = match too_large {
            Some(i) => format!(
                "has {} where the target has only {}. A merge could never lower it, so skip this triplet.",
                triplet[i], target[i]
            ),
            None if raised.is_empty() => {
                "is safe, but raises nothing.".to_owned()
            }
            None => format!("is safe, and raises merged to {}.", show(&merged)),
        };
        walk.step(format!("{} {outcome}", show(triplet)));
        let picture = walk.array("target", target).row("triplet", triplet);
        picture.done(too_large).row("merged", merged).current(&raised);
    }
    walk.step(match merged == target {
        true => "merged equals the target, so the safe triplets make it.",
        false => "All the safe triplets together stay below the target somewhere, so no merge makes it.",
    });
    merged == target
}
