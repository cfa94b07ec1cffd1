class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        if (s1.length() + s2.length() != s3.length()) return false;
        // fits[j]: can i letters of s1 and j of s2 build the start of s3?
        boolean[] fits = new boolean[s2.length() + 1];
        for (int i = 0; i <= s1.length(); i++) {
            for (int j = 0; j <= s2.length(); j++) {
                boolean fromS1 = i > 0 && fits[j]
                        && s1.charAt(i - 1) == s3.charAt(i + j - 1);
                boolean fromS2 = j > 0 && fits[j - 1]
                        && s2.charAt(j - 1) == s3.charAt(i + j - 1);
                fits[j] = fromS1 || fromS2 || i + j == 0;
            }
        }
        return fits[s2.length()];
    }
}
