impl Solution {
    pub fn letter_tiles_to_buy(tiles: String, word: String) -> i32 {
        let mut shortage = [0; 26];
        for letter in word.bytes() {
            shortage[usize::from(letter - b'a')] += 1;
        }
        for tile in tiles.bytes() {
            shortage[usize::from(tile - b'a')] -= 1;
        }
        // Spare tiles of one letter do not make up for another.
        shortage.into_iter().map(|count| count.max(0)).sum()
    }
}
