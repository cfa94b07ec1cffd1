/// Two nodes drawn from a large tree nearly always part near the root, so often draw close ones.
pub fn plant(dice: &mut Dice, root: &mut Tree, p: &mut i32, q: &mut i32) {
    let order = root.inorder();
    if order.len() >= 2 && (p == q || dice.one_in(2)) {
        let first = dice.below(order.len() - 1);
        let second = dice.between(first + 1, (first + 8).min(order.len() - 1));
        let mut pair = [first, second].map(|rank| root.values[order[rank]]);
        dice.shuffle(&mut pair);
        [*p, *q] = pair;
    }
}
