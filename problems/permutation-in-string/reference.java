class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int m = s1.length();
        int[] need = new int[26], have = new int[26];
        for (char letter : s1.toCharArray()) need[letter - 'a']++;
        for (int right = 0; right < s2.length(); right++) {
            have[s2.charAt(right) - 'a']++;
            // The window keeps only the last m letters.
            if (right >= m) have[s2.charAt(right - m) - 'a']--;
            if (Arrays.equals(have, need)) return true;
        }
        return false;
    }
}
