class Solution {
    public int letterTilesToBuy(String tiles, String word) {
        int[] shortage = new int[26];
        for (int i = 0; i < word.length(); i++) {
            shortage[word.charAt(i) - 'a']++;
        }
        for (int i = 0; i < tiles.length(); i++) {
            shortage[tiles.charAt(i) - 'a']--;
        }
        int toBuy = 0;
        // A spare tile is no use as another letter, so it counts as 0.
        for (int count : shortage) toBuy += Math.max(count, 0);
        return toBuy;
    }
}
