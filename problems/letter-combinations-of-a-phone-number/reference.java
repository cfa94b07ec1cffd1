class Solution {
    private static final String[] KEYS = {
        "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    public List<String> letterCombinations(String digits) {
        List<String> found = new ArrayList<>();
        if (!digits.isEmpty()) extend(digits, new StringBuilder(), found);
        return found;
    }

    private void extend(
            String digits, StringBuilder word, List<String> found) {
        // The word has one letter for each digit so far.
        int next = word.length();
        if (next == digits.length()) {
            found.add(word.toString());
            return;
        }
        for (char letter : KEYS[digits.charAt(next) - '2'].toCharArray()) {
            word.append(letter);
            extend(digits, word, found);
            word.setLength(next);
        }
    }
}
