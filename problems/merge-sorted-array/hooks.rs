pub fn is_legal(nums1: &[i32], m: i32, _nums2: &[i32], _n: i32) -> bool {
    let (numbers, free) = nums1.split_at(m as usize);
    numbers.is_sorted() && free.iter().all(|&place| place == 0)
}

pub fn plant(
    dice: &mut Dice,
    nums1: &mut [i32],
    m: &mut i32,
    nums2: &mut Vec<i32>,
    n: &mut i32,
) {
    // Often split afresh, so that both arrays are long and their values mix.
    if dice.one_in(2) {
        *m = dice.int(0, nums1.len() as i32);
        *nums2 = nums1[*m as usize..].to_vec();
        nums2.sort_unstable();
        *n = nums2.len() as i32;
    }
    let (numbers, free) = nums1.split_at_mut(nums1.len().min(*m as usize));
    numbers.sort_unstable();
    free.fill(0);
}

pub fn walkthrough(
    walk: &mut Walk,
    nums1: &[i32],
    m: i32,
    nums2: &[i32],
    n: i32,
) -> Vec<i32> {
    let (mut i, mut j) = (m as usize, n as usize);
    let mut places: Vec<_> =
        (0..nums1.len()).map(|at| (at < i).then_some(nums1[at])).collect();
    let mut text = "Free places are drawn as dots. Fill nums1 from the back, largest number first.".to_owned();
    loop {
        walk.step(&text);
        let picture = walk.array("nums1", &places).chosen(i + j..nums1.len());
        if i > 0 {
            picture.pointer("i", i - 1);
        }
        let picture = walk.array("nums2", nums2).done(j..nums2.len());
        if j == 0 {
            break;
        }
        picture.pointer("j", j - 1);
        let (write, new) = (i + j - 1, nums2[j - 1]);
        let own = i.checked_sub(1).map(|last| nums1[last]);
        if let Some(own) = own.filter(|&own| own > new) {
            text = format!(
                "{own} in nums1 is greater than {new}, so it moves to index {write}. Its old place is now free."
            );
            i -= 1;
            places.swap(i, write);
        } else {
            text = match own {
                Some(own) => format!(
                    "{own} in nums1 is not greater than {new}, so {new} from nums2 goes to index {write}."
                ),
                None => format!(
                    "nums1 has no unread number, so {new} from nums2 goes to index {write}."
                ),
            };
            j -= 1;
            places[write] = Some(new);
        }
    }
    walk.step("nums2 is used up. Any unread numbers of nums1 are already in their places.");
    places.into_iter().flatten().collect()
}
