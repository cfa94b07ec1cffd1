class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int n = text2.length();
        // common[j] is the answer for the first i letters of text1 and
        // the first j of text2.
        int[] common = new int[n + 1];
        for (int i = 1; i <= text1.length(); i++) {
            int diagonal = 0;
            for (int j = 1; j <= n; j++) {
                int above = common[j];
                if (text1.charAt(i - 1) == text2.charAt(j - 1)) {
                    common[j] = diagonal + 1;
                } else {
                    common[j] = Math.max(above, common[j - 1]);
                }
                diagonal = above;
            }
        }
        return common[n];
    }
}
