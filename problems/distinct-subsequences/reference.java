class Solution {
    public int numDistinct(String s, String t) {
        // ways[j] counts the ways to spell the first j letters of t.
        // Only counts that the answer does not use can wrap.
        int[] ways = new int[t.length() + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            // Right to left, so that ways[j] has not used this letter yet.
            for (int j = t.length() - 1; j >= 0; j--) {
                if (letter == t.charAt(j)) ways[j + 1] += ways[j];
            }
        }
        return ways[t.length()];
    }
}
