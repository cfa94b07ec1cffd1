class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        for (int middle = 0; middle < s.length(); middle++) {
            // The middle is this letter, or the gap after it.
            count += countAround(s, middle, middle);
            count += countAround(s, middle, middle + 1);
        }
        return count;
    }

    private int countAround(String s, int left, int right) {
        int count = 0;
        while (left >= 0 && right < s.length()
                && s.charAt(left) == s.charAt(right)) {
            count++;
            left--;
            right++;
        }
        return count;
    }
}
