class Solution {
    public int ladderLength(
            String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : wordList) {
            for (int i = 0; i < word.length(); i++) {
                groups.computeIfAbsent(hidden(word, i), k -> new ArrayList<>())
                    .add(word);
            }
        }

        Set<String> seen = new HashSet<>(List.of(beginWord));
        List<String> level = List.of(beginWord);
        for (int length = 1; !level.isEmpty(); length++) {
            List<String> next = new ArrayList<>();
            for (String word : level) {
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    // Taken out, so that each group is read once.
                    List<String> group = groups.remove(hidden(word, i));
                    if (group == null) continue;
                    for (String other : group) {
                        if (seen.add(other)) next.add(other);
                    }
                }
            }
            level = next;
        }
        return 0;
    }

    private String hidden(String word, int at) {
        return word.substring(0, at) + "*" + word.substring(at + 1);
    }
}
