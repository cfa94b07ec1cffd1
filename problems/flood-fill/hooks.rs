pub fn is_legal(image: &[Vec<i32>], _sr: i32, sc: i32, _color: i32) -> bool {
    (sc as usize) < image[0].len()
}

/// The click lands in the image, and often most pixels have its colour.
pub fn plant(
    dice: &mut Dice,
    image: &mut [Vec<i32>],
    &mut sr: &mut i32,
    sc: &mut i32,
    _color: &mut i32,
) {
    *sc = dice.below(image[0].len()) as i32;
    let old = image[sr as usize][*sc as usize];
    let tenths = dice.pick(&[0, 3, 5, 6, 7]);
    for pixel in image.iter_mut().flatten() {
        if dice.below(10) < tenths {
            *pixel = old;
        }
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    image: &[Vec<i32>],
    sr: i32,
    sc: i32,
    color: i32,
) -> Vec<Vec<i32>> {
    let (mut image, start) = (image.to_vec(), (sr as usize, sc as usize));
    let old = image[start.0][start.1];
    walk.step(format!("The clicked pixel has the colour {old}. Remember that as the old colour."));
    walk.table("image", &image).current(start);
    if old == color {
        walk.step("The new colour is the same, so there is nothing to paint.");
        return image;
    }
    image[start.0][start.1] = color;
    let mut stack = vec![start];
    walk.step(format!("Paint it {color}, and push it. The stack holds painted pixels whose neighbours are not checked yet."));
    walk.table("image", &image).current(start);
    walk.stack("to visit", &stack);
    while let Some((r, c)) = stack.pop() {
        let mut found = neighbours(&image, (r, c));
        found.retain(|&(r, c)| image[r][c] == old);
        found.iter().for_each(|&(r, c)| image[r][c] = color);
        stack.extend(&found);
        walk.step(match found.len() {
            0 => format!("Pop ({r}, {c}). No neighbour has the colour {old}."),
            _ => format!("Pop ({r}, {c}). Paint and push each neighbour of colour {old}: {}.", listed(&found)),
        });
        walk.table("image", &image).current((r, c)).read(&found);
        walk.stack("to visit", &stack);
    }
    walk.step(
        "The stack is empty, so every pixel that the click reaches is painted.",
    );
    image
}
