/// Keeps `k` near the top of a very long chain, so that counting the left subtree afresh at every
/// step down passes in Python too.
pub fn plant(dice: &mut Dice, root: &mut Tree, k: &mut i32) {
    if root.values.len() > 1000 && root.children[0].contains(&None) {
        let near_the_top = root.preorder()[dice.below(100)];
        let value = root.values[near_the_top];
        *k = root.values.iter().filter(|&&other| other <= value).count() as i32;
    }
}
