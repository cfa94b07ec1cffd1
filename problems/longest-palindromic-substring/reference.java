class Solution {
    public String longestPalindrome(String s) {
        int bestStart = 0, bestLength = 0;
        for (int middle = 0; middle < s.length(); middle++) {
            // The middle is this character, or the gap after it.
            for (int gap = 0; gap <= 1; gap++) {
                int left = middle, right = middle + gap;
                while (left >= 0 && right < s.length()
                        && s.charAt(left) == s.charAt(right)) {
                    left--;
                    right++;
                }
                // Both ends have gone one step too far.
                int length = right - left - 1;
                if (length > bestLength) {
                    bestStart = left + 1;
                    bestLength = length;
                }
            }
        }
        return s.substring(bestStart, bestStart + bestLength);
    }
}
