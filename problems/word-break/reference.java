class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int longest = 0;
        for (String word : words) {
            longest = Math.max(longest, word.length());
        }
        // splits[end]: can the first `end` letters be cut into words?
        boolean[] splits = new boolean[s.length() + 1];
        splits[0] = true;
        for (int end = 1; end <= s.length(); end++) {
            int earliest = Math.max(0, end - longest);
            for (int start = earliest; start < end; start++) {
                if (!splits[start]) continue;
                if (words.contains(s.substring(start, end))) {
                    splits[end] = true;
                    break;
                }
            }
        }
        return splits[s.length()];
    }
}
