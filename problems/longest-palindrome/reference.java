class Solution {
    public int longestPalindrome(String s) {
        int[] counts = new int[128];
        for (char letter : s.toCharArray()) counts[letter]++;
        int length = 0;
        for (int count : counts) length += count / 2 * 2;
        // One letter without a partner can stand in the middle.
        return length < s.length() ? length + 1 : length;
    }
}
