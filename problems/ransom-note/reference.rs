impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        // The unused copies of each letter.
        let mut stock = [0; 26];
        for letter in magazine.bytes() {
            stock[usize::from(letter - b'a')] += 1;
        }
        for letter in ransom_note.bytes() {
            let count = &mut stock[usize::from(letter - b'a')];
            if *count == 0 {
                return false;
            }
            *count -= 1;
        }
        true
    }
}
