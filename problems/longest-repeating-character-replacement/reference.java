class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int left = 0, highest = 0;
        for (int right = 0; right < s.length(); right++) {
            int letter = s.charAt(right) - 'A';
            counts[letter]++;
            // Only a record count can give a longer answer, so `highest`
            // never falls.
            highest = Math.max(highest, counts[letter]);
            if (right - left + 1 > highest + k) {
                counts[s.charAt(left) - 'A']--;
                left++;
            }
        }
        // The window never shrinks, so it ends at the best length.
        return s.length() - left;
    }
}
