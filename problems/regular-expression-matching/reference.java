class Solution {
    public boolean isMatch(String s, String p) {
        int m = s.length(), n = p.length();
        // matches[i][j] is for the first i letters and the first j symbols.
        boolean[][] matches = new boolean[m + 1][n + 1];
        matches[0][0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                boolean isStar = p.charAt(j - 1) == '*';
                char symbol = p.charAt(isStar ? j - 2 : j - 1);
                boolean fits = i > 0
                        && (symbol == '.' || symbol == s.charAt(i - 1));
                // A star takes nothing, or takes one letter and stays.
                matches[i][j] = isStar
                        ? matches[i][j - 2] || (fits && matches[i - 1][j])
                        : fits && matches[i - 1][j - 1];
            }
        }
        return matches[m][n];
    }
}
