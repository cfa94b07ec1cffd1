pub fn walkthrough(walk: &mut Walk, a: &[i32], b: &[i32]) -> i64 {
    let mut best = i64::from(a[0]) * i64::from(b[0]);
    walk.step("Multiply each pair in 64 bits. best starts from the first product, because 0 or a 32-bit \"infinity\" could be smaller than every product.");
    walk.array("a", a).row("b", b);
    for (i, (&x, &y)) in a.iter().zip(b).enumerate() {
        let product = i64::from(x) * i64::from(y);
        let width = match x.checked_mul(y) {
            Some(_) => "That fits in 32 bits too.".to_owned(),
            None => format!(
                "In 32 bits it would overflow to {}.",
                x.wrapping_mul(y)
            ),
        };
        let outcome = match i {
            0 => "best starts here.",
            _ if product < best => "The product is the new best.",
            _ => "best stays as it is.",
        };
        best = best.min(product);
        walk.step(format!("{x} * {y} = {product}. {width} {outcome}"));
        walk.array("a", a).current(i).row("b", b).current(i);
        walk.var("best", best);
    }
    walk.step(format!("Every product was exact, and the smallest is {best}."));
    best
}
