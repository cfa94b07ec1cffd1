pub fn is_legal(nums1: &[i32], nums2: &[i32]) -> bool {
    !nums1.is_empty() || !nums2.is_empty()
}

/// Two drawn arrays mostly cover the same range, so their cuts are central.
/// This deals the items out again, with a lean to one side.
pub fn plant(dice: &mut Dice, nums1: &mut [i32], nums2: &mut [i32]) {
    if dice.one_in(2) {
        return;
    }
    let mut all = [&*nums1, &*nums2].concat();
    all.sort_unstable();
    let mixed = dice.between(0, all.len());
    if dice.one_in(2) {
        all.reverse();
    }
    dice.shuffle(&mut all[..mixed]);
    let (first, second) = all.split_at(nums1.len());
    for (nums, items) in [(nums1, first), (nums2, second)] {
        nums.copy_from_slice(items);
        nums.sort_unstable();
    }
}

pub fn walkthrough(walk: &mut Walk, nums1: &[i32], nums2: &[i32]) -> f64 {
    let (a, b) = if nums1.len() <= nums2.len() {
        (nums1, nums2)
    } else {
        (nums2, nums1)
    };
    let total = a.len() + b.len();
    let half = total.div_ceil(2);
    let (mut low, mut high) = (0, a.len());
    walk.step(format!("Call the shorter array a, and the other b. The total count is {total}, so the smaller half holds {half}: the first i of a, and the first j = {half} - i of b. i is between low = 0 and high = {high}."));
    walk.array("a", a);
    walk.array("b", b);
    while low < high {
        let i = (low + high) / 2;
        let j = half - i;
        let verdict = if a[i] < b[j - 1] {
            low = i + 1;
            format!("smaller, so the half needs more from a. Move low to {low}")
        } else {
            high = i;
            format!(
                "not smaller, so the half needs no more from a. Move high to {high}"
            )
        };
        walk.step(format!("Try i = {i} and j = {j}. The last item taken from b is {}. The first item not taken from a is {}. That is {verdict}.", b[j - 1], a[i]));
        draw(walk, "a", a, i).read(i);
        draw(walk, "b", b, j).read(j - 1);
    }
    let (i, j) = (low, half - low);
    let left = a[..i].last().max(b[..j].last()).copied().unwrap();
    let (mut median, mut ending) =
        (f64::from(left), "The count is odd, so that is the median".to_owned());
    if total.is_multiple_of(2) {
        let right = a[i..].iter().chain(&b[j..]).min().unwrap();
        median = f64::from(left + right) / 2.0;
        ending = format!(
            "The smallest item after them is right = {right}. The count is even, so the median is their average, {median}"
        );
    }
    walk.step(format!("low and high have met, so i = {i} and j = {j}. The largest item before the cuts is left = {left}. {ending}."));
    draw(walk, "a", a, i);
    draw(walk, "b", b, j);
    median
}

/// An array, with a bracket under the items that the smaller half takes.
fn draw<'a>(
    walk: &'a mut Walk,
    name: &str,
    nums: &[i32],
    taken: usize,
) -> &'a mut Picture {
    let picture = walk.array(name, nums);
    if taken > 0 {
        picture.window(0, taken - 1);
    }
    picture
}
