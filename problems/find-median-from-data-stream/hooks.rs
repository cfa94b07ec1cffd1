pub fn is_legal(calls: &[Call]) -> bool {
    calls.get(1).is_none_or(|first| first.name == "addNum")
}

pub fn plant(_dice: &mut Dice, calls: &mut [Call]) {
    if let Some(first_added) = calls.iter().position(|call| call.name == "addNum") {
        calls.swap(1, first_added);
    }
}
