class Solution {
    public List<Integer> findAnagrams(String s, String p) {
        int m = p.length();
        int[] need = new int[26], have = new int[26];
        for (char letter : p.toCharArray()) need[letter - 'a']++;
        List<Integer> starts = new ArrayList<>();
        for (int right = 0; right < s.length(); right++) {
            have[s.charAt(right) - 'a']++;
            // The window keeps only the last m letters.
            if (right >= m) have[s.charAt(right - m) - 'a']--;
            if (Arrays.equals(have, need)) starts.add(right - m + 1);
        }
        return starts;
    }
}
